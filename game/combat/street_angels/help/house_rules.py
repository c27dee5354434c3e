"""Help on intents, props, objectives and teamwork, with every figure read from the rule book."""

from collections.abc import Iterable

from game.combat.street_angels.help.glossary import Glossary
from game.rulebook import RuleBook
from game.rulebook.sections.house import ORDER_WORDS, Answer, Threat
from game.text.english import capital, listed
from game.text.matching import spoken
from game.text.views import BLANK, Line, Table, View, prose

OFF = "This is switched off in this game."


def house_pages(book: RuleBook) -> dict[str, View]:
    """Return the pages of this module, by topic. One whose rule is switched off says so first."""
    house = book.house
    pages = {
        "intents": (house.intents, _intents(book)),
        "feints": (house.intents and house.feints, _feints(book)),
        "props": (house.props, _props(book)),
        "objectives": (house.objectives, _objectives(book)),
        "teamwork": (house.teamwork, _teamwork(book)),
    }
    return {
        topic: page if is_on else [Line(OFF), BLANK, *page]
        for topic, (is_on, page) in pages.items()
    }


def threat_pages(book: RuleBook) -> dict[str, View]:
    """Return a page for the word by which a prompt names each threat, where intents are shown."""
    threats = book.threats.items() if book.house.intents else ()
    return {spoken(key): _threat(book, one) for key, one in threats}


def _intents(book: RuleBook) -> View:
    rows = [
        (spoken(key), f"{one.about} Answers: {'; '.join(one.hint)}.")
        if one.hint
        else (spoken(key), one.about)
        for key, one in book.threats.items()
    ]
    return [
        *prose(
            "Every foe chooses an order before you choose yours, shows it in one line, and is "
            "bound to it for as long as it can be carried out. `look` and `odds` show it again.",
            "Most intents are threats, and each threat has its answers. An answer has "
            f"{book.house.answer_initiative:+} on Initiative. If it is an attack and it lands, the "
            "threat comes to nothing; if it is a defence and it holds, it often hits back. It "
            "answers that foe alone, so in a crowd see what `odds` says of the risk.",
        ),
        BLANK,
        Table(("The foe is", "Which means"), rows),
        BLANK,
        Line(
            "Each has its figures, as in `help rushing`. See also `help feints` and `help props`."
        ),
    ]


def _threat(book: RuleBook, threat: Threat) -> View:
    edge = _bonuses(Initiative=threat.initiative, skill=threat.skill, damage=threat.damage)
    text = [threat.about, *[f"The foe has {edge}."] * bool(edge)]
    if threat.resists:
        kinds = listed(f"a {spoken(word)} has {n:+}" for word, n in threat.resists.items())
        text.append(f"Unless it is an answer, {kinds}.")
    if threat.riposte:
        text.append(f"The riposte needs no roll to hit. {Glossary(book).effects(threat.riposte)}")
    rows = [(_orders(book, one.by), _gain(book, one)) for one in threat.answers]
    return [
        Line(" ".join(text)),
        BLANK,
        Table((), [("Answer", f"{by}: {gain}" if gain else f"{by}.") for by, gain in rows]),
        BLANK,
        Line("An answer goes first, and one that lands spoils the threat. See `help intents`."),
    ]


def _gain(book: RuleBook, answer: Answer) -> str:
    figures = _bonuses(skill=answer.skill, damage=answer.damage)
    effects = Glossary(book).effects(answer.then)
    return " ".join(
        filter(None, (figures and f"{figures}.", effects and f"If it works: {effects}"))
    )


def _bonuses(**amounts: int) -> str:
    return listed(f"{name} {amount:+}" for name, amount in amounts.items() if amount)


def _orders(book: RuleBook, words: Iterable[str]) -> str:
    """Return the orders that some of a house rule's words stand for."""
    kinds = {one.kind for one in book.techniques.values()}

    def name(word: str) -> str:
        if word in book.aims:
            return f"`{book.aims[word].word or f'to the {word}'}`"
        alike = [key for key, one in book.techniques.items() if one.kind == word]
        if word in kinds and all(book.techniques[key].prop for key in alike):
            return ", ".join(f"`{spoken(key)}`" for key in alike)
        if word in kinds and alike != [word]:
            return f"any {spoken(word)}"
        return ORDER_WORDS.get(word, f"`{spoken(word)}`")

    return capital(", ".join(map(name, words)))


def _feints(book: RuleBook) -> View:
    return prose(
        "An expert may show one intent and have another. The line, your prompt and `odds` all give "
        "what you believe, so the answer to a feint answers nothing.",
        "If you have any training in Combat Awareness, you test it at "
        f"{book.house.feint_test:+} against each feint, without being told. On a pass you read "
        '"Behind the feint", and are shown the truth. Otherwise, learn the foe: most feint by '
        "habit.",
    )


def _props(book: RuleBook) -> View:
    rows = [
        (f"`{spoken(key)}`", str(book.props[kind].uses), book.techniques[key].about)
        for kind, key in book.prop_moves.items()
    ]
    return [
        *prose(
            "`look` lists what a room has to fight with, and `look <prop>` says what each will do. "
            "Give its word as an order, as in `topple thug 2`, or `use <prop> [on <foe>]`. A use "
            "is spent whether or not it works, and foes may get there first. All is whole again "
            "by the next fight.",
            "The hardest need a set-up: a foe who is off balance, stunned, held or the like. A "
            "heavy strike, a parry, a trap or the right answer to an intent will give you one.",
        ),
        BLANK,
        Table(("Order", "Uses", "What it does"), rows),
    ]


def _objectives(book: RuleBook) -> View:
    rows = [(spoken(key), one.about) for key, one in book.objectives.items()]
    return [
        Line(
            "Some fights ask for more than winning. You are told what as the fight begins, and "
            "whenever it comes nearer; `look` and `odds` say it again."
        ),
        BLANK,
        Table(("Objective", "What it is"), rows),
    ]


def _teamwork(book: RuleBook) -> View:
    rows = [
        (
            spoken(key),
            f"{one.about} After a friend leaves the foe {listed(map(spoken, one.after), 'or')}. "
            f"{_orders(book, one.by)}: {_bonuses(skill=one.skill, damage=one.damage)}.",
        )
        for key, one in book.combos.items()
    ]
    retargets = " An order whose target has fallen finds another." * book.house.retargeting
    return [
        Line(
            "One sets a foe up, and another finishes: that is a combo. Order both in the same "
            f"round, and the finish waits for the set-up, unless it answers a threat. A trap, a "
            f"stun or a jar opens the foe for the round after.{retargets}"
        ),
        BLANK,
        Table(("Combo", "How it goes"), rows),
    ]
