# Turns for the worse, told in a line. The keys are in ../../areas/incident_schema.py.
appraisal:
  fits: crime
  twist: outnumbered
  says: An assessor from $gang is here to mark $crook out of ten, and will join in if it looks like a fail.

double-booked:
  fits: crime
  twist: outnumbered
  says: Through a muddle at the office, $gang have sent somebody else to do the same job, and neither will go home.

just-out:
  fits: crime
  twist: outnumbered
  says: One of them was released this morning, and has come straight here with the brown paper parcel.

good-samaritan:
  fits: crime
  twist: outnumbered
  says: A passer-by has stopped to help, and on hearing both sides is helping $crook.

parking:
  fits: crime
  venues: [street, shop, works, park]
  twist: reserve
  says: Another of them is going round and round the block, looking for somewhere to park.

spare-tea:
  fits: crime
  twist: reserve
  says: There is one more mug of tea here than there are criminals, and it is still steaming.

sulking:
  fits: crime
  twist: reserve
  says: The biggest of them has had words with $crook, and is sitting round the corner, waiting to be needed.

night-shift:
  fits: crime
  hours: night
  twist: reserve
  says: Snoring comes from under a tarpaulin. It has been told to wake up if anybody shouts.

subs:
  fits: crime
  twist: runner
  says: The week's takings are here too, in a sponge bag, with somebody who keeps touching their toes.

spiked-shoes:
  fits: crime
  twist: runner
  says: One of them has everything of value down a jumper, and has come in running spikes.

last-bus:
  fits: crime
  hours: night
  twist: runner
  says: Whoever is holding the money has a last bus to catch, and has mentioned it twice.

private-plans:
  fits: crime
  twist: runner
  says: The one with the bag has a ferry ticket in a hatband. It does not look as if $crook has been told.

by-name:
  fits: crime
  twist: hostage
  says: $victim has just placed $crook, and has said so, with the surname and the name of the school.

hit-back:
  fits: crime
  twist: hostage
  says: Heartened by the sight of you, $victim has kicked $crook on the shin, and has no plan for what comes next.

snagged:
  fits: crime
  twist: hostage
  says: $victim's sleeve is caught in $crook's zip. Wherever this goes, they are both going.

slow-switchboard:
  fits: any
  twist: hurry
  says: The call was taken down on a napkin, and has only just been found. Most of the time has gone.

fumigation:
  fits: any
  venues: [works, home, shop, roof]
  twist: hurry
  says: A notice says that $place is to be fumigated today. Men in masks are already unrolling the hose.

procession:
  fits: any
  venues: [street, park]
  hours: day
  twist: hurry
  says: A brass band is coming this way, with four hundred behind it, and cannot see over its music.

hail:
  fits: any
  venues: [street, park, roof, water]
  twist: hurry
  says: The sky has gone the colour of a bruise, and the first hailstone has just broken a slate.

inhaler:
  fits: any
  twist: hurry
  says: $victim's breath has begun to come with a creak in it, and the inhaler is at home on the piano.

gave-up:
  fits: accident
  twist: hurry
  says: The ambulance has been, looked at the wrong side of $place, and reported a hoax. Nobody else is coming, and it has been a while.
