# Each is for the belt of the same key in the rule book, and is fought in that belt's room in
# ../areas/data/mat.yaml. The keys are in ../career/belt_trial_text.py.
trials:
  yellow:
    against: Moose, who has been told to swing as hard as he likes.
    advice: >-
      Take no more than one heavy blow. When he winds up, `defend`, and then use the room on him while he
      is spun round. When he reaches with both arms, `strike` first.
    opening: >-
      Sensei Okada brings her tea to the edge of the mat. "People will tell you what they are about
      to do," she says. "It is only manners to listen."
    won: >-
      Moose sits up, beaming, and apologises for all of it at once. Sensei takes a yellow belt out of
      her cardigan pocket, where it has been since you first came in.
    lost: Moose carries you to the bench like a wardrobe, minding the corners.

  orange:
    against: The twins, both at once.
    advice: >-
      Use one against the other. Get one off balance, with a heavy strike, a parry or a trap, and then
      `bowl` them. After that, finish with one before you begin on the other.
    opening: >-
      "Nobody out there is going to wait his turn," says Sifu Kwok. "I drove a bus. I know." The
      twins bow, and walk off in opposite directions.
    won: >-
      The twins lie side by side, working out whose fault it was. Sifu Kwok ties the orange belt on
      you himself, with a knot that will take some getting out of.
    lost: The twins help you up, an arm each, and disagree about which of them did it.

  green:
    against: Coach Duarte's best pupil, who means to take you to the floor and keep you there.
    advice: >-
      Be floored or held no more than once. Each of her ways down has its answer: `strike` into the
      grab, `kick` or throw the rush, and `defend` when she goes low.
    opening: >-
      "Everybody ends up on the floor," says Coach Duarte, through a sandwich. "I only want to see
      what you do about it."
    won: >-
      The midwife taps the mat twice and tells you that you did very well, from habit. Coach Duarte
      wipes her fingers on the green belt, thinks, and fetches you another.
    lost: '"There," says the midwife, letting go. "That wasn''t so bad, was it?"'

  blue:
    against: The fishmonger and a rubber knife, with your hands empty.
    advice: >-
      Be cut no more than once. `wrest` the knife or block it as it comes, and remember that he has
      another in his apron.
    opening: >-
      The fishmonger chalks his edge. "You will be marked," says Sensei Okada. "Everyone is. I am
      interested in how many times."
    won: >-
      Sensei walks round you, counting chalk lines, and brushes off the last with her sleeve. The
      blue belt smells very slightly of haddock.
    lost: The fishmonger shows you, from the chalk, how you would have been sold.

  purple:
    against: The piano-tuner, in a room with no light.
    advice: >-
      Be caught no more than three times. Answer what he means to do, and listen to how he says it:
      one of his threats is a lie, which Combat Awareness would see through.
    opening: >-
      The door shuts. "You have been leaning on your eyes," says Sensei's voice, from somewhere near
      the ceiling. "Give them the evening off."
    won: >-
      "B flat," says the piano-tuner from the floor, of the noise that he made. Somebody puts a belt
      into your hands, and you have to take it on trust that it is purple.
    lost: The piano-tuner leads you to the door by the elbow, and warns you of the step.

  brown:
    against: Sifu Kwok, who has been watching you since your first day.
    advice: >-
      Never make the same attack twice running. He goes by what you did last, so you can know what
      is coming before he does.
    opening: >-
      Sifu Kwok hangs his watch on the wooden post. "You have one very good move," he says. "I am
      tired of it. What else?"
    won: >-
      Sifu Kwok stays down a moment longer than he needs to, looking at the pipes. "Thumb was right,"
      he says. The brown belt is his own old one, and goes round you nearly twice.
    lost: '"Same route every day," says Sifu Kwok, putting his watch back on. "I only had to wait at the stop."'

  red:
    against: Three of the Tuesday class, with no rest between them because they all come at once.
    advice: >-
      Last eight rounds, or put them all down sooner. Answer the worst threat of the three, and see
      `help manoeuvre`. The room is worth two more of you.
    opening: >-
      Every screen has been folded away, and the whole school is kneeling along the wall. "By now you
      can beat anybody," says Coach Duarte. "Trouble is, it's never just anybody. It's everybody."
    won: >-
      The last of them slaps the mat, and then the whole wall is slapping it. The red belt is passed
      up the line from the smallest junior, so that everyone has had a hand in it.
    lost: The Tuesday class picks you up, dusts you down, and offers to do it again on any Tuesday.

  black:
    against: Sensei Okada.
    advice: >-
      Answer four of her threats, and win. She is hard to touch and not hard to hurt, and once she is
      hurt she may not mean what she shows.
    opening: >-
      The dojo is empty, and the door is locked. Sensei Okada finishes her tea, rinses the cup, and
      stands it upside down to drain. "This year," she says.
    won: >-
      She bows, lower than you have ever seen her, and puts her glasses back on. The belt is so old
      that the black has worn through, and it is going white again. "Good," she says. "Now we can
      start."
    lost: You are looking at the steam pipes. Somewhere, a kettle is being filled. "Nearly," she says.
