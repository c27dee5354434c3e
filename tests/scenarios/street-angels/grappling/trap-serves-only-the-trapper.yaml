# Gaunt gains nothing from Alex's Trap but his place at the side: 15 + 2. Her own kick is no
# Strike, so it has a plain 16.
fighters:
- name: Alex
  side: angels
  stats: {strength: 4, coordination: 8, health: 6, intellect: 5}
  skills: {martial arts: professional}
  style: soft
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
- orders: {Alex: trap Thug}
  rolls:
    Alex: {attack: 14}
- orders: {Alex: simple kick Thug, Gaunt: simple strike Thug}
  rolls:
    Alex: {attack: 20}
    Gaunt: {attack: 20}
expect:
- {event: roll, round: 2, who: Gaunt, purpose: attack, target: 17}
- {event: roll, round: 2, who: Alex, purpose: attack, target: 16}
