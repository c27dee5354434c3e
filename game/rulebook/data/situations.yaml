# The meaning and bounds of each value are in ../sections/situations.py.
arms:
  plain: {melee: basic-strike, thrown: basic-toss, fired: shoot}
  initiative: 1
  gun-near: 1
  gun-far: 2
  attack: 1
  outreached: -1
  defence: 1
  encumbered: -2
  heft: 2
  twin: -2

ranged:
  bands:
    point-blank: {single: 4, burst: null, spray: 2, shotgun: null, times: 4, targets: 1}
    short: {single: 2, burst: 4, spray: 0, shotgun: 4, times: 2, targets: 2}
    medium: {single: 0, burst: 2, spray: -2, shotgun: 2, targets: 4}
    long: {single: -2, burst: 0, spray: -4, shotgun: 0, one-die: true, targets: 8}
    very-long: {single: -4, burst: -2, spray: -6, shotgun: -2, one-die: true, targets: 12}
  unsure: 6
  cover: {partial: -2, full: -3}
  prone-target: -2
  diving: -2
  target-running: -1
  running: -1
  steadied: 1
  aimed: 2
  from-melee: -2
  distracted: 2

surprise:
  ambush: 4
  damage: 4
  blindside: 4
  blindside-initiative: 3
  study-after: 4
  study-test: -4
  studied: 1

hindrance:
  darkness: -4
  footing: -2
  arms: [0, -1, -4]
  legs: [0, -2, -3]
  limbs-most: -4
  immobile: -3
  maims-from: 5

counter:
  level: professional
  defence: -2
  attack: -4

special:
  movement-facing: -2
  movement-blind: -6
  second-hand: 1
  critical-each: 1
  lure-per-level: -2
  lure-skill: 2
  lure-damage: 2
  lure-effects:
  - {knock-down: foe, unless: coordination, difficulty: -2}
  - {stun: strength}

chase:
  wins: 4
  catchers: 2
  stragglers: 2
  help-takes: 2

injury:
  bleeds-above: 10
  bleeds-every: 300
  long-fall: 25
  grave-at: 0
  dies-at: -10
  revive-worn: -2
  medicine: 2
  wakes-every: 60
  surgeon: professional
  surgery: {-10: -6, -6: -4, -3: -2, 1: 0}
  surgery-slip: 1
  surgery-leaves: 1

errata:
  defence-skills: true
  either-hand: true
  distraction: true

aims:
  head:
    about: Gets past armour that covers only the body.
    skill: -4
    past-armour: true
  arm:
    about: Gets past such armour too, and a heavy hit puts the arm out of use.
    skill: -4
    past-armour: true
    maims: arm-hurt
  leg:
    about: The same for a leg, which also slows a runner.
    skill: -4
    past-armour: true
    maims: leg-hurt
  hand:
    about: Knocks the weapon aside, which spoils its attack and may knock it loose.
    word: knock away
    skill: -4
    skill-against: {drawing: 0}
    past-armour: true
    instead: [{damage: {minimum: true}}, {tie-up: foe}, {disarm: {unless: strength}}]
