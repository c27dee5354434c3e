# Without Martial Arts the defence is Dodge, trained or not, so his weight counts: 5 - 1.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
  traits: [weight problem]
rounds:
- orders: {Mei: strike Thug, Thug: defend}
  rolls:
    Mei: {attack: 20}
expect:
- {event: roll, who: Thug, purpose: defense, basis: Dodge, target: 4}
