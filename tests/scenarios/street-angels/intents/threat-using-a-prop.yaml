# A quick strike gets there before the thug has thrown anything. A spin kick does not.
house-rules: true
room: {props: {missiles: bottles}}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: strike, Thug: fling}
  rolls:
    Mei: {initiative: 1, attack: 2, damage: 2}
    Thug: {initiative: 10, attack: 2, damage: 2, stun: 2, balance: 2, shock: 2}
- orders: {Mei: spin kick, Thug: fling}
  rolls:
    Mei: {initiative: 1, attack: 20, stun: 2, balance: 2, shock: 2}
    Thug: {initiative: 10, attack: 2, damage: 2}
expect:
- {event: read, round: 1, who: Mei, against: Thug, threat: using a prop}
- {event: attack, round: 2, who: Thug, result: hit}
never:
- {event: attack, round: 1, who: Thug, result: hit}
- {event: read, round: 2}
