"""Reading a choice as it is typed, and making it or refusing it."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import get_args

from game.character import experience
from game.character.skills import find_one_skill, skill_title
from game.creation.draft import (
    LONGEST_BACKGROUND,
    LONGEST_DESCRIPTION,
    CharacterDraft,
    CreationStep,
    Profile,
    ages,
    on_sale,
)
from game.creation.validation import Fault, faults
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import LANGUAGE, STATS
from game.rulebook.sections.skills import MARK
from game.text.english import Pronouns, choices, listed
from game.text.matching import did_you_mean, fold, match_names, match_phrase, spoken, titled
from game.text.refusal import Refusal, which_of

MOST_AT_ONCE = 40
MOST_STAT = 20

_REMOVE = re.compile(r"(?:remove|drop) (.+)")
_LINK = re.compile(r"^(?:of|to|with|for|about) ")
_NUMBER = re.compile(r"[0-9]{1,3}")
_NAMED_NUMBER = re.compile(r"([a-z]+) ?[:=]? ?([0-9]{1,3})\b")

# What each step sets, and so what `clear` takes back.
FIELDS: Mapping[CreationStep, tuple[str, ...]] = {step: (step.value,) for step in CreationStep} | {
    CreationStep.TRAITS: ("traits", "focus"),
    CreationStep.SKILLS: ("skills", "sold"),
    CreationStep.SUBSKILLS: ("subskills", "critical"),
    CreationStep.GEAR: ("buys",),
}


def choose(book: RuleBook, draft: CharacterDraft, step: CreationStep, typed: str) -> CharacterDraft:
    """Return the draft with a choice made, or raise a Refusal that names the rule.

    A choice is refused only for what it breaks in its own step. What it upsets in another is left
    for `faults` to report, so that steps can be taken in any order.
    """
    if fold(typed) == "clear":
        return cleared(draft, step)
    if step is CreationStep.NAME:
        return draft.but(name=own_words(typed))
    if step in (CreationStep.PRONOUNS, CreationStep.DESCRIPTION, CreationStep.BACKGROUND):
        return edit_profile(draft, step, typed)
    after, text = draft, fold(typed)
    if step in _SINGLE:
        after = _SINGLE[step](book, draft, text)
    else:
        removing = _REMOVE.fullmatch(text)
        items = list(filter(None, map(str.strip, (removing[1] if removing else text).split(","))))
        if not 0 < len(items) <= MOST_AT_ONCE:
            raise Refusal(f"Name from 1 to {MOST_AT_ONCE} at a time, with commas between them.")
        for item in items:
            after = _LISTS[step](book, after, item.removeprefix("add "), bool(removing))
    for fault in new_faults(book, draft, after):
        spends = step is CreationStep.SUBSKILLS and fault.step is CreationStep.SKILLS
        if not fault.missing and (fault.step is step or spends):
            raise Refusal(str(fault))
    return after


def edit_profile[P: Profile](profile: P, step: CreationStep, typed: str) -> P:
    """Return a profile with new pronouns, description or background. It serves in play too."""
    if fold(typed) == "clear":
        return profile.but(**{step.value: getattr(Profile(), step)})
    if step is CreationStep.PRONOUNS:
        word = re.split("[/ ]", fold(typed))[0]
        if word not in (known := get_args(Pronouns.__value__)):
            raise Refusal(f"The game can write {choices(f'pronouns {one}' for one in known)}.")
        return profile.but(pronouns=word)
    first, _, more = typed.partition(" ")
    text = f"{getattr(profile, step)} {more}".strip() if first == "+" else own_words(typed)
    most = LONGEST_DESCRIPTION if step is CreationStep.DESCRIPTION else LONGEST_BACKGROUND
    if len(text) > most:
        raise Refusal(f"A {step} has {most} characters at most. Cut {len(text) - most} from that.")
    return profile.but(**{step.value: text})


def own_words(typed: str) -> str:
    """Return text without its `= `, after which even `clear` and a leading `+` are only text."""
    return typed.removeprefix("= ").lstrip()


def cleared(draft: CharacterDraft, step: CreationStep) -> CharacterDraft:
    """Return the draft with one step's choices taken back."""
    return draft.but(**{field: getattr(CharacterDraft(), field) for field in FIELDS[step]})


