# Accidents that take two steps to put right. The keys are in ../../areas/incident_schema.py.
balloons:
  name: a balloon seller aloft
  venues: [street, park]
  call: A trader at $place has taken on too much stock, and is leaving.
  scene: Two hundred balloons are going slowly up the side of a building, with boots on.
  victim:
    name: balloon seller
    pronouns: he
    description: He has been on a diet. Nobody warned him, and the strings are tied to his belt.
    doing: "{a} is treading air, and still calling out prices."
    thanks: I could see my house. The wife had someone round.
  criminals: [0, 0]
  approaches:
  - name: drainpipe
    sign: A drainpipe goes up faster than he does.
    how: work
    about: From the top it is a short jump to his ankles.
    ways: {acrobatics: easy}
    passed: "{a} {a:add} {a:his} weight, and they come down like a sycamore seed."
    failed: "{a} {a:get} one boot, and he rises the faster."
    harm: 3
  - name: staple gun
    sign: There is a staple gun on his barrow.
    how: work
    about: With a stronger spring it would carry.
    ways: {mechanic: easy}
    passed: "{a} {a:pick} them off by fives, and he lands on the last giraffe."
    failed: "{a} {a:hit} the only part that will not burst."
  - name: ballast
    sign: He could be thrown ballast.
    how: work
    about: He will catch anything that looks like money.
    ways: {coordination: average}
    passed: "{a} {a:lob} up bags of coppers until he settles."
    failed: He drops the change on {a}.
    harm: 2
  last-resort:
    name: lot
    sign: You could burst the lot, and be underneath.
    says: "{a} {a:throw} a handful of gravel, and {a:are} landed on."
    harm: 5
  beat:
    when: before
    stake: victim
    scene: One long string still trails, and is drawing $victim toward the tram wires.
    tasks:
    - name: section
      sign: The section can be switched out.
      about: There is a handle on the pole.
      ways: {electronics: easy}
      passed: "{a} {a:pull} it, and he brushes through with only a squeak."
      failed: "{a} {a:stop} a tram in another street."
    - name: string
      sign: The string could be caught, and run with.
      about: It is the same as a kite.
      ways: {running: easy}
      passed: "{a} {a:tow} him into clear air before it snaps."
      failed: It stays an inch ahead of {a}.
    - name: door
      sign: A door could be flapped at him.
      about: It would not take much of a draught.
      ways: {strength: average}
      passed: "{a} {a:waft} him clear."
      failed: "{a} {a:fan} him on."
    last-resort:
      name: feet
      sign: You could tell him to lift his feet.
      says: "{a} {a:shout}. He lifts one. There is a smell of sock."
  course: He clears the chimneys, and is reported over the gasworks.
  saved: A flight from $place was brought in by $angel.
  lost: $victim, of $place, has come down in a reservoir, and is asked for a licence.

escapologist:
  name: an escape gone wrong
  venues: [street, park, platform]
  call: An act at $place has overrun by forty minutes, and the sack has stopped moving.
  scene: A chained mailbag lies beside a hat, with eleven cents in it.
  victim:
    name: escapologist
    pronouns: he
    description: He keeps the key in his cheek, and somebody slapped him on the back.
    doing: "{a} is a sack, saying faintly that it is all part of the show."
    thanks: Ta-da. Oh, God. Ta-da.
  criminals: [0, 0]
  approaches:
  - name: padlocks
    sign: The padlocks are real.
    how: work
    about: He was too proud for the other sort.
    ways: {lockpicking: easy}
    passed: "{a} {a:do} all six, and {a:let} him be seen to burst out."
    failed: "{a} {a:do} five, and they were the ones holding it loose."
  - name: method
    sign: The method is in an old book.
    how: work
    about: It could be read to him through the canvas.
    ways: {research: easy}
    passed: "{a} {a:get} to figure nine, and an arm comes out."
    failed: "{a} {a:turn} over two pages, and he is now also inside out."
  - name: seam
    sign: The seam is only Post Office stitching.
    how: work
    about: It needs a start.
    ways: {strength: average}
    passed: "{a} {a:rip} it from end to end, and he is delivered."
    failed: "{a} {a:lose} a nail."
    harm: 2
  last-resort:
    name: gnaw
    sign: You could gnaw through it.
    says: "{a} {a:make} a hole at last. He comes out blue, and will not work again this year."
    harm: 3
  beat:
    when: before
    stake: victim
    scene: The audience will not have it spoiled. They have paid, and have linked arms round $victim.
    tasks:
    - name: assistant
      sign: You could be his lovely assistant.
      about: It is mostly a way of pointing.
      ways: {convince: easy}
      passed: "{a} {a:gesture}, and {a:are} clapped through."
      failed: They do not find {a} lovely enough.
    - name: over
      sign: You could go in over them.
      about: They would take it for the second half.
      ways: {acrobatics: easy}
      passed: "{a} {a:land} beside the sack, with arms spread."
      failed: "{a} {a:are} passed back overhead."
    - name: out
      sign: You could tell them that he is already out.
      about: He is always at the back, in a different hat.
      ways: {intellect: average}
      passed: "{a} {a:point}, and they go off to congratulate a stranger."
      failed: A child says that the sack is groaning.
    last-resort:
      name: interval
      sign: You could wait for the interval.
      says: "{a} {a:stand} through another five minutes of his air."
  course: The crowd drifts off. He is collected with the second post.
  saved: An artiste was released at $place by $angel.
  lost: $victim, who was performing at $place, has been found at the sorting office, poorly.

