# The thug is 2 short of landing, but Gaunt has claimed Luck, so the thug may spend none.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: defend with luck, Thug: attack Gaunt with luck}
  rolls:
    Gaunt: {defense: 15}
    Thug: {attack: 9}
expect:
- {event: fighter, who: Thug, luck: 15}
- {event: fighter, who: Gaunt, hp: 20, luck: 15}
