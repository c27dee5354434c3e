"""The ladders, one to a rule set: Elo ratings, from bouts of one against one."""

from typing import Any

from django.db import transaction
from django.db.models import Q

from game.names import match_names, spoken
from game.prose import choices
from game.refusal import Refusal
from game.ruleset import Status
from game.rulesets import DEFAULT, RULE_SETS
from game.views import Line, Table, Tone, View
from typeclasses.combat.parting import Parting
from typeclasses.combat.stakes import STAKES, Stakes
from world import rings
from world.records import fights
from world.records.models import FightRecord, LadderBout, Peg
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


def enter(fight: FightRecord, rating: int | None = None) -> None:
    """`rating` is that of an NPC who is in it."""
    # Given the record itself, Django would tie the two in a cycle that outlasts the fight.
    LadderBout.objects.create(fight_id=fight.pk, rating=rating)


def catch_up() -> None:
    """Each result is read from its fight's record, so no crash can lose it or count it twice."""
    for bout in LadderBout.objects.filter(fight__over=True).order_by("pk"):
        with transaction.atomic():
            moved = _rate(bout)
            bout.delete()
        for peg, change in moved:
            text = f"On the `ladder` you are now rated {peg.rating} ({change:+})."
            peg.angel.show([Line(text, Tone.HINT)])


def page(angel: Any, typed: str) -> View:
    catch_up()
    rules = live_rules(_ruleset(typed) if typed else angel.rules.name)
    ring = rings.shipped().get(rules.name)
    opponents = [
        (rules.book.bouts.prize(grade).rating, f"{person.name}, {grade}")
        for grade, person in (ring.opponents.items() if ring else ())
    ]
    rows = [tuple(map(str, rung)) for rung in _rungs(rules.name, angel, opponents)]
    where = f"In {ring.place.title}, `spar <name>`" if ring else "In the dojo, `spar <player>`"
    others = choices(f"ladder {spoken(name)}" for name in RULE_SETS if name != rules.name)
    hint = Line(f"{where} offers a bout. One against one, it counts. See also {others}.", Tone.HINT)
    if not rows:
        return [Line("The ladder is a row of empty pegs."), hint]
    table = Table(("Rung", "Who", "Rating", "Won", "Drawn", "Lost"), rows)
    return [Line(f"The ladder for {rules.title}", Tone.TITLE), table, hint]


def _rungs(ruleset: str, angel: Any, opponents: list[tuple[int, str]]) -> list[tuple[Any, ...]]:
    """The highest, their own and the NPCs'. Those in between are only counted."""
    pegs = Peg.objects.filter(ruleset=ruleset).order_by("-rating", "-won", "pk")
    rows = pegs.values_list("pk", "angel__db_key", "rating", "won", "drawn", "lost")
    highest = list(rows[:MOST_SHOWN])
    opponents = sorted(opponents, key=lambda one: -one[0])

    def rung(ahead: int, name: str, rating: int, *record: int) -> tuple[Any, ...]:
        return 1 + ahead + sum(theirs > rating for theirs, _ in opponents), name, rating, *record

    rungs = {pk: rung(ahead, *row) for ahead, (pk, *row) in enumerate(highest)}
    shown = {pk: one for pk, one in rungs.items() if one[0] <= MOST_SHOWN}
    for pk, name, rating, won, *rest in rows.filter(angel=angel.id).order_by():
        level = pegs.filter(Q(won__gt=won) | Q(won=won, pk__lt=pk), rating=rating)
        ahead = pegs.filter(rating__gt=rating).count() + level.count()
        shown[pk] = rung(ahead, name, rating, won, *rest)
    theirs = [
        (place + pegs.filter(rating__gte=rating).count(), name, rating, "", "", "")
        for place, (rating, name) in enumerate(opponents, 1)
    ]
    return sorted((*shown.values(), *theirs))


def _ruleset(typed: str) -> str:
    names = {spoken(name): name for name in RULE_SETS}
    for name in match_names(spoken(typed), [*names, "dojo"])[:1]:
        return names.get(name, DEFAULT)
    raise Refusal(f"There is no such ladder. Try {choices(f'ladder {one}' for one in names)}.")


def _rate(bout: LadderBout) -> list[tuple[Peg, int]]:
    """A bout that anyone else joined, or that was broken off, counts for nothing."""
    fight = bout.fight
    rules, figures = fights.rules_of(fight), live_rules().book.crews
    fighters = rules.view(rules.load(fight.state)).fighters
    ids = dict(fight.participants.values_list("name", "character"))
    broken_off = any(one.status is Status.LEFT for one in fighters.values())
    scores = [_SCORES.get(one.status, 0) for one in fighters.values()]
    players = 2 if bout.rating is None else 1
    if broken_off or len(fighters) != 2 or len(ids) != players or sum(scores) != 1:
        return []
    new = {"rating": figures.rating}
    red, white = (
        Peg.objects.get_or_create(new, angel_id=ids[name], ruleset=fight.ruleset)[0]
        if name in ids
        else Peg(rating=bout.rating)
        for name in fighters
    )
    expected = 1 / (1 + 10 ** ((white.rating - red.rating) / TEN_TO_ONE))
    gain = round(figures.swing * (scores[0] - expected))
    moved = []
    for peg, change, score in zip((red, white), (gain, -gain), scores, strict=True):
        if peg.pk:
            peg.rating += change
            peg.won += score == 1
            peg.drawn += 0 < score < 1
            peg.lost += score == 0
            peg.save()
            moved.append((peg, change))
    return moved