parachutist:
  name: a snagged parachutist
  venues: [street, park, roof]
  call: Somebody has dropped in at $place, as far as the top of a lamp standard.
  scene: A parachute is draped over an iron bracket, and is tearing an inch at a time.
  victim:
    name: fundraiser
    pronouns: she
    age: old
    description: It is for the hospice roof, and her ninetieth. She was aiming at a field in another county.
    doing: "{a} revolves slowly overhead, with her handbag."
    thanks: Does it count if I didn't reach the ground by myself? Only it's a dollar a foot.
  criminals: [0, 0]
  approaches:
  - name: standard
    sign: The standard can be climbed.
    how: work
    about: She could come down pickaback.
    ways: {acrobatics: easy}
    passed: "{a} {a:bring} her down, and {a:are} given a mint."
    failed: "{a} {a:get} to the part that has been painted against climbing."
    harm: 3
  - name: bracket
    sign: The bracket winds down, for changing the bulb.
    how: work
    about: The gear is behind a little door.
    ways: {mechanic: easy}
    passed: "{a} {a:lower} her like a flag."
    failed: "{a} {a:light} her up."
  - name: awning
    sign: An awning could be dragged underneath.
    how: work
    about: It is attached to a barrow, and the barrow to a man.
    ways: {strength: average}
    passed: "{a} {a:get} it there as the silk goes, and she bounces twice."
    failed: It stops a yard short.
  last-resort:
    name: landing
    sign: You could be her landing.
    says: "{a} {a:stand} underneath. She keeps her feet together, as she was taught."
    harm: 6
  beat:
    when: before
    stake: victim
    scene: $victim has found a red handle, and is wondering aloud what it does.
    tasks:
    - name: leave it
      sign: She could be asked to leave it.
      about: She has never been told anything in her life.
      ways: {convince: easy}
      passed: "{a} {a:say} that it is for the staff, and she lets go at once."
      failed: '{a} {a:say} "Don''t," and she takes a better grip.'
    - name: make
      sign: The make is printed on her seat.
      about: The manual would say which handle locks it.
      ways: {research: easy}
      passed: "{a} {a:talk} her to the blue one, and the red goes dead."
      failed: "{a} {a:get} the one for a lawnmower."
    - name: hold
      sign: You could throw her something to hold.
      about: She has only the one hand free.
      ways: {coordination: average}
      passed: "{a} {a:lob} up an orange, and she starts peeling it."
      failed: She heads it back.
    last-resort:
      name: find out
      sign: You could let her find out.
      says: "{a} {a:watch} the reserve come out, and wrap her tightly by the neck and one knee."
  course: The silk parts. She does the last twenty feet unsponsored.
  saved: $victim, ninety, completed a descent at $place with $angel.
  lost: $victim fell at $place, and is now in the hospice, under the bad part of the roof.

