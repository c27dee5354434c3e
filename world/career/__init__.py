"""How an Angel grows: training, titles, belts, the masters' own techniques, and a day job."""
