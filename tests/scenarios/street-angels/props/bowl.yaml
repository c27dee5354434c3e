# One foe is thrown at another, in any room. Both are hurt, and the one who fails his Coordination
# falls.
house-rules: true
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
- name: Punk
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: bowl Thug, Thug: wait, Punk: wait}
  rolls:
    Mei: {initiative: 1, attack: 2, damage: 2}
    Thug: {balance: 20}
    Punk: {balance: 20}
expect:
- {event: attack, who: Mei, against: Thug, technique: bowl, prop: other one, result: hit}
- {event: damage, who: Thug}
- {event: damage, who: Punk}
- {event: floored, who: Punk}
