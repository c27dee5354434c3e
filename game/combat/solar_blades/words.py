"""The orders, the help and the workings, in words."""

from collections.abc import Sequence

from game.combat.bouts.orders import PLAIN, Option, Word
from game.combat.bouts.story import Teller
from game.combat.narration import signed
from game.combat.protocol import Event
from game.combat.solar_blades import fighter as the
from game.rulebook import RuleBook
from game.rulebook.fields import BANDS
from game.rulebook.sections.solar_blades import Deed
from game.text.matching import spoken
from game.text.views import View, prose

MEANINGS = {
    "immobilised": "Held fast. All that they can do is try, once a round, to break away.",
    "pinned": "Held to the floor. Unless they break away soon, they are counted out.",
    "gagged": "Held fast, and unable to speak, until they break away.",
    "prone": "On the floor. Standing takes their move, and blows at them have a Positive Die.",
    "off-balance": "They fumbled, and have a Negative Die on their next attack.",
    "dying": "Lethal wounds alone have taken all their Vitality. In a bout it is make-believe.",
    "vitality": "What a fighter can take. At none left, the bout is lost.",
    "difficulty": "The lowest faces of the die, on which a better foe stops you: one for each "
    "level that they have over you.",
    "powerful-opponent": "A better foe. The gap in levels is your Difficulty, and their bonus.",
    "negative-die": "Two dice are rolled, and the worse outcome is kept.",
    "positive-die": "Two dice are rolled, and the better outcome is kept.",
}
TESTS = {
    "attack": "{a's} {move} at {t}",
    "resist": "{a's} roll to resist {t}",
    "escape": "{a's} try at breaking away from {t}",
}
# For the orders that are no nouns.
NOUNS = {the.SHOOT: "shot", the.TAKE: "snatch", the.HURT: "squeeze"}
VERDICTS = {
    "fumble": "A fumble.",
    "miss": "Failed.",
    "stopped": "Not above the Difficulty, so the foe stops it.",
    "pass": "Passed.",
    "critical": "A critical.",
}
FORCE = {
    the.LETHAL: Option("The damage is lethal, as a weapon's is unless you say.", ("kill",)),
    the.NON_LETHAL: Option("It can only knock out, as a bare hand's is.", ("nonlethal", "stun")),
}
ATTRIBUTES = {
    the.PHYSIQUE: Option("Rolls on Physique, though Agility is better."),
    the.AGILITY: Option("Rolls on Agility, though Physique is better."),
}


def order_entry(book: RuleBook, action: str) -> Deed:
    """Return the rule book's entry for an order."""
    found: Deed = getattr(book.solar_blades.orders, action)
    return found


def vocabulary(book: RuleBook) -> dict[str, Word]:
    """Return each word that begins an order, by action."""
    arsenal, moves = book.solar_blades.damage, (the.RETREAT, the.CLOSE)

    def attack(
        action: str, aliases: tuple[str, ...], options: dict[str, Option], more: str
    ) -> tuple[str, Word]:
        follows = () if action in (the.HURT, *the.HOLDS) else moves
        return action, Word(
            order_entry(book, action).about, aliases, True, options, follows, more=more
        )

    resisted = "It takes an unarmed hit, and then the foe may resist on Physique."
    guns = (
        f"A {name} does {one}, out to {the.RANGES[BANDS.index(one.range)]} range."
        for name, one in (("pistol", arsenal.pistol), ("rifle or a bow", arsenal.rifle))
    )
    blades = (
        f"It does {arsenal.one_handed}, or {arsenal.two_handed} with a weapon for both hands. A "
        f"gun's butt does {arsenal.improvised}."
    )
    attacks = [
        attack(the.PUNCH, ("kick", "strike"), FORCE | ATTRIBUTES, f"It does {arsenal.unarmed}."),
        attack(the.SWING, ("slash", "stab"), FORCE, blades),
        attack(the.SHOOT, ("fire",), FORCE, " ".join(guns)),
        attack(the.GRAPPLE, ("grab", "immobilise", "immobilize"), ATTRIBUTES, resisted),
        attack(the.PIN, (), ATTRIBUTES, f"{resisted} Then `wait`: `hurt` starts the count again."),
        attack(the.TAKE, ("disarm", "wrest"), ATTRIBUTES, resisted),
        attack(the.GAG, (), ATTRIBUTES, resisted),
        attack(the.HURT, ("squeeze",), FORCE, f"It does {arsenal.unarmed}."),
    ]
    obvious = "Whatever is obvious: a shot, a blow, or closing in for one."
    return {
        PLAIN: Word(obvious, ("hit",), True, FORCE | ATTRIBUTES, moves),
        **dict(attacks),
        the.ESCAPE: Word("Tries to break away from a hold, which is all that you can do in one."),
        the.CLOSE: Word("Moves one range nearer. From short, a blow does it.", ("advance",), True),
        the.RETREAT: Word("Moves one range away. It can also follow an attack, after `then`."),
    }


