# Whom each occupation can ring. The keys are in ../city/cases/contacts.py.
calls:
- The first call box has no receiver, and the second has a man living in it. He takes the message.
- A barber lets you use his telephone, and goes on stropping a razor so as not to listen.
- You use the telephone at the back of a launderette, between spins.
- The call box eats two coins, and is shamed into it by the third.
- You get a crossed line, and have to agree to collect a wardrobe before you are put through.
- A child is selling places in the queue for the call box. You buy the second.
- The telephone in the pawnshop window turns out to be connected.
- You ring, hang up, and ring again, as arranged. Then you do it with the right number.
- A widow lends you her hall telephone, and stands by with an egg timer.
- The number is on your wrist, and it has been raining. The third guess is right.
- You try a cab rank's telephone, and turn down two fares while you wait.
- An engineer up a pole lets down his handset on a string.
- The chip shop's telephone slides about in the hand, but it works.
- You leave word in three places, and the nearest call box starts ringing.

notes:
- You send a note by a boy on a scooter, who brings back the answer with jam on it.
- You chalk the usual mark on the usual wall, and there is soon an envelope behind the drainpipe.
- A bus conductor carries your note out, and the reply back, and charges it half fare.
- You leave a note in the library's only atlas. It is answered before you have got to the door.
- The milkman takes your note round in a bottle, with somebody's order on the back.

anyone:
  name: Mrs Tibbs
  about: cleans for half the ward, and takes her time over the wastepaper
  source: record
  answers:
  - I don't read it, dear. It goes in as I'm tipping it out.
  - They tear it across twice and think that's an end of it.
  - Lift your feet, I'm talking.
  - I've been doing their stairs eleven years, and they think I'm the mop.
  nothing: It's been all orange peel this week.

