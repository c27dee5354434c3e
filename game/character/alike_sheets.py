"""Working a thing out once for all the sheets that say the same, as ready-made Angels' do."""

from collections import OrderedDict
from collections.abc import Callable
from functools import wraps

from game.character.sheet import Sheet
from game.rulebook import RuleBook

MOST_KEPT = 2000


def once_for_alike[T](work: Callable[[RuleBook, Sheet], T]) -> Callable[[RuleBook, Sheet], T]:
    """Cache a costly function of a sheet on the rule book, by all that the sheet says."""
    name = f"{work.__module__}.{work.__name__}"

    @wraps(work)
    def recall(book: RuleBook, sheet: Sheet) -> T:
        kept: OrderedDict[str, T] = book.derived.setdefault(name, OrderedDict())
        if (key := sheet.model_dump_json()) not in kept:
            kept[key] = work(book, sheet)
            if len(kept) > MOST_KEPT:
                kept.popitem(last=False)
        return kept[key]

    return recall


@once_for_alike
def first_alike(book: RuleBook, sheet: Sheet) -> Sheet:
    """Return one and the same object for all sheets that are alike."""
    return sheet
