# What lieutenants plan. docs/builders/blocks.md explains the keys.
operations:
  wages:
    name: a wages snatch
    rumour: $lieutenant has been asking which day the cleaners are paid in $block, and who carries the bag.
    scene: The wages clerk has been relieved of the bag already. All that remains is to get it out of the building.
    stopped: Sixty brown envelopes go back in the bag. The clerk counts them twice, and then asks if she might sit down.
    spoilt: The bag has gone. What was dropped on the way comes to four people's wages, and they have to draw lots.
    came-off: Sixty cleaners in $block were not paid this week. $Gang have been seen in new shoes.
    dens: [shop, warehouse]
    objective: stop-runner
    prize: the wages bag
  witness:
    name: a visit to a witness
    rumour: Someone in $block has agreed to give evidence. $lieutenant has the address, and has bought grapes.
    scene: A chair has been put in the middle of a floor, with a dust sheet under it. The witness is being asked what he remembers.
    stopped: The witness finds that he remembers rather more than he did, and would like it written down tonight.
    spoilt: The witness is alive, and will give his evidence in writing, when he can hold a pen.
    came-off: A trial has collapsed, after a witness from $block recalled that he had been abroad, and is short-sighted.
    dens: [warehouse, alley]
    objective: protect
    ward: {name: witness, pronouns: he, description: "A bookkeeper, in his slippers. He saw one thing, once, from a bus."}
  fire:
    name: an insurance fire
    rumour: A landlord in $block has doubled his cover and moved his piano. $lieutenant has been buying paraffin a pint at a time.
    scene: It reeks of paraffin. There are people asleep upstairs, and somebody within shouting distance has the matches.
    stopped: The paraffin goes down a drain. Upstairs an alarm clock rings, and somebody gets up for work as usual.
    spoilt: Somebody heard the shout and struck the match. Everyone is got out, and stands in the road watching their curtains go.
    came-off: Nine families in $block lost their homes to a fire. The landlord is said to be bearing up.
    dens: [shop, warehouse]
    objective: keep-quiet
  round:
    name: a new protection round
    rumour: Every shop in $block has had a card from $lieutenant, admiring its windows.
    scene: One shopkeeper has said no, and the others have been fetched to see how that goes.
    stopped: The shopkeepers look at the one who said no. Then, one after another, they ask for their envelopes back.
    spoilt: The shopkeepers have seen you win, and they have seen her face. They will think it over.
    came-off: Prices in $block have all gone up by the same amount, on the same day. No shopkeeper could say why.
    dens: [shop, street]
    objective: protect
    ward: {name: grocer, pronouns: she, description: "She has her arms folded so that nobody can see her hands."}
  chemist:
    name: a raid on the dispensary
    rumour: The month's insulin comes into $block in one cold box. $lieutenant has borrowed a refrigerator.
    scene: There is a trail of melting ice, and it is not hard to follow.
    stopped: The cold box is still cold. A district nurse signs for it on your back, and is gone at a run.
    spoilt: The cold box got away. The nurse begins working out who can last until Thursday.
    came-off: The dispensary in $block has no insulin. It can be had round the corner, at nine times the price.
    dens: [shop, alley]
    objective: stop-runner
    prize: the cold box
  lock-in:
    name: a lock-in
    rumour: $lieutenant has a dozen people working off a debt in $block, behind a door that opens from one side. They are to be moved.
    scene: Sewing machines can be heard, and no talk. One of the hands has got out as far as the padlock, with a hairgrip.
    stopped: Twelve people come out and stand blinking. One goes back in, to switch off her machine.
    spoilt: Eleven people walk out. They carry the twelfth on the door.
    came-off: A workshop in $block was found empty, with twelve mattresses in it. A lorry was heard in the night.
    dens: [warehouse]
    objective: protect
    ward: {name: machinist, pronouns: she, description: "There is thread in her hair, and she has not seen a sky since spring."}
  council:
    name: a summit
    rumour: $lieutenant has ordered sandwiches for twenty in $block, and a map of the ward with no writing on it.
    scene: The guests are waiting in their cars, a shout away, until the host is ready. It would be best if they went on waiting.
    stopped: One by one the cars start up and go home. Each is sure that one of the others arranged this.
    spoilt: The guests heard the shout, and have something in common now.
    came-off: Twenty people who do not speak had supper in $block. $Gang paid, and are thought to have had value.
    dens: [warehouse, rooftop]
    objective: keep-quiet
  ballot:
    name: a ballot-stuffing
    rumour: The tenants of $block are to elect a committee. $lieutenant has the result already, and needs only the box.
    scene: Four hundred crosses are drying on a line. The real box is under somebody's arm.
    stopped: The real box is opened in front of everyone. It has thirty-one votes in it, and a button.
    spoilt: The real box is in the canal by now. The election will be held again, and fewer will come.
    came-off: The tenants of $block have elected a committee, on a turnout of three hundred per cent.
    dens: [shop, street]
    objective: stop-runner
    prize: the ballot box
  blackout:
    name: a blackout
    rumour: $lieutenant has been taking an electrician out to lunch, and wants to know what $block would be like with no lamps.
    scene: The electrician has changed her mind, and is trying to lock the switch room. They have noticed.
    stopped: The lamps dip, think about it, and stay on. Nobody in the street so much as looks up.
    spoilt: The lamps stay on, so you can see just what was done to the electrician.
    came-off: $block was dark for three hours. When the lamps came on, there was less to see.
    dens: [rooftop, warehouse]
    objective: protect
    ward: {name: electrician, pronouns: she, description: "She took the lunches, and has been feeling them ever since."}
  constable:
    name: the buying of a constable
    rumour: The new constable in $block has sent back two hampers. $lieutenant means to put it to him in person.
    scene: A helmet lies on its side, with a roll of notes in it. Its owner is still saying no, less distinctly.
    stopped: The constable gets out his notebook, and asks how you spell it. His hand is shaking, so you do that page.
    spoilt: The constable never did say yes. He is invalided out, and they will be sending another.
    came-off: No crime at all was recorded in $block this week. The constable there has a new conservatory.
    dens: [alley, street]
    objective: protect
    ward: {name: young constable, pronouns: he, description: "He has been in the force for five weeks, and his mother sewed on the numbers."}
  school:
    name: a school outing
    gangs: [magpies]
    rumour: $lieutenant is taking the new intake to $block for their first pockets. There will be a prize.
    scene: Small coats hang in a row on nails. The day's takings are being marked out of ten, and the best runner is to carry them home.
    stopped: Eleven children are asked where they live. Seven know, and the sergeant's wife makes up beds for the rest.
    spoilt: The takings got home, and the child who carried them has come top.
    came-off: Two hundred pockets were picked in $block in one hour, none of them above waist height.
    dens: [rooftop, alley]
    objective: stop-runner
    prize: the day's takings
  lead:
    name: a roof-stripping
    gangs: [magpies]
    rumour: $lieutenant has had the roofs of $block measured, and has asked a scrap man what he gives for lead. Rain is forecast.
    scene: The lead is coming up in rolls, like turf. There are more of them on the next roof, with their backs turned.
    stopped: The lead is trodden back down, more or less. That night it rains, and stays outside.
    spoilt: The next roof heard, and left with what it had. Half the street will be wanting buckets.
    came-off: It rained in $block, in most of the bedrooms.
    dens: [rooftop]
    objective: keep-quiet
  box:
    name: a short delivery
    gangs: [dockers]
    rumour: A container that is on no manifest is coming to $block. $lieutenant has asked for it to be kept the right way up, and given air.
    scene: Something is knocking, from the inside. A customs trainee has got to the seal, and is not being left in peace with it.
    stopped: The doors swing out. Nineteen people ask which country this is, and seem to have hoped for another.
    spoilt: The doors are opened in the end. The first thing that nineteen people see of this country is the trainee being put in an ambulance.
    came-off: An empty container was found in $block, with a bucket in it and a child's shoe.
    dens: [warehouse]
    objective: protect
    ward: {name: customs trainee, pronouns: they, description: "They were told to check one box in a hundred, and to make sure that it was not this one."}
  blackleg:
    name: a branch meeting
    gangs: [dockers]
    rumour: A man in $block has taken a day's work without asking. $lieutenant has put him on the agenda.
    scene: The minutes have been read, and apologies are being taken. He has made several.
    stopped: The motion falls. The man asks if you think he will still be in time for his shift.
    spoilt: The meeting is closed. The man will not be making his shift, or next week's.
    came-off: A labourer from $block is in hospital, having been carried unanimously.
    dens: [warehouse, alley]
    objective: protect
    ward: {name: labourer, pronouns: he, description: "He has four children, and did nine hours on a cement lorry."}
  demonstration:
    name: a sales demonstration
    gangs: [bulwark]
    rumour: $block has declined a security contract, on the ground that it has no burglaries. $lieutenant has booked it fourteen.
    scene: The jemmies are laid out with the brochures, one of each to a bag. The vans are waiting for the word.
    stopped: Fourteen households sleep through the night. In the morning each gets a letter, sympathising.
    spoilt: The vans got the word. Only six homes are done, but six will sell it.
    came-off: Fourteen homes in $block were burgled. By luck, a salesman was passing all of them.
    dens: [street, shop]
    objective: keep-quiet
  distraint:
    name: a dawn clearance
    gangs: [bulwark]
    rumour: $lieutenant has a warrant to clear a house in $block. The judge who signed it has been dead since March.
    scene: The furniture is outside already, arranged just as it was. The tenant is at her own door with a bent fork.
    stopped: The furniture goes back in. She has you try the sideboard against the other wall, while you are there.
    spoilt: She keeps her house, and will see it again when the hospital has finished.
    came-off: A house in $block has been cleared of its tenants, and is now described as an opportunity.
    dens: [street, alley]
    objective: protect
    ward: {name: old tenant, pronouns: she, description: "She was born in the front bedroom, and has been meaning to do something about the wallpaper."}
  grading:
    name: a public grading
    gangs: [herons]
    rumour: Six Herons are up for their brown belts. $lieutenant has chosen $block, where the passers-by are about the right size.
    scene: A square has been chalked out, and a postman put in it. The candidates are limbering up.
    stopped: Nobody passes. The postman picks up his letters, and finds that one is for you to sign for, as a witness.
    spoilt: Nobody passes, but the postman was marked. The letters are late for a month.
    came-off: Six people were knocked down in $block, each with the same kick. The last was said to be much the best.
    dens: [street, rooftop]
    objective: protect
    ward: {name: postman, pronouns: he, description: "He has faced dogs for twenty years, and thought that he knew the worst."}
  signboard:
    name: the taking of a signboard
    gangs: [herons]
    rumour: An old woman in $block teaches children to fall over, for nothing. $lieutenant is going to call for her signboard.
    scene: There is a clean oblong over the door. The board is on its way to be burnt, in front of the whole school.
    stopped: The board goes back on its two nails. She says that it is crooked, and that so is your stance.
    spoilt: The board is ash by now. She writes her name on a piece of card, and four of the children still come.
    came-off: A free class in $block has closed. Its pupils have been offered places elsewhere, on easy terms.
    dens: [shop, alley]
    objective: stop-runner
    prize: the signboard
  proving:
    name: a proving
    gangs: [smiths]
    rumour: Buyers are coming to $block to see the new model. $lieutenant has promised them something better than bottles.
    scene: Distances have been marked on the ground in red lead. At the twenty-yard mark stands a man who owes money.
    stopped: The buyers leave without taking a catalogue. The man stays on his mark until you tell him, twice, that he can move.
    spoilt: The buyers saw enough before you stopped it. Two have left their cards.
    came-off: Shots were heard in $block, evenly spaced, and then applause.
    dens: [warehouse, rooftop]
    objective: protect
    ward: {name: borrower, pronouns: he, description: "He is standing sideways, and breathing in."}
  samples:
    name: a round of free samples
    gangs: [smiths]
    rumour: Two families in $block have fallen out over a hedge. $lieutenant means to leave a parcel on each step.
    scene: The parcels are done up in brown paper, and are very light. The delivery boy is tying his laces.
    stopped: The parcels go to the precinct. The two families go on not speaking, and will all live to be ninety.
    spoilt: One parcel was delivered. The other family has been told, and is asking where such things are bought.
    came-off: A dispute about a hedge in $block has been settled. The funerals are on different days.
    dens: [street, alley]
    objective: stop-runner
    prize: the parcels
