# At 6 of 20 there is no test. At 5, three quarters are gone, and that wound and each after it
# tests on Health 5 x 2.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 7
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 5, damage: 2}
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 5, damage: 2}
    Gaunt: {shock: 10}
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 5, damage: 2}
    Gaunt: {shock: 11}
expect:
- {event: roll, round: 2, who: Gaunt, purpose: shock, target: 10, success: true}
- {event: roll, round: 3, who: Gaunt, purpose: shock, target: 10, success: false}
- {event: fighter, who: Gaunt, hp: 4, status: unconscious}
never:
- {event: roll, round: 1, who: Gaunt, purpose: shock}
