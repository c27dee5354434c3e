# docs/builders/areas.md explains the keys.
format: 1
name: Ashfield

district:
  gang: smiths
  safety: 25
  danger: 0.3
  safe:
  - Somewhere a lathe is running, with the door open.
  - A woman wheels a pram down the middle of the way, and does not look at the rooftops.
  - The holes in a road sign have been filled, rubbed down and painted.
  - There is washing out, and some of it is white.
  uneasy:
  - People cross the open ground one at a time.
  - A row of bottles has been set up on a wall. None is broken yet.
  - Red callipers have been painted on a post, and the paint has not finished running.
  - "Something flashes in a high window: a lens, or a pair of spectacles."
  lawless:
  - There is a flat crack, a long way off, and the crows go up and come down again.
  - Splinters of grey plastic lie about, and a rag that somebody has needed.
  - Steel plate has been stood behind the windows that still have people in them.
  - A chalk line marks how far along here you can be seen from the furnace.

blocks:
  terrace:
    name: Furnace Road
    rooms: [road, crossing, terrace, parlour, institute, plots, stores, lodge]
    held:
    - Each house has been lent a pistol and is paying it off.
    - The front rooms are all unused on the side toward the furnace.
    - A boy is selling spent nails by the jar.
    invaded:
    - $Gang have come in, and are walking very close to the walls.
    - The red callipers have been daubed over with $mark, and it is not even level.
    free:
    - The steel plate has come out of a window and been made into a cold frame.
    - A man is standing at his own gate for no reason.
    - There is a bin for handing in pistols and it has had to be emptied.
    kept:
    - A time card has been made out for $crew, and is on the side for those who are in.
    - The prize marrow has been named $crew.
    opens:
      name: Sergeant Bull's evening class
      room: road
      teacher: bull
      shut: >-
        Sergeant Bull has put off his class on wires and fuses, until it is likely to be used for taking them
        apart.
      open: Sergeant Bull has a tea tray of wires and fuses, and will `teach` which to cut.
  works:
    name: The Works
    rooms: [yard, pattern, sawtooth, casting, furnace, slag, tower, pond, mill]
    held:
    - The printers can be heard all night like a field of crickets.
    - Anything that will stand up has been used as a target.
    - The hooter goes for shifts that are on nobody's books.
    invaded:
    - $Gang have the works, and are pressing things to see what they do.
    - Old Margaret has $mark on her, forty feet up.
    free:
    - Somebody is casting a drain cover and a crowd has come to watch.
    - A skylark has gone up and nobody has had a shot at it.
    - An order has come in for two hundred hinges.
    kept:
    - The first thing out of the new mould was a plate that says $crew, backwards.
    - The board says that it is eleven days since an accident, and thanks $crew.
    opens:
      name: the co-operative's tool crib
      room: pattern
      sells: [hacksaw-blade, toolbag, lockpicks]
      shut: >-
        The tool crib is padlocked, under a notice of a workers' co-operative that has been used for target
        practice.
      open: The co-operative has the hatch of the tool crib up, and is selling its first line.
  sidings:
    name: Limbo Sidings
    rooms: [sidings, hump, box, turntable, shed, carriages, tip, approach]
    held:
    - One wagon is always being unloaded and never by day.
    - The signals are used to say who is coming.
    - Crates marked MACHINE PARTS are telling the truth.
    invaded:
    - $Gang have got a wagon moving, and are finding out about brakes.
    - Every wagon has been labelled with $mark, for nowhere.
    free:
    - Blackberries are being picked in the open.
    - The rails have a shine on them as far as the first points.
    - Some old men are oiling an engine and lying about it.
    kept:
    - A shunter has been given nameplates, and is now the $crew.
    - The signals are set at clear for $crew, wherever they may be going.
    opens:
      name: the ash conveyor to the slag bank
      room: hump
      way: up
      to: slag
      shut: The ash conveyor between the Hump and the slag bank is under the guns, and nobody will start it.
      open: >-
        The ash conveyor is running between the Hump and the slag bank. Sit in a bucket, and keep your elbows
        in.
  bores:
    name: The Three Bores
    rooms: [junction, station, tunnel, vent, sump, old, ghost, booking]
    held:
    - The tunnels are used for testing and the echo takes a long time to leave.
    - Range marks have been painted along the wall.
    - A cable as thick as an arm goes off into the dark with the city's electricity.
    invaded:
    - $Gang are down here with a ball of string.
    - Your light finds $mark, and further on the same one again.
    free:
    - Someone has put in light bulbs as far as the bend.
    - Mushrooms are being grown between the rails.
    - A party is being shown round by a man in an anorak.
    kept:
    - The destination board has been wound round to $crew.
    - The tunnel people knock twice on the pipes when $crew are down, and it goes on for miles.
    opens:
      name: Mole's lessons in the dark
      room: junction
      teacher: mole
      shut: Mole is keeping very still. Showing people round is not allowed while a gang has things to hide here.
      open: Mole has lit a lamp, for your sake, and will `teach` how not to be lost.

