# The thug fails by 9 and Gaunt by 1. Gaunt's block failed, so the thug is not slowed.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: defend hard block, Thug: attack Gaunt}
  rolls:
    Gaunt: {defense: 18}
    Thug: {attack: 19}
- orders: {Thug: wait}
  rolls:
    Thug: {initiative: 7}
expect:
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 7}
