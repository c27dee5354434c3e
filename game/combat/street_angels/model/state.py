"""A fight as it stands between two rounds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter

from game.character import policies
from game.character.gear import Gear, Thing
from game.character.policies import LuckUse, Policies
from game.character.sheet import Sheet, Vitals
from game.combat.arena import OPEN_GROUND, Arena, FightObstacle
from game.combat.protocol import Role, Status, Verdict
from game.combat.street_angels.model.orders import Order
from game.combat.street_angels.model.parts import Affliction, Feint, FloorItem, Grip, Prop
from game.dice import PERCENT
from game.rulebook import RuleBook, builtin_keys
from game.rulebook.fields import BANDS, Cover
from game.rulebook.sections.conditions import Condition, Influence
from game.rulebook.sections.tactics import Habit
from game.rulebook.sections.techniques import Stance
from game.text.english import Pronouns

FURTHEST = len(BANDS) - 1

_RANK = attrgetter("closed_in")


@dataclass(frozen=True)
class Fighter:
    """One fighter's whole state. It is immutable, and is stored with the fight."""

    name: str
    side: str
    sheet: Sheet
    pronouns: Pronouns
    tactics: str
    hp: int
    luck: int
    status: Status = Status.FIGHTING
    prone: bool = False
    afflictions: tuple[Affliction, ...] = ()
    held: Grip | None = None
    foe: str | None = None
    # Ranks those in melee with one foe by when they began. It is 0 for anyone who is not.
    closed_in: int = 0
    last_technique: str | None = None
    out_in_round: int = 0
    # An unconscious fighter is within reach of friend and foe until they are `gone`.
    gone: bool = False

    gear: Gear = field(default_factory=Gear)
    policies: Policies = policies.NONE
    role: Role | None = None
    npc: bool = False
    habits: tuple[Habit, ...] = ()
    # Announced or committed to last round, and binding in this one.
    intent: Order | None = None
    # The threat that an NPC's intent is, what they show instead, and their own words for it.
    threat: str | None = None
    feint: Feint | None = None
    shows: str = ""
    floored_by: str | None = None
    # Their first round. For a reserve it is 0 until they are called.
    in_from_round: int = 0

    # A place on one line, in bands of range. Someone slow is `halfway` to the next.
    spot: int = 0
    halfway: bool = False
    cover: Cover = Cover.NONE
    aiming_at: str | None = None
    hidden: bool = False
    sure_footed: bool = False
    fleeing: bool = False
    way: str | None = None
    obstacles: tuple[FightObstacle, ...] = ()
    # These two last only while a round is being played.
    running: bool = False
    distracted: bool = False

    wounds: int = 0
    bleeding_since: int | None = None
    dying: bool = False
    treated: bool = False

    # What anyone can see of their habits: rounds running spent defending, or on one move.
    defended: int = 0
    repeated: int = 0
    # For Combat Awareness: rounds spent against each foe, and what has been learnt.
    faced: tuple[tuple[str, int], ...] = ()
    studied: tuple[tuple[str, str], ...] = ()
    # The traits whose focus they have met in this fight.
    confronted: tuple[str, ...] = ()
    # The Hit Points and the gear that they brought, by which the fight is measured.
    came_with: int | None = None
    brought: Gear = field(default_factory=Gear)

    @property
    def active(self) -> bool:
        return self.status is Status.FIGHTING

    @property
    def senseless(self) -> bool:
        """Out cold, and still lying there."""
        return self.status is Status.UNCONSCIOUS and not self.gone

    @property
    def vitals(self) -> Vitals:
        bleeding = self.bleeding_since is not None
        return Vitals(
            self.hp, self.luck, self.wounds, bleeding, self.dying, self.treated, self.studied
        )

    @property
    def conditions(self) -> tuple[str, ...]:
        """All that is wrong with them, or will be next round, and what they are up to."""
        shown = self.feint.threat if self.feint else self.threat
        words = (
            not self.hidden and shown,
            self.status is Status.UNCONSCIOUS and builtin_keys.UNCONSCIOUS,
            self.status is Status.DEAD and builtin_keys.DEAD,
            self.prone and builtin_keys.PRONE,
            self.held and self.held.key,
            *[affliction.key for affliction in self.afflictions],
            self.bleeding_since is not None and builtin_keys.BLEEDING,
            self.dying and builtin_keys.DYING,
            self.hidden and builtin_keys.HIDDEN,
            self.cover is not Cover.NONE and builtin_keys.IN_COVER,
            self.aiming_at is not None and builtin_keys.AIMING,
            self.fleeing and builtin_keys.FLEEING,
        )
        return tuple({word: None for word in words if word})

    @property
    def pending(self) -> list[FightObstacle]:
        """The obstacles that they have yet to overcome."""
        return [one for one in self.obstacles if not one.overcome]

    @property
    def fights_with(self) -> str:
        """What a study of them holds for."""
        return (
            self.gear.hands[0].kind
            if self.gear.hands
            else self.sheet.style or builtin_keys.BRAWLING
        )

    def stance(self, foe: "Fighter") -> Stance:
        """Return who of the two is on the ground, as this one sees it."""
        if self.prone:
            return Stance.GROUND if foe.prone else Stance.BELOW
        return Stance.ABOVE if foe.prone else Stance.STANDING

    def distance(self, other: "Fighter") -> int:
        """Return how many bands of range apart they are: 0 is within reach."""
        return min(abs(self.spot - other.spot), FURTHEST)

    def down_to(self, book: RuleBook, share: float) -> bool:
        """Whether they have no more than that share of their Hit Points left."""
        return self.hp <= self.sheet.max_hp(book) * share

    def commits(self, book: RuleBook) -> bool:
        """Whether they settle on each order before any player gives theirs."""
        return self.npc and book.house.intents

    def is_hurt(self, book: RuleBook) -> bool:
        return self.down_to(book, 1 - book.shock.round_share)

    def spends(self, book: RuleBook, use: LuckUse) -> bool:
        """Whether their policy is to spend Luck on this, and they have any to speak of."""
        return (
            use in self.policies.luck
            and self.luck >= book.luck.least_spend
            and self.down_to(book, self.policies.luck_below / PERCENT)
        )


