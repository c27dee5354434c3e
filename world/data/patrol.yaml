# What the city's generated cases, rivals and companion are made of. The keys are in ../city/incidents/catalogue.py.
dens: [alley, warehouse]

names:
- [Quiet, Second, Borrowed, Wet, Short, Late, Empty, Crooked, Sunday, Paper, Brass, Missing]
- [Ledger, Delivery, Lease, Shift, Receipt, Favour, Address, Padlock, Envelope, Van, Key, Friend]

openings:
- You took the head off $gang, and it has grown another. Somebody has found them new premises.
- There is new paint on the old walls, and it is $mark. Somebody is giving orders again.
- The takings of $gang are going somewhere, every night, in a bag with a broken strap.
- Word is that $gang are hiring, and that the interviews are held somewhere with one door.

pressing: None of this is an address. One of $gang will know it, and can be brought to say.
pressed: >-
  You get a landmark, a knock, and the time of the handover. It is not quite a street number, but
  it narrows things to one corner of the district.
raid: That is the den. Whoever runs it is in there now, counting.
closing: >-
  The police put their own padlock on the door. By morning there will be a card in the window, and
  by the end of the week somebody honest may have taken it.

sent-for:
- "{a} has been sent for, on word that there are several of you."
- "{a} is still in {a:his} coat, and out of breath."
- "{a} has been told to stand here, and has not been told why."
- "{a} was meant to have tonight off."

showdown:
  name: evidence
  sign: You have the evidence, and could lay it in front of $boss.
  about: >-
    Names, dates and who saw what. Put in the right order, it would show anyone that the best deal going
    is the one on offer now. Put in the wrong order, it starts the fight.
  ways:
    criminal-investigation: above-average
    "law:criminal": above-average
    journalism: above-average
    convince: difficult
    streetwise: very-difficult
    intellect: very-difficult
  passed: "{a} {a:go} through it from the beginning. Some way short of the end, $boss asks for a chair."
  failed: "{a} {a:get} one date wrong, and $boss begins to smile."

rival-greetings:
- '"So you''re the one," says {a}. "I''ve been sent to have a look at you."'
- '"Bail," says {a}. "Marvellous thing. Did you miss me?"'
- '"I''ve been going over it," says {a}. "I had the time. I know what I did wrong."'
- '"You again," says {a}, and takes off a coat, and folds it.'

companion:
  name: Juno
  pronouns: she
  description: >-
    The dojo's senior student, in a raincoat over her whites. She drives a night bus, and says that
    this is the restful part of her week.
  tactics: companion
  stats: {strength: 5, coordination: 6, health: 6, intellect: 4}
  skills: {martial arts: 7, first aid: professional, dodge: capable}
  style: hard
  declines: Juno raises an eyebrow. "Save it," she says.
  talk:
    hello: Lead on. I'll take whoever you aren't looking at.
    dojo: Nine years. I only went in to ask about the laundry.
    bus: The 41. You meet everyone, in the end, at four in the morning.
