# A pair is 5 + 2 + 1 on Initiative to attack, and 5 + 2 to defend. The blow is the usual 14 + 1.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, stick package: professional}
  style: hard
  wields: [stick, stick]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: attack Thug}
  rolls:
    Lin: {initiative: 5, attack: 20}
- orders: {Lin: defend}
  rolls:
    Lin: {initiative: 5}
expect:
- {event: roll, round: 1, who: Lin, purpose: initiative, total: 8}
- {event: roll, round: 1, who: Lin, purpose: attack, target: 15}
- {event: roll, round: 2, who: Lin, purpose: initiative, total: 7}
