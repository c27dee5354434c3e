# The leads of generated cases that bear on `where`.
# The keys are in ../../city/cases/casebook.py.
social:
- source: witness
  name: the barking
  journal: $Witness was taken to $where in a blindfold, to see to a fuse.
  mark: [has a dog, has no dog]
  learns:
  - Something the size of a sofa breathed on me the whole time. They called it Princess.
  - They'd a record of a dog, and it stuck. They can't have a real one there, it's in the lease.
  tasks:
  - name: memory
    sign: The memory could be coaxed.
    about: Start from the blindfold and go on by ear.
    ways: {convince: easy, journalism: very-easy, intellect: above-average}
    passed: "{a} {a:have} $witness shut both eyes and go in again."
    failed: "{a} {a:ask} what it looked like."
  - name: one of us
    sign: It would be told to one of us, who has done such jobs.
    about: There is a way of not asking.
    ways: {streetwise: very-easy}
    only-for: [reformed-criminal, drifter, locksmith]
    passed: "{a} {a:mention} a blindfold of {a:his} own."
    failed: "{a} {a:drop} a name that has since turned evidence."
- source: scene
  name: the errand boy
  journal: Somebody takes $gang their supper, and passes here with it.
  mark: [is up a flight of stairs, is all on the ground floor]
  learns:
  - Their supper goes the last stretch with a second boy, who groans. Fourteen portions, he says, up all those stairs.
  - >-
    Their supper goes the last stretch with a second boy, who has roller skates. He can go right in to the table on them,
    he says.
  tasks:
  - name: chips
    sign: Fourteen portions of chips are going by, and could be followed.
    about: He looks back at every corner, always over the same shoulder.
    ways: {stealth: easy, tracking: easy, coordination: above-average}
    passed: "{a} {a:stroll} off on the side of the other shoulder, and in time {a:stroll} back."
    failed: The boy stops, and offers {a} a chip.
  - name: apron
    sign: Anyone in an apron could catch him up with the vinegar.
    about: It is always being forgotten.
    ways: {disguise: very-easy, convince: average}
    passed: "{a} {a:trot} along beside him as far as the handover."
    failed: "{a} {a:are} asked which shop, and {a:name} one that burned down."
- source: witness
  name: the smell
  journal: $Witness serves $gang most days, and has a nose.
  mark: [is next to a bakery, is nowhere near a bakery]
  learns:
  - New bread, on all of them, first thing. They must be through the wall from an oven.
  - >-
    They come in starving, and grumbling that there's not a loaf to be had within a mile of the
    place.
  tasks:
  - name: compliment
    sign: A compliment to that nose would not go amiss.
    about: It is not a thing that people often praise.
    ways: {social-grace: very-easy, convince: easy, intellect: above-average}
    passed: "{a} {a:ask} $witness to guess {a:his} soap, and {a:are} amazed."
    failed: "{a} {a:say} that it is certainly a big one."
  - name: kitchen talk
    sign: There is kitchen talk, for those in the trade.
    about: Smells are shop, to some.
    ways: {merchant: easy, scrounging: easy, intellect: easy}
    only-for: [cook, shopkeeper, nurse]
    passed: "{a} {a:swap} a cure for onions."
    failed: "{a} {a:start} an argument about lard."
- source: scene
  name: the van
  journal: The gang's van stops here for cigarettes, on its way to $where.
  mark: [has a cobbled yard, has a concrete yard]
  learns:
  - >-
    The van can be heard from a street away, as it turns in and stops. Everything in it rattles for ten
    yards, as it only does on cobbles.
  - >-
    The van can be heard from a street away, as it turns in and stops, with the squeal that tyres only
    make on smooth concrete.
  tasks:
  - name: minicab
    sign: A minicab stands with its keys in, and its driver asleep in the back.
    about: Keep two cars behind, and brake gently.
    ways: {automobile: very-easy, small-truck: easy, "navigation:city": average}
    passed: "{a} {a:go} off after the van, and {a:are} back before the driver wakes."
    failed: "{a} {a:pick} up a fare."
  - name: scooter
    sign: A pizza scooter could be borrowed.
    about: Nobody has ever suspected one.
    ways: {motorcycle: very-easy, riding: average, coordination: above-average}
    passed: "{a} {a:buzz} away in the van's blind spot, and {a:return}."
    failed: "{a} {a:stall} in front of the van, which waits politely."
