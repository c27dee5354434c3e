# Crimes of sheer cheek. The keys are in ../../areas/incident_schema.py.
dummy-ransom:
  name: a ransom demand
  crook: kidnapper
  venues: [street, platform, park]
  call: Somebody small is being held at $place. He has been very rude to them.
  scene: A wooden boy in a dinner jacket is being shown a pencil sharpener.
  victim:
    name: ventriloquist
    pronouns: he
    age: old
    description: He is a timid man, and would pay at once. It is Archie who keeps refusing.
    doing: "{a} is pleading with both sides."
    thanks: I'd like to thank you. Archie says you took your time.
  criminals: [1, 3]
  objective: stop-runner
  doing:
  - "{a} has a hand over the wrong mouth."
  - "{a} is losing an argument with a piece of ash."
  greeting: '"He started it," says {a}.'
  approaches:
  - name: witness
    sign: Archie would make a terrible witness against them.
    how: talk
    about: He has seen their faces, and cannot be made to shut his eyes.
    ways: {convince: easy}
    passed: "{a} {a:ask} Archie what he will tell the jury. $crook cracks before he has finished."
    failed: Archie turns his head, and starts on {a}.
  - name: suitcase
    sign: Archie's suitcase lies open behind them.
    how: sneak
    about: They put him down whenever they need to point.
    ways: {stealth: easy}
    passed: "{a} {a:pack} him and {a:lead} $victim off. A muffled voice wants to go back and finish it."
    failed: '"Behind you," says Archie, who cannot resist it.'
  - name: voice
    sign: You could throw your own voice.
    how: talk
    about: A sergeant round the corner would do, if he avoided the letter B.
    ways: {intellect: average}
    passed: "{a} {a:have} the place surrounded without moving a lip. Hands go up."
    failed: "{a} {a:announce} that this is the golice."
  beat:
    when: after
    stake: victim
    scene: Archie's jaw has dropped, and without it $victim can hardly say a word.
    tasks:
    - name: spring
      sign: The spring has jumped its peg.
      about: It is reached through the waistcoat.
      ways: {mechanic: easy}
      passed: "{a} {a:hook} it on, and {a:are} told that {a:his} hands are cold."
      failed: "{a} {a:get} the eyebrows going."
    - name: bandaged
      sign: The jaw could be bandaged.
      about: It is the same as for a person, with less dribble.
      ways: {first-aid: easy}
      passed: "{a} {a:tie} it on top. Both of them try a few vowels."
      failed: "{a} {a:gag} him entirely."
    - name: garter
      sign: A garter would do for now.
      about: $victim has one to spare.
      ways: {coordination: average}
      passed: "{a} {a:thread} it through, and Archie asks whose leg that has been on."
      failed: It goes off, and takes an ear with it.
    last-resort:
      name: mime
      sign: He could work as a mime.
      says: "{a} {a:suggest} it. Two faces look back, equally wooden."
  course: Archie is carried off under an arm, still heckling.
  saved: A double act was reunited at $place by $angel.
  lost: $victim, robbed at $place, has had some sawdust through the post.

cowboy-tarmac:
  name: a forced resurfacing
  crook: tarmac layer
  venues: [street, home]
  call: A lady at $place is having her step tarmacked, and did not order it.
  scene: A thin black skin has been spread over a doorstep, a mat and a boot scraper.
  victim:
    name: householder
    pronouns: she
    age: old
    description: They had a bit left over from a job. She only said that it must be interesting work.
    doing: "{a} is reading a bill for three thousand dollars."
    thanks: I shall miss the mat. It said Welcome, which I now think was a mistake.
  criminals: [1, 3]
  doing:
  - "{a} is rolling it flat with a tin of beans."
  - "{a} is sucking air over the state of the chimney."
  greeting: '"We could do you while we''re here," says {a}.'
  approaches:
  - name: firm
    sign: The firm on the bill has a past.
    how: talk
    about: It has gone bankrupt eleven times, under anagrams.
    ways: {research: easy}
    passed: "{a} {a:recite} all eleven. $crook had hoped that nobody did crosswords."
    failed: "{a} {a:find} only a glowing review, by $crook."
  - name: side door
    sign: The side door has not been done yet.
    how: sneak
    about: She could be got round to a neighbour's, with her purse.
    ways: {stealth: easy}
    passed: "{a} {a:hand} her out by it. The bill is presented to a hydrangea."
    failed: "{a} {a:leave} a line of black footprints, and {a:are} charged for them."
  - name: peel
    sign: The whole job would peel off.
    how: talk
    about: One corner is lifting already.
    ways: {strength: average}
    passed: "{a} {a:roll} it up and {a:put} it in $crook's arms. There is no answer to that."
    failed: "{a} {a:get} a piece the size of a stamp."
  beat:
    when: after
    stake: victim
    scene: There is a miaowing from below. They have gone straight over $victim's coal hatch.
    tasks:
    - name: outline
      sign: The outline must show somewhere.
      about: It is the patch that is being pushed from underneath.
      ways: {notice: easy}
      passed: "{a} {a:cut} round it, and a cat comes up with a complaint."
      failed: "{a} {a:uncover} the mat."
    - name: cellar
      sign: The cellar has another door.
      about: Its key was buried with her husband.
      ways: {lockpicking: easy}
      passed: "{a} {a:open} it, and the cat walks out without a glance."
      failed: "{a} {a:lock} it a second time."
    - name: spade
      sign: A spade would get under it.
      about: There is a hinge there somewhere.
      ways: {strength: average}
      passed: "{a} {a:spring} the hatch, and $victim has her arms full."
      failed: "{a} {a:fold} the spade."
    last-resort:
      name: brigade
      sign: The brigade will come when it can.
      says: "{a} {a:ring}. $victim lies down to post sardines through a crack."
  course: She is driven to the bank, and left to walk back.
  saved: Roadworks at $place were finished early by $angel.
  lost: $victim has paid $gang her savings for a step at $place. Grass is coming through.

