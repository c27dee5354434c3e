# The off hand is 15 - 4. Second Hand gives back 1 at Familiar, and all 4 at Expert.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, second hand: familiar}
  style: hard
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, second hand: expert}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug offhand, Gaunt: attack Punk offhand}
  rolls:
    Mei: {attack: 20}
    Gaunt: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: attack, target: 12}
- {event: roll, who: Gaunt, purpose: attack, target: 15}
