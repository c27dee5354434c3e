from game.combat.points_decision import on_points
from game.combat.protocol import Status

FIGHTING, YIELDED = Status.FIGHTING, Status.YIELDED


def test_a_partner_who_has_yielded_counts_against_their_side():
    red, white = [("red", FIGHTING, 10, 10), ("red", YIELDED, 10, 10)], [("white", FIGHTING, 9, 10)]
    assert on_points(red + white) == {"red": Status.OUTPOINTED}


def test_sides_that_are_level_draw_and_any_other_loses():
    sides = [("red", FIGHTING, 5, 10), ("white", FIGHTING, 10, 20), ("blue", FIGHTING, -1, 10)]
    fates = {"red": Status.DRAWN, "white": Status.DRAWN, "blue": Status.OUTPOINTED}
    assert on_points(sides) == fates


def test_there_is_nothing_to_decide_with_one_side_left():
    assert on_points([("red", FIGHTING, 1, 10), ("white", YIELDED, 10, 10)]) == {}
