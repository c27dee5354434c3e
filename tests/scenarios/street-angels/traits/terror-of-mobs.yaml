# Even with the test passed, Alex is shaking.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  traits: [terror]
  focus: {terror: mobs}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable, stick: capable}
- name: Lookout
  side: gang
  stats: {strength: 4, coordination: 5, health: 5, intellect: 4}
rounds:
- orders: {Alex: strike Thug}
  rolls:
    Alex: {nerve: 5}
expect:
- {event: condition, who: Alex, condition: terrified}
- {event: roll, who: Alex, purpose: attack, target: 11}
never:
- {event: condition, condition: panicked}
