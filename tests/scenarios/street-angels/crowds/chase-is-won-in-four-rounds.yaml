# Mei runs on 7 x 2 and the thug on 5 x 2. Four wins running shake him off.
room: {exits: [north, south]}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  tactics: underling
rounds:
- orders: {Mei: flee south, Thug: wait}
- orders: {Mei: flee south, Thug: chase}
  rolls:
    Mei: {chase: 5}
    Thug: {chase: 10}
- orders: {Mei: flee south, Thug: chase}
  rolls:
    Mei: {chase: 5}
    Thug: {chase: 10}
- orders: {Mei: flee south, Thug: chase}
  rolls:
    Mei: {chase: 5}
    Thug: {chase: 10}
- orders: {Mei: flee south, Thug: chase}
  rolls:
    Mei: {chase: 5}
    Thug: {chase: 10}
expect:
- {event: bolted, round: 1, who: Mei, way: south}
- {event: roll, who: Mei, purpose: chase, target: 14}
- {event: roll, who: Thug, purpose: chase, target: 10}
- {event: gained, round: 4, who: Mei}
- {event: disengaged, round: 5, who: Mei}
never:
- {event: disengaged, round: 4, who: Mei}
