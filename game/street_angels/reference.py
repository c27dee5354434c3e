"""The help page of each order, with every number read from the rule book."""

from collections.abc import Iterable, Iterator

from game.names import spoken, titled
from game.prose import capital, choices, listed
from game.rulebook import RuleBook
from game.rulebook.book import STUNNED
from game.rulebook.moves import Apply, Blow, Damage, Effect, KnockDown, Seize, Stun, Technique
from game.ruleset import Verb
from game.street_angels.parser import ALIASES
from game.street_angels.refusals import STANCES
from game.street_angels.state import Action
from game.views import BLANK, Line, Table, View

SUMMARIES = {
    Action.ATTACK: "Throw your best plain blow.",
    Action.DEFEND: "Give up your attack to contest every blow aimed at you.",
    Action.STAND: "Get back on your feet.",
    Action.ESCAPE: "Try to get out of a hold.",
    Action.DISENGAGE: "Get away from the fight, if you last the round.",
    Action.WAIT: "Do nothing, but keep any hold that you have.",
    Action.YIELD: "Give up. It counts as being beaten.",
}
GISTS = {
    Action.ATTACK: "your plain blow",
    Action.DEFEND: "contests every blow",
    Action.STAND: "gets you up",
    Action.ESCAPE: "breaks the hold",
    Action.DISENGAGE: "gets you away, if you last the round",
    Action.WAIT: "does nothing, but keeps a hold",
    Action.YIELD: "gives up",
}


def verbs(book: RuleBook) -> dict[str, Verb]:
    """Every order's first word, by its action or its key in the rule book."""
    actions = {action.value: _action(book, action) for action in Action}
    return actions | {key: _technique(book, key) for key in book.techniques}


def gist(book: RuleBook, key: str, defending: bool = False) -> str:
    """What a technique does besides damage, in the few words that a table has room for."""
    technique = book.techniques[key]
    words = [_gist(one) for one in (technique.on_block if defending else technique.on_hit) or ()]
    if not defending:
        words += map(_gist, technique.on_use)
        risks = [one.apply for one in technique.on_miss if isinstance(one, Apply)]
        words += [f"a miss leaves you {spoken(risk)}" for risk in risks]
        words += [f"Initiative {technique.initiative:+}"] * bool(technique.initiative)
        words += ["goes after the foe"] * (technique.after_foe_unless is not None)
        words += [f"up to {technique.targets.most} foes"] * (technique.targets.most > 1)
    return ", ".join(filter(None, words))


def _gist(effect: Effect) -> str:
    match effect:
        case Apply(apply=key, to="foe") | Seize(hold=key):
            return f"foe {spoken(key)}"
        case KnockDown(knock_down=who):
            return "foe falls" if who == "foe" else "you go down too"
        case Stun():
            return "may stun"
    return ""


def _action(book: RuleBook, action: Action) -> Verb:
    melee, ground = book.melee, book.ground
    usage, details = {
        Action.ATTACK: (
            "attack [<target>] [offhand] [with luck]",
            "With no target it means the foe you are fighting. Outside a fight, it starts one. "
            "Of several alike, `thug 2` and `2.thug` both mean the second. Attackers after the "
            f"first on one foe get {listed(f'{bonus:+}' for bonus in melee.places[1:])}, and "
            f"there is no room for more. The off hand is {melee.off_hand:+}.",
        ),
        Action.DEFEND: (
            "defend [<technique>] [with luck]",
            "A blow then lands only if the attacker passes and has the larger margin. You roll "
            f"the better of Dodge and Martial Arts, at {melee.further_defence:+} for each earlier "
            "defence that round. Name a technique and a win sets up your next move. From the "
            "ground, only Dodge works against a standing foe.",
        ),
        Action.STAND: (
            "stand",
            "If anyone is attacking you it takes a Coordination test, with Coordination at "
            f"{ground.struck:+} for each hit that you take first. You are up at the end of the "
            f"round. Until then, blows from above have {ground.downed:+}.",
        ),
        Action.ESCAPE: (
            "escape",
            " ".join(f"{titled(key)}: {describe_escape(book, key)}." for key in book.holds)
            + f" Winning a contest by {ground.reversal} or more reverses the hold.",
        ),
        Action.DISENGAGE: (
            "disengage",
            "You are away at the end of the round if you are conscious, standing and not held. "
            f"Meanwhile a martial artist still defends, at {melee.disengaging:+}.",
        ),
        Action.WAIT: ("wait", "A choke keeps itself going: you need not type this every round."),
        Action.YIELD: ("yield", "It takes effect before anyone strikes."),
    }[action]
    aliases = ALIASES.get(action, ())
    summary = SUMMARIES[action]
    page: View = [Line(summary), BLANK, Table((), _usage(usage, aliases)), BLANK, Line(details)]
    return Verb(action.value, aliases, summary, page, attacks=action is Action.ATTACK)


