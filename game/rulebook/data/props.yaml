# Each kind of prop, and the technique that uses it. In a phrase, {thing} is the prop's name, which
# may be singular or plural: so it is never the subject of a verb in the present.
props:
  solid: {about: "Something that will not give: a dumpster, a pillar, a safe.", uses: 2}
  fragile:
    about: "Something to go through: a trestle table, a screen, a shop window."
    uses: 1
    spent: ["That is the end of the {thing}."]
  stack: {about: "Something tall and badly balanced: crates, shelving, a ladder.", uses: 1}
  barrier: {about: "Something waist-high: a counter, a railing, a car.", uses: 2}
  hanging: {about: "Something overhead: a pipe, a chain, a fire escape.", uses: 2}
  perch: {about: "Something to stand on: steps, a bench, a loading dock.", uses: 1}
  light:
    about: The one thing that the place is lit by.
    uses: 1
  doorway: {about: "A gap for one: a door, a gate, a narrow stair.", uses: 2}
  missiles:
    about: "Things that come to hand: bottles, flowerpots, fish."
    uses: 2
    spent: ["That was the last of the {thing}."]
  slick: {about: "Something to put underfoot: oil, ice, a tray of bearings.", uses: 1}
  sheet: {about: "Something to wrap a foe in: a net, washing, a tarpaulin.", uses: 1}
  spray: {about: "Something to turn on them: a hose, an extinguisher, a steam valve.", uses: 1}
  pit: {about: "Somewhere to put a foe: a trough, a skip, a laundry hamper.", uses: 1}
  prize: {about: "What you came for, where that is the objective.", uses: 3}
  thug: {about: Another foe. Every fight has these., uses: 2, everywhere: other one}

