# Lines that any incident may need. The keys are in ../city/incidents/cast.py.
last-resort:
  name: main force
  sign: There is always main force, and it will hurt.
  says: "{a} {a:give} up on doing it properly, and {a:do} it anyhow. It is not pretty, but it is done."
  harm: 4

hurt:
- "{a} has been hurt, and is carried to an ambulance."
- "{a} has been hurt, and goes off on a door, with a neighbour at each corner."
- "{a} has been hurt. Somebody folds a coat, and puts it under {a:his} head."
- "{a} has been hurt, and is driven to hospital in the back of a bread van."
- "{a} has been hurt, and does not look round on being helped away."
- "{a} has been hurt. The ambulance crew ask who was supposed to be looking after {a:him}."
- "{a} has been hurt, and will be a month mending."
- "{a} has been hurt, and leaves under a red blanket."
- "{a} has been hurt. A stranger goes along to the infirmary, so that there is somebody."
- "{a} has been hurt, and is lifted into a taxi, on newspaper."

shaken:
- "{a} thanks you, and is too polite to say what {a:he} {a:are} thinking."
- "{a} supposes that it could have been worse, and goes off to work out how."
- "{a} says that you did your best, in the voice of a school report."
- "{a} shakes your hand, and looks past you at the damage."
- "{a} begins to thank you, and turns it into a cough."
- "{a} asks whether you are new to this."
- "{a} is grateful, on the whole."
- "{a} would like your name, and does not say what for."
- "{a} nods to you, and sets off to explain it all at home."
- "{a} says that nobody else would have tried, which is true."
- "{a} thanks you for coming, as one does at a funeral."
- "{a} has a long look at what is left, and says well, never mind."

grudges:
- '"I know you," says {a}. "$before. I ran a mile in these shoes."'
- '"Not again," says {a}. "I moved streets, after $before."'
- '"They still laugh about $before," says {a}. "I''ve been hoping you''d come."'
- '"You owe me a coat," says {a}. "I left it on a fence at $before."'
- '"That''s the one from $before," says {a}. "I said I wasn''t making it up."'
- '"You were slow at $before," says {a}, "and you look no quicker."'
- '"I got promoted for $before," says {a}. "I was the only one who came back."'
- '"I''ve had dreams about $before," says {a}. "You''re shorter."'
- '"There''s a poster of me, since $before," says {a}. "Mother has it up."'
- '"I checked the back way first, this time," says {a}. "I learned that at $before."'
- '"No hard feelings about $before," says {a}, who has plenty.'
- '"Twice is persecution," says {a}. "Wasn''t $before enough?"'

helps:
  warning:
  - $friend, whom you saved at $before, murmurs which way they are not looking.
  - $friend has not forgotten $before, and has told them that you went the other way.
  - $friend owes you for $before, and is keeping them busy with a request for directions.
  - $friend, from $before, counts them off for you on a hand held low.
  - $friend has been waiting since $before to be useful, and will drop something loud when you move.
  - $friend remembers $before, and has let them think that Angels never come down here.
  way:
  - $friend, whom you saved at $before, got here first, and tells you what has been tried.
  - $friend has not forgotten $before, and knows this place from a child. It will all go more easily.
  - $friend owes you for $before, and is ready to back up whatever you try.
  - $friend, from $before, has seen the one thing that you would have missed, and points.
  - $friend has thought a good deal about these things since $before, and has a suggestion.
  - $friend remembers $before, and has cleared the gawpers out of your way.
  clue:
  - $friend, whom you saved at $before, has something to tell you about $gang when this is over.
  - $friend has been asking about $gang ever since $before, and has it all on an envelope for afterwards.
  - $friend owes you for $before, and has a cousin who cleans for $gang. It will keep until you are done.
  - $friend, from $before, overheard $gang on a bus, and is bursting with it.
  - $friend has kept an ear out since $before, and mouths that there is news of $gang.
  - $friend remembers $before, and has been saving you something that one of $gang dropped.
