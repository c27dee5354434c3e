# The shot needs 10 and the dice show 17, which costs 7.
range: medium
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: capable}
  wields: handgun
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Spike: shoot Mei with luck}
  rolls:
    Spike: {attack: 17, damage: 2}
expect:
- {event: attack, who: Spike, result: hit}
- {event: fighter, who: Spike, luck: 8}
