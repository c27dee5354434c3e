"""Building in the game: drafts, the avatar that walks them, sharing and publishing."""
