# `react announced` gives up the kick for a heavy blow that was shown, and not for a plain one.
house-rules: true
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
  policies: {react: announced}
- name: Thug
  side: gang
  npc: true
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Mei: spin kick, Thug: attack}
  rolls:
    Mei: {initiative: 1, attack: 20}
    Thug: {initiative: 10, attack: 20}
- orders: {Mei: spin kick, Thug: wild swing}
  rolls:
    Mei: {initiative: 1, defense: 2, damage: 2}
    Thug: {initiative: 10, attack: 10}
expect:
- {event: reacted, round: 2, who: Mei}
never:
- {event: reacted, round: 1}
