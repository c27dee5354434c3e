"""Effects, conditions, holds and traits in words, with every number read from the rule book."""

from collections.abc import Iterator

from game.names import spoken, titled
from game.prose import listed
from game.rulebook import RuleBook, moves
from game.rulebook.known import STUNNED
from game.rulebook.moves import Blow, Disarming, Effect
from game.rulebook.states import Influence, Trait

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
    "shock_health": "Health for System Shock",
    "staying_awake": "staying conscious",
}
_MOMENTS = {
    "fight-begins": "as a fight begins",
    "struck": "when struck",
    "foe-falls": "when your foe falls and others remain",
}


def describe_effect(book: RuleBook, effect: Effect) -> str:
    match effect:
        case moves.Damage(damage=blow):
            return _blow(blow)
        case moves.Apply(apply=key, to=who):
            subject = "You are" if who == "self" else "The foe is"
            return f"{subject} {spoken(key)} ({describe_condition(book, key)})"
        case moves.Stun(stun=stat):
            stunned = describe_condition(book, STUNNED)
            return f"The foe tests {titled(stat)} or is stunned ({stunned})"
        case moves.KnockDown(unless=str(stat), difficulty=difficulty):
            return f"The foe tests {titled(stat)}{_at(difficulty)} or falls"
        case moves.KnockDown(knock_down=who):
            return "You go to the ground" if who == "self" else "The foe falls"
        case moves.Seize(hold=key):
            return f"The foe is {spoken(key)}. To escape: {describe_escape(book, key)}"
        case moves.Disarm(disarm=how):
            return _disarm(how)
        case moves.Shock():
            return "The foe tests for System Shock or is knocked out"
        case moves.Fall():
            return "The foe goes over the edge, and takes damage on a Max of its height in feet"
    return "The foe makes no more attacks this round"


def effect_gist(effect: Effect) -> str:
    """In the few words that a table has room for."""
    match effect:
        case moves.Apply(apply=key, to="foe") | moves.Seize(hold=key):
            return f"foe {spoken(key)}"
        case moves.KnockDown(unless=str()):
            return "may floor"
        case moves.KnockDown(knock_down=who):
            return "foe falls" if who == "foe" else "you go down too"
        case moves.Stun():
            return "may stun"
        case moves.Disarm(disarm=how):
            return "may disarm" if how.unless or how.breaks else "disarms"
        case moves.Shock():
            return "may knock out"
        case moves.Fall():
            return "foe goes over"
    return ""


def _at(difficulty: int) -> str:
    return f" at {difficulty:+}" if difficulty else ""


def _blow(blow: Blow) -> str:
    if blow.minimum or blow.maximum:
        return "Minimum damage" if blow.minimum else "Maximum damage"
    text = f"Damage {blow.bonus:+}" if blow.bonus else "Normal damage"
    if blow.as_strength is not None:
        text = f"Damage as if of Strength {blow.as_strength}"
    return text + ", with the table giving at least half of your Max" * blow.half_floor


def _disarm(how: Disarming) -> str:
    text = "You take the foe's weapon" if how.takes else "The foe drops their weapon"
    if how.unless:
        text += f" unless they pass a {titled(how.unless)} test"
    if how.breaks:
        text += f". A blade snaps instead, to half its Max, if you pass a {titled(how.breaks)} test"
    return text


def _influence(book: RuleBook, one: Influence) -> Iterator[str]:
    figures = book.hindrance
    yield from (f"{on} {n:+}" for field, on in _ON.items() if (n := getattr(one, field)))
    if limbs := max(figures.arms[one.arms] + figures.legs[one.legs], figures.limbs_most):
        yield f"attack and defence {limbs:+}"
    if one.immobile:
        yield f"cannot move, and attack and defence {figures.immobile:+}"
    if one.level_lost:
        yield f"{listed(map(titled, one.level_lost))} a level lower"
    if one.blind:
        yield f"always in the dark ({figures.darkness:+})"
    yield from ["each band of range takes two rounds"] * one.slow
    yield from ["can only move"] * one.only_moves
    if one.bars:
        yield f"no {listed(map(spoken, one.bars), 'or')}"
    if one.refuses:
        yield f"will not {listed(one.refuses, 'or')}"


def describe_condition(book: RuleBook, key: str) -> str:
    condition = book.conditions[key]
    parts = list(_influence(book, condition))
    if opening := condition.opening:
        attack = f"a {listed(opening.kinds, 'or')}" if opening.kinds else "an attack"
        whose = " by the foe" * opening.personal + " that wins Initiative" * opening.if_faster
        parts.append(f"{opening.bonus:+} to {attack}{whose}")
    if condition.spoilt_by:
        parts.append(f"loses the turn to a {listed(map(spoken, condition.spoilt_by), 'or')}")
    if condition.shaken_off is not None:
        parts.append(f"ends on an Intellect test at {condition.shaken_off:+}")
    elif condition.lasting:
        parts.append("lasts the fight")
    return ", ".join(parts) or "no penalty"


def describe_trait(book: RuleBook, trait: Trait) -> str:
    extras = {
        f"all damage {-trait.soak:+}": trait.soak,
        "never bleeds": trait.clots,
        f"dies only at {trait.dies_at} HP": trait.dies_at is not None,
        "no off hand, and may use `twin` at a level lower": trait.either_hand,
        f"no two-handed weapons, but for guns at {trait.one_handed}": trait.one_handed is not None,
        "an Intellect test foils an ambush": trait.senses_danger,
        "a Notice test foils a blindside": trait.sees_sideways,
        f"rest heals {trait.heals_times} times as much": trait.heals_times != 1,
        f"rest heals at least {trait.heals_least} at a time": trait.heals_least,
        f"{trait.heals_after} HP back after a fight": trait.heals_after,
    }
    parts = [*_influence(book, trait), *(text for text, applies in extras.items() if applies)]
    for trigger in trait.triggers:
        unless = "if the dice show no more than the damage"
        if trigger.nerve is not None:
            unless = f"unless you pass an Intellect test{_at(trigger.nerve)}"
        if trigger.helping is not None:
            unless += f" ({trigger.helping:+} to go to a friend's help)"
        parts.append(f"{spoken(trigger.apply)} {_MOMENTS[trigger.when]}, {unless}")
    return "; ".join(parts)


def describe_escape(book: RuleBook, key: str) -> str:
    hold = book.holds[key]
    skill = listed(map(titled, hold.escape_skills), "or")
    skill += _at(hold.escape)
    text = f"a test of {skill}"
    if hold.contest is not None:
        text = f"a contest of Strength, or of {skill}"
        text += f", where the holder has {hold.contest:+}" if hold.contest else ""
    if hold.passes_out_after is not None:
        text += f"; after {hold.passes_out_after} rounds, a Strength test each round to stay awake"
    return text
