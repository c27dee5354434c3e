# Who takes over a post whose holder has been arrested. The keys are in ../characters/successors.py.
names:
  he: [Dessie, Mungo, Tibor, Wilf, Osman, Clive, Rafferty, Kofi, Benno, Lorcan, Sid, Anselm, Yusuf, Perce, Gethin, Dov, Horace]
  she: [Bernie, Oona, Marisol, Dot, Ife, Gwen, Tamsin, Zofia, Pru, Nasrin, Queenie, Lotte, Maeve, Bettina, Shirl, Ines, Hattie]
  they: [Kit, Sparrow, Jude, Remy, Ash, Nico, Tam, Wick, Lark, Bly, Sol, Frankie, Quill, Dale, Merle, Pim, Robin]

surnames: [Scrope, Tallis, Varga, Mudge, Okoro, Finch, Brandt, Quayle, Sallow, Desai, Crabbe]

# With {a} for whoever it is.
faces:
- "{a} has a nose that was set by a friend, and a coat that was cut for the last person to stand here."
- "{a} is freckled to the eyelids, and has the directions to this place written on one hand."
- "{a} has one grey eyebrow, and lets it do most of the talking."
- "{a} is long and stooped, like something grown in a cupboard."
- "{a} has a gold tooth, not yet paid for, and smiles on that side."
- "{a} has a round, mild, churchgoing face, and knuckles that do not go with it."
- "{a} wears spectacles mended with fuse wire, and takes them off for trouble."
- "{a} has been shaved to the scalp, lately, by the state."
- "{a} has a swallow tattooed under one ear, by someone who had only had swallows described."
- "{a} is small and very clean, and smells of swimming baths."
- "{a} has ears that the light comes through, and a scarf knitted by somebody who still hopes."
- "{a} has a chin like a doorstep, and chews a match."
- "{a} has come up from the coast with a peeling nose, and thinks little of the city so far."
- "{a} has a burn along the jaw from a chip shop, and tells it as a knife."
- "{a} has pale lashes and a permanent cold."
- "{a} is older than the job, and has dyed {a:his} hair a black not found in nature."
- "{a} has a gap in {a:his} teeth, and whistles through it without meaning to."
- "{a} has heavy lids and a boxer's brow, and looks as if woken for this."
- "{a} has a plait down to the belt, and a lip that has been stitched twice."

arrivals:
- "{a} turns up, looks round for whoever used to do this, and takes over."
- "{a} arrives with a flask, and settles in to the vacancy."
- "The gang has found somebody for the job, and it is {a}."
- "{a} strolls up, kicks a cut plastic cuff out of the way, and stays."
- "{a} has been sent to fill in, and does."
