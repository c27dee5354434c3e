# The stories of generated cases.
# The keys are in ../../city/cases/casebook.py.
plots:
- name: The Short Measure
  opening: >-
    Baby milk is being sold from prams at twice the price, and it is half chalk. $Gang have the
    prams, but somebody with a clean apron has the recipe.
  questions:
    who: {asks: "Who mixes the powder?", subject: the mixer}
    where: {asks: "Where is it tinned?", subject: the tinning shed}
    when: {asks: "When does the next batch go out?", subject: the next batch}
  ties:
  - Buys chalk by the sack.
  - Has white in the creases of both hands.
  - Once worked in a dairy.
  - Has been asking for empty tins.
  solved: $Culprit says that chalk is good for the bones, and is still saying it in the car.
  raid: Nine hundred tins leave $place on $time, unless somebody is standing in the door.
  closing: >-
    The clinic gives out the real thing from a trestle. The chalk goes to the school, which has been
    short of it.
- name: A Better Class of Funeral
  opening: >-
    Four people have come home from burying somebody to find the carpets gone. $Gang are being told
    who has died before the family is.
  questions:
    who: {asks: "Who passes on the deaths?", subject: the informant}
    where: {asks: "Where is the furniture?", subject: the furniture store}
    when: {asks: "When is it to be auctioned?", subject: the auction}
  ties:
  - Reads the deaths column first.
  - Was at all four funerals.
  - Has a new carpet.
  - Is friendly with the night sister.
  solved: $Culprit has a black tie in one pocket and a tape measure in the other.
  raid: Four households are laid out in lots at $place, and the bidding starts on $time.
  closing: >-
    Everything goes home but one wardrobe, which all four families say that they have never seen
    before.
- name: The Dog Tax
  opening: >-
    Eleven dogs have gone from their own doorsteps. Each owner has had a collar through the post,
    with a price on the tag in the writing of $gang.
  questions:
    who: {asks: "Who picks the dogs?", subject: the dog-spotter}
    where: {asks: "Where are they kennelled?", subject: the kennel}
    when: {asks: "When are the unpaid ones sold?", subject: the dog sale}
  ties:
  - Knows every dog by name.
  - Has a bandaged thumb.
  - Has been a lot at the butcher's.
  - Walks the same streets at dusk, with no dog.
  solved: $Culprit denies ever liking dogs, with a pocket full of liver.
  raid: You can hear them from outside $place. The dealer comes on $time, and so do you.
  closing: Eleven dogs are let out and twelve go home. The extra one settles on the desk sergeant.
- name: Lead Poisoning
  opening: >-
    It is raining in three churches and a mosque. $Gang have had the lead off all four, and they
    knew just which sheets were loose.
  questions:
    who: {asks: "Who surveys the roofs for them?", subject: the surveyor}
    where: {asks: "Where is the lead melted?", subject: the foundry}
    when: {asks: "When is the furnace lit?", subject: the melt}
  ties:
  - Has lately taken up all religions.
  - Owns a very long ladder.
  - Collected for the roof funds.
  - Was seen sketching the gutters.
  solved: $Culprit asks whether it makes any difference that all faiths were treated alike.
  raid: The flue at $place begins to draw on $time. It is still roofing, for another hour.
  closing: The sheets go back on the wrong buildings, and fit. Nobody thinks it wise to say so.
- name: The Other Landlord
  opening: >-
    Forty tenants have paid their rent twice this month, the first time to a man with a very good
    receipt book. He was one of $gang, and he had all their arrears by heart.
  questions:
    who: {asks: "Who copied the rent roll?", subject: the copyist}
    where: {asks: "Where are the receipts printed?", subject: the print shop}
    when: {asks: "When is the money shared out?", subject: the share-out}
  ties:
  - Had the rent roll for a weekend.
  - Was the only tenant not called on.
  - Buys a lot of carbon paper.
  - Does the landlord small favours.
  solved: $Culprit points out that the false landlord did at least see to a tap.
  raid: It is all on one table at $place, in forty envelopes, until $time.
  closing: The tenants have their money back for most of an afternoon. Then the real one calls.
- name: Cold Comfort
  opening: >-
    The clinic's insulin left by the back door, in its own refrigerator. $Gang are offering it to
    the patients a day at a time.
  questions:
    who: {asks: "Who left the door on the latch?", subject: the latch-lifter}
    where: {asks: "Where is the refrigerator?", subject: the cold store}
    when: {asks: "When does it leave the district?", subject: the shipment}
  ties:
  - Was last out of the clinic that night.
  - Has a cousin on the clinic's desk.
  - Knew which day it was delivered.
  - Complained that the back door stuck.
  solved: >-
    $Culprit had been told that it was only going to be the computers, and sits down on the kerb.
  raid: Something is humming inside $place. It will be unplugged on $time.
  closing: >-
    Six people carry it back through the streets, level, with a nurse walking ahead to clear the
    way.
