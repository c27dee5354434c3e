# The panic lasts for a die of rounds, counting the one that it begins in.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  traits: [phobia]
  focus: {phobia: weapons}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable, stick: capable}
  wields: club
rounds:
- orders: {Alex: strike Thug}
  rolls:
    Alex: {nerve: 6, spell: 3}
- orders: {Alex: strike Thug}
- orders: {Alex: strike Thug}
- orders: {Alex: strike Thug}
expect:
- {event: roll, round: 1, who: Alex, purpose: nerve, target: 5, success: false}
- {event: foiled, round: 1, who: Alex}
- {event: refused, round: 2, who: Alex}
- {event: refused, round: 3, who: Alex}
- {event: roll, round: 4, who: Alex, purpose: attack, target: 12}
