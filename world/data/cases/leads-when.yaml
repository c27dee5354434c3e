# The leads of generated cases that bear on `when`.
# The keys are in ../../city/cases/casebook.py.
social:
- source: witness
  name: the babysitter
  journal: $Witness has been asked to mind a child for one of $gang, during $when.
  mark: [is on a bingo night, is not on a bingo night]
  learns:
  - It's because his wife's at the bingo that night. He was very bitter about it.
  - I said, can't your wife, or is it bingo? He said no, it's not a bingo night, she's driving.
  tasks:
  - name: gossip
    sign: It would come out in gossip.
    about: Ask after the child first.
    ways: {social-grace: easy, streetwise: easy, intellect: above-average}
    passed: "{a} {a:admire} a photograph, and the rest follows."
    failed: "{a} {a:ask} whether it is a boy or a dog."
  - name: rash
    sign: The child has a rash that is causing worry.
    about: It is probably jam.
    ways: {first-aid: very-easy, medicine: very-easy}
    passed: "{a} {a:cure} it with a damp cloth, and {a:are} free to ask anything."
    failed: "{a} {a:say} a long word, and there is no more talking."
- source: scene
  name: the bookmaker
  journal: A bookmaker stands here who knows when his best customers will be busy.
  mark: [is on a race night, is not on a race night]
  learns:
  - They have all left their bets in advance, since they will be working during the dogs.
  - They have told him that they will miss no racing by it. It was picked for that.
  tasks:
  - name: side bet
    sign: He cannot refuse a side bet.
    about: Bet him that he does not know.
    ways: {gambling: very-easy, intellect: above-average}
    passed: "{a} {a:lose} a nickel with every sign of pain."
    failed: "{a} {a:win}, and so {a:learn} nothing."
  - name: tic-tac
    sign: He is telling his partner all about it in tic-tac.
    about: It is done with the hands, and mouthed by beginners.
    ways: {lip-reading: easy, "language:sign": easy, streetwise: easy}
    passed: "{a} {a:follow} it from across the street."
    failed: "{a} {a:scratch} an ear, and {a:back} something at forty to one."
- source: witness
  name: the sandwiches
  journal: $Witness has been asked to cut sandwiches for $when.
  mark: [falls on a fast day, falls on no fast day]
  learns:
  - All fish paste. Their driver's devout, and says it's a fast that day.
  - All ham. I asked, because their driver's devout, and he looked it up and said that day's clear.
  tasks:
  - name: rival order
    sign: A rival order would bring out the details.
    about: Ask for whatever the last party had.
    ways: {merchant: very-easy, convince: easy, intellect: above-average}
    passed: "{a} {a:haggle} over crusts until the other order is fetched for comparison."
    failed: "{a} {a:come} close to buying two hundred sandwiches."
  - name: buttering
    sign: An old hand could help with the buttering.
    about: There are nine loaves.
    ways: {coordination: easy}
    only-for: [cook, student, drifter]
    passed: "{a} {a:go} through a loaf a minute, and $witness chats."
    failed: "{a} {a:go} through the bread."
- source: scene
  name: the constable
  journal: A constable who takes money from $gang has his smoke here.
  mark: [is on Sergeant Bull's shift, is on Sergeant Bull's night off]
  learns:
  - >-
    He has been told to keep Sergeant Bull talking that night, the sergeant being on duty and
    honest.
  - He has nothing to do for it. They waited for a night when Sergeant Bull, who is honest, is off.
  tasks:
  - name: inspector
    sign: He would tell an inspector anything.
    about: It is mostly the raincoat.
    ways: {disguise: easy, "performance:acting": easy, convince: average}
    passed: "{a} {a:say} \"Well?\" and {a:wait}."
    failed: "{a} {a:are} asked for the time, sonny."
  - name: old times
    sign: You and he could talk over old times.
    about: You know what he did with the lost property.
    ways: {streetwise: very-easy, "law:criminal": easy, intellect: easy}
    only-for: [former-cop, veteran, doorman]
    passed: "{a} {a:mention} a certain bicycle."
    failed: "{a} {a:mention} something that he had not known was known, and he bolts."
  - name: notebook
    sign: His notebook is in his hat, on the wall.
    about: He writes everything down, even this.
    ways: {pickpocket: easy, coordination: above-average}
    passed: "{a} {a:read} it and {a:have} it back before the match is out."
    failed: "{a} {a:knock} the hat off the wall."
