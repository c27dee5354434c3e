# The other house rules are on, and 8 of the thug's 8 go unasked.
house-rules: true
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
  luck: 8
rules: {house.luck-limit: false}
rounds:
- orders: {Thug: attack Gaunt with luck}
  rolls:
    Thug: {attack: 18, damage: 11}
expect:
- {event: luck, round: 1, who: Thug, amount: 8}
never:
- {event: luck-kept}
