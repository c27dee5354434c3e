# With the judoka's lock on him, Gaunt has no guard, and the thug gets 11 + 6. The flank's 2 is
# not added.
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
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Judoka: lock Gaunt}
  rolls:
    Judoka: {attack: 5}
- orders: {Judoka: wait, Thug: attack Gaunt}
  rolls:
    Thug: {attack: 20}
expect:
- {event: roll, round: 2, who: Thug, purpose: attack, target: 17}
