"""What orders do: attacks, defences, holds, movement, and the effects of techniques."""
