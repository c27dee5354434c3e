# Mei is the quicker, but her kick waits for Ash to unbalance the thug.
house-rules: true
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
- orders: {Mei: kick, Ash: heavy strike, Thug: wait}
  rolls:
    Mei: {initiative: 10, attack: 2, damage: 2}
    Ash: {initiative: 1, attack: 2, damage: 2}
    Thug: {defense: 20, stun: 2, balance: 2, shock: 2}
expect:
- {event: combo, round: 1, who: Mei, against: Ash, combo: rebound}
