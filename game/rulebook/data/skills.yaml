# The keys are in ../sections/skills.py.
difficulties:
  very-easy: 4
  easy: 2
  average: 0
  above-average: -2
  difficult: -4
  very-difficult: -6

aspects:
  sight: {about: seeing, lacking: You cannot see.}
  hearing: {about: hearing, lacking: You cannot hear.}
  smell: {about: smelling, lacking: You cannot smell.}
  senses: {about: noticing things}
  reading: {about: reading, lacking: You cannot read.}
  speech: {about: conversation, lacking: You cannot speak., makeshift: -4}
  legs: {about: footwork, lacking: You cannot walk.}
  hands: {about: work for two hands}
  tools: {about: the help of tools, lacking: You cannot find your tools., makeshift: 0}
  stamina: {about: stamina}
  unseen: {about: going unnoticed}
  charm: {about: winning people over}
  threat: {about: frightening people}
  trade: {about: striking a bargain}
  will: {about: holding out against persuasion}
  memory: {about: remembering}
  direction: {about: finding the way}
  timing: {about: timing}
  distance: {about: judging a distance}
  disease: {about: fighting off disease}
  toxin: {about: fighting off poison}

skills:
  brawling:
    about: Hitting people with no schooling at all. It is no use in defence.
    stat: strength
    group: personal
  jumping:
    about: Getting up, across or down with nothing to hold on to.
    stat: strength
    group: personal
    calls-on: [legs, distance]
  lifting:
    about: "Moving what does not want to move: a shutter, a beam, a safe."
    stat: strength
    group: personal
    calls-on: [hands]
  running:
    about: Covering ground. A chase is a contest of this, or of Coordination if that is better.
    stat: strength
    group: personal
    calls-on: [legs, stamina]
  dodge:
    about: Being elsewhere. It is the only defence from the ground against a standing foe.
    stat: coordination
    group: personal
    calls-on: [distance]
  convince:
    about: Being believed, whether or not you ought to be.
    stat: intellect
    group: personal
    calls-on: [speech, charm]
    opposed-by: intellect
  notice:
    about: Catching the small wrong thing, such as someone behind the dumpster.
    stat: intellect
    group: personal
    calls-on: [senses]
    opposed-by: stealth
  research:
    about: Knowing where a fact would be filed, and having the patience to go and look.
    stat: intellect
    group: personal
    calls-on: [reading]
  teaching:
    about: Getting what you know into somebody else. See `help teach`.
    stat: intellect
    group: personal
    calls-on: [speech]

  acrobatics:
    about: Vaults, rolls and landings that end where you meant them to.
    stat: coordination
    group: physical
    calls-on: [legs]
  disguise:
    about: A coat, a walk and a voice that belong to someone who is expected.
    stat: coordination
    group: physical
    calls-on: [unseen]
    opposed-by: notice
  escape:
    about: Getting out of ropes and cuffs, and through gaps that are too small for you.
    stat: coordination
    group: physical
  forgery:
    about: Making papers that pass, and spotting those that should not.
    stat: coordination
    group: physical
    calls-on: [sight, reading, hands]
    opposed-by: notice
  gambling:
    about: The odds, the face and, when needed, the fingers.
    stat: coordination
    group: physical
  lockpicking:
    about: Opening what is not yours without breaking it. Picks help.
    stat: coordination
    group: physical
    calls-on: [hands]
  martial-arts:
    about: Schooled fighting with hands and feet. Every subskill is rolled on it.
    stat: coordination
    group: physical
  mountaineering:
    about: Going up and down walls, pipes and shafts. A rope helps.
    stat: coordination
    group: physical
    calls-on: [legs, hands]
  pickpocket:
    about: Getting into a pocket while its owner is using it.
    stat: coordination
    group: physical
    calls-on: [unseen]
    opposed-by: notice
  riding:
    about: Staying on an animal, and having some say in where it goes.
    stat: coordination
    group: physical
    specialties: [horse, donkey]
  sleight-of-hand:
    about: Palming things, and seeing it done.
    stat: coordination
    group: physical
    calls-on: [hands]
    opposed-by: notice
  sports:
    about: One game, played properly.
    stat: coordination
    group: physical
    calls-on: [legs]
    specialties: [wrestling, basketball, baseball, football]
  wrestling:
    about: The sport. It resists a pin and gets out of holds.
    stat: coordination
    specialty-of: sports
  stealth:
    about: Moving unseen. An ambush pits it against the victim's Notice.
    stat: coordination
    group: physical
    calls-on: [unseen]
    opposed-by: notice
  swimming:
    about: Getting about in deep water. Anyone can flounder, unless they have sold the knack.
    stat: coordination
    group: physical
    calls-on: [stamina]
    sells-for: 1
  automobile:
    about: Driving a car.
    stat: coordination
    group: physical
    calls-on: [sight]
  small-truck:
    about: Driving a van, a pickup or a forklift.
    stat: coordination
    group: physical
    calls-on: [sight]
  large-truck:
    about: Driving something with a trailer, and backing it up.
    stat: coordination
    group: physical
    calls-on: [sight]
  motorcycle:
    about: Riding one, and picking it up afterwards.
    stat: coordination
    group: physical
    calls-on: [sight]

  knife:
    about: Cutting and stabbing with a short blade.
    stat: coordination
    group: weapon
  sword:
    about: Cutting and thrusting with a long one.
    stat: coordination
    group: weapon
  polearms:
    about: Fighting with a point or an edge on the end of a pole.
    stat: coordination
    group: weapon
  staff:
    about: The plain blow and the plain defence, with a long stick.
    stat: coordination
    group: weapon
  stick:
    about: The same with a short one, or with a club, a plank or a chain.
    stat: coordination
    group: weapon
  knives:
    about: Throwing knives and stars.
    stat: coordination
    group: weapon
  spears:
    about: Throwing spears.
    stat: coordination
    group: weapon
  small-objects:
    about: Throwing bricks, bottles and whatever else is lying about.
    stat: coordination
    group: weapon
  bows:
    about: Shooting a bow.
    stat: coordination
    group: weapon
  crossbows:
    about: Shooting a crossbow.
    stat: coordination
    group: weapon
  handguns:
    about: Shooting a pistol.
    stat: coordination
    group: weapon
  rifles:
    about: Shooting a rifle.
    stat: coordination
    group: weapon
  shotguns:
    about: Shooting a shotgun.
    stat: coordination
    group: weapon
  submachine-guns:
    about: Shooting a submachine gun, a round at a time or in bursts.
    stat: coordination
    group: weapon

  animal-handling:
    about: Reaching an understanding with a dog.
    stat: intellect
    group: mental
  artistic-expression:
    about: Making something that people stop to look at, or listen to.
    stat: intellect
    group: mental
    specialties: [drawing, painting, writing, music, dance]
  civil-engineering:
    about: Why bridges and tunnels stay up, and where they would rather not.
    stat: intellect
    group: mental
    needs-training: true
  combat-awareness:
    about: Reading a fight as it forms. It adds to Initiative, and in time finds a foe's weakness.
    stat: intellect
    group: mental
  computer-operation:
    about: Finding your way round a machine that somebody else set up.
    stat: intellect
    group: mental
    calls-on: [reading]
  computer-programming:
    about: Changing its mind.
    stat: intellect
    group: mental
    needs-training: true
    calls-on: [reading]
  computer-technology:
    about: What is inside the case, and which part to replace.
    stat: intellect
    group: mental
    needs-training: true
  criminal-investigation:
    about: "Reading a scene: what to look for, and what it means that it is missing."
    stat: intellect
    group: mental
    calls-on: [senses]
  demolition:
    about: Where a charge goes, and which wire does not get cut.
    stat: intellect
    group: mental
    needs-training: true
    calls-on: [hands]
  electronics:
    about: Circuits, alarms and bugs. At a pinch, the inside of a computer.
    stat: intellect
    group: mental
    needs-training: true
    stands-in: {computer-technology: -2}
  first-aid:
    about: Bringing the fallen round, and patching people up after a fight. See `help aid`.
    stat: intellect
    group: mental
  inventing:
    about: Making one useful thing out of two useless ones.
    stat: intellect
    group: mental
  journalism:
    about: Getting the story, checking it, and making people want to tell you more.
    stat: intellect
    group: mental
    calls-on: [speech]
  knowledge:
    about: Everything about one subject.
    stat: intellect
    group: mental
    calls-on: [memory]
    specialties: [gangs, local-history, occult, antiques]
  language:
    about: A tongue that is not your own. Sign is one too.
    stat: intellect
    group: mental
    needs-training: true
    specialties: [english, spanish, cantonese, russian, sign]
  law:
    about: What is allowed, what is owed, and how to say so frighteningly.
    stat: intellect
    group: mental
    calls-on: [memory]
    specialties: [criminal, property]
    general: -2
  lip-reading:
    about: Hearing with your eyes. From Capable up you miss nothing said in a lit room.
    stat: intellect
    group: mental
    needs-training: true
    calls-on: [sight]
  mechanic:
    about: Making one kind of machine go again.
    stat: intellect
    group: mental
    calls-on: [hands]
    specialties: [automobile, industrial, boat]
  mechanical-engineering:
    about: Designing machines, and so knowing how each one fails.
    stat: intellect
    group: mental
    needs-training: true
  medicine:
    about: First Aid with a degree behind it. A Professional can operate.
    stat: intellect
    group: mental
    needs-training: true
    stands-in: {first-aid: 0}
  merchant:
    about: What a thing is worth, and what it can be had for.
    stat: intellect
    group: mental
    calls-on: [speech, trade]
  military-engineering:
    about: "Barricades, wire and strongpoints: building them, and getting past them."
    stat: intellect
    group: mental
    needs-training: true
  naturalist:
    about: What grows and creeps in a place, and what that says about it.
    stat: intellect
    group: mental
  navigation:
    about: Working out where you are, and which way is on.
    stat: intellect
    group: mental
    calls-on: [direction]
    specialties: [city, ocean, aircraft]
  performance:
    about: Holding an audience.
    stat: intellect
    group: mental
    calls-on: [charm]
    specialties: [acting, singing, guitar]
  photography:
    about: A picture that will stand up in court.
    stat: intellect
    group: mental
    calls-on: [sight]
  poisons:
    about: What they are, what they look like at work, and what to do about it.
    stat: intellect
    group: mental
  scrounging:
    about: There is always one somewhere, and you know where.
    stat: intellect
    group: mental
  seamanship:
    about: Boats, ropes and tides.
    stat: intellect
    group: mental
  science:
    about: Chemistry, physics, and the habit of testing a guess.
    stat: intellect
    group: mental
    needs-training: true
  social-grace:
    about: Passing among people who have more than one fork.
    stat: intellect
    group: mental
    calls-on: [speech, charm]
  streetwise:
    about: Who sells it, who wants it, and how not to ask.
    stat: intellect
    group: mental
    calls-on: [speech]
  survival:
    about: Keeping warm, dry and fed in one kind of country.
    stat: intellect
    group: mental
    specialties: [urban, temperate, desert, arctic]
  tracking:
    about: Following someone by what they could not help leaving.
    stat: intellect
    group: mental
    calls-on: [sight, senses]
  traps:
    about: Finding, setting and spoiling them, so long as they do not explode.
    stat: intellect
    group: mental
    calls-on: [hands]
  veterinary:
    about: Medicine for animals. It will do for First Aid on people, if they are not proud.
    stat: intellect
    group: mental
    needs-training: true
    stands-in: {first-aid: -2}

  staff-package:
    about: The staff as a martial art. It parries, disarms and locks.
    stat: coordination
    package: true
    needs-training: true
  stick-package:
    about: The short stick as a martial art, singly or in pairs.
    stat: coordination
    package: true
    needs-training: true
  nunchaku:
    about: Two sticks and a cord. They flail, lock and choke, and are no shield.
    stat: coordination
    package: true
    needs-training: true
  sai:
    about: Iron prongs that catch a blow, and can snap a blade.
    stat: coordination
    package: true
    needs-training: true
  shuriken:
    about: Throwing stars, from one quick toss to a whole handful.
    stat: coordination
    package: true
    needs-training: true

  martial-movement:
    about: Turning a hit into a miss with Luck, without giving up your attack. `luck movement` sets it going.
    stat: coordination
    special: true
    needs-training: true
  second-hand:
    about: Schooling for the off hand. Each level takes something off its penalty.
    stat: coordination
    special: true
    needs-training: true
  critical-damage:
    about: Blows that tear something inside. The techniques trained in it wound as weapons do.
    stat: coordination
    special: true
    needs-training: true
  martial-counter:
    about: Drawing a foe into a reckless attack, and meeting it. See `help lure`.
    stat: coordination
    special: true
    needs-training: true
  priest-feet:
    about: Balance on anything, and silence. It beats poor footing, and does for Stealth, Jumping and Acrobatics.
    stat: coordination
    special: true
    needs-training: true
    stands-in: {stealth: 0, jumping: 0, acrobatics: 0}
