# The thug passes by 6 (10 - 4) and Gaunt by only 5 (17 - 12), so the punch lands for 4.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: defend, Thug: attack Gaunt}
  rolls:
    Gaunt: {defense: 12}
    Thug: {attack: 4, damage: 11}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: defense, target: 17, success: true}
- {event: fighter, who: Gaunt, hp: 16}
