# The thug means to topple the crates, but Mei gets there first and misses. He makes do with a fist.
house-rules: true
rules: {props.stack.uses: 1}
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
rounds:
- orders: {Mei: topple, Thug: topple}
  rolls:
    Mei: {initiative: 1, attack: 20}
    Thug: {initiative: 10, attack: 2, damage: 2}
expect:
- {event: attack, who: Mei, prop: crates}
- {event: attack, who: Thug, technique: brawl}
never:
- {event: attack, who: Thug, prop: crates}
