# Who plays the parts in incidents. The keys are in ../city/incidents/cast.py.
# No two have the same first name, and a `look` must suit any part of that age.
people:
- name: Maureen Platt
  pronouns: she
  look: She has a plaster on each heel, and a third in reserve.
  again: "{a} is here with her shopping, and has put it down."
- name: Bernadette Oke
  pronouns: she
  look: She wears her reading glasses on a bootlace.
  again: "{a} has got off her bus two stops early, on seeing you."
- name: Priya Nadkarni
  pronouns: she
  look: There is a phone number in biro on the back of her hand.
  again: "{a} is pretending to wait for somebody, rather well."
- name: Gwen Tolliver
  pronouns: she
  look: Her cardigan is buttoned one hole out.
  again: "{a} stands at a safe distance, holding a rolling pin."
- name: Agnieszka Wrona
  pronouns: she
  look: She has a long plait, and is chewing the end of it.
  again: "{a} was on her way to an evening class, and will now be late."
- name: Dolores Finch
  pronouns: she
  look: She smells of pear drops and bleach.
  again: "{a} is here in her slippers, having seen it from a window."
- name: Hyacinth Bell
  pronouns: she
  look: She has a hat for every day of the week, and this is Thursday's.
  again: "{a} has planted her umbrella, and is not being moved along."
- name: Noreen Quigley
  pronouns: she
  look: She has a laugh that can be heard in the next street, and is not using it.
  again: "{a} is waving at you with as little of her arm as possible."
- name: Farida Haddad
  pronouns: she
  look: She keeps her bus fare in her glove.
  again: "{a} has crossed the road to get here, against the lights."
- name: Connie Marsh
  pronouns: she
  look: She cut her own fringe, and stands by it.
  again: "{a} is here with a flask, which she has started carrying."
- name: Yolanda Pike
  pronouns: she
  look: There is a child's sticker on her lapel, for being brave.
  again: "{a} has sent her children round the corner, and stayed."
- name: Tess Garrity
  pronouns: she
  look: She has freckles, and a chipped tooth that whistles.
  again: "{a} sits on a bicycle with one foot down, watching."
- name: Ingrid Sole
  pronouns: she
  look: She is very tall, and has spent her life apologising for it.
  again: "{a} can see over everyone, and has seen you."
- name: Mei Lawson
  pronouns: she
  look: A library book is sticking out of her coat, long overdue.
  again: "{a} has shut her book, with a finger in the place."
- name: Rosalind Ajayi
  pronouns: she
  look: She stands like someone who once did ballet.
  again: "{a} is here in a new coat, and is keeping it out of the way."
- name: Sheila Brack
  pronouns: she
  look: She has given up smoking, and is holding a pencil.
  again: "{a} has folded her arms, and looks as if she had expected this."
- name: Carmen Ruiz
  pronouns: she
  look: She wears a man's watch, with an extra hole in the strap.
  again: "{a} has been timing it all, in case anybody should ask."
- name: Una Devlin
  pronouns: she
  look: She has one grey streak, and can tell you the date of it.
  again: "{a} is here, a good deal calmer than last time."
- name: Lorna Tibbs
  pronouns: she
  look: Her handbag has been mended with fuse wire.
  again: "{a} has wound the strap of her bag twice round her fist."
- name: Oksana Hale
  pronouns: she
  look: She has paint in her hair, from doing the kitchen.
  again: "{a} has come out with a wet brush still in her hand."
- name: Beatrix Coyle
  pronouns: she
  look: She hums when she is frightened, always the same hymn.
  again: "{a} is somewhere behind you, humming."
- name: Nadia Ferris
  pronouns: she
  look: She has a lottery ticket tucked in her cuff.
  again: "{a} is here, and cannot believe her luck in finding you."
- name: Joyce Amadi
  pronouns: she
  look: She looks at everyone as though checking their collar.
  again: "{a} looks you over, and thinks that you have lost weight."
- name: Philippa Stott
  pronouns: she
  look: She has a cold, and a sleeve full of tissues.
  again: "{a} is holding back a sneeze, for your sake."
- name: Renata Voss
  pronouns: she
  look: She wears one earring, and has not yet noticed.
  again: "{a} has left a taxi waiting, with the meter on."
- name: Dilys Howe
  pronouns: she
  look: Her boots are her brother's, with two pairs of socks.
  again: "{a} has climbed on a crate for a better view."
- name: Desmond Achebe
  pronouns: he
  look: He irons his own shirts, fronts only.
  again: "{a} is here with a sandwich, and has stopped chewing."
