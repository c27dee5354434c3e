# Small trades that are not honest ones. The keys are in ../../areas/incident_schema.py.
drain-covers:
  name: a theft of drain covers
  crook: iron merchant
  venues: [street, works]
  call: Holes are appearing at $place, in a row. There is a voice in one.
  scene: A stack of manhole covers is growing, and so is the stack's list to one side.
  victim:
    name: sewerman
    pronouns: he
    description: He was coming up for air when his roof was stolen. They have put the heap on his fingers' side of the hole.
    doing: "{a} is showing from the chin up, at the level of the boots."
    thanks: You get a nicer class of thing floating past down there, frankly.
    threatened: true
  criminals: [1, 3]
  doing:
  - "{a} is bowling one along like a hoop."
  - "{a} is trying to remember where the holes are."
  greeting: '"Watch your step," says {a}, and means it.'
  approaches:
  - name: gas
    sign: They could be warned about the gas.
    how: talk
    about: With this many lids off, it comes up to see who is smoking.
    ways: {convince: easy}
    passed: "{a} {a:back} away from $crook's cigarette. It is eaten, and the rest is formality."
    failed: They sniff, and say that it reminds them of home.
  - name: raised
    sign: A cover two holes along could be raised.
    how: sneak
    about: He can get there underneath.
    ways: {lifting: easy}
    passed: "{a} {a:lift} it, and $victim surfaces behind a parked car."
    failed: "{a} {a:let} out something with whiskers."
  - name: step back
    sign: They could be got to step back.
    how: sneak
    about: It need only be one pace each.
    ways: {coordination: average}
    passed: "{a} {a:ask} them to squeeze in for a picture, and {a:help} $victim out as they go in."
    failed: "{a} {a:step} back to show how."
  beat:
    when: after
    stake: victim
    scene: $victim's mate is still below, and the ladder has gone with the scrap.
    tasks:
    - name: chimneyed
      sign: The shaft could be chimneyed.
      about: Back on one side, feet on the other, and do not look at either.
      ways: {acrobatics: easy}
      passed: "{a} {a:go} down, and {a:come} up with a man in {a:his} lap."
      failed: "{a} {a:go} down."
    - name: winch
      sign: Their winch could be turned to good.
      about: It has a pawl missing.
      ways: {mechanic: easy}
      passed: "{a} {a:wind} him up like a bucket. $victim takes back several things that he said."
      failed: "{a} {a:raise} him halfway, three times."
    - name: braces
      sign: He could be pulled up by his braces.
      about: They are council issue.
      ways: {strength: average}
      passed: "{a} {a:heave}, and he arrives a moment after they do."
      failed: "{a} {a:are} left holding them."
    last-resort:
      name: outfall
      sign: He can walk to the outfall.
      says: "{a} {a:call} down directions. It is six miles, and $victim will have to tell the wife."
  course: The van goes off on its axles. For a week, people at the bus stop are fewer than they were.
  saved: The lid has been put back on $place by $angel.
  lost: Pedestrians at $place are asked to keep a hand raised, so that they can be found.

duel:
  name: a duel
  crook: second
  venues: [street, park, roof]
  call: Two parties are standing back to back at $place, and one keeps asking what for.
  scene: A case of pistols lies open. One of them is a cigarette lighter.
  victim:
    name: glove salesman
    pronouns: he
    description: He was showing a sample, and it slipped, across a face.
    doing: "{a} has taken six of his ten paces, very small."
    thanks: I was given choice of weapons. I said I'd rather not, and they wrote down pistols.
    threatened: true
  criminals: [1, 3]
  doing:
  - "{a} is counting, and has skipped seven."
  - "{a} is measuring somebody for a box, by eye."
  greeting: '"Are you the surgeon?" says {a}.'
  approaches:
  - name: code
    sign: The code is strict about rank.
    how: talk
    about: A gentleman cannot go out with somebody in trade.
    ways: {research: easy}
    passed: "{a} {a:cite} the page. $crook would sooner be arrested than be thought common."
    failed: It allows a horsewhip instead.
  - name: ten
    sign: He need not stop at ten.
    how: sneak
    about: Somebody might fall in beside him, and keep counting.
    ways: {stealth: easy}
    passed: "{a} {a:get} him to four hundred, and on to a bus."
    failed: He turns round, from honesty.
  - name: pistols
    sign: The pistols could be changed over.
    how: sneak
    about: They are being held out on a cushion.
    ways: {coordination: average}
    passed: "{a} {a:shuffle} them. The injured party fires a small steady flame, and $victim leaves unnoticed."
    failed: "{a} {a:change} them twice."
  beat:
    when: after
    stake: victim
    scene: $victim is lying down, quite sure that he has been shot. There is a red stain spreading from his pocket.
    tasks:
    - name: wound
      sign: The wound should be looked at.
      about: It smells of stationery.
      ways: {first-aid: easy}
      passed: "{a} {a:extract} a burst pen, and he is expected to live."
      failed: '{a} {a:say} "Oh dear," and he dictates a farewell.'
    - name: last words
      sign: His last words could be criticised.
      about: Nobody wants to go on a weak line.
      ways: {convince: easy}
      passed: "{a} {a:turn} down three drafts, and he sits up to argue."
      failed: "{a} {a:are} moved to tears."
    - name: dozen pairs
      sign: He might be asked the price of a dozen pairs.
      about: Some things go deeper than death.
      ways: {intellect: average}
      passed: "{a} {a:mention} the fur-lined. He is on his feet with the order book."
      failed: He leaves them to {a}.
    last-resort:
      name: carried off
      sign: He can be carried off.
      says: "{a} {a:cover} his face. $victim will wake in the wrong part of the hospital."
  course: There is a bang and a click. Honour is satisfied, and he is hit in the samples.
  saved: An affair of honour at $place was stopped by $angel.
  lost: $victim was winged at $place, and now travels in single gloves.

