# Things being taken, most of them too big for a pocket. The keys are in ../../areas/incident_schema.py.
roof-lead:
  name: a theft of lead
  crook: lead thief
  venues: [roof]
  hours: night
  call: It has started raining indoors under $place. The caretaker went up to see why.
  scene: The flashing is being rolled up like a stair carpet.
  victim:
    name: caretaker
    pronouns: he
    description: He has kept this roof tight for thirty years. He stood on the last strip to save it, and has been rolled up in it.
    doing: "{a} sticks out of a roll of lead, at both ends."
    thanks: They were going to sell me by weight. I'd have liked to know what I came to.
    threatened: true
  criminals: [1, 3]
  doing: ["{a} is levering up a seam with a spade.", "{a} is wondering how all this is to be got down."]
  greeting: '"We''re from the roof people," says {a}.'
  approaches:
  - name: joists
    how: talk
    sign: The joists were not meant for it all in one heap.
    about: Two tons are standing on something the size of a bookshelf.
    ways: {civil-engineering: very-easy, mechanical-engineering: easy}
    passed: "{a} {a:explain} the creaking. Everybody lies down, spread out, and asks for the police."
    failed: "{a} {a:stamp} to make the point, and it holds like a rock."
  - name: parapet
    how: sneak
    sign: The parapet runs round behind the heap.
    about: From there a man could be drawn out by the ankles, like a cork.
    ways: {mountaineering: easy, stealth: average}
    passed: "{a} {a:pull}, and $victim comes out with a low note."
    failed: "{a} {a:put} a knee through a skylight."
    harm: 3
  - name: roll
    how: sneak
    sign: The roll is on a slope, pointing at the stairs.
    about: He will not enjoy it, but he is well wrapped.
    ways: {strength: above-average}
    calls-on: [distance]
    passed: "{a} {a:give} one shove. $victim is heard leaving, landing by landing, unhurt."
    failed: It unrolls instead, and presents him at their feet like Cleopatra.
  - name: scrap
    how: talk
    sign: You know what scrap is fetching.
    about: You weighed some in on Monday, and could have wept.
    only-for: [labourer, drifter]
    ways: {intellect: easy}
    calls-on: [trade]
    passed: "{a} {a:tell} them the price. It works out below what prison pays, and they choose accordingly."
    failed: It has gone up, they tell {a}, and show the cutting.
  beat:
    when: after
    stake: victim
    scene: There is a hole the size of a double bed, over $victim's own, and clouds are coming.
    tasks:
    - name: banner
      sign: A hoarding has a banner to spare.
      about: It is waterproof, and advertises holidays.
      ways: {scrounging: very-easy, "survival:urban": easy}
      passed: "{a} {a:peg} it down. He will wake up looking at a beach."
      failed: "{a} {a:are} taken for a short flight."
    - name: dress
      sign: The lead could be dressed back down.
      about: It takes a mallet, and a feeling for where water wants to go.
      ways: {"mechanic:industrial": easy, civil-engineering: easy}
      passed: "{a} {a:tap} it home. He goes over it for faults, and is sorry to find none."
      failed: "{a} {a:contrive} to lead all the rain to one place."
    - name: tank lid
      sign: The tank lid would cover it.
      about: It is cast iron, and at the wrong end of the roof.
      ways: {strength: difficult}
      passed: "{a} {a:walk} it across, corner by corner, and {a:let} it fall true."
      failed: "{a} {a:set} it down on a toe."
      harm: 2
    last-resort:
      name: buckets
      sign: You could go for buckets.
      says: "{a} {a:buy} four. $victim arranges them by pitch."
      cash: 4
  course: The lead goes over the side into a lorry. He is shaken out of it first, as an afterthought.
  saved: The roof is still on at $place, where $angel went up to see.
  lost: Residents under $place are advised to sleep in hats.

pigeon-loft:
  name: a raid on a pigeon loft
  crook: bird thief
  venues: [roof, park]
  hours: day
  call: Somebody is putting pigeons in a sack at $place. Apparently they are particular pigeons.
  scene: A racing basket has been forced, and the air is full of small feathers.
  victim:
    name: pigeon fancier
    pronouns: he
    age: old
    description: His blue hen came home from six hundred miles with a pellet in her. He has never been further than the gasworks.
    doing: "{a} is making a low, anxious, bubbling noise."
    thanks: There's my Duchess. There's my girl. And thank you too, of course.
  criminals: [1, 2]
  objective: stop-runner
  doing: ["{a} is comparing a pigeon with a photograph.", "{a} has been got on both shoulders."]
  greeting: '"Pest control," says {a}.'
  approaches:
  - name: flaw
    how: talk
    sign: There is a flaw in stealing a homing pigeon.
    about: It should be put gently.
    ways: {animal-handling: very-easy, naturalist: easy, convince: average}
    passed: "{a} {a:ask} where they think she will go when the buyer lets her out. $crook needs to sit down."
    failed: They have thought of that, they tell {a}. They mean to sell her weekly.
  - name: canker
    how: talk
    sign: The hen might have canker.
    about: It could be said to spread to people, starting with the hands.
    ways: {veterinary: very-easy, medicine: average}
    passed: "{a} {a:look} down her beak, and {a:step} back. $crook begs to be put in quarantine."
    failed: "{a} {a:examine} her, and cannot help saying that she is magnificent."
  - name: corn tin
    how: sneak
    sign: His corn tin is within reach.
    about: One rattle, and everything with wings will be in the same place.
    ways: {coordination: above-average}
    calls-on: [timing]
    passed: "{a} {a:shake} it. When the blizzard clears there is no sack, no hen and no fancier."
    failed: "{a} {a:get} the lid off, and {a:are} buried in birds."
  beat:
    when: after
    stake: clue
    scene: One bird in the sack is not his. It has a capsule on its leg, and belongs to $gang.
    tasks:
    - name: message
      sign: The message is in Chinese characters.
      about: They are very small, and somebody's grandmother taught the writer.
      ways: {"language:cantonese": very-easy, research: average}
      passed: "{a} {a:read} an order for the week, and where to leave it."
      failed: '{a} {a:make} it either "warehouse" or "duck".'
    - name: bearing
      sign: Let go, it would fly a straight bearing.
      about: You would need to be ready with the sun and two chimneys.
      ways: {"navigation:aircraft": very-easy, "navigation:city": easy, tracking: average}
      passed: "{a} {a:watch} it down, on to one roof out of thousands."
      failed: "{a} {a:follow} a different pigeon."
    - name: sight
      sign: You could keep it in sight all the way.
      about: It will be a speck among specks, but you have counted those before.
      only-for: [acute-vision, boatman]
      ways: {intellect: easy}
      calls-on: [sight]
      passed: "{a} {a:see} it land, and what colour the door is."
      failed: "{a} {a:blink}."
    - name: walk
      sign: It is too fat to fly, and might walk home.
      about: You would have to stay behind it, and look as if you were not.
      ways: {health: above-average}
      calls-on: [will]
      passed: "{a} {a:follow} it at a yard a minute, until it shows which way $gang live."
      failed: "{a} {a:sigh}, and it takes offence and a tram."
    last-resort:
      name: supper
      sign: $victim says that it must have supper first, and then it will not want to go.
      says: "{a} {a:hand} it over. It has plainly decided to change sides."
  course: The sack goes off, muttering. He stays where he is, looking up.
  saved: A champion hen is back on her eggs, after $angel flew at $gang at $place.
  lost: A pigeon worth more than its street was taken from $place. Pies are being checked.

