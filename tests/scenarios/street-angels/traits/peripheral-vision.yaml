# Mei has a test that others would not, at 5 + 1, and sees the blindside coming. The punk has only
# 11 + 2 for the flank - 1.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  traits: [peripheral vision]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {attack: 20}
    Thug: {attack: 20}
- orders: {Mei: attack Thug, Thug: attack Mei, Punk: ambush Mei}
  rolls:
    Mei: {attack: 20, notice: 6}
    Thug: {attack: 20}
    Punk: {initiative: 5, attack: 20}
expect:
- {event: roll, who: Mei, purpose: notice, target: 6}
- {event: spotted, round: 2, who: Punk}
- {event: roll, round: 2, who: Punk, purpose: initiative, total: 5}
- {event: roll, round: 2, who: Punk, purpose: attack, target: 12}
