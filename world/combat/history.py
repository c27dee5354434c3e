"""Looking back at kept fights: who may see one, and how it is listed, retold and explained."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil
from typing import TYPE_CHECKING

from game.combat.protocol import FighterView, Status
from game.combat.registry import DEFAULT
from game.scenarios.schema import MAX_FIGHTERS, MAX_ROUNDS
from game.text.controls import Button, Controls
from game.text.english import called, counted, listed
from game.text.refusal import Refusal
from game.text.views import BLANK, Block, Line, Table, Tone, View
from world.combat.outcome import DROPPED_OUT, outcome
from world.records import fight_history, fight_links
from world.records.fight_history import StoredFight
from world.records.rulebooks import live_rules
from world.runtime import durations

if TYPE_CHECKING:
    from typeclasses.characters import Character

FIGHTS_TO_A_PAGE = 10
ROUNDS_TO_A_PAGE = 10
# A page of a crowded fight ends sooner: with the round that takes it past this.
PARAGRAPHS_TO_A_PAGE = 30

GONE = {Status.DISENGAGED: "fled", Status.LEFT: "left"}


def listing(character: Character, page: int) -> View:
    """Return a page of their fights, the latest first."""
    pages = ceil(fight_history.count(character.id) / FIGHTS_TO_A_PAGE)
    if not pages:
        raise Refusal(f"You have no fights on record. `spar` or `attack` starts one. {_keeping()}")
    if not 1 <= page <= pages:
        raise Refusal(f"Your fights fill {counted(pages, 'page')}. `fights` shows the first.")
    kept = fight_history.latest(character.id, FIGHTS_TO_A_PAGE, (page - 1) * FIGHTS_TO_A_PAGE)
    rows = [
        (str(one.number), _when(one), _outcome(one), str(one.rounds), headline(one)) for one in kept
    ]
    hint = f"`replay {kept[0].number}` tells that fight again. {_keeping()}"
    if page < pages:
        hint = f"Page {page} of {pages}: `fights {page + 1}` goes further back. {hint}"
    head = ("No.", "When", "Outcome", "Rounds", "Where, and against whom")
    return [Table(head, rows, [f"replay {one.number}" for one in kept]), Line(hint, Tone.HINT)]


def replay(character: Character, number: int, first: int) -> View:
    """Return a page of a fight's story, from round `first`."""
    kept = open_fight(character, number)
    if first != 1:
        _check_round(kept, first, f"replay {number}")
    character.replayed = number
    view: list[Block] = [Line(f"Fight {number}, {_when(kept)}: {headline(kept)}", Tone.TITLE)]
    share = Controls([Button("Share this fight", f"replay {number} share")])
    offer = [share] * bool(kept.record.over and kept.reader)
    for round, lines in kept.story(
        first, ROUNDS_TO_A_PAGE, character.reading_mode._replace(sums_up=False)
    ):
        view += [BLANK, Line(f"Round {round}", Tone.TITLE), *lines] if round else lines
        if round and round < kept.rounds and _is_full(view, round - first + 1):
            more = f"That is round {round} of {kept.rounds}. `replay {number} {round + 1}` goes on."
            return [*view, BLANK, Line(f"{more} {_why_hint(kept)}", Tone.HINT), *offer]
    return [*view, BLANK, *_ending(kept), *offer]


def explain(character: Character, number: int | None, round: int) -> View:
    """Return the rolls of one round. With no number, it is of the fight nearest at hand."""
    kept = _at_hand(character) if number is None else open_fight(character, number)
    _check_round(kept, round, f"why {kept.number} 1")
    title = Line(f"Fight {kept.number}, round {round}, roll by roll", Tone.TITLE)
    return [title, *kept.rules.narration.explain(kept.events(round), kept.reader)]


def share(character: Character, number: int) -> View:
    """Make a public link to a finished fight, and return what they are told."""
    kept = open_fight(character, number)
    if not kept.reader:
        raise Refusal(f"Only someone who was in fight {number} can share it.")
    check_whole(kept, "Share it when it is over.")
    text = f"Anyone who has this link can watch fight {number}, for as long as it is kept:"
    hint = f"`replay {number} unshare` takes it back. {_keeping()}"
    return [
        Line(text),
        Line(fight_links.share(number, character.id), is_link=True),
        Line(hint, Tone.HINT),
    ]


def unshare(character: Character, number: int) -> View:
    """Take back their link to a fight."""
    if not fight_links.unshare(open_fight(character, number).number, character.id):
        raise Refusal(f"You have not shared fight {number}. `replay {number} share` would.")
    return [Line(f"Your link to fight {number} no longer works.")]


