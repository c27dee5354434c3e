"""Setting up a scenario: its rules, its room and its first fighters."""

from collections.abc import Iterable
from pathlib import Path

from game import documents
from game.combat.protocol import Entrant
from game.combat.registry import rule_set
from game.documents.schema import Problem, require
from game.rulebook import RuleBook
from game.rulebook.book import as_of
from game.scenarios.schema import MAX_FIGHTERS, Lineup, WrittenFighter
from game.text.matching import fold
from game.tuning.files import RulesFile, WrittenChanges


class ScenarioSetup:
    """A scenario file, checked and ready to begin. A bad file raises a DocumentError.

    The changes in a file of `rules` are laid over the scenario's own. A `book` stands in for the
    one that its `format` names.
    """

    def __init__(
        self,
        document: documents.Document,
        schema: type[Lineup] = Lineup,
        rules: Path | None = None,
        book: RuleBook | None = None,
    ) -> None:
        self.document = document
        self.scenario = scenario = document.parse(schema)
        book = book or as_of(scenario.format, scenario.house_rules)
        book = WrittenChanges(document, scenario.rules, "rules").over(book)
        if rules:
            book = RulesFile(rules).over(book)
        with document.blame():
            self.rules = rule_set(scenario.ruleset, book)
            self.arena = scenario.arena()
        with document.blame("room"):
            self.floor = scenario.room.floor(book)
            scenario.room.check(book)
        self.cast: dict[str, WrittenFighter] = {}
        self.entrants: list[Entrant] = []
        for index, fighter in enumerate(scenario.fighters):
            with document.blame("fighters", index):
                self.entrants.append(self.enter(fighter, taken=self.cast))

    def begin(self) -> object:
        """Return the fight before its first round."""
        return self.rules.begin(self.entrants, self.arena, self.floor)

    def enter(self, fighter: WrittenFighter, taken: Iterable[str]) -> Entrant:
        """Add a fighter to the cast and return their Entrant. Their name must not be `taken`."""
        key = fold(fighter.name)
        if key in taken:
            raise Problem(f"there is already a fighter called '{fighter.name}'", "name")
        if key in self.cast:
            fighter = fighter.model_copy(update={"name": self.cast[key].name})
        elif len(self.cast) >= MAX_FIGHTERS:
            raise Problem(f"a scenario may have at most {MAX_FIGHTERS} fighters")
        entrant = fighter.entrant(self.rules.book)
        self.rules.admit(entrant)
        self.cast[key] = fighter
        return entrant

    def named(self, name: str, *where: str | int) -> str:
        """Return a fighter's name as it was first spelt, or raise a Problem."""
        require(fold(name), self.cast, "fighter", *where)
        return self.cast[fold(name)].name
