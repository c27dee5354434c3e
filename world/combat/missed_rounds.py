"""How far a player is known to have read their fight, and telling them the rest on their return."""

from __future__ import annotations

from typing import TYPE_CHECKING

from evennia.utils import logger
from evennia.utils.dbserialize import deserialize

from game.text.views import BLANK, Block, Line, Tone, View
from world.records import fight_history

if TYPE_CHECKING:
    from typeclasses.characters import Character

# Of more, the latest are told, and `replay` has the others.
MOST_ROUNDS = 10


class Bookmark:
    """The first round of their fight that a player has not read.

    A link may be dead for a while before anyone knows, so what was sent is not taken as read. It is
    in memory while the player is connected, and stored while they are away.
    """

    def __init__(self, angel: Character) -> None:
        self._angel = angel
        # The fight, its first round that is unread, and the round before which they left it.
        stored = deserialize(angel.db.bookmark) or (None, 0, None)
        self._fight: int | None = stored[0]
        self._first: int = stored[1]
        self._end: int | None = stored[2]
        self._outcome: str = angel.db.missed or ""
        self._gains: str = angel.db.missed_gains or ""

    def open(self, fight: int, round: int) -> None:
        """Note that they are in this fight. After a restart they may have been in it already."""
        if fight != self._fight or self._end is not None:
            self._fight, self._first, self._end, self._outcome = fight, round, None, ""
            self.store()

    def close(self, round: int) -> None:
        """Note that they left the fight before this round."""
        self._end = round
        self.store()

    def note_verdict(self, outcome: str, gains: str) -> None:
        """Keep how the fight ended, for a player who may not have read it."""
        self._outcome, self._gains = outcome, gains
        self.store()

    def move_to(self, fight: int | None, round: int) -> None:
        """Note that their client has all before this round, or knows that they are in no fight."""
        if fight and fight == self._fight:
            self._first = max(self._first, round)
        elif not self._angel.combat:
            self._fight, self._outcome = None, ""

    def move_to_the_end(self) -> None:
        """Take everything so far as read."""
        combat = self._angel.combat
        self.move_to(*(combat.record.pk, combat.view.round) if combat else (None, 0))

    def store(self) -> None:
        """Save the bookmark, if the player is away."""
        angel = self._angel
        if angel.sessions.count():
            return
        if self._fight:
            angel.db.bookmark = self._fight, self._first, self._end
        if self._outcome:
            angel.db.missed, angel.db.missed_gains = self._outcome, self._gains

    def catch_up(self) -> View:
        """Return the rounds and the outcome that they missed, and take those as read."""
        try:
            view = self._rounds()
        except Exception:
            # A fight that a fault has stopped must not keep its player out.
            logger.log_trace(f"Fight {self._fight} could not be told again.")
            view = []
        if self._outcome:
            gains = f" It brought you {self._gains}." * bool(self._gains)
            view += [Line(f"While you were away, you {self._outcome} your fight.{gains}"), BLANK]
        if self._fight or self._outcome:
            self._angel.attributes.remove(["bookmark", "missed", "missed_gains"])
        self.move_to_the_end()
        return view

    def _rounds(self) -> list[Block]:
        if not (kept := self._fight and fight_history.find(self._fight, self._angel.id)):
            return []
        last = self._end - 1 if self._end else kept.rounds
        if last < self._first:
            return []
        first = max(self._first, last - MOST_ROUNDS + 1)
        which = (
            f"Round {last} was" if last == self._first else f"Rounds {self._first} to {last} were"
        )
        text = f"{which} played since the game last heard from you."
        if first > self._first:
            text += (
                f" Here are the last {MOST_ROUNDS}. `replay {kept.number} {self._first}` has all."
            )
        view: list[Block] = [Line(text, Tone.HINT)]
        for round, lines in kept.story(first, last - first + 1, self._angel.reading_mode):
            view += [BLANK, Line(f"Round {round}", Tone.TITLE), *lines] if round else lines
        return [*view, BLANK]
