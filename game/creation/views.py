"""Each step as it stands in a draft: what is chosen, what is left, and what there is to choose."""

import textwrap
from collections.abc import Callable, Iterable, Mapping

from game.character import prerequisites
from game.character.skill_tests import Doer
from game.character.skills import skill_title
from game.creation import tables
from game.creation.draft import CharacterDraft, CreationStep
from game.creation.validation import Fault, faults
from game.help.traits import trait_effects, traits_of
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import STATS
from game.text.english import choices, counted
from game.text.matching import spoken, titled
from game.text.views import BLANK, Block, Line, Table, Tone, View

GIST = 50

# How each choice is made. Help shows these too.
USAGE: Mapping[CreationStep, str] = {
    CreationStep.NAME: "Type `name Gaunt`. With none, your Angel takes the name of your account.",
    CreationStep.PRONOUNS: "Type `pronouns he`, `pronouns she` or `pronouns they`.",
    CreationStep.OCCUPATION: "Type `occupation courier`, or any other.",
    CreationStep.AGE: "Type `age 34`, or a stage, as in `age mature`.",
    CreationStep.STATS: "Type all four, as in `stats 5 7 5 4`, or some, as in `stats health 6`. "
    "`stats roll` rolls for the points, and `stats flat` goes back.",
    CreationStep.TRAITS: "Type `traits alertness, fear of rats` to take them, and `traits remove "
    "fear` to drop one.",
    CreationStep.SKILLS: "Type `skills dodge capable, law familiar` to buy or change them, and "
    "`skills remove law` to drop one. Name any specialty: `skills language sign capable`.",
    CreationStep.STYLE: "Type `style hard`, or any other.",
    CreationStep.SUBSKILLS: "Type `subskills spin kick, sweep` to take them, and `subskills remove "
    "sweep` to drop one. With Critical Damage, `subskills critical sweep` names its attack.",
    CreationStep.GEAR: "Type `gear rope, flashlight` to buy them, and `gear remove rope` to put "
    "one back.",
    CreationStep.DESCRIPTION: "Type `description` and then what others see when they look at you.",
    CreationStep.BACKGROUND: "Type `background` and then your story. `background + <more>` adds to "
    "it, and after `background =` even a `+` or `clear` is only text.",
    CreationStep.TONGUE: "Type `tongue spanish`, or any other, if you were not born to the city's.",
}


def overview(book: RuleBook, draft: CharacterDraft) -> View:
    """Return the list of the steps, each with what is chosen in it."""
    rows = [(f"`{step}`", _gist(chosen(book, draft, step), step)) for step in CreationStep]
    hint = (
        "Type a step to see its choices, in any order. `explain <anything>` says what it means. "
        "`suggest` fills in all that is left, and `suggest <step>` just one. `review` shows the "
        "sheet and its odds, and `done` finishes. Everything is saved as you go."
    )
    return [Line("Making an Angel", Tone.TITLE), Table((), rows), BLANK, Line(hint, Tone.HINT)]


def step_page(book: RuleBook, draft: CharacterDraft, step: CreationStep) -> View:
    """Return a step's page: its options, what is chosen, its faults and how to choose."""
    options = _OPTIONS[step](book, draft) if step in _OPTIONS else []
    return [
        Line(titled(step), Tone.TITLE),
        *options,
        *[BLANK] * bool(options),
        *standing(book, draft, step),
        *warnings(one for one in faults(book, draft) if one.step is step and not one.missing),
        Line(f"{USAGE[step]} `explain {step}` has the rules.", Tone.HINT),
    ]


def standing(book: RuleBook, draft: CharacterDraft, step: CreationStep) -> View:
    """Return what is chosen in a step, and what that leaves."""
    own_words = step in (CreationStep.DESCRIPTION, CreationStep.BACKGROUND)
    text = f"{titled(step)}: {chosen(book, draft, step)}"
    lines = [Line(text, Tone.SPEECH) if own_words else Line(f"{text}.", Tone.GOOD)]
    return lines + list(map(Line, left(book, draft, step)))


def advice(book: RuleBook, before: CharacterDraft, after: CharacterDraft) -> View:
    """Return what newly taken traits do, and which skills they have newly made useless."""
    effects = [
        Line(f"{titled(key)}: {' '.join(trait_effects(book, key))}", Tone.QUIET)
        for key in after.traits
        if key not in before.traits
    ]
    wasted = [text for text in _wasted(book, after) if text not in _wasted(book, before)]
    return [*effects, *(Line(text, Tone.BAD) for text in wasted)]


def _wasted(book: RuleBook, draft: CharacterDraft) -> list[str]:
    doer = Doer(draft.sheet(book))
    return [
        f"{skill_title(key)} will be no use to you. {reason}"
        for key in draft.skills
        if (reason := doer.cannot_use(book, key))
    ]


def warnings(found: Iterable[Fault]) -> View:
    """Return a line for each fault."""
    return [Line(str(fault), Tone.HINT if fault.missing else Tone.BAD) for fault in found]


def gauges(book: RuleBook, draft: CharacterDraft) -> str:
    """Return the points that are left, as a prompt has them."""
    return (
        f"Left: {counted(draft.stats_left(book), 'stat point')}, "
        f"{counted(draft.skills_left(book), 'skill point')}"
    )