- name: The Ringer
  opening: >-
    An old boxer has been matched with a boy who is not who the poster says. $Gang have taken every
    bet in the district, and have ordered the wreath.
  questions:
    who: {asks: "Who made the match?", subject: the matchmaker}
    where: {asks: "Where is the ring?", subject: the ring}
    when: {asks: "When is the bout?", subject: the bout}
  ties:
  - Has bet against an old friend.
  - Paid for the posters.
  - Used to carry the old man's bucket.
  - Met a stranger off the boat train.
  solved: $Culprit offers the constable ten per cent, then twenty, and then a wrist.
  raid: They are putting out chairs at $place, for $time. You are not on the bill.
  closing: >-
    All bets are returned. The old man tells everybody that he would have had him in the sixth, and
    is let.
- name: Papers, Please
  opening: >-
    Thirty kitchen hands have given up their passports to be stamped, and now work for nothing.
    $Gang hold the passports, but it was a friendly face that collected them.
  questions:
    who: {asks: "Who collected the passports?", subject: the collector}
    where: {asks: "Where are they locked up?", subject: the strongroom}
    when: {asks: "When are they to be sold on?", subject: the handover}
  ties:
  - Helps newcomers with their forms.
  - Eats free in six restaurants.
  - Has a rubber stamp of some kind.
  - Is called a saint in three kitchens.
  solved: $Culprit says that they were like family, and cannot name one.
  raid: A buyer is expected at $place on $time, with an empty briefcase.
  closing: >-
    Thirty people give notice in one evening, in nine languages. Several restaurants discover where
    the sink is.
- name: The Fire Sale
  opening: >-
    Three shops have burned, each a week after a stranger advised it to insure. $Gang carry the
    petrol, and a fourth shop has just had the advice.
  questions:
    who: {asks: "Who chooses the shops?", subject: the adviser}
    where: {asks: "Where is the petrol kept?", subject: the fuel dump}
    when: {asks: "When is the fourth fire?", subject: the fire}
  ties:
  - Was early at all three fires.
  - Has singed eyebrows.
  - Moved a parcel out of the second shop in time.
  - Knows what every shop is insured for.
  solved: $Culprit is carrying the fourth claim, already filled in.
  raid: The cans are lined up inside the door of $place, ready for $time. Do not strike anything.
  closing: >-
    The fourth shop opens as usual and sells two reels of cotton. Its owner complains that nothing
    ever happens.
- name: Brass Off
  opening: >-
    The silver band's instruments went from the hall between one rehearsal and the next. $Gang left
    the triangle, with $mark on its case.
  questions:
    who: {asks: "Who lent them the hall key?", subject: the key-lender}
    where: {asks: "Where are the instruments?", subject: the lock-up}
    when: {asks: "When does the scrap man call?", subject: the weighing}
  ties:
  - Lives next to the band hall.
  - Was turned down for second cornet.
  - Had the hall key at Easter.
  - Has written to the paper about the noise.
  solved: $Culprit has lived through the wall from those rehearsals for years, and regrets nothing.
  raid: Somebody in $place is trying to get a note out of a tuba. It goes on the scales on $time.
  closing: The band plays outside your window to thank you. You begin to see the other side of it.
- name: The Long Wait
  opening: >-
    Places on the housing list are for sale, and a family that was third is now nine hundredth.
    $Gang take the money, but they cannot spell well enough to do the rest.
  questions:
    who: {asks: "Who alters the list?", subject: the list-fixer}
    where: {asks: "Where is the true list?", subject: the back office}
    when: {asks: "When is it to be burned?", subject: the burning}
  ties:
  - Has just been given a ground-floor flat.
  - Lunches with the housing clerk.
  - Always knows who is next.
  - Has been buying ink remover.
  solved: $Culprit asks how long it will be before the trial, and is told that there is a list.
  raid: The only honest copy is at $place, next to a brazier that is wanted for $time.
  closing: The family gets two rooms over a bakery. The youngest goes round trying all the taps.
- name: Small Change
  opening: >-
    Every till in the district has a bad five in it, and the poorest have the most. $Gang pass them,
    but the engraving is the work of someone who took pains.
  questions:
    who: {asks: "Who cut the plates?", subject: the engraver}
    where: {asks: "Where is the press?", subject: the press room}
    when: {asks: "When do they start on twenties?", subject: the print run}
  ties:
  - Has never been caught with a bad five.
  - Won a prize for drawing, once.
  - Has acid burns on one cuff.
  - Pays for everything in coin.
  solved: $Culprit is chiefly hurt that anybody could tell.
  raid: The paper has been delivered to $place, and the ink will be warm by $time.
  closing: The bank calls them all in. It gets back rather more than were printed, and goes quiet.
