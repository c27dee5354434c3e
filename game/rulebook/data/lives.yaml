# Making a character, and their growth. The keys are in ../sections/creation.py.
creation:
  flat-points: 21
  rolled-from: 15
  least-stat: 2
  least-aged: 1
  most-stat: 10
  trait-points: 3
  free-knacks: 1
  unbalanced: 0
  costs: {familiar: 1, capable: 2, professional: 4, expert: 8}
  cross-style: 1
  credit: 1
  tongue: english
  resident: 5
  oldest: 120
  characters: 5
  retire-hours: 24

suggested:
  age: 30
  occupation: prizefighter
  style: hard
  stats: {strength: 5, coordination: 7, health: 5, intellect: 4}
  traits: [alertness, strong-will, bad-temper, impulsive]
  skills: [dodge, notice, stealth, first-aid, convince, running, streetwise, lifting, jumping]
  subskills: [spin-kick, sweep, indirect-strike, jump-kick, cavity-strike, hard-throw, locks-and-bars,
    simple-strike]

stages:
  adolescent:
    about: All energy, and no experience.
    from-age: 12
    skills: {familiar: 4, capable: 1}
    stats: 3
  young-adult:
    about: A little more body and much less schooling. A hard start, with the most room to grow.
    from-age: 17
    skills: {familiar: 5, capable: 2}
    stats: 1
    playable: true
  adult:
    about: Old enough to be a Professional at something. Most Angels are.
    from-age: 22
    skills: {familiar: 6, capable: 3, professional: 1}
    playable: true
  mature:
    about: One more trade mastered, and the knees have begun to mention it.
    from-age: 41
    skills: {familiar: 6, capable: 3, professional: 2}
    stats: -1
    playable: true
  elder:
    about: The age of masters.
    from-age: 61
    skills: {familiar: 6, capable: 4, professional: 2, expert: 1}
    stats: -3
  aged:
    about: Knows twice what a master does, and can do half of it.
    from-age: 81
    skills: {familiar: 6, capable: 4, professional: 2, expert: 2}
    stats: -5
  ancient:
    about: Mostly wisdom by now.
    from-age: 101
    skills: {familiar: 6, capable: 4, professional: 3, expert: 2}
    stats: -7