def chosen(book: RuleBook, draft: CharacterDraft, step: CreationStep) -> str:
    """Return what is chosen in a step, in words."""
    sheet, foreign = draft.sheet(book), draft.foreign(book)
    skills = [f"{skill_title(key)} {titled(level)}" for key, level in draft.skills.items()]
    subskills = [spoken(key) + " (bought)" * (key in foreign) for key in sheet.techniques]
    stats = (f"{titled(name)} {draft.stat(book, name)}" for name in STATS)
    text = {
        CreationStep.NAME: draft.name or "that of your account",
        CreationStep.PRONOUNS: draft.pronouns,
        CreationStep.OCCUPATION: spoken(draft.occupation or ""),
        CreationStep.AGE: f"{draft.years(book)}, {titled(draft.stage(book))}",
        CreationStep.STATS: ", ".join(stats)
        if draft.stats
        else f"each starts at {book.creation.least_stat}",
        CreationStep.TRAITS: traits_of(sheet),
        CreationStep.SKILLS: ", ".join([*skills, *(f"{titled(key)} sold" for key in draft.sold)]),
        CreationStep.STYLE: draft.style or "",
        CreationStep.SUBSKILLS: ", ".join(
            [*subskills, *(f"critical {spoken(k)}" for k in draft.critical)]
        ),
        CreationStep.GEAR: ", ".join(map(spoken, draft.buys)),
        CreationStep.DESCRIPTION: draft.description,
        CreationStep.BACKGROUND: draft.background,
        CreationStep.TONGUE: titled(draft.tongue or book.creation.tongue),
    }
    return text[step] or "none yet"


def _gist(text: str, step: CreationStep) -> str:
    own_words = step in (CreationStep.DESCRIPTION, CreationStep.BACKGROUND)
    return textwrap.shorten(text, GIST, placeholder=" ...") if own_words else text


def left(book: RuleBook, draft: CharacterDraft, step: CreationStep) -> list[str]:
    """Return sentences on what is left to spend, of whatever a step spends."""
    sheet, most = draft.sheet(book), book.creation.trait_points
    skill_points = f"Skill points: {draft.skills_left(book)} left of {draft.skill_points(book)}."
    source = f"rolled {draft.rolled}, for" if draft.rolled else "a flat"
    ageing = f", and {draft.ageing(book):+} for age" * bool(draft.ageing(book))
    stat_points = (
        f"Stat points: {draft.stats_left(book)} left ({source} {draft.stat_points(book)}{ageing})."
    )
    money = f"Money: ${draft.cash(book)} left of ${draft.pay(book)}."
    due = max(0, prerequisites.free_places(book, sheet))
    top = titled(draft.highest_level(book))
    return {
        CreationStep.OCCUPATION: [money],
        CreationStep.AGE: [f"{stat_points} {skill_points}"],
        CreationStep.STATS: [
            f"{stat_points} Hit Points {sheet.max_hp(book)}, Max Damage {sheet.max_damage(book)}."
        ],
        CreationStep.TRAITS: [
            f"Abilities: {draft.ability_points(book)} of {most} points. Disabilities: "
            f"{draft.disability_points(book)} of {most}. That is {draft.balance(book):+} on your "
            f"skill points, of which {draft.skills_left(book)} are left."
        ],
        CreationStep.SKILLS: [f"{skill_points} At your age, the highest level is {top}."],
        CreationStep.STYLE: [f"`subskills` has {due} more for you to pick."]
        * bool(due and draft.style),
        CreationStep.SUBSKILLS: [f"Free picks from your style: {due} left. {skill_points}"],
        CreationStep.GEAR: [money],
    }.get(step, [])


def _styles(book: RuleBook, draft: CharacterDraft) -> View:
    ways = choices(f"explain {key} style" for key in book.styles)
    return [tables.styles(book), BLANK, Line(f"For what each teaches, {ways}.")]


def _subskills(book: RuleBook, draft: CharacterDraft) -> View:
    sheet, price = draft.sheet(book), counted(book.creation.cross_style, "skill point")
    groups = {
        "Free to pick now": prerequisites.due(book, sheet),
        f"Of other styles, for {price}": prerequisites.foreign(book, sheet) if draft.style else [],
    }
    rows = [(label, ", ".join(map(spoken, keys))) for label, keys in groups.items() if keys]
    nothing = Line("Subskills come of a `style`, and of Martial Arts among your `skills`.")
    view: list[Block] = [Table((), rows) if rows else nothing]
    return view


_OPTIONS: Mapping[CreationStep, Callable[[RuleBook, CharacterDraft], View]] = {
    CreationStep.OCCUPATION: lambda book, _: [tables.occupations(book)],
    CreationStep.AGE: lambda book, _: [tables.stages(book, only_playable=True)],
    CreationStep.STATS: lambda book, _: [tables.stats()],
    CreationStep.TRAITS: lambda book, _: [tables.traits_by_points(book)],
    CreationStep.SKILLS: lambda book, _: [
        tables.skills_by_group(book),
        BLANK,
        Line(tables.prices(book)),
    ],
    CreationStep.STYLE: _styles,
    CreationStep.SUBSKILLS: _subskills,
    CreationStep.GEAR: lambda book, _: [tables.gear(book)],
}
