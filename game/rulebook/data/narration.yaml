narration:
  above:
    start:
    - "{a} {a:stand} over {t} and {a:aim} a {move} downward"
    - "{a} {a:go} after {t} on the ground with a {move}"
    - "{a} {a:give} {t} no time to rise, following up with a {move}"
    hit:
    - "there is nowhere for {t:him} to go"
    - "it drives {t:him} back against the floor"
    - "it lands with all of {a:his} weight behind it"
    miss:
    - "{t} {t:roll} out from under it"
    - "{t} {t:curl} up and {t:take} it on the arms"
    - "it finds only floor"
  below:
    start:
    - "from the ground, {a} {a:fire} a {move} up at {t}"
    - "{a} {a:come} up on one elbow and {a:try} a {move} at {t}"
    hit:
    - "it drives {t:him} back a step"
    - "it buys a yard of room"
    miss:
    - "{t} {t:are} out of reach"
    - "there is no leverage down there"
  ground:
    start:
    - "tangled on the ground, {a} {a:dig} a short {move} at {t}"
    - "{a} {a:work} a limb free for a cramped {move} at {t}"
    hit:
    - "it gets through"
    - "{t} {t:grunt}"
    miss:
    - "there is no room for it"
    - "it is lost in the tangle"
  same-move:
  - "in the same breath {a} {a:lash} out at {t}"
  - "the same motion carries on to {t}"
  block:
  - "{t} {t:are} waiting for it and {t:knock} it away"
  - "{t's} guard closes on it like a door"
  - "{t} {t:slip} it without seeming to hurry"
  hurt:
  - "{a} {a:are} hurting now."
  - "{a} {a:are} breathing through {a:his} teeth."
  - "That one told on {a}."
  spent:
  - "{a} can barely keep {a:his} eyes open."
  - "One more like that will finish {a}."
  joined:
  - "{a} {a:wade} into the fight."
  - "{a} {a:step} in, hands up."
  left:
  - "{a} {a:are} out of the fight."
  guarded:
  - "{a} {a:circle} behind a tight guard, but nothing comes."
  - "{a} {a:cover} up and {a:watch} for a blow that does not come."
  waited:
  - "{a} {a:bide} {a:his} time."
  - "{a} {a:watch}, and {a:wait}."
  luck:
  - "Fortune takes {a's} side."
  - "{a} {a:steal} that one."
  breakfall:
  - "{a} {a:slap} the ground and {a:roll} the sting out of the fall."
  - "{a} {a:land} as softly as a cat."
  turned:
  - "{a} {a:know} this game too, and {a:come} out on top with {t} pinned."
  stood:
  - "{a} {a:scramble} back to {a:his} feet."
  - "{a} {a:roll} clear and {a:come} up standing."
  - "{a} {a:get} a knee under {a:him}, then a foot, and {a:are} up."
  stayed-down:
  - "{a} {a:try} to rise and {a:sprawl} again."
  - "{a} {a:get} as far as one knee before the ground takes {a:him} back."
  escaped:
  - "{a} {a:find} an inch of slack and {a:tear} out of {t's} grip."
  - "{a} {a:heave}, {a:twist}, and {a:are} free of {t}."
  reversed:
  - "{a} {a:roll} with the hold and {a:turn} it inside out. Now it is {t} who cannot move!"
  struggled:
  - "{a} {a:strain} against {t's} hold, and it does not give."
  - "{a} {a:claw} at {t's} arm and {a:get} nowhere."
  - "{a} {a:thrash}, but {t} {t:ride} it out."
  released:
  - "{a's} hold on {t} comes loose."
  knocked-out:
  - "{a's} eyes roll up, and the lights go out."
  - "{a} {a:go} limp, out cold."
  - "That is the end of it for {a}: out cold."
  passed-out:
  - "{a's} struggles slow, and stop. {t} {t:lower} {a:him} gently to the ground, asleep."
  yielded:
  - "{a} {a:throw} up both hands. \"Enough! Enough.\""
  - "\"All right,\" {a} {a:gasp}. \"All right. I'm done.\""
  - "{a} {a:have} had enough, and {a:show} two open palms."
  disengaged:
  - "{a} {a:break} away from the fight."
  cornered:
  - "{a} cannot get clear."
  too-late:
  - "{a} {a:check} {a:his} blow: {t} {t:are} already finished."
  crowded:
  - "{a} cannot get at {t} through the crush."
  foiled:
  - "Whatever {a} had in mind, the chance is gone."
  - "{a} {a:lose} the moment."
