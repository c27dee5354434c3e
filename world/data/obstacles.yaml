# What a builder's `obstacle <template>` starts from. Each has to read well in any room.
obstacles:
  lock:
    sign: A heavy padlock hangs here, newer than the hasp that it holds.
    about: Somebody spent forty dollars on the padlock, and fixed the hasp with the screws that came free.
    ways: {lockpicking: easy, mechanic: average, strength: difficult}
    passed:
      says: "{a} {a:work} at the padlock until something gives, and {a:catch} it before it lands."
      experience: 1
    failed:
      says: "{a} {a:leave} the padlock a little shinier, and just as shut."

  climb:
    sign: There is a climb here, with most of the handholds that it needs.
    about: About twelve feet. It starts well and it ends well, and there is a stretch in the middle.
    ways: {mountaineering: easy, acrobatics: average, strength: above-average}
    passed:
      says: "{a} {a:find} a hold where there did not seem to be one, and the rest is easy."
      experience: 1
    failed:
      says: "{a} {a:get} as far as the middle, and {a:finish} at the bottom."
      harm: 4

  jump:
    sign: There is a gap here, somewhat wider than a stride.
    about: Chalked on a floor, it would be nothing. There is room for three steps of run-up.
    ways: {jumping: easy, acrobatics: easy, coordination: above-average}
    passed:
      says: "{a} {a:take} three steps at the gap, and {a:clear} it with a heel to spare."
      experience: 1
    failed:
      says: "{a} {a:meet} the far edge ribs first, and {a:scramble} back to think again."
      harm: 4

  barricade:
    sign: Pallets and old furniture have been heaped into a barricade.
    about: It was built in a hurry, from the other side. Most of the weight seems to rest on one chair.
    ways: {lifting: easy, military-engineering: very-easy, strength: above-average}
    passed:
      says: "{a} {a:drag} one chair out of the barricade, and the rest sits down quietly."
      experience: 1
    failed:
      says: "{a} {a:pull} at the wrong chair. The noise goes on for some time."
      alerts: true

  stash:
    hidden: true
    about: A tobacco tin, taped up out of sight at about the height of a knee.
    ways: {notice: average, streetwise: easy, criminal-investigation: easy}
    passed:
      says: "{a} {a:crouch}, {a:feel} about, and {a:come} up with a tobacco tin."
      tells: Small bills in a hair elastic. Whoever left them is in no position to report it.
      experience: 1
      cash: 10
    failed:
      says: "{a} {a:look} in all the likely places, and {a:find} a bottle top."
    retry: 60

  secret:
    hidden: true
    about: A panel, dirtied to match what is round it. There is a draught along one edge.
    ways: {notice: average, criminal-investigation: easy, civil-engineering: easy}
    passed:
      says: "{a} {a:follow} a draught with one wet finger, and {a:push}. There is a way through."
      experience: 1
    failed:
      says: "{a} {a:knock} on one thing and another. They all sound like what they are."

  computer:
    sign: A laptop has been left open here, asking for a password.
    about: Five of the keys are much cleaner than the rest. The hint says "the usual".
    ways: {computer-operation: average, computer-programming: easy, intellect: difficult}
    calls-on: [reading]
    passed:
      says: "{a} {a:type} something short, and the laptop lets {a:him} in."
      tells: Names, dates and amounts. Somebody has taken real trouble over the colours.
      experience: 1
    failed:
      says: "{a} {a:guess} three times, and the laptop suggests a short rest."
    retry: 60

  safe:
    sign: A squat green safe stands here, too heavy for anyone to have stolen.
    about: It is older than whoever owns it. The dial is worn pale in three places.
    ways: {lockpicking: above-average, mechanical-engineering: average, demolition: easy}
    calls-on: [tools]
    passed:
      says: "{a} {a:take} some time over the safe, and the door swings out under its own weight."
      tells: A great many rubber bands, and one thin roll of bills that was missed at the back.
      experience: 1
      cash: 20
    failed:
      says: "{a} {a:lean} on the handle of the safe. It is like leaning on a bank."
    retry: 120

  tripwire:
    unasked: true
    about: Fishing line, at the height of a shin. One end is tied to a bunch of empty cans.
    ways: {notice: average, traps: very-easy}
    passed:
      says: "{a} {a:stop} with one foot in the air, and {a:step} over a length of fishing line."
    failed:
      says: "{a} {a:walk} into a length of fishing line, and a dozen cans come along too."
      alerts: true
    retry: 300
    renews: 300

  fumes:
    unasked: true
    about: Something has been spilt here that came with a warning on the drum.
    ways: {health: easy, poisons: very-easy}
    calls-on: [toxin]
    passed:
      says: "{a} {a:taste} something sweet on the air, and {a:breathe} through a sleeve."
    failed:
      says: "{a} {a:wonder} what the sweet smell is, and {a:take} a second breath to find out."
      apply: queasy
      lasts: 45
    retry: 300
    renews: 300
