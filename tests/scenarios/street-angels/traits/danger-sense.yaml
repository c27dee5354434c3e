# Mei passes 5 x 2, and is not surprised however quiet the thug is.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [danger sense]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  conditions: [hidden]
rounds:
- orders: {Thug: ambush Mei}
  rolls:
    Thug: {stealth: 2, attack: 20}
    Mei: {hunch: 10, notice: 19}
expect:
- {event: roll, who: Mei, purpose: hunch, target: 10}
- {event: spotted, who: Thug}
- {event: roll, who: Thug, purpose: attack, target: 10}
