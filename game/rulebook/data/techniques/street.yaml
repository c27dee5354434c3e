# What no school teaches: moves that anyone may try, and the specialities of tough customers.
techniques:
  wrest:
    about: Twists a weapon out of the foe's hand by skill, and keeps it.
    kind: disarm
    noun: snatch
    stances: [standing, above, ground]
    skill: -2
    skill-against: {drawing: 0}
    on-hit: [{disarm: {takes: true}}]
    phrases:
      start:
      - "{a} {a:step} inside {t's} reach and {a:go} for the wrist"
      - "{a} {a:slap} one hand onto {t's} forearm and {a:reach} for the weapon"
      - "{a} {a:slide} off the line and {a:catch} at {t's} weapon hand"
      - "{a} {a:dart} both hands at {t's} fist"
      hit:
      - "a turn against the thumb opens it"
      - "{t:his} fingers fly open"
      - "the wrist folds the wrong way"
      - "{t} {t:yelp} and {t:let} go"
      miss:
      - "{t} {t:snatch} it back out of reach"
      - "{t} {t:keep} it moving"
      - "the hand is no longer there"
      - "{t:his} grip is like a vice"

  wrench:
    about: Tears a weapon out of the foe's hand by main force, and keeps it.
    kind: disarm
    noun: tug
    stances: [standing, above, ground]
    stat-contest: strength
    on-hit: [{disarm: {takes: true}}]
    phrases:
      start:
      - "{a} {a:clamp} both hands on {t's} weapon and {a:heave}"
      - "{a} {a:grab} {t's} weapon and {a:throw} {a:his} whole weight back"
      hit:
      - "it comes away"
      - "{t's} grip gives first"
      miss:
      - "{t} {t:heave} back harder"
      - "{t} will not be parted from it"

  shove:
    about: Sends a foe over the edge, where there is one. The fall does the rest.
    kind: shove
    aliases: [push]
    uses: [martial-arts, brawling]
    initiative: -1
    skill: -4
    skill-against: {unbalanced: 0, overreached: 0, overswung: 0, stunned: -2}
    on-hit: [{fall: foe}]
    on-miss: [{apply: exposed, to: self}]
    phrases:
      start:
      - "{a} {a:drive} {t} back toward the edge"
      - "{a} {a:put} both hands on {t's} chest and {a:shove}"
      - "{a} {a:turn} {t} so that the drop is behind {t:him}, and {a:push}"
      - "{a} {a:barge} {t} toward the drop"
      hit:
      - "{t} {t:step} back onto nothing at all"
      - "{t} {t:go} over with a wail"
      miss:
      - "{t} {t:dig} in a foot short of it"
      - "{t} {t:teeter}, and {t:spin} away"

  haymaker:
    about: Everything in one swing. Everybody sees it coming, and it is terrible all the same.
    kind: strike
    rare: true
    uses: [martial-arts, brawling]
    stances: [standing, above]
    tell: winding-up
    on-hit: [{damage: {bonus: 6, half-floor: true}}]
    on-miss: [{apply: overswung, to: self}]
    phrases:
      start:
      - "{a} {a:unload} the haymaker at {t}"
      - "{a's} fist comes round at {t} from the next street"
      - "with a roar, {a} {a:let} the big one go at {t}"
      - "{a} {a:swing} at {t} with everything {a:his} mother gave {a:him}"
      hit:
      - "it lands like a wrecking ball"
      - "the world goes white for {t:him}"
      - "it lifts {t:him} clean off the ground"
      - "{t:his} teeth click together"
      miss:
      - "it roars past like a bus"
      - "{t} {t:are} not under it"
      - "it misses by the width of a coat"
      - "only the wind of it reaches {t:him}"

  bear-hug:
    about: Gathers up the foe, guard and all, and slams them down. It is slow to close.
    kind: grab
    rare: true
    uses: [martial-arts, brawling, wrestling]
    tell: reaching
    unblockable: true
    skill: 2
    on-hit: [{damage: {bonus: 3}}, {knock-down: foe}]
    phrases:
      start:
      - "{a's} arms swing shut on {t}"
      - "{a} {a:lunge} to gather {t} up"
      - "{a} {a:wade} in and {a:grab} for {t} with both arms"
      - "{a} {a:close} on {t} like a gate"
      hit:
      - "{t} {t:are} hoisted, squeezed and slammed down"
      - "{t:his} ribs creak before {t} {t:hit} the ground"
      miss:
      - "{t} {t:duck} out underneath"
      - "there is only air to hug"
