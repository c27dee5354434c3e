"""The tables of what there is to choose from. The steps, the help and the manual all show these."""

from collections import defaultdict

from game.creation.draft import ages, budget, highest, on_sale
from game.help.traits import points_of
from game.rulebook import RuleBook
from game.rulebook.sections.skills import Skill
from game.text.english import capital, listed
from game.text.matching import spoken, titled
from game.text.views import Table

STAT_USES = {
    "strength": "Most of your Hit Points, how hard you hit, and Brawling.",
    "coordination": "Martial Arts, Dodge, and every physical skill. It is how often you hit.",
    "health": "The rest of your Hit Points, and staying conscious when it hurts.",
    "intellect": "Every mental skill, noticing things, and keeping your head.",
}


def stats() -> Table:
    return Table((), [(titled(name), use) for name, use in STAT_USES.items()])


def occupations(book: RuleBook) -> Table:
    rows = [(spoken(key), f"${one.pay}", one.about) for key, one in book.occupations.items()]
    return Table(("Occupation", "Pay", "Who they are"), rows)


def stages(book: RuleBook, only_playable: bool = False) -> Table:
    rows = [
        (
            titled(key),
            f"{ages(book, key)[0]}-{ages(book, key)[-1]}",
            str(budget(book, one)),
            f"{one.stats:+}",
            titled(highest(book, one)) + ("" if one.playable else " (not for players)"),
        )
        for key, one in book.stages.items()
        if one.playable or not only_playable
    ]
    return Table(("Stage", "Ages", "Skill points", "Stats", "Highest level"), rows)


def traits_by_points(book: RuleBook) -> Table:
    groups = defaultdict[str, list[str]](list)
    for key, trait in book.traits.items():
        if not trait.retired:
            groups[points_of(trait)].append(spoken(key))
    return Table((), [(label, ", ".join(names)) for label, names in groups.items()])


def group_of(skill: Skill) -> str:
    """Return the heading that a skill is listed under, or "" if it has none."""
    return skill.group or ("special" if skill.special else "package" if skill.package else "")


def skills_by_group(book: RuleBook) -> Table:
    groups = defaultdict[str, list[str]](list)
    for key, skill in book.skills.items():
        groups[group_of(skill)].append(spoken(key))
    return Table(
        (), [(capital(group), ", ".join(names)) for group, names in groups.items() if group]
    )


def prices(book: RuleBook) -> str:
    """Return the sentence that says what each level of skill costs."""
    levels = (
        f"{titled(level)} ({book.levels[level].bonus:+}) {cost}"
        for level, cost in book.creation.costs.items()
    )
    return f"In skill points, the levels cost: {listed(levels)}."


def styles(book: RuleBook) -> Table:
    return Table((), [(key, one.about) for key, one in book.styles.items()])


def gear(book: RuleBook) -> Table:
    rows = [
        (spoken(key), f"${book.cards[key].price}", book.cards[key].about) for key in on_sale(book)
    ]
    return Table(("Thing", "Price", "What it is"), rows)
