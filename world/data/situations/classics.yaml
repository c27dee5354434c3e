# The keys are in ../../areas/incident_schema.py.
# Any gang may be behind any of it, in any room of the right venue, so the texts assume no more.
mugging:
  name: a mugging
  venues: [street]
  lasts: 300
  call: A woman in a nurse's uniform is being robbed at $place. No car is free.
  scene: A handbag has been emptied on the ground, and is being gone through with a foot.
  victim:
    name: nurse
    pronouns: she
    description: Thirteen hours on her feet, and two stops from bed. She is too tired to be properly afraid.
    doing: "{a} stands with her hands out from her sides, waiting for it to be over."
    thanks: Thank you. It's only eleven dollars, but it's the keys, you see. And I am on at seven.
  crook: mugger
  criminals: [1, 2]
  objective: stop-runner
  doing: ["{a} is holding out a hand for the watch as well.", "{a} turns over a bus pass, in case it is worth anything."]
  greeting: '"Wait your turn," says {a}.'
  approaches:
  - name: reason
    how: talk
    sign: Nobody's heart is in this, and you could try reason.
    about: It is a great deal of trouble for eleven dollars. Somebody has only to say so.
    ways: {convince: very-easy, streetwise: very-easy, intellect: easy, strength: average}
    passed: "{a} {a:ask} who they think stitches them up on a Saturday. There is a silence, and the watch is given back."
    failed: "{a} {a:make} a fair point, and {a:are} asked for {a:his} own wallet."
  - name: shadows
    how: sneak
    sign: The shadows along the wall reach almost to her elbow.
    about: All eyes are on the bag. She could be walked quietly away from it, keys and all.
    ways: {stealth: easy, pickpocket: very-easy, coordination: average}
    passed: "{a} {a:hook} the keys off the ground, {a:take} $victim by the sleeve, and {a:are} gone."
    failed: "{a} {a:tread} on a lipstick, which cracks like a nut."
  beat:
    when: after
    stake: victim
    scene: $victim counts her things back into the bag, and then again. Her door key has gone down a grating.
    tasks:
    - name: grating
      sign: The grating might lift.
      about: It is cast iron, and has been painted shut by the council.
      ways: {lifting: very-easy, strength: easy, coordination: average}
      passed: "{a} {a:heave} up the grating, and $victim picks her key off a ledge."
      failed: "{a} {a:shift} the grating just enough to knock the key off its ledge."
    - name: hairgrip
      sign: She has a hairgrip, and some dental floss.
      about: Between them they would make a kind of fishing rod.
      ways: {inventing: very-easy, scrounging: very-easy, lockpicking: easy, sleight-of-hand: easy}
      passed: "{a} {a:land} the key at the second cast."
      failed: "{a} {a:hook} something, and it is better let go."
    last-resort:
      name: sympathy
      sign: There is always sympathy.
      says: "{a} {a:say} that it is a shame. $victim will sleep in the linen room at the hospital."
  course: The watch goes too. $victim picks up what is left, and starts to walk home.
  saved: $victim, a nurse, got home with her wages after $angel met $gang at $place.
  lost: $victim, a nurse, was robbed by $gang at $place, and was back on the ward at six.

shakedown:
  name: a shakedown
  venues: [shop]
  hours: day
  call: Things are being broken at $place, one at a time. The caller hung up.
  scene: The stock is being pushed slowly toward the edge of the counter.
  victim:
    name: cashier
    pronouns: he
    description: He is minding the till for an hour, as a favour. Nobody told him about the envelope.
    doing: "{a} is counting the float again, in case it comes out differently."
    thanks: They said it was insurance. I asked to see the policy. I think that's where it went wrong.
  crook: collector
  criminals: [2, 3]
  objective: stop-runner
  doing: ["{a} is remarking on how easily it would all burn.", "{a} drops something, and says whoops.", "{a} is eating the stock."]
  greeting: '"Closed for stocktaking," says {a}.'
  approaches:
  - name: figures
    how: talk
    sign: The figures are by the till, and would depress anyone.
    about: At this rate the place shuts by spring, and then pays nobody. It could be put as business.
    ways: {merchant: average, "law:criminal": average, convince: above-average, intellect: difficult}
    passed: "{a} {a:take} them through the takings, line by line. It comes to less than the sentence, and they see that."
    failed: "{a} {a:go} through the books aloud, and {a:turn} up forty dollars that they had missed."
  - name: delivery
    how: sneak
    sign: A delivery is waiting to be carried through to the back.
    about: Nobody looks at a person with a box. Two could go out behind it, and the cash drawer inside.
    ways: {disguise: easy, lifting: average, stealth: average, coordination: above-average}
    passed: "{a} {a:carry} a large box in and out again, with $victim walking in step behind it."
    failed: The bottom of the box gives way, and leaves {a} holding the sides.
  beat:
    when: after
    stake: clue
    scene: $crook has dropped the collecting book. Every shop in the street is in it, under a pet name.
    tasks:
    - name: pet names
      sign: The pet names could be puzzled out.
      about: Kipper must be the fishmonger. That leaves forty, and whoever is called Home.
      ways: {"knowledge:local-history": very-easy, research: easy, intellect: average}
      passed: "{a} {a:work} down the page, and {a:come} to an entry that is no shop at all."
      failed: "{a} {a:prove} that the whole street is a fishmonger's."
    - name: sums
      sign: The sums at the back do not add up.
      about: A tenth of everything goes somewhere, on Fridays.
      ways: {merchant: very-easy, criminal-investigation: easy, gambling: easy}
      passed: "{a} {a:follow} the missing tenth through three columns, to the people behind $gang."
      failed: "{a} {a:carry} the one, and {a:drop} it."
    last-resort:
      name: hand it in
      sign: You could hand it in, and hear no more.
      says: "{a} {a:leave} the book for the police, who are in it."
  course: The till is emptied, and a time is agreed for next week.
  saved: $Gang called to collect at $place, and were seen to by $angel.
  lost: Prices are up at $place. $victim, at the till, blames overheads, and will not say whose.

