# Help that belongs to no one command. A key of the rule book, in braces, stands for its value.
topics:
  start:
    aliases: [beginner, tutorial, intro]
    text: |
      It is 2028. Weapons are illegal, the police are always late, and you are a Street Angel: you
      stop crimes with your bare hands. `hint` always gives you a next step.

      In the dojo, `spar` gives you a lesson that cannot hurt you. Then turn on the `scanner`, which
      says who needs you and how to get there. Save them, and `arrest` whoever was at it.
      What you find out opens a case, which your `journal` keeps.

      There is trouble that stays put, too: from the street, `south` of the dojo, a mugger to the
      `west` and a pair of thugs to the `east`. Hardly anyone fights until you start it, so `consider`
      them first, and then `attack`. Afterwards, `rest`. If you lose, you wake up in the dojo.

      Hard fights and clean arrests earn experience, and so do the jobs, locks and witnesses that a
      room invites you to `try`; `train` spends it. `newbie <words>` asks the other players. See
      `help fighting`, `help incidents` and `help arrests` next.

  incidents:
    aliases: [incident, beats, rescue victims, victims, safety, districts]
    text: |
      The `scanner` gives you an incident of your own: see `help calls`. It is sized to you and your
      crew, and is harder in some districts than in others. It runs its course in a few minutes if
      you do not come.

      You can `attack`. Or `try` the way of talking them down that the room names, which starts the
      fight if it fails. Or `try` the way of getting the victim out
      unseen, after which you can still `ambush`. A fire or a fall has nobody to hit, only things to
      `try`. `look` at any of these for your chances. Each is tried once, and failing at a fire or a
      fall opens a last resort, which always works and earns no reward.

      Something more comes before the trouble or after it, with its own things to `try`: a chance
      of surprise, a ringleader who bolts, a victim to look after, or a clue. To `attack` or to walk
      away loses only that. `hint` leads through it all.

      A rescue pays ${patrol.rescue-cash}, and more for danger and for each such chance that you take.
      Those whom you save turn up again to help. A crook who gets away comes back, and is then worth
      ${patrol.bounty} more.

      A victim who is caught up in a fight only covers up. `guard` and `rescue` work on them, and
      keeping them unhurt is the fight's objective. In a theft it is to stop the runner. Meeting one
      pays ${money.objective}, and failing it loses only that. A hurt victim halves the reward.

      Rescues, arrests and closed cases make a district safer, and incidents that you took up and
      let go make it less so. It shows in the streets, in prices and in the `paper`. Nothing gets
      worse for your being away.

  calls:
    aliases: [private scenes, scenes]
    text: |
      An incident is yours, and your crew's. `scanner` gives you one at once, and while it is on the
      next comes in a few seconds, unless you are fighting, travelling, talking or on a case.
      Ignoring one costs nothing. One that you take up and then let go makes the district less safe.

      When the streets are busy it is in a private scene just off one, by a way that only you can
      see. `travel` takes you in, and you leave by the exit. What you drop there is put out in the
      street.

      A stranger can only watch. `sos` asks for help, and `respond` gives it. Those who fight or
      `try` a way share the pay, and those who stand by do not.

      Now and then two calls come at once. Going to one loses the other, which the `paper` will
      print, and that is all that it costs you.

  arrests:
    aliases: [police, jail, standing, prisoners]
    text: |
      A criminal whom you have beaten or talked down is yours for a minute or so. `arrest` cuffs,
      searches, questions and hands them over, or you can `cuff`, `search`, `question` and `handover`
      yourself. Weapons fetch ${law.evidence} as evidence. If they have a clue and you cannot get it, the police
      do, and keep some of the pay. Now and then one offers it for being let go: see `help deal`.

      An arrest pays ${law.reward} and {law.standing} standing, and more if the fight was a match
      for you. If all are clean, there is also Luck and experience. Wounding with a weapon halves the
      pay, and so does beating someone far past the point. A death costs {law.death} standing. Those
      who fought share the dollars equally. Anyone who only stood by has nothing.

      A gang's post stays empty for {law.vacant} seconds, and then somebody else has it.
      Once you have {patrol.newcomer} standing, one who
      was no match for you pays nothing, unless the scanner sent you.

      The police search you at a handover, and may stop you on a street if you have a weapon in hand.
      They keep any that they find, and lock you up for {law.jail} seconds, or {law.jail-gun} for a gun.
      At a handover, one that a criminal lost in a fight is only evidence, and they keep just that.
      Now and then they clear the streets of whatever you took from a gang and left lying.

      Standing opens the way to belts: see `career`. With {patrol.mentor} of it, you earn more for
      each rescue and arrest that you make beside a newcomer.

  cases:
    aliases: [case files, clues, rivals, bosses]
    text: |
      A rescue, or a prisoner who talks, opens a case against that gang. You can have one open in
      each district, and they keep for as long as you like.

      The `journal` has its suspects, places and times, what you have learnt, and the leads that are
      left. Follow those in any order: `ask` a witness, `look` at a scene or a record, or `arrest`
      one of the gang. A way that fails is closed, and what is left raises the alarm. When you
      have reasoned it out, `accuse` someone, and `raid` the place at the time. A wrong guess never
      ends the case, but each multiplies its pay by {cases.wrong-pay}. `hint` does the reasoning, if
      you would rather not. Leads that you did not need may still give you an edge in the raid.

      Each ends in a `raid` on a hideout that is yours alone, and the arrest of its boss. Nobody else
      can spoil it. Every one can be closed by yourself, or with a `companion`, or with your `crew`.
      See `help hideouts`.

      When a gang's own story is done, it finds new dens and you get new cases.

      Arrest enough of one gang, and it sends someone to meet you. They do not stay locked up.

  hideouts:
    aliases: [raids, alarm, ropes, edges]
    text: |
      A `raid` ends with the arrest of its boss. Its guards stop anyone whom they see. Fight them, or
      `hide` before you walk in and trust to your Stealth. Stand in their sight for {patrol.patience} seconds and
      they warn you, and then attack.

      Evidence can give you a guard fewer, a back way, the boss's favourite move and feints, or
      leverage. `try evidence` talks the boss down, once, and `look evidence` gives the chance. With
      every clue it is about two in three, whoever you are.

      Each step of the alarm, up to {raids.most-alarm}, adds a guard and makes the boss harder to talk down. It rises
      if you force a way that you have failed at, or `rest` more often than {raids.rests}. Going out and
      coming back counts as a rest.

      If you are beaten, you come round in ropes, and must `try` a way out of them. After {raids.defeats}
      defeats you can `try sirens`, which leaves the raid, and most of its pay, to the police.
      `fund` lists people who can help with all this, for a price.

  war:
    aliases: [gang war, blocks, seasons, roll of honour]
    text: |
      A district is a few blocks, each held by a gang, a crew or nobody. `turf` shows them. A rescue
      is {war.rescue} points of work, a prisoner {war.arrest} and a closed case {war.case}. Work
      loosens the grip on the block that it is done in, or on a neighbour if that one is free. A
      freed block opens something, and the gangs will want it back.

      Their lieutenants plan operations, which come off unless they are raided. Prisoners and
      victims give them away, and `turf` then says where to `raid`.

      A crew can `turf claim` a free block, for ${war.claim}. Its watch rises with the crew's work
      there, or by `turf fund`, and wears with their work elsewhere. From {war.well-kept} it brings
      each of them {war.kept-standing} more standing for every rescue. At 0 the block is lost.

      A season is against one gang, and takes about two weeks, however many play. When the gang's
      strength is gone there is an `assault`, open for some days, with a part for everyone. Those who
      did most stay on the `turf roll`. The `paper` says who did what.

      Being away costs you nothing. Your crew's watch does not wear, what you bought or learnt is
      yours whoever holds the block, and `news` says what you missed.

  fighting:
    aliases: [combat, orders, targets]
    text: |
      A fight goes in rounds. Each foe shows what they intend, you give one order, Initiative decides
      who is quickest, and you read what came of it.

      An order is `attack`, the name of a subskill, `defend`, `stand`, `escape`, `wait`, `flee` or
      `yield`. `moves` lists those that would work just now, and `odds` says how well. Asking costs
      no time, and neither does an order that is refused.

      With no target you go on with the same foe. To change, name one: `kick thug 2`, or
      `kick 2.thug`. Short forms work wherever they are clear, so `spin` is `spin kick`.

      Attack one of a gang and you fight them all. Crowds are dangerous: finish one foe before you
      start on the next, or bring friends. Anyone may `join` a fight that has begun.

      Answer what is coming, and use the room: see `help intents` and `help props`. See also
      `help objectives`, `help rounds`, `help rolls`, `help weapons`, `help guns`, `help friends`,
      `help luck` and `help conditions`.

  guns:
    aliases: [gunman, gunmen]
    text: |
      Do not walk at a gun. One bullet can do what five punches do, and no defence stops it.

      Best is never to be seen: `hide` outside, walk in, and `ambush`. Failing that, `dive` for
      cover and then `close`, which keeps some of it. A gun runs dry, and loading takes a round. A
      vest stops much of a bullet, if you can find one, and `luck damage` softens it.

      Once you are there, `wrest` or `knock away` the gun, or take hold of its owner. See
      `help range` for the figures, and `spar gun` to practise.

  friends:
    aliases: [allies]
    text: |
      Make a `crew` and `follow` one of you, or just walk to the same room. `join` or `assist` each
      other. The second to reach a foe has their
      flank, and `assist` comes at them from behind if they are busy.

      `guard <friend>` takes the blows that were meant for them, and `rescue <friend>` hauls their
      attacker onto you. A friend who is knocked out lies there until the fight ends, unless
      someone with First Aid can `aid` them.

  policies:
    text: |
      Some choices come up in the middle of a round, when there is no time to ask. You make them
      beforehand, and can change them at any moment: `react` says when to drop your plan and defend,
      `luck` when to spend it, `wimpy` when to run, `manoeuvre` whether to keep a crowd in each
      other's way, and `tactics` how you fight on `auto`.

  rounds:
    aliases: [timing, deadline, time]
    text: |
      A round is played as soon as every player in the fight has given an order. Until then you may
      change yours.

      With other players in the fight, you have {timing.deadline} seconds. Alone, you have
      {timing.solo-deadline}, and typing anything starts the count again, except in a ring. In a
      lesson there is no limit. Nobody who joins a fight puts its round back. If the time runs out,
      you carry on against the same foe.

      After {timing.missed-deadlines} missed rounds in a row, or on `auto`, or if you lose your
      connection, your training takes over and nobody waits for you. Any order takes control back.
      When nobody is giving orders, a round passes every {timing.pace} seconds. Logging out is no
      way out of a fight.

  prompt:
    text: |
      The prompt shows your Hit Points, your Luck, and any conditions that you are under. In a fight
      it goes on to your present foe: unhurt, bruised, hurt or nearly finished, what they hold,
      how far off they are, and their conditions.

      Every condition has a page of its own, such as `help prone` or `help stunned`.

  moving:
    aliases: [north, east, south, west, up, down, directions]
    text: |
      Every room ends with its exits. Type one to walk that way, or just its first letter. `go` says
      where each leads, and `look east` who is there.

  healing:
    aliases: [wounds, hp, hit points, defeat, beaten]
    text: |
      Your Hit Points come of Strength and Health: see `help stats`. Wounds from the street stay with you until you `rest`. Rest brings back
      {healing.rest} Hit Points in {healing.week} s, or {healing.tended} in the dojo, but in a raid it gives the gang time too. Being logged out counts
      as rest.

      After a fight, `aid` from someone with First Aid gives back {healing.first-aid} at once, or
      `treat` at the clinic {healing.hospital}. Weapons make you bleed, and rest is no use until that
      is stopped: anyone can `aid me`. See `help injuries`.

      If you are beaten, you come round in the dojo {timing.wake} seconds later, already resting. If
      your side wins, so do you, and you come round where you fell. In a raid, you come round in ropes.
      A weapon that was in your hand lies where you fell. Beaten criminals whom nobody arrests
      are back at their posts after {timing.respawn} seconds.

      Lessons and friendly bouts begin at full health and leave no mark.

  building:
    aliases: [builder, builders, blueprints, drafts, olc]
    text: |
      Builders make alleys and warehouses from inside the game. The game's owner can make you one.

      `build warehouse Pier Nine` makes a whole area, gang and all, and puts you in it. It is a
      draft, where no player can come. Walk about, or look at the `map`. `area test` gives the odds
      of each fight, `playtest` lets you try them, and `area publish` joins it to a street.
      `area leave` takes you back to your Angel.

      Everything can be changed by hand. `show` prints the room, or anything in it, with the
      commands that would change it. For rooms there are `dig`, `buildwalk`, `link`, `unlink`,
      `name` and `describe`. To fill them there are `detail`, `npc`, `thing`, `door`, `key`,
      `obstacle` and `trigger`, and for their fights `prop` and `habit`. Then `set`, `unset`, `copy`,
      `move` and `delete`.

      Nothing needs saving, and `undo` takes back any edit. Players see none of it until you publish
      again. `help area` has the rest: checking, files, and building with a friend.

  credits:
    aliases: [about]
    text: |
      The rules are those of Street Angels, a tabletop game by Larry D. Hols. Those of the `rings`
      come from Solar Blades & Cosmic Spells, by Diogo Nogueira; SCCS, by Leszek Karlik; and Mystic
      Earth, by Joseph Teller, Cynthia Shettle and Kiralee McCauley. The words, the places and any
      mistakes are ours. The server is built on Evennia and Twisted.

