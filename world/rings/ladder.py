"""The ladders, one to a rule set: Elo ratings, from bouts of one against one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.db import transaction
from django.db.models import Q

from game.combat.protocol import Status
from game.combat.registry import DEFAULT, RULE_SETS
from game.text.english import choices
from game.text.matching import match_names, spoken
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.areas.live import sync as live_areas
from world.characters import gifts
from world.combat.kinds import FightKind
from world.combat.outcome import Departure
from world.records import ladders
from world.records.models import Peg
from world.records.rulebooks import live_rules, rules_of
from world.rings import catalogue as ring_catalogue
from world.runtime import clock
from world.runtime.spans import DAY

if TYPE_CHECKING:
    from typeclasses.characters import Character

# A place on the ladder, a name, a rating, and the bouts won, drawn and lost.
type Rung = tuple[int, str, int, *tuple[int | str, ...]]

MOST_SHOWN = 20
# The lead in rating at which one side is expected to win ten bouts for each that it loses.
TEN_TO_ONE = 400
# How many bouts in a day can take points from one player for one Angel.
WINS_A_DAY = 3
UNFOUGHT = Line("A bout that is given up unfought does not count on the `ladder`.", Tone.HINT)
_SCORES = {Status.FIGHTING: 1, Status.DRAWN: 0.5}


class Bout(FightKind):
    """A friendly bout, whose result the ladder takes in as soon as it is saved."""

    def after_departure(self, departure: Departure) -> None:
        if not departure.fight.over:
            return
        fighters = departure.fight.fighters
        thrown = any(fighters[name].status is Status.YIELDED for name in departure.idle)
        if thrown and self.key == Bout.key:
            ladders.mark_scored(departure.number)
            departure.fighter.show([UNFOUGHT])
        catch_up()


BOUT = Bout()


def catch_up() -> None:
    """Rate every finished bout that has not been rated.

    Each result is read from its fight's record, so no crash can lose it or count it twice.
    """
    for result in ladders.results():
        with transaction.atomic():
            news = _rate(result)
            ladders.mark_scored(result.fight_id)
        for angel_id, text in news.items():
            live_areas.live(angel_id).show([Line(text, Tone.HINT)])


def page(angel: Character, typed: str) -> View:
    """Return the ladder that is named, or else that of the rules where they stand."""
    catch_up()
    rules = live_rules(_ruleset(typed) if typed else angel.rules.name)
    ring = ring_catalogue.shipped().get(rules.name)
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


def _rungs(ruleset: str, angel: Character, opponents: list[tuple[int, str]]) -> list[Rung]:
    """Return the highest rungs, their own and the NPCs'. Those between are only counted."""
    pegs = Peg.objects.filter(ruleset=ruleset).order_by("-rating", "-won", "pk")
    rows = pegs.values_list("pk", "angel__db_key", "rating", "won", "drawn", "lost")
    highest = list(rows[:MOST_SHOWN])
    opponents = sorted(opponents, key=lambda one: -one[0])

    def rung(ahead: int, name: str, rating: int, *record: int) -> Rung:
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


def _rate(bout: ladders.Result) -> dict[int, str]:
    """Store the new ratings, and return what each player is told, by id.

    A bout that anyone else joined, or that was broken off, does not count.
    """
    rules, figures = rules_of(bout.ruleset, bout.book_id), live_rules().book.crews
    fighters, ids = rules.view(rules.load(bout.state)).fighters, ladders.players(bout.fight_id)
    broken_off = any(one.status is Status.LEFT for one in fighters.values())
    scores = [_SCORES.get(one.status, 0) for one in fighters.values()]
    players = 2 if bout.rating is None else 1
    if broken_off or len(fighters) != 2 or len(ids) != players or sum(scores) != 1:
        return {}
    rated = {name: ladders.rating_of(bout.ruleset, pk, figures.rating) for name, pk in ids.items()}
    red, white = (rated.get(name, bout.rating or 0) for name in fighters)
    gain = round(figures.swing * (scores[0] - 1 / (1 + 10 ** ((white - red) / TEN_TO_ONE))))
    if bout.rating is None and gain:
        gainer, loser = (
            live_areas.live(ids[name]) for name in list(fighters)[:: 1 if gain > 0 else -1]
        )
        try:
            points = _allowed(bout.ruleset, gainer, loser, red if gain > 0 else white, abs(gain))
        except Refusal as why:
            return dict.fromkeys(ids.values(), f"That bout does not count on the `ladder`. {why}")
        gain = points if gain > 0 else -points
    news = {}
    for name, change, score in zip(fighters, (gain, -gain), scores, strict=True):
        if name in ids:
            ladders.score(bout.ruleset, ids[name], rated[name] + change, score)
            now = f"{rated[name] + change} ({change:+})"
            news[ids[name]] = f"On the `ladder` you are now rated {now}."
    return news


def _allowed(ruleset: str, gainer: Character, loser: Character, rating: int, points: int) -> int:
    """Return how many of the points may be taken, since a spare account will lose to order."""
    book, state, now = live_rules().book, gainer.body.state, clock.now()
    if gifts.is_newcomer(loser):
        ceiling = book.crews.rating + book.crews.swing
        if (points := min(points, ceiling - rating)) <= 0:
            raise Refusal(
                f"Past a rating of {ceiling}, points are won only from Angels of "
                f"{book.patrol.newcomer} standing."
            )
    wins = (f"ladder/{ruleset}/{loser.db.creator_id}/{number}" for number in range(WINS_A_DAY))
    if not (free := next((key for key in wins if not state.wait_for(key, now)), None)):
        raise Refusal(f"Points are won from one player {WINS_A_DAY} times a day at most.")
    gainer.body.change(state.waiting(free, now, DAY))
    return points
