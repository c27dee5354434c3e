# docs/builders/blueprints.md explains the keys.
about: Wet roofs, water tanks and gaps to jump, with a long way down.
words:
  hotel: [Excelsior, Majestic, Bellevue, Continental, Lido]
  product: [toothpaste, life insurance, instant noodles, sleeping pills, bottled water]
  bird: [Duchess, Second Post, Mrs. Patel, Admiral, Small Change]
  tenant:
  - Down in the room a man is ironing one shirt, with great care, for something tomorrow.
  - Down in the room a table is laid for two, and has been for long enough to gather dust.
  - Down in the room a girl is doing her homework in a cycle helmet. There is plaster on the table.
  message:
  - It says that Thursday is off, and to tell the fat one.
  - It gives a van's number, a time, and the words "driver has agreed".
  - It is a list of eight addresses, with the hours at which each is empty.
parts:
  stairhead:
    names: [The Stairhead, The Top of $name, The Last Landing]
    description:
    - - The stairs of $name give out in a brick hutch, with the rain blowing in at the door.
      - After six flights the stairs of $name turn from stone to iron, and stop at a door.
      - The top landing of $name is where the carpet, the paint and the stairs all end. There is a door.
    - - A bucket stands under the worst of the leaks, and overflowed some time ago.
      - The fire bucket has been filled with cigarette ends, well above the sand.
    props: {doorway: door, missiles: bucket, solid: brick hutch}
    sounds: [Wind hoots across the top of the stairwell., A door slams five floors down and arrives late.]
    smells: [Six floors of dinners., Wet coats and cold ash.]
    extras:
    - says: Beside the landlord's notice is $mark.
      room:
        walls: true
        cramped: true
        details:
          door: The alarm wire has been cut, and the ends neatly taped.
          bucket: There are three brands of cigarette in it. Three shifts, then.
        writings: {notice: NO ACCESS TO ROOF. It has been used for striking matches.}
    post: watch
    doing: ["{a} sits on the top step, listening down the well.", "{a} is dropping matches down the stairs."]
  tar:
    off: [stairhead]
    names: [Tar Beach, The Roof of $name, The Flat Roof]
    description:
    - - An acre of blistered tar, holding the rain in long pools with the city upside down in them.
      - The tar has been patched so often that it is mostly patch, and gives a little as you walk.
      - Flat black tar, crossed by a line of planks that somebody trusts more than the roof.
    - - The parapet comes up to your knee, which is just the height to trip on.
      - Beyond a low parapet, the street is a strip of orange sixty feet down.
    seen: ["$Way, you step out on to the roof.", The roof and the weather are $way.]
    props: {fragile: deckchair, perch: parapet, pit: pools, barrier: planks}
    sounds: [The wind has nothing to stop it. Sirens come up small., Rain pocks on standing water.]
    smells: [Tar and clean rain., Chimneys.]
    extras:
    - room:
        size: medium
        height: 60
        cues: [heights]
        details:
          tar: It keeps the summer's footprints. One set goes to the edge on its heels, and comes back.
          parapet: The coping stones are loose. Two have been put ready, over the front door.
    - says: A deckchair has blown into a corner.
      room:
        things: [{kind: stick, name: deckchair strut, about: There is a rag of striped canvas on it.}]
        details: {deckchair: It was facing the only gap in the skyline.}
    post: guard
    doing: ["{a} is spitting over the parapet, and timing it.", "{a} stands back to the wind, collar up."]
  tanks:
    off: [tar]
    meets: [tar]
    names: [Under the Water Tanks, The Tank Stand, The Three Tanks]
    description:
    - - Three cedar tanks stand on iron legs, each the size of a room and weeping at every hoop.
      - The water tanks go up into the dark on their iron legs, forty tons apiece.
      - You have to stoop among the legs of the tanks, where it rains a second time.
    - - Green slime has spread from the overflow to everywhere that you might put a foot.
      - An overflow has been running for years, and has grown its own ferns.
    - - The pipes have been lagged with old jumpers, sleeves and all.
      - Somebody keeps beer cold in the runoff, on a string.
    seen: [Water tanks stand on stilts $way., "$Way are the iron legs of the water tanks."]
    props: {solid: tanks, spray: overflow, hanging: pipes, missiles: beer, slick: slime}
    sounds: [A ballcock gulps overhead., Somebody runs a bath below and the whole stand groans.]
    smells: [Wet cedar and rust., Pond.]
    extras:
    - room:
        cover: partial
        poor-footing: true
        cues: [mould]
        things: [{kind: club, name: length of pipe, about: Lead. The building was drinking through it.}]
        details:
          tanks: There is a new stopcock on each, and a padlock. Floors that are behind with $gang go dry.
          overflow: The ferns are the only thing in $name that is doing well.
    post: guard
    lurks: 0.4
    doing: ["{a} leans on an iron leg, between two drips.", "{a} is knocking on a tank, and listening."]
  washing:
    off: [tar, tanks]
    meets: [tar, tanks]
    count: {small: [0, 0]}
    names: [The Drying Green, The Washing Lines, Among the Sheets]
    description:
    - - Lines cross the roof at the height of your throat, hung with sheets that nobody has dared to fetch.
      - Rows of wet sheets make corridors here, and the wind keeps changing the plan.
    - - They have been rinsed by a month of rain, and have begun to go grey again.
      - Each one takes the colour of the nearest neon, and then gives it up.
    - - A basket lies on its side, where it was put down in a hurry.
      - There are pegs underfoot, and a basket that nobody came back for.
    seen: [Sheets flap on their lines $way., "$Way, somebody's washing is out in the rain."]
    props: {sheet: wet sheets, pit: basket, hanging: lines, slick: pegs}
    sounds: [Wet cotton cracks on every side., A pulley squeaks. You would not hear a footstep.]
    smells: [Soap and soot., Wet cotton.]
    extras:
    - room:
        cover: full
        cues: [tidiness]
        things: [{kind: staff, name: clothes prop, about: Seven feet of pine with a notch in the end.}]
        details:
          sheets: They stop a foot short of the roof. It is worth looking along underneath for shoes.
          basket: A baby's vests, half of them folded.
    post: guard
    lurks: 0.6
    doing: ["{a} is drying off on somebody's pillowcase.", "{a} stands between two sheets, shoes showing."]
  skylights:
    off: [tar, tanks, washing]
    meets: [tanks, washing]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Skylights, Over the Top Flats, The Glass Walk]
    description:
    - - Skylights rise from the roof in two rows, like cold frames, with a strip of lead to walk on.
      - This stretch is more skylights than roof, and the wired glass was not put in to be stood on.
    - - Most have been painted over from underneath. One pane is clear, and lit.
      - Yellow light comes up through one pane, and the rain falls through it in sparks.
    - - Everything that you do here is somebody's ceiling.
      - Another has had a boot through it, and been mended with a tea tray.
    seen: ["$Way, light comes up through some skylights.", A row of skylights glimmers $way.]
    props: {fragile: [pane, wired glass], barrier: skylights, missiles: tea tray, perch: strip of lead}
    sounds: [Rain rings on glass. A radio murmurs under your feet., Somebody below coughs and turns over.]
    smells: [Putty and toast., Other people's central heating.]
    extras:
    - room:
        height: 12
        details: {pane: $tenant, skylights: The screws have been taken out of three of them and greased.}
    - chance: 0.6
      room:
        obstacles:
          bottles:
            unasked: true
            about: Empty bottles, stood in a row across the walkway where the light does not reach.
            ways: {notice: easy, traps: very-easy, stealth: easy}
            passed: {says: "{a} {a:step} over a row of bottles that somebody has set out in the dark."}
            failed: {says: "{a} {a:find} a row of bottles. The last takes a long time to land.", alerts: true}
            retry: 300
            renews: 300
  loft:
    off: [tar, tanks, washing, skylights]
    count: {small: [0, 1]}
    names: [The Pigeon Loft, The Racing Loft, The Coop]
    description:
    - - A shed made of six front doors, painted green and white and fitted with boxes from floor to roof.
      - The loft is built of packing cases and lined with nest boxes. It is drier than the flats below.
    - - Forty pigeons look at you with one eye each.
      - The pigeons shuffle along to keep the same distance from you, all together.
    - - The old man who raced them is still let up to clean, now that they fly for $gang.
      - They used to race from the coast. Now they work for $gang, since nobody can tap a bird.
    seen: [A pigeon loft mutters to itself $way., "$Way, feathers blow from under a shed door."]
    props: {stack: nest boxes, fragile: [front doors, packing cases]}
    sounds: [A low bubbling from all sides., Claws tick on wood. A wing claps once.]
    smells: [Corn and ammonia., Warm feathers and limewash.]
    extras:
    - room:
        cramped: true
        cues: [dust, tight-spaces]
        details:
          pigeons: In better condition than anyone you have met today.
          boxes: Each has a name. $bird has a rosette as well, and a bit of carpet.
    - chance: 0.7
      room:
        obstacles:
          late bird:
            sign: A late bird sits on a rafter with a tube on its leg.
            about: It has flown a long way, and does not know you. There is corn in the tin.
            ways: {animal-handling: very-easy, sleight-of-hand: easy, coordination: above-average}
            passed:
              says: "{a} {a:close} a hand over the late bird, and {a:unroll} a cigarette paper."
              tells: $message
              experience: 1
            failed: {says: "{a} {a:reach} up, and forty pigeons have the same idea at once."}
    entries: [{door: {name: wire door, about: Chicken wire on a frame. It shuts with a bent spoon.}}]
  motor:
    off: [tar, tanks, washing, skylights]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Lift Motor Room, The Winding House]
    description:
    - - A brick box, nearly filled by the wheel that used to raise the lift.
      - The winding wheel takes up most of the room, black with grease and as tall as you are.
    - - Its cables go down through a slot in the floor, and a warm draught comes up.
      - The cables have been made fast with a scaffold pole, so that the building has to use the stairs.
    - - It is dry and it locks, and so $gang put a shelf up, and then a kettle.
      - A shelf has been cleared of the engineer's things, to hold what $gang would rather keep dry.
    seen: [A brick hut with a steel door stands $way., "$Way is the door of the lift's motor room."]
    props: {solid: winding wheel, hanging: cables, missiles: kettle, stack: shelf}
    sounds: [Voices come up the shaft from every floor at once., A cable ticks as the building cools.]
    smells: [Grease and hot dust., Burnt wiring.]
    extras:
    - room:
        cramped: true
        walls: true
        cues: [dust, tight-spaces]
        things: [{kind: club, name: spanner, about: For a nut the size of a fist.}, rope, first-aid-kit]
        details:
          wheel: There is nothing wrong with it. The widow on the sixth floor has been told that there is.
          shelf: Door keys, in jam jars, a jar to each floor.
    entries:
    - door: {name: steel door, state: locked, key: motor room key, about: "A lightning bolt, and $mark."}
  slates:
    off: [tar, tanks, washing, skylights]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Ridge, Among the Chimneys, The Slates]
    description:
    - - Here there is only a ridge, one boot wide, with wet slates falling away on both sides.
      - An older house interrupts, with a steep roof of slates and a gutter that is mostly grass.
    - - A chimney stack stands halfway along, and has been hugged by everyone who ever came this way.
      - The only handhold is a chimney, eight pots wide and slightly warm.
    - - Anything that you drop here will be a long time leaving.
      - It is best taken at a steady walk, thinking of something else.
    seen: ["$Way, a slate roof rises to a ridge.", Chimneys and wet slates lie $way.]
    props: {solid: chimney, missiles: slates, perch: ridge}
    sounds: [A slate lets go and slides. You wait for it., Wind blows a note across the chimney pots.]
    smells: [Coal smoke., Moss and soot.]
    extras:
    - room:
        poor-footing: true
        height: 50
        cues: [heights, smoke]
        things: [{kind: brick, name: chimney brick, about: Black on one side. It came away in the hand.}]
        details:
          slates: Two long clean stripes go down them, and stop just short of the edge.
          chimney: Somebody down there is burning furniture. You can smell the polish.
  far:
    off: [tar, tanks, washing, skylights, slates]
    onward: true
    count: {small: [0, 1]}
    names: [Across the Gap, The Next Roof Over, The Cold Store Roof]
    description:
    - - This roof belongs to a cold store, and is spread with gravel, much scuffed where people land.
      - Gravel, raked by skidding heels, covers the roof of a cold store. There is no rail.
    - - Rows of fans turn in steel housings, and blow the rain back upwards.
      - Big fans stand about in their boxes, dripping, each with a different thing wrong with it.
    - - The owners have not been up since the ladder was stolen.
      - Frost has formed round the pipes, and comes up through your shoes.
    seen: ["$Way, an alley cuts between this roof and the next.", The next roof is across a gap $way.]
    props: {slick: gravel, barrier: fans, hanging: pipes}
    sounds: [Fans drone. Gravel crunches at every step., A compressor shudders and cuts in.]
    smells: [Frozen fish., Ammonia and warm metal.]
    extras:
    - room:
        size: medium
        cover: partial
        height: 50
        cues: [heights]
        details:
          gravel: There is a tooth in it, about six feet from the edge.
          fans: One has had its blades taken out, and a sleeping bag put in.
    entries:
    - chance: 0.6
      obstacles:
        gap:
          sign: There are eight feet of nothing $way, and then another roof.
          about: The far side is a little lower. A fire escape would catch you, more or less, one floor down.
          ways: {jumping: very-easy, acrobatics: easy, coordination: average}
          passed: {says: "{a} {a:run} at the gap, and {a:land} in a spray of gravel.", experience: 1}
          failed: {says: "{a} {a:drop} short, {a:ring} the fire escape, and {a:climb} back up.", harm: 6}
          retry: 15
    - obstacles:
        plank:
          sign: A scaffold plank crosses the gap $way.
          about: Nine inches wide, wet, and fixed at neither end. There is a balcony not far underneath.
          ways: {acrobatics: very-easy, mountaineering: easy, coordination: easy}
          passed: {says: "{a} {a:walk} the plank, looking straight ahead.", experience: 1}
          failed: {says: "{a} {a:look} down, {a:visit} a balcony, and {a:return} by the drainpipe.", harm: 4}
          retry: 15
    post: guard
    doing: ["{a} is flicking gravel into a fan.", "{a} sits on a fan housing, for the warmth."]
  billboard:
    off: [far, skylights, washing]
    ways: [up]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Billboard, The Catwalk, Under the Big Smile]
    description:
    - - A catwalk two feet wide runs along the foot of a billboard for $product.
      - You are on the catwalk of a billboard, too close to tell that it is selling $product.
    - - The face on it is three storeys high, and one eye has peeled, showing an older eye.
      - A face the size of a house smiles over your head at the expressway.
    - - Lamps on long arms light it from below, and the rain steams off them.
      - The whole frame leans with each gust, and thinks about it, and comes back.
    seen: [A billboard towers $way., "$Way, a billboard is selling $product."]
    props: {fragile: billboard, hanging: catwalk, light: lamps, solid: frame}
    sounds: [Loose paper drums on the boards., Steel creaks. The expressway sounds very near.]
    smells: [Paste and hot lamps., Scorched moths.]
    extras:
    - room:
        cramped: true
        height: 25
        cues: [heights]
        things: [{kind: staff, name: paste brush, about: A stiff brush on six feet of pole.}]
        details:
          face: Between two of the teeth, where only a climber would see it, is $mark.
          catwalk: From here you can see every door in the street, and the police station's car park.
    entries:
    - obstacles:
        ladder:
          sign: The billboard's ladder starts well above your head.
          about: The bottom ten feet have been sawn off. The frame has plenty of bolts.
          ways: {mountaineering: very-easy, jumping: easy, strength: average}
          passed: {says: "{a} {a:swarm} up the frame from bolt to bolt, as far as the ladder.", experience: 1}
          failed: {says: "{a} {a:come} down again, still holding a bolt.", harm: 4}
  aerials:
    off: [far, slates, skylights]
    meets: [far, skylights]
    count: {small: [0, 0], medium: [0, 0]}
    names: [The Aerial Farm, The Dishes, The Mast]
    description:
    - - Every tenant for fifty years has put up an aerial here, and none has taken one down.
      - Dishes crowd this corner, all staring at the same patch of cloud, under one tall new aerial.
    - - Cables lie about in loops, at the height of an ankle, and go over the edge in a bundle.
      - You wade through cables. Some of them are warm.
    - - A red lamp on a pole comes and goes, and takes the roof with it.
      - Guy wires come down out of the dark at all angles, and are easier to feel than see.
    seen: [A thicket of aerials stands $way., "$Way, a red lamp winks among aerials."]
    props: {stack: aerial, sheet: cables, light: red lamp, hanging: guy wires, missiles: dishes}
    sounds: [Wires sing in several keys., A police dispatcher is talking quietly inside a lunchbox.]
    smells: [Ozone., Warm plastic.]
    extras:
    - room:
        poor-footing: true
        height: 55
        cues: [heights]
        things: [{kind: stick, name: aerial rod, about: It used to get two channels.}]
        details:
          aerial: The newest is cut to the length for the police band.
          cables: Nine in ten lead to dead televisions. Nobody knows which is the tenth.
        obstacles:
          scanner:
            sign: A radio scanner is taped inside a lunchbox, with a wire running up the mast.
            about: It tells $gang where every patrol car is. It could as easily tell them something else.
            ways: {electronics: very-easy, computer-technology: easy, intellect: above-average}
            passed: {says: "{a} {a:retune} the scanner to the shipping forecast.", experience: 1}
            failed: {says: "{a} {a:find} out which of the wires is the mains.", harm: 4}
  garden:
    off: [far, aerials, washing, skylights, slates]
    count: {small: [0, 0], medium: [0, 0]}
    names: [The Allotment, The Bathtub Garden]
    description:
    - - Somebody has carried a ton of earth up here, a bag at a time, and put it in five bathtubs.
      - Old bathtubs stand in a row, planted with beans, leeks and one determined fig.
    - - A scarecrow in a traffic warden's coat keeps off nothing, but has startled a good many burglars.
      - The scarecrow is a shop dummy, and has been punched at least once in the dark.
    - - The path is swept and the string is all saved.
      - Even $gang must have been told to keep to the path.
    seen: [Beans climb their poles $way., "$Way, somebody has made a garden."]
    props: {pit: bathtubs, stack: scarecrow, missiles: leeks, sheet: string}
    sounds: [Rain on leaves. You had forgotten how it goes., Foil twirls on a string.]
    smells: [Earth., Tomato leaves and cat.]
    extras:
    - room:
        cover: partial
        cues: [cats]
        things: [{kind: brick, name: flowerpot, about: Full of wet earth and one cutting.}]
        details:
          bathtubs: They still have their taps. The leeks are at the hot end.
          scarecrow: Its pockets are full of seed packets, and its nose is pushed in.
    - chance: 0.6
      room: {occupants: [{person: bystander, doing: "{a} is picking slugs by torchlight."}]}
  letters:
    off: [far, aerials, slates]
    meets: [far]
    onward: true
    count: {small: [0, 0], medium: [0, 0]}
    names: [Behind the Hotel Sign, The Back of the $hotel]
    description:
    - - The name of the Hotel $hotel stands along the edge in letters twice your height, backwards from here.
      - You are behind the sign of the Hotel $hotel, among the struts that hold its letters up.
    - - Three of them still light. The roof goes red, and black, and red again.
      - They come on one at a time, pause, and all go out together for longer than you would like.
    - - A transformer sits in a puddle.
      - Rain fizzes on the transformer.
    seen: ["$Way, a hotel's name burns backwards.", Huge neon letters stutter $way.]
    props: {solid: transformer, stack: letters, hanging: struts, slick: puddle}
    sounds: [A buzz that you feel in your fillings., A contact clacks over every four seconds.]
    smells: [Hot varnish., Singed pigeon.]
    extras:
    - room:
        dark: true
        height: 70
        cues: [heights, darkness]
        details:
          letters: Starlings nest in the warm ones. The hotel shut in 2024, and nobody can find the switch.
          transformer: An extension lead has been spliced into it, by somebody who was lucky.
    post: guard
    lurks: 0.5
    doing: ["{a} comes and goes with the neon.", "{a} sits astride a strut, eating from a carton."]
  terrace:
    off: [tanks, far, aerials, letters]
    onward: true
    names: [The $hotel Roof Bar, The Sun Terrace, The Dry Pool]
    description:
    - - The Hotel $hotel kept a terrace up here, with a bar, a view and a pool the size of a parking space.
      - This was the roof bar of the Hotel $hotel. The pool has been drained, and the rain is refilling it.
    - - One heater still burns, over the one table that has all its legs.
      - The furniture has gone over the side by degrees, all but one table.
      - A table has been set at the very edge, with the visitor's chair on the outside.
    - - From the rail you can see everything that belongs to $gang, and what is next.
      - A length of the rail is missing. People who disappoint $gang are shown the view from there.
    seen: [Fairy lights sag over a hotel terrace $way., "$Way is a hotel's roof bar, long shut."]
    props: {pit: pool, fragile: table, barrier: bar, light: heater, solid: rail}
    sounds: [A wet parasol flaps. The whole city mutters underneath., Bottles roll to and fro on the tiles.]
    smells: [Chlorine and patio gas., Stale gin.]
    extras:
    - room:
        size: medium
        height: 70
        cues: [heights, liquor]
        things: [{kind: staff, name: parasol pole, about: It still advertises a vermouth.}]
        details:
          pool: Phones lie on the bottom, dozens of them. It is where visitors are asked to leave them.
          table: Binoculars, a street map, and a saucer of olive stones that are being used as counters.
          rail: Bright with the grip of hands, mostly from the other side.
    entries: [{guarded: true}]
    post: boss
    doing: ["{a} looks down at the streets, as if counting them.", "{a} is at the table, out of the wind."]
