# Unarmed Combat is the best of three skills: 1, 2, 4, 6 or 8 dice by level.
ruleset: sccs
fighters:
- name: Mei
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: familiar, wrestling: expert}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 3, health: 3, intellect: 1}
  skills: {brawling: familiar}
- name: Bo
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {martial arts: professional, brawling: capable}
  style: hard
- name: Cy
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {brawling: capable}
- name: Di
  side: angels
  stats: {strength: 6, coordination: 6, health: 5, intellect: 3}
  skills: {}
rounds:
- orders:
    Mei: full defense
    Thug: full defense
    Bo: full defense
    Cy: full defense
    Di: full defense
  rolls:
    Mei: {initiative: 6, full-defense: [2, 2, 2, 2, 2, 2, 2, 2]}
    Thug: {initiative: 1, full-defense: [2, 2]}
    Bo: {initiative: 1, full-defense: [2, 2, 2, 2, 2, 2]}
    Cy: {initiative: 1, full-defense: [2, 2, 2, 2]}
    Di: {initiative: 1, full-defense: [2]}
expect:
- {event: roll, who: Mei, purpose: full-defense, dice: 8}
- {event: roll, who: Bo, purpose: full-defense, dice: 6}
- {event: roll, who: Cy, purpose: full-defense, dice: 4}
- {event: roll, who: Thug, purpose: full-defense, dice: 2}
- {event: roll, who: Di, purpose: full-defense, dice: 1}
