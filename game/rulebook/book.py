"""The rule book: every number, table and technique, checked as a whole."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, wraps
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import ValidationError, model_validator

from game import documents
from game.documents.schema import Key, Problem, Schema, Where, keyed, require
from game.documents.shipped import Shipped
from game.rulebook import cross_checks, formats
from game.rulebook.fields import Bonus, documented
from game.rulebook.sections import careers, core, situations
from game.rulebook.sections import conditions as condition_schema
from game.rulebook.sections import creation as creation_schema
from game.rulebook.sections import techniques as technique_schema
from game.rulebook.sections.bouts import Bouts
from game.rulebook.sections.calls import Calls
from game.rulebook.sections.cases import Cases
from game.rulebook.sections.city import City, Law, Patrol
from game.rulebook.sections.crews import Crews
from game.rulebook.sections.gear import Armour, Card, Item, Kit, Weapon
from game.rulebook.sections.house import Combo, HouseRules, ObjectiveKind, PropKind, Threat
from game.rulebook.sections.mystic_earth import MysticEarthFigures
from game.rulebook.sections.narration import Narration
from game.rulebook.sections.raids import Raids, Retainer
from game.rulebook.sections.sccs import SccsFigures
from game.rulebook.sections.skills import Aspect, Skill, family
from game.rulebook.sections.solar_blades import SolarBladesFigures
from game.rulebook.sections.sorties import Sorties
from game.rulebook.sections.tactics import Tactics
from game.rulebook.sections.travel import Travel
from game.rulebook.sections.war import WarRules
from game.text.matching import to_key

DATA = Path(__file__).parent / "data"


class RuleBook(Schema):
    format: Literal[5]
    options: core.Options = documented("The rules that the tabletop game leaves to the Gamemaster.")
    house: HouseRules = documented("The house rules of a fight, each with its switch.")
    dice: core.Rolls = documented("The dice for tests, Initiative and damage.")
    levels: dict[Key, core.Level] = documented("What each level of skill is worth.")
    skills: dict[Key, Skill] = documented("The skills, packages and special skills.")
    aspects: dict[Key, Aspect] = documented("What a test can call on, such as sight.")
    difficulties: dict[Key, Bonus] = documented(
        "What each word for how hard a thing is adds to its test."
    )
    training: core.Training = documented("How many subskills a bonus gives.")
    creation: creation_schema.Creation = documented("Points and limits for making an Angel.")
    suggested: creation_schema.Suggested = documented("What `suggest` aims for.")
    stages: dict[Key, creation_schema.Stage] = documented("The stages of life.")
    occupations: dict[Key, creation_schema.Occupation] = documented(
        "What Angels do by day, and their pay."
    )
    growth: creation_schema.Growth = documented("Experience, lessons and their prices.")
    body: core.Body = documented("Hit Points, Max Damage and stat tests.")
    melee: core.Melee = documented("Crowds, defences and the off hand.")
    ground: core.Ground = documented("Fighting on the ground.")
    arms: situations.Arms = documented("The armed against the unarmed.")
    ranged: situations.Ranged = documented("Throwing, shooting and cover.")
    surprise: situations.Surprise = documented("Ambushes, blindsides and studying a foe.")
    hindrance: situations.Hindrance = documented("Darkness, footing and useless limbs.")
    counter: situations.Counter = documented("Counterattacks.")
    special: situations.Special = documented("The special martial skills.")
    chase: situations.Chase = documented("Chases, and calls for help.")
    shock: core.Shock = documented("System Shock, and being knocked out.")
    injury: situations.Injury = documented("Bleeding, surgery and death.")
    luck: core.Luck = documented("Earning and spending Luck.")
    healing: core.Healing = documented("Rest and First Aid.")
    money: core.Money = documented("Rewards, and what death costs.")
    timing: core.Timing = documented("Deadlines, pace and respawning.")
    building: core.Building = documented("The caps on builders' areas.")
    city: City = documented("Day and night, incidents, and the safety of districts.")
    calls: Calls = documented("How calls come over the scanner, private scenes, and `sos`.")
    law: Law = documented("Arrests, and the police.")
    patrol: Patrol = documented("What rescues, cases and mentoring pay.")
    cases: Cases = documented("What a wrong guess and a last resort cost in a case.")
    war: WarRules = documented("The gang war: blocks, operations and seasons.")
    sorties: Sorties = documented("Raids on operations, and parts in the assault.")
    raids: Raids = documented("Raids: the alarm, resting, and talking a boss down.")
    retainers: dict[Key, Retainer] = documented("The help that `fund` pays for.")
    travel: Travel = documented("Walking by `travel`, the subway, `recall` and `scan`.")
    belts: dict[Key, careers.Belt] = documented(
        "The belts, and the standing that opens each trial."
    )
    titles: dict[Key, careers.Honour] = documented("The titles, and what earns each.")
    crews: Crews = documented("Crews, their headquarters, and the ladders.")
    work: careers.Work = documented("What a shift at an occupation pays.")
    shifts: dict[Key, careers.Shift] = documented("How a shift at each occupation is told.")
    styles: dict[Key, technique_schema.Style] = documented("The styles of Martial Arts.")
    techniques: dict[Key, technique_schema.Technique] = documented(
        "Subskills and other moves, with their phrases."
    )
    aims: dict[Key, technique_schema.Aim] = documented("The parts that a blow can be aimed at.")
    conditions: dict[Key, condition_schema.Condition] = documented(
        "Passing states, such as being stunned."
    )
    holds: dict[Key, condition_schema.Hold] = documented("Pins, locks and chokes.")
    threats: dict[Key, Threat] = documented("The intents that call for an answer, and the answers.")
    props: dict[Key, PropKind] = documented("The kinds of thing in a room that can be fought with.")
    objectives: dict[Key, ObjectiveKind] = documented("What a fight can ask for besides winning.")
    combos: dict[Key, Combo] = documented("How one Angel finishes what another sets up.")
    traits: dict[Key, condition_schema.Trait] = documented("Abilities and disabilities.")
    foci: dict[Key, condition_schema.Focus] = documented(
        "What a fear, an allergy or an urge can be about."
    )
    weapons: dict[Key, Weapon] = documented("Weapons.")
    armour: dict[Key, Armour] = documented("Armour.")
    kits: dict[Key, Kit] = documented("Kits for First Aid.")
    items: dict[Key, Item] = documented("Tools, remedies and puzzles.")
    tactics: dict[Key, Tactics] = documented("How fighters choose when nobody steers.")
    bouts: Bouts = documented("What the opponents in the city's rings pay.")
    solar_blades: SolarBladesFigures = documented("Bouts under Solar Blades: a d20, and Vitality.")
    sccs: SccsFigures = documented("Bouts under SCCS: pools of dice, and successes to spend.")
    mystic_earth: MysticEarthFigures = documented("Bouts under Mystic Earth: Speed and Ironskin.")
    errata: situations.Errata = documented(
        "Corrections to the rules, which older fights go without."
    )
    narration: Narration = documented("Phrases that belong to no one technique.")

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        cross_checks.check(self)
        return self

    @cached_property
    def plain(self) -> Mapping[str, Any]:
        """The book as JSON values, which are shared and must not be changed."""
        return self.model_dump(mode="json")

    @cached_property
    def derived(self) -> dict[str, Any]:
        """What has been worked out from this book and cached. See `per_book`."""
        return {}

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        """Every kind of thing, whether weapon, armour, kit or item, by key."""
        return {**self.weapons, **self.armour, **self.kits, **self.items}

    @cached_property
    def plain_blows(self) -> Sequence[tuple[str, str]]:
        """Each plain blow of hands or feet, with each skill that it may be rolled on."""
        return [(key, skill) for key in self.melee.plain for skill in self.techniques[key].uses]

    @cached_property
    def prop_moves(self) -> Mapping[str, str]:
        """The technique that uses each kind of prop."""
        return {one.prop: key for key, one in self.techniques.items() if one.prop}

    @cached_property
    def softened(self) -> frozenset[str]:
        """The kinds of attack that any technique softens."""
        return frozenset(kind for one in self.techniques.values() for kind in one.softens)

    @cached_property
    def ladder(self) -> tuple[str, ...]:
        """The levels, lowest first."""
        return tuple(sorted(self.levels, key=lambda key: self.levels[key].bonus))

    @cached_property
    def top_bonus(self) -> int:
        return self.levels[self.ladder[-1]].bonus

    @cached_property
    def sellable(self) -> Sequence[str]:
        """The skills that can be given up for skill points."""
        return [key for key, skill in self.skills.items() if skill.sells_for]

    def clash(self, trait: str, other: str) -> bool:
        """Whether either of two traits excludes the other."""
        return trait in self.traits[other].excludes or other in self.traits[trait].excludes

    def skill(self, key: str) -> Skill:
        """Return the entry for a skill, or for any specialty of it."""
        return self.skills[family(key)]

    def packages_of(self, move: technique_schema.Technique) -> tuple[str, ...]:
        """Return the packages that teach a move, or the subskill that it comes with."""
        return self.techniques[move.comes_with].packages if move.comes_with else move.packages

    def foci_of(self, trait: str) -> list[str]:
        """Return what a trait can be about."""
        return [key for key, one in self.foci.items() if one.kind == self.traits[trait].focus]

    @cached_property
    def ranks(self) -> tuple[int, ...]:
        """For each bonus up to the highest level's, how far up the ladder it reaches."""
        starts = [self.levels[key].bonus for key in self.ladder]
        return tuple(sum(start <= n for start in starts) - 1 for n in range(starts[-1] + 1))

    def changed(self, changes: Mapping[str, Any]) -> "RuleBook":
        """A new book with values replaced, under keys such as `techniques.spin-kick.skill`."""
        if not changes:
            return self
        data = self.model_dump(mode="json")
        for dotted, value in changes.items():
            *path, last = (to_key(step) for step in dotted.split("."))
            section = data
            for step in path:
                require(step, section, "rule", dotted)
                if not isinstance(section := section[step], dict):
                    raise Problem(f"'{step}' is a value, with no rules under it", dotted)
            if not isinstance(value, dict):
                require(last, section, "rule", dotted)
            # A whole section need only give the entries that it changes.
            whole = not path and isinstance(value, dict) and isinstance(section.get(last), dict)
            section[last] = section[last] | keyed(value) if whole else value
        # The other sections go in as they are, which spares them being read again.
        touched = {to_key(dotted.partition(".")[0]) for dotted in changes}
        others = {key: getattr(self, key.replace("-", "_")) for key in data.keys() - touched}
        try:
            return RuleBook.model_validate(data | others)
        except ValidationError as error:
            problem = documents.as_problem(error)
            faulty = ".".join(_steps(data, problem.where))
            near = (key for key in changes if f"{to_key(key)}.".startswith(f"{faulty}."))
            raise Problem(str(problem), next(near, faulty)) from error


