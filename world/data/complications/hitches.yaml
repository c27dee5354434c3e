# Small things that get in the way. The keys are in ../../areas/incident_schema.py.
wrong-trousers:
  fits: any
  beat:
    when: after
    stake: victim
    scene: $victim has been keeping very close to a wall. It emerges that a seam has gone, from end to end.
    tasks:
    - name: sutured
      sign: It could be sutured.
      about: The patient need not get out of them.
      ways: {first-aid: easy}
      passed: "{a} {a:put} in twelve, and {a:say} that they can come out in a week."
      failed: "{a} {a:take} in a little of $victim."
    - name: route
      sign: There is a route that nobody overlooks.
      about: It goes behind things.
      ways: {stealth: easy}
      passed: "{a} {a:get} $victim round the corner, seen only by a cat."
      failed: It comes out at a school trip.
    - name: safety pin
      sign: You have one safety pin.
      about: Everything depends on where.
      ways: {coordination: average}
      passed: "{a} {a:find} the one spot that holds the lot."
      failed: $victim goes up about a foot.
    last-resort:
      name: newspaper
      sign: A newspaper can be held behind.
      says: "{a} {a:buy} a broadsheet. $victim shuffles off, under a headline."
      cash: 1

sacked-by-phone:
  fits: any
  beat:
    when: after
    stake: victim
    scene: $victim's telephone rings. It is somebody who was expecting $victim an hour ago, and has heard all the excuses.
    tasks:
    - name: take the call
      sign: You could take the call.
      about: The truth will need toning down.
      ways: {convince: easy}
      passed: "{a} {a:make} it a burst pipe, and there is sympathy at once."
      failed: "{a} {a:tell} it as it happened, and {a:are} asked who put {a:him} up to it."
    - name: bulletin
      sign: A bulletin could be sent, with a picture.
      about: Anything is believed that has a red band along the bottom.
      ways: {computer-operation: easy}
      passed: "{a} {a:knock} one up, and the voice asks if $victim would like the week off."
      failed: "{a} {a:attach} the wrong picture."
    - name: line
      sign: You could be a bad line.
      about: It is done at the back of the throat.
      ways: {health: average}
      passed: "{a} {a:crackle} until the other end gives up, and blames the company."
      failed: "{a} {a:are} told to stop doing that."
    last-resort:
      name: ring
      sign: It can ring.
      says: "{a} {a:stand} with $victim until it stops. Then there is a short, final buzz."

faint:
  fits: any
  beat:
    when: after
    stake: victim
    scene: $victim says "Well, that wasn't so bad," and starts to go over like a ladder.
    tasks:
    - name: knees
      sign: The knees go first, and can be steered.
      about: There is a way of folding a person.
      ways: {first-aid: easy}
      passed: "{a} {a:have} $victim down, up and sipping something in a minute."
      failed: "{a} {a:fold} the wrong way."
    - name: underneath
      sign: You could get underneath.
      about: It is three yards, and there is half a second.
      ways: {acrobatics: easy}
      passed: "{a} {a:slide} in like a drawer, and nothing is broken."
      failed: "{a} {a:arrive} just after, on top."
    - name: collar
      sign: A handful of collar would do.
      about: It must be held until somebody is in it again.
      ways: {strength: average}
      passed: "{a} {a:keep} $victim upright, and the sentence is finished."
      failed: "{a} {a:keep} the collar."
    last-resort:
      name: sharpest
      sign: You could move the sharpest thing.
      says: "{a} {a:kick} it aside. $victim finds the next sharpest."

