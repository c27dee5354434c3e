"""What can be learnt, and in what order. A scenario's sheets are not held to this."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.character.sheet import Sheet
from game.documents.schema import Problem
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import MARTIAL_ARTS
from game.rulebook.fields import step
from game.text.english import counted, listed
from game.text.matching import titled


class Excess(Problem):
    """More subskills than a `rule` allows, `by` so many."""

    def __init__(self, cause: str, rule: str, by: int) -> None:
        super().__init__(cause, "techniques")
        self.rule, self.by = rule, by


def breaches(book: RuleBook, sheet: Sheet) -> Iterator[Problem]:
    """Yield a Problem for each rule of training that the sheet breaks."""
    for skill in filter(sheet.trained, sheet.skills):
        yield from _of_skill(book, sheet, skill)
    for key in sheet.techniques:
        yield from _of_technique(book, sheet, key)
    if (free := free_places(book, sheet)) < 0:
        most = _places(book, sheet)
        text = f"that much Martial Arts gives {most} subskills, not {most - free}"
        yield Excess(text, "Subskills of your style", -free)
    yield from _of_packages(book, sheet)
    if (free := free_critical(book, sheet)) < 0:
        text = f"that much Critical Damage covers {counted(len(sheet.critical) + free, 'attack')}"
        yield Excess(text, "Critical attacks", -free)
    for key in sheet.critical:
        if not (book.techniques[key].attacks and key in sheet.techniques):
            text = f"Critical Damage goes into an attack that is known, and not {titled(key)}"
            yield Problem(text, "techniques")


def new_breaches(book: RuleBook, old: Sequence[Problem], sheet: Sheet) -> Iterator[Problem]:
    """Yield the breaches that are not among the `old`, or have grown.

    So a change of rules does not stop an old Angel learning, or growing out of an excess.
    """
    texts = set(map(str, old))
    allowed = {one.rule: one.by for one in old if isinstance(one, Excess)}
    for breach in breaches(book, sheet):
        if isinstance(breach, Excess):
            if breach.by > allowed.get(breach.rule, 0):
                yield breach
        elif str(breach) not in texts:
            yield breach


def subskills(book: RuleBook) -> list[str]:
    """Return the keys of all the techniques that a style or a package teaches."""
    return [k for k, one in book.techniques.items() if one.learnt and (one.styles or one.packages)]


def is_foreign(book: RuleBook, style: str | None, key: str) -> bool:
    """Return whether a subskill belongs to other styles only, and so must be bought."""
    styles = book.techniques[key].styles
    return bool(styles) and style not in styles


def foreign(book: RuleBook, sheet: Sheet) -> list[str]:
    """Return the subskills of other styles that they could be taught."""
    return [
        key
        for key in subskills(book)
        if key not in sheet.techniques and not book.techniques[key].retired
        if is_foreign(book, sheet.style, key)
    ]


def free_places(book: RuleBook, sheet: Sheet) -> int:
    """Return how many more subskills of their own style they are due."""
    return _places(book, sheet) - len(set(of_style(book, sheet.style)) & set(sheet.techniques))


def _places(book: RuleBook, sheet: Sheet) -> int:
    """Return how many subskills of their style they may have, even if the style has grown."""
    bonus = sheet.skills.get(MARTIAL_ARTS, 0)
    whole = len(of_style(book, sheet.style)) if bonus >= book.training.whole_style_from else 0
    return max(step(book.training.subskills, bonus), whole)


def of_style(book: RuleBook, style: str | None) -> list[str]:
    """Return the subskills that a style teaches. A retired one takes no place, so is left out."""
    return [key for key, one in book.techniques.items() if style in one.styles and not one.retired]


def free_critical(book: RuleBook, sheet: Sheet) -> int:
    """Return how many more attacks their Critical Damage can cover."""
    return sheet.critical_places(book) - len(sheet.critical)


def knowing(sheet: Sheet, key: str) -> Sheet:
    """Return the sheet with one more technique, unchecked."""
    return sheet.but(techniques=(*sheet.techniques, key))


def due(book: RuleBook, sheet: Sheet) -> list[str]:
    """Return the subskills that they could add now, at no cost."""
    old = list(breaches(book, sheet))
    return [
        key
        for key in subskills(book)
        if key not in sheet.techniques and not is_foreign(book, sheet.style, key)
        if not any(new_breaches(book, old, knowing(sheet, key)))
    ]


def _of_skill(book: RuleBook, sheet: Sheet, key: str) -> Iterator[Problem]:
    skill, training = book.skill(key), book.training
    if skill.advanced and not sheet.reaches(book, MARTIAL_ARTS, training.advanced_from):
        needed = titled(training.advanced_from)
        yield Problem(f"{titled(key)} needs {needed} Martial Arts", "skills", key)
    elif (
        skill.package
        and sheet.skills[key] > sheet.skills[MARTIAL_ARTS] - training.lag
        and not sheet.reaches(book, MARTIAL_ARTS, training.lag_until)
    ):
        text = f"{titled(key)} must lag behind Martial Arts until {titled(training.lag_until)}"
        yield Problem(text, "skills", key)


def _of_packages(book: RuleBook, sheet: Sheet) -> Iterator[Problem]:
    """Yield an Excess if they know more weapon subskills than their packages give.

    A subskill that two packages teach may take its place in either. So there is room for all if no
    set of packages has more that only it teaches than it has places.
    """
    packages = [key for key, one in book.skills.items() if one.package and sheet.trained(key)]
    current = (one for key in sheet.techniques if not (one := book.techniques[key]).retired)
    homes = [set(one.packages).intersection(packages) for one in current]
    packages = [key for key in packages if sheet.skills[key] < book.training.whole_package_from]
    for size in range(1, len(packages) + 1):
        for group in combinations(packages, size):
            # The basic strike, which comes unasked, is counted once.
            known = 1 + sum(bool(home) and home.issubset(group) for home in homes)
            places = (step(book.training.weapon_subskills, sheet.skills[key]) for key in group)
            if known > (most := 1 + sum(places) - size):
                names = listed(map(titled, group))
                text = f"that much {names} gives {counted(most, 'subskill')}, not {known}"
                yield Excess(text, "Subskills of a weapon", known - most)
                return


def _of_technique(book: RuleBook, sheet: Sheet, key: str) -> Iterator[Problem]:
    technique, name = book.techniques[key], titled(key)
    arts = [art for art in technique.packages or (MARTIAL_ARTS,) if sheet.trained(art)]
    if technique.retired:
        yield Problem(f"{name} has been retired, and nobody teaches it now", "techniques")
    elif not (arts or technique.rare):
        yield Problem(f"{name} needs training in an art that teaches it", "techniques")
    elif technique.level and not any(sheet.reaches(book, art, technique.level) for art in arts):
        yield Problem(f"{name} needs the level of {titled(technique.level)}", "techniques")
    for need in technique.needs:
        if not sheet.knows(book, need):
            yield Problem(f"{name} needs {titled(need)} first", "techniques")
