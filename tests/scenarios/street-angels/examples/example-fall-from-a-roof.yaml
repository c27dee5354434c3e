# Twenty feet is Max 20, and a 10 takes half of Gaunt's 20 Hit Points. He needs 5 x 2 - 2 = 8, rolls
# 12, and is out. So short a fall leaves no bleeding.
room: {height: 20}
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: shove Gaunt}
  rolls:
    Thug: {attack: 3, damage: 10}
    Gaunt: {shock: 12}
expect:
- {event: plunged, who: Gaunt, feet: 20}
- {event: damage, who: Gaunt, amount: 10}
- {event: roll, who: Gaunt, purpose: shock, target: 8, success: false}
- {event: fighter, who: Gaunt, hp: 10, conditions: [unconscious]}
never:
- {event: bleeding, who: Gaunt}
