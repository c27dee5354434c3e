format: 1
name: rookery
rooms:
  gate: {name: Gate of rookery, description: To be written.}
