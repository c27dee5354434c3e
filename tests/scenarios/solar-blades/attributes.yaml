# Strength 7 and Coordination 3 give Physique 13 and Agility 9. Her 7 x 3 + 4 Hit Points are 12.5
# Vitality, rounded up.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 7, coordination: 3, health: 4, intellect: 5}
  pronouns: she
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: punch, Guard: punch}
  rolls: {Kaylia: {attack: 15}, Guard: {attack: 5}}
expect:
- {event: roll, who: Kaylia, purpose: attack, basis: Physique, target: 13}
- {event: roll, who: Guard, purpose: attack, basis: Agility, target: 9}
- {event: fighter, who: Kaylia, hp: 13}