alibi:
  name: a manufactured alibi
  crook: old friend
  venues: [street, shop, home]
  call: A stranger at $place is being told what a nice time she had last Tuesday.
  scene: Party hats have been handed round, and a calendar is being held up for the photograph.
  victim:
    name: magistrate's clerk
    pronouns: she
    description: She has never told a lie, and is known for it. That is what makes her worth having.
    doing: "{a} is wearing a paper crown, like a martyr."
    thanks: I was descaling the kettle on Tuesday. I'd begun to prefer their version.
  criminals: [1, 3]
  doing:
  - "{a} is reminding her how they laughed."
  - "{a} is setting a clock to ten past nine."
  greeting: '"You were there too," says {a}. "You did your impressions."'
  approaches:
  - name: calendar
    sign: The calendar is last year's.
    how: talk
    about: It puts them all together on the night of something much worse.
    ways: {notice: easy}
    passed: "{a} {a:remind} them what happened then. They own up to Tuesday at once."
    failed: "{a} {a:point} it out, and they have a spare."
  - name: flash
    sign: The flash could be turned up.
    how: sneak
    about: It has a setting for cathedrals.
    ways: {electronics: easy}
    passed: "{a} {a:take} the picture. When they can see again, it is of an empty crown."
    failed: "{a} {a:get} it in the face."
  - name: cake
    sign: They could be asked, separately, about the cake.
    how: talk
    about: Nobody has agreed what kind it was.
    ways: {intellect: average}
    passed: "{a} {a:get} sponge, fruit and haddock. The defence rests."
    failed: They all say Battenberg.
  beat:
    when: after
    stake: clue
    scene: They have left the list of times for which $gang need to have been elsewhere. The last has not happened yet.
    tasks:
    - name: dates
      sign: The dates could be laid against the newspapers.
      about: There is a pattern in what went missing.
      ways: {research: easy}
      passed: "{a} {a:see} what is next in the series."
      failed: "{a} {a:prove} that they caused an eclipse."
    - name: hour
      sign: The hour is the thing.
      about: Only one place changes its watchman then.
      ways: {streetwise: easy}
      passed: "{a} {a:know} the gate."
      failed: He has gone on to flexible working.
    - name: entry
      sign: One entry has a note to bring wellingtons.
      about: That rules out a good deal.
      ways: {intellect: average}
      passed: "{a} {a:rule} out the rest."
      failed: "{a} {a:get} it down to outdoors."
    last-resort:
      name: read about it
      sign: You could wait and read about it.
      says: "{a} {a:fold} the list into a boat."
  course: She signs the back of the photograph, "With love, and all evening".
  saved: A party that never took place at $place was broken up by $angel.
  lost: Charges against $gang are dropped. They were at $place with $victim, who looks ill.

