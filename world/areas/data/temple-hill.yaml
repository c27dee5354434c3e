# docs/builders/areas.md explains the keys.
format: 1
name: Temple Hill
district:
  gang: herons
  safety: 60
  danger: 0.2
  safe:
  - An orange has been left as an offering, and is still there.
  - Old people are moving slowly in unison, each with one hand out, as if for rain.
  - A gate stands open on a garden, for no reason but that the garden is looking well.
  - Two strangers bow in passing, to the same depth.
  uneasy:
  - Someone in grey stands a little way off, on one leg.
  - A small ink heron has appeared on one doorpost in three.
  - From over a wall come thirty voices, counting to ten.
  - People glance at your belt before they look at your face.
  lawless:
  - The lamps have gone out in the wall shrines, and nobody has come with oil.
  - A man with a splinted wrist steps off the path and bows until you have gone by.
  - The hour passes without a bell.
  - An offering box lies in two halves, split with one blow.

blocks:
  incense:
    name: Incense Street
    rooms: [incense, gate, forecourt, ironbell, station, casualty, theatre, ward, physic, alms]
    held:
    - Pilgrims are stopped at the gate and enrolled.
    - The ambulances wait here now to save going back.
    - Each shop shows a certificate of attendance at a class that it never attended.
    invaded:
    - $Gang have not taken off their shoes.
    - The good-luck charms on sale all bear $mark, and do work, in a way.
    free:
    - The ambulance crews are playing cards.
    - A coach has let out forty pilgrims and will get forty back.
    - The incense is being burnt for thanks and is a cheaper kind.
    kept:
    - A stick of incense is kept alight for $crew, between safe childbirth and examinations.
    - The almshouse widows are knitting something for $crew. It has a great many arms.
    opens:
      name: the coffin lift to the Court of Clouds
      room: physic
      way: up
      to: lamps
      shut: >-
        The coffin lift between the physic garden and the Hall of Lamps has been stopped, so that everyone must
        pass the collectors on the steps.
      open: >-
        The coffin lift between the physic garden and the Hall of Lamps is working, and takes the living if they
        lie flat.
  masons:
    name: Masons' Row
    rooms: [masons, stoneyard, apothecary, pond, cedars, bamboo]
    borders: [exchange/pinnacle]
    held:
    - The masons cannot keep a slab in stock for people breaking it.
    - A headstone has been cut with a living man's name and left where he will pass it.
    - The trees have all been kicked bare to the same height.
    invaded:
    - $Gang have ordered a monument, and have not said who for.
    - An apprentice is cutting $mark in granite, as slowly as he dares.
    free:
    - Chisels can be heard all going at their own speeds.
    - The masons complain that trade is slack.
    - Moss has started on the kicked side of the trees.
    kept:
    - The masons have offered $crew a headstone each, at cost, and mean it kindly.
    - A turtle has been released in the name of $crew, and caught, and released again.
    opens:
      name: the letter-cutter's bench
      room: masons
      sells: [engravers-pens, toolbag]
      shut: >-
        The letter-cutter's bench is sheeted over. He can copy any hand, and a gang had begun to bring him
        cheques.
      open: The letter-cutter has uncovered his bench, and is parting with some of his second-best pens.
  scholars:
    name: Scholars' Walk
    rooms: [scholars, steps, grammar, fives, library, gods, guesthouse, graves, slope]
    held:
    - Schoolchildren go by in step.
    - A lecture on ethics has been cancelled by the audience.
    - The small gods have each been given a grey belt.
    invaded:
    - $Gang have been at the library, and have coloured some of it in.
    - A schoolmaster is correcting the spelling under $mark.
    free:
    - Two scholars are disagreeing and neither has adopted a stance.
    - The children have gone back to ordinary bullying.
    - Somebody is reading while walking and has got a long way.
    kept:
    - $crew have been set as an essay.
    - There is a new small god in the row. It is labelled $crew, and has been given a biscuit.
    opens:
      name: Dr Anand's tutorials
      room: scholars
      teacher: anand
      shut: Dr Anand has suspended her tutorials. Her last pupil was followed home, and marked.
      open: Dr Anand is holding tutorials on a wall, and will `teach` you to find things out and win the argument.
  clouds:
    name: The Court of Clouds
    rooms: [court, guardians, lamps, tiles, bell, rampart, gravel, spring, pines]
    held:
    - The monks have been allowed to keep the mornings.
    - Forty people in grey are standing on one leg where the view is.
    - The bell is rung for gradings now and the hours must look after themselves.
    invaded:
    - $Gang have got to the top of the steps, and will be dangerous when they have their breath back.
    - The gravel has been raked into $mark.
    free:
    - A monk is sweeping and there is no more to it than that.
    - It is so quiet that you can hear the smoke.
    - The bell has been rung at the right time and has taken everyone by surprise.
    kept:
    - The monks chant the name of $crew, as an example of something that will pass.
    - A cushion has been put out for $crew. It is the hard kind, which is an honour.
    opens:
      name: Brother Odo's lessons with the staff
      room: court
      teacher: odo
      shut: Brother Odo is using his broom only as a broom. There is enough fighting taught on this hill.
      open: Brother Odo has taken the head off his broom, and will `teach` what is left.

