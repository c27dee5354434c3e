# Seized before his turn, Vex has had his roll for the round and loses his punch. In the next, 12 is
# over Physique 11, and he does no more than get free.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
- name: Vex
  side: gang
  stats: {strength: 6, coordination: 4, health: 6, intellect: 5}
  pronouns: he
rounds:
- orders: {Kaylia: grapple, Vex: punch}
  rolls: {Kaylia: {initiative: 20, attack: 5}, Vex: {initiative: 1, resist: 5}}
- orders: {Vex: attack}
  rolls: {Vex: {escape: 12}}
expect:
- {event: escaped, round: 2, who: Vex}
never:
- {event: roll, round: 1, purpose: escape}
- {event: attack, who: Vex}
