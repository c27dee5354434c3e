# The tabletop game's own cards are lost, so these figures are ours. The keys are in ../cards.py.
weapons:
  shuriken:
    about: A dozen flat steel stars in a cloth roll. Too small to fight with up close.
    called: a roll of shuriken
    max: 6
    armament: unarmed
    thrown: knives
    package: shuriken
    yards: &thrown [4, 8, 12, 20]
    stock: 12
    missile: star
    gathered: true
  brick:
    about: Half of one, with mortar still on it. It is good for one throw.
    max: 8
    armament: unarmed
    thrown: small-objects
    yards: *thrown
  knife:
    about: Four inches of steel and a taped handle. It can be thrown, once.
    max: 10
    melee: knife
    thrown: knives
    yards: *thrown
    blade: true
  stick:
    about: Two feet of rattan, scorched in rings.
    max: 10
    melee: stick
    package: stick-package
  sai:
    about: A blunt iron spike between two curved prongs.
    max: 10
    melee: sai
    package: sai
  nunchaku:
    about: Two oak handles on a short cord. Beginners mostly hit themselves.
    called: a nunchaku
    max: 12
    melee: nunchaku
    package: nunchaku
  chain:
    about: A yard of it, with the padlock still on the end.
    max: 12
    melee: stick
  club:
    about: It may once have been the leg of a pool table.
    max: 12
    melee: stick
    package: stick-package
  2x4:
    about: A length of building timber. Mind the nail.
    max: 12
    melee: stick
  staff:
    about: Six feet of white oak, worn dark where the hands go.
    max: 14
    melee: staff
    package: staff-package
    two-handed: true
  sword:
    about: Sold as an ornament, and since sharpened.
    max: 18
    melee: sword
    blade: true
  spear:
    about: A broom handle that has been given a point and a purpose.
    max: 18
    melee: polearms
    thrown: spears
    yards: *thrown
  polearm:
    about: A boat hook with an edge ground onto it.
    max: 18
    melee: polearms
    two-handed: true
  bow:
    about: A sporting bow, with twenty arrows that were not meant for targets.
    max: 14
    armament: unarmed
    fired: bows
    yards: &bows [15, 30, 60, 100]
    two-handed: true
    stock: 20
    missile: arrow
    gathered: true
  crossbow:
    about: Silent and ugly. It must be loaded again after every bolt.
    max: 18
    armament: unarmed
    fired: crossbows
    yards: *bows
    two-handed: true
    stock: 10
    missile: bolt
    shots: 1
    gathered: true
  handgun:
    about: A revolver with its number filed off. Six shots, and two reloads in a sock.
    max: 18
    armament: gun
    fired: handguns
    yards: &pistols [10, 20, 40, 60]
    stock: 18
    shots: 6
  submachine-gun:
    about: Stamped tin and bad intentions. It fires single shots, or bursts.
    max: 14
    armament: gun
    fired: submachine-guns
    yards: *pistols
    two-handed: true
    stock: 60
    shots: 30
    burst: 3
  shotgun:
    about: Up close it cannot miss, and nobody should be up close. It is slow to load.
    max: 10
    armament: gun
    fired: shotguns
    yards: [5, 15, 30, 50]
    two-handed: true
    stock: 15
    shots: 5
    loads: 2
    spread: true
  rifle: &rifle
    about: Somebody's grandfather shot deer with it.
    max: 26
    armament: gun
    fired: rifles
    yards: [30, 80, 200, 400]
    two-handed: true
    stock: 20
    shots: 5
  scoped-rifle:
    <<: *rifle
    about: The same, for someone who would rather not be there in person.
    scope: 2

armour:
  leather:
    about: A heavy jacket and trousers, scuffed by other people's accidents.
    called: leather
    price: 80
    points: 1
  riot-gear:
    about: Helmet, plates and pads, with the word POLICE badly painted out.
    called: riot gear
    points: 3
  vest:
    about: It stops bullets and little else, and only those that hit the body.
    points: 1
    bullets: 6
    partial: true

kits:
  first-aid-kit:
    about: Gauze, tape and smelling salts in a green tin.
    stock: 5
    price: 25
    first-aid: 2
