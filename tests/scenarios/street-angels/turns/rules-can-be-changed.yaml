# With a Simple Strike made slower and surer, plain attack follows it: 6 - 3 and 15 + 1.
rules: {techniques.simple-strike.initiative: -3, techniques.simple-strike.skill: 1}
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
rounds:
- orders: {Gaunt: attack Thug}
  rolls:
    Gaunt: {initiative: 6, attack: 20}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: initiative, total: 3}
- {event: roll, round: 1, who: Gaunt, purpose: attack, target: 16}
