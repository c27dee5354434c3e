# What generated cases add to their leads: more clues, edges, prisoners and last resorts.
# The keys are in ../../city/cases/casebook.py.
# A witness may say a link, or it may be found out, so none has an "I" or a "you".
links:
  where:
    apart:
    - $Suspect was once locked in $premises for a weekend, and will not go back for any money.
    - $Suspect owes the owner of $premises nine hundred dollars, and goes round by the next street.
    - There is an injunction that keeps $suspect two hundred yards from $premises.
    - Something in the air at $premises brings $suspect out in lumps.
    - $Suspect has a former mother-in-law who lives facing $premises, at the window.
    - The geese at $premises know $suspect, and raise the whole street.
    - $Suspect saw a ghost in $premises as a child, and has not got over it.
    - A photograph of $suspect is pinned up at $premises, over the words NOT AGAIN.
    tied:
    - There is one key to $premises, and $suspect wears it in the bath.
    - Nobody could use $premises but $suspect, whose aunt has the lease and counts the spoons.
    - The watchman at $premises would look away for $suspect, and for nobody else living.
    - The alarm at $premises was set by $suspect, who has never told a soul the number.
    - The floor of $premises is rotten, and only $suspect knows where to tread.
    - If the gang have $premises they had it from $suspect, who won it at cards.
    - The goat that is kept at $premises lets nobody by except $suspect.
    - Of the four, only $suspect has ever been able to find the way into $premises.
  when:
    apart:
    - The road to $premises is being dug up on $night.
    - A sergeant meets his lady friend behind $premises every $night.
    - The scouts have $premises on $night, and would want to help.
    - On $night they are fumigating $premises, whoever is in it.
    - A film is being shot outside $premises on $night, with arc lamps.
    - The owner of $premises looks in every $night, with a shotgun.
    - The drains come up at $premises on $night, when the baths are emptied.
    - There is a wake next door to $premises on $night, for a policeman.
    tied:
    - If it is $night it must be $premises, since the other three are on that night's beat.
    - On $night the fair shuts every road but the one to $premises.
    - The only driver to be had on $night knows the way to $premises, and to nowhere else.
    - The power is off on $night at all of them but $premises.
    - Any job on $night has to be at $premises, so that the boss can walk to mother's after.
    - The fire inspector does three of the four on $night, and leaves out $premises.
    - On $night they have only the handcart, and it would get no further than $premises.
    - The one constable whom they own is on duty on $night outside $premises, and they would not waste him.
  who:
    apart:
    - They do nothing without their helper by, and $suspect rings bells every $night.
    - Whoever it is must be there in person, and $suspect is having four teeth out on $night.
    - $Suspect is giving away a niece on $night, and could not be in two places.
    - They would never pick $night with $suspect, who signs at the precinct then.
    - $Suspect plays the back of a horse on $night, and has no understudy.
    - $Suspect has sat up with a sick uncle every $night for six years, and will not risk the will now.
    - It cannot be both $suspect and $night, which is the darts final.
    - $Suspect has been warned against $night by the tea leaves, and means to spend it in bed.
    tied:
    - $Suspect is let out of the house on $night, and no other.
    - If it is $suspect it is $night, the only one when the lodger is away.
    - $Suspect can borrow a car on $night only, and walks nowhere.
    - $Suspect has an alibi ready for $night, paid for, and would not stir without it.
    - Every evening of $suspect's is taken up with committees, except $night.
    - $Suspect has never done anything of importance except on a $night, and was born on one.
    - $Suspect is in the hospital for tests all week, with a pass for $night.
    - $Suspect can get a sitter for $night, and has tried for all the rest.
asides:
- There is some gossip to go with it
- One thing leads to another
- A neighbour has something to add
- There is talk in the street, besides
- Something else has been going round
- Word has come from another quarter, too
- The postman has a piece to put in
- A little asking about brings up more
- There is this as well, at second hand
- The corner shop knows something else
- On another matter, the milkman is positive
- It is common talk at the bus stop, too
- The barber has been saying something else
- A separate story is doing the rounds
- There is more, from somebody's cousin
- The paper boy throws in something extra
- Another thing has been overheard
masters:
- opening: The orders come from $boss.
  fetched: You ring the precinct, and a car goes round. The sergeant rings back with the rest.
  names: By the second cup of tea the name of $boss is in the statement eleven times.
  raid: $Boss, who pays $who, will be there to see it done.
