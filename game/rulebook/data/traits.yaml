# The abilities and disabilities that bear on a fight. The keys are in ../states.py.
traits:
  acute-hearing:
    about: Hears the shoe scrape behind, and finds a foe in the dark by their breathing.
    cost: 1
    notice: 1
    darkness: 1
  alertness:
    about: Misses very little.
    cost: 1
    notice: 1
  ambidexterity:
    about: Has two good hands, and can fight with a weapon in each.
    cost: 1
    either-hand: true
  peripheral-vision:
    about: Sees things out of the corner of an eye that others would not see at all.
    cost: 1
    notice: 1
    sees-sideways: true
  strong-will:
    about: Stays on their feet out of sheer contrariness.
    cost: 1
    staying-awake: 2
  danger-sense:
    about: Gets a cold feeling just before things go wrong.
    cost: 2
    senses-danger: true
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
  regeneration:
    about: Comes back from wounds that doctors write papers about.
    cost: 3
    shock: 2
    clots: true
    dies-at: -20
    heals-least: 7
    heals-after: 1

  slight-limp:
    about: Has an uneven step, which is easy to hear coming.
    cost: 0
    noticed: 2
  bad-temper:
    about: Takes being hit personally.
    cost: -1
    triggers: [{when: struck, nerve: 0, apply: enraged}]
  hearing-impairment:
    about: Misses the quiet sounds.
    cost: -1
    notice: -1
    darkness: -1
  impulsive:
    about: Is in the thick of it before the plan has been explained.
    cost: -1
    triggers: [{when: fight-begins, nerve: 0, apply: rash}]
  overconfident:
    about: Has never seen a fight that was not about to be won, and so never runs from one.
    cost: -1
    refuses: [disengage]
  severe-limp:
    about: Has one bad leg. It will not dodge, run or creep as it should.
    cost: -1
    level-lost: [dodge, running, stealth]
  vision-impairment:
    about: Needs glasses, and a hard blow may knock them off.
    cost: -1
    triggers: [{when: struck, apply: squinting}]
  weight-problem:
    about: Carries a good deal, and is slow to get it moving.
    cost: -1
    initiative: -1
    dodge: -1
  deafness:
    about: Hears nothing, which is worst when there is nothing to see either.
    cost: -2
    notice: -3
    darkness: -3
  limited-manipulation:
    about: Has the use of one hand.
    cost: -2
    one-handed: -2
  limited-movement:
    about: Walks slowly, and with help. Kicks are out of the question.
    cost: -2
    slow: true
    chase: -4
    bars: [kick, sweep]
  low-pain-threshold:
    about: Feels everything twice.
    cost: -2
    shock-health: -1
  one-eye:
    about: Has to guess at distances.
    cost: -2
    combat: -1
    notice: -1
  blindness:
    about: Fights by ear and by touch.
    cost: -3
    blind: true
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
