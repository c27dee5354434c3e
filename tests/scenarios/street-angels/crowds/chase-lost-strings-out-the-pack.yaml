# One roll serves all three pursuers. Two catch Mei and attack at once, and the third takes two
# rounds to come up.
room: {exits: [north]}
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
  tactics: underling
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  tactics: underling
- name: Goon
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  tactics: underling
rounds:
- orders: {Mei: flee, Thug: wait, Punk: wait, Goon: wait}
- orders: {Mei: flee, Thug: chase, Punk: chase, Goon: chase}
  rolls:
    Mei: {chase: 15}
    Thug: {chase: 5}
- orders: {Thug: attack Mei, Punk: attack Mei, Goon: attack Mei}
  rolls:
    Thug: {attack: 20}
    Punk: {attack: 20}
- orders: {Thug: attack Mei, Punk: attack Mei, Goon: attack Mei}
  rolls:
    Thug: {attack: 20}
    Punk: {attack: 20}
expect:
- {event: caught, round: 2, who: Mei, against: Thug}
- {event: attack, round: 3, who: Thug}
- {event: attack, round: 3, who: Punk}
- {event: closed, round: 3, who: Goon}
- {event: reached, round: 4, who: Goon}
never:
- {event: roll, who: Punk, purpose: chase}
- {event: attack, who: Goon}
