# Mei needs 9 - 4 and rolls 6. There is no second try. Gaunt, untrained, gets none at all.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, combat awareness: capable}
  style: hard
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug, Gaunt: attack Thug}
  rolls:
    Mei: {attack: 20}
    Gaunt: {attack: 20}
- orders: {Mei: attack Thug, Gaunt: attack Thug}
  rolls:
    Mei: {attack: 20}
    Gaunt: {attack: 20}
- orders: {Mei: attack Thug, Gaunt: attack Thug}
  rolls:
    Mei: {attack: 20}
    Gaunt: {attack: 20}
- orders: {Mei: attack Thug, Gaunt: attack Thug}
  rolls:
    Mei: {attack: 20, study: 6}
    Gaunt: {attack: 20}
- orders: {Mei: attack Thug}
  rolls:
    Mei: {attack: 20, study: 2}
expect:
- {event: roll, round: 4, who: Mei, purpose: study, success: false}
- {event: roll, round: 5, who: Mei, purpose: attack, target: 15}
never:
- {event: roll, round: 5, who: Mei, purpose: study}
- {event: roll, who: Gaunt, purpose: study}
