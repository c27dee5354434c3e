# Alex throws her one knife past the thug, who has 5 + 4 and +2 against her, though her hands are
# empty by then.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {knives: professional}
  wields: knife
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Boss
  side: gang
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
rounds:
- orders: {Alex: throw Boss, Thug: attack Alex}
  rolls:
    Alex: {initiative: 10, attack: 20}
    Thug: {initiative: 1, attack: 20}
expect:
- {event: roll, who: Thug, purpose: attack, target: 11}
