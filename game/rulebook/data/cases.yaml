# The keys are in ../sections/cases.py.
cases:
  wrong-pay: 0.4
  least-pay: 0.05
  wrong-alarm: 1
  resort-alarm: 1
  contact-fee: 0.1
  gifts: 2
