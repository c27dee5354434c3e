# Both roll 5. Gaunt takes the Coordination contest (14 - 8 against 10 - 8) and knocks the thug
# out, but the thug's punch is already on its way, and does 4.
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
  hp: 6
rounds:
- orders: {Gaunt: attack Thug, Thug: attack Gaunt}
  rolls:
    Gaunt: {initiative: 5, contest: 8, attack: 9, damage: 11}
    Thug: {initiative: 5, contest: 8, attack: 9, damage: 11}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: contest, target: 14}
- {event: roll, round: 1, who: Thug, purpose: contest, target: 10}
- {event: fighter, who: Thug, status: unconscious}
- {event: fighter, who: Gaunt, hp: 16}
