"""The rolls behind a round, as `why` shows them."""

from collections.abc import Iterator, Sequence

from game.combat.narration import person, scores, signed
from game.combat.protocol import Event
from game.combat.street_angels.narration import house_notes
from game.rulebook import RuleBook
from game.rulebook.effects import EFFECTS
from game.text.english import capital, counted, tell
from game.text.matching import spoken
from game.text.views import Line, Tone

EFFECT_TESTS = {purpose: text for kind in EFFECTS for purpose, text in kind.tests.items()}
# What each test was for, and what passing and failing it mean.
TESTS = {
    "attack": ("{a's} {move} at {t}", "Hit.", "Miss."),
    "defense": ("{a's} {move} against {t}", "", ""),
    "shock": ("{a's} System Shock test ({move})", "Passed.", "Failed."),
    "stand": ("{a's} try at standing", "Passed.", "Failed."),
    "breakfall": ("{a's} Breakfall", "Passed.", "Failed."),
    "escape": ("{a's} escape from {t}", "Free.", "Still held."),
    "hold": ("{a's} grip on {t}", "", ""),
    "contest": ("{a's} roll to break the tie in Initiative", "", ""),
    "choke": ("{a's} fight to stay awake", "Passed.", "Failed."),
    "tug": ("{a's} pull against {t}", "", ""),
    "movement": ("{a's} Martial Movement against {t}", "Passed.", "Failed."),
    "lure": ("{a's} Martial Counter on {t}", "Drawn in.", "Not fooled."),
    "combination": ("{a's} Hand Combination", "No penalty.", "The weapon is in the way."),
    "footing": ("{a's} Priest Feet", "Sure-footed.", "Not yet."),
    "stealth": ("{a's} creeping up on {t}", "", ""),
    "notice": ("{a's} chance to notice {t}", "", ""),
    "hunch": ("{a's} Danger Sense", "Warned.", "No warning."),
    "study": ("{a's} study of {t}", "A weakness.", "Nothing."),
    "manoeuvre": ("{a's} footwork against {t}", "", ""),
    "rescue": ("{a's} tussle with {t}", "", ""),
    "chase": ("{a's} race against {t}", "", ""),
    "nerve": ("{a's} self-control ({move})", "Passed.", "Failed."),
    "wake": ("{a's} test to come round", "Passed.", "Failed."),
    "aid": ("{a's} care of {t}", "Passed.", "Failed."),
    "task": ("{a's} try ({move})", "Passed.", "Failed."),
    "surgery": ("{a's} operation on {t}", "Passed.", "Failed."),
    **EFFECT_TESTS,
}
OPPOSING = ("defense", "hold")
BY_MARGIN_ALONE = ("contest", "hold", "tug", "stealth", "notice", "manoeuvre", "rescue", "chase")
RESULTS = {"hit": "The blow lands.", "miss": "The blow fails.", "blocked": "The defence wins."}
ESCAPES = {
    "struggled": "Still held. It takes the larger margin to get free.",
    "escaped": "Free, by the larger margin.",
    "reversed": "Free, and by enough to reverse the hold.",
}
CONTESTS = {
    "ambushed": "Unseen, by the larger margin.",
    "spotted": "Seen in time.",
    "blindsided": "Not seen.",
    "manoeuvred": "The larger margin keeps the others out of it.",
    "surrounded": "It takes the larger margin to keep the others out of it.",
    "rescued": "The rescuer has the larger margin.",
    "rebuffed": "A rescue takes the larger margin.",
    "gained": "The runner has the larger margin, and gains.",
    "paced": "The margins are level, so nothing changes.",
    "caught": "The pursuer has the larger margin, and catches up.",
}


def explain(book: RuleBook, events: Sequence[Event], reader: str | None) -> list[Line]:
    """Return the lines of `why` for some events."""
    rolls = (line for at in range(len(events)) for line in working(book, events, at, reader))
    return [*scores(events, reader), *rolls]


