# The leads of generated cases that bear on `who`.
# The keys are in ../../city/cases/casebook.py.
social:
- source: witness
  name: the signature
  journal: $Witness once lent $who a pen, and is sorry to have been involved.
  mark: [is left-handed, is right-handed]
  learns:
  - >-
    I only saw the hand, round the edge of a door. It was the left, and it dragged its cuff through
    the ink.
  - I only saw the hand, round the edge of a door. It was the right, and it kept my pen.
  tasks:
  - name: reassurance
    sign: Some reassurance is called for.
    about: Lending a pen is not an offence, but it will take saying.
    ways: {convince: easy, social-grace: easy, intellect: above-average}
    passed: "{a} {a:explain} that pens are outside the law, and $witness breathes out."
    failed: "{a} {a:use} the word \"accessory\"."
  - name: legal advice
    sign: Free legal advice might be welcome.
    about: There is a section that protects those who come forward.
    ways: {"law:criminal": very-easy}
    passed: "{a} {a:quote} the section, with its number."
    failed: "{a} {a:quote} the section after it, which is about penalties."
- source: witness
  name: the cough
  journal: $Witness stood behind $who in a dark doorway, sheltering from the rain.
  mark: [smokes, does not smoke]
  learns:
  - Three cigarettes in ten minutes, each lit off the last. I had to air my coat.
  - One of the gang offered a packet, and got a lecture on lungs.
  tasks:
  - name: small talk
    sign: It might come out in small talk.
    about: Begin with the rain, and work inward.
    ways: {social-grace: very-easy, streetwise: easy, intellect: above-average}
    passed: "{a} {a:get} from the weather to the doorway without a join."
    failed: "{a} {a:get} a very full account of the rain."
  - name: chest
    sign: That wetting has left a chest which somebody should listen to.
    about: People tell things to whoever is tapping them.
    ways: {medicine: very-easy, first-aid: easy}
    passed: "{a} {a:prescribe} steam, and {a:are} confided in."
    failed: "{a} {a:have} cold hands."
- source: scene
  name: the card school
  journal: Some hangers-on of $gang play cards here, and discuss their betters.
  mark: [is in debt, owes nobody]
  learns:
  - "The card players all know one thing: $who owes money all over town, and is working it off."
  - "The card players all know one thing: $who has never owed a cent, and is in this for the pleasure."
  tasks:
  - name: spare seat
    sign: There is a spare seat at an upturned crate.
    about: Winners are not told anything. The art is to lose slowly.
    ways: {gambling: very-easy, intellect: above-average}
    passed: "{a} {a:lose}, so gracefully that the table grows fond of {a:him}."
    failed: "{a} {a:win} four hands running, and the talk dries up."
  - name: deal
    sign: Whoever has the deal could keep the talker in the game.
    about: He stays as long as he is getting kings.
    ways: {sleight-of-hand: easy, coordination: above-average}
    passed: "{a} {a:feed} him kings until he is hoarse."
    failed: "{a} {a:deal} him a fifth king."
- source: witness
  name: the voice
  journal: $Witness took a telephone call from $who, by a wrong number.
  mark: [has a country accent, is city born]
  learns:
  - It was a country voice. It said that the goods were down along, and called me my lover.
  - That voice was born within a mile of here. It got the whole message into one syllable.
  tasks:
  - name: impressions
    sign: Some impressions might jog the memory.
    about: Do voices until one of them is right.
    ways: {"performance:acting": very-easy, performance: easy, coordination: above-average}
    passed: "{a} {a:go} through five voices, and at the sixth $witness points."
    failed: "{a} {a:do} one that is taken for $witness."
  - name: vowels
    sign: You could go through the vowels one at a time.
    about: Anyone can report an accent, if asked the right words.
    ways: {language: easy, journalism: easy, teaching: easy}
    passed: "{a} {a:ask} how it said \"bath\", and that settles it."
    failed: "{a} {a:ask} about vowels until nobody present can say any."
