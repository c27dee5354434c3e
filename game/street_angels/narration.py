"""Events as a story, told from one reader's side."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.gear import Thing
from game.names import spoken
from game.prose import Person, tell
from game.rulebook import RuleBook
from game.rulebook.moves import Stance
from game.ruleset import Event, Status
from game.street_angels.state import Fight
from game.views import Line, Tone

# Events that go on the end of the paragraph before them, if it is about the same people. Any
# other begins a new one.
SEQUELS = {
    *("damage", "condition", "luck", "breakfall", "turned", "released", "unconscious", "dead"),
    *("dropped", "seized", "broke", "kept-hold", "emptied", "plunged", "floored", "bleeding"),
    *("interrupted", "treated", "revived"),
}
UNTOLD = {"roll", "fell", "held", "fighter", "refused"}
FALLS = {Status.UNCONSCIOUS, Status.DEAD}
IDLE = {"waited", "guarded", "watched-over", "surrounded"}
# What a fighter has a round's notice of, and must not miss.
WARNINGS = {"aimed", "called", "bolted"}


class Narrator:
    """Wording depends on the events alone, so all readers get the same phrases."""

    def __init__(self, book: RuleBook, fight: Fight, reader: str | None) -> None:
        self.book, self.fight, self.reader = book, fight, reader
        self.used = Counter[Sequence[str]]()
        self.shuffle = 0

    def narrate(self, events: Sequence[Event]) -> list[Line]:
        lines: list[Line] = []
        self.shuffle = sum(event.get("roll", 0) for event in events)
        events = _last_blows_first(list(self._worth_telling(events)))
        cast: set[str | None] = set()
        for index, event in enumerate(events):
            text = self._sentence(event, events[index + 1 :])
            if event["who"] in cast and _is_sequel(event) and not self._warns(event):
                lines[-1] = Line(f"{lines[-1].text} {text}".strip(), lines[-1].tone)
            elif text:
                lines.append(Line(text, self._tone(event)))
                cast = set()
            cast |= {event["who"], event.get("against")} if lines else set()
        return lines

    def _worth_telling(self, events: Sequence[Event]) -> Iterator[Event]:
        """That someone was beaten to a foe is told once, and not as the last word of a fight."""
        goes_on = len({fighter.side for fighter in self.fight.active}) > 1
        too_late_for: set[str] = set()
        for event in events:
            if event["event"] == "too-late":
                if goes_on and event["against"] not in too_late_for:
                    yield event
                too_late_for.add(event["against"])
            elif event["event"] not in UNTOLD:
                yield event

    def _sentence(self, event: Event, later: Sequence[Event]) -> str:
        told = self.book.narration
        match event["event"]:
            case "attack":
                return self._attack(event, later)
            case "breakfall":
                return ""
            case "damage":
                return f"({event['amount'] or 'no'} damage) {self._toll(event, later)}".strip()
            case "luck":
                return f"{self._say(told.luck, event).rstrip('.')}, for {event['amount']} Luck."
            case "condition":
                return self._say(self.book.conditions[event["condition"]].phrases, event)
            case "holding":
                return self._say(self.book.holds[event["hold"]].phrases, event)
            case "unconscious":
                return self._say(told.passed_out if "against" in event else told.knocked_out, event)
            case "drawn" if any(one["event"] == "drawn" for one in later):
                return ""
            case kind:
                return self._say(getattr(told, kind.replace("-", "_")), event)

    def _attack(self, event: Event, later: Sequence[Event]) -> str:
        book, technique = self.book, self.book.techniques[event["technique"]]
        told, aim = book.narration, book.aims.get(event.get("aim", ""))
        scuffle = event["stance"] != Stance.STANDING and technique.kind in book.ground.blows
        words = (
            getattr(told, event["stance"])
            if scuffle and not technique.weapon
            else technique.phrases
        )
        words = told.knock_away if aim and aim.instead else words
        if event["nth"] > 1:
            start = self._pick(told.same_shot if technique.ranged else told.same_move, event)
        elif event.get("counter") and technique.strikes:
            start = self._pick(told.counter, event)
        else:
            starts = technique.phrases.start if technique.targets.least > 1 else words.start
            start = "in the same instant, " * event["tied"] + self._pick(starts, event)
        if aim and not aim.instead:
            start += f", going for the {event['aim']}"
        if any(one["event"] == "breakfall" for one in takewhile(_is_sequel, later)):
            endings = book.narration.breakfall
        elif event["result"] == "hit":
            endings = words.hit
        elif event["result"] == "miss" or (technique.contested and not event["defence"]):
            endings = words.miss
        else:
            own = book.techniques[event["defence"]].phrases.block if event["defence"] else ()
            endings = own or book.narration.block
        ending = self._with_pronouns(self._pick(endings, event), event)
        joint = "and" if event["result"] == "hit" else "but"
        move = technique.name_for(event["technique"]) if technique.learnt else "blow"
        return self._tell(f"{start}, {joint} {ending}.", event, move.removeprefix("simple "))

    def _with_pronouns(self, ending: str, event: Event) -> str:
        """Say "he" or "she" for a target just named, where it cannot be taken for the actor."""
        actor, target = self._person(event["who"]), self._person(event["against"])
        alike = actor.pronouns == target.pronouns and not actor.is_reader
        if target.is_reader or alike or target.pronouns == "they":
            return ending
        ending = ending.replace("{t's}", "{t:his}")
        return target.pronouns + ending[3:] if ending.startswith("{t} ") else ending

    def _toll(self, event: Event, later: Sequence[Event]) -> str:
        """A word on the victim, if this blow changed it and there is nothing worse to tell."""
        who, shock = event["who"], self.book.shock
        if any(one["event"] in FALLS and one["who"] == who for one in later):
            return ""
        if any(one.get("condition") and one["who"] == who for one in takewhile(_is_sequel, later)):
            return ""
        full, told = self.fight[who].sheet.max_hp(self.book), self.book.narration
        for share, phrases in ((shock.worn_share, told.spent), (shock.round_share, told.hurt)):
            if event["hp"] <= full * (1 - share) < event["hp"] + event["amount"]:
                return self._say(phrases, event)
        return ""

    def _say(self, phrases: Sequence[str], event: Event) -> str:
        return self._tell(self._pick(phrases, event), event) if phrases else ""

    def _pick(self, phrases: Sequence[str], event: Event) -> str:
        """Odd and even rounds each have half of the phrases, so that none is heard twice running.

        The round's dice say where in that half to begin. A busy round borrows the other half.
        """
        parity: int = event["round"] % 2
        mine, others = phrases[parity::2], phrases[1 - parity :: 2]
        cut = zlib.crc32(f"{self.shuffle} {phrases[0]}".encode()) % (len(mine) or 1)
        queue = [*mine[cut:], *mine[:cut], *others]
        self.used[phrases] += 1
        return queue[(self.used[phrases] - 1) % len(queue)]

    def _tell(self, phrase: str, event: Event, move: str = "") -> str:
        target = self._person(event["against"]) if "against" in event else None
        return tell(phrase, self._person(event["who"]), target, move, self._thing(event))

    def _thing(self, event: Event) -> str:
        """Whatever else than people an event is about. A thing that is new to the story is "a"."""
        if event["event"] in ("drew", "took"):
            return Thing(event["thing"]).called(self.book)
        found = (event[key] for key in ("thing", "way", "feet", "amount") if key in event)
        return spoken(str(next(found, "")))

    def _warns(self, event: Event) -> bool:
        condition = self.book.conditions.get(event.get("condition", ""))
        return event["event"] in WARNINGS or bool(condition and condition.advice)

    def _person(self, name: str) -> Person:
        return Person(name, self.fight[name].pronouns, is_reader=name == self.reader)

    def _tone(self, event: Event) -> Tone:
        if event["event"] in IDLE:
            return Tone.QUIET
        if self._warns(event) and event["who"] != self.reader:
            return Tone.HINT
        if event.get("result") not in ("hit", "blocked"):
            return Tone.PLAIN
        winner, loser = event["who"], event["against"]
        if event["result"] == "blocked":
            winner, loser = loser, winner
        return {winner: Tone.GOOD, loser: Tone.BAD}.get(self.reader, Tone.PLAIN)


def _is_sequel(event: Event) -> bool:
    return event["event"] in SEQUELS or event.get("nth", 1) > 1


def _last_blows_first(events: list[Event]) -> list[Event]:
    """Someone knocked out in a tie still strikes, so tell the blow before the fall."""
    told = list(events)
    for fall in (event for event in events if event["event"] in FALLS):
        at = told.index(fall)
        for index, event in enumerate(told[at:], at):
            if event["event"] == "attack" and event["who"] == fall["who"]:
                end = index + len(list(takewhile(_is_sequel, told[index + 1 :])))
                told.insert(end, told.pop(at))
                break
    return told