break-in:
  name: a break-in
  venues: [home, shop]
  hours: night
  call: Someone is whispering down the line from a cupboard at $place.
  scene: Every drawer is out, and a bedsheet is being filled in the middle of the floor.
  victim:
    name: lodger
    pronouns: he
    description: He rents a folding bed here, and owns the pyjamas. He has armed himself with a coat hanger.
    doing: "{a} is in a cupboard, apart from one slipper."
    thanks: I was just about to come out and deal with them. I'd got as far as the slipper.
  crook: burglar
  criminals: [1, 3]
  objective: stop-runner
  doing: ["{a} is tapping along the skirting board.", "{a} holds a photograph frame to the light, and tips out the photograph."]
  greeting: '"We live here," says {a}, from behind a torch.'
  approaches:
  - name: valuation
    how: talk
    sign: The heap on the sheet would not survive a valuation.
    about: It is plate, paste and hire purchase. They have also left their prints on all of it.
    ways: {"knowledge:antiques": easy, criminal-investigation: average, merchant: above-average, intellect: difficult}
    passed: "{a} {a:price} the haul at nine dollars, and the fingerprints at three years. The sheet is let go."
    failed: "{a} {a:say} that none of it is worth taking, except of course the clock."
  - name: fuse box
    how: sneak
    sign: The fuse box is just inside the door.
    about: Every light and buzzer at once would give a man time to leave a cupboard.
    ways: {electronics: very-easy, traps: easy, stealth: average, intellect: above-average}
    passed: Everything electrical comes on together. When it stops, {a} {a:have} $victim outside, and the sheet too.
    failed: "{a} {a:switch} on one bulb, directly over {a:his} own head."
  beat:
    when: before
    stake: surprise
    scene: They have strung saucepans across the way in, at the height of a shin.
    tasks:
    - name: saucepans
      sign: The saucepans could be stepped through.
      about: There are five strings, and it is dark.
      ways: {acrobatics: very-easy, stealth: easy, coordination: average}
      passed: "{a} {a:go} through the saucepans like a heron through reeds."
      failed: "{a} {a:clear} four of the strings."
    - name: knot
      sign: It all hangs from one knot.
      about: Let down gently, it would be no more than washing-up.
      ways: {traps: very-easy, seamanship: very-easy, escape: easy}
      passed: "{a} {a:lower} a whole kitchen to the floor without a sound."
      failed: The knot is a granny, and goes all at once. "Cat," says $crook, without conviction.
    last-resort:
      name: barge in
      sign: You could barge in, pans and all.
      says: "{a} {a:enter} wearing a colander on one foot. Every torch swings round."
  course: The sheet is knotted and carried off. Some time later, the cupboard opens.
  saved: Burglars at $place were interrupted by $angel. The lodger, $victim, says that he had them cornered.
  lost: $Gang stripped $place in the night, and took the bulbs.

hostage:
  name: a hostage-taking
  venues: [shop, home, works]
  lasts: 360
  call: A robbery at $place has gone wrong, and they have kept somebody. The negotiator is on leave.
  scene: Furniture has been dragged into a barricade, with a list of demands on it.
  victim:
    name: meter reader
    pronouns: she
    description: She was only to be here two minutes. She has been tied up with her own lanyard and some flex.
    doing: "{a} is tied to a chair, breathing carefully through her nose."
    thanks: I can't feel my hands. I've forty more to do today. No. No, I think I'll sit down.
    threatened: true
  crook: robber
  criminals: [2, 4]
  doing: ["{a} paces, adding to the demands.", "{a} keeps one hand on the back of the chair.", "{a} is wishing that it were this morning."]
  greeting: '"Are you the helicopter?" says {a}.'
  approaches:
  - name: terms
    how: talk
    sign: They badly want someone to offer terms.
    about: Nobody meant this. They need a way to stop that can be described afterwards as a deal.
    ways: {"law:criminal": average, journalism: above-average, convince: difficult, intellect: very-difficult}
    passed: "{a} {a:bring} them down from a helicopter to a sandwich and a good word. They untie her themselves."
    failed: "{a} {a:use} the word kidnapping, which had not occurred to them."
  - name: barricade
    how: sneak
    sign: The barricade has a gap at the bottom.
    about: It was built by people in a hurry, and comes out just behind the chair. Then there are the knots.
    ways: {military-engineering: very-easy, escape: easy, stealth: above-average, coordination: difficult}
    passed: "{a} {a:go} under the barricade and back. The demands are now being made on behalf of a chair."
    failed: "{a} {a:move} the one thing that was holding up the rest."
  beat:
    when: after
    stake: victim
    scene: The flex has bitten deep, and $victim's hands have gone the colour of lard.
    tasks:
    - name: rub
      sign: Somebody should rub the life back into them.
      about: Toward the heart, and not too hard. It is going to hurt her a good deal.
      ways: {first-aid: very-easy, medicine: very-easy, coordination: average}
      passed: "{a} {a:work} at each finger until it goes pink. $victim swears, and can make a fist to go with it."
      failed: "{a} {a:rub} the wrong way, and she asks for them back."
    - name: ring
      sign: Her wedding ring is cutting off one finger.
      about: It can be wound off with a thread, by somebody who has seen it done.
      ways: {sleight-of-hand: easy, veterinary: easy, pickpocket: very-easy}
      passed: "{a} {a:walk} the ring over the knuckle on a length of cotton, and {a:give} it to her to hold."
      failed: The thread snaps, and the finger goes a shade darker.
    last-resort:
      name: casualty
      sign: There is always Casualty, and a six-hour wait.
      says: "{a} {a:point} $victim toward the hospital. She holds her hands up like a surgeon, and nods."
  course: They go out the back with her in front. She is found two streets away, and cannot say her name.
  saved: $victim, a meter reader held by $gang at $place, was freed by $angel. The bill will be estimated.
  lost: $victim, a meter reader, is in hospital after being held by $gang at $place.

fire:
  name: a fire
  venues: [home, shop, works]
  call: Fire at $place, with one still inside. The engine is coming from across the river.
  scene: Smoke is rolling along overhead, and the far end is alight.
  victim:
    name: cleaner
    pronouns: she
    description: She got everyone else out, and went back for her coat, because it has her papers in it.
    doing: "{a} lies on the far side of the flames, with a wet cloth over her face."
    thanks: Eleven years it took me to get these papers. I know. I know. But eleven years.
  criminals: [0, 0]
  approaches:
  - name: beam
    how: work
    sign: A fallen beam blocks the short way to her.
    about: It is burning at one end only. It could be lifted, levered or cleared at a run.
    ways: {lifting: easy, jumping: easy, civil-engineering: very-easy, strength: above-average}
    passed: "{a} {a:get} past the beam, and {a:come} back smoking, with $victim over one shoulder."
    failed: The beam rolls, and shows {a} its hot side.
    harm: 6
  - name: sprinklers
    how: work
    sign: The sprinklers have been shut off at a rusty valve.
    about: They dripped, so somebody took away the wheel. The spindle is square, and so are other things.
    ways: {"mechanic:industrial": very-easy, inventing: easy, scrounging: easy, intellect: above-average}
    passed: "{a} {a:turn} the valve with a door handle. Black water comes down, and $victim crawls out through it."
    failed: "{a} {a:get} one brown drop out of the pipe."
  - name: crawl
    how: work
    sign: There is a foot of clear air in which to crawl.
    about: It is the long way round, blind, on one breath.
    ways: {"survival:urban": easy, swimming: average, health: above-average}
    passed: "{a} {a:go} in flat, and {a:back} out again, towing $victim by her coat."
    failed: "{a} {a:breathe} in at the wrong time, and {a:come} out coughing black."
    harm: 4
  last-resort:
    name: straight through
    sign: There is the way straight through, with your coat over your head.
    says: "{a} {a:go} through the flames and back with $victim, and {a:have} to be put out. Her papers stay behind."
    harm: 6
  beat:
    when: after
    stake: clue
    scene: The fire began in three places at once, and what is left of the first is going fast.
    tasks:
    - name: embers
      sign: Something could be snatched from the embers.
      about: It is the bottom of a can, with half a label.
      ways: {coordination: average, sleight-of-hand: easy, health: above-average}
      passed: "{a} {a:flick} the can out with two fingers. It was bought on account, and the account is that of $gang."
      failed: "{a} {a:get} hold of the wrong end of it."
      harm: 2
    - name: scorch marks
      sign: The scorch marks have a story to tell.
      about: Whoever poured it walked backward, and stopped to sign the work.
      ways: {criminal-investigation: very-easy, demolition: very-easy, science: easy, photography: easy}
      passed: "{a} {a:trace} the burn back to the door, and to $mark."
      failed: "{a} {a:conclude} that it was hot."
    last-resort:
      name: let it burn
      sign: You could let it burn.
      says: "{a} {a:stand} back. The ceiling comes down on the evidence, and it will be put down to wiring."
  course: The engine comes at last. She is carried out under a mask, and the fire is beaten down behind her.
  saved: $victim, a cleaner, was brought out of a fire at $place by $angel, with her coat.
  lost: $victim, a cleaner, is gravely ill after a fire at $place. It was inspected in May, by telephone.

