# What is told in a raid. Each list is a deck. The keys are in ../city/raids/lines.py.
going-in:
- You pick your moment, and go in.
- A lorry goes by, and when it has gone so have you.
- You wait for somebody inside to turn up a radio.
- You count to twenty, lose your place, and go in anyway.
- You go in as if you had come about the meter.
- Nobody has oiled the hinge, so you lift as you push.
- You take one more breath of outside air, to be going on with.
- A cat goes in ahead of you, and you take that for permission.
- You turn off your telephone, and tuck in your laces.
- It is easier to get in than it ought to be. You try not to think why.
- You leave your coat where you can grab it on the way out.
- A clock strikes somewhere, and you go in under the noise.
- You look both ways, like a child at a kerb, and slip inside.
- There is a step down that nobody mentioned.
- Somebody has wedged the way in with a folded menu, for a cigarette.
- You empty your pockets of everything that jingles.
- A delivery is going in, and you carry one end of it.
- You wipe your feet, and are annoyed with yourself.
- Two people inside begin to argue about a kettle, and that is your chance.
- You go in sideways, to be less of it.
- You read the notice about trespassers through to the end, and go in.
- Your knee cracks on the threshold like a starting pistol, but nobody runs.
- You think of three good reasons to wait, and go in before there is a fourth.
- A train passes underneath, and covers you as far as the mat.
- You note which way the door opens, for later.
- It smells of wet coats and frying, and you follow the frying.

sent-for:
- "{a} has been sent for, on word that there are several of you."
- "{a} is still in {a:his} coat, and out of breath."
- "{a} has been told to stand here, and has not been told why."
- "{a} was meant to have tonight off."

roused:
- "{a} has been got out of bed for this, and has {a:his} shirt on inside out."
- "{a} has come in answer to the alarm, and is listening hard."
- "{a} has been told that somebody is coming, and is facing the right way."

# The alarm rises.
stirrings:
- Somewhere further in, a radio is switched off.
- A chair scrapes, and somebody is sent to have a look.
- A pipe is knocked three times, and another pipe answers.
- You hear a name called, and boots being pulled on.
- A telephone rings once, deep in the building.
- The talk beyond the wall stops, and does not start again.
- A bolt goes across, some way off.
- Somebody runs the length of the floor above.
- The lights dip, as if more of them had been turned on.
- A dog is told to shut up, and then told to go on.
- Someone whistles two notes, and it is not a tune.
- A drawer is pulled out, and something heavy is shared round.

# A guard is missing from $room.
absences:
- Whoever should be watching $room has heard what you know, and has a bad back.
- There is one fewer at $room tonight, and a note about a funeral.
- A guard at $room has thought it over, and gone to stay with an aunt.
- They are one short at $room, and nobody would swap.
- One of the watch at $room went out for cigarettes at noon.
- Your questions have cost them a guard at $room, who took the first train.
- A stool stands empty at $room, with the tea beside it gone cold.
- The rota for $room has a name crossed out, hard.

back-way:
  name: Round the Back
  description: >-
    Bins, a drainpipe, and a strip of ground that nobody has ever been paid to watch. It is just as
    you were told. The way that visitors take is $front. The other, $back, is a squeeze, and comes
    out at $room.

# Each is a way to face $boss with the evidence.
showdowns:
- sign: You have the evidence, and could lay it in front of $boss.
  passed: "{a} {a:go} through it from the beginning. Some way short of the end, $boss asks for a chair."
  failed: "{a} {a:get} one date wrong, and $boss begins to smile."
- sign: There is just time to tell $boss about the evidence.
  passed: "{a} {a:name} the witnesses one at a time. At the third, $boss holds up a hand."
  failed: "$Boss hears {a} out, and asks whether that is all."
- sign: $Boss has not yet heard the evidence.
  passed: "{a} {a:say} where the copies are. $Boss does a sum, and does not like the answer."
  failed: "$Boss asks who else knows, and {a} {a:take} too long to answer."
- sign: The evidence might do this without a blow struck.
  passed: "$Boss listens with shut eyes, corrects one figure, and holds out both wrists."
  failed: "$Boss has a lawyer who eats that sort of thing, and says so."
- sign: You could try the evidence on $boss first.
  passed: "{a} {a:lay} it out like a hand of patience. $Boss looks for a move, and there is none."
  failed: "{a} {a:lose} {a:his} place, and $boss does not wait for it to be found."
- sign: $Boss is waiting to hear what evidence you think you have.
  passed: "It takes four minutes. $Boss ages through all of them, and then asks to fetch a coat."
  failed: "$Boss laughs, and it is unfortunately a real laugh."
- sign: Nobody has moved yet, and the evidence is on the tip of your tongue.
  passed: "{a} {a:mention} who talked. $Boss says the name over once, and sits down."
  failed: "$Boss agrees with every word, and sees only one thing to be done about it."
- sign: The evidence has come all this way, and $boss may as well have it.
  passed: "$Boss asks what the first to plead would get, and {a} {a:say}. It is soon settled."
  failed: "Said aloud, it sounds thinner than it did on the way here. $Boss thinks so too."
- sign: A reading of the evidence would give $boss something to think about.
  passed: "{a} {a:keep} to what can be proved. $Boss looks round for support, and sees people looking at their feet."
  failed: "{a} {a:guess} at one part, and $boss knows which."
- sign: You could put the evidence to $boss, and see how it lands.
  passed: "$Boss starts three different sentences, and then puts a bunch of keys on the floor."
  failed: "$Boss thanks {a} for pointing out the loose ends, and starts with the nearest."

