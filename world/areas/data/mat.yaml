# Every player has an instance of this area, so that nobody queues for a lesson. Each room is one of
# the drills in ../../data/lesson.yaml, and is made when they first ask for it.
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
    things: [brick, handgun, submachine gun, shotgun, rifle, scoped rifle, crossbow]
    occupants:
    - {person: gun-partner, doing: *watching}

  dark:
    name: The Drying Room
    haven: true
    description: No window and no bulb. Somewhere in here, someone is trying not to giggle.
    sound: A close, warm room with empty lines overhead. Someone is trying not to giggle.
    smell: Hot lint.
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

  knife-partner:
    <<: *wen
    skills: {martial arts: capable, knife: 6}
    tactics: knife-fighter
    wields: knife

  gun-partner:
    <<: *wen
    skills: {martial arts: capable, handguns: capable}
    tactics: gunman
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

  junior:
    name: junior
    pronouns: he
    description: Six weeks into the beginners' class, and told that there is safety in numbers.
    tactics: underling
    stats: {strength: 5, coordination: 4, health: 5, intellect: 4}
    skills: {brawling: capable}
