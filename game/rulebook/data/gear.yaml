# The tabletop game's own cards are lost, so these figures are ours. The keys are in ../sections/gear.py.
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
    about: Half of one, with mortar still on it. It can be swung, and is good for one throw.
    max: 8
    armament: unarmed
    swung: brawling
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
  lifeboat-kit:
    about: An orange case that floats, packed for people who are a long way from a doctor.
    stock: 12
    price: 120
    first-aid: 3

items:
  lockpicks:
    about: A rake, a hook and two tension bars, in a wallet that says MANICURE.
    called: a set of lockpicks
    price: 40
    helps: {lockpicking: 2}
  rope:
    about: Fifty feet of it, and a hook.
    price: 20
    helps: {mountaineering: 2}
  flashlight:
    about: Small, bright, and too light to hit anyone with.
    price: 15
    needs: sight
    helps: {notice: 1, criminal-investigation: 1, tracking: 1}
  toolbag:
    about: Drivers, pliers, a meter and a roll of tape.
    price: 50
    helps: {mechanic: 2, electronics: 2, computer-technology: 2, traps: 2, inventing: 2}
  camera:
    about: It takes film, which nobody can say was edited.
    price: 45
    needs: sight
    helps: {photography: 2, journalism: 1}
  greasepaint:
    about: Nine sticks, a hank of crepe hair and three noses, in a cigar box.
    called: a box of greasepaint
    price: 180
    helps: {disguise: 2, performance: 1}
  field-glasses:
    about: The strap has a list of warblers on it, with most of them ticked.
    called: a pair of field glasses
    price: 300
    needs: sight
    helps: {notice: 2, tracking: 2, lip-reading: 2}
  felt-slippers:
    about: They go on over your boots, and the rest of you seems to get quieter too.
    called: a pair of felt slippers
    price: 350
    helps: {stealth: 2}
  engravers-pens:
    about: Twelve nibs, five inks, and a boiled egg for lifting stamps.
    called: a roll of engraver's pens
    price: 220
    needs: sight
    helps: {forgery: 2, artistic-expression: 1}
  calling-cards:
    about: Fifty, all different, and all of people whom one would not keep waiting.
    called: a case of calling cards
    price: 400
    helps: {convince: 1, merchant: 1, disguise: 1}
  law-reports:
    about: The pocket edition. It falls open at wrongful arrest.
    called: a volume of law reports
    price: 200
    needs: sight
    helps: {law: 2, research: 1}
  hacksaw-blade:
    about: Three inches of it, made to lie along the inside of a cuff.
    price: 150
    helps: {escape: 2}
  antihistamines:
    about: Pink, chalky and quick.
    called: a strip of antihistamines
    price: 15
    stock: 3
    cures: [sneezing]
    eases: {choking: wheezing, wheezing: sneezing}
    apply: medicated
    lasts: 300
  soup:
    about: It has been on since the trams stopped, and is only now at its best.
    called: a carton of soup
    price: 5
    stock: 1
    cures: [uneasy, queasy, feverish]
  liquor:
    about: It has a label, but the label does not say much.
    called: a flask of liquor
    price: 30
    stock: 3
    feeds: liquor
    apply: hazy
  painkillers:
    about: The name on the bottle is somebody else's.
    called: a bottle of painkillers
    price: 30
    stock: 3
    feeds: painkillers
    apply: hazy
  stims:
    about: Orange, and sold as vitamins.
    called: a tube of stims
    price: 30
    stock: 3
    feeds: stims
    apply: hazy
  key:
    about: Worn smooth by somebody else's thumb. It opens its door as you walk up to it.
  keepsake:
    about: It is no use to anyone, and somebody would be glad to have it back.
  stolen-phone:
    about: Cracked across one corner, and still ringing now and then.
    obstacle:
      about: It is locked. Somewhere inside is the number of whoever it belongs to.
      ways: {computer-operation: average, computer-technology: easy, computer-programming: easy}
      passed:
        says: "{a} {a:get} into the phone, and {a:ring} the number marked HOME."
        tells: The woman who answers had given up on it. It has the only pictures of her father.
        experience: 1
        luck: 1
      failed:
        says: "{a} {a:guess} wrong once too often, and the phone locks {a:him} out for a while."
      retry: 120
