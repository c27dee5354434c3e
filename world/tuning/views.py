"""The rule book, a draft and the history, as an admin reads them."""

from collections.abc import Iterable, Sequence
from textwrap import shorten

from game.rulebook import RuleBook, shipped
from game.text.controls import Button, Controls, Entry, stamp_of
from game.text.english import capital, counted
from game.text.views import BLANK, Line, Table, Tone, View
from game.tuning import keys, values
from game.tuning.keys import Rule
from world.records.models import RuleEdition
from world.records.rulebooks import Edit
from world.runtime import durations

MOST_FOUND = 30
SHORT = 28
LONG = 300


class Browser:
    """The pages of `rules`. They show `book`, which is the live one with the reader's draft."""

    def __init__(self, live: RuleBook, book: RuleBook) -> None:
        self.live, self.book = live, book

    def contents(self, version: int, drafted: int) -> View:
        """Return the list of the book's sections."""
        rows = [(one.key, one.meaning) for one in keys.whole(self.book).parts.values()]
        draft = f" Your draft has {counted(drafted, 'change')}, which `rules diff` lists."
        hint = (
            "`rules luck` or `rules spin kick` shows a part, and `rules search <words>` looks "
            f"through all of it. `help tuning` shows how to change it.{draft * bool(drafted)}"
        )
        return [
            Line(f"The rule book, version {version}", Tone.TITLE),
            Table((), rows, _links(keys.whole(self.book).parts.values())),
            Line(hint, Tone.HINT),
        ]

    def page(self, rule: Rule, everything: bool = False) -> View:
        """Return the page of a section, a group or a setting."""
        head: View = [Line(rule.key, Tone.TITLE), *[Line(rule.meaning)] * bool(rule.meaning)]
        if not rule.is_group:
            return [*head, *self._setting(rule)]
        if "properties" not in rule.json_schema:
            return [*head, *self._entries(rule)]
        return [*head, *self._group(rule, everything)]

    def found(self, rules: Sequence[Rule]) -> View:
        """Return the results of a search. A key that many entries have is given once."""
        alike: dict[tuple[str, ...], list[Rule]] = {}
        for rule in rules:
            alike.setdefault((rule.key.partition(".")[0], rule.name, rule.meaning), []).append(rule)
        blocks = [
            Line(f"{first.key} = {self._brief(first)}. {first.meaning}{_likewise(len(rest))}")
            for first, *rest in list(alike.values())[:MOST_FOUND]
        ]
        more = f"There are {len(alike) - MOST_FOUND} more; another word narrows it. "
        hint = more * (len(alike) > MOST_FOUND) + "`rules show <key>` shows one in full."
        firsts = [first for first, *_ in list(alike.values())[:MOST_FOUND]]
        buttons = [Button(one.key, link) for one, link in zip(firsts, _links(firsts), strict=True)]
        return [*blocks, Line(hint, Tone.HINT), Controls(buttons)]

    def _entries(self, section: Rule) -> View:
        rows = [
            (name, "(Retired.) " * bool(one.value.get("retired")) + _gist(one))
            for name, one in section.parts.items()
        ]
        table = Table((), rows, _links(section.parts.values()))
        return [table, Line(f"`rules {section.key}.{rows[0][0]}` shows one.", Tone.HINT)]

    def _group(self, group: Rule, everything: bool) -> View:
        """Return a group's settings. An entry's defaults are shown only with `everything`."""
        every = list(group.settings())
        whole = everything or "about" not in group.parts
        shown = [one for one in every if whole or self._mark(one) or _is_given(group, one)]
        rows = [
            (_path(group, one), f"{self._brief(one)}{self._mark(one)}", one.meaning)
            for one in shown
        ]
        rest = (
            f" `rules {group.key} all` adds the {len(every) - len(shown)} keys that it leaves "
            "alone."
        )
        hint = f"`rules show {group.key}.<key>` gives the default and bounds of one." + rest * (
            len(shown) < len(every)
        )
        more = [Controls([Button("Show every key", f"rules {group.key} all")])]
        table = Table(("Key", "Value", "Meaning"), rows, _links(shown))
        return [table, Line(hint, Tone.HINT), *more * (len(shown) < len(every))]

    def _setting(self, rule: Rule) -> View:
        live, original = keys.lookup(self.live, rule.key), keys.lookup(shipped(), rule.key)
        facts = [("Live", _long(live) if live else "It is only in your draft.")]
        facts += [("In your draft", _long(rule))] * (not live or live.value != rule.value)
        facts += [
            ("Default", _long(original) if original else "None: it was written in this game."),
            ("Takes", f"{capital(values.bounds(rule))}."),
        ]
        rows = [
            (one.key.removeprefix(rule.key), values.written(one), _own(one, rule))
            for one in _rows(rule)
        ]
        table = Table((), rows if any(row[2] for row in rows) else [row[:2] for row in rows])
        hint = f"`rules set {rule.key} <value>` changes it."
        if rule.kind == "array":
            hint += " `rules add` and `rules remove` do so a row at a time."
        field = Entry("New value", f"rules set {rule.key}", values.written(rule), button="Draft it")
        change: View = [Line(hint, Tone.HINT), Controls([field], stamp=stamp_of(rule.value))]
        return [Table((), facts), *((BLANK, table) if rows else ()), *change]

    def _brief(self, rule: Rule) -> str:
        text = _long(rule)
        return text if len(text) <= SHORT else f"{text[: SHORT - 3]}..."

    def _mark(self, rule: Rule) -> str:
        live, original = keys.lookup(self.live, rule.key), keys.lookup(shipped(), rule.key)
        if live and live.value != rule.value:
            return " (draft)"
        return " (changed)" * bool(original and original.value != rule.value)