turf-fight:
  name: a turf fight
  venues: [street, park, works]
  call: $Gang have visitors at $place. Units are advised to let it finish.
  scene: A line has been scraped on the ground, and both sides have their toes on it.
  victim:
    name: chestnut seller
    pronouns: he
    description: He has had this pitch for twenty years. The line goes through the middle of his barrow.
    doing: "{a} crouches under his barrow, holding on to a wheel."
    thanks: I pay the one lot for the front half and the other for the back. Have a bag. Have two.
  crook: delegate
  criminals: [2, 4]
  feud: true
  doing: ["{a} is explaining where the boundary has always been.", "{a} has taken off a jacket, and is looking for someone to hold it."]
  greeting: '"Whose are you?" says {a}.'
  approaches:
  - name: treaty
    how: talk
    sign: Both sides would sooner have a treaty than go first.
    about: It is about six feet of ground. Somebody who knew the history could show that it is neither's.
    ways: {"knowledge:gangs": average, "knowledge:local-history": average, streetwise: above-average, intellect: very-difficult}
    passed: "{a} {a:show} that both sides were sent here to lose, by people who are dining together. It takes the heart out of them."
    failed: "{a} {a:give} the two sides something to agree about."
  - name: barrow
    how: sneak
    sign: The barrow is on a slight slope, with its brake on.
    about: Nobody dares look away first. It might roll off by itself, with a man underneath.
    ways: {stealth: average, "mechanic:automobile": easy, sleight-of-hand: easy, coordination: above-average}
    passed: "{a} {a:ease} off the brake, and the barrow leaves the dispute on two wheels and four knees."
    failed: The wheel shrieks. Everybody turns to look at {a}.
  beat:
    when: after
    stake: victim
    scene: The barrow has gone over, and its coals are rolling toward twenty years of paper bags.
    tasks:
    - name: right it
      sign: One good heave would right it.
      about: The handles are hot, and the rest is hotter.
      ways: {lifting: very-easy, strength: average}
      passed: "{a} {a:set} the barrow on its wheels. $victim has sold a bag before it stops rocking."
      failed: "{a} {a:get} it halfway, and {a:learn} about the handles."
      harm: 2
    - name: coals
      sign: The coals could be kicked clear.
      about: There are nine of them, all moving.
      ways: {"sports:football": very-easy, running: easy, "artistic-expression:dance": easy}
      passed: "{a} {a:put} nine coals into the gutter, one after another. Somebody claps."
      failed: "{a} {a:score} a direct hit on the bags."
    last-resort:
      name: bucket
      sign: There is a bucket, which will ruin the stock.
      says: "{a} {a:throw} the water. $victim looks at a week's chestnuts, floating."
  course: It is over in a minute, and settles nothing. The barrow has been used by both sides.
  saved: A border dispute of $gang at $place was settled by $angel, against both parties.
  lost: $Gang fought their neighbours at $place. The only one badly hurt was $victim, who sold chestnuts.

carjacking:
  name: a carjacking
  venues: [street]
  lasts: 200
  call: A cab has been stopped at $place, and the driver will not get out.
  scene: A cab stands askew with its window in pieces and its meter running.
  victim:
    name: cab driver
    pronouns: he
    description: He has four payments left to make on it. He has put both arms through the wheel and locked his fingers.
    doing: "{a} is half out of his cab, and holding on with the other half."
    thanks: Four payments. I'd have let them have it last year, it was mostly the bank's.
    threatened: true
  crook: car thief
  criminals: [2, 3]
  doing: ["{a} has hold of a leg, and is pulling.", "{a} is already in the cab, adjusting the mirror."]
  greeting: '"This one''s taken," says {a}.'
  approaches:
  - name: engine
    how: talk
    sign: The engine is making a noise that they should be told about.
    about: It might be the big end. It might be a tracker. At any rate it will not get them to the corner.
    ways: {"mechanic:automobile": easy, automobile: above-average, convince: above-average, intellect: difficult}
    passed: "{a} {a:listen} to the engine, and {a:break} it to them. With nothing to leave in, they give up."
    failed: "{a} {a:foretell} the death of the engine, which settles down to a purr."
  - name: far door
    how: sneak
    sign: The far door of the cab is not locked.
    about: A person lying across the seats could reach the pedals, and reverse is clear for fifty yards.
    ways: {automobile: easy, small-truck: easy, motorcycle: average, coordination: difficult}
    passed: "{a} {a:slide} in low, and the cab goes off backward, shedding everyone but $victim."
    failed: "{a} {a:find} the horn."
  beat:
    when: after
    stake: crook
    scene: The ringleader has got a second wind, and used it. $crook is away over the roofs of the parked cars.
    tasks:
    - name: sprint
      sign: A sprint along the pavement would get there first.
      about: The row of cars ends at a pillar box, and so must $crook.
      ways: {running: very-easy, jumping: easy, health: average}
      passed: "{a} {a:are} leaning on the pillar box when $crook runs out of cars."
      failed: "{a} {a:meet} a wing mirror."
    - name: cab
      sign: The cab is still running.
      about: $victim says to mind the clutch.
      ways: {automobile: very-easy, small-truck: easy, "navigation:city": easy}
      passed: "{a} {a:draw} up alongside, and {a:open} the door. $crook falls in, and is driven back."
      failed: "{a} {a:do} not mind the clutch."
    last-resort:
      name: let go
      sign: You could let go of that one.
      says: "{a} {a:listen} to the car alarms going off, one by one, into the distance."
  course: His fingers are undone one at a time. The cab goes off with its light on.
  saved: $Gang hailed a cab at $place, and got $angel.
  lost: A cab was taken by $gang at $place. The driver, $victim, has four payments still to make.