- source: witness
  name: the fortune
  journal: The boss has had the stars read for $when, and $witness was in the waiting room.
  mark: [is under a lucky star, is under an unlucky star]
  learns:
  - I heard it through the curtain. Jupiter was all for it, and there was a tip.
  - >-
    I heard it through the curtain. Saturn was dead against, but the van's booked, so they're going
    ahead.
  tasks:
  - name: palm
    sign: A palm is held out, in the hope of a second opinion.
    about: One confidence deserves another.
    ways: {"knowledge:occult": very-easy, performance: easy, convince: average}
    passed: "{a} {a:see} a journey, and a helpful disclosure."
    failed: "{a} {a:see} something, and {a:let} it show."
  - name: human interest
    sign: It would make a piece of human interest.
    about: Most people would like to be "a source".
    ways: {journalism: very-easy, "artistic-expression:writing": easy, intellect: above-average}
    passed: "{a} {a:ask} how $witness spells it."
    failed: "{a} {a:ask} for an age."
- source: scene
  name: the tailor
  journal: One of $gang is being fitted for a suit here, in the open, and is talking.
  mark: [is on a dance night, is not on a dance night]
  learns:
  - He must have it by $when, as he is going straight on to the Palais after.
  - >-
    There is no hurry for it, he says. The Palais is shut on the night of $when, or he would have
    asked to be excused.
  tasks:
  - name: tape measure
    sign: Whoever held the tape measure would be taken for the assistant.
    about: It needs a mouthful of pins.
    ways: {disguise: very-easy, coordination: above-average}
    passed: "{a} {a:take} an inside leg, and a good deal else."
    failed: "{a} {a:use} a pin."
  - name: opinion
    sign: He is longing for an opinion on the lapels.
    about: They are very wide.
    ways: {social-grace: very-easy, artistic-expression: easy}
    passed: "{a} {a:call} them courageous, and {a:ask} what the occasion is."
    failed: "{a} {a:are} honest."
- source: witness
  name: the barrow
  journal: $Gang want to borrow a barrow from $witness, for $when.
  mark: [is on a market day, is not on a market day]
  learns:
  - I said they couldn't, it's market that day and I've promised it. They said they weren't asking.
  - I said they could, so long as it wasn't a market day. They said no, it isn't.
  tasks:
  - name: grievance
    sign: There is a grievance here, waiting to be aired.
    about: They never brought back the ladder.
    ways: {streetwise: easy, convince: easy, intellect: above-average}
    passed: "{a} {a:ask} about the ladder, and {a:stand} back."
    failed: "{a} {a:see} both sides."
  - name: wheel
    sign: The barrow has a wheel that shrieks.
    about: It would be a kindness to the whole street.
    ways: {mechanic: very-easy, inventing: easy}
    passed: "{a} {a:silence} it with a candle end."
    failed: "{a} {a:make} it a semitone higher."
- source: scene
  name: the girlfriend
  journal: The boss's young lady waits here for a taxi, and is tired of waiting for things.
  mark: [is on visiting day, is not on visiting day]
  learns:
  - She will be alone all that day, what with prison visiting in the afternoon and $when at night.
  - >-
    She was promised lunch on the day of $when, since for once it is not visiting day at the prison.
  tasks:
  - name: gallantry
    sign: A little gallantry would be a change for her.
    about: Nobody has asked her a question since April.
    ways: {social-grace: very-easy, convince: easy, intellect: above-average}
    calls-on: [charm]
    passed: "{a} {a:ask} what she thinks, and she has to be helped into the taxi still saying."
    failed: "{a} {a:call} her madam."
  - name: handbag
    sign: Her diary is sticking out of her handbag.
    about: It has a little pencil.
    ways: {pickpocket: very-easy, sleight-of-hand: easy}
    passed: "{a} {a:hold} the taxi door, and {a:read} one page."
    failed: "{a} {a:get} the little pencil."
