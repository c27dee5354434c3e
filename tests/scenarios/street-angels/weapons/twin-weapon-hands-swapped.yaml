# The off hand attacks, at 14 - 2 - 4 + 1, and the good one defends at 14 - 2 + 3 + 1.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, sai: professional}
  style: hard
  wields: [sai, sai]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: twin hard strike Thug offhand, Thug: attack Lin}
  rolls:
    Lin: {attack: 20}
    Thug: {attack: 20}
expect:
- {event: roll, who: Lin, purpose: attack, target: 9}
- {event: roll, who: Lin, purpose: defense, target: 16}
