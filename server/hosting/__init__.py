"""Where a game runs: its data folder, its addresses and its certificates."""
