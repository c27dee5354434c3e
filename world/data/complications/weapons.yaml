# Where it helps to know a weapon, with none in hand. The keys are in ../../areas/incident_schema.py.
left-cocked:
  fits: crime
  beat:
    when: after
    stake: victim
    scene: $victim has found a holdall of somebody's weapons, and is holding it out by one strap. It is all loaded.
    tasks:
    - name: unload
      sign: You could unload it, from the top down.
      about: Each has its own catch, and they are lying on one another's triggers.
      ways: {handguns: very-easy, shotguns: very-easy, submachine-guns: very-easy, rifles: very-easy, crossbows: easy}
      passed: "{a} {a:stand} the ammunition in a row on the ground, and $victim remembers to breathe."
      failed: "{a} {a:start} with the wrong one, and the holdall shoots a drainpipe."
      harm: 2
    - name: strap
      sign: The strap could be taken over, very smoothly.
      about: It is like being handed a sleeping baby.
      ways: {coordination: above-average}
      passed: "{a} {a:lower} it an inch at a time, and {a:unbend} $victim's fingers."
      failed: Something inside clicks as {a} {a:touch} it, and $victim will not now let go.
    last-resort:
      name: throw it
      sign: You could shout to throw it, and lie down.
      says: "{a} {a:shout}. It goes off for some time, and $victim will be deaf until Thursday."

tooled-up:
  fits: crime
  beat:
    when: before
    stake: surprise
    scene: A pedlar has opened his coat to $crook, and it is lined with ironmongery. He has drawn every eye but one.
    tasks:
    - name: barrels
      sign: Anyone who knows guns could say a word about those barrels.
      about: Two are curtain rail.
      ways: {handguns: easy, rifles: easy, shotguns: very-easy, submachine-guns: very-easy}
      passed: "{a} {a:mention} it to the lookout, who goes to pass it on. The row takes up everybody."
      failed: "{a} {a:pick} on the real one, and the pedlar offers to prove it."
    - name: blades
      sign: The blades would not fool a swordsman.
      about: They are stamped out of a bus shelter.
      ways: {sword: very-easy, knife: easy, knives: easy, polearms: easy}
      passed: "{a} {a:tell} the lookout to try bending one. Soon they are all doing it, with their backs turned."
      failed: It springs straight again, and the lookout asks who {a} might be.
    - name: browse
      sign: You could browse, like any customer.
      about: It is a matter of looking as if you had money.
      ways: {merchant: easy, intellect: above-average}
      calls-on: [trade]
      passed: "{a} {a:drift} up to $crook's elbow, asking whether it comes in blue."
      failed: "{a} {a:ask} for a receipt, and there is a silence."
    last-resort:
      name: cough
      sign: You could cough like a policeman.
      says: "{a} {a:cough}. The pedlar is gone like an umbrella, and the rest turn round."

shooting-gallery:
  fits: any
  beat:
    when: after
    stake: clue
    scene: A man with a shooting gallery on a barrow knows something about $gang. He gives it only as a prize.
    tasks:
    - name: ducks
      sign: Five tin ducks would do it.
      about: The sights are bent, but all the same way.
      ways: {rifles: very-easy, shotguns: very-easy, handguns: easy, submachine-guns: easy}
      passed: "{a} {a:aim} at the duck behind, five times. He pays up in a whisper."
      failed: "{a} {a:hit} his thermos."
    - name: apple
      sign: There is an apple, on a plaster boy.
      about: The boy has been mended a good deal.
      ways: {bows: very-easy, crossbows: very-easy, spears: easy, knives: easy}
      passed: "{a} {a:core} it. He takes off his hat, and talks behind it."
      failed: "{a} {a:add} to the boy's troubles."
    - name: hoopla
      sign: Anybody may try the hoopla.
      about: The hoops are very slightly smaller than the pegs.
      ways: {small-objects: easy, coordination: above-average}
      passed: "{a} {a:land} one so hard that it stretches, and he has to tell."
      failed: "{a} {a:ring} a passer-by."
    last-resort:
      name: goldfish
      sign: You could settle for a goldfish.
      says: "{a} {a:buy} one outright. It knows nothing."
      cash: 2

skewered:
  fits: any
  beat:
    when: after
    stake: clue
    scene: Somebody has been practising on a door nearby, and has left the marks. One of $gang, by the spelling.
    tasks:
    - name: holes
      sign: The holes would tell an archer something.
      about: There is the angle, and the depth, and where he must have stood to miss like that.
      ways: {bows: very-easy, crossbows: very-easy, spears: easy, submachine-guns: easy}
      passed: "{a} {a:pace} it back to where he stood, and {a:find} what fell out of his pocket."
      failed: "{a} {a:work} out that he was woodworm."
    - name: cuts
      sign: The cuts are in somebody's style.
      about: Everybody who teaches it passes on a fault.
      ways: {sword: very-easy, polearms: very-easy, knife: easy, stick: easy, staff: easy}
      passed: "{a} {a:know} that dropped elbow, and so {a:know} whom to ask."
      failed: "{a} {a:try} the stroke over, and {a:spoil} the original."
    - name: scrawl
      sign: A scrawl of scores runs all down the frame.
      about: There are hundreds, with remarks.
      ways: {intellect: above-average}
      calls-on: [reading]
      passed: "{a} {a:come} at last to a remark that should not have been written down."
      failed: "{a} {a:learn} only that Kev cheats."
    - name: skim
      sign: You could skim the whole door at a glance.
      about: It is shorter than most menus.
      only-for: [speed-reading, photographic-memory]
      ways: {intellect: easy}
      passed: "{a} {a:have} the one line that matters before {a:his} foot is off the step."
      failed: "{a} {a:get} to the end, and it is continued on another door."
    last-resort:
      name: knock
      sign: You could just knock.
      says: "{a} {a:knock}, and what is left of the door falls in."