- source: witness
  name: the rent
  journal: $Witness knows a clerk who knows on what terms $gang hold $where.
  mark: [is rented, is squatted]
  learns:
  - They pay on the nail, every quarter, in a false name. He wishes that he had more like them.
  - Pay? They went in through a window. The owner is in Portugal and thinks it's empty.
  tasks:
  - name: trade
    sign: It might be had in trade for other gossip.
    about: Do not show your best piece first.
    ways: {merchant: very-easy, streetwise: easy, intellect: above-average}
    passed: "{a} {a:get} it for two engagements and a bankruptcy."
    failed: "{a} {a:offer} a story that turns out to be about $witness."
  - name: tenancy law
    sign: A word on tenancy law would be valued.
    about: There is a matter of a party wall.
    ways: {"law:property": very-easy, law: average}
    passed: "{a} {a:settle} the party wall in three sentences."
    failed: "{a} {a:find} for the neighbour."
- source: scene
  name: the recruiter
  journal: $Gang are hiring, and their man stands here looking people over.
  mark: [has a green door, has a black door]
  learns:
  - >-
    New men are fetched, and are not told the street. But they are to wipe their feet at the
    green door.
  - >-
    New men are fetched, and are not told the street. But they are not to lean on the black
    door, which is wet.
  tasks:
  - name: hard look
    sign: He is taking on anyone with a hard look.
    about: It helps to have been in the right prisons.
    ways: {streetwise: very-easy, "knowledge:gangs": very-easy, "performance:acting": easy}
    calls-on: [threat]
    passed: "{a} {a:say} very little, out of the side of {a:his} mouth."
    failed: "{a} {a:say} \"please\"."
  - name: arm wrestle
    sign: He tries the doubtful ones with an arm wrestle.
    about: He expects to win, but not quickly.
    ways: {wrestling: very-easy, lifting: easy, strength: above-average}
    passed: "{a} {a:hold} him for a minute, and {a:let} him have it."
    failed: "{a} {a:go} over like a gate."
- source: witness
  name: the washing
  journal: $Witness does some washing for $gang, and is not proud of it.
  mark: [has running water, has no water laid on]
  learns:
  - It comes to me rinsed, I'll say that. They've a tap there, and one of them has been brought up.
  - >-
    They bring empty cans with it, for me to fill. There's not a tap in the place, and you can tell.
  tasks:
  - name: absolution
    sign: A little absolution is wanted.
    about: Somebody has to do their shirts.
    ways: {convince: easy, social-grace: easy, intellect: above-average}
    passed: "{a} {a:call} it a service to the public."
    failed: "{a} {a:ask} about the stains."
  - name: folding
    sign: There are sheets that need folding, by two.
    about: People talk, when they keep walking up to each other.
    ways: {coordination: above-average, sleight-of-hand: easy, seamanship: easy}
    calls-on: [hands]
    passed: "{a} {a:take} the other end, and by the sixth sheet {a:have} it."
    failed: "{a} {a:turn} left when $witness turns right."
- source: scene
  name: the rag cart
  journal: The rag man's horse calls at $where, and the rag man is in bed with his chest.
  mark: [has a cart gate, has only a narrow door]
  learns:
  - >-
    The rag man's round book has no addresses in it, but for that call it says "drive right in".
  - >-
    The rag man's round book has no addresses in it, but for that call it says "leave cart, go in sideways".
  tasks:
  - name: horse
    sign: The horse is in the shafts, and lets nobody near who cannot manage it.
    about: It knows the round, and its own mind.
    ways: {riding: very-easy, animal-handling: easy}
    passed: "{a} {a:take} up the reins, and {a:are} taken for a ride."
    failed: "{a} {a:are} taken to a trough, and kept there."
  - name: carrot
    sign: It might be got round with a carrot.
    about: There is a sore place under its collar too.
    ways: {scrounging: easy, veterinary: very-easy, intellect: above-average}
    passed: "{a} {a:make} a friend, and {a:are} allowed up."
    failed: "{a} {a:lose} the carrot and part of a cuff."
