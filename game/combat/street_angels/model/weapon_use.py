"""What is in a fighter's hands, and so which technique and skill an order comes down to."""

from dataclasses import dataclass, replace

from game.character.gear import Thing
from game.combat.street_angels.model.figures import figures
from game.combat.street_angels.model.orders import Action, Order
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.numbers.checks import best_skill
from game.rulebook import RuleBook
from game.rulebook.book import per_book
from game.rulebook.effects import Disarming, Effect, disarms
from game.rulebook.sections.gear import Armament, Weapon
from game.rulebook.sections.techniques import Technique
from game.text.matching import spoken


@dataclass(slots=True)
class Attempt:
    """One use of a technique. The flags are advantages that it gains as the round is played."""

    user: Fighter
    order: Order
    key: str
    technique: Technique
    skill: str
    thing: Thing | None = None
    weapon: Weapon | None = None
    faster: bool = False
    ambush: bool = False
    blindside: bool = False
    lured: bool = False
    combined: bool = False
    counter: bool = False

    def effects(self, book: RuleBook) -> tuple[Effect, ...]:
        """What a hit does."""
        instead = book.aims[self.order.aim].instead if self.order.aim else None
        effects = instead or self.technique.on_hit or ()
        return (*effects, *book.special.lure_effects) if self.lured else effects

    def disarms(self, book: RuleBook) -> list[Disarming]:
        """Return the options of each `disarm` among its effects."""
        return disarms(self.effects(book)) if self.order.aim else self.technique.disarms

    def burst_factor(self, book: RuleBook) -> int:
        """How many shots it uses. A rapid toss has no more than there are stars."""
        if not (self.technique.burst and self.thing and self.weapon):
            return 1
        per = self.technique.burst_per
        factor = self.user.sheet.rating(book, self.skill) // per if per else self.weapon.burst
        return max(1, min(factor, self.thing.loaded(book)))


def attempt(book: RuleBook, fight: Fight, user: Fighter, order: Order) -> Attempt:
    """Return the technique, weapon and skill that an order comes down to."""
    key = order.technique or plain_key(book, fight, user, order.offhand)
    technique = book.techniques[key]
    thing = weapon_for(book, user, technique, order.offhand) if technique.weapon else None
    if not (thing and technique.weapon):
        return Attempt(user, order, key, technique, best_skill(book, user, technique.uses))
    if thing in user.gear.hands[1:] and thing != user.gear.hands[0]:
        order = replace(order, offhand=True)
    weapon = book.weapons[thing.kind]
    skills = [one for one in book.packages_of(technique) if one == weapon.package]
    if not technique.learnt:
        skills = [weapon.skills[technique.weapon], *filter(user.sheet.trained, skills)]
    skill = best_skill(book, user, skills)
    return Attempt(user, order, key, technique, skill, thing, weapon)


def reply(book: RuleBook, fight: Fight, user: Fighter, foe: str) -> Attempt:
    """Return the bare-handed blow with which a defender hits back."""
    use = attempt(book, fight, user, Order(Action.ATTACK, bare_key(book, fight, user), (foe,)))
    use.counter = True
    return use


def knows(book: RuleBook, fighter: Fighter, key: str) -> bool:
    """Whether they know a technique, by their sheet or by a house rule."""
    technique = book.techniques[key]
    if technique.prop:
        return book.house.props
    return (technique.common and fighter.commits(book)) or fighter.sheet.knows(book, key)


