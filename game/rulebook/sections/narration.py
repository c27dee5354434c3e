"""The narration that belongs to no one technique."""

from game.documents.schema import Schema
from game.rulebook.fields import SomePhrases


class Scuffle(Schema):
    """A blow for which its technique's own words would not fit, such as one on the ground."""

    start: SomePhrases
    hit: SomePhrases
    miss: SomePhrases


class Narration(Schema):
    """The phrases for the event, or the case of one, that the key is named for."""

    above: Scuffle
    below: Scuffle
    ground: Scuffle
    knock_away: Scuffle
    helpless: Scuffle
    same_move: SomePhrases
    also_hit: SomePhrases
    also_missed: SomePhrases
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
    untied: SomePhrases
    still_tied: SomePhrases
    released: SomePhrases
    knocked_out: SomePhrases
    passed_out: SomePhrases
    yielded: SomePhrases
    disengaged: SomePhrases
    cornered: SomePhrases
    too_late: SomePhrases
    crowded: SomePhrases
    foiled: SomePhrases
    feinted: SomePhrases
    same_shot: SomePhrases
    second_toss: SomePhrases
    on_the_mark: SomePhrases
    soaked: SomePhrases
    turned_aside: SomePhrases
    counter: SomePhrases
    closed: SomePhrases
    reached: SomePhrases
    lagged: SomePhrases
    backed_off: SomePhrases
    dived: SomePhrases
    aimed: SomePhrases
    loaded: SomePhrases
    emptied: SomePhrases
    used_up: SomePhrases
    drew: SomePhrases
    took: SomePhrases
    stowed: SomePhrases
    dropped: SomePhrases
    discarded: SomePhrases
    seized: SomePhrases
    broke: SomePhrases
    kept_hold: SomePhrases
    plunged: SomePhrases
    ambushed: SomePhrases
    spotted: SomePhrases
    blindsided: SomePhrases
    lured: SomePhrases
    ignored: SomePhrases
    reacted: SomePhrases
    interrupted: SomePhrases
    manoeuvred: SomePhrases
    surrounded: SomePhrases
    shielded: SomePhrases
    watched_over: SomePhrases
    rescued: SomePhrases
    rebuffed: SomePhrases
    called: SomePhrases
    arrived: SomePhrases
    wimpy: SomePhrases
    bolted: SomePhrases
    gained: SomePhrases
    paced: SomePhrases
    caught: SomePhrases
    turned_back: SomePhrases
    left_behind: SomePhrases
    shook_off: SomePhrases
    studied: SomePhrases
    steadied: SomePhrases
    recovered: SomePhrases
    bleeding: SomePhrases
    bled: SomePhrases
    bandaged: SomePhrases
    treated: SomePhrases
    revived: SomePhrases
    botched: SomePhrases
    overcame: SomePhrases
    thwarted: SomePhrases
    harmed: SomePhrases
    passed: SomePhrases
    failed: SomePhrases
    operated: SomePhrases
    slipped: SomePhrases
    woke: SomePhrases
    dead: SomePhrases
    outpointed: SomePhrases
    drawn: SomePhrases
    floored: SomePhrases
    pressed: SomePhrases