kiosk-lift:
  name: a stolen telephone box
  crook: kiosk thief
  venues: [street, platform]
  call: A caller at $place says that he is rising, and that the view is improving.
  scene: A red telephone box hangs from a lorry's hoist, occupied.
  victim:
    name: suitor
    pronouns: he
    description: It has taken him four years to ring her. He had got as far as "The thing is".
    doing: "{a} is sliding about behind glass, holding a receiver."
    thanks: She heard me screaming. She says she never knew I had such feelings.
    threatened: true
  criminals: [1, 3]
  doing:
  - "{a} is signalling left with the wrong hand."
  - "{a} is measuring it for a shower."
  greeting: '"There''s one at the station," says {a}.'
  approaches:
  - name: hoist
    sign: The hoist has a release valve.
    how: sneak
    about: It would let him down behind the lorry.
    ways: {mechanic: easy}
    passed: "{a} {a:bleed} it gently, and $victim steps out at the ground floor."
    failed: "{a} {a:send} him up another yard."
  - name: buyer
    sign: The buyer will not take it like that.
    how: talk
    about: Decorators want them empty.
    ways: {streetwise: easy}
    passed: "{a} {a:explain} what the trade calls one with a man in. $crook had not meant to go in for abduction."
    failed: It seems that there is a collector for those too.
  - name: door
    sign: The door could be pulled as it swings by.
    how: sneak
    about: They are hard enough on the ground.
    ways: {strength: average}
    passed: "{a} {a:haul} it open, and $victim is dispensed."
    failed: "{a} {a:go} round twice on the handle."
  beat:
    when: after
    stake: victim
    scene: The line is dead, and she was just going to give $victim her answer.
    tasks:
    - name: flex
      sign: The flex has parted.
      about: It is only two wires, and a future.
      ways: {electronics: easy}
      passed: "{a} {a:twist} them together. A small voice is still saying yes."
      failed: "{a} {a:connect} him to an abattoir."
    - name: message
      sign: She lives four streets off, and a message could be run.
      about: She will be by the telephone, shaking it.
      ways: {running: easy}
      passed: "{a} {a:come} back with no breath, and {a:nod}."
      failed: "{a} {a:propose} to the flat below."
    - name: number
      sign: He has forgotten the number.
      about: It was on his hand, and he has been sweating.
      ways: {intellect: average}
      passed: "{a} {a:make} out the smear, and a passer-by lends him a telephone."
      failed: "{a} {a:take} a vein for a seven."
    last-resort:
      name: another day
      sign: He can try another day.
      says: "{a} {a:say} so. $victim thinks that he might feel up to it in four years."
  course: The lorry leaves, trailing flex and a long "Hello?"
  saved: A call from $place was put through by $angel.
  lost: $victim, last seen telephoning at $place, has been found in a wine bar, as a feature.

