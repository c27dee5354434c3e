# The monk defends on 6 + 8 + 2, even before his turn. Mei's 6 against 10 passes by 4: his 12 ties
# and stops it, and his 13 does not. A stopped punch topples nobody.
ruleset: mystic-earth
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: capable}
  pronouns: she
- name: Monk
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: professional}
  pronouns: he
rounds:
- orders: {Mei: punch, Monk: defend}
  rolls: {Mei: {initiative: 10, attack: 6}, Monk: {initiative: 1, defense: 12}}
- orders: {Mei: punch, Monk: defend}
  rolls: {Mei: {attack: 6, damage: 2}, Monk: {defense: 13}}
expect:
- {event: roll, round: 1, who: Monk, purpose: defense, target: 16}
- {event: attack, round: 1, result: blocked}
- {event: damage, round: 2, who: Monk, amount: 1}
never:
- {event: toppled}
- {event: attack, who: Monk}
