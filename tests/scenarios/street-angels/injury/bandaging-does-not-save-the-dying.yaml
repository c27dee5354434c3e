# On -2 from a weapon, Gaunt needs a surgeon. First Aid stops the blood and does no more, and nor
# does rest.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {first aid: expert}
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: -2
  conditions: [bleeding, dying]
rounds:
- orders: {Alex: aid Gaunt}
  rolls:
    Alex: {aid: 2}
- weeks: 3
expect:
- {event: bandaged, who: Alex, against: Gaunt}
- {event: fighter, who: Gaunt, hp: -2, conditions: [unconscious, dying]}
