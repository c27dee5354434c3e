# A blow of 10 is half of Gaunt's 20, and leaves him with a quarter. He passes on 8, and must pass
# on 10 as well.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 15
- name: Thug
  side: gang
  stats: {strength: 8, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 5, damage: 20}
    Gaunt: {shock: [8, 11]}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: shock, target: 8, success: true}
- {event: roll, round: 1, who: Gaunt, purpose: shock, target: 10, success: false}
- {event: fighter, who: Gaunt, status: unconscious}
