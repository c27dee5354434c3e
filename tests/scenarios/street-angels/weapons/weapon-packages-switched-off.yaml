# With the option off, the subskill is refused. The plain blow is left.
rules: {options.weapon-packages: false}
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, staff package: professional, staff: professional}
  style: hard
  wields: staff
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: knife
rounds:
- orders: {Lin: disarm Spike}
- orders: {Lin: attack Spike}
  rolls:
    Lin: {attack: 20}
expect:
- {event: refused, round: 1, who: Lin}
- {event: roll, round: 2, who: Lin, purpose: attack, target: 14}