rooms:
  crossing:
    name: Cinder Lane Crossing
    description: >-
      Nine tracks cross the lane, and the gates still close at ten past each hour for a train that
      was withdrawn. Beyond them the ground turns to black cinders and the sky gets wider. The
      towpath lies east, toward Canal Street; Furnace Road goes west.
    by-day: Willowherb seed blows across the rails like the start of snow.
    by-night: The last street lamp is on this side.
    sound: A bell, a whirr, and then a long quiet in which nothing goes by.
    smell: Wet cinders.
    exits: {west: road}
    props: {barrier: crossing gates, solid: street lamp, slick: loose cinders}
    venues: [street]
    size: long
    range: short
    lots: [southeast]
    details:
      rails: Eight pairs are brown. The ninth is bright, and nobody will say what uses it.
    writings:
      sign: ASHFIELD. WE MADE IT. The full stop is a bullet hole.

  road:
    name: Furnace Road
    description: >-
      It was built wide enough for six thousand bicycles at once. Now a footpath wanders down the
      middle, between young birches. The works lodge closes the west end, Bessemer Terrace is north,
      a lit shop is south and the crossing east.
    by-day: A hare sits on the white line.
    by-night: You steer by the gap between the chimneys, where the stars are.
    sound: Leaves. It takes a while to notice that this is strange.
    smell: Rust, and rain on nettles.
    exits: {north: terrace, south: stores, east: crossing, west: lodge}
    props: {barrier: bicycle stands, hanging: young birches, solid: lodge wall}
    venues: [street]
    unlit: true
    size: long
    range: medium
    cover: partial
    details:
      racks: >-
        A quarter of a mile of bicycle stands. One bicycle is still there, with a birch through its
        frame.
      chimneys: Seven, named for the days of the week. Thursday has a lean.
    occupants:
    - person: bull
      doing: "{a} is lowering a sugar lump into his tea."

  terrace:
    name: Bessemer Terrace
    description: >-
      Sixty houses, of which nine are lived in. Those nine have the finest gates, hinges and boot
      scrapers in the country, all made in the firm's time. The Institute is north, the allotments
      west and Furnace Road south, and to the east one front door stands open.
    by-day: Somebody is cleaning the windows of the empty houses, so as not to let the street down.
    by-night: The nine have each put a lamp in a neighbour's, to look like eighteen.
    sound: A gate closes itself, with a click like a good camera.
    smell: Coal smoke and metal polish.
    exits: {north: institute, south: road, east: parlour, west: plots}
    props:
      barrier: garden gates
      solid: yellow bricks
      doorway: open front door
      hanging: drainpipe
    venues: [street, home]
    walls: true
    size: medium
    cues: [tidiness]
    details:
      gates: One is in aircraft alloy, and can be opened by a sparrow.
      bricks: Black, except where a drainpipe has come down and shown that they are yellow.

  parlour:
    name: Hesketh's Front Room
    description: >-
      The three-piece suite has been put out in the yard, to make room for a granite table that is
      flat to a millionth of an inch. Gauges lie round it in velvet cases. The curtains are kept
      drawn, since sunlight would make things longer. The terrace is west.
    sound: A clock, and a thermostat.
    smell: Petroleum jelly.
    exits: {west: terrace}
    props: {solid: granite table, sheet: curtains, missiles: steel gauges}
    venues: [home]
    cramped: true
    cues: [tidiness]
    details:
      table: >-
        It came home on a coal lorry, the night that the works shut. He says that it followed him.
      gauges: Steel blocks, so true that two of them laid together will not come apart.
    occupants:
    - {person: hesketh, doing: "{a} is waiting for a ball bearing to get over having been touched."}

  institute:
    name: The Mechanics' Institute
    description: >-
      A reading room, paid for by a penny a week from every wage. The stove is kept in, and the
      leather settles are long enough to `rest` on. Every Smith learnt fractions at these tables,
      and none has yet brought a gun past the mat. The terrace is south.
    sound: Coals settle. A page is turned, and smoothed.
    smell: Hot iron and old bindings.
    exits: {south: terrace}
    haven: true
    sells: [first aid kit]
    details:
      shelves: Hydraulics is worn to rags. So, less expectedly, is Poetry.
    writings:
      honours: >-
        APPRENTICE OF THE YEAR, in gold. The last is L. GARRITY, and someone has taken a file to it.
    occupants:
    - {person: amadi, doing: "{a} is blacking the stove."}

  plots:
    name: The Clinker Allotments
    description: >-
      Nothing may be eaten that touches this ground, so it is all grown in baths, ladles and wagon
      bodies, on soil brought in by the pocketful. The sheds are built to a standard that would do
      for submarines. The terrace is east, the lodge south and the pattern store west.
    by-day: Sunflowers stand along the fence, drawing the lead out, a little each year.
    by-night: Slugs are being hunted by the light of a miner's lamp.
    sound: A wind pump turns without a squeak. Bees.
    smell: Tomato leaf.
    exits: {south: lodge, east: terrace, west: pattern}
    props: {pit: bath of leeks, stack: hives, fragile: sunflower fence}
    venues: [park]
    cover: partial
    unlit: true
    things: [{kind: stick, name: dibber}]
    details:
      leeks: Each is in its own length of drainpipe, with its diameter chalked on daily.
      hives: Made from lockers, with the names left on.
    occupants:
    - {person: zsofia, doing: "{a} is going along the hives, telling them the news."}
    obstacles:
      swarm:
        sign: A swarm is hanging from the wind pump, and making up its mind to leave.
        about: >-
          It is a third of Zsofia's bees, in a lump the size of a ham. One firm knock would drop it
          into the box, from somebody calm.
        ways:
          animal-handling: very-easy
          naturalist: very-easy
          veterinary: very-easy
          survival:temperate: easy
          health: above-average
        passed:
          says: "{a} {a:give} the strut one knock, and the swarm drops into the box like wet sand."
          tells: >-
            "They've been unsettled all year," says Zsofia. "There's a hum in the ground. It stops
            for ten minutes at six, like a shift."
          experience: 1
          cash: 10
        failed:
          says: "{a} {a:give} the strut two knocks."
          harm: 3
          apply: squinting
          lasts: 30
        favour: zsofia

  stores:
    name: Tuck's Weighbridge
    description: >-
      Ashfield is being sold by the pound, and this is where it is weighed. A hut with a counter
      stands among sorted hills of copper, brass and iron. Furnace Road is north and the station
      approach south, and a cinder ramp climbs west.
    by-day: A queue of prams waits at the plate, each with a piece of the works in it.
    by-night: A goose is let out, which is worse than a dog.
    sound: Something long is dropped on a heap of others.
    smell: Burnt cable.
    exits: {north: road, south: approach, west: hump}
    props: {stack: hill of scrap brass, barrier: counter, pit: nearest pram}
    venues: [shop, works]
    cover: partial
    sells: [toolbag, flashlight, rope, lockpicks, leather]
    things: [{kind: club, name: length of pipe}]
    details:
      plate: >-
        It dips as you step on, and a needle in the hut says what you would fetch as mixed scrap.
    writings:
      prices: COPPER $4. BRASS $2. WAR MEMORIALS, NO, AND I KNOW YOUR MOTHER.
    occupants:
    - {person: tuck, doing: "{a} is touching things with a magnet, and looking let down."}
    obstacles:
      shell:
        sign: A shell has come in with a load of brass, and everybody is standing well back from it.
        about: >-
          The works made them, two wars ago, and made them well. It has been a doorstop since, and
          has just begun to sweat.
        ways:
          demolition: very-easy
          military-engineering: very-easy
          traps: easy
          science: easy
          coordination: difficult
        passed:
          says: >-
            {a} {a:draw} the fuse, a quarter turn at a time, and {a:lay} it in a bucket of sand.
          tells: >-
            Tuck comes out from behind the iron, weighs the case, and gives you the full rate. It
            has not been known before.
          experience: 2
          cash: 30
        failed:
          says: "{a} {a:hear} something tick, and {a:leave} by way of a heap of radiators."
          harm: 3
        calls-on: [hands]
        favour: tuck

  lodge:
    name: The Time Lodge
    description: >-
      Everyone who entered the works went through this passage, and under this clock. Six thousand
      cards still stand in the racks, all on the side for those who have gone home. Furnace Road is
      east, the works yard west, the allotments north and the railway south.
    by-day: Light comes through the turnstile in slices.
    by-night: One green shade is lit, behind the timekeeper's window.
    sound: The clock drops a minute, with a noise like a bolt going home.
    smell: Card, and violet ribbon.
    exits: {north: plots, south: hump, east: road, west: yard}
    props: {stack: card racks, doorway: turnstile, fragile: timekeeper's window}
    venues: [works]
    walls: true
    details:
      racks: The cards have numbers, and no names. It was thought enough that one person knew.
      stool: Beside the timekeeper's chair is a much smaller one, turned to the wall.
    occupants:
    - {person: garrity, doing: "{a} sits at her window, and notes when you came in."}
    obstacles:
      hooter:
        sign: The valve of the works hooter has seized, and a spanner has been left on it.
        about: >-
          Mrs Garrity sounded it at six every morning, closure or no, until the winter. Nine
          households have been late for nothing ever since.
        ways:
          mechanic:industrial: very-easy
          mechanical-engineering: very-easy
          inventing: easy
          lifting: easy
          strength: above-average
        passed:
          says: >-
            {a} {a:free} the valve. One vast, cracked note goes out over Ashfield, and doors open in
            the terrace.
          tells: >-
            "That was not the time," says Mrs Garrity. But she has shut her eyes to listen to the
            end of it.
          experience: 1
        failed:
          says: "{a} {a:lean} on the spanner until it lets go, and {a:skin} four knuckles."
          harm: 2
        favour: garrity

  yard:
    name: Ashfield Works Yard
    description: >-
      Ten acres of iron setts, with nothing on them taller than a dandelion. The Smiths can see all
      of it from the furnace, and people who have to cross do so briskly. The lodge is east, the
      casting hall west, the pattern store north and the sidings south.
    by-day: Your shadow is the only one for a hundred yards.
    by-night: The puddles hold more light than the sky does.
    sound: Your own steps, coming back from the far wall a second late.
    smell: Cold iron.
    exits: {north: pattern, south: sidings, east: lodge, west: casting}
    props: {solid: great ladle, slick: oily puddles}
    venues: [street, works]
    unlit: true
    size: very-long
    range: medium
    details:
      ladle: It lies on its side, the size of a chapel, with its last pour still in it.
    writings:
      tally: "DAYS SINCE THE LAST ACCIDENT: 1,412. There has been nobody to have one."

  pattern:
    name: The Pattern Store
    description: >-
      Everything that the works ever cast was carved first in yellow pine, and kept. There are
      wooden anchors here, wooden bells, and a wooden engine for a ship that was sunk in 1917. The
      yard is south, the allotments east and the slag bank west, and a loft ladder goes up.
    sound: It is dry and soft, like the inside of a violin.
    smell: Shellac.
    exits: {south: yard, east: plots, west: slag, up: sawtooth}
    props:
      stack: pattern racks
      fragile: wooden engine
      missiles: wooden gear wheels
      hanging: loft ladder
    venues: [works]
    cover: partial
    things: [2x4]
    cues: [dust]
    details:
      patterns: Each is a little larger than the real thing, to allow for shrinking.
      cradle: A small one, among the gear wheels. It has a job number.
    obstacles:
      missing pattern:
        hidden: true
        about: One rack has been pulled a little way out from the wall, by somebody with a sack.
        ways:
          tracking: very-easy
          criminal-investigation: very-easy
          scrounging: easy
          notice: average
        passed:
          says: >-
            {a} {a:follow} a line in the dust, and {a:lift} a carved board from behind the racks.
          tells: >-
            It is the pattern for the works war memorial, which was stolen for its bronze. All two
            hundred names are there. You send word to Amadi, who had been trying to do them from
            memory.
          experience: 1
        failed:
          says: "{a} {a:find} a wooden manhole cover, and {a:look} under it."
        favour: amadi

  sawtooth:
    name: The Sawtooth Roofs
    description: >-
      Ridge after ridge of slate and glass, every one facing away from the sun so that the light
      below should never change. Stonecrop has filled the valleys between. The ladder goes down.
    by-day: Larks go up from the gutters.
    by-night: Frost or moonlight shows you which panes are there, but not all of them.
    sound: A slate lets go, slides, and is not heard to land for some time.
    smell: Warm moss.
    exits: {down: pattern}
    props: {fragile: black panes, missiles: bits of slate, perch: ridge}
    venues: [roof]
    height: 20
    poor-footing: true
    unlit: true
    size: medium
    cues: [heights]
    details:
      panes: They were painted black for a war, and the paint has outlasted much of the glass.
      nest: Sandbags, a cushion and a flask. Somebody lies here to watch the yard.

  casting:
    name: The Casting Hall
    description: >-
      A nave of black girders, floored with sand, in which the last moulds were made ready and never
      filled. People lower their voices. Stairs go up the furnace; the yard is east, the slag bank
      north and the pond west, and from the rolling mill, to the south, comes a single measured
      shot.
    by-day: Rods of sunlight stand about, one for each hole in the roof.
    by-night: An owl goes down the whole length without a stroke.
    sound: The sand takes your footsteps, and gives nothing back.
    smell: Scorched earth, four years cold.
    exits: {north: slag, south: mill, east: yard, west: pond, up: furnace}
    props: {solid: girders, pit: sand moulds, perch: furnace stairs}
    venues: [works]
    unlit: true
    size: long
    range: short
    cover: partial
    things: [brick]
    cues: [dust]
    details:
      moulds: Forty lamp posts, lying in a row, made of nothing.
      gloves: On the last day everyone nailed a pair to the wall. They go up out of sight.

  furnace:
    name: The Top of Old Margaret
    description: >-
      She burned for sixty-one years without a night off, and the sky over Ashfield was never dark.
      The charging deck runs round her throat, with a rail on the outer side only. The stairs go
      down.
    by-day: From here you can see where everything was.
    by-night: >-
      Far out in the waste, warm air is rising from a grating, and the frost has kept off it in a
      square.
    sound: Wind crosses the mouth, and she sounds one note, almost too low to hear.
    smell: Sulphur, faintly, like a struck match in another room.
    exits: {down: casting}
    props: {solid: rail, doorway: head of the stairs, perch: charging deck}
    venues: [roof]
    height: 25
    unlit: true
    cues: [heights]
    details:
      throat: A rowan has rooted ten feet down, and is doing well out of the shelter.
      flowers: Fresh ones, wired to the rail. The furnacemen take it in turns.

  slag:
    name: The Slag Alps
    description: >-
      A range of grey hills, poured one ladle at a time, and still warm a yard in. Orchids have come
      that grow nowhere else for two hundred miles. The casting hall is south and the pattern store
      east, and a path drops west to a cooling tower, where somebody is throwing things.
    by-day: Small blue butterflies keep just ahead of your feet.
    by-night: Foxes lie about on the warm patches like dropped coats.
    sound: It chinks underfoot, like walking on crockery.
    smell: Thyme and bad eggs.
    exits: {south: casting, east: pattern, west: tower}
    props: {missiles: lumps of glass, slick: grey scree, perch: nearest hill}
    venues: [park]
    poor-footing: true
    unlit: true
    size: long
    height: 10
    things: [brick]
    lots: [north]
    details:
      orchids: Each has been given a little guard, beautifully welded.
      glass: Lumps of it, sky blue and bottle green. Every mantelpiece in the terrace has one.
    obstacles:
      rare orchid:
        sign: >-
          A rare orchid is out on the steepest face, and needs recording before the bulldozers hear
          of it.
        about: >-
          Zsofia says that one good likeness, sent to the right office, would protect the whole
          bank. It is two inches high, and on a slope like a roof.
        ways:
          photography: very-easy
          artistic-expression:drawing: very-easy
          naturalist: easy
          coordination: above-average
        passed:
          says: "{a} {a:lie} full length on the slag, and {a:get} it down to the last freckle."
          tells: >-
            It looks like a very small man in a helmet. Zsofia has the envelope already stamped.
          experience: 1
        failed:
          says: "{a} {a:pass} the orchid at some speed, head first."
          harm: 3
        calls-on: [sight]
        favour: zsofia

  tower:
    name: Inside the Cooling Tower
    description: >-
      A concrete vase three hundred feet high, standing on thin legs, with a coin of sky at the top.
      The Smiths send their beginners here, since it is hard to miss. The path out is east.
    sound: A cough comes back eleven times, and the last is somebody else's.
    smell: Wet lime.
    exits: {east: slag}
    props: {solid: concrete legs, sheet: stuffed boiler suit, missiles: lumps of lagging}
    size: medium
    range: short
    things: [brick]
    details:
      sky: Clouds cross it very fast, and it is the tower that seems to move.
      target: A boiler suit, stuffed with lagging. The wall on either side has suffered more.
    greeting: '"Stay there," says the fettler. "No, there. I''ve only practised there."'
    occupants:
    - {person: fettler, doing: "{a} is weighing a lump of iron in his hand.", respawn: 600}

  pond:
    name: The Quench Pond
    description: >-
      A square black water, into which white-hot things were lowered for a century. Somebody's
      goldfish went in at the closure, and are now as long as your arm. A gantry stands in it up to
      the knees. The casting hall is east.
    by-day: Old men fish from the edge, and put everything back, on advice.
    by-night: It is so still that the gantry seems to hang in a hole.
    sound: One drip, from the hook, about every seven seconds.
    smell: Oil and watermint.
    exits: {east: casting}
    props: {pit: black water, hanging: gantry hook, solid: steel lifebelt}
    venues: [water]
    unlit: true
    height: 6
    size: medium
    lots: [west]
    details:
      goldfish: They come up in a body at noon, when the canteen used to throw out its crusts.
      lifebelt: It is made of steel. It was an apprentice's test piece, and nobody had the heart.

  mill:
    name: The Long Mill
    description: >-
      A shed a third of a mile long, where a bar went in as thick as a pig and came out as fence
      wire. The roll stands go down it in pairs, and are the only cover there is. The Smiths try
      their guns here, on whatever comes in at the north door.
    sound: A shot, and then the building passing it along.
    smell: Burnt powder and melted toy.
    exits: {north: casting}
    props: {solid: roll stands, hanging: target wire, slick: grease}
    size: long
    range: medium
    cover: partial
    things: [brick]
    details:
      rolls: Under the grease they are still like mirrors.
      targets: >-
        Dozens, on a wire. Every one has been hit in the same place, a foot above the right-hand
        corner.
    greeting: >-
      "Range is live," says Deadeye Ormerod, not turning his head. "That's the warning. You've had
      it."
    occupants:
    - person: ormerod
      doing: "{a} is sighting down a grey pistol, and frowning at it."
      respawn: 600
      triggers:
      - {when: hit, do: say, text: That's inside my minimum.}

  hump:
    name: The Hump
    description: >-
      A small, exact hill, over which wagons were pushed to find their own way home. From the top
      the tracks spread out like the veins of a leaf. The sidings are west, the tip south, the lodge
      north and the weighbridge east.
    by-day: Children bring trays here, and are sorted by gravity.
    by-night: A fire is burning, far down among the wagons, and people pass in front of it.
    sound: Wind in slack signal wires.
    smell: Creosote.
    exits: {north: lodge, south: tip, east: stores, west: sidings}
    props: {solid: lamp post, perch: top of the hill, slick: children's trays}
    venues: [street]
    unlit: true
    size: long
    range: short
    poor-footing: true
    details:
      brakes: Iron jaws beside the rail, which once caught each wagon and let it go at a walk.
      lamp: A shunter's, left on a post. It is filled and trimmed, and never lit.

  sidings:
    name: Limbo Sidings
    description: >-
      Four hundred wagons, loaded and labelled, were waiting for an engine on the day that the money
      stopped. Brambles have coupled them for good, and one has shed its tarpaulin. Steps go up to a
      signal box, and a ladder goes down inside a brick shaft; the yard is north, the turntable
      south and the Hump east.
    by-day: Women are picking blackberries from the roofs.
    by-night: Buffers tick as they cool, one after another, like someone walking toward you.
    sound: A tarpaulin lifts and drops.
    smell: Blackberries and axle grease.
    exits: {north: yard, south: turntable, east: hump, up: box, down: vent}
    props: {sheet: tarpaulin, solid: buffers, pit: brambles, perch: wagon steps}
    venues: [works, street]
    cover: partial
    walls: true
    unlit: true
    things: [chain]
    details:
      wagons: One holds the whole of a footbridge, for a town that has learnt to go round.
    writings:
      labels: URGENT. URGENT. PERISHABLE. URGENT.

  box:
    name: Ashfield West Signal Box
    description: >-
      Eighty levers stand in a row, red, blue and black, each with a duster over its handle. The
      lino shines. There are windows on all sides, and a balcony from which to shout at drivers. The
      steps go down.
    sound: A bell gives two beats, from some other box, and is answered.
    smell: Brass polish and toasted cheese.
    exits: {down: sidings}
    props: {barrier: row of levers, fragile: windows, doorway: balcony door}
    venues: [roof, works]
    height: 12
    cramped: true
    cues: [cats, tidiness]
    details:
      diagram: The whole yard, in little lamps. One is alight on a line that was closed in 1961.
    writings:
      register: "Every day for four years: 0600 ON DUTY. NO TRAINS. 1400 OFF DUTY."
    occupants:
    - {person: bellamy, doing: "{a} stands at the frame with a duster in his hand, ready."}
    obstacles:
      bell code:
        person: bellamy
        sign: Bellamy has taken down a bell code that is not in the book, and it is preying on him.
        about: >-
          It comes up the old tunnel wire at night: three short, three long, three short. He has
          looked under Obstruction and under Cattle.
        ways:
          seamanship: very-easy
          navigation:aircraft: very-easy
          research: easy
          electronics: easy
          intellect: average
        passed:
          says: "{a} {a:tell} Bellamy what it means to everyone who is not a railwayman."
          tells: >-
            He sits down on the coal box. "Eight months," he says. "I've been sending back Line
            Clear."
          experience: 1
        failed:
          says: "{a} {a:suggest} mice."
        favour: bellamy

  turntable:
    name: The Turntable Pit
    description: >-
      A bridge that goes nowhere but round, in a brick pit full of ferns. It is so well hung that
      the wind moves it, and it is seldom pointing where you left it. The sidings are north, the tip
      east and some carriages south; to the west, red callipers are painted on the engine shed.
    by-day: Somebody's goat is being taken slowly through the points of the compass.
    by-night: It turns a few degrees in the dark, and stops, as though it had heard you.
    sound: One huge bearing, purring.
    smell: Ferns.
    exits: {north: sidings, south: carriages, east: tip, west: shed}
    props: {pit: pit of ferns, barrier: turning bridge}
    venues: [works]
    height: 6
    unlit: true
    size: medium
    details:
      ferns: Hart's tongue, in the pit where the fires were dropped.
      roads: Twenty-four tracks lead up to the rim. Twenty-three end in trees.

  shed:
    name: The Roundhouse
    description: >-
      A curved black stable, with one engine left in it, up on blocks under the smoke hoods. The
      Smiths have had the springs off her for crossbows. Inspection pits cross the floor where you
      least want them, and the doors are east.
    sound: Pigeons in the smoke hoods. A ratchet is being wound.
    smell: Soot that has been damp for sixty years.
    exits: {east: turntable}
    props: {pit: inspection pit, solid: engine, hanging: smoke hoods, prize: last spring}
    objective: get-out
    size: medium
    range: short
    cover: partial
    poor-footing: true
    things: [{kind: club, name: coal pick handle}]
    details:
      engine: Whoever took the springs has left a receipt, and oiled the rest.
      spring: The last one lies on a trestle, chalked out for twelve more crossbows.
      pits: A mattress has been put in one, by someone tired of falling in.
    greeting: '"Customer," says the spring maker, and puts her foot in the stirrup.'
    occupants:
    - {person: springer, doing: "{a} is waxing a brake cable.", respawn: 600}
    - {person: sweeper, doing: "{a} is sorting bolts by length.", respawn: 600}

  carriages:
    name: Pullman Gardens
    description: >-
      Five dining cars, drawn up in a ring, with stovepipes through their roofs. The families who
      lost the company's houses live here among walnut panels and little pink lamps. The gap in the
      ring is to the north.
    by-day: Lessons are going on in the first class.
    by-night: Every window has its lamp, and it looks about to leave for Venice.
    sound: Somebody is practising the cornet, into a cushion.
    smell: Dumplings.
    exits: {north: turntable}
    props: {solid: boiler plate, doorway: gap in the ring, missiles: little pink lamps}
    venues: [home]
    cover: partial
    cues: [dogs, charity]
    details:
      plates: >-
        Boiler plate has been hung along the side that faces the works, and painted with roses.
    writings:
      names: The cars are called ZENA, IBIS, MINERVA, AUDREY and DUNROAMIN.
    occupants:
    - {person: ptolemy, doing: "{a} sits on a carriage step, with one hand in a large bandage."}
    obstacles:
      dressing:
        person: ptolemy
        sign: Ptolemy's dressing is a week old, and he has been hiding it from his mother.
        about: >-
          A printed pistol burst in his hand, on his second day as a Smith. There is still some of
          it in there.
        ways:
          first-aid: easy
          medicine: very-easy
          veterinary: very-easy
          sleight-of-hand: average
          coordination: above-average
        passed:
          says: >-
            {a} {a:draw} out three grey splinters, and {a:bind} the hand so that the fingers can
            move.
          tells: >-
            "It was one of the old sort," he says. "The new ones never burst. They just miss." He
            tries a cornet fingering, and it is all there.
          experience: 2
        failed:
          says: "{a} {a:lift} one corner, and Ptolemy goes the colour of the bandage."
        favour: ptolemy

  tip:
    name: The Grey Tip
    description: >-
      The old rubbish of Ashfield is red and heavy, and the new lies on top of it, grey and weighing
      nothing. It is all failed printing: half grips, blobs, birds' nests of thread. The Hump is
      north, the turntable west and the station approach east.
    by-day: The wind sorts it, and carries the finest off to hang in the birches.
    by-night: Rats run over it with a sound like knitting.
    sound: A light, dry rattle, as of a great many empty pens.
    smell: Burnt sugar. It is made from maize.
    exits: {north: hump, east: approach, west: turntable}
    props: {missiles: half grips, sheet: nests of thread, stack: empty spools}
    venues: [works]
    poor-footing: true
    unlit: true
    things: [brick]
    cues: [rats, tidiness]
    details:
      thread: Warblers have taken to building with it. The nests last for ever, and are cold.
      spools: Hundreds, empty. Somebody is buying by the lorry load.

  approach:
    name: Station Approach, Ashfield
    description: >-
      A parade of shops that lived on the walk between the train and the gate: a barber, a
      bookmaker, a place that did only bacon. Their shutters have been let down and neatly welded.
      Steps go down to the subway, the weighbridge is north and the tip west.
    by-day: A bus comes, waits with its doors open, and goes.
    by-night: The station lamp has a steel hood, and lights a patch the size of a tablecloth.
    sound: A barber's pole, still turning, with a dry place in it.
    smell: Bacon. It is in the bricks.
    exits: {north: stores, west: tip, down: station}
    props: {solid: welded shutters, doorway: subway steps, hanging: station lamp}
    venues: [street]
    walls: true
    size: medium
    lots: [east]
    details:
      shutters: The welds are like rows of fish scales. Whoever did it has signed.
    writings:
      card: "In the bookmaker's: WORKS TO REOPEN, 500 TO 1. It has been heavily backed."

  station:
    name: Ashfield Terminus
    description: >-
      The platform was made for ten cars, and the train that comes has two. It stops by the stairs,
      which go up, and leaves again quickly. At the dark end a ramp leads west, into the tunnel that
      it no longer uses.
    sound: The rails begin to sing a long time before anything comes.
    smell: Iron dust and wet coats.
    exits: {west: tunnel, up: approach}
    props: {perch: benches, doorway: foot of the stairs, solid: tunnel mouth}
    venues: [platform]
    station: true
    size: long
    range: short
    height: 4
    details:
      benches: Worn into hollows, four to a bench, by people who always sat in the same one.
    writings:
      map: >-
        The line goes on past here, under a strip of tape. You can feel one more station with your
        thumb.

  tunnel:
    name: The Ringed Tunnel
    description: >-
      Iron rings, twelve feet across, one after another, like being swallowed by something patient.
      Every twentieth has a niche, the size of a man holding his breath. The terminus is a smudge of
      light to the east, and the rails go on west.
    sound: The sleepers are spaced for nobody's stride. You hear yourself limp.
    smell: Black dust, very fine.
    exits: {east: station, west: junction}
    props: {solid: iron rings, doorway: niche, hanging: cables}
    venues: [platform]
    walls: true
    size: medium
    cues: [darkness, tight-spaces, rats]
    details:
      niches: One has a shelf in it, and a mug.
      cables: A dozen, furred with dust. A thirteenth is orange, and warm.

  junction:
    name: Three Bores Junction
    description: >-
      The tunnel opens into a cavern of brickwork, where three bores part company under one caged
      bulb. The terminus is east, and an older, smaller tunnel goes west. There is a draught from
      the north, and from the south the sound of water and of somebody keeping still.
    sound: Each tunnel breathes in its turn.
    smell: Clay, a hundred years from daylight.
    exits: {north: vent, south: sump, east: tunnel, west: old}
    props: {light: caged bulb, doorway: smaller tunnel, solid: brickwork}
    venues: [platform]
    size: medium
    cover: partial
    poor-footing: true
    cues: [rats]
    details:
      points: They have been greased this week, and are set for the west.
      bulb: It is on no circuit that anyone can find, and so has never been cut off.
    obstacles:
      cracked arch:
        sign: A cracked arch is letting down a thread of sand, directly under the signal box.
        about: >-
          Props and wedges lie ready, where the last gang dropped them. It is all in knowing which
          brick is doing the work.
        ways:
          civil-engineering: very-easy
          military-engineering: very-easy
          survival:urban: easy
          lifting: average
          intellect: above-average
        passed:
          says: "{a} {a:knock} one prop home, a yard from where you would think. The sand stops."
          tells: >-
            Overhead, eighty levers come back into true. Bellamy lowers fifteen dollars down the
            shaft in a billycan, with a form for it.
          experience: 1
          cash: 15
        failed:
          says: "{a} {a:pick} a brick that was doing the work."
          harm: 5
        favour: bellamy
    occupants:
    - person: mole
      doing: "{a} is a paler patch of the wall."

  vent:
    name: The Foot of the Air Shaft
    description: >-
      A round brick room with a fan in it twenty feet across, stopped. Daylight or starlight comes
      down between the blades, and under each gap is a wedge of pale grass. A ladder goes up to the
      sidings, and the junction is south.
    sound: The world, a long way up, like a radio in another house.
    smell: Rain, arriving late.
    exits: {south: junction, up: sidings}
    props: {hanging: fan blades, solid: brick wall, perch: ladder}
    venues: [works]
    walls: true
    unlit: true
    cues: [mould]
    details:
      fan: One blade has been polished by people ducking under it.
      grass: It is nearly white. A frog lives in it, and has never seen another.

  sump:
    name: The Drowned Bore
    description: >-
      The rails run down into black water and carry on. A car stands in it up to the windows, with
      its straps all hanging at the angle of the slope. The Smiths keep a sentry here, in the dark,
      as a punishment. The junction is north.
    sound: Drips, each on its own note. One of them is breathing.
    smell: Cold, like the inside of a stone jar.
    exits: {north: junction}
    props: {pit: black water, hanging: straps, fragile: car windows}
    dark: true
    poor-footing: true
    walls: true
    size: medium
    cues: [darkness, mould]
    details:
      water: It is perfectly clear. The tickets on the bottom can still be read.
      car: The advertisements are for things that have since been found to be bad for you.
    greeting: '"Oh, thank God," says the grinder. "Somebody." Steel slides over steel.'
    occupants:
    - {person: grinder, doing: "{a} crouches on the coupling, out of the wet.", respawn: 600}

  old:
    name: The 1890 Tube
    description: >-
      It was dug by hand for a smaller race of passengers, and you can touch both sides. White
      straws of lime hang from the roof, snapped off along the middle at the height of a loaded
      trolley. The junction is east, and to the west is a greenish glow.
    sound: A hum, which you had taken for your ears.
    smell: Chalk, and a thread of hot plastic.
    exits: {east: junction, west: ghost}
    props: {solid: side of the tube, missiles: straws of lime}
    dark: true
    cramped: true
    walls: true
    cues: [darkness, tight-spaces]
    details:
      straws: They grow an inch a year, and break with a note.
      handprint: In the mortar, with a date. It is a child's.

  ghost:
    name: Glass Street Station
    description: >-
      The street was pulled down in 1961, and nobody told the station. It is tiled from end to end
      in bottle green, and the posters are as bright as the day that the lights went off. The
      booking hall is north and the tunnel east. An orange cable, one of many in these tunnels, hangs
      by a blast door. That leads down to the old deep shelter, and is no way to go without good cause.
    sound: The hum is under your feet. A clock is going, which means that someone winds it.
    smell: Old paste, and warm air from below.
    exits: {north: booking, east: old, down: stair}
    props: {solid: blast door, sheet: orange cable, doorway: tunnel mouth}
    venues: [platform]
    size: medium
    walls: true
    height: 4
    cues: [dust]
    writings:
      posters: COME TO SUNNY SALTGATE. A JOB AT ASHFIELD IS A JOB FOR LIFE.
    details:
      door: A foot thick, and hooked open, since the machines below need the air.

  booking:
    name: Glass Street Booking Hall
    description: >-
      A mahogany ticket office, and a grand staircase that climbs eleven steps and meets a concrete
      ceiling. Tree roots have come through, and hang in the shape of the chandelier that they found
      there. The platform is south.
    sound: Nothing. It is the quietest place in the city.
    smell: Earth and mahogany.
    exits: {south: ghost}
    props: {fragile: ticket office, hanging: tree roots, perch: grand staircase}
    venues: [platform]
    walls: true
    cover: partial
    cues: [dust, mould]
    details:
      roots: They belong to a pear tree, which was in somebody's yard.
    writings:
      board: "In chalk, in a clerk's round hand: LAST TRAIN HAS GONE."
    obstacles:
      lost property:
        sign: The lost property cupboard is still locked, with sixty-seven years of interest on it.
        about: >-
          A railway lock, with five levers. Through the wire you can see umbrellas, a leg, and a
          flat wooden case stencilled HESKETH.
        ways:
          lockpicking: easy
          knowledge:antiques: very-easy
          escape: average
          strength: difficult
        passed:
          says: "{a} {a:open} the cupboard, and {a:take} out the wooden case."
          tells: >-
            It is a micrometer, left on a train by an apprentice in his first week, and stopped out
            of his wages for a year. It reaches him by evening. He sends twenty dollars, and word
            that it is still right.
          experience: 1
          cash: 20
        failed:
          says: "{a} {a:rattle} the cupboard, and the leg falls over."
        favour: hesketh

  stair:
    name: The Shelter Stair
    description: >-
      A hundred and thirty steps wind round a hoist, and end on a landing stacked with cartons. Each
      is marked as holding garden ornaments. The platform is up, and a ribbed tunnel leads west.
    sound: The hum has become a chorus.
    smell: Cardboard and hot dust.
    exits: {west: bunks, up: ghost}
    props: {stack: cartons, doorway: ribbed tunnel, solid: hoist}
    objective: stop-runner
    hideout: true
    guarded: [west]
    cover: partial
    walls: true
    details:
      cartons: Twelve to a box, in tissue, with a slip to say who packed them.
    writings:
      notice: SHELTERERS ARE REMINDED THAT SINGING CARRIES.
    greeting: '"Goods out only," says the fettler, reaching behind him for something heavy.'
    occupants:
    - {person: fettler, doing: "{a} is taping up a carton."}
    - person: sweeper
      doing: "{a} has a dozen pistols in a carton, and one foot on the stair."
      role: runner

  bunks:
    name: The Printing Bunks
    description: >-
      Iron bunks for eight thousand run off into the distance, three high. In each of the nearest
      hundred lies a small machine, nodding over its work by a blue night light. The stair is east
      and a canteen north, and the tunnel goes on west.
    sound: A hundred little motors, each singing the shape of the same thing.
    smell: Hot maize, like a cinema.
    exits: {north: canteen, east: stair, west: proof}
    props: {solid: iron bunks, missiles: pistol parts, light: blue night lights}
    objective: keep-quiet
    hideout: true
    guarded: [west]
    size: medium
    range: short
    cover: partial
    details:
      machines: Each is growing a pistol, from the side, a hair's breadth at a time.
      names: Children wrote them on the slats, in the war, with candle smoke.
    greeting: '"Mind the beds," says the grinder. "One shout, and the night shift''s up."'
    occupants:
    - {person: grinder, doing: "{a} is walking the ward with a torch."}
    - {person: fettler, doing: "{a} has climbed out of a top bunk, in his socks.", role: reserve}

  canteen:
    name: The Shelter Canteen
    description: >-
      A counter, an urn and a mural of the seaside, done by somebody from a description. The Smiths
      take their breaks to the minute, and this is not the minute. The bunks are south.
    sound: The hum is less here. A tap drips into a tin mug.
    smell: Stewed tea.
    exits: {south: bunks}
    props: {barrier: counter, spray: tea urn, solid: mural}
    hideout: true
    walls: true
    things: [{kind: club, name: iron ladle}]
    details:
      tray: One meal, set aside, with a spoon and no fork.
      mural: Low down, in new pencil, the pier has been given proper bracing.

  proof:
    name: The Proof Gallery
    description: >-
      Sandbags fill one end, and at the other a pistol is clamped in a vice, with a string to its
      trigger. Somebody has lately been measuring the holes, and has covered the wall with angry
      arithmetic. The bunks are east, and a glazed door is south.
    sound: The sandbags leak, with a whisper.
    smell: Powder.
    exits: {south: drawing, east: bunks}
    props: {stack: sandbags, fragile: glazed door, solid: vice}
    hideout: true
    guarded: [south]
    size: medium
    range: short
    cover: partial
    things: [brick]
    writings:
      arithmetic: "It goes on for six feet, and ends: NOT THE MACHINES."
    details:
      vice: Its jaws have been lined with felt, so as not to mark the work.
    greeting: >-
      "He's not to be disturbed," says the spring maker. "He's having a word with the girl."
    occupants:
    - {person: springer, doing: "{a} has her back to the glazed door, and is trying not to listen."}

  drawing:
    name: The Shelter Marshal's Office
    description: >-
      It has been fitted out as a foreman's, with a high desk and a window on the work. Everything
      is square to everything else. The gallery is north, and to the west is a steel door with a
      strip of light under it.
    sound: Beyond the door a man is talking, levelly, and getting no answer.
    smell: Pipe tobacco and marking blue.
    exits: {north: proof, west: toolroom}
    props: {perch: high desk, fragile: foreman's window, solid: steel door}
    hideout: true
    walls: true
    writings:
      indentures: >-
        Framed. LINNET GARRITY, TO SERVE FOUR YEARS, AND NOT ABSENT HERSELF BY DAY OR NIGHT.
    details:
      letters: >-
        Thirty or so, addressed to the Time Lodge. He has corrected the spelling, and kept them.

  toolroom:
    name: The Deep Toolroom
    description: >-
      The last good lathe in Ashfield stands here under a lamp, with its coolant hose neatly coiled.
      One corner is caged off, as tool stores are, and holds a screen, a camp bed and a young woman
      with a spanner. The only door is east.
    sound: "A ring on a water pipe: three short, three long, three short."
    smell: Cutting oil.
    exits: {east: drawing}
    props: {solid: lathe, light: lamp, spray: coolant hose}
    hideout: true
    size: medium
    range: short
    cover: partial
    things: [{kind: stick, name: tommy bar}]
    details:
      cage: >-
        The lock is his own make. Linnet Garrity has it about two thirds filed through, from the
        inside.
      lathe: He has not switched it on since the printers came. He oils it every day.
    greeting: >-
      "Four thousandths," says Isambard Crake, "on every one, for eight months. I never had a better
      pupil." He picks up the one that he made himself.
    occupants:
    - person: crake
      doing: "{a} stands outside the cage, with a gauge in his hand."
      triggers:
      - {when: fight, do: say, text: Watch closely. I shall only do this once.}
      - when: hurt
        do: say
        text: Very nearly right. That ends the lesson. Now for the examination.

people:
  mole:
    name: Mole
    pronouns: they
    description: >-
      They came down to shelter from something, and have not asked whether it is over. They know each tunnel
      by its draught.
    stats: {strength: 4, coordination: 6, health: 6, intellect: 7}
    skills: {navigation: expert, survival: expert}
    teaches: [navigation, survival]
    talk:
      hello: You smell of weather.
      tunnels: Wet cheek, river. Warm cheek, trains. Both cheeks, lie down.
  bull:
    name: Sergeant Bull
    pronouns: he
    description: >-
      Twenty-two years in bomb disposal, and all of him is here. He carries a full cup of tea everywhere, to
      keep his hand in.
    stats: {strength: 5, coordination: 7, health: 5, intellect: 7}
    skills: {demolition: expert, traps: expert}
    teaches: [demolition, traps]
    talk:
      hello: No sudden movements. It's not a threat, I just don't care for them.
      wires: It's never the red one. They've all seen the film.
  garrity:
    name: Mrs Garrity
    pronouns: she
    description: >-
      Timekeeper for thirty-four years, and upright as the rack behind her. She knows six thousand
      people by their numbers. She had a daughter, and will tell you so in that tense.
    stats: {strength: 4, coordination: 5, health: 6, intellect: 8}
    skills: {research: professional, notice: expert}
    talk:
      hello: You're not on the books. I'll put you down as a visitor.
      smiths: >-
        I could give you every one of their numbers. They were good timekeepers. It's no excuse.
      daughter: >-
        She learnt to count off those racks. Eight months ago she went to work for them, and she has
        not sent so much as a card.
      yard: >-
        Don't stroll. And if one of them starts on you, get close. They're all trained to stand back
        from the work.
    grateful: I have put you down for a full day. It was less, but I've rounded it up.
    declines: Mrs Garrity looks at the clock, and writes down when you said that.

  hesketh:
    name: Hesketh
    pronouns: he
    description: >-
      Eighty-three, in cotton gloves. He kept the standards room, against which every other measure
      in the works was checked, and has never in his life said that anything was about right.
    stats: {strength: 3, coordination: 7, health: 4, intellect: 9}
    skills: {mechanical engineering: expert}
    teaches: [mechanical engineering]
    talk:
      hello: Shut the door. You're warm, and it's getting into things.
      smiths: >-
        A crossbow gives you one bolt and then a long think. Be there before the think is over.
      crake: >-
        Isambard Crake ran the apprentice school. The finest hands that I ever saw. He never could
        tell when a thing was finished with.
      ormerod: >-
        In the long mill, with a pistol of the old pattern, and it does not miss. Keep the roll
        stands between you, or keep out.
    grateful: I have gone over what you did, and I can find nothing the matter with it.
    declines: '"Not near the table," says Hesketh.'

  amadi:
    name: Amadi
    pronouns: he
    description: >-
      A furnaceman, with a face tanned on one side for life. He could not read until he was forty,
      learnt in this room, and has appointed himself to see that it stays open.
    stats: {strength: 7, coordination: 5, health: 7, intellect: 6}
    skills: {first aid: professional, "knowledge:local-history": professional}
    talk:
      hello: Come in to the stove. There's no talking, but there's nobody to mind.
      smiths: >-
        You teach a man to make anything, and then you tell him that nothing's wanted. I don't
        excuse it. I only say I saw it coming.
      tunnels: >-
        Off the end of the platform, or down the shaft in the sidings. Go west and you're all right.
        South there's a man in the dark.
      memorial: >-
        They had the bronze off the wall. My grandfather was on it. There'd have been a wooden
        pattern, if anybody could find it.
    grateful: I've been looking for the word for what you did. I'm as far as M.
    declines: Amadi points, without speaking, to the notice about silence.

  zsofia:
    name: Zsofia
    pronouns: she
    description: >-
      She drove the ladle crane, and now keeps bees, which she says is the same job: move slowly,
      and don't spill. Her veil is made from a furnace visor.
    stats: {strength: 5, coordination: 6, health: 7, intellect: 7}
    skills: {naturalist: expert, animal handling: professional}
    talk:
      hello: Stand side on, and think about something dull. They'll lose interest.
      smiths: >-
        There's a lad in the cooling tower who only throws things. If you must start somewhere,
        start with him.
      ashfield: >-
        Forty-one kinds of bee, since the fires went out. I'd give them all for one more shift, and
        I hate that.
      garrity: She takes two jars, still. She's only the one of her to eat it.
    grateful: I've told the bees about you. They don't say much, but it goes in.
    declines: >-
      "I have sixty thousand friends here," says Zsofia, "and they'd all die for me. They do it
      constantly."

  tuck:
    name: Tuck
    pronouns: she
    description: >-
      Small and round, in a coat tied with earth wire. She is the only person to have got rich from
      the closure, and is so ashamed of it that she overpays widows and blames the scales.
    stats: {strength: 6, coordination: 5, health: 6, intellect: 7}
    skills: {scrounging: expert, merchant: professional}
    teaches: [scrounging]
    talk:
      hello: On the plate or off it. I can't be doing with half a reading.
      smiths: They buy nails off me. One nail to a gun. I've started selling them bent.
      roundhouse: >-
        Two in there, past the turntable, and one's got a crossbow. Buy a leather. I'm not just
        saying that.
      scrounging: Everything's somewhere. That's the whole of the theory, but the practical's extra.
    grateful: You're solid right through, you are. I don't get much that isn't plated.
    declines: Tuck whistles. Behind the hut, the goose stands up.

  bellamy:
    name: Bellamy
    pronouns: he
    description: >-
      Waistcoat, watch chain and carpet slippers, for the lino. The railway forgot to dismiss him
      and has also forgotten to pay him, and he does not feel that it is his place to raise either.
    stats: {strength: 6, coordination: 5, health: 5, intellect: 6}
    skills: {notice: professional}
    talk:
      hello: You've just missed it. I say that to everybody; it gives them a lift.
      smiths: >-
        They run a hand trolley through the old tube at night. No tail lamp. I have reported it.
      glass street: >-
        Closed in 1961. West from the junction, and keep your head down. The street ran half a mile,
        over all sorts.
      ptolemy: >-
        Down at the carriages. He went for a Smith, and lasted until the Tuesday. Ask him how they
        fight; he's the only one who'll say.
    grateful: >-
      I've given you a clear road, right through. It's only a gesture, but all the signals are off.
    declines: '"Not while I''m on duty," says Bellamy.'

  ptolemy:
    name: Ptolemy
    pronouns: he
    description: >-
      Nineteen, and second cornet in a band that has no first. He joined the Smiths because it was
      the only thing in Ashfield with a waiting list.
    stats: {strength: 5, coordination: 6, health: 5, intellect: 5}
    skills: {performance: capable}
    talk:
      hello: I shut it in a door. If my mum asks.
      smiths: >-
        They're all right at ten yards. None of them's been hit since school. Get in close, and
        knock it out of their hand.
      guns: >-
        The old sort might blow up. The new sort's lovely, only you can't hit a shed.
        The foreman's going spare.
      band: Forty, there were. We're a cornet, a tuba and a man who has the music.
    grateful: I'm writing you a march. It's mostly rests, so far.
    declines: '"I''ve resigned," says Ptolemy, holding up the bandage.'

  fettler:
    name: fettler
    pronouns: he
    description: >-
      His trade was knocking the rough edges off castings, and he has kept a good many of them. He
      throws overarm, with his tongue out.
    criminal: true
    tactics: underling
    stats: {strength: 6, coordination: 5, health: 7, intellect: 4}
    skills: {brawling: 7, small objects: 5}
    wields: [{kind: brick, name: lump of pig iron}]
    habits:
    - {when: [far], do: attack}
    - {chance: 0.25, do: fling, shows: "{a} {a:sight} on {t}, with {a:his} tongue out!"}
    - {chance: 0.3, do: wild swing, shows: "{a} {a:wind} up to knock the edges off {t}!"}
    - {chance: 0.5, do: bull rush}
    - {chance: 0.8, do: collar}
    talk:
      hello: I'm on the list for a gun. It's by seniority.
    parting: The fettler's goggles slip, and show the only clean part of him.

  sweeper:
    name: shop sweeper
    pronouns: she
    description: >-
      She swept the machine shop for six years, watching, and could run any tool in it. Nobody has
      asked. Her pockets are full of nuts as big as eggs.
    criminal: true
    tactics: underling
    stats: {strength: 5, coordination: 5, health: 6, intellect: 5}
    skills: {brawling: 5, small objects: 3}
    wields: [{kind: brick, name: two-inch nut}]
    habits:
    - {when: [runner], from-round: 2, every: 2, do: flee}
    - {chance: 0.5, do: leg reap, shows: "{a} {a:stoop} to sweep under {t's} feet!"}
    talk:
      hello: Lift your feet.
    parting: Washers run away from the shop sweeper in all directions.
    yielding: >-
      Washers run away from the shop sweeper in all directions, and she watches where each one goes.

  grinder:
    name: grinder
    pronouns: he
    description: >-
      One side of his apron is burnt to lace by sparks. He carries saw blades in a record case, and
      skims them from the hip, backing away as he does it.
    criminal: true
    tactics: gunman
    stats: {strength: 7, coordination: 6, health: 8, intellect: 4}
    skills: {knives: 8, brawling: 9}
    wields: [{kind: shuriken, name: case of saw blades}]
    habits:
    - {when: [near], from-round: 2, every: 3, do: call}
    - {when: [down], do: kip up}
    - {when: [near], chance: 0.2, do: fling}
    - {when: [near], chance: 0.4, do: bull rush}
    - {when: [near], chance: 0.4, do: collar, shows: "{a} {a:reach} out to hold {t} to the wheel!"}
    - {when: [near], chance: 0.5, do: leg reap, shows: "{a} {a:drop} to take {t} off at the ankles!"}
    - {when: [near], do: wild swing}
    talk:
      hello: Don't try to catch them. People do.
    parting: One last blade rolls out of the grinder's case, and takes a long time to lie down.

  springer:
    name: spring maker
    pronouns: she
    description: >-
      She made the springs for railway carriages, and sixty million people never noticed a thing.
      What she makes now has a stock and a trigger. She winds it without looking, and it takes her a
      while.
    criminal: true
    tactics: gunman
    stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
    skills: {crossbows: 4, brawling: 8}
    wields: [{kind: crossbow, name: leaf-spring crossbow}]
    habits:
    - {when: [down], do: kip up, shows: "{a} {a:coil} up on the floor, aimed at {t}!"}
    - {when: [near], chance: 0.25, do: defend, shows: "{a} {a:brace}, ready to spring back at {t}."}
    - {when: [near], chance: 0.55, do: haymaker, shows: "{a} {a:wind} up at {t}, a click at a time!"}
    - {when: [near], chance: 0.6, do: bull rush}
    - {when: [near], do: collar}
    techniques: [haymaker]
    talk:
      hello: Everything gives. It's only a question of how much you put on it.
    parting: Something in the spring maker's apron unwinds, and goes on unwinding.
    yielding: The spring maker lets down her string before she lets down anything else.

  ormerod:
    name: Deadeye Ormerod
    pronouns: he
    description: >-
      The name is not a compliment; it was a chip off a drill. With the other he is the best shot in
      Ashfield, and he hangs on to a pistol of the old pattern, whatever it may do to his hand.
    criminal: true
    tactics: gunman
    stats: {strength: 6, coordination: 6, health: 7, intellect: 5}
    skills: {handguns: 6, brawling: 8}
    wields: [{kind: handgun, name: old-pattern pistol}]
    habits:
    - {when: [held], do: shrug off}
    - {when: [down], do: kip up}
    # He likes a moving target, and makes one: he knocks you out to his distance, and then shoots.
    - when: [near]
      unless: [unarmed]
      after: [bull rush, leg reap]
      do: attack
      shows: "{a} {a:have} {t} at {a:his} distance, and {a:take} the shot!"
    - {chance: 0.7, do: slam, shows: "{a} {a:mean} to feed {t} to the rolls!"}
    - when: [near]
      chance: 0.4
      do: bull rush
      shows: "{a} {a:lower} {a:his} head, to move {t} down range!"
    - {when: [near], chance: 0.4, do: collar, shows: "{a} {a:grope} for {t} on {a:his} blind side!"}
    - {when: [near], chance: 0.5, do: wild swing}
    - {when: [near], chance: 0.6, do: leg reap}
    talk:
      hello: Walk about a bit. I'm sick of things that keep still.
    parting: Deadeye Ormerod's good eye closes. The other goes on looking at you.

  crake:
    name: Isambard Crake
    pronouns: he
    description: >-
      A white shop coat, a steel rule in the pocket, and the stoop of forty years spent looking over
      shoulders. He trained nine hundred apprentices and lost them all to call centres. He was not
      going to lose the last.
    criminal: true
    tactics: boss
    stats: {strength: 7, coordination: 6, health: 8, intellect: 7}
    skills: {handguns: 4, brawling: 9, teaching: expert}
    techniques: [haymaker, bear hug]
    wields:
    - kind: handgun
      name: hand-made pistol
      about: Steel, filed from the solid. It is the only true one in Ashfield.
    habits:
    - {when: [held], do: shrug off, shows: "{a} {a:find} the play in {t's} grip, and {a:heave}!"}
    - {when: [down], do: kip up}
    - {when: [far], unless: [unarmed], do: attack, shows: "{a} {a:level} the one true pistol at {t}!"}
    - {do: slam, shows: "{a} {a:mean} to show {t} the lathe, closely!"}
    # Hurt, he stops teaching: out goes the lamp, and what he shows is not always what he does.
    - {when: [hurt], chance: 0.5, do: douse, shows: "{a} {a:reach} for the lamp, to work by feel!"}
    - {when: [hurt], after: [douse, leg reap], do: haymaker}
    - {when: [hurt], chance: 0.25, do: bear hug, feint: haymaker}
    - {when: [hurt], chance: 0.4, do: bull rush, shows: "{a} {a:put} {a:his} head down to throw {t} out!"}
    - {when: [hurt], chance: 0.5, do: leg reap}
    # Until then it is a lesson, in order: hold the work, strike it, stand back and inspect.
    - after: [collar, bear hug]
      do: haymaker
      shows: "\"Two: strike it.\" {a} {a:wind} up at {t}!"
    - after: [haymaker]
      chance: 0.5
      do: defend
      shows: "\"Three: you try.\" {a} {a:brace} for {t}."
    - after: [haymaker]
      do: leg reap
      shows: "\"Feet!\" {a} {a:drop} low, to correct {t's} stance!"
    - {unless: [unarmed], chance: 0.25, do: attack}
    - {chance: 0.3, do: bull rush}
    - {do: bear hug, shows: "\"One: hold the work.\" {a} {a:reach} for {t}!"}
    talk:
      hello: Hands out of your pockets, in a workshop.
      linnet: She has fourteen months to serve. Her mother signed.
      guns: It is work. You cannot keep a skill in a drawer until it is wanted.
    parting: >-
      Isambard Crake's rule slides out on to the floor. From the cage, a voice tells him to pick it
      up.

case:
  name: Seven Numbers
  opening: >-
    A Smith's pistol has come apart, and there is a number printed inside the grip, where nobody
    would ever look. It is not a serial number: the same seven keep turning up. Each is the clock
    number of somebody who worked at Ashfield, and the word is that it is a list of who is to be
    shot. Everybody has a theory, and most of them are wrong.
  questions:
    who:
      asks: Who is the Smiths' hidden foreman?
      subject: the foreman
      marks:
        school: [taught at the apprentice school, never taught]
        unarmed: [has no gun, owns a gun that shoots straight]
        glasses: [needs spectacles, needs no spectacles]
      options:
        hesketh:
          name: Hesketh
          about: He kept the standards room, and could draw a pistol in his sleep.
          marks: [school, unarmed]
          wrong: Hesketh asks to see your reasoning, and finds it eleven thousandths out.
        ormerod:
          name: Deadeye Ormerod
          about: The best shot in Ashfield, and says so.
          marks: [school, glasses]
          wrong: >-
            Ormerod is so pleased that he fires into the roof, and every Smith in Ashfield looks up.
        crake:
          name: Isambard Crake
          about: He ran the apprentice school, until there were none.
          marks: [school]
        tuck:
          name: Tuck
          about: She buys the metal, and has lately bought a padlock.
          wrong: Tuck puts you on the weighbridge, and tells the yard what you would fetch.
        bellamy:
          name: Bellamy
          about: The signalman, who sees trains that are not there.
          marks: [unarmed, glasses]
          wrong: >-
            Bellamy enters the accusation in the train register, and passes it on to the next box.
      answer: crake
      solved: >-
        It is no death list. Linnet Garrity never went over to the Smiths: she is locked up, drawing
        their guns wrong and signing them. Isambard Crake was her master, and holds that she has not
        served her time. He has been checking the printers one by one to find out why the guns miss,
        and he has just run out of printers.
    where:
      asks: Where are the pistols drawn?
      subject: the drawing office
      marks:
        glass: [lies under the line of Glass Street, is nowhere near Glass Street]
        dead: [has no power, has heavy current]
      options:
        fan:
          name: the fan room
          about: At the foot of the air shaft.
          marks: [glass, dead]
          room: vent
          wrong: >-
            There is nothing behind the fan but forty years of leaves. Your cough goes down three
            tunnels.
        roundhouse:
          name: the roundhouse
          about: The Smiths go in and out all day.
          room: turntable
          wrong: >-
            The roundhouse is where they get their steel. They stop getting it, to look at you.
        shelter:
          name: the deep shelter
          about: Dug for a war, and shut since.
          marks: [glass]
          room: ghost
        tower:
          name: the cooling tower
          about: Shots are heard from it.
          marks: [dead]
          room: slag
          wrong: >-
            The tower is only where they practise. It repeats what you say about that eleven times.
      answer: shelter
    when:
      asks: When could a raid get in unheard?
      subject: the moment
      options:
        shift:
          name: the shift change
          about: Six o'clock, as it always was.
          wrong: At the shift change both shifts are there. You had not thought of that.
        break:
          name: the tea break
          about: Ten minutes, to the second.
          wrong: >-
            In the tea break the machines are off, and your first footstep is heard by everybody.
        proof:
          name: the proof firing
          about: When the week's pistols are tried.
        night:
          name: the small hours
          about: When Ashfield is asleep.
          wrong: In the small hours there is a dog loose, that nobody had mentioned.
      answer: proof
  leads:
    hesketh:
      source: witness
      name: pistol
      journal: Hesketh can read a piece of work as others read a face.
      room: parlour
      person: hesketh
      tasks:
      - name: respect
        sign: He will want to be asked with proper respect.
        about: Wipe your feet, and do not breathe on the table.
        ways: {social-grace: easy, convince: easy, teaching: easy, intellect: above-average}
        passed: "{a} {a:wait} to be told where to stand, and he draws on fresh gloves."
        failed: "{a} {a:lean} on the granite."
      last-resort:
        name: second opinion
        sign: You could threaten to get a second opinion, and he will tell the terrace.
        says: "{a} {a:mention} a man in town. Hesketh gives his verdict from the doorstep, loudly."
      learns: >-
        If it's a death list it's a poor one, for five of them are dead. But look here. This bore is
        four thousandths out, and so is every one that I've been brought since spring. Nobody is
        that wrong by accident, not twice. Whoever draws these is spoiling them, and has something
        to say. And whoever passes them ticks the way that we were taught to, who taught at the
        school. He'll stop every machine for tea, and you could hear a pin.
      facts:
      - {fits: school}
      - {rules-out: break}
    garrity:
      source: witness
      name: numbers
      journal: >-
        There is only one person living to whom those are not just numbers, and she has sworn never
        to touch a gun.
      room: lodge
      person: garrity
      tasks:
      - name: gentleness
        sign: It will take gentleness, and the gun left outside.
        about: The numbers could be copied on to something else.
        ways: {convince: easy, social-grace: easy, intellect: above-average}
        passed: "{a} {a:lay} seven numbers on the sill, on the back of a time card."
        failed: "{a} {a:let} her see where they came from, and the window comes down."
      last-resort:
        name: calling the roll
        sign: There is calling the roll in the passage, until she corrects you.
        says: "{a} {a:shout} seven numbers at the clock, and they ring across the yard."
      learns: >-
        I don't need the cards. That's Arthur Knott, and Jean Willing. Locke, in the mill. Downe.
        Old Mr Glass, and Peggy Street, and Mumford. They've nothing to do with each other, they
        weren't even on the same... Knott, Willing. Locke, Downe, Glass, Street. Mum. We used to
        play it, when she was small, on that stool. Oh, my Linnet. I turned her chair to the wall.
        Here, take her indentures. They ran out in June.
      facts:
      - {fits: glass}
      edge: leverage
    ptolemy:
      source: witness
      name: foreman
      journal: Ptolemy was a Smith for a month, and was once sent to the foreman's hatch.
      room: carriages
      person: ptolemy
      tasks:
      - name: duet
        sign: He has nobody to play a duet with.
        about: He has only ever heard the second part.
        ways: {"artistic-expression:music": very-easy, performance: easy}
        passed: "{a} {a:supply} the tune, and he had no idea that it went like that."
        failed: "{a} {a:come} in a bar early, and stay there."
      - name: way out
        sign: He would like to be shown a way out of all this.
        about: He thinks that he has signed something.
        ways: {streetwise: easy, convince: easy, intellect: above-average}
        passed: "{a} {a:explain} that it was only a receipt for the overalls."
        failed: "{a} {a:mention} the usual sentence."
      last-resort:
        name: his mother
        sign: You could ask in front of his mother, and five carriages.
        says: "{a} {a:knock} at the dining car, and he is made to speak up."
      learns: >-
        I only saw a bit of him. He read my number off a grip from across the room, with nothing on
        his nose, and then he shot the cup out of my hand for being on the bench. His own gun, that
        was. Ours don't do that. Don't go at six, there's two shifts there at once.
      facts:
      - {rules-out: unarmed}
      - {rules-out: glasses}
      - {rules-out: shift}
    zsofia:
      source: witness
      name: bees
      journal: Zsofia's bees have been unsettled since spring, and she blames the Smiths.
      room: plots
      person: zsofia
      tasks:
      - name: slow approach
        sign: She is among the hives, so it must be a slow approach.
        about: Move as if carrying forty tons of something.
        ways: {animal-handling: very-easy, convince: easy, social-grace: easy, coordination: above-average}
        harm: 1
        passed: "{a} {a:arrive} without a bee noticing, and she approves."
        failed: "{a} {a:flap}."
      last-resort:
        name: hailing
        sign: There is hailing her from the fence.
        says: "{a} {a:hold} the conversation across three allotments."
      learns: >-
        It's the hum. They've put in a cable as thick as my arm for wherever they do their drawing,
        and the bees can feel it through the ground. It goes off at night, and then they let a dog
        loose down there, and that's worse.
      facts:
      - {rules-out: dead}
      - {rules-out: night}
    grips:
      source: scene
      name: the spoilt grips
      journal: The Smiths' failed prints go on the tip, and will show which number came first.
      room: tip
      tasks:
      - name: layers
        sign: The spoilt grips lie in layers here, a week to a layer.
        about: Dig straight down, crack one from each, and the numbers should come out backward.
        ways: {scrounging: very-easy, criminal-investigation: very-easy, science: easy, computer-technology: easy, research: easy, intellect: above-average}
        passed: "{a} {a:lay} seven grey grips in a row along a sleeper."
        failed: "{a} {a:dig} a neat shaft, and the wind fills it in."
      last-resort:
        name: digger
        sign: There is a digger, that can be heard for a mile.
        says: "{a} {a:take} the top off the tip."
      learns: >-
        2210, 5874, 3096, 1433, 1902, 4751, 3318. Then the same again, all the way down, for eight
        months. Each reject has been marked out of ten in red pencil, with "See me", as only the
        apprentice school's teachers did. Every print has a ridge at the same height, where the
        machines are stopped dead for tea and the place is silent.
      facts:
      - {fits: school}
      - {rules-out: break}
    register:
      source: record
      name: the works register
      journal: The Institute has the works register, in which every clock number has a name.
      room: institute
      tasks:
      - name: microfilm
        sign: It is all on microfilm, by date of birth.
        about: The reader has a handle, and a will of its own.
        ways: {research: very-easy, computer-operation: easy, "knowledge:local-history": very-easy, intellect: above-average}
        passed: "{a} {a:run} down seven names, and {a:write} them in a column."
        failed: "{a} {a:watch} six thousand people go by sideways."
      last-resort:
        name: reading room
        sign: You could ask the reading room at large.
        says: "{a} {a:call} out the numbers, and old men call back names, and one slips out."
      learns: >-
        Knott, Willing, Locke, Downe, Glass, Street, Mumford. They were never on one shift, and it
        is only when you mutter them that you hear it. Somebody is not willing, and is locked down
        under Glass Street, and wants her mum. The last to borrow this volume was Linnet Garrity,
        aged nine.
      facts:
      - {fits: glass}
    pipe:
      source: scene
      name: the water pipe
      journal: >-
        A pipe in the Ringed Tunnel has been ticking in threes. The Smiths say that it is a ghost.
      room: tunnel
      tasks:
      - name: water pipe
        sign: A water pipe runs along the wall, and is ticking faintly in threes.
        about: >-
          Someone is at the other end. It would carry a message, if you could find a way to put one.
        ways: {seamanship: very-easy, electronics: very-easy, "artistic-expression:music": easy, inventing: easy, computer-programming: easy, intellect: above-average}
        passed: "{a} {a:knock} out a question, and {a:lay} an ear to the pipe."
        failed: "{a} {a:knock} out something that the pipe, after a pause, asks {a:him} to repeat."
      last-resort:
        name: hammering
        sign: There is plain hammering, one for A and two for B.
        says: "{a} {a:spell} it out with half a brick, to everyone on the water main."
      learns: >-
        The pipe is silent for so long that you think it has gone wrong. Then it comes very fast, a
        letter at a time: HE KNOWS. NO SPECS, MISSES NOTHING. HIS OWN GUN SHOOTS STRAIGHT. GET
        CLOSE. NOT AT SIX, BOTH SHIFTS IN. And after a moment: IS MUM CROSS.
      facts:
      - {rules-out: unarmed}
      - {rules-out: glasses}
      - {rules-out: shift}
      edge: signature
    load:
      source: record
      name: the substation log
      journal: The substation on Station Approach was switched off with the works. It is warm.
      room: approach
      tasks:
      - name: meter
        sign: Its meter can be read through the louvres.
        about: There are nine dials, and eight are lying.
        ways: {electronics: very-easy, computer-operation: easy, mechanical-engineering: easy, intellect: above-average}
        harm: 2
        passed: "{a} {a:find} the dial that is moving, and its chart."
        failed: "{a} {a:touch} a louvre that is not a louvre."
      - name: gate
        sign: The gate has a new lock.
        about: It is a Smith's own work, and beautiful.
        ways: {lockpicking: very-easy, mountaineering: easy}
        passed: "{a} {a:open} it, with some regret."
        failed: "{a} {a:are} beaten by a better craftsman."
      last-resort:
        name: main switch
        sign: There is the main switch, to see who complains.
        says: "{a} {a:throw} it, and {a:listen} to where the swearing is not."
      learns: >-
        One feeder is carrying enough for a hundred printers and a drawing lamp, so the place has
        heavy current. At night it all goes off but for one small circuit, which is labelled DOG
        FLAP.
      facts:
      - {rules-out: dead}
      - {rules-out: night}
    padlock:
      source: witness
      name: padlock
      journal: Tuck has bought a padlock, a chain and a camp bed, and will not say who for.
      room: stores
      person: tuck
      tasks:
      - name: deal
        sign: She would do a deal, by weight.
        about: Secrets go at about the price of brass.
        ways: {merchant: very-easy, scrounging: easy, streetwise: easy, intellect: above-average}
        passed: "{a} {a:trade} her the whereabouts of a manhole cover."
        failed: "{a} {a:are} sold a length of chain."
      - name: bleating
        sign: Something nearby is bleating.
        about: It could be a hinge.
        ways: {notice: easy, veterinary: very-easy, animal-handling: easy}
        passed: "{a} {a:bleat} back, and Tuck gives in."
        failed: "{a} {a:oil} a hinge."
      learns: >-
        It's a goat. I've no licence. I sleep in with her because she frets. If that's all you
        wanted you might have said, and I'd not have hidden her in the Smiths' sentry box. One of
        them's still up the ladder, and I can see that he stays there.
      edge: guard
    train:
      source: record
      name: the train register
      journal: >-
        Bellamy has been logging a train at night, on a line that was lifted years ago. It is
        thought to be carrying guns.
      room: box
      tasks:
      - name: copperplate
        sign: The register is in copperplate, and all in bell codes.
        about: Two, pause, two, pause, one is a thing that he has had to invent.
        ways: {research: very-easy, navigation: easy, intellect: above-average}
        passed: "{a} {a:work} out the speed of the train, which is four miles an hour."
        failed: "{a} {a:prove} that it is the boat express."
      - name: vigil
        sign: You could keep a vigil at the window.
        about: Bellamy will lend you slippers.
        ways: {stealth: easy, survival: easy, photography: easy}
        passed: "{a} {a:see} it go by, with a bunch of flowers."
        failed: "{a} {a:nod} off against a lever."
      learns: >-
        It is a platelayers' trolley, and it carries one Smith to see a girl in Pullman Gardens. It
        has nothing to do with anything. But he gets out of the works by a cable duct, and leaves
        the cover off for coming home.
      edge: back-way
    smith:
      source: prisoner
      name: the works
      journal: The Smiths are proud of their works, and one might be led to boast.
      learns: >-
        Most of the Smiths think that their draughtsman sleeps there from keenness. The prisoner is
        offended that you could suspect Tuck, who cannot read a drawing, or the cooling tower, where
        nothing would stay flat.
      facts:
      - {rules-out: tuck}
      - {rules-out: tower}
  raid: >-
    They begin proving the week's pistols, and under that noise you could bring in a band. The
    drawing office is in the deep shelter, down from Glass Street Station, and the foreman has just
    found out why the guns miss. There will be no better time.
  boss: crake
  closing: >-
    Linnet will not have the key, and stays to finish filing the lock, since she has started. Of nine hundred pistols
    made to her drawing, the police cannot find that one has hit anybody. That evening she walks up Furnace Road
    with a hand over her eyes, and at the lodge she takes a card from the rack and puts it in the
    clock. Mrs Garrity looks at it. "Eight months late," she says, and then she comes round from
    behind the window.
