# Crimes against people who were minding their own business. The keys are in ../../areas/incident_schema.py.
bus-hijack:
  name: a hijacked bus
  crook: hijacker
  venues: [street]
  call: The 41 has been seized at $place, and told to go somewhere useful.
  scene: A bus stands across the road, with its blind being wound round to AIRPORT.
  victim:
    name: bus driver
    pronouns: he
    description: He has been threatened before, but never between stops. He will not open the doors, and he will not give change.
    doing: "{a} is pointing to a notice about speaking to the driver."
    thanks: I'd have taken them, if they'd had the right money.
    threatened: true
  criminals: [1, 3]
  doing:
  - "{a} keeps ringing the bell."
  - "{a} has a foot on a seat, and does not care who knows."
  greeting: '"There''s another one behind," says {a}.'
  approaches:
  - name: timetable
    sign: The timetable is against them.
    how: talk
    about: From here it goes round the estate twice, and waits.
    ways: {research: easy}
    passed: "{a} {a:show} them when they would get there. With good conduct, prison is sooner."
    failed: "{a} {a:find} them a connection."
  - name: cab
    sign: The cab has an outside door.
    how: sneak
    about: It takes a square key, or a spoon.
    ways: {lockpicking: easy}
    passed: "{a} {a:let} him out with his cash tray. They are left in command of a shelter on wheels."
    failed: "{a} {a:make} the whole bus kneel."
  - name: inspector
    sign: You could get on as an inspector.
    how: talk
    about: Not one of them has a ticket.
    ways: {intellect: average}
    passed: '{a} {a:say} "Thank you, please," and the guilt of years rises up in them.'
    failed: They have season tickets.
  beat:
    when: after
    stake: victim
    scene: $victim is now nineteen minutes down, and one more black mark puts him on the school run.
    tasks:
    - name: tracker
      sign: The tracker tells the depot where he is.
      about: It could be more tactful.
      ways: {computer-operation: easy}
      passed: "{a} {a:have} him running early, and he is told to wait."
      failed: "{a} {a:put} him in the reservoir."
    - name: passengers
      sign: The passengers might all want the terminus.
      about: Then he could go straight there.
      ways: {convince: easy}
      passed: "{a} {a:sell} them the terminus. One has never seen it."
      failed: A woman wants every stop, in case.
    - name: push
      sign: It needs a push, to get it facing right.
      about: It is eleven tons, but downhill.
      ways: {strength: average}
      passed: "{a} {a:lean}, and it comes round like a liner."
      failed: The passengers watch {a} from the back window.
    last-resort:
      name: not in service
      sign: He can put up not in service.
      says: "{a} {a:wind} the blind for him. $victim can already hear the recorders."
  course: The bus leaves its route. It is the best run that the passengers have ever had, but he is a broken man.
  saved: The 41 was restored to its usual lateness by $angel at $place.
  lost: A bus taken at $place has been seen at the seaside.

locksmith-pressed:
  name: a forced call-out
  crook: housebreaker
  venues: [street, shop, home]
  call: A tradesman at $place is being asked to let some people into what they say is their door.
  scene: A tool roll lies open before a door with somebody else's name on it.
  victim:
    name: key cutter
    pronouns: he
    description: He mostly does heels. He asked for proof of address, and was shown a hammer.
    doing: "{a} is working as slowly as he knows how."
    thanks: I'd have had to charge them the call-out. I was dreading it.
    threatened: true
  criminals: [1, 3]
  doing:
  - "{a} is trying to remember the dog's name."
  - "{a} has brought a sack, for the homecoming."
  greeting: '"Left them in my other trousers," says {a}.'
  approaches:
  - name: take over
    sign: You could take over, and be shown how it is not done.
    how: sneak
    about: Ten seconds would jam it for good.
    ways: {lockpicking: easy}
    passed: "{a} {a:send} him off for a part, and {a:leave} a pick in it that will outlast the house."
    failed: "{a} {a:open} it, from habit."
  - name: helmet
    sign: There is a helmet on the hall stand.
    how: talk
    about: It can be seen through the letter box, with three stripes under it.
    ways: {notice: easy}
    passed: "{a} {a:invite} them to look. They would rather be found outside than in."
    failed: It is a lampshade.
  - name: sign
    sign: If it is their door, they can sign for it.
    how: talk
    about: Name, address and next of kin.
    ways: {intellect: average}
    passed: "{a} {a:get} all three, correctly, before they think."
    failed: They copy it off the bell.
  beat:
    when: after
    stake: clue
    scene: They have left a tobacco tin of soap, with the prints of six keys that $gang mean to have cut.
    tasks:
    - name: key
      sign: One key is of a rare pattern.
      about: Only a few were fitted.
      ways: {lockpicking: easy}
      passed: "{a} {a:know} the door that it was made for."
      failed: "{a} {a:identify} it as for sardines."
    - name: soap
      sign: The soap has a crest on it.
      about: Hotels can be looked up.
      ways: {research: easy}
      passed: "{a} {a:find} where $gang are washing."
      failed: "{a} {a:find} a chain of four hundred."
    - name: label
      sign: A label has printed itself in the last one.
      about: It is backward, and melting.
      ways: {coordination: average}
      passed: "{a} {a:hold} it by the edges, and {a:read} the street."
      failed: It shoots over a wall.
    last-resort:
      name: wash
      sign: You could wash with it.
      says: "{a} {a:come} up lovely, and none the wiser."
  course: The door opens. He is given a teaspoon, to make him an accomplice.
  saved: $Gang remain locked out at $place, thanks to $angel.
  lost: A house at $place was emptied without a scratch. $victim has been helping the police, and did their heels.

