"""What an effect reckons with, when `odds` and tactics ask what a hit would come to."""

from dataclasses import dataclass

from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.model.weapon_use import Attempt
from game.combat.street_angels.numbers import damage
from game.combat.street_angels.numbers.checks import stat_check
from game.rulebook import RuleBook
from game.rulebook.effects import Blow


@dataclass(slots=True)
class Estimate:
    """An attack on one foe that has not been made yet. No dice are rolled for it."""

    book: RuleBook
    fight: Fight
    use: Attempt
    foe: Fighter

    @property
    def user(self) -> Fighter:
        return self.use.user

    @property
    def foe_count(self) -> int:
        """How many foes the user still has to fight."""
        return len(self.fight.foes(self.user))

    def worth_of(self, state: str) -> float:
        """Return what the user's tactics give for a condition, a hold, `prone` or `disarmed`."""
        return self.book.tactics[self.user.tactics].worth.get(state, 0)

    def foe_fails(self, stat: str | None) -> float:
        """Return the chance that the foe fails a test of the stat, which with no test is 1."""
        return 1 - stat_check(self.book, self.foe, stat).chance(self.book) if stat else 1

    def mean_blow(self, blow: Blow) -> float:
        """Return the mean damage that the blow does to the foe."""
        stance = self.user.stance(self.foe)
        return damage.wound(self.book, self.fight, self.use, blow, self.foe, stance).mean(self.book)

    def mean_fall(self, feet: int) -> float:
        """Return the mean damage that the foe takes in a fall from that height."""
        return damage.fall(self.book, self.foe, feet, softened=False).mean(self.book)
