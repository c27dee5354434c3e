# The thug fails by 1 and Gaunt by 3. The better of two failures is no hit.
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
    Gaunt: {defense: 20}
    Thug: {attack: 11}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: defense, success: false}
- {event: fighter, who: Gaunt, hp: 20}
