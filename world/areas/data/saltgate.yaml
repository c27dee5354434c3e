format: 1
name: saltgate
rooms:
  gate: {name: Gate of saltgate, description: To be written.}
