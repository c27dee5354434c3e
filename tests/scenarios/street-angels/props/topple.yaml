# It needs no set-up, and comes down on everyone.
house-rules: true
room: {props: {stack: crates}}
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
- orders: {Mei: topple Thug, Thug: wait, Punk: wait}
  rolls:
    Mei: {initiative: 1, attack: 2, damage: 2}
    Thug: {balance: 20}
    Punk: {balance: 20}
expect:
- {event: attack, who: Mei, against: Thug, technique: topple, prop: crates, result: hit}
- {event: damage, who: Punk}
- {event: floored, who: Thug}
