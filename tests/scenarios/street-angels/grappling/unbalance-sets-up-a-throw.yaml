# Unbalancing has no penalty and does no damage. The throw then loses its -2, and has the +1 of
# any attack on the unbalanced: 14 + 1.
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
rounds:
- orders: {Frazier: unbalance Thug}
  rolls:
    Frazier: {attack: 14}
- orders: {Frazier: simple throw Thug, Thug: wait}
  rolls:
    Frazier: {attack: 20}
    Thug: {initiative: 7}
expect:
- {event: roll, round: 1, who: Frazier, purpose: attack, target: 14}
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 6}
- {event: roll, round: 2, who: Frazier, purpose: attack, target: 15}
- {event: fighter, who: Thug, hp: 26}