false-money:
  name: a passing of bad money
  crook: forger
  venues: [street, shop, platform]
  call: Somebody at $place is buying one carnation with a seventy-dollar bill.
  scene: A banknote is being held out, and is coming off on the thumb.
  victim:
    name: flower seller
    pronouns: she
    age: old
    description: She has been told to make change, and to be quick. The president on it has an earring.
    doing: "{a} is holding her apron pocket shut."
    thanks: Take a bunch. Not those, dear, those are for people who've died.
  criminals: [1, 2]
  objective: stop-runner
  doing:
  - "{a} is blowing on another, to dry it."
  - "{a} is beheading tulips, to pass the time."
  greeting: '"It''s the new issue," says {a}.'
  approaches:
  - name: spelling
    sign: The spelling is worth a look.
    how: talk
    about: It promises to pay the bear.
    ways: {notice: easy}
    passed: "{a} {a:read} it out. $crook has printed forty thousand, and needs a quiet room."
    failed: "{a} {a:find} nothing wrong with it, and {a:begin} to doubt {a:his} own."
  - name: change
    sign: She could give change in kind.
    how: sneak
    about: There is always some about, if you know whose hat to look in.
    ways: {streetwise: easy}
    passed: "{a} {a:slip} her two thirty-fives. They go through it contentedly while she packs up."
    failed: They spot it at once, and are shocked.
  - name: watering can
    sign: Her watering can would test it.
    how: talk
    about: Real ones do not run.
    ways: {coordination: average}
    passed: "{a} {a:sprinkle} the whole roll. $crook is left with green hands, and holds them out."
    failed: "{a} {a:water} $crook."
  beat:
    when: after
    stake: clue
    scene: The note has been printed on the back of something else.
    tasks:
    - name: reverse
      sign: The reverse is part of a parish magazine.
      about: Somebody has the use of a duplicator.
      ways: {research: easy}
      passed: "{a} {a:match} the flower rota to a church hall, which $gang hire for badminton."
      failed: "{a} {a:get} absorbed in the vicar's letter."
    - name: printer
      sign: The printer has signed it, in yellow dots.
      about: They all do, and do not tell their owners.
      ways: {computer-technology: easy}
      passed: "{a} {a:read} off where it is plugged in."
      failed: "{a} {a:learn} that it is low on cyan."
    - name: portrait
      sign: The portrait was done from life.
      about: Forgers will flatter the boss.
      ways: {intellect: average}
      passed: "{a} {a:take} off the wig, mentally, and {a:know} where he drinks."
      failed: It looks like everybody's uncle.
    last-resort:
      name: bookmark
      sign: It would do as a bookmark.
      says: "{a} {a:put} it away. It has soon turned everything in that pocket green."
  course: She counts out sixty-nine real ones. They leave the carnation.
  saved: Sound money was defended at $place by $angel.
  lost: $victim, who sold flowers at $place, has been arrested at the bank.

