"""The dojo's ladder: Elo ratings, from bouts of one against one. It pays nothing."""

from typing import Any

from django.db import transaction

from game.ruleset import Status
from game.views import Line, Table, Tone, View
from typeclasses.combat.parting import Parting
from typeclasses.combat.stakes import STAKES, Stakes
from world.records import fights
from world.records.models import FightRecord, LadderBout, Rung
from world.records.rulebooks import live_rules

MOST_SHOWN = 20
# The lead in rating at which one side is expected to win ten bouts for each that it loses.
TEN_TO_ONE = 400
_SCORES = {Status.FIGHTING: 1, Status.DRAWN: 0.5}


class Bout(Stakes):
    """A friendly bout, whose result the ladder takes in as soon as it is saved."""

    def see_off(self, parting: Parting) -> None:
        if parting.fight.over:
            catch_up()


BOUT = STAKES[Bout.key] = Bout()


def enter(fight: FightRecord, red: Any, white: Any) -> None:
    if red.account != white.account:
        LadderBout.objects.create(fight=fight)


def catch_up() -> None:
    """Each result is read from its fight's record, so no crash can lose it or count it twice."""
    for bout in LadderBout.objects.filter(fight__over=True).order_by("pk"):
        with transaction.atomic():
            moved = _rate(bout.fight)
            bout.delete()
        for rung, change in moved:
            text = f"On the `ladder` you are now rated {rung.rating} ({change:+})."
            rung.angel.show([Line(text, Tone.HINT)])


def page(angel: Any) -> View:
    catch_up()
    rungs = Rung.objects.order_by("-rating", "-won", "pk")
    rows = [
        (str(place), *map(str, row))
        for place, (pk, *row) in enumerate(
            rungs.values_list("pk", "angel__db_key", "rating", "won", "drawn", "lost"), 1
        )
        if place <= MOST_SHOWN or pk == angel.id
    ]
    hint = Line(
        "In the dojo, `spar <player>` offers a bout. One against one, it counts.", Tone.HINT
    )
    if not rows:
        return [Line("The ladder is a row of empty pegs."), hint]
    return [Table(("Rung", "Angel", "Rating", "Won", "Drawn", "Lost"), rows), hint]


def _rate(fight: FightRecord) -> list[tuple[Rung, int]]:
    """A bout that anyone else joined, or that was broken off, counts for nothing."""
    rules, figures = fights.rules_of(fight), live_rules().book.crews
    fighters = rules.view(rules.load(fight.state)).fighters
    ids = dict(fight.participants.values_list("name", "character"))
    broken_off = any(one.status is Status.LEFT for one in fighters.values())
    scores = [_SCORES.get(one.status, 0) for one in fighters.values()]
    if broken_off or len(fighters) != 2 or len(ids) != 2 or sum(scores) != 1:
        return []
    red, white = (
        Rung.objects.get_or_create(pk=ids[name], defaults={"rating": figures.rating})[0]
        for name in fighters
    )
    expected = 1 / (1 + 10 ** ((white.rating - red.rating) / TEN_TO_ONE))
    gain = round(figures.swing * (scores[0] - expected))
    moved = [(red, gain), (white, -gain)]
    for (rung, change), score in zip(moved, scores, strict=True):
        rung.rating += change
        rung.won += score == 1
        rung.drawn += 0 < score < 1
        rung.lost += score == 0
        rung.save()
    return moved
