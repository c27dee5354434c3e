"""Changes to the rules as YAML: a file of their own, or a scenario's `rules`."""

from collections.abc import Iterator
from pathlib import Path

from game import documents
from game.documents.schema import Problem, Where
from game.rulebook import RuleBook, shipped
from game.text.english import listed
from game.text.matching import to_key
from game.tuning import diff, keys
from game.tuning.diff import Changes

HEADING = "# Changes to the rules of Street Angels, under the keys that `rules set` takes.\n"


class WrittenChanges:
    """The changes at `within` in a document. A key may leave off its section, as when typed.

    Its methods raise a DocumentError for changes that cannot be used.
    """

    def __init__(self, document: documents.Document, given: Changes, *within: str) -> None:
        self.document, self._given, self._within = document, given, within
        self._places: dict[str, Where] = {}

    def to(self, book: RuleBook) -> Changes:
        """Return the changes under their whole keys in `book`."""
        self._places, made = {}, {}
        with self.document.blame(*self._within):
            for name, given in self._given.items():
                key = _whole_key(book, str(name))
                for part, where, value in self._parts(key, (str(name),), given):
                    if part in made:
                        first = self.document.line((*self._within, *self._places[part]))
                        raise Problem(f"{part} is also set on line {first}; keep only one", *where)
                    made[part], self._places[part] = value, where
        return made

    def over(self, book: RuleBook) -> RuleBook:
        """Return `book` with the changes."""
        made = self.to(book)
        try:
            return book.changed(made)
        except Problem as problem:
            raise self.blamed(problem) from problem

    def blamed(self, problem: Problem) -> documents.DocumentError:
        """Return a Problem with the changes as a DocumentError, on the line that caused it."""
        key = str(problem.where[0]) if problem.where else ""
        places = (
            (*where, *key.split(".")[changed.count(".") + 1 :])
            for changed, where in self._places.items()
            if diff.within(key, changed) or diff.within(changed, key)
        )
        line = self.document.line((*self._within, *next(places, ())))
        return documents.DocumentError(self.document.path, line, explained(problem))

    def _parts(self, key: str, where: Where, value: object) -> Iterator[tuple[str, Where, object]]:
        yield key, where, value


class RulesFile(WrittenChanges):
    """The changes in a file of their own.

    There `luck: {cap: 40}` is `luck.cap: 40`, which leaves the rest of a group as it is.
    """

    def __init__(self, path: Path) -> None:
        document = documents.read(path, writer=written)
        with document.blame():
            if not isinstance(document.data, dict):
                raise Problem("it should be keys with values, as in 'luck.cap: 40'")
        super().__init__(document, document.data)

    def _parts(self, key: str, where: Where, value: object) -> Iterator[tuple[str, Where, object]]:
        rule = keys.lookup(shipped(), key)
        if rule and rule.is_group and isinstance(value, dict):
            for name, one in value.items():
                yield from self._parts(f"{key}.{_dotted(str(name))}", (*where, str(name)), one)
        else:
            yield key, where, value


def _dotted(name: str) -> str:
    return ".".join(map(to_key, name.split(".")))


def _whole_key(book: RuleBook, name: str) -> str:
    found = keys.in_full(book, _dotted(name))
    if found[1:]:
        raise Problem(f"{name} could be {listed(found, 'or')}; write the one that you mean", name)
    return found[0]


def explained(problem: Problem) -> str:
    """Return a problem's message with its whole key in front, in place of the last step."""
    key = str(problem.where[0]) if problem.where else ""
    last = key.rstrip(".0123456789").rpartition(".")[2]
    cause = str(problem).removeprefix(f"{last}: ")
    return f"{key}: {cause}" if key else cause


def written(made: Changes) -> str:
    """Return changes as the text of a rules file."""
    return HEADING + documents.dumped(dict(made))
