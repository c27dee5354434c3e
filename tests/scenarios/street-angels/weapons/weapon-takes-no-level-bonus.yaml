# A 10 on the club's Max 12 is 6. Being a Professional adds nothing.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, stick: professional}
  style: hard
  wields: club
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 5, damage: 10}
expect:
- {event: damage, who: Thug, amount: 6, max: 12}