beating:
  name: a beating
  venues: [street, park, works]
  lasts: 200
  call: Man on the ground at $place, and several standing. Nobody who rang saw anything.
  scene: A pair of spectacles lies a good way from its owner.
  victim:
    name: witness
    pronouns: he
    description: A piano tuner, who saw something in March and said so. He is keeping his hands under him.
    doing: "{a} is curled on his side, with his hands in his armpits."
    thanks: It's on the ninth. I'm still going. Could you see if my glasses are anywhere?
    threatened: true
  crook: enforcer
  criminals: [2, 4]
  doing: ["{a} is asking what he remembers now.", "{a} has stopped to get some breath back.", "{a} stands by, holding the coats."]
  greeting: '"You didn''t see this," says {a}. "Ask him how it''s done."'
  approaches:
  - name: diagnosis
    how: talk
    sign: A diagnosis, said aloud, might frighten them.
    about: They were told to leave him alive. They have no idea how near the line they are.
    ways: {medicine: easy, first-aid: above-average, veterinary: average, convince: difficult, intellect: very-difficult}
    passed: "{a} {a:tell} them what a spleen is, and what the charge will be in ten minutes. They stand well back."
    failed: "{a} {a:say} that he cannot take much more. They are glad to hear it, being tired."
  - name: decoy
    how: sneak
    sign: They jump at every noise, and a decoy would turn them round.
    about: A bottle in the right place, or a sergeant's voice. It need only last as long as a fireman's lift.
    ways: {"sports:baseball": easy, "performance:acting": easy, stealth: above-average, coordination: difficult}
    passed: Something clatters, a long way off. By the time they look back, {a} {a:have} taken $victim away.
    failed: They look toward the noise, and then along the way it came, at {a}.
  beat:
    when: after
    stake: clue
    scene: $victim knows something that he has not told the police, and is wondering whether to tell anybody.
    tasks:
    - name: spectacles
      sign: It might help to mend his spectacles first.
      about: One arm is off. He finds it hard to trust a blur.
      ways: {inventing: very-easy, mechanic: easy, coordination: average}
      passed: "{a} {a:fix} the arm with a twist of wire. $victim has a good look, and says what else he heard, under the piano."
      failed: "{a} {a:hand} him back the spectacles in three parts."
    - name: statement
      sign: He could be taken through a statement, properly.
      about: He has perfect pitch, and remembers voices. Nobody has asked him about voices.
      ways: {criminal-investigation: very-easy, journalism: very-easy, "law:criminal": easy, "artistic-expression:music": easy}
      passed: "{a} {a:ask} what he heard, and he gives it word for word, in the right key."
      failed: "{a} {a:sound} so like the police that he tells {a:him} what he told them."
    last-resort:
      name: see him off
      sign: You could just see him off.
      says: "{a} {a:ask} which bus he gets. Whatever it was, he has decided against it."
  course: They turn him over, and see to his hands. Then they go.
  saved: $victim, a witness against $gang, will be heard on the ninth, thanks to $angel at $place.
  lost: The trial of one of $gang has collapsed. The witness, $victim, had a fall at $place.

ledge:
  name: someone on a ledge
  venues: [roof]
  lasts: 420
  call: There is a man on the wrong side of the edge at $place. He has been there some time.
  scene: A jacket has been folded and left by the edge, with a letter on it.
  victim:
    name: bookkeeper
    pronouns: he
    description: He lost his job in June, and has gone on leaving the house at eight. He is very cold.
    doing: "{a} stands out on the ledge, with his back pressed to the brick."
    thanks: I don't know what I'll say to her. Would you wait while I ring? You needn't do anything.
  criminals: [0, 0]
  approaches:
  - name: company
    how: work
    sign: He has not said that he minds company.
    about: He has heard all the arguments, from himself. Nobody has asked him what happened.
    ways: {convince: easy, journalism: easy, social-grace: easy, teaching: average, intellect: average}
    passed: "{a} {a:sit} down near the edge, and {a:listen}. Somewhere in the third month, he asks for a hand."
    failed: "{a} {a:say} that it cannot be so bad. He agrees, politely, and looks away."
  - name: gutter
    how: work
    sign: A gutter runs out to where he is.
    about: His legs have locked, and he could not come in now if he chose. Someone could go and fetch him.
    ways: {mountaineering: easy, acrobatics: easy, coordination: above-average}
    passed: "{a} {a:edge} out and {a:offer} an arm. He takes it, and is brought back an inch at a time."
    failed: A bracket goes. {a} {a:get} back over the edge, leaving some skin on it.
    harm: 4
  last-resort:
    name: grab
    sign: You could make a grab for his belt, and he will not thank you.
    says: "{a} {a:lunge}, and {a:drag} $victim in over the brickwork. He is alive, and will not look at anyone."
    harm: 3
  beat:
    when: before
    stake: victim
    scene: A crowd has gathered below, and somebody in it has started shouting at $victim to get on with it.
    tasks:
    - name: bellow
      sign: One good bellow would shut them up.
      about: It is six floors down, and they have come out without their shame.
      ways: {"performance:singing": very-easy, teaching: very-easy, convince: easy, health: average}
      passed: "{a} {a:ask} the man in the brown coat for his name. The crowd finds that it has other things to do."
      failed: "{a} {a:shout} down, and they take it for part of the show."
    - name: hoarding
      sign: The lamp on the hoarding has him lit like a stage.
      about: If they could not see him, they would go home.
      ways: {electronics: very-easy, small-objects: easy, mountaineering: easy}
      passed: "{a} {a:put} out the lamp. In the quiet, $victim lets go of a long breath."
      failed: "{a} {a:make} the lamp flash on and off, which draws more of them."
    last-resort:
      name: ignore them
      sign: You could ignore them, though he cannot.
      says: "{a} {a:turn} {a:his} back on the street. $victim goes on listening to it."
  course: Two constables rush him from behind. He is taken down alive, in handcuffs, past everyone he knows.
  saved: A man came in from the edge at $place, after some time with $angel. We are not printing his name.
  lost: A man was taken off the edge at $place, and charged with obstruction.

