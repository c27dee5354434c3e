format: 1
name: temple-hill
rooms:
  gate: {name: Gate of temple-hill, description: To be written.}
