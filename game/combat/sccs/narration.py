"""What the dice and the successes mean, in words."""

from collections.abc import Sequence

from game.combat.bouts.story import Teller
from game.combat.narration import signed
from game.combat.protocol import Event
from game.combat.sccs import names as the
from game.rulebook import RuleBook
from game.text.english import listed
from game.text.matching import spoken, titled

TESTS = {
    "attack": "{a's} {move} at {t}",
    "defense": "{a's} {move} against {t}",
    "escape": "{a's} escape from {t}",
    "hold": "{a's} grip on {t}",
    "full-defense": "{a's} Full Defense",
    "body": "{a's} resistance",
    "fall": "{a's} landing",
    "footing": "{a's} footing",
    "kippup": "{a's} Kippup",
}


class SccsTeller(Teller):
    """The Teller for SCCS."""

    def __init__(self, book: RuleBook) -> None:
        self.book, self.phrases = book, book.sccs.narration

    def starts(self, attack: Event) -> Sequence[str]:
        if the.KICK in attack["options"]:
            return self.book.sccs.attack.kicks
        if "thing" in attack:
            return self.book.sccs.attack.armed
        if attack["technique"] == the.SUBDUE and the.CALLED in attack["options"]:
            return self.book.sccs.subdue.chokes
        return the.offence(self.book, attack["technique"]).starts

    def toll(self, damage: Event) -> str:
        if not damage["amount"]:
            return "no wound"
        boxes = f"{damage['amount']} box{'es' * (damage['amount'] > 1)}"
        return f"{titled(damage['level'])} {damage['track']}, {boxes}"

    def aside(self, attack: Event) -> str:
        lacks = listed(map(spoken, attack.get("dropped", ())), "or")
        return f"too few successes for {lacks}" * bool(lacks)

    def figure(self, roll: Event) -> str:
        name = spoken(roll.get("technique") or roll["purpose"])
        return f"{name} {roll['successes']} of {len(roll['roll'])} at {roll['target']}"

    def working(self, event: Event) -> Sequence[str]:
        if subject := TESTS.get(event.get("purpose", "")):
            return _roll(subject, event)
        if event["event"] == "damage":
            staged = f"{titled(event['staged'])} at Power {event['power']}"
            return [f"The wound to {{a}}: {staged}, and after Body {self.toll(event)}."]
        if "paid" in event:
            spent = [f"{cost} on {spoken(key)}" for key, cost in event["paid"].items()]
            lacks = listed(map(spoken, event["dropped"]), "or")
            text = f"Net {event['net']}: {listed([*spent, f'{event["left"]} over'])}."
            text = text if event["net"] else "Net 0, and a tie goes to the attacker."
            return [text + f" Too few for {lacks}." * bool(lacks)]
        return [f"The defence wins by {-event['net']}."] if event.get("net", 0) < 0 else []


def _roll(subject: str, roll: Event) -> tuple[str, str]:
    count, dice = roll["successes"], " ".join(map(str, sorted(roll["roll"], reverse=True)))
    successes = f"{count or 'No'} success{'es' * (count != 1)}"
    hand = f"{roll['source']} {roll['dice']}" + f" and Combat Pool {roll['pool']}" * bool(
        roll["pool"]
    )
    target = ", ".join([f"{roll['basis']} {roll['base']}", *signed(roll["modifiers"])])
    return (
        f"{subject}: needed {roll['target']} or more, rolled {dice or 'no dice'}. {successes}.",
        f"Dice: {hand}. Target: {target}",
    )
