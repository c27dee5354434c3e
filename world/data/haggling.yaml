# How haggling is told. The keys are in ../characters/haggling.py.
shop:
  passed:
  - "{a} {a:get} as far as the door, twice, and the second time {a:are} called back."
  - "{a} {a:find} a scratch, and {a:grieve} over it until something is done."
  - "{a} {a:mention} what it cost wholesale, to the cent. There is a respectful pause."
  - "{a} {a:say} nothing at all, for so long that the price comes down by itself."
  - "{a} {a:count} out too little, slowly, in coins. It looks like more."
  - "{a} {a:admire} the same thing in a shop across town, which does not exist."
  failed:
  - "{a} {a:get} as far as the door, and it is held open."
  - "{a} {a:point} out a scratch, and {a:are} told that it is extra."
  - "{a} {a:name} a figure, and somebody is fetched from the back to hear it."
  - "{a} {a:offer} to split the difference, and {a:split} it the wrong way."
  - "{a} {a:plead} poverty, and {a:drop} {a:his} wallet."
  - "{a} {a:call} it rubbish. It turns out to have been a late mother's."
teacher:
  passed:
  - "{a} {a:offer} to sweep up afterwards, and terms are reached."
  - "{a} {a:wonder} aloud what a pupil like this would do for a teacher's name."
  - "{a} {a:ask} for the rate for a party, and {a:undertake} to learn enough for three."
  - "{a} {a:agree} to do without the part about the history of it."
  failed:
  - "{a} {a:ask} how hard it can be, and the fee is revised to show how hard."
  - "{a} {a:claim} to know half of it already. That half will have to be got out first."
  - "{a} {a:suggest} that teaching is its own reward."
  - "{a} {a:ask} for the children's rate, and {a:are} looked at."
