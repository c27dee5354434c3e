"""What builders do to an area's document. Nothing here is alive, and nothing is stored."""
