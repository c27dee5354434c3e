# With both arms tied and nowhere to step, Gaunt kicks at 15 - 4 - 3 = 8. He cannot punch at all.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  conditions: [arms tied, immobile]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: simple kick Thug}
  rolls:
    Gaunt: {attack: 9}
- orders: {Gaunt: simple strike Thug}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 8, success: false}
- {event: refused, round: 2, who: Gaunt}
