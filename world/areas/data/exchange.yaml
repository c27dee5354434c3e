# docs/builders/areas.md explains the keys.
format: 1
name: The Exchange

district:
  gang: bulwark
  safety: 55
  danger: 0.25
  safe:
  - Someone has sat down where there is no seat, and nobody has come to speak to them about it.
  - A busker has got through a whole song.
  - A Bulwark sticker has been peeled off a window, leaving a clean patch in the shape of a tower.
  - People are carrying their passes in their pockets, and looking about them.
  uneasy:
  - A camera turns to keep you in the middle of its picture.
  - A blue van goes by at walking pace, for the third time.
  - Leaflets about crime have been tucked into everything that has a crack.
  - Two quilted jackets are going through a cleaner's handbag, item by item.
  lawless:
  - Several alarms are ringing, and a man with a clipboard is going toward them, selling.
  - A barrier has been put across the way since this morning, with a card reader on it.
  - Safety glass lies about in drifts, like hail.
  - Every camera in sight has been turned, considerately, to the wall.

blocks:
  plaza:
    name: Dividend Plaza
    rooms: [plaza, line, bullion, sandwich, smokers, station, bourse, floor]
    held:
    - There is a charge for standing still.
    - The fountain has been fenced off for its own protection.
    - Everyone's bag has a sticker on it to say that it has been gone through.
    invaded:
    - $Gang have been taken for consultants, and given passes.
    - The share prices on the big screen have been replaced by $mark. Nobody has sold.
    free:
    - A banker has his shoes off and his feet in the sun.
    - The barriers have been stacked in a corner and a tramp is living in them.
    - Somebody is eating lunch without a permit.
    kept:
    - $crew are up four points.
    - A firm has offered to sponsor $crew, and has sent some pens.
    opens:
      name: the jobbing printer's counter
      room: floor
      sells: [calling-cards, camera]
      shut: The jobbing printer's counter is sealed with tape, pending a security review.
      open: >-
        The jobbing printer has cut the tape on her counter, and will make you anybody you like by five o'clock.
  galleria:
    name: The Galleria
    rooms: [atrium, moon, shop, bay, carpark, food, detention, junction, office]
    held:
    - The music stops now and then for a description of somebody.
    - Every exit beeps whoever goes through it.
    - A grandmother is being asked to account for a scarf.
    invaded:
    - $Gang are doing their shopping, with a trolley and a crowbar.
    - The plan that says YOU ARE HERE has $mark on it, to say that so are they.
    free:
    - Teenagers are standing about and nothing is coming of it.
    - The alarms at the doors have been unplugged to run a kettle.
    - Somebody has returned a toaster and been believed.
    kept:
    - The loudspeaker asks $crew to come to the information desk, where there is a cake.
    - The dummies in one window have been dressed as $crew, but thinner.
    opens:
      name: Pim's repair bench
      room: bay
      teacher: pim
      shut: Pim's soldering iron is cold. The last gang to see what Pim could do to a camera made an offer.
      open: Pim has a camera in pieces on a pallet, and will `teach` what is inside things.
  neon:
    name: The Neon Mile
    rooms: [neon, hoarding, queue, club, vip, karaoke, capsule, bridge, skylobby, flat, garden]
    held:
    - There are more doormen than doors.
    - People are thrown out of places that they had not gone into.
    - A blue van waits with its back open like a pelican.
    invaded:
    - $Gang are on every guest list, as the list.
    - One of the signs has been rewired to flash $mark.
    free:
    - A girl is walking home alone and carrying her shoes.
    - The queue has no rope and has formed anyway.
    - Somebody has fallen over and been helped up.
    kept:
    - There is a cocktail called the $crew. It arrives in the nick of time.
    - A sign spells out $crew in pink, with one letter buzzing.
    opens:
      name: the window cleaners' cradle
      room: karaoke
      way: up
      to: skylobby
      shut: The window cleaners' cradle between Encore Passage and the Aurelian has been clamped.
      open: >-
        The window cleaners' cradle runs between Encore Passage and the Aurelian, and they do not mind who rides.
  pinnacle:
    name: Meridian Street
    rooms: [canyon, park, alms, site, repo, forecourt]
    held:
    - Each lamp post has a notice of what it will cost to lean on it.
    - Bailiffs go by with somebody's bed.
    - The wind is full of final demands.
    invaded:
    - $Gang have set up under Bulwark's own windows. Bulwark has called the police.
    - The picture of the finished tower has $mark on its top floor.
    free:
    - A sofa is being carried back into a house.
    - The cameras have drooped and have sparrows on them.
    - Somebody has planted potatoes in the landscaping.
    kept:
    - A planning notice proposes to name something after $crew. Objections closed yesterday.
    - The builders have put $crew on the board, under Safety.
    opens:
      name: the bailiffs' returns table
      room: site
      sells: [law-reports, leather, toolbag]
      shut: A trestle of seized goods that nobody has claimed stands behind a wire fence, earning storage fees.
      open: The fence is down, and the seized goods that nobody has claimed are being sold for the tenants' fund.

