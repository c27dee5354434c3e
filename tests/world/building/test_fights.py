"""A builder gives a room its props and objective, and a boss a signature and a second phase."""

import pytest

from game.text.colour import MARKS
from tests.support.building import TO_THE_DEPOT, draft, publish
from tests.support.harness import HARMLESS

VINNIE = "npc new Vinnie", "describe Vinnie = A wardrobe in a suit."


def hall():
    return draft()["rooms"]["hall"]


def habits():
    return draft()["people"]["vinnie"].get("habits", [])


def test_prop_lists_the_kinds_and_what_this_room_has(bea):
    listing = bea.says("prop")
    assert "solid slam Something that will not give" in listing and "Hall has no props" in listing
    assert "Another foe" not in listing
    assert "`slam` uses it" in bea.says("prop solid dumpster")
    assert "Hall has the dumpster (solid)." in bea.says("prop")
    assert "set props solid = dumpster" in bea.says("show")


def test_a_prop_replaces_the_last_of_its_kind_and_undo_brings_that_back(bea):
    bea.type("prop solid dumpster", "prop miss = the Empty Bottles", "set props sheet old net")
    assert "in place of the dumpster" in bea.says("prop solid iron pillar")
    assert hall()["props"]["solid"] == "iron pillar"
    bea.type("undo")
    assert hall()["props"] == {"solid": "dumpster", "missiles": "Empty Bottles", "sheet": "old net"}


@pytest.mark.parametrize(
    "line",
    [
        *("delete prop solid", "delete prop dumpster", "delete dumpster"),
        *("prop solid none", "unset props solid"),
    ],
)
def test_a_prop_can_be_removed(bea, line):
    bea.type("prop solid dumpster", line)
    assert "props" not in hall()
    bea.type("undo")
    assert hall()["props"] == {"solid": "dumpster"}


def test_a_detail_is_deleted_before_the_prop_of_its_name(bea):
    bea.type("prop solid dumpster", "detail dumpster = Full.", "delete dumpster")
    assert "details" not in hall() and hall()["props"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("prop dumpster", "begins with its kind"),
        ("prop =", "begins with its kind"),
        ("prop thug Vinnie", "begins with its kind"),
        ("prop solid", "What is it called?"),
        ("prop solid |rred door", "no backtick or colour"),
        ("prop solid pots, pans", "no comma"),
        (f"prop solid {'x' * 41}", "40"),
        ("prop solid none", "no solid prop here"),
        ("delete prop solid", "`prop` lists them"),
        ("set props sold = wall", "did you mean 'solid'?"),
        ("set objective protekt", "did you mean 'protect'?"),
        ("habit Vinnie", "one NPC who is here, and then an order"),
        ("habit Vera attack", "one NPC who is here, and then an order"),
        ("habit Vinnie bul rsh", "Did you mean `bull rush`?"),
        ("habit Vinnie attack {victim}", "The slots of an order are"),
        ("habit Vinnie attack; feint dance", "'dance' is not an order"),
        ("habit Vinnie attack; often", "not a setting and its value"),
        ("habit Vinnie attack; when hrut", "did you mean 'hurt'?"),
        ("habit Vinnie attack; foe is sleepy", "Unknown state 'sleepy'"),
        ("habit Vinnie attack; chance half", "a number such as 0.5"),
        ("habit Vinnie attack; chance 50", "1"),
        ("habit Vinnie attack; shows {x} grins", "slots of a phrase"),
    ],
)
def test_what_cannot_be_is_refused_and_changes_nothing(bea, line, cause):
    bea.type(*VINNIE)
    before = draft()
    assert cause in bea.says(line)
    assert draft() == before


def test_a_room_has_only_so_many_props(bea):
    bea.type(
        *(f"prop {kind} thing" for kind in ["solid", "fragile", "stack", "barrier", "perch", "pit"])
    )
    assert "may have 6 props" in bea.says("prop sheet net")
    assert "in place of" in bea.says("prop pit skip")


def test_a_habit_is_written_in_one_line_and_changed_like_anything_else(bea):
    bea.type(
        *VINNIE, "habit Vinnie bull rush; from round 2; every 3; shows snorts; paws the ground"
    )
    bea.type("habit Vinnie = wild swing; when hurt, near; chance 0.5; feint collar")
    assert habits() == [
        {"from-round": 2, "every": 3, "do": "bull rush", "shows": "{a} snorts; paws the ground."},
        {"when": ["hurt", "near"], "chance": 0.5, "do": "wild swing", "feint": "collar"},
    ]
    assert "show Vinnie's habit 1 Bull rush; from round 2; every 3" in bea.says("show Vinnie")
    assert "set Vinnie's habit 2 when hurt, near" in bea.says("show Vinnie's habit 2")
    bea.type("move Vinnie's habit 2 to 1", "set Vinnie's habit 1 feint none")
    bea.type("delete Vinnie's habit 2")
    assert habits() == [{"when": ["hurt", "near"], "chance": 0.5, "do": "wild swing"}]
    assert "from 1 to 1" in bea.says("move Vinnie's habit 1 to 2")
    assert "no description" in bea.says("describe Vinnie's habit 1 = Big.")
    assert "no name but its number" in bea.says("name Vinnie's habit 1 = Big")
    assert "from round The first round in which it fits." in bea.says("habit")


