"""The RuleSet for SCCS."""

from collections.abc import Iterable, Mapping
from functools import partial

from pydantic import TypeAdapter

from game.combat.bouts.orders import Order, Rating, Word
from game.combat.bouts.round import Round
from game.combat.bouts.rules import BoutRules
from game.combat.bouts.state import Basics, Fight
from game.combat.bouts.story import Teller
from game.combat.protocol import Entrant
from game.combat.sccs import choices, narration, odds, pools, turns, words
from game.combat.sccs.fighter import Bout, SccsFighter
from game.text.matching import titled
from game.text.views import View


class Sccs(BoutRules[SccsFighter]):
    """Bouts with pools of dice, and successes to spend. `BoutRules` says what each method does."""

    name = "sccs"
    title = "SCCS"
    stored = TypeAdapter(Fight[SccsFighter])
    meanings = words.MEANINGS

    def convert(self, entrant: Entrant, basics: Basics) -> SccsFighter:
        return SccsFighter.of(self.book, entrant.sheet, basics)

    def with_health(self, fighter: SccsFighter, hp: int) -> SccsFighter:
        return fighter.wounded(fighter.full - hp, physical=False)

    def figures(self, fighter: SccsFighter) -> Mapping[str, object]:
        attributes = ("strength", "body", "quickness", "intelligence", "willpower", "reaction")
        able = [key for key, _ in self.book.sccs.abilities if getattr(fighter, key)]
        return {
            "Attributes": ", ".join(f"{titled(key)} {getattr(fighter, key)}" for key in attributes),
            "Dice": f"Unarmed Combat {fighter.skill}, Athletics {fighter.athletics}",
            "Combat Pool": fighter.pool,
            "Abilities": ", ".join(titled(key.replace("_", " ")) for key in able) or "none",
        }

    def vocabulary(self) -> Mapping[str, Word]:
        return words.vocabulary(self.book)

    def plain(self, fight: Bout, me: SccsFighter, foe: SccsFighter) -> Order:
        return choices.plain(fight, me, foe)

    def bar(self, fight: Bout, me: SccsFighter, order: Order) -> str:
        return choices.bar(self.book, fight, me, order)

    def candidates(self, fight: Bout, me: SccsFighter, foe: SccsFighter) -> Iterable[Order]:
        return choices.candidates(self.book, fight, me, foe)

    def rate(self, fight: Bout, me: SccsFighter, order: Order, foe: SccsFighter) -> Rating:
        return odds.rate(self.book, fight, me, order, foe)

    def play(self, round: Round[SccsFighter]) -> None:
        turns.play(round, partial(self.now, round))

    def teller(self) -> Teller:
        return narration.SccsTeller(self.book)

    def chapter(self) -> View:
        return words.chapter(self.book)

    def rolls(self) -> Mapping[str, range]:
        """Return each purpose with the faces of one die, since a scenario gives each by itself."""
        return dict.fromkeys(("initiative", *narration.TESTS), range(1, pools.SIDES + 1))
