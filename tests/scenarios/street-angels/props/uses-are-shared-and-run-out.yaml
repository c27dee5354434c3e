# There are two throws in the bottles. The thug has one, Mei misses with the other, and then there
# are none.
house-rules: true
rules: {props.missiles.uses: 2}
room: {props: {missiles: bottles}}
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
- orders: {Mei: wait, Thug: fling}
  rolls:
    Thug: {attack: 2, damage: 2}
- orders: {Mei: fling, Thug: wait}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: fling, Thug: wait}
expect:
- {event: attack, round: 1, who: Thug, prop: bottles, threat: using a prop}
- {event: wrecked, round: 2, who: Mei}
- {event: refused, round: 3, who: Mei}
