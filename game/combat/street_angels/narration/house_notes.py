"""What `why` says of the house rules: threats, answers, feints, ripostes, props and combos."""

from collections.abc import Iterator

from game.combat.narration import person
from game.combat.protocol import Event
from game.rulebook import RuleBook
from game.text.english import tell
from game.text.matching import spoken
from game.text.views import Line


def notes(book: RuleBook, event: Event, reader: str | None) -> Iterator[Line]:
    """Yield what a house rule had to do with an event, if anything."""
    for phrase in _phrases(book, event):
        against = person(event["against"], reader) if "against" in event else None
        yield Line(tell(phrase, person(event["who"], reader), against, thing=event.get("prop", "")))


def _phrases(book: RuleBook, event: Event) -> Iterator[str]:
    threat = spoken(event.get("threat") or "no threat")
    match event["event"]:
        case "attack" if event["nth"] == 1:
            if "prop" in event:
                yield "That is one use of the {thing}, hit or miss."
            if "threat" in event and event["result"] == "hit":
                yield f"That was {{a's}} threat, {threat}. `help {threat}` has its answers."
        case "read":
            result = "and landing first spoilt it" if event["spoilt"] else "and it worked"
            yield f"{{a's}} order answered {{t's}} threat, {threat}, {result}."
        case "riposte":
            yield f"{{a's}} threat was {threat}: a blow stopped is paid back, with no roll to hit."
        case "feinted":
            shown = spoken(event["shown"] or "no threat")
            yield f"{{a}} feinted: it looked like {shown}, and was {threat}. See `help feints`."
        case "combo":
            combo = book.combos[event["combo"]]
            gain = f"{combo.skill:+} to hit and {combo.damage:+} damage"
            yield f"{{a}} finished {{t's}} set-up, for {gain}: the {spoken(event['combo'])} combo."
        case _:
            pass
