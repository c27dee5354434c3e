# Mei's 15 beats the thug's 11, by 10 to 1. His blows go to her in this round and the next, and then
# he may choose again.
fighters:
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Thug: attack Alex}
  rolls:
    Thug: {attack: 20}
- orders: {Mei: rescue Alex, Thug: attack Alex}
  rolls:
    Mei: {initiative: 9, rescue: 5}
    Thug: {initiative: 1, rescue: 10, attack: 20}
- orders: {Thug: attack Alex}
  rolls:
    Thug: {attack: 20}
- orders: {Thug: attack Alex}
  rolls:
    Thug: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: rescue, target: 15}
- {event: roll, who: Thug, purpose: rescue, target: 11}
- {event: rescued, round: 2, who: Mei, against: Thug, friend: Alex}
- {event: attack, round: 2, who: Thug, against: Mei}
- {event: attack, round: 3, who: Thug, against: Mei}
- {event: attack, round: 4, who: Thug, against: Alex}
