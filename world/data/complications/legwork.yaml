# Tailing, forged passes and rumours. The keys are in ../../areas/incident_schema.py.
onlooker:
  fits: any
  beat:
    when: after
    stake: clue
    scene: A woman in a green hat has watched it all, and written down the time. She sets off to tell $gang.
    tasks:
    - name: tail
      sign: You could tail her.
      about: She stops at every shop window, and it is not for the hats.
      ways: {stealth: easy, tracking: very-easy, criminal-investigation: easy}
      calls-on: [unseen]
      passed: "{a} {a:keep} a bus behind her for six streets, and {a:come} back knowing whose bell she rang."
      failed: She leads {a} twice round a fountain, and waves from a tram.
    - name: three coats
      sign: With three coats you could be three people behind her.
      about: There is a jumble sale on the corner.
      ways: {disguise: very-easy, "performance:acting": easy}
      passed: "{a} {a:see} her to the door as a curate, who holds it for her."
      failed: She compliments {a} on having kept the same shoes.
    - name: get ahead
      sign: You could guess her road, and get ahead.
      about: Nobody looks for a follower in front.
      ways: {"navigation:city": very-easy, intellect: above-average}
      calls-on: [direction]
      passed: "{a} {a:are} tying a lace on the very step when she gives her report."
      failed: "{a} {a:lead} the way for some time, alone."
    last-resort:
      name: call after
      sign: You could call after her.
      says: "{a} {a:call}. The green hat is found later, on a bollard."

road-closed:
  fits: crime
  beat:
    when: before
    stake: surprise
    scene: $Gang have put up a trestle, and a man in a yellow jacket. He lets by only those with a pink pass.
    tasks:
    - name: forge
      sign: You could forge one, on a raffle ticket.
      about: It is the right pink, and a bottle top would do for the stamp.
      ways: {forgery: very-easy, "artistic-expression:drawing": easy}
      passed: He tells {a} that it is the first he has seen filled in properly.
      failed: He turns it over, and calls out that {a} {a:have} won a ham.
    - name: spare
      sign: He has a spare in his back pocket.
      about: It is for his brother, who is late.
      ways: {pickpocket: very-easy, sleight-of-hand: easy}
      passed: "{a} {a:present} it. He puts it away in his back pocket, and looks thoughtful."
      failed: "{a} {a:present} his bus pass."
    - name: other jacket
      sign: The other jacket is hanging on the trestle.
      about: Nobody has ever stopped a person in one.
      ways: {disguise: very-easy, intellect: above-average}
      passed: "{a} {a:walk} through in it, sucking {a:his} teeth at the state of the road."
      failed: It is his, and has his sandwiches in it. He raises the street.
    last-resort:
      name: trestle
      sign: You could kick the trestle over.
      says: "{a} {a:do}, and it takes a row of lamps with it."

pitch-and-toss:
  fits: any
  beat:
    when: after
    stake: clue
    scene: Three old men have played cards through the whole affair. One has heard a rumour about $gang, and is out of matches.
    tasks:
    - name: gamble
      sign: He would gamble the rumour against a box.
      about: He hums when he is bluffing, and the other two are deaf.
      ways: {gambling: very-easy, intellect: above-average}
      passed: "{a} {a:see} him with a pair of fours. He pays it out a word at a time, like small change."
      failed: He was humming because he was happy, and {a} {a:lose} the box.
    - name: deal him
      sign: You could deal him a hand so good that he talks.
      about: He has not seen four kings since his wedding.
      ways: {sleight-of-hand: easy}
      passed: "{a} {a:deal}. In his joy he tells it to the whole pavement."
      failed: "{a} {a:deal} him five."
    - name: old times
      sign: You remember the same old times that he does.
      about: You have only worn better.
      only-for: [immunity-to-aging, veteran]
      ways: {intellect: easy}
      passed: "{a} {a:name} the band at the Locarno. He takes {a} for a ghost, and keeps nothing back."
      failed: He will not be told about the trams by a child, and says so to {a}.
    last-resort:
      name: matches
      sign: You could give him matches, and hope.
      says: "{a} {a:hand} them over. He is back in the game, and has no need to tell anybody anything."
      cash: 1
