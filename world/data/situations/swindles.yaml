# Crimes in which the victim is asked nicely, at first. The keys are in ../../areas/incident_schema.py.
three-cards:
  name: a three-card trick
  crook: card sharp
  venues: [street, platform]
  call: A man in a carnation is losing heavily at $place, and is not being let stop.
  scene: Three bent cards are going round on an upturned box.
  victim:
    name: best man
    pronouns: he
    description: He was sent to pay the caterers. He has found the lady twice, both times for practice.
    doing: "{a} is feeling in his waistcoat, where there is only the ring."
    thanks: If it comes up in the speeches, I was in traffic.
  criminals: [1, 3]
  objective: stop-runner
  doing: ["{a} is making it look very easy.", "{a} keeps winning, and does not trouble to look pleased."]
  greeting: '"You''ve a lucky face," says {a}.'
  approaches:
  - name: bet
    how: talk
    sign: There is room at the box for one more bet.
    about: The queen leaves the table on the second pass. She could be helped back.
    ways: {gambling: easy, sleight-of-hand: easy}
    passed: "{a} {a:turn} up the queen five times running. $crook, now in debt, would sooner be arrested."
    failed: "{a} {a:choose} the middle one. It is the four of clubs."
  - name: bank
    how: sneak
    sign: The bank is in a hip pocket, in a rubber band.
    about: Both hands are needed for the cards, which leaves nobody at home.
    ways: {pickpocket: easy, stealth: average}
    passed: "{a} {a:leave} a bus timetable in the rubber band, and {a:give} $victim back the catering."
    failed: "{a} {a:get} the band, with a twang."
  - name: box
    how: sneak
    sign: The box would not take much kicking.
    about: While the cards are being picked up, so might the money be.
    ways: {coordination: above-average}
    calls-on: [timing]
    passed: "{a} {a:trip} over the casino, and {a:help} $victim away with most of its assets."
    failed: The box turns out to have a brick in it.
  - name: patter
    how: talk
    sign: You know this patter by heart.
    about: You did it two summers on the pier, and with better jokes.
    only-for: [performer]
    ways: {intellect: easy}
    passed: "{a} {a:say} each line just before $crook does, until there seems no point in going on."
    failed: They have changed the words since {a} had them.
  beat:
    when: after
    stake: victim
    scene: The wedding is in eleven minutes, and $victim has forgotten at which church.
    tasks:
    - name: invitation
      sign: The invitation has been through the wash.
      about: A saint, half a street and a drawing of a spire are left.
      ways: {"knowledge:local-history": easy, research: easy}
      calls-on: [reading]
      passed: "{a} {a:know} only one St Osyth with a spire, and {a:point} him at it."
      failed: "{a} {a:send} him to a carpet showroom, which was one until lately."
    - name: scooter
      sign: A guest's scooter has been left with the key in.
      about: It has white ribbon on, so it will be going there anyway.
      ways: {motorcycle: easy, "navigation:city": average}
      passed: "{a} {a:follow} the confetti, and {a:deliver} him in time for the just impediment."
      failed: "{a} {a:get} the ribbon round the back wheel."
    - name: bells
      sign: There are bells going somewhere.
      about: They come off three walls at once.
      ways: {intellect: above-average}
      calls-on: [hearing, direction]
      passed: "{a} {a:shut} {a:his} eyes, and {a:point}. He runs."
      failed: "{a} {a:locate} an ice-cream van."
    last-resort:
      name: taxi
      sign: He could be put in a taxi, at your expense, to try them all.
      says: "{a} {a:pay} the driver. $victim will be in time for the washing-up."
      cash: 6
  course: The ring goes on the left-hand card. The box is folded flat and carried off.
  saved: A wedding was catered after all, $angel having broken the bank of $gang at $place.
  lost: A bride was married with a curtain ring. The best man had been at $place.