- opening: It has the look of one of $boss's ideas.
  fetched: You send a note to the desk, and the answer comes back by the same boy.
  names: It was all for $boss, who has not yet been told.
  raid: Somewhere at the back is $boss, waiting for $who to ring.
- opening: $Boss takes the profit, and keeps well out of sight.
  fetched: Two constables go to call, on your word. One of them tells you about it afterwards.
  names: In the coat there is a week's wages, in an envelope from $boss.
  raid: $Boss has had all that was wanted from $who, and is finishing it in person.
- opening: Nobody will say so, but it is run by $boss.
  fetched: You leave the name with the duty inspector. It is all over the district within the hour.
  names: The one telephone call is made to $boss, who hangs up.
  raid: You have come for $boss, to whom $who answers.
- opening: $Boss is said to be very pleased with it.
  fetched: You pass the name on, and follow the arrest on the scanner.
  names: Asked who gave the orders, the prisoner spells out $boss for the typist.
  raid: It was $boss who hired $who, and it is $boss who is inside.
- opening: Whoever it is reports to $boss.
  fetched: The police act on it at once, for a change, and a reporter gives you the details.
  names: There is a diary, too, with $boss in it every week.
  raid: $Boss never trusted $who with this part, and has come along.
- opening: The money goes up, by stages, to $boss.
  fetched: You tell a constable, who goes off at a trot and comes back bursting with it.
  names: The rest is a long complaint about working for $boss.
  raid: Above $who there is only $boss, and one door.
- opening: $Boss has been given the running of it, and has something to prove.
  fetched: A van is sent. The woman who cleans the precinct lets you know how it went.
  names: Bail is expected from $boss, and goes on being expected.
  raid: $Boss is in there, with a story ready that blames $who.
- opening: At the top of it, as usual, is $boss.
  fetched: You put it in writing. Before long you are being read the report, in a flat voice.
  names: The last page is all about $boss, and has been underlined.
  raid: Everything that $who did was done for $boss, who has stayed late to count it.
- opening: It began the week that $boss came back from holiday.
  fetched: A detective takes the name, and the credit, but does ring to tell you.
  names: A cell is asked for that is a long way from wherever they will be putting $boss.
  raid: $Boss found $who, and could find another, unless it ends here.
edges:
  guard:
  - One of their guards is wanted by his wife, who has only to be told where.
  - It seems that one sentry would go home if anybody rang to say that his shed was alight.
  - One of the lookouts is owed three weeks' pay, and needs very little discouraging.
  - There is a warrant out for their doorman, which only wants mentioning.
  - One guard slips off for chips at the same time every night.
  - Their newest recruit has been offered a real job, and is looking for a sign.
  - One of the watch has a bad tooth, and would leave his post for a cancellation.
  - A guard of theirs has a car on a yellow line, and would run to save it.
  - One sentry is only fifteen, and has a grandmother who would come and fetch him.
  - The big one on the door faints if he is told that he looks ill.
  back-way:
  - Wherever they set up, they leave a coal hole unbolted to run by.
  - They always keep a back window open, for the smokers.
  - Their spare key lives on the lintel of the side door, at every place they take.
  - They have knocked a bolt-hole through to next door, and hung a coat over it.
  - The boss likes a ladder left against the back wall, in case.
  - Their suppers go in by a hatch at the rear, which is never watched.
  - The fire door is wedged for a cat that they have taken up with.
  - They have padlocked the back gate, but the hinges are on the outside.
  - A skylight has been left off the catch, on account of the socks.
  - Two short knocks at the back is the laundry, and nobody looks up.
  leverage:
  - The boss has been keeping back a tenth, and the rest have not been told.
  - It comes out that the boss's mother believes that it is a job in shipping.
  - The people above have already chosen who is to take the blame, and it is the boss.
  - The boss once gave evidence for the police, under another name.
  - There is a child at a good school who does not know where the fees come from.
  - The boss has a ticket for the coast, one way, and only wants an excuse.
  - The second in command has been measuring the boss's chair.
  - The buyer means to pay in forged notes, which would be news to the boss.
  - The boss is on a suspended sentence, and a plea would halve it.
  - A doctor has told the boss that one more fight would be one too many.