- source: scene
  name: the bagman
  journal: A bagman passes here on his way from $who, with the week's instructions.
  mark: [wears spectacles, has good eyes]
  learns:
  - The bagman has been sent for a pair of spectacles, without which $who cannot read the figures.
  - >-
    The bagman's orders are written on a stamp, in letters like dust. He complains that $who can read that
    sort of thing across a room.
  tasks:
  - name: inside pocket
    sign: His inside pocket gapes when he checks his watch.
    about: He checks it at every kerb.
    ways: {pickpocket: very-easy, sleight-of-hand: average}
    passed: "{a} {a:help} him across the road."
    failed: "{a} {a:get} a handful of wet handkerchief."
  - name: new boy
    sign: He is expecting a new boy, and has not met him.
    about: It takes a cap, and a look of not being bright.
    ways: {disguise: easy, streetwise: easy, intellect: above-average}
    passed: "{a} {a:turn} up late and sniffing, and {a:are} told everything twice."
    failed: "{a} {a:arrive} at the same moment as the real one."
- source: witness
  name: the hairs
  journal: $Witness was paid to brush a coat for $who, and to forget it.
  mark: [keeps a cat, keeps no cat]
  learns:
  - It was more cat than coat. Ginger, and it sleeps on the left shoulder.
  - >-
    Not a hair on it. It had been near a cat once, and there was a note pinned on about the
    sneezing.
  tasks:
  - name: better offer
    sign: Forgetting has a price, so there is room for a better offer.
    about: It need not be money, if it is put well.
    ways: {merchant: very-easy, streetwise: easy, intellect: above-average}
    calls-on: [trade]
    passed: "{a} {a:beat} the price down to a favour, unspecified."
    failed: "{a} {a:open} too high, and {a:make} it seem dangerous."
  - name: shop talk
    sign: A little shop talk would pass, from one who has served the public.
    about: You have both had that sort of customer.
    ways: {convince: very-easy}
    only-for: [shopkeeper, cook, doorman]
    passed: "{a} {a:say} \"And no tip, I suppose,\" and it all comes out."
    failed: "{a} {a:take} the customer's side."
- source: scene
  name: the reception
  journal: A lawyer who acts for $gang is giving a party here, under an awning.
  mark: [never drinks, likes a drink]
  learns:
  - The waiter has orders to keep one jug of barley water for $who, who signed the pledge at nine.
  - The waiter has orders to keep one bottle back for $who, and then another.
  tasks:
  - name: receiving line
    sign: The receiving line is moving slowly.
    about: Nobody is stopped who seems to be bored already.
    ways: {social-grace: very-easy, convince: average}
    passed: "{a} {a:ask} after the host's knee, and {a:are} handed a glass."
    failed: "{a} {a:thank} the butler for having {a:him}."
  - name: invitation
    sign: An invitation could be run up from a cake box.
    about: It is mostly a matter of the gold edge.
    ways: {forgery: very-easy, "artistic-expression:drawing": easy, coordination: above-average}
    passed: "{a} {a:present} a card rather better than the real ones."
    failed: "{a} {a:present} a card that says SPONGE on the back."
- source: witness
  name: the footsteps
  journal: $Witness hears $who go by at night, and has been told not to have.
  mark: [has a bad knee, walks soundly]
  learns:
  - Step and drag, step and drag, and a word at every kerb. That's a knee.
  - Quick and even, and takes the steps in twos. I wish I had those legs.
  tasks:
  - name: promise
    sign: A promise of protection might be believed.
    about: It will have to sound as if you had kept one before.
    ways: {convince: easy, intellect: above-average}
    calls-on: [charm]
    passed: "{a} {a:give} {a:his} word, and it is looked over and accepted."
    failed: "{a} {a:promise} that it will probably be all right."
  - name: walk
    sign: Nothing need be said, if you can do the walk.
    about: A nod is not informing.
    ways: {"artistic-expression:dance": very-easy, acrobatics: easy, performance: easy}
    passed: "{a} {a:go} up and down in various ways until $witness nods."
    failed: "{a} {a:are} offered a chair."
