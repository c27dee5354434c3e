# docs/builders/areas.md explains the keys.
format: 1
name: The Rookery
district:
  gang: magpies
  safety: 45
  danger: 0.1
  safe:
  - Somebody has hung out a good shirt, and gone indoors and left it.
  - Kitchen chairs have been carried outside, and are being sat on.
  - A game of football is going on, and has been since Tuesday.
  - A child goes by with the shopping money held out in plain view.
  uneasy:
  - Only the old towels have been put out to dry.
  - A whistle goes up nearby, and is answered from a roof.
  - People walk with one hand flat over a pocket, which shows where it is.
  - A woman calls a name from a window, and keeps on until it answers.
  lawless:
  - The lines are bare. Even the pegs have been taken in.
  - A silver bird has been painted on every door, and nobody has dared to scrub it.
  - An emptied handbag drops from somewhere overhead, and then another.
  - Behind each window is the back of a wardrobe.

blocks:
  mangle:
    name: Mangle Street
    rooms: [mangle, arch, standpipe, end, halt, parcels]
    held:
    - Children fall in beside you at the arch and fall out again heavier.
    - There is a charge for the standpipe now. It is collected by a girl of nine.
    - Every doorstep has been chalked with what is worth taking behind it.
    invaded:
    - The local thieves are indoors, sulking. $Gang have the street.
    - Somebody has hung out a sheet with $mark on it, and not by choice.
    free:
    - The doorsteps have been scrubbed of their chalk and then scrubbed again.
    - The tally man has come back and is almost welcome.
    - A pram has been left outside with the baby in it.
    kept:
    - Women on the sills pass the word along when $crew are coming, so that the kettles can go on.
    - There is a skipping rhyme about $crew. It does not scan.
    opens:
      name: the coal-hole way to the Halt
      room: mangle
      way: southwest
      to: halt
      shut: The coal-hole way between Mangle Street and the Halt has been filled with stolen bicycles.
      open: The coal-hole way between Mangle Street and the Halt has been cleared, and given a handrail.
  providence:
    name: Providence Buildings
    rooms: [green, hall, landing, bedsit, pegler, gallery, ladder, sweep, tubs, terrace, gutted]
    borders: [exchange/neon]
    held:
    - The rent is collected twice here and the landlord is the second.
    - Feet go along behind the washing and stop when yours do.
    - The letterboxes are opened for the tenants as a service.
    invaded:
    - $Gang have taken a flat on every stair, without troubling the tenants to leave.
    - The rent books have been reissued, with $mark on the cover.
    free:
    - Doors stand open all the way up and a smell of onions goes between them.
    - The tenants have held a meeting and fallen out about something harmless.
    - Someone is learning the cornet and no longer cares who knows where he lives.
    kept:
    - The stair rota has a line for $crew. It says EXCUSED.
    - A key has been hung on a nail for $crew. It fits everything.
    opens:
      name: Miss Voss's lessons in keeping quiet
      room: green
      teacher: voss
      shut: Miss Voss taught half the thieves here to walk softly, and will take no pupil until they are gone.
      open: Miss Voss has strewn the ground with eggshells, and will `teach` you to cross it.
  rags:
    name: Rag Fair
    rooms: [rags, shop, prams, ladle, situp, suds, washhouse]
    borders: [ashfield/terrace]
    held:
    - A coat is being sold here while its owner is still reporting it.
    - The best pitches have gone to people with no stock of their own.
    - Nobody asks where anything came from. It is often still warm.
    invaded:
    - $Gang have first pick of the barrows, and are looking very smart.
    - Every price ticket has $mark on the back, and a second price.
    free:
    - Somebody has been given a receipt and is showing it round.
    - The dealers are shouting again and it is only about trousers.
    - A rail of coats stands unattended with all its buttons.
    kept:
    - Jackets said to have been worn by $crew are on sale. There are about two hundred.
    - The dealers have a price for the public, a price for friends and a price for $crew.
    opens:
      name: the slipper-maker's pitch
      room: rags
      sells: [felt-slippers, lockpicks]
      shut: One pitch is bare but for a wooden last. The slipper-maker will not sell silence to a gang.
      open: >-
        The slipper-maker is back on her pitch, dropping her wares on a tin tray to show that they make no
        sound.
  leads:
    name: The Leads
    rooms: [leads, pots, plank, tank, hoarding, gutter, ridge, aerials, playground]
    held:
    - Every skylight has been oiled from the outside.
    - A basket of watches goes by overhead on a clothes line.
    - There is somebody behind each third chimney.
    invaded:
    - $Gang are up here now, holding on with both hands.
    - A chimney has been painted with $mark, large enough to read from the next ward.
    free:
    - Someone has carried up a deckchair and a tomato plant.
    - A kite is up and is not a signal.
    - The skylights have been propped open for the air.
    kept:
    - "The worn path over the slates has been signposted: $crew, and cats."
    - A flask has been left behind a warm chimney, for whichever of $crew has the night watch.
    opens:
      name: the rag hoist to the roofs
      room: pots
      way: down
      to: ladle
      shut: The rag hoist between Ladle Lane and the chimney pots has had its rope stolen.
      open: The rag hoist between Ladle Lane and the chimney pots has a new rope, and takes passengers.

