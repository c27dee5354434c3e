# The masters' own. The vocabulary is in ../../sections/techniques.py, and the slots of a phrase in game/text/english.py.
techniques:
  inch-punch:
    about: A punch with no wind-up at all. It usually gets there first, and needs no room.
    kind: strike
    rare: true
    secret:
      master: hard
      belt: orange
      fee: 600
      lesson: >-
        Sifu Kwok rests his knuckles on your breastbone. "Number nine bus, rush hour," he says. "No
        room to swing." Then you are sitting against the wall. It takes the rest of the afternoon to
        find out that it starts in the heel.
    stances: [standing, above, below, ground]
    initiative: 3
    skill: -1
    on-hit: [{damage: {bonus: 2}}]
    phrases:
      start:
      - "{a} {a:lay} {a:his} fingertips on {t's} chest and {a:close} the hand"
      - "{a's} fist sets off for {t} from an inch away"
      - "{a} {a:seem} to shiver, once, in {t's} direction"
      - "{a} {a:crowd} {t} like a fellow passenger and {a:turn} one heel"
      hit:
      - "{t} {t:cough} and {t:look} round for who did it"
      - "it comes out between {t:his} shoulder blades"
      - "dust jumps from the back of {t:his} coat"
      - "there is a knock like a knuckle on a table"
      miss:
      - "{t} {t:breathe} out, and the inch becomes two"
      - "it is only a push"
      - "{t} {t:turn} a shoulder and it slides by"
      - "it goes off early, against a sleeve"

  terminus:
    about: A stamping kick that ends most journeys. It is slow, and a miss leaves you wide open.
    kind: kick
    noun: stamping kick
    rare: true
    secret:
      master: hard
      belt: red
      fee: 6000
      lesson: >-
        "Forty feet of bus," says Sifu Kwok, "and no brakes but this leg." He shows you once, slowly,
        on the wooden post. Then he shows you once at the proper speed, and the two of you carry the
        pieces out to the yard. The fee is mostly for the post.
    stances: [standing, above]
    initiative: -3
    skill: -4
    on-hit: [{damage: {bonus: 4, half-floor: true}}, {knock-down: foe, unless: strength}]
    on-miss: [{apply: overswung, to: self}]
    phrases:
      start:
      - "{a} {a:draw} one knee up to {a:his} chest and {a:stamp} at {t}"
      - "{a} {a:put} a heel out at {t} as if standing on a brake"
      - "{a} {a:take} one long step and {a:send} {a:his} whole weight at {t}, sole first"
      - "{a} {a:breathe} out, and {a:kick} at {t} as at a locked door"
      hit:
      - "{t} {t:stop}, all at once and all over"
      - "{t:his} arms and legs carry on a little way without {t:him}"
      - "it shuts {t:him} like a deckchair"
      - "loose change comes out of {t:his} pockets"
      miss:
      - "{t} {t:step} off in good time"
      - "it goes through the place where {t} had been"
      - "it comes down on the ground, hard enough to hurt"
      - "{t} {t:see} it coming and {t:stand} well back"

  empty-sleeve:
    about: A defence that leaves nothing where you were. The attacker overreaches, and may fall.
    kind: defence
    rare: true
    secret:
      master: soft
      belt: blue
      fee: 2000
      lesson: >-
        Sensei Okada asks you to take hold of her arm. You are holding a cardigan. She asks for it
        back, puts it on, and asks you again. Some time after the fortieth cardigan you feel the
        moment at which she leaves, and she nods, and does up the buttons.
    skill: 1
    on-block: [{apply: overreached}, {knock-down: foe, unless: coordination, difficulty: -2}]
    phrases:
      block:
      - "{t} {t:leave} {a:him} a sleeve to hit, with no arm in it"
      - "{t} {t:wait} until the last moment, and {t:are} beside {a:him}"
      - "{t} {t:open} like a door that {a} had meant to break down"
      - "{t} {t:give} way exactly as fast as the blow arrives"

  pouring-tea:
    about: One unhurried turn of the wrist. It hurts, and whoever cannot follow it is stunned.
    kind: strike
    noun: turn of the wrist
    rare: true
    secret:
      master: soft
      belt: black
      fee: 8000
      lesson: >-
        Sensei Okada has you pour the tea. She has you pour it again, with the elbow lower. On the
        third pot you notice what your wrist is doing, and that you have watched her do it every day
        since you came. "I did wonder when you would," she says.
    stances: [standing, above, below]
    skill: -2
    on-hit: [{damage: {bonus: 1, half-floor: true}}, {stun: intellect}, {apply: unbalanced}]
    phrases:
      start:
      - "{a} {a:lift} one hand toward {t}, elbow low, and {a:tip} it"
      - "{a} {a:reach} across {t} as if for the sugar"
      - "{a} {a:incline} {a:his} head to {t} and {a:turn} a wrist over"
      - "without any hurry, {a} {a:offer} {t} the back of a hand"
      hit:
      - "the strength runs out of {t:him} in a thin, steady stream"
      - "{t} {t:tilt}, and cannot think why"
      - "it lands just behind the ear, without spilling a drop"
      - "{t:his} knees hear about it first"
      miss:
      - "{t} {t:decline}"
      - "the elbow is a shade too high"
      - "{t} {t:blunder} out of the way by accident"
      - "it brushes {t:his} collar straight"

  last-orders:
    about: Takes two foes by the collar and introduces them. Either may go down.
    kind: throw
    noun: double throw
    rare: true
    secret:
      master: grappling
      belt: green
      fee: 1200
      lesson: >-
        Coach Duarte puts down her sandwich, for the first time in your experience, and borrows two
        juniors. "They always come in pairs, and they always lean in to hear you. So say it
        quietly." The juniors are given the rest of the day off.
    targets: {least: 2, most: 2}
    skill: -2
    on-hit: [{damage: {bonus: 1}}, {knock-down: foe, unless: coordination}]
    phrases:
      start:
      - "{a} {a:reach} for two collars, one of them {t's}"
      - "{a} {a:spread} {a:his} arms like a host and {a:gather} {t} in"
      - "{a} {a:murmur} something, and as {t} {t:lean} in, {a:pull}"
      - "{a} {a:step} into the middle and {a:swing} {t} by the sleeve"
      hit:
      - "{t} {t:meet} a colleague coming the other way"
      - "{t:his} head rings like the bell over a bar"
      - "{t} {t:are} shown the way out, at speed"
      - "{t:his} feet are the last to leave"
      miss:
      - "{t} {t:are} not ready to go home"
      - "the collar comes off in {a:his} hand"
      - "{t} {t:duck} out of {t:his} jacket"
      - "{t} {t:dig} in both heels"

  lullaby:
    about: A moment's pressure on the neck, which may put a foe to sleep unhurt. Floor or stun first.
    kind: choke
    noun: sleeper
    rare: true
    secret:
      master: grappling
      belt: purple
      fee: 3500
      lesson: >-
        "Twenty years on that door and I never hit a soul," says Coach Duarte, and puts a friendly
        arm round your shoulders. You wake up under a coat. She shows you where the thumb went, and
        makes you promise always to catch them.
    stances: [standing, above, ground]
    initiative: -2
    skill: -6
    skill-against: {stunned: -2, heavily-stunned: -2, prone: -2, trapped: -2, pinned: 0}
    on-hit: [{shock: 1}, {apply: dazed}]
    phrases:
      start:
      - "{a} {a:put} a friendly arm round {t's} neck"
      - "{a} {a:cup} the back of {t's} head and {a:feel} for the pulse"
      - "{a} {a:straighten} {t's} collar, with both thumbs inside it"
      - "humming a little, {a} {a:draw} {t} onto one shoulder"
      hit:
      - "{t:his} eyelids grow heavy"
      - "the noise of the street goes a long way off for {t:him}"
      - "{t} {t:begin} a yawn"
      - "the lights go down for {t:him}, one at a time"
      miss:
      - "{t} {t:are} not tired"
      - "{t} {t:shrug} the arm off"
      - "the thumb finds only collar"
      - "{t} {t:tuck} in {t:his} chin and {t:wriggle} clear"