medals:
  name: a theft of medals
  crook: militaria dealer
  venues: [street, park, platform]
  call: An old soldier is being stripped of his decorations at $place, and not by the army.
  scene: A row of ribbons is being unpicked from a blazer, and looked up in a price guide.
  victim:
    name: veteran
    pronouns: she
    age: old
    description: She was dropped behind the lines at nineteen, and has signed something that says she was a typist.
    doing: "{a} is noting exits, and how each of them stands."
    thanks: I could have done it with the hatpin, but one's not supposed to any more.
  criminals: [1, 3]
  objective: stop-runner
  doing:
  - "{a} is biting a cross."
  - "{a} is asking whose they were, her husband's?"
  greeting: '"Lest we forget," says {a}, pocketing one.'
  approaches:
  - name: citation
    sign: The citation was published at last.
    how: talk
    about: It says what she did to a sentry, with a sock.
    ways: {research: easy}
    passed: "{a} {a:read} it aloud. $crook pins them back on, and asks not to be left alone with her."
    failed: That part is still blacked out.
  - name: diversion
    sign: She would know a diversion if she saw one.
    how: sneak
    about: She needs two seconds, and no questions.
    ways: {stealth: easy}
    passed: "{a} {a:cough}, and she is simply not there. Nor are the medals, or $crook's belt."
    failed: '{a} {a:give} a signal that means "Send more parachutes."'
  - name: stand up straight
    sign: They could be made to stand up straight.
    how: talk
    about: It takes one hand to the collar.
    ways: {strength: average}
    passed: "{a} {a:hold} $crook at attention for the full two minutes. It sinks in."
    failed: The collar comes off.
  beat:
    when: after
    stake: victim
    scene: One is missing. It is a bent tin thing of no value, which somebody in a barn made for $victim.
    tasks:
    - name: rolled
      sign: It will have rolled.
      about: Tin does not shine, but it is a different sort of dull.
      ways: {notice: easy}
      passed: "{a} {a:lift} it out of a crack. She says a man's name, quite briskly."
      failed: "{a} {a:offer} her a bottle top."
    - name: magnet
      sign: A magnet would find it.
      about: There is one in any loudspeaker.
      ways: {electronics: easy}
      passed: "{a} {a:trawl}, and it jumps up as if called."
      failed: "{a} {a:collect} eleven hairpins and a fork."
    - name: searched
      sign: The ground could be searched on hands and knees.
      about: She will direct, by squares.
      ways: {health: average}
      passed: "{a} {a:find} it in F7."
      failed: "{a's} knees give out in B2."
    last-resort:
      name: memories
      sign: You could say that she has her memories.
      says: '{a} {a:say} so. "Fewer each week," says $victim.'
  course: They leave her the safety pin.
  saved: $victim, a former typist, was escorted from $place by $angel.
  lost: Medals taken at $place are for sale, as worn by a man.

