"""Asking the coach about a fight: who may, the wait for the answer, and how it is told."""

from __future__ import annotations

from collections import OrderedDict
from typing import TYPE_CHECKING

from evennia.utils import logger
from pydantic import TypeAdapter
from twisted.internet.defer import Deferred

from game.combat.coaching import Finding, Review
from game.combat.registry import DEFAULT
from game.text.controls import Button, Controls
from game.text.english import counted
from game.text.refusal import Refusal
from game.text.views import BLANK, Block, Line, Tone, View
from world.combat import coach_job, history
from world.records import fight_history, fights
from world.records.fight_history import StoredFight
from world.runtime import jobs
from world.runtime.live_state import Store

if TYPE_CHECKING:
    from typeclasses.characters import Character

MOST_WAITING = 6
MOST_REMEMBERED = 500

_REVIEW = TypeAdapter(Review)
# By the fight's number and the fighter's name, the oldest first.
_reviews = Store(OrderedDict[tuple[int, str], Review])
# The fight that each account is waiting to hear about.
_waiting = Store(dict[int, int])


def ask(character: Character, number: int | None) -> View:
    """Return what the coach has said of a fight, or else set it to work. It answers when done."""
    kept = _latest(character) if number is None else history.open_fight(character, number)
    name, account = _check(kept), character.account.id
    if review := _reviews().get((kept.number, name)):
        return _told(kept, review)
    if account in _waiting():
        raise Refusal(
            f"The coach is still going over fight {_waiting()[account]}, and will tell you when "
            "it is done."
        )
    if len(_waiting()) >= MOST_WAITING:
        raise Refusal("There is a queue for the coach. Try again in a minute.")
    scenario = fights.scenario_of(kept.record)
    wait = "when those ahead of you have had their turn" if _waiting() else "in a few seconds"
    text = f"The coach is going over fight {kept.number}, and will tell you {wait}."
    character.show([Line(text, Tone.QUIET)])
    _waiting()[account] = kept.number
    Deferred.fromCoroutine(_answer(character, account, kept, scenario))
    return []


def _latest(character: Character) -> StoredFight:
    for kept in fight_history.latest(character.id, 1):
        return kept
    raise Refusal("You have no fight for the coach to go over. `spar` or `attack` starts one.")


def _check(kept: StoredFight) -> str:
    """Return the reader's name in a fight, or refuse if the coach can say nothing of it."""
    number = kept.number
    instead = f"`replay {number}` tells it again, and `why {number} <round>` explains the rolls."
    if not kept.reader:
        raise Refusal(f"The coach judges your own orders, and you were not in fight {number}.")
    if not kept.rules.coach:
        if kept.rules.name != DEFAULT:
            cause = f"was a bout under {kept.rules.title}, and the coach knows only the street"
        else:
            cause = "was fought without foes showing their intents, which the coach goes by"
        raise Refusal(f"Fight {number} {cause}. {instead}")
    history.check_whole(kept, "Ask the coach when it is over. Until then there is `odds`.")
    if not kept.rounds:
        raise Refusal(f"No round of fight {number} was played. `fights` lists the rest.")
    return kept.reader


async def _answer(
    character: Character, account: int, kept: StoredFight, scenario: dict[str, object]
) -> None:
    name, view = str(kept.reader), list[Block]()
    try:
        reply = await jobs.run(coach_job.review, kept.rules.book, scenario=scenario, name=name)
        review = _reviews()[kept.number, name] = _REVIEW.validate_python(reply)
        if len(_reviews()) > MOST_REMEMBERED:
            _reviews().popitem(last=False)
        view += _told(kept, review)
    except Refusal as refusal:
        view.append(Line(str(refusal), Tone.REFUSAL))
    except Exception:
        logger.log_trace(f"The coach failed on fight {kept.number}.")
        text = (
            f"The coach could not finish with fight {kept.number}. The fault is ours, and has been "
            f"logged. `coach {kept.number}` tries again."
        )
        view.append(Line(text, Tone.REFUSAL))
    del _waiting()[account]
    if character.pk:
        character.show(view)


def _told(kept: StoredFight, review: Review) -> View:
    number = kept.number
    view: list[Block] = [Line(f"The coach on fight {number}: {history.headline(kept)}", Tone.TITLE)]
    if not review.findings:
        return [*view, Line(f"{_nothing_found(review)} {_left_out(review)}".strip())]
    for finding, weight in zip(review.findings, ("mattered most", "mattered too"), strict=False):
        view += [BLANK, *_finding(finding, weight)]
    rounds = [one.round for one in review.findings]
    hint = f"{_left_out(review)} `replay {number} {rounds[0]}` tells it again from there.".strip()
    buttons = [Button(f"Replay round {one}", f"replay {number} {one}") for one in rounds]
    return [*view, BLANK, Line(hint, Tone.HINT), Controls(buttons)]


def _finding(finding: Finding, weight: str) -> list[Line]:
    seen = f" You saw this: {' '.join(finding.seen)}" * bool(finding.seen)
    if finding.measure == "wins":
        figures = (
            f"From there it wins {finding.with_better:.0f} fights in 100, against "
            f"{finding.with_given:.0f}, give or take {max(1, finding.error):.0f}."
        )
    else:
        saved = counted(max(1, round(finding.with_given - finding.with_better)), "Hit Point")
        figures = f"With good play after it either one usually wins, but that saves about {saved}."
    choice = f"You chose `{finding.given}`. Better was `{finding.better}`: {finding.reason}."
    return [Line(f"Round {finding.round} {weight}.{seen}"), Line(choice), Line(figures, Tone.GOOD)]


def _nothing_found(review: Review) -> str:
    if not review.choices:
        return "You had no choice to make in it, so there is nothing to judge."
    if not (review.doubted or review.unread):
        return "Nothing to mend: in every round, yours was as good an order as the coach can see."
    if review.doubted and not review.tested:
        return "It was too big a fight to play out often enough, so the coach will not guess."
    return "The coach found no round in which another order was clearly better."


def _left_out(review: Review) -> str:
    """Return what the coach had no time for, if anything."""
    if review.unread:
        return f"It read only your last {counted(review.choices - review.unread, 'order')}."
    if 0 < review.tested < review.doubted:
        return f"It doubted {review.doubted} of your orders, and had time to test {review.tested}."
    return ""
