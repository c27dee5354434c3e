"""Choices made beforehand, and the dojo's drills."""

import pytest

from game.rulebook import shipped
from tests.support.harness import DEADLY, HARMLESS
from world.characters.pregens import loans, ready_made
from world.combat.lesson_tips import lesson


def test_policies_begin_off_and_outlast_a_crash(game, ada):
    assert "You do not react" in ada.type("react")
    assert "only when an order or a command ends" in ada.says("luck")
    assert "only when you say" in ada.type("wimpy")
    ada.type("react armed with block", "luck damage, defense below 50%", "wimpy 40", "tactics pl")
    game.reload(crash=True)
    assert "with hard block against a weapon" in ada.says("react")
    assert "defences hold and to soften every blow that you take, once" in ada.says("luck")
    assert "40% of your Hit Points: 10" in ada.says("wimpy")
    assert "your tactics are plain" in ada.says("tactics")


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("react sometimes", "`always`, `hurt`, `armed` or `announced`"),
        ("react always with parry", "not a defence that you know"),
        ("luck lots", "The uses are"),
        ("luck movement", "Martial Movement"),
        ("luck damage below half", "from 0 to 100"),
        ("wimpy 101", "from 0 to 100"),
        ("wimpy ²", "from 0 to 100"),
        ("tactics boss", "`tactics plain`"),
        ("manoeuvre left", "on or off"),
    ],
)
def test_a_setting_that_makes_no_sense_is_refused(ada, line, reply):
    before = ada.angel.body.preferences
    assert reply in ada.says(line)
    assert ada.angel.body.preferences == before


def test_a_policy_set_in_mid_fight_holds_from_the_next_round(game, ada):
    game.dice(HARMLESS, mugger=DEADLY, Ada=HARMLESS | {"defense": 2})
    ada.go("underpass")
    ada.type("attack", "react always")
    assert len(game.rounds) == 1
    ada.angel.combat.direct(game.thing("underpass/mugger"), "attack")
    assert "damage" not in ada.type("attack")
    assert "Your defence against the mugger" in ada.says("why")


def test_wimpy_runs_whatever_the_order(game, ada):
    game.dice(HARMLESS, mugger=DEADLY)
    ada.go("underpass")
    ada.type("wimpy 80", "attack", "attack")
    assert ada.angel.location.key == "Canal Street"


def test_luck_softens_a_blow_and_stays_spent(game, ada):
    game.dice(HARMLESS, mugger=DEADLY)
    ada.go("underpass")
    assert "(5 damage)" in ada.says("luck damage", "attack")
    ada.type("luck off", "flee")
    assert ada.prompt.endswith("Luck 10")


def test_friends_guard_rescue_and_assist(game, ada, bob):
    game.dice(HARMLESS | {"rescue": 20}, mugger=DEADLY | {"rescue": 20}, Bob={"rescue": 2})
    ada.go("underpass")
    bob.go("underpass")
    ada.type("wait", "attack")
    bob.type("assist ada", "assist")
    ada.type("wait")
    assert "blindside +4" in bob.says("why")
    hp = ada.angel.combat.view_of(ada.angel).vitals.hp
    bob.type("guard ada")
    ada.type("wait")
    assert ada.angel.combat.view_of(ada.angel).vitals.hp == hp
    bob.type("rescue ada")
    ada.type("wait")
    assert ada.angel.combat.view.fighters["mugger"].foe == "Bob"


def test_a_bout_that_runs_its_length_goes_to_a_decision(game, ada, bob):
    game.dice(HARMLESS, Ada=DEADLY)
    ada.type("spar bob")
    bob.type("accept")
    for order in ["attack"] + ["wait"] * 14:
        bob.type("wait")
        told = ada.says(order)
    assert "behind on points" in told and "The bout is yours" in told


@pytest.mark.parametrize("drill", lesson().drills)
def test_every_drill_can_be_fought_out_and_leaves_no_mark(game, ada, drill):
    assert lesson().drills[drill].opening in ada.says(f"spar {drill}")
    ada.type("auto")
    game.wait(200)
    assert "The lesson is over" in ada.reads()
    assert ada.prompt == "HP 25/25, Luck 15" and not list(ada.angel.gear)


def test_the_ready_made_angels_cover_every_package_and_special_skill():
    book = shipped()
    wanted = {key for key, skill in book.skills.items() if skill.package or skill.special}
    assert len(wanted) == 10
    assert wanted <= {skill for angel in ready_made() for skill in angel.sheet(book).skills}
    subskills = [key for key, technique in book.techniques.items() if technique.packages]
    assert len(subskills) == 19 and all(
        loans(book)["master"].sheet.knows(book, key) for key in subskills
    )


@pytest.mark.parametrize(
    ("weapon", "typed", "order"),
    [
        ("staff", "lock", "weapon lock Wen"),
        ("nunchaku", "choke", "weapon choke Wen"),
        ("sai", "disarm", "sai disarm Wen"),
        ("stick", "parry", "defend weapon parry"),
        ("shuriken", "lure strike", "lure simple strike Wen"),
    ],
)
def test_a_borrowed_sheet_brings_its_own_orders(game, ada, weapon, typed, order):
    game.dice(HARMLESS)
    ada.type("spar knife as master", f"wield {weapon}")
    game.reload()
    ada.type(typed)
    assert game.rounds[-1]["Ada"] == order
    assert "Priest Feet" in ada.type("sheet")
    assert "Priest Feet" not in ada.type("yield", "sheet")


def test_a_lesson_lends_any_trait(game, ada):
    game.dice(HARMLESS)
    assert "you have One Eye" in ada.says("spar crowd with one eye")
    assert "one eye -1" in ada.says("attack", "why")
    assert "one eye" not in ada.says("yield", "sheet")
    assert "not in `help traits`" in ada.says("spar with two heads")
