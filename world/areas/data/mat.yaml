# Every player has an instance of this area, so that nobody queues for a lesson. Each room is one of
# the drills in ../../data/lesson.yaml or one of ../../data/trials.yaml, and is made when they first
# ask for it.
format: 1

rooms:
  mat:
    name: A Practice Mat
    haven: true
    description: >-
      Twelve feet of canvas behind a paper screen, with a name chalked on the edge. Whatever
      happens here stays here: you step off it as you stepped on.
    sound: >-
      Canvas underfoot, four paces each way. The rest of the dojo thumps and shuffles behind a paper
      screen.
    smell: &canvas Canvas, liniment and old starch.
    details:
      screen: Much patched. Most of the patches are the shape of a shoulder.
    props: {fragile: paper screen}
    occupants:
    - {person: partner, doing: &watching "{a} sits cross-legged by the screen, watching with interest."}

  tells:
    name: The Heavy Mat
    haven: true
    description: Three layers of canvas, and a mattress against the wall where people tend to land.
    sound: >-
      The floor is so thick that it swallows your steps. Somebody large is breathing through his
      mouth.
    smell: *canvas
    props: {solid: mattress, sheet: spare canvas}
    occupants:
    - {person: big-partner, doing: *watching}

  crowd:
    name: The Wide Mat
    haven: true
    description: The screens have been pushed back, to leave room to circle and to be circled.
    sound: >-
      Canvas, with no wall in reach. Three pairs of bare feet fidget on it, in three different
      places.
    smell: *canvas
    props: {stack: screens, doorway: gap in the screens}
    occupants:
    - {person: junior, doing: *watching}
    - {person: junior, doing: *watching}
    - {person: junior, doing: *watching}

  knife:
    name: The Chalk Mat
    haven: true
    description: The blades here are rubber, with chalk on the edge so that nobody can argue.
    sound: Gritty canvas, and the squeak of a rubber blade being bent and let go.
    smell: Chalk and warm rubber.
    things: [stick]
    occupants:
    - {person: knife-partner, doing: *watching}

  gun:
    name: The Long Corridor
    haven: true
    description: >-
      It runs the whole length of the old laundry, with hampers to hide behind. The walls are
      freckled with paint, and so will you be.
    sound: >-
      A long, narrow echo, broken by wicker hampers. At the far end, someone is shaking a box of
      pellets.
    smell: Wet paint and wicker.
    range: medium
    size: long
    cover: full
    props: {pit: hamper, missiles: paint pots}
    things: [brick, handgun, submachine gun, shotgun, rifle, scoped rifle, crossbow]
    occupants:
    - {person: gun-partner, doing: *watching}

  dark:
    name: The Drying Room
    haven: true
    description: No window and no bulb. Somewhere in here, someone is trying not to giggle.
    sound: A close, warm room with empty lines overhead. Someone is trying not to giggle.
    smell: Hot lint.
    props: {hanging: washing lines, sheet: damp sheet}
    dark: true
    occupants:
    - {person: partner, doing: *watching}

  ledge:
    name: The Plank
    haven: true
    description: A soaped scaffold board, high over a heap of unclaimed laundry.
    sound: One slick board, which bends and creaks. The pipes are knocking level with your ears.
    smell: Yellow soap, and socks from below.
    poor-footing: true
    height: 12
    occupants:
    - {person: partner, doing: *watching}

  tied:
    name: The Pillar
    haven: true
    description: An iron column, wrapped in an old duvet. A length of washing line hangs ready.
    sound: >-
      An iron column, padded with a duvet, ticks with the heating. A loose end of line taps against
      it.
    smell: *canvas
    occupants:
    - {person: junior, doing: *watching}

  yellow-belt:
    name: The Front Mat
    haven: true
    description: >-
      The good canvas, which is kept rolled up for visitors. The beginners' class has been let off to
      watch from the bench, and told not to call out.
    sound: Stiff new canvas, and a row of people trying not to call out.
    smell: *canvas
    props: {solid: bench, sheet: canvas}
    objective: unbruised
    occupants:
    - {person: pendulum, doing: &waiting "{a} is waiting for the word."}

  orange-belt:
    name: The Round Mat
    haven: true
    description: >-
      It was cut to fit the floor of the old boiler, and has no corner to put your back into.
    sound: Two people are breathing in step, on opposite sides of you.
    smell: Canvas, and a memory of coke.
    objective: one-into-another
    occupants:
    - {person: elder-twin, doing: *waiting}
    - {person: younger-twin, doing: *waiting}

  green-belt:
    name: The Low Room
    haven: true
    description: >-
      The space under the stairs, padded on five sides. Former students have written encouraging
      things on the skirting board, where they will be seen.
    sound: Every sound stops a foot from where it began. Someone is cracking her knuckles, gently.
    smell: Old padding, and mustard.
    props: {solid: padding, hanging: stairs}
    objective: upright
    occupants:
    - {person: midwife, doing: *waiting}

  blue-belt:
    name: The Ironing Room
    haven: true
    description: >-
      Bare boards, an ironing board, a heap of laundry and a north light. You have been lent a clean black jacket, so that the chalk will
      show.
    sound: Bare boards, and a stick of chalk going up and down an edge.
    smell: Scorched cotton, and a little haddock.
    props: {barrier: ironing board, sheet: laundry}
    objective: unmarked
    occupants:
    - {person: fishmonger, doing: *waiting}

  purple-belt:
    name: The Coal Hole
    haven: true
    description: Eleven steps down, and then a door. It was painted black by eighty years of coal.
    sound: A brick vault, with a long echo. Someone hums one note, and listens to where you are.
    smell: Cold soot.
    dark: true
    props: {solid: door, perch: steps}
    objective: unfooled
    occupants:
    - {person: tuner, doing: *waiting}

  brown-belt:
    name: The Yard
    haven: true
    description: >-
      Flagstones behind the laundry, swept this morning. Two worn-out wooden posts lean in a corner,
      and the third is looking thin.
    sound: Open air, a dripping gutter, and a watch strap being undone.
    smell: Wet stone and liniment.
    props: {solid: wooden post, fragile: thin post}
    objective: never-twice
    occupants:
    - {person: examiner, doing: *waiting}

  red-belt:
    name: The Whole Floor
    haven: true
    description: >-
      With the screens folded and stacked it is a laundry again, sixty feet from wall to wall. You had not known
      that the school had so many people in it.
    sound: A big room, full of people keeping still.
    smell: *canvas
    props: {stack: folded screens, solid: wall}
    objective: last-out
    occupants:
    - {person: regular, doing: *waiting}
    - {person: regular, doing: *waiting}
    - {person: regular, doing: *waiting}

  black-belt:
    name: The First Mat
    haven: true
    description: >-
      Nine feet of canvas under the steam pipes, more darn than cloth. She brought it here on a bus, before there was a
      school to put round it.
    sound: The pipes have stopped knocking. You cannot hear her at all.
    smell: Green tea.
    props: {hanging: steam pipes, sheet: canvas}
    objective: listening
    occupants:
    - {person: founder, doing: *waiting}

