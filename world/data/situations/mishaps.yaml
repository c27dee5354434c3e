# Accidents and rescues, with nobody to hit. The keys are in ../../areas/incident_schema.py.
runaway-dray:
  name: a runaway dray
  venues: [street]
  hours: day
  lasts: 150
  call: The brewery's horses have bolted at $place, with a bystander aboard.
  scene: Two shire horses are going round and round the block, shedding barrels.
  victim:
    name: piano teacher
    pronouns: she
    description: She was asked to hold the reins for a moment. She is still holding them.
    doing: '{a} goes by again on the box of a dray, saying "Now, now."'
    thanks: I have never been so fast in my life. Is it always like that? Where does one apply?
  criminals: [0, 0]
  approaches:
  - name: horse
    how: work
    sign: The near horse could be mounted as it passes.
    about: It is like boarding a moving sideboard.
    ways: {"riding:horse": very-easy, acrobatics: average}
    passed: "{a} {a:swing} up, and {a:talk} them down through a trot to a think."
    failed: "{a} {a:get} a leg over, but not the one that helps."
    harm: 4
  - name: pub
    how: work
    sign: They would stop for the pub.
    about: They have every day for nine years, at a certain whistle.
    ways: {animal-handling: easy, "knowledge:local-history": average}
    passed: "{a} {a:whistle}, and {a:rattle} a cellar flap. They pull up and wait to be unloaded."
    failed: "{a} {a:give} the one for going home to dinner."
  - name: brake
    how: work
    sign: The brake is a handle at the back.
    about: It would have to be caught up with.
    ways: {strength: above-average, running: easy}
    passed: "{a} {a:wind} it on, and {a:are} skied to a halt."
    failed: "{a} {a:meet} a barrel coming the other way."
    harm: 3
  last-resort:
    name: bridle
    sign: You could grab the bridle, and be dragged.
    says: "{a} {a:act} as an anchor for two hundred yards, and it tells in the end."
    harm: 6
  beat:
    when: after
    stake: clue
    scene: Horses like these do not bolt for nothing. The brewery has lately stopped paying $gang.
    tasks:
    - name: wound
      sign: The grey has a wound on the rump.
      about: There is something still in it.
      ways: {veterinary: very-easy, first-aid: average}
      passed: "{a} {a:draw} out a dart, with the name of a public house on the flight."
      failed: "{a} {a:are} leant on."
    - name: shot
      sign: The shot came from somewhere high.
      about: It is a matter of standing where the horse stood.
      ways: {rifles: easy, bows: easy, criminal-investigation: easy}
      passed: "{a} {a:sight} back along it, to a window with a cushion on the sill."
      failed: "{a} {a:stand} where the horse stood, and in what it left."
    - name: laugh
      sign: Somebody laughed, just before.
      about: $victim has perfect pitch, and can do it for you.
      ways: {intellect: above-average}
      calls-on: [memory]
      passed: She does it, and {a} {a:remember} which doorway that laugh lives in.
      failed: She does it, and people move away from {a}.
    last-resort:
      name: drayman
      sign: The drayman is back, and wants no questions.
      says: "{a} {a:hand} over the reins. He says that it was a wasp, and looks at the rooftops."
  course: The dray takes the corner on two wheels, and then on none.
  saved: Runaway horses were stopped at $place by $angel. The beer has been left to settle.
  lost: A piano teacher was thrown at $place. Crowds attended with jugs.

sinkhole:
  name: a hole in the ground
  venues: [street, park]
  lasts: 300
  call: Part of $place has gone. There was a man on it.
  scene: There is a round hole where a bench was, and the edges are still trickling.
  victim:
    name: chess player
    pronouns: he
    age: old
    description: He is twenty feet down, on the same bench, with the board on his knees. He was winning.
    doing: "{a} can be seen far below, from above, mostly hat."
    thanks: You'll bear me out that the bishop was on that square before.
  criminals: [0, 0]
  approaches:
  - name: shoring
    how: work
    sign: The sides need shoring before anyone goes down.
    about: There are railings, and a door or two.
    ways: {civil-engineering: very-easy, military-engineering: very-easy, mechanical-engineering: average}
    passed: "{a} {a:box} it in like a mine, and he walks up the struts."
    failed: "{a} {a:tap} in a wedge, and the hole gets a yard wider."
  - name: culvert
    how: work
    sign: An old culvert must come out down there.
    about: A river was put away under here, and forgotten.
    ways: {"knowledge:local-history": easy, "navigation:city": average}
    calls-on: [direction]
    passed: "{a} {a:go} down some steps behind a shop, and {a:appear} at his elbow."
    failed: "{a} {a:come} up in a fountain."
  - name: hosepipe
    how: work
    sign: A hosepipe would reach him.
    about: He would have to be hauled, and will not leave the board.
    ways: {strength: above-average, mountaineering: easy}
    passed: "{a} {a:bring} him up level, without a pawn shifting."
    failed: The hose stretches, and {a} {a:go} to meet him.
    harm: 2
  last-resort:
    name: slide
    sign: You could slide down, and be something to stand on.
    says: "{a} {a:land} badly, and {a:are} climbed."
    harm: 5
  beat:
    when: after
    stake: clue
    scene: There are pit props in the side of the hole, and a string of bulbs. Somebody has been tunnelling.
    tasks:
    - name: tunnel
      sign: The tunnel runs two ways.
      about: One end is a bank. The other is where they hang their coats.
      ways: {military-engineering: easy, "navigation:city": easy}
      passed: "{a} {a:pace} it out on the surface, and {a:stop} at a shop that never sells anything."
      failed: "{a} {a:discover} the bank."
    - name: boot marks
      sign: They left boot marks in the clay.
      about: They will have taken some of it home.
      ways: {tracking: easy, naturalist: easy}
      passed: "{a} {a:pick} up the same blue clay on the pavement, going east."
      failed: "{a} {a:close} in on {a:his} own."
    - name: bearings
      sign: You never lose your bearings underground.
      about: You could go along it in the dark and know what you were under.
      only-for: [absolute-direction]
      ways: {intellect: easy}
      calls-on: [direction]
      passed: "{a} {a:crawl} to the far end, and {a:name} the house overhead."
      failed: "{a} {a:know} exactly where the roof has come down."
    - name: lunch tin
      sign: A lunch tin is sticking out of the side.
      about: It is holding up a certain amount.
      ways: {coordination: above-average}
      passed: "{a} {a:ease} it out. Somebody's wife has put in a note, with where to meet $gang."
      failed: "{a} {a:get} the tin, and the side."
      harm: 2
    last-resort:
      name: fill
      sign: The council has come to fill it in.
      says: "{a} {a:stand} back from nine tons of gravel."
  course: The sides come in. He is dug out by evening, with a crushed chest and the white queen.
  saved: A man swallowed by $place was brought up by $angel. His opponent claims the game on time.
  lost: The hole at $place, in which a man was badly hurt, is being looked into.

