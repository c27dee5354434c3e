# After Mei's Ironskin, 5 + 6 - 4 leaves her standing, and 6 + 6 - 4 does not.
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
- orders: {Thug: punch}
  rolls: {Thug: {attack: 5, damage: 5}}
- orders: {Thug: punch}
  rolls: {Thug: {attack: 5, damage: 6}, Mei: {stand: 5}}
expect:
- {event: damage, round: 1, amount: 7}
- {event: floored, round: 2, who: Mei}
never:
- {event: floored, round: 1}
