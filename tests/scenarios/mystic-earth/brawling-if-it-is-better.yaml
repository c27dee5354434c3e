# Mei's Brawling of 5 + 8 beats her Martial Arts of 7 + 1. Her blow is a trained one all the same: 1
# + 2 + 5.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: familiar, brawling: professional}
  pronouns: she
- name: Thug
  side: gang
  stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
  skills: {brawling: capable}
  pronouns: he
rounds:
- orders: {Mei: punch}
  rolls: {Mei: {attack: 13, damage: 1}}
expect:
- {event: roll, purpose: attack, basis: Brawling, target: 13, success: true}
- {event: damage, who: Thug, amount: 8}