drowning:
  name: someone in the water
  venues: [water]
  lasts: 180
  call: Child in the water at $place. The launch is being repainted.
  scene: A football is turning slowly on the water, and there is splashing beyond it.
  victim:
    name: schoolboy
    pronouns: he
    age: child
    description: About ten, in a duffel coat that now weighs as much as he does. He has stopped shouting.
    doing: "{a} comes up, a little further out than last time."
    thanks: Don't tell my mum. It's not even my ball. Can you get the ball?
  criminals: [0, 0]
  approaches:
  - name: plunge
    how: work
    sign: It is a short plunge to where he is.
    about: It is very cold, and there are things under the surface with corners.
    ways: {swimming: very-easy, health: above-average, strength: above-average}
    passed: "{a} {a:go} in, and under, and {a:come} up with a fistful of hood."
    failed: "{a} {a:meet} a sunken bedstead, and {a:have} to come back for air."
    harm: 4
  - name: lifebelt
    how: work
    sign: A lifebelt hangs on a post, with its line in a knot.
    about: The line must be cleared, and the throw must allow for the current.
    ways: {seamanship: very-easy, "sports:basketball": very-easy, "navigation:ocean": easy, coordination: average}
    passed: "{a} {a:drop} the lifebelt over him like a hoopla, and {a:haul} in."
    failed: "{a} {a:rescue} the football."
  last-resort:
    name: wade
    sign: You could wade out along the old piles, over whatever is down there.
    says: "{a} {a:flounder} out and back, leaving a good deal of shin behind. $victim has been under for a long time."
    harm: 5
  beat:
    when: after
    stake: victim
    scene: $victim is out, and has stopped shivering, which is a bad sign.
    tasks:
    - name: warm him
      sign: Somebody must warm him, and you are what there is.
      about: The duffel coat has to come off, and yours has to go on.
      ways: {"survival:arctic": very-easy, "survival:urban": easy, seamanship: easy, health: average}
      passed: "{a} {a:button} $victim inside {a:his} own coat until his teeth start up again."
      failed: "{a} {a:turn} out to be the colder of the two."
    - name: chest
      sign: There is a rattle in his chest.
      about: Some of the water has come ashore with him.
      ways: {first-aid: very-easy, medicine: very-easy, swimming: easy}
      passed: "{a} {a:tip} him over one knee, and {a:get} back a pint and a half."
      failed: "{a} {a:pat} him on the back, and he says ow."
    last-resort:
      name: send him home
      sign: You could send him home as he is.
      says: "{a} {a:tell} $victim to run all the way, when he can feel his legs. He will be in bed until Easter."
  course: The current takes him out of sight. A long way down, somebody with a boat hook starts shouting for a doctor.
  saved: $victim, aged ten, was pulled from the water at $place by $angel. His mother has been told.
  lost: $victim, aged ten, is on a ventilator after going into the water at $place.