- source: witness
  name: the neighbours
  journal: $Witness has a cousin in $gang, who complains about $where at meals.
  mark: [is overlooked by flats, is not overlooked]
  learns:
  - >-
    He says it's like working in a shop window. There's an old woman in the flats who tells him when
    he's late.
  - He says it gives him the creeps. Not a lit window in sight, and nobody to borrow milk from.
  tasks:
  - name: family feeling
    sign: You could appeal to family feeling.
    about: He would be better off arrested.
    ways: {convince: easy, social-grace: easy, intellect: above-average}
    passed: "{a} {a:speak} of his poor mother."
    failed: "{a} {a:speak} of his poor mother, who put him up to it."
  - name: grandmother
    sign: A grandmother is prompting from behind, in her own language.
    about: She is for telling, and only needs an ally.
    ways: {"language:spanish": very-easy, "language:cantonese": very-easy, "language:sign": very-easy}
    passed: "{a} {a:address} the grandmother, and $witness is outvoted."
    failed: "{a} {a:call} the grandmother a wardrobe."
- source: scene
  name: the dice game
  journal: The night shift from $where throws dice here before going on.
  mark: [has a stove, is unheated]
  learns:
  - They play for the chair next to the stove, and the loser has to bring the coke.
  - They play for the one hot-water bottle. It is colder inside that place than out, they say.
  tasks:
  - name: dice
    sign: The dice are open to anyone with a dollar.
    about: They are loaded, but not very well.
    ways: {gambling: very-easy, sleight-of-hand: easy, intellect: above-average}
    passed: "{a} {a:come} out even, and {a:hear} what the real stakes are."
    failed: "{a} {a:remark} on how often it is six."
  - name: busking
    sign: Nobody minds a bit of busking close by.
    about: Play softly enough to listen.
    ways: {"performance:guitar": very-easy, performance: easy, "artistic-expression:music": easy}
    passed: "{a} {a:get} through two ballads, and {a:earn} a button."
    failed: "{a} {a:are} paid to go further off."
- source: witness
  name: the bells
  journal: $Witness was rung up from $where and threatened, at noon exactly.
  mark: [is in earshot of a church, is out of earshot of any church]
  learns:
  - I couldn't hear half of it for the bells. He had to stop, and threaten me again after.
  - It was dead quiet behind him. Noon, with every bell in town going, and not one on his end.
  tasks:
  - name: courage
    sign: Some courage will have to be lent.
    about: The threat was about windows.
    ways: {convince: easy, teaching: easy, intellect: above-average}
    calls-on: [will]
    passed: "{a} {a:stand} in front of the window while $witness talks."
    failed: "{a} {a:say} that glass is quite cheap now."
  - name: statement
    sign: You have taken a statement or two in your time.
    about: The notebook does half of it.
    ways: {criminal-investigation: very-easy}
    only-for: [former-cop, private-investigator, reporter]
    passed: "{a} {a:lick} a pencil, and habit does the rest."
    failed: "{a} {a:caution} the witness by mistake."
- source: scene
  name: the runner
  journal: A runner carries the takings through here, and can never remember how to get in.
  mark: [has a bell to ring, has a knocker]
  learns:
  - "It is written inside the flap of the runner's satchel: RING TWICE, WAIT, RING."
  - "It is written inside the flap of the runner's satchel: NO BELL. USE KNOCKER, NOT HEAD."
  tasks:
  - name: chase
    sign: He has seen you, so it would be a chase.
    about: He has twenty yards' start, and a smoker's cough.
    ways: {running: very-easy, "sports:football": easy, jumping: easy, strength: above-average}
    passed: "{a} {a:get} a hand to the satchel. The runner leaves it, and his coat."
    failed: "{a} {a:lose} him behind a bus."
  - name: strap
    sign: The strap of his satchel has only one buckle.
    about: He will have to slow down for the crowd.
    ways: {pickpocket: easy, sleight-of-hand: easy}
    passed: "{a} {a:brush} by, and he runs on much lighter."
    failed: "{a} {a:are} towed some distance."
