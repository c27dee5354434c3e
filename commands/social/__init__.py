"""Commands for talking to other players: speech, socials, channels and mail."""
