"""Styles, terminals, directions in words, and passwords that are not shown."""

import re

import pytest

from commands.parser import by_name
from game.text.reading_styles import BRAWL
from tests.support.harness import DEADLY, FRAIL, HARMLESS, PASSWORD


def first_blow(game, player, style):
    game.dice(HARMLESS, Ada=DEADLY | {"damage": 10})
    player.type(f"style {style}")
    player.go("underpass")
    return player.says("spin kick").partition("Round 1 ")[2]


def test_brief_tells_each_blow_in_a_line(game, ada):
    told = first_blow(game, ada, "brief")
    assert re.match(r"Your spin kick lands on the mugger for \d+ damage\.", told)
    assert re.search(r"The mugger's \w+ misses you\. The mugger winds up [^.]+!$", told)


def test_numbers_has_the_rolls_that_why_has(game, ada):
    told = first_blow(game, ada, "numbers")
    needed = re.search(r"Your spin kick .*?needed (\d+)", ada.says("why"))[1]
    assert told.startswith("Initiative: you ") and f"[attack 2 v {needed}, " in told


def test_brief_leaves_out_a_description_until_it_is_asked_for(ada):
    ada.type("style brief", "south")
    assert "bankrupt laundry" not in ada.says("north")
    assert "bankrupt laundry" in ada.says("look")


def test_a_style_set_before_login_outlasts_a_reload_and_stays_with_the_account(game):
    visitor = game.connect()
    visitor.type("style screen reader")
    game.reload()
    visitor.type(f"create Cy {PASSWORD}", "quickstart 1", "quit")
    assert "Yours is screenreader" in game.log_in("Cy").says("style")


def test_style_is_still_a_step_in_making_an_angel(game):
    maker = game.connect()
    assert "Style: soft" in maker.says(f"create Cy {PASSWORD}", "new", "style s")
    assert "Your style is brief" in maker.says("style brief")
    assert "Style: soft" in maker.says("style")


@pytest.mark.parametrize("line", ["style loud", "style hard", "terminal width 5", "terminal x on"])
def test_a_wrong_setting_says_what_would_do(ada, line):
    assert "`" in ada.says(line) and ada.session.wishes == {}


def test_in_a_brawl_of_twenty_only_what_concerns_the_reader_is_told_in_full(game):
    bea = game.builder("Bea", "build blank Pit", *["npc thug"] * 19, "playtest")
    game.dice(HARMLESS)
    bea.type("attack thug 1")
    combat = bea.angel.combat
    whole = combat.rules.narration.story(combat.fight, combat.last_round).told("thug 19")
    told = combat.rules.narration.story(combat.fight, combat.last_round).told(
        "thug 19", bea.angel.reading_mode
    )
    assert len(combat.view.active) == 20 > BRAWL
    assert len(told) <= 2 < len(whole)
    assert re.fullmatch(r"Around you: \d+ attacks, of which none lands\.", told[-1].text)


def test_a_brawl_sums_up_who_fell_and_a_replay_has_it_all(game):
    angels = [game.angel(name) for name in ("Ada", "Bob", "Cy", "Di", "Eve", "Flo")]
    game.dice(HARMLESS)
    for angel in angels:
        angel.go("alley")
    angels[0].type("attack thug 1")
    for angel in angels[1:]:
        angel.type("join")
    game.dice(HARMLESS, Bob=DEADLY, Cy=DEADLY, Di=DEADLY, thug_2=FRAIL)
    for angel in angels[1:]:
        angel.type("spin kick thug 2")
    told = angels[0].says("attack thug 1")
    assert "Around you" in told and "Thug 2 is out cold." in told and "Bob" not in told
    assert "Bob" in angels[0].says("replay 1 2").partition("Round 2")[2]


def test_a_screen_reader_gets_no_command_as_columns_or_drawings(game):
    ann = game.admin("Ann", "style screenreader")
    lines = ["help", "help rulebook", "help skills", "rules luck", "rules history", "odds", "why"]
    for setting in (["south", "west"], ["attack"], ["yield"], ["build blank Hut", "dig north"]):
        ann.type(*setting)
        game.wait(20 * (setting == ["yield"]))
        holders = (ann.session.account, ann.angel)
        commands = [one for holder in holders for one in holder.cmdset.current.commands]
        ending = {"quit", "new", "rebuild", "password", "consider", "playtest", "describe", "auto"}
        keys = {
            one.key
            for one in by_name(commands, ann.angel, ann.session).values()
            if not hasattr(one, "verb")
        }
        for line in (*lines, *sorted(keys - ending)):
            said = ann.type(line)
            assert not re.search(r"\S  +\S|[|`\x1b]|--|[=#*]{2}| > ", said), (line, said)


def test_where_gives_directions_in_words(ada):
    assert "To the south is Canal Street." in ada.says("where")
    assert "For a doctor, go south twice, then west." in ada.says("where")
    assert ada.says("where is the underpass?") == "For The Underpass, go south, then west."
    assert "no way from here to 'narnia'" in ada.says("where narnia")


def test_a_terminal_can_be_put_right_by_hand(game, ada):
    bob = game.angel("Bob")
    bob.type("terminal unicode off", "terminal width 30", "terminal color on")
    ada.type("say Café \N{EM DASH} 龍 " + "word " * 10)
    said = bob.read()
    assert "Cafe - Long" in said and "\x1b[" in said
    assert max(map(len, re.sub(r"\x1b.*?m", "", said).splitlines())) <= 30
    assert "Colour off (auto)" in bob.says("terminal colour auto")


def test_a_password_that_is_asked_for_is_no_command_and_is_not_repeated(game):
    cy = game.connect()
    cy.type("create Cy")
    assert cy.prompt == "Choose a password"
    assert "Welcome, Cy" in cy.type(PASSWORD, PASSWORD)
    assert "changed" in cy.type("password", PASSWORD, "quit and more", "quit and more")
    assert "nothing has been done" in cy.type("password", "")
    visitor = game.connect()
    assert "wrong-horse" not in visitor.type("connect cy", "wrong-horse")
    assert "Welcome, Cy" in visitor.type("connect cy", "quit and more")


def test_a_new_password_that_is_unseen_is_kept_only_if_it_is_typed_the_same_twice(game, ada):
    cy = game.connect()
    cy.type("create Cy", "Tall-Cranx-2028")
    assert cy.prompt == "The same again"
    assert "not the same" in cy.type("Tall-Crane-2028")
    assert "no account called" in cy.type("connect Cy Tall-Cranx-2028")
    assert "not the same" in ada.type("password", PASSWORD, "Tall-Cranx-2028", "Tall-Crane-2028")
    assert "Welcome back, Ada" in cy.type(f"connect Ada {PASSWORD}")


def test_a_password_that_a_lost_server_asked_for_is_not_taken_for_a_command(game, ada):
    ada.type("password")
    game.reload(crash=True)
    told = ada.says("say hunter2")
    assert "Give the command once more" in told and "hunter2" not in told
    assert "You say" in ada.says("say Hello.")


def test_a_screen_reader_hears_each_value_of_the_sheet_who_and_help_with_its_label(game, ada):
    ada.type("style screenreader")
    sheet, who, index = (ada.says(line) for line in ("sheet", "who", "help"))
    assert "Hit Points: 25 of 25. Luck: 15." in sheet
    assert "Skill: Martial Arts; Level: Professional; Rating: 15;" in sheet
    assert who == "Angel: Ada; Style: hard; Where: The Dojo; Arrests: 0."
    assert "Gear: inventory, equipment," in index
