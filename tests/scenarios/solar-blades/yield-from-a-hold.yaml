# Someone who is held can still give up, and does so before anyone acts.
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
- orders: {Kaylia: grapple}
  rolls: {Kaylia: {initiative: 20, attack: 5}, Vex: {initiative: 1, resist: 5}}
- orders: {Kaylia: hurt, Vex: yield}
expect:
- {event: yielded, round: 2, who: Vex}
- {event: fighter, who: Vex, hp: 12, status: yielded}
never:
- {event: attack, round: 2}
