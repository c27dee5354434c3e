# The keys are in ../social/socials.py, and the slots of a phrase in game/text/english.py.
# None may be named as a command or an order is, or a fight would take them all away.
socials:
  agree:
    alone: "{a} {a:nod} hard, several times."
    at: "{a} {a:point} at {t}, and {a:nod} hard."
  beckon:
    alone: "{a} {a:wave} everyone closer."
    at: "{a} {a:beckon} to {t} with four fingers, palm up."
  blush:
    alone: "{a} {a:blush} to the ears."
    at: "{a} {a:glance} at {t}, and {a:blush}."
  bow:
    alone: "{a} {a:bow} from the waist."
    at: "{a} {a:bow} to {t}, without taking {a:his} eyes off {t:him}."
  cheer:
    alone: "{a} {a:cheer}, with both fists in the air."
    at: "{a} {a:cheer} {t} on."
    heard: true
  chuckle:
    alone: "{a} {a:chuckle}."
    at: "{a} {a:chuckle} at {t}."
    heard: true
  clap:
    alone: "{a} {a:clap}."
    at: "{a} {a:give} {t} a round of applause."
    heard: true
  comfort:
    alone: "{a} {a:look} round for someone who needs a kind word."
    at: "{a} {a:put} a hand on {t's} shoulder, and {a:leave} it there."
    felt: true
  facepalm:
    alone: "{a} {a:lower} {a:his} face into one hand."
    at: "{a} {a:look} at {t}, and {a:lower} {a:his} face into one hand."
  fistbump:
    alone: "{a} {a:hold} out a fist, and {a:wait}."
    at: "{a} {a:bump} knuckles with {t}, minding the bruises."
    felt: true
  frown:
    alone: "{a} {a:frown}."
    at: "{a} {a:frown} at {t}."
  glare:
    alone: "{a} {a:glare} at things in general."
    at: "{a} {a:glare} at {t}."
  greet:
    alone: "{a} {a:raise} a hand to everyone."
    at: "{a} {a:raise} a hand to {t}."
  grin:
    alone: "{a} {a:grin}."
    at: "{a} {a:grin} at {t}."
  groan:
    alone: "{a} {a:groan}."
    at: "{a} {a:groan} at {t}."
    heard: true
  hug:
    alone: "{a} {a:hold} {a:his} arms open."
    at: "{a} {a:hug} {t}, going easy on the ribs."
    felt: true
  laugh:
    alone: "{a} {a:laugh}."
    at: "{a} {a:laugh} at {t}."
    heard: true
  nod:
    alone: "{a} {a:nod}."
    at: "{a} {a:nod} to {t}."
  ponder:
    alone: "{a} {a:rub} {a:his} chin."
    at: "{a} {a:give} {t} a long, thoughtful look."
  salute:
    alone: "{a} {a:salute}, fist in palm."
    at: "{a} {a:salute} {t}, fist in palm."
  shrug:
    alone: "{a} {a:shrug}."
    at: "{a} {a:shrug} at {t}."
  sigh:
    alone: "{a} {a:sigh}."
    at: "{a} {a:sigh} in {t's} direction."
    heard: true
  smile:
    alone: "{a} {a:smile}."
    at: "{a} {a:smile} at {t}."
  thank:
    alone: "{a} {a:put} a hand on {a:his} heart, in thanks to all."
    at: "{a} {a:press} {t's} hand in thanks."
    felt: true
  wave:
    alone: "{a} {a:wave}."
    at: "{a} {a:wave} to {t}."
  wince:
    alone: "{a} {a:wince}."
    at: "{a} {a:wince} on {t's} behalf."
  wink:
    alone: "{a} {a:wink}."
    at: "{a} {a:wink} at {t}."
  yawn:
    alone: "{a} {a:yawn} until {a:his} jaw clicks."
    at: "{a} {a:yawn} at {t}."
    heard: true
