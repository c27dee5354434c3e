"""A paragraph whose phrases have been chosen, and which needs only a reader to be told to."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.combat.protocol import Event
from game.text.english import Person, tell
from game.text.views import Line, Tone

# Its words for a fighter of that name, or for an onlooker. They may be none.
type Sentence = Callable[[str | None], str]

YOU = Person("you", is_reader=True)
IDLE = {"waited", "guarded", "watched-over", "surrounded"}


class Script(NamedTuple):
    """A paragraph's sentences. The `lead` event, which may be a warning, sets the tone."""

    sentences: Sequence[Sentence]
    lead: Event
    is_warning: bool

    def line(self, reader: str | None) -> Line:
        """Return the paragraph from this reader's side. It may be empty."""
        told = [words for sentence in self.sentences if (words := sentence(reader))]
        return Line(" ".join(told), self._tone(reader))

    def _tone(self, reader: str | None) -> Tone:
        event = self.lead
        if event["event"] in IDLE:
            return Tone.QUIET
        if event["event"] == "luck-kept" or (self.is_warning and event["who"] != reader):
            return Tone.HINT
        if (result := event.get("result")) not in ("hit", "blocked"):
            return Tone.PLAIN
        winner, loser = event["who"], event["against"]
        if result == "blocked":
            winner, loser = loser, winner
        return Tone.BAD if reader == loser else Tone.GOOD if reader == winner else Tone.PLAIN


def silence(reader: str | None) -> str:
    """The sentence for what goes without saying."""
    return ""


def phrased(phrase: str, actor: Person, target: Person | None, move: str, thing: str) -> Sentence:
    """Return the sentence in which a phrase is told of these people."""

    def sentence(reader: str | None) -> str:
        other = YOU if target and target.name == reader else target
        return tell(phrase, YOU if actor.name == reader else actor, other, move, thing)

    return sentence


def blow(start: str, ending: str, actor: Person, target: Person, move: str, thing: str) -> Sentence:
    """Return the sentence for an attack, whose ending need not name the target again."""

    def sentence(reader: str | None) -> str:
        one = YOU if actor.name == reader else actor
        other = YOU if target.name == reader else target
        return tell(f"{start} {_with_pronouns(ending, one, other)}.", one, other, move, thing)

    return sentence


def _with_pronouns(ending: str, actor: Person, target: Person) -> str:
    """Say "he" or "she" for a target just named, where it cannot be taken for the actor."""
    alike = actor.pronouns == target.pronouns and not actor.is_reader
    if target.is_reader or alike or target.pronouns == "they":
        return ending
    ending = ending.replace("{t's}", "{t:his}")
    return target.pronouns + ending[3:] if ending.startswith("{t} ") else ending
