# Mei ignores the punch, and defends against the haymaker.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  policies: {react: announced}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  techniques: [haymaker]
rounds:
- orders:
    Mei: attack Thug
    Thug: attack Mei; next haymaker Mei
  rolls:
    Mei: {initiative: 1, attack: 20}
    Thug: {initiative: 9, attack: 20}
- orders: {Mei: attack Thug, Thug: haymaker Mei}
  rolls:
    Mei: {initiative: 1}
    Thug: {initiative: 9, attack: 20}
expect:
- {event: reacted, round: 2, who: Mei}
never:
- {event: reacted, round: 1, who: Mei}