- source: witness
  name: the rehearsal
  journal: $Gang have been asking $witness what nights the band practises.
  mark: [is during band practice, is not during band practice]
  learns:
  - They wanted a night when it does. Something about covering the noise.
  - They wanted a night when it doesn't. They said a man can't think.
  tasks:
  - name: music
    sign: The talk could be brought round by way of music.
    about: There are strong views on the cornets.
    ways: {"artistic-expression:music": very-easy, performance: easy, intellect: above-average}
    passed: "{a} {a:agree} about the cornets."
    failed: "{a} {a:defend} the cornets."
  - name: straight question
    sign: A straight question might do, with a straight look.
    about: Some people are only waiting to be made to.
    ways: {convince: easy, criminal-investigation: easy}
    calls-on: [threat]
    passed: "{a} {a:ask} once, and {a:do} not blink."
    failed: "{a} {a:blink}."
- source: scene
  name: the pass office
  journal: $Gang have been to the highways hut here, about their route for $when.
  mark: [is on a night when the bridge is up, is on a night when the bridge is down]
  learns:
  - They took a permit for the long way round, since the bridge will be up that night.
  - They took a permit for the bridge, having made sure that it will be down that night.
  tasks:
  - name: chit
    sign: The clerk will show the book to anyone with a chit.
    about: Any chit, so long as it is stamped.
    ways: {forgery: very-easy, "artistic-expression:writing": easy, coordination: above-average}
    passed: "{a} {a:do} the stamp with half a potato."
    failed: "{a} {a:leave} some potato on it."
  - name: same firm
    sign: You could say that you drive for the same firm.
    about: He will want to talk about axles.
    ways: {convince: easy, large-truck: very-easy, small-truck: very-easy}
    passed: "{a} {a:grumble} about axles, and {a:are} shown the entry."
    failed: "{a} {a:guess} at the number of wheels."
- source: witness
  name: the loan
  journal: One of $gang has borrowed from $witness, until $when.
  mark: [is on a pay day, is not on a pay day]
  learns:
  - He said I'd be doubly safe, as it's pay day at the works that same day.
  - I said, is that pay day? He said no, better than that.
  tasks:
  - name: bad news
    sign: Somebody should break the bad news about that loan.
    about: He will be in prison.
    ways: {convince: easy, streetwise: easy, intellect: above-average}
    passed: "{a} {a:break} it, and $witness turns informer on the spot."
    failed: "{a} {a:put} it so gently that it is missed."
  - name: debt
    sign: You might offer to buy the debt.
    about: A buyer is entitled to the terms.
    ways: {merchant: very-easy, law: easy}
    passed: "{a} {a:go} into the terms, and then {a:think} better of it."
    failed: "{a} {a:offer} so little that it is taken personally."
- source: scene
  name: the gymnasium
  journal: The gang's heavy skips rope here, and likes an audience.
  mark: [is on a fight night, is not on a fight night]
  learns:
  - He is sore at missing the boxing for $when. He had a seat by the bucket.
  - He is glad that there is no boxing on the night of $when, or he would have had to be ill.
  tasks:
  - name: skipping
    sign: He talks to anyone who can keep up with his skipping.
    about: He does not get out of breath, or to the point.
    ways: {jumping: very-easy, acrobatics: easy, sports: easy, health: above-average}
    calls-on: [stamina]
    passed: "{a} {a:last} eleven minutes, which is how long it takes."
    failed: "{a} {a:are} brought down by {a:his} own rope."
  - name: coaching
    sign: His footwork is crying out for coaching.
    about: Nobody has ever taken an interest.
    ways: {teaching: very-easy, streetwise: easy, intellect: easy}
    only-for: [prizefighter, instructor, teacher]
    passed: "{a} {a:move} his back foot an inch, and after that he would tell anything."
    failed: "{a} {a:hurt} his feelings."
