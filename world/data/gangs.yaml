# The gangs that hold a built area, and how many stand at each post. docs/builders/blueprints.md explains the keys.
respawn: 600
guns: 3

difficulties:
  easy:
    manned: 0.3
    squads:
      watch: [[lookout]]
      guard: [[lookout]]
      boss: [[soldier]]
  normal:
    manned: 0.5
    patrols: true
    squads:
      watch: [[lookout]]
      guard: [[soldier]]
      boss: [[boss]]
  hard:
    manned: 0.7
    patrols: true
    rouses: true
    runner: true
    squads:
      watch: [[lookout, lookout]]
      guard: [[soldier, lookout], [heavy]]
      boss: [[boss, soldier]]
  deadly:
    manned: 1
    patrols: true
    rouses: true
    runner: true
    squads:
      watch: [[soldier, lookout]]
      guard: [[heavy, soldier], [soldier, soldier]]
      boss: [[boss, heavy, soldier]]

gangs:
  dockers:
    about: Laid-off wharf hands. Slow, strong, and fond of a big swing.
    called: the Dockers
    mark: a cargo hook in white chalk
    greetings:
      watch:
      - '"We''re not hiring," says {a}.'
      - '"Got a docket?" says {a}. "No. Didn''t think you had."'
      - '"This is a picket line," says {a}. "You don''t want to cross it."'
      guard:
      - '"Hard hats past this point," says {a}. "You''ll see why."'
      - '"I was on my break," says {a}, with real bitterness.'
      - '"Who signed for you?" says {a}.'
      - '"Mind your back," says {a}. It is not meant as advice.'
      boss:
      - '"Thirty years without an accident," says {a}. "Well. None of ours."'
      - '"If it''s a grievance," says {a}, "there''s a procedure. I''m it."'
    ranks:
      lookout:
      - name: tally clerk
        pronouns: she
        description: >-
          A wet donkey jacket, a pencil behind each ear and a tin whistle on a string. She counted boxes
          off ships for twelve years. Now she counts who comes up the road.
        criminal: true
        tactics: opportunist
        stats: {strength: 4, coordination: 5, health: 5, intellect: 5}
        skills: {brawling: 3, notice: capable}
        talk:
          hello: One, on foot, no business here. That's you written down.
          docks: They put in a scanner. It miscounts, but it's never asked for a chair.
          boss: Well back, where it's dry. You'll hear the breathing.
        parting: The tally clerk's notebook falls open. You are the last entry, and she has underlined you.
        triggers:
        - {when: fight, do: call}
        - {when: hurt, do: flee}
      soldier:
      - name: docker
        pronouns: he
        description: >-
          One shoulder rides lower than the other, from sacks. He still wears the orange waistcoat of a
          firm that let him go by text message. He works at one speed, and stops when it hurts.
        criminal: true
        tactics: underling
        stats: {strength: 7, coordination: 4, health: 8, intellect: 3}
        skills: {brawling: 7, stick: capable, lifting: professional}
        carries:
        - {kind: club, name: cargo hook, about: "Ash and black iron, blunt from three generations of bales."}
        talk:
          hello: I lift it and I put it down. I don't ask what it is.
          docks: Four hundred of us, there were. Now it's a lad in Rotterdam with a joystick.
          pay: Fridays, in an envelope. Less dues.
        parting: The docker's time card slides out of his cap, filled in to the end of the week.
        yielding: The docker checks his watch, so as to claim for the full hour.
      - name: lasher
        pronouns: she
        description: >-
          She used to chain containers down, five high, in weather. Her forearms are as thick as her
          calves. She draws a fist a long way back before she sends it.
        criminal: true
        tactics: brawler
        stats: {strength: 5, coordination: 4, health: 5, intellect: 4}
        skills: {brawling: 5, stick: capable, mountaineering: capable}
        techniques: [haymaker, bear hug]
        talk:
          hello: You're standing where I'm going to put something.
          docks: Never lost a box. They gave me a mug for that, and the week after, my cards.
          boss: Paid for my mother's funeral. So you can save your breath.
        parting: A union badge comes off the lasher's cap and rolls away on its rim.
      heavy:
      - name: coal heaver
        pronouns: he
        description: >-
          There has been no coal for years, but it is still in the creases of his neck. He goes through
          doors a shoulder at a time. When he spreads his arms, be somewhere else.
        criminal: true
        tactics: brawler
        stats: {strength: 7, coordination: 4, health: 7, intellect: 2}
        skills: {brawling: professional, wrestling: capable, stick: capable, lifting: expert}
        techniques: [haymaker, bear hug]
        talk:
          hello: Stand still. I like to guess the weight first.
          docks: I liked the ships. You could see where things were going.
          boss: Does the thinking. I'm glad to be shot of it.
        parting: The coal heaver lets out a long breath, like a bus at the terminus.
        triggers:
        - {when: hit, do: say, text: Was that it?}
      boss:
      - name: Ma Brannock
        pronouns: she
        description: >-
          Sixty, square, in a dead husband's pea coat. She led the last strike for nineteen weeks and was
          the only one who never went back. She watches what you do twice, and remembers it.
        criminal: true
        tactics: boss
        stats: {strength: 7, coordination: 5, health: 7, intellect: 5}
        skills: {brawling: professional, wrestling: capable, convince: professional}
        techniques: [haymaker, bear hug]
        talk:
          hello: Say your piece. I've sat across from worse than you, and they had lawyers.
          docks: They took a living off four hundred families, and it was legal. This is only illegal.
          angels: Working nights for no pay. You want organising.
        parting: Ma Brannock's dues book slips out of her coat. Half the names are marked LET OFF.
        triggers:
        - {when: fight, do: say, text: "All out, then."}
        - {when: hurt, do: say, text: Nineteen weeks I lasted. You think I'll fold for you?}
        - {when: hurt, do: tactics, tactics: enforcer}
      - name: Tonnage
        pronouns: he
        description: >-
          A foreman's bowler on a head like a bollard. For years he chose who worked each morning, and
          took a tenth for choosing. He lost two fingers to a hatch, and kept the rings.
        criminal: true
        tactics: enforcer
        stats: {strength: 7, coordination: 5, health: 8, intellect: 4}
        skills: {brawling: professional, wrestling: capable, merchant: capable}
        techniques: [haymaker, bear hug]
        talk:
          hello: Let's see your hands. No. Nothing for you today.
          docks: Two boxes in a hundred always fell off. I've only improved the figure.
          angels: Casual labour.
        parting: Tonnage's bowler comes off. It is lined with other men's pay slips.
        triggers:
        - {when: fight, do: say, text: I'll see to this one myself.}
        - {when: hurt, do: say, text: Right. Now it's overtime.}
        - {when: hurt, do: tactics, tactics: brawler}

  magpies:
    about: Quick young thieves with knives. They draw first and do not stay to lose.
    called: the Magpies
    mark: a long-tailed bird in silver paint
    greetings:
      watch:
      - '"One for sorrow," says {a}, counting you.'
      - '"Nice shoes," says {a}. "What size?"'
      - '"You someone''s social worker?" says {a}.'
      guard:
      - '"Oh, it dresses up," says {a}, delighted.'
      - '"Pockets," says {a}. "Come on, I''ve got a thing at nine."'
      - '"Stand there a sec," says {a}. "The light''s better."'
      - '"You walk really loud," says {a}. "Has anyone told you?"'
      boss:
      - '"All this way," says {a}, "and you''ve brought nothing worth having."'
      - '"Seven for a secret," says {a}. "You know how the rest goes."'
    ranks:
      lookout:
      - name: whistler
        pronouns: he
        description: >-
          Nineteen, in a black and white tracksuit that he never grew into. The gap in his teeth can
          be heard for three streets. He has not been trusted with a knife yet.
        criminal: true
        tactics: opportunist
        stats: {strength: 4, coordination: 6, health: 4, intellect: 4}
        skills: {brawling: 3, dodge: capable, running: capable}
        talk:
          hello: I'm waiting for a mate. I'm allowed.
          knives: I get mine in spring. I've picked the tape.
          boss: Knows my name. Nearly.
        parting: One last breath goes out through the whistler's teeth, a little flat.
        yielding: The whistler tries for one more note, and gets only air.
        triggers:
        - {when: fight, do: alarm}
        - {when: hurt, do: flee}
      soldier:
      - name: dipper
        pronouns: she
        description: >-
          Six earrings, no two from the same person. She keeps a blade for bag straps, and her hand goes
          to it a clear second before she means to use it.
        criminal: true
        tactics: knife-fighter
        stats: {strength: 6, coordination: 7, health: 7, intellect: 5}
        skills: {knife: 10, brawling: 6, combat awareness: capable, pickpocket: professional}
        carries:
        - {kind: knife, name: carpet knife, about: "An inch of hook. The handle is done in nail varnish."}
        talk:
          hello: Have we met? I think I've had your bus pass.
          knives: They banned them, so now everyone else hasn't got one. Great law.
          loot: Shiny goes up to the boss. Warm and edible, you keep.
        parting: Other people's rings patter out of the dipper's cuffs.
      - name: courier
        pronouns: they
        description: >-
          Shaved head, scabbed shins, a delivery bag with the logo burnt off. They brought people's dinners
          for two years, and noted who had what in the hall. They are never quite standing still.
        criminal: true
        tactics: enforcer
        stats: {strength: 6, coordination: 7, health: 6, intellect: 4}
        skills: {brawling: professional, stick: capable, running: professional}
        techniques: [bear hug]
        carries:
        - {kind: chain, name: bike chain, about: "Oily, doubled over, and bound at one end with inner tube."}
        talk:
          hello: Can't stop.
          loot: Anything, anywhere in the ward, eleven minutes. Usually away from the owner.
          boss: Tips. That's all it took, really.
        parting: The courier's phone chirps, to say that they are now running late.
        triggers:
        - {when: alone, do: flee}
      heavy:
      - name: razor
        pronouns: he
        description: >-
          At twenty-six he is the oldest Magpie, and it worries him. He did half a barber's apprenticeship.
          His leather coat has been slit in a dozen places, and very neatly sewn.
        criminal: true
        tactics: knife-fighter
        stats: {strength: 7, coordination: 7, health: 8, intellect: 4}
        skills: {knife: 11, brawling: professional, dodge: capable, combat awareness: expert}
        wears: [leather]
        carries:
        - {kind: knife, name: straight razor, about: "Bone-handled, and stropped every morning."}
        talk:
          hello: Who cuts your hair? Did you upset them?
          knives: Let the edge do it. People will push.
          boss: I taught that one to tie a shoelace. Now I knock.
        parting: A comb drops from the razor's top pocket, and loses a tooth.
        yielding: A comb drops from the razor's top pocket. He looks sorrier about that than the rest.
      boss:
      - name: Tuppence
        pronouns: she
        description: >-
          Five feet tall, in a fur coat that reaches the ground. She walked out of a children's home at
          fourteen with the keys, the petty cash and nine of the children. One hand stays in the fur.
        criminal: true
        tactics: knife-fighter
        stats: {strength: 7, coordination: 8, health: 7, intellect: 6}
        skills: {knife: expert, brawling: professional, dodge: capable, combat awareness: expert}
        techniques: [bear hug]
        carries:
        - {kind: knife, name: paper knife, about: "Silver, engraved to a judge, and ground to an edge."}
        talk:
          hello: You've got until I'm bored. Ooh. Close one.
          loot: Everyone who works for me eats twice a day. Ask the council if they managed that.
          angels: Where were you lot when I was nine?
        parting: Tuppence's coat falls open. The lining is pinned with door keys, each with a name on it.
        triggers:
        - {when: fight, do: say, text: Mind the coat.}
        - {when: hurt, do: say, text: I said mind the COAT.}
        - {when: hurt, do: tactics, tactics: enforcer}
      - name: Jackdaw
        pronouns: they
        description: >-
          Long and pale, with watches up to the elbow, each still set as its owner left it. They fight
          with some care, to spare the glass. There is a knife too, for when it stops being funny.
        criminal: true
        tactics: boss
        stats: {strength: 7, coordination: 7, health: 8, intellect: 5}
        skills: {brawling: 10, knife: 10, dodge: capable, acrobatics: professional}
        techniques: [haymaker, bear hug]
        carries:
        - {kind: knife, name: flick knife, about: Mother-of-pearl. The spring is the loudest part of it.}
        talk:
          hello: Do you have the time? No, you don't. Look at your wrist.
          loot: I never sell the good ones. It isn't a job, it's a collection.
          angels: No pockets in those outfits. I take it personally.
        parting: One of Jackdaw's watches starts to beep. Somebody, somewhere, is due a pill.
        triggers:
        - {when: fight, do: say, text: Forty seconds. I'll time it.}
        - {when: hurt, do: say, text: That's stopped being funny.}
        - {when: hurt, do: tactics, tactics: knife-fighter}

  bulwark:
    about: A crooked security firm. Padded jackets, batons and armlocks.
    called: the Bulwark guards
    mark: a tower in blue stencil
    greetings:
      watch:
      - '"Private property," says {a}. "Since about six o''clock."'
      - '"Can I help you?" says {a}, who does not mean to.'
      - '"Visitors have to be on the list," says {a}. "There''s no list."'
      guard:
      - '"I''m going to have to ask you to resist," says {a}.'
      - '"Lanyard?" says {a}. "Oh dear."'
      - '"For your own safety," says {a}, and leaves it there.'
      - '"Camera''s off," says {a}, switching it off.'
      boss:
      - '"Your complaint is important to us," says {a}.'
      - '"I have already written the incident report," says {a}. "You fell."'
    ranks:
      lookout:
      - name: trainee
        pronouns: he
        description: >-
          His cap rests on his ears. He did the two-day course, and is still paying the firm back for it.
          He keeps a thumb on the button of his radio at all times.
        criminal: true
        tactics: opportunist
        stats: {strength: 5, coordination: 4, health: 5, intellect: 4}
        skills: {brawling: 3, notice: capable}
        talk:
          hello: I'm not authorised to have a conversation.
          firm: Bulwark Asset Protection. We protect assets. It doesn't say whose.
          pay: After the uniform and the course, I owe them eleven dollars a week.
        parting: The trainee's radio asks him to say again, and then asks somebody else about chips.
        triggers:
        - {when: fight, do: alarm}
        - {when: alone, do: flee}
      soldier:
      - name: guard
        pronouns: she
        description: >-
          A quilted blue jacket, with tape over the number. She failed the police interview on the question
          about proportion. What hangs from her belt is described on the invoice as a door prop.
        criminal: true
        tactics: underling
        stats: {strength: 6, coordination: 5, health: 7, intellect: 4}
        skills: {brawling: professional, stick: capable}
        wears:
        - &jacket {kind: leather, name: padded jacket, about: "Blue, quilted, and lettered HERE TO HELP."}
        carries:
        - {kind: stick, name: baton, about: Black rubber over steel. DOOR PROP is stamped on the grip.}
        talk:
          hello: Move along. Any direction.
          firm: First you get burgled, then you get our leaflet. Same van. Saves fuel.
          police: They ring us, these days.
        parting: A wad of leaflets fans out of the guard's jacket. WORRIED ABOUT CRIME? they ask.
      - name: doorman
        pronouns: he
        description: >-
          An earpiece that is not connected to anything, and hands folded low in front. He has put people
          out of every club in the ward. He opens his arms first, as if he knew you.
        criminal: true
        tactics: bodyguard
        stats: {strength: 6, coordination: 5, health: 7, intellect: 3}
        skills: {brawling: 6, wrestling: 6}
        techniques: [bear hug]
        talk:
          hello: Not in those shoes.
          firm: It's the same job, only now I keep the owners out.
          boss: Not seeing anyone tonight. You could try getting here earlier.
        parting: The doorman's tie comes away. It was a clip-on, for professional reasons.
      heavy:
      - name: bailiff
        pronouns: she
        description: >-
          Steel toecaps, and one of them is usually in somebody's door. She has carried a sofa down nine
          floors with the debtor still on it. Wherever her employer stands, she is in front.
        criminal: true
        tactics: bodyguard
        stats: {strength: 7, coordination: 5, health: 8, intellect: 4}
        skills: {brawling: 10, wrestling: professional, stick: 6}
        techniques: [bear hug]
        wears: [*jacket]
        talk:
          hello: Is that your own coat? Can you prove it?
          firm: We leave them a bed and a kettle. It doesn't say they have to work.
          warrant: It's in the van.
        parting: The bailiff drops a book of warrants. All are signed, and none has been filled in.
      boss:
      - name: Captain Strake
        pronouns: he
        description: >-
          The rank is his own idea. He did twenty years as a custody sergeant and left a week before the
          inquiry. He knows a number of holds that leave no mark, and prefers you on the floor.
        criminal: true
        tactics: grappler
        stats: {strength: 6, coordination: 5, health: 7, intellect: 5}
        skills: {martial arts: professional, wrestling: professional, law: capable}
        style: grappling
        techniques: [simple strike, simple throw, breakfall, ground fighting, locks and bars, bear hug]
        talk:
          hello: Name? Never mind. It's less paperwork if I don't know.
          firm: People want to feel safe. Somebody has to see to it that they don't.
          angels: Unlicensed, uninsured, and undercutting me.
        parting: Captain Strake's medals come unpinned. One of them is for swimming.
        triggers:
        - {when: fight, do: say, text: Stop resisting.}
        - {when: hurt, do: say, text: That is assault. I've seen it done.}
        - {when: hurt, do: tactics, tactics: enforcer}
      - name: Ms Quill
        pronouns: she
        description: >-
          Regional manager. Grey trouser suit, flat shoes, a gumshield in a spectacle case. She boxed for
          her business school. She identifies a weakness, lets you repeat it, and then acts on it.
        criminal: true
        tactics: boss
        stats: {strength: 5, coordination: 6, health: 6, intellect: 7}
        skills: {martial arts: professional, merchant: professional}
        style: hard
        techniques: [simple strike, hard block, heavy strike, indirect strike, haymaker, bear hug]
        talk:
          hello: I can give you two minutes. You won't need the second.
          firm: Break-ins are up forty per cent in this ward. I had to let someone go over the other sixty.
          angels: You frighten our customers less than we'd like.
        parting: Ms Quill's lanyard snaps. There are five passes on it, in five names.
        triggers:
        - {when: fight, do: say, text: Let's keep this brief.}
        - {when: hurt, do: say, text: I'm going to have to escalate.}
        - {when: hurt, do: tactics, tactics: hard-stylist}

  herons:
    about: A martial-arts school gone bad. They block, sweep and punish habits.
    called: the Grey Herons
    mark: a one-legged heron in grey ink
    greetings:
      watch:
      - '"The class is full," says {a}.'
      - '"Who is your teacher?" says {a}. "We like to know where to send people back to."'
      - '"Shoes," says {a}, pointing at them. "No. Too late."'
      guard:
      - '"Oh, good," says {a}. "I was sick of the post."'
      - '"Your weight is on your heels," says {a}. "I''ll show you why that matters."'
      - '"First lesson is free," says {a}, with a very small bow.'
      - '"I grade on Sunday," says {a}. "I need one more."'
      boss:
      - '"You did not bow," says {a}. "You will, one way or another."'
      - '"I heard you coming," says {a}. "I have a few corrections."'
    ranks:
      lookout:
      - name: novice
        pronouns: she
        description: >-
          A raincoat over grey pyjamas that still show the creases from the packet. She joined to feel safe
          walking home. She has been taught one punch, and counts under her breath when she throws it.
        criminal: true
        tactics: opportunist
        stats: {strength: 4, coordination: 5, health: 5, intellect: 4}
        skills: {martial arts: capable}
        style: hard
        techniques: [simple strike]
        talk:
          hello: I'm not to talk. It's part of it.
          school: It was over a carpet shop, until the rent went up. Now we do a lot of field work.
          master: Looked at me once. I think it was about my elbow.
        parting: The novice's white belt comes undone. Nobody has shown her the knot.
        triggers:
        - {when: fight, do: call}
        - {when: hurt, do: flee}
      soldier:
      - name: green belt
        pronouns: he
        description: >-
          He has broken a great many boards, and lately a greengrocer. His knuckles are like walnuts. Show
          him the same blow twice and he will block the third, looking pleased.
        criminal: true
        tactics: hard-stylist
        stats: {strength: 5, coordination: 5, health: 5, intellect: 3}
        skills: {martial arts: 6}
        style: hard
        techniques: [simple strike, simple kick, hard block, indirect strike, haymaker]
        talk:
          hello: Hit me in the stomach. Go on. Everyone else has had to.
          school: Every shop on the street is enrolled. They needn't attend. They just pay the fees.
          master: Broke my arm in my first month. I was honoured.
        parting: A tournament rule book drops out of the green belt's jacket. None of this is in it.
        yielding: The green belt says that he was not ready, and that it would not count in a tournament.
      - name: disciple
        pronouns: they
        description: >-
          Barefoot in all weathers, with one foot tucked behind the other knee. They gave the school their
          savings, and then their flat. They wait for you to lean, and take away what you lean on.
        criminal: true
        tactics: soft-stylist
        stats: {strength: 5, coordination: 6, health: 6, intellect: 4}
        skills: {martial arts: 7}
        style: soft
        techniques: [simple strike, simple kick, parry, indirect kick, sweep]
        talk:
          hello: The heron does not chase the fish.
          school: We free people from attachment. Tills, mostly.
          master: Has no possessions at all. They're in a company.
        parting: One of the disciple's slippers comes down a good while after the rest.
        yielding: The disciple has both feet on the ground at last, and seems embarrassed by it.
      heavy:
      - name: instructor
        pronouns: he
        description: >-
          His black belt has worn back to white at the knot. He took the children's class on Saturdays, and
          was good at it. He still says "and again" after he hits someone.
        criminal: true
        tactics: hard-stylist
        stats: {strength: 7, coordination: 5, health: 7, intellect: 4}
        skills: {martial arts: 9, teaching: capable}
        style: hard
        techniques: [simple strike, simple kick, hard block, heavy strike, indirect strike, haymaker]
        talk:
          hello: Chin down. I'm going to hit you anyway, but chin down.
          school: When the knives were banned we had a queue round the block. Then we saw what we'd got.
          master: Twenty years. You don't leave after twenty years.
        parting: A sheet of gold stars slips out of the instructor's jacket.
        triggers:
        - {when: hit, do: say, text: Better. And again.}
      boss:
      - name: Master Ansel
        pronouns: he
        description: >-
          A long neck, a grey cardigan, and no movement at all until there is. He taught for thirty years
          that the art must never be used for gain, and then he saw his pension forecast.
        criminal: true
        tactics: soft-stylist
        stats: {strength: 5, coordination: 6, health: 6, intellect: 6}
        skills: {martial arts: 9, dodge: capable, teaching: professional}
        style: soft
        techniques: [simple strike, simple kick, parry, spin kick, indirect kick, sweep, trap, breakfall, bear hug]
        talk:
          hello: You breathe through your mouth. Who let you out like that?
          school: I made six hundred people dangerous, at eight dollars an hour. I have revised the rate.
          angels: Ask your teacher what she means to live on.
        parting: Master Ansel has fallen quite correctly, with his chin tucked in.
        yielding: >-
          Master Ansel names the move that did it, and the year in which he stopped practising for it.
        triggers:
        - {when: fight, do: say, text: Begin.}
        - {when: hurt, do: say, text: Very well. This is not on the syllabus.}
        - {when: hurt, do: tactics, tactics: enforcer}
      - name: Elder Sister
        pronouns: she
        description: >-
          She wears the founder's belt. The founder is in a home, and flinches at visitors. She was passed
          over three times for nephews, and trained every day of it. Nothing works on her twice.
        criminal: true
        tactics: boss
        stats: {strength: 6, coordination: 5, health: 6, intellect: 5}
        skills: {martial arts: professional, combat awareness: capable}
        style: hard
        techniques: [simple strike, simple kick, hard block, heavy strike, haymaker, bear hug, indirect strike]
        talk:
          hello: If it is a challenge, say so. If it is a sermon, I will take it as a challenge.
          school: I swept it for sixteen years. I know what is in every corner.
          founder: I visit on Thursdays. I take grapes.
        parting: >-
          The founder's belt has come loose from Elder Sister's waist, and lies there being only cloth.
        yielding: Elder Sister unties the founder's belt herself, before anyone else can.
        triggers:
        - {when: fight, do: say, text: Show me what they bothered to teach you.}
        - {when: hurt, do: say, text: Good. Nobody has tried in years.}
        - {when: hurt, do: tactics, tactics: hard-stylist}

  smiths:
    about: Out-of-work machinists who print guns. They throw, shoot and keep their distance.
    called: the Smiths
    mark: a pair of callipers in red lead
    greetings:
      watch:
      - '"Works entrance," says {a}. "And nothing does."'
      - '"Eleven yards," says {a}, shutting one eye. "Ten and a half."'
      - '"You can''t come through with loose clothing," says {a}.'
      guard:
      - '"Behind the yellow line," says {a}. There is no yellow line.'
      - '"Hold still," says {a}. "I''m testing something."'
      - '"I''d wear goggles for this," says {a}, putting on the only pair.'
      - '"I have a certain tolerance," says {a}. "You''re outside it."'
      boss:
      - '"Who passed you?" says {a}. "I''d have sent you back."'
      - '"Measure twice," says {a}, looking you up, and then down.'
    ranks:
      lookout:
      - name: apprentice
        pronouns: she
        description: >-
          Overalls with three turns in each cuff. She was five weeks into a four-year indenture when the
          gates shut, and has so far been taught to sweep. She has been given one thing to throw.
        criminal: true
        tactics: opportunist
        stats: {strength: 4, coordination: 5, health: 5, intellect: 4}
        skills: {brawling: 3, small objects: 3, notice: capable}
        wields:
        - {kind: brick, name: dud casting, about: "Her first. It was meant to be a bracket."}
        talk:
          hello: I've been sent for a long weight. They said to stand here.
          guns: I'm not allowed near the printer. I do the sanding.
          boss: Can tell a thousandth of an inch with a thumbnail. Can't tell me from the last girl.
        parting: The apprentice's logbook falls open. Only the first page has been signed.
        triggers:
        - {when: fight, do: call}
        - {when: hurt, do: flee}
      soldier:
      - name: fitter
        pronouns: he
        description: >-
          A brown shop coat, dragged down on both sides by what is in the pockets. He captained the works
          darts team for nine years. He likes to be seven feet nine inches away, and is less use nearer.
        criminal: true
        tactics: gunman
        stats: {strength: 6, coordination: 6, health: 7, intellect: 4}
        skills: {knives: 8, brawling: 6, "mechanic:industrial": professional}
        wields:
        - {kind: shuriken, name: roll of cutters, about: "Milling cutters, in order of size, each in its own oiled pocket."}
        talk:
          hello: Back a bit. Bit more. Lovely.
          guns: I made parts for incubators. Same machine. Nobody's ordering incubators.
          works: They sold my lathe to Ohio. I hope they know it pulls to the left.
        parting: The fitter's hands fall open. He has kept all ten fingers to the last.
        yielding: The fitter counts his fingers, as he has at the end of every shift.
      - name: turner
        pronouns: she
        description: >-
          Hair netted, sleeves buttoned, no rings. She made the crossbow herself, from the spring of the
          van that came to take her furniture. It is beautiful work, and slow to load.
        criminal: true
        tactics: gunman
        stats: {strength: 5, coordination: 5, health: 6, intellect: 5}
        skills: {crossbows: 3, brawling: 5, mechanical engineering: capable}
        wields:
        - {kind: crossbow, name: shop crossbow, about: "Leaf spring and brake cable. Every screw slot points the same way."}
        talk:
          hello: Don't lean on anything. It's all set.
          guns: Plastic. I'll sell them, but I wouldn't be seen with one.
          boss: Found me stacking shelves, and asked what I'd done to my hands. They'd gone soft.
        parting: Bright curls of steel shake out of the turner's turn-ups.
      heavy:
      - name: proofer
        pronouns: he
        description: >-
          Every gun that comes off the printer is fired once, and he is who fires it. He has a leather
          apron, eight fingers and very little hearing. He looks away as he pulls the trigger.
        criminal: true
        tactics: gunman
        stats: {strength: 7, coordination: 4, health: 8, intellect: 3}
        skills: {handguns: 6, brawling: 10, lifting: capable}
        wears:
        - {kind: leather, name: foundry apron, about: "Cowhide, with bits of grey plastic stuck in it."}
        carries:
        - {kind: handgun, name: printed pistol, about: "Grey, ribbed and light as a toy. The firing pin is a nail."}
        talk:
          hello: You'll have to come round this side.
          guns: Nine in ten are perfectly safe.
          boss: Always asks after the hand. Writes down what I say, too.
        parting: One of the proofer's earplugs pops out, and bounces twice.
        yielding: The proofer takes out his earplugs, and seems surprised that it was so quiet.
        triggers:
        - {when: hit, do: say, text: I've had worse off the stock.}
      boss:
      - name: Mrs Vernier
        pronouns: she
        description: >-
          Chief inspector for twenty-six years, with a glass on a bootlace. Nothing left the works without
          her stamp, and nothing does now. She would rather not use the product, but it is in her cardigan.
        criminal: true
        tactics: boss
        stats: {strength: 6, coordination: 6, health: 7, intellect: 7}
        skills: {handguns: 6, brawling: 10, dodge: capable, mechanical engineering: expert}
        techniques: [haymaker, bear hug]
        carries:
        - {kind: handgun, name: sample pistol, about: "White plastic, numbered 0001. It throws high and to the right."}
        talk:
          hello: One of your shoulders is lower than the other. Has nobody said?
          guns: They banned a shape. I don't know what they thought would happen.
          angels: Hand-made, and no two alike. It's no way to run anything.
        parting: A rubber stamp rolls out of Mrs Vernier's sleeve, and leaves REJECT on the floor.
        triggers:
        - {when: fight, do: say, text: Let's see where you crack.}
        - {when: hurt, do: say, text: That is outside the specification.}
        - {when: hurt, do: tactics, tactics: gunman}
      - name: Swarf
        pronouns: he
        description: >-
          A toolmaker, thin and grey, with so much steel in his skin that he glitters under a lamp. He drew
          the first pistol on the back of his notice. His own choice has pulleys, and makes no noise.
        criminal: true
        tactics: gunman
        stats: {strength: 7, coordination: 6, health: 8, intellect: 6}
        skills: {crossbows: 6, brawling: 10, dodge: capable, inventing: expert}
        techniques: [bear hug]
        wields:
        - {kind: crossbow, name: pulley crossbow, about: "Four hundred hours of work, engine-turned where nobody will see."}
        talk:
          hello: Forty years learning to make anything at all. Guess what sells.
          guns: Six hours each, and it does it by itself. I sit and watch. I could weep.
          angels: No tools. I can't respect it.
        parting: Swarf's retirement clock falls out of his bag. He has corrected it.
        triggers:
        - {when: fight, do: say, text: Stand clear of the machine.}
        - {when: hurt, do: say, text: "By hand, then."}
        - {when: hurt, do: tactics, tactics: enforcer}
