# The thug is too close.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {knives: capable}
  wields: knife
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Alex}
  rolls:
    Thug: {attack: 20}
- orders: {Alex: throw Thug}
expect:
- {event: refused, round: 2, who: Alex}