- source: witness
  name: the serial
  journal: $Witness has been telling one of $gang what happens in the radio serial.
  mark: [is on a night when the serial is on, is on a night with no serial]
  learns:
  - >-
    He'll miss an episode for this job, and he's asked me to take notes. It's the one with the will.
  - >-
    He got them to move the job, so as not to miss an episode. He threatened to go straight.
  tasks:
  - name: story so far
    sign: You could ask for the story so far.
    about: It has been running for thirty-one years.
    ways: {social-grace: easy, journalism: easy, intellect: above-average}
    passed: "{a} {a:keep} the two Brendas apart, and {a:are} trusted."
    failed: "{a} {a:ask} which one is the horse."
  - name: spoiler
    sign: A spoiler would be worth trading for.
    about: It need only sound likely.
    ways: {convince: easy, performance: easy}
    passed: "{a} {a:hint} that the vicar is not dead, and $witness will pay anything."
    failed: "{a} {a:kill} off the wrong person."
- source: scene
  name: the chip van
  journal: The man with the chip van stops here, and knows when $gang will want feeding.
  mark: [is on a night when the chip van calls, is on a night with no chip van]
  learns:
  - >-
    They have ordered fourteen cod for $when, since the van is on its round that night anyway.
  - >-
    They begged the chip van to come out for $when, but it is not one of his nights.
  tasks:
  - name: vinegar
    sign: He can be kept talking over the vinegar.
    about: There is a queue, so it must be done in one shake.
    ways: {streetwise: very-easy, convince: easy, intellect: above-average}
    passed: "{a} {a:have} it, and some scraps."
    failed: "{a} {a:drown} a good piece of haddock for nothing."
  - name: coach party
    sign: You might be booking for a coach party.
    about: He would have to get out his diary.
    ways: {merchant: very-easy, disguise: easy}
    passed: "{a} {a:read} the diary upside down."
    failed: "{a} {a:are} now expected, with forty pensioners."
technical:
- source: record
  name: the tide table
  journal: $Gang have left a tide table here, with the page for $when torn out.
  mark: [is on a spring tide, is on a neap tide]
  learns:
  - The sum on the cover is for a depth of nineteen feet. That is a spring tide.
  - The sum on the cover is for a depth of eleven feet, at the top of the tide. That is a neap.
  tasks:
  - name: sum
    sign: There is a sum on the cover.
    about: It is in fathoms, and partly in jam.
    ways: {seamanship: very-easy, "navigation:ocean": very-easy, "mechanic:boat": easy, intellect: above-average}
    passed: "{a} {a:work} it through, and {a:correct} it."
    failed: "{a} {a:get} a depth of minus four."
  - name: almanac
    sign: It could be checked against an almanac.
    about: The moon is a matter of record.
    ways: {research: very-easy, science: easy}
    passed: "{a} {a:find} the table that the sum was copied from."
    failed: "{a} {a:use} last year's."
- source: record
  name: the forecast
  journal: Somebody in $gang keeps ringing the weather line from the box here, about $when.
  mark: [is forecast wet, is forecast dry]
  learns:
  - The forecast that they were given is for heavy rain, and it pleased them.
  - >-
    The forecast that they were given is dry and clear, and they have cancelled the tarpaulin.
  tasks:
  - name: coin box
    sign: There is a recorder behind the coin box, for the engineers.
    about: It keeps one call.
    ways: {electronics: very-easy, computer-technology: easy, lockpicking: easy}
    passed: "{a} {a:get} the plate off, and {a:press} the only button."
    failed: "{a} {a:get} eleven dollars in dimes, down one leg."
  - name: doodles
    sign: The doodles on the wall include an engineer's code for playing it back.
    about: It is among a great many other numbers.
    ways: {notice: easy, criminal-investigation: very-easy, "navigation:aircraft": very-easy, intellect: above-average}
    passed: "{a} {a:pick} the right number, and {a:dial} it."
    failed: "{a} {a:get} through to somebody called Big Sandra."
