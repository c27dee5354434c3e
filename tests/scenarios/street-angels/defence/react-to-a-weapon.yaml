# Mei lets the fist come, and defends against the knife.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  policies: {react: armed}
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: knife
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug, Thug: attack Mei, Spike: attack Mei}
  rolls:
    Mei: {initiative: 1}
    Thug: {initiative: 9, attack: 20}
    Spike: {initiative: 5, attack: 20}
expect:
- {event: reacted, who: Mei, against: Spike}
never:
- {event: roll, who: Mei, purpose: defense, against: Thug}