def is_ranged(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> bool:
    if not (order.technique or fighter.gear.hands):
        return False
    return book.techniques[order.technique or plain_key(book, fight, fighter, order.offhand)].ranged


def plain_key(book: RuleBook, fight: Fight, fighter: Fighter, offhand: bool = False) -> str:
    """What `attack` is: the plain use of what is in hand, if there is anything left in it."""
    thing = in_hand(fighter, offhand)
    if thing and thing.left(book) != 0:
        weapon = book.weapons[thing.kind]
        in_reach = bool(weapon.swung) and not all(map(fighter.distance, fight.foes(fighter)))
        return book.arms.plain[weapon.first_use(in_reach)]
    return bare_key(book, fight, fighter)


def bare_key(book: RuleBook, fight: Fight, fighter: Fighter, known: bool = False) -> str:
    """The best-rated plain blow of hands or feet. With `known`, one that they can name."""
    sheet, blows = fighter.sheet, figures(book, fighter.sheet).plain_blows
    if not (known or sheet.traits or fighter.afflictions):
        return blows[0]
    barred = barred_kinds(book, fight, fighter)
    for key in blows:
        if book.techniques[key].kind not in barred and (not known or sheet.knows(book, key)):
            return key
    return blows[0]


def barred_kinds(book: RuleBook, fight: Fight, fighter: Fighter) -> set[str]:
    """Return the kinds of technique that a fighter's traits and conditions rule out."""
    if not (influences := fight.influences(book, fighter)):
        return set()
    return {kind for one in influences.values() for kind in one.bars}


def in_hand(fighter: Fighter, offhand: bool = False) -> Thing | None:
    """Return the thing in one hand. A single weapon is in whichever hand the order says."""
    hands = fighter.gear.hands
    return hands[-1 if offhand else 0] if hands else None


def within_grasp(book: RuleBook, fight: Fight, fighter: Fighter, action: Action) -> list[Thing]:
    """The things that they could wield, stow or drop."""
    gear = fighter.gear
    if action is Action.WIELD:
        weapons = [one for one in gear.pack if one.kind in book.weapons]
        return weapons + fight.within_reach(fighter)
    return [*gear.hands] if action is Action.STOW else [*gear.hands, *gear.pack]


def handled(book: RuleBook, fight: Fight, fighter: Fighter, order: Order) -> Thing | None:
    """The thing that an order to wield, stow or drop is about: the soundest of its kind."""
    things = within_grasp(book, fight, fighter, order.action)
    matching = (one for one in things if one.kind == order.thing)
    return min(matching, key=lambda one: (one.broken, one.spent), default=None)


def weapon_at_stake(fighter: Fighter) -> Thing | None:
    """What a disarm would cost them: the weapon in hand, or the one that they are drawing."""
    if fighter.gear.hands or not fighter.intent:
        return in_hand(fighter)
    return next((one for one in fighter.gear.pack if one.kind == fighter.intent.thing), None)


def weapon_for(
    book: RuleBook, fighter: Fighter, technique: Technique, offhand: bool = False
) -> Thing | None:
    """The thing that a weapon's technique would be done with, if they have one that fits."""
    if not technique.weapon:
        return None
    hands = fighter.gear.hands[::-1] if offhand else fighter.gear.hands
    at_hand = (*hands, *fighter.gear.pack) if technique.draws else hands
    return next((one for one in at_hand if _fits(book, fighter, technique, one)), None)


def _fits(book: RuleBook, fighter: Fighter, technique: Technique, thing: Thing) -> bool:
    weapon = book.weapons.get(thing.kind)
    if not (weapon and technique.weapon in weapon.skills):
        return False
    if technique.burst and not (technique.burst_per or weapon.burst):
        return False
    return not technique.learnt or (
        book.options.weapon_packages
        and weapon.package in book.packages_of(technique)
        and fighter.sheet.trained(weapon.package)
    )


def repertoire(book: RuleBook, fighter: Fighter) -> dict[str, Technique]:
    """The techniques that they know and have the weapon for, less any whose name is taken.

    The uses of props are not among them.
    """
    known, armed = _known(book), bool(fighter.gear.hands or fighter.gear.pack)
    if (learnt := fighter.sheet.techniques) not in known:
        every = book.techniques.items()
        known[learnt] = [
            (k, one) for k, one in every if fighter.sheet.knows(book, k) and not one.prop
        ]
    usable = {
        key: technique
        for key, technique in known[learnt]
        if not technique.weapon or (armed and weapon_for(book, fighter, technique))
    }
    taken = {word for technique in usable.values() for word in technique.shares}
    return (
        {key: one for key, one in usable.items() if spoken(key) not in taken} if taken else usable
    )


@per_book
def _known(book: RuleBook) -> dict[tuple[str, ...], list[tuple[str, Technique]]]:
    """A cache of the techniques that are open to those who have learnt these."""
    return {}


def armament(book: RuleBook, fighter: Fighter) -> Armament:
    """Return how a fighter is armed, by the weapon in their main hand."""
    hands = fighter.gear.hands
    return book.weapons[hands[0].kind].armament if hands else Armament.UNARMED


def is_one_handed(book: RuleBook, fighter: Fighter) -> bool:
    return any(trait.one_handed is not None for trait in fighter.sheet.has(book))


def is_unwieldy(book: RuleBook, use: Attempt) -> bool:
    """Whether the weapon takes two hands and its user has one. A gun can still be managed."""
    weapon = use.weapon
    both = weapon is not None and weapon.two_handed and weapon.armament is not Armament.GUN
    return both and is_one_handed(book, use.user)


def pairing(book: RuleBook, fighter: Fighter) -> str | None:
    """The knack by which the two weapons in their hands work as one."""
    hands = fighter.gear.hands
    if len(hands) < 2 or hands[0].kind != hands[1].kind:
        return None
    knacks = (key for key, one in repertoire(book, fighter).items() if one.pairs is not None)
    return next(knacks, None)


def combining(book: RuleBook, use: Attempt) -> str | None:
    """The package whose Hand Combination would free this empty-hand attack of its penalty."""
    return None if use.weapon else combination(book, use.user)


def combination(book: RuleBook, fighter: Fighter) -> str | None:
    """The package whose Hand Combination they know, for the weapon in their hand."""
    if not fighter.gear.hands:
        return None
    knows = any(technique.combines for technique in repertoire(book, fighter).values())
    return book.weapons[fighter.gear.hands[0].kind].package if knows else None


def answers_to(book: RuleBook, key: str, wanted: str) -> bool:
    """Whether a technique is the one wanted, or a weapon's version of it."""
    return key == wanted or spoken(wanted) in book.techniques[key].shares
