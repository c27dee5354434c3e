# The thug is faster even at 9 - 1, so Lin has only her 14 + 1.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, stick package: professional}
  style: hard
  wields: stick
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Lin: defend parry, Thug: attack Lin}
  rolls:
    Lin: {defense: 5}
    Thug: {attack: 8}
- orders: {Lin: attack Thug}
  rolls:
    Lin: {initiative: 1, attack: 20}
    Thug: {initiative: 9}
expect:
- {event: roll, round: 2, who: Lin, purpose: attack, target: 15}
