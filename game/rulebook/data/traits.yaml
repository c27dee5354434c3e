# Abilities and disabilities, and the things that some are about. The keys are in ../sections/conditions.py.
traits:
  absolute-direction:
    about: Has never been lost, even underground.
    cost: 0
    tests: {direction: 4}
    knows: [way-home]
  absolute-timing:
    about: Has no use for a watch.
    cost: 0
    tests: {timing: 4}
    knows: [time]
  speed-reading:
    about: Takes in a page while others are finding their glasses.
    cost: 0
    quick: [reading]
    pairs: {trait: photographic-memory, skill: research, bonus: 4}
  acute-hearing:
    about: Hears the shoe scrape behind, and finds a foe in the dark by their breathing.
    cost: 1
    notice: 1
    darkness: 1
    tests: {hearing: 1}
  acute-vision:
    about: Can read a licence plate from the next block.
    cost: 1
    tests: {sight: 1}
  alertness:
    about: Misses very little.
    cost: 1
    notice: 1
    tests: {senses: 1}
  ambidexterity:
    about: Has two good hands, and can fight with a weapon in each.
    cost: 1
    either-hand: true
  charisma:
    about: People find that they have agreed.
    cost: 1
    tests: {charm: 4}
  peripheral-vision:
    about: Sees things out of the corner of an eye that others would not see at all.
    cost: 1
    notice: 1
    sees-sideways: true
  photographic-memory:
    about: Need only be shown once.
    cost: 1
    tests: {memory: 4}
    remembers-foes: true
  reputation:
    about: Is known in the ward, which opens some doors and shuts others.
    cost: 1
    focus: fame
    discount: 0.2
  resistance-to-disease:
    about: Has never had so much as a cold.
    cost: 1
    tests: {disease: 2}
    resists: [disease]
  resistance-to-toxins:
    about: Burns off poison before it has settled in.
    cost: 1
    resists: [toxin]
  strong-will:
    about: Stays on their feet out of sheer contrariness.
    cost: 1
    staying-awake: 2
    tests: {will: 2}
  danger-sense:
    about: Gets a cold feeling just before things go wrong.
    cost: 2
    senses-danger: true
    knows: [danger]
  immunity-to-aging:
    about: Has the wind and the knees of a twenty-year-old, and always will.
    cost: 2
    ageless: true
    shock: 1
    chase: 2
    tests: {stamina: 2}
  rapid-healing:
    about: Cuts close and bruises fade in half the usual time.
    cost: 2
    clots: true
    heals-times: 2
    heals-after: 1
  toughness:
    about: Nothing hurts quite as much as it should.
    cost: 2
    soak: 2
  intuition:
    about: Guesses right, and cannot say how.
    cost: 3
    knows: [secrets]
    triggers: [{when: fight-begins, nerve: 0, boon: true, apply: inspired}]
  regeneration:
    about: Comes back from wounds that doctors write papers about.
    cost: 3
    shock: 2
    clots: true
    dies-at: -20
    heals-least: 7
    heals-after: 1

  absent-minded:
    about: Had it a moment ago.
    cost: 0
    disability: true
    tests: {memory: -2}
    triggers: [{when: sets-out, nerve: 2, apply: muddled, lasts: 90}]
  mild-allergy:
    about: Something in the air brings on a fit of sneezing.
    cost: 0
    disability: true
    focus: allergen
    triggers: [{when: meets, certain: true, apply: sneezing, lasts: 60}]
  no-sense-of-smell:
    about: In this city it is half a blessing.
    cost: 0
    disability: true
    lacks: [smell]
  odious-habits:
    about: Is better in a large room.
    cost: 0
    disability: true
    tests: {charm: -2, trade: -2}
    shows: "Nobody stands very close to {a:him}."
  slight-limp:
    about: Has an uneven step, which is easy to hear coming.
    cost: 0
    disability: true
    noticed: 2
    tests: {unseen: -2}
    gait: limp
  speech-impediment:
    about: Has a voice that nobody forgets, and that strangers must attend to.
    cost: 0
    disability: true
    tests: {speech: -1}
    voice: haltingly
  bad-temper:
    about: Takes being hit personally.
    cost: -1
    triggers: [{when: struck, nerve: 0, apply: enraged}]
  compulsion:
    about: There is one thing that is hard to walk past.
    cost: -1
    focus: urge
    triggers: [{when: meets, nerve: 0, apply: preoccupied, lasts: 45, indulges: 1}]
  fear:
    about: There is one thing that makes the mouth go dry.
    cost: -1
    focus: dread
    triggers: [{when: meets, nerve: 0, apply: uneasy, lasts: 120}]
  hearing-impairment:
    about: Misses the quiet sounds.
    cost: -1
    notice: -1
    darkness: -1
    tests: {hearing: -1}
    excludes: [acute-hearing]
  impulsive:
    about: Is in the thick of it before the plan has been explained.
    cost: -1
    triggers: [{when: fight-begins, nerve: 0, apply: rash}]
  overconfident:
    about: Has never seen a fight that was not about to be won, and so never runs from one.
    cost: -1
    refuses: [disengage]
  severe-allergy:
    about: Something in the air closes the throat and brings up a rash.
    cost: -1
    focus: allergen
    lesser: mild-allergy
    triggers: [{when: meets, certain: true, apply: wheezing, lasts: 12, die: 10}]
  severe-limp:
    about: Has one bad leg. It will not dodge, run or creep as it should.
    cost: -1
    level-lost: [dodge, running, stealth, jumping, acrobatics, mountaineering, sports, priest-feet]
    gait: limp
    excludes: [slight-limp]
  vision-impairment:
    about: Needs glasses, and a hard blow may knock them off.
    cost: -1
    triggers: [{when: struck, apply: squinting}]
    excludes: [acute-vision]
  weight-problem:
    about: Carries a good deal, and is slow to get it moving.
    cost: -1
    initiative: -1
    dodge: -1
    tests: {legs: -1}
  dangerous-allergy:
    about: Something in the air could be the end of them.
    cost: -2
    focus: allergen
    lesser: severe-allergy
    overdose: 2
    triggers: [{when: meets, certain: true, apply: choking, lasts: 12, die: 10, sickens: true}]
  deafness:
    about: Hears nothing, which is worst when there is nothing to see either.
    cost: -2
    notice: -3
    darkness: -3
    lacks: [hearing]
    fluent: [sign]
    tests: {speech: -2}
    excludes: [acute-hearing, hearing-impairment]
  illiteracy:
    about: Never learnt to read, and has become good at not being asked to.
    cost: -2
    lacks: [reading]
    excludes: [speed-reading]
  limited-manipulation:
    about: Has the use of one hand.
    cost: -2
    one-handed: -2
    tests: {hands: -2}
    excludes: [ambidexterity]
  limited-movement:
    about: Walks slowly, and with help. Kicks are out of the question.
    cost: -2
    slow: true
    chase: -4
    bars: [kick, sweep]
    tests: {legs: -4}
    gait: shuffle
    shows: "{a} {a:lean} on a cane."
    excludes: [slight-limp, severe-limp]
  low-pain-threshold:
    about: Feels everything twice.
    cost: -2
    shock-health: -1
  mute:
    about: Has no voice, and other ways of being understood.
    cost: -2
    lacks: [speech]
    fluent: [sign]
    excludes: [speech-impediment]
  obsession:
    about: There is one thing that comes before good sense.
    cost: -2
    focus: urge
    lesser: compulsion
    triggers: [{when: meets, nerve: -5, apply: preoccupied, lasts: 90, indulges: 2}]
  one-eye:
    about: Has to guess at distances.
    cost: -2
    combat: -1
    notice: -1
    tests: {sight: -1, distance: -1}
    shows: "{a} {a:wear} a patch."
    excludes: [peripheral-vision]
  phobia:
    about: There is one thing that the legs will not stay in a room with.
    cost: -2
    focus: dread
    triggers:
    - {when: meets, certain: true, apply: uneasy, lasts: 120}
    - {when: meets, nerve: -5, apply: panicked, lasts: 3, die: 10, bolts: true}
  addiction:
    about: Needs it regularly, and is not quite right with it or without it.
    cost: -3
    focus: craving
    triggers: [{when: goes-without, certain: true, apply: in-withdrawal, lasts: 900}]
  blindness:
    about: Fights by ear and by touch.
    cost: -3
    blind: true
    lacks: [sight, reading]
    excludes: [acute-vision, peripheral-vision, speed-reading, vision-impairment, one-eye]
  combat-paralysis:
    about: Freezes when the violence starts, and again when there is someone new to face.
    cost: -3
    triggers:
    - {when: fight-begins, nerve: -5, apply: frozen}
    - {when: foe-falls, nerve: -5, helping: 0, apply: frozen}
  restricted-movement:
    about: Gets about in a wheelchair, and fights from it.
    cost: -3
    legs: 2
    slow: true
    chase: -4
    bars: [kick, sweep]
    lacks: [legs]
    gait: wheel
    shows: "{a} {a:use} a light, scarred wheelchair."
    excludes: [slight-limp, severe-limp, limited-movement]
  terror:
    about: There is one thing that empties the mind altogether.
    cost: -3
    focus: dread
    triggers:
    - {when: meets, certain: true, apply: terrified, lasts: 180, bolts: true}
    - {when: meets, nerve: -5, apply: panicked, lasts: 6, die: 10}
  mania:
    about: There is one thing, and everything else is an interruption.
    cost: -3
    focus: urge
    lesser: obsession
    pursues: true
    triggers: [{when: meets, nerve: -8, apply: consumed, lasts: 120, indulges: 3}]