- source: witness
  name: the piano lesson
  journal: $Witness has a niece who was taken to $where, to play at a party.
  mark: [has an echo, has no echo]
  learns:
  - >-
    She says every note came back twice. She finished a bar and a half behind herself.
  - >-
    She says it was like playing in a sock. They had to be told when she had stopped.
  tasks:
  - name: family pride
    sign: Anyone with family pride can be got on to the subject.
    about: Ask what grade she has reached.
    ways: {social-grace: very-easy, teaching: easy, intellect: above-average}
    passed: "{a} {a:hear} about all six grades, and then the party."
    failed: "{a} {a:ask} if she has thought of typing."
  - name: engagement
    sign: You might have an engagement to offer her.
    about: References would be needed, from the last one.
    ways: {convince: easy, performance: easy}
    passed: "{a} {a:enquire} what sort of hall she is used to."
    failed: "{a} {a:are} asked for a deposit."
- source: scene
  name: the postman
  journal: The postman who does $where rests his bag here, and is sworn to secrecy.
  mark: [has a letter box, has no letter box]
  learns:
  - >-
    The postman has a blue thumbnail from that place. It has a flap like a rat trap.
  - >-
    The post for that place has to go under a brick, there being no slot of any kind.
  tasks:
  - name: bad feet
    sign: He has bad feet, and nobody ever asks.
    about: Go through the round by what each call does to him.
    ways: {first-aid: easy, social-grace: easy, intellect: above-average}
    passed: "{a} {a:work} up from the feet to the other grievances."
    failed: "{a} {a:say} that the exercise must be nice."
  - name: complaint
    sign: A complaint would put him on his mettle.
    about: Say that a letter never came.
    ways: {convince: easy, law: easy}
    passed: "{a} {a:are} told exactly how it was delivered."
    failed: "{a} {a:are} given a form, to be posted."
technical:
- source: scene
  name: the spliced cable
  journal: An orange cable has been hung from a lamp here, by $gang.
  mark: [has mains power, runs on a generator]
  learns:
  - >-
    It is live, and warm with the load of several heaters. They are on the mains, if not on the
    books.
  - It is dead, and was never joined. A note taped to the end says SOD IT, BUY DIESEL.
  tasks:
  - name: junction box
    sign: It goes into a junction box at the foot.
    about: A meter would say what it is carrying.
    ways: {electronics: very-easy, inventing: average}
    harm: 2
    passed: "{a} {a:put} two probes in, and {a:raise} an eyebrow."
    failed: "{a} {a:light} up briefly."
  - name: lamp post
    sign: The lamp post could be climbed.
    about: The splice is at the top.
    ways: {mountaineering: very-easy, acrobatics: easy, strength: above-average}
    passed: "{a} {a:shin} up, and {a:lay} the back of a hand on the splice."
    failed: "{a} {a:get} halfway, to where the grease begins."
- source: scene
  name: the boot scrapings
  journal: $Gang all scrape their boots on one step here, coming from $where.
  mark: [stands on clay, stands on cinders]
  learns:
  - Under the street dirt it is yellow clay, a fresh layer for every day.
  - Under the street dirt it is cinders, and not a smear of clay.
  tasks:
  - name: muck
    sign: The muck has built up in layers.
    about: Some of it is not from round here.
    ways: {naturalist: very-easy, science: very-easy, survival: easy, intellect: above-average}
    passed: "{a} {a:rub} a little between finger and thumb, and {a:nod}."
    failed: "{a} {a:establish} that it is muck."
  - name: slice
    sign: A clean slice would read like a borehole.
    about: The bottom of each layer is where they started.
    ways: {civil-engineering: very-easy, tracking: easy}
    passed: "{a} {a:cut} it like a cake."
    failed: "{a} {a:cut} it like a trifle."
