"""What Evennia's manual promises holds here: `msg`, objects, command sets, rooms and contribs."""

import pytest
from evennia import CmdSet, Command, DefaultExit, DefaultObject, DefaultRoom, create_object
from evennia.commands.default import building, general
from evennia.contrib.rpg.dice.dice import DiceCmdSet
from evennia.contrib.tutorials.talking_npc.talking_npc import TalkingNPC
from evennia.utils.ansi import strip_ansi
from evennia.utils.evmenu import get_input

from game.text import colour
from game.text.views import Line
from world import markup

ROOM, EXIT = "typeclasses.rooms.Room", "typeclasses.exits.Exit"


class CmdRing(Command):
    key = "ring"
    aliases = ["read"]

    def func(self):
        self.msg(f"{self.obj.key} rings.")


def give_commands(holder, *commands):
    cmdset = CmdSet(holder, key="Added")
    for command in commands:
        cmdset.add(command)
    holder.cmdset.add(cmdset)


def bell_in(room, key="bell", **details):
    return create_object(
        key=key, location=room, attributes=[("desc", "It is |ybrass|n.")], **details
    )


@pytest.fixture
def attic(ada):
    return create_object(ROOM, "Attic", attributes=[("desc", "Dust, and |rrust|n.")])


def test_msg_has_colour_on_a_terminal(game):
    player = game.angel("Ada", ANSI=True)
    player.angel.msg("|rred|n and plain")
    assert "\x1b[31mred\x1b[0m and plain" in player.read()


def test_msg_has_colour_on_the_page(game):
    page = game.page()
    page.session.msg("|500red|/still|n ||r")
    page.read()
    assert page.blocks[-1]["spans"] == [
        {"text": "still", "colour": "red"},
        {"text": " |r", "colour": ""},
    ]


def test_raw_text_is_not_markup(ada):
    ada.angel.msg("|rred\x1b", options={"raw": True})
    assert ada.read() == "|rred"


def test_a_prompt_stands_until_the_next_line(ada):
    ada.angel.msg(prompt="|gReady|n")
    ada.read()
    assert ada.prompt == "Ready"
    ada.type("look")
    assert ada.prompt.startswith("HP")


def test_out_of_band_data_is_sent_in_order(ada):
    ada.angel.msg(bell_rung=((1,), {"loud": True}))
    ada.angel.msg(bell_rung=2)
    ada.read()
    assert ada.out_of_band == [["bell_rung", [1], {"loud": True}], ["bell_rung", [2], {}]]


@pytest.mark.parametrize(
    "text", ["|rred|n", "a|/b", "|lcquit|ltme|le", "|||r {{x}} {r \\ |", "$You()"]
)
def test_markup_in_a_view_stays_text(text):
    assert markup.to_view(markup.from_view([Line(text)])) == [Line(text)]


def test_a_builders_colour_survives_markup():
    view = [Line(colour.painted("a |rred|n door"))]
    assert markup.to_view(markup.from_view(view)) == view


def test_what_players_write_stays_plain(game, ada):
    bob = game.angel("Bob", ANSI=True)
    ada.type("say |rred|/|n", "describe |rred|/|n")
    assert "|rred|/|n" in bob.read()
    bob.angel.msg(bob.angel.at_look(ada.angel))
    assert "|rred|/|n" in bob.read()


def test_return_appearance_is_what_look_shows(ada):
    text = strip_ansi(ada.angel.location.return_appearance(ada.angel))
    assert " ".join(text.split()) == ada.says("look")


def test_stock_look_sees_rooms_exits_and_people(ada, bob):
    lines = "look", "look south", "look Bob"
    ours = [ada.says(line) for line in lines]
    give_commands(ada.angel, general.CmdLook)
    assert [ada.says(line) for line in lines] == ours


def test_stock_examine_is_for_builders(game, ada):
    builder = game.builder("Bea")
    give_commands(builder.angel, building.CmdExamine)
    assert ROOM in builder.says("@examine here")
    assert not ada.angel.location.access(ada.angel, "examine")


def test_an_object_is_seen_taken_given_and_dropped(ada, bob):
    room = ada.angel.location
    bell = bell_in(room)
    assert "Also here: bell." in ada.says("look")
    assert "It is brass." in ada.says("look bell")
    assert ada.says("get bell") == "You pick up a bell."
    assert "Also bell" in ada.says("inventory")
    assert ada.says("give bell to Bob") == "You give Bob a bell."
    assert bell.location == bob.angel
    assert bob.says("drop bell") == "You drop a bell."
    assert bell.location == room


def test_objects_of_one_name_are_told_apart_by_number(ada):
    first, second = bell_in(ada.angel.location), bell_in(ada.angel.location)
    second.db.desc = "It is cracked."
    assert "It is brass." in ada.says("look bell") and "cracked" in ada.says("look bell 2")
    ada.type("get bell-2")
    assert (first.location, second.location) == (ada.angel.location, ada.angel)


