# Mei is slower, so there is no test and the blow is a plain 15.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, martial counter: capable}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: lure Thug}
  rolls:
    Mei: {initiative: 1, attack: 20}
    Thug: {initiative: 9}
expect:
- {event: roll, who: Mei, purpose: attack, target: 15}
never:
- {event: roll, who: Mei, purpose: lure}
