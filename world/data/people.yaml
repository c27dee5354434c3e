# Criminals whom any area may use. The keys are those of a person in ../areas/format.py.
people:
  mugger:
    name: mugger
    pronouns: he
    description: All elbows and nerves inside a wet sweatshirt. He picks people who will not hit back.
    criminal: true
    tactics: underling
    parting: A phone, two wallets and a child's watch slide out of the mugger's sleeve.
    stats: {strength: 5, coordination: 5, health: 6, intellect: 4}
    skills: {brawling: capable}

  thug:
    name: thug
    pronouns: he
    description: >-
      Thick in the neck and scabbed across the knuckles. He learnt to fight outside bars, and is not
      paid enough to go on once it really hurts.
    criminal: true
    tactics: underling
    stats: {strength: 6, coordination: 4, health: 7, intellect: 3}
    skills: {brawling: 3}

  lookout:
    name: lookout
    pronouns: she
    description: Quick, thin, and already working out the way to the door. One good hit would decide her.
    criminal: true
    tactics: underling
    stats: {strength: 4, coordination: 7, health: 4, intellect: 5}
    skills: {brawling: capable, dodge: capable, combat awareness: professional}

  enforcer:
    name: enforcer
    pronouns: she
    description: >-
      She loaded ships until the cranes learnt to do it. She goes for whoever is hurt worst, likes
      them on the floor, and has never been known to give up.
    criminal: true
    tactics: enforcer
    parting: Upstairs, behind the glass, someone closes a book.
    stats: {strength: 7, coordination: 5, health: 6, intellect: 4}
    skills: {brawling: capable, wrestling: capable}

  deacon:
    name: Deacon
    pronouns: he
    description: >-
      A grey, tidy man in a black shirt buttoned to the throat. He was the best student that the dojo
      ever had, and he has kept up his practice.
    criminal: true
    tactics: enforcer
    parting: >-
      On the desk, Deacon's watch goes on ticking. Down in the street a shutter rattles up, and then
      another: nobody on Canal Street will be paying this week. In the dojo, Sensei Okada takes one
      red pin out of the map, and looks at it for a long time.
    stats: {strength: 7, coordination: 5, health: 10, intellect: 6}
    skills: {martial arts: expert, combat awareness: capable}
    style: hard
