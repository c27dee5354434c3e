# Without the skill, Luck cannot move an attacker's roll.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  policies: {luck: [movement]}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Mei}
  rolls:
    Thug: {attack: 10, damage: 11}
expect:
- {event: fighter, who: Mei, hp: 16, luck: 15}
never:
- {event: roll, who: Mei, purpose: movement}
