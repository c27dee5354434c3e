# The second cut fails it.
house-rules: true
rules: {objectives.unmarked.allows: {cut: 1}}
room: {objective: unmarked}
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
  wields: knife
rounds:
- orders: {Mei: wait, Thug: attack}
  rolls:
    Thug: {attack: 2, damage: 2}
    Mei: {stun: 2, balance: 2, shock: 2}
- orders: {Mei: wait, Thug: attack}
  rolls:
    Thug: {attack: 2, damage: 2}
    Mei: {stun: 2, balance: 2, shock: 2}
expect:
- {event: objective, objective: unmarked, verdict: failed, round: 2}
