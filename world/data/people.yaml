# The templates: people whom any area may use. The keys are in ../areas/npc_schema.py.
# Builders' areas name these, so one may be changed but never renamed or removed.
people:
  mugger:
    name: mugger
    pronouns: he
    description: All elbows and nerves inside a wet sweatshirt. He picks people who will not hit back.
    criminal: true
    tactics: opportunist
    parting: A phone, two wallets and a child's watch slide out of the mugger's sleeve.
    stats: {strength: 5, coordination: 5, health: 6, intellect: 4}
    skills: {brawling: capable, knife: 6}
    carries: [knife]

  thug:
    name: thug
    pronouns: he
    description: >-
      Thick in the neck and scabbed across the knuckles. He learnt to fight outside bars, and is not
      paid enough to go on once it really hurts.
    criminal: true
    tactics: underling
    stats: {strength: 6, coordination: 4, health: 7, intellect: 3}
    skills: {brawling: 3, stick: capable}
    carries: [club]

  lookout:
    name: lookout
    pronouns: she
    description: Quick, thin, and already working out the way to the door. One good hit would decide her.
    criminal: true
    tactics: underling
    stats: {strength: 4, coordination: 7, health: 4, intellect: 5}
    skills: {brawling: capable, dodge: capable, combat awareness: professional, stick: capable}
    carries: [chain]

  enforcer:
    name: enforcer
    pronouns: she
    description: >-
      She loaded ships until the cranes learnt to do it. She goes for whoever is hurt worst, likes
      them on the floor, and has never been known to give up.
    criminal: true
    tactics: enforcer
    stats: {strength: 7, coordination: 5, health: 6, intellect: 4}
    skills: {brawling: 7, wrestling: capable, stick: 6}
    techniques: [bear hug]

  bruiser:
    name: bruiser
    pronouns: he
    description: >-
      His nose has been set three times, by three different friends. He owns one punch, and fetches
      it from so far back that you could read a newspaper while you wait.
    criminal: true
    tactics: brawler
    stats: {strength: 7, coordination: 4, health: 7, intellect: 2}
    skills: {brawling: professional, stick: professional}
    techniques: [haymaker, bear hug]

  fence:
    name: fence
    pronouns: he
    description: >-
      Soft hands, three watches, and a jeweller's glass on a bootlace. He knows what everything is
      worth, and has priced his own skin very high.
    criminal: true
    tactics: coward
    stats: {strength: 4, coordination: 5, health: 5, intellect: 7}
    skills: {brawling: familiar, dodge: capable, running: capable}

  cutter:
    name: cutter
    pronouns: she
    description: >-
      She gutted fish for nine years, and has the wrists to show for it. Her right hand never strays
      far from her coat. Without what is in there, she is only a thin woman in a bad mood.
    criminal: true
    tactics: knife-fighter
    stats: {strength: 6, coordination: 7, health: 7, intellect: 4}
    skills: {knife: 10, brawling: capable, dodge: capable, combat awareness: expert}
    wears: [leather]
    carries: [knife]

  gunman:
    name: gunman
    pronouns: he
    description: >-
      A boy in his uncle's overcoat, holding a revolver a little too tightly. He likes plenty of open
      floor between himself and trouble, and has never had to learn what to do without it.
    criminal: true
    tactics: gunman
    stats: {strength: 5, coordination: 5, health: 5, intellect: 4}
    skills: {handguns: 3, brawling: familiar}
    wields: [handgun]

  boxer:
    name: boxer
    pronouns: he
    description: >-
      Eleven wins, and one loss that he was paid for. He still tucks his chin in to cross the street.
      Show him the same punch twice and he will be waiting for the third, but nobody ever kicked him
      in the ring, or took hold of his arm.
    criminal: true
    tactics: hard-stylist
    stats: {strength: 6, coordination: 5, health: 6, intellect: 3}
    skills: {martial arts: professional}
    style: hard
    techniques: [simple strike, hard block, hard strike, heavy strike, indirect strike, haymaker]

  dancer:
    name: dancer
    pronouns: she
    description: >-
      The theatre closed, and she found other work for her feet. She stands as if the floor were hers
      and you had only borrowed it. Nothing that comes at her in a straight line arrives.
    criminal: true
    tactics: soft-stylist
    stats: {strength: 5, coordination: 6, health: 6, intellect: 5}
    skills: {martial arts: professional, dodge: capable}
    style: soft
    techniques: [simple strike, simple kick, parry, spin kick, indirect kick, sweep, trap, breakfall]

  wrestler:
    name: wrestler
    pronouns: he
    description: >-
      He used to do this in a mask, on Saturdays, and lose when he was told to. He still spreads his
      arms for the back row before he takes hold, but the rest is no longer pretend.
    criminal: true
    tactics: grappler
    stats: {strength: 7, coordination: 5, health: 6, intellect: 3}
    skills: {martial arts: professional, wrestling: professional}
    style: grappling
    techniques: [simple strike, simple throw, breakfall, ground fighting, locks and bars, bear hug]

  minder:
    name: minder
    pronouns: she
    description: >-
      A good suit, cut loose at the shoulders. She looks at hands and doorways, never at faces, and
      wherever you stand she turns out to be between you and whoever pays her.
    criminal: true
    tactics: bodyguard
    stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
    skills: {martial arts: professional, dodge: capable, notice: capable}
    style: hard
    techniques: [simple strike, simple kick, hard block, heavy strike, breakfall, bear hug]

  bystander:
    name: bystander
    description: Somebody with somewhere else to be, and a strong wish to be there.
    talk: {hello: I didn't see anything. I'm known for it.}
    stats: {strength: 4, coordination: 4, health: 5, intellect: 5}

  deacon:
    name: Deacon
    pronouns: he
    description: >-
      A grey, tidy man in a black shirt buttoned to the throat. He was the best student that the dojo
      ever had, and he has kept up his practice.
    criminal: true
    tactics: boss
    stats: {strength: 6, coordination: 5, health: 10, intellect: 6}
    skills: {martial arts: 10, handguns: professional, combat awareness: capable}
    style: hard
    techniques: [simple strike, simple kick, hard block, heavy strike, indirect strike, haymaker, bear hug]
    carries: [handgun]
    habits:
    - {when: [intents, held], do: shrug off, shows: "{a} {a:breathe} in, to throw {t} off!"}
    - {when: [intents, down], every: 3, do: kip up, shows: "{a} {a:coil} to spring up at {t}, as he was taught!"}
    - {when: [intents, down], do: stand, shows: "{a} {a:are} getting up, and straightening his cuffs."}
    # Once he is hurt he goes for the revolver. He is ashamed of it, and hesitates.
    - {when: [intents, hurt, unarmed, carrying], do: wield, shows: "{a} {a:reach}, not liking it, for the {thing}!"}
    - {when: [intents, hurt], unless: [unarmed], chance: 0.6, do: attack}
    - {when: [intents, unarmed], do: smash, shows: "{a} {a:mean} to put {t} through the {thing}!"}
    - {when: [intents, foe-defends], do: bear hug}
    # Until then it is the form that is worn into his carpet, with its one step too many.
    - {when: [intents], every: 5, do: bull rush, shows: '"Step." {a} {a:lower} a shoulder to rush {t}!'}
    - {when: [intents], from-round: 2, every: 5, do: defend, shows: '"Turn." {a} {a:brace}, and {a:wait} for {t}.'}
    - {when: [intents], from-round: 3, every: 5, do: haymaker, shows: '"Strike." {a} {a:wind} up a heavy blow at {t}!'}
    - {when: [intents], from-round: 4, every: 5, do: collar, shows: '"Turn." {a} {a:reach} across to grab {t}!'}
    - when: [intents]
      from-round: 5
      every: 5
      do: bear hug
      feint: bull rush
      shows: '"Step." It is one too many. {a} {a:lower} a shoulder at {t}!'