people:
  partner: &wen
    name: Wen
    pronouns: he
    description: A second-year student, who falls beautifully and is delighted to be hit well.
    tactics: partner
    stats: {strength: 6, coordination: 5, health: 8, intellect: 5}
    skills: {martial arts: capable}
    style: soft
    techniques: [simple strike, simple kick, parry, sweep, trap, spin kick, indirect strike]
    habits:
    - {do: wild swing, every: 4}
    - {do: collar, from-round: 3, every: 4}
    - {do: bull rush, from-round: 4, every: 4}

  knife-partner:
    <<: *wen
    skills: {martial arts: capable, knife: 6}
    tactics: knife-fighter
    habits: []
    wields: knife

  gun-partner:
    <<: *wen
    skills: {martial arts: capable, handguns: capable}
    tactics: gunman
    habits: []
    wields: handgun

  big-partner:
    name: Moose
    pronouns: he
    description: A furniture mover, in his first year. He apologises before and after.
    tactics: brawler
    stats: {strength: 7, coordination: 3, health: 7, intellect: 3}
    skills: {brawling: 5}
    techniques: [haymaker, bear hug]
    carries: stick
    habits:
    - {when: [intents, unarmed], do: haymaker, every: 6}
    - {when: [intents, unarmed], do: bear hug, from-round: 2, every: 6}
    - {when: [intents, unarmed], do: bull rush, from-round: 3, every: 6}
    - {when: [intents, unarmed], do: leg reap, from-round: 4, every: 6}
    - {when: [intents, unarmed], do: wield, from-round: 5, every: 6}

  junior:
    name: junior
    pronouns: he
    description: Six weeks into the beginners' class, and told that there is safety in numbers.
    tactics: underling
    stats: {strength: 5, coordination: 4, health: 5, intellect: 4}
    skills: {brawling: capable}

  pendulum:
    name: Moose
    pronouns: he
    description: A furniture mover, in his first year. Today he has been told not to apologise.
    tactics: examiner
    stats: {strength: 8, coordination: 4, health: 8, intellect: 3}
    skills: {brawling: 8}
    techniques: [haymaker, bear hug]
    habits:
    - &free {when: [held], do: shrug off}
    - &up {when: [down], do: kip up}
    - {chance: 0.5, do: haymaker, shows: "{a} {a:say} sorry, and {a:wind} up a heavy blow at {t}!"}
    - {chance: 0.3, do: defend}
    - {chance: 0.6, do: bear hug, shows: "{a} {a:reach} out to lift {t}, like a wardrobe!"}
    - {chance: 0.9, do: bull rush}
    - {do: collar}

  elder-twin:
    name: elder twin
    pronouns: she
    description: Older by ten minutes, and always the first to arrive. She kicks.
    tactics: examiner
    stats: {strength: 5, coordination: 4, health: 6, intellect: 4}
    skills: {martial arts: 6}
    style: hard
    habits:
    - {foe-is: [arms-pinned], do: wild swing, shows: "{a} {a:wind} up, now that {t} {t:are} held still!"}
    - {chance: 0.5, do: leg reap}
    - {chance: 0.6, do: wild swing}
    - {do: defend}

  younger-twin:
    name: younger twin
    pronouns: he
    description: He has spent his life standing just behind someone, and has made a study of it.
    tactics: examiner
    stats: {strength: 5, coordination: 4, health: 5, intellect: 5}
    skills: {martial arts: 6}
    style: soft
    habits:
    - {unless: [alone], chance: 0.5, do: pinion, shows: "{a} {a:rush} in to hold {t} for {a:his} sister!"}
    - {chance: 0.6, do: collar}
    - {chance: 0.6, do: defend}
    - {do: bull rush}

  midwife:
    name: midwife
    pronouns: she
    description: >-
      Coach Duarte's best pupil, straight off a night shift. She is used to people who do not want to
      lie still.
    tactics: examiner
    stats: {strength: 9, coordination: 6, health: 8, intellect: 5}
    skills: {martial arts: 9, wrestling: 9}
    style: grappling
    techniques: [simple strike, parry, simple throw, ground fighting, locks and bars, bear hug,
      haymaker]
    habits:
    - *free
    - *up
    - {foe-is: [prone], do: pin, shows: "{a} {a:mean} to make {t} lie still."}
    - {chance: 0.4, do: haymaker, shows: "{a} {a:wind} up a heavy blow, to get {t} breathing!"}
    - {chance: 0.45, do: bear hug, shows: "{a} {a:reach} out to put {t} to bed!"}
    - {chance: 0.5, do: leg reap}
    - {chance: 0.7, do: bull rush}
    - {do: defend}

  fishmonger:
    name: fishmonger
    pronouns: he
    description: >-
      He has the last filleting licence in the ward, and teaches on Thursdays. The blade is rubber.
      The wrist is not.
    tactics: examiner
    stats: {strength: 9, coordination: 7, health: 8, intellect: 6}
    skills: {knife: 10, brawling: 11, combat awareness: professional}
    wields: knife
    carries: [knife]
    habits:
    - *free
    - *up
    - {when: [unarmed], chance: 0.5, do: wield, shows: "{a} {a:reach} into {a:his} apron for another knife!"}
    - {unless: [unarmed], chance: 0.45, do: attack, shows: "{a} {a:come} at {t} with the knife, along the backbone!"}
    - {chance: 0.25, do: wild swing}
    - {chance: 0.25, do: leg reap}
    - {chance: 0.45, do: bull rush}
    - {chance: 0.6, do: collar}
    - {do: defend}

  tuner:
    name: piano-tuner
    pronouns: he
    description: Blind from birth, and too polite to mention that your left knee clicks.
    tactics: examiner
    stats: {strength: 9, coordination: 8, health: 8, intellect: 7}
    skills: {martial arts: expert}
    style: soft
    traits: [acute hearing]
    habits:
    - *free
    - *up
    - {chance: 0.2, do: leg reap, feint: collar, shows: "{a} {a:reach} out to grab {t}, humming a little flat!"}
    - {chance: 0.35, do: collar}
    - {chance: 0.4, do: wild swing}
    - {chance: 0.6, do: bull rush}
    - {do: defend}

  # He is holding a little back.
  examiner:
    name: Sifu Kwok
    pronouns: he
    description: He has taken off his watch. He has been noticing your habits since the day you came.
    tactics: examiner
    stats: {strength: 10, coordination: 7, health: 8, intellect: 5}
    skills: {martial arts: expert}
    style: hard
    techniques: [simple strike, simple kick, hard block, heavy strike, haymaker, bear hug, inch punch]
    habits:
    - *free
    - *up
    - {foe-used: [kick], chance: 0.7, do: bear hug, shows: "{a} {a:have} seen that kick, and {a:reach} out to grab {t}!"}
    - {foe-used: [strike], chance: 0.5, do: bull rush, shows: "{a} {a:have} seen those hands, and {a:duck} to rush {t}!"}
    - {foe-used: [throw, sweep], chance: 0.6, do: hard block, shows: "{a} {a:have} seen that, and {a:brace} for more."}
    - {chance: 0.3, do: haymaker}
    - {chance: 0.2, do: leg reap}
    - {chance: 0.4, do: bull rush}
    - {chance: 0.5, do: bear hug}
    - {chance: 0.6, do: hard block}
    - {do: bear hug}

  regular:
    name: brown-belt
    pronouns: they
    description: One of the Tuesday class. They have drawn lots for this, and the winners are here.
    tactics: examiner
    stats: {strength: 5, coordination: 6, health: 6, intellect: 5}
    skills: {martial arts: 9}
    style: hard
    habits:
    - {unless: [alone], chance: 0.15, do: pinion, shows: "{a} {a:rush} in to hold {t} for the class!"}
    - {chance: 0.3, do: wild swing}
    - {chance: 0.3, do: collar}
    - {chance: 0.35, do: bull rush}
    - {chance: 0.5, do: leg reap}
    - {do: defend}

  founder:
    name: Sensei Okada
    pronouns: she
    description: She has folded the cardigan, and put her glasses on top of it.
    tactics: examiner
    stats: {strength: 8, coordination: 7, health: 7, intellect: 8}
    skills: {martial arts: expert, dodge: 11, combat awareness: expert}
    style: soft
    techniques: [simple strike, simple kick, parry, sweep, trap, indirect kick, pouring tea]
    traits: [toughness, strong will]
    habits:
    - *free
    - *up
    - {when: [hurt], chance: 0.25, do: sweep, feint: parry, shows: "{a} {a:wait} for {t}, with a very small smile."}
    - {chance: 0.3, do: parry, shows: "{a} {a:fold} {a:his} hands, and {a:wait} for {t} to come in."}
    - {chance: 0.3, do: leg reap}
    - {chance: 0.4, do: collar, shows: "{a} {a:reach} out, as if to straighten {t's} collar!"}
    - {chance: 0.6, do: wild swing}
    - {do: bull rush}