confessions:
- journal: One of $gang would know who is not on the payroll.
  learns: >-
    The name of $option gets an honest blank. You do get an imitation of the boss's favourite blow,
    with noises.
- journal: The rank and file of $gang are said to be sore about outsiders.
  learns: >-
    They tried to buy $option, and were given a tract. The boss took it out on the prisoner, who
    shows you exactly how.
- journal: Any of $gang, in handcuffs, might care to be useful.
  learns: >-
    It is not $option, whom they were planning to rob next. For a cigarette you also learn what the
    boss does just before hitting people.
- journal: Somebody in $gang carries the envelopes.
  learns: >-
    No envelope has ever gone to $option. The prisoner dropped one once, and can tell you all about
    the boss's right hand.
- journal: $Gang boast, when they are caught.
  learns: >-
    The prisoner is insulted that you think they would use $option. The boss, you are told, would
    flatten you, and you are told with what.
- journal: There are those in $gang who would like to be asked.
  learns: >-
    They have orders to cross the road from $option, who reports things. The boss has one trick, and
    practises it on a mattress.
- journal: A prisoner from $gang might lie, which is also informative.
  learns: >-
    The prisoner swears that it is $option, reading the name off a cuff, as instructed. Shamed, they
    tell you the truth about how the boss fights.
- journal: One of $gang has driven $who home.
  learns: >-
    It was dark, but it was not $option, who taught the prisoner to swim. The boss talks through old
    fights in the car, and they all end the same way.
- journal: The youngest of $gang are not good at silence.
  learns: >-
    You mention $option, and the prisoner relaxes completely. You mention the boss, and the prisoner
    covers one particular rib.
- journal: $Gang have a sweepstake on who their helper is.
  learns: >-
    Whoever drew $option has already been told to tear up the ticket. There is another on the boss's
    first move, but nobody will bet against it.
pressing:
- name: five dollars
  sign: Failing that there is five dollars, and being known to have paid it.
  says: "{a} {a:put} a note down where it can be seen, and it is, by several people."
  cash: 5
- name: raised voice
  sign: A raised voice would do it, and would carry.
  says: "{a} {a:ask} again, so that windows open across the way."
- name: long wait
  sign: A long wait on the doorstep would wear anyone down, in full view.
  says: "{a} {a:stand} there until it is less embarrassing to answer."
- name: whole truth
  sign: You could tell the whole truth about why you ask. It will be repeated.
  says: "{a} {a:explain} everything, to a growing audience."
- name: round of teas
  sign: A round of teas for all present would loosen things, in both directions.
  says: "{a} {a:pay} for nine teas. One is left undrunk by somebody in a hurry."
  cash: 4
- name: constable
  sign: A constable could be fetched to ask it, in uniform.
  says: "{a} {a:come} back with a constable, and half the street comes too."
- name: reward
  sign: You could cry a reward, which the gang will hear of first.
  says: "{a} {a:name} a sum out loud, and {a:have} to pay it."
  cash: 8
- name: heavy lifting
  sign: There is some heavy lifting to be done in exchange, out in the open.
  says: "{a} {a:carry} a mangle up four flights, and {a:are} pointed out to people."
  harm: 1
- name: pestering
  sign: Plain pestering is left, and makes a scene.
  says: "{a} {a:ask} eleven times. The twelfth is not needed."
- name: raffle tickets
  sign: A book of raffle tickets would buy goodwill, with your name on every stub.
  says: "{a} {a:take} the whole book, and {a:spell} {a:his} name."
  cash: 6
- name: public apology
  sign: A public apology for your manner might mend it, and draw a crowd.
  says: "{a} {a:apologise} from the top of a step, and {a:are} asked to speak up."
