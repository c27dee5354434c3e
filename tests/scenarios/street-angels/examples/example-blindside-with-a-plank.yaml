# Picking up the 2x4 takes Frazier a round. Then he has 3 + 3 for the blindside + 1 for the weapon
# on Initiative, and 10 + 4 + 1 to hit. The flank adds nothing to that, and the damage roll is a
# plain 10 on Max 12.
room: {things: [2x4]}
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
- name: Frazier
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {stick: capable}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: attack Thug, Thug: attack Chad, Frazier: wield 2x4}
  rolls:
    Chad: {attack: 20}
    Thug: {attack: 20}
- orders: {Chad: attack Thug, Thug: attack Chad, Frazier: ambush Thug}
  rolls:
    Chad: {initiative: 1, attack: 20}
    Thug: {initiative: 5, attack: 20}
    Frazier: {initiative: 3, attack: 15, damage: 10}
expect:
- {event: took, round: 1, who: Frazier, thing: 2x4}
- {event: blindsided, round: 2, who: Thug, against: Frazier}
- {event: roll, round: 2, who: Frazier, purpose: initiative, total: 7}
- {event: roll, round: 2, who: Frazier, purpose: attack, target: 15}
- {event: damage, round: 2, who: Thug, amount: 6}
- {event: attack, round: 2, who: Thug}
never:
- {event: attack, round: 1, who: Frazier}
