# The sai stops the blow, and the thug's next Initiative is 7 - 2.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, sai: professional}
  style: hard
  wields: sai
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: defend hard block, Thug: attack Lin}
  rolls:
    Lin: {defense: 5}
    Thug: {attack: 8}
- rolls:
    Thug: {initiative: 7}
expect:
- {event: roll, who: Lin, purpose: defense, target: 18}
- {event: attack, who: Thug, result: blocked, defence: weapon hard block}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 5}
