# Ways for a ringleader to leave. The keys are in ../../areas/incident_schema.py.
driving-school:
  fits: crime
  venues: [street]
  beat:
    when: after
    stake: crook
    scene: It seemed to be over, and you let your eye wander. $crook has jumped into a driving-school car, and is leaving in a series of hops.
    tasks:
    - name: dual controls
      sign: It has dual controls, and the other door is open.
      about: You would be within your rights to use them.
      ways: {automobile: very-easy, teaching: average}
      passed: "{a} {a:get} in, {a:slap} the dashboard and {a:stand} on the brake. $crook has failed."
      failed: "{a} {a:press} the wrong one, and {a:assist} the getaway."
    - name: stall
      sign: It is bound to stall at the hill.
      about: You could be there first.
      ways: {running: easy, "navigation:city": easy}
      passed: "{a} {a:are} leaning on the lamp post when it rolls back to {a:him}."
      failed: $crook does a perfect hill start, and {a} cannot help admiring it.
    - name: back bumper
      sign: The back bumper is within reach.
      about: It is a very small car.
      ways: {strength: difficult, lifting: easy}
      passed: "{a} {a:lift}, and the wheels go round in the air until the petrol is gone."
      failed: "{a} {a:are} left holding a bumper and an L."
      harm: 3
    last-resort:
      name: give way
      sign: You could give way.
      says: "{a} {a:stand} back. It signals, and goes."

laundry-van:
  fits: crime
  venues: [street, works, shop]
  beat:
    when: after
    stake: crook
    scene: You look away for a moment, and a moment is enough. $crook has dived into the back of a laundry van, which is pulling out with forty identical bags.
    tasks:
    - name: other van
      sign: The firm's other van is at the kerb.
      about: They know each other, and would stop for a chat.
      ways: {small-truck: very-easy, automobile: average}
      passed: "{a} {a:flash} the lights, and {a:ask} for one bag back, the one that is swearing."
      failed: "{a} {a:catch} up, and {a:are} given the hotel sheets to do."
    - name: dispatcher
      sign: The dispatcher could call it back.
      about: It is all done by a computer, which believes anything.
      ways: {computer-operation: easy, computer-programming: very-easy}
      passed: "{a} {a:enter} a forgotten sock, and the van reverses the whole way."
      failed: "{a} {a:mark} the load Express Boil."
    - name: tailboard
      sign: You could get on the tailboard, and prod.
      about: There is time for about three bags.
      ways: {intellect: above-average}
      calls-on: [senses]
      passed: "{a} {a:choose} the one that is holding its breath."
      failed: "{a} {a:overpower} some tablecloths."
    - name: shoelace
      sign: One bag has a shoelace.
      about: It is eighty yards off, but plain enough.
      only-for: [acute-vision, alertness]
      ways: {intellect: easy}
      calls-on: [sight]
      passed: "{a} {a:call} its number to the driver's mate, who kicks it off the back."
      failed: It is a pyjama cord, and {a} {a:have} the wrong bag thrown down.
    last-resort:
      name: wash
      sign: You could let it go to the wash.
      says: "{a} {a:turn} away. $crook will be back on Thursday, starched."

car-transporter:
  fits: crime
  venues: [street, works]
  beat:
    when: after
    stake: crook
    scene: There has been a remarkable recovery. $crook has made off in a car transporter, with eight cars on it, and has not found the brake for the ramp.
    tasks:
    - name: tipper lorry
      sign: A tipper lorry could head it off.
      about: It would have to be backed across the road, in one.
      ways: {large-truck: very-easy, small-truck: average}
      passed: "{a} {a:close} the street like a drawer."
      failed: "{a} {a:jackknife}, and {a:close} a different street."
    - name: last car
      sign: The last car has just rolled off, with its keys in.
      about: It has four miles on the clock.
      ways: {automobile: easy, motorcycle: above-average}
      passed: "{a} {a:drive} back up the ramp, over the top, and {a:look} in at $crook upside down."
      failed: "{a} {a:get} the plastic seat cover over {a:his} face."
    - name: low arch
      sign: There is a low arch on the left fork.
      about: A person pointing confidently might be obeyed.
      ways: {intellect: above-average}
      calls-on: [distance]
      passed: "{a} {a:wave} it left. It goes in with eight cars, and stops with four."
      failed: It clears the arch by an inch, and $crook thanks {a} with the horn.
    last-resort:
      name: score
      sign: You could keep a score of the cars as they drop off.
      says: "{a} {a:make} it seven, leading toward the ring road."

