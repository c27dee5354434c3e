# Crime as a going concern. The keys are in ../../areas/incident_schema.py.
dumping:
  name: a dumping of waste
  crook: tipper
  venues: [water, park, works]
  hours: night
  call: Drums are being emptied at $place. The caller can see them quite well by the light of the puddle.
  scene: Something green is glugging out of a barrel, and the ground is fizzing.
  victim:
    name: moth collector
    pronouns: he
    description: He was sitting very still beside a sheet, and saw everything. They are deciding which drum he would fit.
    doing: "{a} is clutching a jam jar, with the tide coming toward his sandals."
    thanks: There was a Scarce Burnished Brass on that nettle. There was a nettle.
    threatened: true
  criminals: [2, 3]
  doing: ["{a} is rolling a drum with one foot, in what remains of a boot.", "{a} is scraping off a label."]
  greeting: '"It''s plant food," says {a}.'
  approaches:
  - name: symbol
    how: talk
    sign: They have not been told what the symbol means.
    about: It goes through gloves, and there is a four-hour window for the injection.
    ways: {poisons: very-easy, science: easy, medicine: average}
    passed: "{a} {a:ask} if they can taste pennies yet. They would like an ambulance, with any number of policemen."
    failed: "{a} {a:say} that it causes baldness, and they take off their hats to show."
  - name: tail lift
    how: sneak
    sign: The tail lift of their lorry is worked from the cab.
    about: He is standing on it.
    ways: {large-truck: easy, small-truck: easy}
    passed: "{a} {a:raise} $victim out of the discussion, and {a:drive} him to a safe distance."
    failed: "{a} {a:tip} the rest of the load."
  - name: fumes
    how: sneak
    sign: He could be fetched through the fumes.
    about: Nobody is watching that side, since nothing could live there.
    ways: {health: difficult}
    calls-on: [toxin]
    passed: "{a} {a:loom} out of the green, and {a:loom} back into it with him."
    failed: "{a} {a:come} out on hands and knees, at the wrong side."
    harm: 3
  - name: wade
    how: sneak
    sign: You could simply wade across.
    about: It will sting, and you will need new socks.
    only-for: [resistance-to-toxins, rapid-healing]
    ways: {health: easy}
    calls-on: [toxin]
    passed: "{a} {a:carry} $victim over it pickaback. Nobody cares to follow."
    failed: "{a's} feet are all right, but the soles stay behind."
  beat:
    when: after
    stake: victim
    scene: One drum is still running, toward the pond where $victim's whole life's work hatches.
    tasks:
    - name: dam
      sign: A dam would turn it.
      about: There is clay, and a door.
      ways: {military-engineering: very-easy, civil-engineering: easy}
      passed: "{a} {a:throw} up a neat redoubt, and the green goes sulking into a pit."
      failed: "{a} {a:build} it on the wrong contour."
    - name: neutralise
      sign: It could be neutralised.
      about: There is a sack of garden lime, and some arithmetic.
      ways: {science: easy, poisons: easy}
      passed: "{a} {a:stir} until it goes the colour of tea, and stops muttering."
      failed: "{a} {a:get} nine times as much of it, as foam."
    - name: drum
      sign: The drum could be stood on end.
      about: It weighs as much as two people, and is slippery.
      ways: {strength: above-average, lifting: easy}
      passed: "{a} {a:hug} it upright."
      failed: It rolls over {a}, glugging.
      harm: 2
    last-resort:
      name: evacuate
      sign: You could help him evacuate what he can.
      says: "{a} {a:carry} off eleven caterpillars in a hat. The rest are left to it."
      harm: 1
  course: The last drum is emptied, and he is pushed over in it. In the morning there is no birdsong.
  saved: Forty drums have been returned to sender from $place, by $angel.
  lost: The council says that the glow at $place is natural.

