# The thug is on top of Alex before the knife can be thrown, so Alex uses it as it is held.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {knives: capable}
  wields: knife
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Alex: throw Thug, Thug: attack Alex}
  rolls:
    Alex: {initiative: 2, attack: 20}
    Thug: {initiative: 10, attack: 20}
expect:
- {event: pressed, round: 1, who: Alex}
- {event: attack, round: 1, who: Alex}
