# Escape is 7 + 4, and the ropes take nothing off it. An 11 frees Gaunt of both bonds, so that he
# punches at his full 15. With nothing left to get out of, `escape` is refused.
fighters:
- name: Gaunt
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional, escape: capable}
  style: hard
  conditions: [arms tied, immobile]
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- orders: {Gaunt: escape}
  rolls:
    Gaunt: {escape: 12}
- orders: {Gaunt: escape}
  rolls:
    Gaunt: {escape: 11}
- orders: {Gaunt: strike Thug}
- orders: {Gaunt: escape}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: escape, basis: Escape, target: 11}
- {event: still-tied, round: 1, who: Gaunt}
- {event: untied, round: 2, who: Gaunt}
- {event: roll, round: 3, who: Gaunt, purpose: attack, target: 15}
- {event: refused, round: 4, who: Gaunt}
