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
