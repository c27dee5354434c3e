# Ash unbalances him, and Mei supplies the dumpster.
house-rules: true
room: {props: {solid: dumpster}}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: soft
- name: Ash
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: wait, Ash: heavy strike, Thug: wait}
  rolls:
    Ash: {attack: 2, damage: 2}
    Thug: {defense: 20, stun: 2, balance: 2, shock: 2}
- orders: {Mei: slam, Ash: wait, Thug: wait}
  rolls:
    Mei: {attack: 2, damage: 2}
    Thug: {defense: 20, stun: 2, balance: 2, shock: 2}
expect:
- {event: combo, round: 2, who: Mei, against: Ash, combo: delivery}
