# What any NPC can do where intents are shown. Each is one of the threats in ../house.yaml.
techniques:
  wild-swing:
    about: A poor relation of the haymaker.
    kind: strike
    rare: true
    common: true
    uses: &rough [martial-arts, brawling]
    stances: [standing, above]
    on-hit: [{damage: {bonus: 2}}]
    on-miss: [{apply: overswung, to: self}]
    phrases:
      start:
      - "{a} {a:swing} from the heels at {t}"
      - "{a} {a:bring} a fist round at {t} like a gate"
      - "{a} {a:let} fly at {t} with {a:his} eyes shut"
      - "{a} {a:hurl} a looping right at {t}"
      hit: ["it lands like a sandbag", "it rings {t:his} skull", "it all arrives at once"]
      miss: ["it whistles past", "it hits only air", "{t} {t:are} not there for it"]

  collar:
    about: Takes the foe by the clothes and shakes them off their balance.
    kind: grab
    rare: true
    common: true
    uses: [martial-arts, brawling, wrestling]
    unblockable: true
    skill: 1
    on-hit: [{damage: {bonus: 1}}, {apply: unbalanced}]
    phrases:
      start:
      - "{a} {a:snatch} at {t's} collar"
      - "{a} {a:go} for two fistfuls of {t's} jacket"
      - "{a} {a:paw} for {t's} neck"
      hit: ["a forehead follows", "{t} {t:are} shaken like a rug"]
      miss: ["the cloth slides free", "{t} {t:shrug} out of it"]

  bull-rush:
    about: Head down and straight through.
    kind: rush
    noun: charge
    rare: true
    common: true
    uses: [martial-arts, brawling, wrestling]
    unblockable: true
    on-hit: [{damage: {bonus: 2}}, {knock-down: foe, unless: coordination}]
    phrases:
      start:
      - "{a} {a:charge} {t} shoulder first"
      - "{a} {a:come} at {t} like a loose barrel"
      - "{a} {a:pound} straight at {t}"
      hit: ["{t} {t:take} it in the ribs", "the breath goes out of {t:him}"]
      miss: ["{t} {t:let} {a:him} go by", "it is a step too late"]

  pinion:
    about: Rushes in and pins the foe's arms, for a friend to hit.
    kind: rush
    rare: true
    common: true
    uses: [martial-arts, brawling, wrestling]
    unblockable: true
    on-hit: [{damage: {minimum: true}}, {apply: arms-pinned}]
    phrases:
      start: ["{a} {a:dive} in to wrap up {t's} arms", "{a} {a:barrel} in low behind {t's} elbows"]
      hit: ["the grip locks", "it holds"]
      miss: ["{t} {t:twist} out", "{t} {t:keep} an elbow free"]

  leg-reap:
    about: A boot through the ankles.
    kind: sweep
    noun: sweep
    rare: true
    common: true
    uses: *rough
    on-hit: [{damage: {bonus: 1}}, {knock-down: foe}]
    phrases:
      start: ["{a} {a:hack} at {t's} ankles", "{a} {a:swing} a shin along the floor at {t}"]
      hit: ["{t} {t:land} on one hip", "the floor comes up fast"]
      miss: ["{t} {t:hop} it", "it scrapes only the ground"]

  kip-up:
    about: Comes up off the ground feet first.
    kind: spring
    rare: true
    common: true
    uses: *rough
    stances: [below, ground]
    on-use: [{get-up: self}]
    on-hit: [{damage: {bonus: 2}}]
    phrases:
      start: ["{a} {a:spring} up at {t}, heels first", "{a} {a:come} off the floor into {t}"]
      hit: ["it catches {t:him} under the chin", "{t} {t:take} it in the chest"]
      miss: ["{t} {t:lean} clear", "it only gets {a:him} up"]

  shrug-off:
    about: Breaks any hold by main force, and the holder with it.
    kind: heave
    rare: true
    common: true
    from-hold: true
    uses: [martial-arts, brawling, wrestling]
    stances: [standing, above, below, ground]
    on-use: [{get-up: self}]
    on-hit: [{damage: {bonus: 3}}]
    phrases:
      start: ["{a} {a:burst} out of {t's} grip", "{a} {a:heave} {t} off like a wet coat"]
      hit: ["an elbow comes with it", "{t} {t:land} badly"]
      miss: ["{t} {t:let} go in time"]
