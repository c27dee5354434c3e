# A burst at Short range is +4, and its damage is multiplied by the Burst Factor: 8 x 3.
range: short
fighters:
- name: Spike
  side: crew
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: capable, submachine guns: capable, shotguns: capable}
  wields: submachine gun
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Spike: burst Thug, Thug: wait}
  rolls:
    Spike: {initiative: 5, attack: 9, damage: 11}
    Thug:
      initiative: 1
      shock: [3, 3, 3]
expect:
- {event: roll, round: 1, who: Spike, purpose: attack, target: 14}
- {event: roll, round: 1, who: Thug, purpose: shock, target: 6}
- {event: roll, round: 1, who: Thug, purpose: shock, target: 8}
- {event: roll, round: 1, who: Thug, purpose: shock, target: 10}
- event: fighter
  who: Thug
  hp: 2
  conditions: [bleeding]
