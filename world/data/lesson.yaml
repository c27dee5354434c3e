opening: >-
  Wen bows, and puts up his hands. Nothing here will hurt for long, and he will wait as long as you
  like. Type `attack` to throw a plain blow, or `moves` to see all that you can do.

# After each round the student hears the first tip that fits, and none twice.
tips:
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