dustcart:
  name: someone in a dustcart
  venues: [street, works]
  call: The dustcart at $place is shouting.
  scene: A refuse lorry is chewing steadily, with nobody at the controls.
  victim:
    name: novelist
    pronouns: he
    description: He threw the only copy away, as a gesture, and then thought of a better ending.
    doing: "{a} is going backward among the peelings, collecting pages."
    thanks: I've got everything but chapter nine. It's tighter without, actually.
  criminals: [0, 0]
  approaches:
  - name: ram
    sign: The ram has a dump valve.
    how: work
    about: It is under the part that drips.
    ways: {mechanic: easy}
    passed: "{a} {a:open} it, and the lorry is sick in the road, with him in the middle."
    failed: "{a} {a:select} Bulky Items."
  - name: stop button
    sign: The stop button has been taped over.
    how: work
    about: It kept stopping things.
    ways: {electronics: easy}
    passed: "{a} {a:join} two wires, and the jaw halts at his parting."
    failed: "{a} {a:get} the orange light going."
  - name: bedstead
    sign: A bedstead would jam it.
    how: work
    about: Somebody has put one out.
    ways: {strength: average}
    passed: "{a} {a:ram} it in, and he climbs out through the springs."
    failed: It is eaten, and very nearly {a}.
    harm: 3
  last-resort:
    name: dive
    sign: You could dive in after him.
    says: "{a} {a:get} him out between bites, without the book or much of a sleeve."
    harm: 6
  beat:
    when: before
    stake: victim
    scene: The lorry has begun to creep on to the next bins, by itself, taking $victim with it.
    tasks:
    - name: cab
      sign: The cab could be caught.
      about: The door is swinging.
      ways: {running: easy}
      passed: "{a} {a:hop} in, and {a:find} the handbrake under a pasty."
      failed: "{a} {a:meet} a bin."
    - name: route
      sign: It is following a route on a screen.
      about: It could be told that it is a bank holiday.
      ways: {computer-operation: easy}
      passed: "{a} {a:tell} it, and it stops dead."
      failed: "{a} {a:add} a street."
    - name: bin
      sign: It will not pass a bin with the lid up.
      about: There has to be a sticker, and a wait.
      ways: {intellect: average}
      passed: "{a} {a:raise} one lid an inch, and it halts in horror."
      failed: "{a} {a:pick} the wrong week's colour."
    last-resort:
      name: trot
      sign: You could trot behind until it stops.
      says: "{a} {a:follow}. $victim has four more households emptied on him."
  course: The crew come back from their tea, and hear him. He is got out at the tip, abridged.
  saved: An author was saved from pulping at $place by $angel.
  lost: $victim was compacted at $place. Critics had long called for it.

python:
  name: an escaped python
  venues: [street, park, home, shop]
  call: A woman at $place is wearing something that is getting tighter.
  scene: An empty hamper lies on its side, marked CEDRIC.
  victim:
    name: cabaret dancer
    pronouns: she
    description: They have worked together for nine years. It has just occurred to him that he need not.
    doing: "{a} is smiling professionally, from the top of a coil."
    thanks: He doesn't mean it. He's been off his rabbits, and I've changed my scent.
  criminals: [0, 0]
  approaches:
  - name: end
    sign: There is a right end to start from.
    how: work
    about: It has been written up, by survivors.
    ways: {research: easy}
    passed: "{a} {a:take} the tail, and {a:walk} round her eleven times."
    failed: "{a} {a:take} the other one."
    harm: 3
  - name: warmer
    sign: He would leave her for something warmer.
    how: work
    about: A fan heater could be got going in the hamper.
    ways: {electronics: easy}
    passed: "{a} {a:plug} it in, and he pours off her like a stocking."
    failed: "{a} {a:get} the cold setting, and he snuggles."
  - name: prised
    sign: He could be prised.
    how: work
    about: It is like arguing with a tyre.
    ways: {strength: average}
    passed: "{a} {a:open} one loop, and she steps out of it, on the beat."
    failed: "{a} {a:join} the act."
    harm: 3
  last-resort:
    name: arm
    sign: You could offer him your arm.
    says: "{a} {a:hold} it out, and he transfers. It is got back later, a little longer."
    harm: 6
  beat:
    when: before
    stake: victim
    scene: Each time that $victim breathes out, he takes up the slack. She keeps trying to explain this.
    tasks:
    - name: sip
      sign: She should be taught to sip air.
      about: It is done from the very top.
      ways: {first-aid: easy}
      passed: "{a} {a:get} her down to a teaspoonful a time, and he loses his place."
      failed: '{a} {a:say} "Big breath out."'
    - name: talking
      sign: She could be got to stop talking.
      about: It has not been done before.
      ways: {convince: easy}
      passed: "{a} {a:ask} her age, and there is complete silence."
      failed: She says that she quite agrees, and why.
    - name: tray
      sign: A tray could be slid in, over the ribs.
      about: There is a moment between squeezes.
      ways: {coordination: average}
      passed: "{a} {a:post} it home, and he tightens on the brewery's name."
      failed: "{a} {a:lose} the tray, and nearly the hand."
    last-resort:
      name: out
      sign: You could hear her out.
      says: "{a} {a:listen}. Near the end, a rib goes."
  course: A keeper comes from the zoo, at last, with five friends. She has gone a colour that does not suit her.
  saved: An act at $place was split up by $angel.
  lost: $victim was crushed at $place. Her partner is going on alone.

