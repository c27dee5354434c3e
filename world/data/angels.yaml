# Each has 21 points of stats, and the eleven subskills of a Professional.
angels:
- title: The Kickboxer
  about: Fast, flashy and simple to play. Big kicks finish a fight early.
  description: Long in the leg and light on the feet, with tape round both wrists.
  style: hard
  stats: {strength: 5, coordination: 7, health: 7, intellect: 2}
  skills: {martial arts: professional, dodge: capable}

- title: The Night Nurse
  about: Knows where it hurts. Stuns and sweeps a foe, so that they never get a turn.
  description: Calm, tired eyes, soft shoes, and very exact hands.
  style: soft
  stats: {strength: 5, coordination: 7, health: 6, intellect: 3}
  skills: {martial arts: professional, dodge: capable, combat awareness: professional}

- title: The Bouncer
  about: Throws, pins, locks and chokes. The best there is, one foe at a time.
  description: Low, wide and patient, with one ear like a walnut.
  style: grappling
  stats: {strength: 6, coordination: 6, health: 5, intellect: 4}
  skills: {martial arts: professional, dodge: capable, wrestling: capable}

- title: The Ironworker
  about: Misses more, but can take a beating, and hits like a falling girder.
  description: Shoulders that turn sideways for doors, and forearms freckled with old burns.
  style: hard
  stats: {strength: 8, coordination: 4, health: 5, intellect: 4}
  skills: {martial arts: professional, brawling: familiar, dodge: capable}
