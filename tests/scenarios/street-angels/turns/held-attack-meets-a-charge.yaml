# Mei holds her blow for a thug who is one band off, and lands it in the round that he arrives.
range: short
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: hold attack Thug, Thug: close Mei}
  rolls:
    Mei: {initiative: 9, attack: 5, damage: 11}
    Thug: {initiative: 3}
expect:
- {event: reached, round: 1, who: Thug}
- {event: damage, round: 1, who: Thug, amount: 5}
