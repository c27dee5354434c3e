# Reaching costs the thug 6 on Initiative. Gaunt's kick is at 15 - 6, but Mei's punch lands and ends
# the grab.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  techniques: [bear hug]
rounds:
- orders:
    Thug: wait; next bear hug Mei
- orders: {Gaunt: simple kick Thug, Mei: simple strike Thug, Thug: bear hug Mei}
  rolls:
    Gaunt: {initiative: 9, attack: 20}
    Mei: {initiative: 5, attack: 5, damage: 2}
    Thug: {initiative: 10}
expect:
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 4}
- {event: roll, round: 2, who: Gaunt, purpose: attack, target: 9}
- {event: interrupted, round: 2, who: Thug}
never:
- {event: attack, who: Thug}