hair-theft:
  name: a theft of hair
  crook: wig dealer
  venues: [street, platform, shop]
  call: A woman is being measured at $place, from the back of the neck down.
  scene: Five feet of red plait is being held out straight, and shears are being opened.
  victim:
    name: archivist
    pronouns: she
    description: It has not been cut since she was six. It is the only thing about her that anybody remembers.
    doing: "{a} is leaning forward like a figurehead."
    thanks: I'd been thinking of having it off, actually. Now I shan't, ever.
  criminals: [1, 2]
  objective: stop-runner
  doing:
  - "{a} is checking for split ends."
  - "{a} has brought scales."
  greeting: '"Have you an appointment?" says {a}.'
  approaches:
  - name: lice
    sign: You could find lice in it.
    how: talk
    about: It needs only a professional way of stepping back.
    ways: {first-aid: easy}
    passed: "{a} {a:part} it, and {a:wince}. $crook starts to itch, and asks for a cell with a bath."
    failed: $victim denies it hotly, and is believed.
  - name: tow rope
    sign: A tow rope is much the same thickness.
    how: sneak
    about: They are looking at the shears.
    ways: {stealth: easy}
    passed: "{a} {a:change} one for the other, and $victim tiptoes off with her arms full."
    failed: "{a} {a:get} plaited in."
  - name: pivot
    sign: The pivot of the shears is a wing nut.
    how: sneak
    about: One flick would make two knives, neither any use.
    ways: {coordination: average}
    passed: "{a} {a:spin} it off. While it is hunted for, $victim reels herself in and goes."
    failed: "{a} {a:lose} a sideburn's worth."
  beat:
    when: after
    stake: clue
    scene: An order card has been dropped. Somebody high up in $gang is going bald.
    tasks:
    - name: block size
      sign: The block size is on it.
      about: Hatters keep records.
      ways: {research: easy}
      passed: "{a} {a:trace} the only head of that shape, and where it is kept."
      failed: "{a} {a:arrive} at a bollard manufacturer."
    - name: barber
      sign: The barber named on it is a talker.
      about: He has only to be asked about the football.
      ways: {streetwise: easy}
      passed: "{a} {a:get} the customer's habits, and nothing off the top."
      failed: "{a} {a:get} the football."
    - name: fitting
      sign: The fitting is written in initials.
      about: They are a day, a door and a warning not to laugh.
      ways: {intellect: average}
      passed: "{a} {a:work} out the door."
      failed: "{a} {a:work} out only the warning."
    last-resort:
      name: privacy
      sign: You could respect his privacy.
      says: "{a} {a:tear} it up. He has troubles enough."
  course: There is a crunch. She stands up straight for the first time in years.
  saved: $victim left $place at full length, thanks to $angel.
  lost: A plait cut at $place has been seen at the races, on somebody else.

forced-tattoo:
  name: a forced tattooing
  crook: tattooist
  venues: [street, shop, works]
  call: A man at $place is being signed by $gang, and it is buzzing.
  scene: A needle is running off a car battery, beside a bare shoulder.
  victim:
    name: curate
    pronouns: he
    description: He said that he would like to feel more a part of the community.
    doing: "{a} is bent over a crate, saying that it is very kind."
    thanks: How far did they get? Oh. Well, I can say that it's Habakkuk.
    threatened: true
  criminals: [1, 3]
  doing:
  - "{a} is drawing a skull, with tongue out."
  - '{a} is asking how many Ls in "till".'
  greeting: '"Pick one off the sheet," says {a}.'
  approaches:
  - name: battery
    sign: The battery clips are loose.
    how: sneak
    about: Crossed over, they would give the artist something to think about.
    ways: {electronics: easy}
    passed: "{a} {a:cross} them. $victim leaves while $crook is still vibrating."
    failed: "{a} {a:double} the speed."
  - name: stencil
    sign: The stencil is on backward.
    how: talk
    about: In a mirror it will be an insult to the whole of $gang.
    ways: {notice: easy}
    passed: "{a} {a:hold} up a hubcap. $crook would like to be in custody before that gets about."
    failed: "{a} {a:point} it out, and they start afresh on the other shoulder."
  - name: membership
    sign: They have not thought what membership means.
    how: talk
    about: He will come to everything, and bring a guitar.
    ways: {intellect: average}
    passed: "{a} {a:describe} the first meeting. They would rather do the time."
    failed: It turns out that they have been wanting a guitar.
  beat:
    when: after
    stake: victim
    scene: $victim has most of a skull, and a christening to take in short sleeves.
    tasks:
    - name: ink
      sign: The ink is fresh enough to draw.
      about: It wants salt, and something to bite on.
      ways: {first-aid: easy}
      passed: "{a} {a:get} it down to a bruise."
      failed: "{a} {a:bring} it up beautifully."
    - name: saint
      sign: There must be a saint for it.
      about: Several are shown with one.
      ways: {research: easy}
      passed: "{a} {a:find} him Jerome. He will get a sermon out of it."
      failed: "{a} {a:find} one who was struck off."
    - name: biro
      sign: With a biro it might be a lamb.
      about: The teeth could be legs.
      ways: {coordination: average}
      passed: "{a} {a:add} the wool, and he is quite moved."
      failed: "{a} {a:make} it a skull in a wig."
    last-resort:
      name: anorak
      sign: He can keep his anorak on.
      says: "{a} {a:zip} him up. There will be talk at the swimming gala."
  course: They do the scroll, and the dagger, and tell him when subs are due.
  saved: A curate has been left largely blank at $place, through $angel.
  lost: The Rev. $victim has joined $gang, indelibly, at $place.