foci:
  rats:
    about: They are never more than a few yards off.
    kind: dread
    roams: 0.1
    met:
    - "A rat runs over {a's} foot, in no hurry."
    - "Something with a bald tail brushes {a's} ankle."
  dogs:
    about: Half the ward keeps one, and the other half's got loose.
    kind: dread
    roams: 0.12
    met:
    - "A dog hits the end of its chain, a yard from {a}."
    - "A stray comes up behind {a}, growling."
  darkness:
    about: Every week, another light is not replaced.
    kind: dread
    needs: sight
    roams: 0.08
    met:
    - "The nearest light stutters and dies, and the dark closes over {a}."
  heights:
    about: Roofs, stairs and gratings with nothing under them.
    kind: dread
    roams: 0.08
    met:
    - "There is a long, long drop, much closer to {a's} feet than {a:his} stomach would like."
  tight-spaces:
    about: Alleys, cellars, and crowds that will not part.
    kind: dread
    roams: 0.08
    met:
    - "There is suddenly not enough room round {a}, and not enough air."
  weapons:
    about: Any foe with something in their hand.
    kind: dread
    in-fight: armed-foe
    met:
    - "{a} cannot think of anything but that weapon."
  mobs:
    about: Having more against you than beside you.
    kind: dread
    in-fight: outnumbered
    met:
    - "There are too many of them, and {a} {a:know} it."

  dust:
    about: Old plaster, old paper and old carpet.
    kind: allergen
    roams: 0.06
    met: ["A drift of old dust gets up {a's} nose."]
    hinted: ["A draught brings {a} the dry edge of a dusty place."]
    swamped: ["Dust comes up round {a} in a cloud, and goes on coming."]
  smoke:
    about: Frying, tobacco and burning trash.
    kind: allergen
    roams: 0.06
    met: ["{a} {a:get} a lungful of smoke."]
    hinted: ["A thread of smoke finds {a} from somewhere close by."]
    swamped: ["The air here is more smoke than air, and {a} {a:have} to breathe it."]
  mould:
    about: It grows on whatever the rain gets at.
    kind: allergen
    roams: 0.06
    met: ["{a} {a:breathe} air that is furry with mould."]
    hinted: ["{a} {a:catch} a breath of something damp and furry, not far off."]
    swamped: ["Mould has every surface here, and it bursts wherever {a} {a:tread}."]
  cats:
    about: They can tell, and they come over.
    kind: allergen
    roams: 0.1
    met: ["A cat winds itself lovingly round {a's} legs."]
    hinted: ["A few cat hairs have blown this far, and they find {a}."]
    swamped: ["Generations of cats have lived here, and {a} {a:breathe} in all of them."]

  justice:
    about: Putting criminals away. It is hard to see one and not start.
    kind: urge
    criminals: true
    met: ["{a} {a:see} exactly what is going on here."]
    indulged: ["{a} cannot let it pass."]
    hinted: ["Somebody close by is up to something, and {a} {a:know} it."]
    inquired: ["{a} {a:have} to know who, and {a:stop} everything to find out."]
  betting:
    about: There is always a game on somewhere.
    kind: urge
    roams: 0.12
    costs: 5
    met: ["Somebody offers {a} very fair odds."]
    indulged: ["{a} {a:take} the bet, and {a:lose} it, and {a:go} on thinking about it."]
    hinted: ["There is a game on, somewhere near {a}."]
    inquired: ["{a} {a:stop} to find out where, and what the stakes are."]
  charity:
    about: Everybody has a hard-luck story, and most are true.
    kind: urge
    roams: 0.12
    costs: 5
    met: ["A hand is held out to {a}, with a story attached."]
    indulged: ["{a} {a:hear} it to the end, and {a:turn} out {a:his} pockets."]
    hinted: ["{a} {a:get} wind of somebody in need, not far off."]
    inquired: ["{a} {a:stop} to find out who, and how much it would take."]
  tidiness:
    about: Somebody has to pick it up.
    kind: urge
    roams: 0.18
    met: ["{a} {a:tread} in a spill of litter, right beside a trash can."]
    indulged: ["{a} {a:pick} up every piece, and {a:keep} thinking of the ones that got away."]
    hinted: ["A wrapper blows past {a}. There must be more where it came from."]
    inquired: ["{a} {a:stop} to work out exactly where that was."]

  liquor: {about: A pull from a flask., kind: craving}
  painkillers: {about: "They were prescribed, once.", kind: craving}
  stims: {about: What the night shift takes., kind: craving}

  tough-on-crime:
    about: Crooks tell you things, and honest people are a little afraid of you.
    kind: fame
    tests: {threat: 4, charm: -1}
  kindness:
    about: Everybody trusts you, and nobody believes that you would hurt them.
    kind: fame
    tests: {charm: 3, threat: -2}
  fair-dealing:
    about: Your word is good in any shop, and no use for a bluff.
    kind: fame
    tests: {trade: 4, unseen: -1}