- source: witness
  name: the old country
  journal: $Witness overheard $who with a foreign sailor, and can repeat the sounds.
  mark: [speaks Russian, has only English]
  learns:
  - >-
    It went back and forth with that sailor, as quick as anything. It was Russian, and they both had it.
  - The sailor had all the Russian. The other just said HOW MUCH, louder and louder.
  tasks:
  - name: sounds
    sign: The sounds could be turned back into words.
    about: They have been learned like a parrot's.
    ways: {"language:russian": very-easy, language: average, intellect: above-average}
    calls-on: [hearing]
    passed: "{a} {a:say} it back properly, and $witness remembers who said which."
    failed: "{a} {a:make} it a remark about a goat."
  - name: interview
    sign: A proper interview would get it in order.
    about: Who spoke first, and what then?
    ways: {journalism: very-easy, criminal-investigation: easy}
    passed: "{a} {a:take} it a line at a time."
    failed: "{a} {a:lead} the witness, who follows anywhere."
- source: scene
  name: the tea shop
  journal: Two of $gang sit behind a window here, quarrelling over what to get for $who.
  mark: [has a sweet tooth, takes no sugar]
  learns:
  - They settle on the large box of violet creams. It was gone in a sitting, last time.
  - They settle on a cheese. The last present was chocolates, and came back with a note.
  tasks:
  - name: their lips
    sign: Their lips are in plain view.
    about: One has a moustache, so take the other.
    ways: {lip-reading: very-easy, notice: average}
    calls-on: [sight]
    passed: "{a} {a:read} the menu in the window for a quarter of an hour."
    failed: "{a} {a:follow} it well until the buns arrive."
  - name: next table
    sign: The next table is free.
    about: It is a matter of being somebody who has always been there.
    ways: {stealth: easy, disguise: easy, coordination: above-average}
    passed: "{a} {a:become} part of the furniture, behind a teapot."
    failed: "{a} {a:are} asked to pass the sugar, and then to leave."
- source: witness
  name: the hymn
  journal: $Witness heard $who humming, and has had the tune ever since.
  mark: [goes to chapel, never goes to chapel]
  learns:
  - What I heard hummed was a chapel tune, and with the alto part. You only get that by going every week.
  - >-
    What I heard hummed was the one from the soap advertisement. When the chapel bell went, the humming
    stopped and there was language.
  tasks:
  - name: tune
    sign: Somebody might finish the tune.
    about: There are five notes to go on.
    ways: {"performance:singing": very-easy, "artistic-expression:music": very-easy, "performance:guitar": easy, intellect: above-average}
    passed: "{a} {a:supply} the sixth note, and $witness is released."
    failed: "{a} {a:put} a different tune in its place, a worse one."
  - name: sympathy
    sign: Some sympathy would not be wasted.
    about: It has been nine days.
    ways: {social-grace: easy, convince: easy}
    passed: "{a} {a:listen} so kindly that the rest comes by itself."
    failed: "{a} {a:hum} it back, and {a:are} asked to go."
- source: scene
  name: the kickabout
  journal: The children who play here run errands for $who, and tell nothing to outsiders.
  mark: [follows football, cannot abide football]
  learns:
  - The children have never seen the face, only a scarf. They are tipped double when United win.
  - The children have never seen the face, only a hand. It has confiscated three balls.
  tasks:
  - name: game
    sign: They are one short for a game.
    about: The goal is a coat and a sleeping man.
    ways: {"sports:football": very-easy, "sports:basketball": easy, "sports:baseball": easy, running: easy, coordination: above-average}
    passed: "{a} {a:lay} on the winner for the smallest, and {a:are} one of them."
    failed: "{a} {a:put} the ball on a roof."
  - name: homework
    sign: The goalkeeper is behind with his homework.
    about: It is fractions.
    ways: {teaching: very-easy, intellect: above-average}
    passed: "{a} {a:do} it with an orange, and he pays in information."
    failed: "{a} {a:get} a different answer from the book."