critic:
  name: a forced review
  crook: restaurateur
  venues: [street, shop]
  call: A woman at $place is being made to finish what is on her plate.
  scene: A table has been laid for one, with straps.
  victim:
    name: food critic
    pronouns: she
    description: She gave the place one star, for the exit. They have brought the tasting menu to her.
    doing: "{a} is keeping her mouth shut against an approaching spoon."
    thanks: Brisk, unfussy and arrived when it was wanted. Four stars.
    threatened: true
  criminals: [1, 3]
  doing:
  - "{a} is being an aeroplane with a fork."
  - "{a} is grinding pepper, and will not be told when."
  greeting: '"Is everything all right for you?" says {a}, cracking a knuckle.'
  approaches:
  - name: chef
    sign: The chef should taste it first.
    how: talk
    about: It is the custom, and has plainly never been done.
    ways: {convince: easy}
    passed: "{a} {a:insist}. $crook chews for a while, and asks for other offences to be considered."
    failed: $crook has seconds.
  - name: straps
    sign: The straps buckle under the cloth.
    how: sneak
    about: A dropped napkin would get you there.
    ways: {lockpicking: easy}
    passed: "{a} {a:undo} her from below, and she leaves without tipping."
    failed: "{a} {a:come} up wearing the tablecloth."
  - name: eat
    sign: You could eat it for her.
    how: sneak
    about: Then they would have to go and see about pudding.
    ways: {health: average}
    passed: "{a} {a:clear} the plate. They return with a trifle to an empty chair."
    failed: "{a} {a:get} as far as the thing with the eye."
  beat:
    when: after
    stake: clue
    scene: The menu has a private room on it, where $gang dine, and no address.
    tasks:
    - name: bookings
      sign: It takes bookings by computer.
      about: The diary is open to anybody who asks for a high chair.
      ways: {computer-operation: easy}
      passed: "{a} {a:read} who has the big table, and when."
      failed: "{a} {a:reserve} for nineteen."
    - name: fish
      sign: Somebody delivers that fish.
      about: There is only one man who would.
      ways: {streetwise: easy}
      passed: "{a} {a:know} him, and which back door he leaves it at."
      failed: He has been dead a month, it seems. The fish is from before.
    - name: gravy
      sign: $victim can place the gravy.
      about: She needs only somebody to keep up with the adjectives.
      ways: {intellect: average}
      passed: "{a} {a:follow} her from the tap water to the street."
      failed: '{a} {a:get} lost at "unrepentant".'
    last-resort:
      name: bill
      sign: You could ask for the bill.
      says: "{a} {a:drop} the menu in the soup, where it dissolves."
  course: She signs five stars, and is allowed a glass of water.
  saved: Our critic was excused pudding at $place by $angel.
  lost: '"I cannot stop eating here," writes $victim, from $place.'

referee:
  name: an appeal to the referee
  crook: supporter
  venues: [street, park, platform]
  call: A referee has been recognised at $place, from 1998.
  scene: A penalty area has been chalked out, for a reconstruction.
  victim:
    name: referee
    pronouns: he
    age: old
    description: He has been asked about it at two weddings and his own operation. It was offside.
    doing: "{a} is being held where he should have been standing."
    thanks: It was a yard, you know. But thank you for the advantage.
    threatened: true
  criminals: [1, 4]
  doing:
  - "{a} is being the ball."
  - "{a} is offering a pair of spectacles, forcibly."
  greeting: '"You be the goalkeeper," says {a}.'
  approaches:
  - name: footage
    sign: The footage exists.
    how: talk
    about: Nobody here has ever dared to look at it.
    ways: {research: easy}
    passed: "{a} {a:show} them the frame. They have wasted their lives, and go quietly."
    failed: From that angle, it is on.
  - name: gap
    sign: There is a gap on the left.
    how: sneak
    about: They never could defend it.
    ways: {running: easy}
    passed: "{a} {a:take} $victim down the wing, and nobody tracks back."
    failed: They all step up together, and {a} {a:are} stranded.
  - name: whistle
    sign: His whistle is on the ground.
    how: talk
    about: It needs one really final blast.
    ways: {health: average}
    passed: "{a} {a:blow} for time. They put their hands on their hips, and wait to be led off."
    failed: "{a} {a:swallow} the pea."
  beat:
    when: after
    stake: crook
    scene: $crook has been shown red, and is leaving before the name can be taken.
    tasks:
    - name: track back
      sign: You could track back.
      about: It is a long way, for somebody built for the terraces.
      ways: {running: easy}
      passed: "{a} {a:get} goal side, and {a:shepherd} $crook into a corner."
      failed: "{a} {a:pull} up, holding a thigh."
    - name: sliding tackle
      sign: A sliding tackle is on.
      about: The referee is looking the other way, on purpose.
      ways: {acrobatics: easy}
      passed: "{a} {a:take} $crook cleanly. $victim waves play on."
      failed: "{a} {a:get} a bin, and none of the player."
    - name: chant
      sign: A chant could be started.
      about: No supporter can leave the second line unsung.
      ways: {intellect: average}
      passed: "{a} {a:sing} the first, and {a:collect} $crook from behind a hoarding."
      failed: "{a} {a:pick} one of the other lot's."
    last-resort:
      name: report
      sign: It can go in his report.
      says: '{a} {a:lend} $victim a pencil. He puts "a spectator".'
  course: The decision is reversed, and so is one of his knees.
  saved: The result stands, after extra time with $angel at $place.
  lost: A goal of 1998 has been allowed at $place. $victim is comfortable.