souvenir-hunters:
  fits: any
  beat:
    when: after
    stake: victim
    scene: Word has got round that it is lucky to touch $victim. A queue has formed, and some have scissors.
    tasks:
    - name: luck
      sign: The luck could be reviewed.
      about: They have not considered what sort it has been.
      ways: {convince: easy}
      passed: "{a} {a:go} over $victim's day so far. The queue wipes its hands."
      failed: "{a} {a:start} a rumour about warts, and it doubles."
    - name: back
      sign: $victim could be got out by the back of the queue.
      about: Nobody looks at who is behind them.
      ways: {stealth: easy}
      passed: "{a} {a:join} it with $victim, and {a:let} people in front until there is nobody behind."
      failed: They reach the front.
    - name: turnstile
      sign: You could be a turnstile.
      about: It need not turn.
      ways: {strength: average}
      passed: "{a} {a:hold} out an arm until they lose faith."
      failed: "{a} {a:go} round."
    last-resort:
      name: bit
      sign: They only want a bit each.
      says: "{a} {a:keep} them in line. $victim goes home in a collar and cuffs."

kicked-under:
  fits: any
  beat:
    when: after
    stake: victim
    scene: Something of $victim's has been kicked under a very heavy thing. It is only a photograph, but there is not another.
    tasks:
    - name: heavy thing
      sign: The heavy thing could go up an inch.
      about: It has not since it was delivered.
      ways: {lifting: easy}
      passed: "{a} {a:hold} it while $victim reaches in, past a good deal of history."
      failed: "{a} {a:move} it an inch the other way."
    - name: corner
      sign: A corner may be showing.
      about: It would be round the far side.
      ways: {notice: easy}
      passed: "{a} {a:draw} out somebody squinting on a pier."
      failed: "{a} {a:get} a pools coupon."
    - name: comb
      sign: A comb would just reach.
      about: It will either come or go.
      ways: {coordination: average}
      passed: "{a} {a:tease} it out, with hardly a crease."
      failed: It goes.
    last-resort:
      name: was
      sign: You could ask who it was.
      says: "{a} {a:ask}. $victim starts to describe the face, and is already not sure."

ambulance-bill:
  fits: any
  beat:
    when: after
    stake: victim
    scene: A private ambulance has crept up, and two men are trying to get $victim to touch the stretcher. That counts as a journey.
    tasks:
    - name: fit
      sign: $victim could be passed fit.
      about: It needs saying in Latin.
      ways: {first-aid: easy}
      passed: "{a} {a:pronounce} it, and they go off to look for somebody unconscious."
      failed: "{a} {a:find} something."
    - name: tariff
      sign: Their tariff has to be shown on request.
      about: The blanket alone is a week's wages.
      ways: {research: easy}
      passed: "{a} {a:read} it out, and $victim is well enough to vault a bollard."
      failed: They charge for the request.
    - name: brake
      sign: Their brake is a pedal.
      about: The stretcher would like to see the hill.
      ways: {coordination: average}
      passed: "{a} {a:tread} on it, and they leave after their capital."
      failed: "{a} {a:touch} the stretcher."
    last-resort:
      name: minimum charge
      sign: You could pay the minimum charge.
      says: "{a} {a:settle} the first part. The rest will follow $victim for years."
      cash: 6

green-door:
  fits: any
  beat:
    when: after
    stake: victim
    scene: $victim has lost all idea of the way home, and can say only that it has a green door and is near a dog.
    tasks:
    - name: map
      sign: A map could be asked.
      about: Somebody has photographed every door in town.
      ways: {computer-operation: easy}
      passed: "{a} {a:find} it, with the dog's face blurred."
      failed: "{a} {a:find} eleven thousand."
    - name: label
      sign: There will be a label on $victim somewhere.
      about: People are generally addressed, if you look.
      ways: {notice: easy}
      passed: "{a} {a:read} it off a chemist's bag."
      failed: "{a} {a:establish} that $victim comes from Taiwan."
    - name: feet
      sign: The feet may know.
      about: They should be started off, and the head kept busy.
      ways: {intellect: average}
      passed: "{a} {a:ask} about films, and they turn left by themselves."
      failed: They go to an old school.
    last-resort:
      name: bench
      sign: There is a bench at the police station.
      says: "{a} {a:point} it out. $victim will be kept for six weeks, and then may be claimed by the finder."