- name: go-between
  sign: There is a go-between to be had, who works for both sides.
  says: "{a} {a:pay} a small man in a big coat, who is paid again round the corner."
  cash: 5
- name: loud hailer
  sign: A loud hailer would get an answer, if only to stop it.
  says: "{a} {a:put} the question to the whole postal district."
- name: pools coupon
  sign: Filling in a pools coupon would earn it, with the stake on you.
  says: "{a} {a:pick} eight draws, and the collector takes a good look at {a:him}."
  cash: 3
- name: parish priest
  sign: The parish priest would put in a word, and then a sermon.
  says: "{a} {a:fetch} him. It works, and he has his text for Sunday."
- name: sandwich board
  sign: An hour in a sandwich board is the asking price.
  says: "{a} {a:walk} up and down as EAT AT MARIO, and {a:are} widely recognised."
- name: bunch of flowers
  sign: A bunch of flowers would do it, and start talk.
  says: "{a} {a:hand} over a dozen carnations. Three curtains move."
  cash: 4
- name: elder sister
  sign: There is an elder sister, who could order it told and would tell it on.
  says: "{a} {a:appeal} to the sister, who settles it in four words and puts on her hat."
- name: tears
  sign: You could resort to tears, in public.
  says: "{a} {a:break} down so thoroughly that a bus stops."
- name: blocked sink
  sign: There is a blocked sink to be seen to first, with the neighbours advising.
  says: "{a} {a:go} in to the elbow, and {a:find} the missing fork."
  harm: 1
- name: taxi fare
  sign: The taxi fare to an aunt would make it safe to talk. Drivers gossip.
  says: "{a} {a:pay} in advance, and the driver adjusts his mirror."
  cash: 7
- name: petition
  sign: You could sign the petition, which is going up in a window.
  says: "{a} {a:put} {a:his} name and business against the new car park."
- name: wrong version
  sign: Telling the wrong version loudly would get it corrected, as loudly.
  says: "{a} {a:get} every particular wrong, and {a:are} put right at the top of a voice."
- name: summons
  sign: A summons could be had, and would be pinned up at the court.
  says: "{a} {a:serve} it, in front of everybody, and {a:are} answered through the teeth."
  cash: 5
- name: singing telegram
  sign: A singing telegram cannot be ignored, by anyone.
  says: "{a} {a:have} the question delivered in two verses and a chorus."
  cash: 6
- name: shopping
  sign: Carrying the shopping would buy ten minutes, down the busiest street.
  says: "{a} {a:take} both bags, and {a:are} introduced to everyone on the way."
- name: swap
  sign: You could swap it for what you know, which will not stay swapped.
  says: "{a} {a:go} first, and {a:notice} how closely it is attended to."
- name: foot in the door
  sign: A foot in the door is always possible.
  says: "{a} {a:leave} it there through three slams, and the street counts them."
  harm: 1
forcing:
- name: brute force
  sign: There is always brute force, and the noise of it.
  says: "{a} {a:keep} on until something gives. Dogs start up for streets around."
  harm: 1
- name: all night
  sign: It could be done by taking all night, with a torch that will be seen.
  says: "{a} {a:go} at it an inch at a time, lit up like a shop."
- name: hired help
  sign: There is hired help to be had, of a talkative kind.
  says: "{a} {a:pay} a lad who does it in a moment, and runs off to tell his friends."
  cash: 5
- name: official request
  sign: An official request would get it, by way of six desks.
  says: "{a} {a:ring} the council, and {a:are} passed to everyone who might be bribed."
- name: neighbours
  sign: The neighbours would know, if you knocked up every one.
  says: "{a} {a:work} along the doors until someone has the answer and everyone has the question."
- name: barging in
  sign: That leaves barging in, and being remembered.
  says: >-
    {a} {a:walk} straight up, {a:get} what is wanted, and {a:are} shown off the premises by the ear.
  harm: 1
- name: small ad
  sign: A small ad would bring the answer, and tell the world.
  says: "{a} {a:put} a card in a window. It is answered, and also copied down."
  cash: 3
