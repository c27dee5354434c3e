# Chad has 10 + 2 against the downed thug. Hit first, the thug stands on (5 - 1) x 2 = 8 and fails.
# Next round the thug is faster and needs the full 10, and Chad still has his +2.
fighters:
- name: Chad
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: capable}
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
  conditions: [prone]
rounds:
- orders: {Chad: attack Thug, Thug: stand}
  rolls:
    Chad: {initiative: 9, attack: 12, damage: 2}
    Thug: {initiative: 1, stand: 9}
- orders: {Chad: attack Thug, Thug: stand}
  rolls:
    Chad: {initiative: 1, attack: 20}
    Thug: {initiative: 9, stand: 9}
expect:
- {event: roll, round: 1, who: Chad, purpose: attack, target: 12}
- {event: roll, round: 1, who: Thug, purpose: stand, target: 8}
- {event: stayed-down, round: 1, who: Thug}
- {event: roll, round: 2, who: Thug, purpose: stand, target: 10}
- {event: roll, round: 2, who: Chad, purpose: attack, target: 12}
- {event: stood, round: 2, who: Thug}
