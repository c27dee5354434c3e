"""Writing a case's questions and leads with commands, and trying them."""

import pytest

from tests.support.building import draft

MYSTERY = (
    *("case new Cold Storage", "npc bystander", "option who Sal, Olive Finch, Len"),
    "set question who marks limp = walks with a limp / walks evenly",
    *("set option olive-finch marks limp", "set question who answer olive finch"),
    *("lead witness bystander about boots", "way boots task", "way boots resort"),
    *("lead prisoner", "set lead gossip edge back way", "set lead gossip after boots"),
)


@pytest.fixture
def author(bea):
    for line in MYSTERY:
        assert "Nothing has changed" not in (said := bea.says(line)), said
    return bea


def test_a_mystery_is_checked_until_it_is_sound_and_can_then_be_played(game, author):
    assert "do not rule out Len or Sal" in author.says("area check")
    assert "not true of the answer" in author.says("fact boots fits sal", "area check")
    author.type("delete lead boots fact 1", "fact boots fits limp", "name bystander = Ivy")
    assert "no faults" in author.says("area check")
    assert "fits limp" in author.says("show lead boots")
    assert "walks with a limp / walks evenly" in author.says("show question who")
    assert "A new case: Cold Storage" in author.says("playtest here")
    game.dice({"test": 20})
    assert "The culprit walks with a limp." in author.says("try patience", "try fuss")
    assert "a back way in" in author.says("case clue")
    assert "walk straight in" in author.says("accuse olive", "raid")
    assert "Alarm: 0" in author.says("playtest", "journal")
    assert "Cold Storage" not in author.says("playtest stop", "goto hall")


def test_what_cannot_be_done_is_refused(author):
    before = draft()
    for line, why in {
        "option why Sal": "`who`, `where` or `when`",
        "option when dusk": "two or more",
        "lead witness": "Name an NPC",
        "way socks task": "no lead called 'socks'",
        "way boots resort": "has one already",
        "way gossip task": "takes no tasks",
        "fact boots fits lisp": "did you mean 'limp'",
        "fact boots": "`fact <lead> fits <key>`",
        "set question who marks tall = is tall": "both ways",
        "delete option olive-finch": "Unknown option",
        "delete bystander": "Lead boots of the case needs",
        "case clue": "`playtest` opens",
    }.items():
        assert why in author.says(line), line
    assert draft() == before
