# The dens of generated cases, and the city's rivals and companion. The keys are in ../city/cases/generator.py.
dens: [alley, warehouse]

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
