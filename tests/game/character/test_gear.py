import pytest

from game.character.gear import Gear, Thing, WrittenGear, named, written_things
from game.documents.schema import Problem
from tests.support.fights import BOOK, gear


@pytest.mark.parametrize(
    ("thing", "left", "loaded"),
    [
        (Thing("knife"), None, 1),
        (Thing("shuriken", spent=5), 7, 7),
        (Thing("handgun"), 18, 6),
        (Thing("handgun", spent=4, fired=4), 14, 2),
        (Thing("handgun", spent=16), 2, 2),
        (Thing("handgun", spent=99, fired=99), 0, 0),
    ],
)
def test_shots_left_in_all_and_without_loading(thing, left, loaded):
    assert (thing.left(BOOK), thing.loaded(BOOK)) == (left, loaded)


def test_a_thing_is_called_as_its_card_says():
    things = [Thing("sword", broken=True), Thing("riot-gear"), Thing("first-aid-kit")]
    assert [one.called(BOOK) for one in things] == [
        "a broken sword",
        "riot gear",
        "a first aid kit",
    ]


@pytest.mark.parametrize(
    ("before", "kind", "as_second", "after"),
    [
        (gear("club"), "knife", False, gear("knife", "club")),
        (gear("club"), "knife", True, gear("club knife")),
        (gear("club sai"), "knife", True, gear("club knife", "sai")),
        (gear("club sai"), "staff", True, gear("staff", "club sai")),
        (gear("staff"), "knife", True, gear("knife", "staff")),
    ],
)
def test_what_there_is_no_hand_for_is_put_away(before, kind, as_second, after):
    assert before.wielding(BOOK, Thing(kind), as_second) == after


def test_new_armour_puts_the_old_in_the_pack():
    assert gear(wears="vest").wearing(Thing("leather")) == gear(carries="vest", wears="leather")


def test_of_two_things_alike_only_the_one_in_hand_goes_or_changes():
    knife, broken = Thing("knife"), Thing("knife", broken=True)
    assert gear("knife", "knife").without(knife) == gear(carries="knife")
    assert gear("knife", "knife").changing(knife, broken) == Gear((broken,), (), (knife,))


def test_what_is_not_carried_cannot_go_or_change():
    with pytest.raises(ValueError, match="not carried"):
        gear("club").without(Thing("knife"))
    with pytest.raises(ValueError, match="not carried"):
        gear("club").changing(Thing("knife"), Thing("sword"))


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("sword", [2, 1]),
        ("The Broken Sword", [1]),
        ("a 2x4", [3]),
        ("gun", [4]),
        ("my kit", [5]),
        ("first-aid", [5]),
        ("spoon", []),
    ],
)
def test_things_are_found_by_name_the_soundest_first(typed, ids):
    kinds = enumerate(("sword", "2x4", "handgun", "first-aid-kit"), 2)
    things = [Thing("sword", 1, broken=True), *(Thing(kind, number) for number, kind in kinds)]
    assert [one.id for one in named(typed, things)] == ids


def test_wear_survives_being_written_down():
    things = (Thing("handgun", spent=8, fired=2), Thing("sword", broken=True), Thing("riot-gear"))
    written = WrittenGear.model_validate({"carries": written_things(things)})
    assert written.gear(BOOK).pack == things


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        ({"wields": ["sai", "sai", "sai"]}, "more than two hands"),
        ({"wields": ["knife", "rifle"]}, "more than two hands"),
        ({"wields": "vest"}, "unknown weapon 'vest'"),
        ({"carries": "spoon"}, "unknown thing 'spoon'"),
    ],
)
def test_gear_that_cannot_be_carried_so_is_refused(written, fault):
    with pytest.raises(Problem, match=fault):
        WrittenGear.model_validate(written).gear(BOOK)
