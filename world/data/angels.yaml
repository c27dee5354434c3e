# Each is a finished draft, and is held to the rules that a player's is. Nobody starts with a weapon.
angels:
- title: The Kickboxer
  about: Fast, flashy and simple to play. Big kicks finish a fight early.
  description: Long in the leg and light on the feet, with tape round both wrists.
  occupation: prizefighter
  age: 24
  style: hard
  stats: {strength: 5, coordination: 7, health: 7, intellect: 2}
  skills: {martial arts: professional, dodge: capable, acrobatics: capable, streetwise: capable,
    gambling: capable, lockpicking: capable, motorcycle: capable}

- title: The Night Nurse
  about: Knows where it hurts. Stuns and sweeps a foe, so that they never get a turn.
  description: Calm, tired eyes, soft shoes, and very exact hands.
  occupation: nurse
  age: 36
  style: soft
  stats: {strength: 5, coordination: 7, health: 6, intellect: 3}
  skills: {martial arts: professional, dodge: capable, combat awareness: professional,
    first aid: professional, convince: capable, sleight of hand: familiar}
  sold: [swimming]
  buys: [first aid kit]

- title: The Bouncer
  about: Throws, pins, locks and chokes. The best there is, one foe at a time.
  description: Low, wide and patient, with one ear like a walnut.
  occupation: doorman
  age: 33
  style: grappling
  stats: {strength: 6, coordination: 6, health: 5, intellect: 4}
  skills: {martial arts: professional, dodge: capable, wrestling: capable, streetwise: professional,
    convince: capable, forgery: capable}

- title: The Ironworker
  about: Misses more, but can take a beating, and hits like a falling girder.
  description: Shoulders that turn sideways for doors, and forearms freckled with old burns.
  occupation: labourer
  age: 39
  style: hard
  stats: {strength: 8, coordination: 4, health: 5, intellect: 4}
  skills: {martial arts: professional, brawling: familiar, dodge: capable, lifting: capable,
    mountaineering: professional, mechanic:industrial: capable, convince: capable}
  sold: [swimming]

- title: The Ferryman
  about: Staff, and Priest Feet. Sure-footed anywhere, and quiet enough for an ambush.
  description: Weathered and unhurried, and always standing as if the floor might move.
  occupation: boatman
  age: 40
  style: soft
  stats: {strength: 5, coordination: 7, health: 6, intellect: 3}
  skills: {martial arts: professional, staff package: capable, priest feet: capable,
    seamanship: professional, swimming: capable, streetwise: capable}
  subskills: [weapon parry]
  traits: [peripheral vision, hearing impairment]
  practice: {wields: staff}

- title: The Line Cook
  about: Sticks, and Second Hand. Any club on the floor is a weapon that you know.
  description: Quick, scarred fingers, and a way of looking at things as if to dice them.
  occupation: cook
  age: 29
  style: hard
  stats: {strength: 6, coordination: 6, health: 6, intellect: 3}
  skills: {martial arts: professional, stick package: capable, second hand: professional,
    language:cantonese: capable, merchant: capable, poisons: capable}
  subskills: [weapon parry]
  traits: [strong will, bad temper]
  practice: {wields: stick}

- title: The Courier
  about: Nunchaku, and Martial Movement. Spends Luck on not being there.
  description: All tendons, with one trouser leg rolled up and a helmet-shaped haircut.
  occupation: courier
  age: 23
  style: hard
  stats: {strength: 5, coordination: 7, health: 6, intellect: 3}
  skills: {martial arts: professional, nunchaku: capable, martial movement: professional,
    running: capable, navigation:city: capable, streetwise: capable, motorcycle: familiar}
  sold: [swimming]
  subskills: [weapon hard strike]
  traits: [alertness, impulsive]
  practice: {wields: nunchaku}

- title: The Locksmith
  about: Sai, and Martial Counter. Leaves a door open, and is waiting behind it.
  description: Small and neat, with reading glasses on a string and very strong thumbs.
  occupation: locksmith
  age: 38
  style: grappling
  stats: {strength: 6, coordination: 6, health: 5, intellect: 4}
  skills: {martial arts: professional, sai: capable, martial counter: capable,
    lockpicking: professional, merchant: capable, electronics: capable}
  subskills: [break]
  traits: [acute hearing, vision impairment]
  buys: [lockpicks]
  practice: {wields: sai}

- title: The Card Sharp
  about: Shuriken, and Critical Damage. Some of those blows do more harm than they look.
  description: A good waistcoat, a pleasant smile, and hands that you keep losing track of.
  occupation: performer
  age: 35
  style: soft
  stats: {strength: 5, coordination: 7, health: 5, intellect: 4}
  skills: {martial arts: professional, shuriken: capable, critical damage: capable, stealth: capable,
    gambling: capable, convince: capable, forgery: capable, sleight of hand: familiar}
  sold: [swimming]
  subskills: [snap toss]
  critical: [cavity strike, spin kick]
  traits: [danger sense, low pain threshold]
  practice: {wields: shuriken}

master:
  title: The Master
  about: Sensei at thirty. Every package and special skill at Expert, and a fair shot too.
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
