# docs/builders/areas.md explains the keys.
format: 1
name: Saltgate Docks

district:
  gang: dockers
  safety: 40
  danger: 0.15
  safe:
  - Somebody has left a crate of mackerel unattended, and it is still there.
  - The chalk hooks have been left to the rain, which is making a good job of them.
  - Two children go by with a crab on a string, in no hurry to be home.
  - A man in new boots is telling everyone that he starts on Monday.
  uneasy:
  - A collecting tin rattles somewhere near, and people find reasons to cross over.
  - Three men in donkey jackets have been lighting the same cigarette for some time.
  - Everything that can be lifted has been chained to something that cannot.
  - A chalk hook has been half scrubbed off a door, by someone who thought better of it.
  lawless:
  - A split crate lies where it was dropped, and only the gulls have dared go near it.
  - There is a chalk hook on every door, and on some of them two.
  - Whistles pass the word along the waterfront, a little ahead of you.
  - A barrow lies on its side with one wheel turning. Nobody saw whose it was.

blocks:
  hawser:
    name: Hawser Street
    rooms: [hawser, gate, stand, mission, pay, circus, station]
    held:
    - There is a picket on the corner with nothing to picket.
    - Lorries stop here to be made lighter.
    - A list of who may work has been nailed up. It is short and they are all cousins.
    invaded:
    - $Gang are doing the hiring now. The questions are different, and the answer is the same.
    - The chalk hooks have been crossed out with $mark.
    free:
    - A card in a window says HANDS WANTED and people have come just to see it.
    - A lorry goes through without slowing down.
    - The brazier on the corner is being used for chestnuts.
    kept:
    - $crew have been voted honorary members of the branch, and are already in arrears.
    - Men coming off shift touch their caps to a wall with $crew written on it.
    opens:
      name: Dot Varga's driving school
      room: stand
      teacher: varga
      shut: Dot Varga has her van up on bricks. Everyone that she taught was being made to drive for a gang.
      open: Dot Varga has the L-plates on her van, and will `teach` anything with wheels.
  ropewalk:
    name: The Ropewalk
    rooms: [ropewalk, row, chandlery, eels, loft, market, ice, gutting, smoke]
    borders: [ashfield/sidings]
    held:
    - The fish is weighed with a Docker's thumb included.
    - Ice is being sold by permit.
    - Each shop has a coil of rope in the window with one end made into a loop.
    invaded:
    - $Gang take one fish in five, and do not know what to do with them.
    - The boxes are stencilled with $mark, over the name of the boat.
    free:
    - The scales have been tested and everything has got lighter and cheaper.
    - The gutting girls are singing and it is not fit to hear.
    - There is a smell of new tar.
    kept:
    - The first kipper of the day is put by for $crew. There is now quite a pile.
    - A new knot is called the $crew. It tightens when pushed about.
    opens:
      name: the Great Bellini's lessons in ropes
      room: ropewalk
      teacher: bellini
      shut: The Great Bellini has been told that showing people how to get out of ropes is bad for business.
      open: The Great Bellini has a chair and forty feet of manila, and will `teach` you to leave both.
  herring:
    name: Herring Quay
    rooms: [herring, cottages, kitchen, green, tide, steps, slip, mud]
    held:
    - The boats pay to go out and again to come in.
    - One boat has been hauled up and sawn neatly in half as a circular.
    - The nets have been cut where it will take longest to mend.
    invaded:
    - The boats are going out at night for $gang, and not for fish.
    - A flag with $mark on it has been run up where the storm cone goes.
    free:
    - A fifth boat has come in and the others have moved up for it.
    - Nets are spread out to dry with nobody sitting guard.
    - Somebody is painting a door a rash shade of yellow.
    kept:
    - $crew have been added to the prayer for those at sea, though they are not.
    - A crab has been left out for $crew, and is leaving.
    opens:
      name: the lifeboat stores
      room: slip
      sells: [lifeboat-kit, rope, soup]
      shut: >-
        The coxswain's widow has the key to the lifeboat stores, and says that she has lost it for as long as
        there is a gang here.
      open: >-
        The coxswain's widow has found the key, and is selling the lifeboat stores through the boathouse hatch.
  cranes:
    name: Crane Quay
    rooms: [cranes, bond, odds, stacks, reefers, crane, drydock, dockfloor, swing, mole]
    held:
    - One crane works at night and is back in its place by morning.
    - Every container has been opened and sealed again with a better seal.
    - A bosun's chair hangs over the water for people who ask questions.
    invaded:
    - $Gang have got a crane going, and everyone is standing well back.
    - The containers are marked with $mark, and THIS WAY UP, upside down.
    free:
    - A ship has been sighted slowing down.
    - One of the cranes has its jib up.
    - A customs officer has come out of his hut and is looking about like a tortoise.
    kept:
    - A crane has been christened $crew, with a bottle of brown ale.
    - The hooter goes for $crew as it used to for the directors.
    opens:
      name: the cable tunnel under the harbour
      room: swing
      way: down
      to: green
      shut: >-
        The cable tunnel between the swing bridge and the Net Green has been let flood, to keep out the customs.
      open: The cable tunnel between the swing bridge and the Net Green has been pumped dry, or nearly.