bomb:
  name: a bomb
  venues: [street, platform, shop]
  lasts: 300
  call: Suspicious parcel at $place. The caller picked it up, and it clicked.
  scene: A wide, clear circle has formed, with one person in the middle.
  victim:
    name: postwoman
    pronouns: she
    description: She has been holding a shoebox perfectly level for nine minutes. Sweat is running off her elbows.
    doing: "{a} holds a parcel out in front of her, and does not turn her head."
    thanks: It hadn't even got enough stamps on. Could you bend my arms down for me?
  criminals: [0, 0]
  approaches:
  - name: wires
    how: work
    sign: Three wires show at a torn corner of the parcel.
    about: A kitchen timer, a ball bearing in a tube, and a battery. The wires are all the same colour.
    ways: {demolition: very-easy, electronics: easy, science: easy, mechanical-engineering: easy, intellect: above-average}
    passed: "{a} {a:follow} each wire to its end, twice, and {a:pull} one. The timer goes ping, and that is all."
    failed: Something spits, and burns {a's} fingers. The ticking goes on.
    harm: 3
  - name: manhole
    how: work
    sign: There is an open manhole ten paces off.
    about: The parcel would have to be taken from her, carried there and lowered, without ever tilting.
    ways: {sleight-of-hand: very-easy, acrobatics: easy, gambling: average, coordination: above-average}
    passed: "{a} {a:carry} the parcel off like a full bowl of soup. The ground coughs, and every drain lid lifts an inch."
    failed: The ball bearing rolls, and stops. {a} {a:take} {a:his} hands away again, slowly.
  last-resort:
    name: throw it
    sign: You could take it from her and throw it, as far as it will go.
    says: "{a} {a:snatch} the parcel and {a:hurl} it. Every window goes, and some of them go into {a:him}."
    harm: 6
  beat:
    when: before
    stake: clue
    scene: The label on the parcel is peeling in the heat of $victim's hands. In a minute it will be past reading.
    tasks:
    - name: label
      sign: The label could be read from underneath.
      about: It means lying on the ground below a bomb, and keeping still.
      ways: {notice: easy, stealth: easy, intellect: average}
      passed: "{a} {a:slide} under the parcel. The label has been used before, and the old address shows through."
      failed: "{a} {a:read} the word FRAGILE, several times."
    - name: handwriting
      sign: The handwriting has been disguised, badly.
      about: It is a left hand, pretending. The sevens give it away.
      ways: {forgery: very-easy, criminal-investigation: easy, "artistic-expression:writing": easy}
      passed: "{a} {a:know} those sevens. They have been on other things from $gang."
      failed: "{a} {a:decide} that it is a doctor's."
    last-resort:
      name: never mind
      sign: Or never mind who sent it.
      says: "{a} {a:let} the label curl up and drop. There are more pressing things."
  course: Her arms give out. She throws it as far as she can, and it is not quite far enough.
  saved: A parcel bomb at $place was dealt with by $angel. The second post was on time.
  lost: $victim, a postwoman, was maimed by a parcel at $place. $Gang are said to have had the wrong address.

smuggling:
  name: a smuggling run
  venues: [water, works]
  hours: night
  lasts: 360
  call: Lights and unloading at $place. One of the crates is said to be knocking.
  scene: Crates marked MACHINE PARTS are being passed along. One has air holes.
  victim:
    name: stowaway
    pronouns: she
    description: She paid for a cabin and a job in a hotel. They are keeping her passport safe for her.
    doing: "{a} is two eyes and some fingers, between the slats of a crate."
    thanks: Please, which country is this? Oh. Well. It is still better than the box.
  crook: smuggler
  criminals: [2, 4]
  objective: keep-quiet
  doing: ["{a} is ticking things off by a shaded torch.", "{a} carries a crate marked THIS WAY UP, the other way up."]
  greeting: '"You''re early," says {a}, and then, "You''re not him."'
  approaches:
  - name: manifest
    how: talk
    sign: The manifest would not stand up to anyone official.
    about: The stamp is the wrong shape. Said in the right voice, that means launches, dogs and a cordon.
    ways: {forgery: average, disguise: above-average, law: above-average, convince: difficult, intellect: very-difficult}
    passed: "{a} {a:find} six faults in the manifest, and {a:tell} the darkness to hold its fire. Hands go up."
    failed: '{a} {a:claim} to be from the Customs. They have already paid the Customs.'
  - name: padlock
    how: sneak
    sign: The padlock on her crate faces away from them.
    about: It is a cheap one. She will have to be told to keep quiet, in something that she understands.
    ways: {lockpicking: easy, "language:russian": easy, "language:spanish": easy, coordination: difficult}
    passed: "{a} {a:let} her out, and {a:lock} the crate again on a sack of about her weight."
    failed: "{a} {a:open} the wrong crate, and ten thousand ball bearings leave it."
  beat:
    when: before
    stake: surprise
    scene: They have a lamp on a pole, which sweeps the way in every few seconds.
    tasks:
    - name: dash
      sign: There is just time for a dash between sweeps.
      about: It is thirty feet, and the last ten are puddle.
      ways: {running: very-easy, stealth: easy, coordination: average}
      passed: "{a} {a:cross} in the dark, and {a:are} a crate by the time the light comes round."
      failed: "{a} {a:are} caught in mid-air, with one leg out. \"Gull,\" says somebody, doubtfully."
    - name: generator
      sign: The lamp runs off a generator.
      about: It would take very little to make it cough, and they would all go to look.
      ways: {mechanic: very-easy, electronics: easy, seamanship: easy}
      passed: "{a} {a:pinch} a pipe. The light sinks to a glow, and $crook starts blaming people."
      failed: "{a} {a:turn} something, and the lamp gets brighter."
    last-resort:
      name: stroll in
      sign: You could stroll in, fully lit.
      says: "{a} {a:walk} up the beam with a shadow forty feet long."
  course: The last crate goes on the van, still knocking.
  saved: $victim, shipped by $gang as machine parts, was unpacked at $place by $angel.
  lost: $Gang landed a cargo at $place. Customs report a quiet night.

mob:
  name: a mob
  venues: [platform]
  call: A crowd has turned on somebody at $place. Trains are not stopping.
  scene: A crowd is pressing toward the edge, and a few at the back are doing the shouting.
  victim:
    name: busker
    pronouns: they
    description: They would not pay for the pitch, so someone has cried thief. Their heels are over the edge.
    doing: "{a} holds a guitar up against the crowd."
    thanks: That man in the hat gave me a dollar on Tuesday. He was going to push me. He looked just the same.
    threatened: true
  crook: ringleader
  criminals: [3, 5]
  doing: ["{a} is shouting from the back, in several voices.", "{a} saw the whole thing, and is improving it.", "{a} shoves, and then asks who is shoving."]
  greeting: '"There''s the accomplice!" shouts {a}.'
  approaches:
  - name: song
    how: talk
    sign: A crowd that will chant might take up a song.
    about: They only want to do something together. Give them a chorus, and the ringleaders are on their own.
    ways: {"performance:singing": average, "performance:guitar": average, "artistic-expression:music": average, health: very-difficult}
    passed: "{a} {a:start} one that everybody knows. By the second verse the few who are not singing have been hemmed in."
    failed: "{a} {a:begin} too high."
  - name: accusation
    how: talk
    sign: The accusation has a hole in it.
    about: The loudest of them has the stolen purse sticking out of a back pocket.
    ways: {notice: above-average, pickpocket: average, convince: difficult, intellect: very-difficult}
    passed: "{a} {a:point} out who has the purse. The crowd turns round, and the ringleaders ask to be arrested."
    failed: "{a} {a:hold} up the missing purse, and {a:see} too late how that looks."
  - name: tracks
    how: sneak
    sign: The tracks run right under $victim's heels.
    about: There is a hollow beneath the lip of the platform, and two minutes between trains.
    ways: {"navigation:city": easy, running: average, stealth: above-average, coordination: difficult}
    passed: $victim drops out of sight. {a} {a:bring} them up a ladder, fifty yards along.
    failed: "{a} {a:kick} a can along the rails, and a row of faces looks over."
  beat:
    when: after
    stake: crook
    scene: While you were getting your breath, so was somebody else. $crook has turned a coat inside out, and become one of the crowd.
    tasks:
    - name: faces
      sign: One of these faces is trying too hard.
      about: Sixty people are ashamed of themselves, and one is only acting.
      ways: {notice: easy, "performance:acting": very-easy, disguise: very-easy, intellect: average}
      passed: "{a} {a:go} along the platform, and {a:stop} at the coat with its label on the outside."
      failed: "{a} {a:collar} a curate."
    - name: barrier
      sign: Anybody leaving must go by the barrier.
      about: There is a way round to it, by the porters' stairs.
      ways: {"navigation:city": very-easy, streetwise: easy, running: easy}
      passed: "{a} {a:are} there first, asking for tickets. $crook has not got one."
      failed: The porters' stairs come out on the other platform.
    last-resort:
      name: give up
      sign: You could give up on that one.
      says: A train comes in, and goes out. {a} {a:see} $crook in it, with a seat.
  course: $victim goes over, and is dragged up with a broken hip. Everyone remembers that they have a train to catch.
  saved: A crowd set on a busker by $gang at $place was turned by $angel.
  lost: $victim, a busker, fell from the platform at $place. Sixty people were looking the other way.

eviction:
  name: an eviction
  venues: [home]
  hours: day
  lasts: 360
  call: Furniture is leaving $place by the window. They say that they have a paper.
  scene: Half a household has been stacked by the door, with a goldfish on top. The door has a new lock.
  victim:
    name: widow
    pronouns: she
    age: old
    description: She has a rent book going back to 1981, without a gap, and a hatpin. Once she is back inside, they will need a real paper.
    doing: "{a} sits very straight, with her rent book in her lap, measuring her hatpin against the lock."
    thanks: The table goes there, where the marks are. Then you'll have some tea, if they've left the pot.
  crook: evictor
  criminals: [2, 3]
  objective: hold-out
  doing: ["{a} is taking a door off its hinges.", "{a} is working out how to lift a chair with someone on it."]
  greeting: '"Viewings are next week," says {a}.'
  approaches:
  - name: writ
    how: talk
    sign: They have pinned up a writ, and it is misspelt.
    about: No court has seen it. Whoever drew it up has put their names on it, and left off his own.
    ways: {"law:property": easy, forgery: average, research: above-average, intellect: difficult}
    passed: "{a} {a:read} the writ aloud, and {a:explain} who will go to prison for it. They put down the sideboard."
    failed: "{a} {a:find} a flaw in the writ. It is corrected, in crayon."
  - name: removals
    how: sneak
    sign: One more pair of hands would not be noticed in the removals.
    about: They need her mark on the paper. She and her rent book could be carried to a neighbour's first.
    ways: {disguise: easy, lifting: easy, stealth: average, strength: difficult}
    passed: "{a} {a:carry} out the chair, widow and all, and somebody holds the door. There is now nobody to sign."
    failed: $victim thanks {a}, in a carrying voice, for coming to the rescue.
  beat:
    when: after
    stake: victim
    scene: It is coming on to rain, and everything that $victim owns is on the wrong side of the door.
    tasks:
    - name: sideboard
      sign: The sideboard will have to go first.
      about: It was got in by her husband and his three brothers, in 1981.
      ways: {lifting: very-easy, large-truck: easy, strength: average}
      passed: "{a} {a:walk} the sideboard in on its corners, and the rest follows. The goldfish goes last."
      failed: "{a} {a:get} the sideboard exactly halfway, where it stays."
    - name: neighbours
      sign: The neighbours are all behind their curtains.
      about: They would help, if each thought that the others were going to.
      ways: {social-grace: very-easy, convince: easy, teaching: easy}
      passed: "{a} {a:knock} at one door, and {a:mention} the next. In five minutes there is a chain."
      failed: "{a} {a:knock}, and a whole landing holds its breath."
    last-resort:
      name: tarpaulin
      sign: A tarpaulin can be had, for five dollars.
      says: "{a} {a:cover} what can be covered. The photographs are at the edge."
      cash: 5
  course: Her thumb is pressed to the paper. She is left outside with the goldfish.
  saved: $victim, a tenant of forty-seven years, remains at $place, where $angel showed $gang the door.
  lost: Rooms are to let at $place, at three times the rent. Apply to $gang.

collapse:
  name: a collapse
  venues: [street, platform, park]
  lasts: 240
  call: Elderly man down at $place, and turning blue. The ambulance quotes fifty minutes.
  scene: Oranges have rolled in all directions, and people are stepping over them.
  victim:
    name: pensioner
    pronouns: he
    age: old
    description: He has a tie on, to go shopping. His lips are the colour of slate.
    doing: "{a} lies on his back, with a string bag still round his wrist."
    thanks: Somebody's been kneeling on me. Was it you? There were six oranges.
  criminals: [0, 0]
  approaches:
  - name: compressions
    how: work
    sign: Nobody has started compressions.
    about: The middle of the chest, twice a second, harder than seems decent.
    ways: {first-aid: very-easy, veterinary: easy, strength: above-average, health: above-average}
    passed: "{a} {a:kneel}, and {a:count}, and {a:count}. He drags in a breath like a drawer opening."
    failed: "{a} {a:lose} the rhythm, and {a:have} to begin again."
  - name: defibrillator
    how: work
    sign: A public defibrillator is asking for a subscriber's number.
    about: It is fully charged, and would be happy to help after a few short questions.
    ways: {computer-operation: easy, computer-programming: very-easy, computer-technology: very-easy, intellect: above-average}
    passed: "{a} {a:get} the machine into its free trial. $victim jumps, and swears."
    failed: "{a} {a:are} offered the family plan."
  - name: pills
    how: work
    sign: Four kinds of pills have spilt from his pocket.
    about: One of these is for just this, and the labels have worn off.
    ways: {poisons: very-easy, medicine: very-easy, naturalist: easy, intellect: difficult}
    passed: "{a} {a:put} the smallest pill under his tongue. Colour comes back into him, from the collar up."
    failed: "{a} {a:narrow} it down to two, and {a:dare} not guess."
  last-resort:
    name: thump
    sign: You could thump his chest as hard as you can, and hope.
    says: "{a} {a:bring} down a fist. Several things crack, and one of them starts."
  beat:
    when: before
    stake: victim
    scene: A man who has seen it done on television is about to give $victim brandy.
    tasks:
    - name: elbow
      sign: He could be moved with an elbow.
      about: He is large, and means very well.
      ways: {wrestling: very-easy, "sports:football": easy, strength: easy}
      passed: "{a} {a:move} the man a yard to the left, where he drinks it himself."
      failed: "{a} {a:bounce} off. \"Give him air,\" says the man."
    - name: authority
      sign: He would give way to a voice of authority.
      about: He only wants to be told to go and boil something.
      ways: {medicine: very-easy, first-aid: easy, teaching: easy, "performance:acting": easy}
      passed: "{a} {a:send} him for blankets, a long way off."
      failed: He asks to see {a's} qualifications.
    last-resort:
      name: wait
      sign: You could wait until he has finished.
      says: "{a} {a:wait}. Most of the brandy goes down the wrong way."
  course: The ambulance comes, and leaves without its siren. Somebody gathers up the oranges.
  saved: $victim, eighty-one, was brought round at $place by $angel, and is complaining of his ribs.
  lost: $victim, eighty-one, died at $place, four hundred yards from a doctor.

dog-theft:
  name: a dog theft
  venues: [park, street]
  call: Barking at $place, and a blind woman calling a name over and over.
  scene: A yellow dog in a harness has sat down, and is being dragged toward a sack.
  victim:
    name: blind woman
    pronouns: she
    description: She is holding one end of a cut lead. She knows exactly where each of them is standing.
    doing: "{a} is saying \"Biscuit, stay,\" in a perfectly steady voice."
    thanks: They wanted her for the fighting dogs to practise on. She'd have tried to help them across the road.
  crook: dog thief
  criminals: [1, 3]
  objective: stop-runner
  doing: ["{a} is hauling on a harness, and getting nowhere.", "{a} holds out a sausage, with a sack behind it."]
  greeting: '"It''s my dog," says {a}. "Come on, Killer."'
  approaches:
  - name: symptoms
    how: talk
    sign: The dog is drooling, and that could be made into symptoms.
    about: It is only the sausage. But anyone who has been licked might like to lie down and wait for a van.
    ways: {veterinary: easy, science: average, convince: above-average, intellect: difficult}
    passed: "{a} {a:ask}, from a distance, whether anybody has been licked. They beg to be taken somewhere with a doctor."
    failed: "{a} {a:describe} rabies. The dog wags her tail."
  - name: whistle
    how: sneak
    sign: The dog would come to the right whistle.
    about: She can back out of that harness whenever she likes. She is waiting to be told that it is allowed.
    ways: {animal-handling: very-easy, riding: easy, stealth: average, intellect: above-average}
    passed: "{a} {a:give} two low notes. The dog steps out of her harness, collects her owner and leaves."
    failed: The dog looks straight at where {a} {a:are} hiding, and barks a welcome.
  beat:
    when: after
    stake: clue
    scene: The sack has been used before, and the dog is taking a great interest in it.
    tasks:
    - name: follow her nose
      sign: You could let her follow her nose.
      about: She is not trained for it, and is longing to try.
      ways: {animal-handling: very-easy, tracking: very-easy, health: average}
      passed: "{a} {a:are} towed round three corners and back, past a door that she growls at."
      failed: "{a} {a:are} led straight to the sausage."
    - name: hairs
      sign: The sack is full of hairs.
      about: There are six dogs here, and sawdust of a kind that is not sold for pets.
      ways: {veterinary: very-easy, naturalist: very-easy, science: easy, criminal-investigation: easy}
      passed: "{a} {a:sort} the hairs on a sleeve, and {a:learn} something of where $gang keep things."
      failed: "{a} {a:sneeze}, and that is the end of the evidence."
    last-resort:
      name: bin it
      sign: You could bin it.
      says: "{a} {a:put} the sack in a bin. The dog watches it go."
  course: The sack is carried off. She stands where she is, because she does not know the way from here.
  saved: $victim's guide dog is back at work after $angel caught $gang with a sack at $place.
  lost: LOST at $place, a yellow dog, answers to Biscuit. Needed.

dangling:
  name: a debt collection
  venues: [roof]
  call: A man is being held off the edge at $place by his ankles. Small change is falling.
  scene: Two shoes stick up over the edge, with the soles toward you.
  victim:
    name: gambler
    pronouns: he
    description: He borrowed two hundred, has paid back six, and owes nine. His face is a deep plum.
    doing: "{a} is upside down, proposing instalments."
    thanks: Never again. I mean it. What would you say the odds were, of you coming by just then?
    threatened: true
  crook: collector
  criminals: [2, 3]
  doing: ["{a} has an ankle, and is complaining of cramp.", "{a} is reading out the interest."]
  greeting: '"Don''t make me jump," says {a}. "For his sake."'
  approaches:
  - name: wager
    how: talk
    sign: They are bored, and would not refuse a wager.
    about: One toss of a coin. Heads, they haul him in and come quietly. It had better be heads.
    ways: {gambling: average, sleight-of-hand: average, streetwise: difficult, coordination: very-difficult}
    passed: "{a} {a:call} heads, and then best of three, and then of five. They are sick about it, but a bet is a bet."
    failed: The coin comes down tails. So, out of {a's} sleeve, does the other one.
  - name: drainpipe
    how: sneak
    sign: A drainpipe goes down past his head to a sill.
    about: He could be taken from below, if he undid his laces.
    ways: {mountaineering: easy, acrobatics: average, jumping: average, strength: difficult}
    passed: "{a} {a:draw} $victim in at a window. They are left threatening a pair of shoes."
    failed: The pipe leans gently out from the wall, and brings {a} into view.
  beat:
    when: after
    stake: crook
    scene: It was all over, until somebody thought about the sentence. $crook has gone over the parapet with the account book, on to the next roof.
    tasks:
    - name: leap
      sign: It is not much of a leap.
      about: It is seven feet across, and a great deal more down.
      ways: {jumping: very-easy, acrobatics: easy, strength: average}
      passed: "{a} {a:land} on $crook, who had stopped to be sick. The way back is by the stairs."
      failed: "{a} {a:get} as far as the gutter, and {a:are} some time getting out of it."
      harm: 3
    - name: slate
      sign: A loose slate lies to hand.
      about: It need only arrive behind the knee.
      ways: {small-objects: very-easy, "sports:baseball": very-easy, knives: easy}
      passed: "{a} {a:skim} the slate. $crook sits down, slides to the edge, and asks to be fetched."
      failed: "{a} {a:hit} a chimney pot, fair and square."
    last-resort:
      name: wave
      sign: You could wave.
      says: "{a} {a:watch} $crook dwindle among the aerials."
  course: Somebody sneezes. There is an awning, and it takes some of the fall.
  saved: $victim, a debtor of $gang, was turned the right way up at $place by $angel.
  lost: $victim broke both legs below $place. $Gang have sent flowers, and added them to the bill.

initiation:
  name: an initiation
  venues: [street, park, platform]
  hours: day
  lasts: 360
  call: A teacher reports one of her class with $gang at $place, and does not like the look of it.
  scene: A school bag has been put down, and a half brick is being offered in its place.
  victim:
    name: schoolgirl
    pronouns: she
    age: child
    description: Thirteen. She has only to hit the next person who comes by, and then nobody will touch her brother.
    doing: "{a} is looking at the brick, and has not taken it yet."
    thanks: I wasn't going to. I might have been going to. I've missed double maths.
  crook: recruiter
  criminals: [1, 3]
  doing: ["{a} is saying that everybody feels like that, the first time.", "{a} is picking out somebody small for her."]
  greeting: '"There you are," says {a}. "That one will do."'
  approaches:
  - name: lesson
    how: talk
    sign: There is a lesson in this, and not only for her.
    about: Somebody once held out the same brick to them. They could be asked, in front of her, how it has gone.
    ways: {teaching: average, streetwise: above-average, convince: above-average, intellect: difficult}
    passed: "{a} {a:ask} how many are left of those who joined that year. It is counted on one hand, and the brick is put down."
    failed: "{a} {a:sound} exactly like an assembly."
  - name: snapshot
    how: talk
    sign: One snapshot of this would be worth five years.
    about: A grown face, a child and a brick, all in one frame. They need only believe that it has been sent.
    ways: {photography: easy, journalism: average, "artistic-expression:drawing": average, intellect: very-difficult}
    passed: "{a} {a:get} a very good likeness, and {a:mention} who else has it. It seems best to them to go quietly."
    failed: "{a} {a:get} a clear picture of a thumb."
  - name: signal
    how: sneak
    sign: She keeps glancing this way, and would see a signal.
    about: She wants to run. She needs to be told which way, and when.
    ways: {"language:sign": very-easy, lip-reading: easy, "sports:football": easy, stealth: average, coordination: above-average}
    passed: "{a} {a:count} down on three fingers, and she is off like a hare, with her bag."
    failed: "{a} {a:beckon}, and the wrong person comes."
  beat:
    when: after
    stake: victim
    scene: $victim has not gone. They know where her brother goes to school, and she wants to know what happens tomorrow.
    tasks:
    - name: plan
      sign: She needs a plan, with times in it.
      about: Another way home, a door to knock at, and somebody who will be in.
      ways: {streetwise: very-easy, "navigation:city": very-easy, intellect: average}
      passed: "{a} {a:draw} it on the back of her timetable. She checks it for mistakes, and puts it in her shoe."
      failed: "{a} {a:suggest} telling a grown-up. She looks at {a:him} with pity."
    - name: dojo
      sign: The dojo has a class on Saturdays.
      about: It would be somewhere to belong that has no brick in it.
      ways: {teaching: very-easy, martial-arts: average, convince: easy}
      passed: "{a} {a:show} her how to get a wrist back. She asks if her brother can come."
      failed: "{a} {a:make} it sound like more school."
    last-resort:
      name: promise
      sign: You could promise that it will be all right.
      says: "{a} {a:promise}. $victim has had those before."
  course: She takes the brick. Afterwards she is sick, and they pat her on the back.
  saved: $Gang are one recruit short, after $angel came by $place in school hours.
  lost: A passer-by was struck with a brick at $place. The police are looking for a child.