dispatch-bike:
  fits: crime
  venues: [street, park, platform]
  beat:
    when: after
    stake: crook
    scene: Nobody was watching the ringleader, who has had second thoughts. $crook has taken a motorcycle from under its owner, and is going down a flight of steps on it.
    tasks:
    - name: scrambler
      sign: The owner's friend offers a scrambler.
      about: It likes steps.
      ways: {motorcycle: very-easy, "riding:horse": above-average}
      passed: "{a} {a:take} them six at a time, and {a:lift} out $crook's ignition key at the bottom."
      failed: "{a} {a:get} to the bottom shortly before the machine."
    - name: handrail
      sign: The handrail is the quicker way down.
      about: It has a knob on the end.
      ways: {acrobatics: easy, jumping: easy}
      passed: "{a} {a:leave} it at speed, and {a:land} on the pillion."
      failed: "{a} {a:remember} the knob."
      harm: 3
    - name: helmet
      sign: The owner's helmet is rolling about.
      about: It is the size and weight of a bowl.
      ways: {coordination: above-average, "sports:baseball": easy}
      calls-on: [distance]
      passed: "{a} {a:put} it under the front wheel, and $crook completes the steps by hand."
      failed: It bounces all the way down, and {a} {a:are} asked to fetch it.
    last-resort:
      name: console
      sign: You could console the owner.
      says: "{a} {a:agree} that it sounds lovely, going away."

police-horse:
  fits: crime
  venues: [street, park]
  hours: day
  beat:
    when: after
    stake: crook
    scene: The ringleader turns out to have been only resting. A mounted constable has gone into a shop, and $crook has gone off on his horse.
    tasks:
    - name: second mount
      sign: There is a second mount, tied to the same rail.
      about: They work as a pair, and it is anxious to catch up.
      ways: {"riding:horse": very-easy, animal-handling: average}
      passed: "{a} {a:come} up on the inside, and {a:take} $crook's reins as if at a gymkhana."
      failed: It sees a crowd, and insists on controlling it, with {a} on top.
    - name: pony
      sign: A beach pony is giving rides.
      about: It is a donkey, really, but it knows a gap in the hedge.
      ways: {"riding:donkey": very-easy, "navigation:city": average}
      passed: "{a} {a:emerge} in front, jingling, and the horse stops dead from embarrassment."
      failed: It takes {a} fifty yards and back, as paid for.
    - name: halt
      sign: It is trained to halt for the national anthem.
      about: You would need to carry.
      ways: {health: above-average, "performance:singing": easy}
      passed: "{a} {a:give} it the first line. It stands like a rock, and $crook does not."
      failed: "{a} {a:pitch} it so that the horse thinks it is the Post Horn Galop."
    - name: gelding
      sign: You know that gelding.
      about: You were on the same relief, and it owes you a sandwich.
      only-for: [former-cop]
      ways: {intellect: easy}
      passed: '{a} {a:call} "Refreshments, Major," and it brings the prisoner back.'
      failed: It has heard why {a} left.
    last-resort:
      name: constable
      sign: You could tell the constable.
      says: "{a} {a:wait} until he comes out, with a bun and a carrot."

fun-run:
  fits: crime
  venues: [street, park]
  hours: day
  beat:
    when: after
    stake: crook
    scene: You have hardly begun to feel pleased when there is a shout. $crook has run into a charity race, and is now one of nine hundred, some dressed as fruit.
    tasks:
    - name: field
      sign: You could work up through the field.
      about: It is a matter of pacing.
      ways: {running: very-easy, "sports:football": average}
      passed: "{a} {a:draw} level at the drinks table, and {a:hand} $crook a cup with a grip on the end of it."
      failed: "{a} {a:are} beaten in a sprint by a banana."
    - name: race number
      sign: Only one has no race number.
      about: It would show from any height.
      ways: {notice: easy, photography: easy}
      calls-on: [sight]
      passed: "{a} {a:point}, and the marshals, who hate that, do the rest."
      failed: "{a} {a:bring} down a man who is only late for a train."
    - name: keep going
      sign: You could just keep going.
      about: $crook smokes.
      ways: {health: above-average}
      calls-on: [stamina]
      passed: "{a} {a:find} $crook at the second mile, lying in some foil."
      failed: "{a} {a:finish}, alone, and {a:are} given a medal."
    - name: knees
      sign: You have the knees that you had at twenty.
      about: You ran in the first of these, and it was hillier.
      only-for: [immunity-to-aging]
      ways: {health: easy}
      calls-on: [stamina]
      passed: "{a} {a:trot} backward in front of $crook, chatting, until it is over."
      failed: "{a} {a:follow} the old course."
    last-resort:
      name: sponsor
      sign: You could sponsor somebody, and go back.
      says: "{a} {a:put} {a:his} name down for a kidney unit."
      cash: 2