- source: witness
  name: the crossword
  journal: $Witness shares a bench with $who, back to back, and has never turned round.
  mark: [does the crossword, cannot do crosswords]
  learns:
  - >-
    It gets left on the bench afterwards, all filled in, in ink.
  - >-
    It gets left on the bench afterwards, with one word in it, and that sticks out at the end.
  tasks:
  - name: nine down
    sign: Some help with nine down would be welcome.
    about: It has been nine down since Tuesday.
    ways: {language: easy, research: easy, intellect: above-average}
    passed: "{a} {a:see} that it is an anagram, and $witness is in {a:his} debt."
    failed: "{a} {a:suggest} something rude, which fits."
  - name: shared bench
    sign: There is room on a shared bench, for somebody restful.
    about: Ask nothing for ten minutes.
    ways: {social-grace: very-easy, convince: easy}
    passed: "{a} {a:sit} until it is offered."
    failed: "{a} {a:sit} on the sandwiches."
- source: scene
  name: the florist
  journal: A flower seller here takes orders from $who, by notes left in a bucket.
  mark: [is courting, is courting nobody]
  learns:
  - >-
    The standing order is a dozen red roses, with a card that says "Still hoping".
  - >-
    The only order has been one cactus, for the home. Asked about a card, the note said "Who to?"
  tasks:
  - name: buttonhole
    sign: A buttonhole takes some time to pin on.
    about: She talks through the pins.
    ways: {merchant: easy, social-grace: easy, intellect: above-average}
    passed: "{a} {a:dither} between two carnations until it has all come out."
    failed: "{a} {a:choose} at once, and {a:are} done with."
  - name: greenfly
    sign: Her stock has greenfly, and she does not know.
    about: She would be grateful to whoever broke it gently.
    ways: {naturalist: very-easy, science: easy}
    passed: "{a} {a:recommend} soapy water, and {a:are} shown the notes."
    failed: "{a} {a:mention} it in front of a bride."
technical:
- source: scene
  name: the typewriter
  journal: A note from $who to $gang was dropped here, and has been trodden on.
  mark: [can touch-type, types with two fingers]
  learns:
  - Every letter is struck with the same weight, even the Q. That is a trained typist.
  - The letters have been stabbed through the paper, one at a time, with pauses for looking.
  tasks:
  - name: impression
    sign: The impression of the keys shows on the back.
    about: Hold it so that the light runs across.
    ways: {criminal-investigation: very-easy, forgery: very-easy, notice: average, intellect: above-average}
    passed: "{a} {a:tilt} the paper, and {a:read} the fingers instead of the words."
    failed: "{a} {a:learn} the make of the boot."
  - name: close-up
    sign: A close-up would show more than the eye does.
    about: It wants a low lamp and a steady hand.
    ways: {photography: very-easy, science: easy}
    passed: "{a} {a:blow} up one word until it looks like a ploughed field."
    failed: "{a} {a:get} a fine study of a thumb."
- source: record
  name: the burner phone
  journal: One of $gang stamped on a phone here. It had been taking orders from $who.
  mark: [is up before dawn, never rises before nine]
  learns:
  - Forty messages, every one sent at five in the morning, and brisk.
  - Forty messages, none before ten. One answers a dawn emergency at lunchtime, with "what".
  tasks:
  - name: circuit board
    sign: The circuit board has come through whole.
    about: He thought that the screen was the part that remembers.
    ways: {electronics: very-easy, computer-technology: very-easy, inventing: average}
    passed: "{a} {a:hold} two wires together until the phone lights up."
    failed: "{a} {a:get} as far as the tune that it plays on starting."
  - name: memory card
    sign: Its memory card would go in another phone.
    about: The password will be something that he could remember.
    ways: {computer-operation: easy, computer-programming: very-easy, intellect: above-average}
    passed: "{a} {a:try} 1234, and {a:feel} rather let down."
    failed: "{a} {a:try} three birthdays, and it wipes itself."
