# The prose of the gang war. $block, $gang and $mark are filled in, and $Gang has a capital. Every gang's name is plural.

# To the Angels who free a block.
freed:
- The last of $gang leaves $block by way of a fence, and some of his trousers stay. For a while nothing happens. Then a shutter goes up, and the one next to it, all down the street like someone running a stick along railings.
- Collection day comes round in $block, and the envelopes are ready, and nobody calls for them. By evening one has been opened and spent on fireworks. They are not very good. Everybody comes out to see.
- An old man crosses $block with a bucket and a wire brush, stops in front of $mark, and looks both ways. It takes him twenty minutes. By the end there is a queue to have a turn.
- Somebody in $block carries a kitchen chair outside and sits on it, as an experiment. Within the hour there are eleven chairs and a card table. One is left empty, and people keep nodding at it and then at you.
- A van goes through $block at speed, with $gang inside and their kettle on the roof. A woman who has not raised her voice in six years tells them, from an upstairs window, several things that she has been saving.
- The corner where $gang always stood turns out to have a bench on it. Nobody in $block had known. There is a plate on it, to somebody who loved this spot, and people begin to see why.
- The children of $block are let out. They stand about at first, like cattle in spring. Then one finds a ball, and it goes through a window, and the owner says that it is a pleasure to have it done by an amateur.
- A constable is seen in $block, on foot and alone, reading the street names. He is given tea at four doors running. At the fifth he is told who did his job for him, and has it spelt.
- The baker in $block takes the board off his window, finds that there is still glass behind it, and has to sit down. Something hot in a paper bag is pushed into your hands. He will not discuss it.
- "$Gang send a boy to see whether it is true about $block. He is met by nine residents with their arms folded, is given a message to take back, and is made to repeat it until he has the adjectives right."
- All over $block there is a noise that you cannot place, a sort of rattle and clunk, going from house to house. It is door chains coming off.
- The pizza firm rings back. It has looked at the map again, and it will deliver to $block after all. The news goes from window to window, and a grown man is seen to weep.

# The paper, on the same. $names did most.
paper-freed:
- "$Gang have left $block. Residents thank $names; the Mayor thanks his ten-point plan."
- "$block has been cleared of $gang by $names. Police had been about to act for some years."
- Milk is being delivered in $block again, now that $names can be said to have seen off $gang.
- "$Gang no longer hold $block. Our reporter, who was told to ask for $names, walked there and back with his watch on."
- Rents in $block are expected to rise, following the removal of $gang by $names.
- Bunting is up in $block, which $gang have lost to $names. It says Happy Retirement, but it is all there was.
- "$Gang say that they have left $block for family reasons. The reasons are understood to be $names."

# The paper, when a gang takes a block that was nobody's.
retaken:
- "$Gang have moved into $block. The glazier has taken on a lad."
- Residents of $block woke to find $mark on the bus shelter, and $gang in it.
- The street party in $block is off. $Gang have the trestle tables.
- Shops in $block are closing at four again, at the suggestion of $gang.
- "$Gang are collecting in $block, and are asking for arrears."
- Nobody in $block would tell our reporter that $gang had arrived. Several said so without being asked.

# The paper, when it takes one from $rival.
seized:
- "$Gang have taken $block from $rival. Residents are advised that this month's payments are not transferable."
- Eleven men fell downstairs in $block last night, all of them from $rival. $Gang have the stairs now.
- "$block is under new management. $Gang have painted out what $rival painted, and spelt it no better."
- Talks between $gang and $rival over $block have ended, as has the café in which they were held. It goes to $gang.
- "$Gang have put $rival out of $block. Police describe it as a civil matter, though witnesses say that it was not."
- After a night of sirens, $block has passed from $rival to $gang. A cat is missing.

# The paper, when $names have stopped $job of $lieutenant's.
paper-stopped:
- "$lieutenant had planned $job in $block, and had not planned on $names."
- There was to have been $job in $block. $lieutenant is helping police, having first been helped by $names.
- "$names called on $lieutenant in $block, in the middle of $job. It will not be resumed."
- A solicitor for $lieutenant denies $job in $block, and wishes to complain about $names.
- "$Gang are out of pocket after $job in $block was broken up by $names. $lieutenant had bought the sandwiches."

# To an Angel who claims a block for $crew.
claimed:
- It takes a meeting, in a room over a shop, and a vote, which is held twice. The money goes on whistles and a rota. $block is in the care of $crew.
- You buy forty light bulbs and borrow a ladder. By the last lamp in $block somebody is holding it for you, and has asked how to spell $crew.
- A telephone number goes up in every hallway in $block, with $crew written over it. The first call is about a drain.

paper-claimed:
- "$block is now looked after by $crew, who are said to wipe their feet."
- The residents of $block have engaged $crew. Asked how this differs from the last arrangement, one said that they had been asked.
- "$crew will be keeping an eye on $block. The precinct welcomes this, and has cut a patrol."

# When $crew has let its watch run out.
overrun:
- The rota in $block has come off its pin, and $crew have been busy elsewhere. The block is theirs no longer.
- "$block rang $crew several times, and has stopped ringing. They have lost the block."

# The paper, on a part in the assault: $names did $part.
paper-part:
- "At $block, $names $part."
- "$names $part, while our reporter held the coats."
- Word from $block is that $names $part.
- "$Gang had not reckoned on $names, who $part."

# For each gang: as its season begins, as the assault on it opens, and as it ends.
begins:
  magpies: The Magpies have been buying up pawn tickets, debts and little brothers. Somebody called Uncle is said to want the whole ward, and to have made an offer for it.
  dockers: The Dockers have voted, by a show of hooks, to extend the picket line. It now runs round the city.
  herons: The Grey Herons have announced that the city is in need of instruction. Fees are payable in advance.
  bulwark: Bulwark has written to every household to say that it is now a customer. The guards will be calling about the first instalment.
  smiths: There is smoke over Ashfield all night now. The Smiths have gone over to three shifts, and are taking orders from anyone.
cornered:
  magpies: The Magpies have run out of pockets. What is left of them has gone to ground in $block, with everything that they could carry piled against the door.
  dockers: The Dockers cannot raise a quorum. They have fallen back on $block, welded the gates, and declared a sit-in.
  herons: The Grey Herons have no pupils left to send. The seniors have withdrawn to $block, swept the floor, and are waiting.
  bulwark: Bulwark has missed a payroll. Those guards who have not noticed are drawn up in $block, protecting the management.
  smiths: The Smiths have let the furnace go out. They are in $block with the last of the stock, and do not mean to sell it.
beaten:
  magpies: It takes four days to lay out what is found in $block, on trestles, with labels. People walk up and down the rows in silence. Now and then one of them stops, and picks up a ring or a wireless, and says, "There you are."
  dockers: The gates in $block are cut open at six in the morning, and the Dockers come out in a body, from habit, as if it were the end of a shift. A ship is unloaded that week. Everything that was on it arrives.
  herons: The Grey Herons' board is taken down in $block, and carried out face up, as is proper. The next morning some children turn up anyway. Somebody's grandmother takes the class, and there is no fee.
  bulwark: The receivers go into $block behind you, with clipboards, and are much more frightening. By noon the barriers are up all over town. People stop in front of them for a moment, and then walk through.
  smiths: What is carried out of $block goes into the Smiths' own furnace, lit once more for the purpose. It comes to nine tons. The council has it cast as drain covers, and people go out of their way to tread on them.
