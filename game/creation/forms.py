"""A draft as a form. Each field sends the command for its step, so the same rules judge it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import get_args

from game.character import prerequisites
from game.character.skills import skill_title, skill_words
from game.creation import tables, views
from game.creation.draft import (
    LONGEST_BACKGROUND,
    LONGEST_DESCRIPTION,
    CharacterDraft,
    CreationStep,
    on_sale,
)
from game.creation.validation import faults
from game.help.traits import points_of
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import MARTIAL_ARTS, STATS
from game.rulebook.sections.skills import MARK
from game.text.controls import Button, Choice, Control, Controls, Entry, Tick
from game.text.english import Pronouns, capital
from game.text.matching import spoken, titled
from game.text.views import Block, Line, Tone, View

_SAVED = "Choose as much or as little as you like, in any order. It is saved as you go."


def form(book: RuleBook, draft: CharacterDraft, has_gear: bool) -> View:
    """Return the play page's form for a draft."""
    found = faults(book, draft)
    done = Button("Finish", "done", leads=not found, submits=True)
    if draft.stats_left(book) and not found:
        done = Button("Finish, with stat points unspent", "done anyway", submits=True)
    return [
        Line("Make an Angel", Tone.TITLE),
        Controls([Button("Fill in the rest for me", "suggest", bool(found))], note=_SAVED),
        Controls(list(_who(book, draft)), "Who you are", look="fields"),
        Controls(
            list(_stats(book, draft)), "Stats", _left(book, draft, CreationStep.STATS), "fields"
        ),
        Controls(
            list(_training(book, draft)),
            "Training",
            _left(book, draft, CreationStep.SKILLS),
            "fields",
        ),
        _fold(book, draft, CreationStep.SUBSKILLS, _subskills(book, draft)),
        *_skills(book, draft),
        _fold(book, draft, CreationStep.TRAITS, _traits(book, draft)),
        *[_fold(book, draft, CreationStep.GEAR, _gear(book, draft))] * has_gear,
        Controls(list(_story(draft)), "Your story", look="fold"),
        *views.warnings(found),
        Controls([Button("Try against thugs", "odds"), done]),
    ]


def _left(book: RuleBook, draft: CharacterDraft, step: CreationStep) -> str:
    return " ".join(views.left(book, draft, step))


def _fold(
    book: RuleBook, draft: CharacterDraft, step: CreationStep, items: Iterator[Control]
) -> Controls:
    note = f"{capital(views.chosen(book, draft, step))}. {_left(book, draft, step)}"
    return Controls(list(items), titled(step), note, "fold")


def _paragraph(label: str, step: CreationStep, value: str, most: int) -> Entry:
    note = f"One paragraph, of up to {most:,} characters."
    return Entry(label, f"{step} =", value, "paragraph", if_empty=f"{step} clear", note=note)


def _who(book: RuleBook, draft: CharacterDraft) -> Iterator[Control]:
    note = "One word. Left empty, it is that of your account."
    yield Entry(
        "Street name",
        f"{CreationStep.NAME} =",
        draft.name,
        if_empty=f"{CreationStep.NAME} clear",
        note=note,
    )
    pronouns = [(one, one) for one in get_args(Pronouns.__value__)]
    yield Choice("Pronouns", CreationStep.PRONOUNS, pronouns, draft.pronouns)
    jobs = [(key, f"{titled(key)} (${one.pay})") for key, one in book.occupations.items()]
    about = book.occupations[draft.occupation].about if draft.occupation else ""
    yield Choice("Occupation", CreationStep.OCCUPATION, jobs, draft.occupation or "", about)
    yield Entry(
        "Age",
        CreationStep.AGE,
        str(draft.years(book)),
        "number",
        if_empty=f"{CreationStep.AGE} clear",
    )


def _stats(book: RuleBook, draft: CharacterDraft) -> Iterator[Control]:
    scores = [
        (str(n), str(n)) for n in range(book.creation.least_stat, book.creation.most_stat + 1)
    ]
    for name in STATS:
        now = str(draft.stat(book, name))
        options = scores if (now, now) in scores else [*scores, (now, now)]
        yield Choice(titled(name), f"stats {name}", options, now, tables.STAT_USES[name])
    way = "flat" if draft.rolled else "roll"
    yield Tick("Roll for my points", f"stats {way}", bool(draft.rolled), "An account rolls once.")


