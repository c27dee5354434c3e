# The meaning and bounds of each value are in ../sections/core.py; `rules` shows them in the game.
format: 5

options:
  counterattacks: true
  heavy-stun: true
  weapon-packages: true
  study: true
  waking: true
  permanent-death: false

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

training:
  subskills: {0: 0, 1: 3, 2: 4, 3: 5, 4: 7, 5: 8, 6: 9, 7: 10, 8: 11}
  weapon-subskills: {1: 1, 4: 2, 5: 3, 6: 4, 7: 5, 8: 6, 9: 7}
  whole-style-from: 8
  whole-package-from: 9
  advanced-from: capable
  lag: 1
  lag-until: expert

body:
  stat-test: 2
  hit-points: {1: 2.5, 4: 3, 7: 3.5, 10: 4}
  max-damage: {1: 3, 3: 4, 5: 6, 8: 10, 11: 14, 14: 18, 17: 22}
  awareness: {0: 0, 11: 1, 16: 2, 19: 3, 21: 4}

melee:
  plain: [simple-strike, brawl, simple-kick]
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
  on-damage: -5
  on-tests: true
  per-win: 2

healing:
  week: 1
  rest: 2
  tended: 4
  hospital: 4
  first-aid: 2

money:
  start: 100
  bounty: 10
  objective: 15
  death-cash: 0.5
  death-luck: 5
  carried: 20
  haggling: {merchant: easy}
  haggled-off: 0.25
  haggled-on: 0.1
  haggle-lasts: 1800

timing:
  deadline: 10
  solo-deadline: 60
  missed-deadlines: 2
  pace: 3
  wake: 10
  respawn: 60
  bout-rounds: 15
  round: 3
  challenge: 60
  keep-days: 30

building:
  experience: 50
  luck: 10
  cash: 300
  one-prize: 3
  things: 250
  valuables: 5
  criminals: 150
  crowd: 8
  renews: 3600
  respawn: 60
  ailments: [queasy, feverish, hazy, muddled, sneezing, wheezing, squinting, uneasy, inspired]
  ailing: 120
  restock: 600
  doors: 600
  alarm: 120
  patrol: 20

styles:
  hard:
    about: Meets force with more force. Heavy hands, flying kicks and a block that hurts.
    basics: [simple-strike, simple-kick, hard-block]
  soft:
    about: Turns force aside. Parries, sweeps and strikes to places that do not forgive.
    basics: [simple-strike, simple-kick, parry]
  grappling:
    about: Gets hold of you. Throws, pins, locks and chokes, at the price of lighter blows.
    basics: [simple-throw, breakfall, ground-fighting]
    damage: {strike: -1, kick: -1}