kerbside-will:
  name: a forced will
  crook: nephew's friend
  venues: [street, home, park]
  call: An old lady has been wheeled to $place, and is being asked if she is of sound mind.
  scene: A will lies on a tartan rug, with a pencilled cross where to sign.
  victim:
    name: heiress
    pronouns: she
    age: old
    description: She has outlived three sets of heirs, and keeps the wreath catalogues.
    doing: "{a} has dropped the pen for the ninth time."
    thanks: It's all going to the donkeys. I don't like donkeys, but they've never visited.
  criminals: [1, 2]
  objective: stop-runner
  doing:
  - "{a} is shaking a fountain pen."
  - "{a} is enquiring tenderly about a cough."
  greeting: '"Good, we need a second witness," says {a}.'
  approaches:
  - name: estate
    sign: Her estate is a matter of record.
    how: talk
    about: It consists of a mortgage and a lawsuit.
    ways: {research: easy}
    passed: "{a} {a:show} what the heir would owe. Prison is cheaper."
    failed: "{a} {a:turn} up a tin mine that she had forgotten."
  - name: bath chair
    sign: The bath chair has a motor.
    how: sneak
    about: The governor could come off.
    ways: {mechanic: easy}
    passed: "{a} {a:remove} it. She is last seen overtaking a bus."
    failed: "{a} {a:start} the horn, which plays a minuet."
  - name: paper
    sign: The paper could be changed.
    how: sneak
    about: Her laundry list is the same size.
    ways: {coordination: average}
    passed: She signs, and is let go. {a} {a:have} seen to it that $crook inherits four vests.
    failed: "{a} {a:blot} it with a cuff, in full view."
  beat:
    when: after
    stake: victim
    scene: $victim's drops were poured away to hurry her, and she has begun to look as they hoped.
    tasks:
    - name: feet
      sign: Her feet should go up.
      about: She will not have it mentioned, so it must just happen.
      ways: {first-aid: easy}
      passed: "{a} {a:tilt} her, and the malice comes back into her cheeks."
      failed: "{a} {a:are} rapped with a fan."
    - name: spare bottle
      sign: Her spare bottle is at home.
      about: It is behind the gin.
      ways: {running: easy}
      passed: "{a} {a:bring} both, and she rallies."
      failed: "{a} {a:bring} the silver polish."
    - name: spite
      sign: She might be kept going by spite.
      about: Somebody would be pleased if she went.
      ways: {intellect: average}
      passed: "{a} {a:mention} her sister-in-law. The pulse is like a hammer."
      failed: That one died in May, and she has nobody left to beat.
    last-resort:
      name: nursing home
      sign: It will have to be the nursing home.
      says: '{a} {a:send} for it. They call her "dear".'
  course: She signs, and is parked in a draught.
  saved: $victim has no plans to die, she told $angel at $place.
  lost: A fortune was willed to $gang at $place. They have sent her a skateboard.

scratch-card:
  name: a stolen win
  crook: claimant
  venues: [street, shop, platform]
  call: A man has shouted "I've won" at $place, which we advise against.
  scene: One small silver card is being held very high.
  victim:
    name: road sweeper
    pronouns: he
    description: He found it in his own dustpan. For about a minute he had a bungalow.
    doing: "{a} is jumping for it, with a broom."
    thanks: I shan't let it change me. I might get a wider brush.
  criminals: [1, 3]
  objective: stop-runner
  doing:
  - "{a} distinctly remembers dropping it."
  - "{a} is pricing yachts."
  greeting: '"We''re a syndicate," says {a}.'
  approaches:
  - name: publicity
    sign: Winners get publicity.
    how: talk
    about: There is a big cheque, and a photograph that goes to every police station.
    ways: {convince: easy}
    passed: "{a} {a:describe} the front page. $crook sees that it was always going to end in a cell."
    failed: $crook has always wanted to be in the paper.
  - name: above
    sign: It could be taken from above.
    how: sneak
    about: There is a bracket to swing from.
    ways: {acrobatics: easy}
    passed: "{a} {a:pluck} it in passing, and $victim catches up at the corner."
    failed: "{a} {a:pass} over, and back, and over."
  - name: losers
    sign: His barrow is full of losers.
    how: sneak
    about: They all look alike in the air.
    ways: {coordination: average}
    passed: "{a} {a:fling} a shovelful, and {a:leave} with $victim and the right one."
    failed: The wind returns them to {a}.
  beat:
    when: after
    stake: victim
    scene: One of the three bells has been thumbed nearly off, and $victim has until closing to claim.
    tasks:
    - name: serial
      sign: The serial can be checked by machine.
      about: It asks eleven questions, to put people off.
      ways: {computer-operation: easy}
      passed: "{a} {a:answer} them all, and it plays a grudging fanfare."
      failed: "{a} {a:enter} him for a newsletter."
    - name: flake
      sign: The missing flake is somewhere.
      about: It is silver, with a clapper.
      ways: {notice: easy}
      passed: "{a} {a:find} it on his eyebrow."
      failed: "{a} {a:bring} him a fish scale."
    - name: rules
      sign: The rules are on the back.
      about: They were not meant to be read by the living.
      ways: {intellect: average}
      passed: "{a} {a:find} that two and a half bells will do."
      failed: "{a} {a:find} that employees of the street may not enter."
    last-resort:
      name: free go
      sign: He could take the free go.
      says: "{a} {a:watch} him scratch it. Two lemons and a boot."
  course: The card goes off in a hatband. He sweeps up after them.
  saved: $victim has come into money at $place, and stayed in it, thanks to $angel.
  lost: $Gang have had a bit of luck at $place.

