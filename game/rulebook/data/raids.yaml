# The keys are in ../sections/raids.py.
raids:
  most-alarm: 3
  rests: 1
  boss-returns: 15
  talk-base: 4
  talk-evidence: 6
  talk-leverage: 2
  talk-trained: 1
  talkers: [criminal-investigation, "law:criminal", journalism, convince, streetwise]
  defeats: 3
  fair: 0.25
  forcing: 3
  shelter: 15000
  shelter-safety: 15

retainers:
  clerk:
    about: A friend on the custody desk. A prisoner who will not talk to you costs you none of your pay.
    price: 750
    thanks: Mrs Adeyemi has typed the precinct's statements for thirty years, and can put your name back into any of them.
    keeps-credit: true
  cutman:
    about: A boxer's second, who teaches you to mend fast. One more rest in each raid goes unnoticed.
    price: 2500
    thanks: Old Prosser shows you what can be done in a minute with a cold spoon, and makes you do it until it takes forty seconds.
    rests: 1
  joiner:
    about: A retired housebreaker, who lends you his bar. Forcing a way does you no harm, and raises no raid's alarm.
    price: 7000
    thanks: Mr Tench unrolls a yard of green baize. "It isn't strength," he says. "It's knowing where the wood is tired."
    forces-quietly: true
  solicitor:
    about: Her letter goes with your evidence, and adds 1 to your test to talk a boss down.
    price: 14000
    thanks: Miss Garland reads your notes, sighs, and dictates one paragraph that would frighten a bishop.
    talk: 1
  operator:
    about: A night operator, who loses the gangs' calls. Each raid begins with its alarm one lower.
    price: 24000
    thanks: You never meet. A voice at the exchange says that the lines in some parts of town are shocking, and likely to get worse.
    hush: 1