chip-fat:
  name: a theft of chip fat
  crook: siphoner
  venues: [street, shop]
  call: A hose has been put into the fish bar's van at $place, and somebody is sucking.
  scene: A thick gold rope of dripping is going into a jerrycan.
  victim:
    name: fish fryer
    pronouns: she
    description: It was her grandfather's fat, and has only ever been topped up. They want it to run a lorry on.
    doing: "{a} is standing on the hose, and sliding."
    thanks: There's a bit of every Friday since the war in that. You can't buy it.
  criminals: [1, 3]
  objective: stop-runner
  doing:
  - "{a} is spitting, thoughtfully."
  - "{a} is finding it hard to hold anything."
  greeting: '"Salt and vinegar?" says {a}, making a fist.'
  approaches:
  - name: injectors
    sign: It will set in their injectors.
    how: talk
    about: The lorry will stop at the first cold hill, and be followed by gulls.
    ways: {mechanic: easy}
    passed: "{a} {a:describe} the getaway. $crook would rather be taken now, with dignity."
    failed: They have fitted a little heater.
  - name: can
    sign: The can is nearly full, and unattended.
    how: sneak
    about: It has no handle that will stay held.
    ways: {lifting: easy}
    passed: "{a} {a:hug} it away, with $victim behind, and pursuit is impossible on that surface."
    failed: It shoots up out of {a's} arms.
  - name: blow
    sign: A good blow would send it the other way.
    how: sneak
    about: Somebody has the far end in their mouth.
    ways: {health: average}
    passed: "{a} {a:blow}. $victim drives off during the first aid."
    failed: The other party blows harder.
  beat:
    when: after
    stake: crook
    scene: $crook has fallen in the spillage, and is leaving on one hip at a fair speed.
    tasks:
    - name: skated
      sign: It could be skated.
      about: Long strokes, and hands behind the back.
      ways: {acrobatics: easy}
      passed: "{a} {a:glide} up, and {a:finish} with a lift."
      failed: "{a} {a:do} the splits, and {a:are} some time undoing them."
    - name: camber
      sign: The camber will decide it.
      about: Everything here ends up at the same drain.
      ways: {notice: easy}
      passed: "{a} {a:stroll} to the drain, and {a:wait}."
      failed: It is the other drain.
    - name: batter mix
      sign: There is a sack of batter mix.
      about: Anybody coated in it would have a grip on them.
      ways: {strength: average}
      passed: "{a} {a:dredge} $crook, and {a:get} a firm hold."
      failed: The sack bursts on the backswing.
    last-resort:
      name: slip
      sign: You could let that one slip.
      says: "{a} {a:watch} $crook take the corner, followed by cats."
  course: The last of it goes with a gargle. She is left to start again, with oil.
  saved: Frying continues at $place, by courtesy of $angel.
  lost: A lorry of $gang is making people hungry. The chips at $place are not what they were.

gold-teeth:
  name: a prospecting
  crook: prospector
  venues: [street, platform, park]
  call: An old gentleman has smiled at $place, and started a rush.
  scene: A pair of pliers is being wiped on a trouser leg.
  victim:
    name: retired sailor
    pronouns: he
    age: old
    description: He never trusted banks. It is all on the left side, with something for the funeral at the back.
    doing: "{a} is saying no through his nose."
    thanks: I only laughed at a dog. Thirty years I've been careful.
    threatened: true
  criminals: [1, 3]
  doing:
  - "{a} is telling a joke, and watching closely."
  - "{a} has brought a little sieve."
  greeting: '"I saw him first," says {a}.'
  approaches:
  - name: gold
    sign: That is not gold.
    how: talk
    about: There is a green line at the gum.
    ways: {notice: easy}
    passed: "{a} {a:tell} them that it is cartridge brass. They are too disheartened to run."
    failed: '{a} {a:look}, and {a:blurt} out "Twenty-two carat."'
  - name: set
    sign: They come out as a set.
    how: sneak
    about: He could pass them to somebody behind him.
    ways: {stealth: easy}
    passed: "{a} {a:receive} them warm. He opens wide, is thrown back, and collects them at the corner."
    failed: They chatter in {a's} pocket.
  - name: pliers
    sign: The pliers would bend.
    how: talk
    about: It would make a point about grip.
    ways: {strength: average}
    passed: "{a} {a:hand} them back as a sort of bow. $crook does not want to be next."
    failed: "{a} {a:get} a blood blister."
  beat:
    when: after
    stake: victim
    scene: In the excitement, $victim has swallowed his funeral.
    tasks:
    - name: down
      sign: It has not gone all the way down.
      about: There is a place under the ribs.
      ways: {first-aid: easy}
      passed: "{a} {a:squeeze}, and it rings on the ground like a sovereign."
      failed: "{a} {a:help} it on its way."
    - name: detector
      sign: A detector could be made from a radio.
      about: He would rest easier if he knew where it had got to.
      ways: {electronics: easy}
      passed: "{a} {a:follow} it to a safe depth, and {a:tell} him Thursday."
      failed: "{a} {a:find} a bullet that he had not been told about."
    - name: over
      sign: He could be turned over.
      about: He has been through it at the Equator.
      ways: {strength: average}
      passed: "{a} {a:shake} out the tooth, and a coin from Valparaiso."
      failed: "{a} {a:get} him as far as sideways."
    last-resort:
      name: surgeon
      sign: A surgeon can have it, as the fee.
      says: "{a} {a:point} out the hospital. $victim says that he will just have to go on living."
  course: They work the seam out. He will be on soup.
  saved: A claim staked by $gang at $place was jumped by $angel.
  lost: $victim lost his life savings at $place, and cannot pronounce them.

lifeboat-tin:
  name: an aggressive collection
  crook: collector
  venues: [street, platform, shop]
  call: A charity at $place is turning people upside down.
  scene: Tins are being rattled for the Society for the Relief of Persons.
  victim:
    name: student nurse
    pronouns: they
    description: They made eye contact. They have since adopted a snow leopard, a well and somebody called Trevor.
    doing: "{a} is covered in stickers, and signing again."
    thanks: I only said I had a minute. I don't know why. I've never had one.
  criminals: [1, 3]
  objective: stop-runner
  doing:
  - "{a} is being bubbly, with menaces."
  - "{a} is shaking a tin with a brick in it."
  greeting: '"You look like you care about things," says {a}, blocking the way.'
  approaches:
  - name: charity number
    sign: The charity number could be looked up.
    how: talk
    about: It has too many digits.
    ways: {research: easy}
    passed: "{a} {a:dial} it instead, and $crook's pocket rings. The appeal closes."
    failed: It belongs to a real one, for bishops.
  - name: tablet
    sign: Their tablet does refunds.
    how: sneak
    about: It is under Other, under Other.
    ways: {computer-operation: easy}
    passed: "{a} {a:give} it all back, and $victim slips off while it is being shouted at."
    failed: "{a} {a:become} a Gold Friend."
  - name: sponsor
    sign: You could ask them to sponsor you.
    how: talk
    about: It is a silence, for some years, and they would be doing it too.
    ways: {intellect: average}
    passed: "{a} {a:keep} smiling and stepping in front until $crook begs for a constable."
    failed: They have no change on them, but good luck.
  beat:
    when: after
    stake: clue
    scene: The direct debits all go to one account, and the forms are blowing about.
    tasks:
    - name: account
      sign: The account would answer a polite query.
      about: It has only to be asked in the bank's own voice.
      ways: {computer-programming: easy}
      passed: "{a} {a:get} a statement, and the address that $gang have it sent to."
      failed: "{a} {a:are} asked for a first pet."
    - name: top copy
      sign: The top copy is making for the main road.
      about: It is the one with the treasurer's name.
      ways: {running: easy}
      passed: "{a} {a:stamp} on it, a yard short of a bus."
      failed: It catches the bus.
    - name: trevor
      sign: The picture of Trevor was taken somewhere.
      about: He is standing sadly outside a door.
      ways: {intellect: average}
      passed: "{a} {a:know} the door, and that Trevor collects for $gang."
      failed: "{a} {a:feel} that something ought to be done for him."
    last-resort:
      name: recycled
      sign: They can be recycled.
      says: "{a} {a:bin} the lot, and {a:feel} a small glow."
  course: They are thanked, and told that they have made a real difference.
  saved: Giving at $place is voluntary again, thanks to $angel.
  lost: $victim's wages now go to $gang, who send a newsletter about $place.

mural:
  name: a theft of a wall
  crook: art dealer
  venues: [street, works, roof]
  call: A wall is being removed at $place, on account of a rat that somebody has sprayed on it.
  scene: A stone saw is going round a stencil, and through a good deal of bathroom.
  victim:
    name: tenant
    pronouns: he
    description: The other side of the masterpiece has his towel rail on it. He has twice tried to get it off with bleach.
    doing: "{a} is looking out through the cut, in a shower cap."
    thanks: It's a comment on capitalism, apparently. It's been a terrible draught.
  criminals: [1, 3]
  doing:
  - "{a} is standing back, with head on one side."
  - "{a} is numbering bricks."
  greeting: '"It''s a private view," says {a}.'
  approaches:
  - name: genuine
    sign: It is not genuine.
    how: talk
    about: Underneath, it gives the number of a pest controller.
    ways: {notice: easy}
    passed: "{a} {a:scrape} off the moss. They have spent six hours stealing an advertisement, and it shows."
    failed: The number is thought to be ironic.
  - name: saw
    sign: The saw is plugged in at his shaver socket.
    how: sneak
    about: It would take very little more.
    ways: {electronics: easy}
    passed: "{a} {a:switch} on his heater too. $victim is got out while they look for the fuse."
    failed: "{a} {a:start} his toothbrush."
  - name: holding up
    sign: Somebody should ask what it is holding up.
    how: talk
    about: There are three floors over that rat.
    ways: {intellect: average}
    passed: "{a} {a:point} to the crack. They ask to be arrested from a little further off."
    failed: They say that it holds up a mirror.
  beat:
    when: after
    stake: victim
    scene: The cut piece has begun to lean outward, and $victim's bath is following it.
    tasks:
    - name: walked back
      sign: It could be walked back.
      about: It wants a shoulder under the tail.
      ways: {lifting: easy}
      passed: "{a} {a:ease} it home, and the soap has not moved."
      failed: "{a} {a:get} it back upside down."
    - name: jack
      sign: Their jack would prop it.
      about: The thread is full of brick.
      ways: {mechanic: easy}
      passed: "{a} {a:wind} it tight, and the house sighs."
      failed: "{a} {a:raise} the bath, and nothing else."
    - name: plug
      sign: Somebody could reach in for the plug.
      about: It is the water that weighs.
      ways: {coordination: average}
      passed: "{a} {a:hook} the chain. The wall thinks better of it, with a gurgle."
      failed: "{a} {a:find} the hot tap."
    last-resort:
      name: curtain
      sign: He can hang a curtain.
      says: "{a} {a:stand} clear. $victim now has the only bath in the ward that can be seen from a bus."
  course: The wall goes off on a trailer, with his flannel.
  saved: A work at $place has been saved for the nation by $angel. The tenant is appealing.
  lost: Part of $place has fetched a million. $victim would like his towel back.

exam-papers:
  name: a theft of examination papers
  crook: crammer
  venues: [street, platform]
  call: Somebody at $place is being asked for the answers, and has only got the questions.
  scene: A sealed packet marked GEOGRAPHY II is being steamed over a flask.
  victim:
    name: invigilator
    pronouns: she
    description: She has walked up and down for thirty years without once being spoken to. She does not know where to look.
    doing: "{a} has put her own hand up."
    thanks: You may put your fists down now. That's time.
  criminals: [1, 3]
  objective: stop-runner
  doing:
  - "{a} is copying from a neighbour."
  - "{a} has turned it over, and gone white."
  greeting: '"No talking," says {a}.'
  approaches:
  - name: syllabus
    sign: The syllabus has changed.
    how: talk
    about: Their customers are all sitting Geography I.
    ways: {research: easy}
    passed: "{a} {a:show} them the timetable. They ask to be kept in until the parents have calmed down."
    failed: "{a} {a:get} drawn into oxbow lakes."
  - name: behind
    sign: You could come up behind them, as she would.
    how: sneak
    about: It is done on the sides of the feet.
    ways: {stealth: easy}
    passed: "{a} {a:collect} the papers over their shoulders, and $victim. Nobody dares look up."
    failed: One of {a's} shoes squeaks.
  - name: five minutes
    sign: You could tell them that they have five minutes left.
    how: talk
    about: It goes through anybody, in the right voice.
    ways: {health: average}
    passed: "{a} {a:announce} it. $crook panics, writes a confession, and asks for more paper."
    failed: They have finished early.
  beat:
    when: after
    stake: victim
    scene: The seal is broken, and by the rules $victim must report herself and be struck off.
    tasks:
    - name: seal
      sign: The seal could be closed as it was opened.
      about: It is the same knack, backward.
      ways: {lockpicking: easy}
      passed: "{a} {a:hand} it back virgin. She decides that she saw nothing, as usual."
      failed: "{a} {a:seal} in a thumbprint."
    - name: regulations
      sign: The regulations may have a clause.
      about: There is one for floods, and one for wasps.
      ways: {research: easy}
      passed: "{a} {a:find} brigands, under Colonial Centres."
      failed: "{a} {a:find} that she must also repay the string."
    - name: questions
      sign: Fresh questions could be set.
      about: Take any river, and add "Discuss".
      ways: {intellect: average}
      passed: "{a} {a:dash} off eight, and she says that it is a very fair paper."
      failed: "{a} {a:fail} to think of a river."
    last-resort:
      name: own up
      sign: She can own up.
      says: "{a} {a:walk} her to the corner. She asks if she may leave the room."
  course: The packet is run off on a copier. Nine hundred children will make the same mistake about Peru.
  saved: Candidates are as ignorant as ever, thanks to $angel at $place.
  lost: Results are up, following an incident at $place.

bike-ransom:
  name: a bicycle theft
  crook: bike thief
  venues: [street, park, platform]
  call: A cyclist has stopped at $place, and is getting lower.
  scene: Two wheels and a bell have been laid out on a blanket, priced.
  victim:
    name: district visitor
    pronouns: she
    description: She put one foot down to read a map. She is still holding the handlebars, which are no longer attached to anything.
    doing: "{a} sits on a saddle, on some bricks."
    thanks: They offered me my own pump. It was really very reasonable.
  criminals: [1, 3]
  objective: stop-runner
  doing:
  - "{a} is spinning a spanner."
  - "{a} is looking at her shoes, and at the blanket."
  greeting: '"Anything you fancy?" says {a}. "There''s more coming in."'
  approaches:
  - name: frame
    sign: The frame is stamped with a postcode.
    how: talk
    about: So is everything else on the blanket, and they are all different.
    ways: {notice: easy}
    passed: "{a} {a:read} out a tour of the ward. $crook asks for it to be called one offence."
    failed: It is $crook's own. She got it second-hand.
  - name: together
    sign: It could be put together as fast as they take it apart.
    how: sneak
    about: They do not look behind them at the blanket.
    ways: {mechanic: easy}
    passed: "{a} {a:gain} on them, and $victim pedals off the bricks."
    failed: "{a} {a:build} a unicycle."
  - name: blanket
    sign: The blanket has four corners.
    how: sneak
    about: It would all go in one swing.
    ways: {strength: average}
    passed: "{a} {a:shoulder} the shop, and $victim follows, steering."
    failed: It is a rotten blanket.
  beat:
    when: after
    stake: crook
    scene: $crook is getting away on the best parts of eleven bicycles.
    tasks:
    - name: bottom gear
      sign: It is stuck in bottom gear.
      about: The legs are a blur, but that is all.
      ways: {running: easy}
      passed: "{a} {a:jog} alongside until $crook sees the point."
      failed: $crook finds the lever.
    - name: saddle
      sign: The saddle is on a quick release.
      about: It sticks out, at the back.
      ways: {mechanic: easy}
      passed: "{a} {a:flip} it. $crook sits down, and wishes to stop."
      failed: "{a} {a:tighten} it."
    - name: pump
      sign: Her pump would go through a wheel.
      about: It is a matter of leading the target.
      ways: {coordination: average}
      passed: "{a} {a:throw}, and $crook dismounts by the front."
      failed: It goes clean between the spokes.
    last-resort:
      name: bell
      sign: You could ring the bell.
      says: "{a} {a:ring} it after the fugitive, twice, severely."
  course: They take the bricks too. She walks on, signalling.
  saved: $victim is back on two wheels, after $angel stopped at $place.
  lost: Cyclists are advised not to slow down at $place.

tree-rustling:
  name: a tree rustling
  crook: landscaper
  venues: [street, park]
  call: The only tree at $place is leaving, with somebody in it.
  scene: A cherry tree has been dug round and chained to a truck. It is wanted for an atrium.
  victim:
    name: tree climber
    pronouns: she
    age: child
    description: She is nine, and it is her office. She has been dropping things on them for some time, and is down to her shoes.
    doing: "{a} is high in the branches, taking aim."
    thanks: You can come up if you like. You have to know the password. It's "bum".
    threatened: true
  criminals: [1, 3]
  doing:
  - "{a} is rubbing a bump."
  - "{a} is wrapping the roots in a duvet."
  greeting: '"It''s going to a good home," says {a}.'
  approaches:
  - name: preservation order
    sign: There is a preservation order on it.
    how: talk
    about: The fine is reckoned by the leaf.
    ways: {research: easy}
    passed: "{a} {a:begin} counting aloud. They give in at the first branch."
    failed: It is on the one that was here before.
  - name: bough
    sign: The far bough reaches a wall.
    how: sneak
    about: It would hold two, briefly.
    ways: {acrobatics: easy}
    passed: "{a} {a:go} up and along, and {a:are} allowed to rescue her. The chain comes too."
    failed: "{a} {a:are} asked for the password, loudly."
  - name: chain
    sign: The chain could be moved to a hydrant.
    how: sneak
    about: They are all watching the sky.
    ways: {strength: average}
    passed: "{a} {a:hook} it on. She climbs down under cover of the fountain."
    failed: It clanks like a ghost.
  beat:
    when: after
    stake: victim
    scene: The tree is over at an angle with its roots showing, and $victim wants to know if it is going to die.
    tasks:
    - name: upright
      sign: It could be stood upright.
      about: It has only to be got past the point of balance.
      ways: {lifting: easy}
      passed: "{a} {a:walk} it up, and she treads it in."
      failed: It springs back, and {a} {a:go} with it.
    - name: root
      sign: The big root is split.
      about: It is a greenstick fracture, if anything is.
      ways: {first-aid: easy}
      passed: "{a} {a:splint} it, and she signs the bandage."
      failed: "{a} {a:look} for a pulse, and {a:lose} her confidence."
    - name: buckets
      sign: It needs about forty buckets.
      about: The tap is not near.
      ways: {health: average}
      passed: "{a} {a:bring} the fortieth, and a leaf lifts."
      failed: "{a} {a:manage} six."
    last-resort:
      name: other trees
      sign: You could say that there are other trees.
      says: "{a} {a:say} it. $victim looks up and down, and there are not."
  course: She is shaken out like a plum. The tree goes off lying down.
  saved: There will be blossom at $place, thanks to $angel.
  lost: The tree from $place is now in a bank, and has been sprayed to keep it green.

tortoise:
  name: a jewel robbery by tortoise
  crook: jewel thief
  venues: [street, park, home]
  call: Persons at $place are trying to get into a tortoise.
  scene: A lettuce leaf is being dangled before a firmly closed shell.
  victim:
    name: tortoise owner
    pronouns: he
    age: old
    description: They dropped a diamond in his garden on the way from a job, and Gladstone eats anything. The two of them were boys together.
    doing: "{a} is advising a tortoise to say nothing."
    thanks: He'll give it up in his own time. I should think about October.
  criminals: [1, 2]
  objective: stop-runner
  doing:
  - "{a} is knocking."
  - "{a} is reading the instructions on a tin opener."
  greeting: '"We''re vets," says {a}.'
  approaches:
  - name: digestion
    sign: The digestion of a tortoise could be explained.
    how: talk
    about: Somebody will have to follow it about with a spoon for five weeks.
    ways: {first-aid: easy}
    passed: "{a} {a:draw} up the rota. $crook says that a sentence would be quicker."
    failed: "{a} {a:mention} prunes, and one is sent for."
  - name: pie
    sign: A pie is much the same shape.
    how: sneak
    about: It would also be about as forthcoming.
    ways: {stealth: easy}
    passed: "{a} {a:make} the swap, and they are still coaxing it when $victim has gone."
    failed: The pie is warm, and {a} {a:yelp}.
  - name: slid
    sign: He would go a long way, slid.
    how: sneak
    about: He is smooth underneath, and enjoys it.
    ways: {coordination: average}
    passed: "{a} {a:curl} him neatly round the corner, and $victim goes to meet him."
    failed: He puts out a leg, and comes round in a circle.
  beat:
    when: after
    stake: victim
    scene: Everybody took their eyes off Gladstone, and he has bolted. $victim is beside himself.
    tasks:
    - name: trail
      sign: There will be a trail.
      about: It is a faint scuff, like a very small tank's.
      ways: {notice: easy}
      passed: "{a} {a:follow} it for nearly four feet."
      failed: "{a} {a:bring} back a cobble."
    - name: railings
      sign: He is under the railings, beyond arm's reach.
      about: It would take somebody who folds.
      ways: {acrobatics: easy}
      passed: "{a} {a:come} out backward, with a hiss in one hand."
      failed: "{a} {a:get} wedged, and he walks past."
    - name: range
      sign: His greatest possible range can be worked out.
      about: It is a circle, and not a large one.
      ways: {intellect: average}
      passed: "{a} {a:chalk} it, and he is sitting on the line."
      failed: "{a} {a:fail} to allow for the slope."
    last-resort:
      name: spring
      sign: He may turn up in spring.
      says: "{a} {a:say} that they do. $victim is eighty-eight."
  course: He is carried off like a rugby ball, looking out backward.
  saved: A tortoise worth ninety thousand dollars is resting, after $angel came to $place.
  lost: $Gang took a tortoise from $place, and are said to be waiting.

quiz-ringer:
  name: a forced transfer
  crook: team captain
  venues: [street, shop]
  call: A man at $place is being asked capital cities against his will.
  scene: A sack and a team sweatshirt are being held open, one inside the other.
  victim:
    name: quiz champion
    pronouns: he
    description: He knows everything, and it has never been of any use. The final is on Thursday, and $gang have come last for six years.
    doing: '{a} is trying not to say "Ulan Bator".'
    thanks: Strictly it's false imprisonment, not kidnapping. Sorry. People do hate that.
    threatened: true
  criminals: [1, 4]
  doing:
  - "{a} is twisting an arm, for the longest river."
  - "{a} is good on sport."
  greeting: '"No conferring," says {a}.'
  approaches:
  - name: eligible
    sign: He is not eligible.
    how: talk
    about: He answered one question for the Red Lion in March.
    ways: {research: easy}
    passed: "{a} {a:produce} the sheet. With the season gone, they do not care what becomes of them."
    failed: They will enter him in a wig.
  - name: question
    sign: They could be started on a question.
    how: sneak
    about: Ask whether a tomato is a fruit, and stand back.
    ways: {convince: easy}
    passed: "{a} {a:ask} it from behind a post, and {a:walk} $victim out through the fighting."
    failed: $victim settles it.
  - name: sudden death
    sign: You could play them for him, sudden death.
    how: talk
    about: They may choose the subject.
    ways: {intellect: average}
    passed: They choose crime, and get every one right, with dates. {a} {a:write} it all down.
    failed: They choose the catering at Wembley.
  beat:
    when: after
    stake: victim
    scene: $victim has had a knock, and cannot think of the capital of Peru. He has gone quite grey.
    tasks:
    - name: lump
      sign: The lump wants something cold.
      about: It is right over South America.
      ways: {first-aid: easy}
      passed: '{a} {a:hold} a can to it. "Lima," he breathes, "and before that Jauja."'
      failed: "{a} {a:press}, and Chile goes too."
    - name: matter
      sign: He could be told that it does not matter.
      about: Nobody has ever suggested it.
      ways: {convince: easy}
      passed: "{a} {a:say} that people might like him anyway. The shock brings it all back."
      failed: He asks for the source.
    - name: wrong
      sign: You could say it wrong.
      about: He has never been able to let that pass.
      ways: {intellect: average}
      passed: "{a} {a:remark} that it is Quito, and {a:are} corrected for ten minutes."
      failed: He agrees.
    last-resort:
      name: darts
      sign: He can take up darts.
      says: "{a} {a:pat} him. $victim asks what a tomato is."
  course: He is signed, and carried off to be kept in a cellar with an atlas.
  saved: $victim remains a free agent, after $angel passed on $gang at $place.
  lost: $Gang have won a meat hamper. Their new member, from $place, blinked in Morse throughout.

squeegee:
  name: a windscreen racket
  crook: squeegee
  venues: [street]
  call: An ambulance is having its windscreen washed at $place, and cannot get away until it pays.
  scene: A bucket of something brown stands in the road, in front of a blue light.
  victim:
    name: ambulance driver
    pronouns: she
    description: She could see perfectly well before. She has a kidney in the back, and somebody is already open for it.
    doing: "{a} is leaning out of her cab, bargaining."
    thanks: If you ever need an organ, ask for me by name.
  criminals: [1, 4]
  doing:
  - "{a} is drawing a heart in the suds."
  - "{a} is holding a wiper hostage."
  greeting: '"You''ve got a mark," says {a}, and makes one.'
  approaches:
  - name: kidney
    sign: Word is out who the kidney is for.
    how: talk
    about: It is somebody's uncle, and you know whose.
    ways: {streetwise: easy}
    passed: "{a} {a:murmur} the name. They dry the glass with their own shirts, and ask to be put away."
    failed: They stand to inherit.
  - name: washers
    sign: The washers could be turned outward.
    how: sneak
    about: It takes a pin.
    ways: {mechanic: easy}
    passed: "{a} {a:aim} them. She presses the button, and drives through the gap."
    failed: "{a} {a:get} it in the ear."
  - name: bucket
    sign: The bucket is just behind a heel.
    how: sneak
    about: It would fit.
    ways: {coordination: average}
    passed: "{a} {a:nudge} it, and she pulls out round the clanking."
    failed: It fits {a}.
  beat:
    when: after
    stake: victim
    scene: The glass is now like a toffee, and $victim has nine minutes.
    tasks:
    - name: roof
      sign: Somebody could ride on the roof, and call the turns.
      about: There is a light to hold on to.
      ways: {acrobatics: easy}
      passed: "{a} {a:steer} her there by thumps, and {a:walk} back deaf."
      failed: "{a} {a:get} off at the first corner, without meaning to."
    - name: traffic lights
      sign: The traffic lights can be spoken to.
      about: With every one green, she need only go straight.
      ways: {computer-operation: easy}
      passed: "{a} {a:clear} her a mile, and she does it by memory."
      failed: "{a} {a:give} priority to pedestrians."
    - name: spit
      sign: It would come off with spit and a sleeve.
      about: It will take all that you have of both.
      ways: {health: average}
      passed: "{a} {a:clear} a porthole, and she is gone."
      failed: "{a} {a:run} dry."
    last-resort:
      name: head out
      sign: She can drive with her head out.
      says: "{a} {a:wave} her off at a walking pace. The surgeon is told to talk among himself."
  course: They go on to the wax. In the back, some ice shifts.
  saved: A kidney held up at $place has reached its new owner, thanks to $angel.
  lost: An operation was put off after delays at $place. The ambulance looked lovely.

serenade:
  name: a menacing serenade
  crook: bandleader
  venues: [street, home, platform]
  call: There is an accordion at $place. It is twenty dollars to make it stop.
  scene: A band has formed up closely round one person, and is starting the same tune again.
  victim:
    name: new father
    pronouns: he
    description: The baby went off eleven minutes ago, for the first time since March. He has given them his watch, and that bought a slow one.
    doing: '{a} is rocking a pram, and mouthing "please".'
    thanks: Thank you. No, don't answer. Don't move. Just go on standing exactly like that.
  criminals: [1, 4]
  doing:
  - "{a} is drawing apart a pair of cymbals."
  - "{a} is filling a set of bagpipes, slowly."
  greeting: '"Any requests?" says {a}. "Those are extra not to play."'
  approaches:
  - name: copyright
    sign: The tune is in copyright.
    how: talk
    about: The society that collects for it has never been known to forgive.
    ways: {research: easy}
    passed: "{a} {a:offer} to ring them. The band would like the ordinary police."
    failed: As they play it, it is a different tune.
  - name: pram
    sign: The pram has good springs.
    how: sneak
    about: It could be drawn out backward during a rest.
    ways: {stealth: easy}
    passed: "{a} {a:glide} off with father and child, on the count of two bars."
    failed: "{a} {a:tread} on a toy giraffe."
  - name: cymbals
    sign: You could hold the cymbals apart.
    how: talk
    about: It would become a question of who tired first.
    ways: {strength: average}
    passed: "{a} {a:keep} them so until $crook whispers a surrender."
    failed: They meet, with {a's} nose between.
  beat:
    when: after
    stake: victim
    scene: One small eye has opened. $victim has seen it, and has begun to tremble.
    tasks:
    - name: radio
      sign: A radio could be tuned between stations.
      about: They like a hiss.
      ways: {electronics: easy}
      passed: "{a} {a:find} the very note of a vacuum cleaner, and the eye sinks."
      failed: "{a} {a:find} the racing."
    - name: wind
      sign: It is only wind.
      about: There is a spot between the shoulders.
      ways: {first-aid: easy}
      passed: "{a} {a:get} up something worthy of a docker, and peace returns."
      failed: "{a} {a:get} the feed as well."
    - name: bounce
      sign: There is a bounce that works.
      about: It is from the knees, and cannot be left off.
      ways: {health: average}
      passed: "{a} {a:keep} it up until the household is asleep."
      failed: "{a} {a:miss} one."
    last-resort:
      name: tiptoe
      sign: You could tiptoe away.
      says: "{a} {a:get} ten yards before it starts. Birds leave the roofs."
  course: They go into the march. The baby joins in, and will be keeping it up.
  saved: Nothing was heard at $place, thanks to $angel.
  lost: $victim, of $place, has been found asleep in a revolving door.
