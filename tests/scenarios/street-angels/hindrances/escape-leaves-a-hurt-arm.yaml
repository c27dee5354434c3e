# Anyone can try, on bare Coordination, and Luck makes up the 6 that the roll is short. It undoes a
# knot, and not a wound.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  conditions: [legs tied, arm hurt]
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: escape with luck}
  rolls:
    Gaunt: {escape: 13}
expect:
- {event: roll, who: Gaunt, purpose: escape, target: 7}
- {event: luck, who: Gaunt, amount: 6}
- {event: fighter, who: Gaunt, conditions: [arm hurt]}
never:
- {event: fighter, who: Gaunt, conditions: [legs tied]}
