# The test comes when the club does, and only once.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  traits: [fear]
  focus: {fear: weapons}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable, stick: capable}
  carries: club
rounds:
- orders: {Thug: wield club}
- orders: {Alex: strike Thug}
  rolls:
    Alex: {nerve: 11, attack: 20}
- orders: {Alex: strike Thug}
expect:
- {event: confronted, round: 2, who: Alex, focus: weapons}
- {event: condition, round: 2, who: Alex, condition: uneasy}
- {event: roll, round: 3, who: Alex, purpose: attack, target: 12}
never:
- {event: confronted, round: 1}
- {event: confronted, round: 3}
