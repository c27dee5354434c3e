# Ten rounds on, the thug passes 7 x 2. In the next he needs 13, and goes under.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, nunchaku: professional}
  style: hard
  wields: nunchaku
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: choke Thug}
  rolls:
    Lin: {attack: 5}
- orders: {Lin: wait}
- orders: {Lin: wait}
- orders: {Lin: wait}
- orders: {Lin: wait}
- orders: {Lin: wait}
- orders: {Lin: wait}
- orders: {Lin: wait}
- orders: {Lin: wait}
- orders: {Lin: wait}
- rolls:
    Thug: {choke: 14}
- rolls:
    Thug: {choke: 14}
expect:
- {event: roll, round: 11, who: Thug, purpose: choke, target: 14}
- {event: roll, round: 12, who: Thug, purpose: choke, target: 13}
- {event: unconscious, round: 12, who: Thug, against: Lin}
never:
- {event: roll, round: 10, who: Thug, purpose: choke}
