"""Bandages, First Aid and surgery."""

from dataclasses import replace

from game.combat.protocol import Status
from game.combat.street_angels.actions import luck
from game.combat.street_angels.actions.injury import weaken
from game.combat.street_angels.model.orders import Order
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.numbers.contests import aid_check, surgery_check
from game.combat.street_angels.numbers.legality import can_be_treated, needs_skilled_aid


def aid(round: Round, name: str, order: Order) -> None:
    """Stop a friend's bleeding, which anyone can, and then roll to heal or revive them."""
    assert order.friend
    book, patient = round.book, round[order.friend]
    if patient.bleeding_since is not None:
        round.change(patient.name, bleeding_since=None, wounds=0)
        round.emit("bandaged", name, against=patient.name)
    check = aid_check(book, round.fight, round[name], patient)
    if not (check and needs_skilled_aid(book, round.fight, patient)):
        return
    _use_a_kit(round, name)
    if not luck.attempt(round, name, "aid", check, against=patient.name):
        round.emit("botched", name, against=patient.name)
        return
    if can_be_treated(book, round.fight, patient):
        healing = book.healing.hospital if round.fight.arena.clinic else book.healing.first_aid
        gained = min(healing, patient.sheet.max_hp(book) - patient.hp)
        round.change(patient.name, hp=patient.hp + gained, treated=True, wounds=0)
        round.emit("treated", name, against=patient.name, amount=gained)
    if patient.senseless and round[patient.name].hp > book.shock.unconscious_at:
        round.change(patient.name, status=Status.FIGHTING)
        round.emit("revived", name, against=patient.name)


def _use_a_kit(round: Round, name: str) -> None:
    gear = round[name].gear
    for kit in gear.pack:
        if kit.kind in round.book.kits and kit.left(round.book):
            round.change(name, gear=gear.changing(kit, replace(kit, spent=kit.spent + 1)))
            return


def operate(round: Round, name: str, order: Order) -> None:
    """Roll for surgery on someone who is dying. A failure costs them Hit Points."""
    assert order.friend
    injury, patient = round.book.injury, round[order.friend]
    check = surgery_check(round.book, round.fight, round[name], patient)
    if luck.attempt(round, name, "surgery", check, against=patient.name):
        hp = max(patient.hp, injury.surgery_leaves)
        round.change(patient.name, hp=hp, wounds=0, bleeding_since=None, dying=False)
        round.emit("operated", name, against=patient.name)
    else:
        round.emit("slipped", name, against=patient.name)
        weaken(round, patient.name, injury.surgery_slip)
