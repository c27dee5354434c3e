# Chad's club is worth +1 against the empty-handed thug, and nothing when he turns on the knife.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {stick: capable}
  wields: club
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: knife
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: attack Thug}
  rolls:
    Chad: {initiative: 5, attack: 20}
- orders: {Chad: attack Spike}
  rolls:
    Chad: {initiative: 5, attack: 20}
expect:
- {event: roll, round: 1, who: Chad, purpose: initiative, total: 6}
- {event: roll, round: 2, who: Chad, purpose: initiative, total: 5}
