# With the option off, even a Professional may not counter.
rules: {options.counterattacks: false}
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
rounds:
- orders: {Mei: counter, Thug: attack Mei}
  rolls:
    Thug: {attack: 20}
expect:
- {event: refused, who: Mei}
never:
- {event: attack, who: Mei}
