# What stands between an Angel and the trouble. The keys are in ../../areas/incident_schema.py.
goose:
  fits: crime
  venues: [street, park, works, home, water]
  beat:
    when: before
    stake: surprise
    scene: $crook has brought a goose, as cheaper than a dog and harder to bribe. It has not seen you yet.
    tasks:
    - name: goose
      sign: A goose can be tucked up, by someone who knows geese.
      about: With its head under its wing, it assumes that it is night.
      ways: {animal-handling: easy, veterinary: very-easy}
      passed: "{a} {a:fold} it and {a:put} it on a shelf."
      failed: It unfolds, all over {a}.
    - name: rum baba
      sign: There is half a rum baba in the gutter.
      about: A bird of that weight should need about a quarter.
      ways: {poisons: easy, scrounging: easy}
      passed: "{a} {a:serve} it. The goose tells a post that it is its best friend, and lies down."
      failed: It turns out to be a fighting drunk, and starts on {a}.
    - name: wrong side
      sign: It has a wrong side, where the eye is milky.
      about: You would have to go round as it does.
      ways: {coordination: above-average}
      calls-on: [unseen]
      passed: "{a} {a:revolve} past it like the little man in a weather house."
      failed: It was the other eye, and {a} {a:save} Rome.
    last-resort:
      name: pecking
      sign: You could take a pecking, and keep walking.
      says: "{a} {a:arrive} with a goose attached."
      harm: 2

password:
  fits: crime
  beat:
    when: before
    stake: surprise
    scene: A large cousin of $crook's is letting nobody nearer without the word. He has it on his hand.
    tasks:
    - name: rehearsing
      sign: He keeps rehearsing it to himself.
      about: No sound comes out, but it is all there.
      ways: {lip-reading: very-easy, notice: average}
      passed: '{a} {a:say} "Marzipan." He is so glad that somebody knows it.'
      failed: '{a} {a:say} "Bars of ham."'
    - name: usual word
      sign: It will be the usual word.
      about: They change it monthly, and have only four.
      ways: {streetwise: easy, "knowledge:gangs": very-easy}
      passed: "{a} {a:give} it wearily, and {a:ask} after his mother."
      failed: "{a} {a:give} February's."
    - name: spot check
      sign: You could ask him for it, as a spot check.
      about: Security is everybody's business.
      ways: {intellect: above-average}
      calls-on: [speech]
      passed: He tells {a}, and is commended.
      failed: He goes to ask $crook whether he is allowed to tell {a}.
    - name: relieve
      sign: You could relieve him.
      about: One door knows another. He has been on since two, and you can see his feet.
      only-for: [doorman]
      ways: {strength: easy}
      passed: "{a} {a:jerk} {a:his} head toward the pub, and {a:are} given the post and a mint."
      failed: He is touched, and calls out to ask if {a} {a:are} on the rota.
    last-resort:
      name: guess aloud
      sign: You could guess aloud until somebody looks round.
      says: '{a} {a:get} as far as "Swordfish", and {a:have} everyone''s attention.'

baby-monitor:
  fits: crime
  venues: [home, shop, works, roof]
  beat:
    when: before
    stake: surprise
    scene: A baby alarm has been left on the way in, with a rabbit on it. The other half is on $crook's belt.
    tasks:
    - name: channel
      sign: It could be given another channel.
      about: There is a real baby on the next one.
      ways: {electronics: very-easy, computer-technology: easy}
      passed: '{a} {a:turn} a screw, and $crook starts absently saying "There, there."'
      failed: "{a} {a:get} it the other way round, and {a:are} told what $crook thinks of the help."
    - name: stockinged feet
      sign: It might be passed in stockinged feet.
      about: It can hear a child turn over.
      ways: {coordination: above-average, stealth: very-easy}
      passed: "{a} {a:go} by with a shoe in each hand."
      failed: "{a's} knee cracks, and the rabbit lights up."
    - name: own hiss
      sign: Its own hiss could be played back to it.
      about: Ten seconds of nothing, on a loop, from your telephone.
      only-for: [hacker]
      ways: {intellect: easy}
      passed: "{a} {a:leave} the two machines to listen to each other."
      failed: Somebody rings {a}.
    last-resort:
      name: good evening
      sign: You could say good evening into it.
      says: "{a} {a:do} so. Across the way, $crook's belt says it too."

