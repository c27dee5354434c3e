# Mei is armed, and the club is in the way: 15 + 1 - 2, and 5 + 1 on Initiative. The damage is a
# kick's, 4 + 1.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  wields: club
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: simple kick Thug}
  rolls:
    Mei: {initiative: 5, attack: 14, damage: 11}
expect:
- {event: roll, who: Mei, purpose: initiative, total: 6}
- {event: roll, who: Mei, purpose: attack, target: 14}
- {event: damage, who: Thug, amount: 5}
