# The thug's kick passes 10 - 2 by 1, and Mei's defence 12 by 2. He is down, and his next turn goes
# on standing.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable}
  pronouns: she
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Mei: defend, Thug: kick}
  rolls: {Mei: {defense: 10}, Thug: {attack: 7}}
- orders: {Thug: stand}
expect:
- {event: attack, round: 1, result: blocked}
- {event: toppled, round: 1, who: Thug}
- {event: stood, round: 2, who: Thug}
never:
- {event: damage}
