# The keys are in ../sections/solar_blades.py, and docs/players/solar-blades.md says whose each figure is.
solar-blades:
  die: 20
  attribute: 6
  foe-attribute: 10
  first-level: 1
  vitality: 0.5
  initiative: {count: 1, sides: 20}
  count: 3
  damage:
    unarmed: {count: 1, sides: 3, plus: 0}
    improvised: {count: 1, sides: 4, plus: 0}
    one-handed: {count: 1, sides: 6, plus: 0}
    two-handed: {count: 1, sides: 6, plus: 1}
    pistol: {count: 1, sides: 6, plus: 0, range: long}
    rifle: {count: 1, sides: 6, plus: 1, range: very long}
  orders:
    punch:
      about: Any blow of the body, on the better of Physique and Agility.
      starts:
      - "{a} {a:wind} up a haymaker fit for a poster and {a:throw} it at {t}"
      - "{a} {a:duck} in and {a:hook} an elbow at {t's} jaw"
      - "{a} {a:aim} a boot at {t's} middle"
      - "{a} {a:chop} at the side of {t's} neck"
    swing:
      about: A blow with whatever is in your hand, on Physique.
      starts:
      - "{a} {a:bring} the {thing} round at {t} in a great bright arc"
      - "{a} {a:lunge} at {t} with the {thing}"
      - "{a} {a:raise} the {thing} high and {a:bring} it down at {t}"
    shoot:
      about: A shot, on Agility. One range past the weapon's own gives a Negative Die.
      starts:
      - "{a} {a:level} the {thing} at {t} and {a:fire}"
      - "{a} {a:snap} off a quick shot at {t}"
      - "{a} {a:drop} to one knee and {a:fire} at {t}"
    grapple:
      about: Immobilises a foe, who can then only try to break away.
      starts:
      - "{a} {a:try} to get both arms round {t}"
      - "{a} {a:grab} for {t's} wrists"
    pin:
      about: Holds a foe to the floor, with you on top. Keep still, and the count may win the bout.
      starts:
      - "{a} {a:dive} at {t's} knees"
      - "{a} {a:try} to bear {t} to the deck"
    take:
      about: Wrenches away the weapon in a foe's hand, and keeps it.
      starts:
      - "{a} {a:snatch} at {t's} weapon"
      - "{a} {a:go} for {t's} weapon with both hands"
    gag:
      about: Immobilises a foe with a hand over the mouth, so that they cannot speak.
      starts:
      - "{a} {a:clap} a hand at {t's} mouth"
      - "{a} {a:reach} round from behind to stop {t's} mouth"
    hurt:
      about: Hurts the foe that you hold, on Physique, without letting go.
      starts:
      - "{a} {a:tighten} {a:his} grip on {t}"
      - "{a} {a:dig} a knee into {t}"
      - "{a} {a:give} {t's} arm another half turn"
  narration:
    hit:
    - it connects
    - "it shows {t:him} stars that are on no chart"
    - "it sends {t:him} reeling"
    - it gets home
    critical: [it could not have been done better, "it is one to tell the grandchildren"]
    miss: [it goes wide, nothing comes of it, the timing is all wrong]
    blocked: ["{t} {t:have} seen that one before", "{t} {t:sway} clear, hardly looking"]
    fumble: ["{a:make} such a hash of it that {a:his} balance goes"]
    gripped: ["{a:his} hands close on cloth", "{a:find} a purchase"]
    wrung: [something creaks, "it brings tears to {t:his} eyes"]
    slack: [there is no leverage in it, "{t} {t:shift} just enough to spoil it"]
    resisted: ["{a} {a:break} away.", "{a} {a:twist} out of it."]
    immobilised: ["{a} {a:are} held fast.", "{a} {a:strain}, and cannot move."]
    pinned: ["{a} {a:are} pinned.", "{a's} shoulders meet the deck."]
    gagged: ["{a} {a:are} gagged.", "Whatever {a} had to say will have to wait."]
    took: ["{a} {a:take} the {thing}.", "{a} {a:come} away with the {thing}."]
    holding: ["{a} {a:hold} {t}.", "{a} {a:keep} hold of {t}, at no great effort."]
    released: ["{a} {a:let} {t} go."]
    escaped: ["{a} {a:break} free.", "{a} {a:heave}, and {a:tear} free of {t}."]
    struggled: ["{a} {a:struggle} in vain.", "{a} {a:buck} and {a:squirm}, but {t} {t:hold} on."]
    counted: ["The count is {thing}."]
    counted-out: ["{a} {a:are} counted out."]
    closed: ["{a} {a:close} on {t}.", "{a} {a:stride} toward {t}."]
    retreated: ["{a} {a:back} off.", "{a} {a:give} ground."]
    waited: ["{a} {a:wait}.", "{a} {a:strike} a pose, and {a:wait}."]
    stood: ["{a} {a:get} up."]
    unconscious: ["{a} {a:are} out cold.", "{a} {a:turn} once round, and {a:measure} {a:his} length."]
    slain: ["{a} {a:fall}, and in earnest it would be mortal."]
    yielded: ["{a} {a:yield}.", "{a} {a:raise} both hands, and {a:ask} for quarter."]
    outpointed: ["Time is up, and {a} {a:have} come off worse."]
    drawn: ["Time is up, and honours are even."]
    joined: ["{a} {a:vault} into the bout."]
    left: ["{a} {a:are} out of the bout."]
