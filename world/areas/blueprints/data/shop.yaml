# docs/builders/blueprints.md explains the keys.
about: A family shop, with a gang in the back office.
words:
  trade: [hardware, stationery, crockery, tea, footwear, wool, confectionery, fishing tackle]
  owner: [Abara, Lindqvist, Castellano, Nguyen, Haddad, Pereira, Kowalczyk, Mehta]
  year: ["1958", "1967", "1974", "1983", "1991"]
  goods: [unstamped cigarettes, forged bus passes, watered insulin, copper cable, stolen phones]
  fee: [window insurance, fire prevention, consultancy, neighbourhood services]
  card:
  - BUSINESS AS USUAL. It has been written out twice, and the first try is on the back.
  - ASSISTANT WANTED. The word "brave" has been put in, and crossed out.
  - UNDER NEW MANAGEMENT, with two spelling mistakes that the old management would not have made.
  hold:
  - The deeds to the shop, made over to a blank. They lack only a signature, and there is a pen with them.
  - The family's passports, in a freezer bag. So that is why nobody has left.
  - A school photograph, with the time that school comes out written on the back.
parts:
  front:
    names: [Outside $name, The Front of $name, Under the Awning]
    description:
    - - $name has sold $trade on this spot since $year, and says so in gold leaf on the window.
      - A narrow shop between two dead ones. The window says $name, and is full of $trade.
      - The sun has bleached all the $trade in the window of $name to the same pale blue.
    - - The awning has been slit from end to end, and sewn up again by hand.
      - Rain collects in the awning, and comes down about once a minute.
      - One corner of the awning is scorched, and the pavement under it has been scrubbed.
    props: {fragile: shop window, sheet: awning, solid: doorpost, perch: step}
    sounds: [Rain thuds on canvas., Footsteps cross the road before they get here and cross back after.]
    smells: [Wet canvas and a trace of petrol., Disinfectant on stone.]
    extras:
    - says: Low on the doorpost, under a card, is $mark.
      room:
        walls: true
        size: medium
        details:
          window: A crack runs across one corner, taped on the inside. That was the first visit.
          awning: Green and white, once. It is wound out every morning, whatever has happened in the night.
        writings: {card: $card}
    - chance: 0.5
      says: Its pole leans by the step.
      room: {things: [{kind: staff, name: awning pole, about: Ash with a brass hook.}]}
    post: watch
    doing: ["{a} is telling passers-by that the shop is shut.", "{a} has the dry spot under the awning."]
  floor:
    off: [front]
    names: [The Shop Floor, Inside $name, Between the Shelves]
    description:
    - - Shelves of $trade go up to the ceiling, with aisles between them meant for thinner times.
      - There is more $trade on these shelves than the street could use in a lifetime, all of it dusted.
      - The shelves look full, until you see that the $trade is only one row deep.
    - - A round mirror in the corner shows the whole shop, bent, with you in the middle.
      - One display has been pushed over and left. A mirror, hung to catch shoplifters, saw it all.
    - - The boards are worn pale down the middle.
      - Every price is written by hand.
    seen: [The shop door is $way., "The way in is $way, up one step."]
    props: {stack: shelves, fragile: round mirror, missiles: $trade}
    sounds: [A strip light ticks. The boards report every step., The bell over the door is still trembling.]
    smells: [Floor wax and $trade., Paraffin and brown paper.]
    extras:
    - room:
        cover: partial
        cues: [tidiness]
        details:
          shelves: Each price has been raised three times this year, in smaller and smaller figures.
          mirror: It has been turned a little, to watch the door instead of the stock.
    - chance: 0.6
      room: {occupants: [{person: bystander, doing: "{a} has been reading the same label for some time."}]}
    entries: [{door: {name: shop door, about: It has a bell on a spring. The sign says OPEN on both sides.}}]
  counter:
    off: [floor]
    names: [The Counter, At the Till, The Back of the Shop]
    description:
    - - A mahogany counter runs from wall to wall, with a flap in it and a brass rule let into the edge.
      - Three generations have leant on this counter, and worn a place for the elbows.
    - - The till is left open these days, to save its being opened.
      - The till has rung up more this month than in all last year, and no $trade has left the shop.
      - Someone has opened the till with a crowbar, although it was not locked.
    - - A stool lies on its side.
      - A cup of tea has gone cold on the stool.
    seen: [The counter is $way., "$Way, a lamp hangs over the counter."]
    props: {barrier: counter, solid: till, missiles: stool}
    sounds: [A wall clock is five minutes behind and loud about it., A radio plays very low.]
    smells: [Coins and furniture polish., Peppermints and sweat.]
    extras:
    - room:
        cover: partial
        walls: true
        things: [{kind: stick, name: yardstick, about: Boxwood with brass ends. It is accurate.}]
        details:
          counter: There is an alarm button under the edge. It has been unscrewed and left on top.
          till: The roll shows the same sum going out each Friday, under $fee.
    - chance: 0.5
      room:
        obstacles:
          camera:
            hidden: true
            about: One box on the top shelf has a hole in it, and no dust.
            ways: {notice: average, photography: very-easy, criminal-investigation: easy}
            passed:
              says: "{a} {a:take} down one box among hundreds, and {a:find} a camera in it."
              tells: Eleven Fridays, with faces. The family has been too frightened to do anything but record.
              experience: 1
            failed: {says: "{a} {a:learn} a good deal about $trade."}
    post: guard
    doing: ["{a} is behind the counter, not serving.", "{a} is ringing up No Sale, over and over."]
  stockroom:
    off: [counter]
    count: {small: [0, 1]}
    names: [The Stockroom, Goods In, The Back Store]
    description:
    - - The shop's own $trade has been shoved against one wall, to make room for newer cartons.
      - Cartons are stacked to the light fitting. All of them say $trade, and some of them are.
    - - A wooden stepladder stands open in what is left of the floor.
      - The lane between them turns twice, and has a stepladder in it.
    - - Nobody who works here has been allowed to take stock since March.
      - The old stock is labelled in copperplate and the new in marker.
    seen: ["$Way, a bead curtain hides the stockroom.", A doorway $way is half blocked with cartons.]
    props: {stack: cartons, perch: stepladder, missiles: $trade}
    sounds: [Cardboard swallows every sound., Parcel tape is slowly coming unstuck somewhere.]
    smells: [Cardboard and mice., Sawdust and marker pen.]
    extras:
    - room:
        cover: full
        cues: [dust]
        things: [{kind: club, name: crowbar, about: It has opened more than crates.}]
        details:
          cartons: One layer of $trade, and under that, $goods.
          stepladder: A child's height is marked up one leg, year by year. The last mark is this spring's.
    post: guard
    lurks: 0.3
    doing: ["{a} is taping up a carton, and using far too much.", "{a} sits on a carton marked FRAGILE."]
  passage:
    off: [counter, stockroom]
    meets: [stockroom]
    count: {small: [0, 0]}
    names: [The Back Passage, Staff Only, The Coat Hooks]
    description:
    - - A brown corridor, one person wide, where the shop leaves off and the family begins.
      - The carpet stops here and lino takes over. The walls are close enough to polish your sleeves.
    - - Two shop coats hang on the hooks, under several wet ones that are much larger.
      - The family's coats have been moved off the hooks and on to the floor.
    - - A fuse box hums.
      - The bulb is on a timer, beside the fuse box.
    seen: [A passage marked PRIVATE leads off $way., "$Way is a narrow passage."]
    props: {sheet: coats, solid: fuse box, light: bulb, doorway: corridor}
    sounds: [A meter wheel scrapes round., Pipes mutter inside the wall.]
    smells: [Wet coats., Boiled milk and lino.]
    extras:
    - room:
        cramped: true
        walls: true
        cues: [tight-spaces]
        things: [{kind: stick, name: umbrella, about: Left by a customer in $year. It is being kept for him.}]
        details:
          hooks: Four, with a name over each. Grandad's has been left empty, even by $gang.
          fuse box: One fuse has been replaced with a nail. Something here uses more than a shop should.
  office:
    off: [counter, stockroom, passage]
    onward: true
    names: [The Back Office, $owner's Office, The Counting Room]
    description:
    - - A room built round a roll-top desk, which must have been here before the walls.
      - The desk has had boots on it. Forty years of invoices have been swept off to make room for them.
      - There is one good chair, behind the desk, and it has been raised as high as it goes.
    - - The founder's photograph hangs overhead, and has been turned to face the wall.
      - From a photograph, the first $owner watches what is being done with the business.
    - - Two ledgers lie open side by side, one for the tax office and one for $gang.
      - The ledgers are in a neat old hand until March, and after that in the hand of $gang.
    seen: [A door with a pebbled pane is $way., "$Way, light shows under the office door."]
    props: {barrier: desk, missiles: ledgers, fragile: photograph, perch: chair}
    sounds: [A machine riffles through banknotes and beeps., An electric fire ticks.]
    smells: [Ink and somebody else's aftershave., Cigars in a room that never allowed them.]
    extras:
    - room:
        walls: true
        things: [{kind: brick, name: paperweight, about: From a supplier of $trade. It has snow in it.}]
        details:
          desk: Every pigeonhole is labelled. The one for Holidays has a dead moth in it.
          photograph: Opening day, $year. Everyone is squinting, and the awning is new.
        writings: {ledgers: "The shop makes four hundred a week, and pays five for $fee. The rest is a loan."}
        obstacles:
          safe:
            sign: An iron safe stands in the corner, with a fern on it.
            about: It came with the shop. The combination has been changed lately, by somebody lazy.
            ways: {lockpicking: average, mechanical-engineering: easy, intellect: difficult}
            passed:
              says: "{a} {a:move} the fern, {a:turn} the dial a few times, and {a:open} the safe."
              tells: $hold
              experience: 2
              cash: 20
            failed: {says: "{a} {a:haul} on the handle of the safe, and the fern falls off.", alerts: true}
            retry: 60
    entries:
    - chance: 0.6
      door: {name: office door, state: locked, key: office key, about: "MANAGER, it says, above $mark."}
    - {guarded: true, door: {name: office door, about: The lock has been kicked out of it.}}
    post: boss
    doing: ["{a} has made {a:himself} at home by the desk.", "{a} is counting the week's takings again."]
  yard:
    off: [stockroom, passage]
    count: {small: [0, 0]}
    names: [The Back Yard, The Delivery Yard, Behind $name]
    description:
    - - A brick yard like the bottom of a well, with broken bottles set along the top of the wall.
      - Wet flagstones, a drain, and a wall high enough to keep out everybody but the people who came.
    - - Flattened boxes have been stacked for collection, and are turning to porridge.
      - A great many boxes have been burnt here, labels first.
    - - A tomato plant is still being watered, in a paint tin.
      - In the one corner that gets the sun, a tomato plant has been stepped on and tied up again.
    seen: [The yard door is $way., "$Way, rain blows in from the yard."]
    props: {solid: wall, missiles: tomato plant, stack: boxes}
    sounds: [A broken gutter slaps on stone., A dog two yards away has noticed you.]
    smells: [Drains and wet ash., Cats and cardboard.]
    extras:
    - room:
        walls: true
        poor-footing: true
        cues: [rats, cats]
        things: [2x4]
        details:
          wall: A piece of carpet has been laid over the top, and left for next time.
          boxes: They held $goods. None was addressed here.
          tomato plant: Two tomatoes, both green. Somebody has counted on them.
    entries: [{door: {name: yard door, about: Three bolts. Each is newer than the one above it.}}]
    post: guard
    doing: ["{a} has stepped out for some air.", "{a} is stamping boxes flat, and enjoying it."]
  cellar:
    off: [stockroom, passage]
    ways: [down]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Cellar, Under the Shop, The Old Coal Store]
    description:
    - - A brick vault, older than the shop, and low enough to part your hair. The bulb is gone.
      - The steps end in an inch of black water. What light there is comes down the coal chute.
    - - Old Christmas displays lean along the wall, going soft, with their arms out.
      - Every window dressing since $year has been kept, and the displays stand about under sheets.
    - - A kitchen chair has been put in the middle of the floor, by itself.
      - Somebody has brought one chair down, and set it over the drain.
    seen: [Cellar steps drop away $way., A trapdoor lets on to the cellar $way.]
    props: {stack: displays, fragile: chair, sheet: dust sheets, slick: black water, solid: vault}
    sounds: [Every step in the shop comes through the joists., Water drips into water.]
    smells: [Coal and mushrooms., Wet brick and old tinsel.]
    extras:
    - room:
        dark: true
        walls: true
        cues: [darkness, mould, rats]
        things: [{kind: club, name: coal shovel, about: Worn thin and bright along the edge.}]
        details:
          displays: A plaster reindeer, a snowman, and a shepherd who has been used for practice.
          chair: There is parcel tape on the arms. The terms were agreed here.
    post: guard
    lurks: 0.7
    doing: ["{a} is stooping under the joists.", "{a} stands very still among the displays."]
  hole:
    off: [cellar]
    count: {small: [0, 0], medium: [0, 0]}
    names: [Next Door's Cellar, Through the Wall]
    description:
    - - The cellar of the dead shop next door has been dried out, lit and shelved, at real expense.
      - On this side of the wall are a new floor, new lamps and steel shelves. The stairs are bricked up.
    - - The bales of $goods go a long way to explain the sudden interest in $trade.
      - It is stacked with $goods, counted and wrapped. This is what the shop is for.
    - - A camp bed is made up at the end, with hospital corners.
      - Whoever minds it has a camp bed, and a calendar with the days crossed off.
    props: {fragile: camp bed, stack: steel shelves, missiles: $goods, light: lamps}
    sounds: [A dehumidifier drones., It is so quiet that you can hear the lamps.]
    smells: [New cement., Shrink wrap.]
    extras:
    - room:
        cramped: true
        cues: [tight-spaces]
        things: [flashlight, stolen-phone]
        details:
          camp bed: Under the pillow is a book on starting a small business.
          $goods: Every bundle has a slip in $owner's name. If the police come, it is all the family's.
    entries:
    - obstacles:
        false wall:
          hidden: true
          about: One stretch of brick $way is wallpaper. It is good wallpaper, but it is dry.
          ways: {notice: easy, civil-engineering: very-easy, criminal-investigation: easy}
          passed: {says: "{a} {a:press} on the bricks $way, and they swing in on a hinge.", experience: 1}
          failed: {says: "{a} {a:feel} along the wall, and {a:shake} hands with a shepherd."}
  flat:
    off: [passage]
    ways: [up]
    count: {small: [0, 0]}
    names: [The Flat over the Shop, The $owner Kitchen, Upstairs]
    description:
    - - A kitchen and sitting room in one, very clean, with the curtains pinned together.
      - The family lives up here in its socks, so as not to be heard. The curtains stay shut.
    - - Bills cover the table, sorted into those that can wait and those that come in person.
      - The table is laid for supper at one end, and for arithmetic at the other.
    - - A suitcase stands packed behind the sofa, with a coat laid over it.
      - There is a clean square where the television was, and a suitcase under it.
    seen: [Steep stairs lead to the flat $way., A stair carpet climbs to the flat $way.]
    props: {fragile: table, sheet: curtains, missiles: suitcase, barrier: sofa}
    sounds: [A kettle is taken off just before it whistles., Every word said in the shop comes up the pipe.]
    smells: [Soup., Ironing and cough mixture.]
    extras:
    - room:
        walls: true
        cues: [charity]
        occupants: [{person: bystander, doing: "{a} sits at the table, adding up the same column."}]
        things: [{kind: club, name: rolling pin, about: It is kept by the door these days.}]
        details:
          curtains: There is a gap of one inch, with a chair drawn up to it.
          table: The sum has been done four ways. It comes out the same.
          suitcase: It has been packed so long that the child's things will not fit.
    entries:
    - chance: 0.5
      obstacles:
        chain:
          sign: The door at the top of the stairs is on the chain, with an eye above it.
          about: Whoever is behind it has been told before that somebody is here to help.
          ways: {convince: easy, social-grace: very-easy, intellect: above-average}
          calls-on: [speech]
          passed: {says: "{a} {a:talk} quietly up the stairs, and the chain comes off.", experience: 1}
          failed: {says: '"We have paid," says the door to {a}, and shuts.'}
    - door: {name: flat door, about: There is a mat. It used to say WELCOME and has been turned over.}
  bedroom:
    off: [flat]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Back Bedroom, The Box Room, The Daughter's Room]
    description:
    - - A child's room under the slope of the roof, furnished mostly with empty boxes from the shop.
      - The smallest room in the house, papered with rockets, and half filled with overflow from the shop.
    - - The bed has been dragged away from the window, and nobody has said why.
      - The bed is neatly made, and has not been slept in since its owner was sent to an aunt's.
    - - A drawing is pinned up over it, in crayon, with a lot of black.
      - One drawing has been left on the wall, among the corners of others.
    seen: [A bedroom door is ajar $way., "$Way is a door with a child's name on it."]
    props: {perch: bed, stack: boxes, fragile: window, missiles: shop's overflow, solid: slope of the roof}
    sounds: [Rain on the slates just overhead., A goldfish tank bubbles.]
    smells: [Crayons., Clean sheets and fish food.]
    extras:
    - room:
        cramped: true
        things: [{kind: stick, name: hockey stick, about: Junior size. It was under the pillow.}]
        details:
          bed: Under it is a jar of pennies, labelled FOR THE MEN.
          drawing: The shop, the family, and some large people with no faces. She has got $mark just right.
  washroom:
    off: [passage, yard, stockroom]
    count: {small: [0, 0], medium: [0, 0], large: [0, 1]}
    names: [The Staff Lavatory, The Washroom]
    description:
    - - A lavatory and a basin, in a space that would be mean for either, under a high iron cistern.
      - Whitewashed brick, a cracked basin, and a cistern up by the ceiling with a chain to it.
    - - The roller towel has been used for mopping up after something, and wound on to a clean part.
      - The towel is folded in three. Somebody is keeping up standards in the one room left to them.
    - - It has the only bolt in the building that works from the inside.
      - There is room to turn round, if you plan it.
    seen: [A narrow door $way is marked STAFF.]
    props: {solid: basin, sheet: towel, hanging: cistern}
    sounds: [The cistern never quite finishes filling., A tap drips on enamel.]
    smells: [Carbolic., Bleach and pink soap.]
    extras:
    - room:
        cramped: true
        walls: true
        cues: [tight-spaces]
        details:
          basin: The crack is about the width of a forehead.
          towel: It is hired, and the firm still comes every week. They are braver than the police.
        obstacles:
          cistern:
            hidden: true
            about: It flushes short, as if something inside were taking up room.
            ways: {notice: easy, mechanic: very-easy, streetwise: very-easy}
            passed:
              says: "{a} {a:stand} on the seat, and {a:fish} a bag out of the cistern."
              tells: Somebody in $gang has been keeping a little back.
              experience: 1
              cash: 15
            failed: {says: "{a} {a:pull} the chain, for want of a better idea."}
    entries: [{door: {name: washroom door, about: It opens outwards. It has to.}}]
  workshop:
    off: [stockroom, yard, passage]
    count: {small: [0, 0], medium: [0, 1]}
    names: [The Packing Room, The Lean-To, The Order Department]
    description:
    - - A lean-to with a glass roof, where orders were once wrapped for the country at a long bench.
      - One long bench, under a roof of dirty glass, with brown paper on a roller at the end.
    - - The work now is turning $goods into parcels of $trade, at about forty an hour.
      - The shop's own labels are going on to parcels of $goods, slightly crooked.
    - - A ball of string hangs from the rafters, and turns by itself.
      - Offcuts lie ankle deep, and the string has been cut instead of untied, for the first time ever.
    seen: [A packing room has been built on $way., "$Way, rain drums on the roof of a lean-to."]
    props: {barrier: long bench, missiles: parcels, sheet: [brown paper, string]}
    sounds: [Rain on glass. Paper shifts in the draught., A label printer clears its throat.]
    smells: [Gum and brown paper., Hot glue.]
    extras:
    - room:
        cover: partial
        things: [{kind: club, name: mallet, about: For closing crates.}]
        details:
          bench: A list of old customers is pasted to it. They are all getting parcels, on paper.
          parcels: Granny knots. No $owner tied these.
    post: guard
    doing: ["{a} is losing an argument with the string.", "{a} is sticking on labels with a fist."]
  lane:
    off: [yard]
    count: {small: [0, 0], medium: [0, 0]}
    names: [The Service Lane, The Van, Behind the Shops]
    description:
    - - A cobbled lane runs behind the shops, and a white van has been backed down it like a cork.
      - The lane is exactly as wide as the van that is parked in it, give or take some paint.
    - - It has $owner's name on the side, and has been to three ports this week.
      - It used to do the Wednesday deliveries. Now it goes out every night, and comes back muddy.
    - - The other back gates have all been nailed up from the inside.
      - Of the other gates along here, two carry $mark.
    seen: [A gate $way gives on to the lane., "$Way, a van's roof shows over the gate."]
    props: {solid: van, fragile: back gates}
    sounds: [An engine ticks as it cools., Rain drums on an empty van.]
    smells: [Diesel and nettles., A hot clutch.]
    extras:
    - room:
        cover: partial
        walls: true
        things: [{kind: club, name: tyre iron, about: It has never been near a tyre.}]
        details:
          van: The speeding tickets go to the family.
          gates: Each has a shop's name on it. It is the same list as in the office, in the same order.
        obstacles:
          engine:
            sign: The van's bonnet is not quite shut.
            about: Tonight's load is going nowhere without a small part that would fit in a pocket.
            ways: {mechanic: very-easy, small-truck: easy, intellect: above-average}
            passed: {says: "{a} {a:reach} in, and {a:drop} something down a drain.", experience: 1}
            failed: {says: "{a} {a:pull} a wire. It is the one for the horn.", alerts: true}
    entries: [{door: {name: yard gate, state: locked, key: gate key, lock: easy, about: Tarred planks.}}]
