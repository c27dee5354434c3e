# The vocabulary is in ../tactics.py.
tactics:
  auto:
    about: Finishes the weakest foe with whatever promises most. It never spends Luck.
    offered: true
    target: weakest
    worth: &fair {stunned: 2, prone: 2, unbalanced: 0.5, trapped: 1, locked: 5, pinned: 1, disarmed: 8}
    whim: 0.2
    manoeuvres: true
    chases: true
  plain:
    about: Throws the plain blow at the same foe, to the bitter end.
    offered: true
    plain: true
  underling:
    about: Swings away until it hurts, then gives up.
    plain: true
    chases: true
    yields-at: 0.5
    yields-held: 3
  enforcer:
    about: Picks on the weakest, fights dirty from the ground and never gives up.
    target: weakest
    worth: {stunned: 2, prone: 3, unbalanced: 1}
    whim: 0.4
    defends: 0.1
  partner:
    about: Shows a bit of everything, and bows out when the point is made.
    worth: {stunned: 1, prone: 2, unbalanced: 1, trapped: 2}
    whim: 0.8
    defends: 0.15
    yields-at: 0.25
    yields-held: 4
