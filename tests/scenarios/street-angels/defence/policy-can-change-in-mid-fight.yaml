# Mei reacts only from the round in which she takes up the policy.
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
rounds:
- orders: {Mei: wait, Thug: attack Mei}
  rolls:
    Thug: {attack: 20}
- policies: {Mei: {react: always}}
  orders: {Mei: wait, Thug: attack Mei}
  rolls:
    Thug: {attack: 20}
expect:
- {event: reacted, round: 2, who: Mei}
never:
- {event: reacted, round: 1, who: Mei}