- source: scene
  name: the time switch
  journal: $Gang have wired a clock into the street cabinet here, ready for $when.
  mark: [is during a power cut, is on a night with no power cut]
  learns:
  - >-
    It has been given a battery. They expect the mains to be off that night, as on the company's
    rota.
  - >-
    It runs off the mains, with no battery. They have picked a night that is not on the company's
    rota of cuts.
  tasks:
  - name: clockwork
    sign: The clockwork can be got at from below.
    about: It is probably only a switch.
    ways: {electronics: very-easy, demolition: very-easy, mechanical-engineering: easy}
    harm: 2
    passed: "{a} {a:trace} every wire, and {a:touch} none."
    failed: "{a} {a:touch} one."
  - name: cabinet
    sign: The cabinet has a triangular keyhole.
    about: So have a great many things.
    ways: {lockpicking: very-easy, coordination: above-average}
    passed: "{a} {a:open} it with the end of a pen, and {a:look}."
    failed: "{a} {a:lose} the end of a pen."
- source: record
  name: the van hire
  journal: $Gang have booked a van for $when, at the kiosk here.
  mark: [is on a cheap-rate night, is on a full-rate night]
  learns:
  - The date is hidden, but not the price. They have had the off-peak discount, and used a coupon.
  - >-
    The date is hidden, but not the price. It is the full rate, and they have left a review about
    it.
  tasks:
  - name: kiosk
    sign: The kiosk has a button for "repeat last booking".
    about: It is greyed out, but not very.
    ways: {computer-operation: very-easy, computer-programming: very-easy, intellect: above-average}
    passed: "{a} {a:press} two corners at once, and it confides."
    failed: "{a} {a:hire} a minibus."
  - name: receipt roll
    sign: Its receipt roll keeps a copy on the inside.
    about: The flap is held by one screw.
    ways: {mechanic: easy, scrounging: very-easy, sleight-of-hand: easy}
    passed: "{a} {a:draw} out a yard of other people's business."
    failed: "{a} {a:draw} out all of it, blank."
- source: scene
  name: the manhole
  journal: $Gang have been down a manhole here, preparing a way out for $when.
  mark: [is on a night when the drains are flushed, is on a night when the drains are left alone]
  learns:
  - >-
    They have hung their gear from the roof, above the weed. They expect the drains to be flushed
    that night.
  - They have left dry shoes on the floor, ready. They know that there is no flushing that night.
  tasks:
  - name: cover
    sign: The cover weighs as much as a calf.
    about: It has two slots, and there is no key.
    ways: {lifting: very-easy, strength: above-average}
    passed: "{a} {a:walk} it aside, and {a:put} {a:his} head down."
    failed: "{a} {a:raise} it an inch, on to a finger."
  - name: side drain
    sign: There will be a side drain that comes out in the same place.
    about: They always built one.
    ways: {civil-engineering: very-easy, escape: easy, "survival:urban": very-easy}
    calls-on: [disease]
    passed: "{a} {a:go} in by a culvert, and {a:come} back to be stood well away from."
    failed: "{a} {a:come} up in a fishmonger's."
- source: record
  name: the timetable
  journal: A railway timetable has been dropped here, much thumbed by $gang.
  mark: [is on a night when the mail train runs, is on a night with no mail train]
  learns:
  - It falls open at the night mail. They have underlined it, and written OUR LIFT.
  - >-
    It falls open at the night mail. They have ringed the footnote for nights when it does not run,
    and written QUIET.
  tasks:
  - name: footnotes
    sign: It is all in the footnotes.
    about: There are daggers, double daggers and a small cup.
    ways: {research: very-easy, navigation: easy, intellect: above-average}
    calls-on: [timing]
    passed: "{a} {a:follow} a dagger through three pages."
    failed: "{a} {a:find} that there is a buffet."
  - name: thumb marks
    sign: The thumb marks are thicker in one place.
    about: Look at the edge of the book.
    ways: {criminal-investigation: very-easy, tracking: easy, notice: average}
    passed: "{a} {a:stand} it on its spine, and {a:let} go."
    failed: "{a} {a:add} some."
