# A Professional is three levels up: 11 - 6. Mei fails, and loses her attack.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, martial counter: capable}
  style: hard
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: professional}
rounds:
- orders: {Mei: lure Spike}
  rolls:
    Mei: {initiative: 9, lure: 6}
    Spike: {initiative: 1}
expect:
- {event: roll, who: Mei, purpose: lure, target: 5}
- {event: ignored, who: Mei}
never:
- {event: attack, who: Mei}
