# Mei knows the thug's fists from another day: 15 + 1. Once he has a knife it is 15 - 1 for the
# empty hand, and no bonus.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, combat awareness: capable}
  style: hard
  studied: {Thug: brawling}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  carries: knife
rounds:
- orders: {Mei: attack Thug, Thug: wield knife}
  rolls:
    Mei: {initiative: 9, attack: 20}
    Thug: {initiative: 1}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20}
expect:
- {event: roll, round: 1, who: Mei, purpose: attack, target: 16}
- {event: roll, round: 2, who: Mei, purpose: attack, target: 14}
