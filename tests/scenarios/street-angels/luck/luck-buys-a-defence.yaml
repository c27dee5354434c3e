# The thug passes by 6 and Gaunt by 1. Winning by one costs 6, and counts as a Hard Block: 7 - 2
# on the thug's next Initiative.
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
- orders: {Gaunt: defend hard block with luck, Thug: attack Gaunt}
  rolls:
    Gaunt: {defense: 16}
    Thug: {attack: 4}
- orders: {Thug: wait}
  rolls:
    Thug: {initiative: 7}
expect:
- {event: fighter, who: Gaunt, hp: 20, luck: 9}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 5}