pigeon-film:
  fits: any
  beat:
    when: after
    stake: clue
    scene: A tourist has been filming a pigeon all this while. Behind the pigeon, somebody from $gang came and went.
    tasks:
    - name: background
      sign: The background could be sharpened.
      about: The camera has put everything into the bird.
      ways: {computer-operation: easy}
      passed: "{a} {a:bring} up a van, and the name on it."
      failed: "{a} {a:get} every feather."
    - name: lend
      sign: He might lend it.
      about: He would need to feel that it was a local custom.
      ways: {convince: easy}
      passed: "{a} {a:explain} the custom, and {a:see} just which way $gang went."
      failed: He takes a picture of {a}, and tips.
    - name: all
      sign: You could sit through it all.
      about: It starts at the airport.
      ways: {health: average}
      passed: "{a} {a:are} still awake when $gang come on."
      failed: "{a} {a:go} under during the hotel breakfast."
    last-resort:
      name: pigeon
      sign: You could admire the pigeon.
      says: "{a} {a:agree} that it is a fine one. He is flying home with it."

new-messenger:
  fits: crime
  beat:
    when: after
    stake: clue
    scene: A messenger has run up with an envelope for $gang, and is looking from face to face. It is his first week.
    tasks:
    - name: nod
      sign: You could give him the nod.
      about: There is a particular one.
      ways: {streetwise: easy}
      passed: "{a} {a:give} it, and {a:read} the week's orders while he gets his breath."
      failed: '{a} {a:give} the one that means "Run."'
    - name: shoulder
      sign: It could be read over his shoulder.
      about: He keeps taking it out to check.
      ways: {stealth: easy}
      passed: "{a} {a:get} the address at the third look."
      failed: He turns round to ask {a} the way.
    - name: late
      sign: You could tell him that he is late.
      about: Nobody who is being told off asks for proof.
      ways: {intellect: average}
      passed: "{a} {a:are} handed it with apologies, and it says where $gang will be."
      failed: He bursts into tears, and eats it.
    last-resort:
      name: job
      sign: You could tell him to get a proper job.
      says: "{a} {a:mention} the Post Office. He goes off thoughtfully, with the envelope."

receipt:
  fits: crime
  beat:
    when: after
    stake: clue
    scene: A very long till receipt has wrapped itself round your leg. Somebody has been doing the shopping for $gang.
    tasks:
    - name: loyalty number
      sign: The loyalty number is at the bottom.
      about: They have been collecting points.
      ways: {computer-programming: easy}
      passed: "{a} {a:look} up where the vouchers are sent."
      failed: "{a} {a:are} offered ten cents off rope."
    - name: branch
      sign: The branch is given as a code.
      about: Only one sells both crowbars and quiche.
      ways: {research: easy}
      passed: "{a} {a:find} it, and they will not have carried that lot far."
      failed: They all do, now.
    - name: frozen peas
      sign: The frozen peas are a clock.
      about: Nobody buys those more than five minutes from home.
      ways: {intellect: average}
      passed: "{a} {a:draw} the circle, and there is only one likely door in it."
      failed: They were for an eye.
    last-resort:
      name: kick
      sign: You could kick it off.
      says: "{a} {a:get} free at the third try. It goes to tell somebody else."

fan-club:
  fits: any
  beat:
    when: after
    stake: clue
    scene: A boy with a notebook collects members of $gang, as others do trains. He needs only two more for the set.
    tasks:
    - name: swaps
      sign: He would do swaps.
      about: You must have seen somebody rare.
      ways: {streetwise: easy}
      passed: "{a} {a:give} him a fence with a squint, and {a:get} where $gang are stabled."
      failed: He has three of that one.
    - name: system
      sign: His system could be mastered.
      about: It has columns for livery and direction of travel.
      ways: {research: easy}
      passed: "{a} {a:run} a finger down, and they all go to one place."
      failed: "{a} {a:misread} it, and {a:are} put right at length."
    - name: interest
      sign: You could show an interest.
      about: Nobody ever has, and it is all going to come out.
      ways: {health: average}
      passed: "{a} {a:last} until he gets to the useful part."
      failed: "{a} {a:yawn}, and the elastic band goes back on."
    last-resort:
      name: home
      sign: You could tell him to go home.
      says: "{a} {a:say} it. He notes {a:him} down as a common sort."

