"""Lines to type: every command of every command set, with seeded arguments."""

import inspect
import pkgutil
import re
from collections import deque
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from django.conf import settings
from evennia.commands.cmdset import CmdSet

import commands
from commands.combat import orders
from commands.combat.general import CmdAuto
from game.combat.registry import RULE_SETS, rule_set
from game.rulebook import shipped
from game.text.matching import spoken
from world.areas.compass import COMPASS

NUMBERS = [
    *("0", "-1", "+1", "007", "1.5", "1e9", "nan", "inf", "1_000", "50%", "$-5", "#1", "2.", "0.x"),
    *(str(2**31), str(2**63), f"-{2**63}", "9" * 400, "9" * 30 + "d"),
    *("²", "²d", "٣", "\N{FULLWIDTH DIGIT TWO}", "½", "①"),
]
AWKWARD = [
    *NUMBERS,
    *("", "\x00", "a\x00b", "\ud800", "\x1b[2J", "\u202e", "\u200b", "\u0301", "İ", "ß", "龍"),
    *("{", "}", "{0}", "{a}", "{t:his}", "{crate}", ":-{", "%s", "%(a)s", "$*", "$You()", "\\"),
    *("|r", "||", "|lclook|ltx|le", "<b>", "`", "'", '"', '""', "(", "[", "*", "(?P<"),
    *("!!set", "&a", "🥋", "^", "+", "?"),
    *("=", "= =", ",", ".", "..", "-", "--", "/", ":", ";", "#", "@", "_", "__class__", "None"),
    *("../outside", "../outside.yaml", "areas/../../outside.yaml", "link", "link.yaml", "~"),
    *("the", "me", "all", "off", "to", "with", "and", "as", "at", "then", "for good", "with luck"),
    *("AK-47", "2x4", "Jean-Luc", "O'Neil", "x" * 61, "x" * 1900, "ab " * 600),
]
# The names that suit a placeholder, by a word in it. Any other takes names of any kind.
SUITS = {
    "people": "player account angel person fighter target npc builder criminal prisoner friend foe",
    "things": "thing weapon armour kind",
    "rooms": "room place street district",
    "directions": "direction door",
    "areas": "area file",
    "keys": "key",
    "numbers": "number page round fight version amount dollars percent many columns",
    "skills": "skill subskill stat technique attack defence order trait tactics",
    "words": "words reason text action answer",
    "passwords": "password old new",
}
# For a command whose help has no forms.
ANY_FORMS = ("", "<what>", "<what> <number>", "<person> <what>", "<what> with <what>")
ORDER_FORMS = ("[<target>]", "[<target>] with <what>", "<what> [<target>] [then <order>]")

_QUOTED = re.compile(r"`([^`\n]+)`")
_OPTIONAL = re.compile(r"\[([^][]*)\]")
_PLACEHOLDER = re.compile(r"<([^<>]*)>")
_OR = re.compile(r"(?:\||, | or )(?![^<]*>)")


@dataclass(frozen=True)
class Head:
    """A command under each of its `names`, with one of its verbs, and what may follow."""

    names: tuple[str, ...]
    verb: str
    forms: tuple[str, ...]
    is_order: bool = False


def modules():
    return [
        import_module(one.name) for one in pkgutil.walk_packages(commands.__path__, "commands.")
    ]


@cache
def found():
    """The commands of every set. Those of `orders` depend on a fighter, and come from the rules."""
    sets = [
        one
        for module in modules()
        for one in vars(module).values()
        if inspect.isclass(one) and issubclass(one, CmdSet) and one.__module__ == module.__name__
        if module is not orders
    ]
    every = {type(one): one for kind in sets for one in kind().commands} | {CmdAuto: CmdAuto()}
    return sorted(every.values(), key=lambda one: (one.key, type(one).__qualname__))


@cache
def heads():
    every = [head for one in found() if not one.key.startswith("__") for head in _heads_of(one)]
    verbs = {}
    for verb in (verb for name in RULE_SETS for verb in rule_set(name).help.verbs()):
        verbs.setdefault(verb.word, []).append(verb)
    for word, alike in verbs.items():
        names = tuple(dict.fromkeys([word, *(name for one in alike for name in one.aliases)]))
        examples = _after(names, _QUOTED.findall(repr([one.help for one in alike])))
        every.append(Head(names, "", (*ORDER_FORMS, *examples), is_order=True))
    return [*every, Head(tuple(COMPASS), "", ANY_FORMS)]