horse-theft:
  name: a horse theft
  crook: knacker
  venues: [street, park]
  call: A horse is being stolen at $place, very slowly.
  scene: An old piebald stands between a cart and a van, with all four feet planted.
  victim:
    name: rag-and-bone man
    pronouns: he
    age: old
    description: He and the horse are the same age, by his arithmetic. The van has the name of a glue works on it.
    doing: "{a} is holding a nosebag, with nobody in it."
    thanks: She'd never have gone in. She won't go in anything. She lives in the hall.
  criminals: [1, 3]
  objective: stop-runner
  doing: ["{a} is pushing at the end that kicks.", "{a} is walking backward with a carrot."]
  greeting: '"She''s ours," says {a}. "We bred her."'
  approaches:
  - name: back
    how: sneak
    sign: She has a broad back, and was once in a circus.
    about: With the right word in her ear she could carry two.
    ways: {"riding:horse": very-easy, animal-handling: average}
    passed: "{a} {a:vault} on and {a:scoop} up $victim. She leaves at a canter, counting."
    failed: "{a} {a:give} the word for dying for the Queen."
  - name: teeth
    how: talk
    sign: Her teeth would interest the buyer.
    about: Even glue has standards.
    ways: {veterinary: very-easy, merchant: average}
    passed: "{a} {a:go} over her from end to end. She is worth less than the petrol, and $crook loses heart."
    failed: "{a} {a:lift} her lip, and she has the sleeve."
  - name: ramp
    how: sneak
    sign: The van's ramp is held by two pins.
    about: If it dropped behind her, she would go home, towing whoever had the nosebag.
    ways: {coordination: above-average}
    passed: "{a} {a:draw} the pins. Horse and man are round the corner before the clang has finished."
    failed: "{a} {a:draw} one, and the ramp merely sags at {a:him}."
  beat:
    when: after
    stake: crook
    scene: The ringleader has been waiting for you to blink. $crook has got away on a butcher's bicycle, and is standing on the pedals.
    tasks:
    - name: mare
      sign: The mare has a score to settle.
      about: She has been called something, and understood it.
      ways: {"riding:horse": easy, "riding:donkey": average}
      passed: "{a} {a:give} her her head. She lifts $crook off the saddle by the collar."
      failed: She takes {a} on her usual round, stopping at every house.
    - name: van
      sign: The knacker's van is still running.
      about: It steers like a wardrobe.
      ways: {small-truck: easy, automobile: average}
      passed: "{a} {a:draw} ahead and {a:brake}, and $crook rides up the ramp."
      failed: "{a} {a:find} that it is parked in, by a horse."
    - name: bedspring
      sign: There is a bedspring on the cart.
      about: It would do something to a set of spokes.
      ways: {coordination: above-average, small-objects: easy}
      calls-on: [distance]
      passed: "{a} {a:bowl} it along the ground, and the bicycle stops well before $crook."
      failed: It goes boing, and comes back to {a}.
    last-resort:
      name: bicycle
      sign: You could let the bicycle go.
      says: "{a} {a:watch} it out of sight. The bell is rung, once, offensively."
  course: She is got in at last, backward. He goes home between the shafts himself.
  saved: The last working horse in the ward was kept in work by $angel at $place.
  lost: A horse was taken from $place by $gang. Her owner has been seen calling his round without her.

