"""Drawing views for a terminal, a screen reader or the page, and sending them."""
