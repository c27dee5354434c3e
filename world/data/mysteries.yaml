# What a builder's `option`, `lead` and `way` start from. Each has to read well in any room.
questions:
  who: {asks: "Who is behind it?", subject: the culprit, about: One of those who had the chance.}
  where: {asks: "Where do they meet?", subject: the place, about: It has one door and no sign.}
  when: {asks: "When do they meet?", subject: the time, about: The street is quiet about then.}

leads:
  witness:
    source: witness
    name: callers
    journal: Somebody who is here all day will have seen them come and go.
    learns: I keep myself to myself. That is how I come to see so much.
  scene:
    source: scene
    name: footprints
    journal: They have been careless here, and may have left something.
    learns: Somebody stood here for a long time, and left in a hurry.
  record:
    source: record
    name: day book
    journal: Somebody here writes everything down.
    learns: One entry has been gone over twice, in a different ink.
  prisoner:
    source: prisoner
    name: gossip
    journal: One of the gang will know more, and might be glad to say so.
    learns: They are told very little, and resent it enough to remember all of it.

task:
  name: patience
  sign: It could be had quietly, with patience.
  about: It is a matter of going over the same ground until something gives.
  ways: {criminal-investigation: easy, intellect: average}
  passed: "{a} {a:take} it slowly, and it comes."
  failed: "{a} {a:take} it slowly, and it stays where it is."

resort:
  name: fuss
  sign: There is always making a fuss, which will be heard about.
  says: "{a} {a:make} a fuss. It works, and somebody across the way goes to find a telephone."