- name: Colin Treadwell
  pronouns: he
  look: He has a moustache that he is still making up his mind about.
  again: "{a} has shaved off the moustache, and hopes that you know him."
- name: Anwar Siddiq
  pronouns: he
  look: He carries three pens, and lends none.
  again: "{a} is writing down everything that he sees."
- name: Barry Nunn
  pronouns: he
  look: He has a bad knee, which forecasts rain.
  again: "{a} has hurried here, and his knee is telling him so."
- name: Tomasz Bielak
  pronouns: he
  look: There is sawdust in his turn-ups.
  again: "{a} has a length of shelving under his arm, just in case."
- name: Winston Pryce
  pronouns: he
  look: His shoes are polished, even underneath.
  again: "{a} lifts his hat to you, about half an inch."
- name: Keith Odell
  pronouns: he
  look: He has cut himself shaving, and the paper is still on.
  again: "{a} is doing up a shoelace that was not undone."
- name: Rafael Mota
  pronouns: he
  look: He wears a saint's medal, worn smooth.
  again: "{a} sees you, and looks upward to say thank you."
- name: Gordon Leake
  pronouns: he
  look: He has the stoop of a man with low ceilings.
  again: "{a} is trying to be thinner than a drainpipe."
- name: Ivor Jessop
  pronouns: he
  look: His jumper was knitted for somebody with longer arms.
  again: "{a} has rolled up his sleeves, which took some time."
- name: Kwame Boateng
  pronouns: he
  look: He has a baby's sock in his top pocket.
  again: "{a} is rocking a pram with one hand, well back."
- name: Neville Sharp
  pronouns: he
  look: He has a bicycle clip on one ankle.
  again: "{a} has dismounted, and is signalling as if to turn."
- name: Dmitri Orlov
  pronouns: he
  look: He has a chess problem folded into his hatband.
  again: "{a} has been studying the position for some minutes."
- name: Hamish Reid
  pronouns: he
  look: His ears go red before the rest of him.
  again: "{a} is here, and his ears have recognised you."
- name: Lionel Crabb
  pronouns: he
  look: He keeps his change in a tobacco tin.
  again: "{a} is holding his pocket, to stop it from rattling."
- name: Sunil Perera
  pronouns: he
  look: He has been growing the same beard since spring.
  again: "{a} has brought his brother, who has stayed in the car."
- name: Malcolm Frayne
  pronouns: he
  look: His glasses are held together with a paper clip.
  again: "{a} has new glasses, and can see all of this clearly."
- name: Owen Pugh
  pronouns: he
  look: He has a tenor's chest, and a very small voice.
  again: "{a} clears his throat, twice, in your direction."
- name: Jerome Tate
  pronouns: he
  look: He has a betting slip behind his ear.
  again: "{a} is here, and has offered somebody two to one on you."
- name: Fergus Doyle
  pronouns: he
  look: There is cat hair on him from the knees down.
  again: "{a} has come out with a tin of cat food, and forgotten why."
- name: Yusuf Demir
  pronouns: he
  look: He has a burn on his thumb, from the same pan every day.
  again: "{a} has left something on the stove, to come and look."
- name: Clive Ransome
  pronouns: he
  look: His tie has a crest on it, of nothing in particular.
  again: "{a} has told several people that he knows you."
- name: Patrick Ng
  pronouns: he
  look: He has not slept properly since the twins.
  again: "{a} is leaning on a wall, and is very nearly awake."
- name: Roland Spicer
  pronouns: he
  look: He has a season ticket on a string round his neck.
  again: "{a} has let his train go without him."
- name: Ezra Whitlock
  pronouns: he
  look: He bites his nails, in order.
  again: "{a} has got as far as the ring finger."
- name: Stanley Mbeki
  pronouns: he
  look: He carries an umbrella whatever the sky is doing.
  again: "{a} is pointing with his umbrella, discreetly."
- name: Robin Ashby
  pronouns: they
  look: They have a green streak in their hair, growing out.
  again: "{a} has gone blue since you last met, as to the hair."
- name: Sasha Lind
  pronouns: they
  look: They wear a greatcoat with another country's buttons.
  again: "{a} has turned up a collar, and is lurking helpfully."
- name: Jules Okoro
  pronouns: they
  look: They have ink on their lip, from thinking.
  again: "{a} is sketching faces on the back of a gas bill."
- name: Frankie Dunn
  pronouns: they
  look: They have odd laces, one of them string.
  again: "{a} is sitting on a step, with an eye on things."
