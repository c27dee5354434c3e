"""What a rescue pays, item by item, so that a player can be told why."""

from dataclasses import dataclass

from game.rulebook.sections.city import Patrol
from game.text.english import listed
from world.areas.incident_schema import Stake
from world.city.incidents.script import Progress

FOR_A_STAKE: dict[Stake, str] = {
    "surprise": "the surprise",
    "crook": "the catch",
    "victim": "your care",
    "clue": "the lead",
}


@dataclass(frozen=True, slots=True)
class Pay:
    """Dollars by what each is for, the standing that goes with them, and any fault that cut it."""

    items: dict[str, int]
    standing: int
    fault: str = ""
    remark: str = ""

    @property
    def cash(self) -> int:
        return sum(self.items.values())

    def why(self, sharers: int) -> str:
        """Return the line that accounts for it."""
        items = listed(f"${cash} for {what}" for what, cash in self.items.items() if cash)
        halved = f", at half rate as {self.fault}" * bool(self.fault)
        told = f"That is {items or 'nothing'}{halved}{f', among {sharers}' * (sharers > 1)}."
        return f"{told * bool(items)} {self.remark}".strip() if self.remark else told


def for_a_rescue(rules: Patrol, progress: Progress, fault: str) -> Pay:
    """Return the pay for the main trouble and the beats before it. A `fault` halves it."""
    extras = {
        "the danger": rules.danger_cash * min(progress.danger, rules.most_danger),
        "the complication": rules.twist_cash * bool(progress.twist),
    }
    for stake in progress.won:
        extras[FOR_A_STAKE[stake]] = rules.stake_cash * progress.won.count(stake)
    parts = 2 if fault else 1
    items = {"the rescue": rules.rescue_cash, **extras}
    standing = rules.rescue_standing + round(sum(extras.values()) * rules.extra_standing)
    return Pay({what: cash // parts for what, cash in items.items()}, standing // parts, fault)


def for_a_last_resort(rules: Patrol, progress: Progress) -> Pay:
    """Return the pay for an accident that took the last resort: only the stakes won before it."""
    stakes = {FOR_A_STAKE[one]: rules.stake_cash * progress.won.count(one) for one in progress.won}
    return Pay(stakes, rules.rescue_standing // 2, remark="A last resort earns no reward.")


def extra(rules: Patrol, what: str, cash: int) -> Pay:
    """Return the pay for one thing that is done after the rescue."""
    return Pay({what: cash}, round(cash * rules.extra_standing))
