# With the option off, a minute passes and Mei has no test.
rules: {timing.round: 60, options.waking: false}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 8
  conditions: [unconscious]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- rolls:
    Mei: {wake: 2}
expect:
- {event: fighter, who: Mei, conditions: [unconscious]}
never:
- {event: roll, who: Mei, purpose: wake}