@dataclass(frozen=True)
class Fight:
    """A fight's whole state. It is immutable, and is stored after every round.

    `round` is the one being played, or the next to be.

    In a chase, `lead` counts the runners' wins, and `heading` is the exit just taken.
    """

    round: int
    fighters: dict[str, Fighter]
    arena: Arena = OPEN_GROUND
    floor: tuple[FloorItem, ...] = ()
    lead: int = 0
    heading: str | None = None
    props: tuple[Prop, ...] = ()
    # Its objective, the counts that go towards it, and how it stands.
    objective: str | None = None
    marks: tuple[tuple[str, int], ...] = ()
    verdict: Verdict = "open"

    def __getitem__(self, name: str) -> Fighter:
        return self.fighters[name]

    def changed(self, name: str, **changes: object) -> "Fight":
        """Return a copy in which one fighter has these fields changed."""
        was = self.fighters[name]
        now = _copy(was, changes)
        fight = _copy(self, {"fighters": self.fighters | {name: now}})
        if now.held is not was.held or now.foe != was.foe:
            vars(fight).pop("_facing", None)
        return fight

    def engaged(self, name: str, foe: str) -> "Fight":
        """Return a copy in which a fighter keeps their place around a foe, or takes the next."""
        fighter = self.fighters[name]
        if foe == fighter.foe and fighter.closed_in:
            return self
        latest = max(map(_RANK, self.fighters.values()))
        return self.changed(name, foe=foe, closed_in=latest + 1)

    def but(self, **changes: object) -> "Fight":
        """Return a copy with these fields changed."""
        fight = _copy(self, changes)
        if "fighters" in changes:
            vars(fight).pop("_facing", None)
        return fight

    @cached_property
    def _facing(self) -> tuple[dict[str, str], dict[str | None, list[str]]]:
        """Whom each holds, and whose foe each is. A copy keeps it for as long as it is true."""
        captives, opponents = dict[str, str](), dict[str | None, list[str]]()
        for name, one in self.fighters.items():
            opponents.setdefault(one.foe, []).append(name)
            if one.held:
                captives.setdefault(one.held.by, name)
        return captives, opponents

    @property
    def active(self) -> list[Fighter]:
        return [one for one in self.fighters.values() if one.status is Status.FIGHTING]

    def foes(self, fighter: Fighter) -> list[Fighter]:
        side, everyone = fighter.side, self.fighters.values()
        return [one for one in everyone if one.side != side and one.status is Status.FIGHTING]

    def friends(self, fighter: Fighter) -> list[Fighter]:
        return [one for one in self.active if one.side == fighter.side and one.name != fighter.name]

    def is_outnumbered(self, fighter: Fighter) -> bool:
        return len(self.foes(fighter)) > 1 + len(self.friends(fighter))

    def captive(self, holder: Fighter) -> Fighter | None:
        """Return whomever the holder has hold of."""
        name = self._facing[0].get(holder.name)
        return self.fighters[name] if name else None

    def present_foe(self, fighter: Fighter) -> Fighter | None:
        """Whom they grapple with, else whom they last fought, else whoever fights them."""
        if fighter.held:
            return self[fighter.held.by]
        if captive := self.captive(fighter):
            return captive
        last = self.fighters.get(fighter.foe or "")
        if last and last.active and last.side != fighter.side:
            return last
        return min(
            self.foes(fighter),
            key=lambda foe: (fighter.distance(foe), foe.foe != fighter.name),
            default=None,
        )

    def opponents(self, name: str) -> Sequence[str]:
        """Return the names of all who last went for a fighter, wherever they are now."""
        return self._facing[1].get(name, ())

    def pressing(self, target: Fighter) -> list[Fighter]:
        """Those in melee with the target, from the one in front to the one behind."""
        opponents = map(self.fighters.__getitem__, self.opponents(target.name))
        near = [
            one for one in opponents if one.closed_in and one.spot == target.spot and one.active
        ]
        return sorted(near, key=_RANK)

    def assailant(self, target: Fighter) -> Fighter | None:
        """Whom a rescuer would have to pull off them."""
        return self[target.held.by] if target.held else next(iter(self.pressing(target)), None)

    def place(self, attacker: Fighter, target: Fighter) -> int:
        """How many closed on the target first: 0 is the front."""
        if self.opponents(target.name) == [attacker.name]:
            return 0
        names = [one.name for one in self.pressing(target)]
        return names.index(attacker.name) if attacker.name in names else len(names)

    def exits(self, fighter: Fighter) -> list[str]:
        """Return the exits open to all, and those that an obstacle has left open to a fighter."""
        own = (one.exit for one in fighter.obstacles if one.overcome and one.exit)
        return list(dict.fromkeys((*self.arena.exits, *own)))

    def prop(self, kind: str | None) -> Prop | None:
        """Return the prop of that kind, if there is one with a use left."""
        return next((one for one in self.props if one.kind == kind and one.uses), None)

    def within_reach(self, fighter: Fighter) -> list[Thing]:
        """Return the things on the floor that a fighter could pick up."""
        return [one.thing for one in self.floor if one.spot in (None, fighter.spot)]

    def afflictions(self, fighter: Fighter) -> list[Affliction]:
        """Return those of a fighter's afflictions that have come into force."""
        return [one for one in fighter.afflictions if one.starts <= self.round]

    def suffers(self, book: RuleBook, fighter: Fighter) -> dict[str, Condition]:
        """The conditions in force. The same one from two causes counts once."""
        return {one.key: book.conditions[one.key] for one in self.afflictions(fighter)}

    def bonds(self, book: RuleBook, fighter: Fighter) -> dict[str, int]:
        """The conditions that Escape would end, and what each adds to that test."""
        suffered = self.suffers(book, fighter).items()
        return {key: one.escape for key, one in suffered if one.escape is not None}

    def influences(self, book: RuleBook, fighter: Fighter) -> Mapping[str, Influence]:
        """Their traits, and the conditions in force."""
        if not (fighter.afflictions or fighter.sheet.traits):
            return {}
        traits = {key: book.traits[key] for key in fighter.sheet.traits}
        return {**traits, **self.suffers(book, fighter)} if fighter.afflictions else traits

    def exploitable(self, book: RuleBook, target: Fighter, attacker: Fighter) -> set[str]:
        """The states of the target that this attacker can make use of."""
        states = {
            one.key
            for one in self.afflictions(target)
            if one.by == attacker.name
            or not book.conditions[one.key].personal
            or (book.house.teamwork and one.by and self[one.by].side == attacker.side)
        }
        if target.threat:
            states.add(target.threat)
        if target.held:
            states.add(target.held.key)
        return states | {builtin_keys.PRONE} if target.prone else states


def _copy[T](original: T, changes: dict[str, object]) -> T:
    """As `dataclasses.replace`, which would take most of a simulation's time."""
    copy = object.__new__(type(original))
    object.__setattr__(copy, "__dict__", vars(original) | changes)
    return copy
