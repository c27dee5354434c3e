# The one roll is 2 over 13. A single payment of 5 brings it in against both foes.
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
rounds:
- orders: {Gaunt: "multiple strike Thug, Punk with luck"}
  rolls:
    Gaunt: {attack: 15, damage: [11, 11]}
expect:
- {event: fighter, who: Gaunt, luck: 10}
- {event: fighter, who: Thug, hp: 21}
- {event: fighter, who: Punk, hp: 21}
