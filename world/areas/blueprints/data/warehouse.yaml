# A warehouse full of other people's things. docs/builders/blueprints.md explains the keys.
about: Stolen goods, a catwalk, a roof, and a boss behind a locked door.

words:
  firm: [Harker & Daughters, Lindqvist Freight, Okafor Bonded, Pell Brothers, Tamura Storage, Voss Transit]
  goods: [water filters, school laptops, hearing aids, asthma inhalers, electric blankets, smoke alarms]
  owner: [St Brendan's Hospice, the Ward Nine Relief Fund, the Seamen's Mission, the Tenants' League]
  year: ["2019", "2021", "2023", "2024"]
  hand: [Big Sal, Dmitri, Old Femi, Noreen, Wojtek, Little Pat]
  buyer: [a hotel uptown, a cruise line, an alderman's brother, the firm that insured them]

parts:
  dock:
    names: [The Loading Dock, Goods Inward, The $firm Dock, Under the Awning, The Lorry Bay]
    description:
    - - A concrete ledge at the height of a lorry's tail, under an awning that keeps off some of the rain.
      - Rain comes off a tin awning in strings. Behind it runs a loading ledge, edged with half tyres.
      - The road backs up to a chipped concrete platform. The awning has been hit by every driver in town.
    - - The signboard still says $firm, but the mark under it is $mark.
      - $firm went bust in $year, and left the signboard. It now carries $mark.
      - Someone has drawn $mark on the signboard, across the name of $firm.
    props: {perch: [ledge, platform], hanging: awning, stack: pallets, slick: oil, fragile: signboard}
    sounds:
    - Rain hammers on a tin awning. Your steps ring on a concrete ledge, with a short drop beside it.
    - A gutter empties on to concrete from a height. Overhead, a loose board taps in the wind.
    smells: [Diesel and wet cardboard., "Hot brakes, not long gone.", Tyre rubber and low tide.]
    extras:
    - room:
        size: medium
        details:
          awning: The holes have been patched with number plates. No two are from the same state.
        writings:
          signboard: $firm. YOUR GOODS ARE OUR GOODS. It was meant kindly at the time.
    - chance: 0.5
      room: {details: {awning: "A new camera is bolted under it, wearing a sock."}}
    - chance: 0.5
      says: Dead pallets are stacked at one end.
      room:
        cover: partial
        things: [{kind: 2x4, name: pallet slat, about: "Rough pine, with two nails left in."}]
        details: {pallets: "The labels have been scraped off, by someone who got bored halfway up."}
    - chance: 0.35
      says: A slick of oil has spread across the concrete.
      room: {poor-footing: true, details: {oil: One long heel mark runs through it. Then an elbow.}}
    - chance: 0.4
      says: A bell push hangs by its wire.
      room: {details: {bell push: "RING AND WAIT, it says. The wire goes into the wall for about an inch."}}
    post: watch
    doing:
    - "{a} stands just behind the drips, watching the road."
    - "{a} sits on the edge of the dock, drumming {a:his} heels."
    - "{a} is eating noodles out of the carton, with one eye on the street."

  floor:
    off: [dock]
    names: [The Main Floor, The Big Shed, The Sorting Floor, Under the Lamps, The Transit Floor]
    description:
    - - Half an acre of concrete, under lamps the size of dustbins.
      - The shed is big enough to have weather. A thin mist hangs round the lamps.
      - One row of lamps is lit, and the walls are a long way outside it.
    - - Crates of $goods stand in blocks, chest high.
      - The crates in the middle hold $goods, and are still wet.
      - Crates of $goods have been put down wherever arms gave out.
    seen:
    - $Way, a rolling shutter has stuck at shoulder height.
    - Light leaks through a curtain of plastic strips $way.
    - $Way is a doorway wide enough for two forklifts.
    props: {stack: crates, light: lamps, solid: forklift, missiles: $goods}
    sounds:
    - Big lamps hum, a long way up. A cough would take a second to come back, and crates break the echo.
    - Rain on an acre of roof, like applause in another building. Grit crunches on open concrete.
    smells: [Sawdust and cold concrete., "Pine, damp and marker pen.", Battery acid and wet rope.]
    extras:
    - room:
        cover: partial
        range: short
        size: long
        details:
          crates: Every one is addressed to $owner. Somebody there is still ringing up to ask.
          lamps: They run off a cable that comes in through a window, from the direction of a street light.
    - chance: 0.5
      room: {details: {crates: "They say $owner, under one coat of paint. It needed two."}}
    - chance: 0.55
      says: A forklift has died with its arms up.
      room: {details: {forklift: The battery has been stolen. There was an inquiry.}}
    - chance: 0.7
      room: {things: [{kind: club, name: crowbar, about: "Blue once, and bright at the business end."}]}
    post: guard
    doing:
    - "{a} is counting crates, and has just lost {a:his} place."
    - "{a} is painting out an address."
    - "{a} leans on a crate, popping bubble wrap one bubble at a time."

  aisle:
    off: [floor, aisle]
    meets: [aisle]
    count: {small: [1, 1], medium: [2, 2], large: [3, 5]}
    names: [Aisle Four, Aisle Nine, The High Racks, Slow Movers, Long Stay, Bonded Goods, Unclaimed Freight,
            Between the Racks]
    description:
    - - Steel racks go up on both sides until the light gives out.
      - The racks lean together here, like people with something to discuss.
      - A lane between orange racks, one forklift wide and scraped to prove it.
      - Chicken wire has been nailed over the racks, thieves being what they are.
      - The racks are bolted to the floor, and in places the floor has come up with them.
      - Somebody has kept these racks in order. The edges line up for thirty yards.
    - - The shelves hold televisions, each with a family's dust still on it.
      - Every shelf is bicycles, hung by the front wheel and still wearing their locks.
      - The shelves sag under coils of copper pipe, with plaster on the ends.
      - Shelf after shelf is $goods, shrink-wrapped by the gross.
      - The low shelves are all church lead, folded like blankets.
      - Nine hundred left shoes fill the shelves. The rights come by another ship.
    - - Tags dangle at eye level.
      - The tags are all in the same round handwriting.
      - Paper tags turn in the draught.
      - A few tags have come off, and been trodden flat.
      - The tags are tied on with butcher's string.
    seen:
    - An aisle runs off $way.
    - $Way is a gap between tall racks.
    - Painted arrows lead into the racking $way.
    - Shelving stretches away $way.
    - A yellow line heads into the stacks $way.
    props:
      solid: racks
      stack: [shelves, shelf]
      slick: dried peas
      barrier: trolley
      missiles: [televisions, left shoes, copper pipe]
    sounds:
    - Loaded shelves stand close on both sides, and soak up your steps.
    - Steel racks tick as they take the weight. Paper flutters by your ear.
    - Loose shrink-wrap breathes in and out, down a long narrow lane.
    - Something small runs along a shelf overhead, stops, and runs back.
    - A drip falls from a great height on to something hollow, between close steel walls.
    smells: [Cardboard., Dust and machine oil., Other people's houses., Mice., Plastic and cold iron.]
    extras:
    - room:
        walls: true
        size: medium
        details:
          racks: A plate gives the safe load. Somebody has added a nought in felt pen.
          tags: Each gives a street, a date and a price. The dates are all wet nights.
    - chance: 0.4
      room: {details: {racks: "One upright is bent like a knee. The chalk beside it blames $hand."}}
    - chance: 0.3
      room: {details: {racks: "They have been climbed. The boot marks stop at a nest of packing foam."}}
    - chance: 0.4
      room: {details: {tags: "SOLD, most of them say. One says MUM'S BIRTHDAY, DO NOT SELL."}}
    - chance: 0.3
      room: {details: {tags: "They come from the old firm's stock, and thank you for choosing $firm."}}
    - chance: 0.25
      says: The tube overhead has blown.
      room: {dark: true, cues: [darkness], details: {tube: "Reported, says a note taped to it, in $year."}}
    - chance: 0.2
      says: A split sack has put dried peas everywhere.
      room:
        poor-footing: true
        cues: [rats]
        details: {sack: "Chewed open from the inside, which raises questions."}
    - chance: 0.25
      says: A trolley stands across the way.
      room: {cover: partial, details: {trolley: Three of its wheels agree.}}
    - chance: 0.3
      room: {things: [{kind: staff, name: shelf pole, about: Six feet of ash. The hook has come off it.}]}
    post: guard
    lurks: 0.25
    doing:
    - "{a} is working along a shelf with a list."
    - "{a} is putting something small into {a:his} own pocket."
    - "{a} sits on a kick stool, rubbing one foot."
    - "{a} stands very still between two uprights."
    - "{a} is shaking a box beside {a:his} ear."

  office:
    off: [aisle]
    onward: true
    names: [The Office, The Manager's Office, The Counting Room, Accounts, The Foreman's Box]
    description:
    - - A plywood room with the only carpet in the building. The desk is wider than the door.
      - Somebody has furnished this room out of stock. There are three clocks, and a desk meant for a bank.
      - The heater is on, the blinds are down, and a steel desk has been placed to face whoever comes in.
    - - A calendar from $firm hangs over a squat green safe.
      - The safe has a kettle on it. The calendar has stopped at March $year.
      - A calendar covers most of a hole in the wall, next to a safe that is plainly the cause.
    - - From here $gang run six streets.
      - Whatever $gang take, this is where it gets added up.
      - There is a chair for visitors, with two inches sawn off its legs.
    seen:
    - $Way is a door marked PRIVATE.
    - An office has been boxed in $way.
    - Warm light shows under an office door $way.
    props: {barrier: desk, solid: safe, missiles: [kettle, clocks], fragile: chair, sheet: blinds}
    sounds:
    - Carpet, suddenly. A heater ticks, and the walls are close and thin.
    - A small warm room. A computer fan whirrs on a desk, and the rain seems to be someone else's problem.
    smells: [Burnt coffee and used banknotes., Cigars and cough sweets., Scorched dust and good soap.]
    entries:
    - chance: 0.5
      guarded: true
      door:
        name: office door
        state: locked
        key: office key
        lock: average
        about: Wired glass, lettered MANAGER. The name underneath has been taken off with a coin.
    - guarded: true
      door:
        name: office door
        state: locked
        key: brass key
        lock: above-average
        about: Oak, with a letterbox and the number 14. It used to be the front of somebody's house.
    extras:
    - room:
        walls: true
        cover: partial
        details:
          desk: The blotter is covered in sums. All of them are subtraction, from other people.
          calendar: Great Ports of the World. This month's has since been sold.
        obstacles:
          safe:
            sign: The safe has a dial worn bright in three places.
            about: Older than anyone who has robbed it. The hinges are on the outside.
            ways: {lockpicking: average, mechanic: above-average, demolition: easy, intellect: difficult}
            passed:
              says: "{a} {a:feel} something drop inside the safe, and {a:haul} the door open."
              tells: Pension books, in bundles, to go back to their owners. The loose notes have no names on.
              experience: 1
              cash: 30
            failed: {says: "{a} {a:try} the handle of the safe. It has heard that one."}
            retry: 120
    - chance: 0.5
      room: {things: [{kind: club, name: golf club, about: A five iron. It has never been out of doors.}]}
    - room:
        obstacles:
          ledger:
            sign: A ledger lies open on the desk. The computer is for patience.
            about: Initials, dates and sums, in a code made up by someone who had to remember it.
            ways: {research: easy, merchant: easy, criminal-investigation: very-easy, intellect: average}
            calls-on: [reading]
            passed:
              says: "{a} {a:run} a finger down the ledger, and {a:tear} out one page."
              tells: The $goods were meant for $owner. They are promised to $buyer, for Friday.
              experience: 2
            failed: {says: "{a} {a:follow} one column to the bottom. It is the tea money."}
    post: boss
    doing:
    - "{a} sits behind the desk, putting banknotes the same way up."
    - "{a} has {a:his} feet on the desk and a telephone on {a:his} chest."
    - "{a} stands with {a:his} back to the safe, stirring a mug with a pen."

  catwalk:
    off: [floor]
    ways: [up]
    names: [The Catwalk, The Gantry, Above the Lamps, The Inspection Walk]
    description:
    - - A yard of steel grating, hung from the rafters on rods. You can see the floor between your feet.
      - The grating runs out over the floor and shifts a little at each step, to let you know.
      - Up here it is ten degrees warmer. A strip of grating crosses the shed, fifteen feet up.
    - - There is a handrail on one side. The other went for scrap.
      - The handrail has been mended with a dressing-gown cord.
      - One length of the handrail is newer than the rest, and about as wide as a man.
    seen:
    - Iron stairs climb to a catwalk $way.
    - A catwalk hangs $way, at the top of some steps.
    props: {solid: grating, fragile: handrail, hanging: [hoist, rods]}
    sounds:
    - Steel mesh rings underfoot, and there is a lot of air under it. The rain is just over your head.
    - Rods creak as the walkway takes your weight. Every sound from the floor comes straight up.
    smells: [Hot dust and pigeons., Rust and baked moths.]
    extras:
    - room:
        height: 15
        cramped: true
        cues: [heights]
        details:
          grating: Thirty years of dropped pens are wedged in it, just out of reach.
          handrail: It passed its last inspection. The inspector did it from the ground.
    - chance: 0.5
      says: A hoist dangles within reach.
      room:
        things: [{kind: chain, name: hoist chain, about: "Four feet of it, black with grease."}]
        details: {hoist: "Rated for two tons. It is used for sending up sandwiches."}
    - chance: 0.5
      says: Pigeons line the nearest girder.
      room: {details: {pigeons: They have seen everything that goes on here and made their comments.}}
    post: guard
    doing:
    - "{a} is looking down at the tops of things."
    - "{a} sits with {a:his} legs over the edge, dropping washers into a bucket."

  roof:
    off: [catwalk]
    ways: [up]
    names: [The Roof, The Warehouse Roof, Among the Skylights, The Leads]
    description:
    - - Tar and puddles, out to a parapet that comes up to the shin. The rain arrives sideways.
      - The roof sags towards the middle, where there is a pond. The parapet is the only dry place to walk.
      - Wind, and wet felt that gives underfoot. Beyond the parapet the city goes on in pink and green.
    - - A row of skylights glows from underneath, like a buffet.
      - The skylights have been painted black, and then scratched by someone who wanted to see in.
      - Half the skylights are glass. The rest are plastic sheet, and look exactly the same.
    - - A ventilator turns its back on the weather.
      - One ventilator goes round, with a limp.
      - A gull has the lee of the ventilator, and is not giving it up.
    seen:
    - A ladder goes on to a hatch $way.
    - Rain gets in round a roof hatch $way.
    props: {fragile: skylights, solid: ventilator, perch: parapet, pit: pond}
    sounds:
    - Open air. Rain rattles on glass at your feet, and traffic comes up from well below on every side.
    - Wind, a squeaking ventilator, and gutters pouring over an edge.
    smells: [Wet tar., "The river, and somebody's onions, from a long way off."]
    entries:
    - chance: 0.5
      obstacles:
        ladder:
          sign: The ladder to the roof has lost its bottom six rungs.
          about: Sawn off, and recently. There is a conduit beside it that might bear weight.
          ways: {mountaineering: very-easy, acrobatics: easy, jumping: easy, strength: average}
          passed: {says: "{a} {a:get} a hand to the seventh rung, and the rest is a ladder.", experience: 1}
          failed: {says: "{a} {a:come} down on the grating, and the whole catwalk rings.", alerts: true}
          retry: 10
    - door: {name: roof hatch, about: "Galvanised, and heavier with the puddle on top."}
    extras:
    - room:
        height: 24
        poor-footing: true
        size: long
        cues: [heights]
        details:
          parapet: From here you can count four streets with no lights on. They are the ones that did not pay.
          skylights: Seen from above, the stock is laid out like a small town, and better kept than yours.
          ventilator: One of its screws is much cleaner than the others.
    - chance: 0.5
      room: {things: [{kind: stick, name: aerial, about: A yard of aluminium. It used to get two channels.}]}
    - chance: 0.7
      room:
        obstacles:
          tobacco tin:
            hidden: true
            about: Something is taped inside the cowl of the ventilator.
            ways: {notice: average, scrounging: easy, mechanic: easy}
            passed:
              says: "{a} {a:reach} into the ventilator to the shoulder, and {a:bring} out a tobacco tin."
              tells: Somebody has been robbing the robbers, a dollar at a time. There is a bus timetable too.
              cash: 15
              experience: 1
            failed: {says: "{a} {a:get} rained on in several different parts of the roof."}

  packing:
    off: [floor, aisle]
    count: {small: [0, 0], medium: [0, 0], large: [1, 1]}
    names: [The Packing Room, Dispatch, The Relabelling Bench]
    description:
    - - This is where things stop being stolen. The bench has a grinder at one end, new boxes at the other.
      - Goods come on to the bench with a history and leave it without one. The grinder does most of that.
    - - Rolls of labels hang above it on a broom handle, and the floor is ankle deep in foam chips.
      - There are labels for every shop in town. Foam chips cling to your legs and try to leave with you.
    seen: ["$Way, foam chips have drifted out of a packing room.", A packing bench shows $way.]
    props: {barrier: bench, slick: foam chips, missiles: labels, solid: grinder, stack: boxes}
    sounds: [Foam squeaks underfoot. A loose end of tape ticks against a long bench.]
    smells: [Glue and ground metal., Hot plastic.]
    extras:
    - room:
        cover: partial
        cues: [dust, tidiness]
        things: [{kind: knife, name: box cutter, about: "Unlawful since the ban, and tied to nothing."}]
        details:
          grinder: Under it is a saucer of bright dust that used to be serial numbers.
          bench: A quota is chalked on the end. Nobody went into crime for this.
        writings: {labels: "FACTORY SECONDS. BANKRUPT STOCK. UNWANTED GIFT."}
    post: guard
    doing: ["{a} is hunting for the end of a roll of tape.", "{a} is sticking labels on, not very straight."]

  cold-store:
    off: [aisle, packing]
    count: {small: [0, 0]}
    names: [The Cold Store, The Freezer, Chilled Goods]
    description:
    - - A steel room furred with frost. Your breath goes ahead of you between two rows of hooks.
      - The cold gets into your fillings. Frost has rounded off the corners, and the hooks along the ceiling.
    - - Most hold sides of beef. One holds a dinner jacket.
      - They carry tuna, stiff as planks and worth more than the building.
      - They are empty, except for a school's whole Christmas dinner in nets.
    - - The floor has been mopped, which was a mistake.
      - A leak has laid ice from wall to wall.
    seen: ["$Way, a thick white door sweats.", Cold creeps along the floor from a door $way.]
    props: {hanging: hooks, solid: beef, missiles: [tuna, picnic box], slick: [ice, frost]}
    sounds:
    - A compressor shudders. Ice creaks underfoot, and heavy things knock together on hooks.
    - Fans roar in a steel box. Your soles stick, and then do not.
    smells: ["Very little. The inside of your nose has frozen.", Old ice and fat.]
    entries:
    - door: {name: freezer door, about: "A foot thick. The inside handle has been checked, often."}
    extras:
    - room:
        poor-footing: true
        walls: true
        things: [{kind: club, name: frozen leg of lamb, about: Illegal until it thaws.}]
        details:
          frost: Someone has scratched a tally in it, up to forty minutes, and then the word SORRY.
          hooks: They run on a rail. Push one and they all have something to say.
    - chance: 0.5
      says: A picnic box sits by itself.
      room: {details: {picnic box: "Vaccines, signed for by nobody. They have at least been kept cold."}}
    post: guard
    lurks: 0.4
    doing: ["{a} has {a:his} hands in {a:his} armpits.", "{a} is stamping some life into {a:his} feet."]

  washroom:
    off: [aisle, packing, floor]
    count: {small: [0, 1]}
    names: [The Washroom, The Staff Toilets, The Ablutions]
    description:
    - - Two stalls, one door between them, and a basin with a brown stripe under the tap.
      - Green tile to shoulder height. The basin is held up by its own plumbing, and the stalls by habit.
    - - The mirror is a sheet of steel, with a dent where somebody disagreed with it.
      - What is left of the mirror will show you one eye at a time.
    - - A notice has been taped up, and then corrected by several hands.
      - There is a notice about hygiene, which is the dirtiest thing here.
    seen: [A tap drips behind a door $way., The washroom announces itself $way.]
    props: {solid: basin, doorway: stalls, spray: tap, fragile: mirror}
    sounds: ["Tile, close all round. A cistern fills and fills and never gets there."]
    smells: ["Bleach, losing.", Pink soap and drains.]
    entries:
    - door: {name: washroom door, about: The little man on it has been given a mask and a sack.}
    extras:
    - room:
        size: point-blank
        cramped: true
        walls: true
        cues: [mould, tight-spaces]
        things: [{kind: staff, name: mop, about: Dry as a wig.}]
        details:
          mirror: You look like someone who has broken into a warehouse.
          stalls: The wall has a long poem about $hand. The cistern lid sits a little crooked.
        writings: {notice: "WILL WHOEVER KEEPS STEALING THE SOAP. The rest has been stolen."}
    - chance: 0.6
      room:
        obstacles:
          cistern:
            hidden: true
            about: The lid has been lifted so often that it has worn a clean edge.
            ways: {notice: easy, streetwise: very-easy, criminal-investigation: very-easy}
            passed:
              says: "{a} {a:roll} up a sleeve, and {a:fish} a freezer bag out of the cistern."
              tells: A phone, kept back from the share-out. It has eleven missed calls.
              gives: stolen-phone
            failed: {says: "{a} {a:find} several things, and {a:wish} otherwise."}

  cage:
    off: [aisle, packing]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Cage, The Lock-Up, High Value]
    description:
    - - Chain-link on four sides and over the top. This is for things small enough to leave in a sock.
      - A room made of chain-link, where $gang keep what they do not trust each other with.
    - - Biscuit tins stand in rows, sorted into rings, medals and teeth.
      - The shelf is all biscuit tins, each with a street's name on the lid.
    - - A violin has been put on top, out of harm's way.
      - In the corner is a violin, in a case with a child's stickers on it.
    seen: [A wire cage stands $way., "$Way, something glints behind chain-link."]
    props: {solid: chain-link, missiles: biscuit tins, fragile: violin}
    sounds: [Wire mesh shivers on every side when you move. Small things shift in tins.]
    smells: [Metal polish and the backs of drawers.]
    entries:
    - chance: 0.6
      door: {name: cage gate, state: locked, key: padlock key, lock: easy, about: Mostly padlock.}
    - door: {name: cage gate, state: locked, lock: easy, about: Its key is inside.}
    extras:
    - room:
        cramped: true
        walls: true
        details:
          violin: Three-quarter size. The rosin is worn into a groove.
          tins: Shortbread, say the lids. It is the usual disappointment, only worse.
        obstacles:
          locket:
            sign: A locket has been left out of the tins, as not worth sorting.
            about: Plate, worn to the brass. Inside are a sailor and half an inscription.
            ways: {research: easy, streetwise: easy, merchant: easy, intellect: above-average}
            passed:
              says: "{a} {a:tilt} the locket to the light, and {a:make} out a name."
              tells: You know the stall. She has been telling people that the clasp must have gone.
              gives: keepsake
              named: brass locket
              luck: 1
            failed: {says: "{a} {a:get} as far as TO MY DEAREST, which could be anyone."}

  mess:
    off: [aisle, packing, floor]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Mess Room, The Canteen, The Tea Corner]
    description:
    - - Six chairs from six different dining rooms stand round a cable drum.
      - A cable drum does for a table. The chairs came out of a cinema, and are still joined together.
    - - A hand of cards has been left face down, next to an espresso machine that nobody can work.
      - Cards lie about, and a jar of instant sits on top of a four-thousand-dollar espresso machine.
    - - The rota on the wall is in three colours.
      - A rota is pinned up with a dart.
    seen: [A smell of toast comes from a room $way., "$Way is a doorway with a tea towel over it."]
    props: {barrier: cable drum, fragile: chairs, spray: espresso machine, missiles: cards}
    sounds: [A fridge shakes itself in a low room. A radio is giving the shipping forecast to the furniture.]
    smells: [Toast and wet socks., Tinned soup and tobacco.]
    extras:
    - room:
        cover: partial
        cues: [betting, smoke]
        things: [{kind: club, name: frying pan, about: It has never once been washed.}]
        details:
          cards: The backs are from three different packs. Everyone knows the ace by its jam.
          espresso machine: It came out of a hotel through the window. The manual stayed.
        writings: {rota: "Monday, chemist's. Tuesday, $owner. Wednesday, bins and washing-up."}
    post: guard
    doing: ["{a} is looking at somebody else's cards.", "{a} is sniffing a carton of milk, undecided."]

  trailer:
    off: [dock]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Trailer, The Back of the Lorry, Tonight's Load]
    description:
    - - Forty feet of plywood tunnel, half unloaded. The floor dips as you step aboard.
      - The inside of a lorry that was going somewhere else this morning. It gets darker towards the front.
    - - Straps hang cut from the walls, and the remaining cartons have slumped into a heap.
      - The cartons of $goods were packed with care. The straps were undone with a saw.
    - - The driver's lunch is still here.
      - Somebody has trodden on the driver's lunch.
    seen: [A trailer is backed up $way., "$Way, a lorry stands with its doors open."]
    props: {stack: cartons, hanging: straps, missiles: lunch, fragile: plywood}
    sounds: [Rain on a thin roof just overhead. Springs groan under a long hollow floor.]
    smells: [Plywood and egg sandwiches.]
    extras:
    - room:
        dark: true
        walls: true
        cramped: true
        cues: [darkness]
        things: [{kind: chain, name: ratchet strap, about: "Webbing, with two pounds of buckle on the end."}]
        details:
          cartons: A delivery note is taped to one. It says that $owner will be in all day.
          lunch: Egg and cress, with a note. DRIVE SAFE, it says.

  boiler-room:
    off: [aisle, packing]
    ways: [down]
    count: {small: [0, 0], medium: [0, 0]}
    names: [The Boiler Room, The Stokehole, The Plant Room]
    description:
    - - A brick cellar, older than the shed. The boiler takes up half, and lights the rest badly.
      - The boiler squats in a pit with its pipes going up like arms. Its pilot flame is the only light.
    - - Sacks of paper wait by the firebox, and the ash has been raked very fine.
      - Whatever comes in with a name on it goes out through here. The ash is ankle deep.
    - - The lagging hangs down in rags that are best not touched.
      - The walls sweat, and after a moment so do you.
    seen: [Warm air rises from some steps to a cellar $way., Steps go to a boiler room $way.]
    props: {solid: boiler, missiles: ash, hanging: pipes, stack: sacks, sheet: lagging}
    sounds: [A flame mutters in an iron belly. Pipes knock at the height of your forehead.]
    smells: [Soot and scorched leather., Gas and burnt paper.]
    extras:
    - room:
        dark: true
        walls: true
        cues: [smoke, darkness]
        things: [{kind: club, name: pipe wrench, about: "Eighteen inches, and warm."}]
        details:
          boiler: The needle is in the red. Someone has dealt with this by turning the gauge to the wall.
          ash: Handbag clasps, mostly. They do not burn.
    - chance: 0.7
      room:
        obstacles:
          burnt papers:
            sign: Some burnt papers have been blown back out of the firebox.
            about: Black, whole, and ready to fall apart. The ink shows silver at the right angle.
            ways: {criminal-investigation: easy, forgery: easy, coordination: above-average}
            calls-on: [reading]
            passed:
              says: "{a} {a:slide} a hand under the burnt papers, and {a:read} them without breathing."
              tells: Lorry routes, a week ahead, on police notepaper. So that is how $gang always know.
              experience: 2
            failed: {says: "{a} {a:breathe}, and the top sheet leaves."}
    post: guard
    lurks: 0.5
    doing: ["{a} is feeding passports to the boiler.", "{a} is drying {a:his} socks on a pipe."]

  tank-house:
    off: [roof]
    count: {small: [0, 0], medium: [0, 0]}
    names: [The Tank House, The Water Tank, The Hut on the Roof]
    description:
    - - A tarred hut, built round a water tank that has been dry since $year.
      - The sprinklers were fed from this tank, until somebody sold the pipe. A hut keeps the rain off it.
    - - Someone lives here, very quietly. There is a camp bed, and a tomato plant in a hard hat.
      - A camp bed is made up along one wall, with hospital corners. A tomato plant leans on the window.
    - - The floor has been swept tonight.
      - A pair of boots is drying, stuffed with newspaper.
    seen: [A tarred hut stands $way., "$Way is the hut that houses the water tank."]
    props: {solid: tank, fragile: camp bed, missiles: tomato plant}
    sounds: [The wind stops. A big empty tank repeats everything you do.]
    smells: [Creosote and tomato leaves.]
    extras:
    - room:
        cramped: true
        walls: true
        details:
          camp bed: Under the pillow is a night watchman's cap from $firm. Nobody told him to stop.
          tomato plant: One tomato, green. It has been given a small umbrella.
          tank: Every lorry since $year is chalked on its side, with the time and the number plate.

  returns:
    off: [aisle, packing]
    count: {small: [0, 0], medium: [0, 0], large: [0, 1]}
    names: [Returns, Dead Stock, The Mistakes]
    description:
    - - A bay for things that were stolen in the dark and looked at afterwards.
      - Everything here was taken by someone who had been told to use initiative.
    - - Thirty shop dummies stand about under dust sheets, round most of a church organ.
      - A church organ lies on its side. Shop dummies have been stacked against it, and some have slid.
    - - The dust has not been walked in for months.
      - No light has been wasted on any of it.
    seen: [Pale figures stand in a bay $way., "$Way, a bay has been curtained off."]
    props: {stack: shop dummies, solid: church organ, sheet: dust sheets}
    sounds: [A draught finds one organ pipe and holds the note. Stiff fingers catch at your sleeves.]
    smells: [Dust and hymn books.]
    extras:
    - room:
        cover: full
        cues: [dust]
        things: [{kind: club, name: dummy's arm, about: The hand is held out as if for a tip.}]
        details:
          dummies: You count them twice, and are glad to get the same answer.
          organ: It took eight men all night. Nobody had asked who buys organs.
