"""Conditions and traits in words, with every number read from the rule book."""

from collections.abc import Iterator, Mapping

from game.character.sheet import Sheet
from game.character.trait_triggers import as_if
from game.rulebook import RuleBook, builtin_keys
from game.rulebook.fields import RETIRED
from game.rulebook.sections.conditions import Condition, Focus, Influence, Trait, Trigger
from game.text.english import capital, listed
from game.text.matching import spoken, titled
from game.text.views import BLANK, Line, Table, View

_ON = {
    "initiative": "Initiative",
    "skill": "skills",
    "combat": "attack and defence",
    "dodge": "Dodge",
    "notice": "noticing an ambush",
    "noticed": "being noticed in an ambush",
    "darkness": "fighting in the dark",
    "chase": "chases",
    "shock": "System Shock",
    "shock_health": "Health, in the System Shock tests of a bad wound,",
    "staying_awake": "staying conscious",
}
_MOMENTS = {
    "fight-begins": "As a fight begins",
    "struck": "When struck",
    "foe-falls": "When your foe falls and others remain",
    "meets": "On meeting it",
    "sets-out": "On leaving a haven",
}
_KNOWS = {
    "way-home": "every room tells you the way to the dojo",
    "time": "you know to the second when an ailment will pass, or a beaten gang be replaced",
    "danger": "you feel it when someone lies in wait next door",
    "secrets": "you can tell when a room has something to `search` for",
}
_PERCEPTION = {
    builtin_keys.SIGHT: "You know a room by its sound and smell, and people by their voices. You "
    "miss details, gestures and signing, but can follow a fight.",
    builtin_keys.HEARING: "You miss all speech, unless you have Lip Reading and light to see by. "
    "You can `sign`, and others can `sign` or `write` to you. Sensei takes the trouble to be "
    "understood, and so does a witness whom you win over.",
    builtin_keys.SPEECH: "You cannot `say` anything, or quote speech in an `emote`. You can `sign` "
    "and `write`.",
    builtin_keys.READING: "You cannot read or `write`, but a friendly local will read out what is "
    "nearby.",
    builtin_keys.SMELL: "`smell` tells you nothing.",
}
_ORDERS = {"disengage": "flee"}
_IN_FIGHT = {"armed-foe": "when a foe has a weapon out", "outnumbered": "when you are outnumbered"}


def _on_tests(book: RuleBook, tests: Mapping[str, int]) -> Iterator[str]:
    yield from (f"{n:+} on tests of {book.aspects[key].about}" for key, n in tests.items())


def _influence(book: RuleBook, one: Influence) -> Iterator[str]:
    figures = book.hindrance
    yield from (f"{on} {n:+}" for field, on in _ON.items() if (n := getattr(one, field)))
    if limbs := max(figures.arms[one.arms] + figures.legs[one.legs], figures.limbs_most):
        yield f"attack and defence {limbs:+}"
    if one.immobile:
        yield f"cannot move, and attack and defence {figures.immobile:+}"
    if one.level_lost:
        yield f"{listed(map(titled, one.level_lost))} a level lower"
    yield from ["every skill a level lower"] * one.weakened
    yield from _on_tests(book, one.tests)
    for aspect in map(book.aspects.__getitem__, one.lacks):
        if aspect.makeshift:
            yield f"{aspect.makeshift:+} on tests of {aspect.about}"
        else:
            yield (
                f"no tests of {aspect.about}"
                if aspect.makeshift is None
                else f"without {aspect.about}"
            )
    if one.blind:
        yield f"always in the dark, for attack and defence {figures.darkness:+}"
    yield from ["each band of range takes two rounds"] * one.slow
    yield from ["can only move"] * one.only_moves
    if one.bars:
        yield f"no {listed(map(spoken, one.bars), 'or')}"
    if one.refuses:
        yield f"will not {listed(map(_ORDERS.get, one.refuses, one.refuses), 'or')}"


def describe_condition(book: RuleBook, key: str) -> str:
    """Return what a condition does, as a list of clauses."""
    condition = book.conditions[key]
    lasting = condition.lasting and condition.shaken_off is None and condition.escape is None
    return (
        ", ".join((*_suffered(book, condition), *["lasts to the end of any fight"] * lasting))
        or "no penalty"
    )


