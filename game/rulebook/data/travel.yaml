# The keys are in ../sections/travel.py.
travel:
  pace: 0.5
  ride: 2
  fare: 2
  recall: 10
  sight: 2
