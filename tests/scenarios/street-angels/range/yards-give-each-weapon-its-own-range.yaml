# Two bands of 15 yards are Short for a rifle, 10 + 2, Medium for a bow, 10, and Long for a handgun,
# 10 - 2. A star does not carry so far.
room: {range: medium, yards: 15}
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {rifles: capable}
  wields: rifle
- name: Frazier
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {bows: capable}
  wields: bow
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: capable}
  wields: handgun
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  wields: shuriken
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: shoot Thug, Frazier: shoot Thug, Alex: shoot Thug, Mei: throw Thug}
  rolls:
    Chad: {attack: 20}
    Frazier: {attack: 20}
    Alex: {attack: 20}
expect:
- {event: roll, who: Chad, purpose: attack, target: 12}
- {event: roll, who: Frazier, purpose: attack, target: 10}
- {event: roll, who: Alex, purpose: attack, target: 8}
- {event: refused, who: Mei}
