# Ox's fists are Max 10, so in his hand a knife is Max 12.
fighters:
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
  wields: knife
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Ox: attack Mei}
  rolls:
    Ox: {attack: 2, damage: 10}
expect:
- {event: damage, who: Mei, amount: 6, max: 12}
