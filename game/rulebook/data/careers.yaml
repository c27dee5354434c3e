# The keys are in ../sections/careers.py. An hour of patrolling is about 250 standing, 25 arrests and 8 rescues.
belts:
  yellow: {standing: 150, about: For seeing a blow before it is thrown.}
  orange: {standing: 500, about: For keeping your head between two.}
  green: {standing: 1200, about: For getting off the floor.}
  blue: {standing: 2500, about: For empty hands against a blade.}
  purple: {standing: 4500, about: For fighting what you cannot see.}
  brown: {standing: 7000, about: For beating someone who learns.}
  red: {standing: 10500, about: For lasting.}
  black: {standing: 14500, about: For beginning.}

titles:
  newcomer: {reads: the Newcomer, counts: arrests, needs: 1}
  passer-by: {reads: the Passer-By, counts: rescues, needs: 3}
  polite: {reads: the Polite, counts: clean, needs: 15}
  good-neighbour: {reads: the Good Neighbour, counts: residents, needs: 5}
  inquisitive: {reads: the Inquisitive, counts: cases, needs: 1}
  unforgiven: {reads: the Unforgiven, counts: rivals, needs: 1}
  big-help: {reads: the Big Help, counts: mentored, needs: 10}
  regular: {reads: the Precinct Regular, counts: arrests, needs: 150}
  scarecrow: {reads: the Scarecrow, counts: collars, gang: magpies, needs: 100}
  harbourmaster: {reads: the Harbourmaster, counts: collars, gang: dockers, needs: 125}
  gamekeeper: {reads: the Gamekeeper, counts: collars, gang: herons, needs: 150}
  auditor: {reads: the Auditor, counts: collars, gang: bulwark, needs: 175}
  spanner: {reads: the Spanner in the Works, counts: collars, gang: smiths, needs: 200}
  lamplighter: {reads: the Lamplighter, counts: rescues, needs: 100}
  prizefighter: {reads: the Prizefighter, counts: champions, needs: 1}
  senior: {reads: the Senior Student, counts: belts, needs: 5}
  well-travelled: {reads: of the Five Districts, counts: districts, needs: 5}
  household-name: {reads: the Household Name, counts: residents, needs: 20}
  triple-crown: {reads: of the Triple Crown, counts: champions, needs: 3}
  old-hand: {reads: the Old Hand, counts: mentored, needs: 100}
  bad-penny: {reads: the Bad Penny, counts: rivals, needs: 25}
  gentle: {reads: the Gentle, counts: clean, needs: 900}
  last-word: {reads: the Last Word, counts: cases, needs: 25}
  guardian: {reads: the Guardian Angel, counts: rescues, needs: 450}
  beginner: {reads: the Beginner, counts: belts, needs: 8}