def check_whole(kept: StoredFight, later: str) -> None:
    """Refuse a fight that is not over, adding `later`, or one too long to be a scenario."""
    if not kept.record.over:
        raise Refusal(f"Fight {kept.number} is still going on. {later}")
    if kept.record.steps.count() > MAX_ROUNDS:
        raise Refusal(
            f"Fight {kept.number} is longer than the {MAX_ROUNDS:,} rounds that a file or a page "
            f"may have. `replay {kept.number}` still tells it."
        )


def save(character: Character, number: int) -> View:
    """Return a short-lived link that downloads a fight as a scenario file."""
    later = "Its file would tell the rolls to come, so save it when it is over."
    check_whole(kept := open_fight(character, number), later)
    if len(kept.view.fighters) > MAX_FIGHTERS:
        raise Refusal(
            f"Fight {number} had more than the {MAX_FIGHTERS} fighters that a file may have. "
            f"`replay {number}` still tells it."
        )
    text = (
        f"This link downloads fight {number}, for anyone who has it, for {fight_links.MINUTES} "
        "minutes:"
    )
    hint = "On a computer that has the game, `street-angels replay <file>` plays it again."
    return [Line(text), Line(fight_links.address(number), is_link=True), Line(hint, Tone.HINT)]


def open_fight(character: Character, number: int) -> StoredFight:
    """Return a stored fight, or refuse if there is none or they may not see it."""
    kept = fight_history.find(number, character.id)
    if not kept:
        raise Refusal(f"There is no fight {number} on record. `fights` lists yours. {_keeping()}")
    if not (kept.reader or character.account.administers):
        raise Refusal(f"Fight {number} is only for those who were in it. `fights` lists yours.")
    return kept


def _at_hand(character: Character) -> StoredFight:
    """Return the fight that they are in, or else the one that they last replayed or fought."""
    if number := character.combat.record.pk if character.combat else character.replayed:
        return open_fight(character, number)
    for kept in fight_history.latest(character.id, 1):
        return kept
    raise Refusal("There is no round to explain yet. `spar` or `attack` starts a fight.")


def _check_round(kept: StoredFight, round: int, instead: str) -> None:
    if not kept.rounds:
        raise Refusal(f"No round of fight {kept.number} has been played. `fights` lists the rest.")
    if not 1 <= round <= kept.rounds:
        raise Refusal(
            f"Fight {kept.number} has {counted(kept.rounds, 'round')}, and no round {round}. "
            f"`{instead}` begins with the first."
        )


def _is_full(view: View, rounds: int) -> bool:
    paragraphs = sum(block is not BLANK for block in view)
    return rounds >= ROUNDS_TO_A_PAGE or paragraphs > PARAGRAPHS_TO_A_PAGE


def _ending(kept: StoredFight) -> View:
    hints = [_why_hint(kept)] * bool(kept.rounds)
    if not kept.record.over:
        text = "The fight is still going on."
    else:
        hints.append(f"`replay {kept.number} save` gives you the fight as a file.")
        hints += [f"`replay {kept.number} share` gives a link for others."] * bool(kept.reader)
        if kept.reader and kept.rounds and kept.rules.coach:
            hints.append(f"`coach {kept.number}` looks for what you could have done better.")
        standing = listed(called(one.name) for one in kept.view.active) or "nobody"
        text = f"You {_outcome(kept)}." if kept.reader else f"Left standing: {standing}."
    return [Line(text), *[Line(" ".join(hints), Tone.HINT)] * bool(hints)]


def _why_hint(kept: StoredFight) -> str:
    return f"`why {kept.number} <round>` explains the rolls."


def _outcome(kept: StoredFight) -> str:
    me = kept.view.fighters[kept.reader or ""]
    how = GONE.get(me.status) or outcome(me, kept.view)
    if not kept.record.over and me.status not in GONE:
        return "going on"
    return "dropped out" if how == DROPPED_OUT else how


def headline(kept: StoredFight) -> str:
    """Return where a fight was, and whom the reader faced. An onlooker is told every side."""
    room, fighters = kept.record.room, kept.view.fighters
    where = room.key if room else "A place that is gone"
    where += f" ({kept.rules.title})" * (kept.rules.name != DEFAULT)
    if kept.reader:
        side = fighters[kept.reader].side
        faced = (one for one in fighters.values() if one.status is not Status.WAITING)
        foes = listed(called(one.name) for one in faced if one.side != side)
        return f"{where}, against {foes}" if foes else where
    return f"{where}, {sides_of(fighters.values())}"


def sides_of(fighters: Iterable[FighterView]) -> str:
    """Return the sides in words: `Ada and Bob against the thug`."""
    sides: dict[str, list[str]] = {}
    for one in fighters:
        sides.setdefault(one.side, []).append(called(one.name))
    return " against ".join(map(listed, sides.values()))


def _when(kept: StoredFight) -> str:
    return durations.ago(kept.record.began.timestamp())


def _keeping() -> str:
    return f"Fights are kept for {counted(live_rules().book.timing.keep_days, 'day')}."
