# The dens of generated cases, and the city's rivals and companion. The keys are in ../city/cases/generator.py.
dens: [alley, warehouse]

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
