# Kaylia lets go to swing her sword, so the guard has nothing to escape from and punches instead.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
  wields: sword
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: grapple}
  rolls: {Kaylia: {initiative: 20, attack: 5}, Guard: {initiative: 1, resist: 5}}
- orders: {Kaylia: swing, Guard: escape}
  rolls: {Kaylia: {attack: 15}, Guard: {attack: 5}}
expect:
- {event: released, round: 2, who: Kaylia, against: Guard}
- {event: attack, round: 2, who: Guard, technique: punch}
