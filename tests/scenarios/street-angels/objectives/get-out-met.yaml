# Mei snatches the ledger, and then breaks away.
house-rules: true
room: {objective: get out, props: {prize: ledger}}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: snatch, Thug: wait}
  rolls:
    Mei: {attack: 2}
- orders: {Mei: disengage, Thug: wait}
expect:
- {event: objective, objective: get out, verdict: met, round: 2}
- {event: objective, prop: ledger}
