"""Wounds, System Shock, and the ways of being put out of a fight."""

from game.rulebook.book import STAGGERED
from game.ruleset import Status
from game.street_angels.checks import stat_check
from game.street_angels.conditions import afflict
from game.street_angels.damage import Wound
from game.street_angels.holds import let_go
from game.street_angels.round import Round, plain


def hurt(round: Round, attacker: str, victim: str, wound: Wound) -> None:
    roll = 0
    if not wound.minimum:
        roll = round.roll(attacker, "damage", round.book.dice.damage)
        round.emit("roll", attacker, purpose="damage", roll=roll, modifiers=plain(wound.on_roll))
    amount, before = wound.amount(roll), round[victim].hp
    hp = max(before - amount, round.book.shock.fists_stop_at)
    round.change(victim, hp=hp)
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
    )
    if hp <= round.book.shock.unconscious_at or not _withstands_shock(round, victim, amount):
        knock_out(round, victim)


def _withstands_shock(round: Round, name: str, amount: int) -> bool:
    """Roll each System Shock test that the wound calls for."""
    shock, full = round.book.shock, round[name].sheet.max_hp(round.book)
    health = stat_check(round.book, round[name], "health")

    def passes(cause: str, difficulty: int) -> bool:
        return round.test(name, "shock", health.plus((cause, difficulty)), cause=cause).passed

    earlier = round.damage_taken[name]
    round.damage_taken[name] += amount
    results = []
    if amount >= shock.heavy_blow and not passes("a huge blow", shock.heavy_blow_test):
        afflict(round, name, STAGGERED, None)
    if earlier < full * shock.round_share <= earlier + amount:
        results.append(passes("so much at once", shock.round_test))
    if amount and full - round[name].hp >= full * shock.worn_share:
        results.append(passes("worn down", shock.worn_test))
    return all(results)


def choke(round: Round, name: str) -> None:
    """Once a choke has gone on long enough, each round is a harder test to stay awake."""
    grip = round[name].held
    if not grip or (hold := round.book.holds[grip.key]).passes_out_after is None:
        return
    overdue = round.fight.round - grip.since - hold.passes_out_after
    check = stat_check(round.book, round[name], "strength")
    check = check.plus(("weakening", hold.weakening * overdue))
    if overdue >= 0 and not round.test(name, "choke", check).passed:
        knock_out(round, name, choked_by=grip.by)


def knock_out(round: Round, name: str, choked_by: str | None = None) -> None:
    round.change(name, prone=True)
    put_out(round, name, Status.UNCONSCIOUS, **({"against": choked_by} if choked_by else {}))


def put_out(round: Round, name: str, status: Status, **details: str) -> None:
    """The one way out of a fight."""
    round.emit(status.value, name, **details)
    let_go(round, name)
    round.change(name, status=status, held=None, afflictions=(), out_in_round=round.fight.round)
