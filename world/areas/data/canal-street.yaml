# docs/builders/areas.md explains the keys.
format: 1
name: Canal Street
district:
  gang: magpies
  danger: 0.08
  safe:
  - Somebody has left a bicycle unlocked, and it is still there.
  - A man goes by with a pane of glass, in the belief that it will last.
  - Two neighbours have stopped to talk, with their backs to the street.
  - There is a hopscotch chalked on the ground, and it goes a long way from the door.
  uneasy:
  - People carry their bags on the side nearest the wall.
  - A curtain moves as you pass, and then the next one.
  - A woman walks by with her keys ready, a long way from home.
  - Somebody whistles, and somebody further off answers.
  lawless:
  - Broken glass has been swept into heaps, and more has fallen on the heaps.
  - An alarm has been ringing for so long that it has gone flat.
  - Nobody is walking anywhere who could run.
  - A silver bird has been painted over the police notice, and signed.

blocks:
  coopers:
    name: Cooper's Alley
    rooms: [street, dojo, underpass, arcade, alley, warehouse, office, backroom, loft]
    held:
    - A boy on a wall is writing down who goes into the dojo.
    - The pawnshop has a better stock than any house in the street.
    - Silver paint has run down a shutter and pooled on the step.
    invaded:
    - $Gang have painted $mark opposite the dojo door, where it cannot be missed.
    - The old lookouts have gone from the wall. The new ones belong to $gang and have brought chairs.
    free:
    - Two of the steel shutters are up, and one has a geranium under it.
    - The cabbages have been left out all night, and still come to the same number.
    - The pawnshop has put out a tray marked IS THIS YOURS.
    kept:
    - The cabbage man has chalked $crew on his cart, where the price of protection used to be.
    - Children are playing at being $crew. Nobody wants to be the mugger.
    opens:
      name: the repertory wardrobe sale
      room: street
      sells: [greasepaint, flashlight]
      shut: >-
        A wicker skip marked CANAL REPERTORY is chained to a drainpipe. The wardrobe mistress will not open it
        with thieves about.
      open: The wardrobe mistress of the late Canal Repertory is selling noses out of a wicker skip.
  market:
    name: The Night Market
    rooms: [market, clinic, yard, roof, subway, pumps, gym, teahouse, cellar]
    borders: [rookery/rags]
    held:
    - The Magpies do their eating here, and have not had a bill since Easter.
    - The best table at every stall is empty and is being kept so.
    - One lantern in ten has a silver bird on it.
    invaded:
    - The stalls have all added a dish that $gang like.
    - One lantern in ten has been repainted with $mark.
    free:
    - The portions have got bigger, and nobody has said why.
    - A stallholder is counting her takings in the open. She does it twice for pleasure.
    - Somebody has started a stall that sells only umbrellas.
    kept:
    - There is a noodle dish called the $crew. It is mostly chilli.
    - A stool is kept at each counter for $crew, and may be sat on meanwhile.
    opens:
      name: Deuce's lessons in pockets
      room: market
      teacher: deuce
      shut: Deuce has her hands up her sleeves. She gives no lessons where a gang might sit in.
      open: Deuce has hung a coat with bells on a pole, and will `teach` you to go through it.
  wharf:
    name: Tallow Wharf
    rooms: [wharf, container, lot, tug]
    holder: dockers
    borders: [saltgate/cranes]
    held:
    - Small boats come in here without lights and go out higher in the water.
    - The floodlight has been turned to shine on the one part where nothing is going on.
    - Handbags bob along the wall.
    invaded:
    - Each bollard has $mark on it, and a mooring fee.
    - $Gang have run a chain across the ferry steps.
    free:
    - An angler has set up among the bollards and looks prepared to wait.
    - A second floodlight has been got to work.
    - The ferry steps have been scrubbed down to the waterline.
    kept:
    - Barges sound their horns going by, once for the bend and once for $crew.
    - A lifebelt has been put up, lettered $crew. It is still there.
    opens:
      name: the penny ferry to the lock
      room: wharf
      way: down
      to: garden
      shut: >-
        The penny ferry between Tallow Wharf and the lock garden lies sunk at its steps, on purpose, until
        better times.
      open: The penny ferry has been baled out, and is running between Tallow Wharf and the lock garden.
  precinct:
    name: Precinct Square
    rooms: [square, bridge, precinct, cells, station, avenue, flat, hives, cobbler]
    holder: nobody
    held:
    - The blue lamp over the precinct has been stolen again.
    - Constables go about in threes and look at the architecture.
    - A silver bird has been painted on the roof of a squad car.
    invaded:
    - $Gang have taken to parking in the inspector's space.
    - Someone has put $mark on the wanted posters, like a stamp of approval.
    free:
    - A constable is giving directions and has time to go into detail.
    - The lost property office has had something handed in.
    - Old men have brought the chessboards out again.
    kept:
    - The desk sergeant has $crew on the duty roster, in pencil.
    - A constable nods at nobody in particular, in case they are $crew.
    opens:
      name: Mr Ferris's law class
      room: square
      teacher: ferris
      shut: Mr Ferris has folded his table. He does not practise where the other side can follow him home.
      open: Mr Ferris has a card table out, and will `teach` the law by the quarter hour.
  lock:
    name: The Lock
    rooms: [towpath, kiosk, garden, diner]
    borders: [wharf]
    held:
    - Somebody is charging a toll on the towpath. The rate is what you have.
    - The lock is full of emptied wallets going slowly round.
    - The swing has been wound over its bar.
    invaded:
    - The lock gates carry $mark, one half on each.
    - $Gang are letting boats up, and discussing terms for letting them down.
    free:
    - A narrowboat has tied up for the night with its curtains open.
    - Joggers have come back. It is the price of peace.
    - The swing has been unwound and has a queue.
    kept:
    - A narrowboat has been renamed the $crew, which is held to be unlucky and worth it.
    - Someone has left a bag of runner beans on a post, marked for $crew.
    opens:
      name: the birdwatcher's barrow
      room: towpath
      sells: [field-glasses, camera]
      shut: >-
        A barrow stands under a tarpaulin, lettered OPTICAL GOODS. Its owner found that he was equipping
        lookouts, and stopped.
      open: A birdwatcher has the tarpaulin off his barrow, and is selling ways of seeing further.

