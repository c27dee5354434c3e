# Brawling is no defence, even with a brick in the fist, so this Expert at it dodges on a bare 7.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {brawling: expert}
  wields: brick
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Frazier: defend, Thug: attack Frazier}
  rolls:
    Thug: {attack: 20}
expect:
- {event: roll, who: Frazier, purpose: defense, basis: Dodge, target: 7}
