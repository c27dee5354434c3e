# Ash is quicker than the rush, and floors the thug with a takedown, which does not answer it. What
# he makes do with from the ground has no bonus.
house-rules: true
rules: {threats.rushing.initiative: 0}
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Ash
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: grappling
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: wait, Ash: takedown, Thug: bull rush Mei}
  rolls:
    Ash: {initiative: 10, attack: 2, damage: 2}
    Thug: {initiative: 1, attack: 2, damage: 2, stun: 2}
expect:
- {event: attack, who: Thug, against: Mei, technique: brawl}
never:
- {event: read}
- {event: attack, threat: rushing}
