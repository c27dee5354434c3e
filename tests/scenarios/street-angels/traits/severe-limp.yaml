# Dodge is a level lower, 14 - 4. The club is as good as ever, 10 + 1.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {dodge: professional, stick: capable}
  traits: [severe limp]
  carries: club
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: defend, Thug: attack Chad}
  rolls:
    Thug: {attack: 20}
- orders: {Chad: wield club}
- orders: {Chad: attack Thug}
  rolls:
    Chad: {attack: 20}
expect:
- {event: roll, who: Chad, purpose: defense, target: 10}
- {event: roll, who: Chad, purpose: attack, target: 11}
