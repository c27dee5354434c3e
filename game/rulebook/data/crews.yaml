# The keys are in ../sections/crews.py.
crews:
  size: 5
  invitation: 600
  prices: {lease: 2000, rack: 3000, trophies: 4500, couch: 6500, stores: 9500, van: 14500}
  couch: 10
  rating: 1000
  swing: 32
