"""The one way to turn a player down."""


class Refusal(Exception):
    """Something a player asked for cannot be done. The message says why, and what would work."""


class Mistake(Refusal):
    """A refusal that no turn of events could lift, such as an unknown move or name."""
