# The glasses go on a roll no higher than the damage. A 2 does not beat 1 point, but a 4 matches 4.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [vision impairment]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Thug: attack Mei}
  rolls:
    Thug: {attack: 5, damage: 2}
    Mei: {mishap: 2}
- orders: {Thug: attack Mei}
  rolls:
    Thug: {attack: 5, damage: 11}
    Mei: {mishap: 4}
expect:
- {event: roll, round: 1, who: Mei, purpose: mishap, target: 1}
- {event: condition, round: 2, who: Mei, condition: squinting}
never:
- {event: condition, round: 1, who: Mei, condition: squinting}
