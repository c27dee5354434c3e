# Alex traps on 16 - 2, for no damage, and the thug loses his punch. In round 2 he has 7 - 2 on
# Initiative and she strikes on 16 + 2. By round 3 it is over.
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
- orders: {Alex: trap Thug, Thug: attack Alex}
  rolls:
    Alex: {initiative: 9, attack: 14}
    Thug: {initiative: 1}
- orders: {Alex: simple strike Thug, Thug: wait}
  rolls:
    Alex: {attack: 20}
    Thug: {initiative: 7}
- orders: {Alex: simple strike Thug}
  rolls:
    Alex: {attack: 20}
expect:
- {event: roll, round: 1, who: Alex, purpose: attack, target: 14}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 5}
- {event: roll, round: 2, who: Alex, purpose: attack, target: 18}
- {event: roll, round: 3, who: Alex, purpose: attack, target: 16}
- {event: fighter, who: Thug, hp: 26}
never:
- {event: roll, round: 1, who: Thug, purpose: attack}
