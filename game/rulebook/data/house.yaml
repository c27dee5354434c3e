# The vocabulary is in ../sections/house.py, and docs/admins/balance.md explains it.
house:
  intents: true
  feints: true
  props: true
  objectives: true
  teamwork: true
  retargeting: true
  luck-limit: true
  luck-share: 0.5
  feint-test: 4
  answer-initiative: 20
  shows:
    attack: "{a} {a:mean} to hit {t}."
    stand: "{a} {a:are} trying to get up."
    escape: "{a} {a:are} trying to get free."
    close: "{a} {a:are} closing on {t}."
    chase: "{a} {a:mean} to give chase."
    dive: "{a} {a:are} making for cover."
    aim: "{a} {a:are} about to take aim at {t}."
    load: "{a} {a:are} about to reload."
    guard: "{a} {a:are} covering {t}."
    rescue: "{a} {a:mean} to haul someone off {t}."
    aid: "{a} {a:are} going to help {t}."
    wait: "{a} {a:are} biding {a:his} time."

threats:
  menacing:
    about: An attack on someone whom you are there to protect.
    of: [at-ward]
    shows: "{a} {a:are} going for {t}!"
    initiative: 4
    skill: 4
    answers:
    - by: [guard]
      says: "`guard`"
      skill: 6
      then: [{damage: {}}, {apply: overreached}]
      phrases: &hit-back ["{a} {a:come} back inside it.", "{a} {a:make} {t} pay for it."]
    - {by: [throw, sweep, takedown, heavy-strike, lock], says: "a throw, a sweep or a heavy strike"}
    - &slam {by: [slam]}
    - &furniture {by: [topple, fling, swing]}
    spoilt: &never ["{t} never {t:get} started.", "So much for {t's} plan."]

  shooting:
    about: A shot or a throw. A defence can turn a barrel only at arm's length, where diving is no help.
    of: [shot]
    shows: "{a} {a:level} the {thing} at {t}!"
    answers:
    - {by: [dive], says: "`dive`"}
    - &wrest {by: [wrest, wrench, hand], says: "`wrest` or `knock away`", skill: 2}
    - {by: [takedown], says: a takedown}
    - {by: [fling, douse], says: something thrown}
    - *slam
    spoilt: ["{t} never {t:get} the shot off."]

  slashing:
    about: A blow with a weapon.
    of: [armed]
    shows: "{a} {a:come} at {t} with the {thing}!"
    initiative: 4
    skill: 2
    answers:
    - *wrest
    - by: [defend-parry, defend-hard-block, defend-trap]
      says: a block or a parry
      skill: 4
      then: [{damage: {bonus: -1}}]
      phrases: *hit-back
    - {by: [nerve-strike], says: a nerve strike, skill: 3, then: [{disarm: {unless: strength}}]}
    - {by: [indirect-kick]}
    - &vault {by: [vault]}
    - *slam
    spoilt: *never

  using-a-prop:
    about: A use of one of the room's props. Whoever gets there first has it.
    of: [prop]
    shows: "{a} {a:mean} to use the {thing} on {t}!"
    initiative: 4
    skill: 4
    answers:
    - {by: [defend], says: "`defend`", skill: 8, then: [{apply: overreached}]}
    - {by: [simple-strike, simple-kick, brawl], says: a quick strike or kick}
    - {by: [prop], says: using it first}
    spoilt: *never

  winding-up:
    about: A heavy blow. It comes before yours, and one that misses leaves the foe wide open.
    of: [haymaker, wild-swing]
    shows: "{a} {a:wind} up a heavy blow at {t}!"
    initiative: 8
    skill: 4
    answers:
    - {by: [defend-hard-block], skill: 9, then: [{damage: {bonus: 1}}], phrases: *hit-back}
    - by: [defend]
      says: "`defend`, a block or a parry"
      skill: 8
      then: [{damage: {}}]
      phrases: *hit-back
    - {by: [trap], says: a trap, skill: 3, then: [{damage: {bonus: 1}}],
      phrases: ["{a} {a:turn} the swing back into {t's} own face."]}
    - {by: [vault], says: a vault}
    - *slam
    spoilt: ["The big swing never comes.", "{t's} fist is still somewhere behind {t:him}."]

  reaching:
    about: A grab. No guard stops it, a leg is easy to catch, and the foe is too low to throw.
    of: [grab]
    shows: "{a} {a:reach} out to grab {t}!"
    initiative: 8
    skill: 2
    resists: {kick: -2, throw: -2, sweep: -2}
    answers:
    - by: [simple-strike, brawl, hard-strike, cavity-strike, nerve-strike, basic-strike]
      says: a straight strike
      skill: 1
      damage: 1
    - {by: [lock], says: a lock, skill: 2}
    - *vault
    - *slam
    spoilt: ["{t's} arms close on nothing.", "That is the end of the grab."]

  rushing:
    about: A charge, to bowl you over or pin your arms for a friend. Fists and guards do not stop it.
    of: [rush]
    shows: "{a} {a:lower} {a:his} head to rush {t}!"
    initiative: 8
    skill: 4
    resists: {strike: -2}
    answers:
    - {by: [simple-kick], says: a plain `kick`, skill: 1, damage: 2}
    - {by: [simple-throw, sweep], says: a throw or a sweep, skill: 3, damage: 2}
    - {by: [hard-throw, spin-kick]}
    - *furniture
    - {by: [spill]}
    - *slam
    spoilt: ["The rush ends there.", "That is as far as the charge gets."]

  going-low:
    about: A cut at your legs, which puts you on the ground.
    of: [sweep]
    shows: "{a} {a:drop} low, after {t's} legs!"
    initiative: 8
    skill: 4
    resists: {kick: -2}
    answers:
    - {by: [jump-kick], says: a jump kick, skill: 1}
    - {by: [takedown], says: a takedown, skill: 2, then: [{damage: {}}, {get-up: self}],
      phrases: ["{a} {a:land} on {t} knee first, and {a:roll} to {a:his} feet."]}
    - by: [defend]
      says: "`defend`"
      skill: 6
      then: [{damage: {bonus: -1}}, {apply: unbalanced}]
      phrases: ["{a} {a:step} over it, and onto {t's} knee.", "{a} {a:stamp} on the leg as it passes."]
    - {by: [swing, mount], says: getting off the floor}
    - *slam
    spoilt: ["The sweep finds nothing to cut."]

  braced:
    about: A guard that is waiting for you. A blow that it stops is paid back.
    of: [defend, counter]
    shows: "{a} {a:brace}, waiting for {t} to come in."
    skill: 8
    riposte: [{damage: {bonus: 2}}]
    ripostes: ["{a} had been waiting for that, and {a:hit} {t} back.", "{a} {a:answer} it on {t's} chin."]
    answers:
    - {by: [indirect-strike, indirect-kick], says: an indirect blow}
    - by: [heavy-strike, unbalance, trap, takedown]
      says: "a heavy strike, `unbalance`, a trap or a takedown"
    - {by: [topple, fling, spill, douse]}
    - *slam
    spoilt: ["It opens {t's} guard."]

  drawing:
    about: A weapon is about to come out. There is no grip on it yet.
    of: [wield]
    shows: "{a} {a:go} for the {thing}!"
    answers:
    - {by: [wrest, hand], says: "`wrest` or `knock away`"}
    - {by: [trap, lock, simple-kick], says: "a trap, a lock or a kick, for now"}
    - {by: [fling]}
    - *slam
    spoilt: ["{t's} hand comes back empty."]

  calling:
    about: A shout for the friends who are waiting nearby.
    of: [call]
    shows: "{a} {a:fill} {a:his} lungs to shout for help!"
    initiative: 8
    answers:
    - {by: [choke], says: a choke, skill: 4}
    - {by: [nerve-strike, cavity-strike], says: a nerve or cavity strike, skill: 2}
    - {by: [simple-strike, brawl], says: a quick `strike`}
    - {by: [fling]}
    - *slam
    spoilt: ["The shout comes out as a cough."]

  bolting:
    about: A run for it, with whatever they have taken.
    of: [disengage]
    shows: "{a} {a:are} about to run for it!"
    answers:
    - {by: [sweep, throw, takedown], says: "a sweep, a throw or a takedown", skill: 2}
    - {by: [jump-kick], says: a jump kick}
    - {by: [topple, fling, spill, swing], says: something in the way, skill: 2}
    - *slam
    spoilt: ["{t} {t:are} going nowhere just yet."]

  springing:
    about: A spring up from the ground, feet first.
    of: [kip-up]
    shows: "{a} {a:coil} to spring up at {t}!"
    initiative: 8
    skill: 4
    answers:
    - {by: [pin], says: a pin, skill: 3, then: [{damage: {bonus: 3}}],
      phrases: ["{t} {t:come} up into {a's} elbow."]}
    - {by: [defend], says: "`defend`", skill: 8, then: [{damage: {}}], phrases: *hit-back}
    - {by: [topple]}
    - *slam
    spoilt: ["{t} {t:stay} down."]

  heaving:
    about: A heave that breaks any hold, and hurts whoever keeps it.
    of: [heave]
    shows: "{a} {a:gather} {a:himself} to throw {t} off!"
    initiative: 8
    skill: 4
    answers:
    - {by: [defend], says: "letting go to `defend`", skill: 8, then: [{damage: {}}], phrases: *hit-back}
    - {by: [throw], says: a throw, skill: 2}
    - *slam
    spoilt: ["The heave comes to nothing."]