hearse:
  name: a hijacked hearse
  crook: hijacker
  venues: [street]
  hours: day
  call: A funeral has been held up at $place. They want the car, and are not particular about the contents.
  scene: A hearse stands with its doors open, and GRANDAD in carnations on the road.
  victim:
    name: undertaker
    pronouns: she
    description: She has never been late with anybody. She is expressing fury by lowering her voice.
    doing: "{a} stands in front of the bonnet, with her hat under her arm."
    thanks: You have been a great comfort. I say that to everyone, and it is odd to mean it.
  criminals: [2, 4]
  doing: ["{a} is measuring the back for a safe.", "{a} has taken off a cap, from habit."]
  greeting: '"Nobody stops a hearse," says {a}. "That''s the beauty of it."'
  approaches:
  - name: wreaths
    how: talk
    sign: They have not looked at the wreaths.
    about: The cards are from some extremely serious people, who are in the cars behind.
    ways: {"knowledge:gangs": very-easy, streetwise: easy}
    passed: "{a} {a:read} out whose grandad it is. They ask if a cell could be found quickly."
    failed: "{a} {a:read} out a card from the bowls club."
  - name: hymn
    how: talk
    sign: It is the moment for a hymn.
    about: They all had grandmothers, and will know the words against their will.
    ways: {"performance:singing": easy, "artistic-expression:music": easy}
    passed: '{a} {a:reach} "fast falls the eventide", and the hijack breaks down in tears.'
    failed: "{a} {a:slide}, by the second line, into a tune about a lobster."
  - name: coffin
    how: sneak
    sign: The coffin might knock.
    about: There is room to lie alongside it, under the lilies.
    ways: {coordination: above-average}
    calls-on: [unseen]
    passed: Three knocks come from {a}. By the time anyone dares look, the hearse has rolled out of reach.
    failed: The lilies make {a} sneeze, and somebody says "Bless you, Grandad."
  - name: school
    how: talk
    sign: You were at school with the deceased.
    about: You do not look it, but you knew all their families, and what was said of them.
    only-for: [immunity-to-aging]
    ways: {intellect: easy}
    calls-on: [memory]
    passed: "{a} {a:ask} each of them what poor Florrie would say, or Enoch. They line the route, handcuffed by shame."
    failed: "{a} {a:get} the generation wrong by two."
  beat:
    when: after
    stake: victim
    scene: The bearers have run off, and the crematorium gives $victim until twenty past.
    tasks:
    - name: drive
      sign: Somebody must drive, fast, while seeming not to.
      about: It is all in the corners.
      ways: {automobile: easy, large-truck: average}
      passed: "{a} {a:touch} seventy with perfect solemnity."
      failed: "{a} {a:take} a humpback bridge, and Grandad sits up."
    - name: diary
      sign: The crematorium's diary is on a computer.
      about: Twenty past could become ten to.
      ways: {computer-operation: easy, computer-programming: very-easy}
      passed: "{a} {a:find} a cancellation, and {a:decide} not to wonder about it."
      failed: "{a} {a:book} {a:himself} in."
    - name: shoulder
      sign: He has slid, and needs a shoulder.
      about: It is oak, and he liked his food.
      ways: {strength: above-average, lifting: easy}
      passed: "{a} {a:take} the heavy end, and $victim murmurs that there is always a job going."
      failed: "{a} {a:take} the weight, and {a:sink} respectfully to {a:his} knees."
    last-resort:
      name: rebook
      sign: She can rebook, and never speak of it.
      says: "{a} {a:break} it to the family. Grandad goes home for the weekend."
  course: The hearse leaves at sixty. The mourners, not knowing what else to do, keep up.
  saved: A funeral went ahead at $place, with $angel among the principal mourners.
  lost: A bank was robbed by $gang yesterday, accompanied by a Mr Enoch Stubbs, 91, deceased.

payroll:
  name: a wages snatch
  crook: bandit
  venues: [street, works]
  hours: day
  lasts: 200
  call: The wages have been stopped at $place. The bag is chained to the clerk, and they have brought a hacksaw.
  scene: A leather bag is being discussed, along with the wrist attached to it.
  victim:
    name: wages clerk
    pronouns: he
    description: He has two hundred people's week on the end of his arm. The firm keeps the key, in case he should be tempted.
    doing: "{a} is trying to keep his hand in his sleeve."
    thanks: They'd tried the chain and it was too hard. Then they all went quiet and looked at me.
    threatened: true
  criminals: [2, 4]
  doing: ["{a} is fitting a new blade.", "{a} is drawing a dotted line with a biro."]
  greeting: '"You a doctor?" says {a}. "Hang about, then."'
  approaches:
  - name: cuff
    how: sneak
    sign: The cuff would come off a folded thumb.
    about: It is a knack, and can be whispered.
    ways: {escape: very-easy, lockpicking: easy}
    passed: "{a} {a:breathe} a few words, and $victim pours away, bag and all, leaving them the chain."
    failed: "{a} {a:demonstrate}, and {a:are} seen waggling a thumb."
  - name: dye pack
    how: talk
    sign: Such bags have a dye pack in them.
    about: It goes off if the chain is cut, and lasts until about Easter.
    ways: {demolition: easy, science: easy, convince: above-average}
    passed: "{a} {a:describe} the shade of purple. The saw is laid down very softly."
    failed: "{a} {a:warn} them, and they put on aprons."
  - name: hooter
    how: talk
    sign: The hooter is about to go.
    about: Two hundred people will then come to see about their money.
    ways: {intellect: above-average}
    calls-on: [timing]
    passed: "{a} {a:count} down from five, and {a:are} right. They ask to be locked up before the day shift gets here."
    failed: "{a} {a:reach} nought, and {a:go} on into fractions."
  - name: brothers
    how: talk
    sign: Half of them have brothers on that payroll.
    about: You have stood at the gate with them, and know whose packet is whose.
    only-for: [labourer]
    ways: {intellect: easy}
    passed: "{a} {a:go} through who will not be eating. It is too near home, and they pack it in."
    failed: "{a} {a:name} a brother, who turns out to be the reason."
  beat:
    when: after
    stake: clue
    scene: They knew which day and which way. $victim has the only list of who was told.
    tasks:
    - name: signature
      sign: One signature on it is traced.
      about: Somebody signed for the route who does not exist.
      ways: {forgery: very-easy, criminal-investigation: easy}
      passed: "{a} {a:hold} it to the sky, and the real name is underneath in pencil."
      failed: "{a} {a:expose} the managing director, who just writes like that."
    - name: overtime
      sign: The overtime sheets are in the bag.
      about: One man has been staying late, without doing any more than usual.
      ways: {research: easy, merchant: average}
      passed: "{a} {a:find} him, and the number that he rings from the office."
      failed: "{a} {a:find} that this describes everybody."
    - name: skim
      sign: You have only to skim the lot.
      about: It is two hundred payslips, and one will be wrong.
      only-for: [speed-reading, student]
      ways: {intellect: easy}
      calls-on: [reading]
      passed: "{a} {a:riffle} them once, and {a:draw} out a man who is paid care of $gang."
      failed: "{a} {a:get} a paper cut."
    - name: absentee
      sign: There is one absentee today.
      about: It would be whoever knew that there would be no wages.
      ways: {intellect: above-average}
      passed: "{a} {a:look} along the clock cards, and {a:find} the friend of $gang."
      failed: "{a} {a:unmask} a man who is at his own wedding."
    last-resort:
      name: pay
      sign: He must get on and pay them, and the list goes back in the safe.
      says: "{a} {a:see} him to his hatch, which shuts."
  course: In the end they find that the handle unscrews. He has fainted by then, and is docked for it.
  saved: Two hundred were paid on time, $angel having lent a hand at $place and saved another.
  lost: There are no wages this week for the staff robbed at $place. The firm calls it a shared sacrifice.

