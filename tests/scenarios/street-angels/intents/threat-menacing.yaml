# A guard takes the blow that was meant for the clerk, and hits back. Mei's own defence is no help
# to him.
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
- name: Clerk
  side: angels
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  role: ward
rounds:
- orders: {Mei: guard Clerk, Thug: attack Clerk, Clerk: wait}
  rolls:
    Mei: {defense: 2, damage: 2}
    Thug: {attack: 10}
- orders: {Mei: defend, Thug: attack Clerk, Clerk: wait}
  rolls:
    Thug: {attack: 2, damage: 2}
expect:
- {event: read, round: 1, who: Mei, against: Thug, threat: menacing}
- {event: attack, round: 2, who: Thug, result: hit}
never:
- {event: attack, round: 1, who: Thug, result: hit}
- {event: read, round: 2}