def _suffered(book: RuleBook, condition: Condition) -> list[str]:
    parts = list(_influence(book, condition))
    if opening := condition.opening:
        attack = f"a {listed(opening.kinds, 'or')}" if opening.kinds else "an attack"
        whose = " by the foe" * opening.personal + " that wins Initiative" * opening.if_faster
        parts.append(f"{opening.bonus:+} to {attack}{whose}")
    if condition.spoilt_by:
        parts.append(f"loses the turn to a {listed(map(spoken, condition.spoilt_by), 'or')}")
    if condition.dulls:
        parts.append(f"any {condition.dulls} is met as by a trait one step milder")
    if condition.shaken_off is not None:
        parts.append(f"ends on an Intellect test at {condition.shaken_off:+}")
    if condition.escape is not None:
        at = f" at {condition.escape:+}" * bool(condition.escape)
        parts.append(f"lasts until an `escape`, which tests Escape{at}")
    return parts


def trait_effects(book: RuleBook, key: str) -> list[str]:
    """Return all that a trait does, as sentences."""
    trait = book.traits[key]
    always = "; ".join((*_influence(book, trait), *_gifts(book, key, trait)))
    return [
        *[f"{capital(always)}."] * bool(always),
        *(_trigger(book, trigger) for trigger in trait.triggers),
        *_doses(book, key),
        *(_PERCEPTION[aspect] for aspect in trait.lacks if aspect in _PERCEPTION),
    ]


def _doses(book: RuleBook, key: str) -> Iterator[str]:
    trait = book.traits[key]
    if trait.lesser and trait.focus == "urge":
        then = "go there" if trait.pursues else "stop to ask after it"
        yield (
            f"When it is only next door, you are tested as for {titled(trait.lesser)}, and giving "
            f"in means that you {then}."
        )
    elif trait.lesser:
        yield f"A trace of it, from next door, counts as {titled(trait.lesser)}."
    worse, times = as_if(book, key, 1)
    if trait.focus == "allergen" and worse and worse != key:
        yield f"A room that is thick with it counts as {titled(worse)}."
    elif times > 1:
        yield (
            f"In a room that is thick with it, the time, the rolls and the harm are {times} times "
            f"as much, and your Health is divided by {times}."
        )


def _gifts(book: RuleBook, key: str, trait: Trait) -> Iterator[str]:
    def about(aspects: tuple[str, ...]) -> str:
        return listed(book.aspects[aspect].about for aspect in aspects)

    gifts = {
        f"all damage taken {-trait.soak:+}": trait.soak,
        "never bleeds": trait.clots,
        f"dies only at {trait.dies_at} HP": trait.dies_at is not None,
        "no off hand, and may use `twin` at a level lower": trait.either_hand,
        f"no two-handed weapons, but for guns at {trait.one_handed}": trait.one_handed is not None,
        "an Intellect test foils an ambush": trait.senses_danger,
        "a Notice test foils a blindside": trait.sees_sideways,
        f"rest heals {trait.heals_times} times as much": trait.heals_times != 1,
        f"rest heals at least {trait.heals_least} at a time": trait.heals_least,
        f"{trait.heals_after} HP back after a fight or a mishap": trait.heals_after,
        f"fluent in {listed(map(titled, trait.fluent))}": trait.fluent,
        "age takes nothing off your stats": trait.ageless,
        f"after failing at {about(trait.resists)}, harm is rolled on one die and illness lasts "
        "half as long": trait.resists,
        f"half the wait to try {about(trait.quick)} again": trait.quick,
        "what Combat Awareness finds is remembered even of nameless foes": trait.remembers_foes,
        f"shops take {trait.discount:.0%} off": trait.discount,
        f"others see you {trait.gait}": trait.gait,
        f"you speak {trait.voice}": trait.voice,
    }
    yield from (text for text, applies in gifts.items() if applies)
    yield from (_KNOWS[what] for what in trait.knows)
    for name, one in book.traits.items():
        if (pair := one.pairs) and key in (name, pair.trait):
            other = pair.trait if key == name else name
            yield f"{titled(pair.skill)} {pair.bonus:+} if you also have {titled(other)}"


