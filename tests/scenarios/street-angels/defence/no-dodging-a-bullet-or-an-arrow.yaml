# Neither shot meets a defence.
range: short
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {dodge: expert}
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: handgun
- name: Boss
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: bow
rounds:
- orders: {Chad: defend, Spike: shoot Chad, Boss: shoot Chad}
  rolls:
    Spike: {attack: 5, damage: 2}
    Boss: {attack: 5, damage: 2}
expect:
- {event: attack, who: Spike, result: hit}
- {event: attack, who: Boss, result: hit}
never:
- {event: roll, who: Chad, purpose: defense}
