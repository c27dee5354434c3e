"""Each word that begins an order, and the help page of each technique."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.character.sheet import Sheet
from game.combat.protocol import Verb
from game.combat.street_angels.help.glossary import Glossary
from game.combat.street_angels.help.orders import GISTS, SUMMARIES, order_verbs, usage
from game.combat.street_angels.model.orders import Action, Order, OrderKind
from game.combat.street_angels.parsing.reasons import NEEDS, STANCES
from game.rulebook import RuleBook
from game.rulebook.effects import Apply
from game.rulebook.fields import RETIRED
from game.rulebook.sections.techniques import Technique
from game.text.english import capital, counted, listed
from game.text.matching import spoken, titled
from game.text.views import BLANK, Line, Table, View


def verbs(book: RuleBook) -> dict[str, Verb]:
    """Every order's first word, by its action or its key in the rule book."""
    return order_verbs(book) | {key: _technique(book, key) for key in book.techniques}


def known_verbs(book: RuleBook, every: Mapping[str, Verb], sheet: Sheet) -> list[Verb]:
    """Return the verbs that someone with this sheet can use.

    A weapon's technique also answers to the words that it shares, where nothing else does.
    """
    known = {key: verb for key, verb in every.items() if not verb.learnt or sheet.knows(book, key)}
    taken = {word for verb in known.values() for word in (verb.word, *verb.aliases)}
    for key in [key for key in known if key in book.techniques]:
        if free := [word for word in book.techniques[key].shares if word not in taken]:
            known[key] = replace(known[key], aliases=(*known[key].aliases, *free))
            taken.update(free)
    return list(known.values())


def about(book: RuleBook, order: Order) -> str:
    """Return the line that says what an order is."""
    if order.aim:
        return book.aims[order.aim].about
    if order.technique:
        return book.techniques[order.technique].about
    return SUMMARIES[order.manner or order.action]


def gist(book: RuleBook, order: Order) -> str:
    """What an order does besides damage, in the few words that a table has room for."""
    if order.aim or order.manner is OrderKind.LURE:
        effects = book.aims[order.aim].instead if order.aim else book.special.lure_effects
        words = ["spoils their attack" if order.aim else "needs the Initiative"]
        return ", ".join(filter(None, (*words, *(one.summary() for one in effects or ()))))
    if not order.technique:
        return GISTS.get(order.manner or order.action, "")
    technique = book.techniques[order.technique]
    if order.action is Action.DEFEND:
        return ", ".join(filter(None, (one.summary() for one in technique.on_block or ())))
    words = [one.summary() for one in (*(technique.on_hit or ()), *technique.on_use)]
    risks = [one.apply for one in technique.on_miss if isinstance(one, Apply)]
    words += [f"a miss leaves you {spoken(risk)}" for risk in risks]
    words += [f"Initiative {technique.initiative:+}"] * bool(technique.initiative)
    words += ["goes after the foe"] * (technique.after_foe_unless is not None)
    words += [f"up to {technique.targets.most} foes"] * (technique.targets.least > 1)
    words += ["and a second, off hand"] * technique.both_hands
    return ", ".join(filter(None, words))


def _technique(book: RuleBook, key: str) -> Verb:
    technique = book.techniques[key]
    rows = [(label, text) for label, text in _facts(book, key, technique) if text]
    page: View = [Line(technique.about), BLANK, Table((), rows)]
    category = "Subskills" if technique.learnt else "Orders"
    if technique.rare or (book.packages_of(technique) and technique.learnt):
        category = "Foes' moves" if technique.rare else "Weapon subskills"
    if technique.prop:
        category = "Props"
    if technique.common:
        # The page of each is for whoever has met it. `help intents` is the list that matters.
        category = ""
    if technique.secret:
        category = "Masters' moves"
    if technique.retired:
        category = ""
    verb = Verb(spoken(key), technique.aliases, technique.about, page, technique.learnt)
    return replace(
        verb, attacks=technique.attacks, category=category, uses_prop=bool(technique.prop)
    )


