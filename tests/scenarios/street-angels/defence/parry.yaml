# Alex parries on 16 + 2. The thug's next Initiative is 6 - 1, and Alex, being faster, has 16 + 1.
fighters:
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
- orders: {Alex: defend parry, Thug: attack Alex}
  rolls:
    Alex: {defense: 5}
    Thug: {attack: 9}
- orders: {Alex: simple strike Thug, Thug: wait}
  rolls:
    Alex: {initiative: 9, attack: 20}
    Thug: {initiative: 6}
expect:
- {event: roll, round: 1, who: Alex, purpose: defense, target: 18}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 5}
- {event: roll, round: 2, who: Alex, purpose: attack, target: 17}