sirens:
  name: sirens
  sign: You could settle for sirens, and let the police have the place and most of the credit.
  says: >-
    {a} {a:make} the call. They come through every door at once, thirty of them, and a
    superintendent explains to the press how he did it.

# Where a beaten raider comes round. Each last resort raises the alarm.
ropes:
  chair:
    scene: You come round tied to a kitchen chair, with washing line. They have gone to ask what to do with you.
    tasks:
    - name: knots
      sign: The knots were tied in a hurry.
      about: Grannies, all four of them.
      ways: {escape: very-easy, sleight-of-hand: easy, coordination: above-average}
      passed: "{a} {a:find} the end that does the work, and the line drops in a heap."
      failed: "{a} {a:pull} the wrong loop, and the knots shrink to the size of peas."
    - name: joints
      sign: The chair's joints are loose.
      about: It was glued, a long time ago.
      ways: {lifting: very-easy, wrestling: easy, strength: above-average}
      passed: "{a} {a:straighten} up slowly, and the chair comes apart without a word."
      failed: "The chair creaks, and turns out to have been screwed as well."
    last-resort:
      name: topple
      sign: You could topple over and smash it, which will hurt and be heard.
      says: "{a} {a:go} over backwards, and {a:get} up out of the firewood."
      harm: 3
  pipe:
    scene: You come round with your wrists roped to a warm pipe. Somebody has taken the trouble to leave you a bucket.
    tasks:
    - name: slack
      sign: There is a little slack.
      about: About a thumb's worth, if the thumb were somewhere else.
      ways: {escape: very-easy, acrobatics: easy, coordination: above-average}
      passed: "{a} {a:fold} one hand lengthways, and {a:draw} it out like a letter."
      failed: "{a's} wrists swell, and that is the end of the slack."
    - name: bracket
      sign: The pipe's bracket has a sharp edge.
      about: Held at the right angle, it is very nearly a saw.
      ways: {mechanic: very-easy, scrounging: very-easy, traps: easy, intellect: average}
      passed: "{a} {a:saw} through it a strand at a time."
      failed: "The bracket turns on its screw, and presents its blunt side."
    last-resort:
      name: wrench
      sign: You could wrench the pipe off the wall, steam and all.
      says: "{a} {a:put} both feet on the wall. Every radiator in the place reports it."
      harm: 3
  carpet:
    scene: You come round rolled in a carpet, with cord round the outside. A child has been left to watch you, and is bored.
    tasks:
    - name: wriggle
      sign: You might wriggle out at the end.
      about: There is a ring of daylight, about a foot beyond your head.
      ways: {escape: very-easy, swimming: easy, coordination: above-average}
      passed: "{a} {a:come} out by inches, like toothpaste. The child gives it seven, and goes home."
      failed: "{a} {a:gain} six inches, and {a:wedge}."
    - name: child
      sign: The child has a penknife.
      about: Nobody has said anything about being paid.
      ways: {convince: very-easy, streetwise: very-easy, teaching: very-easy, performance: easy, intellect: average}
      passed: "{a} {a:ask} whether that knife can really cut anything. The child proves it, and runs."
      failed: "The child has been warned about people in carpets."
    last-resort:
      name: roll
      sign: You could roll into things until the cord goes, and never mind the noise.
      says: "{a} {a:bring} down a shelf, and something on it cuts the cord. The child leaves, shouting."
      harm: 3
  tape:
    scene: You come round on the floor, done up in parcel tape. One of them has stuck a label on you.
    tasks:
    - name: end
      sign: The tape must have an end somewhere.
      about: It is the same problem as at Christmas, but behind your back.
      ways: {escape: very-easy, notice: average, pickpocket: easy, coordination: above-average}
      passed: "{a} {a:get} a nail under it, and {a:unwind}."
      failed: "The end comes up, splits, and is lost for ever."
    - name: burst
      sign: One good burst might split it.
      about: Tape is strong along its length, and less so when surprised.
      ways: {lifting: very-easy, brawling: easy, strength: above-average}
      passed: "{a} {a:bring} both elbows down hard, and the tape parts."
      failed: "The tape stretches into a sort of string, which is worse."
    last-resort:
      name: bottle
      sign: There is a bottle that you could break, loudly, and lie on.
      says: "{a} {a:kick} the bottle against the wall, and {a:cut} the tape and some other things."
      harm: 3
  hook:
    scene: You come round hanging by your tied wrists from a coat hook, between two coats.
    tasks:
    - name: swing
      sign: A swing might lift the rope off.
      about: The hook turns up by two inches at the tip.
      ways: {escape: very-easy, acrobatics: very-easy, mountaineering: easy, strength: above-average}
      passed: "{a} {a:walk} up the wall backwards, and {a:unhook} {a:himself}."
      failed: "{a} {a:swing}, and the rope takes another turn round the hook."
    - name: pockets
      sign: The coats have pockets.
      about: One of them is level with your teeth, and clinks.
      ways: {pickpocket: very-easy, scrounging: very-easy, coordination: above-average}
      passed: "{a} {a:come} up with somebody's nail clippers, and {a:make} them do."
      failed: "The coat slides off its peg, and takes its pockets with it."
    last-resort:
      name: drop
      sign: You could drop your whole weight on it, and bring the rail down with a crash.
      says: "{a} {a:arrive} on the floor with the rail, the coats and a yard of plaster."
      harm: 3