dog-fight:
  name: a dog fight
  crook: pit boss
  venues: [works, park, street]
  hours: night
  call: Men in a ring at $place, and barking. A girl has climbed in with the dogs.
  scene: Pallets have been stood in a circle. Two scarred dogs are being held back from one small person.
  victim:
    name: kennel maid
    pronouns: she
    description: She reared the brindled one on a bottle, and has been looking for him since he was stolen. He is called Mr Biscuits.
    doing: "{a} stands in the middle of the pit, holding out a squeaky carrot."
    thanks: He remembers. Look, he's doing his paw. Oh, what have they done to your ears?
  criminals: [2, 5]
  objective: keep-quiet
  doing: ["{a} is offering six to four on the girl.", "{a} has a chain wrapped twice round a fist."]
  greeting: '"Members only," says {a}.'
  approaches:
  - name: dogs
    how: talk
    sign: The dogs could be brought over to your side.
    about: Neither has been called good for a year.
    ways: {animal-handling: very-easy, veterinary: easy}
    passed: "{a} {a:say} it to each. They turn round and sit facing their owners, who ask to be rescued."
    failed: "{a} {a:offer} the back of a hand, and {a:get} most of it back."
  - name: book
    how: talk
    sign: The book does not balance.
    about: Whichever dog wins, the house cannot pay, and the customers might be told.
    ways: {gambling: easy, merchant: average}
    passed: "{a} {a:ask} to see the float. The promoters seek the protection of the law."
    failed: "{a} {a:query} the odds, and {a:find} that {a:his} stake has been taken."
  - name: pallet
    how: sneak
    sign: One pallet is only tied with string.
    about: Girl and dogs would all go through it together.
    ways: {coordination: above-average, knife: easy}
    passed: "{a} {a:part} the string. The card for the evening leaves at thirty miles an hour, with $victim on the lead."
    failed: The whole ring falls flat, one pallet after another, ending at {a}.
  - name: doorway
    how: sneak
    sign: You have shared a doorway with the other dog.
    about: It was a hard winter, and he will not have forgotten the pie.
    only-for: [drifter]
    ways: {intellect: easy}
    passed: "{a} {a:click} {a:his} tongue. He clears a way out for everybody, like a snowplough."
    failed: He remembers who had the bigger half, and tells {a}.
  beat:
    when: after
    stake: victim
    scene: Mr Biscuits has lain down. $victim has found where the blood is coming from.
    tasks:
    - name: stitch
      sign: The tear needs stitching.
      about: He will allow it, if she holds the carrot.
      ways: {veterinary: very-easy, medicine: easy, first-aid: average}
      passed: "{a} {a:put} in nine, and the tail thumps once for each."
      failed: He allows {a} two.
    - name: dose
      sign: He has been dosed to make him savage.
      about: His heart is going like a sewing machine.
      ways: {poisons: easy, naturalist: average}
      passed: "{a} {a:get} burnt toast down him until it slows."
      failed: "{a} {a:guess} wrong, and {a:are} sicked on."
    - name: vet
      sign: The night vet is a mile off.
      about: He is six stone, and does not bend.
      ways: {strength: above-average}
      calls-on: [stamina]
      passed: "{a} {a:wear} him there like a collar."
      failed: "{a} {a:have} to put him down at the corner, and {a:regret} the phrase."
    last-resort:
      name: minicab
      sign: A minicab will take him, slowly, for a price.
      says: "{a} {a:pay} for the seat covers. He will live, on three legs."
      cash: 8
  course: She is thrown out over the pallets. The noise starts behind her.
  saved: A meeting of $gang at $place was abandoned on account of $angel. Two dogs want homes.
  lost: Sport at $place. We do not print the results.

