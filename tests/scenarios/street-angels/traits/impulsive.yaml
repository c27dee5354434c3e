# Mei fails 5 x 2 as the fight begins, and her guard never goes up.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [impulsive]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: defend, Thug: attack Mei}
  rolls:
    Mei: {nerve: 11}
    Thug: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: nerve, target: 10}
- {event: condition, who: Mei, condition: rash}
never:
- {event: roll, who: Mei, purpose: defense}
