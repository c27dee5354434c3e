"""A player's aliases: their own words for commands."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from django.conf import settings

from game.text.english import choices
from game.text.refusal import Refusal
from game.text.views import Line, Table, View

if TYPE_CHECKING:
    from typeclasses.accounts import Account

MOST_ALIASES = 50
LONGEST_WORD, LONGEST_LINE = 20, 200
REST = "$*"
# With these, there is always a way to undo an alias, and a way out.
RESERVED = ("alias", "unalias", "quit")
# An alias is stored and shown as it was typed, and so is a line that uses one.
TAKE_PASSWORDS = ("password", "connect", "login", "create")

_WORD = re.compile(rf"[a-z0-9-]{{1,{LONGEST_WORD}}}")


def expand(account: Account, line: str) -> str:
    """Return the line with its first word replaced, if that is an alias.

    It is done once, so one alias never calls another, or itself.
    """
    word, _, rest = line.partition(" ")
    if not (meant := account.preferences.aliases.get(word.lower())):
        return line
    whole = meant.replace(REST, rest.strip()) if REST in meant else f"{meant} {rest.strip()}"
    return str(whole.strip()[: settings.MAX_CHAR_LIMIT])


def listing(account: Account) -> View:
    """Return the table of an account's aliases."""
    if rows := sorted(account.preferences.aliases.items()):
        return [Table(("Alias", "Stands for"), rows)]
    return [Line("You have no aliases. `alias sk spin kick` would make one.")]


def meaning(account: Account, word: str) -> str:
    """Return a sentence that says what an alias stands for, or refuse if there is no such alias."""
    if word not in account.preferences.aliases:
        raise Refusal(f"You have no alias '{word}'. `alias` lists those that you have.")
    return f"'{word}' stands for: {account.preferences.aliases[word]}"


def define(account: Account, word: str, line: str) -> str:
    """Add or replace an alias, and return the confirmation."""
    aliases = account.preferences.aliases | {word: line}
    if not _WORD.fullmatch(word):
        raise Refusal(f"An alias is one word, of up to {LONGEST_WORD} letters and digits.")
    if word in RESERVED:
        raise Refusal(f"No alias can be called {choices(RESERVED)}. Choose another word.")
    if line.split()[0].lower() in TAKE_PASSWORDS:
        raise Refusal("No alias can stand for that, as it would show a password. Type it in full.")
    if len(line) > LONGEST_LINE:
        raise Refusal(f"An alias may stand for up to {LONGEST_LINE} characters. Make it shorter.")
    if len(aliases) > MOST_ALIASES:
        raise Refusal(f"You can have {MOST_ALIASES} aliases. `unalias <word>` makes room.")
    account.update_preferences(aliases=aliases)
    return meaning(account, word)


def remove(account: Account, word: str) -> str:
    """Delete an alias, and return the confirmation."""
    meaning(account, word)
    account.update_preferences(
        aliases={k: line for k, line in account.preferences.aliases.items() if k != word}
    )
    return f"'{word}' is no longer an alias."