toddler-witness:
  fits: any
  beat:
    when: after
    stake: clue
    scene: A child of three saw somebody from $gang go by earlier, and knows where to. She is not sure that she likes you.
    tasks:
    - name: rabbit
      sign: Her rabbit might be asked instead.
      about: It is more forthcoming, through her.
      ways: {convince: easy}
      passed: "{a} {a:interview} it, and it points with an ear."
      failed: The rabbit is not speaking to {a} either.
    - name: upside down
      sign: She would tell somebody who was upside down.
      about: She has made that clear.
      ways: {acrobatics: easy}
      passed: "{a} {a:take} the statement on {a:his} hands."
      failed: She says "Again," and nothing else.
    - name: drawing
      sign: Her drawing is a map.
      about: The purple is either a church or Tuesday.
      ways: {intellect: average}
      passed: "{a} {a:turn} it the right way up, and there is the very door."
      failed: "{a} {a:call} it a lovely horse, and that is that."
    last-resort:
      name: goodbye
      sign: You could say goodbye.
      says: "{a} {a:wave}. She watches {a:him} go the wrong way."

yoghurt-survey:
  fits: any
  beat:
    when: before
    stake: victim
    scene: A woman with a clipboard has stepped between you and $victim. It will take only a few minutes, and is about yoghurt.
    tasks:
    - name: answer
      sign: There is an answer that ends it.
      about: They are not allowed anybody who works in advertising.
      ways: {streetwise: easy}
      passed: "{a} {a:give} it, and she recoils."
      failed: It is just who she is short of.
    - name: sidestepped
      sign: She could be sidestepped.
      about: She is good to her left.
      ways: {running: easy}
      passed: "{a} {a:sell} her a dummy, and {a:are} through."
      failed: She keeps pace backward, reading out flavours.
    - name: at once
      sign: All forty could be answered at once.
      about: It is "slightly agree" throughout.
      ways: {intellect: average}
      passed: "{a} {a:say} so, and {a:leave} her ticking."
      failed: Number nine is the other way round, to catch people.
    last-resort:
      name: survey
      sign: You could do the survey.
      says: "{a} {a:consider} the question of creaminess. $victim is seen to give up hope."

plate-glass:
  fits: any
  venues: [street, shop, works, platform]
  beat:
    when: before
    stake: victim
    scene: Two men are carrying a very long sheet of glass between you and $victim. Neither knows where it is going.
    tasks:
    - name: gap
      sign: There is a gap underneath.
      about: It is eighteen inches, and varies.
      ways: {acrobatics: easy}
      passed: "{a} {a:go} under on {a:his} back, leaving a little mist."
      failed: They put it down for a rest.
    - name: end
      sign: It must end somewhere.
      about: It is very clean.
      ways: {notice: easy}
      passed: "{a} {a:spot} the edge, and {a:step} round it."
      failed: "{a} {a:leave} a print of {a:his} whole face."
    - name: directed
      sign: They could be directed.
      about: They would obey anyone who said "Left a bit."
      ways: {intellect: average}
      passed: "{a} {a:swing} them open like a gate."
      failed: "{a} {a:get} {a:himself} glazed into a corner."
    last-resort:
      name: pass
      sign: You could let them pass.
      says: "{a} {a:wait}. There is an excellent view of things getting worse for $victim."