- source: scene
  name: the footprint
  journal: There is wet cement here, where $who stood to be paid.
  mark: [has big feet, has small feet]
  learns:
  - >-
    Two prints, as long as loaves, and sunk evenly from heel to toe. Nobody was wearing those for a
    disguise.
  - >-
    The boots were huge, but all the weight is in the middle. There was a small foot inside, and
    newspaper.
  tasks:
  - name: prints
    sign: The prints have set hard, among a good many others.
    about: Look for the pair that stood still.
    ways: {tracking: very-easy, criminal-investigation: easy, intellect: above-average}
    passed: "{a} {a:pick} out the one pair that did not fidget."
    failed: "{a} {a:measure}, with great care, {a:his} own."
  - name: plaster cast
    sign: A plaster cast would show how the weight fell.
    about: It is the same stuff as for arms.
    ways: {first-aid: easy, science: very-easy, artistic-expression: easy}
    passed: "{a} {a:lift} out a perfect sole."
    failed: "{a} {a:add} a permanent lump to the pavement."
- source: record
  name: the prescription
  journal: A chemist's bag meant for $who has gone down a grating here.
  mark: [takes sleeping pills, sleeps like a child]
  learns:
  - The name has run, but not the dose. It would put a horse to sleep, and it is a repeat.
  - It is a tonic for staying awake, with a note that the patient drops off on buses.
  tasks:
  - name: grating
    sign: The grating has not been up since it was cast.
    about: The bag is on a ledge, three feet down.
    ways: {lifting: very-easy, inventing: very-easy, strength: above-average}
    passed: "{a} {a:get} the better of the grating, and {a:fish} out the bag."
    failed: "{a} {a:recover} a bottle top."
  - name: spilt tablets
    sign: Some spilt tablets did not go down.
    about: They have a letter on one side.
    ways: {poisons: very-easy, medicine: very-easy, veterinary: easy}
    passed: "{a} {a:touch} one to {a:his} tongue, and {a:know} the rest."
    failed: "{a} {a:identify} a peppermint."
- source: record
  name: the camera
  journal: A shop's camera looks down on the spot where $who meets $gang.
  mark: [is tall, is short]
  learns:
  - The film shows everybody else's face, and one person from the chin down.
  - The film shows everybody else's face, and the top of one hat.
  tasks:
  - name: recorder
    sign: The recorder is in a box on the wall.
    about: It keeps a week, under a menu in Korean.
    ways: {computer-operation: very-easy, electronics: easy, intellect: above-average}
    passed: "{a} {a:wind} back to the night in question."
    failed: "{a} {a:set} the clock, and nothing else."
  - name: drainpipe
    sign: A drainpipe goes up to where the card is kept.
    about: It is held on mostly by paint.
    ways: {mountaineering: very-easy, acrobatics: easy, jumping: average}
    harm: 2
    passed: "{a} {a:go} up, and {a:come} down with the card in {a:his} teeth."
    failed: "{a} {a:come} down with the drainpipe."
- source: scene
  name: the glove
  journal: A glove was left on a railing here by $who, and the gang are looking for it.
  mark: [gardens, has no garden]
  learns:
  - There is potting loam in the seams, and a tomato seed that has started.
  - It has never touched anything but banisters. The only pollen on it is from a bus.
  tasks:
  - name: seams
    sign: Its seams have not been cleaned.
    about: A glove keeps a diary.
    ways: {naturalist: very-easy, science: easy, intellect: above-average}
    passed: "{a} {a:turn} it inside out over a sheet of paper."
    failed: "{a} {a:sneeze}."
  - name: stray dog
    sign: A stray dog is taking an interest in it.
    about: He could show you what it smells of, if he cared to.
    ways: {animal-handling: very-easy, veterinary: easy}
    passed: "{a} {a:put} it to the dog, who goes to a window box and gives his opinion."
    failed: "{a} {a:watch} the dog leave with the thumb."
