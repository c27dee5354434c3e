# What is left to see to, or to find. The keys are in ../../areas/incident_schema.py.
fever:
  fits: any
  beat:
    when: after
    stake: victim
    scene: $victim is shivering, and it is not the fright. There is a rash coming up, and people are edging off.
    tasks:
    - name: glass test
      sign: The glass test would say which fever.
      about: One sort fades when it is pressed, and the other cannot wait.
      ways: {medicine: very-easy, first-aid: easy, veterinary: average}
      passed: "{a} {a:roll} a tumbler over it, and {a:send} for the right thing with an hour in hand."
      failed: The only glass that {a} can find is frosted.
    - name: bite
      sign: There is a bite at the middle of it.
      about: It would help to know whose.
      ways: {naturalist: easy, "survival:temperate": easy}
      passed: "{a} {a:unscrew} a tick, and {a:send} it along in a matchbox as a witness."
      failed: "{a} {a:spend} some time removing a freckle."
    - name: sponge
      sign: Somebody must sponge the patient down.
      about: It means being breathed on.
      ways: {health: above-average}
      calls-on: [disease]
      passed: "{a} {a:keep} at it until the fever breaks, and {a:feel} no worse."
      failed: "{a} {a:come} over queer, and {a:have} to be given the chair."
    - name: constitution
      sign: You have the constitution for it.
      about: You can get as close as it takes.
      only-for: [resistance-to-disease]
      ways: {health: easy}
      calls-on: [disease]
      passed: "{a} {a:carry} $victim to the clinic inside {a:his} own coat."
      failed: "{a} {a:are} immune, but the bus driver is not, and shuts the doors."
    last-resort:
      name: notify
      sign: You could notify the authorities, from here.
      says: "{a} {a:ring}. Two men come with a red blanket, and burn $victim's things."

rusty-nail:
  fits: any
  beat:
    when: after
    stake: victim
    scene: At some point $victim has trodden on a nail, and is now politely attached to a plank.
    tasks:
    - name: draw
      sign: It should be drawn the way it went in.
      about: Then it must be made to bleed, which is never popular.
      ways: {first-aid: very-easy, medicine: very-easy}
      calls-on: [tools]
      passed: "{a} {a:ask} $victim to look at a bird, and it is out."
      failed: "{a} {a:get} the plank off, and not the nail."
    - name: spirits
      sign: Somebody nearby will have spirits.
      about: The stronger the better, and they will not want it poured on a foot.
      ways: {streetwise: easy, merchant: easy}
      calls-on: [trade]
      passed: "{a} {a:get} a capful of something that cleans the wound and the shoe."
      failed: "{a} {a:come} back with egg flip."
    - name: suck
      sign: The dirt could be sucked out.
      about: It is the old way, and the nail has been in a drain.
      ways: {health: above-average}
      calls-on: [disease]
      passed: "{a} {a:spit}, and the foot is saved. It is not referred to again."
      failed: "{a} {a:get} as far as taking off the sock."
    - name: healing
      sign: You are always healing from something.
      about: You carry the kit, and know just how it should feel.
      only-for: [rapid-healing, resistance-to-disease]
      ways: {intellect: easy}
      passed: "{a} {a:dress} it in a minute, from one pocket."
      failed: "{a} {a:say} that it will be gone in an hour, and {a:are} surprised to be doubted."
    last-resort:
      name: saw
      sign: You could saw the plank shorter.
      says: "{a} {a:trim} it to about a shoe. It will be septic by Friday."

