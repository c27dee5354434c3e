# The punk waits out of the fight. Called in round 1, he can first attack in round 3.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  role: reserve
rounds:
- orders: {Thug: call}
- orders: {Punk: attack Mei}
  rolls:
    Punk: {attack: 20}
- orders: {Punk: attack Mei}
  rolls:
    Punk: {attack: 20}
expect:
- {event: called, round: 1, who: Thug}
- {event: arrived, round: 2, who: Punk}
- {event: attack, round: 3, who: Punk}
never:
- {event: attack, round: 2, who: Punk}
