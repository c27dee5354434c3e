# So small a mark is 10 + 2 - 4. It does the least damage, and Chad fails 5 x 2 to keep the knife.
range: short
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: capable}
  wields: handgun
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: knife
rounds:
- orders: {Spike: knock away Chad}
  rolls:
    Spike: {attack: 8}
    Chad: {grip: 11}
expect:
- {event: roll, who: Spike, purpose: attack, target: 8}
- {event: damage, who: Chad, amount: 1}
- {event: dropped, who: Chad, thing: knife}
