# An empty-hand block is an empty-hand skill too. Lin passes her 14, and blocks at 18 + 3 + 1 for
# being armed, without the -2.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, staff package: professional}
  style: hard
  wields: staff
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: defend hard block, Thug: attack Lin}
  rolls:
    Lin: {combination: 5}
    Thug: {attack: 20}
expect:
- {event: roll, who: Lin, purpose: combination, target: 14}
- {event: roll, who: Lin, purpose: defense, target: 22}
