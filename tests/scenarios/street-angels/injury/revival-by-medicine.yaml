# Medicine is a step easier, 9 + 2, and a kit adds 2 more.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {medicine: capable}
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {medicine: capable}
  carries: first aid kit
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 10
  conditions: [unconscious]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Alex: aid Gaunt}
  rolls:
    Alex: {aid: 12}
- orders: {Chad: aid Gaunt}
  rolls:
    Chad: {aid: 13}
expect:
- {event: roll, who: Alex, purpose: aid, target: 11}
- {event: roll, who: Chad, purpose: aid, target: 13}
- {event: revived, round: 2, who: Chad}
