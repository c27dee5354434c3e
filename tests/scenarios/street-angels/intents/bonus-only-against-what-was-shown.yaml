# Mei defends at 15 + 2 for her training. The answer adds 8 against the heavy blow, and nothing
# against a plain one. The thug is at 11 - 1 for her skill, and 4 more with the blow that he showed.
house-rules: true
rules: {threats.winding-up.skill: 4, threats.winding-up.answers: [{by: [defend], skill: 8, then: [damage: {}]}]}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: defend, Thug: attack}
  rolls:
    Mei: {defense: 2}
    Thug: {attack: 10}
- orders: {Mei: defend, Thug: wild swing}
  rolls:
    Mei: {defense: 2, damage: 2}
    Thug: {attack: 10}
expect:
- {event: roll, round: 1, purpose: defense, target: 17}
- {event: roll, round: 1, purpose: attack, target: 10}
- {event: roll, round: 2, purpose: defense, target: 25}
- {event: roll, round: 2, purpose: attack, target: 14}
- {event: damage, round: 2, who: Thug}
never:
- {event: read, round: 1}
- {event: damage, round: 1}
