"""Events as a story, told from one reader's side."""

import zlib
from collections import Counter
from collections.abc import Sequence

from game.names import spoken
from game.prose import Person, tell
from game.rulebook import RuleBook
from game.rulebook.moves import Stance
from game.ruleset import Event, Status
from game.street_angels.state import Fight
from game.views import Line, Tone

# Events that go on the end of the paragraph before them. Any other begins a new one.
SEQUELS = {"damage", "condition", "luck", "breakfall", "turned", "released", "unconscious"}
UNTOLD = {"roll", "fell", "held", "fighter", "refused"}
IDLE = {"waited", "guarded"}


class Narrator:
    """Wording depends on the events alone, so all readers get the same phrases."""

    def __init__(self, book: RuleBook, fight: Fight, reader: str | None) -> None:
        self.book, self.fight, self.reader = book, fight, reader
        self.used = Counter[Sequence[str]]()
        self.shuffle = 0

    def narrate(self, events: Sequence[Event]) -> list[Line]:
        lines: list[Line] = []
        for index, event in enumerate(events):
            kind = event["event"]
            self.shuffle += event.get("roll", 0)
            if kind in UNTOLD:
                continue
            text = self._sentence(event, events[index + 1 :])
            if lines and (kind in SEQUELS or event.get("nth", 1) > 1):
                lines[-1] = Line(f"{lines[-1].text} {text}".strip(), lines[-1].tone)
            elif text:
                lines.append(Line(text, self._tone(event)))
        return lines

    def _sentence(self, event: Event, later: Sequence[Event]) -> str:
        told = self.book.narration
        match event["event"]:
            case "attack":
                return self._attack(event)
            case "damage":
                return f"({event['amount']} damage) {self._toll(event, later)}".strip()
            case "luck":
                return f"{self._say(told.luck, event).rstrip('.')}, for {event['amount']} Luck."
            case "condition":
                return self._say(self.book.conditions[event["condition"]].phrases, event)
            case "holding":
                return self._say(self.book.holds[event["hold"]].phrases, event)
            case "unconscious":
                return self._say(told.passed_out if "against" in event else told.knocked_out, event)
            case kind:
                return self._say(getattr(told, kind.replace("-", "_")), event)

    def _attack(self, event: Event) -> str:
        book, technique = self.book, self.book.techniques[event["technique"]]
        scuffle = event["stance"] != Stance.STANDING and technique.kind in book.ground.blows
        words = getattr(book.narration, event["stance"]) if scuffle else technique.phrases
        start = self._pick(book.narration.same_move if event["nth"] > 1 else words.start, event)
        if event["result"] == "hit":
            ending = f"and {self._pick(words.hit, event, self.shuffle)}"
        elif event["result"] == "miss":
            ending = f"but {self._pick(words.miss, event, self.shuffle)}"
        else:
            own = book.techniques[event["defence"]].phrases.block if event["defence"] else ()
            ending = f"but {self._pick(own or book.narration.block, event, self.shuffle)}"
        move = spoken(event["technique"]) if technique.styles else "blow"
        return self._tell(f"{start}, {ending}.", event, move.removeprefix("simple "))

    def _toll(self, event: Event, later: Sequence[Event]) -> str:
        """A word on the victim's state, when this is the blow that changed it."""
        who, shock = event["who"], self.book.shock
        if any(one["event"] == Status.UNCONSCIOUS and one["who"] == who for one in later):
            return ""
        full, told = self.fight[who].sheet.max_hp(self.book), self.book.narration
        for share, phrases in ((shock.worn_share, told.spent), (shock.round_share, told.hurt)):
            if event["hp"] <= full * (1 - share) < event["hp"] + event["amount"]:
                return self._say(phrases, event)
        return ""

    def _say(self, phrases: Sequence[str], event: Event) -> str:
        return self._tell(self._pick(phrases, event), event) if phrases else ""

    def _pick(self, phrases: Sequence[str], event: Event, shuffle: int = 0) -> str:
        """Phrases take turns from round to round, so that none is heard twice running."""
        self.used[phrases] += 1
        turn: int = event["round"] + zlib.crc32(event["who"].encode()) + self.used[phrases]
        return phrases[(turn + shuffle) % len(phrases)]

    def _tell(self, phrase: str, event: Event, move: str = "") -> str:
        target = self._person(event["against"]) if "against" in event else None
        return tell(phrase, self._person(event["who"]), target, move)

    def _person(self, name: str) -> Person:
        return Person(name, self.fight[name].pronouns, is_reader=name == self.reader)

    def _tone(self, event: Event) -> Tone:
        if event["event"] in IDLE:
            return Tone.QUIET
        if event.get("result") not in ("hit", "blocked"):
            return Tone.PLAIN
        winner, loser = event["who"], event["against"]
        if event["result"] == "blocked":
            winner, loser = loser, winner
        return {winner: Tone.GOOD, loser: Tone.BAD}.get(self.reader, Tone.PLAIN)
