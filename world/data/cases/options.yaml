# The suspects, places and times of generated cases.
# The keys are in ../../city/cases/casebook.py.
suspects:
- {name: Moira Tull, about: "A pawnbroker, who has seen everybody's wedding ring."}
- {name: Denzil Okafor, about: "He reads the meters, and is let in everywhere."}
- {name: Hester Crail, about: "A doctor's receptionist, and the harder of the two to see."}
- {name: Lionel Spratt, about: "Struck off as a solicitor, and still has the notepaper."}
- {name: Bruna Kovac, about: "She drives a minicab, and has lately paid it off."}
- {name: Wilf Garland, about: "A window cleaner, slow on the bedrooms."}
- {name: Anjali Rao, about: She keeps the books for nine small firms.}
- {name: Cosmo Deakin, about: An estate agent with nothing in his window.}
- {name: Ida Threlfall, about: "She does the flowers for every occasion, unasked."}
- {name: Yusuf Demir, about: "A barber, to whom people say things."}
- {name: Nora Quigley, about: A barmaid with a new fur collar.}
- {name: Percy Voss, about: A churchwarden who follows the horses.}
- {name: Greta Lindqvist, about: She inspects drains for the council.}
- {name: Tobias Wren, about: "He tunes pianos, in houses that have none."}
- {name: Dolores Paz, about: "She tells fortunes, and is getting better at it."}
- {name: Alf Hobday, about: A postman whose round takes longer every year.}
- {name: Mei Fong, about: "A dispenser, passed over for manager."}
- {name: Rupert Sayle, about: He collects for a charity that is hard to look up.}
- {name: Oona Brack, about: She runs a lodging house with a back stair.}
- {name: Silas Mabey, about: "A night watchman, very well rested."}
- {name: Thea Marchetti, about: "She photographs weddings, and the presents."}
- {name: Gus Pardoe, about: "A milkman, up before the law is."}
- {name: Beryl Stubbs, about: A school secretary with keys to everything.}
- {name: Kofi Mensah, about: "He mends telephones, and tests them at length."}
- {name: Vera Lasko, about: A dressmaker who has stopped taking work.}
- {name: Edwin Catchpole, about: "A bank clerk, thirty years at the same window."}
- {name: Pilar Ortega, about: "A home help, remembered in three wills."}
- {name: Monty Fisk, about: "He clears houses, sometimes promptly."}
- {name: Agnes Doyle, about: A traffic warden who has been seen to smile.}
- {name: Ravi Menon, about: He sells insurance on the doorstep.}
- {name: Queenie Platt, about: "She calls the bingo, and knows who needs to win."}
- {name: Horace Bloom, about: An undertaker's second man.}
- {name: Sunniva Dahl, about: "A librarian, in charge of the street directories."}
- {name: Clem Rudge, about: "A rat-catcher, with the run of the cellars."}
- {name: Fatima Noor, about: She interprets at the magistrates' court.}
- {name: Basil Thorne, about: "A councillor's nephew, by profession."}
- {name: Lottie Venn, about: She has the tea stall outside the precinct.}
- {name: Igor Belan, about: A shoe mender who also cuts keys.}
- {name: Maud Ferrier, about: "A retired matron, living above her pension."}
- {name: Jasper Coyle, about: He writes the paper's paragraph on local affairs.}
premises:
- name: the tyre depot
  blueprint: alley
  outside: Bald tyres are stacked to the gutters, each with its own pond.
  lair: The Remould Shop
- name: the piano store
  blueprint: shop
  words: {trade: pianos}
  outside: Whenever a lorry passes, forty pianos mention it.
  lair: The Tuning Room
- name: the old dairy
  blueprint: alley
  outside: A tiled cow looks down from the wall, with one eye gone.
  lair: The Churn Yard
- name: the carpet warehouse
  blueprint: warehouse
  outside: CLOSING DOWN has been painted up so long that it has been repainted.
  lair: The Remnant Room
- name: the coal yard
  blueprint: alley
  outside: Everything is black to the height of a man's shoulder.
  lair: Behind the Weighbridge
- name: the shut laundry
  blueprint: warehouse
  outside: A basket of somebody's shirts is still waiting to be taken in.
  lair: The Mangle Room
- name: the pickle works
  blueprint: warehouse
  outside: The vinegar gets to your eyes before you have read the sign.
  lair: The Brine Office
- name: the tram shed
  blueprint: warehouse
  outside: Two rails come out from under the door, and stop.
  lair: The Inspector's Box
- name: the box factory
  blueprint: warehouse
  outside: Wet cardboard has drifted against the wall and set.
  lair: The Pattern Room
- name: the cooperage
  blueprint: alley
  outside: Iron hoops hang on a spike, in order of size.
  lair: The Hoop Yard
- name: the timber yard
  blueprint: alley
  outside: Sawdust has turned the puddles to porridge.
  lair: The Saw Pit
- name: the paint store
  blueprint: shop
  words: {trade: paint}
  outside: The step has been every colour, and still is.
  lair: The Mixing Room
- name: the bottle exchange
  blueprint: alley
  outside: The ground crunches, in green and brown.
  lair: The Breakages Corner
- name: the dye works
  blueprint: warehouse
  outside: The gutter is running violet today.
  lair: The Sample Room
- name: the seed warehouse
  blueprint: warehouse
  outside: Whatever was spilt here has come up, mostly cabbage.
  lair: The Testing Room
- name: the farrier's yard
  blueprint: alley
  outside: A horseshoe is nailed up overhead, with the luck running out.
  lair: The Old Forge
- name: the mattress factory
  blueprint: warehouse
  outside: Flock clings to every ledge like dirty snow.
  lair: The Ticking Room
- name: the tea bond
  blueprint: warehouse
  outside: Empty chests stand about, stencilled with better places.
  lair: The Tasting Room
- name: the scenery dock
  blueprint: warehouse
  outside: Half a palace has been left out in the wet.
  lair: The Property Room
- name: the glue works
  blueprint: warehouse
  outside: Your soles come up a moment after your feet.
  lair: The Boiling Office
- name: the marble yard
  blueprint: alley
  outside: A row of angels waits by the wall, with prices round their necks.
  lair: Among the Headstones
- name: the bus garage
  blueprint: warehouse
  outside: A dead bus stands to one side, still promising the seaside.
  lair: Lost Property
- name: the flour loft
  blueprint: warehouse
  outside: Every footprint here is white, and they all go in.
  lair: The Tally Room
- name: the tannery
  blueprint: alley
  outside: The smell has been here for two centuries, and has tenure.
  lair: The Lime Pits
- name: the button factory
  blueprint: warehouse
  outside: The path is gravelled with shell, all punched full of holes.
  lair: The Card Room
- name: the cab stables
  blueprint: alley
  outside: The corners are worn round at the height of a hub.
  lair: The Mounting Block
- name: the rag merchant's
  blueprint: shop
  words: {trade: old clothes}
  outside: A card offers a goldfish for any reasonable coat.
  lair: The Weighing Room
- name: the sweet factory
  blueprint: warehouse
  outside: Wasps go in and out by a broken pane, in shifts.
  lair: The Flavour Room
- name: the cable store
  blueprint: warehouse
  outside: Wooden drums taller than you are chocked along the wall.
  lair: The Splicing Room
- name: the hat works
  blueprint: warehouse
  outside: A tin bowler, six feet across, creaks on a bracket.
  lair: The Blocking Room
- name: the banana shed
  blueprint: warehouse
  outside: A notice shows which spiders should be reported.
  lair: The Ripening Office
- name: the plaster yard
  blueprint: alley
  outside: Broken cherubs have been used to fill the potholes.
  lair: The Mould Heap
- name: the soap works
  blueprint: warehouse
  outside: It has only to rain, and the whole frontage lathers.
  lair: The Scent Room
- name: the organ builder's
  blueprint: shop
  words: {trade: organ pipes}
  outside: The wind has found something on the roof, and is holding a low C.
  lair: The Voicing Room
- name: the salt store
  blueprint: warehouse
  outside: Every hinge and nail in sight has rusted to lace.
  lair: The Dry Room
- name: the brush factory
  blueprint: warehouse
  outside: The doormat is the finest that you have ever seen.
  lair: The Bristle Room
- name: the malt house
  blueprint: warehouse
  outside: A cowl turns on the roof, and the air is like warm biscuit.
  lair: The Exciseman's Room
- name: the cork warehouse
  blueprint: warehouse
  outside: Your footsteps stop making any noise some yards from the door.
  lair: The Grading Room
- name: the sign painter's
  blueprint: shop
  words: {trade: signboards}
  outside: A board by the door says THIS SPACE COULD BE, and then runs out.
  lair: The Gilding Room
- name: the biscuit works
  blueprint: warehouse
  outside: The pigeons here are too fat to get out of your way.
  lair: The Assortment Office
times: [Monday night, Tuesday night, Wednesday night, Thursday night, Friday night, Saturday night, Sunday night]
wrong:
  who:
  - $Option hears you out, and produces an alibi with a bishop in it.
  - $Option laughs until it becomes a cough. It is all round the district by tea.
  - $Option has a secret, certainly, but it is ballroom dancing.
  - The police keep $option for an hour, and send you the bill for the taxi.
  - $Option bursts into tears and confesses to something else, worth two dollars.
  - $Option asks you to say it again, slowly, in front of a solicitor.
  - $Option turns out to be the one who first reported it.
  - A crowd gathers to hear you accuse $option, and stays to hear you apologise.
  - $Option is flattered to be thought capable of it, but no.
  - $Option was robbed by the same people, and shows you the place.
  - $Option shuts the door on you. Across the road, somebody goes to a telephone.
  - Halfway through putting it to $option, you hear how it sounds.
  - The police find $option in bed with mumps, and two of them catch it.
  - $Option has kept a diary for thirty years, and the police are made to hear all of it.
  - $Option is released with an apology, and has it framed for the front window.
  - It emerges that $option is the inspector's godparent.
  - $Option asks for the accusation in writing, and returns it with the spelling corrected.
  - A search of $option's rooms turns up nine hundred jigsaws, and nothing else.
  - $Option sells the story to the paper, with a photograph of you.
  - The gang send $option a bottle of sherry, for the inconvenience.
  where:
  - There is nobody in $option but a caretaker, in the bath.
  - You burst into $option, and a life class looks round.
  - $Option holds four thousand deckchairs. You check behind them all.
  - The dust in $option has not been trodden on for years, until now.
  - $Option is full of mushrooms, grown under licence.
  - You go through the door of $option, and find that the rest was pulled down.
  - A choir has the use of $option, and is short of altos.
  - In $option a man is building a boat too big for the door. He had wanted it kept quiet.
  - The alarm at $option is the only thing in it, and works.
  - $Option has been let to the police, for lost property.
  - You surprise two people in $option, but they are only married to others.
  - Pigeons go up from $option in a cloud that can be seen across the district.
  - $Option is being used to store the council's grit. You are asked to sign for some.
  - There is a wedding breakfast in $option, and you are in the photographs.
  - You creep the length of $option, and are clapped by a night class in mime.
  - $Option contains one chair, and an echo that carries for streets.
  - The bees in $option belong to a magistrate.
  - You force the door of $option. The other door was open, and so was the roof.
  - A family of nine is living quietly in $option, and now has to move.
  - All that is hidden in $option is next year's carnival float.
  when:
  - You wait out $option in a doorway, and only the milk comes.
  - $Option passes without event, but for a curtain that moves as you leave.
  - Nothing happens on $option. A lookout, going home, wishes you good morning.
  - You give $option to it, and get a cold.
  - On $option the place is dark, and a cat goes in and out as it likes.
  - By the end of $option a neighbour has brought you tea, and told the street.
  - The only caller on $option is delivering leaflets.
  - You watch all through $option, and a constable watches you.
  - $Option is the wrong one. You leave a very clear pair of footprints.
  - There is one man there on $option, sweeping up for some other day.
  - You are in position for $option, and stay in it until you cannot feel your feet.
  - A van slows down on $option, has a good look at you, and goes on.
  - You spend $option behind a dustbin, and are emptied out at six.
  - All that $option brings is a courting couple, who complain.
  - On $option there is a note on the door for the milkman, and a postscript for you.
  - You sit through $option in a borrowed van, whose horn sticks.
  - It rains for the whole of $option, on nobody else.
  - At the dead of $option you leap out on a man reading the meter.
  - $Option is so quiet that your stomach is heard across the road.
  - You are still there at the end of $option, when a child asks loudly who you are hiding from.
