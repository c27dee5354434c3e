# Against a knife the club is a plain 10, and Martial Arts at Capable adds 1 whatever the skill.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {stick: capable, martial arts: capable}
  wields: club
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {knife: capable}
  wields: knife
rounds:
- orders: {Chad: defend, Spike: attack Chad}
  rolls:
    Spike: {attack: 20}
expect:
- {event: roll, who: Chad, purpose: defense, target: 11}
- {event: roll, who: Spike, purpose: attack, target: 10}
