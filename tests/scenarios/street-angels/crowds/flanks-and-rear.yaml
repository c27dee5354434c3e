# Four close on Gaunt, each on 11 - 1: in front 10, at either side 12, behind 14. A fifth has no
# room.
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
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Goon
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Lout
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
- name: Yob
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders:
    Thug: attack Gaunt
    Punk: attack Gaunt
    Goon: attack Gaunt
    Lout: attack Gaunt
    Yob: attack Gaunt
  rolls:
    Thug: {attack: 20}
    Punk: {attack: 20}
    Goon: {attack: 20}
    Lout: {attack: 20}
expect:
- {event: roll, round: 1, who: Thug, purpose: attack, target: 10}
- {event: roll, round: 1, who: Punk, purpose: attack, target: 12}
- {event: roll, round: 1, who: Goon, purpose: attack, target: 12}
- {event: roll, round: 1, who: Lout, purpose: attack, target: 14}
- {event: crowded, round: 1, who: Yob}
never:
- {event: roll, round: 1, who: Yob, purpose: attack}
