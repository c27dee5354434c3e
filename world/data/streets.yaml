# Sentences for the streets of any block, after its own and its district's, with $gang, $mark and $crew.
held:
- Someone has put $mark at the height of a child's eyes.
- People here know the hours that $gang keep, and keep the others.
- A shop has been robbed, and has apologised.
- There is a lookout on the corner, with a flask.
invaded:
- The old gang's sign has been struck through, and $mark put over it.
- People have had to learn a new set of faces to avoid.
- $Gang are new here, and have to ask the way to the places that they mean to wreck.
- Everyone has paid twice this month, once to each.
- A window that was broken by the last lot has been broken further.
- There are strangers on the corner, standing as $gang do.
- Somebody has been heard to say that the old gang were at least local.
- A mattress has been dragged across the way, to mark the frontier.
free:
- A wall has been painted over, in the only colour that anyone had.
- The lookout's corner has a cat on it.
- Somebody is whistling, and it is only a tune.
- A glazier has been, and expects it to be the last time.
kept:
- Somebody has chalked up $crew, and nobody made them.
- People here say that they know $crew personally.

# What a season leaves where it ended, with $names from its roll of honour, $gang and $season. Each season takes the next.
# Its key is what a player can `look` at.
unnamed: persons who would not give their names
marks:
  brass plate: 'A brass plate has been screwed to the wall, and is polished daily: here $names saw off $gang. Season $season.'
  bench: A bench has been put here for $names, who broke $gang in season $season. It says that they never sat down.
  drinking fountain: There is a drinking fountain, with a trough for dogs, given in thanks for $names and the end of $gang in season $season. It works.
  enamel sign: The corner has a new enamel sign, ANGELS' CORNER, and in smaller letters, after $names, season $season. It used to be named after $gang.
  mural: A mural shows $names throwing $gang into the sea, in season $season. The hands have given the artist trouble.
  plane tree: A plane tree stands in an iron guard. The label says that it was planted on what was left of $gang, in season $season, for $names.
  bell: The knuckledusters of $gang have been melted into a small bell, cast with season $season and the names of $names. It is rung at closing time.
  paving stone: 'A paving stone was signed while it was wet, on the morning after $gang fell in season $season: $names, and a pigeon.'
  lamp: A lamp is kept burning here, day and night, for $names, who put out $gang in season $season. The council has stopped sending the bill.
  door: The door that $gang thought would hold has been set up on a plinth. Round the hole are painted $names, and season $season.
  clock: A clock has been put up by subscription, to $names. It is stopped at the minute when $gang gave in, in season $season, and people are late by it gladly.
  bottle tops: The infants' school has done $names in bottle tops, standing on $gang. It is dated season $season, and has been varnished.
  bus stop: A bus stop has been renamed VICTORY, for $names, who beat $gang here in season $season. It is a request stop.
  bronze boot: A bronze boot stands on a bollard, in the act. It commemorates $names, season $season, and the departure of $gang.