def new_faults(book: RuleBook, before: CharacterDraft, after: CharacterDraft) -> list[Fault]:
    """Return the faults that a change has brought about, or added to."""
    was = faults(book, before)
    return [
        fault
        for fault in faults(book, after)
        if fault not in was and not any(one.rule == fault.rule and one.by > fault.by for one in was)
    ]


def _one_of(typed: str, keys: Collection[str], step: CreationStep, kind: str) -> str:
    names = {spoken(key): key for key in keys}
    found = match_names(re.sub("^an? ", "", spoken(typed)), names)
    if len(found) > 1:
        raise which_of(found)
    if not found:
        guess = did_you_mean(typed, names)
        raise Refusal(f"'{typed}' is not {kind}.{guess} `{step}` lists them.")
    return names[found[0]]


def _occupation(book: RuleBook, draft: CharacterDraft, typed: str) -> CharacterDraft:
    key = _one_of(typed, book.occupations, CreationStep.OCCUPATION, "one of the occupations")
    return draft.but(occupation=key)


def _style(book: RuleBook, draft: CharacterDraft, typed: str) -> CharacterDraft:
    return draft.but(
        style=_one_of(typed.removesuffix(" style"), book.styles, CreationStep.STYLE, "a style")
    )


def _age(book: RuleBook, draft: CharacterDraft, typed: str) -> CharacterDraft:
    if _NUMBER.fullmatch(typed) and int(typed):
        return draft.but(age=int(typed))
    span = ages(book, _one_of(typed, book.stages, CreationStep.AGE, "an age or a stage of life"))
    return draft if draft.years(book) in span else draft.but(age=span[len(span) // 2])


def _tongue(book: RuleBook, draft: CharacterDraft, typed: str) -> CharacterDraft:
    tongue = find_one_skill(book, f"{LANGUAGE} {typed}", CreationStep.TONGUE).partition(MARK)[2]
    return draft.but(tongue=None if tongue == book.creation.tongue else tongue)


def _stats(book: RuleBook, draft: CharacterDraft, typed: str) -> CharacterDraft:
    words = typed.replace(",", " ").split()
    if len(words) == len(STATS) and all(map(_NUMBER.fullmatch, words)):
        scores = dict(zip(STATS, map(int, words), strict=True))
    else:
        pairs = _NAMED_NUMBER.findall(typed)
        if not pairs or _NAMED_NUMBER.sub("", typed).strip(" ,"):
            raise Refusal(
                f"Give {listed(map(titled, STATS))} in that order, as in `stats 5 7 5 4`, or name "
                "them, as in `stats health 6, intellect 3`."
            )
        scores = {_one_of(name, STATS, CreationStep.STATS, "a stat"): int(n) for name, n in pairs}
    rules = book.creation
    for name, score in scores.items():
        if not 0 < score <= MOST_STAT:
            limits = f"it must be from {rules.least_stat} to {rules.most_stat}, and not {score}"
            raise Refusal(f"Limits of {titled(name)}: {limits}.")
    return draft.but(stats=draft.stats | scores)


def _trait(book: RuleBook, draft: CharacterDraft, typed: str, removing: bool) -> CharacterDraft:
    words = fold(re.sub("[-:()]", " ", typed))
    found, rest = match_phrase(words, {spoken(key): key for key in book.traits})
    whole = [key for key in found.values() if not rest or book.traits[key].focus]
    if len(whole) != 1:
        whole, rest = [_one_of(words, book.traits, CreationStep.TRAITS, "a trait")], ""
    key = whole[0]
    focus = {name: one for name, one in draft.focus.items() if name != key}
    if removing:
        return draft.but(traits=_without(draft.traits, key, CreationStep.TRAITS), focus=focus)
    if not rest:
        return draft.but(traits=_with(draft.traits, key))
    foci = {spoken(one): one for one in book.foci_of(key)}
    if len(names := match_names(_LINK.sub("", rest), foci)) != 1:
        ways = choices(f"traits {spoken(key)} {name}" for name in names or foci)
        raise Refusal(f"{titled(key)}: say what it is about: {ways}.")
    return draft.but(traits=_with(draft.traits, key), focus=focus | {key: foci[names[0]]})


def _skill(book: RuleBook, draft: CharacterDraft, typed: str, removing: bool) -> CharacterDraft:
    if selling := typed.startswith("sell "):
        typed = typed.removeprefix("sell ")
    typed, level = _split_level(book, typed)
    key = find_one_skill(book, typed, CreationStep.SKILLS)
    if removing and key not in (*draft.skills, *draft.sold):
        raise Refusal(f"You have not taken {skill_title(key)}. `skills` shows what you have.")
    skills = {name: one for name, one in draft.skills.items() if name != key}
    sold = tuple(name for name in draft.sold if name != key)
    if selling and not removing:
        if key not in book.sellable:
            raise Refusal(
                f"Only {listed(map(titled, book.sellable))} can be sold. Others start at none."
            )
        return draft.but(skills=skills, sold=(*sold, key))
    if removing or level not in book.creation.costs:
        return draft.but(skills=skills, sold=sold)
    return draft.but(skills=draft.skills | {key: level}, sold=sold)


def _split_level(book: RuleBook, typed: str) -> tuple[str, str]:
    """Split a skill from its level, which may come last or first, or else is the lowest."""
    words = typed.split()
    for word, rest in ((words[-1], words[:-1]), (words[0], words[1:])):
        levels = [level for level in book.ladder if level.startswith(word) and word[2:]]
        if rest and (levels or word == "none"):
            return " ".join(rest).removesuffix(" at"), (levels or book.ladder)[0]
    return typed, min(book.creation.costs, key=book.ladder.index)


def _subskill(book: RuleBook, draft: CharacterDraft, typed: str, removing: bool) -> CharacterDraft:
    critical = experience.critical_attack(typed)
    key = experience.find_subskill(book, critical or typed)
    field = "critical" if critical else "subskills"
    chosen = getattr(draft, field)
    if removing and not critical and key in draft.sheet(book).techniques and key not in chosen:
        raise Refusal(f"{titled(key)} comes with your style, and costs nothing. It stays.")
    change = _without(chosen, key, CreationStep.SUBSKILLS) if removing else _with(chosen, key)
    return draft.but(**{field: change})


def _gear(book: RuleBook, draft: CharacterDraft, typed: str, removing: bool) -> CharacterDraft:
    if not match_names(typed, on_sale(book)) and match_names(typed, book.weapons):
        raise Refusal("No weapons: nobody starts with one. `gear` lists what can be had.")
    key = _one_of(typed, on_sale(book), CreationStep.GEAR, "among the things to be had")
    buys = _without(draft.buys, key, CreationStep.GEAR) if removing else _with(draft.buys, key)
    return draft.but(buys=buys)


def _with(chosen: tuple[str, ...], key: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*chosen, key)))


def _without(chosen: tuple[str, ...], key: str, step: CreationStep) -> tuple[str, ...]:
    if key not in chosen:
        raise Refusal(f"You have not taken {titled(key)}. `{step}` shows what you have.")
    return tuple(one for one in chosen if one != key)


_SINGLE: Mapping[CreationStep, Callable[[RuleBook, CharacterDraft, str], CharacterDraft]] = {
    CreationStep.OCCUPATION: _occupation,
    CreationStep.AGE: _age,
    CreationStep.STATS: _stats,
    CreationStep.STYLE: _style,
    CreationStep.TONGUE: _tongue,
}
_LISTS: Mapping[CreationStep, Callable[[RuleBook, CharacterDraft, str, bool], CharacterDraft]] = {
    CreationStep.TRAITS: _trait,
    CreationStep.SKILLS: _skill,
    CreationStep.SUBSKILLS: _subskill,
    CreationStep.GEAR: _gear,
}
