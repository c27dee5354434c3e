# With one hand a rifle is 10 - 2, and a staff cannot be swung.
range: medium
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {rifles: capable}
  traits: [limited manipulation]
  wields: rifle
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {staff: capable}
  traits: [limited manipulation]
  wields: staff
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: shoot Thug, Alex: basic strike Thug}
  rolls:
    Chad: {attack: 20}
expect:
- {event: roll, who: Chad, purpose: attack, target: 8}
- {event: refused, who: Alex}
