"""A paragraph of events in full prose: the choosing of its phrases."""

import zlib
from collections.abc import Sequence
from functools import lru_cache

from game.character.gear import Thing
from game.character.luck import withheld
from game.combat.protocol import Event
from game.combat.street_angels.model.state import Fight
from game.combat.street_angels.narration.paragraphs import (
    BEATEN,
    FALLS,
    Paragraph,
    effect_phrases,
    warns,
)
from game.combat.street_angels.narration.scripts import Script, Sentence, blow, phrased, silence
from game.help.traits import describe_condition
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import STUNNED
from game.rulebook.sections.narration import Scuffle
from game.rulebook.sections.techniques import Stance, Technique, Telling, Use
from game.text.english import Person
from game.text.matching import spoken

# With this many fighters, a round must be told tightly to fit a dozen lines.
BUSY = 4
FEWEST_PHRASES = 3
LUCK_WOULD = {"attack": "land that", "defense": "stop that blow", "damage": "soften that blow"}
# Exits whose names do not read as directions after "runs".
WAYS = {"up": "up the steps", "down": "down the steps", "in": "inside", "out": "outside"}
COMPASS = ("north", "south", "east", "west")


class Narrator:
    """Turns paragraphs of events into sentences, with the rule book's phrases.

    Wording depends on the events alone, so all readers get the same phrases at any time.

    A busy round has the shorter phrases, and leaves out what a reader would take for granted.

    The fight is asked only for what never changes: sides, pronouns and sheets.
    """

    def __init__(
        self, book: RuleBook, fight: Fight, events: Sequence[Event], began: set[str]
    ) -> None:
        self.book, self.fight, self.events = book, fight, events
        self.used: dict[Sequence[str], int] = {}
        self.is_busy = len(began) >= BUSY
        self.shuffle, self.awake = 0, set(began)
        self.beaten: set[str] = set()
        self.fallen: set[str] = set()
        for event in events:
            self.shuffle += event.get("roll", 0)
            if (kind := event["event"]) == "revived":
                self.awake.add(event["against"])
            if kind in BEATEN:
                self.beaten.add(event["who"])
            if kind in FALLS:
                self.fallen.add(event["who"])

    def script(self, paragraph: Paragraph) -> Script:
        """Choose a paragraph's phrases. Call it once for each, in the order of telling."""
        sentences = [
            self._sentence(event, _before_an_attack(paragraph[at + 1 :]), opens=not at)
            for at, event in enumerate(paragraph)
        ]
        lead = next((one for one in paragraph if one["event"] == "attack"), paragraph[0])
        return Script(sentences, lead, warns(self.book, lead))

    def _sentence(self, event: Event, sequels: Paragraph, opens: bool) -> Sentence:
        match event["event"]:
            case "attack":
                return self._attack(event, sequels)
            case "damage":
                cost, toll = f"({event['amount'] or 'no'} damage)", self._toll(event, sequels)
                return lambda reader: f"{cost} {toll(reader)}".strip()
            case "breakfall":
                return silence
            case "surrounded" | "stayed-down" | "guarded" if self._is_routine(event):
                return silence
            case "dropped" if self.is_busy and not opens and event["who"] in self.beaten:
                return silence
            case "condition" if event["condition"] in (
                STUNNED,
                self.book.conditions[STUNNED].twice,
            ):
                stun = self._say(self._phrases(event, opens), event)
                effect = describe_condition(self.book, event["condition"])
                return lambda reader: f"{stun(reader)} ({effect} next round)"
            case "luck-kept":
                deed = LUCK_WOULD.get(event["on"], "pass that test")
                note = withheld(event["amount"], deed, "an order")
                return lambda reader: note if reader == event["who"] else ""
            case "luck":
                fortune = self._say(self.book.narration.luck, event)
                return lambda reader: f"{fortune(reader).rstrip('.')}, for {event['amount']} Luck."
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

    def _attack(self, event: Event, sequels: Paragraph) -> Sentence:
        key = event["technique"]
        technique = self.book.techniques[key]
        if event["nth"] > 1 and (technique.prop or (self.is_busy and not technique.ranged)):
            told = self.book.narration
            return self._say(told.also_hit if event["result"] == "hit" else told.also_missed, event)
        words = self._words(event, technique)
        start = self._start(event, technique, words)
        ending = self._choose(self._endings(event, technique, words, sequels), event)
        joint = "and" if event["result"] == "hit" else "but"
        move = technique.name_for(key).removeprefix("simple ") if technique.learnt else "blow"
        actor, target = self._person(event["who"]), self._person(event["against"])
        thing = self._thing(event) if "{thing}" in start + ending else ""
        return blow(f"{start}, {joint}", ending, actor, target, move, thing)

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

    def _start(self, event: Event, technique: Technique, words: Telling | Scuffle) -> str:
        told = self.book.narration
        if event["nth"] > 1:
            further = told.same_shot if technique.ranged else told.same_move
            return self._choose(told.second_toss if technique.both_hands else further, event)
        if event.get("counter") and technique.strikes:
            return self._choose(told.counter, event)
        own_way = technique.targets.least > 1 or (technique.weapon and words is not told.knock_away)
        start = self._choose(technique.phrases.start if own_way else words.start, event)
        if "aim" in event and words is not told.knock_away:
            start += f", going for the {spoken(event['aim'])}"
        return f"in the same instant, {start}" if event["tied"] else start

    def _endings(
        self, event: Event, technique: Technique, words: Telling | Scuffle, sequels: Paragraph
    ) -> Sequence[str]:
        book, told = self.book, self.book.narration
        if sequels and any(one["event"] == "breakfall" for one in sequels):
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

    def _toll(self, event: Event, sequels: Paragraph) -> Sentence:
        """A word on the victim, if this blow changed it and there is nothing worse to tell."""
        who, shock = event["who"], self.book.shock
        if self.is_busy or who in self.fallen or who not in self.awake:
            return silence
        if any(one["event"] == "condition" and one["who"] == who for one in sequels):
            return silence
        full, told = self.fight[who].sheet.max_hp(self.book), self.book.narration
        for share, phrases in ((shock.worn_share, told.spent), (shock.round_share, told.hurt)):
            if event["hp"] <= full * (1 - share) < event["hp"] + event["amount"]:
                return self._say(phrases, event)
        return silence

    def _say(self, phrases: Sequence[str], event: Event) -> Sentence:
        return self._tell(self._choose(phrases, event), event) if phrases else silence

    def _choose(self, phrases: Sequence[str], event: Event) -> str:
        """Pick one of the phrases, in a way that depends only on the events.

        The round's dice say where in its half of them to begin. A long round borrows the other.
        """
        mine, others = _halves(phrases, event["round"] % 2, self.is_busy)
        cut = zlib.crc32(f"{self.shuffle} {phrases[0]}".encode()) % (len(mine) or 1)
        queue, used = [*mine[cut:], *mine[:cut], *others], self.used.get(phrases, 0)
        self.used[phrases] = used + 1
        return queue[used % len(queue)]

    def _tell(self, phrase: str, event: Event, move: str = "") -> Sentence:
        target = self._person(event["against"]) if "against" in event else None
        thing = self._thing(event) if "{thing}" in phrase else ""
        return phrased(phrase, self._person(event["who"]), target, move, thing)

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
        return Person(name, self.fight[name].pronouns)


@lru_cache(maxsize=1024)
def _halves(
    phrases: Sequence[str], parity: int, is_busy: bool
) -> tuple[Sequence[str], Sequence[str]]:
    """Return a round's own phrases, and the rest.

    Odd and even rounds each have half, so that none is heard twice running.
    """
    if is_busy:
        phrases = sorted(phrases, key=len)[: max(FEWEST_PHRASES, len(phrases) // 2)]
    return phrases[parity::2], phrases[1 - parity :: 2]


def _before_an_attack(events: Paragraph) -> Paragraph:
    for at, event in enumerate(events):
        if event["event"] == "attack":
            return events[:at]
    return events


def _heading(way: str) -> str:
    if way.startswith(COMPASS) and way.endswith(COMPASS):
        return spoken(way)
    return WAYS.get(way, f"for the {spoken(way)}")
