# At 10 of his 26 Hit Points the thug's policy is to run, so that is what he commits to.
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
  hp: 10
  policies: {wimpy: 50}
rounds:
- orders: {Mei: wait}
expect:
- {event: disengaged, who: Thug}
