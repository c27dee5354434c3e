# Lin passes her 14, and kicks at 18 + 1 as if the staff were not there. When she fails, it is 18 +
# 1 - 2.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, staff package: professional}
  style: hard
  wields: staff
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: simple kick Thug}
  rolls:
    Lin: {combination: 14, attack: 20}
- orders: {Lin: simple kick Thug}
  rolls:
    Lin: {combination: 15, attack: 20}
expect:
- {event: roll, round: 1, who: Lin, purpose: combination, target: 14}
- {event: roll, round: 1, who: Lin, purpose: attack, target: 19}
- {event: roll, round: 2, who: Lin, purpose: attack, target: 17}
