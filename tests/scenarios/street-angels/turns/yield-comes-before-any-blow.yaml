# The thug gives up, so the faster Gaunt does not strike.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: attack Thug, Thug: yield}
  rolls:
    Gaunt: {initiative: 10}
expect:
- {event: fighter, who: Thug, hp: 26, status: yielded}
never:
- {event: roll, round: 1, who: Gaunt, purpose: attack}