- source: scene
  name: the drugged meat
  journal: $Gang have hidden a parcel of meat here, against $when.
  mark: [is on a night when the dog patrol is out, is on a night with no dog patrol]
  learns:
  - It is dosed with enough to stop two Alsatians. They expect to meet the dog patrol.
  - There is nothing in it but pepper. It is their own supper, so they expect no dogs that night.
  tasks:
  - name: meat
    sign: The meat could be tested.
    about: It has been slit, and something rubbed in.
    ways: {poisons: very-easy, veterinary: very-easy, medicine: easy, science: easy}
    passed: "{a} {a:try} a scraping on a wet coin."
    failed: "{a} {a:get} a result for meat."
  - name: taste
    sign: A very small taste would settle it.
    about: This is not in any manual.
    ways: {health: above-average, survival: easy}
    calls-on: [toxin]
    harm: 2
    passed: "{a} {a:chew}, {a:spit}, and {a:wait} to see."
    failed: "{a} {a:swallow}."
- source: record
  name: the pager
  journal: A pager of the gang's is bleeping on a ledge here, high up.
  mark: [is on a night of late shopping, is on an early-closing day]
  learns:
  - It says USE THE CROWDS, SHOPS OPEN LATE THAT NIGHT.
  - It says BRING OWN MILK, EARLY CLOSING THAT DAY.
  tasks:
  - name: ledge
    sign: The ledge is eleven feet up.
    about: There is a bollard to start from.
    ways: {jumping: very-easy, mountaineering: very-easy, acrobatics: easy, strength: above-average}
    harm: 1
    passed: "{a} {a:go} up off the bollard, and {a:come} down bleeping."
    failed: "{a} {a:get} a fine view of it, briefly."
  - name: signal
    sign: Its signal could be read from down here.
    about: Pagers keep nothing to themselves.
    ways: {electronics: easy, computer-programming: easy, computer-technology: very-easy}
    passed: "{a} {a:pull} the message out of the air."
    failed: "{a} {a:learn} that a Dr Singh is wanted."
- source: scene
  name: the lamp
  journal: $Gang tried out their gear for $when here, and left some behind.
  mark: [is on a moonlit night, is on a moonless night]
  learns:
  - >-
    It is soot and grease for faces, and not one lamp. They are counting on a clear moon to work by.
  - It is all lamps, and luminous paint for the kerbs. They expect no moon to be showing at all.
  tasks:
  - name: leavings
    sign: Their leavings are trodden into the ground.
    about: It was a dress rehearsal.
    ways: {tracking: very-easy, military-engineering: very-easy, survival: easy, intellect: above-average}
    passed: "{a} {a:quarter} the ground, and {a:lay} the finds in a row."
    failed: "{a} {a:collect} nine cigarette ends."
  - name: smears
    sign: Some smears on the wall would show up in a flash.
    about: One of them was leaned on by a man carrying everything.
    ways: {science: very-easy, photography: easy, "artistic-expression:painting": very-easy}
    passed: "{a} {a:get} the whole kit in outline."
    failed: "{a} {a:are} unable to see for a minute."
- source: record
  name: the bin rota
  journal: $Gang have been tampering with the dustmen's depot box here.
  mark: [is on a bin night, is not on a bin night]
  learns:
  - >-
    They have signed out a dustcart for $when. It will pass unnoticed, as the bins are done that
    night.
  - >-
    They signed out a dustcart for $when, and cancelled it. Somebody has put NO BINS THAT NIGHT,
    IDIOT.
  tasks:
  - name: depot box
    sign: The depot box has been forced once already.
    about: It has been shut again with a wedge.
    ways: {lockpicking: very-easy, "mechanic:industrial": easy, coordination: above-average}
    passed: "{a} {a:ease} it open without a mark."
    failed: "{a} {a:drive} the wedge home for good."
  - name: council site
    sign: The same sheet is on the council site, somewhere.
    about: It is under Leisure.
    ways: {computer-operation: easy, research: very-easy}
    passed: "{a} {a:find} it in nine clicks."
    failed: "{a} {a:apply} for an allotment."
