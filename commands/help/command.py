"""Help: the commands, the orders, the rules and the guide, found by one name."""

import inspect
from collections import defaultdict

from evennia.commands.command import Command as EvenniaCommand

from commands.account.characters import ANGELS
from commands.account.creation import CREATION
from commands.base import Command
from commands.building.sets import EDITING
from commands.combat.general import CmdAuto
from commands.groups import IN_PLAY
from commands.help.topics import Entry, merged, of_a_ring, of_the_rules
from commands.parser import by_name, is_ours
from game.combat.registry import DEFAULT
from game.help import characters
from game.text.english import choices
from game.text.matching import fold, match_phrase, nearest, spoken, titled
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Table, Tone, View
from world import help as guide
from world import markup
from world.records.rulebooks import live_rules

SUGGESTIONS = 3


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
        foci = next(entry for entry in entries if entry.title == characters.FOCI)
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
        local = of_a_ring(rules)
        taken = {name for one in local for name in (one.title, *one.aliases)}
        return [*(one for one in entries if one.title not in taken), *local]

    def _commands(self) -> list[EvenniaCommand]:
        """Those at hand, and those of the game itself even for someone not logged in."""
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


def _page(command: EvenniaCommand) -> tuple[View, tuple[str, ...]]:
    text, book = command.__doc__, live_rules().book
    page = guide.page(text, book) if is_ours(command) else markup.to_view(inspect.cleandoc(text))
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
