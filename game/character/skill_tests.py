"""Tests outside a fight: who may try what, at what odds, and how the dice fell."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from game.character.checks import Check, best, luck_price, of_stat, on_skill
from game.character.luck import NO_STAKE, Stake, withheld
from game.character.sheet import Sheet
from game.character.skills import find_skill, skill_title, skill_words
from game.dice import Dice
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import CHARM, STATS, THREAT, TOOLS, WILL
from game.rulebook.sections.conditions import Influence
from game.rulebook.sections.skills import MARK, family
from game.text.english import listed
from game.text.matching import fold, spoken, titled, to_key
from game.text.refusal import Refusal

HARDEST = 20

type Difficulty = tuple[str, int]

AVERAGE: Difficulty = ("", 0)


@dataclass(frozen=True, slots=True)
class Doer:
    """Someone as a test needs them: their sheet, what ails them, and the kinds that they carry."""

    sheet: Sheet
    conditions: tuple[str, ...] = ()
    things: tuple[str, ...] = ()

    def influences(self, book: RuleBook) -> Mapping[str, Influence]:
        """Return their traits and conditions, by key."""
        traits = {key: book.traits[key] for key in self.sheet.traits}
        return {**traits, **{key: book.conditions[key] for key in self.conditions}}

    def lacks(self, book: RuleBook, aspect: str) -> bool:
        """Return whether a trait or a condition takes away an aspect, such as sight."""
        return any(aspect in one.lacks for one in self.influences(book).values())

    def cannot_use(self, book: RuleBook, skill: str) -> str:
        """Return why they could never test a skill outside a fight, or ""."""
        lacked = (book.aspects[key] for key in book.skill(skill).calls_on if self.lacks(book, key))
        return next((aspect.lacking for aspect in lacked if aspect.makeshift is None), "")

    def can_use(self, book: RuleBook, kind: str) -> bool:
        """Return whether a kind of thing is an item that they are able to use."""
        item = book.items.get(kind)
        return bool(item and not any(self.lacks(book, one) for one in (TOOLS, item.needs) if one))

    def knows(self, book: RuleBook, what: str) -> bool:
        """Return whether a trait tells them this, such as the time or the way home."""
        return any(what in trait.knows for trait in self.sheet.has(book))


@dataclass(frozen=True, slots=True)
class RollResult:
    """How the dice fell on a Check.

    `luck` is what was paid to turn a failure. Luck that was offered in vain was `short`, or else
    the limit on one purchase `kept` that price from being paid.
    """

    check: Check
    roll: int
    passed: bool
    luck: int = 0
    short: int = 0
    kept: int = 0

    @property
    def margin(self) -> int:
        return self.check.target - self.roll

    def told(self) -> str:
        """Return the target, the roll and the verdict, in words."""
        unaided = self.passed and not self.luck
        always = "passes" if unaided else "fails"
        natural = f", which always {always}" * (unaided != (self.margin >= 0))
        verdict = "Passed" if self.passed else "Failed"
        verdict += f", for {self.luck} Luck" * bool(self.luck)
        verdict += f", with {self.short} Luck too little to change that" * bool(self.short)
        return f"needed {self.check.target} or less, rolled {self.roll}{natural}. {verdict}."

    def in_full(self, name: str) -> str:
        """Return the roll in words, after a name and before its reasons."""
        advice = f" {withheld(self.kept, 'pass')}" * bool(self.kept)
        return f"{name}: {self.told()} ({self.reasons()}){advice}"

    def reasons(self) -> str:
        """Return the base of the target and each modifier, in words."""
        signed = (f"{name} {amount:+}" for name, amount in self.check.modifiers)
        return ", ".join((f"{self.check.basis} {self.check.base}", *signed))


def throw(
    book: RuleBook,
    check: Check,
    dice: Dice,
    who: str,
    purpose: str = "test",
    stake: Stake = NO_STAKE,
) -> RollResult:
    """Roll a Check. Staked Luck is spent on it, but only if that is needed and is enough."""
    roll = dice.roll(who, purpose, book.dice.test.count, book.dice.test.sides)
    thrown = RollResult(check, roll, check.passes(book, roll))
    if thrown.passed or not stake.pool:
        return thrown
    if (price := luck_price(book, -thrown.margin)) > stake.pool:
        return replace(thrown, short=price - stake.pool)
    if stake.withholds(book, price):
        return replace(thrown, kept=price)
    return replace(thrown, passed=True, luck=price)


def task(
    book: RuleBook,
    doer: Doer,
    key: str,
    difficulty: Difficulty = AVERAGE,
    calls_on: Sequence[str] = (),
) -> Check:
    """Return the Check for a skill or a stat, by their best means, or refuse if they cannot try."""
    sheet, influences = doer.sheet, doer.influences(book)
    own = () if key in STATS else book.skill(key).calls_on
    aspects = dict.fromkeys((*own, *calls_on))
    modifiers = [difficulty, *_doing_without(book, doer, list(aspects))]
    for name, tests in (
        *((name, one.tests) for name, one in influences.items()),
        *((name, book.foci[focus].tests) for name, focus in sheet.focus.items()),
    ):
        modifiers.append((name, sum(tests.get(aspect, 0) for aspect in aspects)))
    if key in STATS:
        return of_stat(book, sheet, key).plus(*modifiers)
    means = [_by_skill(book, doer, skill).plus(cost) for skill, cost in _means(book, sheet, key)]
    if not means and MARK not in key and (some := book.skills[key].specialties):
        raise Refusal(f"Which {titled(key)}? Name one, as in `{spoken(key)} {spoken(some[0])}`.")
    if not means:
        how = f"`train {skill_words(key)}` begins it."
        raise Refusal(f"{skill_title(key)} cannot be tried without training. {how}")
    return best(*means).plus(*modifiers)


def answer(book: RuleBook, doer: Doer, key: str, to: str) -> Check:
    """Return the Check for the second side of a contest. Against charm or threat, it takes will."""
    working = to not in STATS and {CHARM, THREAT} & set(book.skill(to).calls_on)
    return task(book, doer, key, calls_on=[WILL] * bool(working))


def opposed_by(book: RuleBook, key: str) -> str:
    """Return the skill or stat that contests this one."""
    return (key not in STATS and book.skill(key).opposed_by) or key


def serves(book: RuleBook, named: str, key: str) -> bool:
    """Return whether someone who names one skill or stat may mean a test of `key`."""
    if named in STATS:
        return named == key
    skill = book.skill(named)
    kin = (named, family(named), skill.specialty_of, *skill.stands_in)
    return key in kin or family(key) == named


def read_test(book: RuleBook, typed: str) -> tuple[str, Difficulty]:
    """Return the skill or stat that was typed, and how hard the test is."""
    name, difficulty = split_difficulty(book, typed)
    try:
        return find_skill(book, name, stats=True), difficulty
    except Refusal as refusal:
        words = fold(name)
        for key in sorted((*book.skills, *STATS), key=len, reverse=True):
            plain = key in STATS or not book.skills[key].specialties
            if plain and (rest := words.removeprefix(f"{spoken(key)} ")) != words:
                raise Refusal(f"'{rest}' is not a difficulty. {difficulties(book)}") from refusal
        raise


def split_difficulty(book: RuleBook, typed: str) -> tuple[str, Difficulty]:
    """Split `lockpicking very easy` or `lockpicking -3` into a skill and a difficulty."""
    words = fold(typed).split()
    for start in range(1, len(words)):
        rest, ending = " ".join(words[:start]), " ".join(words[start:])
        rest = rest.removesuffix(" at")
        if (key := to_key(ending)) in book.difficulties:
            return rest, (key, book.difficulties[key])
        digits = ending[1:] if ending[0] in "+-" else ending
        if digits.isascii() and digits.isdigit():
            if digits == ending != "0" or len(digits) > len(str(HARDEST)) or int(digits) > HARDEST:
                raise Refusal(difficulties(book))
            return rest, ("difficulty", int(ending))
    return typed, AVERAGE


def difficulties(book: RuleBook) -> str:
    """Return the sentence that lists the difficulties."""
    names = listed((f"{spoken(key)} ({n:+})" for key, n in book.difficulties.items()), "or")
    return f"A difficulty is {names}; or any figure from -{HARDEST} to +{HARDEST}, with its sign."


def _doing_without(book: RuleBook, doer: Doer, aspects: Sequence[str]) -> Iterator[Difficulty]:
    """Yield the penalty for each aspect that they lack, or refuse if it is essential."""
    for key in aspects:
        if doer.lacks(book, key):
            aspect = book.aspects[key]
            if aspect.makeshift is None:
                raise Refusal(f"That calls for {aspect.about}. {aspect.lacking}")
            yield f"no {key}", aspect.makeshift


def _means(book: RuleBook, sheet: Sheet, key: str) -> Iterator[tuple[str, Difficulty]]:
    """Yield the skill, if they may try it, and each other of theirs that will do instead."""
    skill = book.skill(key)
    untrained = not (skill.needs_training or key in sheet.sold)
    if untrained or sheet.trained(key) or sheet.is_fluent(book, key):
        yield key, AVERAGE
    for other in filter(sheet.trained, sheet.skills):
        theirs = book.skill(other)
        if key in theirs.stands_in:
            yield other, (f"in place of {titled(key)}", theirs.stands_in[key])
        elif other != key and family(key) in (family(other), theirs.specialty_of):
            # One specialty is no help with another, but the general skill is.
            either_general = MARK not in key or other == family(key)
            yield from [(other, ("not quite the subject", skill.general or 0))] * either_general


def _by_skill(book: RuleBook, doer: Doer, key: str) -> Check:
    sheet, influences = doer.sheet, doer.influences(book)
    modifiers = [(name, on_skill(book, sheet, key, one)) for name, one in influences.items()]
    for trait in sheet.has(book):
        if (pair := trait.pairs) and pair.skill == key and pair.trait in sheet.traits:
            modifiers.append((pair.trait, pair.bonus))
    tools = (kind for kind in dict.fromkeys(doer.things) if doer.can_use(book, kind))
    modifiers += [(kind, book.items[kind].helps.get(family(key), 0)) for kind in tools]
    return Check(skill_title(key), sheet.rating(book, key)).plus(*modifiers)
