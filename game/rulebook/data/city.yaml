# The keys are in ../sections/city.py.
city:
  day: 7200
  lull: 120
  night-crime: 0.6
  near: 4
  lingers: 180
  rescue-safety: 2
  arrest-safety: 1
  case-safety: 15
  neglect: 3
  trained-way: 2
  long-shot: 0.2
  setback: 1800
  settles: 86400
  safe-from: 70
  lawless-below: 30
  markup: 0.2
  favour: 0.1

law:
  reward: 8
  standing: 3
  clean-luck: 1
  clean-experience: 1
  flawed: 0.5
  battered: -7
  death: 25
  evidence: 5
  stale: 900
  vacant: 1200
  sentence: 10800
  stonewalled: 0.5
  deal-every: 5
  talked-down: 2
  questioning:
    criminal-investigation: very-easy
    convince: very-easy
    streetwise: very-easy
    law: easy
    journalism: easy
    intellect: easy
    strength: average
  searching:
    criminal-investigation: very-easy
    notice: very-easy
    coordination: above-average
    intellect: easy
  lawful: [brick]
  stops: 0.2
  sweeps: 1800
  jail: 15
  jail-gun: 20
  jail-standing: 5
  bail: 90

patrol:
  rescue-cash: 20
  rescue-standing: 6
  rescue-experience: 1
  danger-cash: 4
  most-danger: 12
  twist-cash: 6
  stake-cash: 8
  bounty: 25
  extra-standing: 0.15
  friend-chance: 0.25
  grudge-chance: 0.35
  case-cash: 200
  case-standing: 60
  case-experience: 8
  easy-case: 0.25
  raid-kept: 1800
  sneaking: {stealth: very-easy, disguise: easy, coordination: average}
  rival-after: 8
  rival-chance: 0.2
  newcomer: 100
  mentor: 300
  mentoring: 5
  gentle-incidents: 3
  gentle-danger: 0.02
  patience: 40
  last-warning: 20
