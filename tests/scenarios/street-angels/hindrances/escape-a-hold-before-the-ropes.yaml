# Someone who is tied and in a choke fights the choke, at Martial Arts 15 - 5, and is still tied.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, escape: expert}
  style: hard
  conditions: [legs tied]
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {martial arts: expert}
  style: grappling
rounds:
- orders: {Thug: choke Gaunt}
  rolls:
    Thug: {attack: 2}
- orders: {Gaunt: escape}
  rolls:
    Gaunt: {escape: 10}
expect:
- {event: roll, who: Gaunt, purpose: escape, target: 10}
- {event: escaped, who: Gaunt}
- {event: fighter, who: Gaunt, conditions: [legs tied]}
