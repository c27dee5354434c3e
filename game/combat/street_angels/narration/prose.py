"""A paragraph of events in full prose, told from one reader's side."""

import zlib
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from game.character.gear import Thing
from game.character.luck import withheld
from game.combat.protocol import Event
from game.combat.street_angels.model.state import Fight
from game.combat.street_angels.narration.paragraphs import (
    BEATEN,
    FALLS,
    Paragraph,
    began_the_round,
    effect_phrases,
    warns,
)
from game.help.traits import describe_condition
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import STUNNED
from game.rulebook.sections.narration import Scuffle
from game.rulebook.sections.techniques import Stance, Technique, Telling, Use
from game.text.english import Person, tell
from game.text.matching import spoken
from game.text.views import Line, Tone

# With this many fighters, a round must be told tightly to fit a dozen lines.
BUSY = 4
FEWEST_PHRASES = 3
LUCK_WOULD = {"attack": "land that", "defense": "stop that blow", "damage": "soften that blow"}
IDLE = {"waited", "guarded", "watched-over", "surrounded"}
# Exits whose names do not read as directions after "runs".
WAYS = {"up": "up the steps", "down": "down the steps", "in": "inside", "out": "outside"}
COMPASS = ("north", "south", "east", "west")


class Narrator:
    """Turns paragraphs of events into sentences, with the rule book's phrases.

    Wording depends on the events alone, so all readers get the same phrases at any time.

    A busy round has the shorter phrases, and leaves out what a reader would take for granted.

    The fight is asked only for what never changes: sides, pronouns and sheets.
    """

    reader: str | None = None
    _is_rehearsing = False

    def __init__(self, book: RuleBook, fight: Fight, events: Sequence[Event]) -> None:
        self.book, self.fight, self.events = book, fight, events
        self.used = Counter[Sequence[str]]()
        self.picked: dict[tuple[int, Sequence[str]], str] = {}
        self.shuffle = sum(event.get("roll", 0) for event in events)
        revived = {one["against"] for one in events if one["event"] == "revived"}
        self.awake = began_the_round(events) | revived
        self.is_busy = len(began_the_round(events)) >= BUSY
        self.beaten = {one["who"] for one in events if one["event"] in BEATEN}
        self.fallen = {one["who"] for one in events if one["event"] in FALLS}

    def line(self, paragraph: Paragraph, reader: str | None) -> Line:
        """Return a paragraph's line, which may be empty. Call it for each in turn, then any."""
        self.reader = reader
        return Line(self._paragraph(paragraph), self._tone(paragraph))

    def rehearse(self, paragraphs: Sequence[Paragraph]) -> None:
        """Choose the phrases for them all, so that any can be told first."""
        self._is_rehearsing = True
        for paragraph in paragraphs:
            self._paragraph(paragraph)
        self._is_rehearsing = False

    def _paragraph(self, paragraph: Paragraph) -> str:
        sentences = []
        for at, event in enumerate(paragraph):
            sequels = list(takewhile(lambda one: one["event"] != "attack", paragraph[at + 1 :]))
            sentences.append(self._sentence(event, sequels, opens=not at))
        return " ".join(filter(None, sentences))

    def _sentence(self, event: Event, sequels: Paragraph, opens: bool) -> str:
        match event["event"]:
            case "attack":
                return self._attack(event, sequels)
            case "breakfall":
                return ""
            case "surrounded" | "stayed-down" | "guarded" if self._is_routine(event):
                return ""
            case "dropped" if self.is_busy and not opens and event["who"] in self.beaten:
                return ""
            case "condition" if event["condition"] in (
                STUNNED,
                self.book.conditions[STUNNED].twice,
            ):
                stun = self._say(self._phrases(event, opens), event)
                return f"{stun} ({describe_condition(self.book, event['condition'])} next round)"
            case "damage":
                return f"({event['amount'] or 'no'} damage) {self._toll(event, sequels)}".strip()
            case "luck-kept":
                deed = LUCK_WOULD.get(event["on"], "pass that test")
                is_mine = event["who"] == self.reader
                return withheld(event["amount"], deed, "an order") if is_mine else ""
            case "luck":
                fortune = self._say(self.book.narration.luck, event)
                return f"{fortune.rstrip('.')}, for {event['amount']} Luck."
            case _:
                return self._say(self._phrases(event, opens), event)

    def _is_routine(self, event: Event) -> bool:
        """Whether it changed nothing, and was no player's order, in a round with more to tell."""
        return self.is_busy and (event["event"] == "surrounded" or self.fight[event["who"]].npc)

    def _phrases(self, event: Event, opens: bool) -> Sequence[str]:
        book, told, kind = self.book, self.book.narration, event["event"]
        match kind:
            case "condition":
                return book.conditions[event["condition"]].phrases
            case "confronted":
                return book.foci[event["focus"]].met
            case "read":
                threat = book.threats[event["threat"]]
                own: Sequence[str] = threat.answers[event["answer"] - 1].phrases
                return own or (threat.spoilt if event["spoilt"] else ())
            case "riposte":
                return book.threats[event["threat"]].ripostes
            case "combo":
                return book.combos[event["combo"]].phrases
            case "wrecked":
                return book.props[event["kind"]].spent
            case "objective":
                objective = book.objectives[event["objective"]]
                return (objective.met if event["verdict"] == "met" else objective.failed,)
            case "holding":
                return book.holds[event["hold"]].phrases
            case "unconscious":
                return told.passed_out if "against" in event else told.knocked_out
            case "dropped" if opens:
                return told.discarded
            case "emptied" if book.weapons[event["thing"]].missile:
                return told.used_up
            case "left" | "disengaged" if any(one.get("purpose") == "chase" for one in self.events):
                return told.left_behind if kind == "left" else told.shook_off
            case _:
                return effect_phrases(book).get(kind) or getattr(told, kind.replace("-", "_"))

    def _attack(self, event: Event, sequels: Paragraph) -> str:
        key = event["technique"]
        technique = self.book.techniques[key]
        if event["nth"] > 1 and (technique.prop or (self.is_busy and not technique.ranged)):
            told = self.book.narration
            return self._say(told.also_hit if event["result"] == "hit" else told.also_missed, event)
        start = self._start(event, technique)
        ending = self._pick(self._endings(event, technique, sequels), event)
        joint = "and" if event["result"] == "hit" else "but"
        move = technique.name_for(key).removeprefix("simple ") if technique.learnt else "blow"
        return self._tell(f"{start}, {joint} {self._with_pronouns(ending, event)}.", event, move)

    def _words(self, event: Event, technique: Technique) -> Telling | Scuffle:
        """Return the set of phrases that fits an attack.

        A technique's own phrases take both to be standing, and the foe to be conscious.
        """
        told = self.book.narration
        if "aim" in event and self.book.aims[event["aim"]].instead:
            return told.knock_away
        if event["against"] not in self.awake:
            return told.helpless
        if event["stance"] == Stance.STANDING or technique.kind not in self.book.ground.blows:
            return technique.phrases
        scuffle: Scuffle = getattr(told, event["stance"])
        return scuffle

    def _start(self, event: Event, technique: Technique) -> str:
        told = self.book.narration
        if event["nth"] > 1:
            further = told.same_shot if technique.ranged else told.same_move
            return self._pick(told.second_toss if technique.both_hands else further, event)
        if event.get("counter") and technique.strikes:
            return self._pick(told.counter, event)
        words = self._words(event, technique)
        own_way = technique.targets.least > 1 or (technique.weapon and words is not told.knock_away)
        start = self._pick(technique.phrases.start if own_way else words.start, event)
        if "aim" in event and words is not told.knock_away:
            start += f", going for the {spoken(event['aim'])}"
        return f"in the same instant, {start}" if event["tied"] else start

    def _endings(self, event: Event, technique: Technique, sequels: Paragraph) -> Sequence[str]:
        book, told, words = self.book, self.book.narration, self._words(event, technique)
        if any(one["event"] == "breakfall" for one in sequels):
            return told.breakfall
        if event["result"] == "hit":
            if words is told.knock_away or not technique.strikes:
                return words.hit
            if any(one["event"] == "damage" and not one["amount"] for one in sequels):
                return told.soaked
            return told.on_the_mark if "aim" in event else words.hit
        if event["result"] == "miss" or (technique.contested and not event["defence"]):
            return words.miss
        if technique.ranged:
            return told.turned_aside
        own = book.techniques[event["defence"]].phrases.block if event["defence"] else ()
        return own or told.block

    def _with_pronouns(self, ending: str, event: Event) -> str:
        """Say "he" or "she" for a target just named, where it cannot be taken for the actor."""
        actor, target = self._person(event["who"]), self._person(event["against"])
        alike = actor.pronouns == target.pronouns and not actor.is_reader
        if target.is_reader or alike or target.pronouns == "they":
            return ending
        ending = ending.replace("{t's}", "{t:his}")
        return target.pronouns + ending[3:] if ending.startswith("{t} ") else ending

    def _toll(self, event: Event, sequels: Paragraph) -> str:
        """A word on the victim, if this blow changed it and there is nothing worse to tell."""
        who, shock = event["who"], self.book.shock
        reels = any(one["event"] == "condition" and one["who"] == who for one in sequels)
        if self.is_busy or reels or who in self.fallen or who not in self.awake:
            return ""
        full, told = self.fight[who].sheet.max_hp(self.book), self.book.narration
        for share, phrases in ((shock.worn_share, told.spent), (shock.round_share, told.hurt)):
            if event["hp"] <= full * (1 - share) < event["hp"] + event["amount"]:
                return self._say(phrases, event)
        return ""

    def _say(self, phrases: Sequence[str], event: Event) -> str:
        return self._tell(self._pick(phrases, event), event) if phrases else ""

    def _pick(self, phrases: Sequence[str], event: Event) -> str:
        if (key := (id(event), phrases)) not in self.picked:
            self.picked[key] = self._choose(phrases, event)
        return self.picked[key]

    def _choose(self, phrases: Sequence[str], event: Event) -> str:
        """Pick one of the phrases, in a way that depends only on the events.

        Odd and even rounds each have half of the phrases, so that none is heard twice running.

        The round's dice say where in that half to begin. A long round borrows the other half.
        """
        parity: int = event["round"] % 2
        mine, others = phrases[parity::2], phrases[1 - parity :: 2]
        if self.is_busy:
            short = sorted(phrases, key=len)[: max(FEWEST_PHRASES, len(phrases) // 2)]
            mine, others = short[parity::2], short[1 - parity :: 2]
        cut = zlib.crc32(f"{self.shuffle} {phrases[0]}".encode()) % (len(mine) or 1)
        queue = [*mine[cut:], *mine[:cut], *others]
        self.used[phrases] += 1
        return queue[(self.used[phrases] - 1) % len(queue)]

    def _tell(self, phrase: str, event: Event, move: str = "") -> str:
        if self._is_rehearsing:
            return ""
        target = self._person(event["against"]) if "against" in event else None
        return tell(phrase, self._person(event["who"]), target, move, self._thing(event))

    def _thing(self, event: Event) -> str:
        """Whatever else than people an event is about. A thing that is new to the story is "a"."""
        if event["event"] in ("drew", "took"):
            return Thing(event["thing"], label=event.get("label", "")).called(self.book)
        if "prop" in event:
            return str(event["prop"])
        if "skill" in event:
            return str(event.get("obstacle", event["skill"]))
        if "way" in event:
            return _heading(event["way"])
        if "thing" not in event:
            return str(event.get("feet", event.get("amount", "")))
        weapon = self.book.weapons.get(event["thing"])
        tossed = (
            "technique" in event and self.book.techniques[event["technique"]].weapon is Use.THROWN
        )
        if weapon and weapon.missile and (tossed or event["event"] == "emptied"):
            return weapon.missile
        if "label" in event:
            return str(event["label"]).removeprefix("the ")
        return self.book.cards[event["thing"]].called.removeprefix("a ") or spoken(event["thing"])

    def _person(self, name: str) -> Person:
        return Person(name, self.fight[name].pronouns, is_reader=name == self.reader)

    def _tone(self, paragraph: Paragraph) -> Tone:
        event = next((one for one in paragraph if one["event"] == "attack"), paragraph[0])
        if event["event"] in IDLE:
            return Tone.QUIET
        if event["event"] == "luck-kept" or (
            warns(self.book, event) and event["who"] != self.reader
        ):
            return Tone.HINT
        if event.get("result") not in ("hit", "blocked"):
            return Tone.PLAIN
        winner, loser = event["who"], event["against"]
        if event["result"] == "blocked":
            winner, loser = loser, winner
        return {winner: Tone.GOOD, loser: Tone.BAD}.get(self.reader, Tone.PLAIN)


def _heading(way: str) -> str:
    if way.startswith(COMPASS) and way.endswith(COMPASS):
        return spoken(way)
    return WAYS.get(way, f"for the {spoken(way)}")
