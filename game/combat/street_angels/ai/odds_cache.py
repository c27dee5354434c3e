"""Working out the odds once for all the rounds that differ only in who is how hurt."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import fields
from functools import wraps
from operator import attrgetter
from typing import Any

from game.combat.street_angels.model.state import Fight, Fighter
from game.rulebook import RuleBook

# In a larger fight no two rounds are alike.
MOST_FIGHTERS = 6
MOST_KEPT = 4000
# Neither the odds nor what is legal go by these, in someone who is still fighting.
UNREAD = {
    *("hp", "luck", "wounds", "defended", "repeated", "last_technique"),
    *("faced", "confronted", "came_with", "brought", "habits", "shows", "pronouns"),
}

type OddsFunction[T] = Callable[[RuleBook, Fight, Fighter, Fighter], T]

_READ = attrgetter(
    *sorted({one.name for one in fields(Fighter)} - UNREAD - {"sheet", "afflictions"})
)


def is_worth_keeping(fight: Fight, foe: Fighter) -> bool:
    """Whether the odds against this foe may well be asked for again."""
    return len(fight.fighters) <= MOST_FIGHTERS and foe.active


def cached_odds[T](compute: OddsFunction[T]) -> OddsFunction[T]:
    """Cache a function of a fighter and their foe. A test holds that it changes no answer."""

    @wraps(compute)
    def recall(book: RuleBook, fight: Fight, fighter: Fighter, foe: Fighter) -> T:
        if not is_worth_keeping(fight, foe):
            return compute(book, fight, fighter, foe)
        kept: OrderedDict[Hashable, Any] = book.derived.setdefault(__name__, OrderedDict())
        key = (compute.__name__, fighter.name, foe.name, _cache_key(fight))
        if not (found := kept.get(key)):
            # The sheets are kept with it, so that no other can come to have their ids.
            sheets = [one.sheet for one in fight.fighters.values()]
            found = kept[key] = compute(book, fight, fighter, foe), sheets
            if len(kept) > MOST_KEPT:
                kept.popitem(last=False)
        answer: T = found[0]
        return answer

    return recall


def _cache_key(fight: Fight) -> Hashable:
    fighters = [
        (
            _READ(one),
            id(one.sheet),
            one.active or one.hp,
            *((ill.key, ill.by, ill.starts <= fight.round) for ill in one.afflictions),
        )
        for one in fight.fighters.values()
    ]
    return fight.arena, fight.floor, fight.lead, fight.props, fight.marks, *fighters