def _links(rules: Iterable[Rule]) -> list[str]:
    return [f"rules show {rule.key}" for rule in rules]


def _rows(rule: Rule) -> Iterable[Rule]:
    """Yield the parts of a setting that are worth a row of their own."""
    for part in rule.parts.values():
        if part.parts:
            yield from _rows(part)
        elif rule.kind == "object" or values.is_prose(part):
            yield part


def _own(row: Rule, setting: Rule) -> str:
    return "" if row.meaning == setting.meaning else row.meaning


def _path(group: Rule, rule: Rule) -> str:
    return rule.key.removeprefix(f"{group.key}.")


def _is_given(entry: Rule, rule: Rule) -> bool:
    node = entry.terse
    for step in _path(entry, rule).split("."):
        if step not in node:
            return False
        node = node[step]
    return True


def _gist(entry: Rule) -> str:
    return entry.meaning if "about" in entry.parts else values.flow(entry.terse)


def _long(rule: Rule) -> str:
    if _are_phrases(rule):
        return counted(len(rule.value), "phrase")
    return shorten(values.written(rule), LONG, placeholder=" ...")


def _are_phrases(rule: Rule) -> bool:
    return bool(rule.kind == "array" and rule.value and values.is_prose(rule.part("1")))


def _likewise(others: int) -> str:
    return f" (And {others} more like it.)" * bool(others)


def describe_edit(edit: Edit) -> str:
    """Return one change in words: its key, and its old and new values."""
    was, now = (shorten(text, LONG, placeholder=" ...") for text in (edit["was"], edit["now"]))
    return f"{edit['key']}: from {was} to {now}" if was else f"{edit['key']}: new"


def history(editions: Sequence[RuleEdition]) -> View:
    """Return the table of the rules' versions."""
    rows = [
        (
            str(one.number),
            durations.ago(one.made),
            one.by or "-",
            f"{one.reason} {_touching(one.edits)}".strip(),
        )
        for one in editions
    ]
    hint = (
        "`rules history <version>` has the changes, and `rules revert <version>` goes back to it."
    )
    links = [f"rules history {one.number}" for one in editions]
    return [Table(("Version", "When", "Who", "Why"), rows, links), Line(hint, Tone.HINT)]


def edition(one: RuleEdition) -> View:
    """Return the page of one version: who made it, why, and what it changed."""
    who = f", by {one.by}" * bool(one.by)
    title = Line(f"Version {one.number}{who}, {durations.ago(one.made)}", Tone.TITLE)
    edits = (Line(describe_edit(edit)) for edit in one.edits)
    return [title, Line(one.reason, Tone.SPEECH), *edits]


def _touching(edits: Sequence[Edit]) -> str:
    more = f" and {len(edits) - 1} more" * (len(edits) > 1)
    return f"({edits[0]['key']}{more})" if edits else ""
