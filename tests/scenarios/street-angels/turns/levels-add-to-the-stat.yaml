# On a Strength of 7, Brawling is 7 untrained, then 8, 11, 15 and 19. They fight in a ring, so
# nobody flanks.
fighters:
- name: Thug
  side: a
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
- name: Punk
  side: b
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: familiar}
- name: Goon
  side: c
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Lout
  side: d
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: professional}
- name: Yob
  side: e
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: expert}
rounds:
- orders:
    Thug: attack Punk
    Punk: attack Goon
    Goon: attack Lout
    Lout: attack Yob
    Yob: attack Thug
  rolls:
    Thug: {attack: 20}
    Punk: {attack: 20}
    Goon: {attack: 20}
    Lout: {attack: 20}
    Yob: {attack: 20}
expect:
- {event: roll, round: 1, who: Thug, purpose: attack, target: 7}
- {event: roll, round: 1, who: Punk, purpose: attack, target: 8}
- {event: roll, round: 1, who: Goon, purpose: attack, target: 11}
- {event: roll, round: 1, who: Lout, purpose: attack, target: 15}
- {event: roll, round: 1, who: Yob, purpose: attack, target: 19}
