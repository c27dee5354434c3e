drills:
  mat:
    about: The first lesson, and the same as `spar`. Wen shows you a little of everything.
    opening: >-
      Wen bows, and puts up his hands. Nothing here will hurt for long, and he will wait as long as
      you like. Type `attack` to throw a plain blow, or `moves` to see all that you can do.
  tells:
    about: Reading a big man, who gives away his worst a round before it comes.
    opening: >-
      Moose says sorry, and rolls up his sleeves. Watch what he does at the end of each round: a
      haymaker, a grab and a draw each have an answer, and it is never the same one.
  crowd:
    about: Three at once.
    opening: >-
      Three juniors spread out round you. You will try to keep them in each other's way, as
      `help manoeuvre` explains. Pick one, and stay on him until he gives up.
  knife:
    about: Empty hands against a blade, and the ways of taking it.
    opening: >-
      Wen shows you the knife. `odds` compares `wrest`, `wrench` and `knock away`. Or `get stick`,
      and meet him on even terms.
  gun:
    about: Crossing open ground under fire. There are guns on the floor to try, too.
    opening: >-
      Wen has a paint gun, and two bands of range in which to use it. `dive` for cover and then
      `close`, and take it off him when you get there.
  dark:
    about: Fighting blind.
    opening: The door shuts. Everything is harder in here, for both of you, as `odds` will show.
  ledge:
    about: Poor footing, and a drop.
    opening: >-
      The board is slick, and only Priest Feet is at home on it. `shove` sends him over, and is
      much easier once he is off balance or stunned.
  tied:
    about: Fighting with your hands tied, and tied to a post.
    opening: >-
      Sensei ties a very good knot. You still have your feet: `attack` uses them, and `why` shows
      what the rope is costing you. `escape` spends a round on the knot.
    conditions: [arms tied, immobile]

# After each round the student hears the first tip that fits, and none twice.
tips:
- foe: winding up
  say: Here comes everything he has. `defend`, and if it misses he is yours.
- foe: overswung
  say: Now, while he is facing the wrong way. Your biggest blow.
- foe: reaching
  say: No guard stops a grab, and he would love you to kick. Get in first with your hands.
- foe: drawing
  say: He has no grip on it yet. `knock away` or `wrest`, this instant.
- foe: aiming
  say: He is taking his time over this one. Be behind something.
- foe: pinned
  say: Now he is yours. Try `lock` or `choke`, and wait for him to give up.
- foe: locked
  say: Good. `pressure` hurts, and cannot miss. Or `wait`, and let him think about it.
- you: prone
  say: On the ground, the rules change. `stand` gets you up, and `moves` shows what works from there.
- foe: prone
  say: He is down. See what that does to your `odds`, and use it before he is up.
- you: stunned
  say: You are stunned. When you cannot hit, `defend` until it passes.
- foe: stunned
  say: He is stunned, slow and clumsy for a round. This is the time for something big.
- say: Every move is a bargain, and `odds` shows the terms. Name any of them to use it.
- say: Nothing here is magic. `why` shows every roll of a round, whenever you wonder.
- say: When a blow must land, add two words, as in `attack with luck`. Luck is slow to come back.
- say: Nobody wins by `defend` alone. It is how you last until a friend arrives.
- say: Out there you may also `flee`. Or type `auto`, and let your training take over.
