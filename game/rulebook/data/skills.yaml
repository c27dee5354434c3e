skills:
  martial-arts:
    about: Schooled fighting with hands and feet. Every subskill is rolled on it.
    stat: coordination
  brawling:
    about: Hitting people with no schooling at all. It is no use in defence.
    stat: strength
  dodge:
    about: Being elsewhere. It is the only defence from the ground against a standing foe.
    stat: coordination
  wrestling:
    about: The sport. It resists a pin and gets out of holds.
    stat: coordination
  combat-awareness:
    about: Reading a fight as it forms. It adds to Initiative, and in time finds a foe's weakness.
    stat: intellect
  running:
    about: Covering ground. A chase is a contest of this, or of Coordination if that is better.
    stat: strength
  stealth:
    about: Moving unseen. An ambush pits it against the victim's Notice.
    stat: coordination
  notice:
    about: Catching the small wrong thing, such as someone behind the dumpster.
    stat: intellect
  first-aid:
    about: Bringing the fallen round, and patching people up after a fight. See `help aid`.
    stat: intellect
  medicine:
    about: First Aid with a degree behind it. A Professional can operate.
    stat: intellect

  knife:
    about: Cutting and stabbing with a short blade.
    stat: coordination
  sword:
    about: Cutting and thrusting with a long one.
    stat: coordination
  polearms:
    about: Fighting with a point or an edge on the end of a pole.
    stat: coordination
  staff:
    about: The plain blow and the plain defence, with a long stick.
    stat: coordination
  stick:
    about: The same with a short one, or with a club, a plank or a chain.
    stat: coordination
  knives:
    about: Throwing knives and stars.
    stat: coordination
  spears:
    about: Throwing spears.
    stat: coordination
  small-objects:
    about: Throwing bricks, bottles and whatever else is lying about.
    stat: coordination
  bows:
    about: Shooting a bow.
    stat: coordination
  crossbows:
    about: Shooting a crossbow.
    stat: coordination
  handguns:
    about: Shooting a pistol.
    stat: coordination
  rifles:
    about: Shooting a rifle.
    stat: coordination
  shotguns:
    about: Shooting a shotgun.
    stat: coordination
  submachine-guns:
    about: Shooting a submachine gun, a round at a time or in bursts.
    stat: coordination

  staff-package:
    about: The staff as a martial art. It parries, disarms and locks.
    stat: coordination
    package: true
  stick-package:
    about: The short stick as a martial art, singly or in pairs.
    stat: coordination
    package: true
  nunchaku:
    about: Two sticks and a cord. They flail, lock and choke, and are no shield.
    stat: coordination
    package: true
  sai:
    about: Iron prongs that catch a blow, and can snap a blade.
    stat: coordination
    package: true
  shuriken:
    about: Throwing stars, from one quick toss to a whole handful.
    stat: coordination
    package: true

  martial-movement:
    about: Turning a hit into a miss with Luck, without giving up your attack. `luck movement` sets it going.
    stat: coordination
    special: true
  second-hand:
    about: Schooling for the off hand. Each level takes something off its penalty.
    stat: coordination
    special: true
  critical-damage:
    about: Blows that tear something inside. The techniques trained in it wound as weapons do.
    stat: coordination
    special: true
  martial-counter:
    about: Drawing a foe into a reckless attack, and meeting it. See `help lure`.
    stat: coordination
    special: true
  priest-feet:
    about: Balance on anything, and silence. It beats poor footing, and can stand in for Stealth.
    stat: coordination
    special: true