def _training(book: RuleBook, draft: CharacterDraft) -> Iterator[Control]:
    about = book.styles[draft.style].about if draft.style else ""
    styles = [(key, titled(key)) for key in book.styles]
    yield Choice("Fighting style", CreationStep.STYLE, styles, draft.style or "", about)
    yield _level(book, draft, MARTIAL_ARTS)


def _level(book: RuleBook, draft: CharacterDraft, key: str) -> Choice:
    levels = [(level, f"{titled(level)} ({cost})") for level, cost in book.creation.costs.items()]
    about = book.skills[key.partition(MARK)[0]].about
    command = f"skills {skill_words(key)}"
    return Choice(
        skill_title(key), command, [("none", "None"), *levels], draft.skills.get(key, "none"), about
    )


def _skills(book: RuleBook, draft: CharacterDraft) -> Iterator[Block]:
    groups = defaultdict[str, list[str]](list)
    for key, skill in book.skills.items():
        own = [one for one in draft.skills if one.startswith(key + MARK)]
        listed = [f"{key}{MARK}{one}" for one in skill.specialties if one not in book.skills]
        if tables.group_of(skill) and key != MARTIAL_ARTS:
            groups[tables.group_of(skill)] += dict.fromkeys(
                [*(listed if skill.needs_specialty else [key]), *own]
            )
    for group, keys in groups.items():
        taken = ", ".join(
            f"{skill_title(key)} {titled(draft.skills[key])}" for key in keys if key in draft.skills
        )
        yield Controls(
            [_level(book, draft, key) for key in keys], f"{capital(group)} skills", taken, "fold"
        )


def _tick(step: CreationStep, key: str, taken: bool, label: str, about: str) -> Tick:
    return Tick(label, f"{step} {'remove ' * taken}{spoken(key)}", taken, about)


def _subskills(book: RuleBook, draft: CharacterDraft) -> Iterator[Control]:
    sheet = draft.sheet(book)
    free, foreign = (
        prerequisites.due(book, sheet),
        prerequisites.foreign(book, sheet) if draft.style else [],
    )
    price = f" ({book.creation.cross_style} points)"
    for key in prerequisites.subskills(book):
        if key in (*draft.subskills, *free, *foreign):
            label = titled(key) + price * (key in foreign or key in draft.foreign(book))
            yield _tick(
                CreationStep.SUBSKILLS,
                key,
                key in draft.subskills,
                label,
                book.techniques[key].about,
            )


def _traits(book: RuleBook, draft: CharacterDraft) -> Iterator[Control]:
    for key, trait in book.traits.items():
        taken = key in draft.traits
        if taken or not trait.retired:
            yield _tick(
                CreationStep.TRAITS,
                key,
                taken,
                titled(key),
                f"{capital(points_of(trait))}. {trait.about}",
            )
        if taken and (foci := [(spoken(one), spoken(one)) for one in book.foci_of(key)]):
            now = spoken(draft.focus.get(key, ""))
            yield Choice(f"{titled(key)}: of what?", f"traits {spoken(key)}", foci, now)


def _gear(book: RuleBook, draft: CharacterDraft) -> Iterator[Control]:
    for key in on_sale(book):
        card = book.cards[key]
        yield _tick(
            CreationStep.GEAR, key, key in draft.buys, f"{titled(key)} (${card.price})", card.about
        )


def _story(draft: CharacterDraft) -> Iterator[Control]:
    yield _paragraph(
        "What others see", CreationStep.DESCRIPTION, draft.description, LONGEST_DESCRIPTION
    )
    yield _paragraph("Background", CreationStep.BACKGROUND, draft.background, LONGEST_BACKGROUND)
    tongue = titled(draft.tongue or "")
    yield Entry(
        "First language", CreationStep.TONGUE, tongue, if_empty=f"{CreationStep.TONGUE} clear"
    )
