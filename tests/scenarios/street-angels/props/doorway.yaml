# Only the quicker of the two gets at Mei in the gate, and his blow at the clerk comes to her
# instead. A bottle needs no room.
house-rules: true
room: {props: {doorway: gate, missiles: bottles}}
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
- name: Punk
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
- orders: {Mei: funnel Thug, Thug: wait, Punk: wait, Clerk: wait}
  rolls:
    Mei: {attack: 20}
- orders: {Mei: wait, Thug: attack Clerk, Punk: attack Mei, Clerk: wait}
  rolls:
    Thug: {initiative: 10, attack: 20}
    Punk: {initiative: 1}
- orders: {Mei: wait, Thug: attack Mei, Punk: fling Mei, Clerk: wait}
  rolls:
    Thug: {initiative: 10, attack: 20}
    Punk: {initiative: 1, attack: 20}
expect:
- {event: attack, round: 2, who: Thug, against: Mei}
- {event: crowded, round: 2, who: Punk}
- {event: attack, round: 3, who: Punk, prop: bottles}
never:
- {event: attack, against: Clerk}
- {event: crowded, round: 3}
