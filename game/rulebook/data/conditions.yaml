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
    slow: true
    chase: -4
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
  deflected:
    about: Turned aside by a weapon, and a beat behind it.
    at-once: true
    initiative: -1
    opening: {bonus: 1, if-faster: true, personal: true}
    phrases:
    - "It leaves {a} a beat behind."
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
  surprised:
    about: Still catching up with an ambush.
    initiative: -2
  called-out:
    about: Hauled off one victim by a rescuer, and stuck with the rescuer.
    at-once: true

  winding-up:
    about: About to throw a haymaker, and past changing their mind.
    advice: "`defend`. If it does not land, they are wide open."
    initiative: 6
    phrases:
    - "{a} {a:plant} {a:his} feet and {a:draw} one fist all the way back!"
    - "{a} {a:drop} a shoulder and {a:start} to wind up something enormous!"
    - "{a's} weight rocks onto the back foot. A haymaker is coming!"
    - "{a} {a:suck} in a breath and {a:cock} {a:his} right arm!"
  overswung:
    about: Spun half round by a haymaker that found nobody.
    initiative: -4
    skill: -4
    opening: {bonus: 3}
    refuses: [defend]
    phrases:
    - "It spins {a} half round, wide open."
    - "{a} {a:stumble} after it, overswung."
  reaching:
    about: About to grab, with both arms wide. No guard stops it, and a leg is easy to catch.
    advice: Get in first with a `strike`, a sweep or a throw. Do not kick, and do not defend.
    initiative: -6
    opening: {bonus: -6, kinds: [kick]}
    spoilt-by: [strike, sweep, throw, takedown, set-up]
    phrases:
    - "{a} {a:spread} {a:his} arms wide and {a:crouch} to grab!"
    - "{a} {a:open} both hands and {a:come} forward, reaching!"
    - "{a} {a:stop} punching and {a:start} to stalk, arms out to grab!"
    - "{a} {a:lower} {a:his} head and {a:reach} out with both arms!"
  drawing:
    about: About to pull a weapon, with one hand busy and no grip on it yet.
    advice: "`knock away` or `wrest`. Neither has its usual penalty, and there is no holding on."
    phrases:
    - "{a's} hand goes behind {a:his} back, after a weapon!"
    - "{a} {a:snarl} and {a:dig} inside {a:his} coat for a weapon!"

  arm-hurt:
    about: One arm hangs useless.
    at-once: true
    lasting: true
    arms: 1
    phrases:
    - "{a's} arm drops, and hangs useless."
  leg-hurt:
    about: One leg will hardly take any weight.
    at-once: true
    lasting: true
    legs: 1
    chase: -4
    phrases:
    - "{a's} leg will hardly bear {a:him} now."
  arms-tied:
    about: Both hands are bound, which leaves the feet.
    at-once: true
    lasting: true
    escape: 0
    arms: 2
    bars: [strike, throw, set-up, trap, pin, lock, choke, takedown, disarm, shot]
  legs-tied:
    about: The ankles are hobbled, with just enough slack to shuffle.
    at-once: true
    lasting: true
    escape: 0
    legs: 2
    slow: true
    chase: -4
    bars: [kick, sweep]
  immobile:
    about: Tied to a post, or with a foot stuck fast.
    at-once: true
    lasting: true
    escape: 0
    immobile: true

  enraged:
    about: Too angry to think of anything but hitting back.
    refuses: [defend, disengage, hold, aim]
    phrases:
    - "{a} {a:see} red."
    - "That does it: {a} {a:lose} {a:his} temper."
  rash:
    about: In too much of a hurry for caution.
    at-once: true
    refuses: [defend, hold, aim]
    phrases:
    - "{a} cannot bear to wait."
  frozen:
    about: Too frightened to fight.
    at-once: true
    lasting: true
    shaken-off: -5
    only-moves: true
    phrases:
    - "{a} {a:freeze}, arms over {a:his} head."
  squinting:
    about: Without glasses until the fight is over.
    at-once: true
    lasting: true
    notice: -4
    combat: -2
    refuses: [aim]
    phrases:
    - "{a's} glasses go flying."
  inspired:
    about: Somehow knows what is coming next.
    at-once: true
    lasting: true
    initiative: 2
    combat: 1
    phrases:
    - "All at once, {a} {a:know} how this will go."
  uneasy:
    about: Half the mind is on the way out.
    at-once: true
    lasting: true
    skill: -2
    phrases:
    - "{a's} mouth goes dry."
  terrified:
    about: Shaking too hard to do anything well.
    at-once: true
    lasting: true
    initiative: -2
    skill: -4
    phrases:
    - "{a} {a:begin} to shake, and cannot stop."
  panicked:
    about: Nothing matters but being somewhere else.
    at-once: true
    only-moves: true
    phrases:
    - "{a} {a:lose} {a:his} head completely."
  preoccupied:
    about: Still thinking about it.
    at-once: true
    lasting: true
    initiative: -2
    notice: -2
    tests: {senses: -2}
    refuses: [hold, aim]
  consumed:
    about: Can think of nothing else.
    at-once: true
    lasting: true
    initiative: -2
    skill: -2
    refuses: [hold, aim, defend]
  muddled:
    about: It was in this pocket. Or the other one.
    at-once: true
    lasting: true
    lacks: [tools]
    phrases:
    - "{a} {a:pat} one pocket, and then all the others."
  sneezing:
    about: Can be heard from across the street.
    at-once: true
    lasting: true
    noticed: 4
    tests: {unseen: -4}
    phrases:
    - "{a} {a:sneeze}, and {a:sneeze} again."
  wheezing:
    about: Swollen, itching and short of breath. Antihistamines ease it.
    at-once: true
    lasting: true
    weakened: true
    phrases:
    - "{a's} eyes swell, and {a:his} breath begins to whistle."
  choking:
    about: Every breath is a separate job. Antihistamines ease it.
    at-once: true
    lasting: true
    only-moves: true
    phrases:
    - "{a's} throat closes to a straw."
  figured-out:
    about: Their foes have studied them, and see through every feint.
    at-once: true
    lasting: true
    skill: -1
  medicated:
    about: Has taken something for it, in good time.
    at-once: true
    lasting: true
    dulls: allergen
  feverish:
    about: Has caught something.
    at-once: true
    lasting: true
    skill: -1
    tests: {stamina: -2}
    phrases:
    - "{a} {a:shiver}, and {a:feel} hot."
  queasy:
    about: Has breathed something that was not meant for breathing.
    at-once: true
    lasting: true
    initiative: -2
    phrases:
    - "{a} {a:turn} a bad colour."
  in-withdrawal:
    about: Needs a dose, and will until there is one to `use`.
    at-once: true
    lasting: true
    initiative: -2
    skill: -3
    phrases:
    - "{a's} hands start to tremble. It has been too long."
  hazy:
    about: Has just had a dose, and the edges are soft.
    at-once: true
    lasting: true
    initiative: -1
    skill: -1

holds:
  pinned:
    about: Held down on the ground.
    escape-skills: [martial-arts, wrestling]
    escape: -2
    contest: 0
    may-defend: true
    allows: [strike, kick, lock, choke, slam]
    phrases:
    - "{a} {a:keep} {t} flat on the ground."
    - "{a} {a:settle} {a:his} weight on {t} and {a:wait}."
    - "{a} {a:shift} {a:his} hips, and {t} {t:stay} pinned."
  locked:
    about: A joint is bent as far as it goes.
    escape-skills: [martial-arts, wrestling, brawling]
    contest: 2
    allows: [strike, kick, pressure, slam]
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