signal-cable:
  name: a cable theft
  crook: cable thief
  venues: [platform, works]
  hours: night
  call: Every signal has gone dark at $place, and something is being wound on to a drum.
  scene: A cable as thick as a leg is coming out of its trough, yard by yard.
  victim:
    name: linewoman
    pronouns: she
    description: She came out to find the fault, and it has locked her in her own tool chest. She is still taking notes.
    doing: "{a} is watching from under the lid of a tool chest."
    thanks: Cause of failure, I've put "persons". There's only a small box.
  criminals: [2, 3]
  objective: keep-quiet
  doing: ["{a} is hauling, and singing under the breath.", "{a} is about to cut the other one, the one that hums."]
  greeting: '"Engineering works," says {a}. "There''s a bus."'
  approaches:
  - name: core
    how: talk
    sign: The next core is live.
    about: They should be told what they would look like.
    ways: {electronics: very-easy, science: easy}
    passed: "{a} {a:drop} a spanner across it, by way of illustration. Those who can still see put their hands up."
    failed: "{a} {a:drop} a spanner across it, and nothing happens, encouragingly."
  - name: lorry
    how: sneak
    sign: Their lorry has the end of the cable tied to it.
    about: Driven off, it would take the drum, the chest and the initiative.
    ways: {large-truck: very-easy, small-truck: easy}
    passed: "{a} {a:let} in the clutch, and $victim is towed to safety, taking the number."
    failed: "{a} {a:find} the reversing hooter."
  - name: trough
    how: sneak
    sign: The cable trough passes right by the chest.
    about: It is a foot wide, and now has nothing in it.
    ways: {coordination: above-average, escape: easy}
    passed: "{a} {a:go} along it like a letter in a tube, and {a:bring} her back the same way."
    failed: "{a} {a:are} wound in with the cable."
  - name: fibre
    how: talk
    sign: It is not copper but fibre.
    about: You have been inside this network, and know what it is made of.
    only-for: [hacker, engineer]
    ways: {intellect: easy}
    passed: "{a} {a:snap} an end, and {a:show} them glass. They have been five hours, and have no fight left."
    failed: "{a} {a:go} on to explain the protocol, and they recover."
  beat:
    when: after
    stake: victim
    scene: The night goods is due, with no signal to stop it, and it will be $victim's name on the form.
    tasks:
    - name: wires
      sign: Forty wires want splicing.
      about: Only six matter, if you know which.
      ways: {electronics: easy, computer-technology: easy}
      passed: "{a} {a:twist} up the sixth, and a red light comes on far off like a cigarette."
      failed: "{a} {a:get} the station clock going backward."
    - name: detonators
      sign: There are fog detonators in her chest.
      about: Three on the rail, properly spaced, mean stop.
      ways: {demolition: very-easy, traps: easy}
      passed: "{a} {a:lay} them out. There are three bangs and a long, offended squeal."
      failed: "{a} {a:kneel} on one."
      harm: 3
    - name: lamp
      sign: Somebody could run up the line with a lamp.
      about: It needs half a mile to pull up in.
      ways: {health: above-average, running: easy}
      calls-on: [stamina]
      passed: "{a} {a:get} there, and {a:swing} it until the brakes come on."
      failed: "{a} {a:are} passed by the train, whose driver waves."
    last-resort:
      name: points
      sign: The points can be thrown, and the goods put into the sand.
      says: "{a} {a:lean} on the lever. Thirty wagons of yoghurt come to rest, and there will be an inquiry."
      harm: 2
  course: The drum is rolled away. All down the line, trains stand about in the dark.
  saved: Trains ran normally through $place, to general surprise. The railway thanks $angel.
  lost: Delays at $place are blamed on the wrong kind of people.

