# Two stuns in a round. The thug's Initiative of 7 and target of 10 become 3 and 4, then 6 and 9,
# and then recover.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Alex
  side: angels
  stats: {strength: 4, coordination: 8, health: 6, intellect: 5}
  skills: {martial arts: professional}
  style: soft
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: nerve strike Thug, Alex: nerve strike Thug, Thug: wait}
  rolls:
    Gaunt: {attack: 5}
    Alex: {attack: 5}
    Thug: {stun: [20, 20]}
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {initiative: 7, attack: 20}
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {initiative: 7, attack: 20}
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {initiative: 7, attack: 20}
expect:
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 3}
- {event: roll, round: 2, who: Thug, purpose: attack, target: 4}
- {event: roll, round: 3, who: Thug, purpose: initiative, total: 6}
- {event: roll, round: 3, who: Thug, purpose: attack, target: 9}
- {event: roll, round: 4, who: Thug, purpose: initiative, total: 7}
- {event: roll, round: 4, who: Thug, purpose: attack, target: 10}
