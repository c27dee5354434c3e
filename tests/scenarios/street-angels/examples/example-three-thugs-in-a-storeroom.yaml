# Gaunt pits his 15 against the first thug's 11 and wins by 5 to 1, so the others cannot reach him.
# Next round he loses, by 0 to 6, and they have their flanks: 11 - 1 + 2.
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
- name: Goon
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
  skills: {brawling: capable}
rounds:
- orders:
    Gaunt: attack Thug manoeuvring
    Thug: attack Gaunt
    Punk: attack Gaunt
    Goon: attack Gaunt
  rolls:
    Gaunt: {manoeuvre: 10, attack: 20}
    Thug: {manoeuvre: 10, attack: 20}
- orders:
    Gaunt: attack Thug manoeuvring
    Thug: attack Gaunt
    Punk: attack Gaunt
    Goon: attack Gaunt
  rolls:
    Gaunt: {manoeuvre: 15, attack: 20}
    Thug: {manoeuvre: 5, attack: 20}
    Punk: {attack: 20}
    Goon: {attack: 20}
expect:
- {event: roll, round: 1, who: Gaunt, purpose: manoeuvre, target: 15}
- {event: roll, round: 1, who: Thug, purpose: manoeuvre, target: 11}
- {event: manoeuvred, round: 1, who: Gaunt, against: Thug}
- {event: attack, round: 1, who: Gaunt}
- {event: attack, round: 1, who: Thug}
- {event: surrounded, round: 2, who: Gaunt}
- {event: roll, round: 2, who: Punk, purpose: attack, target: 12}
- {event: roll, round: 2, who: Goon, purpose: attack, target: 12}
never:
- {event: attack, round: 1, who: Punk}
- {event: attack, round: 1, who: Goon}
