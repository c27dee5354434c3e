# What generated cases add to their leads: more clues, edges, prisoners and last resorts.
# The keys are in ../../city/cases/casebook.py.
eliminations:
  social:
    who:
    - And it is common knowledge that $option was in traction when all this began.
    - As for $option, the gang did ask, and got a bucket of water.
    - Nobody would trust $option with it, who cannot keep a birthday quiet.
    - $Option is out of it, having been on a jury the whole month.
    - It can't be $option, who is being squeezed by the same people.
    - The whole street saw $option off on a cruise that week.
    - $Option has a mother who never lets go long enough.
    where:
    - They looked at $option too, people say, and thought it a come-down.
    - Not $option, anyhow, where the children play all day and would have said.
    - Everybody knows that $option has had squatters in since spring.
    - They won't go near $option, which is supposed to be haunted.
    - The owner of $option sleeps there with a shotgun, so that's out.
    - A sergeant meets his lady friend at $option, so it is hardly there.
    - The talk is that they were outbid for $option by a church.
    when:
    - It won't be $option, when the boss's mother has them all to supper.
    - Half of them are at a wedding on $option, so that's out.
    - Not $option, either, because they have a darts match.
    - Their driver has told everyone that he is free on $option.
    - The boss had a bad horoscope for $option, and won't stir.
    - They have all been invited to a wake on $option, and daren't miss it.
    - Word is that it was to be $option, and has been put off.
  technical:
    who:
    - You run the dates past the precinct, which had $option in a cell for the first of them.
    - One call to the hospital clears $option, who was under gas at the time.
    - The dates also clear $option, whose passport was being stamped elsewhere.
    - You check the bank as well, where $option is too overdrawn to be in anybody's pay.
    - A speeding ticket puts $option ninety miles off on the day.
    - There is a thumbprint too, and it is nothing like that of $option.
    - The same day's paper has $option on the front, stuck in a lift.
    where:
    - A call to the council strikes off $option, whose floor fell in last month.
    - You check the fire brigade's list, and $option was gutted in June.
    - The mileage is wrong for $option, by any road.
    - The health office adds that $option is sealed up for fumigation.
    - A look at the street plan disposes of $option, which no van could reach.
    - The water board has had $option pumped full, to test something.
    - The bailiffs confirm that their own seals are unbroken on $option.
    when:
    - The court list shows most of the gang signing for bail on $option.
    - You ring the hire firm, and their van is in for its brakes on $option.
    - With it is a corner of a calendar, on which $option is struck out.
    - The roads office has every way in dug up on $option.
    - A dentist's card shows that the boss is having four out on $option.
    - The precinct has an exercise in those streets on $option, and has advertised it.
    - A returned ticket shows that their buyer cannot come on $option.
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
