# Punches of 6 and 4 make half of Gaunt's 20, so he tests once, on 5 x 2 - 2. One more point in
# that round calls for no second test.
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
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Goon
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: wait, Thug: attack Gaunt, Punk: attack Gaunt, Goon: attack Gaunt}
  rolls:
    Gaunt: {initiative: 1, shock: [8, 20]}
    Thug: {initiative: 9, attack: 5, damage: 20}
    Punk: {initiative: 8, attack: 5, damage: 11}
    Goon: {initiative: 7, attack: 5, damage: 2}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: shock, target: 8, success: true}
- {event: fighter, who: Gaunt, hp: 9, status: fighting}
never:
- {event: roll, round: 1, who: Gaunt, purpose: shock, roll: 20}