statue:
  name: a stolen statue
  crook: scrap dealer
  venues: [street, park, platform]
  hours: day
  call: A bronze is being loaded on to a trolley at $place. The caller says that it looked at her.
  scene: A figure of Admiral somebody is being roped up for the foundry.
  victim:
    name: living statue
    pronouns: he
    description: He has not broken a pose in eleven years, and is too much of an artist to begin now.
    doing: "{a} gazes out to sea, sweating through the metal polish."
    thanks: Did you hear what they said? They said hollow-cast, 1890. I've never had such a notice.
    threatened: true
  criminals: [2, 3]
  doing: ["{a} is looking for the best place to start sawing.", "{a} raps on a shin, and listens."]
  greeting: '"It''s going for cleaning," says {a}.'
  approaches:
  - name: expert
    how: talk
    sign: An expert could question the attribution.
    about: No sculptor of the period would have included a wristwatch.
    ways: {"knowledge:antiques": very-easy, "artistic-expression:painting": easy}
    passed: "{a} {a:take} them from the brushwork to the pulse. They had not bargained for kidnapping, and give in."
    failed: "{a} {a:get} carried away, and {a:value} him at nine thousand."
  - name: polish
    how: sneak
    sign: There is enough polish left for a second statue.
    about: While they argued over which to take, the first could get down.
    ways: {disguise: easy, "performance:acting": easy}
    passed: They turn to price {a}, and turn back, and turn again. Both plinths are empty.
    failed: "{a} {a:hold} the pose until a pigeon arrives."
  - name: trolley
    how: sneak
    sign: The trolley has good castors.
    about: He could be wheeled away without having to come out of character.
    ways: {strength: above-average}
    passed: "{a} {a:sail} him off through the crowd, still pointing."
    failed: One castor has ideas, and brings {a} round in a circle.
  - name: release
    how: sneak
    sign: You know how to release him.
    about: It is a matter of professional etiquette. He cannot move until someone puts a coin in.
    only-for: [performer]
    ways: {coordination: easy}
    passed: "{a} {a:flip} a dime into the hat. The Admiral salutes, and in the screaming he is walked off."
    failed: "{a's} coin is foreign, and he ignores it."
  beat:
    when: after
    stake: victim
    scene: Now that he may move, $victim finds that he cannot. The arm is still out.
    tasks:
    - name: shoulder
      sign: The shoulder has locked.
      about: It needs turning the way that it went in.
      ways: {first-aid: easy, medicine: very-easy, "sports:wrestling": easy}
      passed: "{a} {a:lower} the arm like a railway signal."
      failed: "{a} {a:get} it down, and the other goes up."
    - name: paint
      sign: That paint is meant for radiators.
      about: It has been soaking in since nine.
      ways: {poisons: easy, science: easy}
      passed: "{a} {a:get} it off him with margarine, and a pink man appears."
      failed: "{a} {a:try} something that sets it."
    - name: applause
      sign: He might respond to applause.
      about: No performer can hear it and not bow.
      ways: {health: above-average}
      calls-on: [charm]
      passed: "{a} {a:clap}, alone, for two minutes. With a crack, he bends."
      failed: "{a} {a:attract} a man who wants to know what is so good."
    last-resort:
      name: bus
      sign: He can go home on the bus as he is.
      says: "{a} {a:pay} for him and for the arm, which stops several other buses."
      cash: 3
  course: He is driven off, upright. It is understood that he spoke at the door of the furnace.
  saved: A public monument at $place has thanked $angel.
  lost: A mime is recovering from burns. He is said by $gang to have led them on.

dispensary:
  name: a raid on a dispensary
  crook: pill thief
  venues: [shop, street]
  call: The clinic's delivery is being gone through at $place. It has to be kept cold.
  scene: A white cool-box stands open, smoking slightly, among torn cartons.
  victim:
    name: dispenser
    pronouns: she
    description: It is a month's insulin for the whole ward. She has told them that it is no fun at all, but they think she would say that.
    doing: "{a} keeps trying to put the lid back on."
    thanks: Six degrees. Oh, you lovely thing. I meant the box, but you too.
  criminals: [1, 3]
  objective: stop-runner
  doing: ["{a} is sounding out a label.", "{a} has swallowed something, and is waiting."]
  greeting: '"Which are the good ones?" says {a}.'
  approaches:
  - name: tablets
    how: talk
    sign: The tablets that have been sampled are for worming.
    about: There is about a quarter of an hour in which to get somewhere with plumbing.
    ways: {poisons: very-easy, veterinary: very-easy, medicine: easy}
    passed: "{a} {a:read} out the leaflet. $crook asks whether the cells have their own lavatory."
    failed: "{a} {a:mention} drowsiness, and there is a rush for them."
  - name: cartons
    how: sneak
    sign: The cartons could be changed over.
    about: Anything with a skull on would be preferred.
    ways: {sleight-of-hand: easy, forgery: easy}
    passed: "{a} {a:make} some corn plasters look irresistible, and $victim slips off with the box."
    failed: "{a} {a:are} caught drawing the skull."
  - name: family
    how: talk
    sign: Somebody in their own family will be on her list.
    about: One in nine is, round here. It is a matter of guessing who.
    ways: {intellect: above-average}
    calls-on: [charm]
    passed: '{a} {a:try} "your nan". $crook puts the lid on personally, and waits to be taken.'
    failed: '{a} {a:try} "your father", and could not have done worse.'
  - name: voice
    how: talk
    sign: You have a voice for people who touch the trolley.
    about: It has stopped consultants.
    only-for: [nurse]
    ways: {intellect: easy}
    calls-on: [threat]
    passed: '{a} {a:say} "And what do we think we''re doing?" $crook is sitting down with a thermometer in before the answer comes.'
    failed: It works on $victim, who drops everything.
  beat:
    when: after
    stake: victim
    scene: The ice has been kicked all over the ground, and $victim's thermometer is climbing.
    tasks:
    - name: fishmonger
      sign: A fishmonger might be brought to part with some.
      about: He will want to sell the fish that is on it.
      ways: {merchant: easy, scrounging: easy}
      calls-on: [trade]
      passed: "{a} {a:come} back with a stone of ice, and only one haddock."
      failed: "{a} {a:come} back with the haddock."
    - name: extinguisher
      sign: A fire extinguisher makes a kind of snow.
      about: It must go through a sock, and not touch the glass.
      ways: {science: very-easy, inventing: easy}
      passed: "{a} {a:pack} the box with frost, and the needle sinks."
      failed: "{a} {a:use} the foam sort."
    - name: fridge
      sign: The clinic's fridge is nine streets off.
      about: It could be done in four minutes by someone who did not mind about afterwards.
      ways: {health: above-average, running: easy}
      passed: "{a} {a:slam} the door on it with a degree to spare."
      failed: "{a} {a:have} to stop and hold a railing."
    last-resort:
      name: ration
      sign: She can ration what is still cold.
      says: "{a} {a:help} her sort it into two heaps. She starts on a list of who can wait."
  course: The box is carried off open, to be tried at a party.
  saved: The ward's insulin got through, with an escort from $place by $angel.
  lost: Diabetics are asked to be patient, following a theft by $gang at $place.

