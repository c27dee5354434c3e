"""Writing blocks in a draft."""

from game.rulebook import shipped
from tests.support.building import draft
from world.areas import block_checks
from world.areas.schema import Area


def test_a_builder_divides_a_district_and_gives_each_block_something_to_open(bea):
    assert "no blocks" in bea.says("block")
    for line, answer in (
        ("block new", "What is it called?"),
        ("block quay", "no block 'quay'"),
        ("block new Front", "Made the block front"),
        ("set area district gang dockers", "Set"),
        ("dig northeast Yard", "Dug"),
        ("block new The Quay", "Made the block quay"),
        ("dig northeast Shed", "Dug"),
        ("block quay", "already"),
        ("block quay opens sweets", "A block opens"),
        ("block quay opens shop unicorn", "unicorn"),
        ("block quay opens way up yard", "Made The Quay open"),
        ("area check", "a line each for"),
        ("set block quay opens name the hoist", "Set"),
        ("set block quay opens shut It is stuck.", "Set"),
        ("set block quay opens open It runs.", "Set"),
        ("set block quay free Gulls, mostly. / It is quiet.", "Set"),
        ("set block quay holder nobody", "to nobody"),
        ("show block quay", "the hoist"),
        ("show block front", "holder"),
        ("block", "yard, shed"),
        ("up", "It runs. The way is `down`."),
    ):
        said = bea.says(line)
        assert answer in said, (line, said)
    area = Area.model_validate(draft())
    assert area.blocks["quay"].free == ("Gulls, mostly.", "It is quiet.")
    assert not list(block_checks.faults(shipped(), area))
    bea.says("delete room shed")
    assert (
        draft()["blocks"]["quay"]["rooms"] == ["yard"] and "opens" not in draft()["blocks"]["quay"]
    )
    assert "Deleted the block" in bea.says("delete block quay")
    for _ in range(14):
        bea.says("undo")
    assert "blocks" not in draft()
