# The keys are in ../sections/calls.py.
calls:
  gap: 7
  pace: 20
  absorbed: 60
  open-street: 0.5
  scenes-kept: 300
  double: 0.12
  double-lasts: 90
  on-arrival: 120
  helpers: 3
  sos-reach: 12
  sos-every: 60
  responses: 5
  respond-every: 2400
  leave-every: 300
