# The punk arrives for round 2, after the thug has taken the front: 10 + 2.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 20}
- joins:
  - name: Punk
    side: gang
    stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
    skills: {brawling: capable}
  orders: {Thug: attack Gaunt, Punk: attack Gaunt}
  rolls:
    Thug: {attack: 20}
    Punk: {attack: 20}
expect:
- {event: joined, round: 2, who: Punk, side: gang}
- {event: roll, round: 2, who: Thug, purpose: attack, target: 10}
- {event: roll, round: 2, who: Punk, purpose: attack, target: 12}
never:
- {event: roll, round: 1, who: Punk, purpose: initiative}
