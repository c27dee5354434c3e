# The keys are in ../../areas/incident_schema.py. Each must read well beside any situation that it fits.
boy-on-watch:
  fits: crime
  beat:
    when: before
    stake: surprise
    scene: A boy on a bicycle has been given a dollar to ring his bell if anybody comes.
    tasks:
    - name: better offer
      sign: He looks open to a better offer.
      about: He has been promised the dollar, and has not seen it.
      ways: {merchant: very-easy, streetwise: easy, intellect: average}
      passed: "{a} {a:ask} whether he was paid in advance. He thinks about it, and pedals off."
      failed: "{a} {a:open} the bidding, and he goes to see whether $crook will match it."
    - name: bell
      sign: The top of the bell only screws on.
      about: He is looking the other way, and picking a scab.
      ways: {sleight-of-hand: very-easy, pickpocket: very-easy, mechanic: easy}
      passed: "{a} {a:pocket} the top of the bell. The boy thumbs away at nothing, appalled."
      failed: The top of the bell gets away from {a}, and rolls in a wide, bright circle.
    last-resort:
      name: walk in
      sign: You could walk in, and be rung for.
      says: "{a} {a:arrive} to a peal of one bell, like a very small wedding."

engine-running:
  fits: crime
  twist: runner
  says: One of them has the proceeds in a pillowcase, and has been told not to wait for the others.

cousin-on-loan:
  fits: crime
  twist: outnumbered
  says: Somebody's cousin is up for the week, and has been brought along to see how it is done.

round-the-corner:
  fits: crime
  twist: reserve
  says: Another of them has stepped round the corner with a newspaper, and would come if shouted for.

by-the-collar:
  fits: crime
  twist: hostage
  says: $crook has taken a turn of $victim's collar round one fist, and means to keep it.

nobody-rang:
  twist: hurry
  says: It has been going on for a good while already, as everybody thought that somebody else had rung.

man-with-a-camera:
  beat:
    when: after
    stake: victim
    scene: A man with a camera wants $victim to do it all again, and to look more upset.
    tasks:
    - name: block the shot
      sign: You could block the shot.
      about: He is quick on his feet, and has done funerals.
      ways: {"sports:basketball": very-easy, dodge: easy, coordination: average}
      passed: He gets eleven fine studies of {a's} back, and goes away.
      failed: He gets the picture under {a's} arm.
    - name: shop talk
      sign: He could be drawn into shop talk.
      about: Nobody has ever asked him about his lens.
      ways: {photography: very-easy, journalism: very-easy, social-grace: easy}
      passed: "{a} {a:ask} about the lens. By the time he has answered, the light has gone."
      failed: "{a} {a:praise} the wrong make, and he turns back to his work."
    last-resort:
      name: let him
      sign: You could let him.
      says: "{a} {a:step} out of the frame. $victim will be on page five, with eyes shut."

something-on-the-wall:
  beat:
    when: after
    stake: clue
    scene: A council workman has turned up to scrub off $mark. There is writing under it.
    tasks:
    - name: read fast
      sign: You would have to read fast.
      about: He is paid by the wall, and starts at the top.
      ways: {research: very-easy, "knowledge:gangs": very-easy, intellect: average}
      passed: "{a} {a:keep} one line ahead of the brush, and {a:get} the whole message."
      failed: "{a} {a:get} as far as the word Tuesday."
    - name: tea break
      sign: It must be nearly time for his tea break.
      about: He would not like it said that he had worked through one.
      ways: {law: easy, convince: easy, streetwise: easy}
      passed: "{a} {a:mention} the time. He downs his brush in mid-stroke, and leaves {a:him} to copy it out."
      failed: He has had it already, and resents the suggestion.
    last-resort:
      name: leave him to it
      sign: You could leave him to it.
      says: "{a} {a:watch} it all run down the wall and into the drain."

good-view:
  fits: accident
  beat:
    when: before
    stake: victim
    scene: The people with the best view have been here longest, and do not see why they should give it up.
    tasks:
    - name: shoulder through
      sign: You could shoulder through.
      about: They are four deep, and one has a folding stool.
      ways: {wrestling: very-easy, "sports:football": easy, strength: average}
      passed: "{a} {a:open} a lane, and it stays open. Some air gets in."
      failed: "{a} {a:are} asked what all the pushing is in aid of."
    - name: collection
      sign: A collection would clear them.
      about: It takes only a hat.
      ways: {merchant: very-easy, performance: easy, convince: easy}
      passed: "{a} {a:start} round with a hat, and {a:have} the place to {a:himself}."
      failed: "{a} {a:collect} a button."
    last-resort:
      name: go round
      sign: You could go round, which takes longer.
      says: "{a} {a:work} round the edge, saying excuse me. It is time that could have been used."

man-from-the-insurers:
  fits: accident
  beat:
    when: after
    stake: victim
    scene: A man from the insurers has appeared, with a paper which says that it was nobody's fault.
    tasks:
    - name: small print
      sign: Somebody should read the small print before anything is signed.
      about: It is grey, on grey.
      ways: {law: very-easy, research: easy, merchant: easy, intellect: average}
      passed: "{a} {a:read} clause nine aloud. The man remembers a better form, and a cheque book."
      failed: "{a} {a:get} lost among the heretofores."
    - name: his pen
      sign: He would be helpless without his pen.
      about: It is in his top pocket, and is the only one for streets.
      ways: {pickpocket: very-easy, sleight-of-hand: very-easy}
      passed: He pats himself all over. By the time {a} {a:find} it for him, there is a solicitor.
      failed: "{a} {a:come} away with the cap."
    last-resort:
      name: stay out of it
      sign: You could stay out of it.
      says: "{a} {a:look} the other way. It is signed, and settled for the bus fare."
