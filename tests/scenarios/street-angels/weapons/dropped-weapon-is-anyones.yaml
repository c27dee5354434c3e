# Mei lets the club fall, and the thug picks it up.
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
- orders: {Mei: drop club}
- orders: {Thug: wield club}
expect:
- {event: dropped, round: 1, who: Mei, thing: club}
- {event: took, round: 2, who: Thug}
- {event: fighter, who: Thug, wields: [club]}
- {event: fighter, who: Mei, wields: []}
