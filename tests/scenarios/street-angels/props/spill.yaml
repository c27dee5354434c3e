# It needs no roll. Each foe is off balance, and falls on a failed Coordination.
house-rules: true
room: {props: {slick: oil}}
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
- name: Punk
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: spill Thug, Thug: wait, Punk: wait}
  rolls:
    Mei: {initiative: 1, attack: 2, damage: 2}
    Thug: {balance: 20}
    Punk: {balance: 20}
expect:
- {event: attack, who: Mei, against: Thug, technique: spill, prop: oil, result: hit}
- {event: condition, who: Punk, condition: unbalanced}
- {event: floored, who: Thug}
never:
- {event: damage}
