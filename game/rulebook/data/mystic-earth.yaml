# The keys are in ../sections/mystic_earth.py, and docs/players/mystic-earth.md says whose each figure is.
mystic-earth:
  die: {count: 1, sides: 10}
  h-per-strength: 10
  h-per-point: 10
  hit-points: 2
  most-ranks: 10
  speed: 1
  ironskin: 1
  floors: 8
  instant-stand: 0
  punch:
    about: The surer blow, and the better one against a foe with little Ironskin.
    untrained: 0
    trained: 2
    skill: 0
    topples: false
    starts:
    - "{a} {a:breathe} out and {a:drive} a fist at {t's} breastbone"
    - "{a} {a:sink} into {a:his} stance and {a:send} a heavy fist at {t}"
    - "{a} {a:swing} the heel of a hand at {t} as if at a bell"
    - "{a} {a:step} inside {t's} arms behind a short, straight fist"
  kick:
    about: Harder to land, but heavy enough to tell through Ironskin. A defence can topple it.
    untrained: 2
    trained: 4
    skill: -2
    topples: true
    starts:
    - "{a} {a:lift} a knee and {a:drive} a heel at {t's} belt"
    - "{a} {a:turn} on one foot and {a:bring} the other round at {t's} ribs"
    - "{a} {a:swing} a straight leg at {t} like a gate in a wind"
    - "{a} {a:skip} in and {a:thrust} the edge of a foot at {t}"
  narration:
    hit:
    - the sound goes up into the rafters
    - "dust jumps from {t:his} jacket"
    - it lands square
    - "it knocks a grunt out of {t:him}"
    miss:
    - "{t} {t:are} already somewhere else"
    - it only stirs the air
    - it falls a hand short
    blocked:
    - "{t} {t:meet} it with a forearm like a roof beam"
    - "{t} {t:lead} it gently past"
    waited: ["{a} {a:wait}.", "{a} {a:stand} quite still, and {a:breathe}."]
    guarded: ["{a} {a:guard}.", "{a} {a:settle} behind crossed wrists."]
    floored: ["{a} {a:go} down.", "It takes {a} clean off {a:his} feet."]
    toppled: ["{a} {a:topple}.", "With nothing to stand on, {a} {a:go} over."]
    sprang-up: ["{a} {a:are} up at once.", "{a} {a:roll} through it, and {a:are} standing again."]
    stayed-down: ["{a} {a:stay} down.", "{a} {a:try} to spring up, and {a:sit} down again."]
    stood: ["{a} {a:lose} a turn in getting up.", "{a} {a:spend} the round getting back on {a:his} feet."]
    unconscious: ["{a} {a:are} out cold.", "{a} {a:fold} up, and {a:lie} where {a:his} shadow was."]
    yielded: ["{a} {a:yield}.", "{a} {a:lay} fist in palm, and {a:bow} out."]
    outpointed: ["Time is up, and {a} {a:are} the more hurt."]
    drawn: ["Time is up, with nothing to choose between them."]
    joined: ["{a} {a:bow}, and {a:step} into the bout."]
    left: ["{a} {a:are} out of the bout."]
