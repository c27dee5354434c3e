# A foe who is off balance goes through it and down, and that is the end of it.
house-rules: true
room: {props: {fragile: trestle}}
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
  conditions: [unbalanced]
rounds:
- orders: {Mei: smash Thug, Thug: wait}
  rolls:
    Mei: {initiative: 1, attack: 2, damage: 2}
    Thug: {balance: 20}
expect:
- {event: attack, who: Mei, against: Thug, technique: smash, prop: trestle, result: hit}
- {event: fell, who: Thug}
- {event: wrecked, who: Mei, prop: trestle, kind: fragile}
