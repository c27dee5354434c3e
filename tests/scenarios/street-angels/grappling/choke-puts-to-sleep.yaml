# After ten rounds in the choke the thug tests on Strength 7 x 2, and a round later on 13. He goes
# out unhurt.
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
rounds:
- orders: {Frazier: choke Thug}
  rolls:
    Frazier: {attack: 5}
- orders: {Frazier: wait}
- orders: {Frazier: wait}
- orders: {Frazier: wait}
- orders: {Frazier: wait}
- orders: {Frazier: wait}
- orders: {Frazier: wait}
- orders: {Frazier: wait}
- orders: {Frazier: wait}
- orders: {Frazier: wait}
- orders: {Frazier: wait}
  rolls:
    Thug: {choke: 14}
- orders: {Frazier: wait}
  rolls:
    Thug: {choke: 14}
expect:
- {event: roll, round: 11, who: Thug, purpose: choke, target: 14, success: true}
- {event: roll, round: 12, who: Thug, purpose: choke, target: 13, success: false}
- {event: fighter, who: Thug, hp: 26, status: unconscious}
never:
- {event: roll, round: 10, who: Thug, purpose: choke}
