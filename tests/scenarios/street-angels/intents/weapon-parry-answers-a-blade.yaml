# A subskill with a weapon answers whatever the same subskill would with empty hands.
house-rules: true
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, staff package: professional}
  style: soft
  wields: staff
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  wields: knife
rounds:
- orders: {Mei: parry, Thug: attack}
  rolls:
    Mei: {defense: 2, damage: 2, combination: 2}
    Thug: {attack: 10}
expect:
- {event: attack, who: Thug, result: blocked, defence: weapon parry}
- {event: read, who: Mei, threat: slashing}