contacts:
  prizefighter:
    name: Sal Dimmock
    about: has worked your corner for years, and tapes the hands of half the gangs' muscle
    source: prisoner
    answers:
    - A man'll tell you anything while you're setting his nose. Keep your left up and listen.
    - One of theirs went two rounds on Friday, and talked all through the smelling salts.
    - I've got a lad on the table who thinks I'm his mother. I asked him for you.
    - You're breathing through your mouth. I can hear it from here. Now then.
    nothing: Nobody's been hit hard enough lately. Skip some rope.
  instructor:
    name: Priya Nair
    about: is nine, has a green belt, and is talked in front of by everybody
    source: witness
    answers:
    - I asked like you said, with my listening face. Does this count toward my stripe?
    - I've got to be quick because it's fish fingers.
    - I didn't kick anyone. I want that written down. I only asked.
    - Grown-ups think if you're doing colouring you can't hear.
    nothing: I don't know anything, and I've got spellings.
  private-investigator:
    name: Dolores Finch
    about: runs your answering service, and eleven other people's
    source: witness
    answers:
    - Two creditors, a wrong number and your mother. And something that wasn't for you at all.
    - I never listen in. I merely fail to hang up.
    - You sound as if you've slept in the car. Have you a pencil, or did you pawn it?
    - This goes on the bill under Sundries, like everything you're any good for.
    nothing: No messages. Not even the creditors, which I'd find worrying.
  former-cop:
    name: Sergeant Okafor
    about: was your partner, and has four years to go for her pension
    source: prisoner
    answers:
    - No, madam, we don't do lost cats. Right, he's gone. I've been down to the cells.
    - I'm going to read a statement aloud, to check the spelling. I can't help who's on the line.
    - You still owe the tea fund. We had one of theirs in overnight.
    - If anyone asks, you rang to confess to something.
    nothing: The cells are all drunks, and none of them knows anything but songs.
  veteran:
    name: Corporal Haig
    about: came home with you, does not sleep, and has a roof and a pair of field glasses
    source: scene
    answers:
    - Went and had a look at oh-three-hundred. Nobody saw me. Nobody ever does.
    - Their sentries smoke. It's like being shown round.
    - I lay in a gutter six hours for this. Best night I've had since we got back.
    - Report follows. Don't thank me, it makes the line crackle.
    nothing: Nothing to report. I don't like it either.
  nurse:
    name: Sister Concepta
    about: has Casualty at night, where the gangs come to be sewn up
    source: prisoner
    answers:
    - I had one of them under gas at four, and it was like turning on a tap.
    - I showed him the big needle, the one we keep for showing.
    - It's a sin to repeat it, so I'll go quickly and it'll be a small one.
    - Are you eating? You are not. Listen, so.
    nothing: It's been all saucepans on heads tonight, God be thanked.
  teacher:
    name: Darren Platt
    about: sat in your back row, runs errands for bad people, and still calls you by your surname
    source: witness
    answers:
    - I done it like you showed us. Who, what, where, and check your working.
    - It's not grassing if it's homework, is it?
    - I asked about. Asked around. Whichever's right.
    - I wrote it on my arm, with paragraphs.
    nothing: I did have something, but the dog ate it. No, there's really a dog now.
  reporter:
    name: Mr Lubbock
    about: kept the cuttings at your old paper, and was never told to stop
    source: record
    answers:
    - It was under Miscellaneous, Sinister. I have had to start a second drawer.
    - Nothing is news, you know. It has all merely been mislaid.
    - You spelt one of these people wrongly in 2021. I have the correction here.
    - They have cut off the light, but I know them by the feel of the paste.
    nothing: I have been through to Zoos, and there is not a line.
  engineer:
    name: Ingrid Voss
    about: stayed at the corporation, surveys half the city for it, and feels badly
    source: scene
    answers:
    - I have booked this as a damp inspection. It was damp, as it happens.
    - With a hard hat and a clipboard one can go anywhere. It is really a design fault.
    - I am resigning in the spring. Meanwhile I went and looked.
    - I give you this to within five per cent.
    nothing: I have no data, and I decline to extrapolate.
  hacker:
    name: Moth
    about: has never been seen by you or anyone, and lives in other people's filing
    source: record
    answers:
    - A voice call. How artisanal. I've had it open since you started dialling.
    - The password was on a note, and the note was in front of the camera.
    - I fixed their backups while I was in there. It was upsetting me.
    - Don't say my name. Don't say yours. Actually, don't say anything.
    nothing: They've gone over to paper, the animals.
  reformed-criminal:
    name: Auntie Vi
    about: used to fence for you, and does the prison visiting for the whole trade
    source: prisoner
    answers:
    - Still straight, are you? Well, it's a phase. I took a cake in on Sunday, and had a chat.
    - I wouldn't tell you, only that lot paid me in forged twenties.
    - You had such lovely hands, and look what you use them for. Come close.
    - I've kept your peg, you know. Now, this never came from me.
    nothing: Nobody's talking, duck. It's a disgrace to the profession.
  doorman:
    name: Big Lyn
    about: works the door across the road from yours, and hears every queue in town
    source: witness
    answers:
    - Not in those shoes. Not you, love, him. I've been asking down the line for you.
    - Forty minutes in the rain, and they'll tell you anything to get under the awning.
    - I said, you're not on the list, but you could be.
    - Hang on while I put this gentleman down.
    nothing: Dead quiet. I've been turning people away just to keep warm.
  labourer:
    name: Mick Devaney
    about: drives the tower crane, and sees into every yard in the city
    source: scene
    answers:
    - Nobody ever looks up. Twenty years, and I've not had so much as a wave.
    - I swung her round that way at dinner time. There's a ton of bricks still wondering why.
    - You'll have to shout, there's a gull in here.
    - I came down specially, and it's two hundred rungs, so attend.
    nothing: It's been cloud up here since Tuesday.
  boatman:
    name: Old Marguerite
    about: keeps the bottom lock, where everything that is dropped in the city fetches up
    source: scene
    answers:
    - It all comes down to me in the end. I've only to stand here with the rake.
    - I had a walk up the bank while the pound was filling.
    - Your father would have noticed this for himself.
    - Water's low, and so's the company. Here's what I saw.
    nothing: Two prams and a swan, and the swan's saying nothing.
  cook:
    name: Uncle Fai
    about: sells vegetables at every back door in town, and is never in a hurry to leave
    source: witness
    answers:
    - I gave away a whole box of pak choi for this. The outside leaves, but still.
    - People lie in the front of a shop. At the back they are too tired.
    - First, your stock is too salty, everybody says so. Second, your other matter.
    - I counted the onions slowly, three times, until I had it all.
    nothing: Out of season. Ask me for turnips.
  courier:
    name: Control
    about: gives out the jobs at your firm, and keeps a carbon of every docket
    source: record
    answers:
    - Four-one, four-one, where have you been? Never mind. Got one for you, no signature.
    - An envelope's come open in transit. Terrible, the steam in this office.
    - Four-one, I am holding a docket that I am not holding. Received?
    - You're the only one who says please, four-one. Stand by.
    nothing: Nothing on the board, four-one. Go and oil something.
  locksmith:
    name: Mr Abelard
    about: had you as his apprentice, and is still let into everywhere to see to the locks
    source: scene
    answers:
    - I was not asked to call. But one could hardly say that the door was shut.
    - Three levers, and fitted upside down. I had to sit for a moment. Then I looked about.
    - I left everything as I found it, apart from a drop of oil.
    - You always did hurry the last pin. Let me finish.
    nothing: I have felt all round it, and nothing gives.
  performer:
    name: The Great Ondine
    about: is a living statue, and has been leant on by the worst people in the city
    source: scene
    answers:
    - Five hours, darling, with a pigeon. But I had a marvellous view.
    - One of them struck a match on me. I have never been so good.
    - Forgive the diction. I am still bronze from the nose down.
    - I moved my pitch for you, and took eighty cents.
    nothing: I was facing the wrong way, darling, and one can't turn round.
  shopkeeper:
    name: Mrs Banerjee
    about: does the books for the Traders' Association, and for some who are not members
    source: record
    answers:
    - People will lie to a priest, but they do like to keep the receipt.
    - It was out by forty cents, so naturally I did not go to bed.
    - Your own quarter is late. However.
    - I have it in front of me, and I have put a ruler under the line.
    nothing: Everything balances. I am as disappointed as you are.
  student:
    name: Dr Winstanley
    about: is your tutor, has a ticket to every archive, and believes that this is your dissertation
    source: record
    answers:
    - Ah, the fieldwork! I took the liberty of chasing one of your footnotes.
    - A primary source, and hardly any blood on it.
    - I do feel that the thesis is getting rather violent. But this may help chapter three.
    - We missed you on Monday, and last term. Have you something to write with?
    nothing: There is a gap in the literature. Perhaps you are the one to fill it.
  drifter:
    name: The Bishop
    about: has the warm grating behind the station, and hears from every doorway in the city
    source: witness
    answers:
    - I put it to the congregation, my child, and passed the bottle.
    - Blessed are the stepped over, for they shall hear everything.
    - You have reached the palace. Speak up, there is a train under me.
    - I have been on a visitation, as far as the bins.
    nothing: The diocese is silent. It is the cold.
