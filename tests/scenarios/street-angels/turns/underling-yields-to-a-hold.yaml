# Choked in round 1, an underling gives up after three rounds of failing to get out.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
  tactics: underling
rounds:
- orders: {Frazier: choke Thug, Thug: wait}
  rolls:
    Frazier: {attack: 5}
- orders: {Frazier: wait}
  rolls:
    Thug: {escape: 19}
- orders: {Frazier: wait}
  rolls:
    Thug: {escape: 19}
- orders: {Frazier: wait}
  rolls:
    Thug: {escape: 19}
expect:
- {event: yielded, round: 4, who: Thug}
- {event: fighter, who: Thug, hp: 26}
