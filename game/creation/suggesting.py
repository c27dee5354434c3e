"""Filling in a step sensibly, around whatever has been chosen in the others."""

from collections.abc import Callable, Iterable, Mapping

from game import training
from game.creation.choosing import FIELDS, cleared, worsened
from game.creation.draft import Draft, Step, ages, highest, on_sale
from game.creation.faults import faults
from game.names import spoken
from game.prose import capital
from game.rulebook import RuleBook
from game.rulebook.cards import Item, Kit
from game.rulebook.known import FIRST_AID, LANGUAGE, MARTIAL_ARTS, STATS
from game.rulebook.skills import MARK, family
from game.tasks import Doer


def suggest(book: RuleBook, draft: Draft, step: Step | None = None) -> Draft:
    """Add to what a step has, or begin it again if it breaks a rule.

    With no step, it does so for all, but leaves alone any that is a matter of taste and is chosen.
    """
    for one in [step] if step else _SUGGESTIONS:
        broken = any(fault.step is one and not fault.missing for fault in faults(book, draft))
        chosen = any(getattr(draft, field) for field in FIELDS[one])
        if step or broken or not chosen or one in _BUDGETS:
            fill = _SUGGESTIONS.get(one)
            draft = fill(book, cleared(draft, one) if broken else draft) if fill else draft
    return draft


def _trying(book: RuleBook, draft: Draft, changes: Iterable[Callable[[Draft], Draft]]) -> Draft:
    """Each change in turn that breaks no rule."""
    for change in changes:
        after = change(draft)
        if all(fault.missing for fault in worsened(book, draft, after)):
            draft = after
    return draft


def _adding(field: str, key: str) -> Callable[[Draft], Draft]:
    return lambda draft: draft.but(**{field: tuple(dict.fromkeys((*getattr(draft, field), key)))})


def _age(book: RuleBook, draft: Draft) -> Draft:
    playable = [ages(book, key) for key, stage in book.stages.items() if stage.playable]
    years = (year for span in playable for year in span)
    return draft.but(age=min(years, key=lambda year: abs(year - book.suggested.age), default=None))


def _stats(book: RuleBook, draft: Draft) -> Draft:
    """A point at a time, to whichever is furthest short of its share."""
    shares = {name: book.suggested.stats.get(name, 1) for name in STATS}
    draft = draft.but(stats={name: draft.stat(book, name) for name in STATS})
    for _ in range(draft.stats_left(book)):
        for name in sorted(STATS, key=lambda name: (draft.stat(book, name) + 1) / shares[name]):
            after = draft.but(stats=draft.stats | {name: draft.stat(book, name) + 1})
            if after.stat(book, name) <= book.creation.most_stat and not worsened(
                book, draft, after
            ):
                draft = after
                break
    return draft


def _traits(book: RuleBook, draft: Draft) -> Draft:
    """Disabilities first, to pay for the abilities."""
    keys = sorted(book.suggested.traits, key=lambda key: book.traits[key].cost)
    return _trying(book, draft, [_adding("traits", key) for key in keys])


def _skills(book: RuleBook, draft: Draft) -> Draft:
    """Martial Arts as high as age allows, and then their trade and the basics."""
    top = highest(book, book.stages[draft.stage(book)])
    levels = book.ladder[1 : book.ladder.index(top) + 1]
    trade = book.occupations[draft.occupation or book.suggested.occupation].skills
    others = list(dict.fromkeys((*trade, *book.suggested.skills)))
    needed = [f"{LANGUAGE}{MARK}{book.creation.tongue}"] * bool(draft.tongue)
    wanted = [
        *((key, levels[0]) for key in needed),
        *((MARTIAL_ARTS, level) for level in levels),
        *((key, level) for key in others for level in levels[:2]),
    ]

    def raising(key: str, level: str) -> Callable[[Draft], Draft]:
        def change(draft: Draft) -> Draft:
            higher = max(level, draft.skills.get(key, level), key=book.ladder.index)
            return draft.but(skills=draft.skills | {key: higher})

        return change

    return _trying(book, draft, (raising(key, level) for key, level in wanted))


def _subskills(book: RuleBook, draft: Draft) -> Draft:
    """Only those that are free."""
    liked = (*book.suggested.subskills, *book.techniques)
    while due := training.due(book, draft.sheet(book)):
        draft = _adding("subskills", min(due, key=liked.index))(draft)
    known = draft.sheet(book).techniques
    attacks = sorted((key for key in known if book.techniques[key].attacks), key=liked.index)
    return _trying(book, draft, [_adding("critical", key) for key in attacks])


def _gear(book: RuleBook, draft: Draft) -> Draft:
    """What their traits make them need, and then what their skills can use."""
    brought_on = {one.apply for key in draft.traits for one in book.traits[key].triggers}
    doer = Doer(draft.sheet(book))
    skills, needs, tools = set(map(family, draft.skills)), [], []
    for kind in on_sale(book):
        match book.cards[kind]:
            case Item() as item if item.feeds in draft.focus.values() or brought_on & {*item.cures}:
                needs.append(kind)
            case Item() as item if skills.intersection(item.helps) and doer.can_use(book, kind):
                tools.append(kind)
            case Kit() if FIRST_AID in skills:
                tools.append(kind)
    return _trying(book, draft, [_adding("buys", kind) for kind in (*needs, *tools)])


def _description(book: RuleBook, draft: Draft) -> Draft:
    return draft.but(
        description=book.occupations[draft.occupation or book.suggested.occupation].looks
    )


def _background(book: RuleBook, draft: Draft) -> Draft:
    key = draft.occupation or book.suggested.occupation
    told = f"{capital(spoken(key))}. {book.occupations[key].about}"
    return draft.but(
        background=f"{told} Walked past one crime too many, and went looking for the dojo."
    )


_BUDGETS = (Step.STATS, Step.SKILLS, Step.SUBSKILLS)
# In the order in which they bear on one another.
_SUGGESTIONS: Mapping[Step, Callable[[RuleBook, Draft], Draft]] = {
    Step.OCCUPATION: lambda book, draft: draft.but(occupation=book.suggested.occupation),
    Step.AGE: _age,
    Step.TRAITS: _traits,
    Step.STATS: _stats,
    Step.STYLE: lambda book, draft: draft.but(style=book.suggested.style),
    Step.SKILLS: _skills,
    Step.SUBSKILLS: _subskills,
    Step.GEAR: _gear,
    Step.DESCRIPTION: _description,
    Step.BACKGROUND: _background,
}
