# The keys are in ../sections/bouts.py.
bouts:
  novice: {rating: 850, purse: 20, experience: 1, standing: 10}
  regular: {rating: 1050, purse: 60, experience: 2, standing: 40}
  champion: {rating: 1250, purse: 150, experience: 4, standing: 120}
  renews: 72000
