# A foe who is down can be put into it, and has to climb out.
house-rules: true
room: {props: {pit: trough}}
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
  conditions: [prone]
rounds:
- orders: {Mei: dunk Thug, Thug: wait}
  rolls:
    Mei: {initiative: 1, attack: 2, damage: 2}
    Thug: {balance: 20}
expect:
- {event: attack, who: Mei, against: Thug, technique: dunk, prop: trough, result: hit}
- {event: condition, who: Thug, condition: tangled}
