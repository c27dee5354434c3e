# Alex defends on 16 - 2 + 2 and wins. Her Sweep in round 2 is at -1 in place of -2.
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
- orders: {Alex: defend trap, Thug: attack Alex}
  rolls:
    Alex: {defense: 5}
    Thug: {attack: 9}
- orders: {Alex: sweep Thug, Thug: wait}
  rolls:
    Alex: {attack: 20}
    Thug: {initiative: 7}
expect:
- {event: roll, round: 1, who: Alex, purpose: defense, target: 16}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 5}
- {event: roll, round: 2, who: Alex, purpose: attack, target: 15}
