# The thug passes by 4 (10 - 6) and Gaunt by 5 (15 + 2 - 12), so the block holds. In the next
# round it slows the thug: 7 - 2 = 5.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 6}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: defend hard block, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 1, defense: 12}
    Thug: {initiative: 9, attack: 6}
- orders: {Gaunt: wait, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 1}
    Thug: {initiative: 7, attack: 19}
expect:
- {event: roll, round: 1, who: Thug, purpose: attack, target: 10}
- {event: roll, round: 1, who: Gaunt, purpose: defense, target: 17}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 5}
- {event: fighter, who: Gaunt, hp: 20}
