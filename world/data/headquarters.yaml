# The keys are in ../crews/headquarters_area.py, and the prices in the rule book's `crews`.
room:
  haven: true
  description: >-
    The top floor of a button factory, with a skylight, a sink and a door that locks. The last
    tenant left a kettle and four chairs, no two of a height. Buttons still work their way up from
    between the boards.
  sound: Rain on a skylight, and a tap that nobody has got round to. The street is a long way down.
  smell: Dust, machine oil and tea.
  details:
    kettle: It takes six minutes, and has settled more arguments than anyone who sits here.
    stairs: They go `down`, and back to wherever you came from. What you `drop` up here stays here.

improvements:
  lease:
    does: A haven that only the crew can enter, to name, describe and leave things in.
    bought: The agent counts it twice, and hands over a ring of keys. `hq` takes you there.
  rack:
    does: Practice weapons, some that the dojo lacks, and mats for bouts among yourselves.
    bought: It comes up the stairs in pieces. `wield` what you like, and `spar <player>`.
    shows: Mats cover half the floor, under a rack of taped weapons.
    rack: [staff, stick, nunchaku, sai, shuriken, knife, sword, spear, bow, chain, club, polearm,
      crossbow, leather, vest, riot gear]
    details:
      rack: Scaffold pipe and coat hooks. `wield` or `wear` any of it. None of it goes on the street.
  trophies:
    does: A wall that lists everyone's arrests and closed cases.
    bought: The cork goes up, and the cuttings after it. `look trophy wall` reads them.
    shows: One end is a trophy wall, in cork and newsprint.
  couch:
    does: A doctor's couch, on which rest heals fast. It keeps the crew fit for one more unnoticed rest in each raid.
    bought: Two porters carry it up, and one has to lie on it afterwards. `rest` tries it.
    shows: A doctor's couch stands behind a curtain.
    details:
      couch: Green leather, a heat lamp and a drawer of cold packs. `rest` on it.
  stores:
    does: A shop of your own, with kits, tools, remedies and armour.
    bought: A wholesaler agrees to call on Thursdays. `list` shows what he leaves.
    shows: The stores are in a wire cage, with an honesty box.
    sells: [first aid kit, leather, lockpicks, rope, flashlight, toolbag, camera,
      antihistamines, painkillers, stims, liquor]
    details:
      honesty box: It has never been a cent short. `list` has the prices, and `buy` pays them.
  van:
    does: "`hq` fetches you from any quiet street, and the stairs take you back to it."
    bought: It still says FRESH FISH on the side. `hq` now calls it to any quiet street.
    shows: The keys to the van hang on a nail.
    details:
      keys: The spare set. The driver is somebody's uncle, who asks nothing and has the radio on.
