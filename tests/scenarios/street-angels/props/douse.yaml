# It needs no roll, and leaves every foe groping.
house-rules: true
room: {props: {light: lamp}}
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
- orders: {Mei: douse Thug, Thug: wait, Punk: wait}
  rolls:
    Mei: {initiative: 1, attack: 2, damage: 2}
    Thug: {balance: 20}
    Punk: {balance: 20}
expect:
- {event: attack, who: Mei, against: Thug, technique: douse, prop: lamp, result: hit}
- {event: condition, who: Thug, condition: groping}
- {event: condition, who: Punk, condition: groping}
never:
- {event: roll, purpose: attack}