- source: record
  name: the locker
  journal: There is a row of lockers here, and $gang leave the pay for $who in one.
  mark: [rides a bicycle, cannot ride a bicycle]
  learns:
  - Beside the envelope are a pump and a pair of trouser clips, still warm.
  - >-
    The gang once left a bicycle as a bonus. It is still there, with a note asking what one is
    supposed to do.
  tasks:
  - name: padlock
    sign: One padlock is newer than the rest.
    about: It is a good make, badly fitted.
    ways: {lockpicking: very-easy, mechanic: average, coordination: above-average}
    passed: "{a} {a:have} it off in the time that it takes to cough."
    failed: "{a} {a:leave} half a pin in it."
  - name: hinge pins
    sign: The hinge pins are on the outside.
    about: All that is needed is a nail.
    ways: {mechanical-engineering: very-easy, inventing: easy, scrounging: easy}
    passed: "{a} {a:open} the door from the wrong side."
    failed: "{a} {a:open} the locker next door, which has a sandwich in it."
- source: record
  name: the accounts
  journal: The payroll of $gang is on a laptop, in a parked van.
  mark: [has been in prison, has no record]
  learns:
  - The entry for $who has no name, only a prison number and "old rate".
  - The entry for $who has no name, only "clean, never been printed, pay extra".
  tasks:
  - name: wireless
    sign: Its wireless has been left on.
    about: The network is called NOT A GANG.
    ways: {computer-programming: very-easy, computer-operation: easy}
    passed: "{a} {a:lean} on the van, looking at {a:his} phone, and {a:have} the lot."
    failed: "{a} {a:print} something, somewhere."
  - name: van door
    sign: The van door is held with wire.
    about: The alarm is a sticker.
    ways: {lockpicking: easy, "mechanic:automobile": very-easy, strength: above-average}
    passed: "{a} {a:get} in, and {a:find} the screen still lit."
    failed: "{a} {a:find} that the alarm is not only a sticker."
- source: scene
  name: the bin bags
  journal: The gang gave $who dinner, and have put out the rubbish a long way from home.
  mark: [eats no meat, is fond of meat]
  learns:
  - Eight plates of chop bones, and one with the wrapper of a nut cutlet, marked GUEST.
  - The butcher's ticket says eight chops, and three more for the guest.
  tasks:
  - name: bags
    sign: Six bags are tied with the same knot.
    about: They have been in the warm for a week.
    ways: {scrounging: very-easy, "survival:urban": very-easy, health: above-average}
    calls-on: [disease]
    passed: "{a} {a:go} in to the shoulder, and {a:lay} out the whole meal."
    failed: "{a} {a:open} the one with the prawns in it."
  - name: top layer
    sign: The top layer might be enough, to a trained eye.
    about: What was cleared last is uppermost.
    ways: {criminal-investigation: easy, notice: average}
    calls-on: [smell]
    passed: "{a} {a:read} the dinner backward from the coffee."
    failed: "{a} {a:reconstruct} somebody else's breakfast."
- source: record
  name: the tape
  journal: An answering machine has been thrown out here, with $who on the tape.
  mark: [is hard of hearing, has sharp ears]
  learns:
  - The voice is disguised, but a hearing aid whistles all through it.
  - >-
    The voice is disguised. It breaks off to say that somebody is breathing on the extension, and
    somebody is.
  tasks:
  - name: motor
    sign: Its motor only wants a belt.
    about: A rubber band would do.
    ways: {electronics: very-easy, mechanic: easy, inventing: easy, coordination: above-average}
    passed: "{a} {a:get} it turning, a little flat."
    failed: "{a} {a:get} it turning, and it eats a yard of tape."
  - name: hiss
    sign: It plays if pushed, and there is something under the hiss.
    about: Listen to what is behind the words.
    ways: {"artistic-expression:music": easy, computer-technology: easy, notice: average}
    calls-on: [hearing]
    passed: "{a} {a:shut} {a:his} eyes, and {a:have} it on the third time through."
    failed: "{a} {a:hear} the sea."