- name: Morgan Teague
  pronouns: they
  look: They have a ring on every finger but the usual one.
  again: "{a} taps a ring on a railing until you look round."
- name: Kit Varley
  pronouns: they
  look: They are carrying a house plant, for reasons of their own.
  again: "{a} is here, behind a much larger house plant."
- name: Alex Moreau
  pronouns: they
  look: They have headphones on, plugged into nothing.
  again: "{a} has been listening to all this through dead headphones."
- name: Remy Castell
  pronouns: they
  look: They have a railway timetable by heart, and it is last year's.
  again: "{a} has missed a connection, and made this one."
- name: Edith Garland
  pronouns: she
  age: old
  look: She has outlived two husbands and a tortoise.
  again: "{a} has parked her trolley across the way, on purpose."
- name: Winifred Oakes
  pronouns: she
  age: old
  look: Her hearing aid is turned off, to save it.
  again: "{a} has turned her hearing aid on, for the occasion."
- name: Ida Rosen
  pronouns: she
  age: old
  look: She has a boiled sweet for every emergency.
  again: "{a} is unwrapping a boiled sweet, very quietly."
- name: Mabel Thring
  pronouns: she
  age: old
  look: She wears her late sister's fur, in all weathers.
  again: "{a} is being taken for a harmless old lady."
- name: Olive Baptiste
  pronouns: she
  age: old
  look: She taught half the street to read, and regrets some of it.
  again: "{a} knows the mothers of everyone here."
- name: Queenie Marr
  pronouns: she
  age: old
  look: She was on the halls once, and still does her eyes.
  again: "{a} has found her light, and is standing in it."
- name: Vera Kaminski
  pronouns: she
  age: old
  look: She has a grip like a nutcracker.
  again: "{a} catches you by the elbow as you pass."
- name: Albert Rudd
  pronouns: he
  age: old
  look: He wears a medal, for darts.
  again: "{a} has come to attention, as far as he goes."
- name: Cyril Moss
  pronouns: he
  age: old
  look: His teeth are new, and he is still running them in.
  again: "{a} gives you the whole of his new smile."
- name: Horace Wu
  pronouns: he
  age: old
  look: He has a racing pigeon's ring on his watch chain.
  again: "{a} was looking for a pigeon, and has found you."
- name: Percy Lamb
  pronouns: he
  age: old
  look: He has string round his coat, and a good hat.
  again: "{a} has brought a kitchen chair out, to watch."
- name: Isaac Bloom
  pronouns: he
  age: old
  look: He has been retiring since the age of sixty.
  again: "{a} is taking the walk that the doctor ordered."
- name: Wilfred Amory
  pronouns: he
  age: old
  look: He smells of creosote and peppermint.
  again: "{a} is on his way back from the allotment, with a hoe."
- name: Ambrose Keane
  pronouns: he
  age: old
  look: He has a white beard, yellow round the pipe.
  again: "{a} takes out his pipe, and points with the stem."
- name: Posy Dacre
  pronouns: she
  age: child
  look: She has a scab on each knee, and is proud of the left.
  again: "{a} is here, and ought to be at home."
- name: Amina Yates
  pronouns: she
  age: child
  look: One of her plaits has come down.
  again: "{a} has brought a friend, to prove that you exist."
- name: Tilly Brogan
  pronouns: she
  age: child
  look: She has grown out of her coat at the wrists.
  again: "{a} is wearing a dressing-gown cord as a black belt."
- name: Nell Santos
  pronouns: she
  age: child
  look: She has a tooth hanging by a thread.
  again: "{a} shows you the gap where the tooth was."
- name: Bridie Shaw
  pronouns: she
  age: child
  look: She has her door key on a ribbon round her neck.
  again: "{a} is upside down on a railing, missing nothing."
- name: Alfie Munro
  pronouns: he
  age: child
  look: His pockets are heavy with conkers.
  again: "{a} has a conker ready, on its string."
- name: Danny Osei
  pronouns: he
  age: child
  look: He has had his hair cut by an uncle.
  again: "{a} has been following you for two streets."
- name: Milo Petrakis
  pronouns: he
  age: child
  look: His socks have given up.
  again: "{a} is on top of a wall that he has been told about."
- name: Sami Rahman
  pronouns: he
  age: child
  look: He has a football sticker for everyone but the goalkeeper.
  again: "{a} has a ball under his arm, and is keeping hold of it."
- name: Georgie Flint
  pronouns: he
  age: child
  look: He has a ring of orange squash round his mouth.
  again: "{a} salutes you, with the wrong hand."
