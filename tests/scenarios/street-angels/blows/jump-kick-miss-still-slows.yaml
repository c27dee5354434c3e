# The cost of landing is paid after a miss too, on top of a second jump: 6 - 1 - 1.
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
- orders: {Gaunt: jump kick Thug}
  rolls:
    Gaunt: {attack: 20}
- orders: {Gaunt: jump kick Thug}
  rolls:
    Gaunt: {initiative: 6, attack: 20}
expect:
- {event: roll, round: 2, who: Gaunt, purpose: initiative, total: 4}
