# What is read of criminals who do not stay where they were put. The keys are in ../city/sentences.py.
comes-round:
- $crook comes round sooner than anybody would have thought, and is up before you have turned.
- $crook was not so far under as all that. One eye has been open for some time.
- A well-wisher throws a bucket of water over $crook. It works.
- You have counted $crook out too soon. There is a groan, a scramble, and a bare patch of ground.
- Somebody kind holds smelling salts under a nose, and it turns out to belong to $crook.
- $crook has a thick skull, and comes to while your back is turned.
- $crook wakes, remembers everything, and does not stay to discuss it.
- $crook has been knocked out before, and has learnt to be quick about it.

bolts:
- $crook gave up, but has been thinking it over.
- $crook waits until you look at somebody else, and then lowers both hands.
- The word of $crook turns out to be good for about a minute.
- $crook asks leave to tie a bootlace, and starts from the crouch.
- $crook points behind you. You do not look, but everybody else does, and gets in the way.
- $crook has been surrendering backwards, a step at a time.
- $crook hears the word police, and takes it all back.
- $crook was coming quietly, and now goes the same way.

released:
- '"You put me away," says {a}. "They let me out. Nobody asked either of us."'
- '"Time served," says {a}. "I thought of you at every meal."'
- '"Good behaviour," says {a}. "I got it all done in one go."'
- '"They lost the file," says {a}. "After all your trouble, too."'
- '"Out on Tuesday," says {a}, "and I did mean to go straight."'
- '"The cells were full," says {a}. "That was mostly you, I hear."'
- '"Not you again," says {a}. "I have still got the prison haircut."'
- '"I did my stretch," says {a}. "You might at least have written."'

bailed:
- $boss, whom you put away, is out on bail. Somebody has paid a great deal for that.
- The last you saw of $boss was the back of a van. A witness has since remembered less.
- You have handed $boss over before. The gang keeps a lawyer for nothing else.
- $boss is out again, pending an appeal, and has not forgotten whose arrest it was.
- A magistrate has found $boss too ill for the cells. It has been a quick recovery.
- $boss walked out of the remand wing with the laundry, and has been asking after you.
