"""The state of a fight, its orders, and the round that is being resolved."""