long-reach:
  fits: crime
  beat:
    when: after
    stake: crook
    scene: There is a gap where the ringleader was a moment ago. $crook is away through a street market, between a stall of brooms and a stall of toys.
    tasks:
    - name: broom
      sign: A broom would just reach those ankles.
      about: It has much the same balance as the real thing.
      ways: {staff: very-easy, polearms: very-easy, spears: very-easy, stick: easy, sword: easy}
      passed: "{a} {a:put} it in low. $crook goes on for a yard or two without any feet."
      failed: The head comes off, and {a} {a:are} asked to pay for it.
    - name: sucker
      sign: The toy stall has a thing that shoots a rubber sucker.
      about: There is a stack of saucepans just ahead of the runner, on one loose lid.
      ways: {bows: easy, crossbows: very-easy, handguns: easy, shotguns: easy}
      passed: "{a} {a:take} out the lid, and $crook is dug from the saucepans."
      failed: "{a} {a:hit} a nun, on whom it stays."
    - name: outlast
      sign: It is a long market, and you might outlast the runner.
      about: It is uphill after the fish.
      ways: {running: easy, health: above-average}
      calls-on: [stamina]
      passed: "{a} {a:find} $crook holding on to a cheese stall, unable to speak."
      failed: "{a} {a:get} a stitch among the lampshades."
    last-resort:
      name: stop thief
      sign: You could call out "stop thief".
      says: "{a} {a:call} it, and half the market leaves."

ornamental:
  fits: crime
  venues: [shop, street]
  beat:
    when: after
    stake: victim
    scene: A pawnshop's display has come off its bracket, and $victim is pinned by the coat under a fan of old weapons.
    tasks:
    - name: edges
      sign: Somebody who knows edges could draw them one by one.
      about: Each must come out along its own curve.
      ways: {sword: very-easy, knife: very-easy, knives: easy, polearms: easy, spears: easy}
      passed: "{a} {a:draw} the last with a small salute, and $victim has not lost a button."
      failed: "{a} {a:draw} the one that was holding up the others."
      harm: 2
    - name: lever
      sign: A short stick would lever up the whole trophy.
      about: It is all in where you put the end.
      ways: {stick: very-easy, staff: easy, strength: above-average}
      passed: "{a} {a:raise} it a foot, and $victim comes out backwards."
      failed: It rises, turns over, and settles on {a} as well.
    - name: blunderbuss
      sign: The blunderbuss in the middle is what takes the weight.
      about: It would break at the breech, if you knew where the pin was.
      ways: {shotguns: very-easy, rifles: easy, "knowledge:antiques": easy}
      passed: "{a} {a:slip} the pin, and the whole thing folds up like a deckchair."
      failed: It was loaded in 1790, and covers {a} and $victim with rust and dried peas.
    last-resort:
      name: coat
      sign: The coat could be left behind.
      says: "{a} {a:haul} $victim out through the collar. It was a good coat, and the only one."

drill-hall:
  fits: crime
  beat:
    when: before
    stake: surprise
    scene: $crook has posted a recruit, who is passing the time with arms drill and a length of pipe. He is doing it wrong.
    tasks:
    - name: slope arms
      sign: You could show him how to slope arms.
      about: It ends with an about turn, and nobody has to give the next order.
      ways: {rifles: very-easy, submachine-guns: very-easy, crossbows: easy, teaching: easy}
      passed: "{a} {a:leave} him at attention, facing a wall, and happier than he has ever been."
      failed: He drops it on {a's} foot, and apologises at the top of his voice.
    - name: grip
      sign: His grip is asking to be corrected.
      about: It comes out of the hand toward the thumb.
      ways: {stick: very-easy, sword: easy, staff: easy, bows: average}
      passed: "{a} {a:show} him, and {a:keep} the pipe. He goes to look for another."
      failed: He has it right at last, and tries it on {a}.
      harm: 2
    - name: about turn
      sign: He does an about turn every twelve paces.
      about: That leaves eleven.
      ways: {coordination: above-average}
      calls-on: [timing]
      passed: "{a} {a:fall} in behind him, and {a:fall} out at the far end."
      failed: He miscounts, and meets {a} coming.
    - name: cadet
      sign: With your face, you could pass for another cadet.
      about: You have been asked your age in bars for as long as you can remember.
      only-for: [immunity-to-aging, student]
      ways: {health: easy}
      passed: "{a} {a:say} that it is {a:his} first day too, and {a:are} shown where everybody is."
      failed: "{a} {a:mention} a band that split up before he was born."
    last-resort:
      name: halt
      sign: You could walk up and be told to halt.
      says: "{a} {a:are} asked who goes there, so that the whole street can hear."