three-in-charge:
  fits: accident
  beat:
    when: before
    stake: victim
    scene: Three people have each taken charge, and $victim is being told to keep still, to wriggle and to think of the sea.
    tasks:
    - name: committee
      sign: They could be made a committee.
      about: It would have to go and elect a chair.
      ways: {convince: easy}
      passed: "{a} {a:propose} it, and they withdraw."
      failed: "{a} {a:are} co-opted."
    - name: qualified
      sign: One qualified voice would settle it.
      about: It is lower than theirs, and bored.
      ways: {first-aid: easy}
      passed: "{a} {a:use} it, and $victim has only one thing to do."
      failed: There are now four.
    - name: outshouted
      sign: They could be outshouted.
      about: One of them teaches swimming.
      ways: {health: average}
      passed: "{a} {a:get} silence, and some plaster."
      failed: "{a} {a:come} third."
    last-resort:
      name: winner
      sign: You could wait for a winner.
      says: "{a} {a:stand} by. $victim tries to do all three."

borrowed-kit:
  fits: accident
  beat:
    when: before
    stake: victim
    scene: There is an emergency cabinet here, with things in it that $victim could do with. The key is kept inside, for safety.
    tasks:
    - name: cabinet
      sign: The cabinet has a wafer lock.
      about: It would open to a hard stare.
      ways: {lockpicking: easy}
      passed: "{a} {a:have} it open, and {a:get} a blanket over to $victim."
      failed: "{a} {a:break} off a hairgrip in it."
    - name: call centre
      sign: It can be released from a call centre.
      about: Or by anybody who can sound like their computer.
      ways: {computer-operation: easy}
      passed: "{a} {a:send} four tones, and it springs."
      failed: "{a} {a:are} ninth in the queue."
    - name: break
      sign: It says to break the glass.
      about: It has been made vandal-proof.
      ways: {strength: average}
      passed: "{a} {a:take} it off the wall, and {a:go} in by the back."
      failed: "{a} {a:break} the little hammer."
    last-resort:
      name: without
      sign: You could do without.
      says: "{a} {a:read} the list of contents. $victim would have liked the second item."

repair-bill:
  fits: accident
  beat:
    when: after
    stake: victim
    scene: The owner of something that got scratched has come out with an estimate, and is looking for $victim.
    tasks:
    - name: scratch
      sign: That scratch has moss in it.
      about: It has been claimed for before.
      ways: {notice: easy}
      passed: "{a} {a:point} out the moss, and three old chalk rings."
      failed: "{a} {a:find} him another."
    - name: polish
      sign: It would polish out.
      about: It needs toothpaste, and a sock.
      ways: {mechanic: easy}
      passed: "{a} {a:rub} until he cannot find it, though he tries."
      failed: "{a} {a:go} through to the metal."
    - name: liable
      sign: He might be asked who is liable for the rest.
      about: It happened next to his property, after all.
      ways: {intellect: average}
      passed: "{a} {a:begin} on $victim's injuries, and he has never seen the thing before."
      failed: He has a notice up.
    last-resort:
      name: instalments
      sign: It could be paid by instalments.
      says: "{a} {a:put} down the first. $victim has fifty-nine to go."
      cash: 4

inspection-tag:
  fits: accident
  beat:
    when: after
    stake: clue
    scene: A safety certificate has fluttered down. It passes everything here as sound, and is dated next week.
    tasks:
    - name: inspector
      sign: The inspector can be looked up.
      about: He did ninety that day, from a boat.
      ways: {research: easy}
      passed: "{a} {a:find} who bought him the boat, and it is $gang."
      failed: He has been dead for some years, and is still the best they have.
    - name: square code
      sign: The square code on it leads somewhere.
      about: It is not to the council.
      ways: {computer-technology: easy}
      passed: "{a} {a:follow} it to a price list kept by $gang."
      failed: "{a} {a:get} a menu."
    - name: ring
      sign: There is a ring on it, from a glass.
      about: Part of a beer mat has stuck.
      ways: {intellect: average}
      passed: "{a} {a:know} the house, and which table $gang have."
      failed: "{a} {a:deduce} that he drinks."
    last-resort:
      name: back
      sign: You could pin it back.
      says: "{a} {a:put} it up again. Everything is officially all right."

