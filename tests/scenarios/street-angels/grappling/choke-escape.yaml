# Gaunt needs 15 - 5. The holder does not roll, so even a 2 reverses nothing.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Judoka
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
rounds:
- orders: {Judoka: choke Gaunt}
  rolls:
    Judoka: {attack: 5}
- orders: {Gaunt: escape}
  rolls:
    Gaunt: {escape: 2}
expect:
- {event: roll, round: 2, who: Gaunt, purpose: escape, target: 10, success: true}
- {event: escaped, round: 2, who: Gaunt}
never:
- {event: roll, round: 2, who: Judoka, purpose: hold}
- {event: fighter, who: Gaunt, conditions: [choked]}
- {event: fighter, who: Judoka, conditions: [choked]}
