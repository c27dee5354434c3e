narration:
  above:
    start:
    - "{a} {a:stand} over {t} and {a:send} a {move} down"
    - "{a} {a:go} after {t} on the ground with a {move}"
    - "{a} {a:follow} up on {t} with a {move} from above"
    - "{a} {a:circle} {t's} kicking feet and {a:dart} in with a {move}"
    hit:
    - "there is nowhere for {t:him} to go"
    - "it drives the breath out of {t:him}"
    - "it gets in between {t:his} elbows"
    - "{t} {t:curl} round it with a groan"
    miss:
    - "{t} {t:roll} out from under it"
    - "{t} {t:cover} up and {t:take} it on the arms"
    - "it finds only the ground"
    - "{t} {t:scrabble} back out of reach"
  below:
    start:
    - "from the ground, {a} {a:fire} a {move} up at {t}"
    - "{a} {a:come} up on one elbow and {a:try} a {move} at {t}"
    - "{a} {a:rock} back on {a:his} shoulders and {a:throw} a {move} at {t}"
    - "still down, {a} {a:surge} at {t} with a {move}"
    hit:
    - "it drives {t:him} back a step"
    - "it buys a yard of room"
    - "{t} {t:hop} away, swearing"
    - "{t} {t:flinch} back from the sting of it"
    miss:
    - "{t} {t:are} out of reach"
    - "there is no leverage down there"
    - "{t} simply {t:step} round it"
    - "it falls well short"
  ground:
    start:
    - "tangled on the ground, {a} {a:dig} a short {move} at {t}"
    - "{a} {a:work} a limb free for a cramped {move} at {t}"
    - "{a} {a:shove} {t} off far enough for a {move}"
    - "{a} {a:roll} onto one hip and {a:jam} a {move} at {t}"
    - "{a} {a:get} half on top of {t} and {a:try} a {move}"
    - "{a} {a:drag} {t} closer by the collar, into a {move}"
    - "flat on {a:his} back, {a} {a:snap} a {move} across at {t}"
    - "{a} {a:scrabble} round behind {t} for a {move}"
    hit:
    - "it gets through"
    - "{t} {t:grunt}"
    - "it finds {t:his} ribs"
    - "{t} {t:feel} it"
    - "it clips {t:his} ear"
    - "it digs in under {t:his} arm"
    miss:
    - "there is nothing behind it"
    - "it is lost in the tangle"
    - "{t} {t:smother} it"
    - "it thumps the ground instead"
    - "{t} {t:jam} it with a knee"
    - "{t} {t:roll} with it"
  same-move:
  - "in the same breath {a} {a:lash} out at {t}"
  - "the same motion carries a blow to {t}"
  - "{a} {a:turn} the recoil into a blow at {t}"
  - "without looking, {a} {a:strike} at {t} too"
  # For each further target of a prop, or of any move in a busy round.
  also-hit:
  - "It gets {t} too."
  - "{t} {t:get} a share."
  - "It takes in {t}."
  - "{t} {t:are} next."
  also-missed:
  - "It misses {t}."
  - "{t} {t:are} spared."
  block:
  - "{t} {t:are} ready, and {t:knock} the attack away"
  - "{t's} guard closes like a door"
  - "{t} {t:slip} aside without seeming to hurry"
  - "{t} {t:read} it early and {t:give} {a:him} nothing"
  - "{t} {t:fend} {a:him} off"
  - "{t} {t:have} an answer waiting"
  # These end the sentence of the throw or the sweep, in place of its own ending.
  breakfall:
  - "{t} {t:go} over, only to slap the ground and roll the sting out of the fall"
  - "{t} {t:fly} through the air to land as softly as a cat"
  - "down {t} {t:go}, in a tidy breakfall"
  - "{t} {t:ride} it all the way down, tucked and rolling"
  hurt:
  - "{a} {a:are} hurting now."
  - "{a} {a:are} breathing through {a:his} teeth."
  - "{a} {a:are} starting to slow."
  - "The pain shows on {a's} face."
  spent:
  - "{a} can barely keep {a:his} eyes open."
  - "One more like that will finish {a}."
  - "{a} {a:have} almost nothing left."
  - "Only stubbornness is keeping {a} in this."
  joined:
  - "{a} {a:wade} into the fight."
  - "{a} {a:step} in, hands up."
  left:
  - "{a} {a:are} out of the fight."
  guarded:
  - "{a} {a:keep} {a:his} head well down, but nothing comes."
  - "{a} {a:cover} up and {a:watch} for a blow that does not come."
  - "{a} {a:keep} {a:his} arms up, untested."
  - "{a} {a:brace} for it, and {a:are} left alone."
  waited:
  - "{a} {a:bide} {a:his} time."
  - "{a} {a:watch}, and {a:wait}."
  - "{a} {a:let} the moment pass."
  - "{a} {a:take} a slow breath."
  luck:
  - "Fortune takes {a's} side."
  - "{a} {a:steal} that one."
  turned:
  - "{a} {a:know} this game too, and {a:come} out on top with {t} pinned."
  - "A twist of the hips, and it is {a} on top, with {t} pinned."
  stood:
  - "{a} {a:scramble} back to {a:his} feet."
  - "{a} {a:roll} clear and {a:come} up standing."
  - "{a} {a:push} off the ground and {a:find} {a:his} feet."
  - "{a} {a:haul} {a:himself} upright."
  stayed-down:
  - "{a} {a:try} to rise and {a:sprawl} again."
  - "{a} {a:get} as far as one knee before the ground takes {a:him} back."
  - "{a's} foot skids, and {a:his} try at standing ends where it began."
  - "{a} {a:start} to get up, and {a:have} to duck back down."
  escaped:
  - "{a} {a:find} an inch of slack and {a:tear} out of {t's} grip."
  - "{a} {a:heave}, {a:twist}, and {a:are} free of {t}."
  reversed:
  - "{a} {a:roll} with the hold and {a:turn} it inside out. Now {t} cannot move!"
  - "{a} {a:slide} out of the hold and {a:hand} it straight back to {t}!"
  struggled:
  - "{a} {a:strain} against {t's} hold, and it does not give."
  - "{a} {a:claw} at {t's} arm and {a:get} nowhere."
  - "{a} {a:thrash}, but {t} {t:ride} it out."
  - "{a} {a:twist} one way and then the other, and {t} {t:go} along."
  - "{a} {a:grope} for a way out of {t's} grip. There is none."
  - "{a} {a:heave}, and {t's} hold only settles deeper."
  untied:
  - "{a} {a:find} the one loose turn, and {a:are} free."
  - "{a} {a:breathe} all the way out, {a:twist}, and {a:work} {a:himself} free."
  still-tied:
  - "{a} {a:work} at what holds {a:him}, and it only bites deeper."
  - "{a} {a:strain} to get loose, and {a:gain} nothing but a sore place."
  - "{a} {a:feel} for some slack. There is none yet."
  - "{a} {a:wriggle}, and for a moment something seems to give. It does not."
  released:
  - "{a} {a:let} go of {t}."
  knocked-out:
  - "{a's} eyes roll up, and the lights go out."
  - "{a} {a:go} limp, out cold."
  - "That is the end of it for {a}: out cold."
  - "Everything goes dark for {a}."
  passed-out:
  - "{a's} struggles slow, and stop. {t} {t:lower} {a:him} gently to the ground, asleep."
  yielded:
  - "{a} {a:sag}. \"Enough! Enough.\""
  - "\"All right,\" {a} {a:gasp}. \"All right. I'm done.\""
  - "{a} {a:have} had enough, and {a:give} up."
  - "The fight goes out of {a}. \"You win. Just stop.\""
  disengaged:
  - "{a} {a:break} away from the fight."
  - "{a} {a:see} a gap, {a:take} it, and {a:are} clear of the fight."
  cornered:
  - "{a} cannot get clear."
  - "{a} {a:try} to get away, and cannot."
  too-late:
  - "{a} {a:check} {a:his} attack: {t} {t:are} already finished."
  - "{a} {a:turn} on {t}, but there is no fight left in {t:him}."
  crowded:
  - "{a} cannot get at {t} through the crush."
  feinted:
  - "{a} {a:drop} the feint, and {a:mean} business."
  - "{a} had been feinting, and now {a:show} {a:his} hand."
  foiled:
  - "Whatever {a} had in mind, the chance is gone."
  - "{a} {a:lose} the moment."
  - "{a} {a:start} to move, and {a:are} too late."
  - "{a} never {a:get} the chance to act."
  same-shot:
  - "the same volley reaches for {t}"
  - "more of it goes {t's} way"
  - "{t} {t:are} in the line of fire too"
  - "the spread takes in {t}"
  second-toss:
  - "the left hand follows at {t}"
  - "the second {thing} is right behind it, at {t}"
  - "a second {thing} streaks at {t}"
  - "the other hand lets fly at {t}"
  on-the-mark:
  - "that is just where it lands"
  - "it finds the mark"
  - "{t} cannot get it out of the way"
  - "the aim is true"
  turned-aside:
  - "{t} {t:see} it coming, and it goes wide"
  - "{t} {t:are} quicker, and it passes {t:him} by"
  - "{t's} timing is perfect, and it hits nothing"
  - "{t} {t:move} at the last instant"
  soaked:
  - "it glances off"
  - "{t} hardly {t:notice} it land"
  - "it does no more than thump"
  - "{t} {t:shrug} it off"
  knock-away:
    start:
    - "{a} {a:go} for {t's} weapon hand"
    - "{a} {a:pick} out {t's} wrist"
    - "{a} {a:watch} {t's} weapon, and {a:try} for the hand behind it"
    - "{a} {a:make} a target of {t's} knuckles"
    hit:
    - "it is knocked wide"
    - "{t:his} whole arm flies aside"
    - "the weapon jerks off its line"
    - "{t:his} fingers go numb"
    miss:
    - "{t} {t:whisk} it out of the way"
    - "it is too small a mark"
    - "the hand has already moved"
    - "it is an inch out"
  helpless:
    start:
    - "{a} {a:stand} over {t} and {a:take} {a:his} time over a {move}"
    - "{a} {a:aim} a {move} at {t}, who cannot know it"
    hit:
    - "{t} {t:do} not even flinch"
    - "it makes an ugly sound"
    miss:
    - "it finds only the ground"
    - "it goes wide"
  counter:
  - "{a} {a:answer} {t} at once with a {move}"
  - "before {t} can recover, {a} {a:fire} back a {move}"
  - "{a} {a:step} into the gap with a {move} at {t}"
  - "straight off the defence, {a} {a:send} a {move} at {t}"
  closed:
  - "{a} {a:sprint} at {t}."
  - "{a} {a:cover} the ground toward {t}."
  - "{a} {a:run} in on {t}, weaving."
  - "{a} {a:close} on {t}."
  reached:
  - "{a} {a:close} the last few yards, and {a:are} upon {t}."
  - "One more stride, and {a} {a:have} {t} within reach."
  - "{a} {a:arrive} in front of {t} in a rush."
  - "{a} {a:cross} the last of the gap to {t}."
  lagged:
  - "{a} {a:labour} across the ground, only halfway there."
  - "{a} {a:make} slow going of it, with half the way still to go."
  backed-off:
  - "{a} {a:give} ground, and {a:open} the range."
  - "{a} {a:skip} back out of reach."
  - "{a} {a:back} away, one quick step after another."
  - "{a} {a:fall} back, and the gap widens."
  dived:
  - "{a} {a:dive} for cover."
  - "{a} {a:throw} {a:himself} behind the nearest solid thing."
  - "{a} {a:duck} low and {a:scuttle} into cover."
  - "{a} {a:roll} into cover, and {a:keep} {a:his} head down."
  aimed:
  - "{a} {a:take} careful aim at {t}!"
  - "{a} {a:go} very still, sighting on {t}!"
  - "{a} {a:let} out half a breath and {a:line} up on {t}!"
  - "{a} {a:close} one eye and {a:draw} a bead on {t}!"
  loaded:
  - "{a} {a:fumble} to load the {thing}."
  - "{a} {a:stop} to load the {thing}."
  - "{a} {a:load} the {thing} without looking down."
  - "{a's} fingers are busy loading the {thing}."
  emptied:
  - "{a's} {thing} is empty."
  - "That empties {a's} {thing}."
  used-up:
  - "That was {a's} last {thing}."
  drew:
  - "{a} {a:pull} out {thing}."
  - "Suddenly {a} {a:have} {thing} in {a:his} hand."
  - "{a} {a:draw} {thing}."
  - "{a} {a:bring} {thing} out into the light."
  took:
  - "{a} {a:snatch} up {thing}."
  - "{a} {a:stoop}, and {a:come} up with {thing}."
  - "{a} {a:scoop} {thing} off the ground."
  - "{a} {a:get} a hand to {thing}, and {a:pick} it up."
  stowed:
  - "{a} {a:put} the {thing} away."
  - "{a} {a:tuck} the {thing} out of sight."
  dropped:
  - "{a's} {thing} clatters to the ground."
  - "The {thing} falls from {a's} hand."
  - "{a's} {thing} skitters away underfoot."
  - "{a} {a:lose} hold of the {thing}, and down it goes."
  discarded:
  - "{a} {a:toss} the {thing} aside."
  - "{a} {a:let} the {thing} drop."
  seized:
  - "Now {t} {t:have} {a's} {thing}, and {t:tuck} it out of reach."
  - "{a's} {thing} is in {t's} hands now, and then out of sight."
  - "{t} {t:step} back with {a's} {thing}, and {t:put} it away."
  - "{t} {t:come} away with {a's} {thing}, and {t:stow} it."
  broke:
  - "{a's} {thing} snaps off short."
  kept-hold:
  - "{a} {a:keep} hold of the {thing}, just."
  - "Somehow the {thing} stays in {a's} hand."
  - "{a} {a:juggle} the {thing}, and {a:keep} it."
  - "{a's} fingers stay shut on the {thing}."
  plunged:
  - "It is {thing} feet down."
  ambushed:
  - "{t} {t:come} out of nowhere at {a}!"
  - "{a} never {a:hear} {t} coming!"
  - "{a} {a:have} no idea that {t} {t:are} there!"
  - "{t} {t:catch} {a} completely unawares!"
  spotted:
  - "{t} {t:whirl} round just in time to see {a} coming."
  - "{t} {t:catch} a flicker of movement, and {a's} surprise is spoilt."
  - "Something gives {a} away, and {t} {t:are} ready."
  - "{t} {t:look} up at just the wrong moment for {a}."
  blindsided:
  - "{t} {t:step} up behind {a}, unseen."
  - "{t} {t:come} at {a} from an unwatched side."
  - "{t} {t:slip} round to {a's} blind side."
  - "{a} {a:have} {a:his} back to {t}."
  lured:
  - "{a} {a:drop} {a:his} guard an inch, and {t} {t:rush} into the gap."
  - "{a} {a:seem} to stumble, and {t} {t:take} the bait."
  - "{a} {a:give} a step, and {t} {t:come} after it too eagerly."
  - "{a} {a:show} {t} a target, and {t} cannot resist it."
  ignored:
  - "{a} {a:offer} {t} an opening, and {t} {t:are} too wise to take it."
  - "{a} {a:dangle} a chance in front of {t}, and nothing comes of it."
  - "{a} {a:leave} a gap, and {t} {t:leave} it alone."
  - "{a} {a:play} at being tired, and {t} {t:are} not fooled."
  reacted:
  - "{a} {a:think} better of it, and {a:cover} up."
  - "{a} {a:drop} {a:his} plan to meet the attack."
  - "{a} {a:see} {t} coming, and {a:switch} to defence."
  - "{a's} own move will have to wait: {t} {t:are} first."
  interrupted:
  - "That puts a stop to what {a} had in mind."
  - "{a's} move dies before it starts."
  - "It breaks up {a's} attack."
  - "{a} never {a:get} to finish the move."
  manoeuvred:
  - "{a} {a:circle}, and {a:keep} {t} in the way of the rest."
  - "{a} {a:slide} round {t}, and nobody can get past {t:him}."
  - "{a} {a:give} ground at an angle, so that only {t} can follow."
  - "{a} {a:use} {t} as a door, and {a:shut} it on the rest."
  surrounded:
  - "{a} {a:try} to slip the circle, and it closes."
  - "{a} {a:look} for room, and there is none."
  - "Wherever {a} {a:step}, someone is there first."
  - "{a} cannot keep them all in front."
  shielded:
  - "{a} {a:step} in front of {t}."
  - "{a} {a:shoulder} {t} aside, to take what is coming."
  - "{a} {a:slide} across to cover {t}."
  - "{a} {a:put} {a:himself} between {t} and the attack."
  watched-over:
  - "{a} {a:stand} guard over {t}."
  - "{a} {a:keep} close to {t}, ready to step in."
  - "{a} {a:watch} {t's} back."
  - "{a} {a:hover} at {t's} shoulder, on guard."
  rescued:
  - "{a} {a:haul} {t} round by the shoulder. \"Try me.\""
  - "{a} {a:barge} in between, and {t} {t:have} a new problem."
  - "{a} {a:get} in {t's} face, and {a:stay} there."
  - "{a} {a:drag} {t} off by the collar."
  rebuffed:
  - "{a} {a:try} to draw {t} off, and {a:are} ignored."
  - "{a} {a:grab} at {t}, and {a:are} shaken off."
  - "{a} {a:try} to get between, but {t} {t:keep} {a:him} out."
  - "{t} will not be turned aside by {a}."
  called:
  - "{a} {a:bellow} for help!"
  - "\"Get out here!\" {a} {a:yell}."
  arrived:
  - "{a} {a:come} running."
  - "{a} {a:answer} the call."
  wimpy:
  - "{a} {a:have} had enough, and {a:look} for a way out."
  bolted:
  - "{a} {a:break} away and {a:bolt} {thing}!"
  - "{a} {a:turn} tail and {a:run} {thing}!"
  - "{a} {a:tear} loose and {a:dash} {thing}!"
  - "All at once {a} {a:are} off, running {thing}!"
  gained:
  - "{a} {a:run} {thing}, and {a:pull} ahead of {t}."
  - "{a} {a:pelt} {thing}, and {t} {t:drop} back a little."
  - "{a} {a:sprint} {thing}, and the gap to {t} widens."
  - "{a} {a:race} {thing}, leaving {t} further behind."
  paced:
  - "{a} {a:run} {thing}, with {t} matching every stride."
  - "{a} {a:dash} {thing}, and cannot shake {t}."
  - "{a} {a:pound} {thing}, with {t} no nearer and no further."
  - "{a} {a:race} {thing}, and {t} {t:keep} pace."
  caught:
  - "{a} {a:run} {thing}, but {t} {t:are} faster, and {t:run} {a:him} down!"
  - "{a} {a:dash} {thing}, and {t's} hand closes on {a:his} collar!"
  - "{a} {a:sprint} {thing}, but {t} {t:cut} the corner and {t:head} {a:him} off!"
  - "{a} {a:race} {thing}, and {t} {t:catch} {a:him} up!"
  turned-back:
  - "{a} {a:stop} running, and {a:turn} to face it."
  - "{a} {a:skid} to a halt, and the chase is over."
  left-behind:
  - "The chase goes on without {a}."
  - "{a} {a:are} left behind."
  shook-off:
  - "One more corner, and {a} {a:are} clean away."
  - "The footsteps behind {a} fade, and stop."
  studied:
  - "{a} {a:have} seen enough: there is a flaw in the way that {t} {t:move}."
  - "{a} {a:notice} something that {t} always {t:do}, just before striking."
  - "Now {a} {a:have} the measure of {t}."
  - "{a} {a:spot} the hole in {t's} guard."
  steadied:
  - "{a's} feet find the ground, and hold it as if it were a mat."
  recovered:
  - "{a} {a:get} a grip on {a:himself}."
  bleeding:
  - "{a} {a:are} bleeding badly."
  - "Blood is soaking through {a's} clothes."
  - "{a} {a:are} losing a lot of blood."
  - "{a's} wound will not stop bleeding by itself."
  bled:
  - "{a} {a:are} still losing blood."
  bandaged:
  - "{a} {a:bind} {t's} wounds, and the bleeding stops."
  - "{a} {a:tie} off {t's} wounds, and that stops the bleeding."
  treated:
  - "{a} {a:patch} {t} up, for {thing} HP."
  revived:
  - "{a} {a:bring} {t} round."
  - "{a} {a:coax} {t} back to consciousness."
  botched:
  - "{a} {a:work} on {t}, to no effect."
  overcame:
  - "{a} {a:turn} {a:his} back on the fight for the {thing}, and it pays."
  - "With blows flying behind {a:him}, {a} {a:get} the better of the {thing}."
  thwarted:
  - "{a} {a:turn} {a:his} back on the fight for the {thing}, and {a:get} nowhere."
  - "{a} {a:spend} the round on the {thing}, with nothing to show for it."
  harmed:
  - "It costs {a:him} {thing} HP."
  passed:
  - "{a} {a:spend} the round on a test of {thing}, and {a:bring} it off."
  failed:
  - "{a} {a:spend} the round on a test of {thing}, and it does not come off."
  operated:
  - "{a} {a:operate} on {t}, and the danger is past."
  slipped:
  - "{a} {a:operate} on {t}, and it does not go well."
  woke:
  - "{a} {a:groan}, and {a:open} {a:his} eyes."
  dead:
  - "{a} {a:stop} breathing."
  outpointed:
  - "At the bell, {a} {a:are} behind on points."
  drawn:
  - "Time is called, with nothing in it."
  floored:
  - "{a} {a:go} down in a heap."
  - "Down {a} {a:go}."
  - "{a} {a:hit} the ground."
  pressed:
  - "{a} {a:are} rushed, with no time to throw."
  - "There is suddenly no room for {a} to throw."
