# The keys are in ../sections/sccs.py, and docs/players/sccs.md says whose each figure is.
sccs:
  attribute: 0.6
  skills: [martial-arts, brawling, wrestling]
  athletics: [acrobatics, jumping, running]
  dice: {0: 1, 1: 2, 2: 4, 3: 6, 4: 8}
  extra-action: 10
  staging: 2
  boxes: {light: 1, moderate: 3, serious: 6, deadly: 10}
  targets: {least: 2, grip: 4, fall: 4, footing: 2, poor-footing: 5, kippup: 6}
  modifiers:
    called: 4
    prone: -2
    superior: -1
    friend: -1
    most-friends: 4
    distanced: 1
    seasoned: -1
    seasoned-from: 5
    breakfall: -1
    wounds: {0: 0, 1: 1, 3: 2, 6: 3}
  abilities:
    prone-fighting: [ground-fighting]
    breakfall: [breakfall]
    kippup: [acrobatics, jump-kick]

  attack:
    about: Any strike. It does a Moderate wound at your Strength, and more with successes to spare.
    target: 4
    level: 2
    power-up: 2
    power-down: 2
    least-counter: 2
    kick-reach: 1
    kick-counter: 1
    kick-disarm: -1
    starts:
    - "{a} {a:send} a cross at {t} behind a jab"
    - "{a} {a:slide} in behind an elbow aimed at {t's} cheek"
    - "{a} {a:dig} an uppercut at {t's} ribs"
    - "{a} {a:rattle} a string of short punches at {t}"
    kicks:
    - "{a} {a:whip} a shin at {t's} thigh"
    - "{a} {a:stab} a side kick at {t's} hip"
    - "{a} {a:raise} a heel and {a:bring} it down at {t's} collarbone"
    armed:
    - "{a} {a:drive} {a:his} {thing} at {t's} middle"
    - "{a} {a:swing} {a:his} {thing} in at {t's} side"
    counterstrike: {about: Stops the foe's next manoeuvre before it starts., cost: 3, worth: 2}
    get-inside: &inside {about: "Turns a longer Reach against its owner, or restores your own.", worth: 2}
    disarm: {about: Knocks the weapon from the foe's hand., cost: 2, takes: 4, worth: 3}
    kick: {about: "Harder to land, but longer in Reach, and it disarms more cheaply.", target: 1}
    running: {about: Adds half of your Quickness to Power., target: 2}
  grab:
    about: Takes a hold. The foe can only try to escape, and your attacks on them are easier.
    target: 5
    cost: 2
    worth: 4
    holding: -1
    entangled: 1
    starts:
    - "{a} {a:shoot} a hand at {t's} wrist"
    - "{a} {a:reach} over {t's} guard for a fistful of collar"
    counterstrike: {about: Stops the foe's next manoeuvre before it starts., cost: 4, worth: 1}
    disarm: &strip {about: Strips the weapon from the foe's hand., cost: 2, takes: 4, worth: 3}
    human-shield: &shield {about: "While the hold lasts, no other foe can get at you.", cost: 4, worth: 3}
  throw:
    about: Floors the foe that you hold, and ends the hold. Armour is no help against it.
    target: 5
    worth: 2
    level: 1
    power: -1
    metres: 0.5
    sacrifice-level: 2
    sacrifice-power: 1
    sacrifice-metres: 1
    ring: 2
    starts:
    - "{a} {a:turn} a hip in under {t}"
    - "{a} {a:haul} {t} forward onto an outstretched leg"
    sacrifice: {about: "Falls with the foe, for a worse wound and twice the distance.", cost: 2, target: 2, worth: -1}
    grab-and-throw: {about: Needs no hold. It fails unless you can pay for it., cost: 4, target: 1}
    disarm: *strip
    takedown: {about: "Keeps the hold, which is then the hardest to escape.", cost: 2, worth: 4}
    keep-subdue: {about: "With a takedown, keeps a Subdue on and does its damage again.", cost: 1, worth: 1}
  subdue:
    about: A lock on the foe that you hold. It hurts through armour, and is harder to escape.
    target: 5
    worth: 2
    level: 1
    most-power: 9
    starts:
    - "{a} {a:fold} {t's} wrist the way that it does not go"
    - "{a} {a:wind} {t's} arm up behind {t:his} back"
    chokes:
    - "{a} {a:work} a forearm in under {t's} chin"
    - "{a} {a:wring} {t's} collar tight"
    change-hold: {about: "Makes it a called hold, in which a Subdue does a step more.", cost: 3, worth: 1}
    disarm: {about: Wrings the weapon from the foe's hand., cost: 2, takes: 2, worth: 3}
    human-shield: *shield
  feint:
    about: Makes your next attack easier. No defence helps against it, but wits do.
    target: 2
    each: 2
    most: 8
    starts:
    - "{a} {a:show} {t} a shoulder"
    - "{a} {a:twitch} a foot at {t's} knee"
    get-inside: {<<: *inside, cost: 1}

  block:
    about: The easy defence, and yours until you choose another.
    target: 4
    guards: [riot-gear]
    guarded: -1
    get-inside: *inside
    retreat: &retreat {about: "Easier, and it restores Reach. Your next attack is harder.", target: -1}
    block-and-grab: {about: Takes hold of the attacker., cost: 4}
  evade:
    about: The hard defence. If it is all that you do, it serves against every attacker.
    target: 6
    get-inside: *inside
    retreat: *retreat
  escape:
    about: Breaks a hold. It is all that you can do in one.
    target: 4
    subdued: 5
    taken-down: 6
    reverse: {about: Takes hold of whoever had you., cost: 5}
    escape-and-attack: {about: Strikes as you come free., cost: 3}
  concentrate:
    about: Makes your next attack easier, so long as you do nothing else first, not even defend.
    each: 1
    most: 4
  full-defense:
    about: Gives up your attack, for successes that count against every attack on you.
    target: 6

  narration:
    hit: [it goes through, "{t} {t:take} all of it", it lands clean, "{t} {t:are} too late"]
    miss: [it comes to nothing, the angle is wrong, the timing is off]
    blocked: ["{t} {t:get} a forearm in the way", "{t} {t:slap} it down", "{t} {t:smother} it"]
    evaded: ["{t} {t:duck} under it", "{t} {t:lean} just out of the way"]
    slipped: ["{t} {t:find} the gap in it"]
    short: ["it will not stick", "it is not quite enough"]
    botch: [it goes as wrong as it could]
    gripped: [the grip closes, "{t} {t:are} caught"]
    flung: ["over {t} {t:go}", "{t's} feet go by overhead"]
    wrenched: ["it bites", "{t} {t:hiss}"]
    fooled: ["{t} {t:buy} it", "{t's} guard drifts after it"]
    unmoved: ["{t} {t:do} not blink", "{t} {t:are} not buying"]
    countered: ["That breaks up whatever {t} had in mind."]
    stopped: ["{a's} move is stopped before it starts."]
    got-inside: ["{a} {a:get} inside {t's} reach."]
    restored: ["{a} {a:have} {t} at full reach again."]
    disarmed: ["{t's} {thing} skitters away."]
    took: ["{a} {a:come} away with {t's} {thing}."]
    held: ["{a} {a:have} hold of {t}."]
    called-hold: ["{a's} grip shifts to somewhere worse."]
    shielded: ["{a} {a:drag} {t} round as a shield."]
    thrown: ["{a} {a:land} {thing} m away."]
    ring-out: ["{a} {a:are} out of the ring."]
    followed: ["{a} {a:follow} {t} down, and {a:keep} the hold."]
    fell: ["{a} {a:go} down."]
    retreated: ["{a} {a:circle} away {thing} m."]
    escaped: ["{a} {a:are} free.", "{a} {a:turn} out of {t's} grip."]
    struggled: ["{a} {a:struggle} in vain.", "{a} {a:work} at {t's} grip, and it holds."]
    struck-back: ["{a} {a:strike} on the way out."]
    holding: ["{a} {a:hold} {t}."]
    released: ["{a} {a:let} {t} go."]
    guarded: ["{a} {a:guard}.", "{a} {a:keep} both hands up."]
    concentrated: ["{a} {a:concentrate}.", "{a} {a:go} very still, watching for a gap."]
    covered: ["{a} {a:cover} up.", "{a} {a:tuck} {a:his} chin in behind both arms."]
    kippup: ["{a} {a:flip} upright.", "{a} {a:kick} up off {a:his} shoulders, and {a:are} standing."]
    waited: ["{a} {a:wait}.", "{a} {a:drop} {a:his} hands, and {a:wait}."]
    stood: ["{a} {a:get} up."]
    unconscious: ["{a} {a:are} out cold.", "{a} {a:shut} down like a screen."]
    yielded: ["{a} {a:yield}.", "{a} {a:tap} out."]
    outpointed: ["Time is up, and {a} {a:have} more boxes filled."]
    drawn: ["Time is up, and the cards are level."]
    joined: ["{a} {a:step} over the line."]
    left: ["{a} {a:are} out of the bout."]
