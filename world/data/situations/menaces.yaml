# Crimes against somebody in particular. The keys are in ../../areas/incident_schema.py.
wrong-man:
  name: a kidnapping
  crook: kidnapper
  venues: [street, park]
  lasts: 200
  call: A man is being put into a car at $place, and does not fit.
  scene: A saloon waits with its boot open and a pair of legs hanging out.
  victim:
    name: dentist
    pronouns: he
    description: He has the same overcoat as a shipping millionaire. He got it in a sale, and was so pleased.
    doing: "{a} is saying through a pillowcase that there has been a mistake."
    thanks: They were going to ask two million. I did feel, just for a moment, that somebody might pay it.
    threatened: true
  criminals: [2, 4]
  doing: ["{a} is folding a leg the wrong way.", "{a} is cutting letters out of a magazine, to save time later."]
  greeting: '"Stag night," says {a}.'
  approaches:
  - name: snapshot
    how: talk
    sign: Their snapshot is of somebody else.
    about: It was taken with a long lens, which flattens a nose.
    ways: {photography: very-easy, journalism: easy, notice: average}
    passed: "{a} {a:hold} it beside his ear. There is a long pause, and somebody says that they will come quietly."
    failed: "{a} {a:have} to admit that it is very like."
  - name: seat
    how: sneak
    sign: The back seat folds down.
    about: Whatever is pushed in at the boot could be let out at the door.
    ways: {automobile: easy, escape: easy, "mechanic:automobile": easy}
    passed: They push, and he goes in with sudden ease. {a} {a:receive} him at the side, and they shut the lid, delighted.
    failed: "{a} {a:fold} it down on {a:his} own neck."
  - name: toothache
    how: talk
    sign: One of them has a toothache.
    about: He could prove who he is in a minute, given a torch.
    ways: {intellect: above-average}
    calls-on: [senses]
    passed: "{a} {a:pick} out the swollen jaw. Nobody can kidnap a man after rinsing for him."
    failed: "{a} {a:pick} out a jaw that is just that shape."
  - name: millionaire
    how: talk
    sign: You have followed the real millionaire for a month.
    about: His wife is paying, and would pay more if he were not returned.
    only-for: [private-investigator]
    ways: {intellect: easy}
    passed: "{a} {a:show} them her letter. The bottom drops out of the business."
    failed: They copy the right address out of {a's} notebook.
  beat:
    when: after
    stake: crook
    scene: A bystander taps your arm, and asks if that one is meant to be leaving. $crook has got to the wheel, and the saloon is moving off with its boot flapping.
    tasks:
    - name: coupe
      sign: The dentist's coupe is across the way.
      about: He has never had it out of third.
      ways: {automobile: easy, motorcycle: above-average}
      passed: "{a} {a:find} fourth, and {a:shepherd} $crook into a flower stall."
      failed: "{a} {a:are} held up by the steering lock, the alarm and a recorded voice."
    - name: gyratory
      sign: They must come round by the gyratory.
      about: It passes this spot again in ninety seconds.
      ways: {"navigation:city": easy, "knowledge:local-history": average}
      passed: "{a} {a:wait} with a dustbin, and {a:put} it through the windscreen on schedule."
      failed: "{a} {a:wait}. $crook, being a criminal, has gone up it the wrong way."
    - name: boot
      sign: The boot is still open.
      about: It could be got into, and the matter raised at the first red light.
      ways: {coordination: difficult, jumping: easy}
      passed: "{a} {a:dive} in, and shortly {a:tap} $crook on the shoulder."
      failed: The lid comes down just before {a} {a:arrive}.
      harm: 4
    last-resort:
      name: number
      sign: You could take the number, which will be false.
      says: "{a} {a:write} it on {a:his} hand. It belongs to a combine harvester."
  course: The lid is sat on until it clicks.
  saved: A dentist seized at $place was extracted by $angel.
  lost: $Gang are holding a dentist, and have come down to four hundred dollars.

press-gang:
  name: a press gang
  crook: recruiter
  venues: [water, street]
  hours: night
  call: A young man at $place is joining the merchant navy, unconscious.
  scene: A kitbag with boots on is being walked along between friends.
  victim:
    name: baker's boy
    pronouns: he
    description: He accepted one drink from a stranger, on the way to light the ovens. It is eleven months to the krill grounds and back.
    doing: "{a} is smiling, and trailing his feet."
    thanks: Is it four o'clock? I've left the dough. It'll be in the street by now.
    threatened: true
  criminals: [2, 4]
  doing: ["{a} is guiding a limp hand through a signature.", "{a} is singing, to make it look like a party."]
  greeting: '"He''s always wanted to travel," says {a}.'
  approaches:
  - name: articles
    how: talk
    sign: His articles would not hold a cat.
    about: The ship is registered in a country that has no coast, and lately no government.
    ways: {"law:criminal": easy, seamanship: easy, research: average}
    passed: "{a} {a:point} out that it is they who have signed as crew. Prison is nearer, and they take it."
    failed: "{a} {a:tear} up the paper. They have a pad."
  - name: knockout drops
    how: sneak
    sign: The knockout drops have an antidote.
    about: It is mostly mustard, and he would leave under his own power.
    ways: {poisons: very-easy, medicine: easy}
    passed: "{a} {a:jostle} him, with a spoon. $victim goes out of their arms like a rocket."
    failed: "{a} {a:overdo} it, and he wakes up and picks a fight."
  - name: russian
    how: talk
    sign: The mate speaks only Russian, and has been told that this is a volunteer.
    about: He is an honest man, and about seven feet tall.
    ways: {"language:russian": very-easy, "language:sign": average}
    passed: "{a} {a:put} him right. He looks at the recruiters until they ask for a policeman."
    failed: "{a} {a:seem} to have enlisted."
  - name: drunk
    how: sneak
    sign: One more drunk could join the party.
    about: You would have an arm round him by the corner, and a different corner in mind.
    ways: {health: above-average}
    calls-on: [toxin]
    passed: "{a} {a:take} a pull at the bottle and {a:stay} upright. At the fork, the song goes one way and $victim the other."
    failed: "{a} {a:take} a pull at the bottle, and {a:sit} down."
  beat:
    when: after
    stake: clue
    scene: They were paid by the head, with a brass tally to be cashed somewhere.
    tasks:
    - name: tally
      sign: The tally is older than the racket.
      about: It was struck for a shipping line whose offices are still standing.
      ways: {"knowledge:antiques": easy, "knowledge:local-history": easy}
      passed: "{a} {a:know} the crest, and the door that it is over."
      failed: "{a} {a:identify} a token for a swimming bath."
    - name: cord
      sign: A bit of cord is tied through it.
      about: Only one yard finishes a splice like that.
      ways: {seamanship: very-easy, criminal-investigation: average}
      passed: "{a} {a:read} the knot like a return address."
      failed: "{a} {a:undo} it, to see how it went."
    - name: talking
      sign: $victim heard them talking, on the way under.
      about: It is in there somewhere, among the mermaids.
      ways: {intellect: above-average}
      calls-on: [memory]
      passed: "{a} {a:take} him back through it, sip by sip, to the name of a street."
      failed: "{a} {a:learn} a good deal about the mermaids."
    last-resort:
      name: souvenir
      sign: He would like it for a souvenir.
      says: "{a} {a:let} him have it. It will turn up in a loaf."
  course: He is swung aboard something in a net. There will be no rolls in the morning.
  saved: A baker's boy has been talked out of the sea by $angel at $place.
  lost: A lad last seen at $place has sent his mother a picture of a penguin.

arson:
  name: an arson attempt
  crook: firebug
  venues: [shop, home, works]
  hours: night
  call: Strong smell of petrol at $place, and somebody asking passers-by for a light.
  scene: Everything has been splashed, and a trail laid to the door.
  victim:
    name: sitting tenant
    pronouns: she
    age: old
    description: The building is worth more as a gap. She has declined eleven offers, and now declines to get out of bed.
    doing: "{a} sits up in a camp bed, with her hairnet on, daring anybody."
    thanks: I shall have to air the place. You might take that can with you, it's not mine.
  criminals: [1, 3]
  doing: ["{a} is striking damp matches, one after another.", "{a} is shaking out the last drops."]
  greeting: '"Have you got a light?" says {a}.'
  approaches:
  - name: vapour
    how: talk
    sign: It is the vapour that burns, and they are standing in it.
    about: So are their trousers.
    ways: {science: very-easy, demolition: easy}
    passed: "{a} {a:explain} where the fire will start. The matchbox is passed over in two fingers."
    failed: "{a} {a:explain}, and they open a window and thank {a:him}."
  - name: policy
    how: talk
    sign: The owner's policy lapsed on Tuesday.
    about: No payout means no fee, and a client who will want it kept quiet.
    ways: {"law:property": easy, research: easy, merchant: average}
    passed: "{a} {a:go} over the small print. $crook offers to give evidence, out of spite."
    failed: "{a} {a:mention} insurance, and $crook rings up and renews it."
  - name: bed
    how: sneak
    sign: The camp bed has wheels at one end.
    about: She need not get out of it, which is her only condition.
    ways: {strength: above-average, lifting: easy}
    passed: "{a} {a:barrow} her out by the back, giving directions. With no tenant there is no hurry, and no fire."
    failed: The bed folds up with her in it, and tells {a} what it thinks.
  - name: match
    how: sneak
    sign: You know which match is going to catch.
    about: The back of your neck has been counting them.
    only-for: [danger-sense]
    ways: {coordination: easy}
    calls-on: [timing]
    passed: "{a} {a:lean} in and {a:blow}, once. In the dark that follows, $victim is carried out."
    failed: "{a} {a:blow}, and it is just what the match needed."
  beat:
    when: after
    stake: victim
    scene: The place is still awash with petrol, and somewhere a thermostat is about to click.
    tasks:
    - name: mains
      sign: The mains must go off without a spark.
      about: The switch is the old sort, that spits.
      ways: {electronics: easy, traps: easy}
      passed: "{a} {a:ease} the fuse out in a rubber glove, and the fridge dies in its sleep."
      failed: There is a tiny blue flash, and {a} {a:age} a year.
    - name: sand
      sign: There must be sand to be had.
      about: Or cat litter, or anything that drinks.
      ways: {scrounging: very-easy, "survival:urban": easy}
      passed: "{a} {a:return} with a whole playgroup's sandpit, and the floor is a beach."
      failed: "{a} {a:return} with sawdust, and {a:are} sent away again."
    - name: skylight
      sign: The skylight would let it out.
      about: It is painted shut, and the air up there is all fumes.
      ways: {health: above-average}
      calls-on: [toxin]
      passed: "{a} {a:hold} {a:his} breath and {a:thump}, and the night comes in."
      failed: "{a} {a:come} down the steps giggling, without using them."
      harm: 2
    last-resort:
      name: hose
      sign: You could turn the hose on everything she owns.
      says: "{a} {a:do} a thorough job. $victim wrings out her wedding photograph."
  course: The last match takes. She is got out by neighbours, bed and all, and watches from the road.
  saved: A fire planned for $place has been cancelled by $angel.
  lost: Fire gutted $place on Tuesday night. Plans for the site were lodged on Monday.

picket:
  name: a broken picket
  crook: strike-breaker
  venues: [works, street]
  hours: day
  call: Men with pick handles have come to negotiate at $place.
  scene: A brazier has been kicked over, and a banner is being used to wipe boots.
  victim:
    name: shop steward
    pronouns: she
    description: It is week nine, and the rest have gone for chips. She is the entire labour movement until ten past.
    doing: "{a} is holding a placard in what has become the other way."
    thanks: I'll move a vote of thanks. I'll have to second it as well.
    threatened: true
  criminals: [3, 5]
  doing: ["{a} is smacking a palm with a length of ash.", "{a} is reading the banner, with a finger."]
  greeting: '"We''re Human Resources," says {a}.'
  approaches:
  - name: rates
    how: talk
    sign: They might be asked about their own rates.
    about: No sick pay, in that line of work, and they bring their own sticks.
    ways: {convince: average, law: easy, teaching: easy}
    calls-on: [trade]
    passed: "{a} {a:take} them through it. They down tools, and elect $crook to go to prison with them."
    failed: "{a} {a:raise} the matter of pensions, and it turns out that theirs are rather good."
  - name: press
    how: talk
    sign: A press camera would change the tone.
    about: The firm has a new advertisement out, about being a family.
    ways: {photography: easy, journalism: very-easy}
    passed: "{a} {a:ask} them to hold it just like that, and for their names from left to right. They drop everything."
    failed: They pose for {a}, and order copies.
  - name: banner
    how: sneak
    sign: The banner is big enough to leave behind.
    about: Stood up on its poles, it would go on picketing by itself.
    ways: {coordination: above-average}
    calls-on: [unseen]
    passed: "{a} {a:prop} it up, and they are still threatening it long after $victim has left."
    failed: The wind gets it, and unveils {a}.
  - name: gateway
    how: talk
    sign: You could stand in the gateway.
    about: They have all been turned away from somewhere by someone like you.
    only-for: [doorman]
    ways: {strength: easy}
    calls-on: [threat]
    passed: '{a} {a:fold} {a:his} arms and {a:say} "Not in those shoes." They form a queue, and are arrested from it.'
    failed: They are on the list, and show {a} where.
  beat:
    when: before
    stake: surprise
    scene: They came in a coach, and the driver is watching the road with his hand on the horn.
    tasks:
    - name: coach
      sign: The coach could be wanted elsewhere.
      about: It is on a yellow line, and you could be from the depot.
      ways: {large-truck: easy, disguise: average}
      passed: "{a} {a:tell} him that he is relieved, and {a:park} it in a car wash."
      failed: "{a} {a:call} it a bus, and he knows."
    - name: form guide
      sign: He has a form guide open on the wheel.
      about: A good enough tip would take him to the nearest bookmaker.
      ways: {gambling: easy, "riding:horse": average}
      passed: "{a} {a:mention} what {a:his} cousin at the stables said. The seat is still warm."
      failed: "{a} {a:recommend} a horse that he has already been let down by."
    - name: blind spot
      sign: There is a blind spot all down the near side.
      about: It is eighteen inches wide, and moves when he does.
      ways: {coordination: above-average, stealth: easy}
      passed: "{a} {a:pass} under his elbow."
      failed: "{a} {a:appear}, enormous, in the little round mirror."
    last-resort:
      name: hoot
      sign: You could be hooted at, and go on.
      says: "{a} {a:walk} in to the first bars of Colonel Bogey."
  course: When the others get back with the chips, they have to ask which heap is her.
  saved: The picket at $place held, with $angel on it. Talks resume.
  lost: The dispute at $place has ended amicably. The steward can take fluids.

pirate-radio:
  name: a raid on a radio station
  crook: wrecker
  venues: [roof, home]
  call: The wireless says that it is being attacked at $place, and then the weather.
  scene: An aerial made of bedsteads is being rocked to and fro.
  victim:
    name: broadcaster
    pronouns: they
    description: Every night they read out who paid whom. Tonight's tape is in a cash box, and they have lost the key; once it is on the air there is no point in any of this.
    doing: "{a} is picking a cash box with a stylus, and giving a commentary."
    thanks: That was an Angel, listeners, live. I've had a card from a Mrs Lomax asking for it again.
  criminals: [2, 3]
  objective: hold-out
  doing: ["{a} is pulling out plugs, and has silenced a kettle.", "{a} is snapping records, after reading the labels."]
  greeting: '"I''ve got a request," says {a}.'
  approaches:
  - name: microphone
    how: talk
    sign: The microphone is still open.
    about: Nine thousand people have heard them call each other by name.
    ways: {journalism: easy, "performance:acting": easy, electronics: easy}
    passed: "{a} {a:thank} tonight's guests, and {a:spell} them. They ask if they can say hello to their solicitor."
    failed: "{a} {a:tap} it, and they notice the red light."
  - name: relay
    how: sneak
    sign: The show could go out by relay.
    about: There is a spare transmitter in a pram, across the way.
    ways: {computer-technology: easy, computer-programming: easy}
    passed: "{a} {a:patch} it over. They go on smashing a station that $victim has left."
    failed: "{a} {a:cross} it with the shipping forecast."
  - name: guy wire
    how: sneak
    sign: A guy wire runs down to the next yard.
    about: It would bear two, and a coat hanger.
    ways: {strength: above-average, mountaineering: easy}
    passed: "{a} {a:go} down it with $victim, who describes the view."
    failed: "{a} {a:stop} halfway, and {a:hang} there being looked at."
    harm: 3
  - name: tape
    how: sneak
    sign: You could put the tape everywhere at once.
    about: Their laptop has no password that you would call one.
    only-for: [hacker]
    ways: {intellect: easy}
    passed: "{a} {a:press} a key, and every telephone in the room starts playing it. $victim leaves during the chorus."
    failed: It wants to install something first, {a} {a:find}.
  beat:
    when: after
    stake: clue
    scene: The switchboard is lit up. One of the callers knows something, and the rest have views.
    tasks:
    - name: whisper
      sign: One caller is whispering in Spanish.
      about: She cleans for somebody, and is ringing from his desk.
      ways: {"language:spanish": very-easy, journalism: average}
      passed: "{a} {a:keep} her talking as far as the address on the blotter."
      failed: "{a} {a:ask} her to speak up, and she does not."
    - name: trace
      sign: The calls could be traced.
      about: One comes from a number that has rung every night, and never spoken.
      ways: {computer-operation: easy, computer-programming: easy}
      passed: "{a} {a:run} it back to somebody who likes to hear himself mentioned."
      failed: "{a} {a:track} down the speaking clock."
    - name: background
      sign: Line three has something in the background.
      about: Never mind what he is saying.
      ways: {intellect: above-average}
      calls-on: [hearing]
      passed: "{a} {a:make} out a level crossing and a parrot, which narrows it to one."
      failed: "{a} {a:hear} only what he thinks about cyclists."
    last-resort:
      name: record
      sign: You could put on a long record.
      says: "{a} {a:lower} the needle, and the lights go out one by one."
  course: The aerial goes over. All round the ward, people thump their sets.
  saved: Broadcasting from $place continues, with a jingle about $angel.
  lost: There is now a hiss where $place used to be. $Gang say that it is more balanced.

newsstand:
  name: a burning of newspapers
  crook: censor
  venues: [street, platform, shop]
  hours: day
  call: The early edition is being bought up at $place, without money, and set alight.
  scene: A stack of newspapers is going into a dustbin, with flames coming out.
  victim:
    name: newsvendor
    pronouns: he
    age: old
    description: He has shouted the same two syllables for thirty years, and never read the thing. He gathers that someone is on page five.
    doing: "{a} is sitting on the last bundle, shouting quietly."
    thanks: Paper? No, go on, have it. What's it say?
  criminals: [1, 3]
  doing: ["{a} is feeding the fire, a sports section at a time.", "{a} is keeping a cutting for Mother."]
  greeting: '"There''s no news today," says {a}.'
  approaches:
  - name: print run
    how: talk
    sign: The print run is ninety thousand.
    about: They have done two hundred, and there is a later edition.
    ways: {journalism: very-easy, merchant: easy}
    passed: "{a} {a:work} out that they will be finished in March. $crook stops, and looks almost grateful."
    failed: "{a} {a:mention} the other stands, and {a:are} asked for a list."
  - name: picture
    how: talk
    sign: The picture on page five is the real grievance.
    about: It makes $crook look fat. A better could be taken, in custody.
    ways: {photography: easy, "artistic-expression:drawing": easy}
    passed: "{a} {a:promise} a three-quarter profile, and $crook comes along to sit for it."
    failed: "{a} {a:say} that the camera cannot lie."
  - name: bundle
    how: sneak
    sign: The last bundle could be swapped for yesterday's.
    about: It is much the same news.
    ways: {coordination: above-average, sleight-of-hand: easy}
    passed: "{a} {a:make} the change under him, and $victim sets up with today a few yards off."
    failed: The string breaks, and {a} {a:publish} it to the four winds.
  - name: page five
    how: talk
    sign: You have read page five, and can recite it.
    about: Burning you would be a much bigger job.
    only-for: [photographic-memory, reporter]
    ways: {intellect: easy}
    calls-on: [memory]
    passed: "{a} {a:give} it to the whole street, with the captions. There is nothing left to suppress."
    failed: "{a} {a:give} them page four, which is gardening."
  beat:
    when: after
    stake: clue
    scene: The story was cut by the lawyers. A proof of the whole of it was used to wrap the bundle, and is half burnt.
    tasks:
    - name: char
      sign: The char can still be read, in the right light.
      about: Ink shines when paper has stopped.
      ways: {science: easy, photography: easy, criminal-investigation: easy}
      passed: "{a} {a:lift} out the paragraph that was too true to print."
      failed: "{a} {a:breathe} out."
    - name: marks
      sign: What is left is in printer's marks.
      about: The crossings-out are the best part.
      ways: {journalism: easy, "artistic-expression:writing": easy}
      passed: '{a} {a:put} back the names, wherever it says "a businessman".'
      failed: "{a} {a:restore} eleven commas."
    - name: embers
      sign: The rest is still in the embers.
      about: It would have to be now.
      ways: {health: above-average}
      calls-on: [will]
      passed: "{a} {a:pick} it out, and {a:read} it while putting out {a:his} cuff."
      failed: "{a} {a:save} the horoscopes."
      harm: 2
    last-resort:
      name: correction
      sign: You could wait for the correction.
      says: "{a} {a:drop} the ashes in the bin. It will say that there was no such street."
  course: The last bundle goes in. He stands there from habit, calling out nothing for sale.
  saved: This newspaper was on sale at $place, thanks to $angel. See page five.
  lost: Readers at $place may have missed yesterday's issue. We have been asked not to repeat it.

concrete-boots:
  name: a fitting for concrete
  crook: contractor
  venues: [water, works]
  hours: night
  lasts: 420
  call: Somebody is mixing cement at $place, at this hour, round somebody else.
  scene: A tin bath stands at the brink of a long drop, with a man in it up to the shins.
  victim:
    name: building inspector
    pronouns: he
    description: He would not pass the flats. He cannot help noticing that this is the same concrete.
    doing: "{a} stands in a bath with his trousers rolled, frowning at the aggregate."
    thanks: Far too much sand. I'd have been out of it in a week.
    threatened: true
  criminals: [2, 3]
  doing: ["{a} prods the mix, and looks at a watch.", "{a} is smoothing the top with a float, and taking pride in it."]
  greeting: '"Don''t step in that," says {a}.'
  approaches:
  - name: mix
    how: talk
    sign: That mix is never going to set.
    about: They will be here until the day shift comes.
    ways: {civil-engineering: very-easy, military-engineering: easy}
    passed: "{a} {a:draw} a finger through it. They have been sold their own cement, and it breaks them."
    failed: "{a} {a:say} what it lacks, and they have some."
  - name: shoes
    how: sneak
    sign: His shoes are a size too big.
    about: With the laces cut he could step out of the whole arrangement.
    ways: {escape: very-easy, stealth: average}
    passed: "{a} {a:lift} $victim out in his socks. Later there is a splash, and satisfaction."
    failed: There is a loud, slow, sucking noise, with {a} at the end of it.
  - name: mixer
    how: sneak
    sign: The mixer is tilted their way.
    about: It has another load in it.
    ways: {strength: above-average}
    passed: "{a} {a:heave}, and everybody has boots. $victim is carried off in his bath."
    failed: "{a} {a:go} round with it once."
  - name: sugar
    how: sneak
    sign: A bag of sugar stops concrete dead.
    about: You always have some on you, and their tea is just there for cover.
    only-for: [cook, labourer]
    ways: {coordination: easy}
    passed: "{a} {a:sweeten} the bath in passing. When they next look, it is porridge, with two holes in it."
    failed: "{a} {a:sugar} the tea, and {a:are} asked who {a:his} friend is."
  beat:
    when: after
    stake: victim
    scene: Lime burns, and $victim has begun to mention his ankles.
    tasks:
    - name: vinegar
      sign: It wants vinegar, and plenty.
      about: Water alone will only spread it.
      ways: {first-aid: easy, science: very-easy, poisons: easy}
      passed: "{a} {a:souse} him to the knee. He smells of chips, and will keep his skin."
      failed: "{a} {a:rub} it in."
    - name: crust
      sign: The crust has to be cracked off.
      about: There is a grain to it, as with a crab.
      ways: {civil-engineering: easy, demolition: easy}
      passed: "{a} {a:tap} once, and it falls away in two neat moulds."
      failed: "{a} {a:find} the ankle bone first."
    - name: tap
      sign: He could be carried to a tap.
      about: He is a slight man, except at the bottom.
      ways: {strength: above-average, lifting: easy}
      passed: "{a} {a:run} him under it until he is pink."
      failed: "{a} {a:get} him up, and he swings like a bell."
    last-resort:
      name: clump
      sign: He can clump to the hospital.
      says: "{a} {a:give} him an arm. They can be heard for a mile."
  course: The bath is tipped over the edge. It falls apart on the way, and he is found at dawn, barely alive.
  saved: An inspector was taken out of the foundations at $place by $angel. The flats have failed.
  lost: The new flats have been passed by a deputy. His chief is indisposed, after a visit to $place.

fixed-fight:
  name: a fixed fight
  crook: promoter
  venues: [street, works, park]
  hours: night
  call: A boxer at $place has won by mistake, and is having it explained to him.
  scene: A ring has been made of four oil drums, and the crowd has tactfully left.
  victim:
    name: boxer
    pronouns: he
    description: He was to go down in the fifth. He only put out a glove to steady himself, and the other man ran on to it.
    doing: "{a} sits on a bucket with his gloves still tied, unable to so much as blow his nose."
    thanks: Thirty-one fights and it's the first I've won. I don't care for it.
  criminals: [2, 4]
  doing: ["{a} is tearing up betting slips, and counting aloud.", "{a} is choosing a spanner."]
  greeting: '"No autographs," says {a}.'
  approaches:
  - name: other man
    how: talk
    sign: The other man was paid to lose as well.
    about: Somebody has backed both ends, and it is somebody here.
    ways: {gambling: easy, streetwise: average}
    passed: "{a} {a:show} who came out ahead. They all want to give evidence against each other."
    failed: "{a} {a:lose} the thread, and {a:seem} to be confessing."
  - name: rules
    how: talk
    sign: By the rules, it was no contest.
    about: The round ran long, so all bets are off and nobody is out a cent.
    ways: {"sports:wrestling": easy, law: average, combat-awareness: easy}
    passed: "{a} {a:declare} it void. They are so relieved that they agree to everything, including arrest."
    failed: "{a} {a:cite} the Marquess of Queensberry, and they ask where he drinks."
  - name: towel
    how: sneak
    sign: A towel over the head makes anyone a second.
    about: Fighters are led away like that all the time.
    ways: {coordination: above-average, disguise: easy}
    passed: "{a} {a:steer} him out through the middle of them, rubbing his neck."
    failed: With the towel on, he cannot see the drum, and {a} {a:forget} to mention it.
  - name: five rounds
    how: talk
    sign: You could offer to go five rounds in his place.
    about: They have seen you work, and need only be reminded.
    only-for: [prizefighter]
    ways: {strength: easy}
    calls-on: [threat]
    passed: "{a} {a:begin}, slowly, to wind on a bandage. By the second hand there are no takers."
    failed: They have seen {a} work, and cheer up.
  beat:
    when: after
    stake: victim
    scene: $victim asks what round it is, for the third time. One pupil is bigger than the other.
    tasks:
    - name: eyes
      sign: His eyes should follow a finger.
      about: It will show whether this is tonight's or the usual.
      ways: {medicine: very-easy, first-aid: easy}
      passed: "{a} {a:catch} it in time, and {a:get} him lying the right way with a note pinned on."
      failed: He follows {a's} finger, and hits it.
    - name: talking
      sign: He must be kept talking.
      about: He can remember every fight that he ever lost.
      ways: {"sports:wrestling": easy, journalism: easy, teaching: average}
      passed: "{a} {a:take} him through all thirty, and he is clearer with each."
      failed: "{a} {a:cough}, and he takes it for the bell."
    - name: injury
      sign: You have had this injury yourself, often.
      about: It cleared up by teatime, but you remember what helped.
      only-for: [rapid-healing, regeneration, prizefighter]
      ways: {intellect: easy}
      passed: "{a} {a:put} the ice exactly there, and his eyes come level."
      failed: "{a} {a:advise} walking it off."
    - name: lie down
      sign: He must not be let lie down.
      about: He is fifteen stone, and has been trying to all evening.
      ways: {strength: above-average}
      calls-on: [stamina]
      passed: "{a} {a:waltz} him about until a doctor comes."
      failed: He clinches, and {a} {a:go} down for eight.
    last-resort:
      name: sleep
      sign: You could let him sleep, and hope.
      says: "{a} {a:put} a coat over him. He will be slower after this, by about a word in five."
  course: They take it out of his right hand. He keeps saying that it was a fair result.
  saved: An upset at $place was followed by another, when $angel met $gang.
  lost: The winner of Friday's bout at $place has retired, in several places.

forced-wedding:
  name: a forced wedding
  crook: chief usher
  venues: [street, home, park]
  hours: day
  call: A bride at $place has said "I don't", and they are going on with it.
  scene: Two rows of chairs have been set out, and all the ushers are facing inward.
  victim:
    name: bride
    pronouns: she
    description: She is being given away against her father's account at the card table. She has running shoes on under it.
    doing: "{a} is holding her bouquet by the blunt end."
    thanks: I've got an exam on Monday. Does anyone want a cake?
  criminals: [2, 4]
  doing: ["{a} is giving the responses for her, in a high voice.", "{a} has a buttonhole, and something under it."]
  greeting: '"Bride or groom?" says {a}. "Wrong."'
  approaches:
  - name: impediments
    how: talk
    sign: They are coming to the part about impediments.
    about: Anybody may speak, and there are about five.
    ways: {law: easy, research: average, social-grace: average}
    passed: "{a} {a:begin} with the groom's present wife. The ushers give themselves up sooner than meet her."
    failed: "{a} {a:speak}, and {a:are} told for ever to hold {a:his} peace."
  - name: veil
    how: sneak
    sign: One veil looks much like another.
    about: It would hold for about as long as she needs.
    ways: {disguise: very-easy, "performance:acting": average}
    passed: The veil is lifted on a hatstand. {a} and $victim are by then behind the marquee.
    failed: "{a} {a:get} as far as the ring, which will not go on."
  - name: first dance
    how: sneak
    sign: There has to be a first dance.
    about: With long enough steps it could finish in the next street.
    ways: {"artistic-expression:dance": very-easy, acrobatics: average, coordination: above-average}
    passed: "{a} {a:cut} in, and {a:reverse} her through the caterers and away."
    failed: "{a} {a:stand} on the train, and she goes on without it."
  beat:
    when: after
    stake: victim
    scene: $victim's father has turned up, weeping, with the note of hand. It is still owed.
    tasks:
    - name: deck
      sign: The deck that he lost with is in his pocket.
      about: He kept it to reproach himself.
      ways: {gambling: very-easy, sleight-of-hand: easy}
      passed: "{a} {a:show} him the five kings. A debt like that is not owed by anybody."
      failed: "{a} {a:go} through it twice, and he is just very bad at cards."
    - name: note
      sign: The note has grown a nought.
      about: The ink is not quite the same black.
      ways: {forgery: very-easy, law: average}
      passed: "{a} {a:bring} it down to ninety dollars, which he has."
      failed: "{a} {a:find} a nought that has been left off."
    - name: truths
      sign: He could be told some home truths.
      about: She is too fond of him to do it.
      ways: {intellect: above-average}
      calls-on: [threat]
      passed: "{a} {a:take} him behind the cake. He comes out and hands her his wallet, for good."
      failed: He bets {a} that he can give it up.
    last-resort:
      name: contribution
      sign: You could make a contribution.
      says: "{a} {a:give} him a start on it. He is seen looking at the racing page."
      cash: 8
  course: She is pronounced. Rice is thrown, hard.
  saved: The wedding at $place did not take place. $angel objected.
  lost: Married at $place, under guard. The bride wore an expression.

sweatshop:
  name: a lock-in
  crook: overseer
  venues: [works, home, shop]
  lasts: 360
  call: A note has been found in a new shirt. It says $place, and Help, and Cool Iron.
  scene: A wire cage takes up half the room, with twelve people in it making collars.
  victim:
    name: machinist
    pronouns: she
    description: She has put a note in every pocket since August. She has been at the padlock with a needle for nearly as long.
    doing: "{a} has both arms through the wire, and is feeling for the last pin."
    thanks: Four thousand notes. Does nobody in this country use the top pocket?
  criminals: [1, 3]
  objective: hold-out
  doing: ["{a} is timing somebody's cough.", "{a} is winding the clock back ten minutes."]
  greeting: '"Trade only," says {a}.'
  approaches:
  - name: inspection
    how: talk
    sign: An inspection is nineteen years overdue.
    about: There is a separate fine for each thing in sight.
    ways: {"law:property": easy, civil-engineering: average, disguise: average}
    passed: "{a} {a:reach} the fire exit, which is painted on. $crook asks whether prison would be cheaper."
    failed: "{a} {a:are} handed an envelope, and {a:open} it before thinking."
  - name: plan
    how: sneak
    sign: The twelve could be told a plan, across the noise.
    about: They have all learnt to talk without it.
    ways: {lip-reading: very-easy, "language:sign": very-easy, "language:cantonese": easy}
    passed: "{a} {a:mouth} it once. At the word, twelve people lift the cage and walk off in it."
    failed: "{a} {a:are} understood to want more collars."
  - name: belt
    how: sneak
    sign: The drive belt runs everything.
    about: Thrown off, it would go round the room like a python.
    ways: {strength: above-average, mechanical-engineering: easy}
    passed: "{a} {a:kick} it off the wheel. It opens the cage on its second lap, and the hands walk out."
    failed: It takes {a} up to the ceiling, and lets go.
    harm: 3
  beat:
    when: after
    stake: victim
    scene: They are out, and will not leave. $victim says that their papers and pay are in the office.
    tasks:
    - name: desk
      sign: The desk has a drawer that is too short.
      about: There is something behind it, and a spring.
      ways: {traps: easy, lockpicking: easy, notice: average}
      passed: "{a} {a:draw} out twelve passports in a rubber band."
      failed: The spring is a mousetrap, and has {a}.
    - name: payroll
      sign: The payroll is on an old computer.
      about: It has been deducting for air.
      ways: {computer-operation: easy, computer-programming: very-easy}
      passed: "{a} {a:change} one minus sign, and the printer starts on the cheques."
      failed: It fines {a} for lateness.
    - name: dummy
      sign: You simply feel that it is in the dummy.
      about: There is no reason to think so.
      only-for: [intuition]
      ways: {intellect: easy}
      passed: "{a} {a:unscrew} its head, and there it all is."
      failed: "{a} {a:search} the dummy, intimately, before twelve witnesses."
    - name: partition
      sign: The office partition is only hardboard.
      about: There is no need to find the right drawer if you have all of them.
      ways: {strength: above-average}
      passed: "{a} {a:bring} the office out to them, and they help themselves."
      failed: "{a} {a:find} the one place where it is brick."
    last-resort:
      name: shirts
      sign: They can take it in shirts.
      says: "{a} {a:help} them load up. They go off with forty each, and no names."
  course: A van backs up. By evening there is only lint, and twelve clean squares on the floor.
  saved: Twelve machinists knocked off at $place, for the first time since spring. $angel held the door.
  lost: Shirts are cheaper than ever. Nobody at $place could say why.

juror:
  name: a got-at juror
  crook: fixer
  venues: [street, shop, platform]
  hours: day
  call: A lady at $place keeps being given things, and is asking for it to stop.
  scene: A hamper, a fur stole and a small wreath have been laid out in a row, to choose from.
  victim:
    name: juror
    pronouns: she
    description: She is number seven, and the only one who has been listening. She has been shown a picture of her own cat.
    doing: "{a} has her hands behind her, so that nothing can be put in them."
    thanks: I'd been inclined to acquit, you know, until this.
  criminals: [1, 2]
  objective: keep-quiet
  doing: ["{a} is remarking how easily a cat gets shut in things.", "{a} is holding a ham, persuasively."]
  greeting: '"We''re just discussing the evidence," says {a}.'
  approaches:
  - name: embracery
    how: talk
    sign: The offence is called embracery.
    about: It carries more than the thing being tried.
    ways: {"law:criminal": very-easy, research: average}
    passed: "{a} {a:name} it, and the term. $crook had thought that it was just manners, and gives up."
    failed: '{a} {a:say} "embracery", and {a:get} a very odd look.'
  - name: cat
    how: talk
    sign: That is not her cat.
    about: Hers is a tom, and that is a tortoiseshell. They have been menacing the wrong one.
    ways: {veterinary: easy, animal-handling: easy, photography: average}
    passed: "{a} {a:point} out whose cat it is. It is the judge's, and $crook goes white and quiet."
    failed: "{a} {a:say} so, and $victim, being truthful, gives the right address."
  - name: bus
    how: sneak
    sign: A bus is about to pull out.
    about: Two could step on backward as the doors shut.
    ways: {coordination: above-average}
    calls-on: [timing]
    passed: "{a} and $victim recede from the conversation at fifteen miles an hour."
    failed: The doors close on {a's} coat, and open again, with a sigh.
  - name: friend
    how: talk
    sign: Everybody knows whose friend she would be.
    about: You need only be seen to wish her good morning.
    only-for: [reputation, charisma]
    ways: {intellect: easy}
    passed: "{a} {a:ask} after her knee. $crook looks from one to the other, and packs up the ham for the police."
    failed: She does not like to be spoken to by people who are in the papers, and tells {a} so.
  beat:
    when: after
    stake: clue
    scene: The hamper has been left. Somebody ordered it, and somebody was sent the bill.
    tasks:
    - name: shop
      sign: The shop that packed it is very discreet.
      about: They would tell a customer of the right sort.
      ways: {social-grace: very-easy, merchant: average}
      passed: "{a} {a:ring} to complain of the quails, and {a:are} read the account."
      failed: '{a} {a:say} "serviette".'
    - name: card
      sign: The card is in a disguised hand.
      about: It is only disguised as far as the second line.
      ways: {forgery: easy, criminal-investigation: easy}
      passed: "{a} {a:know} that g from a dozen threatening letters."
      failed: "{a} {a:prove} that it was written by the florist."
    - name: ham
      sign: The ham is home-cured.
      about: You know that smoke, and whose yard it is done in.
      only-for: [cook, shopkeeper]
      ways: {intellect: easy}
      calls-on: [smell]
      passed: "{a} {a:take} one slice, and {a:name} the street."
      failed: "{a} {a:need} another slice, and another, and then there is no evidence."
    - name: straw
      sign: There is straw all the way down.
      about: Packers drop things.
      ways: {intellect: above-average}
      calls-on: [senses]
      passed: "{a} {a:come} up with the delivery note, made out to $gang."
      failed: "{a} {a:find} the Stilton, with a thumb."
    last-resort:
      name: usher
      sign: It will have to go to the usher, and be eaten.
      says: "{a} {a:hand} it in. It is marked Exhibit F, and gets lighter."
  course: She takes the ham, in the end, as if it were hot.
  saved: A jury has convicted, after $angel had a word at $place.
  lost: One of $gang was acquitted in four minutes. A juror from $place has given up meat.
