# An Expert with Coordination 10 needs 22, and still misses on a 20.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 10, health: 5, intellect: 5}
  skills: {martial arts: expert}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: attack Thug}
  rolls:
    Gaunt: {attack: 20}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 22, success: false}
- {event: fighter, who: Thug, hp: 26}