toll:
  name: an unofficial toll
  crook: toll keeper
  venues: [street, park]
  hours: day
  call: It now costs two dollars to cross $place. Highways say that it is not them.
  scene: A scaffold pole has been laid across two dustbins, with a tariff.
  victim:
    name: milkwoman
    pronouns: she
    description: She crosses here thirty times a morning, and is being charged by the bottle.
    doing: "{a} stands at the pole with a crate on her hip, turning slowly to cheese."
    thanks: They wanted extra for the gold top. Luxury goods, they said.
  criminals: [1, 3]
  doing: ["{a} is issuing tickets from a raffle book.", "{a} has been given the cap to wear."]
  greeting: '"Single or return?" says {a}.'
  approaches:
  - name: charter
    how: talk
    sign: A charter has made this a right of way since before the drains.
    about: A bishop was once fined for doing just this.
    ways: {"law:property": easy, "knowledge:local-history": easy}
    passed: "{a} {a:recite} it as far as the part about ears. The pole is lifted."
    failed: "{a} {a:prove} that tolls here are ancient and lawful, and {a:wish} that {a:his} memory were worse."
  - name: season ticket
    how: sneak
    sign: A season ticket could be run up in a minute.
    about: The real ones are only pink paper and confidence.
    ways: {forgery: very-easy, "artistic-expression:drawing": easy}
    passed: "{a} {a:issue} $victim with a pass for life. She is saluted through."
    failed: "{a's} ticket is so much better than theirs that it is spotted at once."
  - name: queue
    how: talk
    sign: The queue only wants someone to go first.
    about: Forty people are late for work, and all waiting to see who minds.
    ways: {strength: above-average}
    calls-on: [threat]
    passed: "{a} {a:walk} through the pole, and so does everybody. $crook is found afterwards, and gives up."
    failed: '{a} {a:cry} "Come on!" and {a:arrive} alone.'
  beat:
    when: after
    stake: clue
    scene: The takings are in a biscuit tin, bagged for sending up to somebody.
    tasks:
    - name: docket
      sign: Each bag has a docket in it.
      about: Somebody is keeping proper accounts, with a column for head office.
      ways: {merchant: easy, criminal-investigation: easy}
      passed: "{a} {a:follow} the percentages upward, to where they stop."
      failed: "{a} {a:make} it come out four ways."
    - name: pole
      sign: The pole has a builder's colours on the end.
      about: Scaffolders paint them, to know their own.
      ways: {civil-engineering: easy, scrounging: easy}
      passed: "{a} {a:know} the yard that lost it, and who has been using the yard."
      failed: It is on its third coat, and {a} cannot get to the bottom of it.
    - name: coin bags
      sign: The coin bags are from a bank that you use.
      about: You stand in that queue every Friday, behind the same back.
      only-for: [shopkeeper, photographic-memory]
      ways: {intellect: easy}
      calls-on: [memory]
      passed: "{a} {a:recall} who pays in nothing but silver, and which way they turn at the door."
      failed: "{a} can remember only the poster about mortgages."
    - name: tin
      sign: The tin has had another life.
      about: There is most of a sticker on the bottom.
      ways: {intellect: above-average}
      calls-on: [sight]
      passed: "{a} {a:make} out a raffle, a club, and so where $gang spend their evenings."
      failed: "{a} {a:turn} it over to look, with the lid off."
    last-resort:
      name: refund
      sign: The crowd wants a refund, and will trample any evidence.
      says: "{a} {a:hold} out the tin, and {a:get} back the lid."
  course: $victim pays in kind, and goes on with an empty crate.
  saved: Passage through $place is free again, by order of $angel.
  lost: Traffic at $place is down by half. The council is studying how $gang did it.