accordionist:
  fits: crime
  beat:
    when: before
    stake: surprise
    scene: $crook has paid a blind accordionist to change tune if he hears anybody coming.
    tasks:
    - name: sound
      sign: He cannot hear what makes no sound.
      about: That includes corduroy.
      ways: {stealth: easy}
      passed: "{a} {a:pass} on the loud part of the bellows."
      failed: He goes into "Hello, Dolly".
    - name: rate
      sign: He has a rate for not hearing.
      about: He will take it in gossip.
      ways: {streetwise: easy}
      passed: "{a} {a:tell} him who has left whom, and the waltz never falters."
      failed: He had it first, and plays a gallop.
    - name: time
      sign: You could keep in time.
      about: Three steps to the bar would be taken for the bass.
      ways: {coordination: average}
      passed: "{a} {a:waltz} by."
      failed: He slows down for the ending, and {a} {a:do} not.
    last-resort:
      name: played
      sign: You could be played on.
      says: "{a} {a:enter} to the Toreador's Song."

drone:
  fits: crime
  venues: [street, park, roof, water]
  beat:
    when: before
    stake: surprise
    scene: A toy helicopter with a camera is going round overhead. $crook looks at the picture now and then.
    tasks:
    - name: orders
      sign: It takes orders from anybody.
      about: The password is on the box.
      ways: {computer-programming: easy}
      passed: "{a} {a:send} it to study a chimney."
      failed: "{a} {a:put} it in the mode that follows {a:him}."
    - name: signal
      sign: Its signal is on the same band as a doorbell.
      about: You need only lean on one.
      ways: {electronics: easy}
      passed: "{a} {a:fill} the picture with snow."
      failed: It comes down to see who is there.
    - name: coat
      sign: A coat could be thrown over it.
      about: It dips at the corners.
      ways: {coordination: average}
      passed: "{a} {a:bag} it, and {a:sit} on it until it stops."
      failed: The coat flies off, and is seen by everybody.
    last-resort:
      name: smile
      sign: You could smile.
      says: "{a} {a:look} up. $crook gets a good view of the nostrils."

