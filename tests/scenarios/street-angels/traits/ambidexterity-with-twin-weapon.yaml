# Used apart, each sai is at 15 - 2 and +1 against bare hands, and the defence has an Expert's +3.
# Neither is in an off hand.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: expert, sai: professional}
  style: hard
  traits: [ambidexterity]
  wields: [sai, sai]
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Lin: twin attack Thug, Thug: attack Lin}
  rolls:
    Lin: {attack: 20, defense: 2}
expect:
- {event: roll, who: Lin, purpose: attack, target: 14}
- {event: roll, who: Lin, purpose: defense, target: 17}
