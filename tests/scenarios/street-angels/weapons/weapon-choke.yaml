# Initiative is 5 - 2 + 1, and the choke 14 - 2 + 1. The thug's way out is Brawling at 11 - 5.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, nunchaku: professional}
  style: hard
  wields: nunchaku
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: choke Thug}
  rolls:
    Lin: {initiative: 5, attack: 13}
- orders: {Thug: escape}
  rolls:
    Thug: {escape: 7}
expect:
- {event: roll, round: 1, who: Lin, purpose: initiative, total: 4}
- {event: roll, who: Lin, purpose: attack, target: 13}
- {event: roll, who: Thug, purpose: escape, target: 6}
- {event: fighter, who: Thug, hp: 26, conditions: [choked]}
