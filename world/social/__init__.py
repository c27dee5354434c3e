"""Talk between players: speech, channels, mail, and the check that all of it passes."""
