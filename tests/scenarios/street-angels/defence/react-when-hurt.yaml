# On 11 of 20 Mei takes the blow. That leaves 10, which is half, so she defends against the next.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  hp: 11
  policies: {react: hurt}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 1, attack: 20}
    Thug: {initiative: 9, attack: 5, damage: 2}
- orders: {Mei: attack Thug, Thug: attack Mei}
  rolls:
    Mei: {initiative: 1}
    Thug: {initiative: 9, attack: 20}
expect:
- {event: reacted, round: 2, who: Mei}
never:
- {event: reacted, round: 1, who: Mei}
