# The thug is the faster, but he has to end the round on his feet, and Alex sweeps him.
fighters:
- name: Alex
  side: angels
  stats: {strength: 4, coordination: 8, health: 6, intellect: 5}
  skills: {martial arts: professional}
  style: soft
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Alex: sweep Thug, Thug: disengage}
  rolls:
    Alex: {initiative: 1, attack: 9, damage: 11}
    Thug: {initiative: 9, stun: 5}
expect:
- {event: cornered, round: 1, who: Thug}
- {event: fighter, who: Thug, status: fighting, conditions: [prone]}
