"""One pass of a round, in which each fighter has one attack and one defence."""

from collections import Counter
from dataclasses import dataclass, field, replace

from game.combat.bouts.orders import Order
from game.combat.bouts.round import Round
from game.combat.protocol import Status
from game.combat.sccs import names as the
from game.combat.sccs import pools, spending
from game.combat.sccs.fighter import LEVELS, SccsFighter, armour
from game.combat.sccs.pools import SIDES, Pool
from game.combat.sccs.spending import Blow


@dataclass(frozen=True, slots=True)
class Rolled:
    """The result of rolling a pool. It is `botched` if every die showed 1."""

    successes: int
    botched: bool


@dataclass
class Pass:
    """The working state of one pass.

    `cover` has the successes of each Full Defense, which last for the whole round.

    `left` is what each has of their Combat Pool, of which some is `kept` for their attack.
    """

    round: Round[SccsFighter]
    cover: Counter[str]
    left: dict[str, int] = field(init=False)
    kept: dict[str, int] = field(init=False)
    defended: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        active, order = self.round.fight.active, self.round.order
        self.left = {one.name: one.pool for one in active}
        self.kept = {one.name: pools.attack_share(one, order(one.name)) for one in active}

    def roll(self, name: str, purpose: str, pool: Pool, **details: object) -> Rolled:
        """Roll a pool, and record it."""
        dice = [self._die(name, purpose, pool.target) for _ in range(pool.size)]
        successes = sum(die >= pool.target for die in dice)
        self.round.emit(
            "roll",
            name,
            purpose=purpose,
            roll=dice,
            source=pool.source,
            dice=pool.dice,
            pool=pool.spent,
            **pool.check.in_event() | {"target": pool.target},
            successes=successes,
            success=bool(successes),
            **details,
        )
        return Rolled(successes, set(dice) == {1})

    def guard_of(self, name: str, attacker: str) -> Order | None:
        """Return a fighter's defence against this attacker, if they have one left.

        Against anyone but their holder, someone who is held has their old stance.
        """
        me, order = self.round[name], self.round.order(name)
        guard = pools.stance(me, order)
        if guard and me.held_by not in ("", attacker):
            guard = me.stance
        evading = order.action == the.EVADE and not me.held_by
        return guard if evading or name not in self.defended else None

    def attack(self, name: str, order: Order) -> Rolled:
        """Roll an attack. One that was not planned has only the dice that the defence has left."""
        round = self.round
        pool = pools.offence(round.book, round.fight, round[name], round[order.target], order)
        pool = replace(pool, spent=min(pool.spent, self.left[name]))
        self.left[name] -= pool.spent
        self.kept[name] = 0
        return self.roll(name, "attack", pool, against=order.target, technique=order.action)

    def defend(self, name: str, attacker: str, guard: Order) -> int:
        """Roll a defence, and return its successes."""
        round, spare = self.round, self.left[name] - self.kept[name]
        pool = pools.defence(round.book, round.fight, round[name], round[attacker], guard, spare)
        self.defended.add(name)
        self.left[name] -= pool.spent
        round.change(name, focus=0)
        purpose = the.ESCAPE if guard.action == the.ESCAPE else "defense"
        return self.roll(name, purpose, pool, against=attacker, technique=guard.action).successes

    def wound(self, name: str, by: str, blow: Blow) -> None:
        """Roll to resist a blow, and fill the boxes of what gets through."""
        round, book, me = self.round, self.round.book, self.round[name]
        off = [("armour", armour(book, me) * (not blow.through_armour))]
        if blow.is_a_fall:
            off.append(("landing", self.roll(name, "fall", pools.fall(book, me)).successes))
        soaked = self.roll(name, "body", pools.resistance(book, me, blow.power, *off)).successes
        level = max(0, blow.level - soaked // book.sccs.staging)
        amount = spending.boxes(book, level)
        hurt = me.wounded(amount, blow.physical)
        round.fight = round.fight.having(hurt)
        round.emit(
            "damage",
            name,
            by=by,
            amount=amount,
            power=blow.power,
            staged=LEVELS[blow.level - 1],
            level=LEVELS[level - 1] if level else "none",
            track="physical" if blow.physical else "stun",
            stun=hurt.stun,
            physical=hurt.physical,
            hp=hurt.hp,
        )
        if not hurt.hp:
            round.put_out(name, Status.UNCONSCIOUS)

    def floor(self, name: str) -> None:
        """Put a fighter on the ground."""
        if not self.round[name].prone:
            self.round.change(name, prone=True)
            self.round.emit("fell", name)

    def _die(self, name: str, purpose: str, target: int) -> int:
        """Roll one die. A 6 is rolled again and added, for as long as that could matter."""
        total = face = self.round.dice.roll(name, purpose, 1, SIDES)
        while face == SIDES and total < target:
            face = self.round.dice.roll(name, purpose, 1, SIDES)
            total += face
        return total
