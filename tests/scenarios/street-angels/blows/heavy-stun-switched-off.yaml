# With the option off, two stuns are one: 8 - 3 on Initiative, and 11 - 4 - 1 to hit.
rules: {options.heavy-stun: false}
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
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Mei: nerve strike Thug, Gaunt: nerve strike Thug}
  rolls:
    Mei: {attack: 5}
    Gaunt: {attack: 5}
    Thug: {stun: [19, 19]}
- orders: {Thug: attack Mei}
  rolls:
    Thug: {initiative: 8, attack: 20}
expect:
- {event: roll, round: 2, who: Thug, purpose: initiative, total: 5}
- {event: roll, round: 2, who: Thug, purpose: attack, target: 6}
never:
- {event: condition, who: Thug, condition: heavily_stunned}