- source: record
  name: the locksmith's bill
  journal: A locksmith has done work at $where, and keeps his carbons in a barrow here.
  mark: [has steel shutters, has bare windows]
  learns:
  - The locksmith has left off the address, but charged for oiling six steel shutters.
  - The locksmith has left off the address, but added that locks are no use with nothing over the windows.
  tasks:
  - name: cash drawer
    sign: The cash drawer has his best lock on it.
    about: It is by way of an advertisement.
    ways: {lockpicking: easy, coordination: above-average}
    passed: "{a} {a:open} it, and {a:leave} it better adjusted."
    failed: "{a} {a:confirm} the advertisement."
  - name: trade call
    sign: He would show a colleague, on a trade call.
    about: He likes to be asked what he charged.
    ways: {lockpicking: very-easy, merchant: easy}
    only-for: [locksmith, engineer, shopkeeper]
    passed: "{a} {a:whistle} at his prices, and {a:are} shown the proof."
    failed: "{a} {a:undercut} him without meaning to."
- source: record
  name: the photograph
  journal: One of $gang has posted a picture of himself at $where, from the free terminal here.
  mark: [has a skylight, has no skylight]
  learns:
  - He has blacked out the background, but not his sunglasses. There is a skylight in each.
  - >-
    He has blacked out the background, but not his sunglasses. Each shows an unbroken ceiling and
    one bulb.
  tasks:
  - name: terminal
    sign: The terminal is still logged in as him.
    about: The full-size picture will be in there somewhere.
    ways: {computer-operation: very-easy, computer-programming: very-easy, intellect: above-average}
    passed: "{a} {a:find} the original, and {a:go} in close."
    failed: "{a} {a:like} it, in his name."
  - name: shadows
    sign: The shadows in the picture have something to say.
    about: Light has to come from somewhere.
    ways: {photography: very-easy, "artistic-expression:painting": easy, notice: average}
    passed: "{a} {a:work} out where to look, and {a:look}."
    failed: "{a} {a:conclude} that there are two suns."
- source: scene
  name: the tyre marks
  journal: $Gang moved in by lorry, and have left it here.
  mark: [is up a ramp, is level with the street]
  learns:
  - >-
    The clutch is burnt and the tail is scraped bright, from backing up something steep with a load
    on.
  - >-
    The tail-lift is worn out and the clutch is like new. It has never been asked to climb so much
    as a kerb.
  tasks:
  - name: cab
    sign: The cab is open, and a few yards would tell a driver a lot.
    about: A lorry remembers what it has been made to do.
    ways: {large-truck: very-easy, small-truck: easy, automobile: average}
    passed: "{a} {a:take} it forward and back, with {a:his} head on one side."
    failed: "{a} {a:find} the horn."
  - name: underside
    sign: There is room to get at the underside.
    about: It drips.
    ways: {"mechanic:automobile": very-easy, mechanical-engineering: easy, intellect: above-average}
    passed: "{a} {a:slide} under, and {a:slide} out wiser and blacker."
    failed: "{a} {a:get} an eyeful of sump."
- source: record
  name: the old survey
  journal: $Gang tore a page from the street survey kept here. It was the one with $where on it.
  mark: [has a cellar, has no cellar]
  learns:
  - The pen went through to the next page. There is no street name, but there are steps going down.
  - >-
    The pen went through to the next page. There is no street name, only the words "solid ground, no
    vaults".
  tasks:
  - name: next page
    sign: The next page is dented.
    about: Surveyors press hard.
    ways: {research: very-easy, forgery: easy, intellect: above-average}
    calls-on: [reading]
    passed: "{a} {a:shade} it over with the side of a pencil."
    failed: "{a} {a:shade} it over with the point."
  - name: conventions
    sign: The stub has some marks, for one who knows the conventions.
    about: They were changed in 1911.
    ways: {civil-engineering: very-easy, "knowledge:local-history": very-easy, navigation: easy}
    passed: "{a} {a:know} from the stub where to look on the leaf beneath."
    failed: "{a} {a:take} a fold for a canal."