hiccups:
  fits: any
  beat:
    when: after
    stake: victim
    scene: The shock has given $victim hiccups, of a kind that once went on for two years.
    tasks:
    - name: nerve
      sign: There is a nerve for that.
      about: It is behind the ear, and does not expect to be pressed.
      ways: {medicine: easy, first-aid: average, martial-arts: average}
      passed: "{a} {a:press}. Everybody waits, and goes on waiting."
      failed: "{a} {a:change} the note."
    - name: side bet
      sign: A side bet sometimes works.
      about: Nobody can do one when there is money on it.
      ways: {gambling: very-easy, convince: average}
      passed: "{a} {a:put} down five dollars for the next. $victim strains, and cannot."
      failed: "{a} {a:lose} eleven times running."
    - name: cold key
      sign: A cold key should go down the back.
      about: It must not be seen coming.
      ways: {coordination: above-average, pickpocket: easy}
      calls-on: [unseen]
      passed: "{a} {a:drop} it in. There is a shriek, and then peace."
      failed: "{a} {a:need} that key, and there is an awkward search."
    last-resort:
      name: wear off
      sign: You could say that it will wear off.
      says: '{a} {a:say} so. "Thank," says $victim, and some time later, "you."'

press:
  fits: any
  beat:
    when: after
    stake: victim
    scene: A man from the Evening Shriek means to print $victim's address, with an arrow, where $gang can read it.
    tasks:
    - name: film
      sign: His film might meet with daylight.
      about: The catch is on the left, on that model.
      ways: {photography: very-easy, pickpocket: easy}
      passed: "{a} {a:admire} the camera, inside and out."
      failed: "{a} {a:set} off the flash, and {a:are} on the front page too."
    - name: better story
      sign: He would drop it for a better story.
      about: It needs a vicar, an animal and an address a long way off.
      ways: {journalism: very-easy, "performance:acting": average}
      passed: "{a} {a:let} something slip about a bishop and a seal, and he leaves his hat."
      failed: He had that one last week, he tells {a}.
    - name: stand between
      sign: You could stand between them.
      about: He is quick, and has been doing it longer.
      ways: {coordination: above-average, dodge: easy}
      calls-on: [legs]
      passed: He can get nothing but {a's} back, and that has no address.
      failed: He shoots between {a's} knees.
    - name: goodwill
      sign: He needs your goodwill more than this.
      about: One word from you, and nobody in the ward will speak to him.
      only-for: [reputation, reporter]
      ways: {intellect: easy}
      passed: "{a} {a:shake} {a:his} head slightly, and he puts the cap on the lens."
      failed: He is delighted to see {a}, and asks for one with an arm round $victim.
    last-resort:
      name: scoop
      sign: You could let him have his scoop.
      says: "{a} {a:look} away. $victim will be staying at an aunt's until this blows over."

lost-glasses:
  fits: any
  beat:
    when: after
    stake: victim
    scene: $victim's spectacles are in three pieces, and $victim is thanking a wall.
    tasks:
    - name: mend
      sign: They could be mended with fuse wire.
      about: It is jeweller's work, done on a knee.
      ways: {inventing: easy, electronics: easy, lockpicking: easy}
      calls-on: [tools]
      passed: "{a} {a:hand} them back straighter than they were."
      failed: "{a} {a:get} the lenses in the wrong sides, and $victim walks in a curve."
    - name: prescription
      sign: The prescription is a common one.
      about: Every lost-property box in town has a pair.
      ways: {scrounging: very-easy, merchant: average}
      passed: "{a} {a:come} back with some diamante ones, and the world leaps into place."
      failed: "{a} {a:come} back with a pair for watching films in."
    - name: little screw
      sign: The little screw is here somewhere.
      about: It is the size of a full stop.
      ways: {intellect: above-average}
      calls-on: [sight]
      passed: "{a} {a:pick} it off the ground with a wet finger."
      failed: "{a} {a:find} it by kneeling, and it is not seen again."
    - name: bounce
      sign: You saw the bounce.
      about: You were looking at something else, but that has never stopped you.
      only-for: [peripheral-vision, acute-vision]
      ways: {intellect: easy}
      calls-on: [senses]
      passed: "{a} {a:take} it out of a stranger's turn-up."
      failed: "{a} {a:go} through the wrong stranger's turn-ups."
    last-resort:
      name: point
      sign: You could point $victim toward home.
      says: "{a} {a:take} aim and {a:let} go. There is a distant apology, to a lamp post."

motherly-dog:
  fits: any
  venues: [street, park, home, water, works]
  beat:
    when: after
    stake: victim
    scene: A large dog has decided that $victim is its puppy, and will not let anybody near, or $victim up.
    tasks:
    - name: thank
      sign: It could be thanked, and stood down.
      about: It wants to hand over to somebody responsible.
      ways: {animal-handling: very-easy, veterinary: easy}
      passed: "{a} {a:let} it go through {a:his} references. It gets off."
      failed: It decides that {a} {a:are} another.
    - name: long throw
      sign: It might go after a long throw.
      about: It would have to be a really good one.
      ways: {"sports:baseball": very-easy, small-objects: easy, spears: easy}
      passed: "{a} {a:put} a stick over two walls, and duty gives way."
      failed: It watches the stick go, and then looks at {a} with pity.
    - name: crawl in
      sign: You could crawl in, and ease $victim out.
      about: You will be washed.
      ways: {health: above-average}
      calls-on: [will]
      passed: "{a} {a:take} the licking, ears and all, while $victim rolls clear."
      failed: "{a} {a:giggle}, and it sits down harder."
    - name: colleague
      sign: Strays know you for a colleague.
      about: You have eaten at the same places.
      only-for: [drifter]
      ways: {intellect: easy}
      passed: "{a} {a:mention} that the butcher's bins are out, and it goes."
      failed: It remembers {a} from a misunderstanding over a chop.
    last-resort:
      name: hungry
      sign: You could wait until it is hungry.
      says: "{a} {a:sit} down. By then $victim is flat, damp and has fleas."

statement:
  fits: any
  beat:
    when: after
    stake: victim
    scene: A constable has turned up, now that it is safe, and is arresting $victim as the only one standing still.
    tasks:
    - name: offence
      sign: There is no such offence.
      about: He has written down "being involved".
      ways: {"law:criminal": very-easy, criminal-investigation: easy}
      passed: "{a} {a:ask} him for the section. He turns it into a warning about litter."
      failed: With {a's} help he finds one that does exist.
    - name: notebook
      sign: His notebook is sticking out.
      about: Without it he will not remember any of this.
      ways: {pickpocket: very-easy, sleight-of-hand: easy}
      passed: "{a} {a:remove} the page, and he asks $victim if there is something that he can do."
      failed: "{a} {a:remove} his sandwich, and he notices at once."
    - name: paperwork
      sign: He might think about the paperwork.
      about: He goes off at ten.
      ways: {intellect: above-average}
      calls-on: [timing]
      passed: "{a} {a:reckon} it up for him, form by form. He finds that he has made a mistake."
      failed: He wants the overtime, and thanks {a} for the idea.
    - name: budge
      sign: You will not be budged from the van door.
      about: He can wait, but not as you can.
      only-for: [strong-will, veteran]
      ways: {health: easy}
      calls-on: [will]
      passed: "{a} {a:stand} there, pleasantly, until his shift ends."
      failed: He uses the other door, and {a} {a:go} on standing.
    last-resort:
      name: bail
      sign: You could stand bail.
      says: "{a} {a:pay} at the kerb. $victim now has a record, and it is spelt wrong."
      cash: 10

bookmaker:
  fits: any
  beat:
    when: after
    stake: clue
    scene: A bookmaker has been taking bets on how you would do. He says that $gang got a very good price, and he knows why.
    tasks:
    - name: cut cards
      sign: He will cut cards for it.
      about: It is his pack.
      ways: {gambling: very-easy, sleight-of-hand: easy}
      passed: "{a} {a:turn} up the ace that he was keeping for himself. He pays, in a whisper."
      failed: "{a} {a:draw} the card with the rules of bridge on it."
    - name: clerk
      sign: His clerk is signalling it to somebody.
      about: It is all gloves and eyebrows.
      ways: {"language:sign": easy, lip-reading: easy, streetwise: easy}
      passed: "{a} {a:read} off a piece of news about $gang, at a hundred yards."
      failed: "{a} {a:scratch} {a:his} nose, and {a:have} backed something."
    - name: offer
      sign: You could make him an offer.
      about: He wants fifty, and would take being left alone.
      ways: {intellect: above-average}
      calls-on: [trade]
      passed: "{a} {a:get} it for nothing, each way."
      failed: "{a} {a:come} away with a tip for the three-thirty."
    - name: chin
      sign: He has done well out of your chin.
      about: He once bought a bungalow on one of your evenings.
      only-for: [prizefighter]
      ways: {intellect: easy}
      passed: "{a} {a:ask} after the bungalow, and he tells what he has heard of $gang."
      failed: He has since lost it, on another horse, and does not thank {a} for asking.
    last-resort:
      name: hop it
      sign: You could tell him to hop it.
      says: "{a} {a:do}, and he lays six to four on regret."

hanging-coat:
  fits: crime
  beat:
    when: before
    stake: clue
    scene: $crook has hung up a good coat, to keep it nice. One pocket is heavier than the other.
    tasks:
    - name: heavy pocket
      sign: The heavy pocket could be visited.
      about: The coat must not so much as swing.
      ways: {pickpocket: very-easy, stealth: average}
      passed: "{a} {a:read} what $gang have been told to do next, and {a:put} it back warm."
      failed: "{a} {a:find} a pound of humbugs, which find the floor."
    - name: tailor
      sign: The tailor will have sewn in a label, and it will have a number.
      about: Nobody in that line pays for a coat. It goes on somebody's account.
      ways: {merchant: easy, social-grace: easy}
      passed: "{a} {a:know} the house, and whose account $gang dress on."
      failed: "{a} {a:learn} that it should be kept from naked flame."
    - name: fitting
      sign: You could have a fitting.
      about: A person may put hands in the pockets of a coat that they are wearing.
      ways: {coordination: above-average, disguise: easy}
      passed: "{a} {a:stand} about in it, reading a note about $gang by feel and squint."
      failed: The sleeves come down over {a's} hands.
    last-resort:
      name: overcoat
      sign: You could leave the overcoat alone.
      says: "{a} {a:pass} it by. It is a lovely bit of cloth."

phone-call:
  fits: crime
  beat:
    when: before
    stake: clue
    scene: $crook has broken off to take a call, and is standing up straighter for it.
    tasks:
    - name: lips
      sign: This end can be read from the lips.
      about: It is mostly "yes", but an address is being repeated back.
      ways: {lip-reading: very-easy, notice: above-average}
      passed: "{a} {a:get} all that $gang are to do on Friday, and where."
      failed: $crook turns to the wall, and {a} {a:get} an ear.
    - name: handset
      sign: It is a cheap handset, and leaks.
      about: Any radio would pick it up, with a hairpin in the right place.
      ways: {electronics: easy, computer-technology: very-easy}
      passed: "{a} {a:listen} in on the management of $gang, who are eating."
      failed: "{a} {a:come} through on the line, breathing."
    - name: sidle
      sign: You could sidle into earshot.
      about: The other party is a shouter.
      ways: {intellect: above-average}
      calls-on: [hearing]
      passed: "{a} {a:catch} a name that $gang do not use in front of people."
      failed: It is $crook's mother, and {a} {a:hear} about her leg.
    - name: both ends
      sign: You can hear both ends from here.
      about: And a clock, in the room at the other.
      only-for: [acute-hearing, alertness]
      ways: {intellect: easy}
      calls-on: [hearing]
      passed: "{a} {a:have} the whole business of $gang, and what time it is there."
      failed: A bus goes by at the verb, and {a} {a:lose} it.
    last-resort:
      name: ring off
      sign: You could let them ring off.
      says: '{a} {a:study} {a:his} nails. "No, you hang up," says $crook.'

chalk-artist:
  fits: any
  venues: [street, park, platform]
  hours: day
  beat:
    when: before
    stake: clue
    scene: A pavement artist has been drawing everybody who passed, including whoever $gang sent ahead. It is starting to rain.
    tasks:
    - name: copy
      sign: There is just time for a copy.
      about: The nose is already running.
      ways: {"artistic-expression:drawing": very-easy, photography: very-easy}
      passed: "{a} {a:get} the likeness, and what it was carrying."
      failed: "{a} {a:take} great pains over the Mona Lisa, next to it."
    - name: talk
      sign: He might talk, to a fellow artist.
      about: He remembers people by what colours they used up.
      ways: {"artistic-expression:painting": easy, journalism: easy}
      passed: "{a} {a:praise} his ears, and {a:hear} just where $gang went."
      failed: "{a} {a:say} that it is almost like a photograph, and he packs up."
    - name: lie over
      sign: You could lie over it, and look.
      about: It means doing a press-up for as long as the shower lasts.
      ways: {strength: above-average}
      calls-on: [stamina]
      passed: "{a} {a:study} one of $gang from four inches, and will know that face anywhere."
      failed: "{a's} arms go. It is now on {a:his} shirt, backward."
    - name: glance
      sign: One glance will do.
      about: You can look at it properly later.
      only-for: [photographic-memory, speed-reading]
      ways: {intellect: easy}
      calls-on: [memory]
      passed: "{a} {a:blink}, and {a:have} all twelve yards, with $gang in the corner."
      failed: "{a} {a:have} it perfectly, just after it ran."
    last-resort:
      name: wash away
      sign: You could let it wash away.
      says: "{a} {a:watch} the evidence go down the drain, in pink and blue."

sawn-through:
  fits: accident
  venues: [works, roof]
  beat:
    when: after
    stake: clue
    scene: On a second look, this was no accident. Something has been sawn half through, and the sawdust tidied away.
    tasks:
    - name: saw cut
      sign: The saw cut has a signature.
      about: One tooth is missing, and the sawyer was left-handed.
      ways: {criminal-investigation: very-easy, mechanical-engineering: easy}
      passed: "{a} {a:have} seen that tooth before, on other work by $gang."
      failed: "{a} {a:fit} the ends together, and they will not come apart again."
    - name: sweepings
      sign: The sweepings went somewhere.
      about: A tidy person leaves a tidy trail.
      ways: {tracking: easy, notice: easy}
      passed: "{a} {a:find} them in a bag, with a shopping list for $gang."
      failed: "{a} {a:run} down a road sweeper, who has an alibi."
    - name: motive
      sign: You could look for a motive.
      about: It was meant for somebody, and probably not $victim.
      ways: {intellect: above-average}
      passed: "{a} {a:think} who is usually here at this hour, and what they owe $gang."
      failed: "{a} {a:narrow} it down to glaziers."
    - name: bad feeling
      sign: You still have a bad feeling.
      about: Your neck has not gone down. There is a second one.
      only-for: [danger-sense, veteran]
      ways: {intellect: easy}
      passed: "{a} {a:stop} with one foot in the air. It has not gone off, and $gang have left the tool in it."
      failed: "{a} {a:find} the second one in the ordinary way."
    last-resort:
      name: wear
      sign: You could put it down to wear.
      says: "{a} {a:tell} the council, who have already put it down to that."

claims-man:
  fits: accident
  beat:
    when: after
    stake: clue
    scene: A man with a claim form reached $victim remarkably soon. It was typed before the accident.
    tasks:
    - name: typing
      sign: The typing could be placed.
      about: The e is bent, and the firm does not exist.
      ways: {forgery: very-easy, research: easy}
      calls-on: [reading]
      passed: "{a} {a:have} met that e on the demands of $gang."
      failed: "{a} {a:sign} it, to see the carbon."
    - name: briefcase
      sign: His briefcase has next week's in it.
      about: It has three wheels, and he has left two of them set.
      ways: {lockpicking: easy, pickpocket: easy}
      passed: "{a} {a:leaf} through the accidents that $gang have planned."
      failed: "{a} {a:get} it open on an apple and a neck brace."
    - name: limp
      sign: You could develop a limp.
      about: He would take a promising client to meet the partners.
      ways: {coordination: above-average, "performance:acting": very-easy}
      passed: "{a} {a:are} given a card, with an address that $gang use."
      failed: "{a} {a:change} legs."
    last-resort:
      name: evict
      sign: You could evict him.
      says: "{a} {a:assist} him to leave. He is filling in a form about it as he goes."

parrot:
  fits: crime
  venues: [home, shop, works]
  beat:
    when: after
    stake: clue
    scene: $crook has left a parrot behind. It has sat through every meeting that $gang have had this year.
    tasks:
    - name: grape
      sign: It would talk for a grape.
      about: It must not feel that it is being pumped.
      ways: {animal-handling: very-easy, naturalist: easy}
      passed: "{a} {a:look} elsewhere, and {a:get} the minutes, in all the voices."
      failed: It tells {a} that it wants a lawyer.
    - name: repertoire
      sign: Some of the repertoire is in Russian.
      about: That will be the suppliers.
      ways: {"language:russian": very-easy, "language:spanish": above-average}
      passed: "{a} {a:take} down a delivery date, and what they really think of $gang."
      failed: "{a} {a:translate}, and {a:blush}."
    - name: cue
      sign: It needs a cue.
      about: It always starts after the noise of a particular door.
      ways: {health: above-average, "performance:acting": easy}
      calls-on: [speech]
      passed: '{a} {a:creak}. "Right," says the parrot, "Thursday," and goes on about $gang for some time.'
      failed: It does {a} doing the door, and will from now on.
    - name: opens up
      sign: Everybody opens up to you.
      about: It has never been tried on a bird.
      only-for: [charisma]
      ways: {intellect: easy}
      calls-on: [charm]
      passed: It walks up {a's} arm, and informs on $gang into {a:his} ear.
      failed: It falls in love with {a}, and is too shy to speak.
    last-resort:
      name: cloth
      sign: You could put the cloth over it.
      says: '{a} {a:draw} the green baize. "You never saw me," it says, and sleeps.'

swallowed:
  fits: crime
  beat:
    when: after
    stake: clue
    scene: $crook was seen eating a piece of paper. The other half was too dry, and is on the ground.
    tasks:
    - name: street plan
      sign: It is half a street plan.
      about: There are no names on it, only corners.
      ways: {"navigation:city": very-easy, military-engineering: easy}
      passed: "{a} {a:turn} it until it is somewhere, and $gang have put a cross there."
      failed: "{a} {a:match} it exactly to part of Lisbon."
    - name: blank side
      sign: The blank side is suspiciously blank.
      about: It smells of lemons.
      ways: {science: easy, poisons: average, forgery: easy}
      calls-on: [smell]
      passed: "{a} {a:warm} it on a match, and orders from $gang come up in brown."
      failed: "{a} {a:warm} it a little more."
    - name: writing
      sign: The writing is torn down the middle.
      about: You have the second half of every word.
      ways: {intellect: above-average}
      calls-on: [reading]
      passed: '{a} {a:get} from "house" and "day" to the whole of what $gang intend.'
      failed: "{a} {a:reconstruct} a recipe."
    last-resort:
      name: bin
      sign: You could bin it.
      says: "{a} {a:throw} it away. The rest will not be available for a day or two."

lost-phone:
  fits: crime
  beat:
    when: after
    stake: clue
    scene: One of $gang has dropped a telephone, with a cracked face and four per cent.
    tasks:
    - name: memory
      sign: Its memory can be got out by the back.
      about: It need not be awake for that.
      ways: {computer-technology: very-easy, electronics: easy}
      calls-on: [tools]
      passed: "{a} {a:lift} out a thing like a fingernail, with a month of $gang on it."
      failed: "{a} {a:sneeze}, and it is somewhere at $place."
    - name: lock screen
      sign: The lock screen has a known weakness.
      about: It involves the calculator.
      ways: {computer-programming: very-easy, computer-operation: easy}
      passed: "{a} {a:divide} by nought, and {a:are} in among the messages of $gang."
      failed: "{a} {a:use} up three per cent on the torch."
    - name: greasy track
      sign: There is a greasy track where the thumb goes.
      about: It is either a Z or an N.
      ways: {intellect: above-average}
      calls-on: [sight]
      passed: "{a} {a:draw} a Z, and {a:read} fast."
      failed: "{a} {a:draw} an N, and it takes a picture of {a:him} and dies."
    - name: same code
      sign: They all use the same code.
      about: You have written to the makers about it.
      only-for: [hacker, student]
      ways: {intellect: easy}
      passed: "{a} {a:type} four noughts, and {a:sigh}. It is all there, the whole diary of $gang."
      failed: Somebody has been listening to {a's} advice.
    last-resort:
      name: die
      sign: You could let it die.
      says: "{a} {a:hold} it while it goes."

net-curtain:
  fits: any
  venues: [street, home, park, water]
  beat:
    when: after
    stake: clue
    scene: A curtain has been twitching throughout. Behind it is somebody who has logged the movements of $gang since the spring.
    tasks:
    - name: at home
      sign: She is at home to the right sort.
      about: There will be seed cake, and it will be a test.
      ways: {social-grace: very-easy, "knowledge:antiques": easy}
      passed: "{a} {a:admire} the right jug, and {a:are} shown volume four, on $gang."
      failed: "{a} {a:put} the milk in first."
    - name: sash
      sign: She is deaf, and will not open the sash.
      about: It could be done through the glass.
      ways: {lip-reading: easy, "language:sign": very-easy}
      passed: "{a} {a:get} a full report on $gang, with times, in perfect silence."
      failed: "{a} {a:seem} to have said something about her nets."
    - name: gossip
      sign: She would trade it for gossip.
      about: It would have to be something that she has missed.
      ways: {intellect: above-average}
      calls-on: [memory]
      passed: "{a} {a:recall} who was in the chemist's, and what for. She gives up $gang at once."
      failed: She corrects {a} on two points.
    - name: logbook
      sign: You are in her logbook yourself.
      about: She has you down as "nice", in 1974 and again last week.
      only-for: [immunity-to-aging, reputation]
      ways: {intellect: easy}
      passed: She passes {a} the page on $gang, and asks about face cream.
      failed: She takes {a} for {a:his} own grandchild, and does not approve of the family.
    last-resort:
      name: bow
      sign: You could bow, and go.
      says: "{a} {a:go}, and {a:are} written down."

wrong-turning:
  fits: any
  venues: [works, platform, home, shop]
  beat:
    when: after
    stake: clue
    scene: A door has swung open that nobody had noticed. It gives on a warren of passages, which $gang have marked in chalk.
    tasks:
    - name: chalk signs
      sign: The chalk signs are a tramp's code.
      about: A circle is a way out, and a comb is a dog.
      ways: {streetwise: easy, "survival:urban": easy, "knowledge:occult": average}
      passed: "{a} {a:follow} the crowns to where $gang keep a kettle and a calendar."
      failed: "{a} {a:find} out what the comb was."
    - name: dust
      sign: The dust has been walked in.
      about: One turning in three is clean.
      ways: {tracking: very-easy, notice: average}
      passed: "{a} {a:come} to a camp bed, and some post for $gang."
      failed: "{a} {a:come} upon a second set of prints, and then a third, and {a:recognise} them."
    - name: frying
      sign: There is frying somewhere in there.
      about: It gets stronger to the left.
      ways: {intellect: above-average}
      calls-on: [smell]
      passed: "{a} {a:find} the pan still warm, and a rota for $gang over it."
      failed: "{a} {a:come} out in a cafe."
    - name: lost
      sign: You could not get lost if you tried.
      about: It is only a matter of doing every passage once.
      only-for: [absolute-direction]
      ways: {intellect: easy}
      calls-on: [direction]
      passed: "{a} {a:are} back in four minutes, with a plan of it and something that $gang left."
      failed: "{a} {a:know} to the inch which cupboard this is."
    last-resort:
      name: shut
      sign: You could shut it again.
      says: "{a} {a:push} it to, and afterwards cannot find the edges."
