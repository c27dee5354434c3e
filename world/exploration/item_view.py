"""Views of items, and of the features of a room."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from game.character.gear import Thing, on_offer
from game.rulebook import RuleBook
from game.rulebook.fields import RETIRED, Band, Cover
from game.rulebook.sections.gear import Armour, Card, Item, Kit, Weapon
from game.text.english import capital, listed
from game.text.matching import spoken, titled
from game.text.views import Line, Table, Tone, View
from world.areas.schema import Place


def features(place: Place) -> list[str]:
    """Return one line on what affects a fight in this place, or none if nothing does."""
    notes = {
        f"it starts at {spoken(place.range)} range": place.range is not Band.POINT_BLANK,
        f"there is {place.cover} cover": place.cover is not Cover.NONE,
        "it is dark": place.dark,
        "the footing is poor": place.poor_footing,
        "there is a wall for your back": place.walls,
        "there is no room to manoeuvre": place.cramped,
        f"there is a drop of {place.height} feet": place.height,
    }
    applying = [note for note, applies in notes.items() if applies]
    return [f"In a fight here, {listed(applying)}."] if applying else []


def things_here(
    book: RuleBook, place: Place, lying: Sequence[Thing], price: Callable[[str], int]
) -> View:
    """Return the lines for what lies in a room, what is on its rack and what is for sale."""
    lines = {
        "Lying here": counted(book, lying),
        "On the rack, to `get`": ", ".join(one.noun() for one in on_offer(book, place.rack)),
        "To `buy`": ", ".join(
            f"{one.noun()} (${price(one.kind)})" for one in on_offer(book, place.sells)
        ),
    }
    return [Line(f"{label}: {text}.") for label, text in lines.items() if text]


def counted(book: RuleBook, things: Iterable[Thing]) -> str:
    """Return the names of things as a list, with those alike counted, as in "a knife (x2)"."""
    names = Counter(f"{one.called(book)}{_left(book, one)}" for one in things)
    return ", ".join(name if count == 1 else f"{name} (x{count})" for name, count in names.items())


def thing(book: RuleBook, thing: Thing) -> View:
    """Return what looking at one thing shows."""
    card = book.cards[thing.kind]
    title = Line(capital(f"{thing.name()}{_left(book, thing)}"), Tone.TITLE)
    return [title, *card_page(card, thing.about)]


def card_page(card: Card, about: str = "") -> View:
    """Return a kind of item's description, or `about` in its place, and its table of numbers."""
    return [
        Line(about or card.about),
        Table((), [(label, str(text)) for label, text in _facts(card) if text]),
    ]


def _left(book: RuleBook, thing: Thing) -> str:
    left = thing.left(book)
    return "" if left is None else f" ({left} left)"


def _facts(card: Card) -> Iterator[tuple[str, object]]:
    yield "Retired", RETIRED * card.retired
    match card:
        case Weapon():
            strikes = card.melee or card.swung
            uses = {"to strike": strikes, "to throw": card.thrown, "to fire": card.fired}
            yield "Max Damage", card.max
            yield "Skill", listed(f"{titled(skill)} {use}" for use, skill in uses.items() if skill)
            yield "Package", titled(card.package or "")
            yield "Hands", "Both" * card.two_handed
            yield "Shots between loadings", card.shots
            yield "Burst Factor", card.burst
            yield "Scope", card.scope and f"{card.scope:+}"
        case Armour():
            yield "Off each blow", card.points
            yield "Off each bullet", card.bullets
            yield "Leaves bare", "The head and limbs" * card.partial
        case Kit():
            yield "On `aid`", f"{card.first_aid:+}"
            yield "Uses", card.stock
        case Item():
            yield "Helps", listed(f"{titled(skill)} {n:+}" for skill, n in card.helps.items())
            yield "`use` ends", listed(map(spoken, card.cures))
            steps = (f"{spoken(key)} to {spoken(milder)}" for key, milder in card.eases.items())
            yield "`use` eases", listed(steps)
            yield "`use` feeds", card.feeds and f"An addiction to {spoken(card.feeds)}"
            yield "Leaves you", card.apply and f"{capital(spoken(card.apply))}, for {card.lasts} s"
            yield "Uses", card.stock
