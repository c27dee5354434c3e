# Chad's Coordination, 6 x 2, is better than his skill. He wins by 7 to 1 without being told to try,
# and defends against one.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  policies: {manoeuvre: true}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Chad: defend, Thug: attack Chad, Punk: attack Chad}
  rolls:
    Chad: {manoeuvre: 5}
    Thug: {manoeuvre: 10, attack: 20}
expect:
- {event: roll, who: Chad, purpose: manoeuvre, target: 12}
- {event: manoeuvred, who: Chad}
never:
- {event: attack, who: Punk}