- source: scene
  name: the fireworks
  journal: $Gang have buried something here that is to open a door, during $when.
  mark: [is on a night of fireworks, is on a night with no fireworks]
  learns:
  - It is a charge with no muffling at all. They mean it to be lost among the fireworks.
  - It is a charge wrapped in three mattresses. There will be no fireworks to cover it.
  tasks:
  - name: charge
    sign: The charge is under a foot of rubble.
    about: It should not be armed yet.
    ways: {demolition: very-easy, military-engineering: very-easy, traps: easy}
    harm: 3
    passed: "{a} {a:uncover} it with a spoon, and {a:pocket} the detonator."
    failed: "{a} {a:set} off the part that is meant for testing."
  - name: rubble
    sign: The rubble could be lifted off, a brick at a time.
    about: Gently does it.
    ways: {lifting: easy, civil-engineering: easy, strength: above-average}
    harm: 1
    passed: "{a} {a:get} down to it without a clink."
    failed: "{a} {a:drop} a brick, and {a:age} somewhat."
- source: record
  name: the ambulance sheet
  journal: $Gang expect somebody to be hurt during $when, and have dropped their list here.
  mark: [is on a night when the clinic is open, is on a night when the clinic is shut]
  learns:
  - It has only plasters on it, and "anything worse, clinic is open".
  - It has splints, gut and a book on surgery. The clinic, it notes, is shut that night.
  tasks:
  - name: handwriting
    sign: The handwriting is that of a struck-off doctor.
    about: It looks like a dropped hair.
    ways: {medicine: very-easy, first-aid: easy, forgery: easy, intellect: above-average}
    passed: "{a} {a:read} it straight off."
    failed: "{a} {a:make} it an order for two dozen ferrets."
  - name: pieces
    sign: The other pieces of it are blowing about.
    about: A fair copy was made on the back.
    ways: {notice: easy, criminal-investigation: easy, research: easy}
    passed: "{a} {a:gather} five scraps, and {a:fit} them together."
    failed: "{a} {a:assemble} most of a love letter."
- source: record
  name: the ferry tickets
  journal: $Gang have bought their way out for after $when, at the machine here.
  mark: [is on a night when the late ferry sails, is on a night with no late ferry]
  learns:
  - >-
    They have taken nine singles on the late ferry, and one for a dog.
  - >-
    They tried three times for the late ferry, which does not sail that night, and have booked a hostel.
  tasks:
  - name: last sale
    sign: The machine will repeat its last sale, for an engineer.
    about: It knows an engineer by which buttons he leans on.
    ways: {computer-operation: very-easy, electronics: easy, intellect: above-average}
    passed: "{a} {a:lean} on the right ones."
    failed: "{a} {a:buy} a child return."
  - name: jammed slot
    sign: Something is caught in the jammed slot.
    about: It is their receipt, pleated.
    ways: {sleight-of-hand: easy, mechanic: easy}
    passed: "{a} {a:ease} it out, and {a:iron} it on one knee."
    failed: "{a} {a:push} it the rest of the way in."
- source: scene
  name: the traffic lights
  journal: $Gang have been at the traffic lights here, to give themselves a clear run for $when.
  mark: [is on a match night, is not on a match night]
  learns:
  - >-
    The lights are set to hold back the football crowd for eleven minutes that night.
  - >-
    The lights have a setting for football crowds, and it has been taped over and marked NOT NEEDED.
  tasks:
  - name: controller
    sign: The controller is in a grey box, humming.
    about: Their changes are the ones in red wire.
    ways: {electronics: very-easy, computer-technology: easy, intellect: above-average}
    passed: "{a} {a:follow} the red wire to its conclusion."
    failed: "{a} {a:give} everybody a green at once."
  - name: test run
    sign: A test run is still going through, every few minutes.
    about: It could be timed from the kerb.
    ways: {notice: average, science: easy}
    passed: "{a} {a:count} three cycles, and {a:see} what it is for."
    failed: "{a} {a:are} helped across the road."
