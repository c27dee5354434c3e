# A block meets the knife and hits back. A plain defence is no answer.
house-rules: true
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  wields: knife
rounds:
- orders: {Mei: hard block, Thug: attack}
  rolls:
    Mei: {defense: 2, damage: 2}
    Thug: {attack: 10}
- orders: {Mei: defend, Thug: attack}
  rolls:
    Mei: {defense: 20, stun: 2, balance: 2, shock: 2}
    Thug: {attack: 2, damage: 2}
expect:
- {event: read, round: 1, who: Mei, against: Thug, threat: slashing}
- {event: attack, round: 2, who: Thug, result: hit}
never:
- {event: attack, round: 1, who: Thug, result: hit}
- {event: read, round: 2}
