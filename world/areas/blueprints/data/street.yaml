# docs/builders/blueprints.md explains the keys.
about: A street with a gang on it, and lots for other areas to join.
words:
  saint: [St. Jude's, St. Anne's, St. Casimir's, St. Monica's]
  bus: ["9", "14", "31", "52", "88"]
  gone: [cinema, bathhouse, maternity home, dance hall, library]
  advert: [dental implants, a holiday in Portugal, funeral insurance, a career in the police]
  notice:
  - LOST, one grey cat, answers to nothing. All the tabs have been torn off, and the cat is still lost.
  - RESIDENTS' MEETING, to discuss the situation. CANCELLED has been added, in a shakier hand.
  - DID YOU SEE ANYTHING on the night of the 9th? Every tab is still there.
  - ROOM TO LET, at the back, away from the windows. It costs more than the one at the front.
  boot:
  - Forty left shoes, new in their tissue. The right ones must be coming separately.
  - A child's cello, and the note that excuses her from games.
  - Eleven parking meters, with the concrete still on their feet.
parts:
  corner:
    names: [The Corner of $name, The Top of $name, The Crossing at $name]
    description:
    - - $name starts here, under a traffic light that has been on amber since the spring.
      - One traffic light hangs over the end of $name, changing for nobody.
      - Cabs come as far as this traffic light, and let people walk the rest of $name.
    - - The drain is blocked, and the puddle round the lamp post is pink with neon.
      - Years of wet paper have made the lamp post twice as thick at eye level.
      - A bicycle wheel is locked to the lamp post, very securely.
    props: {solid: lamp post, hanging: traffic light, slick: puddle, missiles: bicycle wheel, perch: kerb}
    sounds: [Tyres hiss past and do not turn in. A relay clicks overhead., A crossing bleeps for the blind.]
    smells: [Wet paper and exhaust., "Fried onions, from a cart that has gone home."]
    extras:
    - says: On the kerb, beneath a taped-up notice, is $mark.
      room:
        size: medium
        details:
          traffic light: There is a camera on top of it, with a sock over the camera.
          lamp post: The paint has been rubbed off at the height of a shoulder. Somebody leans here in shifts.
        writings: {notice: $notice}
    post: watch
    doing: ["{a} leans on the lamp post, counting who comes in.", "{a} is on the kerb, not crossing."]
  shops:
    off: [corner]
    ways: [east, west]
    names: [The Parade, The Shops on $name, Shutter Row]
    description:
    - - A barber, a bookmaker and a place that unlocks phones, all with their shutters down.
      - Six shops share one awning, and five have not had their shutters up this year.
      - The shutters come down at four along here. The baker's has been down since a van backed into it.
    - - One window is still lit, and a plastic cat waves from it at the rain.
      - A chemist has left one window uncovered, with nothing in it worth the glass.
      - The only window with no steel over it belongs to a glazier.
    seen: ["$Way, the street runs between shut shops.", A row of shops begins $way.]
    props: {solid: shutters, fragile: window, sheet: awning, missiles: broom}
    sounds: [Rain rattles on steel slats., An alarm has been ringing so long that it has gone hoarse.]
    smells: [Hair oil and wet cardboard., "Yesterday's bread, and spray paint."]
    extras:
    - says: The gutter has been swept, exactly as far as it was somebody's job.
      room:
        size: medium
        walls: true
        lots: [northeast, southwest]
        details:
          shutters: Those that have paid carry $mark. The others carry dents.
          window: The putty is still soft. It is the third pane since Christmas.
    - chance: 0.6
      says: The broom is still out.
      room: {things: [{kind: staff, name: yard broom, about: Five feet of ash. The head is optional.}]}
    post: guard
    doing: ["{a} is trying each shutter with one foot.", "{a} waits under a sign, out of the wet."]
  terrace:
    off: [corner, shops]
    ways: [east, west]
    count: {small: [0, 0]}
    names: [$saint Terrace, The Even Numbers, Halfway down $name]
    description:
    - - Tall brick houses, built for one family each and now with nine bells to a door.
      - The houses stand shoulder to shoulder here, with sheets for curtains and a column of bells each.
    - - Cars line both kerbs with their gloveboxes left open, to save the windows.
      - The cars along here have moss on their wipers. Moving one would mean losing the space.
    - - Somewhere upstairs, a television is turned down so that its owner can listen.
      - A light goes off on a third floor as you pass, and a curtain moves.
    seen: ["$Way, it is all houses and parked cars.", The street goes on $way between tall houses.]
    props: {barrier: parked cars, solid: houses, missiles: wipers}
    sounds: [Twenty televisions and one baby., Rain taps on car roofs. A chain goes on a door.]
    smells: [Cabbage and cumin., Wet leaves and cold engines.]
    extras:
    - room:
        size: medium
        cover: partial
        lots: [northwest, southeast]
        details:
          bells: Most of the names have been picked off. People here would sooner miss a parcel.
          cars: One has a note on the dash, saying that there is no radio. Somebody has checked.
    - chance: 0.6
      room:
        obstacles:
          saloon:
            sign: A brown saloon sits very low on its back springs.
            about: It is the only car here that nobody has touched. The boot is held by a cheap lock.
            ways: {lockpicking: easy, mechanic: very-easy, strength: above-average}
            passed: {says: "{a} {a:spring} the boot of the saloon.", tells: $boot, experience: 1}
            failed: {says: "{a} {a:find} the one car alarm in the street that works.", alerts: true}
  shelter:
    off: [corner, shops, terrace]
    ways: [east, west]
    names: [The Bus Shelter, The Number $bus Stop, Request Stop]
    description:
    - - The road widens for a bus shelter, whose glass has been swept into a neat green heap.
      - A bus shelter stands at the kerb, with a roof that collects the rain and delivers it in one place.
    - - The bench was designed so that nobody could sleep on it, or sit.
      - Three cushions have been tied to the bench, by people who know how long it will be.
    - - An advertisement for $advert gives the only light.
      - Everything is lit blue by an advertisement for $advert.
    seen: [A bus shelter glows $way., "$Way, the road widens at a bus stop."]
    props: {perch: bench, solid: bus shelter, light: advertisement, missiles: cushions, fragile: timetable}
    sounds: [A recorded voice apologises for the delay., Water falls from a plastic roof in one thick rope.]
    smells: [Damp coats and vinegar., Old cigarettes.]
    extras:
    - room:
        size: medium
        lots: [northeast, southeast]
        details:
          bench: Underneath is a row of empty wallets, pushed up behind the rail.
          advertisement: The woman in it has had a tooth inked out, and looks more local.
    - chance: 0.7
      says: There is a timetable.
      room:
        writings: {timetable: "The $bus runs every ten minutes. After dark it does so without stopping."}
    - chance: 0.5
      room: {occupants: [{person: bystander, doing: "{a} is waiting for the $bus, with the exact fare."}]}
  bridge:
    off: [shops, terrace, shelter]
    ways: [east, west]
    count: {small: [0, 0], medium: [0, 1]}
    names: [Under the Railway, The Low Bridge, The Arch]
    description:
    - - The street ducks under a railway, and the girders drip whether it is raining or not.
      - Black girders carry four tracks over the road, low enough to have opened several vans.
    - - The lamps have been put out one at a time, by somebody with a good arm.
      - There are six lamps in wire cages, and the cages are all in perfect condition.
    - - Generations of pigeons have made the pavement soft to walk on.
      - You cross it by aiming at the grey patch at the other end.
    seen: ["$Way, the road dips under a railway bridge.", The black mouth of a bridge is $way.]
    props: {hanging: girders, fragile: dead lamps}
    sounds: [A goods train goes over and takes its time., Every drip has an echo. Wings shuffle overhead.]
    smells: [Pigeons and brake dust., Wet soot.]
    extras:
    - room:
        dark: true
        walls: true
        cues: [darkness, mould]
        lots: [northwest, southwest]
        things: [brick]
        details:
          girders: Striped with the paint of every van that thought it would fit.
          lamps: The city mends them in April. It is done by the second week of May.
    post: guard
    lurks: 0.6
    doing: ["{a} stands against the brickwork, where it is driest.", "{a} is throwing gravel at the pigeons."]
  roadworks:
    off: [terrace, shelter, bridge]
    ways: [east, west]
    count: {small: [0, 0], medium: [0, 0]}
    names: [The Roadworks, Road Closed, The Water Company's Hole]
    description:
    - - Half the road has been dug up, and the trench has been there long enough to have reeds.
      - A trench runs down the middle of the road, with planks across it for the residents.
    - - A small digger kneels at one end. Its seat, doors and engine have been taken in out of the rain.
      - The contractors left a digger behind when they were asked for a second payment.
    - - Yellow clay has been walked over everything, and up every doorstep.
      - Orange lamps blink on the wet clay, each to its own time.
    seen: [Orange lamps blink round some roadworks $way., "$Way, the road has been dug up."]
    props: {pit: trench, solid: digger, slick: clay, fragile: planks, light: orange lamps}
    sounds: [Plastic fencing flaps. Clay sucks at your shoes., Water runs steadily out of a pipe.]
    smells: [Clay and a little gas., Cold tar.]
    extras:
    - room:
        poor-footing: true
        height: 6
        cover: partial
        lots: [northeast, southwest]
        things: [{kind: club, name: pick handle, about: Hickory. The pick went for scrap.}]
        details:
          trench: Four pipes in four colours. A fifth has been added since, and leads to somebody's flat.
          digger: The hours are still being billed.
  stoop:
    off: [shops, terrace, shelter]
    ways: [north, south]
    count: {small: [0, 1]}
    names: [The Stoop of Number $bus, Coronation Mansions, The Brownstone Steps]
    description:
    - - Nine stone steps climb to a front door that the tenants have given up using.
      - A broad flight of steps, hollowed by a century of feet and lately by being sat on.
    - - The railings have lost their spikes to the weapons law, and each stump has been painted.
      - Geraniums are wired to the railings, and have been used as an ashtray.
    - - From the top you can see who is coming, and who has been shopping.
      - Whoever has the top step has the only dry seat in $name, and knows it.
    seen: [Stone steps climb to a stoop $way., "$Way, a porch light burns over a stoop."]
    props: {perch: steps, barrier: railings, missiles: geraniums, doorway: front door, fragile: chair}
    sounds: [Somebody indoors is practising scales., An entryphone crackles. Somebody is listening on it.]
    smells: [Spilt beer and geraniums., Floor polish from under the door.]
    extras:
    - room:
        walls: true
        height: 6
        details:
          steps: Sunflower husks on every one, deepest on the third. It is a long shift.
          railings: A shopping bag hangs from them on a rope, so that the fourth floor need not come down.
    - chance: 0.6
      says: A chair has been brought out, and broken.
      room: {things: [{kind: club, name: chair leg, about: Turned beech. It was one of a set.}]}
    post: guard
    doing: ["{a} takes up most of the third step.", "{a} is going through the tenants' post."]
  basement:
    off: [stoop]
    ways: [down]
    count: {small: [0, 0], medium: [0, 0], large: [0, 1]}
    names: [The Basement Flat, The Caretaker's Room]
    description:
    - - One low room, with a barred window that looks out on ankles and a tidemark round the walls.
      - The caretaker lived down here, between the boiler and a window the size of a tea tray.
    - - The bed has been stood on end to make room for parcels, none of them addressed to this house.
      - Everything that was ever left on a doorstep in $name is here, in parcels up to the ceiling.
    - - A path has been left down the middle, one person wide.
      - Mould is working its way up through the bottom layer.
    seen: [A basement door is tucked in $way.]
    props: {stack: parcels, solid: [boiler, barred window], fragile: bed}
    sounds: [Feet go by above your head., One of the parcels is slowly playing a lullaby.]
    smells: [Wet cardboard., Mould and packing tape.]
    extras:
    - room:
        cramped: true
        cues: [mould, tight-spaces]
        things: [{kind: keepsake, name: birthday parcel, about: For somebody who was going to be seven.}]
        details:
          window: A good view of shoes. You could learn everybody's hours from here.
          parcels: Sorted by weight. The light ones have been opened.
    entries:
    - door: {name: basement door, state: locked, key: basement key, lock: easy, about: Swollen with damp.}
  alley:
    off: [shops, terrace, shelter]
    ways: [north, south]
    count: {small: [0, 1]}
    names: [Tripe Passage, Dustbin Alley, The Cut, Behind $name]
    description:
    - - A slot between two buildings, as wide as one dustcart less its mirrors. The bins take up half.
      - The alley was left over when the blocks on each side were measured wrong. It is used for bins.
    - - A kitchen fan breathes on you from the wall, and has grown a brown beard.
      - Grease from a kitchen fan has run down the bricks and out across the cobbles.
    - - Something small looks you over, and leaves without hurrying.
      - The rats here are so many that they keep to the left.
    seen: [An alley opens $way., "$Way is a gap between buildings, full of bins."]
    props: {pit: bins, solid: kitchen fan, slick: grease}
    sounds: [A fan clatters. Claws skate on a bin lid., Pans are being scraped on the other side of a wall.]
    smells: [Fish heads and bleach., Old frying oil.]
    extras:
    - room:
        walls: true
        cues: [rats, tight-spaces, tidiness]
        things: [{kind: stick, name: mop handle, about: Snapped off short. It smells of the job.}]
        details:
          bins: Each has a house number on it, and none is a number from this street.
          fan: The warm patch under it has been slept in, and the cardboard folded for tomorrow.
    - chance: 0.6
      room:
        obstacles:
          meter box:
            hidden: true
            about: There is one more gas meter on this wall than there are gas pipes.
            ways: {notice: average, streetwise: easy, civil-engineering: very-easy}
            passed:
              says: "{a} {a:count} the gas meters, and {a:open} the odd one."
              tells: The runners' float, in a sandwich bag. Somebody has left an IOU for most of it.
              experience: 1
              cash: 10
            failed: {says: "{a} {a:lift} a bin lid, and {a:put} it back quickly."}
    post: guard
    lurks: 0.4
    doing: ["{a} is keeping warm under the fan.", "{a} sits on a bin, drumming with both heels."]
  lot:
    off: [shops, terrace, shelter, bridge, roadworks, alley]
    ways: [north, south]
    onward: true
    names: [The Vacant Lot, The Waste Ground, The Gap in $name]
    description:
    - - The $gone stood here until it was insured. What is left is half an acre of rubble.
      - They pulled down the $gone to build flats, and got as far as the rubble.
      - Weeds stand waist high in the rubble of the $gone. One wall still has its tiles.
    - - A tarpaulin has been rigged over a barber's chair, and a path worn up to it.
      - In the middle, on four pallets, is a dentist's chair with a golf umbrella tied to it.
      - A leather chair faces the way in. There is nothing for anybody else to sit on.
    - - This is where $name comes to explain itself to $gang.
      - People who owe $gang are told to wait by the oil drum, and not to warm their hands.
    seen: ["$Way, firelight shows through a hoarding.", A torn fence lets on to waste ground $way.]
    props: {missiles: rubble, barrier: chair, light: fire, sheet: tarpaulin, solid: [oil drum, wall]}
    sounds: [Wet wood spits in a drum. Bricks shift underfoot., Rain patters on tall weeds.]
    smells: [Burnt paint and nettles., Woodsmoke and wet plaster.]
    extras:
    - says: A fire burns all night, whatever the weather.
      room:
        size: medium
        range: short
        cues: [smoke]
        things: [brick, 2x4]
        details:
          chair: Somebody wipes it down every hour. It is how you start in $gang.
          rubble: Here and there is a piece of the old floor, with part of a welcome on it.
          fire: It is burning a front door. The number is still on it.
    - {chance: 0.3, room: {poor-footing: true}}
    entries: [{guarded: true}]
    post: boss
    doing: ["{a} is by the fire, with the look of hearing excuses.", "{a} has one foot up on the rubble."]
  laundrette:
    off: [shops, terrace, shelter, roadworks]
    ways: [north, south]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The All-Night Laundrette, The Wash Inn, The Coin Wash]
    description:
    - - Twelve yellow machines face a row of bolted seats, under a light that is kind to nobody.
      - It is warm in here, and half the machines have a dishcloth over the slot to show that they are dead.
    - - People come in to be somewhere with a window, and bring one towel as an excuse.
      - The owner visits on Mondays for the coins, at a run, with the engine going.
    - - Odd socks are pegged along a string, in case anyone comes back.
      - A basket of unclaimed socks has a cat-shaped hollow in it.
    seen: [A laundrette has steamed up its window $way., "$Way, a laundrette is open all night."]
    props: {solid: machines, missiles: socks, barrier: bolted seats, pit: basket, light: light}
    sounds: [A zip goes round and round in a dryer., One machine is walking slowly away from the wall.]
    smells: [Hot lint., Soap powder and scorched nylon.]
    extras:
    - room:
        cover: partial
        walls: true
        occupants: [{person: bystander, doing: "{a} is watching one towel go round."}]
        details:
          machines: The end one is kept for $gang, and is always set to cold. It is better for blood.
          socks: Forty or so. Two of them match, and nobody has noticed.
    - chance: 0.6
      room:
        obstacles:
          stuck dryer:
            sign: A dryer has stopped with somebody's work clothes shut inside it.
            about: A nurse's uniform, wanted at six. A coin has jammed the timer that holds the door.
            ways: {mechanic: very-easy, electronics: easy, coordination: average}
            passed: {says: "{a} {a:coax} a bent coin out of the dryer, and the door pops.", experience: 1}
            failed: {says: "{a} {a:start} the dryer on another forty minutes."}
    entries: [{door: {name: glass door, about: PUSH has worn off. Everybody knows.}}]
  court:
    off: [shops, terrace, shelter, bridge, roadworks]
    ways: [north, south]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Basketball Cage, $saint Playground, The Half Court]
    description:
    - - A square of cracked asphalt inside a wire fence three times your height, lit by one floodlight.
      - The city put a fence round this asphalt, painted some lines on it, and had a photograph taken.
    - - The hoop has been bent straight down, and a pair of small trainers hung on it.
      - There is one hoop, and under it a puddle the exact shape of the key.
    - - No child has played here since $gang began using it for interviews.
      - At the centre spot, much retouched, is $mark.
    seen: ["$Way, a gate hangs open on a basketball court.", A floodlit wire cage stands $way.]
    props: {solid: wire fence, hanging: hoop, light: floodlight, slick: puddle}
    sounds: [Wind hums in the wire., A floodlight fizzes in the rain. A gate taps its post.]
    smells: [Wet asphalt and rust., Rubber and cheap cigars.]
    extras:
    - room:
        size: medium
        walls: true
        things: [{kind: chain, name: gate chain, about: It was meant to keep them out after dusk.}]
        details:
          fence: It bellies outward in several places, each about the size of a back.
          hoop: The net went first. There is a plaque on the pole, thanking a councillor.
    post: guard
    doing: ["{a} is bouncing a flat ball, with difficulty.", "{a} hangs on the wire by eight fingers."]
  lockup:
    off: [alley, bridge]
    ways: [north, south, east, west]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Lock-Up, Garage Number $bus, The Bicycle Store]
    description:
    - - A garage with no room for a car. Bicycles hang from the roof in rows, like hams.
      - One bulb, one oil stain, and about sixty bicycles, stacked in order of size down to the tricycles.
    - - They come in at one end of the bench in all colours, and leave the other end black.
      - A bench runs along the wall, with a file for the numbers and a can of black for the rest.
    - - Cut locks have been thrown in a corner, and come up to your knee.
      - Somebody has kept all the bells, in a bucket.
    seen: [A steel garage door is set in the brick $way., "$Way is the door of a lock-up."]
    props: {stack: bicycles, barrier: bench, missiles: [cut locks, bells], light: bulb}
    sounds: [A wheel ticks round somewhere overhead., Rain on corrugated iron.]
    smells: [Spray paint and rubber., Chain oil.]
    extras:
    - room:
        cramped: true
        things: [{kind: chain, name: bicycle chain, about: Off something with twenty-one gears.}, toolbag]
        details:
          bicycles: One still has a child seat, with half a rusk in it.
          bench: Tidily kept. Whoever works here could have had a shop.
    entries:
    - door: {name: garage door, state: locked, key: garage key, about: "Ribbed steel, and $mark."}
