drills:
  mat:
    about: The first lesson, and the same as `spar`. Reading a foe, and using the room.
    opening: >-
      Wen bows. Nothing here will hurt for long, and he will wait as long as you like. Every foe
      shows what is coming: `defend` answers this, `attack` is a plain blow, and `odds` rates all.
  tells:
    about: Reading a big man, who has a different threat for every round.
    opening: >-
      Moose says sorry, and rolls up his sleeves. Read his line before each order: a haymaker, a
      grab, a rush and a draw each have an answer, and it is never the same one.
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
- prop: smash
  say: The room fights too. While he is overswung or off balance, `smash` him through the screen.
- foe: winding up
  say: Here comes everything he has. `defend`, and if it misses he is yours.
- foe: reaching
  say: No guard stops a grab, and he would love you to kick. Get in first with a `strike`.
- foe: rushing
  say: Fists will not stop that. Meet it with a `kick`, a sweep or a throw.
- foe: overswung
  say: Now, while he is facing the wrong way. Your biggest blow, or the furniture.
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
- foe: stunned
  say: He is stunned, slow and clumsy for a round. This is the time for something big.
- say: Every move is a bargain. `odds` shows the terms, with the answers to his plan on top.
- say: Nothing here is magic. `why` shows every roll of a round, whenever you wonder.
- say: When a blow must land, add two words, as in `attack with luck`. Luck is slow to come back.
- say: Out there you may also `flee`. Or type `auto`, and let your training take over.