closing-doors:
  fits: crime
  venues: [platform]
  beat:
    when: after
    stake: crook
    scene: The prospect of prison has put new life into somebody. $crook has got on a train, and is making a face through the doors. It has not quite begun to move.
    tasks:
    - name: outside valve
      sign: There is an outside valve for the doors.
      about: It is under a flap, and takes a square key.
      ways: {"mechanic:industrial": easy, lockpicking: easy}
      calls-on: [tools]
      passed: "{a} {a:turn} it, and $crook is left making the face in the open air."
      failed: "{a} {a:open} every door but that one."
    - name: guard
      sign: The guard could be given a reason.
      about: Nothing violent. A dog without a ticket.
      ways: {convince: easy, law: average}
      passed: "{a} {a:mention} feet on seats, and $crook is put off by the ear."
      failed: The guard tells {a} to write in.
    - name: knuckles
      sign: You could get your knuckles in the rubber.
      about: The doors are stronger than they look, and stupider.
      ways: {strength: above-average}
      passed: "{a} {a:part} them, and {a:pick} $crook out like a winkle."
      failed: "{a} {a:accompany} the train to the end of the platform."
      harm: 2
    - name: two hands
      sign: You have two hands, as good as each other.
      about: That is one for the door, and one for the passenger.
      only-for: [ambidexterity, toughness]
      ways: {coordination: easy}
      calls-on: [hands]
      passed: "{a} {a:hold} one, {a:reach} in with the other, and {a:have} $crook by the tie."
      failed: "{a} {a:get} one caught in each."
    last-resort:
      name: gap
      sign: You could mind the gap.
      says: "{a} {a:stand} behind the yellow line, and the face slides away."

swan-boat:
  fits: crime
  venues: [water]
  beat:
    when: after
    stake: crook
    scene: You turn round to arrest the ringleader, and are too late. $crook has put out in a boat shaped like a swan, and is pedalling hard for the far side.
    tasks:
    - name: breaststroke
      sign: A steady breaststroke would overhaul it.
      about: It has a top speed, and this is it.
      ways: {swimming: very-easy, running: above-average}
      passed: "{a} {a:come} up under the tail, and {a:tow} it home by the neck."
      failed: "{a} {a:get} into the wash, and {a:are} paddled on the head."
    - name: outboard
      sign: The boatman's outboard has not started since Whitsun.
      about: It may only want to be asked properly.
      ways: {"mechanic:boat": very-easy, seamanship: easy}
      passed: "{a} {a:get} it on the second pull, and {a:go} round $crook until the swan fills."
      failed: It starts, and leaves without {a}.
    - name: megaphone
      sign: There is a megaphone in the hut.
      about: Nobody has ever been able to disobey it.
      ways: {health: above-average}
      calls-on: [speech]
      passed: '"Come in, number four," {a} {a:say}, and number four comes in.'
      failed: "{a} {a:call} in number six, who have only just paid."
    last-resort:
      name: dwindle
      sign: You could watch it dwindle.
      says: "{a} {a:shade} {a:his} eyes. It is really a very graceful escape."