sourdough:
  name: a kidnapped leaven
  crook: rival baker
  venues: [street, shop, home]
  call: A baker at $place says that they have got Mother, and that she is in a jar.
  scene: A stone crock is being held at arm's length, and is breathing.
  victim:
    name: baker
    pronouns: they
    description: It came over in their great-grandmother's bodice. It has been fed twice a day since, which is more than the family was.
    doing: "{a} is holding out a spoonful of flour, and crooning."
    thanks: She's had a shock. She'll be very sour tomorrow. People will come for miles.
  criminals: [1, 3]
  objective: stop-runner
  doing:
  - "{a} is holding the lid down."
  - "{a} has got some on a sleeve, and it is spreading."
  greeting: '"Nobody move," says {a}, "or she goes in the fridge."'
  approaches:
  - name: feeds
    sign: They do not know about the feeds.
    how: talk
    about: It is every six hours, for life, and no holidays.
    ways: {convince: easy}
    passed: "{a} {a:go} through the routine. $crook asks for something with a release date."
    failed: $crook has been feeling the want of something to care for.
  - name: wallpaper paste
    sign: A pot of wallpaper paste is much the same.
    how: sneak
    about: It has less personality.
    ways: {stealth: easy}
    passed: "{a} {a:switch} them, and $victim bears Mother off under a coat."
    failed: Mother belches, under {a's} arm.
  - name: sugar lump
    sign: A sugar lump would rouse her.
    how: sneak
    about: It has to go in under the lid.
    ways: {coordination: average}
    passed: "{a} {a:flick} it home. They drop her as she climbs out, and $victim makes the catch."
    failed: It goes in somebody's tea.
  beat:
    when: after
    stake: victim
    scene: Mother has gone flat and cold, and $victim cannot get a bubble.
    tasks:
    - name: shock
      sign: She could be treated for shock.
      about: Warmth, quiet and something sweet.
      ways: {first-aid: easy}
      passed: "{a} {a:nurse} her in an armpit until there is a small, rude noise."
      failed: "{a} {a:try} the kiss of life."
    - name: light bulb
      sign: A light bulb in a box would do it.
      about: It must be just blood heat.
      ways: {electronics: easy}
      passed: "{a} {a:rig} one, and she rises to it."
      failed: "{a} {a:make} a roll."
    - name: beating
      sign: She may only need beating.
      about: It is two hundred strokes, and she likes it.
      ways: {strength: average}
      passed: "{a} {a:whip} her up to a froth, and $victim weeps."
      failed: "{a} {a:break} the spoon."
    last-resort:
      name: yeast
      sign: There is always dried yeast.
      says: "{a} {a:mention} it. $victim asks {a:him} to leave."
  course: The crock is driven away, with its lid lifting.
  saved: A mother of a hundred and twelve was rescued at $place by $angel.
  lost: The bread at $place is now just bread.

identity:
  name: a theft of identity
  crook: impersonator
  venues: [street, platform, home]
  call: Two people at $place say that they are the same man. One has documents.
  scene: A coat, a hat and a wallet have changed hands, and a signature is being practised.
  victim:
    name: surveyor
    pronouns: he
    description: They have his cards, his keys and his way of saying "righto". He is beginning to think that they do it better.
    doing: "{a} is standing in his shirt, trying to prove something."
    thanks: So I am him? Oh. Well, thank you. I'd rather hoped there'd been a mistake.
  criminals: [1, 2]
  doing:
  - "{a} is learning the children's names."
  - "{a} is trying on a slight stoop."
  greeting: '"Tell this person who I am," says {a}.'
  approaches:
  - name: credit rating
    sign: His credit rating could be shown to them.
    how: talk
    about: They have not asked what they are taking on.
    ways: {computer-operation: easy}
    passed: "{a} {a:bring} it up. $crook insists on being arrested, under the old name."
    failed: It has improved in the last ten minutes.
  - name: life
    sign: His life could be described.
    how: talk
    about: There is a caravan, and his wife's brother.
    ways: {convince: easy}
    passed: "{a} {a:get} as far as Sundays. The hat is handed back, with sympathy."
    failed: $crook has always liked caravans.
  - name: coat
    sign: The coat could be helped off.
    how: sneak
    about: Anybody will put their arms back for a person who seems to be a waiter.
    ways: {coordination: average}
    passed: "{a} {a:take} it, with everything in it, and {a:put} $victim inside at a run."
    failed: "{a} {a:help} it further on."
  beat:
    when: after
    stake: victim
    scene: They had already changed his passwords. As far as anyone can tell, $victim is an attempt at fraud.
    tasks:
    - name: reset
      sign: The reset can be got round.
      about: It trusts anyone who comes in by the back.
      ways: {computer-programming: easy}
      passed: "{a} {a:restore} him, as of last Friday."
      failed: "{a} {a:merge} him with a woman in Leeds."
    - name: records
      sign: He must be in the records somewhere.
      about: He once came third with a leek.
      ways: {research: easy}
      passed: "{a} {a:find} the photograph, and the bank accepts the leek."
      failed: "{a} {a:find} his obituary."
    - name: password
      sign: The new password could be guessed.
      about: It was chosen in a hurry, by somebody looking at him.
      ways: {intellect: average}
      passed: '{a} {a:try} "baldy1".'
      failed: "{a} {a:try} several, and he is hurt by all of them."
    last-resort:
      name: somebody else
      sign: He can start again as somebody else.
      says: "{a} {a:suggest} a few names. $victim does not feel that he could carry them off."
  course: The new man goes home to tea, and is thought to have perked up.
  saved: $victim is himself again, after $angel called at $place.
  lost: A man at $place who claims to be $victim has been moved on, at the request of $victim.

shoeshine:
  name: a pitch war
  crook: pitch agent
  venues: [street, platform]
  call: A boy's box is being kicked along $place, in stages.
  scene: Brushes and tins lie in a line, with the box at the end of it.
  victim:
    name: shoeshine boy
    pronouns: he
    age: child
    description: He is eleven, and has a pension plan. The rent of his square yard has been raised to more than he takes.
    doing: "{a} is looking at their shoes with contempt."
    thanks: I can't offer you money, it sets a precedent. I'll do you the left one.
  criminals: [1, 3]
  doing:
  - "{a} is standing on a tin of oxblood."
  - "{a} wants doing for nothing, and is in suede."
  greeting: '"This is a managed pavement," says {a}.'
  approaches:
  - name: regulars
    sign: His regulars could be mentioned.
    how: talk
    about: They include two judges, and the feet that $crook answers to.
    ways: {streetwise: easy}
    passed: "{a} {a:ask} who will explain the scuffs. $crook would prefer not to be available."
    failed: That gentleman has gone over to trainers.
  - name: laces
    sign: Their laces are all at his level.
    how: sneak
    about: He needs only somebody to do the other side.
    ways: {stealth: easy}
    passed: "{a} {a:tie} off the last pair, and {a:leave} with $victim at a stroll."
    failed: "{a} {a:include} one of {a:his} own."
  - name: arithmetic
    sign: The arithmetic is against them.
    how: talk
    about: He has it all in a notebook, and would present it if he had a grown-up.
    ways: {intellect: average}
    passed: "{a} {a:turn} the pages. They are losing money by the minute, and ask him to look at their other affairs."
    failed: "{a} {a:are} corrected by the client."
  beat:
    when: after
    stake: clue
    scene: $victim has seen the soles of everybody in $gang, and has views on where they have been.
    tasks:
    - name: rag
      sign: His rag has the mud on it.
      about: There is a yellow that is not from round here.
      ways: {notice: easy}
      passed: "{a} {a:know} the one yard that is that colour."
      failed: It is mustard.
    - name: consult
      sign: He might consult.
      about: He would want it to be called that.
      ways: {convince: easy}
      passed: "{a} {a:retain} him, and {a:get} a street and a number."
      failed: He says that he has a conflict of interest.
    - name: riddle
      sign: He sets it as a riddle.
      about: Wet in dry weather, and sawdust on the left heel only.
      ways: {intellect: average}
      passed: "{a} {a:name} the place, and he offers a junior position."
      failed: '{a} {a:say} "A pirate."'
    last-resort:
      name: fee
      sign: You could decline his fee.
      says: "{a} {a:thank} him. He says that the price will be higher next time."
  course: The box goes under a bus. He writes it off, and then he cries.
  saved: Business is brisk at $place, where $angel has taken a shine to somebody.
  lost: A pitch is vacant at $place. $victim has had to go back to school.

curses:
  name: a sale of curses
  crook: fortune teller
  venues: [street, park, platform]
  call: A woman at $place has refused some lucky heather, and is being told the consequences.
  scene: A wax doll in a small cardigan is being shown a hatpin.
  victim:
    name: dinner lady
    pronouns: she
    description: She does not believe in it. It is just that whenever they prick the doll, somebody behind her does the same.
    doing: '{a} keeps saying "Ow," and paying.'
    thanks: I'm a Capricorn. We're not easily taken in.
  criminals: [1, 3]
  objective: stop-runner
  doing:
  - "{a} foresees a fall, and is getting into position."
  - "{a} is passing over a palm, and taking the rings."
  greeting: '"You are going on a short journey," says {a}, "backward."'
  approaches:
  - name: accomplice
    sign: The accomplice has a pin too.
    how: talk
    about: It is the long one, behind the back.
    ways: {notice: easy}
    passed: "{a} {a:hold} it up, with the hand still on it. $crook had not seen that coming."
    failed: "{a} {a:find} it by sitting down."
  - name: fortune
    sign: You could tell their fortune.
    how: talk
    about: It has a tall stranger in it, in blue.
    ways: {convince: easy}
    passed: "{a} {a:get} to the small room and the number seven. They feel that it is no use fighting it."
    failed: "{a} {a:are} asked to cross {a:his} own palm."
  - name: doll
    sign: The doll could be given a different hat.
    how: sneak
    about: Then it would be $crook, and they half believe in it themselves.
    ways: {coordination: average}
    passed: "{a} {a:make} the change. Nobody dares put it down, and $victim walks off."
    failed: Its head comes away, and $victim screams.
  beat:
    when: after
    stake: victim
    scene: The curse was never taken off. $victim does not believe in it, and will not move from the spot.
    tasks:
    - name: words
      sign: The words came out of a book.
      about: There will be an antidote on the next page.
      ways: {research: easy}
      passed: "{a} {a:find} that it is for warts, and she has none to lose."
      failed: "{a} {a:read} out the next page, which is worse."
    - name: pricks
      sign: The pricks could be dabbed.
      about: Anything that stings enough will feel like an exorcism.
      ways: {first-aid: easy}
      passed: "{a} {a:apply} iodine, and she feels it leave her."
      failed: "{a} {a:use} the kind that does not sting."
    - name: ceremony
      sign: A ceremony could be made up.
      about: It should have turning round in it.
      ways: {intellect: average}
      passed: "{a} {a:take} her through it, with spitting. She says what nonsense, and skips."
      failed: She recognises the hokey cokey.
    last-resort:
      name: lapse
      sign: It may lapse.
      says: "{a} {a:say} that most are for a year. $victim sends for a chair."
  course: She buys all the heather. It is dyed parsley.
  saved: The outlook at $place has improved, with $angel in the ascendant.
  lost: $victim has had the bad luck that was predicted at $place, to the dollar.

parking-meters:
  name: a harvest of parking meters
  crook: meter thief
  venues: [street]
  call: The meters at $place are being beheaded. Motorists are cheering, so it may be hard to get through.
  scene: A row of bare stalks leads up to a pipe cutter.
  victim:
    name: meter mechanic
    pronouns: she
    description: She has looked after them for twenty years, and knows which ones are slow. She has both arms round the last.
    doing: "{a} is shielding a parking meter with her body."
    thanks: This is Forty-Six. He gives you an extra minute. I've never reported it.
  criminals: [1, 3]
  objective: stop-runner
  doing:
  - "{a} is shaking one, next to an ear."
  - "{a} is bent double under a sack of dimes."
  greeting: '"Time''s expired," says {a}.'
  approaches:
  - name: cashless
    sign: They went cashless in the spring.
    how: talk
    about: It can be shown on any telephone.
    ways: {computer-operation: easy}
    passed: "{a} {a:prove} that the rattle is washers. They lie down beside the sack."
    failed: "{a} {a:are} unable to get it to work, like everybody."
  - name: sack
    sign: The sack could be moved on to a foot.
    how: sneak
    about: Nobody would follow after that.
    ways: {lifting: easy}
    passed: "{a} {a:set} it down with care, and {a:leave} with $victim and Forty-Six."
    failed: It is {a's} foot.
  - name: van
    sign: Their van has been here two hours.
    how: talk
    about: There is nothing left to put the money in.
    ways: {intellect: average}
    passed: "{a} {a:point} out the warden, approaching. They beg to be under arrest before she arrives."
    failed: They have a disabled badge.
  beat:
    when: after
    stake: crook
    scene: $crook is making off with forty pounds of small change, in trousers.
    tasks:
    - name: race
      sign: It should not be much of a race.
      about: It sounds like a sleigh.
      ways: {running: easy}
      passed: "{a} {a:catch} up as the belt goes."
      failed: $crook jettisons ballast, and draws ahead.
    - name: pocket
      sign: There is a hole in one pocket.
      about: It is a dime every yard.
      ways: {notice: easy}
      passed: "{a} {a:arrive} at a dustbin, and {a:lift} the lid."
      failed: Children have had the trail.
    - name: tug
      sign: One good tug at the hem would do it.
      about: The braces are at their limit.
      ways: {strength: average}
      passed: "{a} {a:tug}, and $crook pays out like a fruit machine, and stops."
      failed: "{a} {a:get} a turn-up."
    last-resort:
      name: change
      sign: You could keep the change.
      says: "{a} {a:listen} to it jingle away."
  course: They take Forty-Six. She stays, with her hand on the stalk.
  saved: Parking at $place is still a dollar an hour. Complaints to $angel.
  lost: Parking is free at $place, and nobody has been able to get out since.

snitch:
  name: a kangaroo court
  crook: prosecutor
  venues: [street, works, roof]
  call: A court is sitting at $place, on crates. The sentence has been brought in a bucket.
  scene: A mop head is being worn as a wig.
  victim:
    name: gardener
    pronouns: he
    description: He was seen talking to a policeman. He was asking the time, but cannot say why he wanted to know.
    doing: "{a} stands in a shopping trolley, holding the rail."
    thanks: It was ten past four. I wish now that I'd never found out.
    threatened: true
  criminals: [1, 4]
  doing:
  - "{a} is objecting, to keep warm."
  - "{a} appears for the defence, and is stirring the tar."
  greeting: '"Silence in court," says {a}, "or you''re next."'
  approaches:
  - name: speech
    sign: Nobody has made a speech for him.
    how: talk
    about: The real informer is bound to be on the jury.
    ways: {convince: easy}
    passed: "{a} {a:look} slowly along the row. They all stand up to confess at once."
    failed: "{a} {a:get} it increased."
  - name: dock
    sign: The dock has a wheel that sticks.
    how: sneak
    about: Freed, it would go a long way.
    ways: {mechanic: easy}
    passed: "{a} {a:oil} it, and the accused is discharged downhill."
    failed: It goes sideways, into the judge.
  - name: evidence
    sign: You could demand that the evidence be read.
    how: talk
    about: To show what he told, they must say what there was to tell.
    ways: {intellect: average}
    passed: "{a} {a:take} down the whole indictment, and {a:thank} them. The court sees what it has done."
    failed: It is taken as read.
  beat:
    when: after
    stake: clue
    scene: The court kept minutes. They have been stuffed in the bucket, and are going under.
    tasks:
    - name: precedents
      sign: The precedents are at the back.
      about: They say where $gang have sat before.
      ways: {research: easy}
      passed: "{a} {a:find} that it is generally the same cellar."
      failed: "{a} {a:find} only Rex against a dog."
    - name: nicknames
      sign: The nicknames can still be read.
      about: Each is the opposite of the truth.
      ways: {streetwise: easy}
      passed: "{a} {a:know} Tiny, and where he has his dinner."
      failed: There are nine Tinys.
    - name: last page
      sign: The last page is not quite under.
      about: There is a dry corner.
      ways: {coordination: average}
      passed: "{a} {a:draw} it out, with the place of the next sitting."
      failed: "{a} {a:get} it, and it will not be put down."
    last-resort:
      name: sealed
      sign: The record can be sealed.
      says: "{a} {a:watch} it sink. It is now waterproof."
  course: He is found guilty. They have no feathers, and use cornflakes.
  saved: A conviction at $place has been quashed by $angel, along with the bench.
  lost: $victim, of $place, is being got off with margarine.

fly-posting:
  name: a hostile advertisement
  crook: publicity agent
  venues: [street, platform]
  call: A man at $place is being used as a hoarding.
  scene: A sandwich board has been pasted over, and padlocked at the sides.
  victim:
    name: prophet
    pronouns: he
    age: old
    description: He has said for forty years that the end is nigh. He now says that $gang buy gold.
    doing: "{a} is trying to read his own front."
    thanks: I shan't forget this. Not that there'll be long to remember it in.
  criminals: [1, 3]
  doing:
  - "{a} is smoothing out a bubble."
  - "{a} is measuring his hat for a logo."
  greeting: '"This space is taken," says {a}.'
  approaches:
  - name: padlocks
    sign: The padlocks are off a diary.
    how: sneak
    about: He could be let out at the bottom.
    ways: {lockpicking: easy}
    passed: "{a} {a:undo} them, and he crawls away. The boards go on advertising."
    failed: "{a} {a:pinch} his beard in one."
  - name: poster
    sign: The poster gives their real number.
    how: talk
    about: And the hours when they are in.
    ways: {streetwise: easy}
    passed: "{a} {a:say} who has been seen copying it down. They may as well save him the call."
    failed: They have had three enquiries already.
  - name: today
    sign: You could announce that it is today.
    how: talk
    about: It needs lungs, and a finger at the sky.
    ways: {health: average}
    passed: "{a} {a:proclaim} it so well that $crook wants to get a few things off the conscience."
    failed: $victim says that it is not, and gives his reasons.
  beat:
    when: after
    stake: victim
    scene: The old message has come off with the new, and $victim has lost the date.
    tasks:
    - name: daniel
      sign: It could be worked out from Daniel.
      about: You take the beasts, and carry the horns.
      ways: {research: easy}
      passed: "{a} {a:make} it a week on Friday. He is his old gloomy self."
      failed: "{a} {a:make} it last March."
    - name: ghost
      sign: It has left a ghost in the paste.
      about: It is on the back of their poster, in reverse.
      ways: {notice: easy}
      passed: "{a} {a:read} it off, and he is glad that he has not bought green bananas."
      failed: "{a} {a:get} the printer's reference."
    - name: new one
      sign: You could letter him a new one.
      about: '"Soon" would wear better.'
      ways: {coordination: average}
      passed: "{a} {a:do} it with a drop shadow, and he feels that it has more urgency."
      failed: "{a} {a:run} out of room at NI."
    last-resort:
      name: wait and see
      sign: He could wait and see.
      says: "{a} {a:suggest} it. $victim goes off blank, to look for a hobby."
  course: He is sent off down the street, with a route.
  saved: The end is nigh again at $place, thanks to $angel.
  lost: The world is not now ending, says a man at $place, and best prices are paid.

pocket-school:
  name: a pocket-picking school
  crook: tutor
  venues: [street, platform, shop]
  call: A class is being held at $place, on a member of the public.
  scene: A row of wallets is being marked out of ten.
  victim:
    name: bank teller
    pronouns: she
    description: Her purse has been taken and put back eleven times. She has been asked to act naturally, and to stop crying.
    doing: "{a} is walking up and down a chalk line."
    thanks: The little one had such cold hands. I kept wanting to help.
  criminals: [1, 4]
  objective: stop-runner
  doing:
  - "{a} is demonstrating with two fingers."
  - "{a} has been told to do it again, without apologising."
  greeting: '"You''re late," says {a}. "Find a partner."'
  approaches:
  - name: teacher
    sign: The teacher has lost a watch.
    how: talk
    about: One of the class is further on than was thought.
    ways: {notice: easy}
    passed: "{a} {a:ask} $crook the time. It is the end of a career, and a proud moment."
    failed: It is {a's} that has gone.
  - name: turn
    sign: You could take a turn, and take the lady.
    how: sneak
    about: It is the same grip, on a larger scale.
    ways: {stealth: easy}
    passed: "{a} {a:lift} her, purse and all, and nobody feels a thing."
    failed: "{a} {a:get} four out of ten."
  - name: inspected
    sign: The school could be inspected.
    how: talk
    about: There is no lesson plan, and no ramp.
    ways: {intellect: average}
    passed: "{a} {a:find} it inadequate. $crook has been dreading this for years, and it is almost a relief."
    failed: "{a} {a:have} to admit that the pupils are engaged."
  beat:
    when: after
    stake: victim
    scene: Everything has been put back in the wrong pockets. $victim has a stranger's teeth, and not the keys to the bank.
    tasks:
    - name: lopsided
      sign: Somebody is walking lopsided.
      about: It is a big bunch.
      ways: {notice: easy}
      passed: "{a} {a:stop} a surprised canon, and the exchange is made."
      failed: He was born so.
    - name: turn out
      sign: Everybody could be asked to turn out.
      about: It needs making into a sort of game.
      ways: {convince: easy}
      passed: "{a} {a:run} it like a raffle, and the keys are third prize."
      failed: "{a} {a:start} a fight over a comb."
    - name: order
      sign: It went round in order.
      about: Each has what belongs to the next but one.
      ways: {intellect: average}
      passed: "{a} {a:count} along, and {a:point}."
      failed: "{a} {a:end} up with the teeth."
    last-resort:
      name: locks
      sign: The bank can change its locks.
      says: "{a} {a:say} that these things happen. $victim says not twice to the same person, they don't."
  course: The class moves on to handbags, and she is kept for homework.
  saved: A school at $place has been closed by $angel.
  lost: Eleven have graduated at $place. Check your pockets.

greyhound:
  name: a doping
  crook: stable hand
  venues: [street, park]
  call: Somebody at $place is feeding a greyhound pies.
  scene: A very thin dog is standing over the fourth of a dozen, with its eyes half shut.
  victim:
    name: dog walker
    pronouns: he
    description: She is the favourite for Saturday, and he is only the lad. He has been sat on a wall and given the paper bags to hold.
    doing: "{a} is begging a dog to think of her career."
    thanks: She's never had gravy. I don't know how we'll get her back to fish.
  criminals: [1, 3]
  doing:
  - "{a} is blowing on a pie."
  - "{a} is tickling a stomach, to make room."
  greeting: '"She looked peaky," says {a}.'
  approaches:
  - name: money
    sign: The money is all on her.
    how: talk
    about: It is their own side's, and a great deal of it.
    ways: {streetwise: easy}
    passed: "{a} {a:say} how much. $crook tries to get a pie back, and then gives up altogether."
    failed: It is the other lot's.
  - name: furry
    sign: She will chase anything furry.
    how: sneak
    about: A hat would do, on somebody quick.
    ways: {running: easy}
    passed: "{a} {a:go} by at full stretch, and she follows, with $victim on the lead."
    failed: She watches it go, and turns to the crust.
  - name: pies
    sign: You could get to the pies first.
    how: sneak
    about: There are eight.
    ways: {health: average}
    passed: "{a} {a:see} them off. With nothing to stay for, she tows $victim home."
    failed: "{a} {a:slow} down at the mutton."
  beat:
    when: after
    stake: victim
    scene: The dog has lain down like a snake that has had a goat. $victim is to be weighed with her in an hour.
    tasks:
    - name: returned
      sign: It could all be returned.
      about: Washing soda, and stand to one side.
      ways: {first-aid: easy}
      passed: "{a} {a:get} back four pies, hardly used."
      failed: "{a} {a:stand} to the wrong side."
    - name: run off
      sign: It could be run off.
      about: She will not go alone.
      ways: {running: easy}
      passed: "{a} {a:do} six laps with her, and the waist reappears."
      failed: "{a} {a:do} six laps. She is there each time."
    - name: class
      sign: She could be entered in another class.
      about: There is a handicap for stouter dogs.
      ways: {intellect: average}
      passed: "{a} {a:find} the race, and she will walk it."
      failed: "{a} {a:get} her into a show for pigs."
    last-resort:
      name: scratched
      sign: She can be scratched.
      says: "{a} {a:ring} the track. The dog, hearing the word, rolls over for it."
  course: She has the twelfth, and a custard.
  saved: The favourite is fit, after $angel cleared the table at $place.
  lost: Saturday's favourite, last seen at $place, stuck in the trap.

time-capsule:
  name: a robbery of posterity
  crook: digger
  venues: [street, park, works]
  call: The time capsule at $place is being opened ninety-four years early.
  scene: A plaque has been levered up, and a steel drum is coming out of the ground.
  victim:
    name: alderman
    pronouns: she
    age: old
    description: She buried it herself, with a speech. It has the mayor's chain in it, and a letter in which she said what she thought of everybody.
    doing: "{a} is standing on the lid, addressing the future."
    thanks: Nobody read anything, did they? Good. It's of purely historical interest.
  criminals: [1, 3]
  objective: stop-runner
  doing:
  - "{a} is throwing out children's drawings."
  - "{a} is trying a coin of the period in a machine."
  greeting: '"We''re from the future," says {a}.'
  approaches:
  - name: chain
    sign: The chain is a copy.
    how: talk
    about: The real one was pawned by the last mayor but two.
    ways: {research: easy}
    passed: "{a} {a:show} them the ticket. They have been beaten to it by professionals, and know their place."
    failed: It was the copy that he pawned.
  - name: drum
    sign: The drum would roll.
    how: sneak
    about: She could walk on top, at a pinch.
    ways: {lifting: easy}
    passed: "{a} {a:tip} it out of the hole and away, with $victim trotting behind."
    failed: It goes back in, with {a} as an exhibit.
  - name: tin of salmon
    sign: A tin of salmon was put in, as typical.
    how: talk
    about: That was six summers ago, and the lid is domed.
    ways: {intellect: average}
    passed: "{a} {a:ask} if they can hear it ticking. They climb out with their hands up."
    failed: Somebody has a fork.
  beat:
    when: after
    stake: victim
    scene: $victim's letter has got out, and page four is blowing toward the Town Hall.
    tasks:
    - name: headed off
      sign: It could be headed off.
      about: It is pausing at each lamp post.
      ways: {running: easy}
      passed: "{a} {a:catch} it on the steps, under the foot of the man that it is about."
      failed: It goes in at the revolving door.
    - name: flagpole
      sign: It has caught on a flagpole.
      about: The word "toad" can be read from here.
      ways: {acrobatics: easy}
      passed: "{a} {a:shin} up, and {a:come} down with it in {a:his} teeth."
      failed: "{a} {a:free} it."
    - name: eddy
      sign: It will pass once more, on the eddy.
      about: There will be one chance.
      ways: {coordination: average}
      passed: "{a} {a:pluck} it from the air, and {a:do} not read it, much."
      failed: "{a} {a:catch} a chip paper."
    last-resort:
      name: out of context
      sign: She can say that it is out of context.
      says: "{a} {a:advise} it. $victim says that the context is worse."
  course: They take the chain, and leave a note for the people of the future, of two words.
  saved: The past has been put back at $place by $angel.
  lost: Posterity will get an empty drum from $place, which is thought to be representative.