combos:
  rebound:
    about: One knocks them off balance, and the other's kick is waiting.
    after: [unbalanced, overreached]
    by: [kick]
    skill: 2
    damage: 3
    phrases: ["{t} could not have served it up better.", "{t} set that one up."]
  hand-off:
    about: One gets them moving, and the other supplies the floor.
    after: [unbalanced, overreached, jarred, trapped]
    by: [throw, sweep, takedown]
    skill: 2
    damage: 3
    phrases: ["It is only the end of what {t} began."]
  anvil:
    about: One holds or traps, and the other hits.
    after: [trapped, locked, choked, pinned]
    by: [strike, kick]
    skill: 2
    damage: 2
    phrases: ["With {t} for an anvil, there is nowhere for it to go."]
  follow-down:
    about: One floors them, and the other arrives from above.
    after: [prone]
    by: [kick, strike, pin]
    skill: 1
    damage: 2
    phrases: ["{t} did the hard part."]
  wrap-up:
    about: One stuns or jars, and the other takes hold or finds the soft place.
    after: [stunned, heavily-stunned, jarred]
    by: [lock, choke, throw, cavity-strike, hard-strike]
    skill: 4
    damage: 2
    phrases: ["Thanks to {t}, it meets no argument."]
  delivery:
    about: One sets them up, and the other introduces them to the furniture.
    after: [unbalanced, overreached, stunned, trapped, locked, prone]
    by: [slam]
    skill: 2
    damage: 2
    phrases: ["{t} {t:have} the other arm."]

