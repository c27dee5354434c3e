# Each has 21 points of stats, and the eleven subskills of a Professional. Nobody starts with a weapon.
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
  skills: {martial arts: professional, dodge: capable, combat awareness: professional, first aid: professional}
  carries: first aid kit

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

- title: The Ferryman
  about: Staff, and Priest Feet. Sure-footed anywhere, and quiet enough for an ambush.
  description: Weathered and unhurried, and always standing as if the floor might move.
  style: soft
  stats: {strength: 5, coordination: 7, health: 6, intellect: 3}
  skills: {martial arts: professional, staff package: 7, priest feet: capable}
  techniques: [simple strike, simple kick, parry, cavity strike, multiple strike, nerve strike,
    indirect strike, indirect kick, spin kick, sweep, trap,
    weapon parry, disarm, weapon heavy strike, hand combination]
  traits: [peripheral vision, hearing impairment]
  practice: {wields: staff}

- title: The Line Cook
  about: Sticks, and Second Hand. Any club on the floor is a weapon that you know.
  description: Quick, scarred fingers, and a way of looking at things as if to dice them.
  style: hard
  stats: {strength: 6, coordination: 6, health: 6, intellect: 3}
  skills: {martial arts: professional, stick package: 7, second hand: professional}
  techniques: [simple strike, simple kick, hard block, hard strike, heavy strike, nerve strike,
    multiple strike, jump kick, spin kick, indirect strike, indirect kick,
    weapon parry, disarm, weapon hard strike, hand combination]
  traits: [strong will, bad temper]
  practice: {wields: stick}

- title: The Courier
  about: Nunchaku, and Martial Movement. Spends Luck on not being there.
  description: All tendons, with one trouser leg rolled up and a helmet-shaped haircut.
  style: hard
  stats: {strength: 5, coordination: 7, health: 6, intellect: 3}
  skills: {martial arts: professional, nunchaku: 7, martial movement: professional, running: capable}
  techniques: [simple strike, simple kick, hard block, hard strike, heavy strike, nerve strike,
    multiple strike, jump kick, spin kick, indirect strike, indirect kick,
    weapon hard strike, weapon lock, weapon choke, weapon multiple strike]
  traits: [alertness, impulsive]
  practice: {wields: nunchaku}

- title: The Locksmith
  about: Sai, and Martial Counter. Leaves a door open, and is waiting behind it.
  description: Small and neat, with reading glasses on a string and very strong thumbs.
  style: grappling
  stats: {strength: 6, coordination: 6, health: 5, intellect: 4}
  skills: {martial arts: professional, sai: 7, martial counter: capable}
  techniques: [simple strike, simple kick, parry, trap, simple throw, breakfall, ground fighting,
    locks and bars, chokes, takedown, hard throw,
    weapon parry, weapon hard block, weapon hard strike, break]
  traits: [acute hearing, vision impairment]
  practice: {wields: sai}

- title: The Card Sharp
  about: Shuriken, and Critical Damage. Some of those blows do more harm than they look.
  description: A good waistcoat, a pleasant smile, and hands that you keep losing track of.
  style: soft
  stats: {strength: 5, coordination: 7, health: 5, intellect: 4}
  skills: {martial arts: professional, shuriken: 7, critical damage: capable, stealth: capable}
  techniques: [simple strike, simple kick, parry, cavity strike, multiple strike, nerve strike,
    indirect strike, indirect kick, spin kick, sweep, trap,
    snap toss, rear toss, twin toss, rapid toss]
  critical: [cavity strike, spin kick]
  traits: [danger sense, low pain threshold]
  practice: {wields: shuriken}

master:
  title: The Master
  about: Sensei at thirty. Every package and special skill at Expert, and a fair shot too.
  description: You would not look twice.
  style: soft
  stats: {strength: 5, coordination: 5, health: 6, intellect: 6}
  skills:
    martial arts: expert
    staff package: expert
    stick package: expert
    nunchaku: expert
    sai: expert
    shuriken: expert
    martial movement: expert
    second hand: expert
    critical damage: expert
    martial counter: expert
    priest feet: expert
    combat awareness: expert
    handguns: professional
    submachine guns: professional
    shotguns: professional
    rifles: professional
    crossbows: professional
    bows: professional
    small objects: professional
  practice:
    carries: [staff, stick, stick, nunchaku, nunchaku, sai, sai, shuriken]