standpipe:
  name: a water racket
  crook: profiteer
  venues: [street, home, park]
  hours: day
  call: The water is off round $place, except for one tap, which has acquired an owner.
  scene: A standpipe has been chained up, beside a price list and a line of buckets.
  victim:
    name: laundress
    pronouns: she
    description: She has nine families' sheets in soak, in nothing. She was married to a burglar, and picked some of it up.
    doing: "{a} is bent over the chain with a corset bone."
    thanks: Stand back, it comes out brown at first. There. Isn't that a lovely brown?
  criminals: [1, 3]
  objective: hold-out
  doing: ["{a} is selling it by the cup, with a thumb in.", "{a} is having a long, slow drink in front of everybody."]
  greeting: '"Still or sparkling?" says {a}.'
  approaches:
  - name: stopcock
    how: sneak
    sign: The stopcock that cut off the street is under a flap.
    about: With that open, nobody need come here at all.
    ways: {civil-engineering: easy, "mechanic:industrial": easy}
    passed: "{a} {a:give} it six turns. Cisterns sing out all round, and $victim is free to walk away."
    failed: "{a} {a:start} an ornamental fountain."
  - name: sample
    how: talk
    sign: A sample might be held up to the light.
    about: The main runs under the old fever hospital, and they have been drinking it all day.
    ways: {science: easy, medicine: easy, naturalist: easy}
    passed: "{a} {a:point} out the ones with legs. $crook would like to lie down somewhere official."
    failed: "{a} {a:pronounce} it excellent, and the price goes up."
  - name: haggle
    how: talk
    sign: You could haggle for the whole supply.
    about: Once they name a figure, it is extortion in front of forty witnesses.
    ways: {intellect: above-average}
    calls-on: [trade]
    passed: "{a} {a:get} it in writing, and {a:show} them what they have signed."
    failed: "{a} {a:beat} them down, and {a:seem} to have bought a tap."
  beat:
    when: after
    stake: victim
    scene: $victim's youngest has been drinking from the gutter meanwhile, and is hot and grey.
    tasks:
    - name: salt
      sign: He needs salt and sugar, in the right amounts.
      about: It is the cheapest cure there is, and easy to get backward.
      ways: {first-aid: very-easy, medicine: very-easy, "survival:desert": easy}
      passed: "{a} {a:spoon} it in until he complains, which is the sign."
      failed: It comes straight back to {a}.
    - name: filter
      sign: The rest of the street needs a filter.
      about: A bucket, some sand and a burnt chair.
      ways: {"survival:temperate": easy, inventing: easy}
      passed: "{a} {a:have} it dripping clear, and he gets the first cup."
      failed: What comes out of {a's} bucket is worse, and has chair in it.
    - name: nurse
      sign: Somebody has to nurse him through the worst.
      about: It is very catching, and you never catch anything.
      only-for: [resistance-to-disease, nurse]
      ways: {health: easy}
      calls-on: [disease]
      passed: "{a} {a:hold} the basin until he asks for a biscuit."
      failed: "{a} {a:stay} perfectly well, and {a:drop} the basin."
    - name: bedding
      sign: His bedding must all be boiled.
      about: She will tell you how, but somebody has to carry it.
      ways: {health: above-average}
      calls-on: [disease]
      passed: "{a} {a:get} it into the copper, and he is cooler by the time that it is dry."
      failed: "{a} {a:have} to go and stand outside for a bit."
    last-resort:
      name: fever ward
      sign: He can go to the fever ward, and be a month about it.
      says: "{a} {a:carry} him to the tram, and {a:pay} for two."
      cash: 2
  course: The price goes up at noon, with the temperature.
  saved: Water is running at $place, and so are $gang. Both are the work of $angel.
  lost: Residents of $place are reminded that $gang also own the rain butts.

street-race:
  name: a street race
  crook: racer
  venues: [street]
  hours: night
  lasts: 200
  call: Two cars are revving at $place, and there is a man painting the road.
  scene: Two lowered saloons stand side by side, shaking. A wet white line stops just ahead of them.
  victim:
    name: road painter
    pronouns: he
    description: He has done SL, and is not moving until he has done OW.
    doing: "{a} kneels in the headlamps with a small brush."
    thanks: People think it's stencils. It's all by eye, the good stuff.
    threatened: true
  criminals: [2, 4]
  feud: true
  doing: ["{a} is blipping a throttle, and sneering sideways.", "{a} is holding up a handkerchief, and getting tired."]
  greeting: '"You''re on the track," says {a}.'
  approaches:
  - name: car
    how: talk
    sign: Neither car would reach the corner.
    about: One has a cracked sump, and the other is two cars.
    ways: {"mechanic:automobile": very-easy, automobile: easy}
    passed: "{a} {a:show} each side the other's weld. Both laugh so much that the keys are easily collected."
    failed: "{a} {a:point} out a loose lead, and it runs much better."
  - name: cones
    how: sneak
    sign: His cones could lay out another course.
    about: It would go left, left again, and into the police pound.
    ways: {"navigation:city": easy, traps: easy, motorcycle: average}
    passed: "{a} {a:set} out the last one as the flag drops. $victim is left in peace with his O."
    failed: "{a} {a:lay} out a perfect circle."
  - name: whisk
    how: sneak
    sign: He could be whisked off between letters.
    about: He sits back on his heels to admire each one.
    ways: {strength: above-average}
    calls-on: [timing]
    passed: "{a} {a:take} him under the arms, still kneeling, and {a:set} him down in a side street."
    failed: He has not finished, and paints {a} to say so.
  - name: record
    how: talk
    sign: You hold the record for this stretch.
    about: You did it on a bicycle, with a parcel.
    only-for: [courier, absolute-timing]
    ways: {intellect: easy}
    passed: "{a} {a:tell} them the time. Nobody sees any point in racing after that, or in anything."
    failed: They ask {a} if that was with the wind.
  beat:
    when: after
    stake: crook
    scene: You had only stopped to tuck in your shirt. $crook has reached the starter's motorbike, and gone through the wet paint.
    tasks:
    - name: bike
      sign: There is a second bike, with a sidecar.
      about: The sidecar is full of beer.
      ways: {motorcycle: very-easy, automobile: above-average}
      passed: "{a} {a:draw} alongside and {a:brake}, and $crook is collected in the sidecar."
      failed: "{a} and the sidecar take different sides of a lamp post."
    - name: stripe
      sign: It has left a white stripe all the way.
      about: The paint gives out after a while, and then it is dots.
      ways: {tracking: very-easy, notice: easy}
      passed: "{a} {a:follow} it to a coal shed, and {a:knock}."
      failed: "{a} {a:follow} the one that was there already, to the coast."
    - name: lining truck
      sign: The council's lining truck is here.
      about: It does eleven miles an hour, but it can go through the park.
      ways: {intellect: above-average, small-truck: easy}
      calls-on: [direction]
      passed: "{a} {a:cut} across, and {a:are} waiting at the gates, having marked out a tennis court."
      failed: "{a} {a:end} up painted into a corner."
    last-resort:
      name: change gear
      sign: You could listen to it change gear into the distance.
      says: "{a} {a:count} five gears. $victim looks at his line, and says a short word."
  course: The handkerchief drops. He gets most of himself out of the way.
  saved: Racing at $place was rained off by $angel.
  lost: The road at $place now says SLO, and then a long streak.

gun-sale:
  name: a gun sale
  crook: gun dealer
  venues: [street, roof, platform]
  call: A boy at $place is buying something in a tea towel, with a jar of coins.
  scene: A revolver lies on a cloth, beside small heaps of dimes.
  victim:
    name: paper boy
    pronouns: he
    age: child
    description: He is thirteen, and there is a stepfather. He has thought it all out, as far as the bang.
    doing: "{a} is counting out coins, and has changed his mind, and has been told that he cannot."
    thanks: I only wanted him to stop. I didn't want it to be so heavy.
  criminals: [1, 3]
  objective: stop-runner
  doing: ["{a} is throwing in the bullets for nothing.", "{a} is explaining that all sales are final."]
  greeting: '"He''s eighteen," says {a}. "He''s had a hard life."'
  approaches:
  - name: revolver
    how: talk
    sign: That revolver has a history.
    about: It is wanted for the post office, and whoever is nearest to it will do.
    ways: {criminal-investigation: easy, handguns: easy, "knowledge:gangs": easy}
    passed: "{a} {a:say} whose prints are on top. $crook decides to get in first with a statement."
    failed: "{a} {a:say} that it is hot. That is why it is cheap, they say."
  - name: firing pin
    how: sneak
    sign: The firing pin comes out with a thumbnail.
    about: Then it is a paperweight, and the boy can walk away from it.
    ways: {handguns: very-easy, sleight-of-hand: average, mechanical-engineering: average}
    passed: "{a} {a:ask} to feel the balance. It is handed back a part short, and when it is pointed, it clicks."
    failed: A small spring leaves {a}, and everybody watches it land.
  - name: coins
    how: sneak
    sign: The coins would go everywhere.
    about: Nobody in that trade can leave a dime on the ground.
    ways: {coordination: above-average}
    passed: "{a} {a:catch} the jar with an elbow, and {a:walk} $victim away over the bent backs."
    failed: It lands upright, and {a} {a:are} left with an elbow out.
  - name: full name
    how: talk
    sign: You can use his full name.
    about: You taught him fractions. You taught $crook, too.
    only-for: [teacher]
    ways: {intellect: easy}
    calls-on: [threat]
    passed: "{a} {a:ask} if it is something that they would like to share with everyone. It is put on the desk."
    failed: "{a} {a:call} him by his brother's."
  beat:
    when: after
    stake: victim
    scene: There is still the stepfather, and $victim is expected home at six.
    tasks:
    - name: order
      sign: There is such a thing as an order.
      about: It can be had tonight, if the form is filled in by someone who knows the words.
      ways: {"law:criminal": easy, "artistic-expression:writing": average}
      passed: "{a} {a:write} down what he says, and it is enough. A constable will be there at five to."
      failed: "{a} {a:get} to a box that only the stepfather can sign."
    - name: aunt
      sign: There is an aunt, somewhere.
      about: She sent a card once, with a lighthouse on.
      ways: {research: easy, tracking: average, computer-operation: easy}
      passed: "{a} {a:find} the number. She says that she has been waiting four years to be asked."
      failed: "{a} {a:reach} a lighthouse."
    - name: class
      sign: He could come to your class.
      about: It is every evening, and there is a camp bed in the office.
      only-for: [instructor, prizefighter]
      ways: {intellect: easy}
      calls-on: [charm]
      passed: "{a} {a:show} him how to stand. It is the first time that he has taken up his whole height."
      failed: He asks {a} how long it takes, and it is too long.
    - name: escort
      sign: You could escort him home, and be introduced.
      about: It would only be a handshake, but a long one.
      ways: {strength: above-average}
      calls-on: [threat]
      passed: "{a} {a:have} a word on the step. The stepfather remembers a job on the rigs."
      failed: The stepfather is charming to {a}, and the boy's face shuts.
    last-resort:
      name: number
      sign: You could give him your number, and the price of the call.
      says: "{a} {a:write} it on his bag. He goes off the long way."
      cash: 1
  course: He puts it in with the evening papers, and walks off lopsided.
  saved: A revolver was handed in from $place by $angel. A paper round was finished late.
  lost: A boy of thirteen is being held after a shooting. He had been seen at $place.

blackmail:
  name: a blackmail
  crook: blackmailer
  venues: [park, platform, street, roof]
  lasts: 300
  call: Two people at $place are sitting at opposite ends of a bench, and one is crying.
  scene: A brown envelope is being tapped against a knee.
  victim:
    name: headmistress
    pronouns: she
    description: She has been a byword for thirty years. On Thursdays, in a mask, she wrestles as the Crimson Matron.
    doing: "{a} is holding her savings in a hymn book."
    thanks: You will not have seen the photographs. If you had, you would have seen that it was a legal hold.
  criminals: [1, 2]
  objective: stop-runner
  doing: ["{a} is fanning out some glossy prints.", "{a} is reading a newspaper with a hole in it."]
  greeting: '"This seat''s taken," says {a}. "So were these."'
  approaches:
  - name: prints
    how: talk
    sign: The prints prove nothing.
    about: It is a mask, out of focus, upside down.
    ways: {photography: very-easy, "law:criminal": average}
    passed: "{a} {a:show} that it might as easily be $crook. The case is dropped, and so are the hands."
    failed: '{a} {a:look} closely, and {a:cry} "Good heavens, it''s you!"'
  - name: negatives
    how: sneak
    sign: The negatives are in an inside pocket.
    about: Amateurs always bring them.
    ways: {pickpocket: very-easy, sleight-of-hand: average}
    passed: "{a} {a:brush} off a crumb, and {a:nod} to $victim, who rises and dismisses herself."
    failed: "{a} {a:get} a comb, and {a:are} asked for it back."
  - name: reminder
    how: talk
    sign: Somebody might give them a reminder of who she is.
    about: They are threatening, alone and unarmed, the Crimson Matron.
    ways: {intellect: above-average, "sports:wrestling": very-easy}
    calls-on: [threat]
    passed: "{a} {a:describe} what she did to the Bolton Strangler. $crook asks to be put somewhere safe."
    failed: "{a} {a:get} the bout wrong, and she corrects {a:him}, and bursts into tears."
  - name: photographer
    how: talk
    sign: You know the photographer.
    about: It is a small profession, and he owes you for a tripod.
    only-for: [private-investigator]
    ways: {intellect: easy}
    passed: "{a} {a:mention} that he has sold $crook's own picture to the police. That closes the account."
    failed: It dawns on {a} that they are {a:his} own work.
  beat:
    when: after
    stake: victim
    scene: One set has already been posted to the governors. $victim says that the box is emptied at five past.
    tasks:
    - name: pillar box
      sign: The pillar box has a simple lock, and a heavy penalty.
      about: It will be near the top.
      ways: {lockpicking: easy, traps: average}
      passed: "{a} {a:withdraw} one envelope, and {a:put} a stamp on somebody's that had none."
      failed: "{a} {a:get} an arm in as far as the shoulder, and it stays there a while."
    - name: postman
      sign: The postman might take it for misaddressed.
      about: It needs only a second envelope, and a worried face.
      ways: {forgery: easy, convince: average}
      passed: "{a} {a:exchange} it. The governors will receive a seed catalogue."
      failed: He tells {a} that it now belongs to the addressee, and quotes the Act.
    - name: second
      sign: You know to the second when he turns his back.
      about: He is never early, and he always drops his keys.
      only-for: [absolute-timing]
      ways: {coordination: easy}
      calls-on: [timing]
      passed: "{a} {a:pass} behind him at five past and nine seconds, without breaking step."
      failed: It is a relief man, and {a} {a:meet} him nose to nose.
    - name: chairman
      sign: The chairman could be got to first.
      about: He is often seen on Thursdays, in the second row.
      ways: {intellect: above-average}
      calls-on: [charm]
      passed: "{a} {a:ring} him. He asks, hoarsely, whether she would sign one."
      failed: "{a} {a:ring} the wrong governor, who is a canon."
    last-resort:
      name: resign
      sign: She can resign before it arrives.
      says: "{a} {a:lend} her a pen. It takes her two lines, without a blot."
  course: The hymn book changes hands. The same time next month is suggested.
  saved: Nothing happened at $place, to nobody, and $angel is thanked for it.
  lost: A headmistress has resigned, after a meeting at $place. Thursday's bout is sold out.

ice-cream-war:
  name: an ice-cream war
  crook: vendor
  venues: [street, park]
  hours: day
  call: Two vans are playing Greensleeves at each other at $place, and it has come to wafers.
  scene: Two ice-cream vans stand nose to nose, streaming with raspberry sauce.
  victim:
    name: birthday girl
    pronouns: she
    age: child
    description: She is six today. She has paid, and she is not leaving without it.
    doing: "{a} stands between the bumpers with her hand up."
    thanks: I asked for a flake.
  criminals: [2, 4]
  feud: true
  doing: ["{a} is weighing a scoop, overarm.", "{a} is loading a sock with frozen lollies."]
  greeting: '"We''re out of everything," says {a}.'
  approaches:
  - name: pitch
    how: talk
    sign: The pitch could be shared.
    about: One has the schools and the other the pubs, and they are never open together.
    ways: {merchant: easy, "law:property": average}
    calls-on: [trade]
    passed: "{a} {a:draw} it up on a wafer. They are so pleased that they sign the confession too."
    failed: "{a} {a:suggest} going halves, and they begin on whose half."
  - name: van
    how: sneak
    sign: One van has been left in gear.
    about: It has a hatch at just her height.
    ways: {small-truck: very-easy, automobile: average}
    passed: "{a} {a:hook} her in through the hatch, and {a:pull} away with the chimes off."
    failed: "{a} cannot find how to turn the chimes off."
  - name: run
    how: sneak
    sign: She could be snatched on the run.
    about: There is a gap, and it is closing. Tuck her in like a ball.
    ways: {"sports:football": very-easy, running: average, coordination: difficult}
    passed: "{a} {a:go} through the middle, and {a:touch} her down on the far side."
    failed: "{a} {a:step} on a choc ice."
  - name: freezer
    how: talk
    sign: You can smell that freezer from here.
    about: It has been off and on again since Easter, and you know whom to ring.
    only-for: [shopkeeper, cook]
    ways: {intellect: easy}
    calls-on: [smell]
    passed: '{a} {a:say} "Environmental Health". Both sides would much prefer the police.'
    failed: They offer {a} a taste, to prove it.
  beat:
    when: after
    stake: victim
    scene: $victim has come through it all without a tear, but there is no ice cream, and the lip is going.
    tasks:
    - name: machine
      sign: The machine might have one more in it.
      about: It has been hit with a jack.
      ways: {"mechanic:industrial": easy, mechanical-engineering: easy}
      passed: "{a} {a:coax} out a perfect spiral, a foot high."
      failed: It delivers four gallons, up {a's} sleeve.
    - name: flake
      sign: There could be a flake behind her ear.
      about: One has rolled under the van.
      ways: {sleight-of-hand: very-easy, "performance:acting": average}
      passed: "{a} {a:find} it there. She checks the other ear, and is satisfied."
      failed: She tells {a} which hand it is in.
    - name: donkey
      sign: You could be a donkey for her.
      about: It would have to be twice round, with noises.
      ways: {health: above-average, "riding:donkey": easy}
      calls-on: [stamina]
      passed: "{a} {a:do} it properly, refusals and all, and it is the best birthday that she has had."
      failed: She has been on a real one, she tells {a}.
    last-resort:
      name: money
      sign: You could give her the money back.
      says: "{a} {a:count} it into her hand. The howl starts low, like a distant factory."
      cash: 1
  course: The vans charge. She is pulled clear by a stranger, and has hundreds and thousands in her hair.
  saved: A cold war at $place was ended by $angel.
  lost: Nine were hurt at $place, in a dispute between $gang and a Mr Softee.
