# The keys are in ../format.py, and the slots of a phrase in game/prose.py.
format: 1

rooms:
  dojo:
    name: The Dojo
    haven: true
    description: >-
      A bankrupt laundry, scrubbed to the boards and laid with canvas mats. A heavy bag turns
      slowly under the old steam pipes, and a map of the ward hangs by the door, stuck full of red
      pins. Nobody has ever been hurt in here who did not ask nicely first. Canal Street is through
      the door to the south.
    exits: {south: street}
    details:
      map: >-
        Four pins, each with a note in Sensei's square hand. West of the street, in the underpass:
        "One mugger. Start here." East, in the alley: "Two. Do not trade punches with both." In the
        warehouse beyond it: "Three. Bring a friend." And over the warehouse, underlined twice:
        "Deacon. Bring two."
      heavy bag: More tape than leather by now. There is a dent in it at the height of your head.
      mats: Each student has one, and mends it. `spar` takes you to yours for a lesson.
      steam pipes: They still knock at night. Sensei says that they keep better time than you do.
    occupants:
    - {person: sensei, doing: "{a} kneels at the edge of the mats with her tea, missing nothing."}

  street:
    name: Canal Street
    description: >-
      Rain, neon and steel shutters. It has been years since anyone could legally carry so much as
      a kitchen knife down here, and the gangs have simply taken up weightlifting. A lamp burns over
      the dojo door to the north. West, the sidewalk dips into an underpass. East, between a pawnshop
      and a dead arcade, is the mouth of an alley.
    exits: {north: dojo, east: alley, west: underpass}
    details:
      pawnshop: The window is full of trumpets and wedding rings. The knife rack holds spoons.
      arcade: One machine is still on, far back in the dark, playing against itself and losing.
      neon: NOODLES, says the sign, in a pink that gets into the puddles. The noodles left in 2026.
      lamp: It is never switched off. People who are being followed know to stand under it.
      shutters: Every one carries the same stencil, a black collar with a white tab. Deacon's mark.

  underpass:
    name: The Underpass
    description: >-
      Forty yards of wet tile under the expressway, with one light in three still working. Traffic
      goes over like surf. A heap of emptied purses has drifted against the wall, and the far end is
      bricked up, which the people who come down here find out too late. The street is back east.
    exits: {east: street}
    details:
      purses: Bus passes, baby pictures, half a roll of mints. Nothing that would sell.
      tile: Once a mural of happy commuters. Someone has patiently picked out all their eyes.
    greeting: '"Toll road," says the mugger, pushing himself off the wall. "Let''s see your pockets."'
    occupants:
    - {person: mugger, doing: "{a} waits under a dead light with his hood up."}

  alley:
    name: Cooper's Alley
    description: >-
      Brick on both sides, close enough to bounce off. A fire escape drips on a row of dumpsters,
      and the pawnshop's back door shows the bright scars of a patient evening's work. The street is
      west. At the north end, light leaks under the rolling door of a warehouse.
    exits: {north: warehouse, west: street}
    details:
      dumpsters: All of them are dented at about shoulder height, from the outside.
      fire escape: The ladder has been chained up out of reach, by someone who lives above it.
      door: Two locks have given up. The third is holding out, but not for long.
    greeting: The thugs stop what they are doing. "Wrong alley, hero," says one.
    occupants:
    - {person: thug, doing: "{a} is putting his shoulder to the pawnshop's back door."}
    - {person: thug, doing: "{a} sits on a dumpster, offering advice."}

  warehouse:
    name: Bonded Warehouse No. 9
    description: >-
      Sodium lamps, cold concrete, and crates stacked to the girders, every one addressed to somebody
      else. A forklift has been abandoned in mid-turn, leaving a clear floor about the size of a
      boxing ring. Iron stairs go up to a glass-walled office. The alley is south.
    exits: {south: alley, up: office}
    guarded: [up]
    details:
      crates: Insulin, school laptops, baby formula. The ward will be buying it all back at triple.
      forklift: Someone has hung a jacket on it. Someone enormous.
      stairs: They ring like a bell. Nobody has ever gone up them unannounced.
    greeting: The enforcer sets down a crate that two men brought in. "We're closed," she says.
    occupants:
    - {person: enforcer, doing: "{a} is restacking the stock, a crate in each hand."}
    - {person: thug, doing: "{a} peels the labels off a carton."}
    - {person: lookout, doing: "{a} watches the door, chewing a thumbnail."}

  office:
    name: Deacon's Office
    description: >-
      A glass box above the warehouse floor, and the only clean room in the ward. The desk has been
      pushed against the wall, with a ledger lying open on it. The carpet is worn through in a
      pattern that you recognise from your own mat. The stairs lead down.
    exits: {down: warehouse}
    details:
      ledger: Every shop on Canal Street, and what it pays. Beside the dojo is a question mark.
      desk: There is nothing on it to hit anyone with. He has never felt the need.
      carpet: Step, turn, strike, turn. The same form, every morning, for years.
    greeting: >-
      Deacon takes off his watch and lays it on the desk. "She still teaches that stance, then," he
      says.
    occupants:
    - {person: deacon, doing: "{a} stands at the glass with his hands behind his back."}

people:
  sensei:
    name: Sensei Okada
    pronouns: she
    description: >-
      A small woman of seventy in a cardigan. She has not raised her voice since the last century,
      and the floor does not creak when she crosses it.
    declines: Sensei Okada goes on drinking her tea. "Not this year." Try `spar` for a lesson.
    stats: {strength: 4, coordination: 9, health: 5, intellect: 8}
    skills: {martial arts: expert}
    style: soft
