# Initiative is 5 - 2, and the attempt 14 - 4. Spike has no test to keep the knife, and takes no
# damage.
fighters:
- name: Lin
  side: angels
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  skills: {martial arts: expert, stick package: professional}
  style: hard
  wields: stick
- name: Spike
  side: gang
  stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
  wields: knife
rounds:
- orders: {Lin: disarm Spike}
  rolls:
    Lin: {initiative: 5, attack: 10}
expect:
- {event: roll, who: Lin, purpose: initiative, total: 3}
- {event: roll, who: Lin, purpose: attack, target: 10}
- {event: dropped, who: Spike, thing: knife}
- {event: fighter, who: Spike, hp: 20}
never:
- {event: roll, who: Spike, purpose: grip}
