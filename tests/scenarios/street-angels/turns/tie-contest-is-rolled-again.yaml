# The margins are level (14 - 10 and 10 - 6), so both roll a second time.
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
- orders: {Gaunt: attack Thug, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 5, contest: [10, 19], attack: 20}
    Thug: {initiative: 5, contest: [6, 3], attack: 20}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: contest, roll: 19}
- {event: roll, round: 1, who: Thug, purpose: contest, roll: 3}