rooms:
  gate:
    name: The Salt Gate
    description: >-
      A granite arch, built to make sure that nothing left the docks without paying. The gates went
      for scrap, but people still slow down and open their coats. The towpath runs back north toward
      Canal Street, and to the south Hawser Street falls away toward the masts.
    by-day: >-
      Fish vans take the arch with an inch to spare, and the stone keeps a little paint from each.
    by-night: Fog stands in the arch, as far as the old boundary and no further.
    sound: >-
      The wind comes through the arch with a note in it, like breath across a jug. Beyond are gulls.
    smell: Canal on one side and sea on the other. You can find the join.
    props: {solid: granite pier, doorway: arch}
    exits: {south: hawser}
    venues: [street]
    walls: true
    lots: [northeast]
    details:
      arch: >-
        A stone Neptune sits on top. He has lost his trident, under the same law as everybody else.
    writings:
      tariff: "Cut in the pier: SALT 2d, HIDES 4d, LIONS BY ARRANGEMENT."

  hawser:
    name: Hawser Street
    description: >-
      Steep, and short of some cobbles, with a rope for a handrail and eleven pubs. Two are open,
      and so is one cellar. The Salt Gate is at the top, to the north, and Customs Circus at the
      bottom, to the south. Chandlers' Row leads off west, and to the east is the iron roof of the
      Stand.
    by-day: >-
      Men who have nowhere to be at seven have been up since six, and lean along the sunny side.
    by-night: Both pubs are singing the same song, a verse apart.
    sound: Boots come down the cobbles faster than their owners meant. A cellar flap bangs.
    smell: Spilt stout and wet wool.
    props: {hanging: rope handrail, pit: open cellar, missiles: loose cobbles}
    exits: {north: gate, south: circus, east: stand, west: row}
    venues: [street]
    poor-footing: true
    cues: [charity]
    details:
      handrail: Four-inch manila, spliced afresh every spring by whoever fell over last.
    writings:
      tin: >-
        One is chained to every doorpost. FOR MADDERN'S WIDOW, it says. HE GAVE ALL. YOU CAN GIVE
        SOME.

  row:
    name: Chandlers' Row
    description: >-
      The shops hang their stock outside, so that you walk with your head among sea boots and
      kettles. Only one still sells anything to a ship, and its door is to the north. The fish
      market is south, the Ropewalk west and Hawser Street east.
    by-day: Oilskins swing on their hangers, shouldering the customers.
    by-night: The stock has been taken in, leaving two rows of hooks.
    sound: Tinware clonks overhead, all the way along, like a herd coming home.
    smell: Linseed oil and new rubber.
    props: {missiles: kettles, sheet: oilskins, hanging: hooks, solid: figurehead}
    exits: {north: chandlery, south: market, east: hawser, west: ropewalk}
    venues: [street, shop]
    cover: partial
    details:
      boots: All left feet. You get the other on paying.
      figurehead: A wooden duchess, bolted over a doorway. Somebody has knitted her a cardigan.

  chandlery:
    name: Oakshott and Daughter, Ship Chandlers
    description: >-
      Nine hundred small drawers go up into the gloom, and none is labelled. A path has been left to
      the counter between the coils and the paint, wide enough for one customer who knows what he
      wants. The Row is south.
    sound: A bell on a spring goes on nodding long after the door has shut. Several clocks disagree.
    smell: Stockholm tar, so thick that you could lean on it.
    props: {stack: drawers, sheet: coils of rope, slick: paint, barrier: counter}
    exits: {south: row}
    venues: [shop]
    cramped: true
    sells: [rope, flashlight, toolbag, leather, first aid kit]
    cues: [tidiness, tight-spaces]
    details:
      drawers: You try one. It holds smaller drawers.
      barometer: The needle has been painted on, at rain. There have been no complaints.
    occupants:
    - {person: oakshott, doing: "{a} is up the ladder, putting her hand straight on something."}
    obstacles:
      stocktaking:
        sign: The stocktaking lies open on the counter, at the page where it was given up.
        about: >-
          The old man kept his books in fathoms, firkins and a private code. Somewhere in them is
          the reason why the shop is always forty dollars short.
        ways:
          merchant: very-easy
          research: easy
          knowledge:antiques: very-easy
          intellect: above-average
        passed:
          says: "{a} {a:run} a finger down forty years of figures, and {a:stop} it on a canary."
          tells: >-
            It died in 1994, and its seed is still on standing order. Miss Oakshott gives you half
            of the first month's saving.
          experience: 1
          cash: 20
        failed:
          says: "{a} {a:prove} that the shop owns minus six anchors."
        calls-on: [reading]
        favour: oakshott

  ropewalk:
    name: The Old Ropewalk
    description: >-
      A street one cart wide and dead straight, where men once walked backward all day with hemp
      round their waists. An outside stair goes up to a sail loft. There is a pie shop at the north
      end and Gutting Lane at the south, and Chandlers' Row opens east.
    by-day: You can see anyone coming for so long that it is hard to know when to nod.
    by-night: The pie shop's window is the only light, very small and far off.
    sound: Footsteps reach you a full minute before their feet.
    smell: Hemp dust, woken by the damp.
    props: {solid: iron post, sheet: hammock, perch: outside stair}
    exits: {north: eels, south: gutting, east: row, up: loft}
    venues: [street]
    unlit: true
    range: medium
    size: long
    walls: true
    lots: [west]
    details:
      groove: It runs down the middle of the flags, worn by heels.
      posts: Iron, with pegs like a comb's. They hold a hammock now, and the hammock holds a puddle.
    occupants:
    - person: bellini
      doing: "{a} is absently taking off his waistcoat from under his coat."

  eels:
    name: Zabala's Eel and Pie House
    description: >-
      Green tiles, marble tables, and benches made narrow so that nobody will stay. The eels wait in
      a zinc tray in the window, between the pies and the lard, tying and untying themselves. The
      door to the Ropewalk is south.
    sound: A ladle knocks twice on a pan for every plate. Nobody talks until they have finished.
    smell: Parsley, hot lard and chilli vinegar.
    props: {pit: eel tray, barrier: marble table, missiles: pies, slick: hot lard}
    exits: {south: ropewalk}
    venues: [shop]
    walls: true
    cues: [cats]
    details:
      tray: One eel is much larger than the rest. He is called the Commodore, and is not for sale.
    writings:
      menu: "PIE. TWO PIES. EELS. Underneath, after some thought: PIE AND EELS."
    occupants:
    - {person: zabala, doing: "{a} is crimping pies with a thumb that has grown to suit."}

  loft:
    name: The Banner Loft
    description: >-
      A bare floor, bright with beeswax, where sails were cut, pricked all over by a century of
      awls. The union's banner is laid out on it now, twelve feet by ten, with the moth getting on
      faster than the menders. The stair goes down.
    sound: Rain on skylights. The boards are so smooth that your own feet whisper.
    smell: Beeswax and old silk.
    props: {sheet: banner, barrier: sailmaker's bench, slick: beeswax}
    exits: {down: ropewalk}
    venues: [works]
    size: medium
    cues: [dust]
    details:
      bench: A sailmaker's, with a hole for each tool and a hollow for the sailmaker.
    writings:
      banner: >-
        AN INJURY TO ONE, it says, over a big man walking into the sea. The rest is being resewn.
    obstacles:
      torn silk:
        sign: A yard of torn silk hangs out of the banner, with a needle left in it.
        about: >-
          It is the part with the four hundred small faces. Each was somebody, and their families
          will check.
        ways:
          artistic-expression: easy
          seamanship: very-easy
          forgery: easy
          first-aid: average
          coordination: above-average
        passed:
          says: "{a} {a:close} the tear, and every face comes out with its own nose."
          tells: >-
            One in the second row is a young Mrs Maddern. She is the only one who is not looking at
            her husband.
          experience: 1
        failed:
          says: "{a} {a:join} a crane driver to his brother-in-law, and {a:unpick} it quickly."
        calls-on: [hands]
        favour: maddern

  stand:
    name: The Stand
    description: >-
      An iron roof on legs, under which four hundred hands waited every morning to be pointed at. It
      has rails to keep them in lanes, as at a cattle sale. The Mission is north, the pay office
      east, Bond Road south and Hawser Street west.
    by-day: A few dozen still come. They stand until eight, and then go home.
    by-night: A brazier burns in the middle, on the same spot as in the strike.
    sound: Every cough goes up into the roof and is handed round.
    smell: Coke fumes and hand-rolled tobacco.
    props: {barrier: rails, solid: iron leg of the roof, perch: foreman's box}
    exits: {north: mission, south: bond, east: pay, west: hawser}
    venues: [street]
    size: medium
    things: [2x4]
    cues: [smoke, betting]
    details:
      rails: Polished at the height of a belly, from the pushing behind.
      box: The foreman stood on it. It is eight inches high, and that was enough.
    occupants:
    - {person: ilunga, doing: "{a} stands at the front of the first lane, with his sandwiches."}
    - person: varga
      doing: "{a} is sitting on the step of a van."
    obstacles:
      back pay:
        person: ilunga
        sign: Ilunga has a letter about his back pay, and has read it nearly to pieces.
        about: >-
          It has four paragraphs, and regrets in each. It seems to say that he was never employed,
          and also that he was dismissed.
        ways: {law: very-easy, journalism: easy, convince: average, intellect: above-average}
        passed:
          says: "{a} {a:draft} a reply of three lines, asking which."
          tells: >-
            "That's rude," says Ilunga, reading it again. "That's lovely." He tells you for nothing
            that a lasher who draws her fist back cannot stop it: `defend`, and she is wide open.
          experience: 2
        failed:
          says: >-
            {a} {a:get} as far as the second paragraph, and {a:begin} to see the company's point.
        calls-on: [reading]
        favour: ilunga

  mission:
    name: The Seafarers' Mission
    description: >-
      Twelve iron beds, a harmonium, and an urn that has not been allowed to cool since the war.
      Anyone may `rest` here who has been to sea, or near it, and half the Dockers were christened
      in the sink. The Stand is south.
    sound: The urn mutters. Someone is asleep in Tagalog.
    smell: Cocoa, and blankets boiled thin.
    exits: {south: stand}
    haven: true
    sells: [first aid kit, antihistamines]
    details:
      beds: Each has a lip, like a bunk's, for men who cannot sleep without one.
    writings:
      letters: A rack of them, waiting for ships. The oldest is marked URGENT.
    occupants:
    - {person: evensen, doing: "{a} is sorting donated socks into near pairs."}

  pay:
    name: The Harbour Company's Pay Office
    description: >-
      One hatch, set low, so that a man had to bow to be paid. The company left in an afternoon, and
      its files have since slid off the shelves and across the floor in a long, soft drift. The
      Stand is west.
    sound: Paper shifts underfoot. A blind taps at a broken pane.
    smell: Wet cardboard and the ghost of a rubber stamp.
    props: {stack: shelves, pit: drift of files, missiles: files}
    exits: {west: stand}
    venues: [works]
    cover: partial
    cues: [mould, tidiness]
    details:
      hatch: The brass sill has a dip in it, from coins being pushed across as slowly as possible.
    writings:
      notice: MISTAKES CANNOT BE RECTIFIED AFTER LEAVING THE WINDOW.

  circus:
    name: Customs Circus
    description: >-
      Tramlines curl round a domed Custom House with a buddleia growing out of its clock. Hawser
      Street climbs north, the fish market is west and Bond Road east. To the south the paving
      simply goes on into the harbour, as steps. A stair with a blue lamp leads down to the subway.
    by-day: Gulls hold the dome, and send down parties.
    by-night: The harbour light comes round every nine seconds and counts the windows.
    sound: Tyres stammer over the tramlines. From the south comes the slap of water on stone.
    smell: Low tide, whatever the tide is doing.
    props: {solid: Custom House wall, perch: steps, doorway: subway stair}
    exits: {north: hawser, south: steps, east: bond, west: market, down: station}
    venues: [street]
    size: long
    details:
      clock: It shows the time of high water on a day in 2025.
      chimney: They burnt seized tobacco in it. Rents were higher downwind.

  station:
    name: Saltgate Station
    description: >-
      The platform lies nine feet below high water, and knows it. Duckboards have been laid along
      the edge, and the tiles wear a fur of white crystals. The stairs go up to Customs Circus.
    sound: A pump clears its throat every half minute. Trains push a small wave ahead of them.
    smell: Brine and hot brakes.
    props: {fragile: duckboards, perch: stairs, missiles: salt crystals}
    exits: {up: circus}
    venues: [platform]
    station: true
    poor-footing: true
    size: medium
    cues: [mould]
    details:
      crystals: Salt. The station staff have not bought any for years.
    writings:
      sign: PASSENGERS WITH FISH ARE ASKED TO USE THE LAST CAR.

  market:
    name: Saltgate Fish Market
    description: >-
      A glass roof on iron dolphins, and under it an acre of whiting on ice, looking up. Porters go
      through at a trot with boxes on their hats, and do not steer. Chandlers' Row is north, Herring
      Quay south, Gutting Lane west and the Circus east; a ladder goes up the side of the ice house.
    by-day: The auctioneer is selling a ton of whiting in what sounds like one word.
    by-night: Hoses are going, and the first boxes are coming in under the arc lamps.
    sound: Shovels in ice, and prices shouted in a language with no consonants.
    smell: Cold, clean and enormous. It is the drains that smell of fish.
    props: {missiles: whiting, slick: ice, spray: hose, solid: iron dolphin}
    exits: {north: row, south: herring, east: circus, west: gutting, up: ice}
    venues: [shop, street]
    poor-footing: true
    cover: partial
    size: medium
    cues: [cats]
    details:
      slabs: A monkfish has been propped up at the front with a pipe in its mouth.
      hats: Tarred leather, flat on top, five pounds each. They are left in wills.
    occupants:
    - person: perpetua
      doing: "{a} is filleting with the edge of a bus pass, the law being what it is."
    obstacles:
      false scales:
        sign: The Dockers have set up false scales by the door, which every stall must use.
        about: >-
          They weigh a tenth light going in, and the difference goes out by the back. The
          inspector's seal is unbroken, so the trick is somewhere else.
        ways:
          sleight-of-hand: very-easy
          mechanical-engineering: very-easy
          science: very-easy
          notice: average
          intellect: above-average
        passed:
          says: "{a} {a:reach} under the pan, and {a:hold} up a magnet for the whole market to see."
          tells: >-
            Perpetua takes a hat round for you. It comes back with twenty-five dollars in it, and a
            dab.
          experience: 2
          cash: 25
        failed:
          says: "{a} {a:stand} on the scales, and {a:get} a pleasant surprise."
        favour: perpetua

  ice:
    name: The Ice House Roof
    description: >-
      Flat, tarred and cold through the soles, with a rim of frost round the hatch in August. The
      herring gulls nest here in rows, and regard it as freehold. The ladder goes down to the
      market.
    by-day: The whole harbour is laid out below, with room in it for sixty ships, and four there.
    by-night: Out past the mole, one porthole is lit in a ship that has no crew.
    sound: >-
      Compressors shudder underfoot. Something with a four-foot wingspan is telling you to leave.
    smell: Ammonia, some of it from the machinery.
    props: {pit: ice chute, missiles: nests, doorway: hatch}
    exits: {down: market}
    venues: [roof]
    height: 20
    unlit: true
    cues: [heights]
    things: [brick]
    details:
      nests: Built of net, cable ties and chip forks.
      chute: >-
        It sends ice to the quay by the ton. Every child in Saltgate has been forbidden it, and been
        down.
    obstacles:
      glint:
        hidden: true
        about: One nest has something in it that is neither egg nor rubbish. The owner is at home.
        ways: {naturalist: very-easy, animal-handling: easy, scrounging: easy, notice: average}
        passed:
          says: "{a} {a:trade} a gull one crust for one small silver thing."
          tells: >-
            It is the stop knob from a harmonium, marked Vox Humana. You send it round to the
            Mission, where the hymns have been all bass since Easter.
          experience: 1
        failed:
          says: "{a} {a:look} into a nest, and {a:get} looked into."
          harm: 2
        favour: evensen

  gutting:
    name: Gutting Lane
    description: >-
      A gutter runs down the middle, and the houses stand back from it with their skirts held up.
      Stone troughs line both sides, where the herring girls did sixty a minute to the bucket. The
      Ropewalk is north, the market east and the Net Green south; to the west, a black door leaks
      smoke and bad language.
    by-day: Cats sit along the troughs at equal distances, like people on a bus.
    by-night: Fish scales shine faintly on everything, up to the height of a thrown head.
    sound: Water runs all the time. Things are dropped into buckets.
    smell: This is where the market keeps it.
    props: {pit: stone trough, slick: gutting bucket, doorway: black door}
    exits: {north: ropewalk, south: green, east: market, west: smoke}
    venues: [street]
    poor-footing: true
    unlit: true
    cues: [cats, rats]
    details:
      troughs: Initials are scratched along the rims, in pairs, many of them crossed out.
      gutter: It is sluiced at noon, with one shout of warning.

  smoke:
    name: The Kipper House
    description: >-
      A brick shaft, tarred black and shining, with kippers hung on rods as far up as you can see.
      Oak chips smoulder in heaps on the floor. It is the warmest place in Saltgate, and has been
      taken over for that reason. The lane is east.
    sound: A slow patter of oil, falling forty feet.
    smell: Breakfast, for the rest of the week, on everything you own.
    props: {missiles: kippers, hanging: rods, solid: tarred brick, slick: smouldering chips}
    objective: protect
    exits: {east: gutting}
    walls: true
    cramped: true
    cues: [smoke, tight-spaces]
    thick: true
    details:
      rods: Gold at the top and silver at the bottom. They are promoted daily.
      heaps: Somebody has been doing potatoes in one.
    greeting: >-
      "Shut that door," says the tin rattler. "And then it's five dollars, for the widow."
    occupants:
    - person: rattler
      doing: "{a} is warming his back and sorting out the foreign coins."
      respawn: 600
    - {person: curer, role: ward, doing: "{a} is turning the rods, and keeping well to the wall."}

  bond:
    name: Bond Road
    description: >-
      Blind warehouse walls, six storeys high, with catwalks crossing between them like stitches.
      Each wall has soaked up what it held, and the old hands can find their way along it in fog by
      nose. The Stand is north, Crane Quay south, the Circus west and the container stacks east. A
      barrel ramp goes down to the Long Odds.
    by-day: A driverless lorry passes a fish barrow at exactly the limit. Someone spits, without heat.
    by-night: The catwalks drip, and a chain hoist swings a little with nobody near it.
    sound: Your steps go up between the walls and do not come back.
    smell: Cinnamon, then sherry, then wool, then rum.
    props: {hanging: chain hoist, solid: warehouse wall, barrier: fish barrow}
    exits: {north: stand, south: cranes, east: stacks, west: circus, down: odds}
    venues: [street]
    walls: true
    size: medium
    cues: [rats]
    details:
      catwalks: Goods crossed by them so as never to touch the country, and owe it anything.
      doors: >-
        Each has two locks, one for the merchant and one for the Customs. Both have been got round
        by way of the hinges.
    obstacles:
      stalled lorry:
        sign: A stalled lorry has pinned a fish barrow to the wall, and keeps apologising.
        about: >-
          It has no driver, and has mistaken a painted hook for a child. There is a hand control
          behind a flap, for anyone who remembers how to back a trailer.
        ways:
          large-truck: very-easy
          small-truck: easy
          computer-operation: easy
          strength: difficult
        passed:
          says: "{a} {a:get} the lorry to give back six feet of road."
          tells: >-
            The barrow is Zabala's, and so are the eels, most of which are recovered. His boy pays
            you out of the float.
          experience: 1
          cash: 15
        failed:
          says: >-
            {a} {a:move} the lorry an inch the wrong way. It says that it is sorry for any
            inconvenience.
        favour: zabala

  stacks:
    name: The Container Stacks
    description: >-
      Steel boxes, five high, in streets that are laid out afresh every night by a machine. Only
      three ways stay put: west to Bond Road, south to the graving dock, and east into the
      refrigerated rows, where someone has chalked a hook and a warning.
    by-day: A straddle carrier stalks over you with its cab empty.
    by-night: Floodlights come on ahead of you and go off behind.
    sound: Booms and groans as the steel changes temperature. A reversing alarm, never any nearer.
    smell: Rust, and new trainers.
    props: {solid: steel boxes, doorway: gap between boxes, hanging: straddle carrier}
    exits: {south: drydock, east: reefers, west: bond}
    venues: [works]
    cover: partial
    walls: true
    size: medium
    lots: [northeast]
    details:
      boxes: Red, blue and rust. Most hold air, on its way back to be refilled.
    writings:
      warning: TWO OF US AND WE'RE COLD.

  reefers:
    name: Reefer Row
    description: >-
      White containers, plugged in side by side like piglets, with frost on their fans. One has been
      opened at the wrong end, and a chain of wet footprints leads from it to a van. The only way
      out is west.
    sound: Forty fans on one note. You would not hear a shout from the next row.
    smell: Frost and lamb.
    props: {solid: van, pit: open container, slick: frost, spray: fans}
    objective: hold-out
    exits: {west: stacks}
    walls: true
    poor-footing: true
    things: [{kind: club, name: frozen leg of lamb}]
    details:
      van: It says that it belongs to a florist. It is very low on its springs.
      footprints: Deep going out and shallow coming back.
    greeting: >-
      "Breakages," says the box breaker, with a carcass on each shoulder. "Want to be one?"
    occupants:
    - {person: breaker, doing: "{a} is unloading somebody else's Sunday.", respawn: 600}
    - {person: rattler, doing: "{a} keeps the count, blowing on his fingers.", respawn: 600}
    - {person: searcher, role: ward, doing: "{a} crouches behind the van, trying picks in its padlock."}

  cottages:
    name: Pilots' Cottages
    description: >-
      Eight tarred cottages, each built a little further out than its neighbour so as to see the
      ships first. Every one has a flagpole, and a telescope upstairs. The Net Green is east, and to
      the south the end door stands on the latch.
    by-day: Doorsteps are being whitened, competitively.
    by-night: Seven windows have a lamp in them for somebody at sea. The end one does not.
    sound: Halyards tick against a flagpole. A curtain ring slides, just behind you.
    smell: Tar and wallflowers.
    props: {solid: flagpole, missiles: scallop shells, doorway: end door}
    exits: {south: kitchen, east: green}
    venues: [street, home]
    unlit: true
    cues: [tidiness]
    details:
      telescopes: There being so few ships, most are now trained on each other.
      gardens: A yard square, edged with scallop shells. One grows nothing but a propeller.

  kitchen:
    name: Mrs Maddern's Kitchen
    description: >-
      One chair, one cup, and a bucket under the place where the rain comes in. Other people's
      ironing stands about in piles, each with a ticket. For the best provided widow in the city,
      she keeps a very small fire. The door is north.
    sound: An iron thumps and hisses. The bucket keeps slower time.
    smell: Scorched cotton, and tea made twice from the same leaves.
    props: {stack: piles of ironing, slick: bucket, fragile: one chair}
    exits: {north: cottages}
    venues: [home]
    cramped: true
    cues: [charity]
    details:
      photograph: A huge, handsome man with a loudhailer. It is being used to keep the window open.
      boots: Size thirteen, as they were found on the steps. The laces were tucked neatly inside.
    occupants:
    - {person: maddern, doing: "{a} is ironing a shirt as though it had said something."}
    obstacles:
      leak:
        sign: The leak over the bucket has begun to bring bits of ceiling with it.
        about: Two slates have slipped. She has no others, no ladder, and no intention of asking.
        ways:
          scrounging: very-easy
          inventing: very-easy
          survival:urban: easy
          mountaineering: easy
          coordination: above-average
        passed:
          says: "{a} {a:patch} the roof with the lid of a fish box. The bucket gives one last note."
          tells: '"I shan''t sleep, without it," says Mrs Maddern, and gets down a second cup.'
          experience: 1
        failed:
          says: "{a} {a:move} the leak about a foot, to over the ironing."
        favour: maddern

  green:
    name: The Net Green
    description: >-
      The only grass in Saltgate, kept by ancient right for drying nets and by custom for football.
      The nets hang by their corks in long brown walls. Gutting Lane is north, the cottages west,
      Herring Quay east and the slipway south.
    by-day: A match is going on among the nets, with neither side able to see the other.
    by-night: The nets fill and empty in the wind, catching fog.
    sound: Corks knock together. A dog is being called by someone who does not expect results.
    smell: Bruised grass and dried weed.
    props: {sheet: nets, hanging: whale's jawbones, missiles: corks}
    exits: {north: gutting, south: slip, east: herring, west: cottages}
    venues: [park]
    cover: partial
    size: medium
    unlit: true
    cues: [dogs]
    details:
      nets: Mended so often that none of the first net is left, though each keeps its name.
      goal: The jawbones of a whale. The crossbar is a matter of opinion.

  herring:
    name: Herring Quay
    description: >-
      Four boats lie where you could once cross the dock on decks. Pots, bait and fish boxes are
      stacked to the very edge, which has no rail. The market is north, the Green west and Maddern's
      Steps east, and a plank walk runs south to a hut on stilts.
    by-day: A catch is coming up in baskets, through a blizzard of gulls.
    by-night: The boats nudge each other and creak, like cattle in a shed.
    sound: Fenders squeak. A bilge pump spits, thinks, and spits.
    smell: Diesel, and bait that is past persuading anything.
    props: {stack: fish boxes, pit: dock, missiles: crab pots, slick: bait}
    exits: {north: market, south: tide, east: steps, west: green}
    venues: [street, water]
    height: 8
    things: [{kind: stick, name: broken oar}]
    writings:
      boats: The GIRL MAUREEN, the GIRL MAUREEN II, the PROVIDER and the SECOND MORTGAGE.
    details:
      pots: A crab has been living in the top one for a month, and goes out in the evenings.
    obstacles:
      fouled screw:
        sign: >-
          One of the boats has a fouled screw, and her skipper is looking at the water without love.
        about: >-
          A fathom of blue rope is wound round the shaft, a yard under. Her catch is promised to
          Perpetua, and is still in the sea.
        ways:
          swimming: easy
          mechanic:boat: very-easy
          seamanship: very-easy
          health: above-average
        passed:
          says: "{a} {a:come} up streaming, with the rope in {a:his} teeth."
          tells: >-
            The skipper pays in wet notes. The rope was tied on, he says, the day after he walked
            past the widow's tin.
          experience: 1
          cash: 20
        failed:
          says: "{a} {a:swallow} some of the harbour."
          apply: queasy
          lasts: 45
        favour: perpetua

  tide:
    name: The Tide Gauge House
    description: >-
      A sentry box on stilts, built over a well that the sea goes up and down in. A float moves a
      wire and the wire moves a pen, which has been drawing the same wave in violet ink on a drum of
      paper since 1888. The plank walk goes back north.
    sound: Clockwork, and under the floor a long swallow.
    smell: Violet ink and mussels.
    props: {pit: well, stack: pigeonholes, missiles: violet ink}
    exits: {north: herring}
    venues: [water]
    cramped: true
    cues: [tight-spaces]
    details:
      drum: It turns once a day. The big ferry shows as a tremble, and the war as a blot.
      pigeonholes: One to a month, up all four walls and across the ceiling.
    occupants:
    - person: thackeray
      doing: "{a} is checking the sea against his prediction, and finding it slightly out."

  steps:
    name: Maddern's Steps
    description: >-
      Twenty broad steps go into the harbour, green from the tenth. Here, on the last night of the
      great strike, Con Maddern took off his boots and drowned himself sooner than go back. A bronze
      pair marks the spot. The Circus is north, with Herring Quay to the west and Crane Quay to the
      east.
    by-day: Men going past touch the toe of the left boot, which shines like a tap.
    by-night: Candles burn in jam jars, as far down as the tide allows.
    sound: The water climbs a step, and thinks better of it.
    smell: Seaweed and chrysanthemums.
    props: {pit: harbour, perch: top step, missiles: jam jars, solid: bronze boots}
    exits: {north: circus, east: cranes, west: herring}
    venues: [street, water]
    poor-footing: true
    cues: [charity]
    details:
      boots: Somewhat larger than life, as he was. People leave cigarettes in them.
    writings:
      plaque: CON MADDERN, TREASURER. HE WENT IN AT MIDNIGHT, 9 MARCH 2025, AND THE SEA KEPT HIM.

  cranes:
    name: Crane Quay
    description: >-
      Six grey cranes stand in a row with their jibs lowered, as they were left for a funeral. A
      caged ladder goes up the nearest. Bond Road is north, the Steps west, the graving dock east
      and the swing bridge south.
    by-day: >-
      Their shadows go slowly across the quay, and are the only things here that lift a finger.
    by-night: Each wears one red lamp, for the benefit of aircraft.
    sound: Wind in the lattices, six notes, not a chord.
    smell: Cold grease.
    props: {solid: nearest crane, hanging: caged ladder, slick: grease}
    exits: {north: bond, south: swing, east: drydock, west: steps, up: crane}
    venues: [street, water, works]
    size: long
    height: 10
    things: [chain]
    details:
      rails: Sea pinks have come up all along them, through the grease.
    writings:
      names: "Painted on the cabs: FAITH, HOPE, CHARITY, DOREEN, BIG DOREEN and NO. 6."

  crane:
    name: Big Doreen's Gantry
    description: >-
      A steel grating the size of a tennis court, through which you can see exactly how far it is.
      The driver's cab hangs off one corner, with its curtains drawn. The ladder goes down.
    by-day: From here the streets run into the harbour like the fingers of a glove.
    by-night: The fog is below you, with the lamps lying in it like yolks.
    sound: The whole structure hums, and leans a little on each gust.
    smell: Nothing but weather.
    props: {hanging: hook, solid: driver's cab}
    exits: {down: cranes}
    venues: [roof]
    height: 25
    cues: [heights]
    details:
      cab: A cushion, a geranium and a bottle whose purpose is clear.
      hook: As tall as you are, and worn thin in the throat.
    obstacles:
      flask:
        sign: A tartan flask hangs by its strap from the far end of the jib.
        about: >-
          Ilunga left it there on the day of the walkout, meaning to be back after dinner. It could
          be climbed to, or the jib could be wound in by hand.
        ways:
          mountaineering: easy
          acrobatics: easy
          mechanic:industrial: very-easy
          strength: difficult
        passed:
          says: "{a} {a:bring} in the flask, three years late."
          tells: >-
            You lower it to the quay on a line, and a boy runs it up to the Stand. A small figure
            there takes off its cap.
          experience: 1
        failed:
          says: "{a} {a:slip}, and {a:meet} the grating with both shins."
          harm: 4
        favour: ilunga

  drydock:
    name: The Graving Dock Rim
    description: >-
      A hole the shape of a ship, lined with granite steps like a theatre. A chain at knee height is
      thought to be enough. A stair goes down to the floor, where somebody very large is moving
      about; the stacks are north and Crane Quay west.
    by-day: Swallows hunt about below your feet.
    by-night: It is a piece of dark with a kerb round it.
    sound: The gates at the seaward end creak, with the whole harbour leaning on them.
    smell: Old paint and dead barnacles.
    props: {barrier: chain, solid: granite kerb, doorway: stair}
    exits: {north: stacks, west: cranes, down: dockfloor}
    venues: [works, water]
    height: 15
    unlit: true
    cues: [heights]
    details:
      gates: >-
        Greenheart, a yard thick. They leak in one thin, level jet, at which nobody likes to look.
    writings:
      numerals: Roman, cut up the wall a foot apart. XIV has been made into a rude word.

  dockfloor:
    name: Among the Keel Blocks
    description: >-
      Oak blocks, chest high, run in a line down the floor of the dock with nothing to hold up. The
      Dockers settle things here, since there is seating. The stair goes up.
    sound: Every sound comes back from both sides, slightly improved.
    smell: Wet oak, copper and liniment.
    props: {solid: keel blocks, perch: bottom stair, barrier: line of blocks, missiles: oak wedges}
    exits: {up: drydock}
    size: medium
    cover: partial
    things: [2x4]
    cues: [betting]
    details:
      blocks: Each weighs half a ton, without its wedges. One has been moved, for a bet.
    writings:
      score: "Chalked on the wall: SHACKLE 31, VISITORS 0."
    greeting: '"Visitor," says Shackle happily, and looks about for the chalk.'
    occupants:
    - person: shackle
      doing: "{a} is walking up and down with an anchor, to keep warm."
      respawn: 600
      triggers:
      - {when: hit, do: say, text: "Oh, well done."}

  slip:
    name: The Lifeboat Slip
    description: >-
      A ramp of concrete and weed runs from a locked boathouse into what is sometimes the sea. The
      lifeboat was moved up the coast, to be nearer the yachts. The Green is north, and to the south
      a line of stakes leads out over the mud, where figures are digging.
    by-day: Children lie along the edge with bacon on strings.
    by-night: The weed gives off a faint green light where you have trodden.
    sound: Small bubbles burst, by the million.
    smell: Iodine.
    props: {solid: winch, slick: weed, pit: sea}
    exits: {north: green, south: mud}
    venues: [water]
    poor-footing: true
    unlit: true
    writings:
      boards: >-
        They list the services in gold: 1953, SAVED 14. 1987, SAVED 3 AND A PIG. 2025, MADDERN,
        COULD NOT LAUNCH.
    details:
      winch: Greased every Sunday by the old crew, who then stand about.

  mud:
    name: The Slakes
    description: >-
      Half a mile of shining mud, with the ribs of barges standing out of it. Whatever is tipped off
      a ship by arrangement fetches up here, with a cork tied to it. The stakes lead back north.
    sound: A curlew. Each foot comes out with a noise like a kiss from an aunt.
    smell: Eggs, from a long way down.
    props: {pit: mud, hanging: ribs of a barge, missiles: cartons}
    exits: {north: slip}
    poor-footing: true
    size: long
    range: short
    unlit: true
    things: [brick]
    details:
      barges: A family of shelduck has the captain's quarters.
      corks: Red for cartons of tobacco, white for phones.
    greeting: '"We''re digging for worms," says the mudlark, standing on a carton.'
    occupants:
    - {person: mudlark, doing: "{a} is hauling in a cork, hand over hand.", respawn: 600}

  swing:
    name: The Harbour Swing Bridge
    description: >-
      A hundred feet of riveted iron, balanced so finely that one man could turn it, and for years
      did. Being bridged is still accepted in Saltgate as a reason for any lateness. Crane Quay is
      north and the mole south.
    by-day: Anglers line the rail and watch the tide, not speaking, a rod's length apart.
    by-night: A man goes over ahead of you with a covered dish, and comes back without it.
    sound: The deck clanks at each end as you cross the middle. The tide hisses through below.
    smell: Red lead and ragworm.
    props: {barrier: rail, solid: capstan, pit: tide}
    exits: {north: cranes, south: mole}
    venues: [street, water]
    height: 12
    details:
      capstan: It has sockets for eight bars, and in each a different bird has tried to nest.
      gap: Two inches, between the bridge and the land. It has had a great many keys.

  mole:
    name: The End of the Mole
    description: >-
      The last of the land, with a stub of lighthouse on it and the sea coming over in handfuls. The
      bridge is back north. To the south a gangway, chalked with hooks from end to end, leads aboard
      an old red lightship, one of the Dockers' many perches, and no place to go without good cause.
    by-day: The horizon has one ship on it, going somewhere else.
    by-night: The beam wheels overhead. The lightship is dark, but for one porthole.
    sound: Each sea hits the stones, and you get it through your knees.
    smell: Salt, and unaccountably a good cigar.
    props: {solid: lighthouse, doorway: gangway, pit: sea}
    exits: {north: swing, south: deck}
    venues: [water]
    poor-footing: true
    height: 8
    details:
      gangway: It has a new handrail, and a mat.
    writings:
      lightship: "Her station is painted along her side, in letters six feet high: THE SHAMBLES."

  deck:
    name: The Lightship's Deck
    description: >-
      Red paint, laid on so many times that every bolt is a bun. She was built to stay in one place
      in all weathers, and tugs at her ropes out of habit. The gangway is north, and a hatch leads
      down.
    sound: A fog bell with a sock on its clapper goes tup, tup.
    smell: Rust and spray.
    props: {solid: fog bell, missiles: empties, doorway: gangway, pit: open hatch}
    objective: keep-quiet
    exits: {north: mole, down: mess}
    hideout: true
    guarded: [down]
    size: medium
    details:
      bell: The sock is silk, and size thirteen.
      empties: A crate of them, waiting to go ashore. Nobody in Saltgate drinks claret.
    greeting: '"Members only," says the tin rattler, and looks behind him for support.'
    occupants:
    - {person: rattler, doing: "{a} has the gangway watch, and a cold."}
    - {person: breaker, role: reserve, doing: "{a} comes up through the hatch, a shoulder at a time."}

  mess:
    name: The Counting Mess
    description: >-
      A table with a rim, made to keep plates from sliding, now does the same for coins. Collecting
      tins are stacked to the deckhead, full to port and empty to starboard, and the ship has a
      slight list. The ladder goes up, the chain locker is west and the engine room south.
    sound: Small change slides across the table, and back, with the swell.
    smell: Coppers, and the hands that had them.
    props: {stack: collecting tins, slick: coins, barrier: table}
    exits: {south: engine, west: locker, up: deck}
    hideout: true
    guarded: [south]
    walls: true
    cues: [tidiness]
    details:
      coins: Among them are buttons, a milk tooth and a wedding ring.
    writings:
      rota: NOBODY AFT OF THE ENGINE. LEAVE THE DISH AND KNOCK.
    greeting: '"That''s a widow''s money you''re dripping on," says the mudlark, and believes it.'
    occupants:
    - {person: mudlark, doing: "{a} is opening tins with her thumbs."}

  locker:
    name: The Chain Locker
    description: >-
      Two hundred fathoms of cable lie heaped in the bows, each link as long as a forearm. Nobody
      comes here, and there is a hollow in the heap where a person could get their breath. The mess
      is east.
    sound: The sea, an inch away, feeling along the plates.
    smell: Mud from the bottom of somewhere else.
    props: {pit: hollow in the cable, hanging: cable, missiles: wreaths}
    exits: {east: mess}
    hideout: true
    cramped: true
    things: [chain]
    cues: [tight-spaces, rats]
    details:
      cable: It held through eleven hurricanes, and is tied off at the end with string.
      wreaths: >-
        One for each ninth of March, fished out of the harbour. The cards have been taken off and
        kept.

  engine:
    name: The Foghorn Engine Room
    description: >-
      A lightship has no use for a propeller, so all this brass and iron was only ever for shouting.
      Two air tanks fill the sides, leaving a gangway and a slop of oil between. The mess is north,
      and a carpeted ladder goes up.
    sound: A generator plods. Overhead, someone heavy is walking about in slippers.
    smell: Warm oil and gravy.
    props: {spray: air line, solid: air tank, doorway: gangway, slick: oil}
    exits: {north: mess, up: cabin}
    hideout: true
    guarded: [up]
    walls: true
    details:
      tanks: Still charged. One pull on that lanyard would be heard in three counties.
      shelf: At the foot of the ladder, with a ring burnt on it by hot dishes.
    greeting: '"Nobody goes up," says the box breaker. "I don''t go up, and I live here."'
    occupants:
    - {person: breaker, doing: "{a} sits across the foot of the ladder with his arms folded."}

  cabin:
    name: The Master's Cabin
    description: >-
      Mahogany, a feather bed, and a path worn in the carpet, four paces each way. Every wall is
      papered with obituaries, all of the same man. One ladder goes down, and another up inside the
      mast to the lantern.
    sound: A record has finished, and is going round. It is of a crowd, cheering.
    smell: Cigars, and a room that has not been left for three years.
    props: {sheet: feather bed, solid: mahogany, missiles: eel pie, hanging: ladder}
    exits: {up: lantern, down: engine}
    hideout: true
    walls: true
    cues: [smoke]
    writings:
      obituaries: LION OF THE WATERFRONT. He has corrected his height in two of them.
    details:
      dish: An eel pie, with the crust lifted off and the parsley picked out round the rim.

  lantern:
    name: The Lightship's Lantern
    description: >-
      A round glass room at the top of the mast, with the lamp taken off its bracket and an armchair
      put in. The panes go down to the floor. The chair faces the harbour steps, and a pair of
      binoculars hangs on its arm. The only way out is down.
    sound: The panes chatter in their frames. The whole room nods, slowly, like someone agreeing.
    smell: Brass polish and bay rum.
    props: {fragile: panes, pit: armchair, missiles: binoculars, hanging: brass lamp bracket}
    exits: {down: cabin}
    hideout: true
    walls: true
    details:
      binoculars: They are focused on a pair of bronze boots.
    writings:
      notebook: >-
        Attendances at the memorial, year by year. This year's figure is down, and is ringed.
    greeting: '"Did you come by the Steps?" says Con Maddern. "Were there many flowers?"'
    occupants:
    - person: con
      doing: "{a} fills the armchair, in excellent health."
      triggers:
      - {when: fight, do: say, text: "Brothers and sisters. Oh, it's just you."}
      - {when: hurt, do: say, text: I died for these people! Don't think I won't do it again!}
      - {when: hurt, do: tactics, tactics: brawler}

  odds:
    name: The Long Odds
    description: >-
      A sherry vault, with a circle four metres across painted on the concrete and a drain in the
      middle of it. The tally clerks who were laid off when the cranes learnt to count run bouts
      here, and score every twitch on a baize table heaped with dice. The ramp goes up to Bond Road.
    sound: Dice, by the double handful, like shingle going down a beach.
    smell: Old sherry and new sweat.
    exits: {up: bond}
    haven: true
    ruleset: sccs
    rack: [stick, staff, knife]
    details:
      circle: The paint is worn away at the edge, by people leaving backwards.
      dice: There are said to be four thousand. They are counted every night, for pleasure.
    writings:
      slate: NO CREDIT. YOU MAY SPEND WHAT YOU HAVE ROLLED AND NOT ONE PIP MORE.
    occupants:
    - person: tallyman
      doing: "{a} sits behind the dice with a rake."
      greeting: '"The book is open," says {a}, and licks a pencil. "Talk to me for the terms."'
    - {person: deckhand, doing: "{a} is bouncing on {a:his} toes, and has been for some time."}
    - {person: boathook, doing: "{a} sits on a cask, with a stick across {a:his} knees."}
    - {person: purser, doing: "{a} is doing a crossword, in ink."}

people:
  bellini:
    name: Bellini
    pronouns: he
    description: >-
      He was thrown off the Mole in a sack twice daily, until the pier shut. Both his shoulders go in and out
      like drawers.
    stats: {strength: 5, coordination: 8, health: 6, intellect: 5}
    skills: {escape: expert, performance: expert}
    teaches: [escape, performance]
    talk:
      hello: Examine me. You will find that I am an ordinary man.
      ropes: Be big while they tie you, and afterwards be small. It is the same with marriage.
  varga:
    name: Dot Varga
    pronouns: she
    description: >-
      One forearm is browner than the other. She has reversed a loaded trailer the length of the Mole for a
      bet, and eaten a pie while she did it.
    stats: {strength: 6, coordination: 7, health: 6, intellect: 5}
    skills: {automobile: expert, motorcycle: expert, small truck: expert, large truck: expert}
    teaches: [automobile, motorcycle, small truck, large truck]
    talk:
      hello: You walk like someone who rides the clutch.
      driving: Look where you want to go. People look at the wall, and the wall's what they get.
  tallyman:
    name: Mr Quill
    pronouns: he
    description: >-
      Sleeve garters, a green shade, and a thumb worn flat. He has never thrown a punch, and can tell
      you what any one of them cost.
    stats: {strength: 3, coordination: 5, health: 4, intellect: 9}
    talk:
      hello: >-
        We use SCCS. You roll a handful, they roll a handful, and I take theirs from yours. The
        difference is your money. `spar` when you are ready to spend it.
      rules: >-
        Say what you want on top, as in `attack with kick, disarm`. If you can't afford it, it comes
        off the order and you keep the punch. The change goes on the wound. The tariff is in `help
        sccs`.
      feints: >-
        Against your equal you'll clear about nothing. So invest. A `feint` can't be blocked, and the
        next thing that you try comes cheap.
      reach: >-
        A longer weapon has the better of you until you `feint with get inside`. After that it's a
        liability, and I enter it as one.
      throws: >-
        `grab`, and then `throw with distance 4`. Over the line is a win, whatever their card says.
      prizes: >-
        Three purses, one on each, payable daily. `spar` has the figures, and `ladder` the standings.
    declines: '"I am not a party to the transaction," says Mr Quill.'

  deckhand:
    name: Sprat
    pronouns: he
    grade: novice
    tactics: plain
    description: All wrists and ears. He throws one punch, and believes in it completely.
    stats: {strength: 5, coordination: 5, health: 6, intellect: 3}
    skills: {brawling: capable}
    talk:
      hello: People mostly practise their throws on me. It's good to be needed.

  boathook:
    name: Dagny Holm
    pronouns: she
    grade: regular
    description: >-
      She fended barges off the swing bridge for twenty years, and thinks of opponents as a slow kind
      of barge.
    stats: {strength: 7, coordination: 5, health: 6, intellect: 2}
    skills: {martial arts: professional}
    wields: stick
    talk:
      hello: Stay out there where I can reach you and you can't reach me. That's how I like people.

  purser:
    name: Solomon Achebe
    pronouns: he
    grade: champion
    description: >-
      A small, tidy man who was purser on the night ferry, and put out the drunks himself. He seems
      to know what you will do before it has been put to you.
    stats: {strength: 5, coordination: 6, health: 7, intellect: 4}
    skills: {martial arts: expert}
    style: grappling
    talk:
      hello: The first wound decides most of them. I would put everything into that, if I were you.

  oakshott:
    name: Miss Oakshott
    pronouns: she
    description: >-
      She is the Daughter, and is seventy-four. She wears a brown shop coat with a spike in the
      pocket, which is a tool, as she has explained to three magistrates.
    stats: {strength: 4, coordination: 6, health: 5, intellect: 8}
    skills: {seamanship: expert, merchant: professional}
    teaches: [seamanship]
    talk:
      hello: If you don't know what it's called, make the shape with your hands.
      dockers: >-
        They swing like a derrick, and give as much notice. Don't be under it, and then it's your
        turn.
      lightship: >-
        Sold for scrap three years ago, like half the harbour. Nobody has been to break any of it up.
      shackle: >-
        Bottom of the graving dock. There's no malice in him, and it makes no difference. Take a
        friend.
      thackeray: >-
        In the tide hut, off Herring Quay. He proposed in 1981, and I said I'd see how the weather
        went.
    grateful: I've put you in the book, on the good side. It's mostly blank.
    declines: '"All breakages must be paid for," says Miss Oakshott. "I''m very dear."'

  zabala:
    name: Zabala
    pronouns: he
    description: >-
      A Basque ship's cook who came ashore for an onion in 1999 and missed the tide. He has forearms
      like loaves, and forgets faces, but has never forgotten an order.
    stats: {strength: 6, coordination: 6, health: 6, intellect: 5}
    skills: {merchant: capable}
    talk:
      hello: Sit. You are one pie, I think. After a bad night, two.
      dockers: >-
        They eat, they pay, they take it back for the widow. The same five dollars, since spring. I
        know it by the stain.
      kippers: >-
        In the smokehouse is one boy with a tin. If you are new at hitting people, begin with him.
      commodore: Nineteen years I have had him. We have both thought about it.
    grateful: For you, the pie from the middle of the oven. I do not do this for my sister.
    declines: Zabala goes on crimping. "I have killed nine hundred things this week," he mentions.

  ilunga:
    name: Ilunga
    pronouns: he
    description: >-
      He drove Big Doreen for twenty-two years, and could put a container down on an egg and only
      crack it. He comes to the Stand every morning in a clean shirt, in case.
    stats: {strength: 8, coordination: 6, health: 6, intellect: 5}
    skills: {lifting: expert}
    teaches: [lifting]
    talk:
      hello: You can stand by me. There's no work, but it's out of the wind.
      dockers: >-
        I've been to their weddings. Most will stop once it really hurts; they only want to be able
        to say they tried.
      strike: >-
        Nineteen weeks. We'd have had twenty, and won, only the fund ran dry on the Friday. Con
        couldn't face us.
      reefers: >-
        East of the stacks, two of them, robbing the cold boxes. Put the small one down first. And
        mind the ice.
      lifting: Legs, and knowing when it's going to come. I can show you, if you've a few dollars.
    grateful: I'd pick you. If I was on the box, I'd pick you first.
    declines: '"I''m keeping myself fit for work," says Ilunga, and does not move from his place.'

  evensen:
    name: Padre Evensen
    pronouns: she
    description: >-
      Six feet tall, in a clerical collar and sea boots. She has climbed the side of every ship to
      call here in thirty years, with phone cards in her teeth, and mentions God only if asked.
    stats: {strength: 6, coordination: 5, health: 7, intellect: 6}
    skills: {first aid: professional}
    talk:
      hello: Bed, cocoa or a talk? You can have the first two without the third.
      dockers: They won't follow you in here. I have photographs of them all as shepherds.
      maddern: >-
        I've buried a good many without a body. It's the only time that the sea hasn't sent so much
        as a cap.
      harmonium: A gull came in at Easter and left with part of it. Toward the ice house, I thought.
    grateful: I have mentioned you upstairs. I don't promise that anything will come of it.
    declines: '"I have another cheek," says Padre Evensen, "but I shouldn''t count on it."'

  perpetua:
    name: Perpetua
    pronouns: she
    description: >-
      Rubber apron, gold hoops, and a voice that has been used to bring in boats. She is the fifth
      of her name on the same slab, and can tell by pressing a cod which day it stopped.
    stats: {strength: 6, coordination: 7, health: 6, intellect: 6}
    skills: {merchant: professional}
    talk:
      hello: Buying or dripping, my lover? If you're dripping, do it by the drain.
      dockers: >-
        A tenth on the scales and a dollar in the tin. I'd mind less if they'd look at me while they
        did it.
      widow: >-
        End cottage, past the Green. Comes at closing and asks for heads, for the cat. She's got no
        cat.
      slakes: >-
        South of the slip. There's one of them out there fishing up cartons, and she's used to the
        mud, which you're not.
    grateful: Here's the one I was telling you about! Make room, you lot. Mind the hake.
    declines: Perpetua picks up a conger by the tail, and waits to see if you meant it.

  maddern:
    name: Mrs Maddern
    pronouns: she
    description: >-
      A small, straight woman with a burn on each wrist. Men take off their caps to her in the
      street, and she has come to know the top of every head in Saltgate.
    stats: {strength: 4, coordination: 6, health: 5, intellect: 7}
    skills: {notice: professional}
    talk:
      hello: If it's shirts, Thursday. If it's to say what he meant to you, I've heard it.
      con: He was wonderful with a crowd. At home there was only me, and he did his best.
      dockers: >-
        They carried the empty coffin, and one of them dropped his end from crying. They aren't bad.
        They're led.
      ilunga: >-
        Brings me one shirt a week, already clean. I iron it and he pays, and neither of us says
        anything.
    grateful: You did a thing and didn't make a speech. I hardly knew where to look.
    declines: Mrs Maddern stands the iron on its heel, and tests it with a wet finger.

  thackeray:
    name: Mr Thackeray
    pronouns: he
    description: >-
      The Observer of Tides. The post was abolished in 2019, by a letter that he has not yet had
      leisure to open. He eats and sleeps fifty minutes later every day.
    stats: {strength: 3, coordination: 5, health: 5, intellect: 8}
    skills: {science: professional, research: professional}
    talk:
      hello: Eleven feet two, and making. I beg your pardon. Good day.
      tides: Everyone here has opinions about the sea, and nobody ever comes and looks it up.
      dockers: >-
        They wanted to know when the Slakes would be dry. I told them. I tell anybody; it's so
        seldom that I'm asked.
      oakshott: A remarkable woman. I am expecting an answer from her on a certain matter.
    grateful: I have entered it in the margin, under Unusual Occurrences.
    declines: '"Not near the pen!" cries Mr Thackeray.'

  curer:
    name: kipper curer
    pronouns: he
    description: Fifty years in the smoke have left him the colour of the stock, and about as strong.
    stats: {strength: 3, coordination: 4, health: 4, intellect: 5}
    talk:
      hello: I've given. I gave twice yesterday. I'd just like my fire back.
    declines: '"It''s the other one you want," says the kipper curer.'

  searcher:
    name: customs officer
    pronouns: she
    description: >-
      The last of a staff of ninety. If she can get the van open and see the lamb, it is evidence,
      and nobody will dare to be found near it.
    stats: {strength: 4, coordination: 6, health: 6, intellect: 6}
    skills: {lockpicking: professional}
    talk:
      hello: Five pins, and I can't feel my fingers. Keep them off me, would you?
    declines: '"That is obstruction," says the customs officer, without looking up.'

  rattler:
    name: tin rattler
    pronouns: he
    description: >-
      Too young to have worked a ship, he wears his father's donkey jacket with the cuffs turned
      back. He holds the collecting tin just under people's chins.
    criminal: true
    tactics: underling
    stats: {strength: 6, coordination: 4, health: 7, intellect: 4}
    skills: {brawling: 6}
    habits:
    - {from-round: 2, every: 2, do: call, shows: "{a} {a:fill} {a:his} lungs to shout for the lads!"}
    - {chance: 0.4, do: "attack {ward}"}
    - {unless: [alone], chance: 0.4, do: pinion, shows: "{a} {a:rush} in to hold {t's} arms!"}
    - {chance: 0.4, do: wild swing, shows: "{a} {a:wind} up to swing the tin at {t}!"}
    - {chance: 0.5, do: bull rush, shows: "{a} {a:shut} {a:his} eyes, to charge {t}!"}
    talk:
      hello: It's voluntary. Everybody's volunteered.
    parting: The tin rolls away, sounding a good deal emptier than he made it.

  mudlark:
    name: mudlark
    pronouns: she
    description: >-
      Grey to the thighs, with shoulders got by pulling things out of places that wanted to keep
      them. She plants both feet before she swings, and takes her time about it.
    criminal: true
    tactics: brawler
    stats: {strength: 6, coordination: 4, health: 6, intellect: 4}
    skills: {brawling: 8}
    techniques: [haymaker, bear hug]
    habits:
    - {when: [held], chance: 0.6, do: shrug off}
    - {when: [down], do: kip up}
    - {foe-is: [prone, unbalanced], do: dunk, shows: "{a} {a:mean} to plant {t} in the {thing}!"}
    - {foe-is: [prone], do: topple}
    - {chance: 0.3, do: leg reap, shows: "{a} {a:bend} to pull {t} up by the roots!"}
    - {chance: 0.3, do: defend, shows: "{a} {a:plant} both feet, and {a:wait} for {t}."}
    - {chance: 0.35, do: bear hug, shows: "{a} {a:reach} out to haul {t} in!"}
    talk:
      hello: Finders keepers. I've just found you.
    parting: One of the mudlark's waders stays standing.

  breaker:
    name: box breaker
    pronouns: he
    description: >-
      He can open a container without troubling the seal, and close it again a ton lighter. He has
      no neck to speak of, and turns all together, like a tug.
    criminal: true
    tactics: brawler
    stats: {strength: 6, coordination: 4, health: 7, intellect: 3}
    skills: {brawling: 7, lifting: professional}
    techniques: [haymaker, bear hug]
    habits:
    - {when: [held], chance: 0.6, do: shrug off}
    - {when: [down], do: kip up}
    - {chance: 0.25, do: "attack {ward}"}
    - {foe-is: [prone], do: dunk, shows: "{a} {a:mean} to stow {t} in the {thing}!"}
    - {chance: 0.15, do: drench}
    - {chance: 0.35, do: bull rush, shows: "{a} {a:come} round like a tug, to ram {t}!"}
    - {chance: 0.35, do: bear hug, shows: "{a} {a:reach} out to lift {t}, knees bent!"}
    - {chance: 0.25, do: defend, shows: "{a} {a:shut} up like a box, and {a:wait} for {t}."}
    talk:
      hello: Contents may have settled. I settled them.
    parting: A string of customs seals slides out of the box breaker's sleeve, all unbroken.

  shackle:
    name: Shackle
    pronouns: he
    description: >-
      He was hired at fifteen as a gang of three. Since the ships stopped he has had nothing to do
      with it all, and he is touchingly glad of company.
    criminal: true
    tactics: brawler
    stats: {strength: 8, coordination: 5, health: 9, intellect: 2}
    skills: {brawling: 9, wrestling: capable, lifting: expert}
    techniques: [haymaker, bear hug]
    habits:
    - {when: [held], do: shrug off, shows: "{a} {a:are} about to stand up, and {t} with him!"}
    - {when: [down], do: kip up, shows: "{a} {a:bounce} up at {t}, delighted!"}
    # He takes turns: one go for the visitor, and then three for himself.
    - {every: 4, do: defend, shows: "{a} {a:brace}, and {a:offer} {t} a free go."}
    - {after: [collar], do: slam, shows: "{a} {a:mean} to show {t} the {thing}!"}
    - {when: [hurt], chance: 0.4, do: bear hug, shows: "{a} {a:open} both arms to congratulate {t}!"}
    - {chance: 0.3, do: collar, shows: "{a} {a:reach} out to pick {t} up!"}
    - {chance: 0.35, do: leg reap, shows: "{a} {a:stoop} to knock out {t's} chocks!"}
    - {chance: 0.5, do: bull rush, shows: "{a} {a:launch} himself down the dock at {t}!"}
    - {chance: 0.9, do: haymaker, shows: "{a} {a:wind} up for his go, like an anchor coming in!"}
    talk:
      hello: You can have first go. I like people to have had a go.
    parting: The chalk rolls out of Shackle's fist. Somebody else will have to change the score.
    yielding: Shackle asks somebody to change the score, since fair is fair.

  con:
    name: Con Maddern
    pronouns: he
    description: >-
      The face from the banner, with three years of pies under it. He is as white as a root from
      never going out. The voice is all still there, and so are the arms, which he opens wide before
      he closes them.
    criminal: true
    tactics: boss
    stats: {strength: 8, coordination: 5, health: 10, intellect: 5}
    skills: {brawling: 10, wrestling: professional, convince: expert}
    techniques: [haymaker, bear hug]
    habits:
    - {when: [held], do: shrug off, shows: "{a} {a:swell}, to throw off his chains and {t}!"}
    - {when: [down], do: kip up, shows: "{a} {a:are} about to rise again, at {t}!"}
    - {when: [foe-defends], do: bear hug, shows: "{a} {a:open} his arms to {t}, as to a brother!"}
    - {when: [foe-repeats], foe-used: [strike], do: bull rush, shows: "{a} {a:lower} his head, to march on {t}!"}
    # Once he is hurt he dies, every third round. It has worked before.
    - {when: [hurt], every: 3, do: bull rush, feint: wait, shows: "{a} {a:clutch} his heart, and {a:begin} to die."}
    - {when: [hurt], foe-is: [prone], do: dunk, shows: "{a} {a:mean} to lay {t} to rest in the {thing}!"}
    - {when: [hurt], chance: 0.2, do: fling, shows: "{a} {a:grope} for the {thing}, to throw at {t}!"}
    # Until then it is a speech: the embrace, the fist, and the pause for applause.
    - {after: [bear-hug], chance: 0.7, do: haymaker, shows: "{a} {a:raise} a fist for the workers, over {t}!"}
    - {after: [haymaker], chance: 0.6, do: defend, shows: "{a} {a:brace}, and {a:pause} for {t} to interrupt."}
    - {after: [collar], do: smash, shows: "{a} {a:mean} to put {t} through the {thing}!"}
    - {chance: 0.3, do: bear hug, shows: "{a} {a:open} his arms to {t}, as to a brother!"}
    - {chance: 0.35, do: leg reap, shows: "{a} {a:bow} low, and {a:go} for {t's} legs!"}
    - {chance: 0.5, do: bull rush, shows: "{a} {a:lower} his head, to march on {t}!"}
    - {chance: 0.4, do: collar, shows: "{a} {a:reach} out to buttonhole {t}!"}
    - {chance: 0.9, do: haymaker, shows: "{a} {a:raise} a fist for the workers, over {t}!"}
    talk:
      hello: You'll have heard of me. What did they say?
      strike: It was lost anyway. I gave them something better than a rise. I gave them me.
      wife: Black always suited her.
    parting: The notes for Con Maddern's last words slide out of his coat. There are eleven pages.
    yielding: Con Maddern begins a few last words, and finds that he has used them.

case:
  name: The Widow's Tin
  opening: >-
    Every dollar that the Dockers squeeze out of anybody is said to be for the widows of the great
    strike. They believe it themselves. It comes to about four thousand a week, and goes to a
    Trustee whom none of them has seen. Only the strike committee could sign for that fund, and all
    five are dead or gone.
  questions:
    who:
      asks: Who is the Trustee?
      subject: the Trustee
      marks:
        pies: [ate at Zabala's, never ate at Zabala's]
        later: [was still in Saltgate after the strike, vanished on the last night of the strike]
      options:
        bridie:
          name: Bridie Shaw
          about: The secretary. She emigrated that summer, and has not written.
          marks: [pies, later]
          wrong: >-
            Bridie Shaw rings from Tasmania, where it is four in the morning, and reverses the
            charges.
        con:
          name: Con Maddern
          about: The treasurer. He drowned himself off the Steps.
          marks: [pies]
        tom:
          name: Tom Lascelles
          about: The chairman. He went off the swing bridge, an hour before Maddern.
          marks: [pies]
          wrong: >-
            His sister fetches the coroner's letter from behind the clock, and makes you read it
            aloud in the street.
        alec:
          name: Alec Munro
          about: The picket captain. He was never seen after the warehouse fire.
          wrong: >-
            Alec Munro proves to be a monk, two hundred miles off. He forgives you by postcard,
            which the postman reads out.
        ines:
          name: Ines Duarte
          about: The delegate. She took a job inland, and is not spoken of.
          marks: [later]
          wrong: >-
            Ines Duarte sells conservatories. She comes all the way back to slap you, and is cheered
            for the first time in years.
      answer: con
      solved: >-
        Con Maddern sold the strike, and is alive. You tell his wife before the street can. "He took
        his reading glasses, you know," she says. "I noticed at the time, and I thought, what does
        he want with those? Bring him back by the Steps."
    where:
      asks: Where do the tins go?
      subject: the Trustee's berth
      marks:
        ashore: [is ashore, is afloat]
        company: [was the Harbour Company's, was never the Company's]
      options:
        hulk:
          name: the coal hulk
          about: A private speculation, moored off the slip.
          room: slip
          wrong: You row out to the hulk and are sick in it. There is coal.
        bond:
          name: the bonded warehouse
          about: Six storeys, and no windows.
          marks: [ashore, company]
          room: bond
          wrong: >-
            The bond holds eleven thousand bottles of sherry and a watchman, who has a whistle.
        lightship:
          name: the old lightship
          about: Red, and laid up at the end of the mole.
          marks: [company]
          room: mole
        kipper:
          name: the kipper house
          about: Nobody goes in who can help it.
          marks: [ashore]
          room: gutting
          wrong: >-
            There are Dockers in the kipper house, and no Trustee. You can be smelt coming for a
            week.
      answer: lightship
    when:
      asks: When is the Trustee's door unbolted?
      subject: the unbolting
      options:
        tide:
          name: the morning tide
          about: When the boats come in.
          wrong: The morning tide comes in, and you stand in it. Nothing opens.
        count:
          name: the Friday count
          about: When the tins are brought.
          wrong: The tins go in through a flap. You are counted too, by a lookout.
        supper:
          name: supper time
          about: When Saltgate sits down.
        midnight:
          name: midnight
          about: When a person might take the air unseen.
          wrong: >-
            At midnight there is snoring, behind three bolts. A Docker asks if you are waiting for
            somebody.
      answer: supper
  leads:
    widow:
      source: witness
      name: tin
      journal: >-
        Four thousand a week is a good deal for a few widows. Mrs Maddern might say what she does
        with her share.
      room: kitchen
      person: maddern
      learns: >-
        I had a ham, the first Christmas. I thought the rest went to other widows, and I didn't like
        to ask. I did go along once, of a Friday, but they only post the tins through a flap, and
        nothing's opened. The empties come back by the fish market. Perpetua might know where from.
      facts:
      - {rules-out: count}
    empties:
      source: witness
      name: empties
      journal: The empty tins come back through the fish market, where Perpetua misses nothing.
      room: market
      person: perpetua
      after: [widow]
      tasks:
      - name: bidding
        sign: She only hears people who are bidding.
        about: A box of whiting is going, and a question can be got in between the figures.
        ways: {merchant: very-easy, streetwise: easy, convince: easy, intellect: above-average}
        passed: "{a} {a:run} the whiting up and {a:drop} out just in time, to her great enjoyment."
        failed: "{a} {a:scratch} an ear, and {a:have} to explain that it was not meant."
      last-resort:
        name: bellowing
        sign: There is bellowing the question, as she will the answer.
        says: "{a} {a:ask}, and Perpetua tells the whole harbour."
      learns: >-
        They come back smelling of bilge, my love, and the boy who brings them walks as if the floor
        was moving. That's a boat. And it's never on the morning tide, for his lordship doesn't rise
        till noon. There's a pie dish comes with them, one of Zabala's.
      facts:
      - {rules-out: ashore}
      - {rules-out: tide}
    tins:
      source: scene
      name: the empty tins
      journal: The empty tins are stacked on Herring Quay, to go out again.
      room: herring
      after: [widow]
      tasks:
      - name: crate
        sign: They are in a padlocked crate.
        about: It is marked WIDOWS, THIS WAY UP.
        ways: {lockpicking: very-easy, lifting: easy, strength: above-average}
        passed: "{a} {a:get} the lid up, and {a:go} through them."
        failed: "{a} {a:make} a noise like a one-man band."
      - name: rust
        sign: One has fallen out, and has curious rust.
        about: It has gone round in a wave.
        ways: {science: very-easy, criminal-investigation: easy, seamanship: very-easy}
        passed: "{a} {a:hold} it level, and then, understanding, not level."
        failed: "{a} {a:establish} that it has been wet."
      last-resort:
        name: kicking over
        sign: There is kicking over the stack.
        says: "{a} {a:send} three hundred tins down the quay, and {a:read} them as they pass."
      learns: >-
        Every tin has a ring of rust that is level with nothing, from standing on a shelf that
        rocks. They are kept afloat. Each is stamped on receipt, and never before noon, so nobody is
        up for the morning tide. Among them is a pie dish, with Zabala's name on the bottom.
      facts:
      - {rules-out: ashore}
      - {rules-out: tide}
    zabala:
      source: witness
      name: dish
      journal: The Trustee sends out for his supper, and Zabala never forgets an order.
      room: eels
      person: zabala
      after: [empties, tins]
      tasks:
      - name: eels
        sign: He confides only in those who finish their eels.
        about: They are in a green liquor, and there are a good many.
        ways: {social-grace: easy, convince: easy, health: above-average}
        passed: "{a} {a:ask} for the recipe, and he sits down opposite."
        failed: "{a} {a:leave} a piece under the spoon."
      - name: own tongue
        sign: A cook or a sailor could talk to him in his own tongue.
        about: It is mostly about onions.
        ways: {"language:spanish": very-easy, intellect: easy}
        only-for: [cook, boatman]
        passed: "{a} {a:agree} with him about onions."
        failed: "{a} {a:mention} the French."
      last-resort:
        name: round of pies
        sign: A round of pies would do it, for a shop full of Dockers.
        says: "{a} {a:stand} the house its dinner, and the house listens."
        cash: 6
      learns: >-
        Two eel pies, lids loose, no parsley, and a spoon of jam on the side. Jam. And the note
        says, as usual. So it is somebody who has sat on my benches. I have thought who, and I do
        not want to think it, and I will not say. Ask who paid for the strike to end. And the big
        one who fetches it, I can keep him here an hour with a slow oven.
      facts:
      - {fits: pies}
      edge: guard
    orders:
      source: record
      name: the order slips
      journal: Zabala's old orders go out with his rubbish, at the back of the Ropewalk.
      room: ropewalk
      after: [empties, tins]
      tasks:
      - name: card machine
        sign: His old card machine has been thrown out with them.
        about: It has been dropped in liquor, but it has a memory.
        ways: {computer-operation: very-easy, electronics: easy, computer-technology: very-easy}
        passed: "{a} {a:dry} it on a sleeve, and it prints a yard of suppers."
        failed: "{a} {a:get} it to say DECLINED."
      - name: spike
        sign: There are years of them, on a spike.
        about: The bottom ones have become a kind of cheese.
        ways: {research: very-easy, scrounging: easy, health: above-average}
        passed: "{a} {a:work} down through the jam."
        failed: "{a} {a:lose} the place, and nearly lunch."
      last-resort:
        name: tipping out
        sign: There is tipping out the bins, down the whole Ropewalk.
        says: "{a} {a:spread} it all out, and the gulls announce it."
      learns: >-
        Two eel pies, lids loose, no parsley, jam. It is the same every night for three years, on an
        account that has no name but a very low number. It was opened long before the strike, by a
        regular. Since then it has been paid from something at the Harbour Company's pay office.
      facts:
      - {fits: pies}
    files:
      source: record
      name: the last files
      journal: Somebody was paid to end the strike. The Harbour Company may have kept the receipt.
      room: pay
      after: [zabala, orders]
      tasks:
      - name: drift
        sign: The last files that the company opened lie at the bottom of the drift.
        about: >-
          They are under half a ton of wet wage slips. They could be dug for, or reasoned toward.
        ways: {research: very-easy, criminal-investigation: very-easy, scrounging: easy, lifting: easy, intellect: above-average}
        passed: "{a} {a:draw} one thin folder out of the heap, by the corner."
        failed: "{a} {a:start} a small landslide of overtime."
      last-resort:
        name: shovel
        sign: There is a shovel, and a window to throw things out of.
        says: "{a} {a:empty} the office into the street until one folder is left."
        harm: 1
      learns: >-
        The company was two days from giving in. Then it found one of the committee who would say
        that the strike fund was empty, and paid with the fund and "one of our premises, surplus".
        The receipt is dated the tenth of March, and signed with a flourish that could be anything.
        A clerk has noted that the payee ceased to exist last night, and is not to be greeted. The
        Dockers would not like to see this.
      facts:
      - {fits: company}
      - {rules-out: later}
      edge: leverage
    ilunga:
      source: witness
      name: last night
      journal: >-
        Ilunga was up in his crane on the night that the strike was lost, and has never said what he
        saw.
      room: stand
      person: ilunga
      after: [zabala, orders]
      tasks:
      - name: old wound
        sign: It is an old wound, and will want careful handling.
        about: He thinks that he should have shouted.
        ways: {convince: easy, streetwise: easy, social-grace: easy, intellect: above-average}
        passed: "{a} {a:tell} him that nobody would have heard, from up there."
        failed: "{a} {a:ask} why he did not shout."
      - name: union card
        sign: He would tell anyone who has carried a union card.
        about: There is a handshake, which hurts.
        ways: {strength: easy}
        only-for: [labourer, boatman, veteran]
        passed: "{a} {a:return} it with interest."
        failed: "{a} {a:say} ow."
      last-resort:
        name: meeting
        sign: You could call a meeting, and ask him in front of it.
        says: "{a} {a:bang} on a rail until the Stand is full, and he tells them all."
      learns: >-
        I saw the manager come down to the water with a bag and a bunch of the Company's own keys,
        and hand them to someone in a hood. One of ours. In the morning we were told that the fund
        was empty, and three of the committee were gone. It was one of those three. I've not wanted
        to know which. Ask the Padre why the lifeboat never went.
      facts:
      - {fits: company}
      - {rules-out: later}
    charts:
      source: record
      name: the tide charts
      journal: >-
        Two of the committee went into the water on one calm night, and the lifeboat never launched.
        The tide gauge will have a record.
      room: tide
      after: [files, ilunga]
      tasks:
      - name: old charts
        sign: The old charts for March 2025 are somewhere among the pigeonholes.
        about: Each is a day of the sea, in violet ink. They are filed by the moon.
        ways: {research: very-easy, seamanship: very-easy, navigation: easy, science: very-easy, intellect: above-average}
        passed: "{a} {a:unroll} the ninth of March, and {a:follow} the line along to midnight."
        failed: "{a} {a:unroll} a very interesting week in 1931."
      last-resort:
        name: official inquiry
        sign: An official inquiry would be answered, with a copy to the harbour.
        says: "{a} {a:fill} in a form, which Mr Thackeray pins up outside as the rules require."
      learns: >-
        It was the lowest tide for eighteen years. The lifeboat could not launch because there was
        nothing to launch into. Under the swing bridge there was bare stone, and the Observer has
        noted that Lascelles was found on it, quite dead. The foot of the Steps was two hundred
        yards from the sea, and a man who took off his boots there did so to keep them out of the
        mud. The pen has also jumped at ten every night since, when three heavy bolts go home
        somewhere until morning.
      facts:
      - {rules-out: tom}
      - {rules-out: midnight}
    padre:
      source: witness
      name: lifeboat
      journal: >-
        Two of the committee went into the water on one calm night, and the lifeboat never launched.
        Padre Evensen was its coxswain.
      room: mission
      person: evensen
      after: [files, ilunga]
      tasks:
      - name: conscience
        sign: She has it on her conscience, where it might be reached.
        about: It was not told to her in confession. She only wishes that it had been.
        ways: {convince: easy, social-grace: easy, journalism: very-easy, intellect: above-average}
        passed: "{a} {a:ask} what she would tell somebody else to do."
        failed: "{a} {a:quote} scripture, and {a:are} corrected."
      - name: harmonium
        sign: She talks more easily over the harmonium.
        about: Two of the notes are missing.
        ways: {"artistic-expression:music": very-easy, performance: easy}
        passed: "{a} {a:play} for those in peril, softly."
        failed: "{a} {a:find} both of the missing notes."
      last-resort:
        name: after service
        sign: You could stand up and ask after service.
        says: "{a} {a:ask} before twelve seamen, and she will not lie in church."
      learns: >-
        There was no water. We stood on the slip like fools, looking at half a mile of mud. I found
        Tom Lascelles on the stones under the bridge and buried him myself, quietly, for his
        sister's sake. I never asked how anyone else could have drowned. I walk the harbour at
        midnight, thinking about that, and I can tell you that every door on it is bolted by ten.
      facts:
      - {rules-out: tom}
      - {rules-out: midnight}
    mudlarks:
      source: scene
      name: the supper basket
      journal: >-
        The Trustee's supper crosses the harbour every night, and is never seen to go in at a door.
      room: swing
      after: [zabala, orders]
      tasks:
      - name: basket
        sign: The basket is going by now, under a cloth.
        about: It can be followed by nose, at a safe distance.
        ways: {stealth: easy, tracking: easy, disguise: easy}
        passed: "{a} {a:drift} after it into the fog, and {a:drift} back knowing how it ends."
        failed: "{a} {a:tread} on a gull."
      - name: channel
        sign: It could be watched from the channel.
        about: It is about nine degrees.
        ways: {swimming: very-easy, seamanship: easy, health: above-average}
        passed: "{a} {a:hang} on a buoy, and {a:see} it all."
        failed: "{a} {a:are} fished out with a boathook."
      learns: >-
        The basket goes up on a line, to a hatch on the blind side that is left on the hook for it.
        A person who did not mind smelling of eels could go the same way.
      edge: back-way
    docker:
      source: prisoner
      name: the trustee
      journal: >-
        The Dockers take their orders through a door. One of them may have seen something under it.
      after: [widow]
      learns: >-
        The Trustee is an invalid, and does not open even for the Friday count. But once a Docker
        tried the handle, and an arm came out. It opened very wide before it closed, and the left
        dropped, as it does when its owner is pleased.
      facts:
      - {rules-out: count}
      edge: signature
  raid: >-
    The bolts of the lightship are drawn once a day, for two eel pies. The Trustee is aboard, living
    on the memorial, and the Dockers who stand guard have no idea who it is.
  boss: con
  closing: >-
    They bring him along the mole and over the bridge in his slippers, and Saltgate comes out to
    see. Nobody throws anything. At the Steps he draws breath for a speech, and four hundred people
    turn their backs. That evening the tins are carried to the end cottage, where Mrs Maddern has
    them counted, and shared by the old pay list. She keeps the price of two slates, and of a
    divorce.
