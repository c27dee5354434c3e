format: 1
name: exchange
rooms:
  gate: {name: Gate of exchange, description: To be written.}
