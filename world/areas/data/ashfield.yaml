format: 1
name: ashfield
rooms:
  gate: {name: Gate of ashfield, description: To be written.}
