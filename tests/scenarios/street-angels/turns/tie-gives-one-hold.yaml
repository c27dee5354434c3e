# Both go for a choke at 7 - 2 = 5. Frazier wins the contest and takes hold, so the other cannot.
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
rounds:
- orders: {Frazier: choke Judoka, Judoka: choke Frazier}
  rolls:
    Frazier: {initiative: 7, contest: 2, attack: 5}
    Judoka: {initiative: 7, contest: 20}
expect:
- {event: fighter, who: Judoka, conditions: [choked]}
- {event: foiled, round: 1, who: Judoka}
never:
- {event: fighter, who: Frazier, conditions: [choked]}
- {event: roll, round: 1, who: Judoka, purpose: attack}