def _steps(data: Any, where: Where) -> Iterator[str]:
    """Yield the steps of the dotted key for the place of a fault.

    As an admin types them: rows count from 1, and a kind of effect is named only once.
    """
    for step, _ in groupby(where):
        in_a_list = isinstance(data, list) and isinstance(step, int)
        yield str(int(step) + 1 if in_a_list else step)
        data = data[step] if in_a_list else data.get(step) if isinstance(data, dict) else None


def per_book[T](work: Callable[[RuleBook], T]) -> Callable[[RuleBook], T]:
    """Cache a function of a rule book on that book, which `functools.cache` cannot hash."""
    name = f"{work.__module__}.{work.__name__}"

    @wraps(work)
    def kept(book: RuleBook) -> T:
        try:
            result: T = book.derived[name]
        except KeyError:
            result = book.derived[name] = work(book)
        return result

    return kept


@cache
def shipped() -> RuleBook:
    """The rule book as it comes with the game. A section may be spread over several files."""
    files = [Shipped(path) for path in sorted(DATA.rglob("*.yaml"))]
    try:
        return RuleBook.model_validate(_merged(*(file.data for file in files)))
    except ValidationError as error:
        where = tuple(map(str, documents.as_problem(error).where[:2]))
        at_fault = max(files, key=lambda file: (where in file.lines, where[:1] in file.lines))
        with at_fault.blame():
            raise


@cache
def as_of(format: int, house_rules: bool = False) -> RuleBook:
    """The shipped book as fights went in that format, with every house rule or with none."""
    return shipped().changed(formats.as_fought(format) | formats.house_rules(on=house_rules))


def _merged(*books: Mapping[str, Any]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for book in books:
        for key, section in book.items():
            merged[key] = merged.get(key, {}) | section if isinstance(section, dict) else section
    return merged