def test_one_thugs_habit_is_not_anothers(bea):
    bea.type("npc thug", "npc thug", "habit thug 2 collar")
    people = [draft().get("people", {}).get(one["person"], {}) for one in hall()["occupants"]]
    assert [one.get("habits") for one in people] == [None, [{"do": "collar"}]]


def test_players_meet_the_signature_and_the_props_as_they_were_written(game, bea, ada):
    signature = "habit Vinnie bull rush; every 2; shows {a} |rsnorts|n at {t} for $5 || less."
    publish(bea, *VINNIE, signature, "prop solid {a} $safe")
    game.dice(HARMLESS)
    ada.type(*TO_THE_DEPOT, "north", "attack Vinnie", "attack Vinnie")
    combat = ada.angel.combat
    (intent,) = combat.rules.intents(combat.fight, "Ada")
    assert intent.text == f"Vinnie {MARKS['r']}snorts{MARKS['n']} at you for $5 | less."
    assert "{a} $safe" in [one.name for one in combat.view.props]


def test_all_of_it_comes_back_from_a_file(bea, folder):
    bea.type(*VINNIE, "habit Vinnie attack {ward}; shows {a}: {t's} turn", "npc bystander")
    bea.type("set bystander role ward", "set objective hold out", "set Vinnie role runner")
    bea.type("prop stack crates", "prop barrier counter", "area export")
    assert "Nothing differs" in bea.says("area import depot")
    assert "has no faults" in bea.says("area check")


@pytest.mark.parametrize(
    ("objective", "lack", "mend"),
    [
        ("protect", "whose role is ward", ("npc bystander", "set bystander role ward")),
        ("hold out", "whose role is ward", ("npc bystander", "set bystander role ward")),
        ("stop runner", "whose role is runner", ("set Vinnie role runner",)),
        ("keep quiet", "whose role is reserve", ("npc thug", "set thug role reserve")),
        ("get out", "a prop of the kind prize", ("prop prize ledger",)),
    ],
)
def test_an_objective_needs_what_it_is_about(bea, objective, lack, mend):
    assert lack in bea.says(*VINNIE, f"set objective {objective}", "area publish")
    assert "has no faults" in bea.says(*mend, "area check")


def test_a_ward_is_no_criminal_and_a_runner_is_one(bea):
    bea.type(*VINNIE, "set Vinnie role ward", "npc bystander", "set bystander role runner")
    faults = bea.says("area check")
    assert "Vinnie is a criminal, so cannot be the ward" in faults
    assert "cannot lurk or have a role but ward" in faults


def test_an_order_that_cannot_be_read_is_a_fault_and_is_told_at_once(bea):
    bea.type(*VINNIE, "habit Vinnie collar")
    assert "Vinnie: habit 1 cannot be followed" in bea.says("set Vinnie's habit 1 do dance")
    assert "cannot be followed" not in bea.says("set Vinnie strength 6")
    assert "has not been published" in bea.says("area publish")


@pytest.mark.parametrize("order", ["guard Big Sal", "guard {leader}", "flee north", "slam", "bowl"])
def test_an_order_that_only_needs_its_moment_is_sound(bea, order):
    bea.type("npc new Big Sal", "describe Big Sal = Big.", *VINNIE, f"habit Vinnie {order}")
    assert habits() and bea.says("area check").startswith("Depot has no faults")


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("habit Vinnie spin kick", "their habits call for spin kick"),
        ("habit Vinnie attack; feint haymaker", "their habits call for haymaker"),
        ("habit Vinnie attack; after spin kick", "their habits call for spin kick"),
        ("habit Vinnie counter", "their habits call for counter"),
        ("set Vinnie tactics enforcer", "the enforcer tactics call for bear hug"),
        ("trigger Vinnie hurt tactics enforcer", "to which Vinnie turns, call for bear hug"),
    ],
)
def test_a_move_that_the_sheet_lacks_is_a_warning_which_stops_nothing(bea, folder, line, warning):
    bea.type(*VINNIE, line, "area export")
    for check in ("area check", "area check depot.yaml"):
        report = bea.says(check)
        assert warning in report and "has no faults" in report
    assert "is open to players" in bea.says("area publish")


def test_giving_them_the_move_ends_the_warning(bea):
    assert "which the sheet lacks" in bea.says(*VINNIE, "set Vinnie tactics enforcer")
    assert "lacks" not in bea.says("set Vinnie techniques bear hug", "area check")
