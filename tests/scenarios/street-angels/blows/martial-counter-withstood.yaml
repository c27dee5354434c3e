# The thug passes both of his tests, and takes only the 4 + 2 + 1.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, martial counter: capable}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: lure Thug}
  rolls:
    Mei: {initiative: 9, lure: 5, attack: 5, damage: 11}
    Thug: {initiative: 1, balance: 8, stun: 14}
expect:
- {event: damage, who: Thug, amount: 7}
never:
- {event: fighter, who: Thug, conditions: [prone]}
- {event: fighter, who: Thug, conditions: [stunned]}
