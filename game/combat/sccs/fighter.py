"""A fighter's attributes, wound tracks and Reach."""

import math
from dataclasses import dataclass, replace
from typing import Self

from game.character.sheet import Sheet
from game.combat.bouts.orders import Order
from game.combat.bouts.state import Basics, Fight, Fighter
from game.combat.sccs.names import BLOCK
from game.rulebook import RuleBook
from game.rulebook.fields import step

LEVELS = ("light", "moderate", "serious", "deadly")
BLOCKING = Order(BLOCK)


@dataclass(frozen=True, slots=True, kw_only=True)
class SccsFighter(Fighter):
    """A fighter under SCCS.

    `stun` and `physical` are the boxes filled, and `hp` those left on the fuller track.

    `stance` is the defence that they last chose. `feint` and `focus` come off the target number of
    their next attack. They are `inside` the Reach of whomever it names. A hold on them may be
    `called`, and may make them a `shield`.
    """

    strength: int
    body: int
    quickness: int
    intelligence: int
    willpower: int
    skill: int
    athletics: int
    prone_fighting: bool
    breakfall: bool
    kippup: bool
    stun: int = 0
    physical: int = 0
    stance: Order = BLOCKING
    feint: int = 0
    focus: int = 0
    inside: str = ""
    distanced: bool = False
    stopped: bool = False
    called: bool = False
    shield: bool = False

    @classmethod
    def of(cls, book: RuleBook, sheet: Sheet, basics: Basics) -> "SccsFighter":
        """Convert a sheet."""
        figures, stats = book.sccs, sheet.stats

        def attribute(stat: int) -> int:
            # Rounded first, so that a float's error is not a point more.
            return math.ceil(round(stat * figures.attribute, 6))

        def dice(skills: tuple[str, ...]) -> int:
            return step(figures.dice, max(sheet.rank(book, key) for key in skills))

        abilities = {
            name: any(key in sheet.techniques or sheet.trained(key) for key in sources)
            for name, sources in figures.abilities
        }
        return cls(
            strength=attribute(stats.strength),
            body=attribute(stats.health),
            quickness=attribute(stats.coordination),
            intelligence=attribute(stats.intellect),
            willpower=attribute(stats.intellect),
            skill=dice(figures.skills),
            athletics=dice(figures.athletics),
            hp=figures.boxes.deadly,
            full=figures.boxes.deadly,
            prone_fighting=abilities["prone_fighting"],
            breakfall=abilities["breakfall"],
            kippup=abilities["kippup"],
            **basics,
        )

    @property
    def pool(self) -> int:
        """The size of their Combat Pool."""
        return (self.quickness + self.intelligence + self.willpower) // 2

    @property
    def reaction(self) -> int:
        return (self.quickness + self.intelligence) // 2

    @property
    def floored(self) -> bool:
        """Prone, and the worse for it."""
        return self.prone and not self.prone_fighting

    @property
    def marks(self) -> dict[str, object]:
        return super(SccsFighter, self).marks | {
            "called-hold": self.held_by and self.called,
            "human-shield": self.held_by and self.shield,
            "feinting": self.feint,
            "concentrating": self.focus,
            "inside-reach": self.inside,
            "distanced": self.distanced,
            "countered": self.stopped,
        }

    def gauges(self) -> str:
        physical = f", Physical {self.physical}/{self.full}" * bool(self.physical)
        return f"Stun {self.stun}/{self.full}{physical}"

    def healed(self) -> Self:
        return replace(self, hp=self.full, stun=0, physical=0)

    def wounded(self, boxes: int, physical: bool) -> Self:
        """Return them with more boxes filled.

        Stun past the end of its track goes onto the other.
        """
        stun = self.stun + boxes * (not physical)
        grave = min(self.full, self.physical + boxes * physical + max(0, stun - self.full))
        stun = min(stun, self.full)
        return replace(self, stun=stun, physical=grave, hp=self.full - max(stun, grave))


type Bout = Fight[SccsFighter]


def entangled(me: SccsFighter, foe: SccsFighter) -> bool:
    """Whether either has hold of the other."""
    return me.held_by == foe.name or foe.held_by == me.name


def can_retreat(me: SccsFighter) -> bool:
    return me.active and not (me.prone or me.held_by)


def shielded(fight: Bout, me: SccsFighter, foe: SccsFighter) -> bool:
    """Whether the foe has put someone else in their way."""
    captive = fight.captive(foe)
    return bool(captive and captive.shield and captive.name != me.name)


def reach(book: RuleBook, me: SccsFighter) -> int:
    """Return the Reach of their weapon. Only one that is fit to strike with has any."""
    cards = [book.weapons[one.kind] for one in me.gear.hands[:1] if not one.broken]
    return sum(1 + card.two_handed for card in cards if card.melee)


def gap(book: RuleBook, me: SccsFighter, foe: SccsFighter) -> int:
    """By how much their Reach is the longer, as things stand. A hold cancels it."""
    longer = 0 if entangled(me, foe) else reach(book, me) - reach(book, foe)
    reversed_ = me.inside == foe.name if longer < 0 else foe.inside == me.name
    return -longer if reversed_ else longer


def has_blade(book: RuleBook, me: SccsFighter) -> bool:
    return any(book.weapons[one.kind].blade and not one.broken for one in me.gear.hands[:1])


def armour(book: RuleBook, me: SccsFighter) -> int:
    return sum(book.armour[one.kind].points for one in me.gear.worn)
