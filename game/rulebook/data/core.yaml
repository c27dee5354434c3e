# The meaning and bounds of each value are in ../figures.py; `help rulebook` shows them in the game.
format: 1

dice:
  test: {count: 2, sides: 10}
  initiative: {count: 1, sides: 10}
  damage: {count: 2, sides: 10}

levels:
  untrained: {bonus: 0, guard: 0, defend: 0, damage: 0}
  familiar: {bonus: 1, guard: 0, defend: 0, damage: 0}
  capable: {bonus: 4, guard: 0, defend: 1, damage: 0}
  professional: {bonus: 8, guard: -1, defend: 2, damage: 1}
  expert: {bonus: 12, guard: -2, defend: 3, damage: 2}

skills:
  martial-arts:
    about: Schooled fighting with hands and feet. Every subskill is rolled on it.
    stat: coordination
  brawling:
    about: Hitting people with no schooling at all. It is no use in defence.
    stat: strength
  dodge:
    about: Being elsewhere. It is the only defence from the ground against a standing foe.
    stat: coordination
  wrestling:
    about: The sport. It resists a pin and gets out of holds.
    stat: coordination
  combat-awareness:
    about: Reading a fight as it forms. A high rating adds to Initiative.
    stat: intellect

body:
  stat-test: 2
  hit-points: {1: 2.5, 4: 3, 7: 3.5, 10: 4}
  max-damage: {1: 3, 3: 4, 5: 6, 8: 10, 11: 14, 14: 18, 17: 22}
  awareness: {0: 0, 11: 1, 16: 2, 19: 3, 21: 4}

melee:
  plain: [simple-strike, brawl]
  places: [0, 2, 2, 4]
  grappled: 6
  further-defence: -1
  disengaging: -4
  off-hand: -4

ground:
  blows: [strike, kick]
  downed: 2
  downed-kinds: [strike, kick, pin]
  from-below: -2
  from-below-damage: 0.5
  tangled: -4
  tangled-damage: -2
  struck: -1
  reversal: 5

shock:
  heavy-blow: 20
  heavy-blow-test: -4
  round-share: 0.5
  round-test: -2
  worn-share: 0.75
  worn-test: 0
  unconscious-at: 1
  fists-stop-at: -9

luck:
  start: 15
  cap: 30
  least-spend: 5
  per-win: 2

healing:
  week: 15
  rest: 2
  tended: 4

timing:
  deadline: 10
  solo-deadline: 60
  missed-deadlines: 2
  pace: 3
  wake: 15
  respawn: 60
  challenge: 60
  keep-days: 30

styles:
  hard:
    about: Meets force with more force. Heavy hands, flying kicks and a block that hurts.
  soft:
    about: Turns force aside. Parries, sweeps and strikes to places that do not forgive.
  grappling:
    about: Gets hold of you. Throws, pins, locks and chokes, at the price of lighter blows.
    damage: {strike: -1, kick: -1}
