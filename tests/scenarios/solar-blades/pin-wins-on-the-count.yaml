# In a friendly bout, the third failed try at getting over Physique 11 loses it.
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
  rolls: {Guard: {escape: 11}}
- orders: {Kaylia: wait}
  rolls: {Guard: {escape: 11}}
- orders: {Kaylia: wait}
  rolls: {Guard: {escape: 11}}
expect:
- {event: counted, round: 2, who: Guard, amount: 1}
- {event: counted, round: 4, who: Guard, amount: 3}
- {event: outpointed, round: 4, who: Guard, how: counted-out}
- {event: fighter, who: Guard, hp: 10, status: outpointed}