dozing-sentry:
  fits: crime
  beat:
    when: before
    stake: surprise
    scene: The lookout has gone to sleep across the only way in, with a whistle in his mouth. It peeps a little as he breathes.
    tasks:
    - name: stepped over
      sign: He could be stepped over.
      about: He is widest in the middle.
      ways: {stealth: easy}
      passed: "{a} {a:cross} on the in-breath."
      failed: He turns over, between {a's} feet.
    - name: moved
      sign: He could be moved, chair and all.
      about: He must be kept level.
      ways: {lifting: easy}
      passed: "{a} {a:set} him down facing a wall."
      failed: His head goes back, and he snores a full blast.
    - name: pea
      sign: The pea could be got out.
      about: It would take a pin.
      ways: {coordination: average}
      passed: "{a} {a:extract} it, and {a:leave} him hissing."
      failed: "{a} {a:tickle} his nose."
    last-resort:
      name: excuse me
      sign: You could say excuse me.
      says: "{a} {a:say} it. He wakes with a gasp, and then lets it out."

plastic-frog:
  fits: crime
  beat:
    when: before
    stake: surprise
    scene: $crook has stood a plastic frog on the way in, of the sort that croaks at visitors.
    tasks:
    - name: switch
      sign: It has a switch underneath.
      about: It has to be come at from behind.
      ways: {electronics: easy}
      passed: "{a} {a:put} it on Demo, and then Off."
      failed: "{a} {a:find} that it also sings."
    - name: beam
      sign: Its beam is at shin height.
      about: There may be a second frog.
      ways: {acrobatics: easy}
      passed: "{a} {a:go} over both in one dive."
      failed: There is a third.
    - name: slow
      sign: It does not notice anything slow.
      about: About a foot a minute, on one leg.
      ways: {health: average}
      passed: "{a} {a:go} by like a shadow on a sundial."
      failed: "{a} {a:get} cramp, right in front of it."
    last-resort:
      name: croaked
      sign: You could be croaked at.
      says: '{a} {a:walk} in. "Ribbit," it says, and everybody turns round.'

hired-scooter:
  fits: crime
  venues: [street, park]
  beat:
    when: after
    stake: crook
    scene: $crook has got away on a hired scooter, which is limited to nine miles an hour.
    tasks:
    - name: ten
      sign: You can do ten.
      about: It will be a long, close thing.
      ways: {running: easy}
      passed: "{a} {a:draw} level over two streets, and {a:ask} $crook to pull in."
      failed: There is a downhill.
    - name: hire
      sign: The hire could be ended from here.
      about: It is only a matter of where it thinks that it is.
      ways: {computer-programming: easy}
      passed: "{a} {a:tell} it that it is in the river. It stops, and $crook goes on a little."
      failed: "{a} {a:extend} it to the weekend."
    - name: pedestrian zone
      sign: It will not enter a pedestrian zone.
      about: A person might be herded toward one.
      ways: {intellect: average}
      passed: "{a} {a:wave} $crook left, and it dies, with a chime."
      failed: $crook gets off and pushes, and is faster.
    last-resort:
      name: battery
      sign: You could let the battery decide.
      says: "{a} {a:watch} $crook go, very upright, for a long time."

sanctuary:
  fits: crime
  beat:
    when: after
    stake: crook
    scene: $crook has got into a cupboard, locked it, and is claiming sanctuary. There are sounds of work on the back wall.
    tasks:
    - name: key
      sign: The key is in the other side.
      about: It could be turned from this one.
      ways: {lockpicking: easy}
      passed: "{a} {a:open} up on $crook, a spoon and half a brick."
      failed: "{a} {a:push} it out, and $crook says thank you."
    - name: spiders
      sign: You could mention the spiders.
      about: It is just their sort of place.
      ways: {convince: easy}
      passed: "{a} {a:get} as far as the egg sacs, and the door flies open."
      failed: $crook likes them.
    - name: door
      sign: The door is only as good as its screws.
      about: They are half-inch.
      ways: {strength: average}
      passed: "{a} {a:lift} it aside, and {a:take} hold of what is still showing."
      failed: "{a} {a:get} the knob."
    last-resort:
      name: respect
      sign: You could respect it.
      says: "{a} {a:wait} outside. After a time there is a draught."

wedding-photo:
  fits: crime
  venues: [street, park]
  beat:
    when: after
    stake: crook
    scene: $crook has run into a wedding group, and is in the back row, smiling.
    tasks:
    - name: buttonhole
      sign: One has no buttonhole.
      about: It is a sprig of privet.
      ways: {notice: easy}
      passed: "{a} {a:ask} for just the criminal, please, and $crook steps forward."
      failed: "{a} {a:remove} the groom."
    - name: family
      sign: Each family thinks that it is one of the other's.
      about: They have only to be introduced.
      ways: {convince: easy}
      passed: "{a} {a:ask} both mothers at once. $crook is passed out over the hats."
      failed: Both say that it is Cousin Pat.
    - name: bouquet
      sign: The bouquet could be thrown that way.
      about: Nobody can help it.
      ways: {coordination: average}
      passed: "{a} {a:lob} it, and $crook goes down under nine bridesmaids."
      failed: "{a} {a:catch} it again {a:himself}."
    last-resort:
      name: reception
      sign: You could leave them to the reception.
      says: "{a} {a:withdraw}. $crook will be on their piano for fifty years."

fire-escape:
  fits: crime
  venues: [street, works]
  beat:
    when: after
    stake: crook
    scene: $crook has gone up a ladder and pulled it up after, and is now finding out where it leads.
    tasks:
    - name: other ways
      sign: There are other ways up.
      about: A sill, a bracket and somebody's aerial.
      ways: {acrobatics: easy}
      passed: "{a} {a:are} sitting at the top when $crook looks round."
      failed: The aerial comes too.
    - name: way down
      sign: There is only one way down from there.
      about: Everybody who has ever been chased knows it.
      ways: {streetwise: easy}
      passed: "{a} {a:wait} by the coal bunker, and {a:offer} a hand."
      failed: They have built an extension.
    - name: foot
      sign: The foot of the ladder is still in reach.
      about: $crook has the other end, and will not let go.
      ways: {strength: average}
      passed: "{a} {a:pull}, and {a:get} both."
      failed: "{a} {a:are} left with a rung."
    last-resort:
      name: draw
      sign: You could call it a draw.
      says: "{a} {a:walk} off. A little later, so does $crook, somewhere else."

chapter-six:
  fits: crime
  beat:
    when: after
    stake: clue
    scene: $crook has been writing a novel, and has dropped chapter six. It is about $gang, with the names very slightly changed.
    tasks:
    - name: setting
      sign: The setting could be identified.
      about: There are four pages on the wallpaper.
      ways: {research: easy}
      passed: "{a} {a:match} it to a real address."
      failed: "{a} {a:find} that it is lifted from Dickens."
    - name: characters
      sign: The characters are all somebody.
      about: '"Big Mervyn" is not much of a disguise for Big Melvyn.'
      ways: {streetwise: easy}
      passed: "{a} {a:place} the lot, and where they meet."
      failed: "{a} {a:recognise} only a brutish Angel."
    - name: end
      sign: It could be read to the end.
      about: There is a love scene.
      ways: {health: average}
      passed: "{a} {a:come} through it to the plan of the hideout."
      failed: '{a} {a:give} up at "heaving".'
    last-resort:
      name: rejection
      sign: You could send a rejection.
      says: '{a} {a:write} "Not for us" on it, and {a:leave} it on a wall.'

work-experience:
  fits: crime
  twist: outnumbered
  says: A school has sent somebody to $gang for a week's work experience, and it is a very large school leaver.

biographer:
  fits: crime
  twist: outnumbered
  says: A writer has been following $crook about for a book, and feels that it is time to take part.

changing:
  fits: crime
  twist: reserve
  says: One of them is behind a door, having trouble with a balaclava, and will be out directly.

on-hold:
  fits: crime
  twist: reserve
  says: Another stands a little way off, on hold to the gas company, and will not give up that place for less than a scream.

relay-baton:
  fits: crime
  twist: runner
  says: The takings have been handed to the youngest, with a note pinned on and instructions not to talk to anybody.

by-the-book:
  fits: crime
  twist: hostage
  says: $crook has read that one should take a hostage, and is holding $victim as shown in the diagram.

wrong-clock:
  fits: any
  twist: hurry
  says: The dispatcher's clock has not been put forward. This is all a good deal further along than you were told.

only-a-drill:
  fits: any
  twist: hurry
  says: The first three people to ring were told that it was a drill. A good deal of time has gone that way.

retirement:
  fits: crime
  twist: outnumbered
  says: An old hand has come out of retirement for this one, and keeps saying how it used to be done.

stitch-behind:
  fits: crime
  twist: reserve
  says: One more set out with them, and has stopped a little way back to get something out of a shoe.

expenses:
  fits: crime
  twist: runner
  says: The treasurer of $gang has looked in to collect, and is standing with one foot toward the exit.

three-legged:
  fits: crime
  twist: hostage
  says: To leave both hands free, $crook has tied one ankle to $victim's.

second-opinion:
  fits: accident
  twist: hurry
  says: A man who knows about these things gave it ten minutes. That was some time ago, and he has moved further back.
