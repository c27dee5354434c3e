"""The orders, the help and the workings, in words."""

from collections.abc import Sequence

from game.combat.bouts.orders import Word
from game.combat.bouts.story import Teller
from game.combat.mystic_earth.fighter import DEFEND, KICK, PUNCH, STAND, limb
from game.combat.narration import signed
from game.combat.protocol import Event
from game.rulebook import RuleBook
from game.text.views import View, prose

MEANINGS = {
    "prone": "On the floor. Their next turn goes on getting up, and they cannot defend.",
    "speed": "Your rank in Martial Arts adds to your Initiative. `sheet` has the figure.",
    "ironskin": "Your rank in Martial Arts absorbs some of every blow, unless you wear armour.",
    "instant-stand": "A test of Martial Arts on being floored. Pass it, and you lose no turn.",
}
TESTS = {
    "attack": "{a's} {move} at {t}",
    "defense": "{a's} defence against {t}",
    "stand": "{a's} Instant Stand",
}


def vocabulary(book: RuleBook) -> dict[str, Word]:
    """Return each word that begins an order, by action."""

    def blow(key: str, *aliases: str) -> Word:
        one, figures = limb(book, key), book.mystic_earth
        more = (
            f"Skill {one.skill:+}. Damage {figures.die}{one.trained:+} and your Strength, or "
            f"{figures.die}{one.untrained:+} and your Strength if you are untrained."
        )
        return Word(one.about, aliases, aimed=True, more=more)

    return {
        PUNCH: blow(PUNCH, "attack", "strike", "hit"),
        KICK: blow(KICK),
        DEFEND: Word(
            "Gives up your blow to stop theirs. A kick that you stop topples the kicker.",
            ("block", "parry", "dodge"),
            more="A blow lands only if it passes by more than your defence does.",
        ),
        STAND: Word("Gets you up, if Instant Stand has not. It takes the round.", ("get up",)),
    }


def chapter(book: RuleBook) -> View:
    """Return the rule set's page of help."""
    figures = book.mystic_earth
    return prose(
        "Heavy blows, and skin that can take them. Attacks, defences and Initiative are tests as "
        f"on the street, but a blow does {figures.die} and your Strength, with more for training "
        f"and for a kick. Hit Points are times {figures.hit_points}. Weapons do nothing.",
        f"Your rank is your bonus in Martial Arts, up to {figures.most_ranks}. Each rank gives "
        f"Speed, {figures.speed:+} on Initiative, and Ironskin, which absorbs {figures.ironskin} "
        "of every blow. Any armour switches Ironskin off, so `remove` it first.",
        f"A blow that gets {figures.floors} damage through knocks you down. A martial artist then "
        "tries Instant Stand, a free test of Martial Arts. If it fails, you lose your next turn.",
        "The rules are those of Mystic Earth, by Joseph Teller, Cynthia Shettle and Kiralee "
        "McCauley. We have only their note on martial arts, so the tests are our own choice.",
    )


class MysticEarthTeller(Teller):
    """The Teller for Mystic Earth."""

    def __init__(self, book: RuleBook) -> None:
        self.book, self.phrases = book, book.mystic_earth.narration

    def starts(self, attack: Event) -> Sequence[str]:
        return limb(self.book, attack["technique"]).starts

    def toll(self, damage: Event) -> str:
        absorbed = f", {damage['absorbed']} absorbed" * bool(damage["absorbed"])
        return f"{damage['amount'] or 'no'} damage{absorbed}"

    def figure(self, roll: Event) -> str:
        return f"{roll['purpose'].replace('defense', 'defence')} {roll['roll']} v {roll['target']}"

    def working(self, event: Event) -> Sequence[str]:
        if subject := TESTS.get(event.get("purpose", "")):
            target, roll = event["target"], event["roll"]
            verdict = f"{'Passed' if event['success'] else 'Failed'}, margin {target - roll:+}."
            if event["success"] != (roll <= target):
                verdict = f"That roll always {'passes' if event['success'] else 'fails'}."
            reasons = [f"{event['basis']} {event['base']}", *signed(event["modifiers"])]
            text = f"{subject}: needed {target} or less, rolled {roll}. {verdict}"
            return text, ", ".join(reasons)
        if event.get("purpose") == "damage":
            sums = ", ".join([f"rolled {event['roll']}", *signed(event["modifiers"])])
            return [f"{{a's}} damage: {sums}."]
        if event["event"] == "damage":
            soak = f"{event['absorber']} absorbs {event['absorbed']}" * bool(event["absorbed"])
            return f"{{a}} {{a:take}} {event['amount']}.", soak
        return ()
