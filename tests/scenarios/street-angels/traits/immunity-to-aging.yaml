# Health 5 needs 10 against being worn down, and the trait makes it 11.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  hp: 5
  traits: [immunity to aging]
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable, stick: capable}
rounds:
- orders: {Thug: attack Alex}
  rolls:
    Thug: {attack: 2, damage: 2}
    Alex: {shock: 11}
expect:
- {event: roll, who: Alex, purpose: shock, target: 11, success: true}
