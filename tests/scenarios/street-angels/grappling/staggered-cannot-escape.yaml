# Someone staggered can do nothing but move, and a locked man cannot do that.
fighters:
- name: Frazier
  side: angels
  stats: {strength: 8, coordination: 6, health: 7, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Alex
  side: angels
  stats: {strength: 17, coordination: 8, health: 6, intellect: 5}
  skills: {martial arts: professional}
  style: soft
rounds:
- orders: {Frazier: lock Thug}
  rolls:
    Frazier: {attack: 5}
- orders: {Alex: attack Thug, Thug: wait}
  rolls:
    Alex: {attack: 5, damage: 18}
    Thug: {shock: [20, 2, 2]}
- orders: {Thug: escape}
expect:
- {event: condition, round: 2, who: Thug, condition: staggered}
- {event: refused, round: 3, who: Thug}