seance:
  name: a seance
  crook: medium
  venues: [home, shop]
  hours: night
  call: Rapping and moaning at $place. The deceased is asking about the savings book.
  scene: A tambourine is floating over a table, on not quite black enough thread.
  victim:
    name: widower
    pronouns: he
    age: old
    description: Forty years married. He has noticed that Edna never used to say "moreover", but it is so nice to hear from her.
    doing: "{a} sits with one hand on the table and a pen in the other."
    thanks: I knew, really. She'd have asked if I was wearing a vest.
  criminals: [1, 3]
  objective: stop-runner
  doing: ["{a} is in a trance, with one eye on the chequebook.", "{a} is wearing a quantity of muslin."]
  greeting: '"I sense an unbeliever," says {a}.'
  approaches:
  - name: ritual
    how: talk
    sign: The ritual is being done all wrong.
    about: Anybody who had read the books would be frightened of what that circle is really for.
    ways: {"knowledge:occult": very-easy, "performance:acting": average}
    passed: "{a} {a:mention} what they have in fact invited. $crook asks to be taken somewhere with lights."
    failed: "{a} {a:correct} the Latin, and {a:are} thanked."
  - name: loudspeaker
    how: sneak
    sign: A loudspeaker is taped beneath the table.
    about: Edna could be given something else to say.
    ways: {electronics: easy, computer-technology: average}
    passed: By way of {a}, Edna tells $victim to put that pen down and come away. He always did as she said.
    failed: "{a} {a:put} Edna through to a minicab firm."
  - name: dark
    how: sneak
    sign: It is so dark that any hand would do.
    about: He might be led out by it, and the medium left holding a glove.
    ways: {coordination: above-average}
    calls-on: [unseen]
    passed: "{a} {a:change} places in the circle twice, and {a:leave} with the right old man."
    failed: "{a} {a:put} {a:his} head through the tambourine."
  beat:
    when: after
    stake: victim
    scene: $victim has not got up. He says that he had one thing to tell her, and now there is no way to.
    tasks:
    - name: letter
      sign: It could go in a letter.
      about: He has never written one to her, having always been in the next room.
      ways: {"artistic-expression:writing": very-easy, teaching: average, journalism: average}
      passed: "{a} {a:take} it down as it comes. It is about where he hid her good scissors, and runs to three pages."
      failed: "{a} {a:improve} the wording, and he does not know it for his."
    - name: pot
      sign: There is a pot of tea to be made, properly.
      about: He has been drinking it out of the measuring jug.
      ways: {social-grace: easy, convince: average}
      passed: "{a} {a:find} the cups with the roses, and he tells it to the second one."
      failed: "{a} {a:use} her cup."
    - name: sit
      sign: You could just sit until he says it.
      about: It may be a long time, and the chair is hard.
      ways: {health: above-average}
      calls-on: [will]
      passed: "{a} {a:say} nothing for so long that he fills it."
      failed: "{a's} stomach speaks first."
    last-resort:
      name: leave
      sign: You could leave him with the light on.
      says: "{a} {a:let} {a:himself} out. Behind the door, somebody knocks twice on a table, and waits."
  course: Edna spells out the account number. The cheque passes over to the other side.
  saved: Spirits at $place were laid by $angel, and gave addresses known to the police.
  lost: A widower at $place has made over his savings to his late wife, care of $gang.

