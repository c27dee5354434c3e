# Spike's 4 + 2 for the gun ties with Gaunt's 6. Spike wins the Coordination contest, by 7 to 2, and
# fires as Gaunt goes over the wall: 10 + 2 for Short range - 2 for the dive = 10.
room: {range: short, cover: full}
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: capable}
  wields: handgun
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Spike: shoot Gaunt, Gaunt: dive}
  rolls:
    Spike: {initiative: 4, contest: 5, attack: 11}
    Gaunt: {initiative: 6, contest: 12}
expect:
- {event: roll, who: Spike, purpose: contest, target: 12}
- {event: roll, who: Gaunt, purpose: contest, target: 14}
- {event: roll, who: Spike, purpose: attack, target: 10, success: false}
- {event: fighter, who: Gaunt, hp: 20, conditions: [in cover]}
