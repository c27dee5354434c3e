# In a brawl it is 11 + 4 - 1 for Gaunt's guard. The damage roll is a plain 7, for 3, and his next
# Initiative is whole.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: attack Thug, Thug: attack Gaunt, Punk: wait}
  rolls:
    Gaunt: {attack: 20}
    Thug: {attack: 20}
- orders: {Gaunt: attack Thug, Thug: attack Gaunt, Punk: ambush Gaunt}
  rolls:
    Gaunt: {attack: 20}
    Thug: {attack: 20}
    Punk: {attack: 14, damage: 7}
- rolls:
    Gaunt: {initiative: 6}
expect:
- {event: roll, round: 2, who: Punk, purpose: attack, target: 14}
- {event: damage, round: 2, who: Gaunt, amount: 3}
- {event: roll, round: 3, who: Gaunt, purpose: initiative, total: 6}