def working(book: RuleBook, events: Sequence[Event], at: int, reader: str | None) -> Iterator[Line]:
    """What there is to say of one of the events."""
    before = events[at - 1] if at else {}
    event, after, *_ = *events[at : at + 2], {}
    if event.get("purpose") in TESTS:
        yield Line(_test(book, event, reader, opposed=_opposes(after, event)))
        reasons = [f"{event['basis']} {event['base']}", *signed(event["modifiers"])]
        yield Line(f"  {', '.join(reasons)}", Tone.QUIET)
    elif event.get("purpose") == "mishap":
        text = f"{{a's}} mishap: it comes on {event['target']} or less. Rolled {event['roll']}."
        yield Line(tell(text, person(event["who"], reader)))
    elif event.get("purpose") == "spell":
        yield Line(f"Rolled {event['roll']} for how long: {counted(event['total'], 'round')}.")
    elif event["event"] == "attack":
        yield from _attack(event, before, after, reader)
    elif event["event"] in ESCAPES and before.get("purpose") == "hold":
        yield Line(ESCAPES[event["event"]])
    elif event["event"] in CONTESTS and before.get("purpose") in BY_MARGIN_ALONE:
        yield Line(CONTESTS[event["event"]])
    elif event["event"] == "luck":
        softens = after.get("purpose") == "damage" and after["who"] != event["who"]
        aim = "soften the blow" if softens else "change that"
        text = f"{{a}} {{a:spend}} {event['amount']} Luck to {aim}."
        yield Line(tell(text, person(event["who"], reader)))
    elif event["event"] == "damage":
        yield Line(_damage(event, before if before.get("purpose") == "damage" else None))
    yield from house_notes.notes(book, event, reader)


def _opposes(after: Event, event: Event) -> bool:
    """Whether the event `after` begins the other side's roll in a contest.

    A defender's Hand Combination comes between the attack and the defence.
    """
    if after.get("purpose") == "combination":
        return bool(event["purpose"] == "attack" and after["who"] == event["against"])
    return after.get("purpose") in OPPOSING


def _attack(event: Event, before: Event, after: Event, reader: str | None) -> Iterator[Line]:
    """What is left to say of an attack, once its rolls have been shown."""
    match before.get("purpose"):
        case "defense":
            yield Line(f"{_on_the_dice(event)} It takes a pass and the larger margin to win.")
        case "tug":
            won = event["result"] == "hit"
            yield Line("The larger margin wins it." if won else "It takes the larger margin.")
        case "attack" | "movement":
            pass
        case _ if before.get("on") == "tug":
            pass
        case _:
            yield Line(tell("{a's} attack needs no roll.", person(event["who"], reader)))
    if event["bought"] and after.get("event") != "luck":
        yield Line("The Luck already spent changes that too.")


def _on_the_dice(attack: Event) -> str:
    """How a contested attack came out before any Luck."""
    if attack["bought"]:
        return RESULTS["miss" if attack["result"] == "hit" else "hit"]
    return RESULTS[attack["result"]]


def _test(book: RuleBook, event: Event, reader: str | None, opposed: bool) -> str:
    subject, passed, failed = TESTS[event["purpose"]]
    if event["purpose"] == "escape" and "against" not in event:
        subject, failed = "{a's} try at working free", "Still tied."
    key = event.get("technique")
    move = (
        book.techniques[key].noun or spoken(key) if key else spoken(event.get("cause", "defence"))
    )
    against = person(event["against"], reader) if "against" in event else None
    target, roll, success = event["target"], event["roll"], event["success"]
    verdict = passed if success else failed
    if opposed or not verdict:
        verdict = f"Margin {target - roll:+}."
    by_margin_alone = event["purpose"] in BY_MARGIN_ALONE or (
        opposed and event["purpose"] == "escape"
    )
    if success != (roll <= target) and not by_margin_alone:
        verdict += f" A roll of {roll} always {'passes' if success else 'fails'}."
    subject = tell(subject, person(event["who"], reader), against, move)
    return f"{subject}: needed {target} or less, rolled {roll}. {verdict}"


def _damage(event: Event, roll: Event | None) -> str:
    rolled = "the maximum" if event["table"] == event["max"] > 1 else "the minimum"
    if roll:
        shifts = ", ".join(signed(roll["modifiers"]))
        rolled = f"rolled {roll['roll']}" + (f" ({shifts})" if shifts else "")
    steps = [f"{rolled} on Max {event['max']} for {event['table']}"]
    if event["floor"] > event["table"]:
        steps.append(f"raised to {event['floor']} (half of Max)")
    steps += signed(event["bonuses"])
    if max(event["floor"], event["table"]) + sum(one["amount"] for one in event["bonuses"]) < 1:
        steps.append("but never less than 1")
    if event["share"] != 1:
        steps.append(f"cut to {event['share']:.0%} from the ground")
    if "times" in event:
        steps.append(f"times {event['times']}")
    steps += signed(event.get("soak", ()))
    return capital(f"damage {event['amount']}: {', '.join(steps)}.")
