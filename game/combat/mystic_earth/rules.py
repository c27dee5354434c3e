"""The RuleSet for Mystic Earth."""

from collections import Counter
from collections.abc import Iterable, Mapping

from pydantic import TypeAdapter

from game.character.checks import total
from game.combat.bouts.orders import Order, Rating, Word
from game.combat.bouts.round import Round
from game.combat.bouts.rules import BoutRules
from game.combat.bouts.state import Basics, Fight
from game.combat.bouts.story import Teller
from game.combat.mystic_earth import fighter as mystic_earth_fighter
from game.combat.mystic_earth import turns, words
from game.combat.mystic_earth.fighter import DEFEND, KICK, PUNCH, STAND, MysticEarthFighter
from game.combat.protocol import Entrant
from game.dice import chances
from game.text.views import View

type Bout = Fight[MysticEarthFighter]


class MysticEarth(BoutRules[MysticEarthFighter]):
    """Bouts with Speed and Ironskin. `BoutRules` says what each method does."""

    name = "mystic-earth"
    title = "Mystic Earth"
    stored = TypeAdapter(Fight[MysticEarthFighter])
    meanings = words.MEANINGS

    def convert(self, entrant: Entrant, basics: Basics) -> MysticEarthFighter:
        return MysticEarthFighter.of(self.book, entrant.sheet, basics)

    def figures(self, fighter: MysticEarthFighter) -> Mapping[str, object]:
        book, soak = self.book, mystic_earth_fighter.absorption(self.book, fighter)
        punch, kick = (
            f"{book.mystic_earth.die}{total(mystic_earth_fighter.force(book, fighter, key)):+}"
            for key in (PUNCH, KICK)
        )
        stand = mystic_earth_fighter.instant_stand(book, fighter).chance(book)
        return {
            "Hit Points": fighter.full,
            "Damage": f"punch {punch}, kick {kick}",
            "Speed": f"{fighter.rank * book.mystic_earth.speed:+}",
            "Ironskin": f"off, while you wear {soak.name}" if fighter.gear.worn else soak.amount,
            "Instant Stand": f"{stand:.0%}" if fighter.trained else "not without Martial Arts",
        }

    def vocabulary(self) -> Mapping[str, Word]:
        return words.vocabulary(self.book)

    def plain(self, fight: Bout, me: MysticEarthFighter, foe: MysticEarthFighter) -> Order:
        return Order(STAND) if me.prone else Order(PUNCH, foe.name)

    def bar(self, fight: Bout, me: MysticEarthFighter, order: Order) -> str:
        if me.prone:
            return "You are down. All that you can do is `stand`." * (order.action != STAND)
        return "You are on your feet. `punch` or `kick`." * (order.action == STAND)

    def candidates(
        self, fight: Bout, me: MysticEarthFighter, foe: MysticEarthFighter
    ) -> Iterable[Order]:
        return Order(PUNCH, foe.name), Order(KICK, foe.name), Order(DEFEND), Order(STAND)

    def rate(
        self, fight: Bout, me: MysticEarthFighter, order: Order, foe: MysticEarthFighter
    ) -> Rating:
        book = self.book
        if order.action == STAND:
            return Rating()
        if order.action == DEFEND:
            return Rating(self._unhit(me, foe), summary="topples a kicker")
        chance = mystic_earth_fighter.attack(book, me, foe, order.action).chance(book)
        wounds = mystic_earth_fighter.wounds(book, me, foe, order.action)
        mean = sum(amount * p for amount, p in wounds)
        floors = sum(p for amount, p in wounds if amount >= book.mystic_earth.floors)
        summary = f"{floors:.0%} of hits knock down" * bool(floors and not foe.prone)
        return Rating(chance, mean, chance * mean, summary)

    def play(self, round: Round[MysticEarthFighter]) -> None:
        defences = Counter[str]()
        for name in turns.running_order(round):
            if round.begins_turn(name):
                turns.take(round, name, self.now(round, name), defences)

    def teller(self) -> Teller:
        return words.MysticEarthTeller(self.book)

    def chapter(self) -> View:
        return words.chapter(self.book)

    def rolls(self) -> Mapping[str, range]:
        dice = self.book.dice
        others = {"initiative": dice.initiative.totals, "damage": self.book.mystic_earth.die.totals}
        return others | dict.fromkeys(words.TESTS, dice.test.totals)

    def _unhit(self, me: MysticEarthFighter, foe: MysticEarthFighter) -> float:
        """Return the chance that a defence keeps off the foe's punch."""
        book = self.book
        blow, guard = (
            mystic_earth_fighter.attack(book, foe, me, PUNCH),
            mystic_earth_fighter.defence(book, me),
        )
        rolls = chances(book.dice.test.count, book.dice.test.sides).items()
        return 1 - sum(
            p * q
            for theirs, p in rolls
            for mine, q in rolls
            if blow.passes(book, theirs) and blow.target - theirs > guard.target - mine
        )
