# Every player has an instance of this area, so that nobody queues for a lesson.
format: 1

rooms:
  mat:
    name: A Practice Mat
    haven: true
    description: >-
      Twelve feet of canvas behind a paper screen, with a name chalked on the edge. Whatever
      happens here stays here: you step off it as you stepped on.
    details:
      screen: Much patched. Most of the patches are the shape of a shoulder.
    occupants:
    - {person: partner, doing: "{a} sits cross-legged by the screen, watching with interest."}

people:
  partner:
    name: Wen
    pronouns: he
    description: A second-year student, who falls beautifully and is delighted to be hit well.
    tactics: partner
    stats: {strength: 6, coordination: 5, health: 8, intellect: 5}
    skills: {martial arts: capable}
    style: soft
    techniques: [simple strike, simple kick, parry, sweep, trap, spin kick, indirect strike]