automatic-lavatory:
  name: someone shut in a lavatory
  venues: [street, platform, park]
  call: The automatic convenience at $place has decided that it is empty, and is about to wash itself.
  scene: A steel cabin is playing light music, and filling with steam.
  victim:
    name: bishop's secretary
    pronouns: he
    description: He is so slight that the floor has not noticed him. He has not liked to shout.
    doing: "{a} is tapping on a steel door, from inside, with one knuckle."
    thanks: I have never been so clean. I don't think that I shall go again.
  criminals: [0, 0]
  approaches:
  - name: panel
    sign: The panel has an engineer's menu.
    how: work
    about: It is behind Rate Your Visit.
    ways: {computer-operation: easy}
    passed: "{a} {a:declare} him a blockage, and he is ejected."
    failed: "{a} {a:select} Deep Clean."
  - name: service hatch
    sign: The service hatch has a plain lock.
    how: work
    about: It gives on the back of the mirror.
    ways: {lockpicking: easy}
    passed: "{a} {a:draw} him out between the soap and the paper."
    failed: "{a} {a:open} the coin box, and {a:are} stared at."
  - name: door
    sign: The door slides, in principle.
    how: work
    about: There is room for fingertips.
    ways: {strength: average}
    passed: "{a} {a:force} it, and he comes out on a wave."
    failed: It thanks {a}, and shuts harder.
    harm: 2
  last-resort:
    name: kick
    sign: You could kick the roof vent in, and take the rinse.
    says: "{a} {a:haul} him out through the scalding part."
    harm: 5
  beat:
    when: before
    stake: victim
    scene: A voice is counting down to the bleach. $victim can be heard folding his clothes.
    tasks:
    - name: pump
      sign: The pump is fed from outside.
      about: It is the yellow wire.
      ways: {electronics: easy}
      passed: "{a} {a:pull} it, and there is only a dry cough."
      failed: "{a} {a:stop} the music."
    - name: jump
      sign: He could be got to jump.
      about: It might register. He does not feel that it is his place.
      ways: {convince: easy}
      passed: "{a} {a:get} one good hop out of him, and the count starts again."
      failed: He rises on his toes, once.
    - name: coin
      sign: Another coin would confuse it.
      about: The slot is closing.
      ways: {coordination: average}
      passed: "{a} {a:get} one in edgeways, and it stops to think."
      failed: It is returned, with the price.
    last-resort:
      name: eyes
      sign: You could tell him to shut his eyes.
      says: "{a} {a:call} through the door. $victim will be fair-haired from now on."
  course: The door opens by itself, after the hot wax.
  saved: A gentleman was let out at $place by $angel, and asks us not to say of what.
  lost: $victim is being treated for cleanliness, after twenty minutes at $place.

wet-tar:
  name: someone stuck before a roller
  venues: [street]
  call: A steamroller is loose at $place. There is no hurry, but there is a man in the tar.
  scene: A road roller is coming on at the pace of a queue, with nobody on it.
  victim:
    name: jogger
    pronouns: he
    description: He took a short cut, and lost both shoes, then put a hand down. He has had eleven minutes to watch it come.
    doing: "{a} is on all fours in the new road, looking over his shoulder."
    thanks: Could you stop my watch for me? It's going to ruin my average.
  criminals: [0, 0]
  approaches:
  - name: regulator
    sign: The regulator has been left open.
    how: work
    about: It is one of nine brass things.
    ways: {mechanic: easy}
    passed: "{a} {a:climb} up and {a:shut} it, with his laces under the rim."
    failed: "{a} {a:find} the whistle."
  - name: pull
    sign: He would come up with a straight pull.
    how: work
    about: It is like getting a plaster off a road.
    ways: {lifting: easy}
    passed: "{a} {a:pluck} him, with four separate pops."
    failed: "{a} {a:sink} to the ankles."
    harm: 2
  - name: wheel
    sign: The wheel could be put over.
    how: work
    about: It is forty turns to the nearest hedge.
    ways: {strength: average}
    passed: "{a} {a:spin} it, and the roller goes by to see about a bus shelter."
    failed: It is thirty-nine turns of slack.
  last-resort:
    name: dig
    sign: You could go in and dig, with your hands.
    says: "{a} {a:get} him out, less his shorts, and will be picking it off until Christmas."
    harm: 5
  beat:
    when: before
    stake: victim
    scene: The tar is still hot, and $victim's free hand is the only part of him that is not cooking.
    tasks:
    - name: cooled
      sign: It should be cooled, and not pulled.
      about: There is a crate of milk.
      ways: {first-aid: easy}
      passed: "{a} {a:pour} on six pints, and he stops sizzling."
      failed: "{a} {a:try} butter, and he smells delicious."
    - name: hydrant
      sign: The hydrant has a cap on.
      about: It wants a five-sided key.
      ways: {lockpicking: easy}
      passed: "{a} {a:get} it off, and he disappears gratefully in steam."
      failed: "{a} {a:make} it round."
    - name: tiptoe
      sign: You could tiptoe out with a bucket.
      about: It is bearable if you keep moving.
      ways: {health: average}
      passed: "{a} {a:douse} him, and {a:dance} back."
      failed: "{a} {a:need} the bucket halfway."
    last-resort:
      name: blow
      sign: He can blow on it.
      says: "{a} {a:advise} this. $victim will have no fingerprints, and no use for the fact."
  course: The driver gets back in time for most of him.
  saved: A runner was lifted from the surface of $place by $angel.
  lost: $victim is in hospital after an accident at $place, and takes a much wider shoe.

