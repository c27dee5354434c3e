# The thug's blow passes by 5 and Mei's defence by 1, and 12 floors her. Defending was her turn, so
# she stays down: the punk needs 10 + 2 and meets no defence. She stands in the next round.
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
- name: Punk
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Mei: defend, Thug: punch, Punk: punch}
  rolls:
    Mei: {initiative: 1, defense: 11, stand: 12}
    Thug: {initiative: 10, attack: 5, damage: 10}
    Punk: {initiative: 1, attack: 10, damage: 1}
- orders: {Mei: stand}
expect:
- {event: roll, who: Punk, purpose: attack, target: 12}
- {event: stood, round: 2, who: Mei}
never:
- {event: stood, round: 1}
- {event: roll, purpose: defense, against: Punk}
