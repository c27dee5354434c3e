# The count has reached 2 when Kaylia tries to hurt. Even though 15 fails, the next try counts as 1.
ruleset: solar-blades
room: {friendly: true}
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
- orders: {Kaylia: pin}
  rolls: {Kaylia: {initiative: 20, attack: 5}, Guard: {initiative: 1, resist: 5}}
- orders: {Kaylia: wait}
  rolls: {Guard: {escape: 5}}
- orders: {Kaylia: wait}
  rolls: {Guard: {escape: 5}}
- orders: {Kaylia: hurt}
  rolls: {Kaylia: {attack: 15}, Guard: {escape: 5}}
expect:
- {event: counted, round: 3, amount: 2}
- {event: counted, round: 4, amount: 1}
never:
- {event: outpointed}
