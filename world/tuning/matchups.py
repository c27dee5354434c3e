"""The fights that a change to the rules is likely to bear on."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from game.character.policies import AT_FIRST
from game.character.sheet import Vitals
from game.combat.arena import OPEN_GROUND, Arena
from game.combat.protocol import ANGELS, CRIMINALS, Entrant
from game.combat.registry import RULE_SETS
from game.combat.roles import roles_for
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import AUTO, PRIZE
from game.rulebook.fields import Band, Cover
from game.scenarios.schema import written, written_room
from game.text.english import called, indefinite, listed
from game.text.matching import spoken, titled, unused_name
from game.tuning import fit_fighter
from game.tuning.fit_fighter import Subject
from world.areas.npc_schema import roster
from world.characters.pregens import loans
from world.combat.objectives import as_ward
from world.rings import catalogue as ring_catalogue
from world.tuning.preview import Lineup

MOST_MADE = 6

KICKBOXER, NURSE, BOUNCER, FERRYMAN = "1", "2", "3", "5"
# Foes whom a ready-made Angel may well beat, and may well not, so that a change shows.
MATCH, HEAVY, GANG = ("boxer",), ("bruiser",), ("thug", "thug", "mugger")
YARD = Arena.model_validate({"range": Band.SHORT, "size": Band.MEDIUM, "cover": Cover.PARTIAL})
FURNISHED = Arena(props={"solid": "dumpster", "stack": "crates", "missiles": "bottles"})
# The tactics that answer intents, and the template of a ward.
READER, WARD = "reader", "bystander"
# The sections that bear on how any fight is played, and on no one entry that a fighter has.
HOUSE_SECTIONS = {"house", "threats", "combos"}


@dataclass(frozen=True)
class Pairing:
    """A ready-made Angel against some templates, with the subjects that each side is given.

    `watched` is the technique whose use is counted. An Angel who `insists` uses it if they can.
    The foes take whatever roles the arena's objective needs.
    """

    angel: str
    foes: Sequence[str]
    ours: Subject | None = None
    theirs: Subject | None = None
    arena: Arena = OPEN_GROUND
    armed: bool = False
    insists: bool = False
    tactics: str = AUTO
    friend: str | None = None

    @property
    def watched(self) -> str | None:
        """The technique whose use is counted, if the subject is one."""
        subject = self.ours or self.theirs
        return subject.key if subject and subject.section == "techniques" else None

    def title(self, book: RuleBook) -> str:
        """Return its heading in a preview."""
        names = [roster()[key].name for key in self.foes]
        foes = listed(
            f"{names.count(name)} {name}s" if names.count(name) > 1 else called(name)
            for name in dict.fromkeys(names)
        )
        how = f", using {titled(self.watched or '')} whenever possible," if self.insists else ""
        angel = loans(book)[self.angel].title + (how or _having(self.ours))
        angel += f", with {loans(book)[self.friend].title}," if self.friend else ""
        angel += ", answering intents," * (self.tactics == READER)
        task = self.arena.objective
        where = f" ({spoken(task)})" if task else ", among props" * bool(self.arena.props)
        return f"{angel} against {foes}{_having(self.theirs)}{where}"

    def lineup(self, live: RuleBook, draft: RuleBook) -> Lineup:
        """Return it as a Lineup, with its fighters under each of the two books."""
        casts = [list(map(written, self._cast(book))) for book in (live, draft)]
        setting, theirs = written_room(self.arena, ()), bool(self.theirs)
        return Lineup(self.title(draft), casts, setting, ANGELS, self.watched, theirs, self.insists)

    def _cast(self, book: RuleBook) -> list[Entrant]:
        angel = replace(_angel(book, self.angel), tactics=self.tactics)
        angel = replace(angel, gear=loans(book)[self.angel].gear) if self.armed else angel
        cast: list[Entrant] = []
        for person in (roster()[key] for key in self.foes):
            name = unused_name(person.name, (one.name for one in cast))
            cast.append(fit_fighter.given(book, person.entrant(book, name, CRIMINALS), self.theirs))
        friends = [replace(_angel(book, self.friend), tactics=self.tactics)] if self.friend else []
        objective = self.arena.objective
        for role in sorted(roles_for(book.objectives[objective])) if objective else ():
            if role == "ward":
                friends.append(as_ward(roster()[WARD].entrant(book, roster()[WARD].name, ANGELS)))
            else:
                cast = [*cast[1:], replace(cast[0], role=role)]
        return [*cast, fit_fighter.given(book, angel, self.ours), *friends]


STANDARD = (
    Pairing(KICKBOXER, MATCH),
    Pairing(NURSE, ("cutter",)),
    Pairing(BOUNCER, HEAVY),
    Pairing(KICKBOXER, ("gunman",), arena=YARD),
    Pairing(FERRYMAN, ("enforcer",), armed=True),
    Pairing(NURSE, GANG),
)
# Between them they meet the common threats, use props, and finish what a friend sets up.
HOUSE = (
    Pairing(KICKBOXER, GANG, arena=FURNISHED, tactics=READER),
    Pairing(BOUNCER, HEAVY, arena=FURNISHED, tactics=READER),
    Pairing(KICKBOXER, (*HEAVY, "enforcer"), arena=FURNISHED, friend=NURSE),
    Pairing(NURSE, (*HEAVY, "enforcer"), arena=FURNISHED, tactics="gentle", friend=BOUNCER),
    Pairing(NURSE, ("cutter", "enforcer"), tactics=READER),
    Pairing(BOUNCER, ("gunman",), arena=YARD, tactics=READER),
)


def lineups(live: RuleBook, draft: RuleBook, keys: Collection[str]) -> Iterator[Lineup]:
    """Yield the line-ups made for these changed keys, and then the standard ones."""
    for name in rule_sets_in(keys):
        yield from _in_the_ring(live, draft, name)
    made = *_bearing_on(draft, keys)[:MOST_MADE], *_for_house_rules(draft, keys)
    for pairing in (*made, *STANDARD):
        yield pairing.lineup(live, draft)


def rule_sets_in(keys: Iterable[str]) -> list[str]:
    """Return the rule sets whose own sections these keys are in."""
    sections = {key.partition(".")[0] for key in keys}
    return [name for name in RULE_SETS if name in sections]


def _in_the_ring(live: RuleBook, draft: RuleBook, name: str) -> Iterator[Lineup]:
    """Yield a striker and a grappler against each opponent of a rule set's ring."""
    ring = ring_catalogue.shipped()[name]
    setting = written_room(ring.place.arena(friendly=True, rounds=draft.timing.bout_rounds), ())
    for key, person in product((KICKBOXER, BOUNCER), reversed(list(ring.opponents.values()))):
        casts = [
            [written(_angel(book, key)), written(person.entrant(book, person.name, CRIMINALS))]
            for book in (live, draft)
        ]
        title = f"{loans(draft)[key].title} against {person.name}, in {ring.place.title}"
        yield Lineup(title, casts, setting, ANGELS, ruleset=name)