def chapter(book: RuleBook) -> View:
    """Return the rule set's page of help."""
    figures = book.solar_blades
    return prose(
        f"One d{figures.die}, and a gap to hit with it. To attack, roll no higher than your "
        "Physique or Agility, but above the Difficulty, which is how many levels your foe has over "
        "you. Exactly your score is a critical, for the most damage and your level besides. "
        f"A {figures.die} is a fumble. An NPC hits you by rolling over your Agility instead, "
        "adding what would be your Difficulty.",
        "Initiative is rolled once. Each turn is a move and an action, as in `shoot then retreat`. "
        "With a Negative Die you roll two and keep the worse, and with a Positive Die the better.",
        "Weapons count, and bare hands do little, so `take` a foe's weapon if you have none. A "
        "hold costs nothing to keep: the foe spends each turn trying to break away, while you "
        f"`hurt` them. A `pin` that lasts through {figures.count} tries wins the bout.",
        "The rules are from a draft of Solar Blades & Cosmic Spells, by Diogo Nogueira. Pins that "
        "win, Initiative and your figures are our own reconstruction.",
    )


class SolarBladesTeller(Teller):
    """The Teller for Solar Blades."""

    def __init__(self, book: RuleBook) -> None:
        self.book, self.phrases = book, book.solar_blades.narration

    def starts(self, attack: Event) -> Sequence[str]:
        return order_entry(self.book, attack["technique"]).starts

    def move(self, event: Event) -> str:
        technique: str = event.get("technique", "")
        return NOUNS.get(technique, technique)

    def toll(self, damage: Event) -> str:
        return f"{damage['amount']} {'lethal ' * damage['lethal']}damage"

    def figure(self, roll: Event) -> str:
        return f"{roll['purpose']} {roll['roll']} v {self._span(roll)}"

    def working(self, event: Event) -> Sequence[str]:
        if subject := TESTS.get(event.get("purpose", "")):
            dice = " and ".join(map(str, event["dice"]))
            kept = f", keeping {event['roll']}" * bool(event["dice"][1:])
            text = f"{subject}: needed {self._span(event)}, rolled {dice}{kept}."
            return f"{text} {VERDICTS[event['outcome']]}", ", ".join(_reasons(event))
        if event.get("purpose") == "damage":
            rolled = f"{'the most, ' if event['critical'] else 'rolled '}{event['roll']}"
            return [f"{{a's}} damage: {', '.join([rolled, *signed(event['modifiers'])])}."]
        return ()

    def _span(self, roll: Event) -> str:
        """The faces that pass, allowing for those that always do or never do."""
        top = self.book.solar_blades.die
        if "bonus" in roll:
            return f"{min(max(2, roll['target'] - roll['bonus'] + 1), top)} or more"
        return f"{roll['difficulty'] + 1} to {min(roll['target'], top - 1)}"


def _reasons(roll: Event) -> list[str]:
    score = f"{roll['basis']} {roll['target']}"
    if "bonus" in roll:
        edge = [f"over {score}", *[f"Powerful Opponent {roll['bonus']:+}"] * bool(roll["bonus"])]
    else:
        edge = [score, f"Difficulty {roll['difficulty']}"]
    return edge + [
        f"{'Positive' if one['amount'] > 0 else 'Negative'} Die ({spoken(one['name'])})"
        for one in roll["modifiers"]
    ]