- source: record
  name: the pawn ticket
  journal: A burnt pawn ticket of $who is lying in a brazier here.
  mark: [is married, has never married]
  learns:
  - It is for a wedding ring, to be redeemed by Friday "before it is noticed at home".
  - >-
    The pawnbroker has filled in the whole form. Against "spouse, present or former" he has put "no
    such luck".
  tasks:
  - name: ashes
    sign: The ashes are still in one piece.
    about: Ink shines, when paper is burnt.
    ways: {science: very-easy, criminal-investigation: easy, coordination: above-average}
    passed: "{a} {a:slide} it on to a tile, and {a:read} it by the shine."
    failed: "{a} {a:breathe}."
  - name: serial number
    sign: The serial number is unburnt, and could be looked up.
    about: Pawnbrokers must lodge a copy.
    ways: {research: very-easy, "knowledge:antiques": very-easy, merchant: easy}
    passed: "{a} {a:ring} the right clerk, and {a:have} the copy read out."
    failed: "{a} {a:trace} a stuffed pike."
- source: scene
  name: the tripwire
  journal: The hole where $gang leave messages has been booby-trapped, by $who.
  mark: [has been a soldier, has never served]
  learns:
  - It is done exactly as in the army's manual, down to a mistake that is only taught to recruits.
  - >-
    It was copied from a film. Nobody who had done a day's service would have stood where this was
    tied from.
  tasks:
  - name: wire
    sign: A wire runs across it at ankle height.
    about: How it is tied will say who tied it.
    ways: {traps: very-easy, demolition: very-easy, coordination: above-average}
    harm: 2
    passed: "{a} {a:follow} it to both ends, and {a:take} it down whole."
    failed: "{a} {a:find} out what it does."
  - name: workmanship
    sign: The workmanship can be judged from here.
    about: There is a right way, a wrong way and the army's.
    ways: {military-engineering: very-easy, mechanical-engineering: easy}
    passed: "{a} {a:look} it over with {a:his} hands behind {a:his} back."
    failed: "{a} {a:admire} what turns out to be a clothes line."
- source: record
  name: the library book
  journal: A library book was left here by $who, with the ticket torn out.
  mark: [reads romances, reads only murders]
  learns:
  - >-
    The book is The Surgeon and the Shepherdess, and has been cried on in three places.
  - >-
    The book is Death at the Dog Show, and the method has been corrected in the margin.
  tasks:
  - name: wet pages
    sign: The wet pages have set into a brick.
    about: They might be parted, a little at a time.
    ways: {science: easy, forgery: easy, coordination: above-average}
    passed: "{a} {a:work} a blade in, and it opens like a mussel."
    failed: "{a} {a:make} papier mache."
  - name: shelf mark
    sign: There is a shelf mark on the spine.
    about: It means something, to the right sort of person.
    ways: {research: very-easy, teaching: easy}
    passed: "{a} {a:know} the very shelf."
    failed: "{a} {a:place} it under Drainage."
- source: scene
  name: the umbrella
  journal: An umbrella belonging to $who has blown up among the wires here.
  mark: [has been abroad, has never been abroad]
  learns:
  - >-
    There is a cloakroom ticket from Trieste in the ribs, and another from Lima.
  - >-
    In the ribs is a passport form, nine years old, filled in as far as "reason for travel".
  tasks:
  - name: telegraph pole
    sign: The telegraph pole has steps, from halfway up.
    about: The first half is the difficulty.
    ways: {mountaineering: very-easy, jumping: easy, strength: above-average}
    passed: "{a} {a:bring} it down furled."
    failed: "{a} {a:collect} a long splinter."
  - name: half brick
    sign: A half brick would fetch it down.
    about: There are windows behind.
    ways: {"sports:baseball": very-easy, "sports:basketball": easy, coordination: above-average}
    passed: "{a} {a:clip} the handle, and it floats down."
    failed: "{a} {a:leave} the brick up there with it."
