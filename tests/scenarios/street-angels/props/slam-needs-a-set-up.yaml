# A steady foe cannot be slammed. After a heavy strike he can.
house-rules: true
room: {props: {solid: dumpster}}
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
- orders: {Mei: slam, Thug: wait}
- orders: {Mei: heavy strike, Thug: wait}
  rolls:
    Mei: {attack: 2, damage: 2}
- orders: {Mei: slam Thug into the dumpster, Thug: wait}
  rolls:
    Mei: {attack: 2, damage: 2}
expect:
- {event: refused, round: 1, who: Mei}
- {event: attack, round: 3, technique: slam, prop: dumpster, result: hit}
- {event: damage, round: 3, who: Thug}
