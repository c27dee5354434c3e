# Gaunt's 15 - 2 beats his Strength 5 x 2. He makes it by 4, and the judoka (13) by 3, so he is
# free but still down.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  conditions: [prone]
- name: Judoka
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
rounds:
- orders: {Judoka: ground fighting Gaunt}
  rolls:
    Judoka: {attack: 5}
- orders: {Gaunt: escape, Judoka: wait}
  rolls:
    Gaunt: {escape: 9}
    Judoka: {hold: 10}
expect:
- {event: roll, round: 2, who: Gaunt, purpose: escape, target: 13}
- {event: roll, round: 2, who: Judoka, purpose: hold, target: 13}
- {event: escaped, round: 2, who: Gaunt}
- {event: fighter, who: Gaunt, conditions: [prone]}
never:
- {event: fighter, who: Gaunt, conditions: [pinned]}