def _technique(book: RuleBook, key: str) -> Verb:
    technique = book.techniques[key]
    rows = [(label, text) for label, text in _facts(book, key, technique) if text]
    page: View = [Line(technique.about), BLANK, Table((), rows)]
    learnt = bool(technique.styles or technique.comes_with)
    return Verb(spoken(key), technique.aliases, technique.about, page, learnt, technique.attacks)


def _usage(usage: str, aliases: Iterable[str]) -> list[tuple[str, str]]:
    return [("Usage", usage)] + [("Also", choices(aliases))] * bool(aliases)


def _facts(book: RuleBook, key: str, technique: Technique) -> Iterator[tuple[str, str]]:
    word, targets = spoken(key), technique.targets
    forms = [f"{word} [<target>{', <target>' * (targets.most - 1)}]"] * technique.attacks
    forms += [f"defend {word}" if technique.attacks else word] * technique.defends
    if forms:
        yield from _usage(", or ".join(forms), technique.aliases)
    yield "Styles", listed(map(titled, technique.styles))
    needs = filter(None, (*technique.needs, technique.comes_with, technique.level))
    yield "Needs", listed(map(titled, needs))
    yield "Initiative", f"{technique.initiative:+}" if technique.initiative else ""
    if technique.after_foe_unless is not None:
        states = listed(map(spoken, technique.after_foe_unless), "or")
        yield "Timing", f"After the foe has acted, unless they are {states}"
    if technique.needs_hold:
        yield "Roll", f"None, but you must have the foe {technique.needs_hold}"
    else:
        yield "Roll", _roll(technique)
    if technique.attacks:
        yield "Works", capital(listed((STANCES[one] for one in technique.stances), "or"))
    for label, effects in (
        ("On use", technique.on_use),
        ("On a hit", technique.on_hit),
        ("On a miss", technique.on_miss),
        ("On a block", technique.on_block),
    ):
        yield label, " ".join(f"{_effect(book, effect)}." for effect in effects or ())
    if technique.softens:
        kinds = listed(technique.softens, "or")
        yield "On a pass", f"A {kinds} does minimum damage and cannot stun. You still fall."
    if technique.at_home_on_ground:
        yield "Always", f"You are spared the {book.ground.tangled:+} when both are down."
    if technique.contested:
        yield "Beware", "A ground fighter or wrestler contests it, and pins you by winning."


def _roll(technique: Technique) -> str:
    skill = listed(map(titled, technique.uses), "or")
    parts = [f"{skill} {technique.skill:+}" if technique.skill else skill]
    eased = technique.skill_against
    for bonus in dict.fromkeys(eased.values()):
        states = listed((spoken(state) for state in eased if eased[state] == bonus), "or")
        parts.append(f"{f'{bonus:+} instead' if bonus else 'no penalty'} if the foe is {states}")
    if extra := technique.targets.each_extra:
        parts.append(f"{extra:+} more for each foe past {technique.targets.least}")
    return "; ".join(parts)


def _effect(book: RuleBook, effect: Effect) -> str:
    match effect:
        case Damage(damage=blow):
            return _blow(blow)
        case Apply(apply=key, to=who):
            subject = "You are" if who == "self" else "The foe is"
            return f"{subject} {spoken(key)} ({describe_condition(book, key)})"
        case Stun(stun=stat):
            stunned = describe_condition(book, STUNNED)
            return f"The foe tests {titled(stat)} or is stunned ({stunned})"
        case KnockDown(knock_down=who):
            return "You go to the ground" if who == "self" else "The foe falls"
        case Seize(hold=key):
            return f"The foe is {spoken(key)}. To escape: {describe_escape(book, key)}"
    return "The foe makes no more attacks this round"


def _blow(blow: Blow) -> str:
    if blow.minimum:
        return "Minimum damage"
    text = f"Damage {blow.bonus:+}" if blow.bonus else "Normal damage"
    if blow.as_strength is not None:
        text = f"Damage as if of Strength {blow.as_strength}"
    return text + ", with the table giving at least half of your Max" * blow.half_floor


def describe_condition(book: RuleBook, key: str) -> str:
    condition = book.conditions[key]
    parts = [f"Initiative {condition.initiative:+}"] * bool(condition.initiative)
    parts += [f"skills {condition.skill:+}"] * bool(condition.skill)
    parts += ["can only move"] * condition.only_moves
    if opening := condition.opening:
        attack = f"a {listed(opening.kinds, 'or')}" if opening.kinds else "an attack"
        whose = " by the foe" * opening.personal + " that wins Initiative" * opening.if_faster
        parts.append(f"{opening.bonus:+} to {attack}{whose}")
    return ", ".join(parts)


def describe_escape(book: RuleBook, key: str) -> str:
    hold = book.holds[key]
    skill = listed(map(titled, hold.escape_skills), "or")
    skill += f" at {hold.escape:+}" if hold.escape else ""
    text = f"a test of {skill}"
    if hold.contest is not None:
        text = f"a contest of Strength, or of {skill}"
        text += f", where the holder has {hold.contest:+}" if hold.contest else ""
    if hold.passes_out_after is not None:
        text += f"; after {hold.passes_out_after} rounds, a Strength test each round to stay awake"
    return text
