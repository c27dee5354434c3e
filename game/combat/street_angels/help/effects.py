"""Effects and holds in words, with every number read from the rule book."""

from game.help.traits import describe_condition
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import STUNNED
from game.rulebook.sections import techniques as technique_schema
from game.rulebook.sections.techniques import Blow, Disarming, Effect
from game.text.english import listed
from game.text.matching import spoken, titled


def describe_effect(book: RuleBook, effect: Effect) -> str:
    match effect:
        case technique_schema.Damage(damage=blow):
            return _blow(blow)
        case technique_schema.Apply(apply=key, to=who):
            subject = "You are" if who == "self" else "The foe is"
            return f"{subject} {spoken(key)} ({describe_condition(book, key)})"
        case technique_schema.Stun(stun=stat):
            stunned = describe_condition(book, STUNNED)
            return f"The foe tests {titled(stat)} or is stunned ({stunned})"
        case technique_schema.KnockDown(unless=str(stat), difficulty=difficulty):
            return f"The foe tests {titled(stat)}{_at(difficulty)} or falls"
        case technique_schema.KnockDown(knock_down=who):
            return "You go to the ground" if who == "self" else "The foe falls"
        case technique_schema.Seize(hold=key):
            return f"The foe is {spoken(key)}. To escape: {describe_escape(book, key)}"
        case technique_schema.Disarm(disarm=how):
            return _disarm(how)
        case technique_schema.Shock():
            return "The foe tests for System Shock or is knocked out"
        case technique_schema.Fall():
            return "The foe goes over the edge, and takes damage on a Max of its height in feet"
    return "The foe makes no more attacks this round"


def effect_gist(effect: Effect) -> str:
    """In the few words that a table has room for."""
    match effect:
        case technique_schema.Apply(apply=key, to="foe") | technique_schema.Seize(hold=key):
            return f"foe {spoken(key)}"
        case technique_schema.KnockDown(unless=str()):
            return "may floor"
        case technique_schema.KnockDown(knock_down=who):
            return "foe falls" if who == "foe" else "you go down too"
        case technique_schema.Stun():
            return "may stun"
        case technique_schema.Disarm(disarm=how):
            return "may disarm" if how.unless or how.breaks else "disarms"
        case technique_schema.Shock():
            return "may knock out"
        case technique_schema.Fall():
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
