# When Kaylia leaves, Vex is free to punch Jun.
ruleset: solar-blades
fighters:
- name: Kaylia
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  pronouns: she
- name: Jun
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
- name: Vex
  side: gang
  stats: {strength: 6, coordination: 4, health: 6, intellect: 5}
  pronouns: he
rounds:
- orders: {Kaylia: grapple}
  rolls: {Kaylia: {initiative: 20, attack: 5}, Vex: {initiative: 1, resist: 5}}
- leaves: [Kaylia]
- orders: {Vex: punch}
  rolls: {Vex: {attack: 15}}
expect:
- {event: left, who: Kaylia}
- {event: attack, round: 2, who: Vex, against: Jun}
- {event: fighter, who: Kaylia, status: left}
