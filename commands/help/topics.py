"""The pages of help that come from the rules and the guide. The web's reference has them too."""

from dataclasses import dataclass
from functools import lru_cache

from game.combat.protocol import AnyRuleSet
from game.combat.registry import RULE_SETS, rule_set
from game.help import characters
from game.rulebook import RuleBook
from game.text.matching import spoken
from game.text.views import BLANK, Line, Table, Tone, View
from game.tuning import keys, values
from world import help as guide
from world.city import skill_uses
from world.city.cases import contacts
from world.exploration.item_view import card_page

_ROUNDED = str.maketrans("{}", "()")


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """A page. One with no `category` is left out of the index."""

    title: str
    category: str
    page: View
    aliases: tuple[str, ...] = ()
    heading: str = ""


@lru_cache(maxsize=1)
def of_the_rules(rules: AnyRuleSet) -> tuple[list[Entry], list[Entry]]:
    """The pages that go before those of the commands, and those that go after."""
    book = rules.book
    in_the_city = {spoken(key): skill_uses.of_skill(book, key) for key in book.skills} | {
        spoken(key): [BLANK, Line(contacts.introduction(book, key))] for key in book.occupations
    }
    unlisted = [
        *rules.help.states().items(),
        *(
            (title, [*page, *in_the_city.get(title, ())])
            for title, page in characters.entries(book)
        ),
        *((spoken(key), card_page(card)) for key, card in book.cards.items()),
    ]
    before = [Entry(title, "", page) for title, page in unlisted]
    before += [
        Entry(key, topic.category, guide.page(topic.text, book), topic.aliases)
        for key, topic in guide.topics().items()
    ]
    chapters = {
        "Creation": characters.creation_chapters(book),
        "Rules": {
            **rules.help.chapters(),
            **characters.play_chapters(book),
            "rulebook": _figures(book),
        },
    }
    after = [
        Entry(verb.word, verb.category, verb.help, verb.aliases) for verb in rules.help.verbs()
    ]
    after += [
        Entry(title, category, page)
        for category, pages in chapters.items()
        for title, page in pages.items()
    ]
    after += [
        Entry(title, "Rings", page, heading=other.title)
        for other in (rule_set(name, book) for name in RULE_SETS if name != rules.name)
        for title, page in other.help.chapters().items()
    ]
    return before, after


def of_a_ring(rules: AnyRuleSet) -> list[Entry]:
    """Return the pages of a ring's rules, which replace the street's of the same name."""
    states = [Entry(title, "", page) for title, page in rules.help.states().items()]
    orders = [Entry(one.word, rules.title, one.help, one.aliases) for one in rules.help.verbs()]
    return [*states, *orders]


def merged(entries: list[Entry]) -> list[Entry]:
    """Join the pages that have one title: `wield` is both a command and an order."""
    titles: dict[str, Entry] = {}
    for entry in entries:
        if first := titles.pop(entry.title, None):
            where = {"Orders": "In a fight", "Building": "In a draft"}.get(entry.category)
            heading = [Line(where, Tone.TITLE)] if where and first.category else []
            page, aliases = (
                [*first.page, BLANK, *heading, *entry.page],
                (*first.aliases, *entry.aliases),
            )
            entry = Entry(entry.title, first.category or entry.category, page, aliases)
        titles[entry.title] = entry
    return list(titles.values())


def _figures(book: RuleBook) -> View:
    """The sections that are plain numbers. Each technique has a page of its own."""
    sections = keys.whole(book).parts.values()
    rows = [
        (rule.key, f"{values.written(rule).strip('{}').translate(_ROUNDED)}. {rule.meaning}")
        for section in sections
        if "properties" in section.json_schema and section.key not in ("narration", *RULE_SETS)
        for rule in section.settings()
    ]
    intro = "The raw figures, for the curious. The other pages put them in words."
    return [Line(intro), BLANK, Table(("Rule", "Value and meaning"), rows)]
