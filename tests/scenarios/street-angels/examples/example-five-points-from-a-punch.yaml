# Strength 5 is Max 6, where an 11 does 4. A Professional adds 1.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: attack Thug}
  rolls:
    Gaunt: {attack: 10, damage: 11}
expect:
- {event: damage, who: Thug, amount: 5, max: 6, table: 4}
