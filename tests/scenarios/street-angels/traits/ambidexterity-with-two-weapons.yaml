# Using both in one round costs each a level. The club attacks at 14 - 4 + 1, and the knife defends
# at 10 - 4 + 1.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {stick: professional, knife: capable}
  traits: [ambidexterity]
  wields: [club, knife]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: twin Thug, Thug: attack Chad}
  rolls:
    Chad: {attack: 20}
    Thug: {attack: 20}
expect:
- {event: roll, who: Chad, purpose: attack, target: 11}
- {event: roll, who: Chad, purpose: defense, target: 7}
