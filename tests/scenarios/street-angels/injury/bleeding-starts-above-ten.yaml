# Two cuts of 5 do not bleed. One more point makes 11, which does.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: knife
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: attack Ox}
  rolls:
    Chad: {attack: 2, damage: 10}
- orders: {Chad: attack Ox}
  rolls:
    Chad: {attack: 2, damage: 10}
- orders: {Chad: attack Ox}
  rolls:
    Chad: {attack: 2, damage: 2}
expect:
- {event: bleeding, round: 3, who: Ox}
never:
- {event: bleeding, round: 2, who: Ox}
