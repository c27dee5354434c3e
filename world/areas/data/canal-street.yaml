# The keys are in ../format.py, and the slots of a phrase in game/prose.py.
format: 1

rooms:
  dojo:
    name: The Dojo
    haven: true
    description: >-
      A bankrupt laundry, scrubbed to the boards and laid with canvas mats. A heavy bag turns
      slowly under the old steam pipes, and a map of the ward hangs by the door, stuck full of red
      pins. Nobody has ever been hurt in here who did not ask nicely first. Canal Street is through
      the door to the south.
    exits: {south: street}
    rack: [staff, stick, nunchaku, sai, shuriken, knife, sword, spear, bow, leather, vest]
    details:
      map: >-
        A rash of pins, each with a note in Sensei's square hand. West of the street, in the underpass:
        "One mugger. Start here." In the arcade: "A snatcher. You will have to run." East, in the alley: "Two. Do not trade punches with both." In the
        warehouse beyond it: "Three. Bring a friend." And over the warehouse, underlined twice:
        "Deacon. Watch his hands." The rest are south, round the Night Market: `look notes` for
        what she has to say about those.
      notes: >-
        "Clinic: west of the market. Remember the way. Pawn yard, east: he runs, she stands in the
        way. Roof: big swings, long drop. Subway: dark, and someone waiting in it; hide first. Gym
        and teahouse: students of other schools, gone bad. Wharf: a gun. Do not walk at it. Past
        the wharf, a wrestler in a box, and a lot full of boys who shout for more."
      rack: >-
        Practice weapons, padded and taped, and some armour that smells of other people. `wield` or
        `wear` any of it, and `spar`. None of it leaves the dojo.
      heavy bag: More tape than leather by now. There is a dent in it at the height of your head.
      mats: Each student has one, and mends it. `spar` takes you to yours for a lesson.
      steam pipes: They still knock at night. Sensei says that they keep better time than you do.
    occupants:
    - {person: sensei, doing: "{a} kneels at the edge of the mats with her tea, missing nothing."}

  street:
    name: Canal Street
    description: >-
      Rain, neon and steel shutters. It has been years since anyone could legally carry so much as
      a kitchen knife down here, and the gangs have simply taken up weightlifting. A lamp burns over
      the dojo door to the north. West, the sidewalk dips into an underpass. East, beside a pawnshop,
      is the mouth of an alley, and northeast a dead arcade. The lanterns of the Night Market hang to the south.
    exits: {north: dojo, east: alley, south: market, west: underpass, northeast: arcade}
    details:
      pawnshop: The window is full of trumpets and wedding rings. The knife rack holds spoons.
      arcade: The door hangs open. One machine is still on, far back in the dark, playing against itself and losing.
      neon: NOODLES, says the sign, in a pink that gets into the puddles. The noodles left in 2026.
      lamp: It is never switched off. People who are being followed know to stand under it.
      shutters: Every one carries the same stencil, a black collar with a white tab. Deacon's mark.

  underpass:
    name: The Underpass
    description: >-
      Forty yards of wet tile under the expressway, with one light in three still working. Traffic
      goes over like surf. A heap of emptied purses has drifted against the wall, and the far end is
      bricked up, which the people who come down here find out too late. The street is back east.
    exits: {east: street}
    details:
      purses: Bus passes, baby pictures, half a roll of mints. Nothing that would sell.
      tile: Once a mural of happy commuters. Someone has patiently picked out all their eyes.
    greeting: '"Toll road," says the mugger, pushing himself off the wall. "Let''s see your pockets."'
    occupants:
    - {person: mugger, doing: "{a} waits under a dead light with his hood up."}

  arcade:
    name: The Dead Arcade
    description: >-
      Rows of dark cabinets, and a carpet that still sticks. The one live machine throws a green
      flicker over a heap of handbags. The door to the street is southwest.
    exits: {southwest: street}
    details:
      machine: The high scores are all by the same three letters, and all from this week.
      handbags: Every strap has been cut in the same place.
    greeting: The snatcher looks at you, and then, with more interest, at the door.
    occupants:
    - {person: snatcher, doing: "{a} is feeding other people's coins into the machine."}

  alley:
    name: Cooper's Alley
    description: >-
      Brick on both sides, close enough to bounce off. A fire escape drips on a row of dumpsters,
      and the pawnshop's back door shows the bright scars of a patient evening's work. The street is
      west. At the north end, light leaks under the rolling door of a warehouse.
    exits: {north: warehouse, west: street}
    walls: true
    details:
      dumpsters: All of them are dented at about shoulder height, from the outside.
      fire escape: The ladder has been chained up out of reach, by someone who lives above it.
      door: Two locks have given up. The third is holding out, but not for long.
    greeting: The thugs stop what they are doing. "Wrong alley, hero," says one.
    occupants:
    - {person: thug, doing: "{a} is putting his shoulder to the pawnshop's back door."}
    - {person: thug, doing: "{a} sits on a dumpster, offering advice."}

  warehouse:
    name: Bonded Warehouse No. 9
    description: >-
      Sodium lamps, cold concrete, and crates stacked to the girders, every one addressed to somebody
      else. A forklift has been abandoned in mid-turn, leaving a clear floor about the size of a
      boxing ring. Iron stairs go up to a glass-walled office. The alley is south.
    exits: {south: alley, up: office}
    guarded: [up]
    cover: partial
    size: medium
    details:
      crates: Insulin, school laptops, baby formula. The ward will be buying it all back at triple.
      forklift: Someone has hung a jacket on it. Someone enormous.
      stairs: They ring like a bell. Nobody has ever gone up them unannounced.
    greeting: The enforcer sets down a crate that two men brought in. "We're closed," she says.
    occupants:
    - {person: enforcer, doing: "{a} is restacking the stock, a crate in each hand."}
    - {person: thug, doing: "{a} peels the labels off a carton."}
    - {person: lookout, doing: "{a} watches the door, chewing a thumbnail."}

  office:
    name: Deacon's Office
    description: >-
      A glass box above the warehouse floor, and the only clean room in the ward. The desk has been
      pushed against the wall, with a ledger lying open on it. The carpet is worn through in a
      pattern that you recognise from your own mat. The stairs lead down.
    exits: {down: warehouse}
    details:
      ledger: Every shop on Canal Street, and what it pays. Beside the dojo is a question mark.
      desk: The top drawer is open, and there is an oily rag in it, folded round nothing.
      carpet: Step, turn, strike, turn. The same form, every morning, for years.
    greeting: >-
      Deacon takes off his watch and lays it on the desk. "She still teaches that stance, then," he
      says.
    occupants:
    - {person: deacon, doing: "{a} stands at the glass with his hands behind his back."}

  market:
    name: The Night Market
    description: >-
      Two hundred paper lanterns, and under them everything that can be fried, pirated or quietly
      resold. Even the gangs leave it alone, since they have to eat somewhere. Lanes run off between
      the stalls: west to a green cross, east to a pawn yard, southeast to a gym, southwest to a
      teahouse, south to the water. A ladder goes up to the roofs. Steps go down to the subway, and
      someone has chalked over them: SHE WAITS AT THE BOTTOM. Canal Street is north.
    exits:
      north: street
      east: yard
      south: wharf
      west: clinic
      southeast: gym
      southwest: teahouse
      up: roof
      down: subway
    size: medium
    sells: [leather, first aid kit]
    details:
      lanterns: Each has a wish written on it. A good many are about the rent.
      stalls: One sells motorcycle leathers, and does not ask why you have no motorcycle.

  clinic:
    name: St. Brigid's Free Clinic
    haven: true
    clinic: true
    description: >-
      Six cots, one good lamp and a smell of bleach, in what was once a fish shop. The marble slab
      has turned out to be useful. A sign says NO NAMES, and a smaller one says NO SPITTING. The
      doctor will `treat` anyone who asks. The market is east.
    exits: {east: market}
    sells: [first aid kit]
    details:
      cots: Narrow, clean, and better for you than they look. `rest` on one.
      slab: There is a drain at one end. You would rather not have noticed.
    occupants:
    - {person: doctor, doing: "{a} is boiling something, and reading a paperback over the pot."}

  yard:
    name: The Pawn Yard
    description: >-
      Other people's bicycles, three deep, and a trestle table where things change owners faster than
      they did the first time. Razor wire runs round the top of the walls, to keep out thieves. The
      market is west.
    exits: {west: market}
    size: medium
    things: [chain]
    details:
      bicycles: One still has a child's seat, and a small sandal caught in it.
      table: Phones on the left, rings on the right, and a bell for when the price is disputed.
    greeting: '"Just browsing, I hope," says the fence, already stepping behind his minder.'
    occupants:
    - {person: fence, role: leader, doing: "{a} squints at a ring through a jeweller's glass."}
    - {person: minder, doing: "{a} stands exactly one step to his left."}

  roof:
    name: Above the Market
    description: >-
      Wet slates, sloping to a gutter that is held on by habit. The lanterns glow up from below, and
      the whole ward lies about you, steaming. Somebody has been stripping the lead, and has left a
      pile of loose bricks by the chimney. The ladder goes down.
    exits: {down: market}
    poor-footing: true
    height: 18
    things: [brick, 2x4]
    details:
      gutter: Below it is an awning, and below the awning, cobbles.
      chimney: Still warm. A row of pigeons is making the most of it.
    greeting: The bruiser straightens up, and goes on straightening up. "Long way down," he observes.
    occupants:
    - {person: bruiser, doing: "{a} stands among the stripped lead, getting his breath."}

  subway:
    name: A Dead Platform
    description: >-
      The last train stopped here in 2025, and the last bulb soon after. What light there is falls
      down the steps behind you and gives up after a yard. Water ticks somewhere. The steps go up.
    exits: {up: market}
    dark: true
    walls: true
    details:
      steps: Worn into shallow bowls by people who had somewhere to be.
      water: It is keeping time with something. Then the something holds its breath.
    occupants:
    - {person: cutter, lurks: true, doing: "{a} is a darker patch of the dark, beside a pillar."}

  gym:
    name: Kowalski's Gym
    description: >-
      A sagging ring under a tin roof, and forty years of fight posters going brown. These days the
      members are sent out in pairs to collect debts. What they take off the debtors is thrown in a
      corner. The market is northwest.
    exits: {northwest: market}
    things: [nunchaku, stick, stick]
    details:
      posters: The man in front of you is on three of them, lower down the bill each time.
      ring: The ropes have been mended with electrical flex.
    greeting: '"You''re not a member," says the boxer, and spits out his gum.'
    occupants:
    - {person: boxer, doing: "{a} works a speed ball without looking at it."}

  teahouse:
    name: The Willow Teahouse
    description: >-
      Paper walls, low tables and one perfect branch in a jar. Nobody comes for the tea. They come
      to sign things, and leave owning less. Some old weapons hang on the wall as ornaments, and have
      been kept oiled. The market is northeast.
    exits: {northeast: market}
    things: [staff, sai, sai, shuriken]
    details:
      branch: It is changed every morning, and is always the same branch.
      tables: Each has a pen laid ready, and no chair on the customer's side.
    greeting: The dancer sets down her cup without a sound. "Shoes," she says.
    occupants:
    - {person: dancer, doing: "{a} pours tea from a great height, and spills none."}

  wharf:
    name: Tallow Wharf
    description: >-
      Sixty yards of open concrete beside black water, with steel bollards and dead containers strewn
      along it like a game that giants gave up on. One floodlight works. A container stands open to
      the east, and the wharf runs south into a parking lot. The market is north.
    exits: {north: market, east: container, south: lot}
    range: medium
    size: long
    cover: full
    things: [brick]
    details:
      bollards: Several have bright new dents, in tight little groups.
      water: It takes whatever it is given, and has never been known to testify.
    greeting: '"That''s close enough," calls the gunman, from a long way off.'
    occupants:
    - {person: gunman, doing: "{a} leans on a bollard under the floodlight, far down the wharf."}

  container:
    name: Inside a Container
    description: >-
      Forty feet long, eight wide, and lined with old mattresses so that nothing said in here gets
      out. People who owe money are brought to think it over. The doors are to the west.
    exits: {west: wharf}
    size: point blank
    cramped: true
    walls: true
    things: [vest]
    details:
      mattresses: Flowered, mostly. It makes it worse.
    greeting: The wrestler pulls one door shut behind you. "Cosy," he says.
    occupants:
    - {person: wrestler, doing: "{a} is doing neck bridges on the mattresses."}

  lot:
    name: The Long-Stay Lot
    description: >-
      Rows of cars that nobody is coming back for, most of them up on bricks by now. A van rocks
      gently at the far end, with music and smoke leaking out of it. There is all the room in the
      world between the rows. The wharf is north.
    exits: {north: wharf}
    size: long
    cover: partial
    things: [club]
    details:
      cars: One has a ticket on the windshield for every week since 2026. Someone is thorough.
      van: There is somebody asleep in it, who would come if she were shouted for.
    greeting: A wheel stops turning. "Oh, good," says one of the thugs. "A volunteer."
    occupants:
    - {person: thug, doing: "{a} is undoing a wheel."}
    - {person: thug, doing: "{a} holds the flashlight, badly."}
    - {person: thug, doing: "{a} sits on the roof of a sedan, supervising."}
    - {person: lookout, role: reserve, doing: "{a} climbs out of the van."}

people:
  snatcher:
    name: snatcher
    pronouns: she
    description: Nineteen, in excellent shoes. She has never won a fight, or stayed for the end of one.
    criminal: true
    tactics: runner
    stats: {strength: 7, coordination: 5, health: 7, intellect: 4}
    skills: {running: capable}

  doctor:
    name: Doctor Anand
    pronouns: she
    description: >-
      Struck off in two states, for treating people who could not pay. She has sewn up half the ward
      and most of those who cut it, and remembers every stitch.
    declines: '"I''d only have to patch you up afterwards," says Doctor Anand. Try `treat`.'
    stats: {strength: 4, coordination: 7, health: 5, intellect: 8}
    skills: {medicine: expert}

  sensei:
    name: Sensei Okada
    pronouns: she
    description: >-
      A small woman of seventy in a cardigan. She has not raised her voice since the last century,
      and the floor does not creak when she crosses it.
    declines: Sensei Okada goes on drinking her tea. "Not this year." Try `spar` for a lesson.
    stats: {strength: 4, coordination: 9, health: 5, intellect: 8}
    skills: {martial arts: expert}
    style: soft