armour:
  name: someone shut in armour
  venues: [street, park, shop]
  call: A knight has fallen at $place, and is not answering to "sir".
  scene: A full suit of plate lies on its back, with steam coming from the slits.
  victim:
    name: quantity surveyor
    pronouns: he
    description: At weekends he is Sir Bors. It was made to his measurements of six years ago, and he has had a pasty.
    doing: "{a} lies like a dropped stove, moving one finger."
    thanks: Gramercy. Sorry. Cheers. Has anyone seen a Volvo?
  criminals: [0, 0]
  approaches:
  - name: rivets
    sign: The rivets could be drifted out.
    how: work
    about: It is much like doing an exhaust.
    ways: {mechanic: easy}
    passed: "{a} {a:take} off the front, and he rises like dough."
    failed: "{a} {a:tighten} the codpiece."
  - name: order
    sign: There is an order for undoing it.
    how: work
    about: A squire wrote it down in 1450.
    ways: {research: easy}
    passed: "{a} {a:begin} at the left heel, and he falls apart in a minute."
    failed: "{a} {a:follow} the one for a horse."
  - name: helm
    sign: The helm would unscrew.
    how: work
    about: It must be stopped before the head does.
    ways: {strength: average}
    passed: "{a} {a:get} it off, with a pop, on something like a beetroot."
    failed: "{a} {a:leave} it facing backward."
  last-resort:
    name: tin opener
    sign: You could open him with a tin opener.
    says: "{a} {a:go} all round the edge, and {a:find} out how sharp that leaves it. The suit cost more than his car."
    harm: 4
  beat:
    when: before
    stake: victim
    scene: $victim has come down with his head in a gutter, and the helmet is filling.
    tasks:
    - name: sat up
      sign: He could be sat up.
      about: It is twenty stone, with no handles.
      ways: {lifting: easy}
      passed: "{a} {a:prop} him on a bollard, and he drains."
      failed: "{a} {a:get} him halfway, and he rings."
    - name: tube
      sign: A tube would go through the visor.
      about: There is a straw in that milkshake.
      ways: {first-aid: easy}
      passed: "{a} {a:thread} it in, and there is a grateful slurp."
      failed: "{a} {a:find} his ear."
    - name: drain
      sign: The drain is only blocked with leaves.
      about: It is just under his plume.
      ways: {coordination: average}
      passed: "{a} {a:hook} them out, and the tide falls."
      failed: "{a} {a:add} the plume."
    last-resort:
      name: drink
      sign: He can drink it.
      says: "{a} {a:suggest} that. $victim gets through a good deal, and will have something medieval by Tuesday."
  course: The brigade cut him out at last, with the thing for cars.
  saved: A knight in distress at $place was rescued by $angel.
  lost: $victim was overcome in his armour at $place. It will do for the tomb.

stilts:
  name: a stranded stilt walker
  venues: [street, park]
  call: Somebody at $place is fourteen feet tall, and has cramp.
  scene: Two very long striped legs are going round and round one spot.
  victim:
    name: stilt walker
    pronouns: they
    description: They cannot stand still without falling, and the friend with the ladder has met somebody.
    doing: "{a} is overhead, marking time and sobbing."
    thanks: Everybody's so big. I'd forgotten about faces, I only get partings.
  criminals: [0, 0]
  approaches:
  - name: balcony
    sign: A balcony is level with their belt.
    how: work
    about: They pass it once a lap.
    ways: {acrobatics: easy}
    passed: "{a} {a:lean} out and {a:unbuckle} them, and the legs go on alone."
    failed: "{a} {a:get} the hat."
    harm: 2
  - name: stilts
    sign: The stilts are telescopic.
    how: work
    about: There is a pin in each, to be done on the move.
    ways: {mechanic: easy}
    passed: "{a} {a:let} them down a foot a lap."
    failed: "{a} {a:do} all of one side first."
  - name: poles
    sign: Both poles could be held, and walked down.
    how: work
    about: It is a caber, in reverse.
    ways: {strength: average}
    passed: "{a} {a:lay} them gently along the pavement."
    failed: "{a} {a:are} stepped on, from a height."
    harm: 3
  last-resort:
    name: timber
    sign: You could shout timber, and catch.
    says: "{a} {a:judge} it nicely, and {a:are} driven in like a peg."
    harm: 6
  beat:
    when: before
    stake: victim
    scene: A terrier has got hold of one trouser leg, and $victim has started to go in smaller circles.
    tasks:
    - name: moving
      sign: It would sooner have a moving ankle.
      about: Yours would do.
      ways: {running: easy}
      passed: "{a} {a:lead} it round the block, and {a:lose} it at a butcher's."
      failed: It prefers the long one.
    - name: owner
      sign: Its owner says that it is only playing.
      about: She has a lead, somewhere.
      ways: {convince: easy}
      passed: "{a} {a:mention} what is going to land on it, and she scoops it up."
      failed: She says that it can tell when people are tall.
    - name: unhooked
      sign: It could be unhooked as it swings by.
      about: It is about at waist height now.
      ways: {coordination: average}
      passed: "{a} {a:field} it, with a yard of stripe."
      failed: It changes its grip to {a}.
    last-resort:
      name: tire
      sign: You could let it tire.
      says: "{a} {a:wait}. Something goes in $victim's knee, a long way up."
  course: They come down by degrees, across three gardens.
  saved: An entertainer was brought down to earth at $place by $angel.
  lost: $victim fell at $place, and was picked up in the next street.

