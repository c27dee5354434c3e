# Mei goes for whoever Alex is fighting. The first blow is a blindside, 15 + 4, and the next only
# from the flank, 15 + 2.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Alex: attack Thug, Thug: attack Alex}
  rolls:
    Alex: {attack: 20}
    Thug: {attack: 20}
- orders: {Alex: attack Thug, Mei: assist Alex}
  rolls:
    Alex: {attack: 20}
    Mei: {attack: 20}
- orders: {Alex: attack Thug, Mei: assist Alex}
  rolls:
    Alex: {attack: 20}
    Mei: {attack: 20}
expect:
- {event: roll, round: 2, who: Mei, purpose: attack, target: 19, against: Thug}
- {event: roll, round: 3, who: Mei, purpose: attack, target: 17}