rooms:
  line:
    name: The Brass Line
    description: >-
      A strip of brass crosses the pavement by a flower bed, and on the far side of it there is no
      chewing gum. Everything from here on belongs to somebody, including the view. The avenue goes
      back east toward Canal Street, and Bullion Street runs west between the first of the towers.
    by-day: Commuters step over the line and speed up by a fifth.
    by-night: Rough sleepers lie along the public side in a row, with their feet just short of it.
    sound: The traffic drops behind you. Ahead there is soft music, coming out of a flower bed.
    smell: Fig and cedar. It is piped.
    exits: {west: bullion}
    props: {slick: tin of brass polish, pit: flower bed}
    venues: [street]
    size: medium
    cues: [charity]
    lots: [southeast]
    details:
      strip: It is polished nightly by a man who has to kneel on the public side, not having a pass.
    writings:
      terms: BY PROCEEDING YOU AGREE. The rest is in smaller type, and goes round the corner.

  bullion:
    name: Bullion Street
    description: >-
      Banks on both sides, none with any money in it or any way in. An escalator goes up to the
      offices, and a hatch of a sandwich bar is wedged in to the north. The plaza opens west, a slot
      between buildings goes south, and the Brass Line is east.
    by-day: Everybody is talking, and nobody to anyone who is here.
    by-night: Prices crawl round the cornices in red and green, for the benefit of a fox.
    sound: Hard heels, all at the same tempo.
    smell: Coffee, through a lid.
    exits: {north: sandwich, south: smokers, east: line, west: plaza, up: office}
    props: {solid: studded ledges, perch: escalator, doorway: slot between buildings}
    venues: [street]
    walls: true
    size: medium
    details:
      ledges: Every one has a row of steel studs. A pigeon has worked out how to lie between them.
    writings:
      ticker: WHEAT UP. WATER UP. BULWARK UP. FUNERALS STEADY.

  sandwich:
    name: Nkechi's Sandwich Bar
    description: >-
      Five feet wide, and left over from a surveyor's mistake between two banks. A delivery bicycle
      hangs from the ceiling, over a counter with more bread on it than there are people coming. The
      street is south.
    sound: A spatula goes over a slice twice, and on to the next.
    smell: Egg, honestly come by.
    exits: {south: bullion}
    props:
      hanging: delivery bicycle
      barrier: counter
      missiles: bread rolls
      solid: wall of the bank
    venues: [shop]
    cramped: true
    cues: [tight-spaces]
    details:
      bicycle: The basket holds sixty rounds. Lately it has been going out with nine.
    writings:
      cards: Loyalty cards, pinned up to be kept. Across most is written BURGLED, MOVED AWAY.
    occupants:
    - {person: nkechi, doing: "{a} is buttering right up to the edges, on principle."}

  smokers:
    name: The Designated Area
    description: >-
      A yellow rectangle painted at the bottom of an air shaft, in which directors and post boys
      stand with their elbows touching. More business is done here than on any floor above. Bullion
      Street is north and the loading bay south, and a fire door is propped open to the west, beside
      an extinguisher.
    by-day: It is full, and there is a short queue to be in the rectangle.
    by-night: One red point brightens and fades, with nobody visible behind it.
    sound: Extractor fans, and the click of a lighter that is not going to work.
    smell: Ash, mango vapour, and mints.
    exits: {north: bullion, south: bay, west: atrium}
    props: {doorway: fire door, solid: side of the shaft, spray: extinguisher}
    venues: [street]
    walls: true
    unlit: true
    cues: [smoke]
    details:
      rectangle: It is repainted every year, slightly smaller.
      wedge: The fire door is held by a glass trophy, for Excellence in Compliance.

  plaza:
    name: Dividend Plaza
    description: >-
      Two acres of black granite, with jets of water that come up without warning wherever people
      might gather. The old Bourse is north, the Galleria south, Bullion Street east and Meridian
      Street west. One glass stair goes down to the subway, and another up to the skywalks.
    by-day: Lunch is being eaten standing, by people who have learnt where the jets are.
    by-night: The fountains go on by themselves, in violet.
    sound: Water slaps on stone, here, then over there, then just behind you.
    smell: Chlorine.
    exits: {north: bourse, south: atrium, east: bullion, west: canyon, up: junction, down: station}
    props: {spray: water jets, solid: steel ring, fragile: lit map}
    venues: [street, water]
    poor-footing: true
    size: long
    details:
      sculpture: A steel ring forty feet high, called Togetherness. It is alarmed.
      directory: >-
        A lit map of every tower and tenant, with a dot for where you are and a charge for more.
    occupants:
    - person: tick
      doing: "{a}, painted silver from hat to boots, is standing perfectly still on a crate."
    obstacles:
      permit:
        person: tick
        sign: A demand for a permit has been stuck to Tick's chest, and he cannot move to read it.
        about: >-
          It is for being a structure. He has until tonight to show planning consent or be removed
          by crane.
        ways:
          forgery: very-easy
          law:property: very-easy
          knowledge:local-history: easy
          convince: average
          intellect: above-average
        passed:
          says: "{a} {a:fill} in the back of the form, and {a:get} Tick listed as a monument."
          tells: >-
            "Ta," he says, without troubling his lips. "The doormen open their arms before they
            grab. Hit them then, and keep your feet on the ground."
          experience: 2
        failed:
          says: "{a} {a:tick} the wrong box. He is now also liable for rates."
        calls-on: [reading]
        favour: tick

  station:
    name: Exchange Central
    description: >-
      White, curved and spotless, like the inside of an expensive tooth. Glass doors line the
      platform, and the passengers queue at them in painted chevrons, though the trains are the same
      ones as everywhere else. The stair goes up to the plaza.
    sound: A calm voice says that there is a good service. It says so rather often.
    smell: Warm air that has been through a great many people, and then a filter.
    exits: {up: plaza}
    props: {fragile: advertising screens, barrier: leaning rail, doorway: glass doors}
    venues: [platform]
    station: true
    size: medium
    walls: true
    cues: [mobs]
    details:
      screens: They look at you, and change from advertising watches to advertising loans.
      perch: A rail, sloped so that it can be leant on for up to four minutes.

  bourse:
    name: The Bourse Portico
    description: >-
      Eight sooty columns, kept because it was cheaper than moving them, with towers standing round
      like relatives at a bed. The steps, where a shoeshine has laid out his brushes, are the one
      place in the district where sitting is still legal, through an oversight of 1840. The doors
      are north, the plaza south and a small garden west.
    by-day: Every step is taken, like a cliff in the nesting season.
    by-night: Coloured lights have been trained on the columns, which bear it.
    sound: Sandwich packets, and a brush going on leather.
    smell: Boot polish and old stone.
    exits: {north: floor, south: plaza, west: park}
    props: {solid: columns, perch: steps, missiles: boot brushes}
    venues: [street]
    cover: partial
    height: 6
    details:
      pediment: Commerce is being crowned by Prudence, whose arm has come off.
    writings:
      motto: "MY WORD IS MY BOND, and a small, newer plate: TERMS APPLY."
    occupants:
    - {person: lucan, doing: "{a} sits by his shoeshine box, reading the ankles as they pass."}

  floor:
    name: The Old Trading Pit
    description: >-
      An octagon of worn steps under a dome, where six hundred men used to scream for a living. The
      trading is now done by a grey cabinet in the cloakroom, and the pit is hired out for weddings.
      The portico is south.
    sound: A whisper at the edge comes down in the middle, as loud as a hand on your arm.
    smell: Lilies, and a century of fright.
    exits: {south: bourse}
    props: {pit: trading pit, perch: worn steps, solid: grey cabinet}
    venues: [shop]
    size: medium
    things: [{kind: club, name: chair leg}]
    cues: [betting]
    details:
      cabinet: It has one green light. It has made and lost a hospital while you have been looking.
      bell: Rung for the last time in 2021, and since then for cutting the cake.
    obstacles:
      old ticket:
        hidden: true
        about: >-
          Fifty years of dealing slips have gone down the cracks between the steps, and one corner
          is showing.
        ways:
          scrounging: very-easy
          knowledge:antiques: very-easy
          research: easy
          notice: average
        passed:
          says: "{a} {a:tease} a pink slip out from between two steps."
          tells: >-
            It is an order to sell, stamped 10.02 on the morning of the crash and initialled by
            Lucan. So he did send it, as he has always said. You have it taken out to him.
          experience: 1
        failed:
          says: "{a} {a:find} some confetti."
        favour: lucan

  park:
    name: The Planning Obligation Garden
    description: >-
      Nine birches in nine steel tubs, provided in return for eleven extra storeys. The lawn is
      real, and is changed on Mondays. The Bourse is east, Meridian Street south and a building site
      west, and to the north a brick path leads to something very much lower than its neighbours.
    by-day: The sun gets in at ten past one, reflected, and people come down specially.
    by-night: A robin is singing, under the impression that it is dawn. It always is.
    sound: Birdsong, some of it on a loop.
    smell: Wet bark chippings.
    exits: {north: alms, south: canyon, east: bourse, west: site}
    props: {pit: steel tubs, hanging: birches, sheet: loose lawn}
    venues: [park]
    cover: partial
    size: medium
    details:
      birches: Each has a bar code, and a wire to stop it growing toward the light.
    writings:
      rules: NO BALLS, DOGS, PICNICS, MEETINGS OR LYING DOWN. ENJOY.
    occupants:
    - {person: ferreira, doing: "{a} is tossing a coin and writing down the results."}
    obstacles:
      wager:
        person: ferreira
        sign: Dr Ferreira is offering a wager to anybody who will stop, and nobody will.
        about: >-
          She has two lists of heads and tails. One came from the coin, and one she made up. Say
          which, and why.
        ways:
          gambling: very-easy
          science: very-easy
          computer-programming: easy
          criminal-investigation: easy
          intellect: above-average
        passed:
          says: "{a} {a:point} to the list with seven heads in a row, as too ugly to be a lie."
          tells: >-
            "Yes!" says Dr Ferreira, and pays up with shining eyes. "The truth is lumpy. I said that
            to the board."
          experience: 1
          cash: 20
        failed:
          says: "{a} {a:pick} the one that looks more random. Dr Ferreira sighs, and makes a mark."
        favour: ferreira

  alms:
    name: Number Four, Paradise Row
    description: >-
      The parlour of a two-storey brick house, with forty floors of glass against each of its walls.
      The rest of Paradise Row sold up years ago. The lamps are lit at noon, and the mantelpiece is
      crowded with offers. The garden is south.
    sound: A budgerigar, and lifts going by on both sides.
    smell: Toast and paraffin.
    exits: {south: park}
    props: {solid: mantelpiece, light: lamps, missiles: crumpled offers}
    venues: [home]
    cramped: true
    cues: [dust]
    details:
      mantelpiece: The latest is for nineteen million. She has used the back for a shopping list.
      budgerigar: It says that it is not for sale.
    occupants:
    - {person: winifred, doing: "{a} sits with her back to the window, doing a jigsaw of a field."}
    obstacles:
      hum:
        sign: A hum is coming from somewhere in the walls, just low enough to loosen the teeth.
        about: >-
          It began the day after she refused the last offer. Somebody called at about that time to
          read the meter, and took an hour.
        ways:
          electronics: very-easy
          traps: very-easy
          artistic-expression:music: easy
          notice: average
          intellect: above-average
        passed:
          says: >-
            {a} {a:reach} up the chimney and {a:bring} down a black box with a tower on it. The hum
            stops.
          tells: >-
            "I'd been taking it for old age," says Winifred Ash, and makes you have ten dollars out
            of the teapot.
          experience: 2
          cash: 10
        failed:
          says: "{a} {a:listen} at the wall until {a:his} eyes will not quite focus."
          apply: muddled
          lasts: 30
        favour: winifred

  site:
    name: The Footings of the Pinnacle
    description: >-
      It was to be the tallest of them all, and has got as far as the knees. Rusty rods stand up out
      of the concrete, behind a hoarding printed with a picture of it finished. The garden is east
      and a forecourt south, and to the north a blue van is backed up to a marquee.
    by-day: Two men in hard hats are here so that work cannot be said to have stopped.
    by-night: Rain falls into the lift shaft, for a long time.
    sound: Plastic sheeting cracks in the wind.
    smell: Cement, and standing water.
    exits: {north: repo, south: forecourt, east: park}
    props: {fragile: hoarding, hanging: rusty rods, solid: concrete}
    venues: [works]
    unlit: true
    poor-footing: true
    height: 12
    things: [brick, 2x4]
    lots: [west]
    details:
      hoarding: The people in the picture are slightly transparent, and all thirty.
    writings:
      banner: ARRIVING 2024. The four has been made into a nine.

  repo:
    name: The Distraint Tent
    description: >-
      A wedding marquee, full of other people's furniture. It has been set out just as it was found,
      sofas, fridges and all, with a lot number on each child's bed. The flap to the south is the
      only way out.
    sound: Canvas breathes. Eleven fridges are running off one cable.
    smell: Thirty different homes.
    exits: {south: site}
    props: {fragile: child's bed, stack: fridges, barrier: sofa, sheet: tent flap}
    cover: partial
    size: medium
    things: [{kind: club, name: standard lamp}]
    cues: [justice]
    details:
      fridges: The drawings are still on them.
    writings:
      catalogue: LOT 212, URN, WITH CONTENTS.
    greeting: >-
      "Viewing is Thursday," says Mr Lull, very softly. "But let's see what you'd fetch."
    occupants:
    - person: lull
      doing: "{a} is going along a sofa, feeling for change."
      respawn: 600
      triggers:
      - {when: hit, do: say, text: That will be added to the costs.}

  canyon:
    name: Meridian Street
    description: >-
      The towers are so close and so high that they make their own gale, and ropes have been put up
      for crossing it. A glass bridge goes over, far above. The garden is north, the plaza east and
      a blue forecourt west, and from the south comes a pink glow.
    by-day: >-
      One curved front gathers the sun into a spot, which is moving slowly toward a parked car.
    by-night: Ten thousand empty offices are lit, so that you could read by other people's absence.
    sound: The wind, with a lanyard rattling in it.
    smell: None. It has all been blown somewhere cheaper.
    exits: {north: park, south: neon, east: plaza, west: forecourt}
    props:
      hanging: window cleaner's cradle
      missiles: dead umbrellas
      barrier: crossing ropes
      solid: parked car
    venues: [street]
    size: long
    range: short
    walls: true
    details:
      umbrellas: They collect in one corner, inside out, and are taken away weekly by the ton.
      cradle: A window cleaner's, hanging at the second floor with a geranium in it.
    obstacles:
      jammed winch:
        sign: A jammed winch has left a window cleaner's cradle banging against the glass.
        about: >-
          The cradle is Ozias's, and holds his lunch and his living. The cable has jumped its drum,
          ten feet over your head.
        ways:
          mechanic:industrial: very-easy
          mechanical-engineering: very-easy
          jumping: easy
          mountaineering: easy
          strength: above-average
        passed:
          says: >-
            {a} {a:lead} the cable back on to its drum, and the cradle rises away up the tower.
          tells: Some time later a sponge comes down, with fifteen dollars tied round it.
          experience: 1
          cash: 15
        failed:
          says: "{a} {a:catch} the cradle on the backswing, with {a:his} ear."
          harm: 4
        favour: ozias

  forecourt:
    name: Bulwark House Forecourt
    description: >-
      Blue vans are drawn up before a tower that has been given battlements. To the west, a
      revolving door turns by itself: this is Bulwark's head office, and nobody goes in there
      without evidence. Meridian Street is east, the building site north and a capsule hotel south.
    by-day: Recruits are being taught to stand with their thumbs in their jackets.
    by-night: The vans go out in order, each with a ladder, a sack and a box of leaflets.
    sound: Radios, all saying that they have received something.
    smell: New upholstery.
    exits: {north: site, south: capsule, east: canyon, west: reception}
    props: {solid: blue vans, barrier: bollards, doorway: revolving door}
    venues: [street]
    size: medium
    cover: partial
    details:
      bollards: They rise out of the ground when you approach, a little way, like eyebrows.
    writings:
      billboard: "CASSANDRA KNOWS. TOMORROW'S CRIME, TODAY. ACCURACY THIS QUARTER: 100%."

  capsule:
    name: The Forty Winks Capsule Hotel
    description: >-
      Two hundred beige drawers, each with a banker in it who has missed the last train or the
      point. The manager once had her bag returned by an Angel, and keeps the bottom row free for
      any who need to `rest`. The forecourt is north and the Neon Mile east.
    sound: Two hundred alarms, all set, none ringing yet.
    smell: Hot towels.
    exits: {north: forecourt, east: neon}
    haven: true
    cues: [tight-spaces]
    details:
      capsules: Each has a pillow, a socket and a picture of a window.
      machine: It sells shirts, toothbrushes and flowers to take home.

  neon:
    name: The Neon Mile
    description: >-
      It is three hundred yards long, and every inch is lit, flashing or pouring itself a drink.
      What the towers pay out on Friday is collected here by Sunday. Meridian Street is north, the
      Galleria east, a capsule hotel west and a velvet rope south; a service ladder goes up behind
      the signs.
    by-day: Switched off, it is all grey tubes and pigeon wire, like the back of a fridge.
    by-night: Your hands are pink, then green, then pink.
    sound: Five bass lines, meeting in your stomach.
    smell: Spilt sugar and hot transformers.
    exits: {north: canyon, south: queue, east: atrium, west: capsule, up: hoarding}
    props: {fragile: neon tubes, hanging: service ladder, sheet: velvet rope}
    venues: [street]
    size: medium
    cues: [betting, mobs]
    details:
      cowgirl: Thirty feet high. Her leg has stuck at the top of the kick since 2026.
    writings:
      signs: GIRLS. BOYS. LOANS.

  hoarding:
    name: Behind the Cowgirl
    description: >-
      A flat roof, crowded with the struts and cables that hold up the fun. From here all the words
      are backward. A ladder goes down to the Mile, and a maintenance hatch lets on to the glass
      bridge, to the north.
    by-day: Starlings are asleep in the warm parts of the letters.
    by-night: Everything jumps a foot to the left and back, twice a second.
    sound: Relays clack like knitting.
    smell: Ozone and toasted moth.
    exits: {north: bridge, down: neon}
    props: {hanging: struts, sheet: deckchair, doorway: maintenance hatch}
    venues: [roof]
    height: 20
    cover: partial
    cues: [heights]
    things: [{kind: stick, name: length of conduit}]
    details:
      deckchair: Somebody comes here. There is a book of poems under it, in a freezer bag.
      struts: Her smile alone takes nine.

  queue:
    name: The Rope at Liquidity
    description: >-
      A red rope, two brass posts, a stool and forty yards of people pretending not to mind. The
      club is south, through a door with no name on it. The Mile is north, and something is being
      done to a ballad in the passage to the west.
    by-day: The queue is for tonight. Most of those in it are being paid to be.
    by-night: Bare shoulders steam under the heaters.
    sound: People saying who they know.
    smell: Eleven kinds of scent, and goose flesh.
    exits: {north: neon, south: club, west: karaoke}
    props: {sheet: red rope, stack: patio heaters, perch: doorman's stool}
    venues: [street]
    things: [{kind: club, name: brass post}]
    cues: [mobs]
    details:
      rope: It could be stepped over by a toddler. It never has been.
    writings:
      list: The clipboard has been left on a stool. It is a crossword.

  club:
    name: Liquidity
    description: >-
      The dance floor is the lid of a tank, and a small shark goes round under the dancers with the
      look of one who has heard this track. Drink prices are shown on a board, and move. The door is
      north, and a guarded stair goes up to the private room.
    sound: You do not so much hear it as get nudged by it.
    smell: Dry ice and grapefruit.
    exits: {north: queue, up: vip}
    props: {pit: shark tank, fragile: price board, slick: spilt drink}
    venues: [shop]
    poor-footing: true
    size: medium
    sells: [liquor, stims]
    cues: [mobs, smoke]
    details:
      shark: It is leased.
    writings:
      board: GIN 31, FALLING. WATER 40, FIRM.
    occupants:
    - {person: sable, doing: "{a} has the cloakroom hatch, and is weighing a coat in one hand."}
    obstacles:
      regular:
        sign: A regular has slid down beside the cloakroom, and is a bad colour.
        about: He had one drink, from a stranger in a quilted jacket. His friends are filming him.
        ways:
          poisons: very-easy
          first-aid: easy
          medicine: very-easy
          streetwise: easy
          intellect: above-average
        passed:
          says: >-
            {a} {a:get} the man on his side and breathing, and {a:borrow} a friend's phone for an
            ambulance.
          tells: >-
            "That's the third," says Sable. "They go upstairs to be looked after, and come down
            having signed for a year's protection."
          experience: 2
        failed:
          says: "{a} {a:loosen} the man's tie, and he is sick on {a:him}."
          apply: queasy
          lasts: 30
        favour: sable

  vip:
    name: The Platinum Room
    description: >-
      White leather on the seats, the walls and the ceiling, so that nothing said or done here makes
      any noise. Guests are brought up to recover, next to a card reader. The stair goes down.
    sound: Your own pulse. The music arrives only through the feet.
    smell: Flat champagne and wipes.
    exits: {down: club}
    props: {barrier: leather seats, solid: card reader, doorway: head of the stair}
    objective: protect
    walls: true
    cramped: true
    things: [{kind: club, name: empty magnum}]
    details:
      leather: It has been cleaned in one place so often that it is a different white.
    writings:
      contracts: A stack of them, with a little flag at SIGN OR BE HELPED TO SIGN.
    greeting: '"Are we on the list?" says the host, opening his arms. "Is anyone, really?"'
    occupants:
    - {person: host, doing: "{a} is easing a watch off a sleeping guest.", respawn: 600}
    - {person: guest, doing: "{a} is sliding slowly down the white leather.", role: ward}

  karaoke:
    name: Encore Passage
    description: >-
      A dead end, lined with karaoke booths the size of wardrobes. They are mostly hired by one
      person at a time, and not all of those sing. The only way out is east.
    by-day: >-
      People in good suits go in, scream for a quarter of an hour, and come out doing up their
      cuffs.
    by-night: Six people are doing it their way.
    sound: A key change, attempted.
    smell: Throat sweets.
    exits: {east: queue}
    props: {fragile: karaoke booths, missiles: boxes of tissues, doorway: end booth}
    venues: [street]
    walls: true
    unlit: true
    lots: [south]
    details:
      booths: Each has a tambourine on a chain, and a box of tissues.
    writings:
      chart: The month's most chosen number is called NO MUSIC, THANK YOU.
    obstacles:
      duet:
        sign: >-
          A duet has started in the end booth, and the man in there has nobody for the other half.
        about: >-
          He was let go in January and has not told them at home. He leaves a gap after each of his
          lines, and waits it out.
        ways: {performance: very-easy, social-grace: easy, convince: average, health: above-average}
        passed:
          says: >-
            {a} {a:squeeze} in and {a:take} the high part. It is terrible, and they do it twice.
          tells: >-
            He blows his nose, and rings his wife. He used to be Nkechi's best customer, he says,
            and will go and settle his slate.
          experience: 1
        failed:
          says: "{a} {a:come} in a bar early. The man apologises."
        calls-on: [speech]
        favour: nkechi

  atrium:
    name: The Galleria Atrium
    description: >-
      Five floors of shops round a palm tree that has been embalmed. There are no clocks, and the
      exits are hard to find by design: north to the plaza, west to the Mile, and east by a fire
      door. A chemist's is south, the escalator goes up to the food court, and a stair painted with
      stars goes down to the Ninth Moon.
    by-day: Pensioners do laps, for the warmth.
    by-night: A floor polisher goes round alone, saying excuse me.
    sound: A piano is playing itself, with feeling.
    smell: Cinnamon, released every six minutes.
    exits: {north: plaza, south: shop, east: smokers, west: neon, up: food, down: moon}
    props: {stack: embalmed palm, fragile: shop windows, perch: escalator}
    venues: [shop]
    size: medium
    cover: partial
    cues: [mobs, tidiness]
    details:
      palm: Its leaves are taken down and dusted, and do not always go back in the same order.
      windows: One has a single shoe in it. There is no price, and no other shoe.

  moon:
    name: The Ninth Moon
    description: >-
      It was a laser-tag arena until toy guns were banned along with the rest. A society has the
      lease now, and a licence for theatre, and fights out the wars of a far empire on a long deck of
      painted plywood. The swords are foam over a light. The pistols fire a loud red noise, and a
      vest keeps score. The stair goes back up to the atrium.
    sound: A tape of engines hums under everything. It has a cough on it, every four minutes.
    smell: Fog fluid and hot dust.
    exits: {up: atrium}
    haven: true
    ruleset: solar-blades
    range: short
    size: very long
    rack: [sword, polearm, handgun]
    details:
      deck: Five stripes cross it, lettered CLOSE, SHORT, MEDIUM, LONG and DISTANT.
      die: >-
        A twenty-sided one the size of a pumpkin, in a cage over the deck. It is rolled by a windscreen
        wiper motor, and there is no appeal.
    writings:
      notice: ALL DEATHS ARE FINAL UNTIL THE KETTLE HAS BOILED.
    occupants:
    - person: marshal
      doing: "{a} keeps the score, in a cape, from a tennis umpire's chair."
      greeting: '"A traveller!" cries {a}. "Talk to me, and I shall explain the universe."'
    - {person: cadet, doing: "{a} is practising how to fall down."}
    - {person: smuggler, doing: "{a} leans on a bulkhead, twirling a pistol."}
    - {person: warlord, doing: "{a} stands at the far end of the deck, being awaited."}

  shop:
    name: Wellbeing Express
    description: >-
      A chemist's with no chemist, where everything is in a locked box inside a locked case. It is
      laid out in the order of the working day, from things to wake you to things to make it stop.
      The atrium is north, and a staff door leads east.
    sound: A till says that there is something unexpected in the bagging area. It sounds frightened.
    smell: Eucalyptus.
    exits: {north: atrium, east: bay}
    props: {fragile: locked cases, barrier: row of cases, doorway: staff door}
    venues: [shop]
    cover: partial
    sells: [first aid kit, antihistamines, painkillers, stims, camera, flashlight]
    details:
      cases: The razors have gone, by law. The empty hooks are still tagged.
    writings:
      offer: "MEAL DEAL: ANY DRINK, ANY SNACK, ANY SEDATIVE."

  bay:
    name: Goods Inward
    description: >-
      The back of the Galleria, where the marble stops at a ruled line and is seen to be half an
      inch thick. Everyone who cleans, cooks or carries for the district comes in this way. A staff
      door is west and the smokers' shaft north, and a ramp goes down to the car park, past a heap
      of wheel clamps.
    by-day: Lorries back in, one after another, each bleating.
    by-night: The four o'clock bus sets down sixty women with their own rubber gloves.
    sound: A compactor, chewing.
    smell: Cardboard and sour milk.
    exits: {north: smokers, west: shop, down: carpark}
    props: {pit: skips, stack: heap of wheel clamps, perch: ramp}
    venues: [works, street]
    size: medium
    height: 4
    things: [2x4]
    cues: [rats]
    details:
      skips: They are locked, and the food in them has been sprayed blue.
    writings:
      notice: SMILE! BEYOND THIS DOOR YOU ARE PART OF THE EXPERIENCE.
    occupants:
    - person: pim
      doing: "{a} is sitting on a bale of cardboard."

  carpark:
    name: Parking Level Minus One
    description: >-
      Low concrete, one strip light and a pillar wherever you would like to be. The bays have been
      repainted an inch narrower than any car, and every car has been clamped. The ramp goes up.
    sound: A strip light ticks. Somewhere a driver is pressing a key fob, and listening.
    smell: Tyres and cold exhaust.
    exits: {up: bay}
    props: {solid: pillar, barrier: clamped car, light: strip light}
    cover: partial
    size: medium
    things: [chain]
    details:
      clamps: One has been put on a wheelchair, and one on another clamp.
    writings:
      tariff: RELEASE $200. ENQUIRIES $50. ATTITUDE $75.
    greeting: '"You can''t leave yourself there," says the clamper.'
    occupants:
    - person: clamper
      doing: "{a} is measuring a hatchback, with his thumb over the end of the tape."
      respawn: 600

  food:
    name: The World of Flavours
    description: >-
      Twelve counters, with twelve flags, served from one vat of oil. The chairs are bolted a little
      too far from the tables. The escalator goes down, the skywalks begin to the north, and to the
      south is a grey door with a spyhole, toward which teenagers are sometimes led.
    sound: Trays, and buzzers going off in people's hands.
    smell: Fried. It is not possible to be more exact.
    exits: {north: junction, south: detention, down: atrium}
    props: {barrier: counters, sheet: flags, slick: fryer oil, solid: bolted tables}
    venues: [shop]
    cover: partial
    size: medium
    height: 15
    things: [{kind: stick, name: mop handle}]
    details:
      counters: Mexico and Thailand are the same boy, who changes hats.
      sparrow: It got in five years ago, and is now nearly spherical.

  detention:
    name: The Customer Reflection Suite
    description: >-
      A cupboard with a bench, a drain, a bulb and a poster of a sunrise. People suspected of
      shopping wrongly are kept here until their families bring cash. The door is north, and has no
      handle on this side, only a bootlace.
    sound: The piano from the atrium, through a speaker that cannot be turned off.
    smell: Disinfectant and tears.
    exits: {north: food}
    props: {solid: door, perch: bench, light: bare bulb}
    objective: stop-runner
    walls: true
    cramped: true
    cues: [tight-spaces, justice]
    details:
      photographs: >-
        A wall of the banned, each holding up what they took. One is holding a free sample.
    writings:
      poster: WHAT COULD YOU HAVE DONE DIFFERENTLY?
    greeting: >-
      "I've been watching you since the escalator," says the store detective. "You didn't want
      anything."
    occupants:
    - person: detective
      doing: "{a} is slipping a lipstick into a confiscated satchel."
      respawn: 600
    - person: temp
      doing: "{a} is holding the day's fines in a cash box, and looking at the door."
      role: runner
      respawn: 600

  junction:
    name: Skywalk Interchange
    description: >-
      Carpeted tubes meet above the plaza, so that it is possible to go from bed to desk to dinner
      for years without owning a coat. The glass bridge is west, the offices east and the food court
      south. A stair goes down to the weather, past the lost suitcases.
    by-day: People keep to the left, and overtake with a small cough.
    by-night: The moving pavement starts up as you come near, hopefully.
    sound: Suitcase wheels, and a voice saying that the walkway is ending.
    smell: Carpet glue.
    exits: {south: food, east: office, west: bridge, down: plaza}
    props: {slick: runaway suitcases, solid: side of the tube, barrier: moving pavement}
    venues: [street]
    walls: true
    size: medium
    details:
      carpet: It has a pattern of arrows, too faint to see, and everyone is following it.
    writings:
      fingerpost: It gives the distances in calories.

  office:
    name: The Hot Desks
    description: >-
      Six hundred white desks, of which nobody may have the same one twice. Each is cleared at
      midnight, so the staff carry their family photographs about with them all day. An escalator
      goes down to Bullion Street, and the skywalk is west.
    by-day: >-
      There are six hundred and twenty staff. The last twenty are walking about, holding laptops.
    by-night: The lights go out wherever nobody has moved for ten minutes, and one man keeps waving.
    sound: Typing, like rain on a tent.
    smell: Somebody has microwaved fish.
    exits: {west: junction, down: bullion}
    props: {barrier: white desks, missiles: laptops, pit: slide}
    venues: [works]
    cover: partial
    size: medium
    cues: [tidiness]
    details:
      slide: It goes from this floor to this floor. It is for morale.
    writings:
      whiteboard: A circle, an arrow, the word PEOPLE, and DO NOT RUB OFF, dated 2025.
    occupants:
    - {person: consolata, doing: "{a} is steering a floor polisher with two fingers."}
    obstacles:
      timesheet:
        person: consolata
        sign: Consolata's timesheet is open on her phone, and says that she has worked no hours.
        about: >-
          It counts only the time when she is standing still near a beacon. The page for complaints
          is in English, and leads back to itself.
        ways:
          computer-operation: easy
          computer-programming: very-easy
          language:spanish: very-easy
          law: easy
          intellect: above-average
        passed:
          says: "{a} {a:find} the one box that a human being has to read, and {a:fill} it."
          tells: >-
            Eleven weeks' pay arrives while she is watching. She tucks some into your sleeve, and
            will not discuss it.
          experience: 1
          cash: 15
        failed:
          says: "{a} {a:get} as far as being asked to rate the experience."
        calls-on: [reading]
        favour: consolata

  bridge:
    name: The Glass Bridge
    description: >-
      Floor, walls and roof are all clear, and Meridian Street goes by between your shoes. A strip
      of carpet has been laid along one side, for those who have to be led. The interchange is east
      and a residents' lobby north, and a maintenance hatch opens south.
    by-day: There are nose marks at one height and hand marks at another.
    by-night: You seem to be standing on headlamps.
    sound: It creaks, in a way that a notice says is normal.
    smell: Vinegar, from the cleaning.
    exits: {north: skylobby, south: hoarding, east: junction}
    props: {solid: glass wall, sheet: strip of carpet, doorway: maintenance hatch}
    venues: [street]
    size: medium
    walls: true
    cues: [heights]
    details:
      crack: >-
        It has been ringed in marker pen and dated, three times, a little further along each time.
      outline: The whole print of a pigeon, in dust, looking astonished.

  skylobby:
    name: The Lobby of the Aurelian
    description: >-
      Three hundred flats have been sold in this tower, and four are lived in. There is a fire of
      cold steam, and a shelf of books chosen by colour. The show flat is west, the glass bridge
      south, and a lift goes up to the roof.
    sound: A lift arrives, opens, waits and goes away.
    smell: White tea, and nobody.
    exits: {south: bridge, west: flat, up: garden}
    props: {stack: shelf of books, spray: cold steam, solid: lift doors}
    venues: [home]
    size: medium
    walls: true
    details:
      books: They are glued. One is a telephone directory, but it is the right grey.
    writings:
      pigeonholes: The residents have names such as SUNLIT UPLANDS HOLDINGS 14.

  flat:
    name: The Aurelian Show Flat
    description: >-
      The furniture is three-quarter size, to make the rooms look possible. A meal of wax has been
      laid for two since the launch. Somebody is quietly living here between viewings, and is very
      good at it. The lobby is east.
    sound: The fridge, which is not connected, plays a recording of a fridge.
    smell: Baking bread, from a can. Under it, real socks.
    exits: {east: skylobby}
    props: {fragile: little furniture, missiles: wax dinner, perch: five-foot bed}
    venues: [home]
    cramped: true
    cues: [tidiness]
    details:
      bed: Five feet long. There is a dent in it, curled up.
      toothbrush: It is inside the vase, behind the twigs.

  garden:
    name: The Aurelian's Helipad
    description: >-
      A green disc on top of everything, with a net round the rim for hats. No helicopter has ever
      come, and moss has filled in the letter. The lift goes down.
    by-day: >-
      You can see the docks, the hill and the dead chimneys, and cover any of them with a thumb.
    by-night: The other towers stand round at eye level, blinking.
    sound: A windsock, flogging itself to threads.
    smell: Cold air, unscented. It comes as a shock.
    exits: {down: skylobby}
    props: {sheet: hat net, hanging: aerial, slick: wet moss}
    venues: [roof]
    height: 25
    unlit: true
    size: medium
    cues: [heights]
    details:
      net: It holds nine hats, a drone and a resignation.
      falcon: A peregrine, on the aerial. She is the only resident who is here all year.
    occupants:
    - {person: ozias, doing: "{a} sits with his legs over the edge, wringing out a leather."}

  reception:
    name: Bulwark Reception
    description: >-
      A desk like the front of a ship, and behind it a wall of water running over the company's
      values. The turnstiles have been left folded back. The revolving door is east, and the stairs
      go up.
    sound: The water, which makes everyone who works here want the lavatory.
    smell: Lilies and boot.
    exits: {east: forecourt, up: training}
    props: {solid: desk, spray: wall of water, barrier: turnstiles}
    hideout: true
    guarded: [up]
    size: medium
    writings:
      values: VIGILANCE. INTEGRITY. RECURRING REVENUE.
      visitors: The book is open at today. Somebody has already written INTRUDER, and the time.
    greeting: >-
      "You're expected," says the clamper. "I've still got to hit you. It's in the forecast."
    occupants:
    - {person: clamper, doing: "{a} is minding the desk, with his feet on it."}

  training:
    name: The De-escalation Studio
    description: >-
      Blue mats, and a row of rubber dummies dressed as members of the public. The one with the
      shopping has had to be replaced most often. The stairs go down, a storeroom is north and the
      control room west.
    sound: A training film is asking what you would do next.
    smell: Rubber and body spray.
    exits: {north: stores, west: control, down: reception}
    props: {stack: rubber dummies, sheet: blue mats, missiles: dummy's shopping}
    hideout: true
    guarded: [west]
    walls: true
    size: medium
    details:
      dummies: They have been given names, and grievances.
    writings:
      flipchart: 1. LISTEN. 2. EMPATHISE. 3. KNEEL ON.
    greeting: '"Ah, a volunteer," says the host.'
    occupants:
    - {person: host, doing: "{a} is showing a dummy the way out."}

  stores:
    name: The Outcomes Store
    description: >-
      Steel shelves, holding everything that has been stolen in the district since March, neatly
      labelled. Nobody has had time to sell any, or seems to have wanted it. It is quiet, and the
      door to the south shuts properly.
    sound: A stolen desk toy, still going.
    smell: Other people's mugs.
    exits: {south: training}
    props: {stack: steel shelves, missiles: staplers, solid: door}
    hideout: true
    cover: partial
    things: [{kind: club, name: golf club}]
    details:
      shelves: Staplers, mostly. When a place had nothing else, they took the door wedge.
    writings:
      labels: Each says AS PREDICTED.

  control:
    name: The Situation Room
    description: >-
      Ninety screens show the district from above, like a tray of something being kept for study.
      Tomorrow's vans are chalked up on a board, with who is to bring the crowbar. The studio is
      east, and a stair with a blue carpet goes up.
    sound: Fans, and a kettle that nobody has been free to attend to since spring.
    smell: Energy drinks.
    exits: {east: training, up: machine}
    props: {fragile: bank of screens, solid: chalk board, doorway: foot of the stair}
    objective: keep-quiet
    hideout: true
    guarded: [up]
    cover: partial
    details:
      screens: >-
        One has been following the silver man in the plaza for a year, in the hope of a result.
    writings:
      board: NINE TONIGHT, TEAM. I KNOW WE'RE ALL TIRED.
    greeting: >-
      "Forty-one burglaries I've done this month," says the store detective. "I have a degree."
    occupants:
    - {person: detective, doing: "{a} is rubbing her eyes in front of the screens."}
    - {person: clamper, doing: "{a} has come in from the vans, with the crowbar rota.", role: reserve}

  machine:
    name: Cassandra's Chamber
    description: >-
      A black column stands in a ring of blue light, behind glass, where clients can be brought to
      lower their voices. The light is on a separate circuit. The stair goes down, and the
      director's doors are to the north.
    sound: Nothing at all, from the column. In the corner a small printer clears its throat.
    smell: Floor polish.
    exits: {north: board, down: control}
    props: {solid: black column, fragile: glass, light: blue light, sheet: flex}
    hideout: true
    walls: true
    details:
      plug: It lies on the floor behind the column, with its flex tidily wound.
      printer: Beige, and worth about thirty dollars. It has been insured for nine million.

  board:
    name: The Office of the Director of Outcomes
    description: >-
      A corner room, with a desk that can be stood at and a graph that goes along the very top of
      its paper. One wall is a mirror, with a mat and a treadmill in front of it. The doors are
      south.
    sound: A treadmill, slowing.
    smell: Cold-pressed celery.
    exits: {south: machine}
    props: {fragile: mirror, barrier: standing desk, sheet: mat, solid: treadmill}
    hideout: true
    walls: true
    size: medium
    details:
      graph: It is a straight line. He has had it lit.
    writings:
      award: THOUGHT LEADER OF THE YEAR, in the form of a glass egg.
    greeting: '"Right on time," says Auberon Pike, with real pleasure. "Do you see? It works."'
    occupants:
    - person: pike
      doing: "{a} is taking out his cufflinks."
      role: leader
      triggers:
      - {when: fight, do: say, text: Let's take this offline.}
      - when: hurt
        do: say
        text: This is within the margin of error. But I may have to start adjusting the forecasts.
    - {person: temp, doing: "{a} is ready to take the minutes."}

people:
  pim:
    name: Pim
    pronouns: they
    description: >-
      Employed to flatten boxes. Every till, lift and camera in the Galleria has been mended by them at some
      time, and still does them small favours.
    stats: {strength: 4, coordination: 6, health: 4, intellect: 8}
    skills: {electronics: expert, computer operation: expert, computer technology: expert}
    teaches: [electronics, computer operation, computer technology]
    talk:
      hello: You're not on camera, by the way. Nobody is, just here.
      passwords: It's on a yellow note. It's always on a yellow note.
  marshal:
    name: Marshal Ondine
    pronouns: she
    description: >-
      By day she assesses insurance claims. She has a silver cape, a whistle, and eleven ring binders
      of the history of the galaxy.
    stats: {strength: 4, coordination: 5, health: 5, intellect: 8}
    talk:
      hello: >-
        We fight by Solar Blades here. One die, twenty sides. Take a weapon off the rack, choose an
        enemy, and `spar`. Nobody is hurt, except in their feelings.
      rules: >-
        Roll your Physique or your Agility, or under. But against your betters the lowest faces are
        theirs, so you must land between. My people don't: they only have to roll over your Agility.
        It is all in `help solar blades`.
      weapons: >-
        A fist does next to nothing. `wield handgun` if you are quick, or `wield polearm` if you are
        strong. Or come with nothing and `take` theirs, which gets a round of applause.
      holds: >-
        Whoever is held spends every turn getting out. `hurt` them meanwhile, or `pin` them and
        `wait` for my count.
      prizes: >-
        There is a purse on each of the three, from the tea money, and it fills up again by tomorrow.
        Type `spar` for the sums, and `ladder` for the glory.
    declines: '"One does not duel the Marshal," she says. "One is duelled by appointment."'

  cadet:
    name: Cadet Pell
    pronouns: he
    grade: novice
    tactics: plain
    description: Nineteen, in a colander. He has died forty times, and is getting good at it.
    stats: {strength: 4, coordination: 5, health: 4, intellect: 4}
    wields: {kind: stick, name: glow baton}
    talk:
      hello: I only know the one move. If you take my baton away, I haven't even got that.

  smuggler:
    name: Vex Tamarind
    pronouns: she
    grade: regular
    description: A dental hygienist in a long coat, wanted in nine systems.
    stats: {strength: 6, coordination: 7, health: 7, intellect: 5}
    skills: {martial arts: capable}
    wields: {kind: handgun, name: ray pistol}
    talk:
      hello: I shoot, and I back away. It's not honourable, but the deck is only so long.

  warlord:
    name: Overlord Grumman
    pronouns: he
    grade: champion
    description: >-
      Six and a half feet of black plastic guttering, with a retired wrestler somewhere inside. He
      has conquered the galaxy on alternate Thursdays since the spring.
    stats: {strength: 9, coordination: 6, health: 8, intellect: 4}
    skills: {martial arts: expert}
    wields: {kind: sword, name: sun blade}
    talk:
      hello: Kneel. No, sorry, mind the cable. Anyone who ever beat me went for the blade first.

  nkechi:
    name: Nkechi
    pronouns: she
    description: >-
      A hairnet, a cyclist's calves and a look of bafflement. She knows how nine hundred people like
      their crusts, and cannot think what she has done to be so unlucky in them.
    stats: {strength: 5, coordination: 6, health: 7, intellect: 6}
    skills: {merchant: capable, running: professional}
    talk:
      hello: White or brown? And have you got a good lock? I ask everybody now.
      bulwark: >-
        Those jackets are an inch thick, and you'll tire yourself out on them. Get the stick away,
        or get them on the floor.
      trade: I win a customer, they're burgled. I'm starting to feel that I should warn people.
      consolata: >-
        Up the escalator, with the polisher. Cheese and pickle. She has keys to more of this place
        than the people who own it.
    grateful: I've named one after you. It's mostly ham.
    declines: '"I''ve got mayonnaise on both hands," says Nkechi. "Think about your outfit."'

  tick:
    name: Tick
    pronouns: he
    description: >-
      A living statue, of nobody in particular. He has stood in the plaza for six years, and people
      hold the most private conversations in his shade.
    stats: {strength: 5, coordination: 7, health: 7, intellect: 6}
    skills: {disguise: expert, performance: professional}
    teaches: [disguise]
    talk:
      hello: Don't look at me. Look at the pigeon, and talk.
      bulwark: >-
        The young ones go for their radios first. Once that's done, every jacket for streets knows
        your face.
      clamper: >-
        Under Goods Inward. On his own, and not much good. I'd start there, if I were a person who
        moved.
      lull: >-
        In the tent, north of the building site. Speaks very low. I saw him repossess a piano, by
        himself, at a run.
      disguise: >-
        It's not the paint. It's deciding that you've always been there. I give lessons, after a
        fashion.
    grateful: I'm smiling. You'll have to take my word.
    declines: Tick does nothing, so well that you feel a fool.

  lucan:
    name: Lucan
    pronouns: he
    description: >-
      He wears the striped jacket of a floor trader, gone at the elbows. He once lost ninety million
      in a morning, and says that shoes are more restful, there being only two of them.
    stats: {strength: 4, coordination: 5, health: 5, intellect: 8}
    skills: {merchant: expert, social grace: professional}
    teaches: [merchant]
    talk:
      hello: Canvas. Well, I can't help you, but do sit down.
      bulwark: >-
        Plaster dust on the toecaps, every morning, and glass in the welts. One doesn't get that
        from preventing things.
      crash: >-
        I sent the order to sell. They said that it never came. It's in that pit somewhere, and so
        am I.
      ferreira: >-
        In the garden, west. The only person here who ever understood the numbers, so naturally she
        had to go.
    grateful: My dear creature. If I had anything, I should advise you to buy it.
    declines: '"I have been wiped out by experts," says Lucan.'

  ferreira:
    name: Dr Ferreira
    pronouns: she
    description: >-
      An actuary, with her desk things still beside her in a box. She was dismissed for saying that
      something was too good to be true, and giving the figure. She can tell you when you will die,
      but has learnt to wait to be asked.
    stats: {strength: 3, coordination: 5, health: 5, intellect: 9}
    skills: {science: expert, gambling: professional}
    talk:
      hello: You do this every night? Unarmed? Would you mind if I wrote that down?
      cassandra: Bulwark's crime predictor. Nobody in marketing had got to the end of the story.
      bulwark: >-
        One in four of your fights here will go badly. With a friend it's very much better. I do
        urge friends.
      winifred: >-
        North of here, in the little house. By my tables she died in 2019. I take her a cake on the
        date.
    grateful: You are an outlier. I don't say that to many people.
    declines: '"The likeliest result is a broken finger," says Dr Ferreira. "Yours."'

  winifred:
    name: Winifred Ash
    pronouns: she
    description: >-
      Ninety-eight, in a cardigan with a hankie up each sleeve. She was born upstairs. Four property
      companies have made plans that depend on her, and she has outlasted three.
    stats: {strength: 2, coordination: 4, health: 6, intellect: 7}
    skills: {"knowledge:local-history": expert}
    talk:
      hello: If you're from the developers, I'm feeling marvellous.
      bulwark: >-
        They come to warn me about rough types. I say I know, I can see them from here, they're in
        my hall.
      house: It's not that I like it. It's damp. But they will keep asking in that voice.
      hotel: >-
        The place with the drawers, past their forecourt. They daren't go in; their own managers
        sleep there. You could have a lie down.
    grateful: I've put you in my will. Don't get excited, I shan't be using it.
    declines: '"Go on, then," says Winifred Ash. "They''d give you a directorship."'

  sable:
    name: Sable
    pronouns: they
    description: >-
      A shaved head, a dinner jacket and a roll of pink tickets. They know what everyone in the
      district is worth, to the nearest thousand, from the linings.
    stats: {strength: 4, coordination: 7, health: 5, intellect: 7}
    skills: {streetwise: professional, lip reading: expert}
    talk:
      hello: No coat. How very frank of you.
      bulwark: >-
        They used to be lazy, and it was bearable. Since March they've had the look of people with a
        target.
      upstairs: >-
        One host, all arms. Don't give him a leg to hold, and don't have the complimentary drink.
      galleria: >-
        Behind the food court there's a room with no handle. Two of them. The temp's only there for
        the reference.
    grateful: Ticket number one. I've never given it out before.
    declines: Sable looks at your collar, and you feel it being priced.

  consolata:
    name: Consolata
    pronouns: she
    description: >-
      She cleans five towers, including Bulwark's, in a tabard that makes her invisible. In Quito
      she was a headmistress. She reads what is in the bins, and is often disappointed by the
      spelling.
    stats: {strength: 5, coordination: 5, health: 7, intellect: 7}
    skills: {teaching: professional, stealth: professional}
    talk:
      hello: Walk on the part that I have not done. No. Yes. Thank you.
      bulwark: >-
        Their head office is west of the windy street. There is a storeroom off the gymnasium where
        nobody goes. I take my break there.
      pike: The director. He wrestles with a mirror. Do a thing twice and he has a diagram of it.
      ozias: >-
        He does the outside of the glass and I do the inside. Nine years, and we have never heard
        each other's voice.
    grateful: Very good. You may tell your mother that I said so.
    declines: >-
      Consolata looks at you over her glasses, and you find that you have put your hands behind your
      back.

  ozias:
    name: Ozias
    pronouns: he
    description: >-
      A small, weathered man in a harness, with a squeegee on each hip. It takes him a year to get
      round the district, and he has watched whole careers go by in instalments.
    stats: {strength: 6, coordination: 8, health: 6, intellect: 5}
    skills: {mountaineering: expert}
    talk:
      hello: Come and sit. It's only the first hundred feet that matter, and we're well past those.
      bulwark: >-
        They've a machine on the top floor with a blue light round it. All the other computers steam
        up my glass. That one never does.
      flat: There's a nurse living in the show flat. I do her window extra well, and we say no more.
      consolata: >-
        She always does her side of the pane when I'm doing mine. I think it may be on purpose.
    grateful: I saw that, from above. You've a very honest parting.
    declines: '"Up here?" says Ozias. "And only one of us clipped on?"'

  guest:
    name: guest
    pronouns: he
    description: >-
      Something in reinsurance, who came out to celebrate and had the complimentary drink. A pen has
      been taped into his hand.
    stats: {strength: 4, coordination: 3, health: 5, intellect: 5}
    talk:
      hello: Is this the taxi?
    declines: The guest has had enough done to him. It is the host whom you want.

  clamper:
    name: clamper
    pronouns: he
    description: >-
      Knee pads, a bum bag and a cap worn low, against appeals. He has been called everything, and
      keeps a list. He is used to people who are mainly worried about their paintwork.
    criminal: true
    tactics: underling
    stats: {strength: 6, coordination: 5, health: 8, intellect: 4}
    skills: {brawling: 6}
    wears: [{kind: leather, name: padded jacket}]
    habits:
    - {after: [leg reap], do: collar, shows: "{a} {a:reach} out to put a ticket on {t}!"}
    - {chance: 0.3, do: leg reap, shows: "{a} {a:drop} on {a:his} knee pads to clamp {t's} leg!"}
    - {chance: 0.6, do: bull rush, shows: "{a} {a:lower} {a:his} head to tow {t} away!"}
    - {chance: 0.6, do: collar}
    talk:
      hello: I've started writing now. I can't stop once I've started writing.
    parting: The clamper's ticket machine prints one last penalty, to him.

  temp:
    name: temp
    pronouns: they
    description: >-
      The agency said that it would be mostly filing. They have been given somebody else's jacket
      and somebody else's name badge, and are hoping to be kept on.
    criminal: true
    tactics: underling
    stats: {strength: 4, coordination: 4, health: 4, intellect: 5}
    skills: {brawling: 2}
    habits:
    - {when: [runner], from-round: 2, every: 2, do: flee}
    - {unless: [alone], chance: 0.5, do: pinion, shows: "{a} {a:rush} to hold {t's} arms, as asked!"}
    talk:
      hello: Sorry, I'm only here until Friday.
    parting: The temp's timesheet flutters down, with a space left for your signature.
    yielding: The temp asks whether you would mind signing their timesheet.

  detective:
    name: store detective
    pronouns: she
    description: >-
      She is dressed as a shopper, down to a basket with one leek in it. She takes people just above
      the elbow, in a grip that she has never had to explain in court.
    criminal: true
    tactics: enforcer
    stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
    skills: {brawling: 8, wrestling: 6, notice: professional}
    techniques: [bear hug]
    habits:
    - {from-round: 2, every: 3, do: call, shows: "{a} {a:raise} the leek, to shout for help!"}
    - {after: [collar], do: slam, shows: "{a} {a:mean} to walk {t} into something hard!"}
    - {chance: 0.4, do: collar, shows: "{a} {a:reach} for {t}, just above the elbow!"}
    - {chance: 0.3, do: defend, shows: "{a} {a:brace}, and {a:dare} {t} to try it."}
    talk:
      hello: Would you like to step this way? It's not really a question.
    parting: The store detective's leek turns out to be a radio.

  host:
    name: host
    pronouns: he
    description: >-
      A velvet jacket, let out to take the padding. He has a wonderful smile, and goes on using it
      while he folds people up.
    criminal: true
    tactics: enforcer
    stats: {strength: 6, coordination: 5, health: 7, intellect: 4}
    skills: {brawling: 7, wrestling: 6}
    techniques: [bear hug]
    wears: [{kind: leather, name: velvet jacket}]
    habits:
    - {when: [held], do: shrug off}
    - {when: [down], do: kip up}
    - {from-round: 2, every: 3, do: "attack {ward}", shows: "{a} {a:go} for {t}, to help with the signing!"}
    - {chance: 0.4, do: bull rush, shows: "{a} {a:lower} {a:his} head to show {t} out!"}
    - {chance: 0.3, do: wild swing}
    - {do: bear hug, shows: "{a} {a:open} {a:his} arms to grab {t}, beaming!"}
    talk:
      hello: So glad that you could come. Such a pity that you have to go.
    parting: The host's smile stays on for a moment after the rest of him.

  lull:
    name: Mr Lull
    pronouns: he
    description: >-
      The senior bailiff: long, stooped and hushed, like an undertaker who has come early. He has
      never raised his voice, or left with nothing.
    criminal: true
    tactics: enforcer
    stats: {strength: 8, coordination: 6, health: 6, intellect: 5}
    skills: {brawling: 11, wrestling: professional, stick: 8}
    techniques: [bear hug]
    wears: [{kind: leather, name: padded jacket}]
    habits:
    - {when: [held], do: shrug off}
    - {when: [down], do: kip up}
    # He takes possession, removes the goods at a run, and brings down the hammer.
    - after: [bear hug]
      do: bull rush
      shows: "{a} {a:lower} {a:his} head, to remove {t} at a run!"
    - after: [bull rush]
      do: wild swing
      shows: "\"Going, going.\" {a} {a:wind} up at {t}!"
    - {do: smash, shows: "{a} {a:mean} to put {t} through Lot 90!"}
    - {when: [hurt], chance: 0.5, do: topple, shows: "{a} {a:tip} the fridges towards {t}!"}
    - {chance: 0.3, do: defend, shows: "{a} {a:brace}, and {a:wait} for {t's} offer."}
    - {chance: 0.3, do: leg reap}
    - {do: bear hug, shows: "{a} {a:reach} out to take possession of {t}!"}
    talk:
      hello: Are those your own teeth? Outright?
    parting: A roll of lot numbers unwinds from Mr Lull's pocket, and one sticks to him.

  pike:
    name: Auberon Pike
    pronouns: he
    description: >-
      Forty, lean and rested, in a quilted waistcoat that cost more than the vans. He took up ground
      fighting for the networking, and turned out to have a gift. He has never been wrong, and it
      has taken three hundred burglaries.
    criminal: true
    tactics: boss
    stats: {strength: 8, coordination: 6, health: 8, intellect: 6}
    skills: {martial arts: 11, wrestling: professional, convince: professional}
    style: grappling
    techniques: [simple strike, simple throw, breakfall, ground fighting, locks and bars, bear hug,
      haymaker]
    habits:
    - {when: [held], do: shrug off, shows: "{a} {a:heave}, to terminate {t's} hold!"}
    - {when: [down], do: kip up, shows: "{a} {a:coil} to bounce back at {t}!"}
    - {do: pressure}
    - {do: slam, shows: "{a} {a:mean} to fast-track {t} onto the treadmill!"}
    # Whatever is done twice, he has forecast.
    - {when: [foe-repeats], chance: 0.8, do: defend, shows: "{a} {a:have} forecast that, and {a:brace} for {t}."}
    # Hurt, he makes the forecast come true by other means, and it is no longer to be trusted.
    - {when: [hurt], chance: 0.6, do: smash, shows: "{a} {a:mean} to put {t} through the mirror!"}
    - when: [hurt]
      chance: 0.3
      do: bull rush
      feint: bear hug
      shows: "\"Next, a grab.\" {a} {a:reach} for {t}!"
    - {when: [hurt], chance: 0.4, do: haymaker, shows: "{a} {a:wind} up at {t}. It is not on the list!"}
    - after: [bull rush]
      chance: 0.4
      do: leg reap
      shows: "\"Next, a fall.\" {a} {a:drop} low, after {t's} legs!"
    - {chance: 0.4, do: bull rush, shows: "\"Next, a collision.\" {a} {a:line} up to rush {t}!"}
    - {chance: 0.5, do: bear hug, shows: "\"Next, a grab.\" {a} {a:reach} for {t}!"}
    - {chance: 0.6, do: haymaker, shows: "\"Next, an impact.\" {a} {a:wind} up at {t}!"}
    - {do: collar}
    talk:
      hello: I knew that you'd say that.
      cassandra: >-
        Anyone can build a machine that fits the world. It takes leadership to do it the other way
        round.
      sandwiches: I don't eat bread.
    parting: Auberon Pike's watch congratulates him on lying down.

case:
  name: Tomorrow's Burglaries
  opening: >-
    Every Bulwark guard carries a printed list of break-ins, with addresses and times. The list is
    dated tomorrow. It comes from Cassandra, the firm's crime predictor, and it has not been wrong
    since March. Somebody senior is seeing to that. In the Exchange nobody will tell you a fact, but
    they will all tell you what would follow if it were one.
  questions:
    who:
      asks: Who makes the forecasts come true?
      subject: the fixer
      options:
        vane:
          name: Cressida Vane
          about: Chief Scientist. She built Cassandra, and has had a prize for it.
          wrong: >-
            Cressida Vane believes in Cassandra with her whole heart. She has it predict your
            apology.
        lull:
          name: Mr Lull
          about: The senior bailiff, who has the vans and the crowbars.
          wrong: >-
            Mr Lull is so sorry that you should think so. While he says it, somebody values your
            coat.
        pike:
          name: Auberon Pike
          about: Director of Outcomes. Nobody knows what that is.
        tolland:
          name: Sir Hugh Tolland
          about: The chairman, who signed the contract.
          wrong: >-
            Sir Hugh had not known that the firm did anything. He asks his lawyers to find out, and
            to crush you.
      answer: pike
      solved: >-
        Cassandra has been unplugged since March, and Bulwark has been burgling a sandwich round.
        Auberon Pike found the plug in April. He looked at it for some time, and then ordered more
        vans. His one rule is that whatever is on the list must be allowed to happen, for a single
        miss would void the contract.
    where:
      asks: Where does the list come out?
      subject: the printer
      marks:
        far: [is out of range of Nkechi's bar, is in range of Nkechi's bar]
      options:
        aurelian:
          name: the Aurelian
          about: The firm keeps a laboratory in one of the empty flats.
          marks: [far]
          room: skylobby
          wrong: The laboratory has a beanbag and a whiteboard. The concierge has your description.
        house:
          name: Bulwark House
          about: The head office, with battlements.
          room: forecourt
        platinum:
          name: the Platinum Room
          about: Where the board meets, over the shark.
          marks: [far]
          room: queue
          wrong: >-
            There is nothing in the Platinum Room that could print. You are put out past the whole
            queue.
        tent:
          name: the Distraint Tent
          about: The bailiffs' marquee, full of other people's equipment.
          room: site
          wrong: >-
            The tent has thirty printers, all seized and none plugged in. A bailiff makes a note of
            your shoes.
      answer: house
    when:
      asks: When does the fixer read the list, with the door unlocked?
      subject: the reading
      options:
        breakfast:
          name: breakfast
          about: Before the markets open.
          wrong: At breakfast the place is locked, and a camera turns to watch you not get in.
        lunch:
          name: lunchtime
          about: When the towers empty.
        tea:
          name: teatime
          about: When the vans come back.
          wrong: >-
            At teatime every van is back, and so is everybody who goes in them. You pretend to be
            lost.
      answer: lunch
  leads:
    ferreira:
      source: witness
      name: forecast
      journal: >-
        Nothing is right every time. An actuary was dismissed for saying so, and has not gone far.
      room: park
      person: ferreira
      learns: >-
        Eleven per cent, it used to score, which is about what you'd get from a hen. Then the city
        agreed to pay by accuracy, and in March it went to a hundred. Well, obviously they're doing
        the burglaries. Take my workings; they'd void the contract. What I can't see is who picks
        them. A dentist, a charity, a firm that hires out ferns. No thief would choose those, and no
        computer either.
      edge: leverage
    nkechi:
      source: witness
      name: codes
      journal: >-
        Each address on the list has a threat code, such as 2 EM, 1 BLT, NO TOM. Somebody in
        catering might have a view.
      room: sandwich
      person: nkechi
      tasks:
      - name: quiet word
        sign: There is a queue, and you need a quiet word.
        about: She has not stopped moving since six.
        ways: {convince: easy, social-grace: easy, streetwise: easy, intellect: above-average}
        passed: "{a} {a:read} out one line as if ordering it, and the knife stops."
        failed: "{a} {a:are} given two egg mayonnaise."
      - name: buttering
        sign: Anyone in the trade could take over the buttering.
        about: That would free her eyes.
        ways: {coordination: easy}
        only-for: [cook, courier, shopkeeper]
        passed: "{a} {a:step} behind the counter, and {a:hand} her the list."
        failed: "{a} {a:butter} the list."
      last-resort:
        name: reading it out
        sign: There is reading it out to the whole queue, which has guards in it.
        says: "{a} {a:begin} at the top, and people start saying \"That's mine.\""
      learns: >-
        Two egg mayonnaise, one bacon, no tomato. That's the dentist. That list is my round! I type it up every night and press Print, and since March nothing's come out, so
        I press it again and write it on my hand. It says Printer 2, strong signal. So it's
        somewhere close. Oh, no. Oh, those poor people.
      facts:
      - {rules-out: far}
    pattern:
      source: scene
      name: the addresses
      journal: >-
        Bulwark commits whatever Cassandra predicts, however pointless. The addresses might make
        more sense on a map.
      room: plaza
      tasks:
      - name: directory
        sign: >-
          The plaza's directory shows every address on the list, if there is a pattern to be found.
        about: Nine addresses, each with a threat code that the guards cannot explain.
        ways: {"navigation:city": very-easy, criminal-investigation: very-easy, computer-operation: easy, research: easy, intellect: above-average}
        passed: "{a} {a:join} the addresses up with a wet finger, in order, and {a:stand} back."
        failed: >-
          {a} {a:join} the addresses up and {a:get} a sort of horse, and then the fountain comes on.
      last-resort:
        name: walking it
        sign: There is walking it, door by door, past nine cameras.
        says: "{a} {a:go} round in order, and {a:are} overtaken nine times by the same bicycle."
      learns: >-
        They make one loop, which never goes up a step or the wrong way along a street. It is a
        route for a bicycle, and it starts and finishes at Nkechi's sandwich bar. The threat codes
        are fillings. Her till has been sending the lunch orders to the nearest printer that will
        listen, and it cannot reach more than three streets.
      facts:
      - {rules-out: far}
    consolata:
      source: witness
      name: march
      journal: Something happened to Cassandra in March, and only the cleaner goes everywhere.
      room: office
      person: consolata
      after: [ferreira, nkechi, pattern]
      tasks:
      - name: courtesy
        sign: Nobody here has ever tried courtesy on her.
        about: She has a surname, and a degree.
        ways: {social-grace: very-easy, convince: easy, "language:spanish": very-easy, intellect: above-average}
        passed: "{a} {a:lift} {a:his} feet for the polisher, and {a:ask} her opinion."
        failed: "{a} {a:hand} her an empty cup."
      last-resort:
        name: complaint
        sign: A formal complaint on her behalf would win her over, and go to Security.
        says: "{a} {a:demand} a socket in writing, and {a:sign} it."
      learns: >-
        There was one socket. I asked them three times for another, in writing. So in March I took
        out the big black plug, for the polisher, and I waited for somebody to complain. The next
        month they gave the machine a prize. Somebody has carried the little printer off to keep it
        close. If it is Dr Vane, it is at the Aurelian, for she never leaves. If it is Sir Hugh, the
        Platinum Room. He thinks that is the office.
      facts:
      - {given: vane, fits: aurelian}
      - {given: tolland, fits: platinum}
    passes:
      source: record
      name: the door passes
      journal: >-
        Every door in the Exchange remembers who went through it. The skywalk is where they compare
        notes.
      room: junction
      after: [ferreira, nkechi, pattern]
      tasks:
      - name: panel
        sign: There is a service panel in the carpeted wall.
        about: Its password is on a label, in case of emergency.
        ways: {computer-programming: very-easy, electronics: very-easy, computer-operation: easy, intellect: above-average}
        passed: "{a} {a:page} through the comings and goings of the great."
        failed: "{a} {a:lock} four hundred people in a tube."
      - name: lanyard
        sign: An auditor's lanyard would be shown anything.
        about: Nobody looks at the photograph.
        ways: {forgery: very-easy, pickpocket: easy}
        passed: "{a} {a:wave} something laminated, and the screen unlocks."
        failed: "{a} {a:are} welcomed as a Mrs Oduya, and then not."
      last-resort:
        name: fire alarm
        sign: The fire alarm prints a roll of everyone's movements.
        says: "{a} {a:break} the glass, and {a:collect} it from the slot."
      learns: >-
        Cassandra has drawn no current since a cleaner's pass opened her room in March. Whoever has
        the printer must visit it daily. Dr Vane has been through no door but the Aurelian's, so if
        it is she, it is there; Sir Hugh through none but the Platinum Room's. The cleaner's pass
        opens everything, and you take a copy.
      facts:
      - {given: vane, fits: aurelian}
      - {given: tolland, fits: platinum}
      edge: back-way
    sable:
      source: witness
      name: regulars
      journal: Sable has the cloakroom at Liquidity, and knows the habits of everybody's coat.
      room: club
      person: sable
      after: [ferreira, nkechi, pattern]
      tasks:
      - name: hypothesis
        sign: They will not gossip, but might entertain a hypothesis.
        about: It must all be in the conditional.
        ways: {social-grace: easy, streetwise: easy, convince: easy, intellect: above-average}
        passed: "{a} {a:wonder} idly, and {a:are} idly answered."
        failed: "{a} {a:use} the indicative."
      - name: good coat
        sign: They would say anything to a really good coat.
        about: One could be borrowed from the rail.
        ways: {disguise: very-easy, "knowledge:antiques": easy}
        passed: "{a} {a:hand} over somebody's vicuna as if it were an old friend."
        failed: "{a} {a:hand} over Sable's own."
      last-resort:
        name: tip
        sign: There is a tip, of the size that gets talked about.
        says: "{a} {a:put} it in the saucer, and heads turn."
        cash: 10
      learns: >-
        I never say that anybody did anything. But if it were Mr Lull, he'd read it at breakfast,
        because he's out with the vans all day and in bed by seven. And if it were Auberon Pike,
        he'd have the thing in Bulwark House. He takes nothing home. I'm not sure that there is one.
      facts:
      - {given: lull, fits: breakfast}
      - {given: pike, fits: house}
    diaries:
      source: record
      name: the shared diary
      journal: Bulwark's managers share a diary, and a van at Goods Inward has it on the dashboard.
      room: bay
      after: [ferreira, nkechi, pattern]
      tasks:
      - name: dashboard
        sign: The dashboard is lit, and the window is down an inch.
        about: It answers to its name.
        ways: {computer-operation: very-easy, electronics: easy, small-truck: easy, intellect: above-average}
        passed: "{a} {a:ask} it nicely what everyone is doing."
        failed: "{a} {a:set} it navigating to Aberdeen."
      - name: van door
        sign: The van door has the firm's own lock on it.
        about: It was the lowest tender.
        ways: {lockpicking: very-easy, "mechanic:automobile": very-easy}
        passed: "{a} {a:open} it with a coffee stirrer."
        failed: "{a} {a:leave} a coffee stirrer in it."
      last-resort:
        name: brick
        sign: There is a brick.
        says: "{a} {a:use} it, and {a:read} quickly, through the siren."
        harm: 1
      learns: >-
        Mr Lull is on the road from nine until bedtime, so he could only read the list at breakfast.
        Auberon Pike has blocked out every hour of the year as "Bulwark House, thinking", so any
        printer of his is there.
      facts:
      - {given: lull, fits: breakfast}
      - {given: pike, fits: house}
    tick:
      source: witness
      name: vans
      journal: Tick stands in the plaza all day, and sees when Bulwark's orders go out.
      room: plaza
      person: tick
      after: [nkechi, pattern]
      tasks:
      - name: standing still
        sign: He will only talk to somebody who is also standing still.
        about: It is done without the lips.
        ways: {performance: very-easy, disguise: easy, convince: easy, health: above-average}
        passed: "{a} {a:become} a second statue, and the two converse."
        failed: "{a} {a:sneeze}, and a child asks for its money back."
      last-resort:
        name: his hat
        sign: Enough in his hat would make him move, to general amazement.
        says: "{a} {a:drop} it in. He steps down, and a crowd gathers."
        cash: 5
      learns: >-
        Never at breakfast. They stand about till past noon, waiting to be told. And if it's done at
        Bulwark House it's not at teatime, for the whole top floor goes to yoga. I'll tell you what,
        I'll go and stand in their way for you. One of them always stops to see if I blink.
      facts:
      - {rules-out: breakfast}
      - {given: house, rules-out: tea}
      edge: guard
    queue:
      source: record
      name: the print queue
      journal: The till at the sandwich bar is told whenever one of its pages is picked up.
      room: sandwich
      after: [nkechi, pattern]
      tasks:
      - name: till
        sign: Nkechi has turned the till round, so that you can see.
        about: There is a page of it that she has never opened.
        ways: {computer-operation: very-easy, computer-technology: very-easy, computer-programming: very-easy, intellect: above-average}
        passed: "{a} {a:scroll} through three hundred receipts for crimes."
        failed: "{a} {a:put} the price of ham up."
      last-resort:
        name: helpline
        sign: There is the helpline, which is run by Bulwark.
        says: >-
          {a} {a:hold} for some time, and {a:are} told, and {a:are} told that the call was recorded.
      learns: >-
        No page has ever been lifted from the tray before noon, so it is not at breakfast. Some have
        been lifted on days when Bulwark House had its power off from three, for the planet. If the
        printer is there, it is not at teatime.
      facts:
      - {rules-out: breakfast}
      - {given: house, rules-out: tea}
    guard:
      source: prisoner
      name: the list
      journal: The guards do not know who gives the orders, but they have theories.
      learns: >-
        If it comes from the tent it is Mr Lull, who lets nobody else in. Whoever it is came to a
        training day in a mask, and took the instructor to the floor in four seconds. The prisoner
        shows you how it began.
      facts:
      - {given: tent, fits: lull}
      edge: signature
  raid: >-
    You add a line to Nkechi's round: BULWARK HOUSE, TOP FLOOR, 1 CLUB, EXTRA MUSTARD. At lunchtime
    there is a long silence. Then, one after another, with the greatest reluctance, the locks begin
    to come off. Nothing on the list says that you get out again.
  boss: pike
  closing: >-
    Auberon Pike points out, as he is put in the car, that the forecast was correct. The city
    cancels the contract, and three hundred staplers go home. An engineer plugs Cassandra back in,
    for the inquiry; it thinks for two days, and predicts a quiet March. Nkechi sends a free round
    to everyone on her old list, and Consolata is given a socket.
