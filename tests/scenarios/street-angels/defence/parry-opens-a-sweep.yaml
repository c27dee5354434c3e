# After a Parry the Sweep loses its -2. Alex is the slower, so she has no +1: a plain 16.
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
- orders: {Alex: sweep Thug, Thug: wait}
  rolls:
    Alex: {initiative: 1, attack: 20}
    Thug: {initiative: 9}
- orders: {Alex: sweep Thug}
  rolls:
    Alex: {attack: 20}
expect:
- {event: roll, round: 2, who: Alex, purpose: attack, target: 16}
- {event: roll, round: 3, who: Alex, purpose: attack, target: 14}
