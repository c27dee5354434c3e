# The keys are in ../sections/sorties.py.
sorties:
  operation: {cash: 60, standing: 15, experience: 2}
  part: {cash: 120, standing: 30, experience: 4}
  spoilt: 0.5
  danger: 0.2
  evidence: 0.5