library-van:
  name: a raid on a mobile library
  crook: borrower
  venues: [street, park]
  call: The library van is being held up at $place. Both sides are whispering.
  scene: Large Print has been thrown out on the ground, and they have started on Romance.
  victim:
    name: librarian
    pronouns: she
    description: One of $gang hid something in a book, and his mother returned it. She knows which, and readers' records are private.
    doing: "{a} is blocking the steps with a date stamp."
    thanks: They bent the spines back. I'd like that to be a separate charge.
  criminals: [1, 3]
  doing:
  - "{a} is shaking a novel by the covers."
  - "{a} has started reading one, and is worried about the governess."
  greeting: '"Ssh," says {a}.'
  approaches:
  - name: fines
    sign: Their fines are on the computer.
    how: talk
    about: They go back to infant school, compounded.
    ways: {computer-operation: easy}
    passed: "{a} {a:turn} the screen round. $crook asks if it can be served instead."
    failed: "{a} {a:declare} an amnesty, by leaning on a key."
  - name: van
    sign: The van would start with a thump.
    how: sneak
    about: It is the solenoid, under Biography.
    ways: {mechanic: easy}
    passed: "{a} {a:thump}, and $victim is borne away to her next stop."
    failed: "{a} {a:bring} down Travel."
  - name: ending
    sign: You could tell them the ending.
    how: talk
    about: It is a terrible thing to threaten.
    ways: {intellect: average}
    passed: '{a} {a:get} as far as "The governess is really". They surrender.'
    failed: They had guessed.
  beat:
    when: after
    stake: clue
    scene: Whatever $gang hid is still in one of three thousand books.
    tasks:
    - name: catalogue
      sign: The catalogue would narrow it.
      about: He would have picked one that nobody takes out.
      ways: {research: easy}
      passed: "{a} {a:go} straight to Drains of Old Flanders, and there it is."
      failed: "{a} {a:find} it reserved."
    - name: fatter
      sign: One book is fatter than it should be.
      about: Poets are not usually so thick.
      ways: {notice: easy}
      passed: "{a} {a:draw} out a sheet in the hand of $gang."
      failed: "{a} {a:find} a rasher."
    - name: shelving
      sign: They all need shelving anyway.
      about: It is a great deal of bending.
      ways: {health: average}
      passed: It drops out on {a} in the letter W.
      failed: "{a} {a:give} out at Cookery."
    last-resort:
      name: request
      sign: You could put in a request.
      says: "{a} {a:fill} in the card. There are forty ahead."
  course: They find it in the last book. The rest are left out in the weather.
  saved: The library at $place has been renewed by $angel.
  lost: The van will not call at $place again. Readers may keep what they can find.

