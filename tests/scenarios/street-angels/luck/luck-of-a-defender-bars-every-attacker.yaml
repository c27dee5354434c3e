# Mei has declared Luck, so neither thug may buy his miss, though she pays nothing.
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
rounds:
- orders: {Mei: defend with luck, Thug: attack Mei with luck, Punk: attack Mei with luck}
  rolls:
    Mei: {defense: [10, 10]}
    Thug: {attack: 11}
    Punk: {attack: 13}
expect:
- {event: fighter, who: Mei, hp: 20, luck: 15}
- {event: fighter, who: Thug, luck: 15}
- {event: fighter, who: Punk, luck: 15}
