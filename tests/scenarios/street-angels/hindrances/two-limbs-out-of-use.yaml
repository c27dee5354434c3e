# An arm and a leg add up to 15 - 3. Both feet are 15 - 3 as well.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  conditions: [arm hurt, leg hurt]
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  conditions: [legs tied]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug, Gaunt: attack Punk}
  rolls:
    Mei: {attack: 20}
    Gaunt: {attack: 20}
expect:
- {event: roll, who: Mei, purpose: attack, target: 12}
- {event: roll, who: Gaunt, purpose: attack, target: 12}
