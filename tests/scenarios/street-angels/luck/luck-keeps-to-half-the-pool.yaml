# The thug needs 10 and rolls 18. That would cost 8 of his 15, so it is kept until he offers it all.
# Then 5 of the 7 that are left is over half, but it is the least that can be spent.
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
rounds:
- orders: {Thug: attack Gaunt with luck}
  rolls:
    Thug: {attack: 18, damage: 11}
- orders: {Thug: attack Gaunt with all my luck}
  rolls:
    Thug: {attack: 18, damage: 2}
- orders: {Thug: attack Gaunt with luck}
  rolls:
    Thug: {attack: 11, damage: 2}
expect:
- {event: attack, round: 1, who: Thug, result: miss}
- {event: luck-kept, round: 1, who: Thug, amount: 8, "on": attack}
- {event: luck, round: 2, who: Thug, amount: 8}
- {event: luck, round: 3, who: Thug, amount: 5}
- {event: fighter, who: Thug, luck: 2}
never:
- {event: luck, round: 1}
- {event: luck-kept, round: 2}