- name: Hester Lovage
  pronouns: she
  look: She has a safety pin for every occasion, in a row under her lapel.
  again: "{a} has been to the market, and is holding a marrow like a club."
- name: Marcus Bright
  pronouns: he
  look: He has a sticking plaster on his neck, from a barber in a hurry.
  again: "{a} has stopped halfway through crossing the road."
- name: Lucia Penhale
  pronouns: she
  look: She has drawn a seam up the back of each leg, not quite straight.
  again: "{a} is watching it all in the mirror of a powder compact."
- name: Tobias Rudge
  pronouns: he
  look: He has a harmonica in his breast pocket, and has been asked not to.
  again: "{a} gives one soft note on the harmonica, by way of hello."
- name: Ash Pemberton
  pronouns: they
  age: old
  look: They have worn the same beret since the strike.
  again: "{a} has seen worse than this, and is telling somebody when."
- name: Billie Oram
  pronouns: they
  age: child
  look: They have a cape on, which is also a towel.
  again: "{a} has come in the cape, in case you need a hand."

animals: [Biscuit, Admiral, Pickle, Nelson, Crumpet, Bishop, Marmalade, Sixer, Truffle, Gladstone, Pepper,
  Mittens, Bramble, Custard, Major, Toffee, Humbug, Parsnip, Captain, Doodle]

crooks:
- name: Lenny
  pronouns: he
  look: He has a comb in his sock, and no hair to speak of.
- name: Dot
  pronouns: she
  look: She has LOVE on one set of knuckles, and ran out of money.
- name: Spanner
  pronouns: he
  look: He is named for what he was found with.
- name: Vi
  pronouns: she
  look: She has been barred from every bingo hall north of the river.
- name: Chalky
  pronouns: he
  look: He is as pale as a thing found under a pot.
- name: Marge
  pronouns: she
  look: She has a shopping list on one wrist and a tag on the ankle.
- name: Nobby
  pronouns: he
  look: His nose has been set by several different amateurs.
- name: Trixie
  pronouns: she
  look: She chews gum as though it had informed on her.
- name: Swerve
  pronouns: they
  look: They stand side on, from habit, to be harder to describe.
- name: Sid
  pronouns: he
  look: He wears a dead man's overcoat, and knew the man.
- name: Babs
  pronouns: she
  look: She has a beehive, with things kept in it.
- name: Ferret
  pronouns: he
  look: He can get his head through any gap, and often regrets it.
- name: Roxy
  pronouns: she
  look: Her leather jacket still has the shop's tag on, and its alarm.
- name: Mungo
  pronouns: he
  look: He moves his lips when other people read.
- name: Pearl
  pronouns: she
  look: She has one gold tooth, which is somebody else's.
- name: Ginger
  pronouns: he
  look: He went grey in prison, and nobody has had the heart.
- name: Lil
  pronouns: she
  look: She is five feet tall, and has never been told so twice.
- name: Snips
  pronouns: they
  look: They were a barber, and still look at your neck.
- name: Vince
  pronouns: he
  look: He has sunglasses on his head, and another pair on his face.
- name: Rita
  pronouns: she
  look: She files her nails to a point, during conversations.
- name: Tosh
  pronouns: he
  look: He has his own name tattooed on him, nearly right.
- name: Maxine
  pronouns: she
  look: She was head girl, and runs things much as she did then.
- name: Wheezer
  pronouns: he
  look: He can be heard lying in wait from across the street.
- name: Cass
  pronouns: she
  look: She has a boxer's ear and a duchess's vowels.
- name: Domino
  pronouns: they
  look: They have two black eyes, of different ages.
- name: Reg
  pronouns: he
  look: He has been going straight since Easter, by a long way round.
- name: Bunty
  pronouns: she
  look: She has a hockey player's shins and outlook.
- name: Knuckles
  pronouns: he
  look: He cracks them, and then winces.
- name: Glenda
  pronouns: she
  look: She carries a brick in a knitted cover.
- name: Mouse
  pronouns: they
  look: They speak so softly that people lean in, which is the idea.
- name: Terry
  pronouns: he
  look: He smells of other people's aftershave.
- name: Shirl
  pronouns: she
  look: She has a smoker's laugh, and nothing to use it on.
- name: Dutch
  pronouns: he
  look: He has never been further than the ring road.
- name: Peg
  pronouns: she
  look: She takes in washing, from lines.
- name: Fingers
  pronouns: he
  look: He has nine, and tells it differently each time.
- name: Zelda
  pronouns: she
  look: She told fortunes, until she took to arranging them.
