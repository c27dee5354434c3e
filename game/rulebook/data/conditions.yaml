conditions:
  stunned:
    about: The body is a beat behind the mind.
    initiative: -3
    skill: -4
    twice: heavily-stunned
    phrases:
    - "{a} {a:are} stunned."
    - "{a} {a:blink}, stunned."
    - "The shock of it leaves {a} stunned."
    - "Stunned, {a} {a:forget} for a moment what comes next."
  heavily-stunned:
    about: Stunned twice in one round.
    initiative: -4
    skill: -6
    twice: heavily-stunned
    then: dazed
    phrases:
    - "{a} {a:are} heavily stunned, and can hardly tell up from down."
  dazed:
    about: The tail end of a heavy stun.
    initiative: -1
    skill: -1
  staggered:
    about: Rocked by one enormous blow.
    only-moves: true
    phrases:
    - "{a} {a:are} staggered, and can do no more than stumble about."
  unbalanced:
    about: Feet in the wrong place, and ripe for a sweep or a throw.
    at-once: true
    initiative: -1
    opening: {bonus: 1}
    phrases:
    - "{a} {a:are} off balance."
    - "{a} {a:totter}, off balance."
  overreached:
    about: Parried into empty air, and ripe for a sweep or a throw.
    at-once: true
    initiative: -1
    opening: {bonus: 1, if-faster: true, personal: true}
    phrases:
    - "{a} {a:have} overreached."
    - "{a} {a:stumble} on a step, overreached."
  jarred:
    about: A limb is still ringing from a hard block.
    initiative: -2
    phrases:
    - "{a} {a:are} jarred to the bone."
    - "It leaves {a} jarred and slow."
  trapped:
    about: Arms smothered at close quarters.
    personal: true
    initiative: -2
    opening: {bonus: 2, kinds: [strike], personal: true}
    phrases:
    - "{a} {a:are} trapped."
    - "It leaves {a} trapped and cramped."
  exposed:
    about: A big move missed, and left a gap for its target.
    at-once: true
    fleeting: true
    opening: {bonus: 1, personal: true}
    phrases:
    - "For a moment {a} {a:are} wide open."
    - "It leaves {a} exposed."
  landing:
    about: Still coming down from a jump.
    initiative: -1
  winded:
    about: Hit the ground with someone on top.
    initiative: -1
  smothered:
    about: Freshly pinned, with an arm or the neck there for the taking.
    opening: {bonus: 1, kinds: [strike, lock, choke], personal: true}

holds:
  pinned:
    about: Held down on the ground.
    escape-skills: [martial-arts, wrestling]
    escape: -2
    contest: 0
    may-defend: true
    allows: [strike, kick, lock, choke]
    phrases:
    - "{a} {a:keep} {t} flat on the ground."
    - "{a} {a:settle} {a:his} weight on {t} and {a:wait}."
    - "{a} {a:shift} {a:his} hips, and {t} {t:stay} pinned."
  locked:
    about: A joint is bent as far as it goes.
    escape-skills: [martial-arts, wrestling, brawling]
    contest: 2
    allows: [strike, kick, pressure]
    phrases:
    - "{a} {a:keep} the lock on {t}."
    - "{a} {a:hold} {t's} arm at the very edge of what it can bear."
  choked:
    about: An arm across the neck. It does no damage, and in the end it puts anyone to sleep.
    escape-skills: [martial-arts, wrestling, brawling]
    escape: -5
    passes-out-after: 10
    weakening: -1
    phrases:
    - "{a} {a:hold} the choke on {t}, and {a:count}."
    - "{a} {a:tuck} {a:his} head in and {a:keep} the choke tight on {t}."
    - "{a's} arm stays exactly where it is, under {t's} chin."
    - "{a} {a:breathe} slowly and {a:let} the choke do its work on {t}."
    - "{a} {a:take} up another inch of slack round {t's} neck."
    - "Wherever {t} {t:go}, {a's} choke goes too."