def _angel(book: RuleBook, key: str) -> Entrant:
    loan = loans(book)[key]
    return Entrant(
        loan.title, ANGELS, loan.sheet, Vitals.fresh(book, loan.sheet), policies=AT_FIRST
    )


def _bearing_on(book: RuleBook, keys: Collection[str]) -> list[Pairing]:
    """Return the pairings for these keys: each subject's first, then each one's second."""
    keys = [*keys, *(f"techniques.{book.prop_moves[one]}" for one in _entries("props", keys))]
    each = [list(_for(book, one)) for one in fit_fighter.subjects(keys)[:MOST_MADE]]
    return [
        pairings[n]
        for n in range(max(map(len, each), default=0))
        for pairings in each
        if pairings[n:]
    ]


def _entries(section: str, keys: Iterable[str]) -> list[str]:
    """Return the entries of a section that these keys are in."""
    paths = (key.split(".") for key in keys)
    return list(dict.fromkeys(path[1] for path in paths if path[0] == section))


def _for_house_rules(book: RuleBook, keys: Collection[str]) -> Iterator[Pairing]:
    is_general = any(key.partition(".")[0] in HOUSE_SECTIONS for key in keys)
    yield from HOUSE if is_general else ()
    # Some threats are made only where there is a ward, a runner or someone to call.
    with_roles = [key for key, one in book.objectives.items() if is_general and roles_for(one)]
    for key in dict.fromkeys((*_entries("objectives", keys), *with_roles[:MOST_MADE])):
        props = {PRIZE: "ledger"} if PRIZE in book.objectives[key].needs else {}
        yield Pairing(KICKBOXER, GANG, arena=Arena(props=props, objective=key), tactics=READER)


def _for(book: RuleBook, subject: Subject) -> Iterator[Pairing]:
    if subject.section == "techniques":
        yield from _for_technique(book, subject)
    elif subject.section == "tactics":
        users = [key for key, one in roster().items() if one.tactics == subject.key]
        yield from (Pairing(KICKBOXER, (key, key)) for key in users[:2])
        yield Pairing(KICKBOXER, MATCH, ours=subject)
    else:
        gun = subject.section == "weapons" and not book.weapons[subject.key].melee
        yield Pairing(KICKBOXER, ("enforcer",), theirs=subject, arena=YARD if gun else OPEN_GROUND)
        yield Pairing(KICKBOXER, HEAVY, ours=subject, arena=YARD if gun else OPEN_GROUND)
        yield Pairing(NURSE, GANG, ours=subject)


def _for_technique(book: RuleBook, subject: Subject) -> Iterator[Pairing]:
    technique, angels = book.techniques[subject.key], loans(book)
    if kind := technique.prop:
        arena = OPEN_GROUND if book.props[kind].everywhere else Arena(props={kind: f"{kind} prop"})
        yield Pairing(KICKBOXER, GANG, ours=subject, arena=arena, insists=True)
        yield Pairing(BOUNCER, HEAVY * 2, ours=subject, arena=arena)
        return
    if technique.common:
        yield from (Pairing(NURSE, foes, theirs=subject) for foes in (GANG, HEAVY, ("enforcer",)))
        return
    taught = (
        key
        for key, loan in angels.items()
        if loan.sheet.style in technique.styles or any(map(loan.sheet.trained, technique.packages))
    )
    angel = next(taught, KICKBOXER)
    users = [key for key, one in roster().items() if subject.key in one.sheet(book).techniques]
    if not technique.rare:
        yield Pairing(angel, MATCH, ours=subject)
        yield Pairing(angel, GANG, ours=subject)
    if not technique.rare and (technique.attacks or technique.defends):
        yield Pairing(angel, MATCH, ours=subject, insists=True)
    yield Pairing(NURSE, users[:1] or MATCH, theirs=subject)


def _having(subject: Subject | None) -> str:
    if not subject:
        return ""
    thing = subject.section == "weapons"
    return f" with {indefinite(spoken(subject.key)) if thing else titled(subject.key)}"
