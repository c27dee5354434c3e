"""Filling in a step sensibly, around whatever has been chosen in the others."""

from collections.abc import Callable, Iterable, Mapping

from game.character import prerequisites
from game.character.skill_tests import Doer
from game.creation.choices import FIELDS, cleared, new_faults
from game.creation.draft import CharacterDraft, CreationStep, on_sale, playable_ages
from game.creation.validation import faults
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import (
    FIRST_AID,
    HEARING,
    LANGUAGE,
    LIP_READING,
    MARTIAL_ARTS,
    STATS,
)
from game.rulebook.sections.creation import Occupation
from game.rulebook.sections.gear import Item, Kit
from game.rulebook.sections.skills import MARK, family
from game.text.english import capital
from game.text.matching import spoken


def suggest(
    book: RuleBook, draft: CharacterDraft, step: CreationStep | None = None
) -> CharacterDraft:
    """Return the draft with a step filled in, once it has lost whatever breaks a rule.

    With no step, it does so for all, but leaves alone any that is a matter of taste and is chosen.
    """
    if step:
        return _filled(book, draft, step, adding=step in _LISTS)
    # Subskills from other styles can leave too few points for the Martial Arts that they need.
    for start in (draft, cleared(draft, CreationStep.SUBSKILLS)):
        for one in _SUGGESTIONS:
            start = _filled(book, start, one, adding=one in _BUDGETS)
        if not faults(book, start):
            break
    return start


def _filled(
    book: RuleBook, draft: CharacterDraft, step: CreationStep, adding: bool
) -> CharacterDraft:
    if step not in _SUGGESTIONS:
        return draft
    found = [fault for fault in faults(book, draft) if fault.step is step]
    # A skill that is missing needs room made for it, and a trait something to be about.
    if any(
        step in (CreationStep.SKILLS, CreationStep.TRAITS) or not fault.missing for fault in found
    ):
        draft = _salvaged(book, draft, step)
    chosen = any(getattr(draft, field) for field in FIELDS[step])
    return _SUGGESTIONS[step](book, draft) if adding or not chosen else draft


def _salvaged(book: RuleBook, draft: CharacterDraft, step: CreationStep) -> CharacterDraft:
    """Return the draft with as much of a step as the rules allow, earliest choices first."""
    changes: list[Callable[[CharacterDraft], CharacterDraft]] = []
    if step is CreationStep.SKILLS:
        top = draft.highest_level(book)
        wanted = _needed(book, draft) | {MARTIAL_ARTS: top} | draft.skills
        changes += [_adding("sold", key) for key in draft.sold]
        changes += [
            _raising(book, key, level)
            for key, most in wanted.items()
            for level in book.ladder[1 : book.ladder.index(most) + 1]
        ]
    elif step is CreationStep.SUBSKILLS:
        changes += [_adding("subskills", key) for key in draft.subskills]
        changes += [_adding("critical", key) for key in draft.critical]
    elif step is CreationStep.TRAITS:
        # Disabilities first, to pay for the abilities, and a chosen focus before any other.
        keys = sorted(
            draft.traits, key=lambda key: (book.traits[key].cost > 0, key not in draft.focus)
        )
        changes += [_taking(book, key, draft.focus.get(key)) for key in keys]
    elif step is CreationStep.GEAR:
        changes += [_adding("buys", key) for key in draft.buys]
    return _trying(book, cleared(draft, step), changes)


def _trying(
    book: RuleBook,
    draft: CharacterDraft,
    changes: Iterable[Callable[[CharacterDraft], CharacterDraft]],
) -> CharacterDraft:
    """Return the draft after each of the changes, in turn, that breaks no rule."""
    for change in changes:
        after = change(draft)
        if _is_allowed(book, draft, after):
            draft = after
    return draft


def _adding(field: str, key: str) -> Callable[[CharacterDraft], CharacterDraft]:
    return lambda draft: draft.but(**{field: tuple(dict.fromkeys((*getattr(draft, field), key)))})


def _taking(
    book: RuleBook, key: str, chosen: str | None
) -> Callable[[CharacterDraft], CharacterDraft]:
    """Return a change that takes a trait, about what was `chosen` or the first thing allowed."""

    def take(draft: CharacterDraft) -> CharacterDraft:
        taken = _adding("traits", key)(draft)
        if key in draft.focus or not (foci := book.foci_of(key)):
            return taken
        ways = (
            taken.but(focus=taken.focus | {key: one})
            for one in sorted(foci, key=lambda one: one != chosen)
        )
        return next((way for way in ways if _is_allowed(book, draft, way)), draft)

    return take


def _is_allowed(book: RuleBook, before: CharacterDraft, after: CharacterDraft) -> bool:
    return all(fault.missing for fault in new_faults(book, before, after))


def _age(book: RuleBook, draft: CharacterDraft) -> CharacterDraft:
    playable = playable_ages(book)
    years = (year for span in playable for year in span)
    return draft.but(age=min(years, key=lambda year: abs(year - book.suggested.age), default=None))


