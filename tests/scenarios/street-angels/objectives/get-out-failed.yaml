# Mei misses the ledger, and leaves without it.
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
    Mei: {attack: 20}
- orders: {Mei: disengage, Thug: wait}
expect:
- {event: objective, objective: get out, verdict: failed, round: 2}
