# A shot from hiding is 10 + 0 for Medium range + 4. The damage roll 6 + 4 on Max 18 is 9.
range: medium
fighters:
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {handguns: capable, stealth: capable}
  wields: handgun
  conditions: [hidden]
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
rounds:
- orders: {Spike: ambush Gaunt}
  rolls:
    Spike: {stealth: 5, attack: 14, damage: 6}
    Gaunt: {notice: 9}
expect:
- {event: roll, who: Spike, purpose: attack, target: 14}
- {event: damage, who: Gaunt, amount: 9}
