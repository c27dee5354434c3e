# One stun in each of two rounds is only ever the plain one: 7 - 3.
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
- orders: {Gaunt: nerve strike Thug, Thug: wait}
  rolls:
    Gaunt: {attack: 5}
    Thug: {stun: 20}
- orders: {Gaunt: nerve strike Thug, Thug: wait}
  rolls:
    Gaunt: {attack: 5}
    Thug: {stun: 20}
- orders: {Thug: wait}
  rolls:
    Thug: {initiative: 7}
expect:
- {event: roll, round: 3, who: Thug, purpose: initiative, total: 4}
