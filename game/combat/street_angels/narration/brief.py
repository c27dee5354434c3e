"""A paragraph of events in as few plain words as will do."""

from collections.abc import Sequence

from game.combat.narration import IN_BRIEF
from game.combat.protocol import Event
from game.combat.street_angels.narration.paragraphs import Paragraph
from game.combat.street_angels.narration.prose import Narrator
from game.combat.street_angels.narration.scripts import Sentence, silence
from game.text.matching import spoken

PLAINLY = {
    "luck": "{a} {a:spend} {thing} Luck.",
    "breakfall": "{a} {a:land} safely.",
    "unconscious": "{a} {a:are} out cold.",
    "dead": "{a} {a:are} dead.",
    "yielded": "{a} {a:yield}.",
    "stood": "{a} {a:stand} up.",
    "stayed-down": "{a} {a:fail} to stand.",
    "holding": "{a} {a:hold} {t}.",
    "waited": "{a} {a:wait}.",
    "guarded": "{a} {a:guard}.",
}


class BriefNarrator(Narrator):
    """A Narrator with one wording for each kind of event, so that the eye or the ear can skim."""

    _counted: Event | None = None

    def _sentence(self, event: Event, sequels: Paragraph, opens: bool) -> Sentence:
        if event["event"] == "damage":
            told = event is self._counted
            return silence if told else self._tell("{a} {a:take} {thing} damage.", event)
        if phrase := PLAINLY.get(event["event"]):
            return self._tell(phrase, event)
        return super()._sentence(event, sequels, opens)

    def _attack(self, event: Event, sequels: Paragraph) -> Sentence:
        key, victim = event["technique"], event["against"]
        move = self.book.techniques[key].noun or spoken(key).removeprefix("simple ")
        wounds = (one for one in sequels if one["event"] == "damage" and one["who"] == victim)
        self._counted = next(wounds, None)
        cost = f" for {self._counted['amount'] or 'no'} damage" if self._counted else ""
        sentence = self._tell(f"{IN_BRIEF[event['result']]}{cost}.", event, move)
        fall = self._fall(event)
        return lambda reader: f"{sentence(reader)} {fall(reader)}".strip()

    def _fall(self, attack: Event) -> Sentence:
        """Return the sentence for a fall that the attack caused, which has no paragraph."""
        start = next(at for at, one in enumerate(self.events) if one is attack)
        for event in self.events[start + 1 :]:
            if event["event"] == "attack":
                break
            if event["event"] == "fell" and event["who"] == attack["against"]:
                return self._tell("{a} {a:go} down.", event)
        return silence

    def _choose(self, phrases: Sequence[str], event: Event) -> str:
        return min(phrases, key=len)
