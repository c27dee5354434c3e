"""Running fights: the CombatHandler, and the parts that it is made of."""