- name: retired detective
  sign: A retired detective would oblige, and dine out on it.
  says: "{a} {a:stand} an old man his lunch, and he explains it to the whole room."
  cash: 6
- name: trial and error
  sign: There is trial and error, which is not quiet.
  says: "{a} {a:get} it wrong in every possible way, loudly, until one is left."
- name: small boys
  sign: Some small boys could find out. They sell to anybody.
  says: "{a} {a:hand} out coins, and the answer comes back at a shout."
  cash: 3
- name: press office
  sign: The police press office would tell you, and the paper.
  says: "{a} {a:get} it from a cheerful voice, which asks how to spell the name."
- name: hard way
  sign: The hard way is open, over a wall with glass on it.
  says: "{a} {a:get} there, and {a:leave} some sleeve behind to be recognised."
  harm: 2
- name: tip line
  sign: The gang's own tip line would know, if you dared ring it.
  says: "{a} {a:ask}, and {a:are} told, and then {a:are} asked who is speaking."
- name: evening class
  sign: The evening class would take it on as a project, all thirty of them.
  says: "{a} {a:set} it out on a blackboard, and it is solved and gossiped over by nine."
- name: private agency
  sign: A private agency would sell you the answer, and sell them your name.
  says: "{a} {a:pay} for one typed sheet, which is plainly a carbon."
  cash: 8
- name: radio appeal
  sign: A radio appeal would do it, at the price of all surprise.
  says: "{a} {a:go} on between the records, and a caller knows at once."
- name: fire brigade
  sign: The fire brigade would see to it, with the bell going.
  says: "{a} {a:stand} by while six men make short work of it, and a crowd makes long."
- name: clairvoyant
  sign: There is a clairvoyant who gets results, by asking the gang.
  says: "{a} {a:cross} a palm, and the spirits pop out to make a call."
  cash: 5
- name: insurance man
  sign: An insurance man would look into it, and write to all parties.
  says: "{a} {a:put} in a claim, and it is gone into with a thoroughness never seen before."
- name: rival firm
  sign: A rival firm would tell you out of spite, and then crow.
  says: "{a} {a:have} it in five minutes. The gang have it in ten."
- name: hands and knees
  sign: It could be done on hands and knees, in front of everybody.
  says: "{a} {a:cover} every inch, and {a:are} given a penny by a child."
  harm: 1
- name: pub quiz
  sign: You could have it set in the pub quiz.
  says: "{a} {a:slip} it in after the capitals. One table knows, and leaves early."
  cash: 3
- name: councillor
  sign: A councillor would find out, and make a speech of it.
  says: "{a} {a:get} the answer, and a mention in the minutes."
- name: informer
  sign: There is an informer, who is fair to all his customers.
  says: "{a} {a:buy} it, and {a:see} him write down the sale."
  cash: 7
- name: students
  sign: Some students would do it for beer, and sing afterwards.
  says: "{a} {a:stand} the beer. By closing time it has been set to music."
  cash: 6
- name: road block
  sign: Stopping everyone with a road block would turn it up in the end.
  says: "{a} {a:put} two dustbins across the way, and {a:ask} until somebody knows."
- name: town bore
  sign: The town bore knows, and will add you to his repertoire.
  says: "{a} {a:get} it in the second hour, between two wars."
- name: poster campaign
  sign: A poster campaign would bring it in, with your name at the foot.
  says: "{a} {a:paste} up fifty. One is answered, and one is taken down and kept."
  cash: 4
- name: making a scene
  sign: You could get it by making a scene.
  says: "{a} {a:carry} on until somebody hands over the answer to be rid of {a:him}."
- name: window cleaner
  sign: The window cleaner has seen it all, and calls on the gang next.
  says: "{a} {a:hold} the ladder, and it is shouted down to {a:him}."
  cash: 3
- name: short cut
  sign: There is a short cut, through a hedge and a greenhouse.
  says: "{a} {a:arrive} at the answer to the sound of falling glass."
  harm: 2
- name: switchboard girl
  sign: The switchboard girl hears everything, and passes it on impartially.
  says: "{a} {a:ask}, and {a:hear} a second plug go in."
