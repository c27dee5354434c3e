# On 1 Hit Point Gaunt cannot be woken while the fight lasts. Afterwards First Aid lifts him to 3,
# and he comes round.
fighters:
- name: Alex
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {first aid: capable}
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 1
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Alex: aid Gaunt}
- leaves: [Thug]
  orders: {Alex: aid Gaunt}
  rolls:
    Alex: {aid: 7}
expect:
- {event: refused, round: 1, who: Alex}
- {event: fighter, who: Gaunt, hp: 3, status: fighting}
