"""Builders' beats and complications."""

from tests.support.building import draft
from world.areas.schema import Area


def test_beats_and_complications_are_written_changed_and_deleted(bea):
    for line in (
        *("incident robbery", "incident accident", "beat robbery clue", "beat accident resort"),
        *("beat robbery task = drain", "complication runner", "complication crook = the fence"),
    ):
        assert "lists what you can change" in bea.says(line), line
    bea.type("set robbery beat stake surprise", "set robbery beat task 2 harm 3")
    bea.type("set complication the fence beat scene $crook is off.", "delete robbery beat task 1")
    area = Area.model_validate(draft())
    beat = area.incidents["robbery"].beat
    assert (beat.when, [(one.name, one.harm) for one in beat.tasks]) == ("before", [("drain", 3)])
    assert area.complications["the-fence"].beat.scene == "$crook is off."
    assert "complication runner" in bea.says("incident")
    assert "beat resort" in bea.says("show robbery beat")
    assert "twist runner" in bea.says("show complication runner")

    before = draft()
    for line, why in {
        "beat riot clue": "no incident or complication",
        "beat robbery victim": "one beat already",
        "beat accident crook": "takes criminals",
        "beat accident task": "has no beat",
        "beat robbery resort": "with no criminals",
        "beat robbery task = drain": "called drain already",
        "delete robbery beat resort": "needs its last resort",
        "complication rain": "no such complication",
    }.items():
        assert why in bea.says(line), line
    assert draft() == before
    bea.type("name robbery beat resort = drain")
    assert "Two of its ways have one name" in bea.says("area check")