techniques:
  slam:
    about: Runs a foe whom you have set up into something solid.
    kind: slam
    prop: solid
    uses: &any [martial-arts, brawling, wrestling]
    only-against: &set-up [unbalanced, overreached, stunned, trapped, overswung, heavily-stunned,
      jarred, locked, groping, tangled]
    skill: 1
    on-hit: [{damage: {bonus: 4}}]
    phrases:
      start:
      - "{a} {a:run} {t} at the {thing}"
      - "{a} {a:take} {t} by the collar and {a:aim} for the {thing}"
      - "{a} {a:help} {t} along towards the {thing}"
      hit: ["{t} {t:come} off worse", "there is a noise like a dropped pan", "{t} {t:stop} very suddenly"]
      miss: ["{t} {t:get} a foot up in time", "{t} {t:spin} off it"]

  smash:
    about: Puts a foe whom you have set up through something that breaks.
    kind: slam
    prop: fragile
    uses: *any
    only-against: *set-up
    on-hit: [{damage: {bonus: 5}}, {knock-down: foe}]
    phrases:
      start: ["{a} {a:send} {t} backwards at the {thing}", "{a} {a:swing} {t} round into the {thing}"]
      hit: ["{t} {t:go} straight through", "the pieces take some time to land"]
      miss: ["it is only an elbow that goes through", "{t} {t:twist} aside as it all gives way"]

  dunk:
    about: Tips a foe who is down or held into something that takes a round to climb out of.
    kind: slam
    prop: pit
    uses: *any
    stances: [standing, above]
    only-against: [prone, locked, stunned, unbalanced, overswung]
    on-hit: [{damage: {bonus: 1}}, {apply: tangled}]
    phrases:
      start: ["{a} {a:heave} {t} towards the {thing}", "{a} {a:take} {t} by belt and collar to the {thing}"]
      hit: ["in {t} {t:go}, head first", "only {t:his} boots are left showing"]
      miss: ["{t} {t:catch} the edge", "{t} will not fit"]

  tangle:
    about: Wraps up a foe whom you have set up, who loses the next round.
    kind: slam
    prop: sheet
    uses: *any
    only-against: *set-up
    skill: 2
    on-hit: [{damage: {}}, {tie-up: foe}, {apply: tangled}]
    phrases:
      start: ["{a} {a:drag} the {thing} down over {t}", "{a} {a:wind} {t} into the {thing}"]
      hit: ["{a} {a:punch} the lump that results", "{t} {t:become} a parcel"]
      miss: ["{t} {t:tear} out of it", "it all comes down on nobody"]

  bowl:
    about: Throws a foe whom you have set up into another.
    kind: slam
    prop: thug
    uses: *any
    only-against: *set-up
    targets: {least: 2, most: 2}
    on-hit: [{damage: {bonus: 1}}, {knock-down: foe, unless: coordination, difficulty: -2}]
    phrases:
      start: ["{a} {a:send} {t} spinning at the next one", "{a} {a:bowl} {t} across the floor"]
      hit: ["heads meet", "it is all knees and elbows", "there is no getting out of the way"]
      miss: ["{t} {t:stay} out of it", "{t} {t:dance} clear"]

  topple:
    about: Brings something down on as many as three foes. It is worst for those on the ground.
    kind: topple
    prop: stack
    uses: *any
    stances: [standing, above]
    targets: {most: 3}
    skill: -1
    skill-against: {prone: 4}
    on-hit: [{damage: {bonus: 1}}, {knock-down: foe, unless: coordination}]
    phrases:
      start: ["{a} {a:pull} the {thing} over on {t}", "{a} {a:put} a shoulder to the {thing}, with {t} on the far side"]
      hit: ["most of it lands on {t:him}", "{t} {t:look} up too late", "it takes a while to stop"]
      miss: ["{t} {t:jump} clear", "it falls just short of {t:him}"]

  vault:
    about: Puts something between you and every blow, and your feet into one foe on the way.
    kind: vault
    prop: barrier
    uses: &agile [martial-arts, brawling, acrobatics]
    initiative: 10
    on-use: [{apply: out-of-reach, to: self}]
    on-hit: [{damage: {bonus: -1}}, {apply: overreached}]
    phrases:
      start: ["{a} {a:go} over the {thing} on one hand, heels out at {t}", "{a} {a:roll} across the {thing} at {t}"]
      hit: ["a foot clips {t:him} in passing", "{t} {t:get} a sole in the face"]
      miss: ["{t} {t:duck}", "it is only a change of sides"]

  swing-from:
    about: Swings from something overhead, with both feet into one foe or two.
    kind: swing
    noun: swinging kick
    prop: hanging
    uses: *agile
    targets: {most: 2}
    skill: -1
    on-hit: [{damage: {bonus: 2}}]
    phrases:
      start: ["{a} {a:jump} for the {thing} and {a:swing} at {t}", "{a} {a:come} at {t} feet first from the {thing}"]
      hit: ["both heels arrive together", "{t} {t:fold} round {a's} boots", "it lifts {t:him} onto tiptoe"]
      miss: ["{t} {t:duck} under", "the swing comes up short"]

  mount:
    about: Takes the high ground, with a kick on the way up. It lasts until you are knocked down.
    kind: mount
    prop: perch
    uses: *agile
    stances: [standing, above]
    initiative: 10
    on-use: [{apply: high-up, to: self, rounds: 3}]
    on-hit: [{damage: {bonus: -1}}]
    phrases:
      start: ["{a} {a:spring} onto the {thing} and {a:kick} down at {t}"]
      hit: ["it finds an ear", "{t's} head is at just the right height"]
      miss: ["{t} {t:lean} away"]

  funnel:
    about: Backs into a gap, where they must come one at a time, and none can get at your ward.
    kind: funnel
    noun: jab
    prop: doorway
    uses: *any
    stances: [standing, above]
    initiative: 15
    on-use: [{apply: in-a-gap, to: self, rounds: 2}]
    on-hit: [{damage: {bonus: -1}}]
    phrases:
      start: ["{a} {a:back} into the {thing} and {a:jab} at {t}"]
      hit: ["there is no room to duck", "{t} {t:walk} onto it"]
      miss: ["{t} {t:pull} up short"]

  douse:
    about: Puts out the light. You knew that it was coming, and every foe is left groping.
    kind: douse
    prop: light
    uses: *any
    stances: [standing, above]
    targets: {most: 6}
    initiative: 10
    sure: true
    reaches: true
    on-hit: [{apply: groping}]
    phrases:
      start: ["{a} {a:shut} {a:his} eyes and {a:put} out the {thing}"]
      hit: ["the dark takes {t} by surprise", "there is a curse from {t}", "it leaves {t} blinking at nothing"]
      miss: ["{t} {t:are} ready for it"]

  fling:
    about: Throws whatever comes to hand, at any range. It hurts little, and leaves them off balance.
    kind: fling
    prop: missiles
    uses: *any
    stances: [standing, above, below, ground]
    reaches: true
    on-hit: [{damage: {as-strength: 5}}, {apply: unbalanced}]
    phrases:
      start: ["{a} {a:pelt} {t} with the {thing}", "{a} {a:let} fly at {t} with the {thing}"]
      hit: ["{a's} aim is good", "{t} {t:take} it between the eyes"]
      miss: ["it all goes wide", "{t} {t:duck}"]

  spill:
    about: Makes the floor treacherous under as many as four foes.
    kind: spill
    prop: slick
    uses: *any
    targets: {most: 4}
    initiative: 4
    sure: true
    on-hit: [{apply: unbalanced}, {knock-down: foe, unless: coordination}]
    phrases:
      start: ["{a} {a:put} the {thing} under {t's} feet"]
      hit: ["{t:his} feet go two ways", "{t} {t:start} to skate", "{t} {t:run} on the spot"]
      miss: ["{t} {t:step} over it"]

  drench:
    about: Turns something on one foe or two, at any range, and leaves them groping.
    kind: fling
    prop: spray
    uses: *any
    stances: [standing, above]
    targets: {most: 2}
    reaches: true
    skill: 2
    on-hit: [{damage: {minimum: true}}, {apply: groping}]
    phrases:
      start: ["{a} {a:turn} the {thing} on {t}"]
      hit: ["{t} {t:get} it full in the face", "{t} {t:vanish} in it, spluttering"]
      miss: ["{t} {t:get} an arm up"]

  snatch:
    about: Goes past a foe for what you came for, with no defence meanwhile.
    kind: snatch
    prop: prize
    uses: *agile
    stances: [standing, above]
    skill: -6
    skill-against: {prone: 2, unbalanced: 0, overreached: 0, overswung: 2, stunned: 0, trapped: 0,
      groping: 2, tangled: 2}
    unblockable: true
    on-hit: []
    phrases:
      start: ["{a} {a:dart} past {t} for the {thing}"]
      hit: ["{a} {a:have} it"]
      miss: ["{t} {t:are} in the way"]

conditions:
  arms-pinned:
    about: Both arms are held from behind, for someone else to hit.
    bars: [strike, throw, set-up, trap, pin, lock, choke, takedown, disarm, shot, slam]
    refuses: [defend]
    opening: {bonus: 4}
    phrases: ["{a's} arms are pinned: it is feet or nothing."]
  out-of-reach:
    about: On the far side of something.
    at-once: true
    fleeting: true
    opening: {bonus: -8}
  high-up:
    about: Standing over them, on something.
    at-once: true
    perched: true
    combat: 2
    opening: {bonus: -3}
  in-a-gap:
    about: Backed into a gap that they must come through one at a time.
    at-once: true
    perched: true
    narrow: true
  groping:
    about: Cannot see a thing, for the moment.
    at-once: true
    combat: -6
  tangled:
    about: Busy getting out of something.
    only-moves: true
    immobile: true
    opening: {bonus: 2}
    phrases: ["{a} will be a moment getting out of that."]
