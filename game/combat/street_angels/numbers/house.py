"""What the house rules add to an attack: for a threat, an answer to one, or a friend's set-up."""

from game.combat.street_angels.model import intents
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.combat.street_angels.numbers.penalties import Modifiers
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import PRONE

READ = "read the foe"


def on_attack(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> Modifiers:
    """Yield the modifiers to the Skill Rating."""
    if threat := intents.carried_out(book, use):
        yield str(use.user.threat), threat.skill
    if answer := intents.answer_by_attack(book, use, target):
        yield READ, answer.skill
    elif target.threat and not use.counter:
        words, resists = intents.attack_words(use), book.threats[target.threat].resists
        penalties = (amount for word, amount in resists.items() if word in words)
        yield f"foe is {target.threat}", next(penalties, 0)
    if combo := combo_of(book, fight, use, target):
        yield combo[0], book.combos[combo[0]].skill


def on_damage(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> Modifiers:
    """Yield the points that are added to the damage."""
    if threat := intents.carried_out(book, use):
        yield str(use.user.threat), threat.damage
    if answer := intents.answer_by_attack(book, use, target):
        yield READ, answer.damage
    if combo := combo_of(book, fight, use, target):
        yield combo[0], book.combos[combo[0]].damage


def combo_of(book: RuleBook, fight: Fight, use: Attempt, target: Fighter) -> tuple[str, str] | None:
    """Return the key of the combo that an Angel's attack finishes, and the friend who set it up."""
    user = use.user
    if not (target.afflictions or target.held or target.prone):
        return None
    if user.npc or use.counter or len(fight.fighters) < 3 or not book.house.teamwork:
        return None
    causes = {one.key: one.by for one in fight.afflictions(target)}
    causes |= {target.held.key: target.held.by} if target.held else {}
    causes |= {PRONE: target.floored_by} if target.prone else {}
    friends = {
        state: by
        for state, by in causes.items()
        if by and by != user.name and fight[by].side == user.side
    }
    words = intents.attack_words(use) if friends else set()
    for key, combo in book.combos.items():
        for state in () if words.isdisjoint(combo.by) else combo.after:
            if state in friends:
                return key, friends[state]
    return None
