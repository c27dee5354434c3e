# The plain uses of a weapon, and the subskills of the five packages. A weapon's subskill often has
# the name of an empty-hand one, and never quite its figures.
techniques:
  basic-strike:
    about: The plain blow of whatever weapon is in your hand.
    kind: strike
    weapon: melee
    anyone: true
    aliases: [stab, swing]
    packages: [staff-package, stick-package, nunchaku, sai]
    noun: blow
    stances: [standing, above, below, ground]
    on-hit: [{damage: {}}]
    phrases:
      start:
      - "{a} {a:swing} {a:his} {thing} at {t}"
      - "{a} {a:feint} high, then {a:go} for {t's} ribs with the {thing}"
      - "{a} {a:step} in on {t} behind {a:his} {thing}"
      - "{a's} {thing} whips backhand at {t}"
      - "{a} {a:go} for {t's} face with the {thing}"
      - "{a} {a:bring} {a:his} {thing} round in a low arc at {t}"
      hit:
      - "it bites into {t:his} side"
      - "it catches {t:him} across the forearm"
      - "{t} {t:cry} out"
      - "it leaves a mark that will last"
      - "it finds {t:his} shoulder"
      - "{t} {t:are} too slow"
      miss:
      - "it whistles past"
      - "{t} {t:suck} in {t:his} stomach just in time"
      - "it snags only a sleeve"
      - "{t} {t:jump} back from it"
      - "it falls a hand short"
      - "{t} {t:sway} under it"

  weapon-parry:
    about: Turns a blow aside with the weapon, and gives you the next move.
    kind: defence
    weapon: melee
    shares: [parry]
    packages: [staff-package, stick-package, sai]
    noun: parry
    on-block: [{apply: deflected}]
    phrases:
      block:
      - "{t's} weapon flicks the attack aside"
      - "{t} {t:guide} it past with a turn of the wrist"
      - "{t} {t:meet} it with the weapon, and it slides off"
      - "{t's} weapon is there first, and steers it wide"

  weapon-hard-block:
    about: Stops a blow dead on iron. The attacker is slow to try again.
    kind: defence
    weapon: melee
    shares: [hard block, block]
    packages: [sai]
    noun: hard block
    on-block: [{apply: jarred}]
    phrases:
      block:
      - "the attack rings off {t's} iron"
      - "{t} {t:catch} it between the prongs"
      - "it stops dead against {t's} iron"
      - "{t} {t:chop} down on it with the shaft"

  weapon-hard-strike:
    about: A full swing of the weapon. A little slow, and never a light touch.
    kind: strike
    weapon: melee
    shares: [hard strike]
    packages: [staff-package, stick-package, nunchaku, sai]
    noun: hard strike
    stances: [standing, above, below]
    initiative: -1
    on-hit: [{damage: {half-floor: true}}]
    phrases:
      start:
      - "{a} {a:bring} the {thing} down at {t} from overhead"
      - "{a} {a:turn} {a:his} hips into a full swing of the {thing} at {t}"
      - "with a shout, {a} {a:drive} the {thing} at {t}"
      - "{a's} {thing} hums as it comes round at {t}"
      hit:
      - "the crack makes everyone wince"
      - "it folds {t:him} over"
      - "it lands with all its weight"
      - "{t} {t:buckle}"
      miss:
      - "it strikes the ground instead"
      - "{t} {t:throw} {t:himself} out of its path"
      - "it parts {t:his} hair"
      - "{t} {t:hear} it go by"

  weapon-heavy-strike:
    about: Rams the foe with the weapon, and leaves them off balance.
    kind: strike
    weapon: melee
    shares: [heavy strike]
    packages: [staff-package]
    noun: heavy strike
    stances: [standing, above, below]
    initiative: -1
    on-hit: [{damage: {}}, {apply: unbalanced}]
    phrases:
      start:
      - "{a} {a:ram} the end of the {thing} at {t}"
      - "{a} {a:shove} the {thing} crosswise at {t's} chest"
      - "{a} {a:lean} on the {thing} and {a:drive} it at {t}"
      - "{a} {a:charge} {t} behind the {thing}"
      hit:
      - "{t} {t:go} back three steps"
      - "it rocks {t:him} onto {t:his} heels"
      - "{t:his} feet go the wrong way"
      - "it shunts {t:him} sideways"
      miss:
      - "it slides past {t:his} hip"
      - "{t} {t:turn} with it"
      - "{t} {t:step} off the line"
      - "it meets only air"

  weapon-nerve-strike:
    about: The tip of the weapon on a nerve. It barely hurts, but it may stun.
    kind: strike
    weapon: melee
    shares: [nerve strike]
    packages: [stick-package, sai]
    level: professional
    noun: nerve strike
    stances: [standing, above, below]
    on-hit: [{damage: {minimum: true}}, {stun: strength}]
    phrases:
      start:
      - "{a} {a:poke} the tip of the {thing} at a spot under {t's} ear"
      - "{a} {a:rap} at the inside of {t's} elbow with the {thing}"
      hit:
      - "it finds the nerve"
      - "{t:his} whole side goes numb"
      miss:
      - "it lands an inch off"
      - "{t} {t:twitch} away"

  twin-weapon:
    about: A matched pair fights as one quick weapon. `twin` uses them apart, to attack and defend.
    kind: knack
    weapon: melee
    packages: [stick-package, nunchaku, sai]
    level: professional
    pairs: 2

  hand-combination:
    about: Lets you punch and kick with the weapon in hand. It is rolled for you when needed.
    kind: knack
    weapon: melee
    packages: [staff-package, stick-package]
    combines: true

  weapon-lock:
    about: Lets the foe swing, then levers the arm round the weapon.
    kind: lock
    weapon: melee
    aliases: [bar]
    shares: [lock, locks and bars]
    packages: [staff-package, nunchaku]
    noun: lock
    stances: [standing, above, ground]
    skill-against: {stunned: 2, heavily-stunned: 2}
    after-foe-unless: [trapped, pinned, stunned, heavily-stunned]
    on-hit: [{hold: locked}]
    phrases:
      start:
      - "{a} {a:thread} the {thing} under {t's} arm"
      - "{a} {a:hook} the {thing} over {t's} wrist and {a:turn}"
      hit:
      - "the elbow locks straight"
      - "{t} {t:go} up on tiptoe, locked fast"
      miss:
      - "{t} {t:slither} out of it"
      - "the arm is gone before it closes"

  weapon-choke:
    about: The weapon across the throat. It takes a foe unhurt, given time.
    kind: choke
    weapon: melee
    shares: [choke, chokes]
    packages: [nunchaku]
    noun: choke
    stances: [standing, above, ground]
    initiative: -2
    skill: -2
    on-hit: [{hold: choked}]
    phrases:
      start:
      - "{a} {a:flip} the {thing} over {t's} head"
      - "{a} {a:step} behind {t} with the {thing} stretched tight"
      hit:
      - "it closes on {t:his} throat"
      - "the choke bites"
      miss:
      - "{t} {t:get} a hand inside it"
      - "{t} {t:duck} out of the loop"

  disarm:
    about: Strikes the foe's weapon out of their hand. Slow and hard, but there is no holding on.
    kind: disarm
    weapon: melee
    packages: [staff-package, stick-package, nunchaku]
    stances: [standing, above]
    initiative: -2
    skill: -4
    skill-against: {drawing: 0}
    on-hit: [{disarm: {}}]
    phrases: &disarming
      start:
      - "{a} {a:snap} the {thing} at {t's} knuckles"
      - "{a} {a:roll} the {thing} round {t's} weapon and {a:flick}"
      - "{a} {a:crack} the {thing} down at {t's} wrist"
      - "{a} {a:beat} at {t's} weapon with the {thing}"
      hit:
      - "{t:his} hand springs open"
      - "it works like a bottle opener"
      - "{t:his} fingers forget their job"
      - "the grip is broken"
      miss:
      - "{t} {t:pull} {t:his} hand back"
      - "{t} {t:hang} on"
      - "it glances off"
      - "{t} {t:see} it coming"

  sai-disarm:
    about: Catches a weapon in the prongs and flicks it away, blade or not. There is no holding on.
    kind: disarm
    weapon: melee
    shares: [disarm]
    comes-with: break
    noun: disarm
    stances: [standing, above]
    initiative: -2
    skill: -4
    skill-against: {drawing: 0}
    on-hit: [{disarm: {}}]
    phrases: *disarming

  break:
    about: Catches a weapon in the prongs. A strong twist snaps a blade, and anything else is dropped.
    kind: disarm
    weapon: melee
    packages: [sai]
    noun: twist
    stances: [standing, above]
    initiative: -2
    skill: -4
    skill-against: {drawing: 0}
    on-hit: [{disarm: {breaks: strength}}]
    phrases:
      start:
      - "{a} {a:reach} for {t's} weapon with the prongs of the {thing}"
      - "{a} {a:slide} the {thing} down {t's} weapon"
      hit:
      - "it catches fast"
      - "one twist does the rest"
      miss:
      - "it scrapes free"
      - "{t} {t:whisk} it away"

  weapon-multiple-strike:
    about: One figure of eight, through two different foes, on one roll.
    kind: strike
    weapon: melee
    shares: [multiple strike]
    packages: [nunchaku]
    noun: multiple strike
    stances: [standing, above]
    targets: {least: 2, most: 2}
    skill: -2
    on-hit: [{damage: {}}]
    phrases:
      start:
      - "{a} {a:whirl} the {thing} in a figure of eight, first at {t}"
      - "{a's} {thing} becomes a blur, and flickers out at {t}"
      hit:
      - "it cracks off {t:his} skull"
      - "it whips across {t:his} arm"
      miss:
      - "it buzzes past {t:his} nose"
      - "{t} {t:keep} well back"

  basic-toss:
    about: Throws whatever is in your hand. It cannot be done at someone who is upon you.
    kind: shot
    weapon: thrown
    anyone: true
    aliases: [toss, hurl]
    shares: [throw]
    packages: [shuriken]
    noun: throw
    stances: &anywhere [standing, above, below, ground]
    on-hit: [{damage: {}}]
    phrases: &tossing
      start:
      - "{a} {a:send} the {thing} flying at {t}"
      - "{a} {a:whip} {a:his} arm over and {a:let} the {thing} fly at {t}"
      - "{a} {a:pitch} the {thing} at {t}"
      - "{a's} {thing} goes end over end at {t}"
      hit:
      - "it catches {t:him} high on the chest"
      - "it arrives with a solid thunk"
      - "{t} {t:clap} a hand to the place"
      - "it gets {t:him} in the thigh"
      miss:
      - "it skitters away across the ground"
      - "it sails over {t:his} shoulder"
      - "{t} {t:duck}"
      - "it goes a yard wide"

  snap-toss:
    about: Draws a star and throws it in one motion, from the pocket.
    kind: shot
    weapon: thrown
    packages: [shuriken]
    stances: *anywhere
    draws: true
    initiative: -2
    skill: -2
    on-hit: [{damage: {}}]
    phrases:
      <<: *tossing
      start:
      - "{a's} hand dips into a pocket and comes out throwing at {t}"
      - "{a} {a:shake} a star out of {a:his} sleeve straight at {t}"

  rear-toss:
    about: A star over the shoulder, at any foe but the one you face. It works even in a melee.
    kind: shot
    weapon: thrown
    packages: [shuriken]
    stances: *anywhere
    rearward: true
    skill: -2
    on-hit: [{damage: {}}]
    phrases:
      <<: *tossing
      start:
      - "without turning round, {a} {a:flick} a star back at {t}"
      - "{a} {a:send} a star under {a:his} own arm at {t}"

  twin-toss:
    about: A star from each hand, at one foe or two. The second has any off hand's penalty.
    kind: shot
    weapon: thrown
    packages: [shuriken]
    stances: *anywhere
    both-hands: true
    targets: {most: 2}
    on-hit: [{damage: {}}]
    phrases:
      <<: *tossing
      start:
      - "{a} {a:uncross} {a:his} arms, and the first star flies at {t}"
      - "{a} {a:throw} with both hands, the right at {t}"

  rapid-toss:
    about: A stream of stars, like automatic fire. All at one foe, or one each at several.
    kind: shot
    weapon: thrown
    packages: [shuriken]
    needs: [snap-toss]
    stances: *anywhere
    burst: true
    burst-per: 3
    targets: {most: 12}
    on-hit: [{damage: {}}]
    phrases:
      <<: *tossing
      start:
      - "{a} {a:deal} stars at {t} like a pack of cards"
      - "{a's} hand blurs, and a string of stars goes out at {t}"

  critical-target:
    about: One star, to a place that matters. It does all that a star can, and may knock out.
    kind: shot
    weapon: thrown
    packages: [shuriken]
    level: expert
    noun: critical toss
    stances: *anywhere
    skill: -4
    on-hit: [{damage: {maximum: true}}, {shock: 0}]
    phrases:
      <<: *tossing
      start:
      - "{a} {a:pick} a spot on {t's} neck, and {a:throw}"
      - "{a} {a:breathe} out, and {a:place} one star just so at {t}"

  shoot:
    about: Fires the gun or the bow in your hands. A shotgun can take in several foes.
    kind: shot
    weapon: fired
    aliases: [fire]
    noun: shot
    stances: *anywhere
    targets: {most: 12}
    on-hit: [{damage: {}}]
    phrases: &shooting
      start:
      - "{a} {a:level} the {thing} at {t} and {a:fire}"
      - "{a} {a:snap} off a shot at {t}"
      - "{a} {a:swing} the {thing} onto {t} and {a:let} fly"
      - "{a} {a:track} {t} with the {thing} and {a:shoot}"
      hit:
      - "it spins {t:him} round"
      - "it takes {t:him} in the side"
      - "{t} {t:jerk} as if on a string"
      - "it finds {t:his} shoulder"
      miss:
      - "it whips past {t:his} ear"
      - "it kicks up grit at {t:his} feet"
      - "it only tugs at {t:his} sleeve"
      - "something behind {t:him} shatters"

  burst:
    about: Automatic fire. At one foe it multiplies the damage, and at several it is spread thin.
    kind: shot
    weapon: fired
    stances: *anywhere
    burst: true
    targets: {most: 12}
    on-hit: [{damage: {}}]
    phrases:
      <<: *shooting
      start:
      - "{a} {a:lean} into the {thing} and {a:rip} a burst at {t}"
      - "{a's} {thing} stutters at {t}"
      - "{a} {a:hold} the trigger down on {t}"
      - "{a} {a:hose} a burst from the {thing} at {t}"
