# How it is told when a way that has been failed is forced. {thing} is the obstacle or the door.
forced:
- "{a} {a:give} up on doing it well, and {a:get} past the {thing} the loud way."
- "{a} {a:go} at the {thing} again with no method at all. It works, and everybody hears it work."
- "It costs some skin and a good deal of noise, but {a} {a:have} the better of the {thing}."
- "{a} {a:settle} the matter of the {thing} by not stopping."
- "There is a quiet way past the {thing}. {a} {a:take} the other."
- "{a} {a:make} a thorough mess of the {thing}, and of one elbow, and the way is clear."
- "{a} {a:lose} {a:his} temper with the {thing}, audibly, and that turns out to be enough."
- "Nobody would call it technique, but the {thing} is no longer the problem. The noise may be."