resignation:
  name: a refused resignation
  crook: personnel officer
  venues: [street, works, roof]
  call: Somebody is leaving $gang at $place, and there is to be a presentation.
  scene: A large card has been signed by everybody. The gift is a length of chain.
  victim:
    name: getaway driver
    pronouns: she
    description: She has been offered the school bus. She gave a month's notice, in writing, like a fool.
    doing: "{a} is being asked where she sees herself in five minutes."
    thanks: Twelve years, and I've never once been inside a bank. Are they nice?
    threatened: true
  criminals: [1, 4]
  doing:
  - "{a} is saying a few words."
  - "{a} is collecting for the wreath."
  greeting: '"Staff only," says {a}.'
  approaches:
  - name: letter
    sign: She will have left a letter with somebody.
    how: talk
    about: Drivers always do. It has every address that she ever waited outside.
    ways: {streetwise: easy}
    passed: "{a} {a:mention} it. They would like to get their version in first."
    failed: '"No I haven''t," says $victim.'
  - name: car
    sign: Her old car is locked, a yard away.
    how: sneak
    about: She needs about a second and a half.
    ways: {lockpicking: easy}
    passed: "{a} {a:pop} the door. There is a smell of rubber where she was."
    failed: "{a} {a:set} off the alarm, which she fitted."
  - name: drive
    sign: None of them can drive.
    how: talk
    about: They have not thought how they are getting home.
    ways: {intellect: average}
    passed: "{a} {a:ask}. After a silence, somebody enquires whether the police would send a van."
    failed: They have a timetable.
  beat:
    when: after
    stake: victim
    scene: The school wants a reference, and $victim's only employer has just withdrawn it.
    tasks:
    - name: firm
      sign: A firm could be made to have existed.
      about: It needs a page, and a picture of a handshake.
      ways: {computer-programming: easy}
      passed: "{a} {a:give} her twelve years in express removals."
      failed: "{a} {a:leave} the Latin in."
    - name: headmaster
      sign: The headmaster could be rung.
      about: It is all true, if it is put properly.
      ways: {convince: easy}
      passed: "{a} {a:say} that she has never left anyone behind. She starts on Monday."
      failed: "{a} {a:praise} her under fire."
    - name: history
      sign: Her history needs rewording.
      about: At present it is a list of banks.
      ways: {intellect: average}
      passed: '{a} {a:make} it "extensive work in the financial sector".'
      failed: "{a} {a:leave} in the amounts."
    last-resort:
      name: minicabs
      sign: She can do minicabs.
      says: "{a} {a:say} that it is steady. $victim looks back the way that she came."
  course: She withdraws her notice, a finger at a time.
  saved: $victim has left $gang for family reasons, and was seen off by $angel at $place.
  lost: $Gang report that nobody has ever left, least of all at $place.

soup-run:
  name: a raid on a soup kitchen
  crook: franchiser
  venues: [street, park, platform]
  call: Free soup at $place is being treated as unfair competition.
  scene: An urn has been tipped to the very edge of its trestle.
  victim:
    name: nun
    pronouns: she
    age: old
    description: She has forgiven them twice, aloud, and is taking a fresh grip on the ladle.
    doing: "{a} is rolling back her sleeves."
    thanks: I prayed for somebody to come and do what I was thinking. Have some leek.
  criminals: [1, 3]
  doing:
  - "{a} is confiscating rolls."
  - "{a} is explaining about market forces."
  greeting: '"It''s four dollars a cup now," says {a}.'
  approaches:
  - name: queue
    sign: Some of them have stood in this queue.
    how: talk
    about: It was the bad winter, and she gave them socks.
    ways: {streetwise: easy}
    passed: "{a} {a:ask} whose socks those are. $crook goes and stands in the corner."
    failed: They have, and it was the soup that turned them.
  - name: urn
    sign: The urn could be carried off.
    how: sneak
    about: Where it goes, she and the queue will follow.
    ways: {lifting: easy}
    passed: "{a} {a:walk} away with ten gallons, at the head of a procession."
    failed: "{a} {a:open} the tap with a knee."
  - name: hungry
    sign: The hungry could be given a lead.
    how: talk
    about: They are sixty strong, and have spoons.
    ways: {strength: average}
    passed: "{a} {a:bang} the trestle. Sixty spoons take it up, and the nerve goes out of $crook."
    failed: "{a} {a:bang} it, and a leg folds."
  beat:
    when: after
    stake: victim
    scene: The burner has gone out, and $victim has sixty to feed on something with a skin.
    tasks:
    - name: jet
      sign: The jet is blocked.
      about: It will be barley.
      ways: {mechanic: easy}
      passed: "{a} {a:prick} it, and a blue flame stands up."
      failed: "{a} {a:part} with an eyebrow."
    - name: cafe
      sign: A cafe might lend its stove.
      about: The owner was taught by nuns, and still flinches.
      ways: {convince: easy}
      passed: "{a} {a:say} who is asking. He sends bread as well."
      failed: He was taught by Jesuits, and argues.
    - name: crates
      sign: A fire of crates needs blowing.
      about: They held lettuces, and are damp.
      ways: {health: average}
      passed: "{a} {a:blow} until it catches. $victim calls it a miracle, and takes the credit."
      failed: "{a} {a:see} stars, and no flame."
    last-resort:
      name: cold
      sign: It can be served cold.
      says: "{a} {a:tell} the queue that it is French. They are not deceived."
  course: The urn goes over. The queue stays a while, looking at the gutter.
  saved: Soup was served at $place, with $angel.
  lost: $Gang have opened a soup bar at $place. The nun has been moved on.