- source: scene
  name: the dead drop
  journal: $Gang leave their requests behind a loose brick here.
  mark: [has a tin roof, has a slate roof]
  learns:
  - The night guard wants earplugs. When it rains on that tin he cannot hear himself sleep.
  - The night guard wants a helmet. Another slate came down on him on Sunday.
  tasks:
  - name: bricks
    sign: There are a great many bricks.
    about: Someone has drawn $mark, very small, at knee height.
    ways: {notice: easy, criminal-investigation: very-easy, civil-engineering: very-easy, intellect: above-average}
    passed: "{a} {a:find} the one with no moss on it, and {a:read} what is behind."
    failed: "{a} {a:disturb} a family of woodlice."
  - name: wall marks
    sign: Some wall marks point the way, to those who can read them.
    about: No two lean alike.
    ways: {"knowledge:gangs": very-easy, "knowledge:occult": easy, artistic-expression: easy}
    passed: "{a} {a:tilt} {a:his} head, and {a:go} straight to it."
    failed: "{a} {a:decipher} a message from the gas company."
- source: scene
  name: the sunken bag
  journal: $Gang dropped a bag of papers into a flooded pit here.
  mark: [backs on to water, is well away from water]
  learns:
  - One is still legible. It is a complaint that the tide gets into $where, and so do eels.
  - >-
    One is still legible. It asks why $where could not have been near some water, so that things
    need not be carried all this way to be sunk.
  tasks:
  - name: dive
    sign: It is a short dive, in something like soup.
    about: The bag is about eight feet down.
    ways: {swimming: very-easy, health: above-average}
    calls-on: [toxin]
    passed: "{a} {a:go} under, and {a:come} up with the bag and a hat of weed."
    failed: "{a} {a:come} up with a pram wheel."
  - name: grapnel
    sign: A grapnel could be made from a coat hanger.
    about: It is all in the knot.
    ways: {seamanship: very-easy, inventing: easy, scrounging: easy}
    passed: "{a} {a:land} it at the second cast."
    failed: "{a} {a:add} a coat hanger to the pit."
- source: record
  name: the radio
  journal: The lookouts of $gang talk to $where by radio, and it comes in well here.
  mark: [is beside the railway, is far from the railway]
  learns:
  - Every four minutes the voice at the other end stops, for a train.
  - In half an hour of their radio talk, at the rush, there is never a train behind the voice.
  tasks:
  - name: wavelength
    sign: The wavelength could be found on any old set.
    about: It is somewhere between the taxis and the shipping.
    ways: {electronics: very-easy, computer-technology: easy, intellect: above-average}
    passed: "{a} {a:ease} the dial round until somebody says \"over, Kevin\"."
    failed: "{a} {a:get} the shipping."
  - name: aerial
    sign: An aerial could be rigged from the railings.
    about: They are about the right length.
    ways: {inventing: very-easy, military-engineering: easy, navigation: easy}
    passed: "{a} {a:clip} on, and the railings begin to mutter."
    failed: "{a} {a:pick} up a hymn."
- source: scene
  name: the rat
  journal: A crate from $where has been dumped here, with its packing.
  mark: [is overrun with rats, is free of rats]
  learns:
  - The straw has been nested in by three generations, and the corners eaten round.
  - >-
    There is a cheese rind in the straw, a month old and untouched. Nothing lives in that place but
    people.
  tasks:
  - name: straw
    sign: The straw is worth going through.
    about: Whatever lives there will have left its card.
    ways: {naturalist: very-easy, veterinary: very-easy, traps: easy, intellect: above-average}
    passed: "{a} {a:sift} it, and {a:sit} back on {a:his} heels."
    failed: "{a} {a:find} a needle, which is no help."
  - name: lid
    sign: The lid of the inner box is nailed down.
    about: They used a great many nails.
    ways: {lifting: easy, demolition: easy, strength: above-average}
    passed: "{a} {a:have} it off in one piece."
    failed: "{a} {a:bend} a railing on it."
