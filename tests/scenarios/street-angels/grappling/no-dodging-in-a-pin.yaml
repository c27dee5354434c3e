# Pinned, the thug has only his untrained Wrestling, a bare 5, whichever way he asks to defend.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {dodge: expert}
  conditions: [prone]
rounds:
- orders: {Mei: pin Thug}
  rolls:
    Mei: {attack: 2}
- orders: {Mei: strike Thug, Thug: defend}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: strike Thug, Thug: dodge}
  rolls:
    Mei: {attack: 20}
expect:
- {event: roll, round: 2, who: Thug, purpose: defense, basis: Wrestling, target: 5}
- {event: roll, round: 3, who: Thug, purpose: defense, basis: Wrestling, target: 5}