rooms:
  dojo:
    name: The Dojo
    haven: true
    description: >-
      A bankrupt laundry, scrubbed to the boards and laid with canvas mats. A heavy bag turns
      slowly under the old steam pipes, and a map of the ward hangs by the door, stuck full of red
      pins. Nobody has ever been hurt in here who did not ask nicely first. Canal Street is through
      the door to the south.
    sound: >-
      Canvas gives underfoot. Steam pipes knock overhead, a heavy bag creaks on its chain, and
      somewhere low down a cup is set in its saucer. Nobody here is in a hurry.
    smell: Liniment, green tea, and starch that will never come out of the walls.
    exits: {south: street}
    rack: [staff, stick, nunchaku, sai, shuriken, knife, sword, spear, bow, leather, vest]
    details:
      rack: >-
        Practice weapons, padded and taped, and some armour that smells of other people. `wield` or
        `wear` any of it, and `spar`. None of it leaves the dojo.
      heavy bag: More tape than leather by now. There is a dent in it at the height of your head.
      mats: Each student has one, and mends it. `spar` takes you to yours for a lesson.
      steam pipes: They still knock at night. Sensei says that they keep better time than you do.
    writings:
      map: >-
        A rash of pins, each with a note in Sensei's square hand. West of the street, in the underpass:
        "One mugger. Start here." In the arcade: "A snatcher. You will have to run." East, in the alley: "Two. Do not trade punches with both." In the
        warehouse beyond it: "Three. Bring a friend." And over the warehouse, underlined twice:
        "Deacon. Watch his hands." The rest are south, round the Night Market: `look notes` for
        what she has to say about those. Two white pins flank the alley: "Zelenko, behind the
        pawnshop. Not seen since Tuesday." and "Pigeons, top of the fire escape. She sees everything."
      notes: >-
        "Clinic: west of the market. Remember the way. Pawn yard, east: he runs, she stands in the
        way. Roof: big swings, long drop. Subway: dark, and someone waiting in it; hide first. Gym
        and teahouse: students of other schools, gone bad. Wharf: a gun. Do not walk at it. Past
        the wharf, a wrestler in a box, and a lot full of boys who shout for more." And lower
        down, in pencil: "A tug off the wharf that never sails. Why? The subway used to have pumps.
        The teahouse used to have a cellar. `search`. In the market, `ask` Fong and Dolan."
    occupants:
    - {person: sensei, doing: "{a} kneels at the edge of the mats with her tea, missing nothing."}
    - {person: sifu, doing: "{a} is hitting a wooden post, about once a minute."}
    - {person: coach, doing: "{a} sits on a folded student, eating a sandwich."}

  street:
    name: Canal Street
    description: >-
      Rain, neon, steel shutters and a handcart of cabbages. It has been years since anyone could
      legally carry so much as a kitchen knife down here, and the gangs have simply taken up
      weightlifting. A lamp burns over the dojo door to the north. West, the sidewalk dips into an
      underpass. East, beside a pawnshop, is the mouth of an alley, and northeast a dead arcade. The
      lanterns of the Night Market hang to the south, and southwest a bridge crosses the canal to
      the rest of the city.
    sound: >-
      Rain drums on steel shutters down both sides of the street, and a neon sign buzzes over the
      puddles. The few footsteps are quick ones. Frying and haggling carry from the south.
    smell: Wet asphalt, and other people's suppers.
    props: {solid: steel shutters, barrier: handcart, missiles: cabbages}
    exits: {north: dojo, east: alley, south: market, west: underpass, northeast: arcade, southwest: bridge}
    lots: [northwest, southeast]
    details:
      pawnshop: The window is full of trumpets and wedding rings. The knife rack holds spoons.
      arcade: The door hangs open. One machine is still on, far back in the dark, playing against itself and losing.
      lamp: It is never switched off. People who are being followed know to stand under it.
      shutters: Every one carries the same stencil, a black collar with a white tab. Deacon's mark.
    writings:
      neon: NOODLES, says the sign, in a pink that gets into the puddles. The noodles left in 2026.
    obstacles:
      handcart:
        sign: An old woman's handcart has one wheel down a storm drain, and she could use some help.
        about: >-
          Two hundred pounds of cabbages, and one wheel in the grating. It could be heaved out,
          jiggled out or thought out. She does not mind which.
        ways: {strength: easy, coordination: easy, intellect: easy, lifting: very-easy}
        passed:
          says: "{a} {a:get} the handcart back on the sidewalk, and {a:lose} only one cabbage."
          tells: >-
            She folds five dollars into your hand. "Plenty round here wants doing," she says. "`try`
            things. `search` places. And `ask` people, they're bursting with it."
          experience: 1
          cash: 5
        failed:
          says: >-
            {a} {a:raise} the wheel an inch, and it drops back. "Nearly," says the old woman.
            "Again."
        retry: 5
        renews: 3600

  underpass:
    name: The Underpass
    description: >-
      Forty yards of wet tile under the expressway, with one light in three still working. Traffic
      goes over like surf. A heap of emptied purses has drifted against the wall, and the far end is
      bricked up, which the people who come down here find out too late. The street is back east.
    sound: >-
      Traffic goes over like surf. The walls are wet tile, and every step comes back twice from a
      dead end forty yards on. Small soft things, purses perhaps, slide underfoot.
    smell: Mould, exhaust, and the use to which underpasses are put.
    cues: [mould, charity, tidiness]
    props: {solid: tiled wall, missiles: empty purses, light: last good light}
    exits: {east: street}
    details:
      purses: Bus passes, baby pictures, half a roll of mints. Nothing that would sell.
      tile: Once a mural of happy commuters. Someone has patiently picked out all their eyes.
    greeting: '"Toll road," says the mugger, pushing himself off the wall. "Let''s see your pockets."'
    occupants:
    - {person: mugger, doing: "{a} waits under a dead light with his hood up."}
    obstacles:
      lost wallet:
        sign: A lost wallet lies a little apart from the heap, with something still in it.
        about: >-
          No money, naturally. A pension card, a door key, and the half of an address that the wet
          has not got to. Somebody is sitting on a step somewhere, locked out.
        ways:
          research: very-easy
          "navigation:city": very-easy
          streetwise: easy
          intellect: above-average
        calls-on: [reading]
        passed:
          says: >-
            {a} {a:work} out the rest of the address, and {a:send} the wallet home with a passing
            child.
          tells: >-
            The child comes back with five dollars and a message: the mugger has a knife, and gets
            it out for people who only stand there and cover up. Keep him busy.
          experience: 1
          cash: 5
        failed:
          says: "{a} {a:narrow} the address down to eleven streets."
        retry: 60
        renews: 3600
      dead drop:
        hidden: true
        about: One brick in the end wall rings hollow. There is room behind it for an envelope.
        ways: {notice: easy, criminal-investigation: very-easy, civil-engineering: very-easy}
        calls-on: [hearing]
        passed:
          says: >-
            {a} {a:rap} along the end wall until one brick answers differently, and {a:draw} it out.
          tells: >-
            An envelope, with the mugger's takings in it: nine dollars in every ten go to Deacon. It
            would hardly keep a man in shirts. He does not want the money. He wants people to be
            sick of living here.
          experience: 1
        failed:
          says: "{a} {a:listen} to the traffic for a while."

  arcade:
    name: The Dead Arcade
    description: >-
      Rows of dark cabinets, and a carpet that still sticks. The one live machine throws a green
      flicker over a heap of handbags. The door to the street is southwest.
    sound: >-
      The carpet lets go of each shoe reluctantly. Rows of dead cabinets soak up the sound, all but
      one, far back, which bleeps and swallows coins.
    smell: Hot dust, and soda spilt before you were born.
    cues: [darkness, dust, betting]
    props: {solid: dead cabinets, missiles: handbags, light: live machine, doorway: street door}
    exits: {southwest: street}
    details:
      handbags: Every strap has been cut in the same place.
    writings:
      machine: The high scores are all by the same three letters, and all from this week.
    greeting: The snatcher looks at you, and then, with more interest, at the door.
    occupants:
    - {person: snatcher, doing: "{a} is feeding other people's coins into the machine."}
    obstacles:
      service menu:
        sign: The live machine drops now and then into a service menu, and hastily out again.
        about: >-
          It asks for an operator's code. No game of this age needs a new network cable, and this
          one has been given two.
        ways:
          computer-operation: easy
          computer-programming: very-easy
          electronics: easy
          intellect: difficult
        calls-on: [reading]
        passed:
          says: >-
            {a} {a:get} past the operator's code, and the high scores roll over and become a list.
          tells: >-
            The scores are street numbers. This is how the gang gets its orders: whose window, and
            which night. Every address is marked either WORKING or SIGNED, and the signed ones are
            left in peace. The orders come from somewhere under the Willow Teahouse.
          experience: 1
        failed:
          says: "{a} {a:enter} a code. The machine plays a short funeral march, very loudly."
          alerts: true

  alley:
    name: Cooper's Alley
    description: >-
      Brick on both sides, close enough to bounce off. A fire escape drips on a row of dumpsters,
      and the pawnshop's back door shows the bright scars of a patient evening's work. The street is
      west. At the north end, light leaks under the rolling door of a warehouse.
    sound: >-
      You can touch wet brick with both hands. A fire escape drips on dumpster lids, a note to each,
      and small claws are busy underneath.
    smell: A week of garbage, in its third week.
    cues: [rats, tight-spaces, tidiness]
    props: {solid: brick wall, pit: nearest dumpster, hanging: fire escape}
    exits: {north: warehouse, south: backroom, west: street, up: loft}
    walls: true
    details:
      dumpsters: All of them are dented at about shoulder height, from the outside.
    greeting: The thugs stop what they are doing. "Wrong alley, hero," says one.
    occupants:
    - {person: thug, doing: "{a} is putting his shoulder to the pawnshop's back door."}
    - {person: thug, doing: "{a} sits on a dumpster, offering advice."}
    obstacles:
      back door:
        exit: south
        sign: Somebody is waving a handkerchief through the slot of the pawnshop's back door, to the south.
        about: >-
          Two locks have given up. The third is holding out, and has been hit so often that its own
          key will not turn it. There is furniture piled behind it, and a very small transom above.
        ways:
          lockpicking: very-easy
          escape: easy
          military-engineering: very-easy
          strength: difficult
        passed:
          says: >-
            {a} {a:find} a way past the third lock, and past the wardrobe, and the back door opens.
          tells: '"Since Tuesday," says a voice inside. "Come in. Wipe your feet."'
          experience: 1
        failed:
          says: "{a} {a:add} one more scar to the back door, and a good deal of noise."
          alerts: true
        favour: zelenko
      fire escape:
        exit: up
        sign: Feathers drift down through the fire escape from somewhere up above.
        about: >-
          The ladder has been chained up out of reach, by someone who lives above it. There is a
          drainpipe, and there are the dumpsters. From the top, you could see into the warehouse.
        ways: {mountaineering: very-easy, jumping: easy, acrobatics: easy, strength: above-average}
        passed:
          says: "{a} {a:get} a hand to the bottom rung, and {a:let} the ladder down."
          experience: 1
        failed:
          says: "{a} {a:touch} the bottom rung, briefly, and {a:put} a new dent in a dumpster."
          harm: 4
          alerts: true

  warehouse:
    name: Bonded Warehouse No. 9
    description: >-
      Sodium lamps, cold concrete, and crates stacked to the girders, every one addressed to somebody
      else. A forklift has been abandoned in mid-turn, leaving a clear floor about the size of a
      boxing ring. Iron stairs go up to a glass-walled office. The alley is south.
    sound: >-
      A big cold space, with lamps humming a long way up. Stacked crates deaden the edges and leave
      a clear floor in the middle. Iron stairs tick as they cool.
    smell: Sawdust, cardboard and forklift diesel.
    cues: [dust]
    props: {stack: crates, solid: forklift, doorway: iron stairway, light: sodium lamps}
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
    - person: enforcer
      doing: "{a} is restacking the stock, a crate in each hand."
      parting: Upstairs, behind the glass, someone closes a book.
    - {person: thug, doing: "{a} peels the labels off a carton."}
    - {person: lookout, doing: "{a} watches the door, chewing a thumbnail."}
    obstacles:
      insulin:
        sign: A pallet of insulin stands on the top tier, getting warm.
        about: >-
          It was on its way to St. Brigid's. One carton is a week of somebody's life, and the key is
          still in the forklift.
        ways: {small-truck: very-easy, lifting: easy, stealth: easy, strength: difficult}
        passed:
          says: >-
            {a} {a:bring} down a carton of insulin, and {a:slide} it under the door to a waiting
            nurse.
          tells: >-
            The nurse has set a good many of the enforcer's customers. She says that they are nearly
            all kickers: the woman waits for a leg, and then takes hold.
          experience: 1
        failed:
          says: "{a} {a:bring} down a carton of school laptops, from a height."
          harm: 4
          alerts: true
        retry: 60
        renews: 3600
        favour: doctor

  office:
    name: Deacon's Office
    description: >-
      A glass box above the warehouse floor, and the only clean room in the ward. The desk has been
      pushed against the wall, with a ledger lying open on it. The carpet is worn through in a
      pattern that you recognise from your own mat. The stairs lead down.
    sound: >-
      Glass on three sides shuts out the warehouse, and the floor sways a little over the drop. The
      carpet is worn into a track that your feet know. A watch is ticking.
    smell: Soap, ironed cotton and, very faintly, gun oil.
    cues: [heights]
    props: {fragile: glass wall, barrier: desk, missiles: ledger, sheet: carpet}
    exits: {down: warehouse}
    details:
      desk: The top drawer is open, and there is an oily rag in it, folded round nothing.
      carpet: Step, turn, strike, turn. The same form, every morning, for years.
    writings:
      ledger: Every shop on Canal Street, and what it pays. Beside the dojo is a question mark.
    greeting: >-
      Deacon takes off his watch and lays it on the desk. "She still teaches that stance, then," he
      says.
    occupants:
    - person: deacon
      doing: "{a} stands at the glass with his hands behind his back."
      triggers:
      - {when: hurt, do: say, text: "That is the end of the form. I am sorry about what comes next."}
      parting: >-
        On the desk, Deacon's watch goes on ticking. Down in the street a shutter rattles up, and
        then another: nobody on Canal Street will be paying this week. In the dojo, Sensei Okada
        takes one red pin out of the map, and looks at it for a long time.
    obstacles:
      false panel:
        hidden: true
        about: >-
          The form worn into the carpet has one step too many. It leads to the only wall that is not
          glass.
        ways:
          notice: easy
          tracking: very-easy
          criminal-investigation: very-easy
          intellect: difficult
        passed:
          says: >-
            {a} {a:follow} the worn track in the carpet to its last step, and {a:press} the wall. It
            opens.
          tells: >-
            There is no such step in the form. He has added it, and takes it every morning. Behind
            the panel is a safe.
          experience: 1
        failed:
          says: "{a} {a:go} over the office, and {a:fail} to find so much as a crumb."
      safe:
        after: false panel
        sign: A small grey safe sits in the wall, behind the open panel.
        about: >-
          Old, and well oiled. The dial could be felt out, or the bolt work reasoned with, and there
          is one spot where a very small bang would do.
        ways:
          lockpicking: easy
          mechanical-engineering: very-easy
          demolition: very-easy
          intellect: very-difficult
        calls-on: [tools]
        passed:
          says: Something lets go inside the safe, and {a} {a:swing} the door open.
          tells: >-
            No money. A black belt, folded. The deed to Avery's Laundry, bought back from the bank
            and never used. And nine years of electricity bills for one outdoor lamp on Canal
            Street, each paid on the day it came. He means to drown the whole ward, and he cannot
            decide about the dojo.
          experience: 2
        failed:
          says: "{a} {a:try} the handle of the safe. A bell rings, once, like a cough."
          alerts: true
        retry: 60

  market:
    name: The Night Market
    description: >-
      Two hundred paper lanterns on wires, and under them everything that can be fried, pirated or
      quietly resold. Even the gangs leave it alone, since they have to eat somewhere. Lanes run off
      between the stalls: west to a green cross, east to a pawn yard, southeast to a gym, southwest
      to a teahouse, south to the water. A ladder goes up to the roofs. Steps go down to the subway,
      and someone has chalked over them: SHE WAITS AT THE BOTTOM. Canal Street is north.
    sound: >-
      Woks roar, paper lanterns patter in the rain, and two hundred people disagree about prices.
      Elbows steer you gently along. It is the only place in the ward where anyone laughs out loud.
    smell: Charcoal smoke, garlic, burnt sugar and new leather.
    cues: [smoke, betting, charity]
    props: {fragile: dumpling stall, hanging: lantern wires, missiles: dumplings, slick: frying oil}
    exits:
      north: street
      east: yard
      south: wharf
      west: clinic
      southeast: gym
      southwest: teahouse
      up: roof
      down: subway
    lots: [northeast, northwest]
    size: medium
    sells: [leather, first aid kit, lockpicks, rope, flashlight, toolbag, camera, liquor, painkillers, stims]
    details:
      stalls: >-
        One sells dumplings, out of oil that is older than the cook. One sells motorcycle leathers, and
        does not ask why you have no motorcycle.
    writings:
      lanterns: Each has a wish written on it. A good many are about the rent.
    occupants:
    - {person: fong, doing: "{a} is pulling noodles at a stall the size of a wardrobe."}
    - {person: dolan, doing: "{a} shuffles, and keeps an eye on all the exits."}
    - person: deuce
      doing: "{a} is sitting on a crate, looking at people's coats."
    obstacles:
      old grievance:
        person: fong
        sign: Auntie Fong has an old grievance, and is taking it out on the dough.
        about: >-
          She had the noodle shop on Canal Street for thirty years, and one afternoon she did not.
          She does not discuss it with customers. She might with a guest.
        ways:
          "language:cantonese": very-easy
          social-grace: very-easy
          journalism: easy
          convince: easy
        calls-on: [charm]
        passed:
          says: >-
            {a} {a:say} the right thing about the broth. Auntie Fong turns down the gas, and talks.
          tells: >-
            "Six windows they broke. Then a nice invitation, to the Willow. One cup of tea, and I
            woke up and I had signed. That girl who pours, never do the same thing to her twice. And
            she walks round one piece of the floor. Why would you walk round a floor?"
          experience: 1
        failed:
          says: '{a} {a:bring} up the shop. "Noodles," says Auntie Fong, "or no noodles?"'
        retry: 60
        favour: fong
      three cards:
        person: dolan
        sign: Dolan has three cards on a crate, and pays his losses in gossip.
        about: >-
          Find the lady, and he will tell you what he knows. He talks the whole time, warmly, and by
          the end most people would rather pick the card that he wants.
        ways: {gambling: very-easy, sleight-of-hand: easy, pickpocket: easy, intellect: difficult}
        calls-on: [will, sight]
        passed:
          says: "{a} {a:find} the lady, who is in Dolan's coat pocket. He takes it very well."
          tells: >-
            "Free, gratis. Big lad on the roof: when he winds up, `defend`, and then help yourself.
            Your man in the container: when the arms go out, `strike`, and never kick. The boxer,
            kick all you like. And Deacon keeps a revolver, and is ashamed of it, so he's slow
            getting it out."
          experience: 1
        failed:
          says: "{a} {a:pick} the middle card, having been sure until just now that it was the left."
        retry: 60
        favour: dolan
      donkey:
        sign: The coal man's donkey has got loose again, and is doing laps of the stalls.
        about: >-
          Her name is Duchess. She comes past the dumpling stand every forty seconds, and there is
          one instant, on the turn, when she can be had.
        ways:
          riding: very-easy
          running: easy
          "sports:football": very-easy
          coordination: difficult
        calls-on: [timing]
        passed:
          says: >-
            {a} {a:meet} the donkey on the turn, and {a:bring} her back to the coal man at a walk.
          tells: He pays up without being asked. He has a line for it in his accounts.
          experience: 1
          cash: 10
        failed:
          says: "{a} {a:arrive} where the donkey has just been, apart from one hoof."
          harm: 4
        retry: 40
        renews: 3600

  clinic:
    name: St. Brigid's Free Clinic
    haven: true
    clinic: true
    description: >-
      Six cots, one good lamp and a smell of bleach, in what was once a fish shop. The marble slab
      has turned out to be useful. A sign says NO NAMES, and a smaller one says NO SPITTING. The
      doctor will `treat` anyone who asks. The market is east.
    sound: >-
      A small tiled room, with a pot on the boil. Cots creak, somebody coughs and is told not to,
      and a page turns.
    smell: Bleach, and a long way under it, haddock.
    exits: {east: market}
    sells: [first aid kit, antihistamines]
    details:
      cots: Narrow, clean, and better for you than they look. `rest` on one.
      slab: There is a drain at one end. You would rather not have noticed.
    occupants:
    - {person: doctor, doing: "{a} is boiling something, and reading a paperback over the pot."}
    obstacles:
      queue:
        sign: The queue has reached the door, and the doctor has only the two hands.
        about: >-
          A scald, two split eyebrows, a child with a bead up his nose and a man who has brought a
          ferret. Any of them could be seen to, or at least kept from screaming.
        ways: {first-aid: very-easy, medicine: very-easy, veterinary: very-easy, performance: easy}
        passed:
          says: "{a} {a:work} down the queue, until what is left of it is sitting quietly."
          tells: >-
            "Fevers from the subway, and bad stomachs from that container," says the doctor, not
            looking up. "And everybody's cellar is wet. It never used to be."
          experience: 1
        failed:
          says: "{a} {a:start} with the child, who can now be heard in the market."
        retry: 60
        renews: 3600
        favour: doctor

  yard:
    name: The Pawn Yard
    description: >-
      Other people's bicycles, three deep, and a trestle table where things change owners faster than
      they did the first time. Razor wire runs round the top of the walls, to keep out thieves. The
      gate to the market is west.
    sound: >-
      Wind sings in the wire on four high walls. Handlebars catch at your sleeves, and a dog drags
      its chain to and fro. At the gate, someone is pleading to buy back her own bicycle.
    smell: Chain oil, metal polish and wet dog.
    cues: [dogs, charity]
    props: {stack: bicycles, fragile: trestle table, doorway: yard gate, prize: pawn book}
    objective: get-out
    exits: {west: market}
    size: medium
    things: [chain]
    details:
      bicycles: One still has a child's seat, and a small sandal caught in it.
      pawn book: Who had what taken, and what they will pay to see it again. It lies by the fence's elbow.
      table: Phones on the left, rings on the right, and a bell for when the price is disputed.
    greeting: '"Just browsing, I hope," says the fence, already stepping behind his minder.'
    occupants:
    - {person: fence, role: leader, doing: "{a} squints at a ring through a jeweller's glass."}
    - {person: minder, doing: "{a} stands exactly one step to his left."}
    obstacles:
      buyer:
        sign: A buyer in a good raincoat is waiting by the gate, and trying not to be here.
        about: >-
          He takes the bicycles uptown, forty at a time. He has a house, a wife and a seat on a
          committee, and it would not take much to remind him of them.
        ways:
          "law:criminal": very-easy
          "knowledge:gangs": very-easy
          photography: easy
          strength: difficult
        calls-on: [threat]
        passed:
          says: >-
            {a} {a:give} the buyer a clear idea of his future. He talks, and then he leaves, quite
            fast.
          tells: >-
            "It's only bicycles! It's Harbour Renewal you want. They'll take the whole ward off
            Deacon, the day it's condemned. I just sit on the committee." He adds that the fence
            runs at the first real hurt, and that the minder must be got past first.
          experience: 1
        failed:
          says: "{a} {a:loom}. The buyer reaches over and rings the bell on the table."
          alerts: true
        retry: 60

  roof:
    name: Above the Market
    description: >-
      Wet slates, sloping to a gutter that is held on by habit. The lanterns glow up from below, and
      the whole ward lies about you, steaming. Somebody has been stripping the lead, and has left a
      pile of loose bricks by the chimney. The ladder goes down.
    sound: >-
      Wind, and nothing on any side to stop it. Wet slates tilt and shift underfoot, and the market
      is a murmur a long way down. Pigeons mutter by the chimney, where a cat is being patient.
    smell: Soot, wet lead and tomcat.
    cues: [heights, cats]
    props: {solid: chimney, missiles: loose slates, slick: stripped lead}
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
    obstacles:
      aerial:
        sign: A new aerial has been lashed to the far gable, out over the drop.
        about: >-
          It is how the lookouts tell each other that you are coming. Twenty feet of wet ridge lie
          between here and there. So does its cable, and so would a well thrown slate.
        ways:
          mountaineering: easy
          acrobatics: easy
          "sports:baseball": very-easy
          electronics: easy
        passed:
          says: >-
            {a} {a:put} the aerial out of business. All over the ward, people shake their radios.
          tells: >-
            The last thing that it carries is a quarrel. The boy on the wharf has six shots before
            he must reload, and wants to know what he should do if anybody gets close. Nobody can
            tell him.
          experience: 1
        failed:
          says: "{a} {a:go} down the slates on {a:his} front, as far as the gutter."
          harm: 6
          alerts: true

  subway:
    name: A Dead Platform
    description: >-
      The last train stopped here in 2025, and the last bulb soon after. What light there is falls
      down the steps behind you and gives up after a yard. Water ticks in the track bed, beyond a
      pillar. The steps go up.
    sound: >-
      Water ticks on stone, and the echo goes off down a tunnel in both directions. The platform's
      edge is nearer than you would like. Rats rustle everywhere, except beside one pillar.
    smell: Old brake dust, standing water and, oddly, fish.
    cues: [rats, darkness]
    props: {solid: pillar, perch: steps, pit: track bed, slick: standing water}
    exits: {east: pumps, up: market}
    dark: true
    walls: true
    details:
      steps: Worn into shallow bowls by people who had somewhere to be.
      water: It is keeping time with something. Then the something holds its breath.
    occupants:
    - {person: cutter, lurks: true, doing: "{a} is a darker patch of the dark, beside a pillar."}
    obstacles:
      seepage:
        unasked: true
        about: It comes through the roof, by way of three floors of other people's drains.
        ways: {health: easy}
        calls-on: [disease]
        passed:
          says: Something drips on {a's} lip, and {a} {a:spit} in time.
        failed:
          says: Something drips on {a's} lip. It is warm.
          apply: feverish
          lasts: 60
        retry: 300
        renews: 300
      hatch:
        hidden: true
        exit: east
        about: >-
          An iron hatch at the end of the platform, pasted over with old timetables. A draught comes
          round the edge.
        ways:
          notice: easy
          "survival:urban": very-easy
          civil-engineering: very-easy
          "navigation:city": easy
        passed:
          says: >-
            {a} {a:follow} a cold draught to the east end of the platform, and {a:peel} the paper
            off a hatch.
          tells: >-
            The hinges have been greased this month. The woman with the knife is not down here for
            the passing trade.
          experience: 1
        failed:
          says: "{a} {a:grope} about in the dark, and {a:find} some gum."

  gym:
    name: Kowalski's Gym
    description: >-
      A sagging ring under a tin roof, a spit bucket like a dustbin, and forty years of fight
      posters going brown. These days the members are sent out in pairs to collect debts. What they
      take off the debtors is thrown in a corner. The market is northwest.
    sound: >-
      Rain hammers on a tin roof. Ropes creak round a sagging ring, a speed ball rattles on its
      swivel, and a radio is giving the odds for Saturday.
    smell: Forty years of sweat, and wintergreen losing to it.
    cues: [betting]
    props: {hanging: ring ropes, solid: corner post, pit: spit bucket, perch: ring apron}
    exits: {northwest: market}
    things: [nunchaku, stick, stick]
    details:
      ring: The ropes have been mended with electrical flex, and one corner post is a length of scaffold.
    writings:
      posters: The man in front of you is on three of them, lower down the bill each time.
    greeting: '"You''re not a member," says the boxer, and spits out his gum.'
    occupants:
    - {person: boxer, doing: "{a} works a speed ball without looking at it."}
    obstacles:
      recruit:
        sign: A recruit is taping his hands in the corner, for his first round of collections.
        about: >-
          Eighteen, and he has never lost a fight, having had two. Nobody could talk him out of it.
          He might be frightened out, by finding how little he can do.
        ways: {brawling: easy, dodge: easy, wrestling: very-easy, strength: difficult}
        calls-on: [threat]
        passed:
          says: >-
            {a} {a:show} the recruit, without leaving a mark, how his first bad night will go. He
            gets his coat.
          tells: >-
            His uncle has been on at him about plumbing. There will be another in that corner soon
            enough.
          experience: 1
        failed:
          says: "{a} {a:square} up to the recruit, who turns out to have a jab."
          harm: 4
          alerts: true
        retry: 60
        renews: 3600

  teahouse:
    name: The Willow Teahouse
    description: >-
      Paper walls, matting, low tables, a teapot and one perfect branch in a jar. Nobody comes for
      the tea. They come to sign things, and leave owning less. Some old weapons hang on the wall as
      ornaments, and have been kept oiled. The market is northeast.
    sound: >-
      The street stops at the door. There is matting underfoot, tables at shin height, and paper
      walls that breathe when you move. Tea is being poured, from a long way up.
    smell: Jasmine, and enough incense smoke to hide something.
    cues: [smoke]
    props: {fragile: paper wall, perch: low table, spray: teapot, sheet: matting}
    exits: {northeast: market, down: cellar}
    things: [staff, sai, sai, shuriken]
    details:
      branch: It is changed every morning, and is always the same branch.
      tables: Each has a pen laid ready, and no chair on the customer's side.
    greeting: The dancer sets down her cup without a sound. "Shoes," she says.
    occupants:
    - {person: dancer, doing: "{a} pours tea from a great height, and spills none."}
    obstacles:
      contract:
        sign: A contract lies ready on one of the tables, for somebody who is due at nine.
        about: >-
          Fourteen pages, by which a grocer sells his shop for the price of its windows. There must
          be a flaw in it, or there could be.
        ways: {"law:property": very-easy, forgery: very-easy, research: easy, intellect: difficult}
        calls-on: [reading]
        passed:
          says: "{a} {a:go} through the contract, and {a:leave} it perfectly worthless."
          tells: It will be months before anyone notices. The buyer, as always, is T. Avery.
          experience: 1
        failed:
          says: "{a} {a:reach} page three, and {a:knock} over the ink."
          alerts: true
        retry: 60
        renews: 3600
      second pot:
        unasked: true
        about: There are two teapots. She never drinks from this one.
        ways: {poisons: very-easy, naturalist: easy, science: easy, notice: average}
        calls-on: [smell]
        passed:
          says: "{a} {a:sniff}, and {a:turn} toward the second teapot."
          tells: >-
            Under the jasmine there is poppy, and plenty of it. Nobody who signed anything in here
            was awake enough for it to count.
          experience: 1
        failed:
          says: "{a} {a:breathe} in a good deal of jasmine."
        retry: 300
      trapdoor:
        hidden: true
        exit: down
        about: >-
          One mat is newer than the others, and nobody ever steps on it. A thread runs from its
          corner to a bell.
        ways: {notice: easy, traps: very-easy, criminal-investigation: easy, intellect: difficult}
        passed:
          says: >-
            {a} {a:unhook} a thread, and {a:turn} back one of the mats. There are steps under it,
            going down.
          experience: 1
        failed:
          says: "{a} {a:look} under the tables, which are beautifully made."

  wharf:
    name: Tallow Wharf
    description: >-
      Sixty yards of open concrete beside black water, with steel bollards and dead containers strewn
      along it like a game that giants gave up on. One floodlight works. A container stands open to
      the east, and the wharf runs south into a parking lot. The market is north.
    sound: >-
      Open concrete, with water slapping along one side and a floodlight whining far off. Wind booms
      in empty containers, and cats and rats are settling something among them. Every step you take
      carries for sixty yards.
    smell: Low tide, rust and spent fireworks, or something like them.
    cues: [rats, cats]
    props: {solid: bollard, pit: black water, doorway: container door}
    exits: {north: market, east: container, south: lot, west: tug}
    lots: [northeast, southeast, southwest, northwest]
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
    obstacles:
      mooring:
        exit: west
        sign: A tug lies off to the west, at the end of a long mooring, with her gangplank taken away.
        about: >-
          Five yards of black water, and one greasy hawser. Somebody aboard has hung out a
          dishcloth, upside down, as a signal of distress.
        ways: {seamanship: very-easy, swimming: very-easy, jumping: easy, strength: difficult}
        passed:
          says: "{a} {a:get} the better of the mooring, and a plank is run across from the tug."
          experience: 1
        failed:
          says: >-
            {a} {a:go} into the harbour with a smack, and {a:come} out by the steps, wearing some of
            it.
          alerts: true
        favour: skipper

  container:
    name: Inside a Container
    description: >-
      Forty feet long, eight wide, and lined with old mattresses so that nothing said in here gets
      out. People who owe money are brought to think it over. The doors are to the west.
    sound: >-
      Nothing. The walls are soft and damp and within reach on both sides, and your own voice falls
      at your feet.
    smell: Mouldy ticking, and something chemical that stings.
    cues: [tight-spaces, mould]
    props: {sheet: mattresses, solid: steel door}
    objective: protect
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
    - {person: debtor, role: ward, doing: "{a} sits at the far end, thinking it over."}
    obstacles:
      fumes:
        unasked: true
        about: The last cargo was gassed for beetles, and the mattresses have soaked it up.
        ways: {health: easy}
        calls-on: [toxin]
        passed:
          says: The air catches at {a's} throat, and {a} {a:cough} it out again.
        failed:
          says: "{a} {a:take} a full breath of something that was meant for beetles."
          harm: 4
          apply: queasy
          lasts: 45
        retry: 300
        renews: 300

  lot:
    name: The Long-Stay Lot
    description: >-
      Rows of cars that nobody is coming back for, up on bricks among cans and broken glass. A van
      rocks gently at the far end, with music and smoke leaking out of it. There is all the room in
      the world between the rows. The wharf is north.
    sound: >-
      Rain rings on rows of car roofs, with wide lanes between them. Cans and broken glass roll
      underfoot. Bass thuds in a van at the far end, and strays are barking along with it.
    smell: Gasoline, burning tyres and whatever is being smoked in the van.
    cues: [dogs, smoke, tidiness]
    props: {barrier: sedan, solid: van, stack: pile of bricks, slick: broken glass}
    objective: keep-quiet
    exits: {north: wharf}
    size: long
    cover: partial
    things: [club]
    details:
      cars: One sedan has a ticket on the windshield for every week since 2026. Someone is thorough.
      van: There is somebody asleep in it, who would come if she were shouted for.
    greeting: A wheel stops turning. "Oh, good," says one of the thugs. "A volunteer."
    occupants:
    - {person: thug, doing: "{a} is undoing a wheel."}
    - {person: thug, doing: "{a} holds the flashlight, badly."}
    - {person: ganger, doing: "{a} sits on the roof of a sedan, supervising."}
    - {person: lookout, role: reserve, doing: "{a} climbs out of the van."}
    obstacles:
      fire lane:
        sign: The fire lane has been blocked again, and an ambulance is idling on the wrong side.
        about: >-
          A sedan, a motorcycle and the front half of a semi, left across the only way through to
          the tenements. Moving any one of them would do.
        ways:
          automobile: very-easy
          motorcycle: very-easy
          large-truck: very-easy
          strength: difficult
        passed:
          says: >-
            {a} {a:open} a gap in the fire lane, and the ambulance goes through it with an inch to
            spare.
          tells: >-
            The driver holds ten dollars out of the window, which is what the thugs charge. She says
            to be quick with them, because there is one more in the van, who comes when she is
            shouted for.
          experience: 1
          cash: 10
        failed:
          says: "{a} {a:move} something a foot, and {a:set} off its alarm."
          alerts: true
        retry: 60
        renews: 3600

  backroom:
    name: The Pawnshop's Back Room
    description: >-
      Shelves to the ceiling, and on them the clocks and everything else that Canal Street could do
      without until Friday. A wardrobe has been walked across to the door, and a camp bed set up
      behind it. The alley is north.
    sound: >-
      Thirty pawned clocks, no two in agreement. Shelves press in on both sides, a trumpet hums when
      you speak, and something large is purring at the height of your ear.
    smell: Dust, brass polish and sardines.
    cues: [dust, cats]
    thick: true
    props: {stack: shelves, solid: wardrobe, missiles: pawned clocks, fragile: camp bed}
    exits: {north: alley}
    things: [stolen phone]
    details:
      shelves: Winter coats in summer, and fans in winter. The bottom one is all wedding suits.
      cat: Pledged in 2024, against four dollars. The interest is mounting.
    writings:
      tickets: >-
        One on everything, with a name and a date. The dates have all been crossed out and put
        later.
    occupants:
    - {person: zelenko, doing: "{a} is winding the clocks, in order of need."}
    obstacles:
      old pledge:
        person: zelenko
        sign: Mr Zelenko keeps turning over the ticket for an old pledge, and putting it away again.
        about: >-
          He has known every family on Canal Street at its worst moment, and has never said a word.
          But he is a dealer, and might trade, and he is lonely for someone who knows what things
          are.
        ways:
          merchant: very-easy
          "knowledge:antiques": very-easy
          "language:russian": very-easy
          convince: easy
        passed:
          says: "{a} and Mr Zelenko come to an understanding. He takes off his glasses to talk."
          tells: >-
            "A man's watch. Mrs Avery, from the laundry, the winter she could not pay the
            collectors. It was not enough. Her Thomas was Okada's best boy, and he beat all six of
            them, and the judge gave him four years and them nothing. He came for the watch the day
            he got out. Somebody will always collect, he told me. It may as well be somebody tidy."
            He gives you something from a drawer, so that next time you will be quicker.
          experience: 1
          gives: lockpicks
        failed:
          says: >-
            {a} {a:ask} about the ticket. "It is not for sale," says Mr Zelenko, "and neither is the
            other thing."
        retry: 60
        favour: zelenko

  loft:
    name: The Pigeon Loft
    description: >-
      A flat tar roof, five floors up, with a shed on it made of doors. Forty pigeons live in the
      shed, and their keeper in what is left over. Across the alley are the skylights of the
      warehouse. The fire escape goes down.
    sound: >-
      Wings clap and settle, and a shedful of pigeons bubbles like a stew. The tar is soft
      underfoot. The parapet comes up to your knee, and past it the drips take a long time to land.
    smell: Pigeon, mainly, and pencil shavings.
    cues: [heights]
    props: {fragile: pigeon shed, perch: parapet, missiles: seed tins}
    exits: {down: alley}
    details:
      pigeons: They have been all over the ward today, and are saying nothing.
      shed: One of the doors still has its knocker, and one its chain. Seed tins line the parapet.
    occupants:
    - {person: pilar, doing: "{a} sits on a crate with her knees up, watching your hands."}
    obstacles:
      sketchbook:
        person: pilar
        sign: Pilar has shut her sketchbook, and is sitting on it.
        about: >-
          She is deaf, and sees everything, and draws most of it. The last people who came up here
          broke her pencils. She goes by what the pigeons think of you.
        ways:
          "language:sign": very-easy
          artistic-expression: very-easy
          animal-handling: easy
          convince: average
        calls-on: [charm]
        passed:
          says: A pigeon settles on {a's} shoulder. Pilar thinks it over, and gets off the sketchbook.
          tells: >-
            Page after page of Deacon's office. Every night he has the same visitor, with a city
            badge. Every morning he does his form, alone, and at the end he bows in the direction of
            the dojo. She takes you to the place where she sits.
          experience: 1
        failed:
          says: >-
            {a} {a:move} too quickly, and forty pigeons leave. Pilar waits for {a:him} to do the
            same.
        retry: 60
        favour: pilar
      stakeout:
        after: sketchbook
        sign: Pilar's crate by the parapet is the very place for a stakeout.
        about: >-
          It looks through a skylight, straight on to Deacon's desk. His visitor faces this way only
          once, for about as long as it takes to put on a hat.
        ways: {lip-reading: very-easy, photography: very-easy, notice: easy, intellect: difficult}
        calls-on: [sight, timing]
        passed:
          says: "{a} {a:keep} very still by the parapet, and {a:catch} the one moment that matters."
          tells: >-
            The visitor is the city's inspector of drains. He takes an envelope, and leaves a
            notice, already signed and dated next spring: the ward is condemned, on account of
            flooding. There has not been a flood yet. The pumps are somewhere off the dead platform.
          experience: 2
        failed:
          says: "{a} {a:wait}, and {a:wait}, and at the vital moment there is a pigeon."
        retry: 60

  pumps:
    name: Pump Room No. 4
    description: >-
      A brick vault, built by people who thought that drains deserved arches. The canal is on the
      other side of the wall, and higher than your head. One green pump, on a ledge over a sump,
      keeps it there, or did. The only light is a pilot lamp. The platform is west.
    sound: >-
      A low brick vault, ankle deep, with a great weight of water leaning on one wall. Machinery
      hums. Things plop off the ledges as you come, and swim away.
    smell: Mould, cold iron and canal.
    cues: [rats, darkness, mould]
    thick: true
    props: {solid: green pump, pit: sump, perch: ledge, light: pilot lamp}
    exits: {west: subway}
    details:
      gauge: >-
        A chalk mark for every week, each an inch above the last, and all ruled perfectly straight.
    writings:
      plaque: ERECTED 1911, THAT THE POOR OF THIS WARD MAY SLEEP DRY. Somebody has polished it.
    obstacles:
      stalled motor:
        sign: A stalled motor shudders on its bolts, while the water climbs the gauge.
        about: >-
          Nothing is broken. Something has been taken out, neatly, and the note of the hum changes
          as you get near the place. Almost anything of the right shape would do instead.
        ways:
          "mechanic:industrial": very-easy
          inventing: easy
          scrounging: easy
          intellect: very-difficult
        calls-on: [hearing]
        passed:
          says: >-
            {a} {a:fit} something where something was. The pump clears its throat, and begins to
            drink.
          tells: >-
            The missing part turns up on a ledge, cleaned and wrapped in a handkerchief. One pump
            will keep the cellars dry until spring. Whoever stopped it was counting on a flood.
          experience: 2
        failed:
          says: "{a} {a:put} a hand in the wrong place, and the motor turns over exactly once."
          harm: 6
        retry: 60
      drums:
        hidden: true
        about: Six of them, sunk in the sump, where the first high water will float the lids off.
        ways: {science: very-easy, poisons: very-easy, naturalist: easy, notice: average}
        calls-on: [smell]
        passed:
          says: "{a} {a:follow} {a:his} nose to the sump, and {a:drag} six drums clear of the water."
          tells: >-
            Dry-cleaning fluid, ten years old, from a laundry. A flood only empties a ward until it
            dries. This would have emptied it for good.
          experience: 1
        failed:
          says: "{a} {a:poke} about, and {a:get} wet to the elbow."

  cellar:
    name: Under the Teahouse
    description: >-
      Five feet high, and filled to four with tea chests. There is no tea in them. An aisle just
      wide enough for a dancer leads to a stool and a tangle of new cable. The steps go up.
    sound: >-
      Joists brush your hair, and tea chests both your shoulders. A small fan is whirring at the end
      of the aisle. Overhead, the boards give no sign that anyone is walking on them.
    smell: Dry paper, old tea dust and warm plastic.
    cues: [tight-spaces, dust]
    props: {stack: tea chests, sheet: tangle of cable, doorway: aisle}
    exits: {up: teahouse}
    details:
      chests: Door keys, hundreds of them, sorted by street.
    writings:
      labels: >-
        Each key has one, with a family's name and where they went. Somebody has kept the addresses
        up to date.
    obstacles:
      laptop:
        sign: A school laptop stands open on a tea chest, asking for a password.
        about: >-
          It still has a sticker of a cartoon owl. Everything that is signed upstairs is typed in
          down here, and the drive is held in by two screws.
        ways:
          computer-operation: easy
          computer-programming: very-easy
          computer-technology: very-easy
          intellect: very-difficult
        passed:
          says: "{a} {a:get} into the laptop, and {a:send} a copy of everything to three newspapers."
          tells: >-
            Sixty-one deeds, all to T. Avery, and one agreement to sell the lot to Harbour Renewal,
            for delivery empty. It is void if a single address is left out. He has had sixty-two on
            his list for a year, and has never once sent anybody to the dojo.
          experience: 2
        failed:
          says: "{a} {a:guess} at the password. The owl looks disappointed."
        retry: 60

  tug:
    name: Aboard the Patience
    description: >-
      The wheelhouse of a harbour tug, with room for a wheel, a stove and a difference of opinion.
      Everything that can be coiled has been. Deacon's men have taken the gangplank and part of the
      engine, and bring them back when they want something moved. The wharf is east.
    sound: >-
      The deck lifts and drops, and fenders groan along the side. A kettle slides an inch on the
      stove, and slides back. Under the chart table, a dog is growling on principle.
    smell: Diesel, tar and cocoa.
    cues: [dogs]
    props: {solid: stove, spray: kettle, sheet: coiled line, barrier: chart table}
    exits: {east: wharf}
    details:
      dog: Bosun. He has one tooth, and is saving it for the right person.
      stove: It has a little rail round it, and so has the kettle. The chart table does without.
    writings:
      chart: >-
        The harbour, with the ward along one edge. The ward has been shaded in blue pencil, and
        given soundings.
    occupants:
    - {person: skipper, doing: "{a} is splicing a line that did not need it."}
    obstacles:
      night cargo:
        person: skipper
        sign: Skipper Oduya is being kept here for the sake of a night cargo, and will not say what.
        about: >-
          She talks to sailors, and to anyone who can make her engine start. She also has to talk to
          Deacon's men, and does not know them all by sight.
        ways: {seamanship: easy, "mechanic:boat": very-easy, disguise: easy, streetwise: easy}
        passed:
          says: >-
            {a} {a:pass} muster. Skipper Oduya sends the dog to watch the door, and pours two mugs.
          tells: >-
            "Pump parts. Out past the light and over the side, every spare in the city. And I'm to
            stand by in April, to take off anyone who's stuck on a roof. He was very particular.
            Nobody drowns, he says. He thinks that makes it all right." She will swear to it, and
            she will not keep his money.
          experience: 2
          cash: 25
        failed:
          says: '{a} {a:call} the deck the floor. "Lovely weather," says Skipper Oduya.'
        retry: 60
        favour: skipper

  bridge:
    name: Lantern Bridge
    description: >-
      One iron span over the canal, humped to clear barges that no longer come. Families hang a
      lantern on the rail for anyone who is late home, and there is not much rail left. Canal Street
      is northeast, and the far side comes down southwest into Precinct Square.
    by-day: Unlit, the lanterns are only jam jars and wet paper.
    by-night: Every lantern is burning, and so is its twin in the water.
    sound: >-
      Iron plates ring underfoot, rising to a hump. Water slides by below, and a great many small
      jars chink along the rail.
    smell: Candle ends and cold water.
    props: {barrier: rail, missiles: jam jars, pit: canal}
    exits: {northeast: street, southwest: square}
    venues: [street, water]
    details:
      lanterns: Some have been refilled every night for years. Nobody likes to be the one who stops.
      canal: Brown, slow and higher than it was. A shopping trolley is making its way to the sea.
    writings:
      notice: ANY PERSON WILFULLY INJURING THIS BRIDGE WILL BE TRANSPORTED. Under it, in pen, "Where do I apply?"

  square:
    name: Precinct Square
    description: >-
      Cobbles, a dry fountain, and a bronze commissioner pointing at somebody else. The precinct
      house is east, a news kiosk southeast, and steps go down to the subway. Tramlines run north to
      the avenue, a ramp drops south to the towpath, and Lantern Bridge is northeast. To the west
      the tenements of the Rookery lean together, tied at the top with washing.
    by-day: People with summonses sit round the fountain, eating out of paper.
    by-night: The blue lamp over the precinct door lights about a yard of the square.
    sound: >-
      Footsteps cross wide cobbles in every direction. A telephone rings unanswered to the east, and
      from the west come babies, radios and somebody calling a cat.
    smell: Wet stone, pigeons, and a warm breath from the subway.
    props: {solid: bronze commissioner, pit: dry fountain, perch: subway steps}
    exits: {northeast: bridge, north: avenue, south: towpath, east: precinct, southeast: kiosk, down: station}
    lots: [west]
    venues: [street]
    size: medium
    cover: partial
    details:
      commissioner: He was cast with a sword. It was taken off him under the Act, with a hacksaw.
      fountain: It was used for the weapons amnesty. There is still a potato peeler in it.
    writings:
      fingerpost: >-
        West, THE ROOKERY. North and on, TEMPLE HILL; north and left, THE EXCHANGE. South and on,
        SALTGATE DOCKS; south and right, ASHFIELD. A square hand has added: "Rookery first, then the
        docks, the hill, the towers. Ashfield last."
    occupants:
    - person: ferris
      doing: "{a} is reading a summons over somebody's shoulder."

  avenue:
    name: Alderman's Avenue
    description: >-
      Plane trees and tramlines, laid out for a better class of ward than turned up. To the north it
      climbs toward the steps and tiled roofs of Temple Hill, and to the west it widens until it can
      hold the glass towers of the Exchange. An outside stair goes up to a flat, and area steps down
      to a cobbler's. The square is south.
    by-day: Clerks hurry west and schoolchildren dawdle north, and get in each other's way.
    by-night: The towers leave their lights on, and the trees have two shadows each.
    sound: >-
      Big leaves drip on a broad pavement. A temple bell comes down from the north, and from the
      west a steady hum of air conditioning.
    smell: Wet bark, with incense or coffee, according to the wind.
    props: {solid: plane tree, perch: outside stair, slick: wet leaves}
    exits: {south: square, up: flat, down: cobbler}
    lots: [north, west]
    venues: [street]
    size: long
    cover: partial
    details:
      trees: >-
        Each has a cage round it, put there to protect a sapling, and has eaten most of it. Nobody
        sweeps up the leaves.
      tramlines: The trams have been gone for forty years. The lines still bring down a cyclist a week.

  towpath:
    name: Dray Horse Towpath
    description: >-
      A strip of cinders between a blind wall and the canal. It follows the water south, to where
      the cranes of Saltgate Docks stand about in the haze, and a weedy branch goes west toward the
      cold chimneys of Ashfield. A ramp climbs north to the square, and a few steps east to the back
      of a kiosk. A garden gate hangs open to the southeast.
    by-day: Three men are fishing, at the distance of people who have known each other for years.
    by-night: There are no lamps, and the water is the part that shines.
    sound: >-
      Cinders crunch, with a wall close on one hand and water on the other. Gulls and a ship's horn
      carry from the south. From the west there is nothing at all.
    smell: Duckweed, with salt behind it, and old soot.
    props: {pit: canal, solid: blind wall, missiles: cinders, doorway: garden gate}
    exits: {north: square, east: kiosk, southeast: garden}
    lots: [south, west]
    venues: [street, water]
    unlit: true
    walls: true
    things: [brick]
    details:
      wall: The corner stones are grooved a finger deep, by a hundred years of wet rope.
      ramp: It is ribbed, for hooves. Horses that fell in were walked along to it, and given a day off.

  precinct:
    name: The Ninth Precinct
    description: >-
      A high oak desk, a bench with a rail to be chained to, and a bucket under the worst of the
      ceiling. It was built for ninety officers and has eleven, who will take any prisoner that you
      care to `handover`. Stone stairs go down to the cells. The square is west.
    by-day: A line of people waits to report things, for the insurance.
    by-night: The night shift is drying its socks on the radiator.
    sound: >-
      A tall bare room, where a telephone rings and a bucket fills. Somebody above your head is
      typing with two fingers.
    smell: Floor polish, wet serge and stewed tea.
    props: {solid: oak desk, perch: bench, slick: bucket}
    exits: {west: square, down: cells}
    details:
      desk: It is five feet high, so that everybody who comes to it is eight years old.
      bench: The rail has been polished bright by wrists.
    writings:
      poster: >-
        IF IT IS MADE TO HURT, IT IS A WEAPON. Below are forty silhouettes, to which the desk has
        added a frozen leg of lamb.
    occupants:
    - {person: sergeant, doing: "{a} is writing in the charge book, and has already seen your shoes."}

  cells:
    name: The Precinct Cells
    description: >-
      Six doors down a corridor of white glazed brick, and behind each a plank, a blanket and a
      drain. Those who are brought here for carrying a weapon can sit it out, or pay their `bail`.
      The stairs go up to the desk.
    sound: >-
      Glazed brick hands every cough along the corridor and back. Trains pass behind one wall, and
      in the end cell someone knows one verse of a hymn.
    smell: Carbolic, and what it was put down for.
    props: {solid: glazed brick, sheet: blanket, doorway: cell door}
    exits: {up: precinct}
    walls: true
    details:
      blanket: Grey, and stiff enough to be stood in a corner.
    writings:
      scratches: >-
        Names, dates and legal advice. Low down by one plank, in very neat capitals: T. AVERY. THERE
        WERE SIX OF THEM.

  station:
    name: Precinct Square Station
    description: >-
      A curved platform in cream and green, where the trains still stop, if not for long. You can
      `travel` from here to the other districts. Steps go up to the square, and a passage leads
      north to a cobbler's.
    by-day: The crowd stands in clumps, where it has learnt that the doors will be.
    by-night: One passenger is asleep on a bench, with a ticket in his hatband.
    sound: >-
      The rails tick and sing along a curved vault. A loudspeaker apologises for something, at
      length, in no known language.
    smell: Hot brakes and wet umbrellas.
    props: {solid: chocolate machine, perch: bench, doorway: passage}
    exits: {up: square, north: cobbler}
    station: true
    venues: [platform]
    size: medium
    height: 4
    details:
      chocolate machine: It has had the same bar in its window since before the ban. People nod to it.
    writings:
      route map: >-
        The Rookery, Saltgate, Temple Hill, the Exchange, Ashfield. The stop for the Night Market has
        been covered with a sticking plaster.

  cobbler:
    name: Heels While You Wait
    description: >-
      A basement the shape of a shoebox, with a window at the level of the avenue's ankles. Since
      the ban it has sold a little of everything that is hard, useful and not quite a weapon. Steps
      go up to the avenue, and a passage south to the subway.
    sound: >-
      A belt slaps round a wheel, and a small hammer goes in threes. Feet pass overhead, just beside
      your ear.
    smell: Glue, hot rubber and other people's feet.
    props: {solid: big stitcher, missiles: mended shoes, barrier: bench, slick: glue}
    exits: {up: avenue, south: station}
    venues: [shop]
    walls: true
    cover: partial
    sells: [leather, rope, flashlight, toolbag, first aid kit]
    details:
      glue: It is kept warm on the big stitcher, which is the size of a pony.
      shoes: A shelf of them, mended and never called for. He still does them over once a year.
      knife: An inch long, licensed, and chained to the bench. An inspector comes to measure it.
    occupants:
    - {person: cobbler, doing: "{a} has a mouthful of tacks, and is watching the feet go by."}
    obstacles:
      stitcher:
        sign: The big stitcher has jammed, with a constable's boot in it.
        about: It was made in 1938, and has never been known to give anything back without a reason.
        ways: {"mechanic:industrial": very-easy, mechanical-engineering: very-easy, inventing: easy, intellect: above-average}
        passed:
          says: "{a} {a:draw} a yard of waxed thread out of the stitcher, and it lets go of the boot."
          tells: '"That saves me a week of awl," says Mr Szczepanik. "I don''t forget a thing like that."'
          experience: 1
        failed:
          says: "{a} {a:turn} the wheel, and the boot is sewn shut."
        favour: cobbler

  flat:
    name: Miss Pargeter's Front Room
    description: >-
      A piano, a bay window and nine chairs, no two related. She leaves the door on the latch, since
      it comes cheaper than having it mended, and half the avenue drops in. The stair goes down to
      the street, and a loft ladder up to the roof.
    by-day: A child is being taken through a scale, like a dog through a bath.
    by-night: The lamp is out, so that she can see the street better.
    sound: A metronome, a gas fire, and carpet on top of carpet. The piano murmurs when a train goes under.
    smell: Lavender, toast and felt.
    props: {solid: piano, fragile: cane chair, missiles: photographs, hanging: loft ladder}
    exits: {down: avenue, up: hives}
    venues: [home]
    walls: true
    details:
      chairs: Eight will bear you. The ninth is cane.
      piano: The room was built round it, or must have been. Middle C is worn to the wood.
      photographs: Fifty years of pupils. She turns them to the wall while they are in prison.
    occupants:
    - {person: pargeter, doing: "{a} sits in the bay, with opera glasses in her lap."}

  hives:
    name: Among the Hives
    description: >-
      A square of lead behind a knee-high balustrade, level with the tops of the plane trees. Four
      beehives stand in a row, roped to the chimney. You can see the whole city from here,
      hill, towers, chimneys and cranes, and it looks as though it could be put right in a week. The
      ladder goes down.
    by-day: The bees are commuting to Temple Hill.
    by-night: The hives are shut, and warm to the hand.
    sound: Leaves thrash at the level of your feet, with a long drop under them. Four boxes hum on four notes.
    smell: Wax, and rain on its way.
    cues: [heights]
    props: {stack: beehives, fragile: plaster balustrade, solid: chimney}
    exits: {down: flat}
    venues: [roof]
    unlit: true
    height: 30
    details:
      beehives: Bach, Handel, Haydn and Liszt. Keep away from Liszt.
      balustrade: It is stone from the street, and from this side plaster.
    obstacles:
      swarm:
        sign: A swarm hangs from the chimney cowl, thinking of leaving.
        about: It is the size of a ham. One firm knock would drop it into a box, and any other kind would not.
        ways: {animal-handling: very-easy, naturalist: very-easy, coordination: above-average, health: above-average}
        passed:
          says: "{a} {a:knock} the swarm into a hatbox, and {a:put} on the lid."
          tells: '"That will be Schubert," Miss Pargeter calls up the ladder. "I am obliged to you."'
          experience: 1
        failed:
          says: "{a} {a:knock} twice."
          harm: 3
        favour: pargeter

  kiosk:
    name: The Corner Kiosk
    description: >-
      A green iron booth with a dome like a pepper pot, so hung about with newsprint that the owner
      is a face in a gap. Anyone may stand under the awning and read the `paper`. The square is
      northwest, steps go west to the towpath, and there is a garden to the south.
    by-day: Several people are reading the same copy, and waiting for the slowest.
    by-night: Tomorrow's edition has been thrown from a van, and lies where it hit.
    sound: Rain taps on an awning, and pages lift and fall on their pegs. A hoarse voice says one word, over and over.
    smell: Ink, peppermints and a paraffin stove.
    props: {solid: iron booth, sheet: awning, missiles: bundles of newsprint}
    exits: {northwest: square, west: towpath, south: garden}
    venues: [street, shop]
    cover: partial
    details:
      dome: It had a weathercock, which was held to be a pointed instrument.
    writings:
      placard: CRIME FALLS, SAYS MAYOR. It is painted on, and has done for three mayors.
    occupants:
    - {person: vendor, doing: "{a} folds papers with one hand, and makes change with the other."}

  garden:
    name: The Lock-Keeper's Garden
    description: >-
      The cottage has gone, but nobody told the roses. The ward has put in two benches and a swing,
      and runner beans have been planted up the old lock gear by persons unknown. The towpath is
      northwest, and the kiosk north. To the east a tramcar stands in the long grass, with its
      windows steamed up.
    by-day: Old men are playing chess on the cottage's doorstep.
    by-night: The only light is what falls out of the tramcar.
    sound: Water pours steadily through a leaking gate. Wet grass drags at your shins, and a swing squeaks.
    smell: Roses, and frying onions.
    props: {hanging: swing, pit: roses, barrier: bench, solid: lock gear}
    exits: {northwest: towpath, north: kiosk, east: diner}
    venues: [park, water]
    unlit: true
    size: medium
    cover: partial
    things: [2x4]
    details:
      roses: They go up, over and down again, in the shape of a porch.
      swing: At the top of its arc it is over the lock. It is very popular.

  diner:
    name: The Terminus Diner
    haven: true
    description: >-
      The last tram in the city, run off the end of its rails and fitted with a griddle. It has not
      closed since, there being no way to lock the doors. Constables sit at the front and those they
      are looking for at the back, and anyone may `rest` in the middle. The garden is west.
    by-day: The night shift is having its supper, next to the day shift's breakfast.
    by-night: Everyone in here is either very late or very early, and nobody asks which.
    sound: >-
      A long narrow room, full of spitting fat and teaspoons. When an order is up, somebody rings the
      conductor's bell.
    smell: Onions, coffee and coats drying.
    exits: {west: garden}
    sells: [soup]
    details:
      seats: The backs still swing over, so that you can stop facing someone without getting up.
      straps: They hang all down the aisle. Regulars take hold of one to drink the coffee.
    writings:
      menu: EGGS. EGGS AND. EGGS WITHOUT. Angels are asked not to bleed on the sugar.
    occupants:
    - {person: cook, doing: "{a} is breaking eggs, four at a time, in the driver's cab."}

people:
  ferris:
    name: Mr Ferris
    pronouns: he
    description: >-
      Struck off for telling a judge the time. He keeps his wig in a sandwich box, and has never lost a case
      that he was allowed to finish.
    stats: {strength: 3, coordination: 4, health: 4, intellect: 8}
    skills: {law: expert}
    teaches: [law]
    talk:
      hello: Say nothing. There, that was worth ten dollars.
      law: It is like the canal. It was dug for somebody else, but you can still get about on it.
  deuce:
    name: Deuce
    pronouns: she
    description: >-
      She worked the race trains for thirty years, and retired when her knuckles began to click. She hands you
      back your handkerchief.
    stats: {strength: 3, coordination: 8, health: 4, intellect: 6}
    skills: {pickpocket: expert}
    teaches: [pickpocket]
    talk:
      hello: Left side, inside, and not much in it. Good evening.
      pockets: You don't take it out. You hold it still, and they walk away from it.
  snatcher:
    name: snatcher
    pronouns: she
    description: Nineteen, in excellent shoes. She has never won a fight, or stayed for the end of one.
    criminal: true
    tactics: runner
    stats: {strength: 7, coordination: 5, health: 7, intellect: 4}
    skills: {running: capable}

  ganger:
    name: thug
    pronouns: he
    description: He has the loudest voice of the three, and on the strength of it does no lifting.
    criminal: true
    tactics: underling
    stats: {strength: 6, coordination: 4, health: 4, intellect: 3}
    skills: {brawling: 3}
    habits:
    - {from-round: 2, every: 3, do: call, shows: "{a} {a:fill} {a:his} lungs to shout for the van!"}

  debtor:
    name: debtor
    pronouns: he
    description: A barber, who borrowed two hundred dollars for a chair and has so far repaid nine hundred.
    stats: {strength: 4, coordination: 5, health: 4, intellect: 5}
    talk:
      hello: I've thought it over. I still haven't got it.
    declines: '"I''ve been done already," says the debtor.'

  doctor:
    name: Doctor Anand
    pronouns: she
    description: >-
      Struck off in two states, for treating people who could not pay. She has sewn up half the ward
      and most of those who cut it, and remembers every stitch.
    declines: '"I''d only have to patch you up afterwards," says Doctor Anand. Try `treat`.'
    stats: {strength: 4, coordination: 7, health: 5, intellect: 8}
    skills: {medicine: expert, first aid: expert}
    teaches: [first aid, medicine]
    grateful: I've had fewer in this week, and I'm told that it's your fault.
    talk:
      hello: If it's bleeding, `treat`. If it isn't, be brief. Wounds, guns or the ward.
      wounds: >-
        `rest`, on a cot if you can. Carry a kit, and `aid` whoever is down. Theirs as well as
        yours.
      guns: >-
        They come from Ashfield now, in plastic. I get about as many from behind them as from in
        front.
      ward: Damp, underfed and frightened. I can do something about none of those, so I do stitches.

  sensei:
    name: Sensei Okada
    pronouns: she
    description: >-
      A small woman of seventy in a cardigan. She has not raised her voice since the last century,
      and the floor does not creak when she crosses it.
    declines: Sensei Okada goes on drinking her tea. "Not this year." Try `spar` for a lesson.
    stats: {strength: 4, coordination: 9, health: 5, intellect: 8}
    skills:
      martial arts: expert
      martial movement: expert
      priest feet: expert
      staff package: expert
      shuriken: expert
      dodge: expert
      teaching: expert
    style: soft
    teaches: [martial arts, martial movement, priest feet, staff package, shuriken, dodge, teaching]
    grateful: I have heard. Do not let it spoil your stance.
    talk:
      hello: >-
        You are standing better. Ask me about the city, or cases, or Deacon. And when you do not
        know what to do next, there is no shame in `hint`.
      city: >-
        It is over the bridge, southwest of the street. Listen to the `scanner`, and go where
        somebody needs you. Go quickly. Trouble does not wait to be convenient.
      training: Begin with `spar`. When you have earned something to spend, `teach` lists what we offer.
      cases: >-
        One thief is weather. Ask who sent him. What you learn is kept in your `journal`, and at the
        end of it there is always a door.
      deacon: >-
        He was the best that I have taught. I taught him how, and thought that the why would follow.

  sifu:
    name: Sifu Kwok
    pronouns: he
    description: >-
      Sixty, square, and a bus driver until the buses stopped. He teaches the hard style, and holds
      that most problems are thinner than they look. His forearms have worn out two wooden posts.
    declines: >-
      Sifu Kwok looks at your fist, and moves your thumb. "Now it won't break." Try `spar` for a
      lesson.
    stats: {strength: 8, coordination: 7, health: 7, intellect: 5}
    skills:
      martial arts: expert
      critical damage: expert
      second hand: expert
      nunchaku: expert
      sai: expert
      brawling: expert
      teaching: professional
    style: hard
    teaches: [martial arts, critical damage, second hand, nunchaku, sai, brawling]
    grateful: People on my old route are talking about you. Nothing bad. I checked.
    talk:
      hello: >-
        One thing, ten thousand times. Then the next thing. Ask me about the trial, the scanner or
        the Herons.
      trial: >-
        You think you are good. Maybe. The next belt is won on this mat, and `trial`
        tells you what it takes.
      scanner: >-
        Like driving the bus. The `scanner` tells you the stop, you go there, somebody is waiting.
        Do not be late.
      herons: >-
        Up on Temple Hill. Good feet, bad hearts. Show them the same blow twice and they own it.

  coach:
    name: Coach Duarte
    pronouns: she
    description: >-
      A wide, cheerful woman with ears like dumplings. She teaches grappling, and worked the door of
      a dockside bar for twenty years without hitting anyone. They all just had a little lie down.
    declines: >-
      "After my sandwich," says Coach Duarte. It is never after her sandwich. Try `spar` for a
      lesson.
    stats: {strength: 7, coordination: 7, health: 8, intellect: 6}
    skills:
      martial arts: expert
      martial counter: expert
      stick package: expert
      wrestling: expert
      combat awareness: expert
      teaching: professional
    style: grappling
    teaches: [martial arts, martial counter, stick package, wrestling, combat awareness]
    grateful: There's my favourite. Have the other half. No, go on, I've another.
    talk:
      hello: Hello, trouble. Ask me about company, or holds, or what to do when you're lost.
      company: >-
        Never go through a door by yourself. Take a friend, and if they're all in bed, ask here for a `companion`. Somebody has to hold the coats.
      holds: >-
        Sit on them till they see sense, then `arrest` them. The sergeant likes them in one piece, and
        it's less laundry.
      lost: >-
        `hint`, my love. And your `journal`, if you're on a case. I wrote everything on my arm, but
        then I'd the room.

  fong:
    name: Auntie Fong
    pronouns: she
    description: >-
      Five feet tall, and floured to the shoulder. She can pull two hundred noodles out of one lump,
      while telling you what is wrong with your coat.
    declines: Auntie Fong raises the ladle an inch, and you think better of it.
    stats: {strength: 5, coordination: 6, health: 6, intellect: 6}
    skills: {merchant: professional}
    grateful: You. Sit. Too thin for all this running about. Extra egg.
    talk:
      hello: Eating or asking? Asking is about the market, the teahouse or Dolan. Quickly.
      market: Nobody fights here. One boy tried, and no stall would serve his family for a year.
      teahouse: Southwest. Go if you must. Don't drink, don't sign.
      dolan: A cheat and a liar. Eleven years he has carried my pot home, every night.

  dolan:
    name: Dolan
    pronouns: he
    description: >-
      A long, sorrowful man with beautiful fingernails. He has never robbed anyone who was not
      trying to rob him, and has never been short of work.
    declines: '"Not the hands," says Dolan. "I''ve a family of creditors to support."'
    stats: {strength: 4, coordination: 8, health: 4, intellect: 7}
    skills: {streetwise: professional, gambling: professional, sleight of hand: professional}
    teaches: [streetwise, gambling, sleight of hand]
    grateful: Here's one I'd not play for money, and I mean that kindly.
    talk:
      hello: Find the lady? No? Then it's conversation. I've the odds, the Magpies, or Auntie Fong.
      odds: >-
        Two on one is three times as bad, which is a thing they don't teach in schools. There's no
        disgrace in a good pair of legs.
      magpies: >-
        Children, from the Rookery. Lovely hands, and they waste them on knives. Watch for the reach
        to the pocket.
      fong: A terrible woman. Has she said anything about me?

  zelenko:
    name: Mr Zelenko
    pronouns: he
    description: >-
      Eighty, in two waistcoats. People will pawn a box and keep the key, so he has had to learn
      about locks. He has not sold a wedding ring yet; the ones in the window are brass.
    declines: '"You too?" says Mr Zelenko. "There is a line. It forms in the alley."'
    stats: {strength: 3, coordination: 6, health: 4, intellect: 8}
    skills: {lockpicking: professional, merchant: professional}
    teaches: [lockpicking, merchant]
    grateful: Ah, it is you. For you I take the wardrobe away from the door.
    talk:
      hello: >-
        Buying, selling or sheltering? I can talk about locks, or clocks, or those two in the alley.
      locks: A lock only asks whether you are patient. Most people who want to come in are not.
      clocks: If I let one stop, it is as if I said that they will not be back for it.
      alley: They want me to sign. I have been asked to sign things by experts, in a colder country.

  pilar:
    name: Pilar
    pronouns: she
    description: >-
      About thirty, in a coat that the pigeons have had a hand in. She chained up the ladder two
      years ago, and has not missed anything but the stairs.
    declines: Pilar makes a short sign. You do not need to have studied.
    stats: {strength: 4, coordination: 7, health: 5, intellect: 7}
    skills: {animal handling: professional, notice: professional}
    teaches: [animal handling, notice]
    grateful: You. Good. I drew you. Page forty.
    talk:
      hello: Face me. Slowly. I know birds, and the warehouse, and roofs.
      birds: They go up before trouble. A whole minute before. Watch them.
      warehouse: Three below. One above. The small one at the door shouts. I see his neck do it.
      roofs: In the Rookery they all join. You could live a year and not come down.

  skipper:
    name: Skipper Oduya
    pronouns: she
    description: >-
      Grey plaits, a man's jersey, and a squint that she got honestly. She has pushed ships about
      for thirty years, and does not care for being on the other end of it.
    declines: '"That''s mutiny," says Skipper Oduya, "and you''re not even crew."'
    stats: {strength: 6, coordination: 5, health: 7, intellect: 6}
    skills: {seamanship: professional, swimming: professional}
    teaches: [seamanship, swimming]
    grateful: Come aboard, shipmate. Bosun, it's a friend. Put your tooth away.
    talk:
      hello: >-
        Mind your head. Too late. What is it: the harbour, the Dockers, or the boy with the gun?
      harbour: >-
        Saltgate's the working end. Over the bridge, down to the towpath and south, until you smell
        it.
      dockers: >-
        I knew them when they'd jobs. They swing like a derrick, and you can see it coming as long.
      gun: >-
        Keep a bollard between you, and come up on him by stages. He's no idea what to do alongside.

  sergeant:
    name: Sergeant Ollerenshaw
    pronouns: he
    description: >-
      Twenty-eight years behind the same desk, and he has grown to fit it. He does not hold with
      vigilantes, and keeps a tin of biscuits for them.
    declines: Sergeant Ollerenshaw turns to a clean page, and asks how you spell your name. You let it go.
    stats: {strength: 6, coordination: 4, health: 6, intellect: 7}
    skills: {"law:criminal": expert, criminal investigation: expert}
    teaches: [criminal investigation]
    grateful: It's you. I've been hearing things, and for once I haven't had to write them down.
    talk:
      hello: >-
        If you must do our job, do it properly. Beat them, and then
        `arrest` them. Ask me about arrests, evidence or weapons.
      arrests: >-
        When one gives up or goes down, `arrest` him, or he'll be off. Do that, and there's a
        reward. A clean one's worth more, so ask me what I call clean.
      clean: >-
        A clean arrest is one I needn't explain. No weapon, and no more damage than it took. Bring
        me one half dead and it counts for less. Kill one, and the whole city will know your name.
      evidence: >-
        `search` a prisoner, by name, before you part with him: we pay for weapons.
        Then `question` him. They're sworn
        to silence, and it lasts about a minute. What he lets slip goes in your `journal`.
      weapons: >-
        Illegal. Yours too. If we find one on you, and we do look at a `handover`,
        it's downstairs, and a good deal
        longer for a gun. A brick is rubbish, in law. I didn't tell you that.
      bail: Sit it out, or pay `bail` and go. It does your name no good, either way.
      deacon: I booked him, the first time. It was the right charge and the wrong man.

  vendor:
    name: Quennell
    pronouns: she
    description: >-
      Mittens, a man's cap, and a voice worn down to the thread. She reads every word before she
      sells it, and takes the mistakes personally.
    declines: '"ANGEL ATTACKS NEWSAGENT," says Quennell, trying it over. You would rather not.'
    stats: {strength: 4, coordination: 6, health: 5, intellect: 7}
    skills: {journalism: expert, "knowledge:gangs": professional}
    teaches: [journalism]
    grateful: Here's the front page, walking about. I've put one by for your mother.
    talk:
      hello: Read the `paper`, dear, it's all in there. Or ask me about the news, the gangs or the districts.
      paper: >-
        Type `paper`. Who was saved, who wasn't, and who by. Do something worth the ink and they'll
        print your name, quite often correctly.
      news: It's what nobody got to in time, mostly. The `scanner` has it first, while it can still be helped.
      gangs: >-
        Magpies in the Rookery, with knives. Dockers at Saltgate, with shoulders. Herons on the hill,
        who've had lessons. Bulwark in the Exchange, with invoices. And Smiths in Ashfield, who'll
        have you from across the road.
      districts: >-
        Look after one and it quietens down, and so do the prices. Leave it and it slides. Start
        with the Rookery, west of the square. Leave Ashfield until you've made a will.

  cook:
    name: Mrs Vlahopoulos
    pronouns: she
    description: >-
      Her father drove this tram, and she sees no reason to get off. Nobody has seen her sleep. There
      is a theory that she is two sisters.
    declines: '"Not in the car," says Mrs Vlahopoulos, and both ends of it put down their forks.'
    stats: {strength: 6, coordination: 6, health: 8, intellect: 6}
    skills: {merchant: professional, scrounging: expert}
    teaches: [scrounging]
    grateful: Move up, you two. This one sits by the stove.
    talk:
      hello: Sit. `rest`. You look like something I'd send back. You want to know about nights, crews or the sergeant?
      nights: More goes on after dark, and some streets have no lamps. Whoever is chasing you stops at my step.
      crews: The ones who come in by themselves, I get to know for a month or so. The ones who come in threes get old and fat.
      sergeant: Two eggs, hard, at ten past four. He pays for the prisoners' too, and thinks I don't know whose money it is.
      subway: Under the square. `travel`, and save your feet. It's not a tram, but it gets there.

  cobbler:
    name: Mr Szczepanik
    pronouns: he
    description: >-
      Bent to the shape of the work. He knows everybody in the ward up to the shin, and is often
      surprised by their faces.
    declines: Mr Szczepanik looks at your feet. "Not from that stance," he says, round the tacks.
    stats: {strength: 5, coordination: 7, health: 5, intellect: 6}
    skills: {tracking: expert, merchant: capable}
    teaches: [tracking]
    grateful: I know those shoes. They were where they were needed. For you it's a little less.
    talk:
      hello: You kick with the right, and you land badly. Ask me about feet, or leather, or prices.
      feet: A Magpie wears out the toes, and a Docker the heels. A Heron, I never see. Bad for trade.
      leather: It takes a little off every blow, and it's no crime to wear it. Tell me what else you can say that of.
      prices: When the street is bad, I pay to be let alone, and so you pay. Make it good and we'll both be pleased.

  pargeter:
    name: Miss Pargeter
    pronouns: she
    description: >-
      Eighty-four, and straight as a music stand. She has taught the piano to two judges and most of
      the people they sent down, and thinks that the second lot had the better hands.
    declines: '"Wrists," says Miss Pargeter, and you find that you have lifted them.'
    stats: {strength: 3, coordination: 7, health: 4, intellect: 8}
    skills: {social grace: expert, teaching: professional}
    teaches: [social grace]
    grateful: I had the glasses on you, you know. A little rushed, but with real feeling.
    talk:
      hello: Come in, and don't sit on the cane one. I can tell you about manners, my pupils or the bees.
      manners: >-
        One need not always hit people. `look` at what is going on, and there is generally something
        to `try`. I once had a burglar turn pages for me.
      pupils: Thomas Avery got to Grade Six. He would not go on to a new piece until the last was perfect, so he never did.
      bees: Up the ladder. Forty thousand, all armed, and the Act has nothing to say.