- name: The Missing Witness
  opening: >-
    A lollipop man saw who drove the van, and has not been at his crossing since. $Gang have him,
    and only four people knew that he had made a statement.
  questions:
    who: {asks: "Who gave him away?", subject: the leak}
    where: {asks: "Where is he held?", subject: the safe house}
    when: {asks: "When is he to be moved?", subject: the move}
  ties:
  - Was in the precinct when he signed.
  - Crosses at his crossing every day.
  - Witnessed his statement.
  - Was told by his wife, in confidence.
  solved: $Culprit only mentioned it to one person, and only for money.
  raid: He is in $place until $time, and after that there is talk of a boat.
  closing: >-
    He gives his evidence in the white coat. When he holds up a hand to take the oath, the whole
    court stops.
- name: Dead Men's Pensions
  opening: >-
    Nineteen people who died last winter are still drawing their pensions, and have lately asked for
    a rise. $Gang do the queueing, in shawls.
  questions:
    who: {asks: "Who signs that they are alive?", subject: the signer}
    where: {asks: "Where are the pension books?", subject: the book room}
    when: {asks: "When are the books cashed?", subject: the cashing}
  ties:
  - Visited all nineteen at the end.
  - Is allowed to witness forms.
  - Bought a job lot of shawls.
  - Still sends them Christmas cards.
  solved: $Culprit had grown fond of them, and had been meaning to let one have a birthday.
  raid: Nineteen shawls hang on nineteen pegs at $place. They will be put on again on $time.
  closing: >-
    The nineteen are allowed to die. It is in the paper, and some of them get a better turnout than
    before.
- name: Lights Out
  opening: >-
    The street lamps are going dark one road at a time, and each road is robbed the same night.
    $Gang have come by a plan of the cables.
  questions:
    who: {asks: "Who sold the plan?", subject: the plan-seller}
    where: {asks: "Where is the switch gear?", subject: the switch room}
    when: {asks: "When does the whole district go dark?", subject: the blackout}
  ties:
  - Bought candles the week before.
  - Has a brother at the electricity board.
  - Lives in the one road not robbed.
  - Borrowed the cable plan for a talk.
  solved: $Culprit asks if the interview could be held somewhere less bright.
  raid: Every cable on the plan has been led to one lever at $place. It is to be pulled on $time.
  closing: >-
    The lamps come on together, even one that has not worked since the coronation. People come out
    to look at each other.
- name: The Christmas Club
  opening: >-
    Two hundred households paid a dollar a week into a biscuit tin, and $gang have taken the tin. It
    was hidden where only a friend would look.
  questions:
    who: {asks: "Who told them where it was?", subject: the false friend}
    where: {asks: "Where is the tin?", subject: the counting house}
    when: {asks: "When is it to be spent?", subject: the spree}
  ties:
  - Has been avoiding the meetings.
  - Has tea with the treasurer.
  - Gave the club the tin.
  - Did not seem surprised.
  solved: $Culprit was eleven weeks behind with the subscription, and could not face the treasurer.
  raid: They have not got the lid off yet. A man with a drill is due at $place on $time.
  closing: >-
    It is counted in public and comes out four dollars over. The meeting about that is still going
    on.
- name: School Run
  opening: >-
    Children are being paid in sweets to carry parcels that they are told not to shake. The parcels
    belong to $gang, and the children were recommended.
  questions:
    who: {asks: "Who finds the children?", subject: the recruiter}
    where: {asks: "Where are the parcels made up?", subject: the packing room}
    when: {asks: "When is the big delivery?", subject: the delivery}
  ties:
  - Always has a bag of sweets.
  - Helps with the school outing.
  - Knows which children are not met.
  - Has a view of the playground.
  solved: Several mothers ask to be left alone with $culprit. The police, on the whole, think not.
  raid: Twenty satchels are waiting on a bench at $place, to be called for on $time.
  closing: The children are spoken to. They take it well, and ask who will be doing the sweets now.
- name: The Tow
  opening: >-
    Cars are being towed from places where it is legal to park, by a truck that is nobody's. $Gang
    take only those whose owners are away.
  questions:
    who: {asks: "Who knows who is away?", subject: the tipster}
    where: {asks: "Where are the cars?", subject: the pound}
    when: {asks: "When are they broken up?", subject: the breaking}
  ties:
  - Waters plants for people who are away.
  - Has never once been towed.
  - Asks everybody about their holidays.
  - Has a brother-in-law with a truck.
  solved: $Culprit comes quietly, but asks if somebody could feed the meter.
  raid: Fourteen cars stand nose to tail in $place. The cutting gear is hired for $time.
  closing: >-
    Thirteen owners are delighted. The last had been hoping for the insurance, and drives off in a
    cloud of blue smoke.
