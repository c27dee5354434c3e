# Softening the blow would take all that Gaunt has, and he has not said that it may.
house-rules: true
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  luck: 5
  policies: {luck: [damage]}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Gaunt}
  rolls:
    Thug: {attack: 5, damage: 11}
expect:
- {event: luck-kept, who: Gaunt, amount: 5, "on": damage}
- {event: fighter, who: Gaunt, luck: 5}