def _heads_of(command):
    doc, names = inspect.cleandoc(command.__doc__ or ""), (command.key, *sorted(command.aliases))
    usage = doc.partition("Usage:\n")[2].partition("\n\n")[0].splitlines()
    forms = [line.strip().partition(" ")[2] for line in usage]
    forms = [*(forms or ANY_FORMS), *_after(names, _QUOTED.findall(doc))]
    for verb in getattr(command, "verbs", ()):
        yield Head(names, verb, tuple(_after([verb], forms)) or ANY_FORMS)
    yield Head(names, "", tuple(forms))


def _after(names, lines):
    return [
        line[len(name) :].strip()
        for line in lines
        for name in names
        if f"{line} ".startswith(f"{name} ")
    ]


def _keys(value, path=()):
    yield ".".join(path)
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _keys(part, (*path, str(key)))


@cache
def vocabulary():
    """The names that every game has."""
    book = shipped()
    skills = (book.skills, book.techniques, book.traits, book.tactics, RULE_SETS)
    return {
        "things": [spoken(key) for key in book.cards],
        "directions": list(COMPASS),
        "keys": list(_keys(book.plain)),
        "numbers": ["1", "1", "2", "3", "5", "20", "100"],
        "skills": [spoken(key) for keys in skills for key in keys],
        "words": ["Well met", "a plain remark", "Kestrel", "Old Mill"],
        "passwords": ["a-made-up-one", '"with some spaces"', "short"],
    }


class Writer:
    """`present` gives the names that are in the game just now, by kind as in SUITS."""

    def __init__(self, chance, present):
        self.chance, self.present = chance, present
        self.offered = deque(maxlen=40)

    def line(self, head, name=None):
        form = self.chance.choice(head.forms)
        return self._vary(f"{name or self.chance.choice(head.names)} {head.verb}", form)

    def hear(self, text, buttons=()):
        """Note the commands that an answer quotes, or has buttons for."""
        offers = sorted({*_QUOTED.findall(text), *buttons})
        self.offered += self.chance.sample(offers, min(len(offers), 4))

    def follow_up(self):
        """Something that the game has offered, which reaches what no usage line spells out."""
        if not self.offered:
            return self.chance.choice(AWKWARD)
        word, _, form = self.chance.choice(self.offered).partition(" ")
        return self._vary(word, form)

    def _vary(self, start, form):
        chance = self.chance
        while _OPTIONAL.search(form):
            form = _OPTIONAL.sub(self._option, form)
        words, luck = _PLACEHOLDER.sub(self._argument, form).split(" "), chance.random()
        at = chance.randrange(len(words))
        if luck < 0.15:
            words[at] = chance.choice(AWKWARD)
        elif luck < 0.25:
            words.insert(at + chance.randrange(2), self._name(""))
        elif luck < 0.3:
            words[at] += chance.choice(AWKWARD)
        elif luck < 0.35:
            words = words[:at]
        return " ".join([start.strip(), *words]).strip(" ")[: settings.MAX_CHAR_LIMIT]

    def _option(self, found):
        return self.chance.choice(_OR.split(found[1])) if self.chance.random() < 0.6 else ""

    def _argument(self, found):
        wanted, luck = found[1].lower(), self.chance.random()
        if luck < 0.2:
            is_number = set(wanted.split()) & set(SUITS["numbers"].split())
            return self.chance.choice(NUMBERS if is_number else AWKWARD)
        if luck < 0.35 and len(choices := _OR.split(wanted)) > 1:
            return self.chance.choice(choices)
        return self._name(wanted)

    def _name(self, wanted):
        words = set(re.findall(r"\w+", wanted))
        kind = self.chance.choice(
            [kind for kind, suits in SUITS.items() if words & set(suits.split())] or list(SUITS)
        )
        pools = [pool for names in (self.present(), vocabulary()) if (pool := names.get(kind))]
        return self.chance.choice(self.chance.choice(pools or [AWKWARD]))
