# The parts of an assault, and names for the places that are raided. docs/builders/blocks.md explains the keys.
places:
  shop: [Pereira's, Lumb and Son, The Bargain Hole, Haddad's, Widow Finch's, The Economic Stores]
  alley: [Gasworks Passage, Knacker's Entry, Little Hope Alley, Pinfold Cut, Dyers' Slip, Cat Lane]
  street: [Inkerman Street, Prospect Road, Temperance Street, Albion Row, Gladstone Road, Sebastopol Street]
  warehouse: [Bond No. 4, Mudie's Depository, The Jute Store, Imperial Cold Storage, Shed Nineteen]
  rooftop: [Coronation Mansions, The Assurance Building, Peabody Court, Empire Chambers, Jubilee House]

# Ways past the watch, in every part.
watch:
- name: errand
  sign: Someone on an errand might be let by.
  about: The watch has been on since yesterday, and would believe anyone who said that it was over.
  ways: {convince: easy, disguise: very-easy, streetwise: very-easy, performance: easy, intellect: average}
  passed: "{a} {a:have} come to say that the others have all gone home. The watch has suspected it for hours, and sits down on the kerb."
  failed: "{a} {a:are} asked who sent {a:him}, and {a:name} someone who was arrested on Tuesday."
- name: blind side
  sign: The watch has a blind side.
  about: All the watching is being done in one direction.
  ways: {stealth: very-easy, pickpocket: very-easy, acrobatics: easy, coordination: average}
  passed: "{a} {a:turn} up behind the watch, holding the whistle. There seems no point in going on."
  failed: "{a} {a:get} half way round, and {a:meet} a bucket."

parts:
  gate:
    about: Get the front gate open, for the police and everyone else.
    deed: opened the gate
    den: warehouse
    foe: heavy
    scene: Half the ward is in the street behind you, with the police at the back. $Gang have welded themselves in, and one of their biggest has the only handle.
    ending: The gate goes over with a noise like a dropped ship. For a moment nobody moves, and then a woman with a rolling pin says "Well?", and they all go in past you.
    lair:
      names: [Inside the Great Gate]
      description:
      - - Two leaves of steel plate, twenty feet high, with a seam of new weld between them and a girder across that. The winch has a shed to itself, and a brazier. The whole thing hums, from being leant on.
      seen: ["The back of the great gate is $way."]
      doing: ["{a} stands under the gate, with the winch handle through a belt loop."]
      props: {solid: winch, missiles: brazier, barrier: girder}
      sounds: ["Several hundred people are not going home."]
      smells: [Hot weld and coke smoke.]
    tasks:
    - name: terms
      sign: Whoever was left to hold a gate might listen to terms.
      about: Nobody is put on the gate who is going to be taken along afterwards.
      ways: {convince: easy, law: very-easy, merchant: very-easy, intellect: average}
      passed: "{a} {a:ask} how many seats there are in the getaway car, and {a:wait} while they are counted. The handle is held out."
      failed: "{a} {a:offer} terms, and {a:are} told where they can be posted."
    - name: winch
      sign: The gate runs off a winch, which could be made to do without its handle.
      about: A pawl, a drum and a motor, all older than anyone here.
      ways: {mechanic: very-easy, electronics: very-easy, mechanical-engineering: very-easy, lockpicking: easy, coordination: average}
      passed: "{a} {a:do} something small to the winch, and it starts by itself. Its guard looks at the handle, and puts it down."
      failed: "{a} {a:get} the winch to turn once, the wrong way, with a sleeve in it."
      harm: 2
    - name: girder
      sign: It all rests on one girder.
      about: It was put there by four people, who did not think of its being moved by one.
      ways: {lifting: very-easy, demolition: very-easy, civil-engineering: very-easy, strength: average}
      passed: "{a} {a:walk} the girder out of its socket and {a:lean} it on the wall. After that nobody feels like fighting."
      failed: "{a} {a:lift} one end of the girder, and {a:find} that it has another."
      harm: 3
  roof:
    about: Take the lookouts' post, so that nobody inside knows what is coming.
    deed: took the roof
    den: rooftop
    foe: heavy
    scene: From up here $gang can see every street, and say on the radio which is safe to run down. It would be a help if they could not.
    ending: The radio asks what is going on, and asks again. You hang a bedsheet over the parapet, and from all the streets below comes a sound like surf.
    lair:
      names: [The Lookouts' Post]
      description:
      - - The highest corner of the roof has been walled in with sandbags, and furnished with a barber's chair that turns. A street map is nailed to the chimney, with a radio hung beside it. One ladder goes down the back.
      seen: ["An aerial stands up $way, out of some sandbags."]
      doing: ["{a} is going slowly round in the chair, with a pair of binoculars."]
      props: {solid: chimney, stack: sandbags, missiles: radio}
      sounds: ["The radio is asking everybody where they are."]
      smells: [Wet sacking and cold chips.]
    tasks:
    - name: radio
      sign: Their radio could be made to say something else.
      about: It is a good set, and they believe whatever comes out of it.
      ways: {electronics: very-easy, computer-operation: very-easy, performance: easy, intellect: average}
      passed: "{a} {a:get} on the channel, and the radio tells the roof to give up and wait to be collected. The roof does."
      failed: "{a} {a:get} on the channel, and so does a minicab."
    - name: parapet
      sign: There is a way round by the parapet, to their only ladder.
      about: It is nine inches wide, and the pigeons have had it first.
      ways: {mountaineering: very-easy, acrobatics: very-easy, jumping: easy, coordination: average}
      passed: "{a} {a:go} round the outside of the building and {a:put} a foot on their ladder. They look at the other way down, and raise their hands."
      failed: "{a} {a:come} back from the parapet by the fingernails."
      harm: 3
    - name: view
      sign: They might be asked to take a proper look at the view.
      about: Every street is full, and all the faces are turned this way.
      ways: {convince: easy, journalism: very-easy, photography: very-easy, social-grace: easy}
      passed: "{a} {a:point} out, in the crowd, somebody's mother. She has seen them, too."
      failed: "{a} {a:show} them how many have come, and they are flattered."
  records:
    about: Get the books before they are burnt. Without them, nobody is convicted.
    deed: saved the books
    den: shop
    foe: heavy
    scene: There is smoke at the back of a shop that sells nothing. $Gang wrote everything down, and have sent someone to put that right, a page at a time.
    ending: They had got as far as C. You carry out the rest in a laundry basket, and a prosecutor who has not smiled for six years reads the top page and has to be given a chair.
    lair:
      names: [The Book Room]
      description:
      - - Box files go up to the ceiling on three sides, in alphabetical order of victim. In the middle is a dustbin with a fire in it, and a ledger open on a stool. Black flakes are settling on everything.
      seen: ["Smoke is coming under a door $way."]
      doing: ["{a} is tearing out pages, and reading each before it goes in."]
      props: {stack: box files, missiles: ledger, solid: dustbin}
      sounds: ["Paper tears, slowly and regularly."]
      smells: [Burning arithmetic.]
    tasks:
    - name: ledger
      sign: The open ledger has the burner's own name in it somewhere.
      about: It is upside down and in code, but it is not a good code.
      ways: {research: very-easy, criminal-investigation: very-easy, merchant: easy, forgery: easy, intellect: average}
      passed: "{a} {a:read} out what the others were paid for the same work. The matches are put down, and a statement is offered."
      failed: "{a} {a:crack} the code, and {a:read} out an order for sandwiches."
    - name: sprinkler
      sign: There is a sprinkler overhead, painted shut.
      about: It was last inspected by someone who was paid not to.
      ways: {mechanic: very-easy, traps: very-easy, small-objects: very-easy, scrounging: easy, coordination: average}
      passed: "{a} {a:set} off the sprinkler. Forty years of black water come down on the fire, the matches and the will to go on."
      failed: "{a} {a:get} one drop out of the sprinkler, in the eye."
    - name: copies
      sign: They could be persuaded that there are copies.
      about: There are not.
      ways: {gambling: very-easy, convince: easy, law: very-easy, sleight-of-hand: easy}
      passed: "{a} {a:pat} an empty pocket, and {a:mention} that burning evidence is five years more. It is a long half minute, and {a} {a:win} it."
      failed: "{a} {a:say} that there are copies, and {a:are} asked what colour."
  lieutenants:
    about: Stop the lieutenants from slipping out at the back, to start again.
    deed: stopped the back door
    den: alley
    foe: lieutenant
    scene: The lieutenants are leaving one at a time, by a way that the rest of $gang were not told about. The next is $boss, with a suitcase.
    ending: The suitcase holds the pension fund, and a list of likely streets in another town. That town will never know what it owes you, and will go on being rude about this one.
    lair:
      names: [The Back Way Out]
      description:
      - - A door with no handle on this side has been propped open with a brick, in a wall that everyone thought was solid. There are three steps down, a row of dustbins, and a gap just wide enough for a person and their luggage.
      seen: ["Somebody is bumping a suitcase down some steps, $way."]
      doing: ["{a} has a hat pulled down, and a suitcase that will not quite shut."]
      props: {perch: steps, stack: dustbins, missiles: suitcase}
      sounds: ["An engine is ticking over round the corner."]
      smells: [Exhaust and mothballs.]
    tasks:
    - name: other one
      sign: They may not have heard what the other one has been saying.
      about: There is room for one witness for the prosecution, and there are two lieutenants.
      ways: {convince: easy, criminal-investigation: very-easy, law: very-easy, streetwise: easy, intellect: average}
      passed: "{a} {a:remark} that the other one has asked for a second pen. The suitcase is put down, and there is a request for three."
      failed: "{a} {a:say} that the other one has talked. The other one rings, just then, from the airport."
    - name: getaway
      sign: Their getaway is ticking over, just out of their sight.
      about: It has a full tank, and nobody in it.
      ways: {automobile: very-easy, mechanic: very-easy, pickpocket: very-easy, motorcycle: easy, coordination: average}
      passed: "The engine stops. {a} {a:come} back with the keys, and {a:drop} them down a drain, and everyone listens to them go."
      failed: "{a} {a:reach} in for the keys, and {a:lean} on the horn."
    - name: long wait
      sign: There is one way out, and you could stand in it for a long wait.
      about: The sirens are getting no further off.
      ways: {survival: very-easy, wrestling: easy, health: average}
      passed: "{a} {a:are} shoved, sworn at and offered money, and {a:are} still there. In the end they sit down on the suitcase."
      failed: "{a} {a:stand} firm until the suitcase is swung."
      harm: 3
  chief:
    about: Go in to the one who has never been seen to do anything.
    deed: went in to the chief
    den: warehouse
    foe: chief
    scene: It is quiet at the middle. $Boss has run $gang for years without once being in the room, and is in this one.
    ending: It is a short walk to the street, and the chief takes it slowly, looking for someone who will not meet their eye. Everybody does. There will be lawyers, and others will have to do this again, but it has now been seen that it can be done.
    lair:
      names: [The Room at the Middle]
      description:
      - - A carpet, a good lamp, and a desk with nothing on it but a telephone. There is no safe, no weapon on the wall and no map. Nothing has ever happened here, and it has all been decided here first.
      seen: ["There is a door $way with no name on it, and a mat."]
      doing: ["{a} is sitting quite still, with one hand near the telephone."]
      props: {barrier: desk, light: lamp, missiles: telephone}
      sounds: ["The telephone is not ringing."]
      smells: [Polish and other people's sweat.]
    tasks:
    - name: whole story
      sign: You could tell them the whole story, as a jury will hear it.
      about: You have walked through most of it.
      ways: {criminal-investigation: easy, law: easy, journalism: easy, convince: average, intellect: above-average}
      passed: "{a} {a:begin} with the first broken window, and {a:leave} out nobody. The chief corrects one date, and then hears what that amounts to."
      failed: "{a} {a:tell} it well. The chief asks which part can be proved."
    - name: telephone
      sign: The chief is waiting for the telephone, which could be made to ring.
      about: Someone important has always rung before now.
      ways: {electronics: easy, computer-technology: easy, disguise: easy, performance: easy, coordination: above-average}
      passed: "{a} {a:arrange} for the telephone to ring, and for a well-fed voice to say that it has never heard of anyone. The receiver is put down very gently."
      failed: "{a} {a:make} the telephone ring. The chief looks at it, and then at the wire in {a's} hand."
