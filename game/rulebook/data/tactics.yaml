# The vocabulary is in ../sections/tactics.py, and docs/admins/balance.md explains it.
tactics:
  auto:
    about: Finishes the weakest foe with whatever promises most. It never spends Luck.
    offered: true
    target: weakest
    worth: &fair {stunned: 2, prone: 2, unbalanced: 0.5, trapped: 1, locked: 5, pinned: 1, disarmed: 8}
    whim: 0.2
    manoeuvres: true
    chases: true
  plain:
    about: Throws the plain blow at the same foe, to the bitter end.
    offered: true
    plain: true
    stands: false
  reckless:
    about: Goes for whoever is best armed, and spends Luck on every miss until it is gone.
    offered: true
    target: deadliest
    worth: {stunned: 1, prone: 1}
    spends-luck: true
    chases: true
  protector:
    about: Tends the fallen, hauls attackers off a friend who is hurt, and joins in on a friend's foe.
    offered: true
    target: friends-foe
    habits:
    - {when: [friend-down], do: "aid {friend}"}
    - {when: [friend-pressed, friend-hurt], do: "rescue {friend}"}
    worth: *fair
    whim: 0.2
    manoeuvres: true
    chases: true
  companion:
    about: As a protector, but knows that the way to help someone who is out is to win.
    target: friends-foe
    habits:
    - {when: [friend-down], do: "aid {friend}", chance: 0.25}
    - {when: [friend-pressed, friend-hurt], do: "rescue {friend}"}
    worth: *fair
    whim: 0.2
    manoeuvres: true
  gentle:
    about: Would rather disarm, floor and hold a foe than hurt them.
    offered: true
    worth: {stunned: 3, prone: 3, trapped: 2, pinned: 6, locked: 18, choked: 18, disarmed: 20}
    whim: 0.3
    manoeuvres: true
    chases: true
  reader:
    about: An Angel played well. It gives each tell its answer, and never spends Luck.
    target: announcer
    answers: true
    habits:
    - {foe-is: [winding-up], do: defend}
    - {foe-is: [drawing], do: wrest}
    - {foe-is: [reaching], do: indirect strike}
    - {foe-is: [reaching], do: strike}
    - {when: [exposed-to-fire], do: dive}
    worth: {stunned: 2, prone: 5, disarmed: 12}
    manoeuvres: true
    chases: true
  look-ahead:
    about: Works out the coming round for every order, from what it can see. It never spends Luck.
    looks-ahead: true
    worth: {stunned: 3, prone: 3, unbalanced: 0.5, overreached: 0.5, trapped: 1, overswung: 3, jarred: 0.5,
      locked: 5, pinned: 2, choked: 3, disarmed: 12, tangled: 6, groping: 5, arms-pinned: 5,
      high-up: 4, in-a-gap: 1, drawing: 8, calling: 6, bolting: 4}
    manoeuvres: true
    chases: true

  underling: &underling
    about: Piles in on the same foe as its friends until it hurts, then gives up.
    plain: true
    target: friends-foe
    habits:
    # Three answers to someone who only defends, which most other foes share.
    - &turn {when: [foe-defends], do: "attack {other}"}
    - &call {when: [foe-defends], do: call}
    - &arm {when: [foe-defends, unarmed], do: wield}
    - {when: [in-a-mob, unarmed], chance: 0.31, do: wield}
    # Where intents are shown. A runner makes off, and anyone may go for a ward or use the room.
    - &bolt {when: [intents, runner, near], from-round: 2, every: 2, do: flee}
    - &ward {when: [intents], chance: 0.4, do: "attack {ward}"}
    - &slam {when: [intents], chance: 0.6, do: slam}
    # No guard stops a charge or a grab, so nobody with a weapon only ever swings it.
    - &barge {when: [intents, foe-defends], chance: 0.8, do: bull rush}
    - &seize {when: [intents, foe-defends], do: collar}
    - &vary {when: [intents], unless: [unarmed], chance: 0.3, do: bull rush}
    - &fling {when: [intents, unarmed], chance: 0.12, do: fling}
    - &pinion {when: [intents, unarmed], unless: [alone], chance: 0.15, do: pinion}
    - &swing {when: [intents, unarmed], chance: 0.3, do: wild swing}
    - &collar {when: [intents, unarmed], chance: 0.3, do: collar}
    - &rush {when: [intents, unarmed], chance: 0.4, do: bull rush}
    chases: true
    yields-at: 0.5
    yields-held: 3
  opportunist:
    <<: *underling
    about: An underling who is glad to see the back of anyone who runs.
    chases: false
  coward:
    about: Shouts for help, keeps behind any friend, and runs at the first real hurt.
    plain: true
    habits:
    - {do: call}
    - {when: [unarmed], do: wield}
    - *bolt
    - {unless: [alone], chance: 0.5, do: defend}
    - *turn
    - *fling
    flees-at: 0.75
    yields-at: 0.4
    yields-held: 1
  runner:
    about: Bolts at once, again each time it is caught, and gives up when it is out of breath.
    plain: true
    flees-at: 1
    yields-at: 0.5
    yields-held: 1
  brawler:
    about: Grabs whatever is lying about, and winds up a haymaker whenever there is time.
    plain: true
    habits:
    - *turn
    - *call
    - &snatch {when: [unarmed], unless: [carrying], do: wield}
    - &smother {when: [foe-defends], announce: bear hug}
    - *bolt
    - *ward
    - *barge
    - *seize
    - *vary
    - *slam
    - &topple {when: [intents, unarmed], chance: 0.15, do: topple}
    - &up {when: [intents, down], chance: 0.7, do: kip up}
    - &hug {when: [intents, unarmed], chance: 0.3, do: bear hug}
    - *rush
    - {unless: [foe-defends], chance: 0.8, announce: haymaker}
    - &wild {when: [intents, unarmed], chance: 0.6, do: wild swing}
    - *collar
    chases: true
    yields-at: 0.2
  enforcer:
    about: Picks on the weakest, fights dirty from the ground and never gives up.
    target: weakest
    habits:
    - *turn
    - *call
    - *arm
    - *smother
    - &catch {foe-used: [kick], announce: bear hug}
    - *bolt
    - *ward
    - *barge
    - *seize
    - *vary
    - *slam
    - *up
    - &reap {when: [intents, unarmed], chance: 0.3, do: leg reap}
    - *rush
    - *wild
    - *collar
    worth: {stunned: 2, prone: 3, unbalanced: 1}
    whim: 0.4
    defends: 0.1
  knife-fighter:
    about: Shows the knife before using it, goes after it if it falls, and is little without it.
    plain: true
    target: weakest
    habits:
    - *snatch
    - *turn
    - *call
    - &draw {when: [unarmed, carrying], announce: wield}
    - *bolt
    - *ward
    - *barge
    - *seize
    - *vary
    - &brace {when: [intents, near], chance: 0.25, do: defend}
    - &hack {when: [intents], chance: 0.3, do: leg reap}
    - *rush
    - *collar
    chases: true
    flees-at: 0.2
  gunman:
    about: Shoots from a distance, takes aim at anyone in cover, and dives for a dropped gun.
    plain: true
    target: deadliest
    habits:
    - *snatch
    - {when: [near], do: call}
    - {when: [exposed-to-fire], do: dive}
    - *draw
    - *turn
    - *bolt
    - *ward
    - *barge
    - *seize
    - *vary
    - *fling
    - *swing
    - *rush
    - *collar
    yields-at: 0.5
    yields-held: 2
  hard-stylist:
    about: Trades heavy blows, blocks what it has seen twice, and loads up a haymaker now and then.
    habits:
    - *turn
    - *call
    - {when: [foe-defends], do: indirect strike}
    - {when: [foe-repeats], unless: [intents], foe-used: [strike, throw, sweep], chance: 0.7, do: counter}
    - {unless: [foe-defends], chance: 0.3, announce: haymaker}
    - *bolt
    - *ward
    - *barge
    - *seize
    - *vary
    - *slam
    - *up
    - *brace
    - *swing
    - *rush
    - *reap
    - *wild
    worth: {stunned: 2, unbalanced: 1}
    whim: 0.4
    chases: true
    yields-at: 0.2
    yields-held: 1
  soft-stylist:
    about: Parries what it has seen twice, and follows with a sweep.
    habits:
    - *turn
    - *call
    - {foe-is: [overreached], do: sweep}
    - {when: [foe-defends], do: indirect kick}
    - {when: [foe-repeats], chance: 0.8, do: parry}
    - *bolt
    - *ward
    - *barge
    - *seize
    - *vary
    - *slam
    - *up
    - *brace
    - *reap
    - *collar
    - *swing
    worth: {stunned: 3, prone: 3, trapped: 2}
    whim: 0.4
    manoeuvres: true
    yields-at: 0.2
    yields-held: 1
  grappler:
    about: Reaches for a bear hug, and follows a floored foe down to pin and lock them.
    habits:
    - *turn
    - *call
    - {do: pressure}
    - {foe-is: [pinned], do: lock}
    - {foe-is: [prone], do: pin}
    - {do: trip}
    - *smother
    - *bolt
    - *ward
    - *barge
    - *seize
    - *vary
    - *slam
    - *rush
    - *reap
    - {chance: 0.8, announce: bear hug}
    - *brace
    - *wild
    worth: {stunned: 2, prone: 2, locked: 2}
    whim: 0.4
    yields-at: 0.2
  bodyguard:
    about: Takes the blows that are meant for the leader, and fights on after the leader has gone.
    habits:
    - {when: [leader-pressed], chance: 0.5, do: "guard {leader}"}
    - *turn
    - *call
    - *arm
    - *smother
    - *up
    - *pinion
    - *brace
    - *hug
    - *rush
    - *wild
    worth: {stunned: 2, prone: 2}
    whim: 0.4
    yields-at: 0.25
    yields-held: 3
  boss:
    about: Learns what a foe keeps doing and punishes it. His worst is always announced.
    target: weakest
    habits:
    - *turn
    - *call
    - {when: [losing], do: call}
    - {when: [intents, held], do: shrug off}
    - {when: [intents, down], do: kip up}
    - *snatch
    - *slam
    - *barge
    - *vary
    - {when: [foe-repeats, unarmed], unless: [intents], chance: 0.8, do: counter}
    - {when: [foe-repeats, intents], chance: 0.6, do: defend}
    - {when: [unarmed], unless: [foe-defends, outnumbered, intents], chance: 0.5, do: hard block}
    - *brace
    - {when: [intents, unarmed], chance: 0.25, do: bull rush}
    - {when: [intents, unarmed], chance: 0.25, do: leg reap}
    - {when: [hurt, unarmed, carrying], announce: wield}
    - *smother
    - {when: [foe-repeats, unarmed], foe-used: [kick], announce: bear hug}
    - {when: [foe-repeats, unarmed], announce: haymaker}
    - {when: [unarmed], chance: 0.7, announce: haymaker}
    - {when: [unarmed], announce: bear hug}
    - *wild
    - *collar
    worth: {stunned: 2, unbalanced: 1}
    whim: 0.4

  victim:
    about: Covers up, never hits back, and is finished by the first real hurt.
    plain: true
    habits:
    - {do: defend}
    - {do: wait}
    yields-at: 0.5
    yields-held: 2
  examiner:
    about: Sets the questions of a belt's trial, by its own habits.
    plain: true
    habits: [*slam]
  partner:
    about: Shows a bit of everything, and bows out when the point is made.
    habits: [*swing, *collar, *rush]
    worth: {stunned: 1, prone: 2, unbalanced: 1, trapped: 2}
    whim: 0.8
    defends: 0.15
    yields-at: 0.25
    yields-held: 4
