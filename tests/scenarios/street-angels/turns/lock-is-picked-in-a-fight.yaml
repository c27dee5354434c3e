# Mei has Lockpicking 7 + 4, -2 for the lock and +2 for her picks. She makes no defence while she
# works. Once it is open she leaves by it, and the thug, who would chase her north, does not follow.
room: {exits: [north]}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, lockpicking: capable}
  style: hard
  carries: lockpicks
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- obstacles:
    Mei: [{name: back door, ways: {lockpicking: above average, strength: difficult}, exit: south}]
  orders: {Mei: flee south}
- orders: {Mei: try back door, Thug: attack Mei}
  rolls:
    Mei: {task: 12}
    Thug: {attack: 20}
- orders: {Mei: try door}
  rolls:
    Mei: {task: 11}
- orders: {Mei: flee south}
expect:
- {event: refused, round: 1, who: Mei}
- {event: roll, round: 2, who: Mei, purpose: task, basis: Lockpicking, target: 11}
- {event: thwarted, round: 2, who: Mei, obstacle: back door}
- {event: overcame, round: 3, who: Mei, obstacle: back door, skill: lockpicking}
- {event: disengaged, round: 4, who: Mei}
never:
- {event: roll, purpose: defense}
- {event: bolted}
