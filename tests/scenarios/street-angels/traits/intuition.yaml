# A passed Intellect test is worth +1 for the whole fight.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  traits: [intuition]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable, stick: capable}
rounds:
- orders: {Alex: strike Thug}
  rolls:
    Alex: {nerve: 10, attack: 20}
- orders: {Alex: strike Thug}
expect:
- {event: condition, round: 1, who: Alex, condition: inspired}
- {event: roll, round: 2, who: Alex, purpose: attack, target: 16}