def _trigger(book: RuleBook, trigger: Trigger) -> str:
    condition, test = book.conditions[trigger.apply], book.dice.test
    effect = ", ".join(_suffered(book, condition))
    if trigger.when == "goes-without":
        return (
            f"{(trigger.lasts or 0) / 60:g} minutes after your last dose, you are "
            f"{spoken(trigger.apply)} ({effect}) until you `use` another. The Night Market sells "
            "it."
        )
    text = _MOMENTS[trigger.when]
    if trigger.nerve is not None and not trigger.certain:
        text += f", {'if' if trigger.boon else 'unless'} you pass an Intellect test"
        text += f" at {trigger.nerve:+}" * bool(trigger.nerve)
        if trigger.helping is not None:
            text += f" ({trigger.helping:+} to go to a friend's help)"
    elif not trigger.certain:
        text += f", if {test.count}d{test.sides} show no more than the damage"
    text += f", you are {spoken(trigger.apply)} ({effect})"
    if lasts := trigger.lasts:
        text += f" for {lasts}{f' to {lasts * trigger.die}' * bool(trigger.die)} seconds"
        text += ", and to the end of any fight that you take it into" * condition.lasting
    elif condition.shaken_off is None:
        text += f" until the end of the {'fight' if condition.lasting else 'next round'}"
    cures = [spoken(kind) for kind, item in book.items.items() if trigger.apply in item.cures]
    eases = [spoken(kind) for kind, item in book.items.items() if trigger.apply in item.eases]
    more = {
        "Outside a fight, it only stops you starting one or trying an obstacle.": (
            condition.only_moves and trigger.lasts
        ),
        "Outside a fight, you run back the way that you came.": trigger.bolts,
        "You give in to it"
        + f", at {trigger.indulges} times its cost" * (trigger.indulges > 1)
        + ".": trigger.indulges,
        f"You also roll 1d{test.sides} under your Health {test.count}d{test.sides} times, and each "
        "failure costs 1 HP, but it never knocks you out.": trigger.sickens,
        f"Between fights, you can `use` {listed(cures, 'or')} to end it.": cures,
        f"Between fights, you can `use` {listed(eases, 'or')} to ease it by a step, or "
        "beforehand to meet it a step milder.": eases,
    }
    return " ".join((f"{text}.", *(sentence for sentence, applies in more.items() if applies)))


def describe_focus(book: RuleBook, focus: Focus) -> str:
    """Return what a trait's focus is, and what it does."""
    facts = list(_on_tests(book, focus.tests))
    facts += [f"met {_IN_FIGHT[focus.in_fight]}"] if focus.in_fight else []
    facts += ["met wherever there are criminals, and giving in starts the fight"] * focus.criminals
    if focus.roams:
        facts.append(
            f"met in certain places, and on {focus.roams:.0%} of other steps outside a haven"
        )
    facts += [f"giving in costs ${focus.costs}"] * bool(focus.costs)
    return focus.about + f" {capital('; '.join(facts))}." * bool(facts)


def _called_on(book: RuleBook, key: str) -> Iterator[str]:
    """Yield which tests are meant, for each aspect that the trait bears on."""
    trait = book.traits[key]
    of_foci = (aspect for one in book.foci_of(key) for aspect in book.foci[one].tests)
    for aspect in dict.fromkeys((*trait.tests, *trait.lacks, *trait.quick, *of_foci)):
        tests = [titled(name) for name, skill in book.skills.items() if aspect in skill.calls_on]
        contest = ["any `contest` meant to win you over"] * (aspect == builtin_keys.WILL)
        where = listed((*tests, "some obstacles", *contest))
        yield f"Tests of {book.aspects[aspect].about}, outside a fight: {where}."


def points_of(trait: Trait) -> str:
    """Return what a trait costs, as in "2-point ability"."""
    return f"{abs(trait.cost)}-point {'disability' if trait.hinders else 'ability'}"


def trait_page(book: RuleBook, key: str) -> View:
    """Return a trait's page of help."""
    trait = book.traits[key]
    clashes = [k for k, one in book.traits.items() if k in trait.excludes or key in one.excludes]
    barred = f" It cannot be had with {listed(map(titled, clashes), 'or')}." * bool(clashes)
    page: list[Line | Table] = [Line(f"A {points_of(trait)}. {trait.about}{barred}"), BLANK]
    page += map(Line, trait_effects(book, key))
    page += [Line(f"It has been retired. {RETIRED}")] * trait.retired
    if any(trigger.when in ("meets", "sets-out") for trigger in trait.triggers):
        respite = book.growth.respite
        but = ", but for a larger dose" * bool(trait.lesser or trait.focus == "allergen")
        page.append(Line(f"Outside a fight, it is set off at most once in {respite} seconds{but}."))
    page += map(Line, _called_on(book, key))
    if trait.focus:
        rows = [(spoken(one), describe_focus(book, book.foci[one])) for one in book.foci_of(key)]
        page += [BLANK, Table(("About", "What that means"), rows)]
    return page


def traits_of(sheet: Sheet) -> str:
    """Return a sheet's traits in words: `alertness, fear (rats)`."""
    return ", ".join(
        spoken(key) + (f" ({spoken(sheet.focus[key])})" if key in sheet.focus else "")
        for key in sheet.traits
    )