birth:
  name: a birth
  venues: [street, platform, shop, home]
  lasts: 360
  call: A woman at $place says that it is only indigestion, every two minutes.
  scene: Some shopping has been put down suddenly, and several men are looking for something to boil.
  victim:
    name: expectant mother
    pronouns: she
    description: It is not due for three weeks, and she has a written plan, with candles.
    doing: "{a} is holding on to a rail, and bending it."
    thanks: Look at her. She's furious. What's your name? Oh. Well, perhaps as a middle one.
  criminals: [0, 0]
  approaches:
  - name: business end
    how: work
    sign: Somebody must take the business end.
    about: It is mostly a matter of not dropping anything.
    ways: {medicine: very-easy, first-aid: easy, veterinary: easy}
    passed: '{a} {a:say} "Now," and there is one more person present.'
    failed: '{a} {a:say} "Push," and {a:are} told what to do with the advice.'
  - name: breathing
    how: work
    sign: She has forgotten how the breathing goes.
    about: She went to the classes, but they were about somebody else.
    ways: {teaching: easy, "performance:singing": average}
    passed: "{a} {a:count} her in, and she does the rest herself, on the beat."
    failed: "{a} {a:demonstrate} until {a:his} own lips go numb."
  - name: hand
    how: work
    sign: She needs a hand to hold.
    about: You will want it back afterwards, and should not count on it.
    ways: {health: above-average}
    calls-on: [will]
    passed: "{a} {a:keep} smiling while the bones move about, and it is a girl."
    failed: "{a} {a:scream} first."
    harm: 2
  - name: maternity
    how: work
    sign: You did six months on maternity.
    about: This is the first that you have had with a view.
    only-for: [nurse]
    ways: {intellect: easy}
    passed: "{a} {a:send} the men for string, and {a:have} it all done before they are back."
    failed: "{a} {a:reach} for the gas, and there is only a fire bucket."
  last-resort:
    name: coat
    sign: You could give up your coat, and let nature get on.
    says: Nature does, all over {a's} coat, which will have to be replaced.
    cash: 10
  beat:
    when: after
    stake: victim
    scene: The baby is very small, and going blue at the edges with the cold. $victim has nothing to put her in.
    tasks:
    - name: incubator
      sign: An incubator is only a warm box.
      about: There is foil, a crate and somebody's baked potato.
      ways: {inventing: very-easy, "survival:arctic": very-easy, "survival:urban": easy}
      passed: "{a} {a:tuck} her in beside the potato, and she goes pink."
      failed: "{a} {a:build} something that would do for a tortoise."
    - name: onlookers
      sign: The onlookers are all wearing wool.
      about: They only need asking in the right way.
      ways: {convince: easy, scrounging: easy}
      passed: "{a} {a:go} round once, and she is lost to view in scarves."
      failed: "{a} {a:collect} a glove and a tract."
    - name: feet
      sign: Her feet should be rubbed until she objects.
      about: They are the size of a thumb.
      ways: {coordination: above-average}
      calls-on: [hands]
      passed: "{a} {a:get} a roar out of her like a rusty gate."
      failed: "{a} {a:are} too gentle, and she dozes."
    last-resort:
      name: fortnight
      sign: They can both go in for a fortnight.
      says: "{a} {a:flag} down a van. The baby will be looked at through glass for a while."
      cash: 3
  course: It goes badly, and the ambulance is late. They are both taken off under the bell.
  saved: Born at $place, a daughter, to a shopper and $angel.
  lost: A mother and baby are poorly, after forty people watched at $place.

swarm:
  name: a swarm of bees
  venues: [street, park, roof]
  hours: day
  lasts: 300
  call: A traffic warden at $place has grown a beard, and it is humming.
  scene: Twenty thousand bees have settled, and one of the things that they have settled on has a cap.
  victim:
    name: traffic warden
    pronouns: he
    description: He is allergic, and has a card that says so, in the pocket under the bees.
    doing: "{a} stands like a post, wearing bees to the waist."
    thanks: It's the first time anything's been glad to see me.
  criminals: [0, 0]
  approaches:
  - name: queen
    how: work
    sign: The queen is just behind his ear.
    about: Where she goes, they go.
    ways: {naturalist: very-easy, animal-handling: easy}
    passed: "{a} {a:lift} her into a hatbox, and the beard pours in after her."
    failed: "{a} {a:curtsy} to the wrong bee."
    harm: 2
  - name: smoke
    how: work
    sign: A little cool smoke would make them drowsy.
    about: It could be done with a teapot and his book of tickets.
    ways: {inventing: easy, "survival:temperate": easy, scrounging: average}
    passed: "{a} {a:puff} until they drop off in handfuls, and he steps out of the heap."
    failed: "{a} {a:set} fire to the teapot's cosy."
  - name: tunic
    how: work
    sign: His tunic could be eased off, bees and all.
    about: There are seven buttons.
    ways: {coordination: above-average}
    calls-on: [hands]
    passed: "{a} {a:hang} it on a railing, still humming, and {a:lead} him away in his vest."
    failed: The fifth button is a bee, {a} {a:learn}.
    harm: 3
  last-resort:
    name: jam
    sign: You could cover yourself in jam.
    says: "{a} {a:open} the jar, and {a:become} the better offer."
    harm: 6
  beat:
    when: after
    stake: victim
    scene: One got him. $victim's neck is filling his collar, and he has begun to whistle.
    tasks:
    - name: injector
      sign: His injector has instructions in six languages.
      about: One end is the needle.
      ways: {first-aid: very-easy, medicine: very-easy, poisons: easy}
      passed: "{a} {a:put} it through his trousers, and he takes a breath like a bath emptying."
      failed: "{a} {a:feel} suddenly very wide awake."
    - name: sting
      sign: The sting is still in, and pumping.
      about: It must be flicked, not pinched.
      ways: {naturalist: easy, sleight-of-hand: easy, knife: easy}
      passed: "{a} {a:take} it off with the edge of a parking ticket, and the swelling stops."
      failed: "{a} {a:pinch}."
    - name: chemist
      sign: There is a chemist three streets away.
      about: You would have to be back within the breath that he has.
      ways: {health: above-average, running: easy}
      calls-on: [legs]
      passed: "{a} {a:return} with the box, and the chemist still holding it."
      failed: "{a} {a:get} behind somebody choosing a sponge."
    last-resort:
      name: motorist
      sign: You could stop a motorist, though none will hurry for him.
      says: "{a} {a:find} one who will go for money. He observes every limit."
      cash: 5
  course: He sneezes.
  saved: A warden was unwrapped at $place by $angel. The bees were let off with a caution.
  lost: A warden is in intensive care after being stung at $place. Parking is easier.

live-wire:
  name: a fallen power line
  venues: [street, roof, platform]
  lasts: 200
  call: A cable is down at $place, and dancing. There is a man on a bucket.
  scene: A live wire is lashing about in a wide puddle, spitting blue.
  victim:
    name: window cleaner
    pronouns: he
    description: He got on to the bucket in time. It is a plastic one, and is slowly giving at the knees.
    doing: "{a} stands on one leg on an upturned bucket, with a chamois."
    thanks: I could feel it in my fillings. I got a bit of the cricket.
  criminals: [0, 0]
  approaches:
  - name: junction box
    how: work
    sign: The junction box is on the wall, and dry.
    about: One of the four handles is this.
    ways: {electronics: very-easy, computer-technology: average}
    passed: "{a} {a:pull} the third, and the wire lies down like a shot snake."
    failed: "{a} {a:put} out a hospital's car park, and {a:get} a nip for it."
    harm: 4
  - name: ladder
    how: work
    sign: His ladder is wooden.
    about: It could pin the wire, at the full stretch of somebody's arms.
    ways: {staff: easy, polearms: easy, lifting: average}
    passed: "{a} {a:fork} the thing against the wall, and he paddles ashore."
    failed: It is wooden, but wet, and {a's} hair stands up.
    harm: 3
  - name: jump
    how: work
    sign: It is a long jump, with a catch at the end of it.
    about: He will come if he is sure of you.
    ways: {strength: above-average, jumping: easy}
    calls-on: [distance]
    passed: He springs, and {a} {a:have} him, and the bucket melts.
    failed: "{a} {a:hold} out {a:his} arms, and he looks at them, and stays."
  - name: breaker
    how: work
    sign: The breaker recloses every eleven seconds.
    about: In between, it is only a puddle.
    only-for: [engineer, absolute-timing]
    ways: {intellect: easy}
    calls-on: [timing]
    passed: "{a} {a:walk} in, {a:offer} an arm, and {a:walk} out, with one to spare."
    failed: Somebody has set it to nine, as {a} {a:notice}.
  last-resort:
    name: splash
    sign: You could splash through, and share it.
    says: "{a} {a:carry} him out, lit from within like a turnip lantern."
    harm: 7
  beat:
    when: after
    stake: victim
    scene: $victim says that he feels fine, and then that his heart is doing a sort of rumba.
    tasks:
    - name: pulse
      sign: The pulse needs putting back in step.
      about: There is a place on the neck, and a way of pressing.
      ways: {medicine: very-easy, first-aid: average}
      passed: "{a} {a:press}, and it stumbles into a march."
      failed: "{a} {a:get} it as far as a tango."
    - name: van
      sign: His van is here, and the hospital is downhill.
      about: There are ladders on top, and low bridges.
      ways: {small-truck: easy, automobile: easy}
      passed: "{a} {a:have} him on a trolley in three minutes."
      failed: "{a} {a:arrive} at the bridge, and the ladders stay there."
    - name: fright
      sign: A bad enough fright sometimes does it.
      about: He has had one already, so it would need to be good.
      ways: {strength: above-average}
      calls-on: [threat]
      passed: "{a} {a:tell} him that the tax office knows about the cash. It stops, and starts again properly."
      failed: '{a} {a:say} "Boo."'
    last-resort:
      name: sit
      sign: He can sit until it wears off, and give up ladders.
      says: "{a} {a:settle} him on a step. He will be doing ground floors from now on."
  course: The bucket folds. The lights dip all over the ward.
  saved: A window cleaner was taken off a bucket at $place by $angel.
  lost: Power was briefly lost at $place, most of it through a window cleaner.

rollers:
  name: a man caught in a machine
  venues: [works, shop]
  lasts: 180
  call: A man at $place has his tie in the rollers, and is following it.
  scene: A big machine is turning over slowly, and gaining about an inch each time.
  victim:
    name: efficiency expert
    pronouns: he
    description: It was he who had the guard taken off, and the stop button moved to a cupboard. The tie is a very strong silk.
    doing: "{a} is bowing lower and lower to a machine."
    thanks: That took you forty seconds. It could be got down to thirty. I'm sorry. I'm so sorry.
  criminals: [0, 0]
  approaches:
  - name: gears
    how: work
    sign: The gears can be thrown into reverse.
    about: There is a dog clutch, under the grease.
    ways: {mechanical-engineering: very-easy, "mechanic:industrial": very-easy}
    passed: "{a} {a:knock} it over, and he is paid out again, with the tie beautifully pressed."
    failed: "{a} {a:find} the other speed."
  - name: control panel
    how: work
    sign: The control panel wants a password.
    about: He chose it himself, and cannot at present speak.
    ways: {computer-operation: easy, computer-programming: very-easy, computer-technology: easy}
    passed: "{a} {a:try} PRODUCTIVITY, and everything sighs and stops."
    failed: It tells {a} that there are two attempts left, and a survey.
  - name: knot
    how: work
    sign: The knot is a full Windsor.
    about: It has been pulled to the size of a pea.
    ways: {coordination: above-average, escape: very-easy, knife: very-easy}
    passed: "{a} {a:have} it off him, and the machine eats the rest like spaghetti."
    failed: "{a} {a:pull} the thin end."
  - name: crowbar
    how: work
    sign: You know where the hands keep the crowbar.
    about: Every shop has one, for when the management is not looking.
    only-for: [labourer]
    ways: {strength: easy}
    passed: "{a} {a:drop} it in the usual place, and the usual thing happens."
    failed: He has had it tidied away, {a} {a:find}.
  last-resort:
    name: arm
    sign: You could put your arm in the flywheel.
    says: "{a} {a:stop} it, and will know when rain is coming."
    harm: 7
  beat:
    when: after
    stake: clue
    scene: The guard was not just taken off, but sold. $victim croaks that a man comes round for such things.
    tasks:
    - name: stopwatch notes
      sign: His stopwatch notes record everyone who calls.
      about: It is all in a shorthand of his own.
      ways: {research: easy, journalism: easy}
      passed: "{a} {a:find} eleven minutes wasted on Tuesday, with a van, and whose."
      failed: "{a} {a:learn} how long everybody takes in the lavatory."
    - name: bolts
      sign: The bolts were drawn with an unusual tool.
      about: It leaves a mark like a clover.
      ways: {mechanical-engineering: easy, criminal-investigation: easy}
      passed: "{a} {a:know} the one scrapyard that has it, and that $gang have the yard."
      failed: "{a} {a:drop} the bolt into the works."
    - name: hands
      sign: The hands know, and have been enjoying the show.
      about: They might talk to someone who had not been so quick.
      ways: {intellect: above-average}
      calls-on: [charm]
      passed: "{a} {a:apologise} for saving him, and {a:are} told everything."
      failed: Nobody is speaking to {a}.
    last-resort:
      name: accident book
      sign: It can go in the accident book.
      says: "{a} {a:write} it down. The page is removed, for efficiency."
  course: Somebody strolls to the cupboard at last. He has been in as far as the ear.
  saved: A consultant was withdrawn from the machinery at $place by $angel. Guards are to be refitted.
  lost: Output at $place was held up for an hour by a consultant.

bad-stove:
  name: a poisoning by fumes
  venues: [home, shop]
  hours: night
  lasts: 240
  call: Nobody is answering at $place, and the canary is lying down.
  scene: A paraffin stove burns with a lazy yellow flame. Every crack has been stuffed with newspaper.
  victim:
    name: night student
    pronouns: she
    description: She stopped up the draughts to save on the meter. Her notes slope off the page in the middle of a word.
    doing: "{a} lies with her cheek on a textbook, looking wonderfully well."
    thanks: What time is it? I've got to do the blood gases. It's the one thing I haven't revised.
  criminals: [0, 0]
  approaches:
  - name: pink
    how: work
    sign: That pink in her cheeks is not health.
    about: She needs air forced into her, and the right way up.
    ways: {poisons: very-easy, medicine: very-easy, first-aid: easy}
    passed: "{a} {a:drag} her to the door and {a:breathe} for her, until she takes over."
    failed: "{a} {a:bend} down to her, where it is thickest, and {a:forget} why."
  - name: flue
    how: work
    sign: The flue has something in it.
    about: Cleared, it would pull the whole room clean.
    ways: {"mechanic:industrial": easy, naturalist: average, science: easy}
    passed: "{a} {a:bring} down six years of jackdaw, and the flame goes blue. She stirs."
    failed: "{a} {a:get} the soot, and not the nest."
  - name: lungful
    how: work
    sign: You could do it on one lungful.
    about: It is eight steps there, and eight back with a load.
    ways: {health: above-average}
    calls-on: [toxin]
    passed: "{a} {a:bring} her out, chair and all, and then {a:breathe}."
    failed: "{a} {a:yawn}, on the fifth step."
    harm: 3
  - name: breathe
    how: work
    sign: Something is telling you not to breathe.
    about: It told you at the door, and it also says the left-hand window.
    only-for: [danger-sense, intuition]
    ways: {intellect: easy}
    passed: "{a} {a:put} a boot through it without knowing why, and the wind goes straight to her."
    failed: It meant the other left, and {a} {a:break} a mirror.
  last-resort:
    name: persist
    sign: You could persist until you have her.
    says: It takes {a} three trips, and the headache will last until Sunday.
    harm: 5
  beat:
    when: after
    stake: victim
    scene: $victim's examination is at nine, and the whole term has gone out of her head.
    tasks:
    - name: cram
      sign: It could be crammed back in.
      about: It is all still there, only shuffled.
      ways: {teaching: very-easy, science: easy}
      passed: "{a} {a:ask} her what has just happened to her, and why. It is the whole of paper two."
      failed: "{a} {a:get} her as far as not knowing the things that she did know."
    - name: certificate
      sign: A doctor's certificate would get her a week.
      about: The handwriting is the hard part.
      ways: {forgery: easy, medicine: very-easy}
      passed: "{a} {a:produce} something quite illegible, and it will be accepted."
      failed: "{a} {a:produce} one that can be read, and would fool nobody."
    - name: paper
      sign: You sat this paper last year.
      about: They never change it. You have sat it three times.
      only-for: [student, speed-reading]
      ways: {intellect: easy}
      calls-on: [memory]
      passed: "{a} {a:mark} the four pages that matter."
      failed: "{a} {a:remember} the questions, and why the answers were not accepted."
    - name: laps
      sign: She could do laps of the block until it comes back.
      about: It may take a good many blocks.
      ways: {health: above-average}
      calls-on: [stamina]
      passed: On the ninth lap she says "Haemoglobin," and {a} can stop.
      failed: "{a} {a:tire} first, and {a:are} helped home."
    last-resort:
      name: resit
      sign: She can do the resit.
      says: "{a} {a:put} something toward the fee, and the canary comes round."
      cash: 5
  course: The stove runs dry at last. She is found in the morning, and will not be sitting anything.
  saved: A student was aired in time at $place by $angel. So was a canary.
  lost: A student is in a coma at $place. The landlord says that she was told not to be cold.

mud:
  name: someone stuck in the mud
  venues: [water]
  lasts: 300
  call: A man with a metal detector is getting shorter at $place, and the water is coming back.
  scene: A line of deep footprints goes out across the mud, and ends in half a person.
  victim:
    name: treasure hunter
    pronouns: he
    description: He had a very strong signal. He is in to the belt, and holding the detector above his head.
    doing: "{a} is sinking, with his headphones on."
    thanks: It's still down there, you know. It might be a hoard. It might be a pram.
  criminals: [0, 0]
  approaches:
  - name: skiff
    how: work
    sign: A skiff would slide on that.
    about: It is poled like a tray across a table.
    ways: {seamanship: very-easy, "mechanic:boat": average}
    passed: "{a} {a:skate} out, and {a:work} him over the stern like a seal."
    failed: "{a} {a:push} off, and {a:stay} with the pole."
  - name: samphire
    how: work
    sign: The samphire shows where it is firm.
    about: It will not grow on anything that would not bear a cow.
    ways: {naturalist: very-easy, "survival:temperate": easy, tracking: average}
    passed: "{a} {a:zigzag} out from tuft to tuft, and {a:bring} him back by the same sum."
    failed: "{a} {a:trust} a green thing that is a bottle."
  - name: lying down
    how: work
    sign: It can be crossed lying down.
    about: It is more like swimming than you would wish.
    ways: {strength: above-average, swimming: easy}
    passed: "{a} {a:dig} round him by hand, and he comes out with a noise that stops conversation."
    failed: "{a} {a:return} without him, or a shoe."
  - name: causeway
    how: work
    sign: You know the old causeway.
    about: It is a foot under, and runs from that post toward the gasworks.
    only-for: [boatman, absolute-direction]
    ways: {intellect: easy}
    calls-on: [direction]
    passed: "{a} {a:appear} to walk on the water, and {a:pull} him up on to it."
    failed: They have moved the gasworks, and {a} {a:step} off the side.
  last-resort:
    name: flounder
    sign: You could flounder out, through whatever is in it.
    says: "{a} {a:get} him, and a good deal of broken bottle."
    harm: 5
  beat:
    when: after
    stake: clue
    scene: $victim has come up with something after all. It is a cash box, lately thrown in, with the mark of $gang.
    tasks:
    - name: lock
      sign: The lock is full of silt.
      about: It must be washed out a pin at a time.
      ways: {lockpicking: easy, "mechanic:boat": average}
      passed: "{a} {a:open} it on a wad of receipts, dry in the middle."
      failed: "{a} {a:get} a winkle."
    - name: current
      sign: The current brought it from somewhere.
      about: Two tides, at that weight, is a distance that can be worked out.
      ways: {"navigation:ocean": very-easy, seamanship: easy, science: average}
      passed: "{a} {a:point} upstream, at one particular back window."
      failed: By {a's} figures it came from Norway.
    - name: rust
      sign: It is rusted thin at one corner.
      about: It might be peeled.
      ways: {strength: above-average}
      passed: "{a} {a:open} it like sardines, and there is a door key with a label on."
      failed: It shoots out of {a's} hands like soap.
    last-resort:
      name: finders
      sign: He says finders keepers.
      says: "{a} {a:let} him carry it off. It will go on the mantelpiece, unopened, in case it is empty."
  course: The water is at his chin when the launch comes. They get him out with a winch, and not all at once.
  saved: A find at $place has been lifted by $angel. It is male, and about sixty.
  lost: A man was caught by the tide at $place. His detector is said to be working.

caught-heel:
  name: a foot in the rails
  venues: [platform]
  lasts: 150
  call: Passenger on the line at $place, by one foot. The express is on time, for once.
  scene: The rails have begun to sing.
  victim:
    name: commuter
    pronouns: he
    description: He climbed down for his umbrella, and the points changed. He does not like to make a fuss.
    doing: "{a} stands between the rails, glancing at his watch."
    thanks: Thank you. I wonder if you'd mind not mentioning it? I see these people every day.
  criminals: [0, 0]
  approaches:
  - name: point motor
    how: work
    sign: The point motor has a hand crank.
    about: It is behind a plate marked with a man being sorry.
    ways: {mechanical-engineering: easy, "mechanic:industrial": easy, electronics: average}
    passed: "{a} {a:wind} the blades apart, and he steps up as the express goes through his umbrella."
    failed: '{a} {a:turn} it the way that makes him say "Ah."'
  - name: signal
    how: work
    sign: A signal shows red if the rails are joined.
    about: It takes anything metal, four feet eight and a half inches long.
    ways: {electronics: very-easy, inventing: easy, science: easy}
    passed: "{a} {a:lay} the umbrella across. Far off, four hundred people spill their tea."
    failed: It is four feet eight, and {a} cannot stretch it.
  - name: brogue
    how: work
    sign: He could come out of the brogue.
    about: He has tied a double bow, as he was taught.
    ways: {coordination: above-average, escape: very-easy}
    passed: "{a} {a:pluck} him out of it, and the shoe goes on to the coast."
    failed: "{a} {a:get} a knee on the wrong rail."
    harm: 3
  last-resort:
    name: wrench
    sign: You could just wrench, and be late getting clear.
    says: "{a} {a:throw} him on to the platform, and {a:are} helped up after him by the side of the train."
    harm: 7
  beat:
    when: after
    stake: victim
    scene: $victim is trying to board the next train, on an ankle like a pudding. Once more late, and he is sacked.
    tasks:
    - name: strap
      sign: It could be strapped with his newspaper.
      about: The financial pages are the stiffest.
      ways: {first-aid: very-easy, "sports:football": easy, veterinary: easy}
      passed: "{a} {a:turn} out a neat boot, with the crossword on the outside."
      failed: "{a} {a:strap} it to the other one."
    - name: office
      sign: His office could be rung, by somebody important.
      about: He might have been detained advising a minister.
      ways: {"performance:acting": easy, social-grace: easy}
      passed: "{a} {a:thank} them for sparing him. He will be given a bigger desk."
      failed: '{a} {a:are} asked which minister, and {a:say} "Methodist".'
    - name: barrow
      sign: A luggage barrow would get him there first.
      about: It is only two stops, and you know a way.
      ways: {health: above-average}
      calls-on: [stamina, direction]
      passed: "{a} {a:tip} him out at his desk at one minute to."
      failed: "{a} {a:come} to some stairs."
    last-resort:
      name: chit
      sign: The railway will sell him a chit, which nobody believes.
      says: "{a} {a:pay} for it. It says Leaves."
      cash: 2
  course: He gets most of the way out. The announcement apologises for the delay.
  saved: The 8.14 passed through $place without anybody, thanks to $angel.
  lost: A season-ticket holder lost a foot at $place. He has been refunded the unused portion.

sleepwalker:
  name: a sleepwalker
  venues: [roof]
  hours: night
  lasts: 300
  call: There is a nightshirt on the skyline at $place. Do not use the siren.
  scene: A plank sticks out over nothing, left by builders. Bare footprints lead along it.
  victim:
    name: bus conductor
    pronouns: she
    age: old
    description: The route was withdrawn years ago, but she still works it most nights. She is near the end of the top deck.
    doing: "{a} is walking out along a plank with her eyes shut, asking for fares."
    thanks: What are you doing in my bedroom? Where's the ceiling?
  criminals: [0, 0]
  approaches:
  - name: passenger
    how: work
    sign: She would come back for a passenger.
    about: It needs the right voice, and a note too large to change.
    ways: {"performance:acting": very-easy, convince: average}
    passed: "{a} {a:ask} if this goes to the Town Hall, with a twenty. She comes all the way back to be rude."
    failed: "{a} {a:ask} for a stop that was never on the route, and she ignores it."
  - name: ahead
    how: work
    sign: There is just room to get ahead of her.
    about: It means going along underneath.
    ways: {acrobatics: easy, mountaineering: easy, jumping: average}
    passed: "{a} {a:come} up at the far end, and she turns round, the bus being full."
    failed: "{a} {a:miss} a hold, and {a:are} stopped by a balcony."
    harm: 4
  - name: rings
    how: work
    sign: Two rings means go, and one means stop.
    about: There is a pipe, and you have a coin. It must be just the note.
    ways: {intellect: above-average}
    calls-on: [hearing]
    passed: "{a} {a:ring} once. She halts, and steps backward to let people off."
    failed: It bounces, and rings twice. {a} {a:see} her speed up.
  - name: number nine
    how: work
    sign: You remember the number nine.
    about: You took it to work before she was born, and know where it turned round.
    only-for: [immunity-to-aging]
    ways: {intellect: easy}
    calls-on: [memory]
    passed: '{a} {a:call} "Tram Sheds, all change." She about-turns, and goes down to bed.'
    failed: "{a} {a:call} a stop from the days of the horses."
  last-resort:
    name: lunge
    sign: You could lunge, and land how you may.
    says: "{a} {a:get} the hem, and {a:go} with her through a cold frame."
    harm: 6
  beat:
    when: after
    stake: victim
    scene: $victim is awake, and appalled. She says that it will only happen again tomorrow.
    tasks:
    - name: alarm
      sign: Her door could have an alarm.
      about: Something with string, and a tea tray.
      ways: {traps: very-easy, inventing: easy, electronics: easy}
      passed: "{a} {a:rig} one that would wake the terminus."
      failed: "{a} {a:test} it from the wrong side."
    - name: pills
      sign: It began with the new pills.
      about: She has the bottle in her ticket pouch.
      ways: {medicine: easy, poisons: easy}
      passed: '{a} {a:find} it on the leaflet, between "rash" and "death". She will stop them.'
      failed: "{a} cannot get the cap off."
    - name: farewell
      sign: Nobody ever gave her a farewell.
      about: The route just stopped, one Friday.
      ways: {intellect: above-average}
      calls-on: [speech]
      passed: "{a} {a:say} a few words on behalf of the passengers. She hands in an invisible punch, and yawns."
      failed: "{a} {a:thank} her for forty years, and it was forty-one."
    last-resort:
      name: rope
      sign: You could buy her a rope for her ankle.
      says: "{a} {a:measure} it to stop a foot short of the edge."
      cash: 3
  course: She steps off at the usual stop. There is an awning, and then there is not.
  saved: A lady was seen home from the top of $place by $angel.
  lost: A retired conductor fell from $place in the night. She was heard to say "Hold tight."

cold-store:
  name: someone shut in a freezer
  venues: [shop, works]
  lasts: 300
  call: Knocking from the cold room at $place. It was faster an hour ago.
  scene: A steel door has swung shut, and its handle is lying on the floor.
  victim:
    name: apprentice
    pronouns: he
    description: He was sent in for a long weight, on his first day. He thinks that this may still be part of it.
    doing: "{a} is a patch of breath on a small thick window."
    thanks: D-did I p-pass?
  criminals: [0, 0]
  approaches:
  - name: latch
    how: work
    sign: The latch can be got at through the hole.
    about: It has a spring like a man-trap.
    ways: {lockpicking: very-easy, traps: easy}
    passed: "{a} {a:turn} it with a spoon handle, and he falls out in one piece, like a plank."
    failed: "{a} {a:push} the spindle through to his side."
  - name: mouth
    how: work
    sign: His mouth is going, behind the glass.
    about: He can see a release in there, and cannot understand the notice.
    ways: {lip-reading: very-easy, "language:sign": easy}
    passed: "{a} {a:read} the notice off his lips, and {a:mime} a kick. The door pops."
    failed: '{a} {a:make} it "fish fingers", and {a:nod} encouragingly.'
  - name: seal
    how: work
    sign: The seal is only rubber and ice.
    about: It wants a shoulder, several times.
    ways: {strength: difficult}
    passed: "{a} {a:burst} it, in a shower of peas."
    failed: "{a} {a:stick} to it."
    harm: 2
  - name: hinges
    how: work
    sign: You know those hinges, having fitted them.
    about: You told them about the handle at the time, in writing.
    only-for: [locksmith, engineer]
    ways: {coordination: easy}
    passed: "{a} {a:take} out the hinge pins, and {a:open} it from the wrong side."
    failed: "{a} did too good a job."
  last-resort:
    name: window
    sign: You could break the window, and pull him through the edges.
    says: "{a} {a:draw} him out by the apron, and {a:leave} a fair amount of forearm."
    harm: 5
  beat:
    when: after
    stake: victim
    scene: $victim says that he is lovely and warm now, and is trying to take off his clothes, which snap.
    tasks:
    - name: thaw
      sign: He must be thawed from the middle.
      about: Start with the hands, and the cold goes to the heart.
      ways: {"survival:arctic": very-easy, first-aid: easy, medicine: very-easy}
      passed: "{a} {a:pack} him in warm loaves, and presently his teeth start up again."
      failed: "{a} {a:rub} him, and he squeaks."
    - name: compressor
      sign: The compressor blows hot at the back.
      about: With a bit of ducting it would do for a hair dryer.
      ways: {"mechanic:industrial": easy, inventing: easy}
      passed: "{a} {a:put} him in a sack and {a:inflate} it. He comes round, done evenly."
      failed: "{a} {a:duct} the wrong end."
    - name: body heat
      sign: There is always body heat.
      about: It will be like embracing a gatepost.
      ways: {health: above-average}
      calls-on: [stamina]
      passed: "{a} {a:hold} on until he is well enough to be embarrassed."
      failed: Now there are two to thaw, and {a} cannot feel {a:his} chin.
    last-resort:
      name: infirmary
      sign: The infirmary will save most of his toes.
      says: "{a} {a:send} him off in a cab, dripping on the meter."
      cash: 5
  course: The knocking stops. He is got out at stocktaking, and is a long time coming round.
  saved: An apprentice at $place was defrosted by $angel, and must not be refrozen.
  lost: A lad is critical after a joke at $place. His workmates say that you had to be there.

toadstools:
  name: a poisoned picnic
  venues: [park, home, street]
  hours: day
  lasts: 300
  call: A man at $place has cooked something that he found, and is now addressing a lamp.
  scene: A frying pan sits on a spirit stove, beside a book called Food for Free.
  victim:
    name: forager
    pronouns: he
    description: He was quite sure, apart from the gills. Two pages of the book are stuck together.
    doing: "{a} is lying on his side, sweating, and conducting something."
    thanks: Nutty, with a peppery finish. I should like that recorded, in case it's of use to anyone.
  criminals: [0, 0]
  approaches:
  - name: stalk
    how: work
    sign: One stalk is left in the basket.
    about: It is either the one that needs charcoal or the one that needs a priest.
    ways: {naturalist: very-easy, poisons: very-easy}
    passed: "{a} {a:snap} it, and it goes yellow. It is charcoal, and he is made to eat the barbecue."
    failed: "{a} {a:narrow} it down to those two."
  - name: pages
    how: work
    sign: The stuck pages have the remedy on them.
    about: They are stuck with a previous meal.
    ways: {research: easy, forgery: easy}
    passed: "{a} {a:steam} them apart, and {a:do} what it says in red."
    failed: "{a} {a:part} them, with all the print on one side, backward."
  - name: lunch
    how: work
    sign: The lunch had better all come up.
    about: He will have to be held, and persuaded.
    ways: {strength: above-average, first-aid: easy}
    passed: "{a} {a:upend} him, and it is returned with thanks."
    failed: "{a} {a:are} taken for a bear, and he plays dead."
  - name: taste
    how: work
    sign: You could taste it, and see what goes numb.
    about: You have got through worse, and it is quicker than a laboratory.
    only-for: [resistance-to-toxins, cook]
    ways: {health: easy}
    calls-on: [toxin]
    passed: "{a} {a:chew}, {a:consider}, and {a:name} it. The cure is in any kitchen."
    failed: "{a} {a:think} that it wants salt."
    harm: 2
  last-resort:
    name: private
    sign: You could pay a private doctor to be interested.
    says: "{a} {a:find} one who comes with a pump and a card machine."
    cash: 15
  beat:
    when: after
    stake: clue
    scene: He did not pick them wild. $victim says that there were trays and trays, behind a loose board, under lamps.
    tasks:
    - name: compost
      sign: The compost on them is a special mixture.
      about: Somebody has been buying a great deal from one stable.
      ways: {naturalist: easy, "riding:horse": average, tracking: average}
      passed: "{a} {a:know} the stable, and where $gang have it delivered."
      failed: "{a} {a:establish} that it is horse."
    - name: picture
      sign: He took a picture, for his talk.
      about: It is mostly thumb, but there is a window in it.
      ways: {photography: very-easy, computer-operation: average}
      passed: "{a} {a:enlarge} the window, and there is a street sign in it, backward."
      failed: "{a} {a:learn} a great deal about the thumb."
    - name: retrace
      sign: He could retrace his steps.
      about: You would have to leave out the parts with dragons.
      ways: {intellect: above-average}
      calls-on: [direction]
      passed: "{a} {a:take} the second dragon to be a bus, and it all falls into place."
      failed: "{a} {a:are} led to the lamp, and introduced."
    last-resort:
      name: rest
      sign: He should rest, and will remember none of it.
      says: "{a} {a:put} the basket under his head."
  course: He finishes the symphony, and lies very still. Somebody turns off the stove.
  saved: A lunch at $place was reversed by $angel.
  lost: A naturalist is waiting for a liver after a meal at $place. His talk is postponed.

piano:
  name: a hanging piano
  venues: [street, home]
  hours: day
  lasts: 200
  call: There is a piano over $place, and a removal man under it, holding the rope. His mate has gone to lunch.
  scene: An upright piano turns slowly overhead, dropping a note now and then.
  victim:
    name: removal man
    pronouns: he
    description: The rope is round his wrist, and he is a little lighter than the piano. He has been getting lighter for some time.
    doing: "{a} is on tiptoe, with one arm very long."
    thanks: To me, I said. To me. And he said, is that the time.
  criminals: [0, 0]
  approaches:
  - name: cleat
    how: work
    sign: The rope could be taken to a cleat.
    about: A round turn and two half hitches, on a line like an iron bar.
    ways: {seamanship: very-easy, mountaineering: easy}
    passed: "{a} {a:make} it fast, and {a:unwind} him from the slack."
    failed: "{a} {a:tie} something that runs, and so does the piano, for a yard."
  - name: pantechnicon
    how: work
    sign: His pantechnicon is full of mattresses.
    about: It could be backed underneath, with inches to spare.
    ways: {large-truck: very-easy, small-truck: easy}
    calls-on: [distance]
    passed: '{a} {a:reverse} in, and {a:call} "Let go." There is one great soft chord.'
    failed: "{a} {a:back} it neatly under where the piano is not."
  - name: weight
    how: work
    sign: He only needs more weight.
    about: You could climb up him.
    ways: {strength: above-average, lifting: very-easy}
    passed: "{a} {a:take} hold above his hands, and {a:help} him lower it like a baby."
    failed: "{a} and $victim both go up a little."
    harm: 3
  - name: problem
    how: work
    sign: It is a problem that you were set last week.
    about: There was a frictionless pulley in it, but the idea is the same.
    only-for: [student, teacher]
    ways: {intellect: easy}
    passed: "{a} {a:pass} the end twice round a railing, as in figure three, and a child could hold it."
    failed: "{a} {a:neglect} air resistance, and the railing."
  last-resort:
    name: shove
    sign: You could shove him clear, and take what comes.
    says: "{a} {a:get} him out from under, and {a:receive} most of the bass."
    harm: 7
  beat:
    when: after
    stake: victim
    scene: $victim's arm has come out of its socket, and he has a wardrobe to do at two.
    tasks:
    - name: put back
      sign: It can be put back.
      about: A foot in the armpit, and some remark about the weather.
      ways: {first-aid: easy, medicine: very-easy, "sports:wrestling": easy}
      passed: "{a} {a:say} that it looks like rain, and there is a clop."
      failed: "{a} {a:say} that it looks like rain, and he sees it coming."
    - name: mate
      sign: His mate could be got out of the pub.
      about: He is at the dartboard, and will play anybody for anything.
      ways: {gambling: easy, knives: easy, "sports:basketball": average}
      passed: "{a} {a:win} the afternoon off him in nine darts."
      failed: "{a} {a:lose}, and {a:have} to get them in."
    - name: wardrobe
      sign: You could do the wardrobe yourself.
      about: It is only the third floor.
      ways: {strength: above-average}
      calls-on: [stamina]
      passed: "{a} {a:take} it up like a snail, and {a:bring} him back the tip."
      failed: "{a} {a:get} it to the turn of the stairs, where it will always be."
    last-resort:
      name: sick leave
      sign: He can take sick leave, unpaid.
      says: "{a} {a:stand} him a pie, and {a:cut} it up for him."
      cash: 3
  course: They pass each other halfway. Then the bottom falls out of the piano, and they pass again.
  saved: A piano was brought down at $place by $angel, softly.
  lost: A removal man was hurt at $place, in what neighbours describe as A flat.
