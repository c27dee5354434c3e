"""The narration that belongs to no one technique."""

from game.rulebook.fields import SomePhrases
from game.schema import Schema


class Scuffle(Schema):
    """A blow struck with someone on the ground, where a technique's own words would not fit."""

    start: SomePhrases
    hit: SomePhrases
    miss: SomePhrases


class Narration(Schema):
    """Each key but the first few is named for the event that it tells."""

    above: Scuffle
    below: Scuffle
    ground: Scuffle
    same_move: SomePhrases
    block: SomePhrases
    hurt: SomePhrases
    spent: SomePhrases
    joined: SomePhrases
    left: SomePhrases
    guarded: SomePhrases
    waited: SomePhrases
    luck: SomePhrases
    breakfall: SomePhrases
    turned: SomePhrases
    stood: SomePhrases
    stayed_down: SomePhrases
    escaped: SomePhrases
    reversed: SomePhrases
    struggled: SomePhrases
    released: SomePhrases
    knocked_out: SomePhrases
    passed_out: SomePhrases
    yielded: SomePhrases
    disengaged: SomePhrases
    cornered: SomePhrases
    too_late: SomePhrases
    crowded: SomePhrases
    foiled: SomePhrases
