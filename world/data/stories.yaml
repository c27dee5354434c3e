# What a builder's `incident`, `approach`, `case` and `step` start from. Each has to read well in
# any room.
approaches:
  talk: &talk
    name: reason
    how: talk
    sign: Nobody has been hurt yet, and they might still listen to reason.
    about: They are not enjoying this as much as they had hoped to.
    ways: {convince: average, streetwise: average, intellect: difficult}
    calls-on: [speech]
    passed: "{a} {a:set} out what happens next, in order, and it takes the heart out of them."
    failed: "{a} {a:make} a good point, which is not well received."
  sneak: &sneak
    name: blind side
    how: sneak
    sign: They are all facing one way, which leaves a blind side.
    about: Six quiet steps there, and six more back with company.
    ways: {stealth: average, coordination: difficult}
    passed: "{a} {a:touch} an elbow, and two people leave while nobody is counting."
    failed: "{a} {a:find} the one bottle on the whole floor."
  work: &work
    name: weight
    how: work
    sign: The weight will have to come off, and all at once.
    about: There is a right end to lift it by, and it is not the near one.
    ways: {mechanic: easy, strength: average}
    passed: "{a} {a:get} a shoulder under it, and it comes up just far enough."
    failed: "{a} {a:lift} it an inch, and {a:have} to put it back."
    harm: 2

incidents:
  robbery:
    name: a robbery
    venues: [street, shop, home, roof, water, platform, works, park]
    call: Caller reports a robbery at $place, and thinks that it is $gang.
    scene: A bag has been emptied out here, and not by its owner.
    victim:
      name: passer-by
      description: Somebody who took the short way home, for once.
      doing: "{a} stands very still, with both hands showing."
      thanks: It was only my lunch and my keys. But they were mine.
    criminals: [1, 3]
    doing: ["{a} is sorting through what was in the bag.", "{a} keeps an eye on the way in."]
    approaches: [*talk, *sneak]
    course: They take what is worth taking, and go off in no hurry.
    saved: $angel broke up a robbery at $place.
    lost: A passer-by was robbed at $place. Nobody saw anything.
  accident:
    name: an accident
    venues: [street, shop, home, roof, water, platform, works, park]
    call: Someone is trapped at $place. The ambulance is twenty minutes out.
    scene: A stack of crates has come down here, and there is a boot sticking out of it.
    victim:
      name: porter
      description: Grey in the face, and chiefly worried about the crates.
      doing: "{a} is pinned by one leg, and being polite about it."
      thanks: I told them it was stacked too high. You can be my witness.
    criminals: [0, 0]
    approaches: [*work]
    course: The ambulance comes at last, and the crew do not hurry back to it.
    saved: $angel freed a trapped porter at $place.
    lost: A porter lay trapped at $place for half an hour, and may lose the leg.

beats:
  surprise:
    when: before
    stake: surprise
    scene: They have not seen you yet, but one of them keeps looking round.
    tasks:
    - name: timing
      sign: It is all a matter of timing.
      about: The head turns, and stays turned for a count of five.
      ways: {stealth: easy, coordination: average}
      passed: "{a} {a:cross} on the count of two."
      failed: "{a} {a:go} on six."
    last-resort: {name: walk up, sign: You could walk up to them., says: "{a} {a:walk} up, in full view."}
  crook:
    when: after
    stake: crook
    scene: $crook has seen a chance, and is running for it.
    tasks:
    - name: pursuit
      sign: It is not too late for pursuit.
      about: It is twenty yards' start, in the wrong shoes.
      ways: {running: easy, health: average}
      passed: "{a} {a:come} back with $crook, by the collar."
      failed: "{a} {a:come} back with a stitch."
    last-resort: {name: let go, sign: You could let go., says: "{a} {a:let} $crook go."}
  victim:
    when: after
    stake: victim
    scene: $victim has begun to shake, now that it is over.
    tasks:
    - name: kind word
      sign: A kind word would help.
      about: It matters less what is said than that somebody stays to say it.
      ways: {first-aid: easy, convince: easy, intellect: average}
      passed: "{a} {a:talk} about nothing much, until it passes."
      failed: "{a} {a:explain} how much worse it might have been."
    last-resort: {name: move on, sign: You could move on., says: "{a} {a:leave} $victim to it."}
  clue:
    when: after
    stake: clue
    scene: A scrap of paper has been dropped, and the wind has got it.
    tasks:
    - name: scrap
      sign: The scrap could still be caught.
      about: It has writing on one side, and $mark on the other.
      ways: {jumping: easy, coordination: average}
      passed: "{a} {a:stamp} on it, and {a:read} it."
      failed: "{a} {a:stamp} on where it was."
    last-resort: {name: let it blow, sign: You could let it blow., says: "{a} {a:watch} it go."}

twists:
  outnumbered: {fits: crime, twist: outnumbered, says: There is one more of them than the caller said.}
  reserve: {fits: crime, twist: reserve, says: Another of them is within call.}
  runner: {fits: crime, twist: runner, says: "One of them has the takings, and is ready to run."}
  hostage: {fits: crime, twist: hostage, says: $crook has hold of $victim.}
  hurry: {twist: hurry, says: There is less time than there looks.}

resort:
  name: hard way
  sign: There is always the hard way.
  says: "{a} {a:do} it the hard way, and will feel it tomorrow."
  harm: 4

steps:
  ask:
    do: ask
    journal: Somebody who is here all day will have seen them come and go.
    room: here
    person: someone
    topic: gang
    learns: They come by after dark, always from the same side, and never carrying less than they left with.
  try:
    do: try
    journal: They have been careless here, and may have left something.
    room: here
    task:
      name: litter
      sign: There is litter in the corner that is newer than the rest.
      about: Somebody has emptied their pockets, and kept only the money.
      ways: {criminal-investigation: easy, intellect: average}
      passed: "{a} {a:flatten} out one scrap after another, and {a:keep} the last."
      failed: "{a} {a:learn} a good deal about what they eat."
    learns: It is a receipt for a padlock, with an address for delivery.
  clue:
    do: clue
    journal: One of the gang will know more, and might be glad to say so.
    learns: They are paid on Fridays, in a back room, by somebody who counts it twice.

case:
  name: The Back Room
  opening: They all carry the same new key, and none of them will say what it opens.
  raid: You know where the back room is. It remains to go in.
  boss: enforcer
  closing: The police take the boss out by the front, where the whole street can see.

hideout:
  name: The Back Room
  description: A table, four chairs and one bulb. Everything else in here belongs to someone else.
  hideout: true
