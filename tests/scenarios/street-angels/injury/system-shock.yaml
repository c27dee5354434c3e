# One punch takes 10 of Gaunt's 20 Hit Points. He needs 5 x 2 - 2 = 8, rolls 12, and is out before
# his own turn comes.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 6}
  skills: {martial arts: professional}
  style: hard
- name: Bruiser
  side: gang
  stats: {strength: 8, coordination: 4, health: 5, intellect: 3}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: simple strike Bruiser, Bruiser: attack Gaunt}
  rolls:
    Gaunt: {initiative: 2, shock: 12}
    Bruiser: {initiative: 9, attack: 5, damage: 20}
expect:
- {event: roll, round: 1, who: Bruiser, purpose: attack, target: 11}
- {event: roll, round: 1, who: Gaunt, purpose: shock, target: 8, success: false}
- event: fighter
  who: Gaunt
  hp: 10
  conditions: [unconscious]
never:
- {event: roll, round: 1, who: Gaunt, purpose: attack}
