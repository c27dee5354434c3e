# With the counter between them, the thug is at 11 - 1 - 8 to hit.
house-rules: true
rules: {conditions.out-of-reach.opening.bonus: -8}
room: {props: {barrier: counter}}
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
- orders: {Mei: vault, Thug: attack}
  rolls:
    Mei: {initiative: 10, attack: 20}
    Thug: {initiative: 1, attack: 4}
expect:
- {event: condition, who: Mei, condition: out of reach}
- {event: roll, who: Thug, purpose: attack, target: 2}