film-unit:
  name: a bogus film shoot
  crook: director
  venues: [street, shop]
  call: They are filming a robbery at $place. It is the fourth take, and nothing has been put back.
  scene: A camera stands on a tripod, while silver is carried past it to a van.
  victim:
    name: jeweller
    pronouns: he
    description: He was thrilled to be asked. He has only now wondered why he is really tied up.
    doing: "{a} is trying to catch somebody's eye about the script."
    thanks: They said I had a wonderful face for disbelief.
  criminals: [1, 4]
  objective: stop-runner
  doing:
  - "{a} is framing the van with both hands."
  - "{a} would like it once more, with the watches."
  greeting: '"You''re in shot," says {a}.'
  approaches:
  - name: camera
    sign: The camera has nothing in it.
    how: talk
    about: It is a biscuit tin and a jam jar.
    ways: {electronics: easy}
    passed: "{a} {a:open} it before the onlookers, and {a:offer} round the custard creams. That is a wrap."
    failed: "{a} {a:are} told that it is digital."
  - name: extra
    sign: An extra could walk right through.
    how: sneak
    about: Nobody has ever looked at one.
    ways: {stealth: easy}
    passed: "{a} {a:cross} behind the action, and {a:exit} with $victim and the tray."
    failed: "{a} {a:glance} at the lens."
  - name: cut
    sign: Somebody might shout cut.
    how: talk
    about: Then everything goes back to its first position.
    ways: {health: average}
    passed: "{a} {a:bellow} it. They have restocked the window before they think, and have no heart to start again."
    failed: It comes out as a suggestion.
  beat:
    when: after
    stake: clue
    scene: They have left the call sheet, with the other locations that $gang have in mind.
    tasks:
    - name: scenes
      sign: The scenes are named after old films.
      about: Each was shot somewhere in town.
      ways: {research: easy}
      passed: "{a} {a:look} up the next, and it is a real door."
      failed: "{a} {a:get} the remake."
    - name: top sheet
      sign: The top sheet has been leant on.
      about: Somebody wrote a note to the producer.
      ways: {notice: easy}
      passed: "{a} {a:tilt} it, and {a:read} his address."
      failed: "{a} {a:make} out an order for six teas."
    - name: plot
      sign: The plot could be followed.
      about: It is thin, but it is going somewhere.
      ways: {intellect: average}
      passed: "{a} {a:see} the twist coming, and where."
      failed: "{a} {a:lose} track of who is whose brother."
    last-resort:
      name: sequel
      sign: You could wait for the sequel.
      says: "{a} {a:give} the sheet to a child who collects autographs."
  course: The van drives off, to applause. He is told that they will be in touch.
  saved: A production by $gang at $place has been panned by $angel.
  lost: $victim lost his stock at $place, and asks when it will be on.

street-sale:
  name: a sale of public property
  crook: estate agent
  venues: [street, park, platform]
  call: A man from out of town is being sold $place. We had not known that it was on the market.
  scene: A SOLD board is being wired to something that belongs to the council.
  victim:
    name: sheep farmer
    pronouns: he
    description: He has sold up and come to town with it all in a feed sack. He had begun to ask about drainage, and they have stopped smiling.
    doing: "{a} has one hand in a handshake, and cannot get it back."
    thanks: I did think it was a lot of people to have on your land.
  criminals: [1, 2]
  objective: stop-runner
  doing:
  - "{a} has another party very interested."
  - "{a} is describing a drain as a water feature."
  greeting: '"You''re trespassing," says {a}, "as of two minutes from now."'
  approaches:
  - name: deeds
    sign: The deeds could be searched.
    how: talk
    about: It has been sold nine times since Easter.
    ways: {research: easy}
    passed: "{a} {a:offer} to ring the other owners. $crook prefers the police."
    failed: "{a} {a:find} that the title is, oddly, good."
  - name: outbid
    sign: You could outbid him.
    how: talk
    about: They would have to put their real names on a cheque that size.
    ways: {convince: easy}
    passed: "{a} {a:get} both names and a signature, and {a:explain} what for. That closes the sale."
    failed: $victim goes higher.
  - name: sack
    sign: The sack could be changed for a sandbag.
    how: sneak
    about: They have not counted it since he sat on it.
    ways: {coordination: average}
    passed: "{a} {a:make} the exchange, and $victim is let go with a key ring."
    failed: "{a} {a:pick} one with a hole."
  beat:
    when: after
    stake: victim
    scene: $victim has already sent for the flock, and it is on its way by road.
    tasks:
    - name: haulier
      sign: The haulier takes changes by computer.
      about: There is a box for Reason.
      ways: {computer-operation: easy}
      passed: "{a} {a:turn} four hundred ewes round at the bypass."
      failed: "{a} {a:make} it a weekly order."
    - name: lorry
      sign: The lorry could be met at the lights.
      about: They stay red for a minute.
      ways: {running: easy}
      passed: "{a} {a:get} there as the ramp is being unbolted."
      failed: "{a} {a:meet} the first of them coming the other way."
    - name: grazing
      sign: There must be grazing somewhere.
      about: Think who has grass, and hates mowing it.
      ways: {intellect: average}
      passed: "{a} {a:get} him the cemetery, at a dollar a head."
      failed: "{a} {a:think} of the bowling green."
    last-resort:
      name: pound
      sign: They can go to the pound.
      says: "{a} {a:tell} him the daily rate. He starts deciding which he is fondest of."
  course: He is given a large key. He begins asking people to shut the gate.
  saved: $angel has taken $place off the market.
  lost: $victim wishes it known that $place is private, and that dogs will be shot.