def _facts(book: RuleBook, key: str, technique: Technique) -> Iterator[tuple[str, str]]:
    word, targets = technique.name_for(key), technique.targets
    forms = [f"{word} [<target>{', <target>' * min(targets.most - 1, 2)}]"] * technique.attacks
    forms += [f"defend {word}" if technique.attacks else word] * technique.defends
    if forms:
        yield from usage(", or ".join(forms), technique.aliases)
    if technique.prop:
        prop = book.props[technique.prop]
        yield (
            "Prop",
            f"{prop.about} It has {counted(prop.uses, 'use')} in a fight. See `help props`.",
        )
    yield "Set-up", _set_up(technique)
    yield "Retired", RETIRED * technique.retired
    yield "Styles", listed(map(titled, technique.styles))
    if secret := technique.secret:
        yield "Taught", f"In the dojo, from the {spoken(secret.belt)} belt, for ${secret.fee:,}"
    yield "Packages", listed(map(titled, book.packages_of(technique)))
    yield "In hand", capital(NEEDS[technique.weapon]) if technique.weapon else ""
    needs = filter(None, (*technique.needs, technique.comes_with, technique.level))
    yield "Needs", listed(map(titled, needs))
    yield "Initiative", f"{technique.initiative:+}" if technique.initiative else ""
    if technique.after_foe_unless is not None:
        states = listed(map(spoken, technique.after_foe_unless), "or")
        yield "Timing", f"After the foe has acted, unless they are {states}"
    if technique.needs_hold:
        yield "Roll", f"None, but you must have the foe {technique.needs_hold}"
    elif technique.stat_contest:
        yield "Roll", f"A contest of {titled(technique.stat_contest)}"
    elif technique.sure:
        yield "Roll", "None, since it cannot miss"
    elif technique.pairs is None:
        yield "Roll", _roll(technique)
    if technique.attacks and len(technique.stances) < len(STANCES):
        yield "Works", capital(listed((STANCES[one] for one in technique.stances), "or"))
    for label, effects in (
        ("On use", technique.on_use),
        ("On a hit", technique.on_hit),
        ("On a miss", technique.on_miss),
        ("On a block", technique.on_block),
    ):
        yield label, Glossary(book).effects(effects)
    if technique.softens:
        kinds = listed(technique.softens, "or")
        yield "On a pass", f"A {kinds} does minimum damage and cannot stun. You still fall."
    if technique.at_home_on_ground:
        yield "Always", f"You are spared the {book.ground.tangled:+} when both are down."
    if technique.pairs is not None:
        yield "Always", f"Initiative {technique.pairs:+}, with one in each hand. See `help twin`."
    if technique.combines:
        yield (
            "On a pass",
            f"An empty-hand attack or defence is spared its {book.arms.encumbered:+}.",
        )
    if technique.burst_per:
        yield "Burst", f"As many stars as your rating over {technique.burst_per}. See `help range`."
    if threat := _threat(book, key, technique):
        yield "As a threat", f"A foe who means to do it is {threat}. See `help {threat}`."
    elif technique.tell:
        yield "Warning", f"A round ahead, its user is {spoken(technique.tell)}."
        yield "Answer", book.conditions[technique.tell].advice
    if technique.unblockable:
        yield "Beware", "Defending is no help against it."
    if technique.contested:
        yield "Beware", "A ground fighter or wrestler contests it, and pins you by winning."


def _set_up(technique: Technique) -> str:
    states = listed(map(spoken, technique.only_against), "or")
    return states and f"The foe must be {states}"


def _threat(book: RuleBook, key: str, technique: Technique) -> str:
    """Return the word for the threat that a foe's technique is, where intents are shown."""
    threats = book.threats.items() if book.house.intents and not technique.prop else ()
    return next((spoken(its) for its, one in threats if {key, technique.kind} & {*one.of}), "")


def _roll(technique: Technique) -> str:
    skill = "The weapon's skill" if technique.weapon else listed(map(titled, technique.uses), "or")
    parts = [f"{skill} {technique.skill:+}" if technique.skill else skill]
    eased = technique.skill_against
    for bonus in dict.fromkeys(eased.values()):
        states = listed((spoken(state) for state in eased if eased[state] == bonus), "or")
        parts.append(f"{f'{bonus:+} instead' if bonus else 'no penalty'} if the foe is {states}")
    if extra := technique.targets.each_extra:
        parts.append(f"{extra:+} more for each foe past {technique.targets.least}")
    return "; ".join(parts)