rooms:
  arch:
    name: Tallyman's Arch
    description: >-
      Two brick tenements lean together and share a bedroom over the road. Under it the sky stops, and
      when it starts again it is mostly sheets. Mangle Street goes in to the west, and Precinct Square is
      back to the east.
    by-day: Debt collectors gather here to go in together.
    by-night: A patrol car noses as far as the arch, thinks, and reverses.
    sound: A bed creaks directly overhead. From the west comes the noise of nine thousand people at home.
    smell: Wet brick and onions.
    venues: [street]
    walls: true
    props: {solid: wet brick, sheet: nearest sheet, doorway: arch}
    exits: {west: mangle}
    details:
      bedroom: It has a window on each side. The couple who rent it are in different postal districts.
    writings:
      chalk: >-
        The tallymen's notes to each other. NO. 12 HAS A DOG. NO. 30 CRIES. NO. 41 IS THE SAME MAN IN A
        HAT.

  mangle:
    name: Mangle Street
    description: >-
      Six storeys on either hand, laced together with washing lines like a boot. It drips here whatever
      the weather. The door of Providence Buildings is north and Rag Fair is south; the street runs from
      the arch in the east to a standpipe in the west.
    by-day: A basket comes down on a string, is given a loaf, and goes up again.
    by-night: Forgotten nightshirts turn about in the light from the kitchens.
    sound: Pulleys squeal. Two women are having a private conversation across the street, four floors up.
    smell: Blue soap, and eleven kinds of stew.
    venues: [street]
    size: medium
    props: {sheet: washing, hanging: washing line, missiles: bread basket}
    exits: {east: arch, west: standpipe, north: hall, south: rags}
    details:
      lines: Each is shared with the family opposite. Feuds here are conducted by pulling.
      washing: You can tell who has a job, who has a baby and who has a visitor, and everybody does.
    occupants:
    - {person: philomena, doing: "{a} has her elbows on a cushion at a ground-floor window."}
    obstacles:
      jammed pulley:
        favour: philomena
        sign: A jammed pulley has stranded Philomena's best tablecloth over the middle of the street.
        about: >-
          The line has jumped its wheel, two floors up. It could be climbed to, or knocked back on with a
          good throw.
        ways: {small-objects: very-easy, "sports:baseball": very-easy, mountaineering: easy, coordination: average}
        passed:
          says: "{a} {a:knock} the line back on its wheel, and the tablecloth comes home in jerks."
          tells: >-
            "Watch their hands," says Philomena. "A Magpie has to go and get the knife. That's your
            moment, while they're shopping."
          experience: 1
          cash: 5
        failed:
          says: "{a} {a:bring} down a stranger's vest, and a good deal of advice."
        retry: 10

  standpipe:
    name: Standpipe Cross
    description: >-
      Four ways meet at an iron standpipe, whose tap has better pressure than any above the second floor.
      The cobbles round it have never been dry. Mangle Street runs east and west, a tunnel goes north to
      the Drying Green, and Ladle Lane is south.
    by-day: A queue of buckets is keeping its owners' places.
    by-night: Someone is washing his hair under the tap, with small cries.
    sound: Water rings into a bucket, up the scale, and then begins on another.
    smell: Cold iron and drains.
    venues: [street]
    poor-footing: true
    things: [{kind: stick, name: mop handle}]
    props: {spray: tap, solid: standpipe, missiles: buckets}
    exits: {east: mangle, west: end, north: green, south: ladle}
    details:
      tap: A lion's head, rubbed down to something more like a seal.
    writings:
      notice: THIS SUPPLY IS TEMPORARY, says the enamel. BY ORDER, 1931.
    occupants:
    - {person: tibor, doing: "{a} sits on an upturned pail, selling places in the queue."}

  end:
    name: Mangle End
    description: >-
      The street gives up at a railway wall, on which a football goal has been painted. Steps go down to
      the subway between the posts. Sweep's Passage is north, the Suds is south, and the standpipe is back
      east.
    by-day: Commuters come up the steps with their arms over their faces, and are sometimes applauded.
    by-night: The night cleaners go down in a body, holding each other's sleeves.
    sound: A ball slaps on brick. Every few minutes the gratings let out a long warm breath.
    smell: Brake dust and fried dough.
    venues: [street]
    walls: true
    lots: [west]
    props: {solid: railway wall, missiles: football, doorway: subway steps}
    exits: {east: standpipe, north: sweep, south: suds, down: halt}
    details:
      goal: The crossbar has been repainted higher three times, as the same boys grew.
    writings:
      score: It is kept in chalk, and stands at 4,112 to 4,109.

  halt:
    name: Rookery Halt
    description: >-
      A platform two carriages long, at which drivers stop as briefly as they are allowed. The bench, the
      clock and the brass from the handrail have all gone, leaving clean shapes. Mind the gap. Steps lead
      up to the street, and to the west a broken grille gives on the parcels office, where somebody is
      moving about.
    sound: >-
      The rails tick. An announcement warns against pickpockets, and everyone obligingly pats their
      wallet.
    smell: Hot dust and old chewing gum.
    station: true
    venues: [platform]
    height: 4
    props: {pit: gap by the rails, perch: steps, doorway: broken grille}
    exits: {up: end, west: parcels}
    details:
      shapes: The clock's is the best. Someone has drawn hands on it, at ten past when the train was due.
    writings:
      poster: HAVE YOU LEFT ANYTHING BEHIND? Underneath, in silver, THANKS.

  parcels:
    name: The Old Parcels Office
    description: >-
      Pigeonholes go up to the vault on three sides, and are in use again. Wallets are sorted here by
      colour, and passes by how much the photograph could be anybody. The rest goes in a sack. The
      platform is east.
    sound: Cards are being dealt into wooden slots, very fast.
    smell: Other people's leather.
    cues: [dust, tidiness]
    cramped: true
    walls: true
    props: {stack: pigeonholes, missiles: wallets, solid: brass scales}
    objective: stop-runner
    exits: {east: halt}
    details:
      pigeonholes: One is kept for pictures of children. Nobody likes to throw them out.
      scales: Brass, and accurate. Wedding rings are bought by the ounce.
    greeting: >-
      "We don't do returns," says the sorter.
    occupants:
    - {person: sorter, doing: "{a} is gutting the morning's wallets.", respawn: 600}
    - {person: fledgling, role: runner, doing: "{a} holds the sack.", respawn: 600}

  hall:
    name: Providence Buildings
    description: >-
      A stone hall, tiled to shoulder height in a green that does not show anything. Sixty letterboxes
      hang open on one wall. The stairs go up, the street is south, and a back door lets out west on the
      Drying Green.
    sound: The stairwell pours down babies, radios and one trombone.
    smell: Carbolic, losing to cabbage.
    venues: [home]
    walls: true
    props: {solid: letterboxes, perch: stairs, doorway: back door}
    exits: {south: mangle, west: green, up: landing}
    details:
      letterboxes: They are left open to save the hinges.
    writings:
      rules: >-
        TENANTS SHALL NOT KEEP FOWL, TAKE LODGERS, OR SING. The founder's portrait has an egg box under
        it.
    obstacles:
      eviction notice:
        favour: casimir
        sign: An eviction notice has been pasted on Casimir Oyelaran's letterbox.
        about: >-
          Fourteen days, a red seal, and a number to ring if he would like to pay to have it reconsidered.
        ways: {"law:property": very-easy, forgery: very-easy, research: easy, intellect: above-average}
        calls-on: [reading]
        passed:
          says: "{a} {a:pick} at the seal with a thumbnail. It is the wax from a cheese."
          tells: >-
            The court it names was pulled down years ago. You send word upstairs, and the trombone plays
            eight bars of something triumphant.
          experience: 2
        failed:
          says: >-
            {a} {a:get} as far as the second "heretofore".

  landing:
    name: The Long Landing
    description: >-
      Ten households share this corridor, one sink and a rota. The stairs go down to the hall, and on up
      to the roof. A door stands open to the east, another to the north has a heap of covered dishes
      beside it, and the west end lets out on an iron gallery.
    sound: Somebody sneezes, and is blessed from three flats.
    smell: Paraffin and toast.
    venues: [home]
    cramped: true
    props: {pit: sink, missiles: covered dishes, doorway: open door}
    exits: {down: hall, up: leads, east: bedsit, north: pegler, west: gallery}
    details:
      dishes: The neighbours have been leaving them for Mrs Pegler, in case she comes home hungry.
    writings:
      rota: It has been amended so often that it is now chiefly a history of who is not speaking.

  bedsit:
    name: Casimir's Third of a Room
    description: >-
      Blankets on wires divide one room among three tenancies. This third has the window, a geranium, a
      bed that is let to a baker by day, and just enough length for a trombone in seventh position. The
      landing is west.
    sound: Someone is asleep a foot away, behind wool, and snoring in B flat.
    smell: Valve oil and flour.
    venues: [home]
    cramped: true
    cues: [tight-spaces]
    props: {sheet: blankets, perch: bed, missiles: geranium}
    exits: {west: landing}
    details:
      blankets: It is manners to cough before speaking through one.
      photograph: A dance band in white jackets, on a ship. He is the one with hair.
    occupants:
    - {person: casimir, doing: "{a} sits on the bed, emptying his trombone into a geranium."}

  pegler:
    name: Mrs Pegler's Kitchen
    description: >-
      The door has been forced, a chair lies on its side, and nobody has had the heart to pick it up.
      Otherwise it is the neatest room in the Rookery. Rows of cup hooks cover the wall over the tap, with
      nothing on them. The landing is south.
    sound: It is the only place in the building where you can hear a tap drip.
    smell: Starch and peppermints.
    cues: [tidiness]
    props: {fragile: chair, spray: tap, solid: wall of cup hooks}
    exits: {south: landing}
    details:
      hooks: Two hundred or so, each with a flat number under it. She minded everybody's spare key.
      photographs: Forty years of other people's children, all with their hair wetted down.

  gallery:
    name: The Iron Gallery
    description: >-
      A balcony of rusted lattice runs the length of the back wall, high over the Drying Green. People
      keep on it whatever will not fit indoors, including tomatoes and a grandfather. The landing is east,
      and the Sweep's Ladder is west.
    by-day: The grandfather has been turned to face the sun.
    by-night: The grandfather has been taken in.
    sound: The whole thing hums when anyone walks on it, and drops a little rust.
    smell: Tomato leaves and hens.
    venues: [home]
    height: 12
    cues: [heights]
    props: {fragile: meat safe, hanging: lattice, missiles: tomatoes}
    exits: {east: landing, west: ladder}
    details:
      meat safe: It is clucking. Tenants shall not keep fowl.
      lattice: Mended with bedsprings, fuse wire and, in one place, wool.
    obstacles:
      poorly hen:
        favour: ludmila
        sign: A poorly hen sits hunched in a hatbox, with one of Ludmila's scarves round her.
        about: >-
          She has been off her food since she got out on the roofs. There is something hard and round in
          her crop.
        ways: {veterinary: very-easy, animal-handling: easy, first-aid: easy, intellect: above-average}
        passed:
          says: "{a} {a:turn} the hen upside down and {a:stroke} her throat, and she brings up an earring."
          tells: >-
            A child runs to tell Ludmila, and is sent back with the egg money. The hen was found by the
            attics on Amity Ridge, where the gutters are full of such things.
          experience: 1
          cash: 10
        failed:
          says: "{a} {a:learn} that the hen is not as ill as all that."
          harm: 1

  ladder:
    name: The Sweep's Ladder
    description: >-
      Iron rungs climb the side of a great chimney, with one small platform to be frightened on. The brick
      is warm as a horse, and furred with soot. It is up to the roofs from here, down to Sweep's Passage,
      or east along the gallery.
    sound: The flue mutters behind the brick. Wind whistles in the bolt holes that have no bolts.
    smell: Soot.
    height: 12
    cramped: true
    cues: [heights, smoke]
    props: {hanging: iron rungs, solid: chimney, missiles: soot}
    exits: {up: gutter, down: sweep, east: gallery}
    details:
      rungs: Set close together. The people they were meant for were about eight.
    writings:
      initials: Small and deep, with dates. J.T. 1874, AND NOT AGAIN.

  green:
    name: The Drying Green
    description: >-
      It is black, and paved. Sheets hang across it, line after line, so that it is a dozen white
      corridors with feet at the bottom. Providence Buildings is east, Sweep's Passage west and the
      standpipe south, and there is a glimpse of real green to the north.
    by-day: Shadows of people go by on the linen, much larger than life.
    by-night: The sheets fill and slacken in the dark, and any of them might be somebody.
    sound: Wet cotton cracks in the wind on every side.
    smell: Clean laundry, getting less so.
    venues: [street, park]
    unlit: true
    cover: full
    things: [{kind: staff, name: clothes prop}]
    props: {sheet: wet sheets, hanging: clothes line, doorway: gap in the sheets}
    exits: {east: hall, west: sweep, south: standpipe, north: tubs}
    details:
      sheets: Turned sides to middle, and in some cases turned again.
      feet: Slippers, mainly. One pair of very good trainers is standing perfectly still.
    occupants:
    - person: voss
      doing: "{a} turns out to be standing behind a sheet."

  sweep:
    name: Sweep's Passage
    description: >-
      A slot between two gable ends, where people who meet have to decide who is going back. Rungs go up
      the side of a chimney. It comes out north on Amity Terrace and south at Mangle End, and a gap leads
      east to the Green.
    by-day: The sun visits for about as long as it takes to boil an egg.
    by-night: You find your way by keeping a shoulder on each wall.
    sound: Your own sleeves, brushing.
    smell: Soot and tomcat.
    venues: [street]
    unlit: true
    cramped: true
    walls: true
    cues: [tight-spaces, cats]
    props: {solid: gable end, hanging: rungs, doorway: gap}
    exits: {north: terrace, south: end, east: green, up: ladder}
    details:
      walls: Black, except for a polished stripe at the height of a hip.
      cat: It has right of way, and knows it.
    obstacles:
      drainpipe:
        hidden: true
        favour: tibor
        about: One length of drainpipe is dry, and has a bit of fishing line coming out of it.
        ways: {notice: easy, scrounging: very-easy, traps: very-easy, "survival:urban": very-easy}
        passed:
          says: "{a} {a:pull} on a fishing line, and {a:land} a sock full of coins."
          tells: >-
            Inside is a note in capitals, warning off thieves and signed by Tibor, from whom it was
            stolen. You have it sent round to him. He sends back ten per cent, and a receipt.
          experience: 1
          cash: 4
        failed:
          says: "{a} {a:get} soot on both elbows."

  tubs:
    name: The Bathtub Gardens
    description: >-
      When Amity Terrace was condemned, its baths were carried out here and filled with earth. There are
      forty, on their own feet, full of potatoes, and the beans go up the shower rails. The Drying Green
      is south, and the Terrace is west.
    by-day: A bee has found the place, and is treated as a celebrity.
    by-night: The tubs glimmer in rows, and someone is going along them with a torch, after slugs.
    sound: Leaves, which take a moment to recognise.
    smell: Mint and hen manure.
    venues: [park]
    cover: partial
    things: [brick]
    props: {pit: nearest bath, stack: scarecrow, missiles: potatoes, hanging: shower rail}
    exits: {south: green, west: terrace}
    details:
      baths: The drainage is excellent.
      scarecrow: It wears a bailiff's hat. The bailiff left in a hurry.
    occupants:
    - {person: ludmila, doing: "{a} is earthing up potatoes with a soup ladle."}
    obstacles:
      dying marrow:
        favour: ludmila
        sign: A dying marrow has a tub to itself, and an umbrella.
        about: >-
          It was to have gone to the show. It yellows a little more each day, though it gets all the best
          water from the Suds.
        ways: {naturalist: very-easy, poisons: very-easy, science: very-easy, intellect: average}
        passed:
          says: "{a} {a:sniff} the watering can, and {a:pour} it down the drain."
          tells: >-
            Bleach. The wash-house does its whites on the day that she draws her water. Ludmila tells the
            marrow, in two languages, that she is sorry.
          experience: 1
        failed:
          says: "{a} {a:suggest} more water."

  terrace:
    name: Amity Terrace
    description: >-
      Nine houses, condemned together and bricked up to the second floor. The attics have loose slates,
      and curtains. One doorway to the west has been unbricked with a hammer, and sawing comes out of it;
      the gardens are east, and Sweep's Passage is south.
    by-day: People cross over to pass it, without seeming to notice that they have.
    by-night: A thread of light runs along under the eaves, through all nine houses.
    sound: Loose slates, and a long way overhead, a spoon going round a big pan.
    smell: Wet plaster and buddleia.
    venues: [street]
    size: medium
    unlit: true
    lots: [north]
    things: [brick]
    props: {solid: bricked-up window, doorway: unbricked doorway, missiles: loose slates}
    exits: {south: sweep, east: tubs, west: gutted}
    details:
      attics: There is no way to them from the street. Whoever does the curtains comes over the roofs.
    writings:
      order: UNFIT FOR HUMAN HABITATION. Someone has added, COMPARED TO WHAT.

  gutted:
    name: What Is Left of Number Nine
    description: >-
      The floors have been sold, so that fireplaces hang one above another on four different wallpapers.
      Copper pipe is stacked against the rotten plaster of the parlour. The only way out is east.
    sound: A hacksaw, and plaster pattering down from a height.
    smell: Cut metal and dry rot.
    cues: [dust, mould]
    poor-footing: true
    things: [2x4]
    props: {stack: copper pipe, solid: fireplace, fragile: rotten plaster}
    exits: {east: terrace}
    details:
      fireplaces: The third one up still has a birthday card on the mantelpiece.
      pipe: Cut to the length of a pram.
    greeting: >-
      "It's condemned," says the lead stripper. "We're only carrying it out."
    occupants:
    - {person: plumber, doing: "{a} is sawing through something that may be holding up the wall.", respawn: 600}

  rags:
    name: Rag Fair
    description: >-
      Clothes are sold here off the railings, off the ground, and by arrangement off the seller. Regulars
      come early to buy back their own. Mangle Street is north, Ladle Lane west and a hardware shop east;
      to the south is a shed that the stallholders keep their backs to.
    by-day: Two men have hold of one overcoat, and are being very polite.
    by-night: Nothing is left but hangers, chiming along the railings.
    sound: Prices, going down in steps, and cloth being torn to show its quality.
    smell: Mothballs and damp wool.
    venues: [street, shop]
    cover: partial
    cues: [charity, dust]
    props: {sheet: wedding dress, barrier: railings, missiles: odd shoes}
    exits: {north: mangle, west: ladle, east: shop, south: prams}
    details:
      shoes: A hill of single ones. Finding the other is included in the price.
      railings: A wedding dress hangs at the end. It has been married eleven times, and is thought lucky.
    occupants:
    - {person: zipporah, doing: "{a} is unpicking a name tape with her teeth."}
    obstacles:
      slow trade:
        favour: zipporah
        sign: Slow trade has left Zipporah with thirty orange boiler suits, and no voice to cry them.
        about: >-
          They are warm and well made, and the arrows hardly show. What they want is somebody to draw a
          crowd.
        ways: {merchant: very-easy, "performance:acting": very-easy, disguise: easy, convince: easy, intellect: above-average}
        passed:
          says: >-
            {a} {a:put} one on and {a:stroll} about in it, and in ten minutes it is what people are
            wearing.
          tells: Zipporah counts out your commission twice, and gives you the smaller answer.
          experience: 1
          cash: 20
        failed:
          says: "{a} {a:hold} one up. A man at the back turns pale, and leaves."

  shop:
    name: Vasko's Sundries
    description: >-
      Everything is sold singly here, down to the match. Stock hangs from the ceiling so thickly that tall
      customers are served by voice. Rag Fair is out to the west.
    sound: Buckets knock together gently, marking the progress of your head.
    smell: Twine, firelighters and loose tea.
    venues: [shop]
    cramped: true
    sells: [rope, flashlight, lockpicks, first-aid-kit, leather]
    props: {stack: drawers, hanging: hanging stock, missiles: buckets, solid: till}
    exits: {west: rags}
    details:
      till: Cast iron, and bolted to the floor, under the buckets.
      drawers: Four hundred, each with a sample wired to the front. The samples have been stolen.
    writings:
      slate: What the street owes. Some of the accounts have been handed down.
    occupants:
    - {person: vasko, doing: "{a} is cutting a candle in half for a customer."}
    obstacles:
      stuck till:
        favour: vasko
        sign: A stuck till is being coaxed by Vasko with a butter knife.
        about: >-
          He altered it himself, to be proof against Magpies. That was on Monday, and he has been giving
          change in nails.
        ways: {lockpicking: very-easy, inventing: very-easy, mechanical-engineering: very-easy, traps: easy, strength: above-average}
        passed:
          says: "{a} {a:find} the catch, and the drawer shoots out and rings for some time."
          tells: Vasko counts it, and is so moved to find it all there that he gives you a whole rope.
          experience: 1
          gives: rope
        failed:
          says: "{a} {a:locate} the mousetrap."
          harm: 1

  prams:
    name: The Pram Shed
    description: >-
      The Buildings were given a shed for their prams, and the Magpies keep their fleet in it. Each has a
      doll in front, a false bottom and plenty of oil. Rag Fair is north.
    sound: A wheel is being spun and listened to.
    smell: Oil and talcum.
    cover: partial
    props: {pit: nearest pram, missiles: dolls, slick: oil}
    exits: {north: rags}
    details:
      prams: No policeman has ever looked under a sleeping baby.
      dolls: One has been given a silver tooth.
    greeting: >-
      "Shh," says the fledgling. "You'll wake him."
    occupants:
    - {person: fledgling, doing: "{a} is tucking in a car radio.", respawn: 600}

  ladle:
    name: Ladle Lane
    description: >-
      Every ground floor on the lane sells one dish through its window, and each is from a country that
      the cook cannot go back to. The Penny Sit-Up has its door to the south. The standpipe is north, Rag
      Fair east, and the Suds west.
    by-day: Children go by at a careful walk, carrying their fathers' dinners.
    by-night: What is left goes for half, and then for nothing, to people who happen to be passing.
    sound: Lids, fat, and the word for "next" in a dozen languages.
    smell: Cumin, then dill, then burnt sugar, a pace apart.
    venues: [street, shop]
    cues: [smoke]
    things: [{kind: club, name: rolling pin}]
    props: {missiles: bowls, slick: hot fat, fragile: serving window}
    exits: {north: standpipe, east: rags, west: suds, south: situp}
    details:
      windows: Two that were at war share a gas bottle, and a pan of fat.
      bowls: They belong to the lane at large, and are left on any sill.

  situp:
    name: The Penny Sit-Up
    haven: true
    description: >-
      Benches, a stove, and a rope along the front to lean on while you sleep. It has cost a penny since
      it opened, and there is a saucer of pennies by the door for those without. Every Magpie has slept
      here at some time, and none will bring trouble in. The lane is north.
    sound: Slow breathing, and coke settling in the stove.
    smell: Cocoa and drying socks.
    cues: [charity]
    exits: {north: ladle}
    details:
      saucer: The one sum of money in the Rookery that has never been touched.
      stove: There is a space on the bench beside it. `rest`, and nobody will ask you anything.

  suds:
    name: The Suds
    description: >-
      A brook comes out of a pipe here, runs thirty yards between brick kerbs, and goes into another. It
      is warm, and the colour of whatever the wash-house to the west is doing. Mangle End is north and
      Ladle Lane is east.
    by-day: Boys are racing lids on it, for money.
    by-night: Steam stands over the water, and lumps of foam go by like swans.
    sound: A steady gargle, and the fizz of small bubbles giving up.
    smell: Soda and hot flannel.
    venues: [street, water]
    poor-footing: true
    height: 4
    cues: [rats, betting]
    lots: [south]
    props: {pit: brook, slick: foam, perch: kerb}
    exits: {north: end, east: ladle, west: washhouse}
    details:
      grating: All the odd socks in the district end here. They are laid on the wall to be claimed.
      rats: The cleanest in the city.

  washhouse:
    name: The Corporation Wash-House
    description: >-
      Twelve coppers boil under a glass roof that rains on its own account. Figures with enormous forearms
      come and go in the steam, hauling linen. The door is east.
    sound: Slap, wring, slap, and a hymn with the words improved.
    smell: Boiled linen, strong enough to lean on.
    venues: [works]
    cover: partial
    poor-footing: true
    things: [{kind: stick, name: pair of laundry tongs}]
    props: {solid: mangle, pit: rinsing copper, spray: steam, sheet: boiled linen}
    exits: {east: suds}
    details:
      coppers: Number one has a shawl tied to it. That is Mrs Pegler's, and nobody else is to use it.
      mangle: Cast iron, as big as a piano. The street was named after it.

  leads:
    name: The Providence Leads
    description: >-
      You come out of a hatch into more sky than seems decent. The roofs go off on all sides like a second
      town, with its own paths worn across it. Chimneys crowd to the south, there is a caged playground to
      the north, and the stairs are down.
    by-day: A mattress has been brought up to air, with somebody on it.
    by-night: Far off, the towers of the Exchange are lit from top to bottom for the cleaners.
    sound: Wind, and the whole Rookery reduced to a simmer.
    smell: Warm tar.
    venues: [roof]
    size: medium
    height: 20
    cues: [heights]
    props: {sheet: mattress, doorway: hatch, solid: chimneys}
    exits: {down: landing, south: pots, north: playground}
    details:
      lead: >-
        Tenants have drawn round their feet on it with a nail, for a century. Many of the feet are in
        pairs, facing.
      hatch: It bolts from below, and has been taken off its hinges from above.

  pots:
    name: The Parliament of Pots
    description: >-
      Ninety chimney pots stand in tiers, all smoking and none agreeing. Voices come up the flues as
      clearly as the smoke does. The leads are north, and to the west a plank goes out over nothing.
    by-day: Starlings sit round the warm ones with their coats open.
    by-night: Each pot has a faint red mouth.
    sound: >-
      "And another thing," says a chimney.
    smell: Coal, pallet wood and, from one, a sofa.
    venues: [roof]
    cover: full
    cues: [smoke]
    things: [brick]
    props: {fragile: chimney pots, perch: chimney stack, spray: smoke}
    exits: {north: leads, west: plank}
    details:
      pots: Crowns, bishops, and a paint tin with the bottom out.
      cushion: It has been left by the flue with the best quarrels.
    occupants:
    - {person: ezekiel, doing: "{a} stands on a chimney stack, on one leg, scraping his boot."}
    obstacles:
      blocked flue:
        favour: ezekiel
        sign: A blocked flue is giving no smoke at all, and somebody at the bottom is coughing.
        about: Ezekiel's brush goes in six feet and stops. He has grown too stout to follow it.
        ways: {escape: very-easy, mountaineering: easy, civil-engineering: very-easy, coordination: above-average}
        passed:
          says: "{a} {a:go} in to the ankles, and {a:come} out black, with a bundle of spoons."
          tells: >-
            "They post it down and fetch it later," says Ezekiel. "Never ask who's underneath." The
            coughing stops, and a chimney says thank you.
          experience: 2
        failed:
          says: "{a} {a:stick} fast, and Ezekiel pulls {a:him} out by the belt."
          apply: sneezing
          lasts: 30

  plank:
    name: The Short Cut
    description: >-
      Three scaffold boards and a door have been lashed across the street, with a clothes line for a rail.
      Straight below, the standpipe is the size of a tack. There are chimneys at the east end and a water
      tank at the west.
    by-day: A woman crosses with a tray, not looking.
    by-night: The edges have been dabbed with silver paint, which is the Magpies' one public work.
    sound: The boards answer each step a moment late.
    smell: Nothing whatever. It takes some getting used to.
    venues: [roof]
    cramped: true
    height: 25
    cues: [heights]
    props: {hanging: clothes line, fragile: old door}
    exits: {east: pots, west: tank}
    details:
      door: It still has its letterbox, through which you can see the queue.
      knots: Reef knots and granny knots, and one very beautiful splice.

  tank:
    name: Under the Cistern
    description: >-
      A wooden tank stands on stilts, leaking from every seam, and ferns have come from somewhere to hang
      under it. The plank is east and a gutter leads north. West, behind a hoarding, is where the Magpies
      post their best men.
    by-day: Small children are being showered in batches.
    by-night: Somebody is swimming in the tank, quietly, round and round.
    sound: A hundred separate drips.
    smell: Wet cedar.
    venues: [roof, water]
    poor-footing: true
    cover: partial
    props: {spray: leaking seam, solid: oak stilts, missiles: telephone directories}
    exits: {east: plank, north: gutter, west: hoarding}
    details:
      ferns: Ludmila has been up to look at them, and was jealous.
      stilts: Three are oak. The fourth is a stack of telephone directories, and the soundest.

  hoarding:
    name: Behind the Smile
    description: >-
      A toothpaste hoarding faces the railway, and this is the back of it, all tin, struts and old paste.
      One tooth has been cut out, to watch the station steps through. The cistern is east.
    sound: Tin booms in the wind. A blade is being opened and shut.
    smell: Paste, and cigarettes smoked inside a sleeve.
    cues: [heights]
    cover: partial
    props: {hanging: struts, fragile: tin hoarding, missiles: opera glasses, prize: coat book}
    objective: get-out
    exits: {east: tank}
    details:
      tooth: Through the gap you can see who has been paid, by how they walk.
      coat book: Everyone who is to be robbed this week, with the time of their train.
      struts: Hung with binoculars, opera glasses and one theodolite.
    greeting: >-
      "Saw you get off the train," says the cutpurse. "We've already shared you out."
    occupants:
    - {person: cutpurse, doing: "{a} lies along a strut with one eye to the gap.", respawn: 600}
    - {person: sorter, doing: "{a} is entering likely coats in the coat book.", respawn: 600}

  gutter:
    name: The Valley Gutter
    description: >-
      Two slate roofs slope together, and you walk in the crease with one foot before the other.
      Everything that was ever thrown up here has rolled into the moss. The gutter runs from the cistern
      in the south to a ridge in the north, and rungs go down a chimney.
    by-day: The slates are the colour of pigeons, and some of them are.
    by-night: A strip of sky lies in the wet at your feet.
    sound: Trickling. The slates shut out the rest.
    smell: Moss and perished rubber.
    venues: [roof]
    unlit: true
    walls: true
    poor-footing: true
    props: {missiles: lost balls, fragile: skylight, slick: moss}
    exits: {south: tank, north: ridge, down: ladder}
    details:
      balls: Sixty years of them, leather at the bottom.
      skylight: Painted over from inside, except for a hole to see one star through.

  ridge:
    name: Amity Ridge
    description: >-
      The highest of the roofs, with a single washing line strung along it where no washing could be
      wanted. To the north a dormer stands open, with a silver bird on the sash, as there is on half the
      sashes up here; it leads to the condemned attics. The gutter is south, and a thicket of
      aerials is east.
    by-day: The line can be seen from every roof in the Rookery.
    by-night: A lantern has been hung to shine on the line.
    sound: The wind has it all its own way. Somewhere below, a table is being laid.
    smell: Rain coming, and dumplings.
    height: 25
    cues: [heights]
    props: {hanging: washing line, sheet: doormat, doorway: dormer}
    exits: {south: gutter, east: aerials, north: dormer}
    details:
      doormat: It has been used. Somebody has got the Magpies to wipe their feet.
      dormer: The sill is worn pale. It is no place to go without knowing who is at home.

  aerials:
    name: The Aerial Thicket
    description: >-
      Nobody has ever taken one down, so there is every kind, from wire bedsteads to dishes, lashed to
      each other's stalks. The dishes all face different homelands. Amity Ridge is west, and the
      playground is east.
    by-day: A man turns a dish by inches, while his family shouts up the flue.
    by-night: Scraps of kite flutter in the rods like roosting birds.
    sound: Every rod has its note, and the wind goes through them all.
    smell: Rust and warm flex.
    venues: [roof]
    cover: partial
    things: [{kind: stick, name: length of aerial}]
    props: {stack: wire bedsteads, missiles: dishes, sheet: cables}
    exits: {west: ridge, east: playground}
    details:
      dishes: One is a wok, and gets the best picture.
      cables: >-
        They go over the parapet in a rope as thick as a leg. One subscription is being paid, by somebody.

  playground:
    name: The Rooftop Playground
    description: >-
      The Board School had no ground to spare, so it put its yard on the roof and a cage over the yard.
      The school has shut, but the children have not been told to stop coming. Holes in the wire lead west
      among the aerials and south to the leads.
    by-day: A skipping rope is going, and the rhyme is about the rent man.
    by-night: The one swing is occupied by someone much too old for it.
    sound: Wire shivers all round. A chain squeaks, out and back.
    smell: Chalk and orange peel.
    venues: [roof, park]
    walls: true
    size: medium
    props: {hanging: swing, solid: cage, doorway: hole in the wire}
    exits: {west: aerials, south: leads}
    details:
      hopscotch: Squares nine and ten are outside the cage. They are considered optional.
    writings:
      lintel: Two doors, marked BOYS and INFANTS. The girls seem to have been expected to climb.

  dormer:
    name: The Boot Room
    hideout: true
    description: >-
      You step down off the sill among forty pairs of trainers, set out in order of size. A hole has been
      knocked through to the next attic, north, and neatly plastered. The ridge is south.
    sound: Stockinged feet, a few rooms off.
    smell: Forty pairs of trainers.
    props: {missiles: trainers, perch: sill, doorway: plastered hole, solid: row of pegs}
    exits: {south: ridge, north: school}
    details:
      pegs: Each has a picture over it, for those who cannot read. A duck, a boat, a crowbar.
    writings:
      card: WIPE YOUR FEET. EMPTY YOUR POCKETS. WASH YOUR HANDS.

  school:
    name: The Bell Coat Attic
    hideout: true
    description: >-
      An overcoat hangs from the rafters, sewn all over with budgerigar bells, with a wallet in every
      pocket. Small chairs face it in a half circle. The boots are south, and the next hole is east.
    sound: One bell, very faintly, and somebody swearing.
    smell: Chalk and nerves.
    props: {sheet: overcoat, hanging: rafters, missiles: small chairs}
    exits: {south: dormer, east: dormitory}
    details:
      overcoat: It belonged to Mr Pegler, who never noticed anything either.
    writings:
      chart: Names, and rows of silver stars. Nobody has been left without one.
    greeting: >-
      "You made me ring it," says the fledgling.
    occupants:
    - {person: fledgling, doing: "{a} has two fingers in the overcoat, and is not breathing."}
    - {person: fledgling, doing: "{a} is waiting for a turn."}

  dormitory:
    name: The Hammock Loft
    hideout: true
    description: >-
      Stolen curtains are slung from the purlins, three deep, each with a folded nightshirt on it. You
      have to go through bent double. The holes are west and east.
    sound: Ropes creak. One of them is creaking more than the rest.
    smell: Clean pillowcases and chest rub.
    cover: partial
    props: {sheet: hammock, hanging: purlins, missiles: pillows}
    objective: keep-quiet
    exits: {west: school, east: refectory}
    details:
      hammocks: There is a knife under most of the pillows, and under one a rabbit.
      doorpost: Their heights are marked on it. They have all grown since she came.
    greeting: >-
      "Some of us are on nights," says the cutpurse, getting up.
    occupants:
    - {person: cutpurse, doing: "{a} hangs one leg out of a hammock."}
    - {person: fledgling, role: reserve, doing: "{a} falls out of a hammock, in a nightshirt."}

  refectory:
    name: The Table of Doors
    hideout: true
    description: >-
      Five front doors on trestles, laid for forty with silver that has forty different crests. A stew pan
      the size of a dustbin is keeping warm. The hammocks are west, and steam comes from a hole to the
      north.
    sound: Something thick comes slowly to the boil.
    smell: Mutton and dumplings.
    things: [{kind: club, name: candlestick}]
    props: {fragile: table of doors, missiles: silver, slick: stew, pit: big pan}
    exits: {west: dormitory, north: keys}
    details:
      silver: Polished. Somebody has been made to.
      pan: It is very good stew. That is the trouble with the whole arrangement.
    greeting: >-
      "Nan's ironing," says the lead stripper. "She's not to be bothered."
    occupants:
    - {person: plumber, doing: "{a} is laying out the spoons, in an apron."}

  keys:
    name: The Key Cupboard
    hideout: true
    description: >-
      Two hundred spare keys hang on new hooks, in the same order as before. A bench below them is piled
      with soap, each cake with a key's shape pressed in it. The table is south, and the last attic is
      west.
    sound: The keys stir as you pass. To the west, an iron thumps.
    smell: Brass filings and blue soap.
    cramped: true
    props: {missiles: spare keys, slick: soap, solid: bench}
    exits: {south: refectory, west: ironing}
    details:
      keys: Each was handed to her by someone who said that they did not know what they would do without her.
    writings:
      calendar: Every hospital visit, night shift and funeral in the Rookery, for three months ahead.

  ironing:
    name: Nan's Airing Room
    hideout: true
    description: >-
      The end attic has been papered in roses and furnished from the whole district, one good piece from
      each home. Tomorrow's sheets are airing between a laundry basket and the ironing board, where a
      steam iron is ticking. The only way out is east.
    sound: A canary, and an iron being stood on its heel.
    smell: Starch and peppermints.
    walls: true
    props: {sheet: airing sheets, fragile: ironing board, spray: steam iron, pit: laundry basket}
    exits: {east: keys}
    details:
      canary: In excellent health.
      furniture: You have heard most of it described, by people who missed it.
    greeting: >-
      "Have they been worried?" says Nan Pegler. She unplugs the iron. "Good."
    occupants:
    - person: nan
      doing: "{a} is ironing a balaclava."
      triggers:
      - {when: fight, do: say, text: I've bathed bigger than you.}
      - {when: hit, do: say, text: "Who brought you up?"}
      - {when: hurt, do: say, text: "Forty years, and they gave me bath salts. Right. Where's my stick?"}

people:
  voss:
    name: Miss Voss
    pronouns: she
    description: >-
      A night nurse, retired, who crossed a ward of forty light sleepers every hour for a working life. You
      did not see her arrive.
    stats: {strength: 3, coordination: 8, health: 5, intellect: 6}
    skills: {stealth: expert}
    teaches: [stealth]
    talk:
      hello: I have been here for some time, dear.
      quiet: I only showed them so that they would not wake their mothers.
  philomena:
    name: Philomena Stroud
    pronouns: she
    description: >-
      Nobody has seen her below the waist since her hip. She has worn two hollows in the cushion, and the
      police have twice asked to borrow her.
    stats: {strength: 3, coordination: 4, health: 4, intellect: 7}
    skills: {notice: expert, lip reading: professional}
    teaches: [notice]
    grateful: There you are. I've been telling everybody about you, and I've hardly had to add anything.
    talk:
      hello: You came in by the arch and looked up. Visitors do. That's when they get your wallet.
      magpies: >-
        I know all their mothers. The small ones in the pram shed you could manage. Leave the pair behind
        the hoarding until you've had some practice.
      roofs: Up through Providence Buildings, or the ladder in Sweep's Passage. They go round in a ring.
      tibor: Eleven years old, and he's lent money to the priest.
      rest: The Penny Sit-Up, off Ladle Lane. Nobody's ever been touched in there.
  tibor:
    name: Tibor
    pronouns: he
    description: >-
      Eleven, in a man's waistcoat with something in every pocket. The Magpies have asked him twice, and
      he has asked to see their accounts.
    stats: {strength: 2, coordination: 6, health: 5, intellect: 7}
    skills: {merchant: professional, streetwise: capable}
    grateful: I've put you down as a credit. I haven't got many of those.
    talk:
      hello: Front of the queue's a dollar. Talking's free until it gets interesting.
      magpies: They're paid in dinners. No pension. I've tried to explain.
      sock: >-
        I had savings, and they got took. They hide things in Sweep's Passage, but I'm not allowed down
        there to search.
      subway: West to the goal, then down. There's two in the parcels office, and only one's any good.
  casimir:
    name: Casimir Oyelaran
    pronouns: he
    description: >-
      Thirty years on the liners, and he still walks as if the landing might tilt. He practises with a
      sock in the bell, out of consideration, and it makes no difference.
    stats: {strength: 4, coordination: 6, health: 5, intellect: 6}
    skills: {"artistic expression:music": expert}
    grateful: I have been working on a small fanfare for you. I shall spare you it, as a mark of respect.
    talk:
      hello: Come in. Not so far, that is the Nowaks'.
      notice: It is on my letterbox, downstairs. I have not liked to read it all.
      magpies: They took my mute, and next day they brought it back, with another.
      neighbours: One hears everything and mentions nothing. It is very like a ship.
  ludmila:
    name: Ludmila
    pronouns: she
    description: >-
      She had nine hundred acres of sunflowers until a front line went through them. She farms the baths
      in the same boots.
    stats: {strength: 6, coordination: 4, health: 7, intellect: 5}
    skills: {naturalist: professional}
    grateful: You are a useful person. When there are beans, there will be beans for you.
    talk:
      hello: Walk between. Not on.
      hen: There is no hen. She is on the iron gallery, and she is not well.
      terrace: Nine empty houses, and every evening potato peelings come down the drainpipe. Who peels?
      magpies: A big one is in Number Nine, stealing the pipes. He is slow. I have seen marrows turn quicker.
  zipporah:
    name: Zipporah Finch
    pronouns: she
    description: >-
      She wears the best of the stock, all at once, to keep it from walking. She can tell from a collar
      what its owner died of.
    stats: {strength: 4, coordination: 6, health: 5, intellect: 6}
    skills: {merchant: professional, disguise: professional}
    grateful: Here's my lovely. Anything on the rail, for you, at very nearly what it's worth.
    talk:
      hello: >-
        Thirty-eight chest, and you've been in a fight in that. I could do you something that doesn't
        show.
      magpies: I don't buy off them. I find things, near where they've been standing.
      knives: >-
        Get leather. Vasko has it, next door. I see what comes in with holes, and it's never the leather.
      shed: There's no babies in those prams. It's only the one lad minding them, mind.
  vasko:
    name: Vasko
    pronouns: he
    description: >-
      A small man with a dent in his forehead from the buckets. He has never refused credit or forgotten
      it.
    stats: {strength: 4, coordination: 5, health: 5, intellect: 6}
    skills: {merchant: professional, lockpicking: capable}
    grateful: For you I have opened a new page, on the other side, where I owe. It feels peculiar.
    talk:
      hello: One of what?
      locks: >-
        I sell a better lock every week, and every week they walk in without a scratch on it. It is
        hurting my feelings.
      rope: For climbing, take the rope. For dark corners, the flashlight. For the rest, the green tin.
      casimir: Owes me for a candle since March. A gentleman. He raises his hat to the shop.
  ezekiel:
    name: Ezekiel Tarn
    pronouns: he
    description: >-
      The last sweep in the city, seventy, and shaped like a cottage loaf. He goes along a ridge as other
      men go along a hall, and has not been down to the street since Easter.
    stats: {strength: 5, coordination: 8, health: 6, intellect: 5}
    skills: {mountaineering: expert, acrobatics: professional}
    teaches: [mountaineering]
    grateful: I heard about you up four different chimneys. Shake hands, it's lucky. It washes off.
    talk:
      hello: Tread where the moss isn't.
      roofs: >-
        Plank, cistern, gutter, ridge, aerials, playground, leads, and here you are again. If you must
        fight, don't do it on the plank.
      magpies: Lovely movers. No respect for flashing.
      flues: I don't listen. But if you've a secret, don't tell it by the fire.

  fledgling:
    name: fledgling
    pronouns: he
    description: >-
      Eighteen, with a bird drawn on his wrist in ballpoint until he can afford the real one. Somebody has
      sewn his gloves to a string.
    criminal: true
    tactics: opportunist
    stats: {strength: 5, coordination: 5, health: 7, intellect: 4}
    skills: {brawling: 5, pickpocket: capable}
    habits:
    - {when: [runner], from-round: 2, every: 2, do: flee, shows: "{a} {a:are} about to run for it with the sack!"}
    - {chance: 0.25, do: fling, shows: "{a} {a:scrabble} for the {thing}, to throw at {t}!"}
    - {chance: 0.4, do: leg reap, shows: "{a} {a:duck} low, to trip {t}!"}
    - {chance: 0.4, do: collar, shows: "{a} {a:grab} at {t's} lapels, from habit!"}
    talk: {hello: I'm minding it for someone.}
    parting: A note from the fledgling's mother falls out of a pocket. It says when tea is.
    yielding: The fledgling asks if this has to get back to anyone.
  sorter:
    name: sorter
    pronouns: she
    description: >-
      She wears a rubber thimble, and can empty a wallet in the time it takes to fall. The letter opener
      is not for letters.
    criminal: true
    tactics: knife-fighter
    stats: {strength: 5, coordination: 6, health: 6, intellect: 5}
    skills: {knife: 8, brawling: 8}
    carries:
    - {kind: knife, name: letter opener, about: "Railway property, with an edge that the railway never gave it."}
    habits:
    - {when: [held], chance: 0.5, do: shrug off}
    - {chance: 0.25, do: fling, shows: "{a} {a:pick} out the {thing}, to deal at {t}!"}
    - {when: [unarmed, carrying], from-round: 2, do: wield}
    - {chance: 0.35, do: leg reap, shows: "{a} {a:stoop}, after {t's} ankles!"}
    - {chance: 0.3, do: defend, shows: "{a} {a:wait} for {t} to reach the counter."}
    - {when: [unarmed], chance: 0.5, do: collar, shows: "{a} {a:reach} for {t's} inside pocket!"}
    talk: {hello: "Name? I've probably got you under it."}
    parting: The sorter lets fall nine library cards, all overdue.
  plumber:
    name: lead stripper
    pronouns: he
    description: >-
      Too heavy for the roofs now, he has taken to bringing them down to him. His hands are grey to the
      wrist.
    criminal: true
    tactics: brawler
    stats: {strength: 7, coordination: 5, health: 7, intellect: 3}
    skills: {brawling: 8}
    techniques: [haymaker, bear hug]
    habits:
    - {when: [held], do: shrug off}
    - {when: [down], do: kip up}
    - {foe-is: [prone], do: topple, shows: "{a} {a:mean} to bring the {thing} down on {t}!"}
    - {after: [collar], do: smash, shows: "{a} {a:mean} to put {t} through the {thing}!"}
    - {chance: 0.3, do: leg reap, shows: "{a} {a:stoop} to take out {t's} footings!"}
    - {chance: 0.35, do: collar, shows: "{a} {a:reach} for {t} as if for a gutter!"}
    - {chance: 0.4, do: bull rush, shows: "{a} {a:lower} a shoulder to go through {t}!"}
    - {chance: 0.7, do: haymaker, shows: "{a} {a:heave} back a fist like a sash weight!"}
    - {chance: 0.7, do: defend, shows: "{a} {a:plant} {a:himself}, and {a:let} {t} come."}
    talk: {hello: It's mostly recycling.}
    parting: A ballcock rolls out of the lead stripper's jacket.
    yielding: The lead stripper sits down, and a ballcock rolls out of his jacket.
  cutpurse:
    name: cutpurse
    pronouns: they
    description: >-
      Thin as a coat hanger, in a black jersey with one white sleeve. They look at your straps before your
      face.
    criminal: true
    tactics: knife-fighter
    stats: {strength: 6, coordination: 7, health: 6, intellect: 5}
    skills: {knife: 9, brawling: 8, pickpocket: professional}
    carries:
    - {kind: knife, name: scissor blade, about: The other half is with a friend.}
    habits:
    - {when: [held], chance: 0.7, do: shrug off, shows: "{a} {a:start} to wriggle out, elbows first!"}
    - {when: [down], do: kip up}
    - {from-round: 3, every: 4, do: call, shows: "{a} {a:put} two fingers in, to whistle for help!"}
    - {when: [unarmed, carrying], do: wield}
    - {after: [collar], do: tangle, shows: "{a} {a:mean} to bag {t} in the {thing}!"}
    - {chance: 0.2, do: swing from, shows: "{a} {a:eye} the {thing}, to swing at {t}!"}
    - {chance: 0.15, do: leg reap, feint: collar, shows: "{a} {a:reach} for {t's} straps!"}
    - {chance: 0.3, do: collar, shows: "{a} {a:reach} for {t's} straps!"}
    - {chance: 0.3, do: leg reap, shows: "{a} {a:fold} up small, after {t's} legs!"}
    talk: {hello: That bag's too heavy for you.}
    parting: The cutpurse's collar turns out to have a name tape in it.
  nan:
    name: Nan Pegler
    pronouns: she
    description: >-
      Sixty-six, in a flowered overall, with arms that have wrung out blankets since she was twelve. She
      minded half the Rookery for nothing, and it grew up and did not call. The ones who did call were the
      thieves.
    criminal: true
    tactics: enforcer
    stats: {strength: 8, coordination: 6, health: 7, intellect: 6}
    skills: {brawling: 10, stick: 10, dodge: capable}
    carries:
    - {kind: stick, name: copper stick, about: "Ash, boiled white, for lifting sheets and lowering voices."}
    techniques: [haymaker, bear hug]
    habits:
    - {when: [held], do: shrug off, shows: "{a} {a:are} about to shake {t} out like a mat!"}
    - {when: [down], do: kip up, shows: "{a} {a:are} coming up off her knees at {t}!"}
    - {when: [foe-defends], do: bear hug, shows: "{a} {a:reach} out to wring {t} dry!"}
    - {when: [foe-repeats], foe-used: [strike], do: haymaker, shows: "{a} {a:have} had enough, and {a:wind} up at {t}!"}
    # Once she is hurt, it is wash day: the copper stick, the steam and the wringer.
    - {when: [hurt, unarmed, carrying], do: wield, shows: "{a} {a:go} for the {thing}. Now then."}
    - {when: [hurt], chance: 0.15, do: drench, shows: "{a} {a:mean} to turn the {thing} on {t}!"}
    - {when: [hurt], chance: 0.35, do: bear hug, shows: "{a} {a:reach} out to wring {t} dry!"}
    - {when: [hurt], unless: [unarmed], chance: 0.6, do: attack, shows: "{a} {a:raise} the {thing} over {t}!"}
    - {foe-used: [kick], chance: 0.4, do: leg reap, shows: "{a} {a:stoop} to pull the rug from under {t}!"}
    # Until then it is bedtime: taken by the ear, and tucked in.
    - {after: [collar], do: tangle, shows: "{a} {a:mean} to tuck {t} up in the {thing}!"}
    - {after: [tangle], do: haymaker, shows: "{a} {a:draw} back a hand, to teach {t} manners!"}
    - {chance: 0.25, do: collar, shows: "{a} {a:reach} out to take {t} by the ear!"}
    - {chance: 0.25, do: defend, shows: "{a} {a:fold} her arms, and {a:wait} for {t} to try it."}
    - {chance: 0.35, do: leg reap, shows: "{a} {a:stoop} to pull the rug from under {t}!"}
    - {from-round: 2, chance: 0.45, do: bull rush, shows: "{a} {a:put} her head down, to bustle through {t}!"}
    - {chance: 0.6, do: haymaker, shows: "{a} {a:draw} back a hand, to teach {t} manners!"}
    - {do: bear hug, shows: "{a} {a:reach} out to wring {t} dry!"}
    talk:
      hello: Feet.
      keys: They were given me. I never asked for one of them.
      magpies: They say thank you. Every meal. You'd be surprised what a person will do for that.
    parting: >-
      Nan Pegler's peppermints roll away under somebody else's armchair. The canary goes on singing.
    yielding: >-
      Nan Pegler lowers herself into somebody else's armchair. "That iron wants standing up," she says.

case:
  name: The Taking of Mrs Pegler
  opening: >-
    The Magpies have not had to force a door in the Rookery for a month. That is just how long it is
    since old Mrs Pegler, who minded everybody's spare key, was carried off in the night. Four
    people knew which key was whose, and each can account for that night.
  questions:
    who:
      asks: Who is planning the Magpies' burglaries?
      subject: the planner
      options:
        tuppence:
          name: Tuppence
          about: >-
            The Magpies' own chief, who claims to have been out robbing a warehouse that night.
          wrong: >-
            Tuppence is delighted, and has it put about that you said so. Nobody who has met
            Tuppence believes it.
        vasko:
          name: Vasko
          about: He cut most of the keys. He says that he was stocktaking until dawn.
          wrong: Vasko hears you out, and writes something in the credit book that is not a sum.
        ezekiel:
          name: Ezekiel Tarn
          about: The sweep has been in every flat. He says that he was in bed by nine.
          wrong: >-
            Ezekiel takes off his cap to be accused, and the whole Rookery hears it down the flues.
        pegler:
          name: Mrs Pegler
          about: She kept the keys. She has the best alibi, having been kidnapped.
      answer: pegler
      solved: >-
        Three alibis broke, and each had a better one inside. The fourth had a duster under it.
        Nobody took Mrs Pegler: she packed. Only one person was ever told who would be at the
        hospital or a graveside, and she is running the Magpies' housebreaking.
    where:
      asks: Where are the two hundred keys?
      subject: the key cupboard
      marks:
        street: [is at street level, is up among the roofs]
        flue: [has a chimney that draws, has no chimney]
      options:
        nine:
          name: Number Nine
          about: A gutted house, with its fireplaces still hanging on the wall.
          marks: [street, flue]
          room: terrace
          wrong: >-
            There is nothing in Number Nine but a man stealing the pipes, who asks you to mind the
            copper.
        attics:
          name: the condemned attics
          about: Nine of them, under loose slates.
          marks: [flue]
          room: ridge
        hoarding:
          name: the toothpaste hoarding
          about: There is a tin room behind the smile.
          room: tank
          wrong: >-
            You come out through a tooth, in full view of the railway. There are wallets here, and
            no keys.
        parcels:
          name: the parcels office
          about: It has more pigeonholes than anywhere in the city.
          marks: [street]
          room: halt
          wrong: >-
            Every pigeonhole has something in it, and none of it opens a door. A small boy leaves at
            a run.
      answer: attics
    when:
      asks: When is the planner left with the fewest guards?
      subject: the quiet hour
      options:
        washday:
          name: washday morning
          about: Every line in the Rookery is full, and every window.
          wrong: >-
            On washday every Magpie is at home, turning a mangle. Forty faces look up, and you go
            away again.
        visiting:
          name: visiting time
          about: Half the district goes up to Mercy Hill with grapes.
        dinner:
          name: Sunday dinner
          about: The streets are empty from one until three.
          wrong: >-
            You can hear forty spoons from outside. Somebody says grace, and somebody else says that
            there is a person on the slates.
      answer: visiting
  leads:
    philomena:
      source: witness
      name: that night
      journal: >-
        Nothing leaves Mangle Street without Philomena Stroud seeing it go, and she has views on
        Tuppence's alibi.
      room: mangle
      person: philomena
      tasks:
      - name: gossip
        sign: She deals only in gossip, and does not give credit.
        about: Something about the people at number six would do.
        ways: {social-grace: very-easy, streetwise: easy, convince: easy, intellect: above-average}
        passed: "{a} {a:pay} in advance, and Philomena moves her cushion closer."
        failed: "{a} {a:tell} her something that she started."
      last-resort:
        name: shouting up
        sign: You could try shouting up until she answers. So could anyone listen.
        says: "{a} {a:conduct} the interview at the top of {a:his} voice, over six floors."
      learns: >-
        Forty years she minded our children and never took a cent, and we didn't miss her for three
        days. I'm ashamed of that. Warehouse, my foot. Tuppence was stuck in the coal hole under
        this window from ten until the milk, swearing, and knows no more than you. But I never saw
        her brought out, nor any keys, and I was here. They went up, and they've not come down.
      facts:
      - {rules-out: tuppence}
      - {rules-out: street}
    ezekiel:
      source: witness
      name: bed by nine
      journal: >-
        The sweep says that he was in bed by nine. His bed says otherwise, to the woman who makes
        it.
      room: pots
      person: ezekiel
      tasks:
      - name: man to man
        sign: He is blushing under the soot, and might be talked to man to man.
        about: It is not a guilty sort of blush.
        ways: {convince: easy, social-grace: easy, intellect: above-average}
        passed: "{a} {a:remark} that seventy is no age, and he gives way altogether."
        failed: "{a} {a:ask} what he has to hide, and he goes behind a chimney."
      - name: carnation
        sign: There is something in his buttonhole that is not quite a carnation.
        about: It grows in only one place round here.
        ways: {notice: easy, naturalist: very-easy}
        calls-on: [sight]
        passed: "{a} {a:admire} the leek flower, and {a:wait}."
        failed: "{a} {a:call} it a carnation, and he agrees."
      last-resort:
        name: calling down
        sign: There is calling down the chimneys, to ask who knows where he sleeps.
        says: "{a} {a:put} the question to ninety pots. He confesses to stop the answers."
      learns: >-
        All right, I wasn't. I've been courting Ludmila, every night this month, in among the leeks,
        and she'll tell you I've had no strength for crime. I'll give you this for keeping it dark.
        I hear keys, up a flue, hundreds, being counted. And a canary. Which flue I can't tell, for
        they all join, but they'll have left the soot door off the latch.
      facts:
      - {rules-out: ezekiel}
      - {fits: flue}
      edge: back-way
    zipporah:
      source: witness
      name: stocktaking
      journal: >-
        Vasko's shop was dark on the night of his stocktaking. Zipporah Finch has the pitch
        opposite.
      room: rags
      person: zipporah
      tasks:
      - name: haggle
        sign: She tells nothing to anyone who will not haggle.
        about: There is a waistcoat that nobody could want.
        ways: {merchant: very-easy, streetwise: easy, intellect: above-average}
        passed: "{a} {a:walk} away from the waistcoat three times, and {a:have} her respect."
        failed: "{a} {a:agree} to the first price, and she is too disgusted to sell."
      last-resort:
        name: waistcoat
        sign: You could simply buy the waistcoat, and be seen in it.
        says: "{a} {a:pay} what is asked. It can be made out from the next district."
        cash: 5
      learns: >-
        Stocktaking! He was in my back room, being let out. He's been in the Penny Sit-Up every
        night since, behind a false beard, paying for other people's benches, and he'd die if it got
        about. And I've sold the Magpies forty clean collars. They have to be in for Sunday dinner
        now, all of them, with their hands washed.
      facts:
      - {rules-out: vasko}
      - {rules-out: dinner}
    tibor:
      source: witness
      name: recruiting
      journal: The Magpies have asked Tibor to join twice, and must have told him the hours.
      room: standpipe
      person: tibor
      after: [ezekiel, zipporah, aerial, till]
      tasks:
      - name: pitch and toss
        sign: He will play pitch and toss for it.
        about: He has a penny with two heads, and thinks that you cannot tell.
        ways: {gambling: very-easy, sleight-of-hand: easy, coordination: above-average}
        passed: "{a} {a:call} heads, and Tibor pays up like a gentleman."
        failed: "{a} {a:call} tails."
      - name: straight talk
        sign: Some straight talk might suit him better.
        about: He is tired of being eleven.
        ways: {streetwise: easy, teaching: very-easy, convince: average}
        passed: "{a} {a:consult} him as an expert."
        failed: "{a} {a:call} him sonny."
      last-resort:
        name: his price
        sign: There is his price, and he will tell the Magpies what it was.
        says: "{a} {a:pay}, and {a:are} given a receipt."
        cash: 3
      learns: >-
        It's worse than school. You've to be in all washday, everybody, doing your own smalls. And
        you look at the line on the ridge before work: sheets are buildings, shirts are floors and
        socks are doors. My cousin's on guard there. He'd go home if I said that his mum wanted him.
      facts:
      - {rules-out: washday}
      edge: guard
    chair:
      source: scene
      name: the kitchen
      journal: Her kitchen has been left just as it was found.
      room: pegler
      tasks:
      - name: fallen chair
        sign: The fallen chair lies in the exact middle of the floor.
        about: There was a struggle here, everyone says. It seems to have been a very tidy one.
        ways: {criminal-investigation: very-easy, research: easy, notice: average, tracking: easy, intellect: above-average}
        passed: >-
          {a} {a:lift} the chair, and {a:find} a duster spread under it to save the linoleum.
        failed: "{a} {a:walk} round the chair, and {a:feel} sorry for her."
      - name: dresser
        sign: The dresser is locked, which is odd in a ransacked room.
        about: It has the sort of lock that is meant for children.
        ways: {lockpicking: very-easy, mechanic: easy}
        passed: "{a} {a:open} the dresser, where everything breakable has been put away first."
        failed: "{a} {a:open} a drawer of string."
      last-resort:
        name: turning out
        sign: There is turning out the whole room, with the landing looking on.
        says: "{a} {a:go} through everything, and ten households go through it too."
      learns: >-
        The gas was turned off at the main, and the milk stopped. There is a clean ring where a
        birdcage stood, and the seed has gone too. These were unusually thoughtful kidnappers. The
        list of keys was copied out in joined-up writing, which lets out Tuppence, who signs with a
        bird. A sooty slipper mark points up the stairs, and none comes down.
      facts:
      - {rules-out: street}
      - {rules-out: tuppence}
    till:
      source: record
      name: the till roll
      journal: If Vasko was stocktaking, his till will have been busy all that night.
      room: shop
      tasks:
      - name: old till
        sign: The old till keeps a journal, if one knows which key to hold.
        about: Vasko is up a ladder, looking for one match.
        ways: {computer-operation: very-easy, electronics: very-easy, mechanic: easy, intellect: above-average}
        passed: "{a} {a:run} off a month of small change."
        failed: "{a} {a:ring} up No Sale, with a bell."
      last-resort:
        name: asking aloud
        sign: There is asking aloud, in a full shop.
        says: "{a} {a:demand} the till roll, and the queue reads it over {a:his} shoulder."
      learns: >-
        He was not. The till was shut at six, and has been every night since. But each evening it
        pays out forty pennies to the Penny Sit-Up, whose book has him there until dawn, handing
        round the tea under the name of A Friend. He has had no night free for anything worse.
      facts:
      - {rules-out: vasko}
    aerial:
      source: record
      name: the aerial camera
      journal: >-
        Somebody has a camera in the aerials, to watch for hawks. It also sees the sweep's door.
      room: aerials
      tasks:
      - name: lead
        sign: A camera in the aerials has a lead that hangs down within reach.
        about: It would plug into almost anything with a screen.
        ways: {electronics: very-easy, computer-operation: easy, photography: very-easy}
        passed: "{a} {a:wind} through a month of pigeons."
        failed: "{a} {a:get} the racing from somebody's dish."
      - name: mast
        sign: The mast could be climbed, for the card.
        about: It is lashed to two others, which are lashed to it.
        ways: {mountaineering: easy, acrobatics: easy, strength: above-average}
        harm: 1
        passed: "{a} {a:sway} up, and {a:sway} down."
        failed: "{a} {a:change} the programme in thirty homes."
      last-resort:
        name: pulling down
        sign: That leaves pulling down the whole mast.
        says: "{a} {a:haul}, and every television in the Buildings goes to snow."
      learns: >-
        He was not in bed by nine, or at all. Every night he goes down to the Bathtub Gardens with
        his hair wetted, and stays until it is light. Meanwhile a sack that jingles goes by on
        somebody's back, out of the picture, and ten minutes later fresh smoke drifts across from
        that side. They are keeping the keys by a fire.
      facts:
      - {rules-out: ezekiel}
      - {fits: flue}
    line:
      source: record
      name: the washing
      journal: >-
        A line has gone up across the roofs, with the same few things on it in a different order
        every day. It can be read from the school.
      room: playground
      after: [ezekiel, zipporah, aerial, till]
      tasks:
      - name: signal line
        sign: The signal line has a fresh load on it, bone dry.
        about: One sheet, two shirts and five socks, then a gap, then more.
        ways: {seamanship: very-easy, "knowledge:gangs": very-easy, computer-programming: very-easy, research: easy, "navigation:city": easy, intellect: above-average}
        passed: "{a} {a:count} along the line, and then, more slowly, {a:count} again."
        failed: "{a} {a:make} it the ninth floor of a six-storey building."
      last-resort:
        name: the infants
        sign: The infants all know how to read it, and could be asked in class.
        says: "{a} {a:put} up a hand, and thirty children chant it, two of them Magpies."
      learns: >-
        It is the week's orders. Sheets are buildings, shirts are floors and socks are doors, and
        each is a flat whose tenant will be out. For washday and for Sunday dinner there is a row of
        pillowcases, one for every Magpie, which means all in. The last item is a tea towel, which
        means wrap up warm.
      facts:
      - {rules-out: washday}
      - {rules-out: dinner}
    casimir:
      source: witness
      name: mrs pegler
      journal: >-
        Casimir Oyelaran lived through the wall from her, and heard how she passed her evenings.
      room: bedsit
      person: casimir
      learns: >-
        She laid for six every Sunday, in case any of them called. Two hundred children she brought
        up. Then she put five plates away. Whoever is at the bottom of this, you tell them that the
        landing has been leaving dinners at her door for a month. It ought to be known.
      edge: leverage
    magpie:
      source: prisoner
      name: orders
      journal: >-
        The Magpies have lately been frightened of somebody. One of them might say how it feels.
      learns: >-
        They are frightened of getting it wrong, and it is not Tuppence that they are frightened of.
        Tuppence has been sent to bed twice. The prisoner will give no name, but shows you how you
        are taken hold of, and wrung.
      facts:
      - {rules-out: tuppence}
      edge: signature
  raid: >-
    The Magpies are all out, in the flats of people who have gone to the hospital with grapes. The
    keys are in the attics of Amity Terrace, through the dormer on the ridge, and so is whoever hung
    them up in order.
  boss: nan
  closing: >-
    Two hundred keys go back to their owners, who stand about holding them, with nobody to leave
    them with. It is agreed on every landing that she is a wicked old woman. Then a rota goes up in
    Providence Buildings for visiting days, and by evening it is full until spring. Philomena has
    the canary.
