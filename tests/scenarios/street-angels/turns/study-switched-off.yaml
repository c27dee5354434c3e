# With the option off, four rounds of watching bring no test.
rules: {options.study: false}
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
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
expect:
- {event: roll, round: 4, who: Mei, purpose: attack, target: 15}
never:
- {event: roll, who: Mei, purpose: study}
