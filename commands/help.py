"""Help: the commands, the orders, the rules and the guide, found by one name."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from commands.angels import ANGELS
from commands.builder.sets import EDITING
from commands.command import Command
from commands.creation import CREATION
from commands.fighter import CmdAuto
from commands.groups import IN_PLAY
from commands.parser import by_name
from game import character_pages
from game.names import fold, match_phrase, nearest, spoken, titled
from game.prose import choices
from game.refusal import Refusal
from game.rulebook import RuleBook
from game.ruleset import AnyRuleSet
from game.rulesets import DEFAULT, RULE_SETS, rule_set
from game.tuning import keys, values
from game.views import BLANK, Line, Table, Tone, View
from typeclasses.sights import card_page
from world import guide
from world.records.rulebooks import live_rules

SUGGESTIONS = 3
_ROUNDED = str.maketrans("{}", "()")


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """A page. One with no `category` is left out of the index."""

    title: str
    category: str
    page: View
    aliases: tuple[str, ...] = ()
    heading: str = ""


class CmdHelp(Command):
    """Read about a command, a move or a rule.

    Usage:
      help [<topic>]

    By itself it lists the topics. Every figure in them comes from the rule book.
    """

    key = "help"
    aliases = ["?", "h", "commands", "explain"]
    help_category = "World"

    def run(self) -> View:
        entries = self._entries()
        if not self.args:
            admin = self.session.account and self.session.account.administers
            return _index([one for one in entries if admin or one.category != "Admin"])
        foci = next(entry for entry in entries if entry.title == character_pages.FOCI)
        names = dict.fromkeys(map(spoken, live_rules().book.foci), foci)
        names |= {
            name: entry
            for entry in entries
            for name in (*entry.aliases, *guide.synonyms(entry.title))
        }
        names |= {entry.title: entry for entry in entries}
        typed = fold(spoken(self.args))
        found, rest = match_phrase(typed, names)
        if len(found) == 1 and not rest:
            (entry,) = found.values()
            return [Line(entry.heading or titled(entry.title), Tone.TITLE), *entry.page]
        if guesses := list(found) if not rest else nearest(typed, names, SUGGESTIONS):
            raise Refusal(f"Do you mean {choices(f'help {guess}' for guess in guesses)}?")
        raise Refusal(f"There is no help on '{self.args}'. `help` lists the topics.")

    def _entries(self) -> list[Entry]:
        commands = [
            Entry(command.key.removeprefix("@"), command.help_category.title(), *_page(command))
            for command in self._commands()
        ]
        before, after = of_the_rules(live_rules())
        entries = merged([*before, *commands, *after])
        rules = self.session.puppet.rules if self.session.puppet else live_rules()
        if rules.name == DEFAULT:
            return entries
        local = _of_a_ring(rules)
        taken = {name for one in local for name in (one.title, *one.aliases)}
        return [*(one for one in entries if one.title not in taken), *local]

    def _commands(self) -> list[Any]:
        """Those at hand, and those of the game itself even for someone still at the door."""
        at_hand = by_name(self.cmdset, self.caller, self.session).values()
        others = [kind() for kind in (*IN_PLAY, CmdAuto, *ANGELS, *CREATION)]
        if self.session.account and self.session.account.builds:
            others += [kind() for kind in EDITING]
        listed = {(one.key, one.help_category) for one in others}
        commands = [
            *(one for one in dict.fromkeys(at_hand) if (one.key, one.help_category) not in listed),
            *others,
        ]
        return [one for one in commands if one.auto_help]


@lru_cache(maxsize=1)
def of_the_rules(rules: AnyRuleSet) -> tuple[list[Entry], list[Entry]]:
    """The pages that go before those of the commands, and those that go after."""
    book = rules.book
    unlisted = [
        *rules.states().items(),
        *character_pages.entries(book),
        *((spoken(key), card_page(card)) for key, card in book.cards.items()),
    ]
    before = [Entry(title, "", page) for title, page in unlisted]
    before += [
        Entry(key, topic.category, guide.page(topic.text, book), topic.aliases)
        for key, topic in guide.topics().items()
    ]
    chapters = {
        "Creation": character_pages.creation_chapters(book),
        "Rules": {
            **rules.chapters(),
            **character_pages.play_chapters(book),
            "rulebook": _figures(book),
        },
    }
    after = [Entry(verb.word, verb.category, verb.help, verb.aliases) for verb in rules.verbs()]
    after += [
        Entry(title, category, page)
        for category, pages in chapters.items()
        for title, page in pages.items()
    ]
    after += [
        Entry(title, "Rings", page, heading=other.title)
        for other in (rule_set(name, book) for name in RULE_SETS if name != rules.name)
        for title, page in other.chapters().items()
    ]
    return before, after


def _of_a_ring(rules: AnyRuleSet) -> list[Entry]:
    """Where these rules hold, their words mean what they say, and not what the street's do."""
    states = [Entry(title, "", page) for title, page in rules.states().items()]
    orders = [Entry(one.word, rules.title, one.help, one.aliases) for one in rules.verbs()]
    return [*states, *orders]


def merged(entries: list[Entry]) -> list[Entry]:
    """Pages with one title are read as one: `wield` is both a command and an order."""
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


def _page(command: Any) -> tuple[View, tuple[str, ...]]:
    page = guide.page(command.__doc__, live_rules().book)
    aliases = tuple(sorted(command.aliases))
    also = [BLANK, Line(f"Also: {choices(aliases)}.", Tone.QUIET)] if aliases else []
    return [*page, *also], aliases


def _index(entries: list[Entry]) -> View:
    categories = defaultdict[str, list[str]](list)
    for entry in entries:
        categories[entry.category].append(entry.title)
    rows = [(category, ", ".join(titles)) for category, titles in categories.items() if category]
    hint = "Type `help <topic>` for any of these. If you are new, begin with `help start`."
    return [Table((), rows), BLANK, Line(hint, Tone.HINT)]


def _figures(book: RuleBook) -> View:
    """The sections that are plain numbers. Each technique has a page of its own."""
    sections = keys.whole(book).parts.values()
    rows = [
        (rule.key, f"{values.written(rule).strip('{}').translate(_ROUNDED)}. {rule.meaning}")
        for section in sections
        if "properties" in section.shape and section.key not in ("narration", *RULE_SETS)
        for rule in section.settings()
    ]
    intro = "The raw figures, for the curious. The other pages put them in words."
    return [Line(intro), BLANK, Table(("Rule", "Value and meaning"), rows)]
