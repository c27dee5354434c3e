# A two-handed weapon is no more use in defence. Alex is left with her Dodge of 6 + 1, and not the
# staff's 6 + 8.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {staff: professional, dodge: familiar}
  traits: [limited manipulation]
  wields: staff
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Alex: defend, Thug: attack Alex}
  rolls:
    Thug: {attack: 20}
expect:
- {event: roll, who: Alex, purpose: defense, basis: Dodge, base: 7}
