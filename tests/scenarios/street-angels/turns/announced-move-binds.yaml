# The thug cannot change his mind, so the haymaker comes anyway. It misses, and next round he has 8
# - 4 on Initiative and 11 - 4 - 1 to hit, while Mei has 15 + 3.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  techniques: [haymaker]
rounds:
- orders:
    Thug: wait; next haymaker Mei
- orders: {Thug: defend}
  rolls:
    Thug: {attack: 20}
- orders: {Thug: attack Mei, Mei: attack Thug}
  rolls:
    Thug: {initiative: 8, attack: 20}
    Mei: {initiative: 1, attack: 20}
expect:
- {event: refused, round: 2, who: Thug}
- {event: attack, round: 2, who: Thug, result: miss, technique: haymaker}
- {event: roll, round: 3, who: Thug, purpose: initiative, total: 4}
- {event: roll, round: 3, who: Thug, purpose: attack, target: 6}
- {event: roll, round: 3, who: Mei, purpose: attack, target: 18}
