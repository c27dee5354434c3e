"""Signals and hooks, and the table of the kinds of fight."""

from world import receivers, signals
from world.combat.kinds import FightKind
from world.fight_kinds import FIGHT_KINDS


def test_receivers_are_called_once_each_in_the_order_of_connection():
    signal, heard = signals.Signal(), []
    first, second = (lambda n: heard.append(("first", n))), (lambda n: heard.append(("second", n)))
    signal.connect(first, second)
    signal.connect(first)
    signal.send(7)
    assert heard == [("first", 7), ("second", 7)]


def test_a_hook_gathers_every_answer_in_order():
    hook = signals.Hook()
    hook.connect(lambda n: [n, n + 1], lambda n: [], lambda n: iter([0]))
    assert hook.collect(5) == [5, 6, 0]


def test_every_signal_and_hook_has_a_receiver():
    receivers.connect()
    kinds = (signals.Signal, signals.Hook)
    declared = {name: one for name, one in vars(signals).items() if isinstance(one, kinds)}
    assert declared and [name for name, one in declared.items() if not one.receivers] == []


def test_every_kind_of_fight_is_in_the_table_so_that_it_can_resume():
    def family(kind):
        return {one for child in kind.__subclasses__() for one in (child, *family(child))}

    assert {type(one) for one in FIGHT_KINDS.values()} == family(FightKind)
