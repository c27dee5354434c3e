# Mei names her Strength, 5 x 2 - 4, and fails. The 20 on a Max of 30 would knock her out, which no
# obstacle does, so it leaves her on 2.
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {mountaineering: expert}
- name: Thug
  side: gang
  stats: {strength: 5, coordination: 5, health: 5, intellect: 5}
  skills: {brawling: capable}
rounds:
- obstacles:
    Mei:
    - name: drainpipe
      ways: {mountaineering: easy, strength: difficult}
      failed: {harm: 30, apply: queasy}
  orders: {Mei: try drainpipe with strength}
  rolls:
    Mei: {task: 7, damage: 20}
expect:
- {event: roll, who: Mei, purpose: task, target: 6}
- {event: harmed, who: Mei, amount: 18, hp: 2}
- {event: fighter, who: Mei, status: fighting, conditions: [queasy]}