- source: scene
  name: the hoist
  journal: A safe on its way to $where stood here overnight, and the carriers left their tackle.
  mark: [has a hoist, has no lifting gear]
  learns:
  - They left the rollers and took only a sling. There must be a hoist at the other end.
  - >-
    They left the sling, and sent out for rollers and six more men. There is nothing at the other
    end to hang it from.
  tasks:
  - name: tackle
    sign: The tackle is in a heap, and some is missing.
    about: What was taken says what was needed.
    ways: {mechanical-engineering: very-easy, "mechanic:industrial": very-easy, seamanship: easy, intellect: above-average}
    passed: "{a} {a:lay} it out in order, and {a:look} at the gaps."
    failed: "{a} {a:make} a very large knot."
  - name: docket
    sign: Their docket has blown in behind some bars.
    about: The gap is nine inches.
    ways: {escape: very-easy, acrobatics: easy, coordination: above-average}
    passed: "{a} {a:breathe} out, and {a:go} through like a letter."
    failed: "{a} {a:get} in as far as the ears."
- source: record
  name: the meter book
  journal: >-
    The gas company's handset has been left on a wall here. It has a flag against one account, which
    is that of $gang.
  mark: [has gas laid on, has had the gas cut off]
  learns:
  - The address is starred out, but the meter is going round like a fairground.
  - The address is starred out. The supply was capped in May, and the fitter was bitten by a man.
  tasks:
  - name: handset
    sign: The handset has locked itself.
    about: Four of its keys are worn white.
    ways: {computer-operation: very-easy, computer-technology: very-easy, intellect: above-average}
    passed: "{a} {a:try} the four keys in the laziest order."
    failed: "{a} {a:report} a leak."
  - name: service code
    sign: These all have a service code, as you happen to know.
    about: Nobody ever changes it.
    ways: {computer-programming: very-easy, research: easy, intellect: easy}
    only-for: [hacker, engineer, student]
    passed: "{a} {a:hold} down two buttons and {a:count} to five."
    failed: "{a} {a:put} it into Finnish."
- source: record
  name: the fire certificate
  journal: A fire officer has left his case here, with a bribed certificate for $where in it.
  mark: [has a fire escape, has no fire escape]
  learns:
  - >-
    The address has been left blank. The outside stair is passed as sound, though he has added "not with me on it".
  - >-
    The address has been left blank. Under "means of escape" he has put "prayer".
  tasks:
  - name: combination
    sign: The combination has three wheels.
    about: One is looser than the others.
    ways: {lockpicking: very-easy, mechanic: easy, coordination: above-average}
    passed: "{a} {a:feel} each wheel drop, and it comes to 999."
    failed: "{a} {a:get} as far as 214, and {a:lose} count."
  - name: carbon paper
    sign: A corner of carbon paper is sticking out.
    about: It has been used only once.
    ways: {forgery: very-easy, criminal-investigation: easy}
    passed: "{a} {a:draw} it out, and {a:read} it against the sky."
    failed: "{a} {a:get} a corner, and blue fingers."
- source: scene
  name: the tarpaulin
  journal: A tarpaulin from $where has been thrown over a wall here.
  mark: [has pigeons in the roof, has no pigeons]
  learns:
  - >-
    It has lain indoors for a month, under what can only have been two hundred pigeons.
  - >-
    It has lain under those rafters for a month without one spot. No bird has ever got in there.
  tasks:
  - name: folds
    sign: Its folds have kept whatever fell on it.
    about: It weighs as much as a man, wet.
    ways: {lifting: very-easy, scrounging: easy, strength: above-average}
    passed: "{a} {a:spread} it out, and {a:walk} round it."
    failed: "{a} {a:empty} a fold into one shoe."
  - name: scraping
    sign: A scraping would do, under a lens.
    about: Take it from the side that was up.
    ways: {science: very-easy, naturalist: very-easy, veterinary: easy}
    passed: "{a} {a:need} only one look."
    failed: "{a} {a:establish} that it is canvas."