pillar-box:
  name: an arm in a pillar box
  venues: [street, platform]
  call: A woman at $place is in the post up to the shoulder, and turning a funny colour.
  scene: A pillar box is being embraced.
  victim:
    name: bridesmaid
    pronouns: she
    description: She wrote and told her sister what she thought of him. She had it by the corner when her elbow locked.
    doing: "{a} has her cheek against the times of collection."
    thanks: I've got it. No. This is somebody's gas bill. Oh, well, she ought to know.
  criminals: [0, 0]
  approaches:
  - name: door
    sign: The door could be opened.
    how: work
    about: Then she could be pushed from the other end.
    ways: {lockpicking: easy}
    passed: "{a} {a:fold} her fingers from inside, and she is returned to sender."
    failed: "{a} {a:open} it, and she swings out with it."
  - name: elbow
    sign: The elbow has only slipped.
    how: work
    about: It will go if the thumb is turned down.
    ways: {first-aid: easy}
    passed: "{a} {a:turn} it, and she slides out like a drawer."
    failed: "{a} {a:get} her in a little further."
  - name: slot
    sign: The slot is cast iron, but old.
    how: work
    about: A jack handle would find out how old.
    ways: {strength: average}
    passed: "{a} {a:widen} it to take parcels."
    failed: The handle comes back at {a}.
    harm: 3
  last-resort:
    name: heave
    sign: You could just heave, with a foot on the crown.
    says: "{a} {a:go} over backward with her. She has left the sleeve, and some of what was in it."
    harm: 3
  beat:
    when: before
    stake: victim
    scene: A man with forty Christmas cards is posting them anyway, down the side of $victim, with a ruler.
    tasks:
    - name: quicker
      sign: He could be told of a quicker box.
      about: There is one that goes at five past.
      ways: {convince: easy}
      passed: "{a} {a:send} him off at a trot."
      failed: He has always used this one.
    - name: stamps
      sign: His stamps are the old sort.
      about: They have not been valid since the spring.
      ways: {notice: easy}
      passed: "{a} {a:point} it out, and he goes away to write to somebody."
      failed: He has brought extra, and licks them on her.
    - name: ruler
      sign: You could take away his ruler.
      about: He is wiry.
      ways: {strength: average}
      passed: "{a} {a:snap} it into six-inch lengths."
      failed: "{a} {a:get} it across the knuckles."
    last-resort:
      name: twelve
      sign: He has only twelve to go.
      says: "{a} {a:let} him finish. $victim can no longer feel the hand."
  course: The postman comes, and says that she is now the property of the addressee.
  saved: A late item was withdrawn from the post at $place by $angel.
  lost: $victim was nine hours in a box at $place, being second class.

magnet:
  name: someone on a magnet
  venues: [street, works, water]
  call: A scrap crane at $place has picked up a man, and the driver has headphones on.
  scene: An iron disc is swinging toward a crusher, with a fringe of bicycles.
  victim:
    name: motorcyclist
    pronouns: he
    age: old
    description: He has come off so often that he is mostly pins. He was only walking past.
    doing: "{a} is spread on the underside of a magnet, by the hip and both shins."
    thanks: They told me at the hospital I'd hardly know they were there.
  criminals: [0, 0]
  approaches:
  - name: current
    sign: The current could be let down slowly.
    how: work
    about: Then things would drop off in order of weight.
    ways: {electronics: easy}
    passed: "{a} {a:ease} it back, and he peels away on to a mattress."
    failed: "{a} {a:turn} it up, and {a:lose} {a:his} keys."
  - name: jib
    sign: The jib leads to the cab.
    how: work
    about: The driver would notice a face on the windscreen.
    ways: {acrobatics: easy}
    passed: "{a} {a:appear} upside down, and {a:point}. He is set down like an egg."
    failed: The driver puts the wipers on.
    harm: 3
  - name: slide
    sign: He would slide to the edge.
    how: work
    about: It is the way with magnets.
    ways: {strength: average}
    passed: "{a} {a:get} a boot as it dips, and {a:drag} him off the rim."
    failed: "{a} {a:go} up too, by the belt buckle."
    harm: 2
  last-resort:
    name: plug
    sign: You could pull the plug, and be under the bicycles.
    says: "{a} {a:catch} him, and then everything else."
    harm: 6
  beat:
    when: before
    stake: victim
    scene: The magnet is about to pass over a heap of old cutlery, with $victim facing down.
    tasks:
    - name: car door
      sign: A car door would cover the heap.
      about: It would go up flat, like a lid.
      ways: {lifting: easy}
      passed: "{a} {a:sling} it on, and he gets nothing worse than a handle."
      failed: "{a} {a:stir} them up."
    - name: barrow
      sign: The barrow that it is in could be run clear.
      about: There are about four seconds.
      ways: {running: easy}
      passed: "{a} {a:get} it away, with all the forks pointing backward."
      failed: "{a} {a:arrive} with it directly underneath."
    - name: dustbin lid
      sign: You could toss him a dustbin lid.
      about: It will find its own way, for the last yard.
      ways: {coordination: average}
      passed: "{a} {a:skim} it up, and there is a noise like hail."
      failed: It sticks on next to him.
    last-resort:
      name: clench
      sign: You could call out to clench.
      says: "{a} {a:call}. $victim is laid for twelve."
  course: He is dropped in with the rest, and noticed just before the second squeeze.
  saved: $victim has been detached from a crane at $place by $angel.
  lost: A pensioner taken for scrap at $place came to eleven dollars.