# Other words for pages that are not in this file.
  admin:
    category: Admin
    aliases: [admins, staff, moderation, gamemaster]
    text: |
      `rules` reads and changes the rule book: see `help tuning`. `gm` has the Gamemaster's tools,
      for watching, pausing and joining in fights, and for healing and rewarding players.

      `reports` is the queue of what players have sent you. `whois` looks someone up. `mute` stops
      their words, `kick` disconnects them, and `ban` keeps them out; `unmute` and `unban` relent.
      `password reset <account>` is for whoever has forgotten theirs.

      `role` makes builders, `registration` opens and closes the door, and `announce` tells everyone
      something. You can also `replay` any fight, and edit or withdraw any builder's area.

      None of this works on another admin, unless you own the game. All of it goes into `audit`.

  tuning:
    category: Admin
    aliases: [tune, draft]
    text: |
      Find the value. `rules` lists the sections, `rules search <words>` looks through them, and
      `rules show spin-kick.skill` gives one with its meaning, default and bounds.

      Draft the change: `rules set spin-kick.skill -2`. The draft is yours alone, and keeps until you
      apply it. `rules diff` lists it, and `rules drop <key>` takes a change out.

      See what it does. `rules preview` fights the match-ups that it bears on, under both rule books,
      and `rules preview recent` does so with real line-ups. `rules try` lets you spar under it.

      Make it live: `rules apply <reason>`. Fights that have begun finish under the old rules, and
      players read your reason in `news`. `rules usage` then shows what they make of it.

      To take it back, `rules history` numbers the versions, and `rules revert <version>` returns to
      one. If another admin changes a value that is in your draft, nothing is applied until you
      choose, with `rules keep <key>` or `rules drop <key>`.

  writing rules:
    category: Admin
    aliases: [effects, new technique, new weapon, new trait]
    text: |
      `rules new technique elbow smash` drafts a plain blow, and `rules new weapon tonfa like stick`
      a copy. Traits, armour, conditions and tactics are made in the same way. `rules elbow smash all`
      lists every key of one, and `rules set` changes them.

      What a technique does is its lists of effects: `on-hit`, `on-miss`, `on-use` and `on-block`.
      Give a whole list with `rules set`, or a row with `rules add`, as in
      `rules set elbow-smash.on-hit damage bonus 1, apply unbalanced`.

      The effects are `damage`, `apply <condition> [to self]`, `stun <stat>`,
      `knock-down foe [unless <stat>]`, `hold <hold>`, `tie-up foe`, `disarm`, `shock <modifier>` and
      `fall foe`. `rules show elbow-smash.on-hit` then gives the options of each.

      A blow is told as "start, and hit" or "start, but miss". Set or add `phrases.start`,
      `phrases.hit` and `phrases.miss`, with {a} for the attacker and {t} for the target. A verb goes
      in a slot, so that it agrees: {a} {a:swing} {a:his} elbow at {t's} jaw.

      Players `learn` a technique from the `styles` that it lists, and with none, anyone can use it.
      An NPC knows all of their style's, unless a builder has listed their `techniques`. Builders put
      new weapons in rooms and hands, and new Angels choose from the traits.

      Nothing is deleted. After `rules retire <name>` nobody can come by it, and whoever has it keeps
      it. A retired subskill takes up none of their places.

  page:
    aliases: [web, browser, shortcuts, keyboard]
    text: |
      On the web page, each button is a command that you could have typed. Tab completes a command or
      a name, the up and down arrows bring back earlier lines, and Escape returns to the line.

      In a fight, each move has a key: a digit, while the line is empty, or Alt and a letter. Click a
      foe to rate your moves against them, and click a blow to see the rolls behind it.

      In the Chat tab, a line is said to the room. Put / in front of a command, as in /chat hello.
      If a line could be either, you are asked before anyone hears it.

      After a refresh or a lost connection the page logs in again by itself. A fight of your own
      waits a few seconds, and you are told any rounds that you missed. Log out leaves nothing of
      yours on the page. `style` changes how it all reads.

synonyms:
  places: [darkness, dark, footing, walls]
  injuries: [death, falls, falling]
  operate: [surgery]
  attack: [offhand, off hand]
  dive: [cover]
  close: [on the run]
  first aid kit: [kit]
  hide: [hiding]
  treat: [clinic, hospital]
  traits: [trait, abilities, ability, disabilities, disability]
  skills: [skill, specialties, specialty, levels, familiar, capable, professional, expert, untrained]
  hard style: [hard]
  soft style: [soft]
  grappling style: [grappling]
  checks: [difficulty, difficulties]
  occupation: [occupations, job]
  description: [describe, desc]
  stats: [stat]
  pronouns: [gender]
  subskills: [subskill]
  experience: [xp]
  training: [growth, masters]
  obstacles: [locks, witnesses]
  shut: [doors, keys]

# What is said to those who type another game's commands.
habits:
  loot: Whatever they dropped, you can `get`. To go through pockets, `cuff` them, and then `search`.
  shout yell whisper: "`say` speaks to the room, `tell <player>` to anyone, and `chat` to everyone."
  brief verbose screenreader: "`style` lists the ways of reading, as in `style brief`."
  colour color config option options width: "`terminal` has colour and width, and `style` the rest."
  save: Everything is saved as it happens. `replay <number> save` gives you a fight as a file.
  sell: Nobody here buys. You can `give` a thing away, or `drop` it.
  put: There are no containers. `remove` puts a weapon away, and `drop` puts it down.
  reload: In a fight, the word is `load`. Between fights, weapons are kept loaded.
  suggest review done occupation subskills gear age: >-
    That is for making an Angel, which `new` begins. `sheet` shows this one, and `train` adds to it.

# And to builders, inside a draft.
builders-habits:
  olc redit rstat stat edit: >-
    There are no menus. `show` prints this room with the commands that change it. See `help building`.
  medit mload mstat mob spawn: "`npc` puts someone here, and `show <npc>` lists what you can change."
  oedit oload ostat item object: "`thing` puts something here, and `show <thing>` lists what you can change."
  zedit zone zcheck publish: "`area` sums up the whole area, and `help area` has all that can be done with it."
  trigedit tedit: "`trigger` lists what can set an NPC or a room off, and what they can then do."
  rlist rooms mlist: "`area rooms` lists them, and `map` draws them."
  purge destroy: "`delete <what>` removes it, and `undo` brings it back."
  teleport tel: "`goto <room>` takes you there."
  give equip: "`move <thing> to <npc>` gives it to them."
  lock: "`key <door or direction>` locks a door, and makes its key."
  history: "`area history` lists the edits."
