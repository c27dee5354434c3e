# With the club put away, Mei's punch is her plain 15.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  wields: club
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: stow}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
expect:
- {event: stowed, round: 1, who: Mei, thing: club}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 15}
- {event: fighter, who: Mei, wields: [], carries: [club]}
