# Another hold on the same foe does not let go. It is resisted afresh, and that is the guard's one
# roll for the round. Passing it, with a 12, breaks the old hold too.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
- name: Guard
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  npc: true
rounds:
- orders: {Kaylia: grapple}
  rolls: {Kaylia: {initiative: 20, attack: 5}, Guard: {initiative: 1, resist: 5}}
- orders: {Kaylia: gag}
  rolls: {Kaylia: {attack: 5}, Guard: {resist: 5, escape: 19}}
- orders: {Kaylia: pin}
  rolls: {Kaylia: {attack: 5}, Guard: {resist: 12}}
expect:
- {event: gagged, round: 2, who: Guard}
- {event: resisted, round: 3, who: Guard}
never:
- {event: released}
- {event: roll, purpose: escape}
- {event: fighter, who: Guard, conditions: [gagged]}
