"""Wounds, System Shock, bleeding, and the ways of being put out of a fight."""

from game.character.checks import plain
from game.character.healing import dies_at
from game.combat.protocol import Status
from game.combat.street_angels.actions import luck
from game.combat.street_angels.actions.conditions import afflict, trigger_traits
from game.combat.street_angels.actions.holds import let_go
from game.combat.street_angels.actions.weapon_handling import let_fall
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fighter
from game.combat.street_angels.numbers.checks import stat_check
from game.combat.street_angels.numbers.contests import shock_check
from game.combat.street_angels.numbers.damage import Wound
from game.rulebook.builtin_keys import STAGGERED
from game.rulebook.fields import Cover


def hurt(round: Round, attacker: str, victim: str, wound: Wound) -> int:
    """Roll and deal a wound's damage, with the bleeding and shock that follow.

    Return the amount.
    """
    book, roll = round.book, 0
    if not wound.row:
        if softening := luck.soften(round, victim, attacker):
            wound = wound._replace(on_roll=wound.on_roll + softening)
        roll = round.dice.roll(attacker, "damage", wound.dice, book.dice.damage.sides)
        round.emit("roll", attacker, purpose="damage", roll=roll, modifiers=plain(wound.on_roll))
    amount, was = wound.amount(roll), round[victim]
    lethal, hp = wound.lethal and not round.fight.arena.friendly, was.hp - amount
    if was.active and not lethal:
        hp = max(hp, book.shock.fists_stop_at)
    round.change(victim, hp=hp, treated=was.treated and not amount)
    working: dict[str, object] = {"times": wound.times} if wound.times != 1 else {}
    working |= {"soak": plain(wound.soak)} if wound.soak else {}
    round.emit(
        "damage",
        victim,
        amount=amount,
        by=attacker,
        hp=hp,
        max=wound.max_damage,
        table=wound.from_table(roll),
        floor=wound.floor,
        bonuses=plain(wound.bonuses),
        share=wound.share,
        **working,
    )
    if amount and not _dies(round, victim):
        if lethal:
            _wound_deeply(round, victim, amount)
        out = hp <= book.shock.unconscious_at
        if was.active and (out or not _withstands_shock(round, victim, amount)):
            knock_out(round, victim)
    return amount


def _wound_deeply(round: Round, name: str, amount: int) -> None:
    book, fighter = round.book, round[name]
    wounds, grave = fighter.wounds + amount, fighter.hp <= book.injury.grave_at
    round.change(name, wounds=wounds, dying=fighter.dying or grave)
    clots = any(trait.clots for trait in fighter.sheet.has(book))
    if (grave or wounds > book.injury.bleeds_above) and not (clots or fighter.vitals.bleeding):
        round.change(name, bleeding_since=round.fight.round)
        round.emit("bleeding", name)


def _dies(round: Round, name: str) -> bool:
    if round[name].hp > dies_at(round.book, round[name].sheet):
        return False
    round.change(name, prone=True, bleeding_since=None, dying=False)
    put_out(round, name, Status.DEAD)
    return True


def _withstands_shock(round: Round, name: str, amount: int) -> bool:
    """Roll each System Shock test that the wound calls for."""
    shock, full = round.book.shock, round[name].sheet.max_hp(round.book)
    earlier = round.damage_taken[name]
    round.damage_taken[name] += amount
    results = []
    huge = amount >= shock.heavy_blow
    if huge and not stands_shock(round, name, "a huge blow", shock.heavy_blow_test, False):
        afflict(round, name, STAGGERED, None)
    if earlier < full * shock.round_share <= earlier + amount:
        results.append(stands_shock(round, name, "so much at once", shock.round_test))
    if full - round[name].hp >= full * shock.worn_share:
        results.append(stands_shock(round, name, "worn down", shock.worn_test))
    return all(results)


def stands_shock(
    round: Round, name: str, cause: str, difficulty: int, to_stay_awake: bool = True
) -> bool:
    """Roll a System Shock test, and return whether it was passed."""
    check = shock_check(round.book, round.fight, round[name], to_stay_awake)
    return round.test(name, "shock", check.plus((cause, difficulty)), cause=cause).passed


def choke(round: Round, name: str) -> None:
    """Roll to stay awake in a choke that has gone on long enough. Each round it is harder."""
    grip = round[name].held
    if not grip or (hold := round.book.holds[grip.key]).passes_out_after is None:
        return
    overdue = round.fight.round - grip.since - hold.passes_out_after
    check = stat_check(round.book, round[name], "strength")
    check = check.plus(("weakening", hold.weakening * overdue))
    if overdue >= 0 and not round.test(name, "choke", check).passed:
        knock_out(round, name, choked_by=grip.by)


def bleed(round: Round, fighter: Fighter) -> None:
    """Take a Hit Point from a fighter who is bleeding, if it is time to."""
    if fighter.bleeding_since is not None and _comes_round_again(
        round, fighter.bleeding_since, round.book.injury.bleeds_every
    ):
        round.emit("bled", fighter.name, hp=fighter.hp - 1)
        weaken(round, fighter.name, 1)


def weaken(round: Round, name: str, points: int) -> None:
    """Lose Hit Points with no blow to cause a shock."""
    book, hp = round.book, round[name].hp - points
    round.change(name, hp=hp, dying=round[name].dying or hp <= book.injury.grave_at)
    if not _dies(round, name) and hp <= book.shock.unconscious_at and round[name].active:
        knock_out(round, name)


def try_to_wake(round: Round, fighter: Fighter) -> None:
    """Roll, once a minute, for someone to come round who is out cold but not too far gone."""
    book, name = round.book, fighter.name
    if (
        fighter.senseless
        and book.options.waking
        and fighter.hp > book.shock.unconscious_at
        and _comes_round_again(round, fighter.out_in_round, book.injury.wakes_every)
        and round.test(name, "wake", stat_check(book, fighter, "health")).passed
    ):
        round.change(name, status=Status.FIGHTING)
        round.emit("woke", name)


def _comes_round_again(round: Round, since: int, seconds: int) -> bool:
    elapsed = round.fight.round - since
    return elapsed > 0 and not elapsed % max(1, seconds // round.book.timing.round)


def knock_out(round: Round, name: str, choked_by: str | None = None) -> None:
    round.change(name, prone=True)
    put_out(round, name, Status.UNCONSCIOUS, **({"against": choked_by} if choked_by else {}))


def put_out(round: Round, name: str, status: Status, **details: str) -> None:
    """Take a fighter out of the fight, for whatever cause. The beaten let fall what they hold."""
    round.emit(status.value, name, **details)
    let_go(round, name)
    friendly = round.fight.arena.friendly
    for thing in round[name].gear.hands if status.beaten and not friendly else ():
        let_fall(round, name, thing)
    round.change(
        name,
        status=status,
        held=None,
        afflictions=(),
        out_in_round=round.fight.round,
        gone=friendly,
        closed_in=0,
        intent=None,
        threat=None,
        feint=None,
        aiming_at=None,
        cover=Cover.NONE,
        hidden=False,
        fleeing=False,
    )
    for foe in round.fight.foes(round[name]) if status.beaten else ():
        if foe.foe == name and round.fight.foes(foe):
            trigger_traits(round, foe.name, "foe-falls")