gobstopper:
  name: a choking
  venues: [street, shop, platform, park]
  call: A man at $place is pointing at his neck. People are guessing.
  scene: A paper bag of sweets has been dropped, and the big one is not in it.
  victim:
    name: auctioneer
    pronouns: he
    description: He has not been silent for so long since he was born. He is going through the same colours as the gobstopper.
    doing: "{a} is making bids with both hands."
    thanks: Gone. Gone, to the Angel on my left. Oh, I thought I was.
  criminals: [0, 0]
  approaches:
  - name: thrust
    sign: There is a thrust for this.
    how: work
    about: It goes in and up, like a bad dance.
    ways: {first-aid: easy}
    passed: "{a} {a:give} one, and a window breaks across the way."
    failed: "{a} {a:get} his breakfast round the side of it."
  - name: upended
    sign: He could be upended.
    how: work
    about: He is about the size of a wardrobe, and has less to hold.
    ways: {lifting: easy}
    passed: "{a} {a:bump} him twice on his hat, and it rolls out."
    failed: "{a} {a:get} his loose change."
  - name: shoulders
    sign: He could be hit between the shoulders.
    how: work
    about: Many have wanted to.
    ways: {strength: average}
    passed: "{a} {a:swing}, and it is knocked down to a lady at the back."
    failed: "{a} {a:seat} it more firmly."
  last-resort:
    name: fingers
    sign: You could go in with two fingers.
    says: "{a} {a:hook} it out. He bites, and will not have a voice for months."
    harm: 3
  beat:
    when: before
    stake: victim
    scene: $victim has panicked, and is running away from anybody who might help.
    tasks:
    - name: caught
      sign: He can be caught.
      about: He has only the one lungful.
      ways: {running: easy}
      passed: "{a} {a:bring} him up by the coat-tails."
      failed: He has a wonderful pair of lungs.
    - name: turning
      sign: He keeps turning left.
      about: He will be by again.
      ways: {notice: easy}
      passed: "{a} {a:put} out an arm, and he runs into it."
      failed: He goes right.
    - name: raised hand
      sign: He has never been able to pass a raised hand.
      about: A catalogue would help.
      ways: {intellect: average}
      passed: "{a} {a:lift} one finger, and he stops dead to point at it."
      failed: "{a} {a:scratch} an ear instead, and he takes it as a withdrawal."
    last-resort:
      name: drops
      sign: You could wait until he drops.
      says: "{a} {a:follow} at a walk. $victim goes down on his face."
  course: It is sucked small enough in the end, but he has been without air for a long time.
  saved: A lot was withdrawn from an auctioneer at $place by $angel.
  lost: $victim choked at $place. His effects will be sold in silence.

