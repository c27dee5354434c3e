# Both go prone, so Kaylia has no Positive Die to hurt. In earnest there is no count, however long
# it holds.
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
- orders: {Kaylia: pin}
  rolls: {Kaylia: {initiative: 20, attack: 5}, Guard: {initiative: 1, resist: 5}}
- orders: {Kaylia: hurt}
  rolls: {Kaylia: {attack: 12}, Guard: {escape: 5}}
- orders: {Kaylia: wait}
  rolls: {Guard: {escape: 5}}
- orders: {Kaylia: wait}
  rolls: {Guard: {escape: 5}}
- orders: {Kaylia: wait}
  rolls: {Guard: {escape: 5}}
expect:
- {event: pinned, round: 1, who: Guard, against: Kaylia}
- {event: roll, round: 2, purpose: attack, dice: [12]}
- {event: fighter, who: Kaylia, conditions: [prone]}
- {event: fighter, who: Guard, status: fighting, conditions: [prone, pinned]}
never:
- {event: counted}
