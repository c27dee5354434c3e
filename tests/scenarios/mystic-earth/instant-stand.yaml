# Floored by 10 + 6 - 4, Mei rolls 11 against her Martial Arts of 11. She punches in her own turn,
# on the usual 11.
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
- orders: {Mei: punch, Thug: punch}
  rolls:
    Mei: {initiative: 1, stand: 11, attack: 12}
    Thug: {initiative: 10, attack: 5, damage: 10}
expect:
- {event: roll, who: Mei, purpose: stand, basis: Martial Arts, target: 11, success: true}
- {event: sprang-up, who: Mei}
- {event: roll, who: Mei, purpose: attack, target: 11}
never:
- {event: stood}
- {event: fighter, who: Mei, conditions: [prone]}
