# At Capable, two sticks give nothing but the 5 + 1 for being armed, and cannot be used apart.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, stick package: capable}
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
- orders: {Lin: twin Thug}
expect:
- {event: roll, round: 1, who: Lin, purpose: initiative, total: 6}
- {event: refused, round: 2, who: Lin}
