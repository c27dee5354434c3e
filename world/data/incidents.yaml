# What all incidents share. The keys are in ../city/incidents/catalogue.py.
# The last criminal in sight has these, so that there is always somebody to stop.
habits:
  stop-runner:
  - {when: [intents, runner, near], from-round: 2, every: 2, do: flee}
  keep-quiet:
  - {when: [intents], from-round: 2, every: 2, do: call}