lookout-in-love:
  fits: crime
  venues: [street, park, platform]
  beat:
    when: before
    stake: surprise
    scene: The lookout is composing something on a cigarette packet, and raises his head at the end of each line.
    tasks:
    - name: rhyme
      sign: He is stuck for a rhyme.
      about: Her name is Bernadette, and he has used "cigarette".
      ways: {"artistic-expression:writing": very-easy, "performance:singing": easy}
      passed: '{a} {a:offer} "not yet". He goes off at once to read it to her.'
      failed: '{a} {a:offer} "sweat", and he whistles for the others.'
    - name: advice
      sign: He could be given some advice.
      about: He is only waiting for somebody to tell him to go to her.
      ways: {convince: easy, teaching: average}
      passed: "{a} {a:ask} what he will remember when he is old. He leaves his whistle on the wall."
      failed: He says that she is here, and calls her over to meet {a}.
    - name: nine seconds
      sign: Each line takes him nine seconds.
      about: It is twelve paces.
      ways: {coordination: above-average}
      calls-on: [timing]
      passed: "{a} {a:cross} during a difficult simile."
      failed: It comes to him all at once, and he looks up into {a's} face.
    - name: confide
      sign: People confide in you.
      about: They always have. It is a nuisance on trains.
      only-for: [charisma, reporter]
      ways: {intellect: easy}
      calls-on: [charm]
      passed: He shows {a} the photograph, and would not dream of giving away a friend.
      failed: He weeps on {a}, and is heard.
    last-resort:
      name: interrupt
      sign: You could interrupt the muse.
      says: "{a} {a:walk} through the second stanza, and he screams."

broken-glass:
  fits: crime
  beat:
    when: before
    stake: surprise
    scene: Somebody has dropped a crate of light bulbs between you and $crook. Every inch of the ground is a noise.
    tasks:
    - name: pipe run
      sign: A pipe run goes over the top.
      about: It is hand over hand, with the knees up.
      ways: {mountaineering: easy, acrobatics: easy}
      passed: "{a} {a:pass} overhead, and {a:let} {a:himself} down like a spider."
      failed: "{a} {a:arrive} in the middle of the bulbs, from above."
    - name: underlay
      sign: A roll of underlay is leaning nearby.
      about: It could be sent ahead, like a red carpet.
      ways: {scrounging: easy, inventing: easy}
      passed: "{a} {a:bowl} it out and {a:follow} it, royally."
      failed: It stops halfway, and rolls back at {a}.
    - name: bare patches
      sign: There are bare patches, if you can pick them out.
      about: They are the places that do not glitter.
      ways: {intellect: above-average}
      calls-on: [sight]
      passed: "{a} {a:join} the dots."
      failed: One of them is frosted, and {a} {a:hear} it go.
    - name: muffle
      sign: Bare feet would muffle it.
      about: It would hurt somebody else a good deal.
      only-for: [toughness, rapid-healing, strong-will]
      ways: {health: easy}
      passed: "{a} {a:stroll} across, and will pick it out later."
      failed: "{a} {a:make} no sound with {a:his} feet, and one with {a:his} mouth."
      harm: 2
    last-resort:
      name: crunch
      sign: You could crunch across.
      says: "{a} {a:approach} like a giant eating toast."

shaving-mirror:
  fits: crime
  hours: day
  beat:
    when: before
    stake: surprise
    scene: $crook has wedged a shaving mirror where it shows the way you must come, and glances at it often.
    tasks:
    - name: sun
      sign: The sun could be put into it.
      about: Any watch glass would do, at the right angle.
      ways: {photography: easy, science: easy}
      passed: "{a} {a:fill} it with light, and $crook is left looking at a green blob."
      failed: "{a} {a:pick} {a:himself} out in a spotlight."
    - name: pebble
      sign: A pebble would turn it a few degrees.
      about: It should look like the wind.
      ways: {small-objects: easy, "sports:basketball": easy}
      passed: "{a} {a:give} $crook a nice view of the sky."
      failed: "{a} {a:earn} seven years' bad luck, starting now."
    - name: dead ground
      sign: You could keep to its dead ground.
      about: If you cannot see the eye, the eye cannot see you.
      ways: {intellect: above-average}
      calls-on: [senses]
      passed: "{a} {a:come} up the one wedge of the world that is not in it."
      failed: "{a} {a:check}, and the eye checks back."
    - name: shadow
      sign: You have shadowed vainer people.
      about: They never look past their own hair.
      only-for: [private-investigator, alertness]
      ways: {coordination: easy}
      passed: "{a} {a:move} up each time that $crook attends to the parting."
      failed: "{a} {a:catch} sight of {a:himself}, and {a:stop} to do something about it."
    last-resort:
      name: loom
      sign: You could loom in it.
      says: "{a} {a:appear} at three times life size, pores and all."

expected:
  fits: crime
  beat:
    when: before
    stake: surprise
    scene: $crook has sent out for food, and keeps looking for it. The delivery boy has seen what is going on, and stopped dead.
    tasks:
    - name: uniform
      sign: His uniform would fit you.
      about: Nobody has ever looked at the face above one.
      ways: {disguise: very-easy, "performance:acting": easy}
      passed: "{a} {a:get} within arm's length, and {a:are} asked about the dips."
      failed: "{a} {a:have} not got change, and no real one would admit it."
    - name: moped
      sign: His moped is what they are listening for.
      about: It has a note like a wasp in a tin.
      ways: {motorcycle: very-easy, "mechanic:automobile": average}
      passed: "{a} {a:putter} right up, and $crook turns round with both hands full of money."
      failed: "{a} {a:open} the throttle, and {a:deliver} at forty."
    - name: boxes
      sign: Nine boxes would hide anybody.
      about: They have to be carried on one hand.
      ways: {strength: above-average}
      calls-on: [hands]
      passed: "{a} {a:advance} behind a column of cardboard."
      failed: The top three slide off, disclosing {a}.
    - name: trudge
      sign: You have the trudge.
      about: It cannot be put on. It comes from stairs.
      only-for: [courier, ambidexterity]
      ways: {coordination: easy}
      passed: "{a} {a:call} a wrong name, crossly, and {a:are} beckoned in."
      failed: From habit, {a} {a:leave} a card and {a:go}.
    last-resort:
      name: empty hands
      sign: You could go in with empty hands.
      says: "{a} {a:are} seen at once, by hungry people."

wet-way:
  fits: crime
  venues: [water]
  beat:
    when: before
    stake: surprise
    scene: They are watching the land. Nobody is watching the water, for reasons that you can smell.
    tasks:
    - name: underwater
      sign: You could go underwater, as far as the steps.
      about: It is thirty yards, and best not to open anything.
      ways: {swimming: very-easy, "survival:urban": average}
      passed: "{a} {a:rise} behind them, streaming, like something in a legend."
      failed: "{a} {a:come} up for air inside a lobster pot."
    - name: dinghy
      sign: A dinghy might drift down by itself.
      about: It can be sculled lying flat, with one oar.
      ways: {seamanship: easy, "navigation:ocean": average, swimming: average}
      passed: An empty boat nudges the side, and {a} {a:get} out of it.
      failed: "{a} {a:drift} past, and on, waving an oar."
    - name: wallow
      sign: You could wallow along the outfall.
      about: It is only chest deep, and everything in it is alive.
      ways: {health: above-average}
      calls-on: [disease]
      passed: "{a} {a:keep} {a:his} mouth shut, and {a:arrive}."
      failed: "{a} {a:swallow} some, and can be heard regretting it."
    last-resort:
      name: dry
      sign: You could keep dry, and be seen.
      says: "{a} {a:come} along the bank, in plain view and clean socks."

next-roof:
  fits: crime
  venues: [roof]
  beat:
    when: before
    stake: surprise
    scene: The only stair comes up in full view. The next roof is behind their backs, and nine feet off.
    tasks:
    - name: running jump
      sign: It is a running jump.
      about: It is nothing at all, on the ground.
      ways: {jumping: very-easy, running: average}
      calls-on: [legs]
      passed: "{a} {a:land} behind a chimney, among pigeons too surprised to mention it."
      failed: "{a} {a:arrive} by the fingertips, and {a:have} to ask for help."
      harm: 4
    - name: washing line
      sign: A washing line spans the gap.
      about: It has borne blankets.
      ways: {acrobatics: easy, mountaineering: easy}
      passed: "{a} {a:cross} between two nightgowns."
      failed: The pulley runs, and {a} {a:are} hung out in the middle.
      harm: 3
    - name: door
      sign: A door is lying loose, and is nine foot one.
      about: It must be lowered without a bang.
      ways: {strength: above-average}
      calls-on: [distance]
      passed: "{a} {a:lay} it across, and {a:wipe} {a:his} feet."
      failed: It is eight foot eleven, and {a} {a:listen} to it all the way down.
    last-resort:
      name: stair
      sign: You could use the stair, like anybody.
      says: "{a} {a:rise} into view a step at a time, and {a:are} waited for."

gawpers:
  fits: any
  venues: [street, platform, park, shop]
  beat:
    when: before
    stake: victim
    scene: Sixty people have got between you and $victim, and those at the back are holding up children.
    tasks:
    - name: doctor
      sign: They would part for a doctor.
      about: It is done with the elbows and the word "please".
      ways: {medicine: very-easy, first-aid: easy, "performance:acting": average}
      passed: "{a} {a:go} through like a hot wire."
      failed: "{a} {a:are} shown a rash, a knee and a thing on somebody's neck."
    - name: rival attraction
      sign: A rival attraction would draw them off.
      about: They are not particular.
      ways: {sleight-of-hand: easy, "artistic-expression:dance": easy, "performance:guitar": easy}
      passed: "{a} {a:start} something, {a:hand} it over to a volunteer, and {a:slip} round."
      failed: "{a} {a:attract} forty more."
    - name: low
      sign: You could go in low, as in a scrum.
      about: There is more room at the knees.
      ways: {strength: above-average, "sports:football": very-easy}
      passed: "{a} {a:come} out at the front, with somebody's shopping."
      failed: "{a} {a:are} heeled out at the back."
    - name: crowd control
      sign: You have done crowd control at cup finals.
      about: There is nothing to see here, and you can make them believe it.
      only-for: [former-cop, doorman]
      ways: {strength: easy}
      calls-on: [threat]
      passed: "{a} {a:spread} {a:his} arms and {a:walk}, and they find that they have homes to go to."
      failed: Somebody asks {a} to move, as he cannot see.
    last-resort:
      name: excuse yourself
      sign: You could excuse yourself to each in turn.
      says: "{a} {a:get} there in the end. $victim has had five more minutes of it, and been filmed."

park-gate:
  fits: any
  venues: [park, works, water, street]
  beat:
    when: before
    stake: victim
    scene: You can see $victim perfectly well, through a locked gate. A notice says where the key may be applied for.
    tasks:
    - name: mortice
      sign: The mortice is a hundred years old.
      about: It has three levers, and one is dead.
      ways: {lockpicking: very-easy, traps: average}
      calls-on: [tools]
      passed: "{a} {a:open} it with a bent nail, and {a:shut} it again from good manners."
      failed: "{a} {a:leave} the nail in it for ever."
    - name: spikes
      sign: The spikes are mostly ornament.
      about: It is eight feet, with a crest to stand on.
      ways: {mountaineering: easy, jumping: easy}
      passed: "{a} {a:go} over by way of the unicorn."
      failed: "{a} {a:are} detained by the seat of the trousers."
      harm: 3
    - name: railings
      sign: Two railings are wider than the rest.
      about: If the head goes, the rest is said to.
      ways: {coordination: above-average, escape: very-easy}
      passed: "{a} {a:breathe} out, and {a:post} {a:himself}."
      failed: The head goes. {a} {a:spend} some time getting it back.
    - name: old friends
      sign: You and this gate are old friends.
      about: It was in the other direction, with a clock under your arm.
      only-for: [reformed-criminal]
      ways: {coordination: easy}
      passed: "{a} {a:find} the bar that unscrews, just as it was left."
      failed: They have mended it. {a} {a:feel} obscurely distrusted.
    last-resort:
      name: long way
      sign: You could go the long way round.
      says: "{a} {a:follow} the railings for a quarter of a mile, with $victim watching."

ammonia:
  fits: any
  venues: [works, shop, home, platform]
  beat:
    when: before
    stake: victim
    scene: A pipe has been knocked open, and something that makes the eyes run is creeping toward $victim.
    tasks:
    - name: gland nut
      sign: The gland nut wants half a turn.
      about: You will have to find it by feel.
      ways: {"mechanic:industrial": very-easy, mechanical-engineering: easy}
      calls-on: [tools]
      passed: "{a} {a:nip} it up, and the hiss rises to a squeak and stops."
      failed: It is a left-hand thread, as {a} {a:discover}.
    - name: wet cloth
      sign: A wet cloth would soak it up, with the right thing on it.
      about: It depends what the gas is.
      ways: {poisons: very-easy, science: easy}
      calls-on: [smell]
      passed: "{a} {a:know} it for ammonia, and {a:bandage} the pipe in pickle juice."
      failed: "{a} {a:try} bleach, and {a:invent} something worse."
    - name: thumb
      sign: You could put your thumb over it.
      about: Then somebody can bring a cork.
      ways: {health: above-average}
      calls-on: [toxin]
      passed: "{a} {a:stand} there weeping until it is plugged."
      failed: "{a} {a:turn} one jet into two."
      harm: 2
    last-resort:
      name: disperse
      sign: You could let it disperse.
      says: "{a} {a:flap} a coat. $victim will have the voice of a much older person for some weeks."

no-english:
  fits: any
  beat:
    when: before
    stake: victim
    scene: An old woman has you by the sleeve. She knows something about $victim that matters, and has no English.
    tasks:
    - name: cantonese
      sign: It is Cantonese, of a country sort.
      about: She is saying the same six words, louder.
      ways: {"language:cantonese": very-easy, "language:sign": average}
      passed: "{a} {a:gather} that $victim has a weak heart, and which pocket the pills are in."
      failed: "{a} {a:thank} her for the compliment, and she hits {a:him}."
    - name: pencil
      sign: She could be given a pencil.
      about: You might have to start her off.
      ways: {"artistic-expression:drawing": easy, teaching: easy}
      passed: She draws a heart, a bottle and a pocket, and {a} {a:understand}.
      failed: She draws for a long time, and it is {a}.
    - name: mime
      sign: She is prepared to mime.
      about: It is three words, and the first is inside her cardigan.
      ways: {intellect: above-average}
      calls-on: [senses]
      passed: '{a} {a:get} "heart", then "pills", and she touches her nose.'
      failed: "{a} {a:guess} that it is a film."
    - name: hunch
      sign: You have a hunch what she means.
      about: It is not the words.
      only-for: [intuition]
      ways: {intellect: easy}
      passed: '"Left pocket," {a} {a:say}, and she lets go, astonished.'
      failed: "{a} {a:feel} strongly that it concerns a goat."
    last-resort:
      name: nod
      sign: You could nod, and pull away.
      says: "{a} {a:get} free. It will come out later, at the hospital, what she was saying."

helper:
  fits: accident
  beat:
    when: before
    stake: victim
    scene: A first-aider from a bowls club has waited twenty years for this, and is advancing on $victim with a tourniquet.
    tasks:
    - name: diploma
      sign: His diploma could be asked for.
      about: They have changed all that since, largely because of people who did it.
      ways: {first-aid: very-easy, medicine: very-easy, law: average}
      passed: "{a} {a:tell} him that it is now thought to be the cause of death. He steps back."
      failed: It is more recent than anything that {a} {a:have} read.
    - name: vital job
      sign: He could be given a vital job.
      about: Somebody has to stand at the corner and look out for the helicopter.
      ways: {convince: easy, teaching: easy}
      passed: "{a} {a:say} that nobody else can be trusted with it. He is there until dark."
      failed: He delegates it to {a}.
    - name: remove
      sign: You could remove him bodily.
      about: He would go on talking, but elsewhere.
      ways: {strength: above-average, lifting: easy}
      passed: "{a} {a:stand} him in a corner, facing in."
      failed: He has a badge for that, too, and {a} {a:sit} down.
    - name: manner
      sign: You have the manner for this.
      about: There is one like him in every beginners' class.
      only-for: [instructor]
      ways: {intellect: easy}
      passed: "{a} {a:ask} him to show everyone the recovery position, and {a:leave} him in it."
      failed: He says that he prefers to work without a partner, thanking {a}.
    last-resort:
      name: finish
      sign: You could let him finish, and then begin.
      says: "{a} {a:hold} his jacket. $victim now has a second thing wrong."

blackout:
  fits: any
  hours: night
  beat:
    when: before
    stake: victim
    scene: Every light at $place goes out. Somewhere in it, $victim has stopped calling.
    tasks:
    - name: feeder pillar
      sign: The feeder pillar has only tripped.
      about: It is a matter of knowing what not to lean on.
      ways: {electronics: easy, civil-engineering: average}
      passed: "{a} {a:close} it, and everybody is discovered in a slightly different place."
      failed: "{a} {a:provide} a brief light personally."
      harm: 3
    - name: flashgun
      sign: A flashgun would show it all for an instant.
      about: You would have to remember the picture.
      ways: {photography: very-easy, notice: average}
      passed: "{a} {a:fire} it once, and {a:walk} straight there through the afterglow."
      failed: "{a} {a:have} it the wrong way round."
    - name: grope
      sign: You could grope along the line that you last saw.
      about: It was about twenty paces, and a bit left.
      ways: {intellect: above-average}
      calls-on: [direction]
      passed: "{a} {a:put} out a hand, and it is $victim's ear."
      failed: "{a} {a:comfort} a bollard."
    - name: lungs
      sign: You can hear lungs at work.
      about: One lot is quicker than the rest.
      only-for: [acute-hearing]
      ways: {intellect: easy}
      calls-on: [hearing]
      passed: "{a} {a:go} to it as if on a string."
      failed: "{a} {a:run} to earth a leaking tyre."
    last-resort:
      name: night eyes
      sign: You could wait for your night eyes.
      says: "{a} {a:stand} and {a:blink}. For $victim it is a long three minutes."

jobsworth:
  fits: accident
  venues: [street, platform, works, shop, park]
  beat:
    when: before
    stake: victim
    scene: An official has put a tape round $victim, and nobody may cross it without a permit and a hat.
    tasks:
    - name: permit
      sign: A permit is only a piece of paper.
      about: He has never seen one, nobody having got that far.
      ways: {forgery: very-easy, computer-operation: average}
      passed: "{a} {a:hand} him a laundry list with a crest on. He is deeply moved."
      failed: "{a} {a:date} it tomorrow, and {a:are} asked to come back then."
    - name: handbook
      sign: His own handbook is against him.
      about: There is an exception in an appendix.
      ways: {law: easy, research: easy}
      calls-on: [reading]
      passed: "{a} {a:find} him paragraph nine, and he holds up the tape."
      failed: "{a} {a:find} a paragraph about gloves, and now there must be gloves."
    - name: stare
      sign: He could be stared down.
      about: He has nothing behind him but the tape.
      ways: {intellect: above-average}
      calls-on: [will]
      passed: "{a} {a:say} nothing until he remembers something in the van."
      failed: He does this all day, and {a's} eyes water first.
    - name: stop
      sign: You are simply not going to stop.
      about: It has never been explained to you in a way that took.
      only-for: [strong-will]
      ways: {health: easy}
      calls-on: [will]
      passed: "{a} {a:breast} the tape like a winner, and he writes down the time."
      failed: It is very good tape, and returns {a} to the start.
    last-resort:
      name: fill in
      sign: You could fill in the form.
      says: "{a} {a:get} to the end of it, and {a:pay} the fee. $victim has not improved with keeping."
      cash: 5
