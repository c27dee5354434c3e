# Chad is only Capable.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: capable}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: counter, Thug: attack Chad}
  rolls:
    Thug: {attack: 20}
expect:
- {event: refused, who: Chad}
never:
- {event: attack, who: Chad}
