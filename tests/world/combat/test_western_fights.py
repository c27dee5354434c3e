"""What is particular to the fights of Canal Street, the Rookery and Saltgate, in play."""

import pytest

from tests.support.harness import HARMLESS


@pytest.mark.parametrize(
    ("room", "task"),
    [
        ("yard", "`snatch` the pawn book, and `flee` with it."),
        ("container", "Keep the debtor safe."),
        ("lot", "Let nobody call for help."),
    ],
)
def test_a_standing_fight_has_its_objective(game, ada, room, task):
    game.dice(HARMLESS)
    ada.go(room)
    ada.type("attack")
    assert ada.angel.combat.view.objective.task == task


def test_deacon_goes_through_the_form_that_is_worn_into_his_carpet(game, ada):
    game.dice(HARMLESS)
    ada.go("office")
    steps = ['"Turn." Deacon braces', '"Strike." Deacon winds up', '"Turn." Deacon reaches']
    for step in steps:
        assert step in ada.says("kick")
