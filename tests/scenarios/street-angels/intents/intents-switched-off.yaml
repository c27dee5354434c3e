# With no intents, a knife is no threat, and a block is only a block.
house-rules: true
rules: {house.intents: false}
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
  wields: knife
rounds:
- orders: {Mei: hard block, Thug: attack}
  rolls:
    Mei: {defense: 2, damage: 2}
    Thug: {attack: 10}
expect:
- {event: attack, who: Thug, result: blocked}
never:
- {event: read}
- {event: attack, threat: slashing}