def test_an_npc_with_no_sheet_is_refused_and_breaks_nothing(ada):
    with pytest.raises(TypeError, match="An NPC needs a sheet"):
        create_object("typeclasses.npcs.NPC", "Ned", location=ada.angel.location)
    assert "Exits:" in (room := ada.says("look")) and "Ned" not in room


def test_an_objects_locks_hold(ada):
    bell_in(ada.angel.location, locks="get:false()")
    bell_in(ada.angel.location, "gong", locks="view:false()")
    assert ada.says("get bell") == "You cannot pick that up."
    assert "gong" not in ada.says("look")


def test_an_objects_commands_work_where_it_is(ada):
    give_commands(bell_in(ada.angel.location), CmdRing)
    assert ada.says("ring") == ada.says("read") == "bell rings."
    assert "Exits:" in ada.says("look")
    assert ada.says("get bell", "south", "ring") == "bell rings."
    assert "rings." not in ada.says("drop bell", "north", "ring")


def test_two_objects_with_one_command_are_told_apart(ada):
    for key in ("bell", "gong"):
        give_commands(bell_in(ada.angel.location, key), CmdRing)
    assert "`ring-1` or `ring-2`" in ada.says("ring")
    assert {ada.says("ring-1"), ada.says("ring-2")} == {"bell rings.", "gong rings."}


def test_a_room_may_have_commands(ada):
    give_commands(ada.angel.location, CmdRing)
    assert ada.says("ring").endswith("rings.")


@pytest.mark.parametrize("typeclass", [EXIT, DefaultExit])
@pytest.mark.parametrize(
    ("key", "typed"), [("ladder",) * 2, ("ladder", "go lad"), ("northeast", "ne")]
)
def test_a_room_in_no_area_is_entered_and_left(ada, attic, typeclass, key, typed):
    dojo = ada.angel.location
    create_object(typeclass, key, location=dojo, destination=attic)
    create_object(typeclass, "hatch", location=attic, destination=dojo)
    assert key in ada.says("look").partition("Exits:")[2]
    assert ada.says(typed) == "Attic Dust, and rust. Exits: hatch"
    ada.type("hatch")
    assert ada.angel.location == dojo


def test_no_command_fails_in_a_room_in_no_area(game, attic):
    page = game.page("create Bea correct-horse", "quickstart 1")
    create_object(EXIT, "down", location=attic, destination=page.angel.location)
    page.angel.move_to(attic)
    page.type("map", "map city", "scan", "where", "search", "listen", "patrol", "who", "rest")
    game.reload()
    page.type("spar", "hide", "case", "exits", "look down", "travel dojo")
    assert page.latest("Room.Info")["name"]
    assert not [one for one in page.blocks if "went wrong" in one.get("text", "")]


@pytest.mark.parametrize("key", ["ladder", "northeast"])
def test_an_exits_lock_holds(ada, attic, key):
    dojo = ada.angel.location
    create_object(EXIT, key, location=dojo, destination=attic, locks="traverse:false()")
    assert ada.says(key)
    assert ada.angel.location == dojo


def test_an_ordinary_exit_is_no_way_out_of_a_fight(ada, attic):
    ada.go("underpass")
    create_object(DefaultExit, "ladder", location=ada.angel.location, destination=attic)
    assert "middle of a fight" in ada.says("attack", "ladder")
    assert ada.angel.combat


@pytest.mark.parametrize("typeclass", [DefaultRoom, DefaultObject])
def test_a_room_of_another_class_is_refused_with_the_reason(ada, typeclass):
    assert not ada.angel.move_to(create_object(typeclass, "Void"))
    assert f"must inherit from {ROOM}" in ada.reads()


def test_get_input_takes_any_line_even_an_empty_one(ada):
    answers = []
    for line in ("attack", ""):
        get_input(ada.angel, "Well?", lambda caller, prompt, answer: answers.append(answer))
        assert ada.reads() == "Well?"
        ada.type(line)
    assert answers == ["attack", ""]


def test_execute_cmd_needs_no_session(ada):
    ada.angel.execute_cmd("look")
    assert "Exits:" in ada.reads()


def test_the_talking_npc_contrib(ada):
    create_object(TalkingNPC, "stranger", location=ada.angel.location)
    assert "how can I help you?" in ada.says("talk")
    assert "not really important" in ada.says("2")
    assert "Exits:" in ada.says("quit")
    assert ada.angel


def test_the_dice_contrib(ada, bob):
    ada.angel.cmdset.add(DiceCmdSet)
    bob.read()
    assert "Total result is 3." in ada.says("dice 3d1")
    assert "Ada rolls 3d1." in bob.reads()
    assert "(secret, not echoed)" in ada.says("dice/secret 3d1")
    assert "dice[/switch]" in ada.says("help dice")
