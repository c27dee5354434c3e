# Both blows fail, and only the first is answered. The second defence is 15 + 2 - 2 - 1.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: counter, Thug: attack Mei, Punk: attack Mei}
  rolls:
    Mei: {defense: [5, 5], attack: 20}
    Thug: {initiative: 9, attack: 20}
    Punk: {initiative: 2, attack: 20}
expect:
- {event: attack, who: Mei, against: Thug}
- {event: roll, who: Mei, purpose: defense, target: 14, against: Punk}
never:
- {event: attack, who: Mei, against: Punk}
