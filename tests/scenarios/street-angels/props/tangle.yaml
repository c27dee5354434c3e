# A foe who is wrapped up loses the blow that he had yet to throw.
house-rules: true
room: {props: {sheet: washing}}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  conditions: [unbalanced]
rounds:
- orders: {Mei: tangle Thug, Thug: attack}
  rolls:
    Mei: {initiative: 1, attack: 2, damage: 2}
    Thug: {initiative: 1}
expect:
- {event: attack, who: Mei, against: Thug, technique: tangle, prop: washing, result: hit}
- {event: condition, who: Thug, condition: tangled}
- {event: foiled, who: Thug}
never:
- {event: attack, who: Thug}