rubbish-chute:
  fits: crime
  venues: [roof, home, works]
  beat:
    when: after
    stake: crook
    scene: That should have been the end of it, but your back was turned. $crook has gone down a builder's chute, feet first, and can be heard passing the floors.
    tasks:
    - name: scaffold
      sign: The scaffold goes down beside it.
      about: It is quicker if you do not use all of it.
      ways: {mountaineering: very-easy, acrobatics: easy}
      passed: "{a} {a:are} sitting on the edge of the skip when $crook is delivered."
      failed: "{a} {a:meet} a bucket on its way up."
      harm: 4
    - name: sections
      sign: The sections are only chained together.
      about: With a kink in it, it would be a bag.
      ways: {civil-engineering: easy, mechanical-engineering: easy}
      passed: "{a} {a:haul} on one chain, and the noise stops at the second floor, and begins to plead."
      failed: "{a} {a:straighten} it, and $crook goes the faster."
    - name: follow
      sign: You could follow, and be heavier.
      about: It is dark, and has had plaster down it.
      ways: {health: above-average}
      calls-on: [will]
      passed: "{a} {a:overtake} at the bend, and {a:arrive} with $crook as one parcel."
      failed: "{a} {a:stick}, and {a:are} cleared with a sack of rubble."
      harm: 3
    - name: direct route
      sign: You could take the direct route.
      about: It is four floors. You would be yourself again by the weekend.
      only-for: [regeneration, toughness]
      ways: {health: easy}
      passed: "{a} {a:step} off, and {a:are} lying in wait, in both senses."
      failed: "{a} {a:arrive} first, and $crook lands on something soft and leaves."
      harm: 5
    last-resort:
      name: brick
      sign: You could send a brick after, and leave it there.
      says: "{a} {a:listen}. There is a clang, and then running."

bystander:
  fits: crime
  beat:
    when: after
    stake: crook
    scene: Somebody has been edging sideways ever since it ended. $crook has borrowed a hat, joined the witnesses, and is offering to make a statement.
    tasks:
    - name: footwear
      sign: One of them has the wrong footwear.
      about: Nobody ever thinks to change those.
      ways: {notice: very-easy, criminal-investigation: easy, tracking: easy}
      passed: "{a} {a:go} along the row looking down, and {a:stop}."
      failed: "{a} {a:arrest} a curate."
    - name: mutter
      sign: One is muttering a prepared story.
      about: It is being run through for the third time.
      ways: {lip-reading: very-easy, streetwise: average}
      passed: '{a} {a:finish} the sentence aloud, and $crook says "Exactly," and then "Oh."'
      failed: "{a} {a:pounce} on a woman going over her shopping list."
    - name: ringleader
      sign: You could run down the ringleader, loudly.
      about: Nobody can hear themselves called an amateur.
      ways: {intellect: above-average}
      calls-on: [speech]
      passed: '{a} {a:get} to "and that haircut", and the hat says that it cost nine dollars.'
      failed: Everybody agrees with {a}, the hat most of all.
    - name: face
      sign: You never lose a face.
      about: It could be under a diving helmet.
      only-for: [photographic-memory, peripheral-vision]
      ways: {intellect: easy}
      calls-on: [memory]
      passed: "{a} {a:reach} sideways without looking, and {a:take} off the hat."
      failed: "{a} {a:know} every face here, and cannot think which was from just now."
    last-resort:
      name: move along
      sign: You could ask them all to move along.
      says: "{a} {a:clear} the scene, and the hat thanks {a:him} for all that the Angels do."

ventilator:
  fits: crime
  beat:
    when: after
    stake: crook
    scene: The ringleader looked finished, and was counting on that. $crook is double-jointed, and has gone through a ventilator the size of a tea tray. One foot is still in view.
    tasks:
    - name: likewise
      sign: You could go through likewise.
      about: One arm first, and think of string.
      ways: {escape: very-easy, acrobatics: average}
      passed: "{a} {a:flow} in after, and there is a short struggle, like two socks in a wash."
      failed: "{a} {a:get} in as far as the hips, and {a:block} it for good."
    - name: duct
      sign: The duct comes out somewhere.
      about: They are all laid out by the same tired man.
      ways: {civil-engineering: easy, military-engineering: easy}
      passed: "{a} {a:walk} round and {a:hold} a sack over a grille."
      failed: "{a} {a:wait} at one that gives nothing but fried onions."
    - name: foot
      sign: There is the foot.
      about: It is going in by jerks.
      ways: {strength: above-average, "sports:wrestling": very-easy}
      passed: "{a} {a:draw} $crook out, a surprising length of it."
      failed: "{a} {a:get} a shoe, and a sock, and a good look at a heel."
    - name: trick
      sign: You know that trick, and have taught it.
      about: There is a point at which the shoulder has to go back in, and one is helpless.
      only-for: [reformed-criminal, performer]
      ways: {intellect: easy}
      calls-on: [timing]
      passed: "{a} {a:wait} for the click, and {a:tickle}."
      failed: It has been improved since {a's} day.
    last-resort:
      name: post
      sign: You could post the shoe after.
      says: "{a} {a:listen} to the bumping go away through the building."