- name: A Drop of the Hard Stuff
  opening: >-
    Two men have gone blind on gin with a very handsome label. $Gang deliver it, and somebody who
    knows better is telling them that it is safe.
  questions:
    who: {asks: "Who runs the still?", subject: the distiller}
    where: {asks: "Where is it bottled?", subject: the bottling plant}
    when: {asks: "When do the pubs get it?", subject: the pub round}
  ties:
  - Has given up gin, suddenly.
  - Buys a great many potatoes.
  - Sent both men grapes.
  - Has had copper pipe delivered.
  solved: Offered a glass of it at the precinct, $culprit makes a full statement.
  raid: Your eyes water at forty yards from $place. The crates go out on $time.
  closing: >-
    It is poured down a drain, which has never run so well. One of the two men can now make out
    windows.
- name: The Pigeon Post
  opening: >-
    The district's racing pigeons are coming home late and heavy. $Gang are borrowing them, to fly
    something over the prison wall.
  questions:
    who: {asks: "Who opens the lofts?", subject: the loft-opener}
    where: {asks: "Where are the birds loaded?", subject: the loading loft}
    when: {asks: "When is the last piece flown in?", subject: the last flight}
  ties:
  - Holds the stakes for the pigeon club.
  - Visits somebody in the prison.
  - Has a pocket full of maize.
  - Was seen on a shed roof at dawn.
  solved: $Culprit has a feather on one shoulder, and follows the sergeant's eye to it.
  raid: All but the trigger has gone over. That leaves $place by air on $time.
  closing: >-
    The warders find most of a pistol in a chapel hassock. A blue hen, flying light, takes the cup
    by eleven minutes.
- name: Medals for Sale
  opening: >-
    The old soldiers' home was visited by a valuer, and now has ribbons with nothing on them. $Gang
    drove him there, and somebody had told him which lockers.
  questions:
    who: {asks: "Who marked the lockers?", subject: the marker}
    where: {asks: "Where are the medals?", subject: the showroom}
    when: {asks: "When does the foreign buyer come?", subject: the viewing}
  ties:
  - Reads to the old soldiers on Sundays.
  - Has a new book on medals.
  - Recommended the valuer.
  - Helped to label the lockers.
  solved: $Culprit had listened to all their stories, and taken notes.
  raid: They are pinned out on green baize at $place, for a gentleman who lands on $time.
  closing: >-
    The medals are handed back on parade. One man is given a better one than he lost, and feels that
    it is about time.
- name: The Water Rate
  opening: >-
    The mains have failed in six streets, and $gang were there with a tanker before anybody had
    tried a tap. It is a dollar a bucket.
  questions:
    who: {asks: "Who shut the valves?", subject: the turncock}
    where: {asks: "Where is the valve key?", subject: the tanker yard}
    when: {asks: "When is the hospital's main shut?", subject: the shut-off}
  ties:
  - Filled the bath the night before.
  - Had a father on the water board.
  - Has a share in a tanker.
  - Was seen lifting a lid in the road.
  solved: $Culprit is the only person in six streets to have had a bath.
  raid: The key is five feet long, and hangs inside $place. It will be taken down on $time.
  closing: The taps cough, run brown, and clear. All down six streets you can hear kettles.
- name: Love, Arthur
  opening: >-
    Nine widows are engaged to the same oil-rig diver, who needs money for his fare. $Gang collect
    it, but none of them could have written those letters.
  questions:
    who: {asks: "Who writes as Arthur?", subject: the letter-writer}
    where: {asks: "Where do the replies go?", subject: the post room}
    when: {asks: "When are the widows' deeds signed over?", subject: the signing}
  ties:
  - Buys stamps by the sheet.
  - Has a library book on diving.
  - Is a comfort to several widows.
  - Had a poem in the paper once.
  solved: $Culprit asks them to tell the one in the blue hat that some of it was meant.
  raid: Nine sets of deeds and a tame notary will be at $place on $time.
  closing: The widows meet to compare letters, and stay to supper. They have kept up the Thursdays.
- name: The Safe Pair of Hands
  opening: >-
    A retired safe-breaker has gone from his allotment, leaving the hose running. $Gang have a safe
    that they cannot open, and somebody told them what he used to be.
  questions:
    who: {asks: "Who knew his past?", subject: the tale-bearer}
    where: {asks: "Where has he been taken?", subject: the workshop}
    when: {asks: "When does their patience run out?", subject: the deadline}
  ties:
  - Has the next allotment.
  - Keeps old newspapers.
  - Once shared a landing with his cellmate.
  - Also shows marrows.
  solved: $Culprit had come second to him in the marrows for nine years.
  raid: He has been pretending to be deaf at $place, and they have given him until $time.
  closing: >-
    He had it open in the first five minutes, he says, and shut it again. The marrows have burst.
