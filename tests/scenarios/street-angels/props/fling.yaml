# Bottles reach a foe at short range, and leave him off balance.
house-rules: true
room: {range: short, props: {missiles: bottles}}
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
- orders: {Mei: fling, Thug: wait}
  rolls:
    Mei: {attack: 2, damage: 2}
expect:
- {event: attack, prop: bottles, result: hit}
- {event: condition, who: Thug, condition: unbalanced}
never:
- {event: closed}
- {event: reached}
