# From the ground Chad has 10 - 2. He misses and stays there, and the thug has 11 + 2.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: capable}
  conditions: [prone]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: attack Thug, Thug: attack Chad}
  rolls:
    Chad: {initiative: 9, attack: 9}
    Thug: {initiative: 1, attack: 20}
expect:
- {event: roll, who: Chad, purpose: attack, target: 8, success: false}
- {event: roll, who: Thug, purpose: attack, target: 13}
- {event: fighter, who: Chad, conditions: [prone]}
