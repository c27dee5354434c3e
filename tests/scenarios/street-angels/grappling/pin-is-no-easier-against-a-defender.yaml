# From the ground the judoka's Dodge would be 5 + 2. Choosing to Defend does not cost him his
# ground fighter's 13.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Judoka
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
  conditions: [prone]
rounds:
- orders: {Frazier: ground fighting Judoka, Judoka: defend}
  rolls:
    Frazier: {attack: 10}
    Judoka: {defense: 5}
expect:
- {event: roll, round: 1, who: Judoka, purpose: defense, target: 13}
- {event: fighter, who: Frazier, conditions: [pinned]}
