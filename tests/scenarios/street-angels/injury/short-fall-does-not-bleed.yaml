# From 25 feet even 15 points draw no blood.
room: {height: 25}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Ox
  side: gang
  stats: {strength: 10, coordination: 5, health: 10, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: shove Ox}
  rolls:
    Mei: {attack: 11, damage: 12}
expect:
- {event: damage, who: Ox, amount: 15}
never:
- {event: bleeding, who: Ox}