quack:
  name: a miracle cure
  crook: quack
  venues: [street, platform, park]
  hours: day
  call: Something is being sold in bottles at $place. One was spilt, and has taken up the paint.
  scene: A trestle of brown bottles stands under a diagram of the liver.
  victim:
    name: grandmother
    pronouns: she
    age: old
    description: The child has had the cough since winter, and the clinic has a list. She has brought the rent.
    doing: "{a} is holding a bottle in both hands, and is not being allowed to give it back."
    thanks: He had a white coat on. It said Fish Counter, but I thought that was the hospital.
  criminals: [1, 2]
  objective: stop-runner
  doing: ["{a} was given up by three doctors, and look at the difference.", "{a} is topping up the stock from a can."]
  greeting: '"Now here''s a bad colour," says {a}.'
  approaches:
  - name: sniff
    how: talk
    sign: One sniff would tell you what is in it.
    about: There is aniseed on top, and something underneath that belongs in a radiator.
    ways: {poisons: very-easy, science: easy}
    calls-on: [smell]
    passed: "{a} {a:name} the ingredients, and {a:invite} $crook to have some. $crook prefers custody."
    failed: "{a} {a:lose} the use of {a:his} nose."
  - name: labels
    how: sneak
    sign: The labels are only stuck on with flour.
    about: She could go home with sugar water and her own money, if things were moved about.
    ways: {sleight-of-hand: easy, pickpocket: average}
    passed: "{a} {a:admire} the stock with both hands, and $victim steps back richer and unpoisoned."
    failed: A bottle comes out of {a's} sleeve, in front of everybody.
  - name: opinion
    how: talk
    sign: You could ask for a second opinion, loudly.
    about: The diagram is upside down, for a start.
    ways: {intellect: above-average}
    calls-on: [speech]
    passed: "{a} {a:ask} to be shown where the liver is. After the third guess the practice closes."
    failed: "{a} {a:are} diagnosed, in some detail, to applause."
  - name: drink
    how: talk
    sign: You could drink a bottle, and stand there.
    about: It would kill most people. You could describe the symptoms as they went by.
    only-for: [resistance-to-toxins, regeneration]
    ways: {health: easy}
    calls-on: [toxin]
    passed: "{a} {a:drain} one, and {a:turn} green, and {a:breathe} on a daisy. The defence collapses with it."
    failed: '{a} {a:get} as far as "Note the".'
    harm: 3
  beat:
    when: after
    stake: victim
    scene: The child is here too, behind her skirt, and still has the cough.
    tasks:
    - name: chest
      sign: Somebody should listen to that chest.
      about: It whistles on the way out, and is worse in bed.
      ways: {medicine: very-easy, first-aid: average, veterinary: average}
      calls-on: [hearing]
      passed: "{a} {a:write} down the name of a thing that costs two dollars, and works."
      failed: "{a} {a:have} cold hands, and the patient withdraws."
    - name: bloom
      sign: There is a black bloom on the child's collar.
      about: It has come off a wall, and so has the cough.
      ways: {naturalist: easy, "survival:urban": easy}
      passed: "{a} {a:prescribe} moving the bed."
      failed: "{a} {a:take} it for jam."
    - name: list
      sign: The clinic's list might be shortened by telephone.
      about: It is a matter of not hanging up.
      ways: {health: above-average}
      calls-on: [will]
      passed: "{a} {a:outlast} the music, and {a:get} Thursday."
      failed: "{a} {a:rise} to second in the queue, and {a:are} cut off."
    last-resort:
      name: lozenges
      sign: You could buy lozenges, which will do nothing.
      says: "{a} {a:hand} over a tin. The cough now smells of blackcurrant."
      cash: 2
  course: She is sold the full course. The trestle is gone before she has found a spoon.
  saved: A tonic sold by $gang at $place has been withdrawn by $angel. It is good for drains.
  lost: A child is in hospital after taking a remedy from $place, though the cough has gone.

clamping:
  name: a clamping
  crook: clamper
  venues: [street]
  call: A midwife has been clamped at $place, with twins expected across the ward.
  scene: A small car wears a large yellow boot. The No Parking sign is still wet.
  victim:
    name: midwife
    pronouns: she
    description: She was stopped at the lights when they did it. She has got more awkward things out of tighter places than this.
    doing: "{a} kneels at the padlock with a pair of forceps."
    thanks: Five minutes apart, and it's her fourth and fifth. Mind your feet.
  criminals: [1, 3]
  objective: hold-out
  doing: ["{a} is adding storage to the bill.", "{a} is painting a double line up to the bumper."]
  greeting: '"Are you thinking of standing there long?" says {a}.'
  approaches:
  - name: licence
    how: talk
    sign: Their licence to clamp is on show, unwisely.
    about: It is for a dog.
    ways: {"law:criminal": easy, forgery: easy}
    passed: "{a} {a:ask} to see the dog. The key is produced instead, and both wrists."
    failed: "{a} {a:demand} the appeals procedure, and {a:are} shown it. It has a nail in."
  - name: spare wheel
    how: sneak
    sign: There is a spare wheel in the boot.
    about: They have clamped only the one, and may keep it.
    ways: {"mechanic:automobile": very-easy, automobile: average}
    passed: "{a} {a:change} it behind their backs. The car rolls clear, leaving a wheel in custody."
    failed: The jack folds, and {a} {a:say} so.
  - name: hinge
    how: sneak
    sign: The hinge of the clamp is mostly paint.
    about: One good wrench, while a bus is going by.
    ways: {strength: difficult}
    calls-on: [timing]
    passed: "{a} {a:open} it like an oyster, and $victim coasts a few yards, out of reach."
    failed: The bus stops, and {a} {a:are} heard straining.
  - name: model
    how: sneak
    sign: You sell that model of padlock, and advise against it.
    about: It opens if it is tapped on the left.
    only-for: [locksmith]
    ways: {coordination: easy}
    passed: "{a} {a:tap} it in passing, and it faints. $victim lets off the handbrake."
    failed: It is the one in the batch that {a} cannot fault.
  beat:
    when: after
    stake: victim
    scene: $victim has lost a quarter of an hour, and the main road is solid.
    tasks:
    - name: back lanes
      sign: There is a way through by the back lanes.
      about: It takes in a car wash and part of a school.
      ways: {"navigation:city": very-easy, automobile: easy}
      passed: "{a} {a:get} her there with one mirror left and both twins to come."
      failed: "{a's} short cut has been built on."
    - name: dustcart
      sign: A dustcart is idling, and people make way for those.
      about: The crew are at breakfast.
      ways: {large-truck: easy, small-truck: average}
      passed: "{a} {a:part} the traffic like a comb, with $victim tucked in behind."
      failed: "{a} {a:pull} the wrong lever, and {a:deliver} Tuesday's collection."
    - name: sprint
      sign: Somebody could sprint ahead with the bag.
      about: The father can at least be boiling things.
      ways: {health: above-average}
      calls-on: [stamina, legs]
      passed: "{a} {a:arrive} purple, and {a:have} it all laid out when she comes."
      failed: "{a} {a:get} a stitch, and {a:are} overtaken by the car."
    last-resort:
      name: telephone
      sign: She can telephone instructions to the father.
      says: "{a} {a:feed} the coin box while $victim shouts. It is not how she likes to do things."
      cash: 3
  course: The car is towed away with her bag in it. She sets off on foot.
  saved: Twins born last night are both to be named after $angel, who freed a midwife at $place.
  lost: Twins were delivered by a plumber, their midwife being detained by $gang at $place.

cash-machine:
  name: a forced withdrawal
  crook: robber
  venues: [street, shop, platform]
  lasts: 200
  call: A gentleman at $place is being helped with his banking, and has not asked to be.
  scene: A cash machine is asking whether more time is needed.
  victim:
    name: retired colonel
    pronouns: he
    age: old
    description: He was once questioned for nine days by experts. He would like to think that this is the same, but he has honestly forgotten it.
    doing: "{a} is giving his name and rank to a cash machine."
    thanks: It's the year of a battle. I have been in such a lot of them.
  criminals: [1, 2]
  objective: stop-runner
  doing: ["{a} is suggesting birthdays.", "{a} has a friendly arm round a neck."]
  greeting: '"Stand behind the line," says {a}. "It''s private."'
  approaches:
  - name: service menu
    how: sneak
    sign: The machine's service menu was never locked.
    about: It can be told to swallow the card and scream.
    ways: {computer-operation: easy, computer-programming: very-easy}
    passed: "{a} {a:lean} across and {a:press} four keys. Under cover of the siren, $victim withdraws in good order."
    failed: "{a} {a:put} it into Welsh."
  - name: lens
    how: talk
    sign: There is a lens over the keypad.
    about: It has had a full face for five minutes, nicely lit.
    ways: {photography: easy, criminal-investigation: easy}
    passed: "{a} {a:tell} $crook which side has come out better. That seems to settle it."
    failed: "{a} {a:point} to the camera, and a spider comes out of it."
  - name: bellow
    how: talk
    sign: A parade-ground bellow might do it.
    about: Almost everybody has been shouted at once, and it never quite leaves them.
    ways: {health: above-average}
    calls-on: [threat]
    passed: "{a} {a:call} the whole place to attention. $crook is still at it some time later."
    failed: '{a''s} voice breaks on the "shun".'
  - name: regiment
    how: sneak
    sign: You know his regiment by the tie.
    about: They had a signal for falling back.
    only-for: [veteran]
    ways: {intellect: easy}
    passed: "{a} {a:whistle} five notes, and $victim melts into the landscape."
    failed: "{a} {a:whistle} the one for dinner."
  beat:
    when: after
    stake: clue
    scene: A false front has come off the machine, with a little green circuit behind it.
    tasks:
    - name: chip
      sign: The chip remembers where it sends things.
      about: It reports every night, like a good boy.
      ways: {computer-technology: very-easy, computer-programming: easy}
      passed: "{a} {a:ask} it nicely, and {a:are} given an address."
      failed: "{a} {a:wipe} it, very thoroughly."
    - name: moulding
      sign: The moulding was cast by a professional.
      about: Few people can get that shade of beige.
      ways: {forgery: easy, inventing: average}
      passed: "{a} {a:know} the hand, and whose pay it is in."
      failed: "{a} {a:decide} that this is the real front, and the machine is false."
    - name: newspaper
      sign: It was packed with newspaper.
      about: A paper boy has pencilled something in the corner.
      ways: {intellect: above-average}
      calls-on: [sight]
      passed: "{a} {a:tilt} it to the light, and there is the house number."
      failed: "{a} {a:get} drawn into the crossword."
    last-resort:
      name: bank
      sign: The bank will send a man for it, and tell you nothing.
      says: "{a} {a:hand} it in, and {a:are} offered a loan."
  course: It was Suez. The machine thanks everybody for their custom.
  saved: A colonel held his position at $place until relieved by $angel.
  lost: An army pension was drawn at $place, in full, by $gang.

ballot:
  name: a rigged ballot
  crook: election agent
  venues: [street, shop, works]
  hours: day
  lasts: 300
  call: Turnout at $place has reached three hundred per cent, and the clerk has started arguing.
  scene: A polling booth has been set up, and the same few people are going round and round it.
  victim:
    name: poll clerk
    pronouns: she
    description: It is only a by-election for the Drainage Board. She took an oath, and is sitting on the box.
    doing: "{a} sits on a black tin box with her ankles crossed."
    thanks: Eleven real votes. I shall count every one of them twice.
  criminals: [2, 4]
  objective: keep-quiet
  doing: ["{a} is voting, in a moustache.", "{a} is copying names from a rubbing of a gravestone."]
  greeting: '"You''ve been," says {a}. "You were very pleased to."'
  approaches:
  - name: register
    how: talk
    sign: The register would repay reading aloud.
    about: Most of page six died in the same cholera.
    ways: {research: easy, "knowledge:local-history": easy}
    calls-on: [reading]
    passed: "{a} {a:call} the roll, with dates. Nobody cares to answer to it, and the campaign folds."
    failed: "{a} {a:challenge} a name as absurd, and it is $victim's mother."
  - name: official
    how: sneak
    sign: An official might come to collect the box.
    about: It needs only an armband and a tired look.
    ways: {disguise: easy, "performance:acting": average}
    passed: "{a} {a:sign} for one box and one clerk, and {a:remove} both."
    failed: "{a} {a:are} recognised by the person whose armband it was."
  - name: sum
    how: talk
    sign: Someone should do the sum for them.
    about: There is no other candidate.
    ways: {intellect: above-average}
    passed: "{a} {a:point} out that the candidate is unopposed. $crook sits down on the ground."
    failed: "{a} {a:point} it out. They say that he wants a mandate."
  - name: exit poll
    how: talk
    sign: An exit poll would get their names.
    about: Nobody can resist being asked what they think.
    only-for: [reporter]
    ways: {intellect: easy}
    passed: "{a} {a:get} it all down, with spellings, and {a:read} it back. They know a confession when they hear one."
    failed: They tell {a} that the ballot is secret.
  beat:
    when: before
    stake: surprise
    scene: A teller in a rosette is posted on the way in, to see who comes.
    tasks:
    - name: donor
      sign: He would never stop a donor.
      about: One has only to look as though one owned a drain.
      ways: {social-grace: easy, merchant: average}
      passed: "{a} {a:ask} after the candidate's wife, and {a:are} bowed through."
      failed: "{a} {a:ask} after the wrong wife."
    - name: loudhailer
      sign: His loudhailer has a loose back.
      about: Without it he is only a man in a rosette.
      ways: {electronics: easy, sleight-of-hand: easy}
      passed: "{a} {a:shake} his hand, and {a:come} away with the batteries."
      failed: "{a} {a:produce} a howl that lifts pigeons for a mile."
    - name: policy
      sign: He could be asked about policy.
      about: He has not been given any, and would have to go and find out.
      ways: {intellect: above-average}
      calls-on: [speech]
      passed: "{a} {a:press} him on culverts until he remembers an appointment."
      failed: He has views, and {a} {a:get} them at the top of his voice.
    last-resort:
      name: push past
      sign: You could push past, and be announced.
      says: "{a} {a:go} in, loudly described as a Don't Know."
  course: She is tipped off the box. It has to be stood on before it will shut.
  saved: The poll at $place was saved by $angel. The winner had seven votes.
  lost: The Drainage Board has a new member, with more votes than there are drains.

staged-crash:
  name: a staged accident
  crook: casualty
  venues: [street]
  call: Collision at $place, at about two miles an hour. The injured party is demanding cash.
  scene: A car with L-plates has stopped a clear yard short of a tremendous amount of ketchup.
  victim:
    name: learner driver
    pronouns: they
    description: It is their ninth lesson. The instructor has gone to find a telephone, and taken his sandwiches.
    doing: "{a} still has both hands at ten to two."
    thanks: I did check the mirror. I saw them getting ready in it.
  criminals: [1, 3]
  doing: ["{a} is clutching a neck, and now a knee.", "{a} happens to be a solicitor."]
  greeting: '"You saw it," says {a}. "There''s five dollars in it if you did."'
  approaches:
  - name: surgery
    how: talk
    sign: Such injuries call for surgery, here and now.
    about: The leg will have to come off. Somebody might be sent for a saw.
    ways: {medicine: very-easy, first-aid: easy, veterinary: easy}
    passed: "{a} {a:roll} up {a:his} sleeves and {a:mark} the place. $crook is cured, and confesses."
    failed: "{a} {a:touch} the leg, and {a:are} added to the claim."
  - name: skid marks
    how: talk
    sign: The skid marks have been put on with a brush.
    about: They begin after the car stops.
    ways: {criminal-investigation: easy, science: easy, automobile: average}
    passed: "{a} {a:pace} it out, and {a:show} that the car would have had to arrive from above. The claim is dropped."
    failed: "{a} {a:pace} through the ketchup, and {a:spoil} the evidence."
  - name: handbrake
    how: sneak
    sign: The handbrake is all that keeps them here.
    about: There is a slope behind, and they have always wanted to try reversing.
    ways: {coordination: above-average}
    calls-on: [distance]
    passed: "{a} {a:walk} beside the window, murmuring. $victim backs round a corner, perfectly."
    failed: "{a} {a:reach} in, and {a:start} the wipers."
  - name: breakfall
    how: talk
    sign: You know a breakfall when you see one.
    about: That was a nice slap of the arm. It was taught, and you can guess by whom.
    only-for: [instructor]
    ways: {intellect: easy}
    passed: '{a} {a:say} "Again, and tuck the chin." $crook does it again, and then sees the difficulty.'
    failed: "{a} {a:praise} the fall, which is taken as testimony."
  beat:
    when: after
    stake: victim
    scene: $victim has taken off the L-plates, and is never going to drive again.
    tasks:
    - name: lesson
      sign: A short lesson now would save a year.
      about: It need only be as far as the pillar box.
      ways: {teaching: very-easy, automobile: easy}
      passed: "{a} {a:talk} them to the pillar box, and they ask if they might try third."
      failed: "{a} {a:stamp} on a brake that is not there, and they notice."
    - name: clutch
      sign: The clutch has been the trouble all along.
      about: Nobody could drive this. They should be told.
      ways: {"mechanic:automobile": easy, mechanical-engineering: average}
      passed: "{a} {a:take} up the cable, and nine lessons arrive at once."
      failed: "{a} {a:have} a spring left over."
    - name: stand
      sign: Somebody might stand in front, to show faith.
      about: An emergency stop, with something at stake.
      ways: {health: above-average}
      calls-on: [will]
      passed: "{a} {a:hold} up a hand, and the bumper stops against {a:his} trouser crease."
      failed: It is the other pedal, as {a} {a:remark} from the bonnet.
      harm: 2
    last-resort:
      name: bus fare
      sign: You could give them the bus fare.
      says: "{a} {a:see} $victim on to the bus, where they sit at the back."
      cash: 2
  course: They sign something on the bonnet. The casualty carries the car radio away at a trot.
  saved: A miraculous recovery at $place is credited to $angel.
  lost: A learner owes $gang nine thousand dollars for a neck hurt at $place.

false-police:
  name: a false arrest
  crook: impostor
  venues: [street, platform]
  call: Officers are searching a visitor at $place. We have no officers at $place.
  scene: A suitcase lies open, and its contents are being found suspicious in order of value.
  victim:
    name: tourist
    pronouns: he
    description: His guidebook is thirty years old, and calls this a charming quarter. He is being as helpful as he can.
    doing: "{a} is offering his other camera for inspection."
    thanks: But they were so much quicker than the police at home.
  criminals: [1, 3]
  objective: stop-runner
  doing: ["{a} has a badge with a sheriff's star on it.", "{a} is testing some banknotes by keeping them."]
  greeting: '"Move along," says {a}. "Nothing to have here."'
  approaches:
  - name: caution
    how: talk
    sign: Nobody has given him the caution.
    about: A real one can say it asleep. They could be asked to.
    ways: {"law:criminal": very-easy, criminal-investigation: easy}
    passed: '{a} {a:let} $crook get as far as "anything you like", and then {a:give} it properly.'
    failed: "{a} {a:prompt}, without meaning to, and the arrest is now in order."
  - name: tongue
    how: sneak
    sign: He could be tipped off in his own tongue.
    about: The guidebook is in Spanish, and the constabulary is not.
    ways: {"language:spanish": very-easy, "language:russian": average}
    passed: "{a} {a:remark} on the weather, as it seems. $victim shuts the case on a hand, and bolts."
    failed: "{a} {a:tell} him that his aunt is a policeman."
  - name: handcuffs
    how: sneak
    sign: Their handcuffs came out of a cracker.
    about: There is a little lever on the side.
    ways: {coordination: above-average, escape: very-easy}
    calls-on: [hands]
    passed: "{a} {a:press} it, and {a:walk} the prisoner off as if to another department."
    failed: "{a} {a:end} up wearing one half."
  - name: sergeant
    how: talk
    sign: You could ask who their sergeant is.
    about: You still have the voice, and it goes in at the knees.
    only-for: [former-cop]
    ways: {intellect: easy}
    calls-on: [threat]
    passed: "{a} {a:inspect} the parade, and {a:put} it on a charge. It marches itself to the wall."
    failed: They name a real one, and {a} {a:realise} that he may be in on it.
  beat:
    when: after
    stake: victim
    scene: $victim's passport went down a grating in the search, and his boat is tonight.
    tasks:
    - name: fish
      sign: Something could be rigged up to fish for it.
      about: He has a telescopic umbrella and some local toffee.
      ways: {inventing: very-easy, scrounging: easy}
      passed: "{a} {a:land} it at the second cast. He photographs the apparatus."
      failed: "{a} {a:add} an umbrella to what is down there."
    - name: consul
      sign: His consul could be got out of the bath.
      about: It depends on how one addresses the maid.
      ways: {social-grace: easy, law: average}
      passed: "{a} {a:are} so correct that a car is sent."
      failed: "{a} {a:are} given the opening hours, which are in April."
    - name: bars
      sign: The bars might come up.
      about: They were last lifted for a coronation.
      ways: {strength: above-average}
      passed: "{a} {a:raise} the grating, and {a:lower} $victim in by the belt."
      failed: "{a} {a:hear} something give, and it is not the iron."
    last-resort:
      name: station
      sign: You could direct him to the real station, and a night on a bench.
      says: "{a} {a:draw} him a map. He asks how he will know that these ones are genuine."
  course: Everything is confiscated but the guidebook. He is given a receipt, and thanks them.
  saved: Police at $place were arrested by $angel. The Commissioner is checking whether they were his.
  lost: A visitor robbed by $gang at $place has written to praise their manners.

repossession:
  name: a repossession
  crook: loan shark
  venues: [home, street, shop]
  call: Shouting at $place about a loan of forty dollars. The figure now mentioned is nine hundred.
  scene: A treadle sewing machine is being pulled in two directions.
  victim:
    name: seamstress
    pronouns: she
    description: She borrowed for a funeral, and has paid for it four times. Without the machine she cannot pay for it again.
    doing: "{a} is lying across her sewing machine, with a mouthful of pins."
    thanks: Mm. Mm-mm. Sorry, pins. Take that coat off, the pocket's going.
    threatened: true
  criminals: [1, 3]
  doing: ["{a} is licking a pencil, and carrying one.", "{a} is unpicking fingers from a treadle."]
  greeting: '"Interested in a small advance?" says {a}.'
  approaches:
  - name: interest
    how: talk
    sign: The interest has been worked out wrongly.
    about: By their own terms she finished paying last spring.
    ways: {merchant: very-easy, science: average}
    calls-on: [trade]
    passed: "{a} {a:show} that $gang owe her sixty dollars. $crook would rather face a judge than report it."
    failed: "{a} {a:find} the slip, which was in her favour."
  - name: head
    how: sneak
    sign: The head of the machine lifts off its table.
    about: That is the part that sews. They can have the ironwork.
    ways: {"mechanic:industrial": easy, lifting: easy}
    passed: "{a} {a:undo} two screws, and $victim strolls off with a heavy hatbox."
    failed: "{a} {a:run} a neat seam up {a:his} own cuff."
  - name: guarantor
    how: talk
    sign: You could offer to stand guarantor, with a look.
    about: They should be made to imagine collecting from you.
    ways: {strength: above-average}
    calls-on: [threat]
    passed: "{a} {a:straighten} the flat-iron's handle while discussing terms. The debt is forgiven."
    failed: They take down {a's} particulars with real pleasure.
  - name: word
    how: talk
    sign: Your word is good round here.
    about: If you say that she has paid, nobody in the ward will borrow from them again.
    only-for: [reputation]
    ways: {intellect: easy}
    passed: "{a} {a:say} it once, quietly, and windows open to hear. $crook shuts the book."
    failed: They have heard of {a}, but as somebody taller.
  beat:
    when: after
    stake: clue
    scene: The lender's account book has been dropped, and is all in initials and little drawings.
    tasks:
    - name: code
      sign: The code is not a deep one.
      about: A fish is a fishmonger. The crown will be somebody else.
      ways: {research: easy, computer-programming: average, "knowledge:gangs": easy}
      passed: "{a} {a:work} up from the fish to the crown, and where it is paid on Fridays."
      failed: "{a} {a:establish} that a duck owes eleven dollars."
    - name: dent
      sign: A page is torn out, but has left a dent.
      about: It wants a low light and a steady hand.
      ways: {photography: easy, criminal-investigation: very-easy}
      passed: "{a} {a:raise} the missing page out of the one beneath."
      failed: "{a} {a:shade} it with a pencil, too keenly."
    - name: rounds
      sign: The rounds are in walking order.
      about: Wherever they end is where the money sleeps.
      ways: {intellect: above-average}
      calls-on: [direction]
      passed: "{a} {a:walk} it in {a:his} head, and {a:stop} at a door."
      failed: "{a} {a:go} round the same block three times, mentally."
    last-resort:
      name: burn
      sign: $victim would like to burn it, clues and all.
      says: "{a} {a:lend} her a match. Two hundred people are solvent."
  course: The machine goes off on a handcart, with a sleeve still in it.
  saved: A debt at $place was settled by $angel, though not in money.
  lost: A seamstress at $place is taking in work by hand. Allow a year.
