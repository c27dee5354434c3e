"""The rules of making a character, as the ways in which a draft can fall short of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from game.character import prerequisites
from game.character.sheet import Sheet
from game.character.skills import skill_title, skill_words
from game.creation.draft import CharacterDraft, CreationStep, playable_ages
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import LANGUAGE, MARTIAL_ARTS, STATS
from game.rulebook.sections.skills import MARK
from game.text.english import capital, choices, counted, listed
from game.text.matching import spoken, titled

PHYSICAL = STATS[:3]


@dataclass(frozen=True, slots=True)
class Fault:
    """A `rule` that is broken, `by` so much, and the step that can mend it.

    What is only `missing` is no reason to refuse a choice, though it stops the draft being done.
    """

    step: CreationStep
    rule: str
    text: str
    by: int = 1
    missing: bool = False

    def __str__(self) -> str:
        return self.text if self.missing else f"{self.rule}: {self.text}"


def faults(book: RuleBook, draft: CharacterDraft) -> list[Fault]:
    """Return every rule that a draft breaks. With none, it is a legal character."""
    sheet = draft.sheet(book)
    return [
        *_of_the_person(book, draft),
        *_of_stats(book, draft),
        *_of_traits(book, draft),
        *_of_skills(book, draft, sheet),
        *_of_training(book, draft, sheet),
    ]


def _missing(step: CreationStep, text: str) -> Fault:
    return Fault(step, step, text, missing=True)


def _of_the_person(book: RuleBook, draft: CharacterDraft) -> Iterator[Fault]:
    if not draft.occupation:
        yield _missing(CreationStep.OCCUPATION, "Choose an `occupation`.")
    if not draft.description:
        yield _missing(CreationStep.DESCRIPTION, "Write a `description`, for others to see.")
    playable = playable_ages(book)
    if not any(draft.years(book) in span for span in playable):
        spans = listed((f"{span[0]} to {span[-1]}" for span in playable), "or")
        yield Fault(
            CreationStep.AGE, "Playable ages", f"an Angel begins at {spans}.", draft.years(book)
        )
    if (short := -draft.cash(book)) > 0:
        text = f"that is ${short} more than your ${draft.pay(book)}. `gear remove` puts one back."
        yield Fault(CreationStep.GEAR, "A week's pay", text, short)


def _of_stats(book: RuleBook, draft: CharacterDraft) -> Iterator[Fault]:
    rules, ageing = book.creation, draft.ageing(book)
    scores = {name: draft.stat(book, name) for name in STATS}
    if not draft.stats:
        yield _missing(CreationStep.STATS, "Share out your `stats`.")
    for name, score in scores.items():
        least = rules.least_aged if ageing < 0 and name in PHYSICAL else rules.least_stat
        if not least <= score <= rules.most_stat:
            text = f"{titled(name)} must be from {least} to {rules.most_stat}, and not {score}."
            yield Fault(CreationStep.STATS, f"Limits of {titled(name)}", text, score)
    if (over := -draft.stats_left(book)) > 0:
        has = draft.stat_points(book) + ageing
        text = f"those come to {has + over}, and you have {has}. Lower one of the others first."
        yield Fault(CreationStep.STATS, "Stat points", text, over)
    # Before age, each stat was within its limits, and the three took all the adjustment.
    sunk = sum(max(0, rules.least_stat - scores[name]) for name in PHYSICAL)
    most_intellect = draft.stat_points(book) - rules.least_stat * len(PHYSICAL)
    too_much = sum(scores[name] for name in PHYSICAL) - rules.most_stat * len(PHYSICAL) - ageing
    if (
        over := max(ageing < 0 and sunk + ageing, scores["intellect"] - most_intellect, too_much)
    ) > 0:
        text = (
            f"its {ageing:+} goes on Strength, Coordination and Health, once each has had from "
            f"{rules.least_stat} to {rules.most_stat} points."
        )
        yield Fault(CreationStep.STATS, "Age and stats", text, over)


def _of_traits(book: RuleBook, draft: CharacterDraft) -> Iterator[Fault]:
    most = book.creation.trait_points
    for side, points in (
        ("abilities", draft.ability_points(book)),
        ("disabilities", draft.disability_points(book)),
    ):
        if points > most:
            text = f"{most} points at most, and those make {points}. `traits remove` drops one."
            yield Fault(CreationStep.TRAITS, f"The limit on {side}", text, points)
    for one, other in combinations(draft.traits, 2):
        pair = f"{titled(one)} and {titled(other)}"
        if book.clash(one, other):
            yield Fault(CreationStep.TRAITS, pair, "nobody can have both. Choose one.")
        elif one in draft.focus and draft.focus[one] == draft.focus.get(other):
            yield Fault(CreationStep.TRAITS, pair, "the two must be about different things.")
    lacked = {aspect for key in draft.traits for aspect in book.traits[key].lacks}
    for key in draft.traits:
        if book.traits[key].retired:
            text = f"it has been retired. `traits remove {spoken(key)}` drops it."
            yield Fault(CreationStep.TRAITS, titled(key), text)
        foci = [one for one in book.foci_of(key) if book.foci[one].needs not in lacked]
        if draft.focus.get(key) not in (foci if book.traits[key].focus else [None]):
            ways = choices(f"traits {spoken(key)} {spoken(one)}" for one in foci)
            text = f"say what it is about: {ways}." if foci else "it is not about anything."
            if foci and key not in draft.focus:
                yield _missing(CreationStep.TRAITS, f"{titled(key)}: {text}")
            else:
                yield Fault(CreationStep.TRAITS, titled(key), text)


def _of_skills(book: RuleBook, draft: CharacterDraft, sheet: Sheet) -> Iterator[Fault]:
    stage = draft.stage(book)
    top = draft.highest_level(book)
    for key, level in draft.skills.items():
        if book.ladder.index(level) > book.ladder.index(top):
            text = (
                f"no {titled(stage)} begins above {titled(top)}. Take `skills {skill_words(key)} "
                f"{top}`, and `train` the rest in play."
            )
            yield Fault(
                CreationStep.SKILLS, f"Age and {skill_title(key)}", text, book.ladder.index(level)
            )
        if key in draft.sold:
            text = f"it cannot be both sold and learnt. `skills remove {key}` undoes both."
            yield Fault(CreationStep.SKILLS, skill_title(key), text)
        if sheet.is_fluent(book, key):
            text = f"you are fluent already. `skills remove {skill_words(key)}` frees the points."
            yield Fault(CreationStep.SKILLS, skill_title(key), text)
    if (over := -draft.skills_left(book)) > 0:
        text = (
            f"that is {counted(over, 'point')} more than the {draft.skill_points(book)} that your "
            "age and traits give. Lower a skill, or `skills remove` one."
        )
        yield Fault(CreationStep.SKILLS, "Skill points", text, over)
    local = f"{LANGUAGE}{MARK}{book.creation.tongue}"
    if local != sheet.first_language(book) and local not in draft.skills:
        yield _missing(
            CreationStep.SKILLS, f"Learn the city's language: `skills {skill_words(local)}`."
        )


def _of_training(book: RuleBook, draft: CharacterDraft, sheet: Sheet) -> Iterator[Fault]:
    """Yield the faults of style and subskills.

    Subskills may be picked first. They are then judged as if Martial Arts were at its best.
    """
    trained = MARTIAL_ARTS in draft.skills
    picked = any(book.techniques[key].styles for key in (*draft.subskills, *draft.critical))
    if (trained or picked) and not draft.style:
        yield _missing(CreationStep.STYLE, "Choose a `style` for your Martial Arts.")
    top = draft.highest_level(book)
    hopeful = sheet if trained else draft.but(skills={MARTIAL_ARTS: top} | draft.skills).sheet(book)
    if not trained and any(prerequisites.breaches(book, sheet)):
        advanced = [key for key in draft.skills if book.skill(key).advanced]
        names = listed(map(titled, dict.fromkeys((*advanced, *draft.subskills, *draft.critical))))
        yield _missing(CreationStep.SKILLS, f"For {names}, take `skills martial arts {top}`.")
    for breach in prerequisites.breaches(book, hopeful):
        step = CreationStep.SKILLS if breach.where[0] == "skills" else CreationStep.SUBSKILLS
        if not draft.style and step is CreationStep.SUBSKILLS:
            continue
        if isinstance(breach, prerequisites.Excess):
            text = f"{breach}. More comes of `skills`, and `subskills remove` drops one."
            yield Fault(step, breach.rule, text, breach.by)
        else:
            yield Fault(step, "Training", f"{capital(str(breach))}. See `help {step}`.")
