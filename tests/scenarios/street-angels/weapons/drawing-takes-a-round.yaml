# Spike has the knife out after one round, and only then cuts, at 10 + 1 - 1 for Mei's guard.
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {knife: capable}
  carries: knife
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Spike: wield knife}
- orders: {Spike: attack Mei}
  rolls:
    Spike: {attack: 20}
expect:
- {event: drew, round: 1, who: Spike, thing: knife}
- {event: roll, round: 2, who: Spike, purpose: attack, target: 10}
never:
- {event: attack, round: 1, who: Spike}