- name: Patch
  pronouns: they
  look: Their coat is made of the pockets of other coats.
- name: Ronnie
  pronouns: he
  look: He has a twin, whom he blames.
- name: Madge
  pronouns: she
  look: She has brought up six, and fears nothing.
- name: Solly
  pronouns: he
  look: He wears three watches, and is late.
- name: Dawn
  pronouns: she
  look: She has never been seen before noon.
- name: Bosun
  pronouns: he
  look: He was sick on the ferry once, and the name stuck.
- name: Kath
  pronouns: she
  look: She has a cold eye and a warm scarf.
- name: Tick
  pronouns: they
  look: One of their eyelids keeps its own time.
- name: Monty
  pronouns: he
  look: He has a cravat, and a scar that it nearly covers.
- name: Jackie
  pronouns: she
  look: She keeps her takings in a child's pencil case.
- name: Gravy
  pronouns: he
  look: Most of his last meal is down his front.
- name: Elsie
  pronouns: she
  look: She looks like somebody's aunt, and is wanted in four boroughs.
- name: Nipper
  pronouns: he
  look: He is fifty-three.
- name: Flo
  pronouns: she
  look: She has forearms from the fish market.
- name: Jinx
  pronouns: they
  look: Nobody will stand next to them under scaffolding.
- name: Curly
  pronouns: he
  look: He polishes his head with his cuff.
- name: Bev
  pronouns: she
  look: She has a whistle from when she was a lifeguard, briefly.
- name: Deacon
  pronouns: he
  look: He has a soft voice, and lead from the chapel roof.
- name: Gloria
  pronouns: she
  look: She dresses for the photograph that the police will take.
- name: Smudge
  pronouns: he
  look: His fingerprints have been taken so often that it never comes off.
- name: Nance
  pronouns: she
  look: She counts under her breath, and it is always money.
- name: Rook
  pronouns: they
  look: They wear black, and pick things up.
- name: Eric
  pronouns: he
  look: He has asked to be called the Viper, without success.
- name: Tina
  pronouns: she
  look: She has heels that she can run in, and has had to.
- name: Lofty
  pronouns: he
  look: He has a dent in his forehead, from doorways.
- name: Hattie
  pronouns: she
  look: She has a hatpin, and no hat.
- name: Pudding
  pronouns: he
  look: He is soft on the outside only.
- name: Carol
  pronouns: she
  look: She was in debt recovery, and has not changed her methods.
- name: Latch
  pronouns: they
  look: They try every door that they pass, without looking.
- name: Mick
  pronouns: he
  look: He has a plaster across his nose, as a precaution.
- name: Sadie
  pronouns: she
  look: She smiles with the bottom teeth.
- name: Tadpole
  pronouns: he
  look: He is mostly head, and expects to go far.
- name: Myrtle
  pronouns: she
  look: She keeps a ferret, and has come to resemble it.
- name: Duke
  pronouns: he
  look: He is named after the pub where he was left.
- name: Josie
  pronouns: she
  look: She has a skipping rope in her pocket, with no handles.
- name: Whisper
  pronouns: they
  look: They lost their voice shouting at a magistrate.
- name: Norm
  pronouns: he
  look: No witness has ever been able to remember him.
- name: Lottie
  pronouns: she
  look: She has won a great many raffles that she ran.
- name: Badger
  pronouns: he
  look: He has a white stripe in his hair, and digs in.
- name: Fran
  pronouns: she
  look: She has a stopwatch, and knows how long the police take.
- name: Pockets
  pronouns: he
  look: He clinks when he sits down.
- name: Greta
  pronouns: she
  look: She wants to be left alone, with the till.
- name: Sixpence
  pronouns: they
  look: They are small, bright and no longer legal.
- name: Wally
  pronouns: he
  look: He has his mother's number sewn into his balaclava.

extras:
  he: [Arnie, Benny, Chas, Del, Ernie, Fitz, Gaz, Hobbs, Iggy, Jacko, Kev, Lugs, Midge, Ned, Ozzie, Perce, Rollo, Stig, Taff, Vic, Wilf, Ziggy]
  she: [Aggie, Bren, Cissie, Dolly, Effie, Fay, Gert, Hilda, Ivy, Jo, Kitty, Lou, Mags, Nita, Opal, Pru, Rene, Sal, Tash, Val, Winnie, Zo]
  they: [Bix, Cricket, Dice, Eel, Flint, Gimlet, Hob, Inky, Jet, Kipper, Lark, Moth, Nib, Pip, Quid, Rusty, Sprat, Thimble, Weasel, Yoyo]
