# The vocabulary is in ../../sections/techniques.py, and the slots of a phrase in game/text/english.py.
techniques:
  simple-strike:
    about: A fist, a palm or the edge of a hand. Quick, and it works anywhere.
    kind: strike
    aliases: [strike, punch]
    styles: [hard, soft, grappling]
    stances: [standing, above, below, ground]
    on-hit: [{damage: {}}]
    phrases:
      start:
      - "{a} {a:snap} a straight punch at {t}"
      - "{a} {a:step} in on {t} behind the heel of {a:his} palm"
      - "{a} {a:chop} at {t} with the edge of one hand"
      - "{a} {a:whip} a backfist at {t}"
      - "{a} {a:slide} forward and {a:jab} at {t}"
      - "{a} {a:fire} a reverse punch at {t}"
      hit:
      - "it lands with a flat smack"
      - "{t's} head jerks back"
      - "it thuds home under the collarbone"
      - "it splits {t:his} lip"
      - "{t} {t:take} it on the cheekbone"
      - "it digs in under {t:his} ribs"
      miss:
      - "it only stirs {t:his} hair"
      - "it skids off a raised shoulder"
      - "it stops an inch short"
      - "{t} {t:slip} it by a hair"
      - "it meets a forearm"
      - "{t} {t:pull} {t:his} chin back"

  simple-kick:
    about: A kick with nothing fancy about it. Quick, and it works anywhere.
    kind: kick
    aliases: [kick]
    styles: [hard, soft, grappling]
    stances: [standing, above, below, ground]
    on-hit: [{damage: {}}]
    phrases:
      start:
      - "{a} {a:flick} a front kick at {t}"
      - "{a} {a:turn} a hip over and {a:kick} low at {t}"
      - "{a} {a:stab} a side kick at {t}"
      - "{a} {a:whip} a roundhouse at {t}"
      hit:
      - "it cracks against {t:his} thigh"
      - "it lands like a door slamming"
      - "it leaves a footprint on {t:his} hip"
      - "it buckles {t:his} knee"
      miss:
      - "{t} {t:hop} back out of range"
      - "it catches nothing but cloth"
      - "it glances off a lifted shin"
      - "{t} {t:turn} sideways and {t:let} it pass"

  hard-block:
    about: Meets a blow with the bone of the forearm. The attacker is slow to try again.
    kind: defence
    aliases: [block]
    styles: [hard]
    on-block: [{apply: jarred}]
    phrases:
      block:
      - "{t} {t:smash} the attack aside with a forearm like a crowbar"
      - "{t's} block stops {a:him} dead"
      - "{t} {t:meet} {a:him} halfway, bone on bone"
      - "{t's} forearm drops across the attack like a gate"

  parry:
    about: Helps a blow on its way past. Follow it with a sweep or a throw.
    kind: defence
    styles: [soft, grappling]
    on-block: [{apply: overreached}]
    phrases:
      block:
      - "{t} {t:turn} the attack aside with two fingers"
      - "{t's} open hand steers {a:him} into empty air"
      - "{t} {t:melt} aside and {t:help} {a:him} on {a:his} way"
      - "{t} {t:brush} {a:him} past like a curtain"

  hard-strike:
    about: A punch with the whole body behind it. Hard to land, and never a light touch.
    kind: strike
    styles: [hard]
    needs: [simple-strike]
    stances: [standing, above, below]
    initiative: -1
    skill: -2
    on-hit: [{damage: {bonus: 2, half-floor: true}}]
    phrases:
      start:
      - "{a} {a:sink} into {a:his} stance and {a:drive} a fist at {t}"
      - "{a} {a:let} out a shout and {a:punch} from the hip at {t}"
      - "{a} {a:aim} a punch at a spot one foot behind {t}"
      - "{a} {a:stamp} forward and {a:send} a board-breaking punch at {t}"
      hit:
      - "it goes in like a piston"
      - "the crack of it comes back off the walls"
      - "{t} {t:fold} around it"
      - "it lifts {t:him} onto {t:his} toes"
      miss:
      - "{t} {t:see} it coming a long way off"
      - "all that force goes whistling past {t:his} ear"
      - "{t} {t:twist} away just in time"
      - "it punches a hole in the air"

  heavy-strike:
    about: As much a shove as a blow. It leaves the foe off balance for whoever comes next.
    kind: strike
    styles: [hard]
    needs: [simple-strike]
    stances: [standing, above, below]
    initiative: -1
    on-hit: [{damage: {}}, {apply: unbalanced}]
    phrases:
      start:
      - "{a} {a:lunge} at {t} with both palms"
      - "{a} {a:swing} a hammer fist down at {t}"
      - "{a} {a:drop} {a:his} weight behind a forearm aimed at {t}"
      - "{a} {a:ram} a shoulder at {t}"
      hit:
      - "it rocks {t:him} back on {t:his} heels"
      - "{t} {t:go} skidding back a yard"
      - "it knocks {t:him} half round"
      - "{t} {t:reel} away with arms windmilling"
      miss:
      - "{t} {t:back} away ahead of it"
      - "{t} {t:roll} with it and {t:stay} planted"
      - "{t} {t:are} no longer there"
      - "the force of it slides off {t:him}"

  nerve-strike:
    about: A knuckle to a nerve. It barely hurts, but it may stun.
    kind: strike
    styles: [hard, soft]
    level: professional
    stances: [standing, above, below]
    initiative: -1
    skill: -2
    on-hit: [{damage: {minimum: true}}, {stun: strength}]
    phrases:
      start:
      - "{a} {a:dart} two fingers at the side of {t's} neck"
      - "{a} {a:aim} one knuckle at a spot above {t's} elbow"
      - "{a} {a:reach} for {t} almost gently, thumb first"
      - "{a} {a:tap} at a point just under {t's} collarbone"
      hit:
      - "it finds the nerve"
      - "a jolt runs down to {t:his} fingertips"
      - "{t} {t:jerk} as if from a live wire"
      - "{t's} whole arm buzzes"
      miss:
      - "it finds only muscle"
      - "the spot moves before it arrives"
      - "{t} {t:flinch} clear"
      - "it is off by the width of a finger"

  multiple-strike:
    about: Hands and feet at once, at two or three different foes, on one roll.
    kind: strike
    styles: [hard, soft]
    stances: [standing, above]
    targets: {least: 2, most: 3, each-extra: -1}
    skill: -2
    on-hit: [{damage: {}}]
    phrases:
      start:
      - "{a} {a:explode} in every direction, one foot flying at {t}"
      - "{a} {a:whirl} into the thick of them with a backfist for {t}"
      - "{a} {a:uncoil} all at once, a fist going out to {t}"
      - "{a} {a:leap} high, one heel snapping at {t}"
      hit:
      - "it catches {t:him} flush"
      - "it snaps {t:his} head round"
      - "it thumps into {t:his} chest"
      - "it cracks off {t:his} cheek"
      miss:
      - "it goes wide"
      - "{t} {t:duck} under it"
      - "it barely brushes {t:him}"
      - "{t} {t:jump} back from it"

  jump-kick:
    about: A kick with gravity on its side. Never a light touch, but you are slow next round too.
    kind: kick
    styles: [hard]
    needs: [simple-kick]
    stances: [standing, above]
    initiative: -1
    on-use: [{apply: landing, to: self}]
    on-hit: [{damage: {bonus: 1, half-floor: true}}]
    phrases:
      start:
      - "{a} {a:take} two steps and {a:leave} the ground, heel first at {t}"
      - "{a} {a:spring} up and {a:hang} in the air over {t}"
      - "{a} {a:launch} {a:himself} at {t}, one leg out like a spear"
      - "{a} {a:bound} at {t}, knee high, and {a:unfold} in mid-air"
      - "{a} {a:run} at {t} and {a:take} to the air"
      hit:
      - "the kick comes down square on {t:his} breastbone"
      - "{t} {t:take} the whole weight of it in the chest"
      - "the kick arrives like a dropped anvil"
      - "the heel snaps {t:his} head back"
      - "{t} {t:catch} it full on the shoulder"
      miss:
      - "the kick sails past"
      - "{t} {t:duck} and {t:let} it fly over"
      - "{t} {t:scramble} out from under it"
      - "the kick finds nobody home"
      - "{t} {t:step} aside to watch it go by"

  spin-kick:
    about: A turning kick. Slow and hard to land, and a miss shows the foe your back.
    kind: kick
    styles: [hard, soft]
    needs: [simple-kick]
    stances: [standing, above, below]
    initiative: -1
    skill: -1
    on-hit: [{damage: {bonus: 2}}]
    on-miss: [{apply: exposed, to: self}]
    phrases:
      start:
      - "{a} {a:spin} on the ball of one foot, heel scything at {t}"
      - "{a} {a:turn} away as if to leave, then {a:whip} a kick round at {t}"
      - "{a} {a:wheel} into a spinning kick at {t}"
      - "{a} {a:whirl}, one leg swinging out at {t} like a boom"
      - "{a} {a:pivot} into a back kick aimed at {t's} middle"
      - "{a} {a:blur} through a full turn, heel hooking at {t}"
      hit:
      - "it cracks across {t:his} jaw"
      - "it slams into {t:his} ribs with the whole turn behind it"
      - "the sweat flies off {t:him} in an arc"
      - "it lands with a sound like a slammed gate"
      - "it spins {t:him} half round"
      - "{t} {t:take} it full in the side"
      miss:
      - "it hisses over {t:his} head"
      - "{t} {t:lean} back and {t:feel} the wind of it"
      - "it carves a circle out of empty air"
      - "{t} {t:duck} at the last instant"
      - "it comes round a beat too late"
      - "it only ruffles {t:his} collar"

  indirect-strike:
    about: A feint, then a blow from somewhere else. Slow to arrive and hard to stop.
    kind: strike
    styles: [hard, soft]
    needs: [simple-strike]
    stances: [standing, above, below]
    initiative: -2
    skill: 2
    on-hit: [{damage: {}}]
    phrases:
      start:
      - "{a} {a:wave} the left hand at {t} and {a:loop} the right in behind it"
      - "{a} {a:feint} low at {t}, then {a:curl} a backfist over the top"
      - "{a} {a:glance} past {t's} shoulder and {a:hook} a punch in from the other side"
      - "{a} {a:twitch} one shoulder at {t} and {a:strike} with the other hand"
      hit:
      - "{t} never {t:see} it coming"
      - "it comes in round {t:his} guard"
      - "{t} {t:are} still blocking the wrong one when it lands"
      - "it arrives from nowhere, on the ear"
      miss:
      - "{t} {t:do} not buy it"
      - "it takes the long way round and arrives late"
      - "{t} {t:are} not fooled for a moment"
      - "{t} {t:ignore} the feint and {t:stop} the real one"

  indirect-kick:
    about: A kick that changes its mind halfway. Slow to arrive and hard to stop.
    kind: kick
    styles: [hard, soft]
    needs: [simple-kick]
    stances: [standing, above, below]
    initiative: -2
    skill: 2
    on-hit: [{damage: {}}]
    phrases:
      start:
      - "{a} {a:start} a kick at {t's} knee that turns over and climbs"
      - "{a} {a:swing} a foot wide of {t} and {a:hook} it back"
      - "{a} {a:draw} a lazy crescent at {t} with one foot"
      - "{a} {a:lift} a knee at {t}, {a:pause}, and {a:kick} somewhere else entirely"
      hit:
      - "it clips {t:him} behind the ear"
      - "it drops in over {t:his} guard"
      - "{t} {t:walk} straight into it"
      - "{t} {t:guard} the wrong side"
      miss:
      - "{t} {t:read} the curve"
      - "it bends a little too far"
      - "{t} {t:step} inside it"
      - "it curls past {t:his} nose"

  cavity-strike:
    about: A blow to where the body is hollow. Never a light touch, and it may stun.
    kind: strike
    styles: [soft]
    needs: [simple-strike]
    stances: [standing, above, below]
    skill: -2
    on-hit: [{damage: {half-floor: true}}, {stun: strength}]
    phrases:
      start:
      - "{a} {a:spear} stiff fingers at the pit of {t's} stomach"
      - "{a} {a:slip} a palm toward the soft place under {t's} ribs"
      - "{a} {a:wait} for {t} to breathe in, then {a:strike} under the arm"
      - "{a} {a:dig} one knuckle at the hollow of {t's} hip"
      hit:
      - "all the air goes out of {t:him}"
      - "it sinks in deep"
      - "{t} {t:make} a small, surprised noise"
      - "{t} {t:double} over"
      miss:
      - "it meets an elbow"
      - "{t} {t:hunch} in time"
      - "it skates off a rib"
      - "it lands on bone instead"

  sweep:
    about: Takes the legs away. It hurts little, but floors the foe and may stun.
    kind: sweep
    styles: [soft]
    skill: -2
    skill-against: {unbalanced: 0, overreached: 0, trapped: -1}
    on-hit: [{damage: {as-strength: 3}}, {knock-down: foe}, {stun: coordination}]
    phrases:
      start:
      - "{a} {a:drop} low and {a:scythe} a leg at {t's} ankles"
      - "{a} {a:hook} a foot behind {t's} heel"
      - "{a} {a:brush} at {t's} foot just as the weight comes onto it"
      - "{a} {a:spin} down onto one hand, shin skimming at {t's} feet"
      hit:
      - "{t} {t:hit} the ground flat on {t:his} back"
      - "{t's} legs fly out from under {t:him}"
      - "{t} {t:go} down like a dropped coat"
      - "{t} {t:hang} level in the air for a moment, then {t:drop}"
      miss:
      - "{t} {t:skip} over it"
      - "{t:his} feet might be bolted down"
      - "{t} {t:stumble} and {t:stay} up"
      - "{t} {t:lift} the foot just in time"

  trap:
    about: Smothers the foe's arms, as an attack or with `defend trap`, to set up your next move.
    kind: trap
    styles: [soft, grappling]
    skill: -2
    on-hit: [{tie-up: foe}, {apply: trapped}]
    on-block: [{tie-up: foe}, {apply: trapped}]
    phrases:
      start:
      - "{a} {a:flow} in close, hands sticking to {t's} wrists"
      - "{a} {a:slap} at {t's} lead arm to fold it across the other"
      - "{a} {a:step} on {t's} foot and {a:reach} for {t:his} elbows"
      - "{a} {a:roll} {a:his} forearms over {t's} guard"
      hit:
      - "{t:his} arms end up in a knot"
      - "suddenly {t} {t:have} no room to swing"
      - "{t} {t:find} both hands pinned to {t:his} own chest"
      - "{t's} elbows are jammed together"
      miss:
      - "{t} {t:rip} free"
      - "{t} {t:shove} {a:him} off"
      - "{t:his} arms slither out of it"
      - "{t} {t:back} out of the tangle"
      block:
      - "{t} {t:catch} the attack and {t:fold} it away"
      - "{t's} hands find {a:his} wrists and stick"
      - "{t} {t:step} inside and {t:smother} the attack"
      - "{t} {t:tie} the attack up in a knot of forearms"

  simple-throw:
    about: Puts the foe on the ground, the quick way. `unbalance` first makes it easier.
    kind: throw
    aliases: [throw]
    styles: [grappling]
    skill: -2
    skill-against: {unbalanced: 0, overreached: 0, trapped: -1}
    on-hit: [{damage: {}}, {knock-down: foe}]
    phrases:
      start:
      - "{a} {a:catch} {t's} sleeve and {a:turn} a hip in"
      - "{a} {a:duck} under {t's} arm and {a:pull}"
      - "{a} {a:take} {t} by the collar and {a:pivot}"
      - "{a} {a:step} across {t} and {a:reap} the near leg"
      hit:
      - "{t} {t:go} over in a neat half circle and {t:land} hard"
      - "the ground comes up to meet {t:him}"
      - "{t's} heels sail past where {t:his} head was"
      - "{t} {t:slam} down on {t:his} back"
      miss:
      - "{t} {t:sink} {t:his} weight and will not budge"
      - "the cloth tears out of {a:his} grip"
      - "{t} {t:step} round it"
      - "{t} {t:stiffen} an arm and {t:hold} {a:him} off"

  unbalance:
    about: The first half of a throw. It does no damage, and sets up the real one.
    kind: set-up
    comes-with: simple-throw
    on-hit: [{apply: unbalanced}]
    phrases:
      start:
      - "{a} {a:give} {t's} sleeve a sharp tug"
      - "{a} {a:lean} into {t}, then suddenly {a:give} way"
      - "{a} {a:twist} {t's} shoulders one way and then the other"
      - "{a} {a:draw} {t} forward by one wrist"
      hit:
      - "{t:his} feet cross"
      - "{t} {t:lurch} up onto {t:his} toes"
      - "{t} {t:pitch} forward a step too far"
      - "{t's} weight ends up on the wrong foot"
      miss:
      - "{t} {t:keep} {t:his} feet under {t:him}"
      - "{t} {t:go} with it and {t:settle}"
      - "it is like pulling at a lamp post"
      - "{t} {t:shrug} it off"

  breakfall:
    about: The art of landing. It works by itself whenever you are thrown, swept or dropped.
    kind: knack
    styles: [grappling]
    softens: [throw, sweep, shove]

  ground-fighting:
    about: Pins a downed foe, ready for a lock, a choke or a blow.
    kind: pin
    aliases: [pin]
    noun: pin
    styles: [grappling]
    stances: [above, ground]
    contested: true
    at-home-on-ground: true
    on-use: [{knock-down: self}]
    on-hit: [{hold: pinned}, {apply: smothered}]
    phrases:
      start:
      - "{a} {a:swarm} all over {t}"
      - "{a} {a:throw} a leg across {t}"
      - "{a} {a:slide} chest to chest with {t}, hunting for a grip"
      - "{a} {a:work} a knee onto {t's} chest"
      hit:
      - "{t} {t:are} pinned flat"
      - "{t} {t:end} up pinned, cheek to the ground"
      - "every squirm makes the pin tighter"
      - "{t's} shoulders are pinned to the ground"
      miss:
      - "{t} {t:buck} {a:him} off"
      - "{t} {t:get} a knee in between"
      - "{t} {t:squirm} out from under"
      - "{t} {t:bridge} and {t:spill} {a:him} to one side"

  locks-and-bars:
    about: Lets the foe swing, then keeps the arm. A locked foe cannot fight, and `pressure` hurts.
    kind: lock
    aliases: [lock]
    noun: lock
    styles: [grappling]
    stances: [standing, above, ground]
    skill-against: {stunned: 2, heavily-stunned: 2}
    after-foe-unless: [trapped, pinned, stunned, heavily-stunned]
    on-hit: [{hold: locked}]
    phrases:
      start:
      - "{a} {a:snatch} at {t's} wrist"
      - "{a} {a:snake} an arm round {t's} elbow"
      - "{a} {a:catch} two of {t's} fingers and {a:follow} them to the wrist"
      - "{a} {a:fold} both hands over {t's} fist"
      hit:
      - "one small turn locks the whole arm"
      - "the joint locks with {t:his} palm to the sky"
      - "{t} {t:freeze}, {t:his} arm locked the wrong way"
      - "the wrist locks with a click"
      miss:
      - "{t} {t:yank} the arm back"
      - "sweat spoils the grip"
      - "{t} {t:wrench} loose before it closes"
      - "{t} {t:spin} out of it"

  pressure:
    about: Leans on a joint that you have locked. It cannot miss.
    kind: pressure
    uses: [martial-arts, brawling]
    stances: [standing, above, below, ground]
    needs-hold: locked
    on-hit: [{damage: {}}]
    phrases:
      start:
      - "{a} {a:turn} the lock on {t} another inch"
      - "{a} {a:lean} on {t's} elbow"
      - "with a word of advice for {t}, {a} {a:tighten} the lock"
      - "{a} {a:lift} {t's} locked wrist a little higher"
      hit:
      - "something creaks"
      - "{t} {t:hiss} through {t:his} teeth"
      - "the colour drains out of {t:his} face"
      - "{t} {t:howl}"
      miss:
      - "{t} {t:bear} it"

  chokes:
    about: Takes a foe unhurt, given time and no interruptions. Neither of you can do much else.
    kind: choke
    aliases: [choke]
    noun: choke
    styles: [grappling]
    stances: [standing, above, ground]
    initiative: -2
    skill: -2
    on-hit: [{hold: choked}]
    phrases:
      start:
      - "{a} {a:slip} behind {t}, one arm snaking for the neck"
      - "{a} {a:cross} {a:his} hands deep in {t's} collar"
      - "{a} {a:drag} {t's} head down into the crook of an arm"
      - "{a} {a:thread} a forearm toward {t's} throat"
      hit:
      - "the choke sinks in"
      - "the choke closes like a gate"
      - "{t's} next breath does not come"
      - "the choke bites"
      miss:
      - "{t} {t:tuck} {t:his} chin in time"
      - "{t} {t:get} a hand in the way"
      - "{t} {t:twist} out of it"
      - "{t} {t:prise} the arm away"

  takedown:
    about: Brings you both to the ground, where a grappler is at home and most people are not.
    kind: takedown
    styles: [grappling]
    needs: [simple-throw]
    on-hit: [{knock-down: foe}, {knock-down: self}, {apply: winded}]
    on-miss: [{apply: exposed, to: self}]
    phrases:
      start:
      - "{a} {a:shoot} in low at {t's} knees"
      - "{a} {a:wrap} both arms round {t's} waist and {a:drive}"
      - "{a} {a:dive} for {t's} leading leg"
      - "{a} {a:duck} under {t's} guard and {a:grab} for both legs"
      hit:
      - "{t} {t:crash} to the ground with {a:him} on top"
      - "{t} {t:topple}, taking {a:him} along"
      - "the fight goes to the ground in a tangle"
      - "{t} {t:go} over backward, with {a:him} following"
      miss:
      - "{t} {t:sprawl} and {t:stay} up"
      - "{t} {t:dance} back out of reach"
      - "{t} {t:shove} {a:his} head aside"
      - "{t} {t:kick} the leg free"

  hard-throw:
    about: A throw that uses the ground as a hammer. Never a light fall, and it may stun.
    kind: throw
    styles: [grappling]
    needs: [simple-throw]
    skill: -2
    skill-against: {unbalanced: 0, overreached: 0, trapped: -1}
    on-hit: [{damage: {bonus: 2, half-floor: true}}, {knock-down: foe}, {stun: strength}]
    phrases:
      start:
      - "{a} {a:duck} in to load {t} across {a:his} shoulders"
      - "{a} {a:seize} {t} by belt and collar and {a:heave}"
      - "{a} {a:clamp} {t's} arm over one shoulder and {a:drop} to a knee"
      - "{a} {a:scoop} at {t's} waist and {a:arch} backward"
      hit:
      - "{t} {t:come} down hard from a great height"
      - "the ground shakes under {t:him}"
      - "{t} {t:turn} over in the air and {t:land} like a sack of cement"
      - "{t} {t:hit} the ground hard enough to bounce"
      miss:
      - "{t} {t:hook} a leg and {t:hang} on"
      - "{t} {t:slide} off and {t:land} on {t:his} feet"
      - "the lift stalls halfway"
      - "{t} {t:drop} {t:his} hips and {t:turn} to stone"

  brawl:
    about: Whatever comes to mind, as hard as possible.
    kind: strike
    noun: swing
    uses: [brawling]
    stances: [standing, above, below, ground]
    on-hit: [{damage: {}}]
    phrases:
      start:
      - "{a} {a:swing} a looping right at {t}"
      - "{a} {a:barge} in and {a:hack} an elbow at {t}"
      - "{a} {a:grab} for {t's} shirt and {a:throw} a short, ugly hook"
      - "{a} {a:put} {a:his} head down and {a:charge} {t} behind a wild right"
      - "{a} {a:spit}, then {a:lash} out at {t}"
      - "{a} {a:heave} an uppercut at {t}"
      - "{a} {a:curse} and {a:club} at {t} with one fist"
      - "{a} {a:rush} {t} with a shoulder-high hook"
      - "{a} {a:stick} a heavy jab at {t}"
      - "{a} {a:swing} at {t} from somewhere behind {a:his} hip"
      hit:
      - "it catches {t:him} in the mouth"
      - "it thumps into {t:his} ribs"
      - "{t} {t:see} sparks"
      - "it lands like a thrown brick"
      - "it rattles {t:his} teeth"
      - "it sinks into {t:his} stomach"
      - "it opens a cut over {t:his} eye"
      - "{t} {t:take} it on the ear"
      - "it knocks {t:him} back a step"
      - "{t} {t:taste} blood"
      miss:
      - "{t} {t:sway} out of the way"
      - "it hits nothing but air"
      - "{t} {t:are} already somewhere else"
      - "it bounces off {t:his} guard"
      - "{t} {t:duck} under it"
      - "it falls a foot short"
      - "it scrapes past {t:his} shoulder"
      - "{t} {t:lean} back just far enough"
      - "it sails wide"
      - "{t} {t:catch} it on a forearm"

  trip:
    about: From the ground, brings a standing foe down to join you. It does no damage.
    kind: trip
    uses: [martial-arts, brawling]
    stances: [below]
    skill: -4
    on-hit: [{knock-down: foe}]
    phrases:
      start:
      - "from the ground, {a} {a:scissor} {a:his} legs at {t's} ankles"
      - "{a} {a:roll} over and {a:grab} for {t's} heel"
      - "flat on {a:his} back, {a} {a:kick} at {t's} knee"
      - "{a} {a:hook} an ankle behind {t's} foot"
      hit:
      - "{t} {t:come} crashing down too"
      - "{t} {t:land} in a heap alongside"
      - "{t} {t:sit} down very suddenly"
      - "{t} {t:topple} like a ladder"
      miss:
      - "{t} {t:step} clear"
      - "{t} {t:kick} free"
      - "{t} {t:hop} over it"
      - "{t} {t:wobble} and {t:stay} up"

  dodge:
    about: Gets out of the way. Anyone can try, even from the ground.
    kind: defence
    uses: [dodge]
    on-block: []
    phrases:
      block:
      - "{t} {t:throw} {t:himself} clear"
      - "{t} {t:twist} aside at the last instant"
      - "{t} {t:roll} away in time"
      - "{t} {t:are} gone before it arrives"