def _stats(book: RuleBook, draft: CharacterDraft) -> CharacterDraft:
    """Spend the stat points one at a time, on whichever is furthest short of its share."""
    shares = {name: book.suggested.stats.get(name, 1) for name in STATS}
    draft = draft.but(stats={name: draft.stat(book, name) for name in STATS})
    for _ in range(draft.stats_left(book)):
        for name in sorted(STATS, key=lambda name: (draft.stat(book, name) + 1) / shares[name]):
            after = draft.but(stats=draft.stats | {name: draft.stat(book, name) + 1})
            if after.stat(book, name) <= book.creation.most_stat and not new_faults(
                book, draft, after
            ):
                draft = after
                break
    return draft


def _traits(book: RuleBook, draft: CharacterDraft) -> CharacterDraft:
    """Take the traits of their trade: disabilities first, to pay for the abilities."""
    keys = sorted(
        _trade(book, draft).traits or book.suggested.traits, key=lambda key: book.traits[key].cost
    )
    return _trying(book, draft, [_taking(book, key, None) for key in keys])


def _skills(book: RuleBook, draft: CharacterDraft) -> CharacterDraft:
    """Buy Martial Arts as high as age allows, and then their trade and the basics."""
    top = draft.highest_level(book)
    levels = book.ladder[1 : book.ladder.index(top) + 1]
    doer, liked = Doer(draft.sheet(book)), (*_trade(book, draft).skills, *book.suggested.skills)
    lips = [LIP_READING] * doer.lacks(book, HEARING)
    others = [key for key in dict.fromkeys((*lips, *liked)) if not doer.cannot_use(book, key)]
    wanted = [
        *_needed(book, draft).items(),
        *((MARTIAL_ARTS, level) for level in levels),
        *((key, level) for key in others for level in levels[:2]),
    ]
    return _trying(book, draft, (_raising(book, key, level) for key, level in wanted))


def _trade(book: RuleBook, draft: CharacterDraft) -> Occupation:
    return book.occupations[draft.occupation or book.suggested.occupation]


def _style(book: RuleBook, draft: CharacterDraft) -> CharacterDraft:
    return draft.but(style=_trade(book, draft).style or book.suggested.style)


def _needed(book: RuleBook, draft: CharacterDraft) -> dict[str, str]:
    """Return the skills that they must have: the city's language, if not born to it."""
    return {f"{LANGUAGE}{MARK}{book.creation.tongue}": book.ladder[1]} if draft.tongue else {}


def _raising(book: RuleBook, key: str, level: str) -> Callable[[CharacterDraft], CharacterDraft]:
    def change(draft: CharacterDraft) -> CharacterDraft:
        higher = max(level, draft.skills.get(key, level), key=book.ladder.index)
        return draft.but(skills=draft.skills | {key: higher})

    return change


def _subskills(book: RuleBook, draft: CharacterDraft) -> CharacterDraft:
    """Take the subskills that are free, and put any Critical Damage on their attacks."""
    liked = (*book.suggested.subskills, *book.techniques)
    while due := prerequisites.due(book, draft.sheet(book)):
        draft = _adding("subskills", min(due, key=liked.index))(draft)
    known = draft.sheet(book).techniques
    attacks = sorted((key for key in known if book.techniques[key].attacks), key=liked.index)
    return _trying(book, draft, [_adding("critical", key) for key in attacks])


def _gear(book: RuleBook, draft: CharacterDraft) -> CharacterDraft:
    """Buy what their traits make them need, and then what their skills can use."""
    brought_on = {one.apply for key in draft.traits for one in book.traits[key].triggers}
    doer = Doer(draft.sheet(book))
    skills, needs, tools = set(map(family, draft.skills)), [], []
    for kind in on_sale(book):
        match book.cards[kind]:
            case Item() as item if item.feeds in draft.focus.values() or brought_on & item.relieves:
                needs.append(kind)
            case Item() as item if skills.intersection(item.helps) and doer.can_use(book, kind):
                tools.append(kind)
            case Kit() if FIRST_AID in skills:
                tools.append(kind)
    return _trying(book, draft, [_adding("buys", kind) for kind in (*needs, *tools)])


def _description(book: RuleBook, draft: CharacterDraft) -> CharacterDraft:
    return draft.but(description=_trade(book, draft).looks)


def _background(book: RuleBook, draft: CharacterDraft) -> CharacterDraft:
    key = draft.occupation or book.suggested.occupation
    told = f"{capital(spoken(key))}. {book.occupations[key].about}"
    return draft.but(
        background=f"{told} Walked past one crime too many, and went looking for the dojo."
    )


_BUDGETS = (CreationStep.STATS, CreationStep.SKILLS, CreationStep.SUBSKILLS)
_LISTS = (*_BUDGETS, CreationStep.TRAITS, CreationStep.GEAR)
# In the order in which they bear on one another.
_SUGGESTIONS: Mapping[CreationStep, Callable[[RuleBook, CharacterDraft], CharacterDraft]] = {
    CreationStep.OCCUPATION: lambda book, draft: draft.but(occupation=book.suggested.occupation),
    CreationStep.AGE: _age,
    CreationStep.TRAITS: _traits,
    CreationStep.STATS: _stats,
    CreationStep.STYLE: _style,
    CreationStep.SKILLS: _skills,
    CreationStep.SUBSKILLS: _subskills,
    CreationStep.GEAR: _gear,
    CreationStep.DESCRIPTION: _description,
    CreationStep.BACKGROUND: _background,
}