objectives:
  protect:
    about: Someone who cannot fight is in the middle of it. One blow is all that they can take.
    says: "Keep {t} safe."
    allows: {ward-hit: 0}
    met: "{a} {a:have} not had a finger laid on {a:him}."
    failed: "{a} {a:are} hurt. It is too late to prevent that."
  stop-runner:
    about: One of them has the loot, and will run while the rest keep you busy.
    says: "Stop {t} getting away."
    allows: {runner-away: 0}
    met: "Nothing is going anywhere now."
    failed: "{a} {a:are} gone, and not empty-handed."
  hold-out:
    about: A friend is working on a lock, and gets nowhere in a round in which they are hurt.
    says: "Keep them off {t}, who is working on the lock."
    needs: {ward-works: 5}
    allows: {ward-hit: 1}
    counts: {ward-works: tumblers}
    ends: foes-run
    met: "The lock turns under {a's} hands, and there is nothing left for them to fight for."
    failed: "{a} {a:drop} the picks, and cannot go on."
  get-out:
    about: There is something here to take. Beating everyone is one way, and not the easiest.
    says: "`snatch` the {thing}, and `flee` with it."
    needs: {prize: 1, got-away: 1}
    counts: {prize: taken}
    ends: at-once
    met: "The {thing} is in safe hands."
    failed: "The {thing} stays where it was."
  keep-quiet:
    about: There are more of them within earshot.
    says: "Let nobody call for help."
    allows: {called: 0}
    met: "Nobody else has heard a thing."
    failed: "That shout will have carried."
  unbruised:
    about: A trial of seeing a blow before it is thrown.
    says: "Win, and take no more than one heavy blow."
    allows: {winding-up: 1}
    counts: {winding-up: heavy blows taken}
    met: "You saw them coming."
    failed: "That one was announced, and so was the last."
  one-into-another:
    about: A trial of keeping your head between two.
    says: "Set one up and `bowl` them into the other, and then win."
    needs: {prop: 1}
    counts: {prop: bowled}
    met: "Each was in the other's way."
    failed: "They never got in each other's way."
  upright:
    about: A trial of staying off the floor.
    says: "Win, and be floored or held no more than once."
    allows: {floored: 1}
    counts: {floored: floored}
    met: "The floor has seen very little of you."
    failed: "That is once too often."
  unmarked:
    about: A trial of empty hands against a blade.
    says: "Win, and be cut no more than once."
    allows: {cut: 1}
    counts: {cut: cuts}
    met: "There is hardly a mark on you."
    failed: "That is a second cut, and nobody walks away from two."
  unfooled:
    about: A trial of telling what is really coming.
    says: "Win, and be caught by no more than three of the threats."
    allows: {misread: 3}
    counts: {misread: caught}
    met: "You were listening."
    failed: "You have been guessing."
  never-twice:
    about: A trial of beating someone who learns.
    says: "Win, and never make the same attack twice running."
    allows: {repeat: 0}
    met: "There was nothing there to learn."
    failed: "That is the same move twice."
  last-out:
    about: A trial of lasting.
    says: "Be on your feet, or your foes off theirs, after eight rounds."
    needs: {round: 8}
    counts: {round: rounds}
    ends: foes-yield
    met: "Time, and you are still here."
    failed: "It was a long way to the bell."
  listening:
    about: A trial of answering.
    says: "Answer four threats, and win."
    needs: {read: 4}
    counts: {read: answered}
    met: "Every question had its answer."
    failed: "Winning was not the question."
