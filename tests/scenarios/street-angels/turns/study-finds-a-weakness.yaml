# After four rounds Mei tests Combat Awareness at 9 - 4. Then she attacks at 15 + 1 and defends at
# 15 + 2 + 1.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, combat awareness: capable}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Mei}
  rolls:
    Thug: {attack: 20}
- orders: {Thug: attack Mei}
  rolls:
    Thug: {attack: 20}
- orders: {Thug: attack Mei}
  rolls:
    Thug: {attack: 20}
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {attack: 20, study: 5}
    Thug: {attack: 20}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: defend, Thug: attack Mei}
  rolls:
    Thug: {attack: 20}
expect:
- {event: roll, round: 4, who: Mei, purpose: attack, target: 15}
- {event: roll, round: 4, who: Mei, purpose: study, target: 5}
- {event: studied, round: 4, who: Mei, against: Thug}
- {event: roll, round: 5, who: Mei, purpose: attack, target: 16}
- {event: roll, round: 6, who: Mei, purpose: defense, target: 18}
never:
- {event: roll, round: 3, who: Mei, purpose: study}