rooms:
  gate:
    name: The Gate of Leaving Off
    description: >-
      Two cedar pillars and a tiled roof, with no wall on either side. One could go round, but the grass
      shows that nobody does. Incense Street begins to the north, under the hill, and the Avenue is behind
      you to the south.
    by-day: Office workers stop on the threshold to put their telephones away.
    by-night: One paper lantern hangs from the beam, with a moth inside.
    sound: The traffic falls off behind you, like a coat.
    smell: Cedar, and rain on stone.
    venues: [street]
    exits: {north: incense}
    props: {solid: cedar pillars, hanging: roof beam, perch: threshold}
    details:
      threshold: A beam a foot high. It is stepped over, never on, and so is as good as new.
    writings:
      tablet: WHATEVER IT IS, PUT IT DOWN HERE. IT WILL BE HERE WHEN YOU COME BACK.

  incense:
    name: Incense Street
    description: >-
      Low shops of black timber supply eleven religions from the same wholesaler. The great stair goes up
      from the middle of the street. Masons' Row is west, the hospital east and the almshouses north; the
      gate is south.
    by-day: Sticks of incense dry on the pavement in red sheaves.
    by-night: Coils smoulder under the eaves, each cut to last until opening time.
    sound: A pestle, and wooden sandals on granite.
    smell: Sandalwood, so long established that the bread tastes of it.
    venues: [street, shop]
    cues: [smoke]
    exits: {south: gate, east: forecourt, west: masons, north: alms, up: steps}
    props: {missiles: sheaves of incense, fragile: paper houses, hanging: eaves}
    details:
      paper goods: >-
        Houses, cars and banknotes, for burning to the dead. This year there is a paper burglar alarm.
    writings:
      certificate: >-
        Every window has one. THIS SHOP IS A STUDENT OF THE GREY HERON SCHOOL. FEES PAID TO, and a date.

  forecourt:
    name: The Ginkgo Forecourt
    description: >-
      Ambulances go round a ginkgo tree that was here before the hospital, and has been consulted about
      every extension. The doors of Mercy Hill are east. A physic garden lies to the north, the subway to
      the south, and Incense Street to the west. Wooden stairs go up to the Hall of the Iron Bell.
    by-day: Patients stand about under the tree, each holding a drip stand like a pilgrim's staff.
    by-night: A blue light goes round in the leaves, with the siren off.
    sound: An engine idles. Somebody is saying into a telephone that there is no news.
    smell: Leaf mould and diesel.
    venues: [street]
    size: medium
    exits: {west: incense, east: casualty, north: physic, south: station, up: ironbell}
    props: {solid: ginkgo, perch: bench, barrier: ambulance bonnet}
    details:
      ginkgo: Those who go home tie their wristbands to it. The lower branches are white.
      bench: It faces away from the building. A good deal of thought went into that.

  ironbell:
    name: The Hall of the Iron Bell
    description: >-
      A bare loft over the ambulance bay, where a sect that was forbidden weapons six hundred years
      before everybody else has been toughening itself ever since. The floor is sprung, and the posts
      are worn to waists. A bell hangs in the middle, without a clapper. The stairs go down to the
      forecourt.
    sound: Somebody is hitting a post, at about the pace of a heart.
    smell: Liniment and cedar.
    exits: {down: forecourt}
    haven: true
    ruleset: mystic-earth
    details:
      bell: It is rung with the forehead. There is a bright patch, at the height of a short woman.
      posts: They are replaced every ten years. The monks last longer.
    writings:
      scroll: THE BODY IS A SMALL MATTER. LOOK AFTER IT LIKE ONE.
    occupants:
    - person: doorkeeper
      doing: "{a} is pouring tea for whoever is next to be knocked down."
      greeting: '"Shoes," says {a}. "And any armour. Talk to me, if you want to know why."'
    - {person: sweeper, doing: "{a} is sweeping the floor, so as to know it better."}
    - {person: porter, doing: "{a} is hitting a post."}
    - {person: shun, doing: "{a} sits under the bell, and may be asleep."}

  station:
    name: Pilgrims' Platform
    description: >-
      The line comes out of the rock for the length of one train and goes back in. Maidenhair grows from
      the tunnel mouths, and a stone saint at the platform's end wears a railway cap. The way out is
      north.
    sound: Water ticks on the rails. The ferns stir a full minute before each train.
    smell: Wet rock and ozone.
    station: true
    venues: [platform]
    height: 4
    exits: {north: forecourt}
    props: {solid: stone saint, pit: barrel of sticks, missiles: walking sticks}
    details:
      saint: Patron of those who have just missed one.
      walking sticks: A barrel of them, lent for the climb. More come back than go out.

  casualty:
    name: Mercy Hill Casualty
    description: >-
      The city's hospital receives you in what was a nave, on what were pews, between a font and a
      curtain. People sit holding parts of themselves, under a number that changes slowly. The theatre is
      east, the long ward north, and the forecourt west.
    sound: Rubber wheels on flagstones. Each name that is called goes up into the vault and stays a while.
    smell: Iodine, over four centuries of candles.
    walls: true
    exits: {west: forecourt, east: theatre, north: ward}
    props: {barrier: pews, solid: font, sheet: cubicle curtain}
    details:
      pews: Mostly wrists and knees, from shopkeepers who say that they slipped.
    writings:
      board: IF YOU ARE BLEEDING, GO STRAIGHT THROUGH, EAST. IF YOU ARE READING THIS CAREFULLY, TAKE A SEAT.
    obstacles:
      frightened pilgrim:
        favour: thackaberry
        sign: A frightened pilgrim is telling three nurses something urgent, with her hands.
        about: >-
          She is deaf, and a long way from home. She keeps making the same small sign, and pushing away
          the syringe.
        ways: {"language:sign": very-easy, lip-reading: very-easy, medicine: very-easy, "artistic-expression:drawing": easy, intellect: above-average}
        calls-on: [sight]
        passed:
          says: "{a} {a:watch} her through twice, and {a:put} a hand over the syringe."
          tells: >-
            She is allergic to it. Miss Thackaberry looks out of the theatre, is told, and asks for your
            name to be spelt.
          experience: 2
        failed:
          says: "{a} {a:bring} her a glass of water. She shuts her eyes, and begins again."

  theatre:
    name: The Lady Chapel Theatre
    description: >-
      A steel table stands where the altar did, heaped with linen, because the light was best there. The
      ceiling is blue, with gilt stars, and patients are asked to count them backwards. Casualty is west.
    sound: Instruments are laid on a cloth, one at a time. A monitor keeps somebody's time.
    smell: Spirit and hot linen.
    clinic: true
    cues: [tidiness]
    exits: {west: casualty}
    props: {solid: steel table, light: operating light, sheet: linen}
    details:
      stars: There are sixty. Nobody has got below fifty-two.
      table: Wounds mend faster here than anywhere on the hill. For the bad ones, `treat`.
    occupants:
    - {person: thackaberry, doing: "{a} is scrubbing to the elbow, and working the tap with her knee."}

  ward:
    name: The Long Ward at Mercy Hill
    description: >-
      Twenty beds face twenty, down a floor polished like still water. As people mend they are moved
      towards the garden door, to the west, and everybody keeps count. Casualty is south.
    sound: Breathing, in forty different keys, and a page being turned.
    smell: Floor wax and grapes.
    venues: [home]
    cover: partial
    exits: {south: casualty, west: physic}
    props: {barrier: beds, missiles: flowers, fragile: bedside locker, slick: bottle of liniment}
    details:
      beds: The one by the garden door has been slept in for one night each by eleven thousand people.
      flowers: Every locker has some but one. That one has a bottle of liniment and a false moustache.
    occupants:
    - {person: fairweather, doing: "{a} lies in a neck brace, perfectly still, doing it rather well."}

  physic:
    name: The Sisters' Physic Garden
    description: >-
      Box hedges divide the ground by ailment, with the head at the top and the feet by the compost. The
      poisons have a railing. The ward door is east, the almshouses are west, and the forecourt is south.
    by-day: A man in a dressing gown is walking as far as the liver, which is further than yesterday.
    by-night: Only the white flowers are left, hanging in the dark.
    sound: Gravel, and a wren.
    smell: Rue, lavender and bruised fennel.
    venues: [park]
    unlit: true
    cover: partial
    things: [{kind: staff, name: hoe handle}]
    exits: {east: ward, west: alms, south: forecourt}
    props: {barrier: box hedges, pit: compost, solid: sundial}
    details:
      poisons: The healthiest plants in the garden.
      sundial: The new wing has put it in the shade. A nurse moves a pebble round it when she passes.
    obstacles:
      muddled labels:
        favour: tsukumo
        sign: A heap of muddled labels lies on the path, where somebody has been practising sweeps.
        about: >-
          Mr Tsukumo's boy picks here tomorrow, and goes by what is written. Comfrey and foxglove are much
          alike in leaf.
        ways: {naturalist: very-easy, poisons: very-easy, medicine: easy, "survival:temperate": easy, intellect: difficult}
        passed:
          says: "{a} {a:go} down the beds on one knee, giving each plant its name back."
          tells: >-
            Mr Tsukumo comes to check, finds nothing to alter, and sends a green tin round with his
            compliments.
          experience: 1
          gives: first-aid-kit
        failed:
          says: "{a} {a:taste} one, to be sure."
          apply: queasy
          lasts: 60

  alms:
    name: The Twelve Poor Widows
    description: >-
      Twelve low doors stand round a lawn, each with its own bell and its own step. The founder's will
      allows every widow a ton of coal and a blue cloak. Arches lead south to Incense Street, east to the
      physic garden and west to the pond.
    by-day: Blue cloaks are ranged along the sunny wall, and move when it does.
    by-night: Each widow knocks on the wall at ten, and waits until the knock has gone all the way round.
    sound: Twelve clocks, in no hurry to agree.
    smell: Wallflowers and coal.
    venues: [home]
    walls: true
    exits: {south: incense, east: physic, west: pond}
    props: {missiles: coal, sheet: blue cloaks, doorway: arch}
    details:
      lawn: Only widows may walk on it. Some of the wives of the hill have been seen looking at it.
    writings:
      will: TWELVE, OF GOOD CHARACTER, OR FAILING THAT, OF GOOD COMPANY.

  masons:
    name: Masons' Row
    description: >-
      Blank headstones lean along both walls, and everything is pale with their dust. An apothecary keeps
      shop to the west, and there is water to the north. Incense Street is east; from the stone yard,
      south, comes a noise that is not made with tools.
    by-day: An angel is going up the street on a handcart, face down.
    by-night: The marble keeps a little of the daylight, and gives it back.
    sound: A chisel, in threes, and a breath to clear the letter.
    smell: Wet slate.
    venues: [street, works]
    cover: partial
    cues: [dust]
    lots: [northwest]
    things: [{kind: club, name: mason's mallet}]
    exits: {east: incense, west: apothecary, north: pond, south: stoneyard}
    props: {stack: blank headstones, solid: marble angel, barrier: handcart}
    details:
      headstones: People touch them as they go by, as one might a horse.
    writings:
      sample: The apprentices' alphabet, and under it IN LOVING MEMORY OF NOBODY, in six styles.
    occupants:
    - {person: hanne, doing: "{a} is cutting the tail of a letter, and will look up when it is done."}
    obstacles:
      toppled lion:
        favour: hanne
        sign: A toppled lion lies across the gutter, with a bare footprint on its chest.
        about: >-
          Half a ton of granite, pushed over because Hanne is behind with her fees. She has rollers, a
          bar, and a small crane that she cannot drive.
        ways: {lifting: easy, civil-engineering: very-easy, small-truck: very-easy, strength: difficult}
        passed:
          says: "{a} {a:bring} the lion up by inches, until it drops on its feet with a click."
          tells: Hanne looks it over for chips, and pays you a labourer's day.
          experience: 1
          cash: 30
        failed:
          says: "{a} {a:raise} the lion just far enough to get a finger under it."
          harm: 3

  stoneyard:
    name: The Offcut Yard
    description: >-
      Spoiled slabs are kept here for paving. Somebody has been setting them across two kerbs and breaking
      them, and the ground is all halves of words. The Row is north.
    sound: A shout, a crack, and a pause for looking at the hand.
    smell: Stone dust and embrocation.
    cues: [dust]
    poor-footing: true
    things: [brick]
    exits: {north: masons}
    props: {fragile: half-sawn slabs, missiles: halves of words, perch: kerbs}
    details:
      kerbs: The slabs have been sawn halfway through, on the side that does not show.
    writings:
      pieces: DEARLY BEL. NOT LOST BUT. ALSO HIS.
    greeting: >-
      "Hold this," says the yellow belt, offering you a slab, and then has a better idea.
    occupants:
    - {person: yellow, doing: "{a} is measuring his hand against somebody's aunt.", respawn: 600}

  apothecary:
    name: The Hall of Ten Thousand Remedies
    description: >-
      It is nine feet wide. Jars go up into the dark on both sides, and the things in them have mostly
      turned to face the wall. Masons' Row is east.
    sound: The pan of a small balance touches the counter, and lifts.
    smell: Liquorice, camphor and dried seahorse.
    venues: [shop]
    cramped: true
    sells: [first-aid-kit, antihistamines, painkillers, flashlight, camera]
    exits: {east: masons}
    props: {stack: shelves of jars, solid: bronze man, fragile: white cupboard}
    details:
      jars: They are for atmosphere. What he sells comes from a white cupboard, and has a date on it.
      bronze man: >-
        Drilled with all the points for needles. The Herons have offered to buy it, for other reasons.
    occupants:
    - {person: tsukumo, doing: "{a} is folding a powder into a paper, without a wasted crease."}

  pond:
    name: The Pond of Release
    description: >-
      It earns merit to buy a turtle and set it free here, and some of the turtles have been freed two
      thousand times. A bridge crosses in zigzags, since devils cannot corner. Cedars rise to the north;
      the almshouses are east, and Masons' Row is south.
    by-day: Every stone has a turtle on it, waiting to go back to work.
    by-night: The moon lies in the water, and a carp comes up and tries it.
    sound: A plop, and long afterwards another.
    smell: Green water and lotus.
    venues: [water, park]
    height: 5
    poor-footing: true
    exits: {north: cedars, east: alms, south: masons}
    props: {pit: water, doorway: zigzag of the bridge, perch: turtles' stone}
    details:
      turtles: They have a settled, professional look.
      heron: A real one. It has been getting stones thrown at it lately, and cannot think why.
    obstacles:
      sunken bowl:
        hidden: true
        favour: ilsabet
        about: One of the turtles has not moved in some time, and has a rim.
        ways: {swimming: easy, notice: average, "knowledge:antiques": very-easy, scrounging: easy}
        passed:
          says: "{a} {a:go} in to the chest, and {a:come} up with an iron begging bowl."
          tells: >-
            It is the abbess's. A Heron kicked it out of her hand, and she has been begging with a
            saucepan. A novice carries it up the hill in both arms.
          experience: 2
        failed:
          says: "{a} {a:gaze} at the water, and the turtles gaze back."

  cedars:
    name: Old Cedar Park
    description: >-
      The trunks go up sixty feet before they trouble with a branch, and the largest wears a straw rope
      for being a god. Nothing grows beneath them but quiet. A ramp leads up the hill, the pond is south,
      and a trodden gap goes west into bamboo.
    by-day: Light comes down in a few long poles, and deer stand in them.
    by-night: It is as black as a cupboard, and much larger.
    sound: Your feet make none. Far overhead there is a sort of tide.
    smell: Resin and cold earth.
    venues: [park]
    unlit: true
    cover: full
    size: long
    range: short
    lots: [north]
    exits: {south: pond, west: bamboo, up: slope}
    props: {solid: largest cedar, hanging: straw rope}
    details:
      rope: Renewed each winter, and let out a little.
      deer: They have learned to bow for biscuits, and what to do if there are none.

  bamboo:
    name: The Bruised Bamboo
    description: >-
      The canes stand close as railings, and every one is dented at the height of a shin. A space has been
      trampled in the middle. The cedars are east.
    sound: Hollow knocking, some of it the wind.
    smell: Sap and sweat.
    cramped: true
    cover: partial
    things: [{kind: staff, name: green cane}]
    exits: {east: cedars}
    props:
      hanging: bent canes
      doorway: gap in the canes
      missiles: sandals
      fragile: dented canes
    details:
      canes: They bend, and then they come back. It is supposed to be a lesson.
      sandals: Set side by side on a stone, with a wristwatch in one.
    greeting: >-
      "At last," says the brown belt. "Something that falls over."
    occupants:
    - {person: brown, doing: "{a} is kicking one cane, as she has since breakfast.", respawn: 600}

  steps:
    name: The Hundred and Eight Steps
    description: >-
      There is one for each human failing, and this landing comes between envy and sloth. The treads are
      worn to shallow dishes, each holding some sky. The temple is up and the town is down; lanes go off
      east to the schools and west among shrines.
    by-day: An old woman is going up on her knees, and overtaking people.
    by-night: A candle in a jar stands on every ninth step.
    sound: Breath, and people losing count.
    smell: Moss and hot wax.
    venues: [street]
    height: 10
    poor-footing: true
    exits: {down: incense, up: guardians, east: scholars, west: gods}
    props:
      perch: next step up
      hanging: handrail chain
      missiles: candle jars
      solid: stone treads
    details:
      chain: It serves as a handrail, and is brightest just here.
    writings:
      risers: >-
        Each is carved with its failing. The sixty-first is CORRECTING OTHERS, and is an inch higher than
        the rest.

  scholars:
    name: Scholars' Walk
    description: >-
      A flagged terrace runs along the hillside under pleached limes, level enough to read on. The Grammar
      School is east and the Sutra Library north. West, it meets the steps.
    by-day: A crocodile of straw hats goes by, conjugating.
    by-night: One window is lit in each house, at the top, with a bowed head in it.
    sound: A piano scale goes up, stumbles at the same note, and goes down.
    smell: Lime blossom and ink.
    venues: [street]
    size: medium
    lots: [south]
    exits: {west: steps, east: grammar, north: library}
    props: {solid: bronze ox, hanging: pleached limes}
    details:
      ox: Bronze, and lying down. Its nose is rubbed before examinations, and has had to be replaced twice.
    writings:
      plaques: Little wooden prayers, hung in hundreds. PLEASE LET IT BE THE RIVERS AND NOT THE KINGS.
    occupants:
    - person: anand
      doing: "{a} is marking essays, with sounds of pain."

  grammar:
    name: The Grammar School Cloister
    description: >-
      Four covered walks go round a well, with a classroom behind each arch. A good many satchels this
      term have a grey belt hanging out of them. The fives court is south, out of the staff's sight, and
      the Walk is west.
    by-day: Chalk is going in six rooms at once.
    by-night: The chairs are up on the desks, like a herd asleep.
    sound: A ruler is twanged, and stopped.
    smell: Pencil shavings and wet gaberdine.
    venues: [street]
    walls: true
    things: [{kind: stick, name: hockey stick}]
    exits: {west: scholars, south: fives}
    props: {solid: well, missiles: satchels, doorway: classroom arch}
    details:
      well: Grated over, and nearly full of confiscations.
    writings:
      honours: Gilt names, back to 1790. Beside some of the latest, in pencil, LEFT AT EASTER. HERONS.
    occupants:
    - {person: okonedo, doing: "{a} is marking essays against a pillar, with a noise like a whip."}
    obstacles:
      truant:
        favour: okonedo
        sign: A truant sits on the well with his bag packed, winding a new white belt round his fist.
        about: >-
          He is fifteen, and the best mathematician in the school. The Herons have told him that he need
          never be laughed at again.
        ways: {teaching: very-easy, science: easy, martial-arts: above-average, convince: average}
        calls-on: [speech]
        passed:
          says: "{a} {a:show} him why a throw works, in chalk, on the flagstones. He corrects the working."
          tells: >-
            He is still at it when the bell goes, and follows it in without noticing. Doctor Okonedo puts
            the belt down the well.
          experience: 2
        failed:
          says: "{a} {a:tell} him that these are the best years of his life. He looks appalled."

  fives:
    name: The Fives Court
    description: >-
      Three bare walls and a buttress, built for a game that nobody has played since the master who knew
      the rules. The Herons hold their introductory classes here. The cloister is north.
    sound: Everything is said twice, the second time harder.
    smell: Cold cement and nosebleeds.
    walls: true
    exits: {north: grammar}
    props: {solid: buttress, slick: dinner money, perch: ledge}
    objective: stop-runner
    details:
      buttress: There is a row of dinner money along the ledge.
    writings:
      leaflet: BULLIED? it asks. It does not say which side it is recruiting.
    greeting: >-
      "A volunteer," says the brown belt. "Watch closely, this is a common mistake."
    occupants:
    - {person: brown, doing: "{a} is demonstrating a wrist lock on the air.", respawn: 600}
    - person: yellow
      doing: "{a} is holding her coat, and the term's takings."
      role: runner
      respawn: 600

  library:
    name: The Revolving Library
    description: >-
      Six thousand scriptures are shelved in an eight-sided case that turns on a pivot. To push it round
      once counts as having read them. There are also desks, for the stubborn, and a door to the south.
    sound: A deep wooden groan, once a minute or so.
    smell: Camphor wood and silverfish.
    cues: [dust, tidiness]
    cover: partial
    exits: {south: scholars}
    props: {solid: revolving case, barrier: desks, missiles: scriptures}
    details:
      case: The push bars are at two heights, for adults and children.
    writings:
      catalogue: >-
        Under FIGHTING it says SEE ANGER. Under ANGER it says SEE FEAR. Under FEAR there are eleven
        drawers.
    obstacles:
      old lease:
        favour: ilsabet
        sign: An old lease has been left unrolled on a desk, with the abbess's spectacles on it.
        about: >-
          The Herons say that it gives them the Western Cloister for ever. She has read it until she
          cannot see.
        ways: {"law:property": very-easy, "knowledge:local-history": very-easy, forgery: easy, research: easy, intellect: difficult}
        calls-on: [reading]
        passed:
          says: "{a} {a:hold} the lease to the window, and {a:find} the word that has been scraped off."
          tells: >-
            It read "for ever peaceable use", and it lapsed with the first broken nose. You leave a marker
            at the place.
          experience: 1
        failed:
          says: "{a} {a:give} the bookcase a push instead."

  gods:
    name: The Lane of Small Gods
    description: >-
      Everyone who ever settled in the city brought somebody, and this is where they were put. They have a
      niche apiece, no bigger than an oven, and the neighbours bring butter for those whose people have
      died out. The steps are east, the graves north, and a guest house west.
    by-day: A woman works along the row with a teapot, a thimbleful each.
    by-night: Three hundred wicks are burning, at about the level of your knee.
    sound: Two claps and a silence. Further on, beads.
    smell: Butter, marigolds and rum.
    venues: [street]
    cramped: true
    cues: [cats, charity]
    exits: {east: steps, north: graves, west: guesthouse}
    props: {missiles: small gods, slick: lamp butter, solid: smooth stone}
    details:
      niches: >-
        There is a god of toothache, a god of lost oars, and a smooth stone that nobody dares to stop
        feeding.
      bibs: Red, and knitted. Several of the gods have hats to match.

  guesthouse:
    name: The House of One Night
    haven: true
    description: >-
      Straw mats, a kettle on a hook, and a paper wall with the shadow of a plum branch on it. Anyone may
      stay, and nobody is asked where from. The lane is east.
    sound: The kettle is just short of singing, and is kept so.
    smell: New straw and barley tea.
    exits: {east: gods}
    details:
      quilts: Folded in a stack. Take one and `rest`.
    writings:
      guest book: >-
        By custom each guest writes only the weather. One man has put RAIN every night for six years.

  graves:
    name: The Standing Dead
    description: >-
      The hill is short of room, so the graves are narrow and go up in terraces, like an audience. They
      all have the view. A path leads south to the shrines and north to the Easy Way.
    by-day: A family is having lunch with its grandmother, and telling her who has married.
    by-night: The lights of the city are repeated, very small, in each polished stone.
    sound: Wooden prayer slats clack in their racks.
    smell: Chrysanthemums in old water.
    venues: [park]
    unlit: true
    cover: partial
    exits: {south: gods, north: slope}
    props: {solid: polished stones, perch: terrace above, missiles: ladles}
    details:
      ladles: For washing the stones. People do the next one along as well, while they are about it.
    writings:
      epitaph: A midwife's. SHE WAS SENT FOR.

  slope:
    name: The Easy Way
    description: >-
      A ramp of cobbles winds round the back of the hill, for coffins, groceries and those with nothing to
      prove. It takes four times as long as the steps. It goes down to the cedars and up to a spring, and
      the graves are south.
    by-day: The temple's donkey is taking up the rice, by herself.
    by-night: Fireflies are using the bends.
    sound: A runnel keeps you company, going the other way.
    smell: Wild garlic.
    venues: [street]
    unlit: true
    poor-footing: true
    exits: {down: cedars, up: spring, south: graves}
    props: {barrier: resting stone, solid: milestone, slick: spilt rice}
    details:
      resting stone: Six feet long and waist high, for the bearers to put someone down on.
      milestone: It has no figure on it, only a hand, making the sign for a little further.
    obstacles:
      stalled cart:
        favour: corin
        sign: A stalled cart of gravel stands across the bend, behind a mule who has finished for the day.
        about: >-
          It is wanted at the top, and Corin will otherwise carry it up by the bucket. He would rather
          like to.
        ways: {"riding:donkey": very-easy, animal-handling: very-easy, veterinary: easy, "performance:singing": easy, strength: difficult}
        passed:
          says: >-
            {a} {a:ease} a fold out of the collar, and the mule walks on as though it had been her idea.
          experience: 1
        failed:
          says: "{a} {a:go} round behind to push. The mule has been hoping for this."
          harm: 3

  guardians:
    name: Between the Two Kings
    description: >-
      At the head of the stair two wooden giants stand in cages, one with his mouth open and one with it
      shut. Between them they are saying everything. The great court is north, and the steps go down.
    by-day: Those who have just arrived are pretending to admire the carving.
    by-night: Their glass eyes pick up a light from somewhere.
    sound: Pigeons shift about inside a huge chest.
    smell: Old lacquer.
    venues: [street]
    height: 15
    walls: true
    cues: [heights]
    exits: {down: steps, north: court}
    props: {fragile: giant's cage, hanging: straw sandals, doorway: head of the stair}
    details:
      giants: The stance is sound. Whoever carved the left one had been hit by somebody good.
      sandals: A straw pair, ten feet long, hung up to make devils wonder who lives here.

  court:
    name: The Court of Clouds
    description: >-
      An acre of pale flagstones, with nothing on it but a bronze cauldron of smoke. On some mornings the
      weather is lower than this. The Hall of Lamps is north, the bell east and a gravel garden west; the
      Two Kings keep the south.
    by-day: People are patting the smoke on to whatever hurts.
    by-night: A single monk crosses with a clapper, warning nobody about fire.
    sound: A broom, a long way off, and the flap of a banner.
    smell: Ash and high air.
    venues: [street]
    size: long
    range: short
    cues: [smoke]
    exits: {south: guardians, north: lamps, east: bell, west: gravel}
    props: {solid: bronze cauldron, spray: smoke}
    details:
      cauldron: It has not been cold since it was cast.
      flagstones: >-
        Forty-eight of them have a pair of hollows, from the days when the monks trained. Moss has the use
        of them now.
    occupants:
    - {person: ilsabet, doing: "{a} is sweeping, with her sleeves tied back."}
    - person: odo
      doing: "{a} is working across the flagstones toward one leaf."

  lamps:
    name: The Hall of Lamps
    description: >-
      Each lamp is for somebody dead, and they hang so thickly that the roof is a rumour. The figure at
      the far end has been smoked too dark to say who it is, which has saved a lot of argument. A ladder
      goes up behind it, and the court is south.
    sound: Two thousand small flames make a noise after all, like cloth.
    smell: Rapeseed oil.
    cues: [smoke]
    cover: partial
    exits: {south: court, up: tiles}
    props: {hanging: lamp chains, stack: ladder, solid: dark figure}
    details:
      figure: One hand is raised, in blessing or to ask a question.
    writings:
      tags: >-
        A name hangs under each lamp. Here and there, far apart, you keep coming on the same one, PETER
        LOWE.

  tiles:
    name: The Back of the Dragon
    description: >-
      The temple's ridge is a dragon in green pottery, and there is just room to stand between its spines.
      The tiles sweep away on both sides and turn up at the ends, as if to catch you, which they would
      not. The ladder is down.
    by-day: The whole city lies below, as far as the cranes, making no trouble at all.
    by-night: You can follow each siren across the city by its light, and see which will be too late.
    sound: Wind bells at the four corners.
    smell: Snow, in any season.
    venues: [roof]
    height: 25
    poor-footing: true
    cues: [heights]
    exits: {down: lamps}
    props: {missiles: loose tiles, perch: dragon's spines, fragile: pottery dragon}
    details:
      dragon: Its far side, which only heaven sees, is the better finished.
      cloister: >-
        From here you can look into the Herons' yard, to the west. They train in rows, and at meals each
        sits alone.

  bell:
    name: The Bell Called Grandmother
    description: >-
      Nine tons of green bronze hang in an open frame, beside a tree trunk slung on chains. She is struck
      on the hour, and has usually about finished by the next. The court is west; east is the old rampart,
      where the Herons' seniors take the air.
    by-day: Children are standing inside her, being dared.
    by-night: Dew runs down the bronze and drips from the lip in a ring.
    sound: A hum, felt mainly in the teeth.
    smell: Verdigris and hemp.
    venues: [works]
    cover: partial
    exits: {west: court, east: rampart}
    props: {solid: green bronze, hanging: slung trunk, sheet: chains}
    details:
      bronze: The women of the hill gave their mirrors for her. A few specks of gold show who gave more.
      trunk: Its end is worn soft as a brush.
    obstacles:
      slack chain:
        favour: corin
        sign: A slack chain has let one end of the striker drop, so that the hours come out flat.
        about: A link has opened, up among the rafters. Corin has been holding that end up on his shoulder.
        ways: {"mechanic:industrial": very-easy, seamanship: very-easy, "artistic-expression:music": easy, mountaineering: easy, strength: above-average}
        passed:
          says: >-
            {a} {a:take} up the chain by two links. The next stroke goes out over the city like a ring on
            a pond.
          experience: 1
          luck: 1
        failed:
          says: "{a} {a:let} the trunk slip, and the hill is told that it is one o'clock."

  rampart:
    name: The Archers' Rampart
    description: >-
      The last forty feet of the old town wall run out along a spur, and stop. A line of posts has been
      set in the turf, each with a top the size of a foot. The bell is west.
    sound: Grass hissing, and a sleeve snapping like a flag.
    smell: Thyme.
    size: medium
    cues: [heights]
    exits: {west: bell}
    props: {perch: tallest post, solid: town wall, doorway: end of the spur}
    details:
      posts: They are of rising heights. Under the tallest the turf has been replaced.
      loopholes: One frames the hospital exactly.
    greeting: >-
      The black belt steps down from her post. "Please go away," she says. "I don't always stop in time."
    occupants:
    - {person: black, doing: "{a} stands on the tallest post, looking at her hands.", respawn: 600}
    - {person: brown, doing: "{a} wobbles on the lowest.", respawn: 600}

  gravel:
    name: The Dry Sea
    description: >-
      Seven rocks stand in raked gravel, so placed that one is always hidden by another. A plank walk goes
      round the edge, from the court in the east to a spring in the north.
    by-day: Visitors shuffle along the planks, counting to six.
    by-night: The furrows fill with shadow, and the tide appears to be in.
    sound: A rake, drawn slowly, and never lifted.
    smell: Nothing but wet flint.
    venues: [park]
    poor-footing: true
    cues: [tidiness]
    things: [{kind: staff, name: spare rake}]
    exits: {east: court, north: spring}
    props: {slick: gravel, perch: seventh rock, fragile: plank walk}
    details:
      rocks: They were eleven years being chosen, and look as though they had been dropped.
      furrows: Perfect, except at one spot, where the hand always shakes.
    occupants:
    - {person: corin, doing: "{a} is walking backwards with a rake, taking out his own footprints."}

  spring:
    name: The Cold Mouth
    description: >-
      The hill's one spring comes out of a cleft, and is a waterfall for twelve feet down to a flat stone,
      where penitents stand. It is the same temperature all year, and that is not enough. The gravel
      garden is south, the Easy Way leads down, and a path goes west between pines.
    by-day: A small rainbow is kept here.
    by-night: Somebody in grey is under the fall, and has been for too long.
    sound: Water on stone, or from time to time on shoulders.
    smell: Iron and fern.
    venues: [water]
    unlit: true
    poor-footing: true
    exits: {south: gravel, down: slope, west: pines}
    props: {spray: waterfall, solid: flat stone, doorway: cleft}
    details:
      stone: The Herons' black belts come here more than anyone, and never together.
      dipper: Bamboo, on a string. Left hand, right hand, mouth.

  pines:
    name: The Path of Tied Pines
    description: >-
      Each tree has been wired since it was a seedling, to look as though it had suffered freely. The path
      ends to the west at the gate of the Western Cloister, with a one-legged heron inked on each leaf;
      that is the gang's school, and it is never shut. The spring is east.
    by-day: A novice is picking up the needles, one at a time.
    by-night: One lamp burns beyond the gate, where somebody is writing.
    sound: Thirty feet come down together, behind a wall.
    smell: Pine tar.
    exits: {east: spring, west: porch}
    props: {hanging: nearest tree, sheet: wires, solid: cloister gate}
    details:
      wires: The bark has grown over most of them. They could not be taken off now.
    writings:
      signboard: THE GREY HERON SCHOOL. STUDENTS MAY LEAVE AT ANY TIME.

  porch:
    name: The Porch of Names
    hideout: true
    description: >-
      A wooden tag hangs here for every student, in order of rank. The nine at the top have been turned to
      face the wall. The yard is north, and the pines are east.
    sound: The tags click in the draught.
    smell: Damp cotton.
    exits: {east: pines, north: yard}
    props: {missiles: wooden tags, solid: wall of names}
    details:
      tags: There are no empty nails. Nobody has ever taken one down.
    writings:
      precepts: THE SCHOOL IS YOUR FAMILY. THE SCHOOL KNOWS WHAT YOU ARE. THE SCHOOL WILL NEVER TELL.

  yard:
    name: The Wading Yard
    hideout: true
    description: >-
      The cloister's garden has been flooded to the ankle, so that any clumsy step can be heard. Two
      students have been left standing in it. The porch is south, and a gallery runs west.
    sound: Drips, from a raised foot.
    smell: Stagnant water.
    poor-footing: true
    exits: {south: porch, west: nightingale}
    props: {pit: flooded flower beds, spray: water, perch: step}
    details:
      water: You can see the monks' flower beds under it.
      cane: It leans by the step, for correcting ripples.
    greeting: >-
      "Is it a test?" whispers one yellow belt. "It's always a test," says the other.
    occupants:
    - {person: yellow, doing: "{a} stands on his left leg, blue with cold."}
    - {person: yellow, doing: "{a} stands on his right."}

  nightingale:
    name: The Nightingale Gallery
    hideout: true
    description: >-
      The boards were laid to sing underfoot, against assassins. They serve now to tell who is visiting
      whom. The yard is east, and the grading floor west.
    sound: Every step chirps.
    smell: Bran, from the polishing bags.
    cramped: true
    walls: true
    exits: {east: yard, west: grading}
    props: {doorway: nearest cell, sheet: twisted bedding, fragile: singing boards}
    objective: keep-quiet
    details:
      cells: Nine, with the doors taken off. In each the bedding is twisted like a rope.
      boards: There is a silent way across, and it is worn pale. It leads to the larder.
    greeting: >-
      "Eleven stone, and favouring the left," says the brown belt, before she turns round.
    occupants:
    - {person: brown, doing: "{a} kneels with her back to you, listening."}
    - {person: yellow, doing: "{a} has come out of the larder, chewing.", role: reserve}

  grading:
    name: The Grading Floor
    hideout: true
    description: >-
      One lamp hangs over one mat, and the rest is kept dim. An iron stove stands much too near the edge,
      with a sharp corner. The gallery is east, and there is a small door to the south.
    sound: The room has been hung with felt, and gives nothing back.
    smell: Golden syrup and red ink.
    exits: {east: nightingale, south: archive}
    props: {light: lamp, solid: stove, sheet: mat}
    details:
      stove: The corner is painted rubber. The rest is not, and it would be easy to miss.
      mat: There is a chalk cross on it, where someone is to stand.
    greeting: >-
      "Not in here," says the black belt. "Please. Anywhere but in here."
    occupants:
    - {person: black, doing: "{a} is scrubbing a clean place on the floor."}

  archive:
    name: The Cabinet of Confessions
    hideout: true
    description: >-
      Nine black boxes stand on a shelf, each tied with a belt. A tenth is open, with a clean sheet and a
      pen laid ready. The grading floor is north, and the last door is south.
    sound: Through the wall, a brush is being rinsed.
    smell: Lacquer and sealing wax.
    cramped: true
    exits: {north: grading, south: study}
    props: {stack: black boxes, fragile: stretcher, sheet: folded sheet}
    details:
      stretcher: It stands in the corner, with a folded sheet, a pillow and a crossword.
    writings:
      confessions: I KILLED PETER LOWE, in nine hands. Some are hard to read, from the paper having been wet.

  study:
    name: The Preceptor's Moon Room
    hideout: true
    description: >-
      A round window, a low desk, a scroll, a dish of ink and one camellia in a jar. It is the most
      peaceful room on the hill, and its owner sleeps very well in it. The only door is north.
    sound: Ink being ground, in slow circles.
    smell: Pine soot and good tea.
    walls: true
    exits: {north: archive}
    props: {fragile: round window, barrier: low desk, slick: dish of ink, sheet: long scroll}
    details:
      window: It looks on the graves.
    writings:
      scroll: One word, beautifully done. FORGIVENESS.
    greeting: >-
      "You have been to a great deal of trouble," says Preceptor Maudsley. "Would you like to talk about
      it?"
    occupants:
    - person: maudsley
      doing: "{a} is copying a scripture, with his sleeve held back."
      triggers:
      - {when: fight, do: say, text: Do be careful. People die so easily.}
      - {when: hit, do: say, text: You enjoyed that. We should look at why.}
      - when: hurt
        do: say
        text: They all left me before. Every one I ever taught. I shall have to stop pretending with you.

people:
  odo:
    name: Brother Odo
    pronouns: he
    description: Round, slow and short of breath. The leaves that he sweeps at come down in two halves.
    stats: {strength: 6, coordination: 7, health: 5, intellect: 5}
    skills: {staff: expert, stick: expert}
    teaches: [staff, stick]
    talk:
      hello: Feet, please.
      staff: It has two ends. Most people are only worried about one.
  anand:
    name: Dr Anand
    pronouns: she
    description: >-
      Reader in Rhetoric, with a pencil through her hair and another that she has forgotten. She once talked a
      burglar into a degree.
    stats: {strength: 3, coordination: 4, health: 4, intellect: 8}
    skills: {convince: expert, research: expert}
    teaches: [convince, research]
    talk:
      hello: Is that a greeting, or a claim?
      argument: Find out what they would like to have been thinking all along.
  doorkeeper:
    name: Brother Lum
    pronouns: he
    description: Round, bald and attentive. His knuckles are like a row of walnuts, and he is shy of them.
    stats: {strength: 6, coordination: 5, health: 7, intellect: 6}
    talk:
      hello: >-
        We keep the rules of Mystic Earth. They are very short. `punch`, `kick` or `defend`, and get
        up when you fall down. `spar` will introduce you.
      rules: >-
        A punch lands more often and a kick more heavily. Punch the soft, and kick the hard. But a
        kick that meets a defence will put you on the floor. The rest is in `help mystic earth`.
      ironskin: >-
        Each rank of your art turns one point of every blow. It will not work through armour, which
        it takes as a lack of confidence. `remove` yours.
      falling: >-
        Everyone goes down. A student is up again before it counts, most times. The rest lose a turn.
      magic: >-
        The flying, and the walking on bamboo? That is another school altogether, and I'm told that
        it is very tiring.
      prizes: >-
        We don't care for money, so we give it to whoever wins, once a day. `spar` says how much, and
        `ladder` who is proudest.
    declines: Brother Lum hands you a cup of tea, and now your hands are full.

  sweeper:
    name: Little Pim
    pronouns: she
    grade: novice
    tactics: plain
    description: A student nurse from downstairs, in her first winter. She apologises on contact.
    stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
    skills: {martial arts: capable}
    talk:
      hello: I haven't much Ironskin yet. It's more of a sort of cardboard.

  porter:
    name: Brother Anvil
    pronouns: he
    grade: regular
    description: He carries the water up the stairs, and once, when it was needed, the tank.
    stats: {strength: 6, coordination: 5, health: 4, intellect: 3}
    skills: {martial arts: professional}
    talk:
      hello: I like to kick. Brother Lum says I shouldn't tell people.

  shun:
    name: Mother Shun
    pronouns: she
    grade: champion
    description: >-
      She is about five feet tall, and has a bright patch on her forehead. Hitting her is said to be
      like finding one stair fewer than you expected.
    stats: {strength: 5, coordination: 5, health: 6, intellect: 7}
    skills: {martial arts: 10}
    talk:
      hello: Don't punch me, dear, it only wears out your hand. Use your legs.

  thackaberry:
    name: Miss Thackaberry
    pronouns: she
    description: >-
      Senior surgeon, six feet tall in white clogs. She was a doctor for nine years, and worked very hard
      to be Miss again. She looks at people as though they had lids.
    declines: >-
      "I know where everything is," says Miss Thackaberry. "Think about that." Try `treat`.
    stats: {strength: 5, coordination: 8, health: 5, intellect: 8}
    skills: {medicine: expert, first aid: expert}
    teaches: [first aid, medicine]
    grateful: I am told that you have saved me some work. It is the only present I care for.
    talk:
      hello: If it is coming out, lie down. If it is merely hanging oddly, you may sit.
      herons: Wrists, knees, collarbones. Very clean breaks. One could almost wish that they did hips.
      anand: The best student I had. I send her things that have fallen off our inventory.
      fighting: The skull is about as thick as a dinner plate. I mention it to all of you.
  fairweather:
    name: Desmond Fairweather
    pronouns: he
    description: >-
      Sixty-one, with a face that you have seen somewhere, probably going over a banister. His hair is a
      black that does not occur in nature.
    stats: {strength: 4, coordination: 8, health: 3, intellect: 5}
    skills: {acrobatics: expert, "performance:acting": professional}
    teaches: [acrobatics]
    grateful: I heard all about it, dear heart. And no mattress. I could have wept.
    talk:
      hello: Forgive my not turning. Come round to my good side, it's the ceiling.
      neck: A domestic mishap. I was reaching for a thing.
      falling: Anyone can fall. The art is in arriving a little at a time.
      surgeon: Terrifying woman. I have proposed twice.
  hanne:
    name: Hanne Brisk
    pronouns: she
    description: >-
      Grey to the eyelashes, some of it dust. She charges by the letter, and has come to talk the same
      way.
    stats: {strength: 7, coordination: 7, health: 6, intellect: 5}
    skills: {lifting: professional}
    grateful: Good work. Would carve that.
    talk:
      hello: Who for?
      herons: One in my yard. Yellow belt. Soft. Worse one in the bamboo. Worst on the rampart.
      fees: Not paying. Never enrolled.
      corin: Asked the price of his own stone. Aged twenty-eight. Told him I was busy.
  tsukumo:
    name: Mr Tsukumo
    pronouns: he
    description: >-
      A dry, exact man in sleeve garters. He takes your pulse while handing you your change, and sometimes
      keeps a little back for something that you will need.
    stats: {strength: 3, coordination: 6, health: 6, intellect: 8}
    skills: {poisons: professional, merchant: professional, first aid: professional}
    grateful: Virtue is bad for the joints, but I am glad that somebody has it.
    talk:
      hello: You sleep on your right side, and you have recently been kicked.
      herons: They learn you as I would a prescription. Never give them the same thing twice running.
      sleep: >-
        Nine young people buy my strongest draught, in perfect health. Each asks me not to tell the
        others.
      hospital: >-
        East of Incense Street, and straight through to the chapel. I do what can be done with a spoon.
  okonedo:
    name: Doctor Okonedo
    pronouns: she
    description: >-
      The headmistress wears her gown for warmth, and keeps chalk in one sleeve and biscuits in the other.
      She has taught most of the Herons, and recalls their marks.
    stats: {strength: 4, coordination: 4, health: 5, intellect: 9}
    skills: {teaching: expert, research: professional}
    grateful: That was well done. I do not say so often, and you may ask anybody.
    talk:
      hello: You are not one of mine. Stand up straight anyway.
      herons: They take the ones who eat lunch alone. I ought to have thought of it first.
      fives: Two of them, south of here. I have written to the police, and corrected the reply.
      preceptor: A gifted teacher. He finds out what a child is afraid of, as we all do. Then he keeps it.
  ilsabet:
    name: Abbess Ilsabet
    pronouns: she
    description: >-
      A shaved head, a patched robe, and the forearms of the bus driver that she was until forty. Visitors
      often ask her where they can find the abbess, and she helps them look.
    stats: {strength: 5, coordination: 6, health: 6, intellect: 8}
    skills: {convince: professional, priest feet: professional}
    grateful: We are not supposed to keep score. You are doing very well.
    talk:
      hello: You have come up a hundred and eight steps. I am afraid that this is all there is.
      herons: >-
        They have our Western Cloister, past the spring. I let it to them. I thought that they looked
        disciplined.
      corin: He wants to be punished, and we only have gravel.
      rest: The House of One Night, off the Lane of Small Gods. We do not count the nights.
  corin:
    name: Corin Achterberg
    pronouns: he
    description: >-
      A big young man who moves as if the world were made of eggs. His knuckles are a fighter's. He keeps
      his right hand inside his jacket, and rakes with the left.
    stats: {strength: 7, coordination: 7, health: 6, intellect: 5}
    skills: {martial arts: professional}
    grateful: You helped, and nobody died of it. I keep thinking about that.
    talk:
      hello: Please don't stand so near me. It's nothing you've done.
      herons: I was one. The brown belts go for your legs. The black belts hope you'll run.
      bell: I ring her, as well. It's the only thing I'm allowed to hit.
      abbess: She says I'm forgiven. She doesn't know what it's like, she's never done anything.

  yellow:
    name: yellow belt
    pronouns: he
    description: >-
      Six months in, and at the stage of opening doors with his foot. He was in insurance, and sometimes
      still is.
    criminal: true
    tactics: hard-stylist
    stats: {strength: 6, coordination: 5, health: 5, intellect: 3}
    skills: {martial arts: 6}
    style: hard
    techniques: [simple strike, simple kick, hard block, indirect strike, haymaker]
    habits:
    - {when: [runner], from-round: 2, every: 2, do: flee}
    - {chance: 0.2, do: haymaker, shows: "{a} {a:wind} up to break {t} like a slab!"}
    - {chance: 0.35, do: defend, shows: "{a} {a:take} up Stance Two, and {a:wait} for {t}."}
    - {chance: 0.6, do: bull rush, shows: "{a} {a:bow}, and {a:stay} down there to rush {t}!"}
    - {do: collar, shows: "{a} {a:reach} for {t's} lapels, as in the book!"}
    talk: {hello: I have to warn you that I've had lessons.}
    parting: The yellow belt still has the shop's creases in it.
    yielding: The yellow belt taps the ground twice, and looks round for whoever stops it.
  brown:
    name: brown belt
    pronouns: she
    description: >-
      Her shins are ridged like a washboard. She is one grading from the top, and cannot understand why
      those who have passed it look so ill.
    criminal: true
    tactics: soft-stylist
    stats: {strength: 6, coordination: 6, health: 6, intellect: 4}
    skills: {martial arts: 8}
    style: soft
    techniques: [simple strike, simple kick, parry, indirect kick, sweep]
    habits:
    - {from-round: 2, every: 3, do: call}
    - {when: [down], do: kip up}
    - {foe-is: [prone], do: wild swing, shows: "{a} {a:wind} up to finish the form on {t}!"}
    - {chance: 0.3, do: leg reap, shows: "{a} {a:sink}, to try {a:his} shin on {t's} legs!"}
    - {chance: 0.4, do: defend, shows: "{a} {a:stand} on one leg, waiting for {t}."}
    - {chance: 0.6, do: bull rush}
    - {do: collar, shows: "{a} {a:reach} for {t's} wrist!"}
    talk: {hello: I grade soon. They say that it changes you.}
    parting: The brown belt's training diary falls open, at a page headed WEAKNESSES.
    yielding: The brown belt lies working out what she should have done.
  black:
    name: black belt
    pronouns: she
    description: >-
      She has not slept properly in three years. She does whatever the school asks, very well, and never
      aims at the head.
    criminal: true
    tactics: hard-stylist
    stats: {strength: 6, coordination: 6, health: 6, intellect: 4}
    skills: {martial arts: 8}
    style: hard
    techniques: [simple strike, simple kick, hard block, heavy strike, indirect strike, haymaker]
    habits:
    - {when: [held], do: shrug off}
    - {when: [down], do: kip up}
    # She would rather hold you off than hit you, and stops dead after a heavy blow.
    - {after: [haymaker], do: defend, shows: "{a} {a:stare} at {a:his} hands, and {a:brace} for {t}."}
    - {chance: 0.1, do: leg reap, feint: collar}
    - {chance: 0.2, do: haymaker, shows: "{a} {a:wind} up at {t}, and cannot stop in time!"}
    - {chance: 0.6, do: bull rush, shows: "{a} {a:lower} {a:his} head, to rush {t} away from here!"}
    - {do: collar, shows: "{a} {a:reach} out to hold {t} still!"}
    talk: {hello: You don't know what I am.}
    parting: A packet of plasters slips from the black belt's sleeve. They were for you.
    yielding: The black belt asks whether you are all right, and asks again.
  maudsley:
    name: Preceptor Maudsley
    pronouns: he
    description: >-
      The school's spiritual director is plump, barefoot and attentive, with a voice like a warm towel. He
      has held nine people while they cried. He lets you commit yourself, and then he is underneath it.
    criminal: true
    tactics: boss
    stats: {strength: 7, coordination: 7, health: 9, intellect: 7}
    skills: {martial arts: 10, convince: expert}
    style: soft
    techniques: [simple strike, simple kick, parry, spin kick, indirect kick, sweep, trap, haymaker,
      bear hug]
    habits:
    - {when: [held], do: shrug off, shows: "{a} {a:heave}, to help {t} to let go!"}
    - {when: [down], do: kip up, shows: "{a} {a:compose} {a:himself} for burial, heels coiled at {t}!"}
    - {do: smash, shows: "{a} {a:mean} to put {t} out among the graves!"}
    # Hurt, he wants a real one: the ink goes underfoot, and he no longer says what he means.
    - {when: [hurt], chance: 0.3, do: spill, shows: "{a} {a:hook} a toe round the ink, to floor {t}!"}
    - {when: [hurt], chance: 0.2, do: leg reap, feint: bear hug}
    - when: [hurt]
      chance: 0.5
      do: haymaker
      shows: "{a} {a:wind} up at {t}. This one is to be real!"
    # He lets you commit yourself, and then he is underneath it, and then he is a great comfort.
    - {after: [leg reap], do: bear hug, shows: "{a} {a:reach} out to hold {t} until it passes!"}
    - after: [bear hug]
      chance: 0.5
      do: haymaker
      shows: "{a} {a:wind} up at {t}, more in sorrow!"
    - when: [foe-repeats]
      chance: 0.7
      do: defend
      shows: "\"Go on.\" {a} {a:wait} for {t} to say it again."
    - {chance: 0.3, do: defend, shows: "{a} {a:fold} {a:his} hands, and {a:wait} for {t}."}
    - {chance: 0.15, do: leg reap, shows: "{a} {a:drop} low, as if to pray, by {t's} ankles!"}
    - {chance: 0.55, do: bull rush, shows: "{a} {a:bow} very low, to rush {t}!"}
    - {do: bear hug, shows: "{a} {a:reach} out to comfort {t}!"}
    talk:
      hello: You are carrying something. I can always tell.
      lowe: Nobody was harmed. I should have thought that was rather the beauty of it.
      students: I have never seen people so gentle. Can your teacher say as much?
    parting: >-
      Preceptor Maudsley has shown a thousand pupils how to lie very still. He has never done it so
      well.

case:
  name: The Late Peter Lowe
  opening: >-
    Only one black belt has ever walked out on the Grey Herons. He goes to the precinct every Monday
    to confess to a killing, and every Monday they send him home for want of a body. Across the
    hill, the hospital has a patient who keeps being brought in with the same injury. Nobody has put
    the two together.
  questions:
    who:
      asks: Who sits behind the screen at the Herons' gradings?
      subject: the Examiner
      marks:
        shod: [wears shoes, goes barefoot]
        soft: [is soft-spoken, has a carrying voice]
      options:
        tsukumo:
          name: Mr Tsukumo
          about: The apothecary, who sells nine people their sleep.
          marks: [shod, soft]
          wrong: Mr Tsukumo takes your pulse, and says that it is often so with an excess of wind.
        maudsley:
          name: Preceptor Maudsley
          about: He hears the students' troubles, and has no rank at all.
          marks: [soft]
        anvil:
          name: Brother Anvil
          about: He carries water to every door on the hill, and was once a Heron.
          wrong: >-
            Brother Anvil puts down two full buckets to think about it. His denial is heard at the
            foot of the steps.
        okonedo:
          name: Doctor Okonedo
          about: The headmistress. All nine were her pupils.
          marks: [shod]
          wrong: >-
            Doctor Okonedo has you say it again without mumbling, and then has you wait outside her
            study.
      answer: maudsley
      solved: >-
        The grave and the hospital bed have the same man in them. Peter Lowe is an actor who falls
        over for a fee, and Preceptor Maudsley has held nine people while they cried for killing
        him. Then he has had them write it down.
    where:
      asks: Where are the confessions kept?
      subject: the cabinet
      marks:
        temple: [is on temple land, is on town land]
        dry: [is out of earshot of water, is within sound of water]
      options:
        fives:
          name: the fives court
          about: The Herons' juniors have taken it over.
          marks: [dry]
          room: scholars
          wrong: >-
            There are three walls to the fives court, and you search them all. Two juniors watch,
            and one is sent with a message.
        cloister:
          name: the Western Cloister
          about: It is let to the Herons, at the end of the pines.
          marks: [temple]
          room: pines
        rampart:
          name: the rampart tower
          about: The black belts train under it.
          marks: [temple, dry]
          room: bell
          wrong: The tower has no floors. You find this out from the top.
        pavilion:
          name: the turtle pavilion
          about: It stands over the pond, and is always locked.
          room: pond
          wrong: >-
            The pavilion is where the turtles are kept between being set free. Their owner makes a
            great deal of noise.
      answer: cloister
    when:
      asks: When is the tenth grading?
      subject: the grading
      marks:
        friday: [is on the Friday, is on the Sunday]
        light: [is by daylight, is after dark]
      options:
        friday-morning:
          name: Friday morning
          about: During the market.
          marks: [friday, light]
          wrong: >-
            On Friday morning there is a beginners' class. You are asked if you have come about the
            trial lesson.
        friday-night:
          name: Friday night
          about: After the last bell.
          marks: [friday]
          wrong: >-
            On Friday night the floor is being waxed, and the man who does it will remember you.
        sunday-morning:
          name: Sunday morning
          about: While the hill is at prayer.
          marks: [light]
        sunday-night:
          name: Sunday night
          about: As the other nine were.
          wrong: >-
            You ask at the gate about Sunday night, and the porter looks so blank that you stop. He
            goes in to mention it.
      answer: sunday-morning
  leads:
    corin:
      source: witness
      name: confession
      journal: >-
        His name is Corin Achterberg, and he rakes the temple's gravel. Somebody ought to hear him
        out.
      room: gravel
      person: corin
      tasks:
      - name: hearing
        sign: He has never once been given a hearing.
        about: He expects to be told that it did not happen.
        ways: {convince: easy, social-grace: easy, journalism: very-easy, intellect: above-average}
        passed: "{a} {a:sit} down on the plank walk, and {a:say} nothing for long enough."
        failed: "{a} {a:say} that it probably did not happen."
      last-resort:
        name: precinct
        sign: You could go along to the precinct on Monday, where the Herons keep a watcher.
        says: "{a} {a:stand} by while he tells it to the sergeant, who knows the words."
      learns: >-
        It was my grading. They bring in an outsider, at night, just you and him and the Examiner
        behind a screen. Peter Lowe, he was called. I hardly touched him, and he went back against
        the stove. I was handed a pen, and a note that the school would bury him and never tell.
        After that you do what they ask. All I saw under the screen was two bare feet. He's in the
        top row. I take freesias.
      facts:
      - {rules-out: shod}
    stone:
      source: scene
      name: the grave
      journal: The police say that there is no body. There is a grave, however.
      room: graves
      tasks:
      - name: undated stone
        sign: An undated stone in the top row has more flowers than any other.
        about: >-
          It says PETER LOWE, and nothing else. The bunches have been pushed behind it, each out of
          sight of the rest.
        ways: {civil-engineering: very-easy, criminal-investigation: very-easy, research: easy, naturalist: easy, tracking: easy, intellect: above-average}
        passed: "{a} {a:lay} the flowers out in a row, and then {a:lift} a corner of the turf."
        failed: "{a} {a:stand} a while with bowed head, and {a:learn} nothing."
      last-resort:
        name: spade
        sign: There is a spade, and no way to be quiet with it.
        says: "{a} {a:dig}, in front of a funeral, and the spade rings."
      learns: >-
        Two inches down is the living rock of the hill, and it has never been cut. There are nine
        bunches of flowers. Each has a card, in a different hand, and every card says that it was an
        accident. Whoever set the stone stood in the wet mortar to admire it, and has left ten
        perfect toes. The mason's number is on the back.
      facts:
      - {rules-out: shod}
    hanne:
      source: witness
      name: peter lowe
      journal: Somebody ordered a stone for Peter Lowe, and Hanne Brisk cut it.
      room: masons
      person: hanne
      after: [corin, stone]
      tasks:
      - name: by the letter
        sign: She charges by the letter, but might be beaten down.
        about: Vowels are cheaper.
        ways: {merchant: very-easy, streetwise: easy, convince: easy, intellect: above-average}
        passed: "{a} {a:get} her to throw in the verbs."
        failed: "{a} {a:use} forty words where one would do, and she goes back to work."
      last-resort:
        name: full rate
        sign: There is the full rate, and she posts her accounts on the door.
        says: "{a} {a:pay} for every letter."
        cash: 6
      learns: >-
        Ordered by note. Cash. Took the bill up blindfold, to a room with nine boxes. Water running,
        close by. Now they want another. Real hole this time. To be dug by noon, for use that same
        morning. Didn't say which day. Didn't like it.
      facts:
      - {rules-out: dry}
      - {fits: light}
    daybook:
      source: record
      name: the mason's orders
      journal: The mason takes her orders on a machine in the yard, and never wipes it.
      room: masons
      after: [corin, stone]
      tasks:
      - name: answering machine
        sign: Her answering machine is under a quarter inch of marble dust.
        about: The buttons have set.
        ways: {electronics: very-easy, computer-operation: very-easy, inventing: easy, intellect: above-average}
        passed: "{a} {a:blow} it out, and {a:wind} back five years."
        failed: "{a} {a:record} a new greeting."
      last-resort:
        name: loudspeaker
        sign: It will still play through the loudspeaker over the yard.
        says: "{a} {a:thump} it, and Masons' Row hears every message that she has ever had."
      learns: >-
        The order for Peter Lowe is a machine's voice, reading from a card. Behind it are a box lid
        closing and the steady noise of water. So is last week's, which is for a real hole, to be
        ready for a morning's use and filled by noon. Deliveries are to go by the coffin gate, which
        is never locked.
      facts:
      - {rules-out: dry}
      - {fits: light}
      edge: back-way
    nightbook:
      source: record
      name: the night book
      journal: >-
        One patient keeps coming in to Mercy Hill with the same injury. Casualty will have the
        dates.
      room: casualty
      tasks:
      - name: night book
        sign: The night book lies open on the porter's desk, and the porter is at his tea.
        about: Five years of the small hours, in the handwriting of doctors.
        ways: {research: very-easy, medicine: very-easy, computer-operation: easy, forgery: easy, intellect: above-average}
        passed: "{a} {a:run} a finger down the years, and it stops nine times."
        failed: "{a} {a:read} for some time about things that people have sat on."
      last-resort:
        name: ringing the bell
        sign: There is ringing the bell until somebody looks it up for you.
        says: "{a} {a:ring}, and the answer is called across a full waiting room."
      learns: >-
        One man has come in after every Heron grading, with a bruised back and sticky hair. He gives
        his occupation as "the pictures". Under Place of Accident he always puts "temple grounds,
        indoors". The ninth time they kept him in, and somebody has been asking when he can be let
        out.
      facts:
      - {fits: temple}
    taxi:
      source: scene
      name: the taxi rank
      journal: >-
        The hospital's regular always comes by taxi. The drivers wait under the ginkgo, and talk.
      room: forecourt
      tasks:
      - name: drivers
        sign: The drivers are comparing their worst fares.
        about: It is a matter of topping one story so as to draw out the next.
        ways: {streetwise: very-easy, automobile: very-easy, convince: easy, intellect: above-average}
        passed: "{a} {a:offer} a man with a goat, and {a:are} beaten hollow."
        failed: "{a} {a:ask} a direct question, and they all remember that they are on duty."
      - name: brag
        sign: There is a hand of brag going on a bonnet.
        about: Losers buy the tea, and winners hold forth.
        ways: {gambling: very-easy}
        passed: "{a} {a:arrange} for the right man to win."
        failed: "{a} {a:win} it {a:himself}, and nobody tells a winner anything."
      last-resort:
        name: long ride
        sign: There is a long ride with the meter on, and his radio open.
        says: "{a} {a:go} twice round the hill."
        cash: 8
      learns: >-
        Nine times one of them has fetched a corpse from the temple's own ground, inside the back
        gate, and it has sat up and asked him to go by the off-licence. He left it with Miss
        Thackaberry. He also drives one of the Herons' guards to work, and could easily be late.
      facts:
      - {fits: temple}
      edge: guard
    surgeon:
      source: witness
      name: discharge
      journal: Somebody wants the patient out of hospital. His surgeon was asked.
      room: theatre
      person: thackaberry
      after: [nightbook, taxi]
      tasks:
      - name: discretion
        sign: Her discretion is famous, but she is angry.
        about: She would tell the right sort of person, by way of a hypothetical case.
        ways: {social-grace: easy, convince: easy, law: easy, intellect: above-average}
        passed: "{a} {a:suppose} a patient, and she supposes the rest."
        failed: "{a} {a:call} her Doctor."
      - name: colleague
        sign: She would tell a colleague at once.
        about: It is a lovely X-ray.
        ways: {medicine: very-easy, first-aid: easy, intellect: easy}
        only-for: [nurse]
        passed: "{a} {a:whistle} at the right vertebra."
        failed: "{a} {a:hold} it upside down."
      last-resort:
        name: governors
        sign: You could go to the governors, of whom one is a Heron's father.
        says: "{a} {a:have} her instructed to answer, in a memorandum with six copies."
      learns: >-
        His second vertebra is held together by habit. If he falls once more he will be entirely
        convincing. I said so to the soft-spoken person who rang about his discharge, and I was
        asked whether I was sure, and then if Sunday would suit. I think they would like one real
        one, in case anybody digs.
      facts:
      - {fits: soft}
      - {rules-out: friday}
    switchboard:
      source: record
      name: the switchboard
      journal: >-
        Somebody has been ringing the hospital about the patient. The lines come in through the Hall
        of the Iron Bell, which is over the ambulance bay.
      room: ironbell
      after: [nightbook, taxi]
      tasks:
      - name: junction box
        sign: The hospital's junction box is on the wall, behind the bell.
        about: It keeps a month of calls.
        ways: {electronics: very-easy, computer-technology: very-easy, computer-operation: easy, lockpicking: easy, intellect: above-average}
        passed: "{a} {a:clip} on, and {a:go} back through a month of worry."
        failed: "{a} {a:put} Maternity through to the boiler room."
      last-resort:
        name: operator
        sign: The operator would play it to you, and to whoever else is on the line.
        says: "{a} {a:ask}, and {a:hear} several receivers lifted."
      learns: >-
        The call was recorded for training purposes. You have to turn it right up, for the voice is
        like a warm towel. It is told that one more fall will kill him, asks whether that is quite
        certain, and then books his discharge for Sunday.
      facts:
      - {fits: soft}
      - {rules-out: friday}
    actor:
      source: witness
      name: dying
      journal: >-
        A grave with nobody in it, and a man who keeps being killed. He is on the long ward, sitting
        up and taking nourishment.
      room: ward
      person: fairweather
      after: [hanne, daybook, surgeon, switchboard]
      learns: >-
        Ah. Yes. Peter Lowe, that's me. Two hundred a death, and my taxi. I was told it was a lesson
        in control, dear heart, and that they were let in on it over sherry. They weren't? Not any
        of them? But the first was five years ago. That big boy held my hand, I remember, and I
        thought, I'm being marvellous. Oh, God. And I've said I'll do another. Give me that pad,
        I'll put it all in writing.
      edge: leverage
    heron:
      source: prisoner
      name: gradings
      journal: No black belt will speak of the night they passed. A junior Heron might.
      learns: >-
        The juniors only know that they are sent for golden syrup and red ink beforehand, and that
        Brother Anvil is kept outside with his buckets, to wash the floor after. One saw the
        Examiner's shadow deal with an intruder. It let him commit himself, and then it was
        underneath.
      facts:
      - {rules-out: anvil}
      edge: signature
  raid: >-
    Nine people are held by a killing that never happened, and the tenth is meant to be real. The
    confessions are in the Western Cloister, beyond the tied pines, and on Sunday morning the stove
    is already lit. You have got there first.
  boss: maudsley
  closing: >-
    Desmond Fairweather has himself carried up all hundred and eight steps, and is set down in front
    of nine people, and says that he is so very sorry. Nobody moves. Then Corin walks to him,
    straight across the gravel, takes his right hand out of his jacket, and feels for a pulse. That
    evening nine lamps are taken down in the hall, and Mr Tsukumo sells no sleeping draught at all.
