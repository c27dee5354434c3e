# Acrobatics is 7 + 4, -4 for Difficult and -4 while she is stunned. In the next round it is 7, and
# Luck makes up the 5 that she is short.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {acrobatics: capable}
  conditions: [stunned]
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Mei: check acrobatics difficult}
  rolls:
    Mei: {task: 4}
- orders: {Mei: check acrobatics -4 with luck}
  rolls:
    Mei: {task: 12}
expect:
- {event: roll, round: 1, who: Mei, purpose: task, target: 3}
- {event: failed, round: 1, who: Mei, skill: Acrobatics}
- {event: luck, round: 2, who: Mei, amount: 5}
- {event: passed, round: 2, who: Mei}
