# Intellect 7 + 4 is 11, worth 1. Intellect 9 + 12 is 21, worth 4. Intellect 6 + 4 is 10, worth
# nothing.
fighters:
- name: Thug
  side: a
  stats: {strength: 7, coordination: 5, health: 5, intellect: 7}
  skills: {combat awareness: capable}
- name: Punk
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 9}
  skills: {combat awareness: expert}
- name: Goon
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 6}
  skills: {combat awareness: capable}
rounds:
- orders: {Thug: wait, Punk: wait, Goon: wait}
  rolls:
    Thug: {initiative: 5}
    Punk: {initiative: 5}
    Goon: {initiative: 5}
expect:
- {event: roll, round: 1, who: Thug, purpose: initiative, total: 6}
- {event: roll, round: 1, who: Punk, purpose: initiative, total: 9}
- {event: roll, round: 1, who: Goon, purpose: initiative, total: 5}
