"""The CombatHandler, which runs one fight. `world/combat/` has the parts that it is made of."""
