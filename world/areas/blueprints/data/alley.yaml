# A back alley that a gang has made its own. docs/builders/blueprints.md explains the keys.
about: Wet brick, dumpsters, a fire escape, and trouble at the dead end.

words:
  cafe: [Golden Carp, Blue Plate, Lucky Eight, Little Odessa, Second Helping]
  tenant: [Mrs Adeyemi, Mr Kowalczyk, Miss Tran, Mrs Feeney, Mr Haddad]
  cat: [Admiral, Biscuit, Mr Pickles, Duchess, Gordon]
  neon: [pink, green, blue, violet]
  toll: [two dollars, three dollars, five dollars]

parts:
  mouth:
    names: [The Mouth of $name, $name, The Way into $name, The Top of $name]
    description:
    - - A gap between two shops, where the street's $neon neon gets in about ten feet and thinks better of it.
      - The sidewalk turns to cobbles here. A $neon glow from the street lies in the puddles.
      - Two buildings stop just short of each other. The rain between them is lit $neon from the street.
    - - An iron bollard keeps out anything wider than a pram.
      - A bollard leans in the middle, polished by hips.
      - The bollard has been hit by something, and won.
    - - Under the nameplate is $mark.
      - Someone has drawn $mark over the city's nameplate.
      - The nameplate is rusting. Next to it, $mark is kept fresh.
    props: {solid: iron bollard, fragile: nameplate, missiles: dead umbrellas, sheet: poster, light: neon}
    sounds:
    - Tyres hiss on the street. Further in, walls close in and every drip has an echo.
    - A neon sign buzzes round the corner. Footsteps on the street speed up as they pass the gap.
    smells: [Wet brick and exhaust., "Frying from one direction, drains from the other."]
    extras:
    - room:
        walls: true
        details:
          bollard: It was a cannon once. It is the only one in the city that was not handed in.
        writings:
          nameplate: $name, PUBLIC RIGHT OF WAY. Underneath, in marker, is the price, which is $toll.
    - chance: 0.5
      room: {details: {bollard: A paper cup is wired to the top for the toll. It has a slot cut in the lid.}}
    - chance: 0.5
      says: A poster is coming off the wall.
      room: {writings: {poster: "LOST, $cat, grey, one ear. Does not answer to anything. Apply $tenant."}}
    - chance: 0.4
      says: Dead umbrellas have collected in the gutter.
      room:
        things: [{kind: stick, name: umbrella, about: All spine and no cloth.}]
        details: {umbrellas: The wind does it at this corner. People let go and keep walking.}
    post: watch
    doing:
    - "{a} has one foot up against the wall, and a view of both ways."
    - "{a} is pretending to wait for a bus."
    - "{a} stands out of the rain, jingling other people's change."

  run:
    off: [mouth, run]
    onward: true
    count: {small: [1, 1], medium: [2, 2], large: [3, 3]}
    names: [Behind the Shops, The Backs, Under the Wires, Tradesmen's Entrances, The Long Wet, Bin Row]
    description:
    - - The backs of buildings, which were not meant to be looked at and know it.
      - Five floors of brick on either hand, with a strip of orange sky on top.
      - Every window along here has been bricked up, each in a different brick.
      - The walls are held apart by timber props, high up and green with age.
      - Air conditioners stick out of both walls, all dribbling.
    - - A dumpster takes up half the width.
      - You have to turn sideways for the dumpster.
      - A dumpster has rolled out from the wall and stayed there.
      - The lid of a dumpster is propped open on its own contents.
      - Somebody has chained a dumpster to a pipe, in case.
    - - A gutter runs down the middle, carrying a noodle.
      - The gutter is doing the work of a small river.
      - What is in the gutter has a rainbow on it.
      - The gutter has silted up with cigarette ends.
      - Suds from somewhere slide along the gutter.
    seen:
    - The alley goes on $way.
    - $Way, the cobbles lead further in.
    - $Way, it gets narrower and wetter.
    - The water runs off $way, and so does the alley.
    props:
      solid: dumpster
      pit: gutter
      slick: [grease, suds]
      stack: bed frame
      hanging: [timber props, air conditioners]
      missiles: rubbish bags
    sounds:
    - Rain booms on a dumpster lid. Brick is close on both sides, and water runs between your feet.
    - Fans whirr in the walls. Something heavy turns over inside a steel bin.
    - A television laughs, three floors up. Down here there are only drips and cobbles.
    - A bottle rolls along between the walls, a little ahead of you.
    smells: [Cabbage., Old fat and wet cardboard., Bleach over something worse., "Fish, from some time ago."]
    extras:
    - room:
        walls: true
        cover: partial
        details:
          dumpster: The city's sticker says that it is emptied on Tuesdays. It does not say which.
          gutter: A bus pass goes by, face up, looking its age.
    - chance: 0.4
      room: {details: {dumpster: "The top layer is wallets, spread open like mussels."}}
    - chance: 0.3
      room: {details: {dumpster: "NO HOT ASHES, it says. It has been on fire at least twice."}}
    - chance: 0.4
      room: {details: {gutter: "It is older than the street, and was a brook. It still tries in spring."}}
    - chance: 0.3
      room: {details: {gutter: There is a tooth in it. The filling has been taken out.}}
    - chance: 0.25
      says: Grease has got all over the cobbles.
      room: {poor-footing: true, details: {grease: It comes from the $cafe. So does most of the flavour.}}
    - chance: 0.25
      says: A bed frame has been left out to die.
      room:
        things: [{kind: 2x4, name: bed slat, about: "Pine, and bowed by years of somebody."}]
        details: {bed frame: "FREE, says a card. Even here, nobody has taken it."}
    - chance: 0.25
      says: Rats have opened the bags.
      room: {cues: [rats, tidiness], details: {rats: They look up as staff do when you come in near closing.}}
    post: guard
    doing:
    - "{a} is going through a handbag, and dropping what {a:he} {a:do} not want."
    - "{a} sits on the dumpster with {a:his} collar up."
    - "{a} is throwing bottle tops at a drain."
    - "{a} is trying on a stranger's glasses."

  bend:
    off: [run]
    onward: true
    names: [The Bend, The Dog-Leg, The Blind Corner, The Elbow]
    description:
    - - The alley kinks round the buttress of a chapel that is no longer there.
      - Two surveyors disagreed here, and the alley swerves round a buttress to settle it.
      - A brick buttress shoulders the alley aside. Nothing beyond it can be seen from the street.
    - - A traffic mirror is bolted high up, and the lamp beside it has been put out.
      - There is a lamp, with a stone in it, and a round mirror for seeing who is coming.
      - A wing mirror has been wired to the bracket of the dead lamp.
    seen:
    - $Way, the alley bends out of sight.
    - There is a blind corner $way.
    - The light gives out at a bend $way.
    props: {solid: buttress, hanging: mirror, missiles: flowers}
    sounds:
    - The street noise stops as if a door had shut. Your own steps come back from round a corner.
    - Wind hoots across an angle of brick. Glass crunches underfoot.
    smells: [Moss and cigarettes., Cold stone and cats.]
    extras:
    - room:
        dark: true
        walls: true
        cues: [darkness]
        things: [brick]
        details:
          buttress: Behind it is a dry patch the shape of a person, and a great many cigarette ends.
          mirror: It has been angled with care, and not for the benefit of people coming in.
          lamp: The city mends it every March. It lasts until about teatime.
    - chance: 0.5
      says: Somebody has left flowers in a jar.
      room: {details: {flowers: "Plastic, so as to last. The card has run, all but the age."}}
    - chance: 0.6
      room:
        obstacles:
          loose stone:
            hidden: true
            about: One stone low in the buttress has no moss on it.
            ways: {notice: average, streetwise: easy, civil-engineering: very-easy}
            passed:
              says: "{a} {a:walk} a stone out of the buttress, and {a:feel} about behind it."
              tells: This is where things wait until their owners stop looking. One has not stopped ringing.
              gives: stolen-phone
              experience: 1
            failed: {says: "{a} {a:put} a hand on a slug."}
    post: guard
    lurks: 0.6
    doing:
    - "{a} is tucked in behind the buttress."
    - "{a} is watching the mirror, and fixing {a:his} collar in it."

  narrows:
    off: [bend]
    count: {small: [0, 0], medium: [0, 0]}
    names: [The Narrows, The Squeeze, Fat Man's Grief]
    description:
    - - One wall has been bulging for a century, and has nearly arrived. You go through sideways.
      - The walls come in until both your sleeves are wet. Even the rain has to take turns.
    - - Pipes cross at the height of the forehead. The brick is rubbed smooth in a long stripe on each side.
      - A bundle of pipes takes what headroom there was. Years of coats have left a stripe along the brick.
    seen: ["$Way, the walls close to a slot.", There is a crack between two buildings $way.]
    props: {hanging: pipes, solid: brick}
    sounds: [Your breath comes straight back off the brick. Pipes gulp beside your ear.]
    smells: [Wet mortar and other people's coats.]
    extras:
    - room:
        size: point-blank
        cramped: true
        walls: true
        cues: [tight-spaces, mould]
        details:
          pipes: One is hot. You can tell which by the hair stuck to it.
          stripe: There is a fresh gouge in it, the width of a stolen piano. It goes about halfway.

  dead-end:
    off: [bend, narrows]
    onward: true
    names: [The Dead End, The Bottom of $name, No Through Road, The Back Wall]
    description:
    - - The alley ends at thirty feet of blank wall.
      - It used to go through. Then the expressway came, and put a wall across it without looking.
      - The cobbles run under a concrete wall and presumably carry on.
    - - A tarpaulin has been rigged over a sofa, and this is where $gang hold court.
      - Here $gang have set up house, with a sofa, and a tarpaulin that bellies with rain.
      - A white leather sofa stands under a tarpaulin. It belongs to $gang now.
    - - An oil drum burns in front of it.
      - The light comes from an oil drum, and is mostly furniture.
      - A fire in an oil drum makes everything look larger.
    - - Nobody comes this far by accident.
      - There are no windows on this part, which is why it was chosen.
    seen:
    - Firelight moves on the brick $way.
    - $Way, smoke hangs over the end of the alley.
    - The alley runs out $way, in a red glow.
    props: {barrier: sofa, sheet: tarpaulin, light: oil drum, stack: shopping trolleys, solid: wall}
    sounds:
    - A fire spits in a steel drum. Rain patters on a tarpaulin, and a high wall sends it all back.
    - Walls on three sides. Wood cracks in a fire, and a tarpaulin lets go a bucketful.
    smells: [Burning varnish., Smoke and damp upholstery.]
    entries:
    - {chance: 0.5, guarded: true}
    extras:
    - room:
        walls: true
        size: medium
        cues: [smoke]
        things: [{kind: club, name: table leg, about: "Turned mahogany, charred at one end."}]
        details:
          wall: It is scuffed as high as a frightened person can jump. Above that it is quite clean.
          sofa: $tenant has four payments still to make on it.
          oil drum: A drawer is going in it now, with the lining paper still in.
        obstacles:
          cash box:
            sign: A cash box has been pushed under the sofa, not quite far enough.
            about: Red tin, from a church bazaar. It has been given a better lock than it deserves.
            ways: {lockpicking: easy, mechanic: average, strength: above-average}
            passed:
              says: "{a} {a:get} the lid off the cash box."
              tells: A week of tolls, at $toll a head, and a list of who is behind. You burn the list.
              cash: 25
              experience: 2
            failed: {says: "{a} {a:drop} the cash box. It sounds like a one-man band.", alerts: true}
    - chance: 0.5
      room: {details: {wall: "It carries $mark, ten feet high. They must have stolen a ladder."}}
    - chance: 0.5
      says: Shopping trolleys are drawn up like a fence.
      room: {cover: partial, details: {trolleys: Each still has its coin in. Nobody can get them out.}}
    post: boss
    doing:
    - "{a} has the middle of the sofa, and both arms along the back."
    - "{a} is warming {a:his} hands at the drum."
    - "{a} is stacking coins on the arm of the sofa."

  fire-escape:
    off: [run, bend]
    ways: [up]
    names: [The Fire Escape, The Second Landing, The Iron Stairs]
    description:
    - - An iron landing, two floors up, fixed to the wall by rust and three bolts.
      - The fire escape zigzags up the brick, and leans out a little to see who has got on.
      - Iron slats, wet as fish, with the alley showing between them. The bolts shift when you do.
    - - The window here has bars, a blind and a chest of drawers across it.
      - Behind a barred window, a television is turned up so as not to hear things.
      - A window gives on to it, painted shut and barred for good measure.
    - - Geraniums are drowning in a paint tin.
      - Somebody keeps geraniums out here, against the regulations and the odds.
    seen:
    - A fire escape drips $way.
    - The last flight of a fire escape hangs $way.
    props: {missiles: geraniums, solid: barred window, fragile: loose railing, hanging: fire escape}
    sounds:
    - Iron hums under your feet, and drips fall through it for a long time.
    - Every step rings down two floors of ironwork. A quiz show is going on behind glass.
    smells: [Rust and geraniums., Wet iron and somebody's stew.]
    entries:
    - chance: 0.6
      obstacles:
        drop ladder:
          sign: The drop ladder of the fire escape has been hooked up out of reach.
          about: Ten feet to the bottom rung. There is a drainpipe, and the wall has lost some pointing.
          ways: {jumping: easy, mountaineering: very-easy, acrobatics: easy, coordination: average}
          passed: {says: "{a} {a:take} two steps up the wall, and {a:catch} the bottom rung.", experience: 1}
          failed: {says: "{a} {a:touch} the rung, and {a:land} in a puddle with some depth to it.", harm: 2}
          retry: 10
    extras:
    - room:
        height: 16
        cramped: true
        cues: [heights]
        details:
          window: A card in the corner says $tenant, NO CALLERS. The dust has one clean spot, at eye level.
          geraniums: Red, and recently watered, in this weather. It is an excuse to look down.
    - chance: 0.5
      says: One railing has come loose.
      room:
        things: [{kind: stick, name: iron baluster, about: It came away like a milk tooth.}]
        details: {railing: It is held on with a shoelace. The bow is very neat.}
    post: guard
    doing:
    - "{a} sits on the steps, spitting through the slats and timing it."
    - "{a} is watching somebody else's television through the bars."

  yard:
    off: [run, bend]
    count: {small: [0, 1]}
    names: [Behind the $cafe, The Kitchen Yard, The Slop Yard]
    description:
    - - The back yard of the $cafe, where the menu is explained.
      - A square of greasy flags behind the $cafe. From this side it has no name, only a smell.
    - - An extractor blows hot garlic over a stack of crates and a bucket of something soaking.
      - Crates are set round a bucket for the cooks' breaks, right in the breath of the extractor.
    - - The walls are topped with broken bottles, all of the house wine.
      - A rubber glove has been left on the tap, waving.
    seen: [Steam rolls out of a yard $way., "$Way is the back gate of a restaurant."]
    props: {stack: crates, slick: bucket, spray: extractor, missiles: bottles}
    sounds: [An extractor fan roars over a small walled yard. Your soles peel off the flags.]
    smells: [Garlic and bin juice., Ten thousand dinners.]
    extras:
    - room:
        walls: true
        poor-footing: true
        cues: [rats, smoke]
        things: [{kind: staff, name: yard broom, about: Worn down on one side by a left-handed man.}]
        details:
          extractor: It has grown a brown beard, which streams in the wind.
          bucket: Tomorrow's special. Something in it turns over.
    - chance: 0.5
      says: A grey cat has the dry corner.
      room: {cues: [cats], details: {cat: "One ear. Its collar says $cat. Not lost, just moved."}}
    post: guard
    doing: ["{a} is eating somebody's order with {a:his} fingers.", "{a} is drying off by the extractor."]

  kitchen:
    off: [yard]
    count: {small: [0, 0], medium: [0, 0], large: [0, 1]}
    names: [The Kitchen, The Scullery of the $cafe, The Wash-Up]
    description:
    - - A galley one cook wide, abandoned in the middle of an order. A stockpot mutters on the range.
      - Steel counters and a low ceiling, both running with steam. The stockpot has been left in charge.
    - - Since the ban the chopping is done with a cheese wire, and the tickets have backed up along the rail.
      - The knife block holds a licence application. Tickets curl on a rail above it.
    - - A radio has been wrapped in cling film, and sings on.
      - Three aprons lie where they were stepped out of.
    seen: [The kitchen door is $way., Pans tick behind a screen door $way.]
    props:
      slick: stockpot
      barrier: [steel counters, range]
      missiles: radio
      sheet: aprons
      hanging: ticket rail
    sounds: [A big pot simmers at your elbow. Hanging pans touch each other as you pass.]
    smells: [Star anise and scalded cloths.]
    entries:
    - door: {name: screen door, about: "It keeps the flies in, where they are warm."}
    extras:
    - room:
        cramped: true
        cover: partial
        things: [{kind: club, name: rolling pin, about: "Beech, and still legal."}]
        details: {stockpot: It has not been off the heat since the owner's wedding.}
        writings: {tickets: "Eleven dinners for $gang. Under TO PAY, the cook has drawn a face."}

  court:
    off: [run, bend]
    count: {small: [0, 0]}
    names: [The Court, The Drying Green, The Light Well]
    description:
    - - Tenements stand round a square of cracked asphalt, with all their curtains shut.
      - The alley lets out its belt here. Sixty windows look down on a court, and none of them saw anything.
    - - Washing hangs across it on pulleys, getting a second rinse. A hoop is nailed to one wall.
      - There is a hoop with no net, and washing that has been out since the weekend.
    - - The drain in the middle has given up, and made a lake.
      - A hopscotch is washing away, from the ten down.
    seen: [An arch opens on a courtyard $way., "$Way, wet sheets hang in a court."]
    props: {sheet: washing, hanging: hoop, barrier: car, pit: lake}
    sounds:
    - The walls stand back. Wet sheets slap overhead, and a window is closed very gently.
    - Rain falls straight into a wide brick well. A pulley squeaks, and a baby is hushed.
    smells: [Soap powder and boiled greens.]
    extras:
    - room:
        size: medium
        range: short
        things: [{kind: staff, name: clothes prop, about: "Seven feet long, with a notch in the end."}]
        details:
          washing: Nobody will come down for it while $gang are about. The pegs have started to sprout.
          hoop: A bicycle rim. The ball is on a roof, and the boy who threw it has a job now.
    - chance: 0.5
      says: A car sits on bricks in the middle.
      room: {cover: partial, things: [brick], details: {car: It is wider than any of the ways in.}}
    - chance: 0.6
      room:
        obstacles:
          pulley:
            sign: A basket of shopping is stuck halfway up to a window, on a jammed pulley.
            about: The rope has jumped the wheel. Four floors up, somebody is jiggling it without much hope.
            ways: {mechanic: very-easy, seamanship: very-easy, coordination: average, intellect: average}
            passed:
              says: "{a} {a:flick} the rope back on its wheel, and the shopping goes up."
              tells: The basket comes down again with a bun in it, and five dollars under the bun.
              experience: 1
              cash: 5
            failed: {says: "{a} {a:tug} the rope, and {a:get} an onion on the head."}
    post: guard
    doing: ["{a} is picking out a shirt from the washing.", "{a} is staring down the windows in turn."]

  rooftop:
    off: [fire-escape]
    ways: [up]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Tenement Roof, Among the Chimneys, The Tar Beach]
    description:
    - - A flat roof, and all the rain that the alley was spared. The chimneys stand about in groups.
      - Wet tar, shining $neon from a sign across the street. The chimneys have been capped with saucepans.
    - - A deckchair has been set at the edge, where the whole alley lies below like a crack in a plate.
      - There is no parapet, only a deckchair to show where to stop. It faces down the alley.
    seen: [The stairs go on to the roof $way., A last ladder hooks over the roof $way.]
    props: {solid: chimneys, fragile: deckchair, missiles: saucepans}
    sounds: [Wind over chimney pots. The city is all round and a long way down.]
    smells: [Tar and soot., "Rain, for once with nothing in it."]
    extras:
    - room:
        height: 24
        poor-footing: true
        cover: partial
        size: medium
        cues: [heights]
        things: [brick]
        details:
          chimneys: One is warm. Gulls and lookouts have both worn a place beside it.
          deckchair: From here you can see the cash machine on the street, and very nearly the numbers.
    post: guard
    doing: ["{a} lies in the deckchair under a bin bag.", "{a} stands at the edge, counting people home."]

  garden:
    off: [rooftop]
    count: {small: [0, 0], medium: [0, 0], large: [0, 1]}
    names: [The Beehives, The Roof Garden, The Allotment]
    description:
    - - The next roof has been dug for vegetables. The soil came up five floors in shopping bags.
      - Someone has carried a garden up here, a bucket at a time. The ceiling underneath must be a worry.
    - - Leeks stand in a row of bathtubs, and two hives are roped down against the wind.
      - Two hives sit between bathtubs full of beans. It is the one place that $gang leave alone.
    - - The scarecrow wears a traffic warden's coat.
      - Old compact discs turn on strings, to worry the pigeons.
    seen: [A plank leads to a roof garden $way.]
    props: {pit: bathtubs, stack: hives, fragile: scarecrow, missiles: [leeks, compact discs]}
    sounds: ["Rain on leaves, of all things. A low hum comes from a wooden box."]
    smells: [Earth and wax.]
    extras:
    - room:
        height: 24
        cues: [heights]
        things: [{kind: staff, name: bean pole, about: "Bamboo, with a tendril still holding on."}]
        details:
          hives: The honey comes out $neon. They have found the bins behind the soda works.
          bathtubs: Each has a flat's number on it. The building has been washing in sinks for years.

  lock-up:
    off: [run, court, bend]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Lock-Up, The Old Stable, Garage Three]
    description:
    - - A stable, then a garage, and now where $gang put things until they cool.
      - One bulb lights a brick garage. There is no car, but there are parts of about thirty.
    - - Handbags hang from nails, by colour. Phones are charging along a plank, like piglets.
      - A plank of phones lights up now and then. The handbags have been heaped in a corner.
    - - It is the only dry floor in the alley.
      - A dehumidifier is doing its best.
    seen: [A garage door is let into the wall $way., "$Way is a lock-up, with a new padlock."]
    props: {missiles: handbags, fragile: plank, light: bulb, solid: dehumidifier}
    sounds: ["A dry, shut room. Phones buzz along a plank, one after another, and give up."]
    smells: [Leather and forty kinds of scent.]
    entries:
    - door:
        name: garage door
        state: locked
        key: padlock key
        lock: easy
        about: KEEP CLEAR, IN CONSTANT USE. For once it is true.
    extras:
    - room:
        walls: true
        things: [{kind: club, name: tyre iron, about: It has never been near a tyre.}]
        details:
          handbags: Every one has a packet of tissues in it, and a key to a lock that has since been changed.
          phones: MUM, says one. MUM, says the one next to it.
        obstacles:
          laptop:
            sign: A laptop is wiping the phones, one at a time.
            about: It has done nineteen. It keeps a list, and could be made to work the other way.
            ways: {computer-operation: easy, computer-programming: very-easy, intellect: difficult}
            calls-on: [reading]
            passed:
              says: "{a} {a:stop} the laptop, and {a:set} it to telling every phone's owner where it is."
              tells: The replies start to come in. Several say that they are bringing a brother.
              experience: 2
              luck: 1
            failed: {says: "{a} {a:press} something, and the laptop begins an update."}

  doorway:
    off: [run, court, bend, narrows]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Stage Door, A Deep Doorway, The Theatre Porch]
    description:
    - - The back porch of a dead theatre, six feet deep and out of the wind.
      - Three steps lead up to a theatre's back door, which was bricked in with the handle left on.
    - - Somebody has made a bedroom of it, in cardboard, with a shelf.
      - A bed of cardboard is laid along the top, and a pair of slippers set beside it.
    - - The last playbill is still in its frame.
      - A playbill has faded to blue behind cracked glass.
    seen: [A deep doorway is set back $way., "$Way, steps go into an old porch."]
    props: {sheet: cardboard, fragile: framed playbill, perch: steps, doorway: porch, missiles: slippers}
    sounds: [The rain stops at your heels. Cardboard gives underfoot in a small stone space.]
    smells: [Damp wool and cough mixture.]
    extras:
    - room:
        size: point-blank
        cramped: true
        walls: true
        cues: [charity]
        details:
          cardboard: It came round a refrigerator. The sleeper pays $gang $toll a night for it.
        writings:
          playbill: AN INSPECTOR CALLS, it says. Someone has added NOT ROUND HERE.

  cellar:
    off: [run, court, yard]
    ways: [down]
    count: {small: [0, 0], medium: [0, 0]}
    names: [The Coal Hole, The Dice Cellar, Under $name]
    description:
    - - A coal vault under the cobbles, too low to stand up in with any pride.
      - Black brick curves over your head. The coal went long ago, and left its colour.
    - - A door has been laid across two kegs, for dice. One candle does for everybody.
      - There is a candle in a bottle, and a blanket spread for dice, with the creases ironed in on purpose.
    - - Debts are chalked on the ceiling.
      - The debts go up one wall in chalk and come down the other.
    seen: [Area steps lead to a cellar $way., A coal hatch stands open on a cellar $way.]
    props: {light: candle, missiles: dice, barrier: kegs, sheet: blanket, solid: [brick, vault]}
    sounds: [Water ticks through a low vault. Footsteps cross the ceiling.]
    smells: [Coal dust and spilt rum.]
    extras:
    - room:
        dark: true
        cramped: true
        cues: [betting, darkness, dust]
        details:
          dice: You roll them three times, and get to know the number quite well.
          candle: It came from a church, with the prayer still attached.
        writings: {debts: "Half the alley is here. $tenant owes ninety dollars, and has never been down."}
    post: guard
    lurks: 0.4
    doing: ["{a} is practising a throw.", "{a} is adding a nought to somebody's debt."]

  drain:
    off: [cellar]
    count: {small: [0, 0], medium: [0, 0], large: [0, 1]}
    names: [The Storm Drain, The Culvert, The Buried Brook]
    description:
    - - A brick pipe, chin high, with the whole alley's rain going through it at shin level.
      - Better brickwork than anything above ground, laid by men who knew that nobody would see it.
    - - It ends at a grille, which has been combing the water for years. A ledge runs along one side.
      - Whatever is dropped in the alley ends up against the grille here. There is a ledge, of sorts.
    - - The tide mark is on the ceiling.
      - Every so often the level rises an inch, and thinks.
    seen: [Water is loud through a hole $way., "$Way, the wall has been knocked through to a drain."]
    props: {solid: grille, perch: ledge, slick: water}
    sounds: ["Water rushes round your legs in a brick tube, and rattles through bars."]
    smells: [Better than you feared. It is mostly rain.]
    extras:
    - room:
        dark: true
        poor-footing: true
        cramped: true
        cues: [rats, mould, darkness]
        details:
          grille: Leaves, bank cards, and a doll that has been looking upstream for some time.
          ledge: It is a road. The traffic is small, and leaves droppings.
        obstacles:
          silt:
            hidden: true
            about: Heavy things settle at the foot of the grille.
            ways: {scrounging: very-easy, notice: average, health: above-average}
            passed:
              says: "{a} {a:sift} the silt at the foot of the grille, and something winks."
              tells: A wedding ring. Somebody dropped it down a grating sooner than hand it over.
              gives: keepsake
              named: wedding ring
              experience: 1
            failed: {says: "{a} {a:get} a sleeve full of cold water."}

  shrine:
    off: [run, court, bend, narrows]
    count: {small: [0, 0], medium: [0, 0], large: [0, 1]}
    names: [The Shrine, Our Lady of the Bins, The Niche]
    description:
    - - A blind spur of the alley, swept clean. At the end a plaster saint stands in an old meter cupboard.
      - A gap where a shed was. Someone has whitewashed it, and put up a plaster saint under half an umbrella.
    - - She has been left oranges, incense and a lottery ticket, to cover all the possibilities.
      - Night lights burn round her in jam jars. The oranges are fresh, and nobody has stolen them.
    - - Nothing has been written on these walls, by anybody.
      - A square of carpet has been put down for knees.
    seen: [Small flames waver in a recess $way.]
    props: {missiles: [oranges, incense], stack: plaster saint, sheet: carpet, light: night lights}
    sounds: [It is quieter here than the walls account for. Wicks sputter in glass.]
    smells: [Wax and orange peel.]
    extras:
    - room:
        walls: true
        cues: [smoke, charity]
        details:
          saint: Nobody knows which. She came out of a dumpster with her hands off, and has been very good.
          oranges: One has a note under it, asking for $gang to be moved to another parish.
