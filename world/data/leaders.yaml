# Who leads the gangs in the war. A lieutenant plans operations, and is a boss in gangs.yaml. A chief is met only in an assault.
lieutenants:
  brannock: {gang: dockers, name: Ma Brannock, known-as: who keeps the dues book}
  tonnage: {gang: dockers, name: Tonnage, known-as: who says what falls off the ships}
  tuppence: {gang: magpies, name: Tuppence, known-as: who feeds the young ones}
  jackdaw: {gang: magpies, name: Jackdaw, known-as: who does the timing}
  strake: {gang: bulwark, name: Captain Strake, known-as: who has the vans}
  quill: {gang: bulwark, name: Ms Quill, known-as: who has the contracts}
  ansel: {gang: herons, name: Master Ansel, known-as: who sets the fees}
  elder-sister: {gang: herons, name: Elder Sister, known-as: who collects them}
  vernier: {gang: smiths, name: Mrs Vernier, known-as: who passes the work}
  swarf: {gang: smiths, name: Swarf, known-as: who draws it}

chiefs:
  dockers:
    name: Harbourmaster Gault
    pronouns: he
    description: >-
      He signed the four hundred notices, and then called on each man at home to say that something might be
      found. Gold braid to the elbow, gone green. He has not been to sea, but he has put a few people in it.
    criminal: true
    tactics: boss
    stats: {strength: 8, coordination: 5, health: 8, intellect: 6}
    skills: {brawling: 10, wrestling: professional, convince: professional}
    techniques: [haymaker, bear hug]
    talk:
      hello: You are in the fairway, and you are showing no lights.
      docks: A man with a wage wants a rise. A man without one wants a friend.
      angels: Pleasure craft.
    parting: Harbourmaster Gault's cap rolls off. The size is made up with a folded redundancy notice.
    triggers:
    - {when: fight, do: say, text: This port is closed.}
    - {when: hurt, do: say, text: I do not go down with things. I have people for that.}
  magpies:
    name: Uncle
    pronouns: he
    description: >-
      Carpet slippers, a jeweller's glass, and a bag of toffees that he has been offering round for forty years.
      Everything ever stolen in the ward has been through his hands, at a tenth of its worth. So has everyone.
    criminal: true
    tactics: boss
    stats: {strength: 6, coordination: 8, health: 7, intellect: 7}
    skills: {knife: 10, brawling: 10, dodge: capable, merchant: expert}
    techniques: [bear hug]
    carries:
    - {kind: knife, name: fruit knife, about: It has been used on gold to see if it was gold.}
    talk:
      hello: I could do you eight dollars for the boots. Nine, with you out of them.
      loot: I have never stolen a thing. Children bring me presents.
      angels: Plate. It wears through at the corners.
    parting: Uncle's toffees scatter. Under the wrappers, they are all wedding rings.
    triggers:
    - {when: fight, do: say, text: "And I was going to leave you something, too."}
    - {when: hurt, do: say, text: That is coming out of somebody's pocket money.}
  bulwark:
    name: Dame Honor Speke
    pronouns: she
    description: >-
      She was a commissioner of police until she worked out what the other side paid, and that one could be both.
      A good tweed suit, cut to allow for the shoulders. She still has the handshake that goes on to be a wrist lock.
    criminal: true
    tactics: boss
    stats: {strength: 7, coordination: 6, health: 7, intellect: 7}
    skills: {brawling: 10, wrestling: professional, dodge: capable, convince: expert}
    techniques: [haymaker, bear hug]
    talk:
      hello: I chair the inquiry into this, you know. I have pencilled you in as a lesson learned.
      crime: It is a renewable resource, if it is properly managed.
      angels: You are undercutting the market.
    parting: Dame Honor Speke's medal comes unpinned. It is for services to public safety.
    triggers:
    - {when: fight, do: say, text: This is not for the minutes.}
    - {when: hurt, do: say, text: I shall be stepping back to spend more time on you.}
  herons:
    name: Ninth Dan
    pronouns: they
    description: >-
      Nobody has seen the certificate, or asked twice. Small, dry and grey, like something found in a chimney. Every
      Heron was taught by someone who was hurt by someone who was taught by them.
    criminal: true
    tactics: boss
    stats: {strength: 6, coordination: 7, health: 7, intellect: 6}
    skills: {martial arts: 10, dodge: capable, combat awareness: capable}
    style: soft
    techniques: [simple strike, simple kick, parry, spin kick, indirect kick, sweep, trap, breakfall]
    talk:
      hello: You have come a long way to be so badly balanced.
      school: There is one secret teaching. It is that they will pay for a secret teaching.
      angels: You stop when the other person is beaten. So you never find out what comes next.
    parting: Ninth Dan's belt falls open. On the inside is the name of a theatrical costumier.
    triggers:
    - {when: fight, do: say, text: You may use both hands.}
    - {when: hurt, do: say, text: "Ah. So that is what it is like."}
  smiths:
    name: Gaffer Bessant
    pronouns: she
    description: >-
      The last works manager, who was given a week to sell the machines and reported them all as scrap. Steel
      toecaps, a stopwatch, and a forearm like a connecting rod. She has promised full employment, and means it.
    criminal: true
    tactics: boss
    stats: {strength: 8, coordination: 6, health: 8, intellect: 6}
    skills: {brawling: 10, stick: professional, mechanical engineering: expert}
    techniques: [haymaker, bear hug]
    carries:
    - {kind: club, name: long spanner, about: It fits one nut in the world and that has been melted down.}
    talk:
      hello: You have cost me eleven days' output. I hope you have brought a note.
      guns: Once one street has them, the next street needs them. I never had a product like it.
      angels: An overhead.
    parting: Gaffer Bessant's stopwatch hits the floor, and stops. She would have wanted to know the figure.
    triggers:
    - {when: fight, do: say, text: Nobody leaves until this is finished.}
    - {when: hurt, do: say, text: I have kept worse than me running.}
