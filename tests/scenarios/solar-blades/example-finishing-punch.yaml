# The guard is down to 6 of 20 Hit Points, which is 3 of 10 Vitality. Kaylia punches on her Physique
# of 11, and 3 knocks him out without killing him.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: handgun
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
  hp: 6
rounds:
- orders: {Kaylia: punch Guard with physique}
  rolls: {Kaylia: {attack: 10, damage: 3}}
expect:
- {event: roll, purpose: attack, basis: Physique, target: 11, success: true}
- {event: damage, who: Guard, amount: 3, lethal: false, hp: 0}
- {event: unconscious, who: Guard}
never:
- {event: fighter, who: Guard, conditions: [dying]}
