# Thug is in front (11 - 1 = 10) and Punk at the side (10 + 2 = 12). Gaunt meets the first on 17
# and the second on 16.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 6}
  skills: {martial arts: professional}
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
- orders: {Gaunt: defend, Thug: attack Gaunt, Punk: attack Gaunt}
  rolls:
    Gaunt:
      initiative: 1
      defense: [5, 5]
    Thug: {initiative: 9, attack: 8}
    Punk: {initiative: 3, attack: 8}
expect:
- {event: roll, round: 1, who: Thug, purpose: attack, target: 10}
- {event: roll, round: 1, who: Punk, purpose: attack, target: 12}
- {event: roll, round: 1, who: Gaunt, purpose: defense, target: 17}
- {event: roll, round: 1, who: Gaunt, purpose: defense, target: 16}
- {event: fighter, who: Gaunt, hp: 20}
