# The thug in front has 11 - 1 for Gaunt's guard, and those at the sides 2 more. The wall leaves no
# place for a fourth.
room: {walls: true}
fighters:
- name: Gaunt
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
- name: Goon
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Lout
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Gaunt, Punk: attack Gaunt, Goon: attack Gaunt, Lout: attack Gaunt}
  rolls:
    Thug: {attack: 20}
    Punk: {attack: 20}
    Goon: {attack: 20}
expect:
- {event: roll, who: Thug, purpose: attack, target: 10}
- {event: roll, who: Punk, purpose: attack, target: 12}
- {event: roll, who: Goon, purpose: attack, target: 12}
- {event: crowded, who: Lout}
never:
- {event: attack, who: Lout}