vending-machine:
  name: a toppled vending machine
  venues: [street, platform, shop, works]
  call: A machine at $place has fallen on a customer. It is still lit.
  scene: A snack machine lies face down, a few inches off the ground, humming.
  victim:
    name: hotel porter
    pronouns: she
    description: Her crisps stuck, and she gave it a little shake. She can see them from where she is.
    doing: "{a} is two feet and a voice."
    thanks: They dropped, you know. Just at the end. I've been lying on them.
  criminals: [0, 0]
  approaches:
  - name: lifted
    sign: It could be lifted by one corner.
    how: work
    about: It is mostly air, like the crisps.
    ways: {lifting: easy}
    passed: "{a} {a:raise} it to the knee, and she rows herself out."
    failed: "{a} {a:set} it down again, with an apology."
    harm: 2
  - name: vend
    sign: It could be told to vend everything.
    how: work
    about: The cans are half the weight, and would act as rollers.
    ways: {computer-operation: easy}
    passed: "{a} {a:key} in the code, and it trundles off her on its own stock."
    failed: "{a} {a:order} her a hot soup."
  - name: lever
    sign: A lever is wanted, and something to put under it.
    how: work
    about: There is a signpost, and a Bible.
    ways: {intellect: average}
    passed: "{a} {a:get} the distances right, and {a:do} it with one hand."
    failed: "{a} {a:lift} the wrong thing, and it hits {a:him}."
    harm: 2
  last-resort:
    name: back
    sign: You could get your back under it.
    says: "{a} {a:stand} up, with a sound like celery. She is dragged out, flatter."
    harm: 6
  beat:
    when: before
    stake: victim
    scene: The hot drinks side has sprung a leak, and the oxtail is working its way toward $victim's ear.
    tasks:
    - name: boiler
      sign: The boiler has its own switch.
      about: It is on the back, which is now the top.
      ways: {electronics: easy}
      passed: "{a} {a:turn} it off, and it arrives merely tepid."
      failed: "{a} {a:add} froth."
    - name: back panel
      sign: The back panel would give you the tap.
      about: It has one of those round locks.
      ways: {lockpicking: easy}
      passed: "{a} {a:open} up, and {a:shut} off the soup."
      failed: "{a} {a:win} a token."
    - name: dammed
      sign: It could be dammed with cups.
      about: They are coming out anyway.
      ways: {coordination: average}
      passed: "{a} {a:lead} it away to a drain."
      failed: "{a} {a:make} a sort of funnel."
    last-resort:
      name: head
      sign: She could turn her head.
      says: "{a} {a:suggest} it. $victim gets it in the other ear."
  course: The owners send a man on the next working day. He refills it first.
  saved: A customer was dispensed at $place, after $angel applied pressure.
  lost: $victim was crushed by a machine at $place, and has been offered her dollar back.

cradle:
  name: a cradle adrift
  venues: [street, roof, works]
  call: One end of a painter's cradle has let go at $place. So has one end of the painter.
  scene: A plank hangs straight down the face of a hoarding, dripping flesh pink.
  victim:
    name: sign painter
    pronouns: she
    description: She stepped back to look at it. She is holding on to the lower lip of a forty-foot toothpaste advertisement.
    doing: "{a} dangles from an enormous smile."
    thanks: I could see from there that the teeth were wrong. It's been worth it, in a way.
  criminals: [0, 0]
  approaches:
  - name: winch
    sign: The winch has only jumped its drum.
    how: work
    about: The plank could be brought up level, under her feet.
    ways: {mechanic: easy}
    passed: "{a} {a:wind} it true, and she steps on and picks up her brush."
    failed: "{a} {a:let} go the other end."
  - name: lettering
    sign: The lettering stands out a few inches.
    how: work
    about: It is an easy climb as far as the W.
    ways: {acrobatics: easy}
    passed: "{a} {a:go} up by WHITER, and {a:bring} her down by BRIGHTER."
    failed: The dot comes off an i.
    harm: 4
  - name: rope
    sign: The rope could be held by hand.
    how: work
    about: She would come down it if it kept still.
    ways: {strength: average}
    passed: "{a} {a:take} the strain, and she slides down, leaving a stripe."
    failed: It runs, and takes {a's} palms with it.
    harm: 3
  last-resort:
    name: fall
    sign: You could break her fall.
    says: "{a} {a:spread} {a:his} arms. The painter comes first, and then the paint."
    harm: 6
  beat:
    when: before
    stake: victim
    scene: A five-gallon tin is walking along the ledge above $victim, a little further with each gust.
    tasks:
    - name: string
      sign: There is a string on its handle.
      about: The other end is down here, among a dozen.
      ways: {notice: easy}
      passed: "{a} {a:pick} the right one, and {a:make} it fast."
      failed: "{a} {a:lower} her lunch."
    - name: window
      sign: There is a man at a window beside it.
      about: He does not like to get involved.
      ways: {convince: easy}
      passed: "{a} {a:tell} him that it is free paint, and it is whisked indoors."
      failed: He draws the blind.
    - name: stone
      sign: A stone would send it the other way.
      about: It should be hit high, and on the left.
      ways: {coordination: average}
      passed: "{a} {a:knock} it back on to the roof."
      failed: "{a} {a:hurry} it up."
    last-resort:
      name: duck
      sign: You could tell her to duck.
      says: "{a} {a:shout}. $victim looks up."
  course: The lip comes away. She lands in a skip, some of which is soft.
  saved: An artist was taken down at $place by $angel.
  lost: $victim fell from a hoarding at $place. The long pink streak is not part of the design.