safe-job:
  name: a safe-blowing
  crook: safe-breaker
  venues: [shop, works]
  hours: night
  lasts: 360
  call: Drilling at $place, and somebody asking how much is a dollop.
  scene: A safe has been packed round with what looks like a great deal of marzipan.
  victim:
    name: night watchman
    pronouns: he
    age: old
    description: He has been tied to the nearest heavy object, which is the safe. He has raised this twice.
    doing: "{a} sits with his back to the safe, and his fingers as near his ears as they will go."
    thanks: There's nothing in it but my sandwiches. It's the only place the mice can't get.
  criminals: [2, 4]
  objective: keep-quiet
  doing: ["{a} is paying out wire, and has run out after six feet.", "{a} adds a bit more, for luck."]
  greeting: '"Don''t slam the door," says {a}.'
  approaches:
  - name: charge
    how: talk
    sign: The charge is about forty times too big.
    about: The safe will be all right. It will be the only thing in the street that is.
    ways: {demolition: very-easy, military-engineering: easy, science: average}
    passed: "{a} {a:sketch} the crater, with everybody's place in it. The plunger is handed over."
    failed: "{a} {a:say} that it is too much, and they take off a pinch."
  - name: knots
    how: sneak
    sign: The knots are round the dark side.
    about: They were tied by somebody in gloves.
    ways: {escape: easy, seamanship: easy, stealth: average}
    passed: "{a} {a:leave} the rope tied round a coat, and {a:take} the watchman."
    failed: "{a} {a:pull} the wrong end, and $victim squeaks."
  - name: battery
    how: sneak
    sign: Their battery is sitting by itself.
    about: While they look for another, anyone might leave.
    ways: {coordination: above-average}
    calls-on: [unseen]
    passed: "{a} {a:pocket} it. They are too busy blaming each other to see $victim go."
    failed: "{a} {a:find} it by touching both terminals."
  - name: safe
    how: talk
    sign: That safe is not locked.
    about: You can tell from here, by the handle.
    only-for: [locksmith, reformed-criminal]
    ways: {intellect: easy}
    passed: "{a} {a:stroll} over and {a:open} it. Nobody can go on after that."
    failed: "{a} {a:tug} at it confidently, for some time."
  beat:
    when: after
    stake: clue
    scene: The gelignite is left, sweating a little, with some print on its wrappers.
    tasks:
    - name: batch number
      sign: The batch number is under the stickiest one.
      about: It will have to be peeled.
      ways: {demolition: easy, sleight-of-hand: average}
      passed: "{a} {a:read} off a quarry, and the name of who signed for it."
      failed: A crumb goes off under {a's} nail.
      harm: 3
    - name: cake box
      sign: It came in a cake box.
      about: The ribbon has been curled by someone who cares.
      ways: {criminal-investigation: easy, streetwise: easy}
      passed: "{a} {a:know} the baker, and who has the rooms over him."
      failed: "{a} {a:find} only that it was meant for a Doreen."
    - name: smells
      sign: It has been stored with something that smells.
      about: Under the almonds there is another thing.
      ways: {intellect: above-average}
      calls-on: [smell]
      passed: "{a} {a:get} kippers and hot tar, which meet in only one street."
      failed: "{a} {a:get} a blinding headache."
    last-resort:
      name: bucket
      sign: It had better go in a bucket of water, print and all.
      says: "{a} {a:sink} it, and the evidence floats off in grey flakes."
  course: There is a white flash. The safe is found two streets away, shut, and the watchman in an awning.
  saved: Readers will find $place still there this morning, and may thank $angel.
  lost: Windows were broken for half a mile round $place. $Gang got away with a cheese sandwich.

piracy:
  name: an act of piracy
  crook: pirate
  venues: [water]
  call: A coal barge has been boarded at $place. We have had to look up the offence.
  scene: A narrowboat lies across the channel, with a pedalo made fast to it.
  victim:
    name: bargee
    pronouns: she
    description: She was born in that cabin, and has told them which end of the boathook they will get.
    doing: "{a} holds the tiller with one hand and a frying pan with the other."
    thanks: Four miles an hour, and they still took three goes to catch me.
    threatened: true
  criminals: [2, 4]
  doing: ["{a} is being sick over the side, in a flat calm.", "{a} has brought a plank, and is looking for where it goes."]
  greeting: '"Avast," says {a}, not very sure of it.'
  approaches:
  - name: weir
    how: talk
    sign: There is a weir round the bend, and they are drifting.
    about: She is the only one aboard who knows how to stop.
    ways: {seamanship: very-easy, "navigation:ocean": easy}
    passed: "{a} {a:ask} if they can hear that roaring. The ship is given back, with her captors."
    failed: "{a} {a:put} it in nautical terms, and nobody is alarmed."
  - name: swim
    how: sneak
    sign: The far side can be reached by a swim.
    about: Once their pedalo is loose, they will all run to that end.
    ways: {swimming: easy, "mechanic:boat": average}
    passed: "{a} {a:cast} it off. They jump for it, and $victim has her deck to herself."
    failed: "{a} {a:surface} wearing a traffic cone."
  - name: pipe
    how: sneak
    sign: A low pipe crosses the water just ahead.
    about: She will know to duck. They should be looking the other way.
    ways: {intellect: above-average}
    calls-on: [timing, distance]
    passed: "{a} {a:wave}, and they all stand up to look. The barge goes on without them."
    failed: "{a} {a:wave} too soon, and they notice the pipe."
  - name: hail
    how: talk
    sign: You could give the hail that brings the boats.
    about: Every cabin on the cut would turn out, with windlasses.
    only-for: [boatman]
    ways: {health: easy}
    passed: "{a} {a:let} it go across the water. Hatches open as far as the eye can see, and the colours are struck."
    failed: "{a} {a:raise} one moorhen."
  beat:
    when: after
    stake: victim
    scene: Somebody has put a boot through the bottom, and $victim's home is settling by the stern.
    tasks:
    - name: pump
      sign: The bilge pump has not run since the spring.
      about: It has a sock in it, at the least.
      ways: {"mechanic:boat": very-easy, mechanical-engineering: easy}
      passed: "{a} {a:clear} it, and it begins returning the canal."
      failed: "{a} {a:get} it going beautifully, inward."
    - name: tarpaulin
      sign: A tarpaulin could be drawn under the hull.
      about: The water would hold it on. Someone has to take the corner down.
      ways: {seamanship: easy, swimming: easy}
      passed: "{a} {a:come} up on the other side, and the leak dwindles to a dribble."
      failed: "{a} {a:wrap} up the rudder."
    - name: coal
      sign: Four tons of coal could go forward.
      about: That would lift the hole clear.
      ways: {strength: above-average}
      calls-on: [stamina]
      passed: "{a} {a:shovel} until the stern rises, and {a:are} unrecognisable."
      failed: "{a} {a:move} a great deal of it, and the boat goes down level."
    last-resort:
      name: china
      sign: There is time to save the china.
      says: "{a} {a:wade} out with the plates. The boat sits on the bottom, with her chimney showing."
      harm: 2
  course: She is put ashore with her pan. The prize makes off, and is in sight for an hour.
  saved: Piracy has been put down at $place by $angel.
  lost: $Gang now have a navy, after events at $place.

ram-raid:
  name: a ram raid
  crook: raider
  venues: [shop, street]
  hours: night
  lasts: 200
  call: A digger has gone shopping at $place.
  scene: An excavator has its bucket through a window, and is scooping up fur coats.
  victim:
    name: window dresser
    pronouns: they
    description: They were working late on Autumn, and have been scooped up with the dummies.
    doing: "{a} lies in the bucket among other people's limbs, holding a pincushion."
    thanks: Three weeks I spent on that window, and this is the first time anyone's stopped.
  criminals: [2, 3]
  objective: stop-runner
  doing: ["{a} is trying all the levers in turn.", "{a} is wearing two minks and a hard hat."]
  greeting: '"Mind the works," says {a}.'
  approaches:
  - name: cab
    how: sneak
    sign: The cab has a door on the blind side.
    about: The bucket could be set down somewhere quieter.
    ways: {large-truck: easy, small-truck: average, "mechanic:industrial": easy}
    passed: "{a} {a:swing} it over a wall, and {a:tip} $victim out on a heap of sable."
    failed: "{a} {a:make} it wave."
  - name: furs
    how: talk
    sign: Those furs never met an animal.
    about: They are what goes in the window. The real ones are in a vault.
    ways: {naturalist: easy, merchant: easy, "knowledge:antiques": average}
    passed: "{a} {a:put} a match to a cuff, and it drips. They have wrecked a digger for nylon, and know when to stop."
    failed: "{a} {a:say} that it is rabbit. They like rabbit."
  - name: hose
    how: sneak
    sign: One hydraulic hose hangs low.
    about: Without it the arm will sink, gently, like a tired swan.
    ways: {strength: above-average}
    passed: "{a} {a:wrench} it off, and $victim steps out at ground level and keeps walking."
    failed: "{a} {a:get} two gallons of warm oil down the neck."
    harm: 2
  beat:
    when: before
    stake: surprise
    scene: The street is lit like a stage by the digger's lamps, and there is no way up it unseen.
    tasks:
    - name: dummies
      sign: The dummies are lying all the way along.
      about: One more, moving only when nobody looked, would not be counted.
      ways: {disguise: easy, "performance:acting": easy}
      passed: "{a} {a:advance} in a series of elegant attitudes."
      failed: Somebody picks {a} up by the head.
    - name: bulbs
      sign: Two bulbs are all that it comes to.
      about: There is no shortage of half-bricks.
      ways: {"sports:baseball": very-easy, small-objects: easy}
      passed: "{a} {a:pitch} twice, and it is night again."
      failed: "{a} {a:hit} the only window that was left."
    - name: driver
      sign: You can watch the driver without facing that way.
      about: You have done it with thirty children while writing on a board.
      only-for: [teacher, peripheral-vision]
      ways: {coordination: easy}
      passed: "{a} {a:stroll} up, apparently reading a poster, and {a:freeze} each time the head turns."
      failed: '{a} {a:say} "I saw that," from habit.'
    - name: glare
      sign: The glare is blinding from behind it, too.
      about: Straight down one beam, quickly, is the last place that they would look.
      ways: {health: above-average}
      calls-on: [legs]
      passed: "{a} {a:run} up the light like a moth, and {a:are} under the bucket."
      failed: "{a} {a:run}, dazzled, into a hatstand."
    last-resort:
      name: middle
      sign: You could walk up the middle, with your shadow behind you.
      says: "{a} {a:make} an entrance that can be seen from the next parish."
  course: The digger trundles off. Some way down the road it shakes out what it does not want.
  saved: Late shopping by $gang at $place was ended by $angel.
  lost: The shop at $place is now open-plan.

marrow:
  name: a nobbling
  crook: nobbler
  venues: [park, roof]
  hours: night
  call: Intruder among the vegetables at $place. The show is on Saturday, and there is money on it.
  scene: A marrow the size of a sofa lies under a quilt, with a bicycle pump stuck in it.
  victim:
    name: allotment holder
    pronouns: she
    age: old
    description: She has sat up with it every night since June, and reads to it. The one time she went for a bath, this happens.
    doing: "{a} stands by in a dressing gown, hardly daring to breathe."
    thanks: He's called Gerald. You can pat him, if your hands are warm.
  criminals: [1, 2]
  doing: ["{a} has a thumb on the plunger.", "{a} is standing in the lettuces on purpose."]
  greeting: '"One step," says {a}, "and it''s chutney."'
  approaches:
  - name: odds
    how: talk
    sign: The odds have shifted since they were sent.
    about: Their own employer has laid off on this very marrow.
    ways: {gambling: very-easy, streetwise: average}
    passed: "{a} {a:go} through the book. $crook sees whose money is about to be burst, and asks for protection."
    failed: "{a} {a:quote} the prices, and {a:are} asked to put five on."
  - name: plant
    how: talk
    sign: That plant they came through is giant hogweed.
    about: It starts to blister at sunrise, unless it is washed off by somebody who knows how.
    ways: {naturalist: very-easy, poisons: easy}
    passed: "{a} {a:describe} the morning. $crook will go anywhere that has a tap."
    failed: It is rhubarb, as $victim cannot help telling {a}.
  - name: rake
    how: sneak
    sign: A rake is lying in the grass, teeth up.
    about: It needs moving about a foot.
    ways: {coordination: above-average, traps: very-easy}
    passed: "{a} {a:adjust} it, and {a:cough}. During what follows, Gerald is wheeled to safety."
    failed: There were two rakes, {a} {a:find}.
  beat:
    when: after
    stake: victim
    scene: Gerald has been punctured, and is weeping. $victim says that he is losing an ounce a minute.
    tasks:
    - name: graft
      sign: The wound could be grafted.
      about: A plug from a courgette, and candle wax.
      ways: {naturalist: easy, medicine: average, veterinary: average}
      passed: "{a} {a:operate} by torchlight, and he is said to be comfortable."
      failed: The graft is rejected, and hits {a} in the eye.
    - name: scar
      sign: The scar could be touched up for the judges.
      about: It is a matter of eleven greens.
      ways: {"artistic-expression:painting": very-easy, forgery: average}
      passed: "{a} {a:finish}, and then cannot find the place."
      failed: "{a} {a:give} him what looks like a small face."
    - name: seal
      sign: You know how to seal a skin.
      about: Egg white and a hot spoon. It holds a sausage.
      only-for: [cook, ambidexterity]
      ways: {coordination: easy}
      calls-on: [hands]
      passed: "{a} {a:close} him up, and {a:keep} quiet about how well he would stuff."
      failed: A delicious smell arises, and $victim gives {a} a look.
    - name: finger
      sign: A finger would stop it until the sap sets.
      about: That will be about forty minutes.
      ways: {health: above-average}
      calls-on: [will]
      passed: "{a} {a:kneel} there like the Dutch boy, and {a:are} read to."
      failed: "{a} {a:change} fingers, and {a:make} a second hole."
    last-resort:
      name: plaster
      sign: A plaster will get him to Saturday, and second place.
      says: "{a} {a:stick} it on. $victim draws up the quilt, and turns her back."
  course: There is a soft, enormous sound. Seeds come down for some time.
  saved: A marrow of ninety pounds has taken the cup, and is dedicated to $angel, who stood by it at $place.
  lost: The favourite has been scratched from Saturday's show, and scraped from $place.

cello:
  name: a luggage theft
  crook: bogus porter
  venues: [platform, street]
  lasts: 200
  call: A porter at $place is making off with a cello. They have not had porters for years.
  scene: A large case is being carried briskly one way, and its owner dragged after it.
  victim:
    name: music student
    pronouns: she
    description: It is on loan from the college, and is insured for more than her parents' house. Her audition is at four.
    doing: "{a} has two fingers through a strap, and they are the ones that she needs."
    thanks: I nearly took up the flute, you know. You can run with a flute.
  criminals: [1, 2]
  objective: stop-runner
  doing: ["{a} has a peaked cap, from a gas company.", '{a} is clearing a way, with cries of "Mind your backs."']
  greeting: '"Carry your bag?" says {a}.'
  approaches:
  - name: fence
    how: talk
    sign: Nobody could fence it.
    about: There are six in the world, and they all have names.
    ways: {"knowledge:antiques": easy, streetwise: easy, "artistic-expression:music": easy}
    passed: "{a} {a:explain} that it would be easier to sell the town hall. $crook puts it down and stands beside it."
    failed: "{a} {a:let} slip the figure."
  - name: catches
    how: sneak
    sign: The catches are on your side.
    about: The case could go on by itself, with something else in it.
    ways: {pickpocket: easy, sleight-of-hand: easy}
    passed: "{a} {a:keep} step for ten yards. $crook goes on with a fire bucket, beautifully protected."
    failed: "{a} {a:brush} the C string, which is heard in the suburbs."
  - name: tip
    how: talk
    sign: A tip is customary.
    about: Anyone in that cap will put down a bag to take one.
    ways: {coordination: above-average}
    calls-on: [timing]
    passed: "{a} {a:hold} out a coin, and {a:keep} the hand that comes for it. $crook knows a fair cop."
    failed: $crook takes the coin from {a} with the other hand.
  - name: sign
    how: sneak
    sign: You could sign for it.
    about: Anybody will give up a parcel to a person in a hurry with a pad.
    only-for: [courier]
    ways: {intellect: easy}
    passed: '{a} {a:say} "Print and sign," and {a:are} forty yards off with cello and cellist before the pen is missed.'
    failed: "{a's} pen does not work."
  beat:
    when: after
    stake: victim
    scene: The bridge has been knocked flat, and $victim's hands will not stop shaking.
    tasks:
    - name: bridge
      sign: The bridge has to go back to a hair.
      about: It is held on by nothing but the strings.
      ways: {"artistic-expression:music": very-easy, "performance:guitar": easy}
      calls-on: [hearing]
      passed: "{a} {a:bring} it up to pitch, and a note comes out like warm gravy."
      failed: A string lets go, and parts {a's} hair.
    - name: rehearsal
      sign: She needs one slow rehearsal.
      about: She knows the piece. She has only mislaid the first bar.
      ways: {teaching: easy, convince: average}
      passed: "{a} {a:ask} how it starts, as if from ignorance. She is on the second page before she notices."
      failed: "{a} {a:tell} her not to think about the hard bit."
    - name: buzz
      sign: Something inside is buzzing.
      about: It is very slight. A panel of five would hear nothing else.
      only-for: [acute-hearing]
      ways: {intellect: easy}
      calls-on: [hearing]
      passed: "{a} {a:put} a finger on the place, and {a:shake} out a collar stud."
      failed: It is a fly, and {a} {a:follow} it some way.
    - name: fingers
      sign: Her fingers are only cold.
      about: They could be held, by somebody calmer.
      ways: {health: above-average}
      calls-on: [will]
      passed: "{a} {a:hold} them until they are still, and she sets the bridge up herself."
      failed: She catches {a's} pulse, and is worse.
    last-resort:
      name: postpone
      sign: She can postpone until next year.
      says: "{a} {a:ring} the college. They are sympathetic, and ask how to spell her."
  course: The strap goes. She is left with a small cake of rosin.
  saved: A cellist helped by $angel at $place has won a scholarship, and a padlock.
  lost: A cello of 1710 was taken at $place. $Gang are believed to be keeping coal in it.