occupations:
  prizefighter:
    about: Paid by the round, when paid at all.
    looks: Light on the feet, with one eyebrow in two parts.
    pay: 100
    skills: [dodge, combat-awareness, running, jumping, gambling, streetwise]
  instructor:
    about: Teaches children to bow, and adults to fall over.
    looks: Very straight in the back, and barefoot whenever it can be got away with.
    pay: 120
    skills: [teaching, dodge, first-aid, acrobatics, combat-awareness]
    style: soft
    traits: [charisma, overconfident]
  private-investigator:
    about: Mostly divorces, and now and then the truth.
    looks: A raincoat that has been slept in, and eyes that have not slept at all.
    pay: 160
    skills: [criminal-investigation, notice, streetwise, lockpicking, stealth, photography]
    style: hard
    traits: [alertness, absolute-timing, overconfident]
  former-cop:
    about: Handed in the badge, and kept the habits.
    looks: Stands like someone asking for a licence, and sits facing the door.
    pay: 150
    skills: [criminal-investigation, law, notice, automobile, first-aid, streetwise]
    style: grappling
    traits: [strong-will, bad-temper]
  veteran:
    about: Came home from somewhere that is not on the news any more.
    looks: Boots kept better than the rest, and a way of checking the rooftops.
    pay: 140
    skills: [combat-awareness, first-aid, stealth, mountaineering, demolition, traps]
    style: hard
    traits: [danger-sense, hearing-impairment, bad-temper]
  nurse:
    about: Has seen what the gangs do, one bed at a time.
    looks: Scrubbed hands, soft shoes, and no patience at all with bravery.
    pay: 125
    skills: [first-aid, medicine, notice, convince, poisons]
    style: soft
    traits: [resistance-to-disease, impulsive]
  teacher:
    about: Has lost too many from the back row.
    looks: Chalk on one cuff, and a look that can stop a fight at thirty feet.
    pay: 140
    skills: [teaching, research, convince, knowledge:local-history, science]
    style: soft
    traits: [peripheral-vision, speed-reading, vision-impairment]
  reporter:
    about: The paper closed. The questions did not.
    looks: Ink on the fingers, and already halfway through your next sentence.
    pay: 130
    skills: [journalism, research, convince, photography, streetwise]
    style: soft
    traits: [photographic-memory, speed-reading, impulsive]
  engineer:
    about: Built things for a corporation, until it was clear what for.
    looks: An expensive jacket, three years old, with a pencil in it.
    pay: 200
    skills: [electronics, mechanical-engineering, computer-operation, civil-engineering, inventing]
    style: grappling
    traits: [photographic-memory, absolute-timing, vision-impairment]
  hacker:
    about: Was robbed once, and has taken an interest in security ever since.
    looks: Pale, hooded, and blinking as if outdoors were a new release.
    pay: 130
    skills: [computer-programming, computer-operation, electronics, research, computer-technology]
    style: soft
    traits: [speed-reading, ambidexterity, odious-habits, vision-impairment]
  reformed-criminal:
    about: Knows the trade from the inside, and owes the ward something.
    looks: Long sleeves in all weathers, and hands kept where you can see them.
    pay: 90
    skills: [lockpicking, streetwise, stealth, pickpocket, escape, forgery]
    style: hard
    traits: [acute-hearing, impulsive]
  doorman:
    about: Decides who is coming in, and sees to it.
    looks: About the size of the door, and just as hard to argue with.
    pay: 100
    skills: [wrestling, notice, streetwise, convince, lifting]
    style: grappling
    traits: [strong-will, weight-problem]
  labourer:
    about: Steel, docks or demolition, by the day.
    looks: Cement in the creases of the knuckles, and a neck burnt by ten summers.
    pay: 100
    skills: [lifting, mountaineering, mechanic:industrial, large-truck, brawling]
    style: hard
    traits: [toughness, hearing-impairment, bad-temper]
  boatman:
    about: Works the canal, and hears what is said on both banks.
    looks: Creased about the eyes, and smelling faintly of diesel.
    pay: 100
    skills: [seamanship, swimming, navigation:city, mechanic:boat, notice]
    style: soft
    traits: [absolute-direction, acute-vision, hearing-impairment]
  cook:
    about: Twelve hours a day among the only knives left in the city.
    looks: Forearms striped with oven burns, and a towel still tucked in the belt.
    pay: 100
    skills: [merchant, scrounging, language:cantonese, first-aid, poisons]
    style: hard
    traits: [ambidexterity, bad-temper]
  courier:
    about: Knows every alley, and how long it takes.
    looks: Thin as a spoke, and never quite standing still.
    pay: 100
    skills: [running, navigation:city, jumping, motorcycle, streetwise]
    style: hard
    traits: [absolute-direction, alertness, impulsive]
  locksmith:
    about: Business has never been better, which is the trouble.
    looks: Neat and quiet, with brass dust under the nails.
    pay: 140
    skills: [lockpicking, traps, electronics, notice, merchant]
    style: grappling
    traits: [acute-hearing, vision-impairment]
  performer:
    about: Cards, songs or handstands, for whatever is in the hat.
    looks: A bright scarf, a quick smile, and a coin that keeps coming and going.
    pay: 100
    skills: [sleight-of-hand, performance:acting, gambling, acrobatics, disguise]
    style: soft
    traits: [charisma, overconfident]
  shopkeeper:
    about: Has paid for protection once too often.
    looks: An apron under the coat, and a jaw that has made up its mind.
    pay: 170
    skills: [merchant, convince, notice, social-grace, law]
    style: grappling
    traits: [charisma, weight-problem]
  student:
    about: Should be at a lecture.
    looks: A backpack with a broken zip, and more conviction than sleep.
    pay: 70
    skills: [research, computer-operation, running, science, language:spanish]
    style: hard
    traits: [speed-reading, absent-minded, alertness, impulsive]
  drifter:
    about: No fixed trade, and no fixed address. Nobody notices you, and you notice everybody.
    looks: Three coats, none of them bought, and a stare that misses nothing.
    pay: 60
    skills: [scrounging, survival:urban, streetwise, notice, animal-handling]
    style: grappling
    traits: [resistance-to-disease, odious-habits, bad-temper]

growth:
  taught: 0.5
  cross-style: 6
  teaching: 4
  lesson-wait: 60
  fee: 5
  challenge: {0: 0, 30: 1, 50: 2, 75: 3, 120: 4, 180: 5}
  stale: 900
  respite: 120
