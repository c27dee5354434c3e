# What all incidents share. The keys are in ../city/incidents/catalogue.py.
# The last criminal in sight has these, so that there is always somebody to stop.
habits:
  stop-runner:
  - {when: [intents, runner, near], from-round: 2, every: 2, do: flee}
  keep-quiet:
  - {when: [intents], from-round: 2, every: 2, do: call}

leads:
- journal: $Gang leave their orders behind a loose brick. Find which.
  task:
    name: dead drop
    sign: Somewhere in this wall is a dead drop.
    about: Someone has drawn $mark, very small, at knee height. There are a great many bricks near it.
    ways: {notice: easy, criminal-investigation: very-easy, civil-engineering: very-easy, intellect: average}
    passed: "{a} {a:find} the one brick with no moss on it, and {a:read} what is behind."
    failed: "{a} {a:disturb} a family of woodlice."
  learns: The note tells everyone to stop coming to the old place, and to wipe their feet at the new one.
- journal: Somebody takes $gang their supper. Follow it.
  task:
    name: errand boy
    sign: An errand boy is going by with fourteen portions of chips.
    about: He looks behind him at every corner, always over the same shoulder.
    ways: {stealth: easy, disguise: very-easy, tracking: easy, coordination: average}
    passed: "{a} {a:stroll} off behind the chips, on the side of the other shoulder, and in time {a:stroll} back."
    failed: The boy stops, and offers {a} a chip.
  learns: He handed over to another boy, but they were still too hot to hold. It cannot be far from there.
- journal: One of $gang threw away a phone in a hurry. It may still talk.
  task:
    name: burner phone
    sign: A burner phone lies in the gutter, in two pieces.
    about: It has been stamped on, by somebody who thought that the screen was the part that remembers.
    ways: {computer-technology: very-easy, electronics: very-easy, computer-operation: easy, intellect: average}
    passed: "{a} {a:hold} the halves together until the phone lights up."
    failed: "{a} {a:get} as far as the tune that it plays on starting."
  learns: Nine messages, all from one number, and all giving directions to somebody who was lost.
- journal: $Gang moved house by van, and overloaded it.
  task:
    name: tyre marks
    sign: Deep tyre marks go up over the kerb.
    about: Three bald tyres and a new one. Something has dripped between them, every few yards.
    ways: {tracking: very-easy, small-truck: easy, "mechanic:automobile": easy, intellect: average}
    passed: "{a} {a:walk} along the marks, bent double, and {a:straighten} up facing a new way."
    failed: "{a} {a:follow} the marks with great care to a milk float."
  learns: It made four trips, heavy going and light coming back, and it always took the same turning.
- journal: $Gang signpost their den for one another. Learn to read the signs.
  task:
    name: wall marks
    sign: There are fresh wall marks here, at shoulder height.
    about: It is $mark, five times over, and no two lean the same way.
    ways: {"knowledge:gangs": very-easy, "knowledge:occult": easy, artistic-expression: easy, streetwise: easy, intellect: average}
    passed: "{a} {a:tilt} {a:his} head, and {a:see} it."
    failed: "{a} {a:decipher} a message from the gas company."
  learns: The lean is the direction, and the drips are the number of corners. The newest is still tacky.
- journal: A runner carries the takings of $gang through here. Catch him.
  task:
    name: runner
    sign: A runner with a satchel has just seen you.
    about: He has twenty yards' start, and a smoker's cough.
    ways: {running: very-easy, "sports:football": very-easy, jumping: easy, strength: average}
    passed: "{a} {a:get} a hand to the satchel. The runner leaves it, and his coat."
    failed: "{a} {a:lose} him behind a bus. He will have to come back this way."
  learns: He could never remember the knock, so it is written inside the flap, with half of the way there.
- journal: $Gang put out their rubbish a long way from home. Go through it.
  task:
    name: bin bags
    sign: Six bin bags have been left here, all tied with the same knot.
    about: They have been in the warm for a week. Whoever does this will need a good stomach.
    ways: {scrounging: very-easy, "survival:urban": very-easy, criminal-investigation: easy, health: average}
    passed: "{a} {a:go} in to the shoulder, and {a:bring} out a slip of paper."
    failed: "{a} {a:open} the one with the prawns in it, and {a:have} to go and stand somewhere."
  learns: It is a locksmith's bill for three new locks. He has charged for the distance, to the tenth of a mile.
- journal: An old man sits out here in all weathers, and saw $gang go by.
  task:
    name: old soldier
    sign: An old soldier is watching the street from a kitchen chair.
    about: He misses nothing, but will only get to it by way of the war.
    ways: {social-grace: very-easy, journalism: very-easy, military-engineering: easy, convince: easy, health: average}
    passed: "{a} {a:last} out the whole campaign, and {a:are} rewarded with Tuesday."
    failed: "{a} {a:interrupt}, and he goes back to the troopship."
  learns: They went by in file, with mattresses. He timed them there and back, and thought little of their spacing.
- journal: $Gang do not pay for their electricity. See where it goes.
  task:
    name: spliced cable
    sign: A spliced cable hangs from the top of a street lamp.
    about: It is orange, and new, and goes off overhead among a dozen honest ones.
    ways: {mountaineering: very-easy, electronics: very-easy, acrobatics: easy, strength: average}
    passed: "{a} {a:shin} up the lamp, and {a:sight} along the cable."
    failed: "{a} {a:get} halfway up, to where the grease begins."
  learns: It is warm with the load of several heaters, and runs toward a block that is supposed to be empty.
- journal: Something was dropped down a drain when $gang saw a constable.
  task:
    name: grating
    sign: Something glints under a grating.
    about: It is on a ledge, three feet down. The grating has not been lifted since it was cast.
    ways: {lifting: very-easy, inventing: very-easy, sleight-of-hand: easy, strength: average}
    passed: "{a} {a:get} the better of the grating, and {a:fish} out a key."
    failed: "{a} {a:recover} a bottle top."
  learns: The key is newly cut, and still has the agent's label. The number has run, but not all of it.
- journal: Two of $gang meet in a parked car, and keep the windows up.
  task:
    name: parked car
    sign: Two people are arguing in a parked car.
    about: Nothing can be heard, but one of them talks with her hands, and is drawing on the misted glass.
    ways: {lip-reading: very-easy, photography: easy, notice: easy, intellect: average}
    passed: "{a} {a:take} a long time over a shoelace, and {a:get} the gist."
    failed: "{a} {a:learn} a good deal about somebody's sister."
  learns: One thinks that the new place is damp. The other drew a map, to show how handy it is for the shops.
- journal: $Gang all have the same muck on their boots. Find out what it is.
  task:
    name: footprints
    sign: A line of pale footprints crosses the pavement.
    about: It is not mud from round here. There are seeds in it, and it smells faintly of eggs.
    ways: {naturalist: very-easy, science: very-easy, "knowledge:local-history": easy, research: easy, intellect: average}
    passed: "{a} {a:rub} a little between finger and thumb, and {a:nod}."
    failed: "{a} {a:establish} that it is not mud from round here."
  learns: Old lime, and willowherb. They are somewhere that was shut up for years, and has only just been opened.
