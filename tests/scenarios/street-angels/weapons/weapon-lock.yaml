# Lin is faster, but the lock waits for the thug's swing. Then it is 14 + 1, and does no damage.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, staff package: professional}
  style: hard
  wields: staff
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: lock Thug, Thug: attack Lin}
  rolls:
    Lin: {initiative: 9, attack: 15}
    Thug: {initiative: 1, attack: 20}
expect:
- {event: attack, who: Thug}
- {event: roll, who: Lin, purpose: attack, target: 15}
- {event: held, who: Thug, hold: locked}
- {event: fighter, who: Thug, hp: 26}
