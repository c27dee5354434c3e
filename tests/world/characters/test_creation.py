"""Making Angels, keeping several, and rebuilding one."""

import re
from dataclasses import replace

import pytest

from commands.help.command import CmdHelp
from game.creation import CreationStep
from game.creation.draft import on_sale
from game.rulebook.builtin_keys import STATS
from game.text.matching import spoken, titled
from tests.support.fights import BOOK
from tests.support.harness import DEADLY, FRAIL, HARMLESS, PASSWORD
from world.characters.pregens import ready_made
from world.records.models import ThingRecord


@pytest.fixture
def mei(game):
    player = game.connect()
    player.type(f"create Mei {PASSWORD}")
    return player


def draft(player):
    return player.session.account.player.draft


def names(player):
    return [angel.key for angel in player.session.account.angels]


def kinds(player):
    return sorted(thing.kind for thing in player.angel.body.gear)


def test_suggest_and_done_are_enough_to_make_an_angel(mei):
    assert "Not yet. Choose an `occupation`" in mei.says("new", "done")
    assert "You are Mei, the newest Street Angel" in mei.says("suggest", "done")
    assert (mei.prompt, draft(mei)) == ("HP 20/20, Luck 15", None)


def test_an_angel_comes_to_life_with_all_that_was_chosen(game, mei, ada):
    mei.type("name Wren", "pronouns she", "occupation nurse", "gear rope, leather", "stats 5 7 5 4")
    mei.type("skills law capable", "description Small and cross.", "background Born.", "done")
    game.reload()
    body = mei.angel.body
    assert (mei.angel.key, body.profile.pronouns, body.profile.background) == (
        "Wren",
        "she",
        "Born.",
    )
    assert (kinds(mei), body.state.cash, body.state.training.experience) == (
        ["leather", "rope"],
        25,
        14,
    )
    assert "Small and cross." in ada.says("look wren")


def test_each_choice_shows_what_is_left_and_what_it_upsets(mei):
    assert "Stat points: 0 left" in mei.says("stats 5 7 5 4")
    assert "Skill points: 14 left of 16" in mei.says("skills dodge capable")
    assert "those come to 21, and you have 20" in mei.says("age 50")
    assert mei.prompt == "Left: -1 stat points, 18 skill points"


def test_a_refused_choice_changes_nothing(mei):
    mei.type("skills dodge")
    before = draft(mei)
    assert "Age and Law" in mei.says("skills notice, law expert")
    assert draft(mei) == before


def test_stat_points_are_not_given_up_by_accident(mei):
    assert "2 stat points unspent" in mei.says("suggest", "stats health 3", "done")
    assert "newest Street Angel" in mei.says("done anyway")


def test_an_account_has_one_roll_whatever_it_throws_away(game, mei):
    game.dice(Mei={"stats": 3})
    assert "rolled 3, for 17" in mei.says("stats roll")
    game.dice(Mei={"stats": 20})
    for fresh_start in (
        ["stats flat"],
        ["discard draft"],
        ["suggest", "done", "retire Mei for good"],
        ["suggest", "done", "new"],
    ):
        mei.type(*fresh_start)
        assert not (draft(mei) and draft(mei).rolled)
        game.reload()
        assert "rolled 3, for 17" in mei.says("stats roll")


@pytest.mark.parametrize("mishap", ["drop", "reload", "crash"])
def test_a_draft_survives(game, mei, mishap):
    mei.type("suggest", "traits clear", "traits fear of rats", "background Long ago.")
    before = draft(mei)
    if mishap == "drop":
        mei.drop()
        mei = game.log_in("Mei")
        assert "fear (rats)" in mei.reads()
    else:
        game.reload(crash=mishap == "crash")
    assert draft(mei) == before
    assert "newest Street Angel" in mei.says("done")


def test_a_draft_is_thrown_away_only_on_purpose(mei):
    mei.type("occupation cook", "discard", "new 2", "quickstart 1", "new")
    assert draft(mei).occupation == "cook"
    mei.type("discard draft")
    assert draft(mei) is None


def test_every_choice_of_every_step_is_explained(mei, monkeypatch):
    # The pages are the same for every question, and writing them takes most of the time.
    entries, kept = CmdHelp._entries, []
    monkeypatch.setattr(
        CmdHelp, "_entries", lambda self: kept or kept.extend(entries(self)) or kept
    )
    styles = re.findall("`explain ([a-z]+ style)`", mei.says("style"))
    assert len(styles) == len(BOOK.styles)
    subskills = [key for key, one in BOOK.techniques.items() if one.styles or one.packages]
    groups = (BOOK.occupations, BOOK.stages, STATS, BOOK.traits, BOOK.foci, BOOK.skills)
    choices = [*CreationStep, *BOOK.creation.costs, *styles, *subskills, *on_sale(BOOK)]
    choices += [key for group in groups for key in group]
    pages = {key: mei.type(f"explain {spoken(key)}") for key in choices}
    refused = ("There is no help", "Do you mean", "Something went wrong")
    assert [key for key, page in pages.items() if page.startswith(refused) or not page] == []


@pytest.mark.parametrize("step", CreationStep)
def test_a_step_by_itself_says_how_to_choose(mei, step):
    page = mei.type(step.value)
    assert page.startswith(titled(step)) and f"`{step}" in page
    assert max(map(len, page.splitlines())) <= 80


def test_the_odds_fall_as_the_thugs_mount_up(game, mei, monkeypatch):
    monkeypatch.setattr("world.combat.forecast.TRIALS", 20)
    mei.type("skills martial arts capable", "stats 5 6 5 5", "style hard")
    mei.send("odds")
    while mei.session.is_busy:
        game.wait(0)
    one, two, three = map(int, re.findall(r"\d thugs? (\d+)%", mei.reads()))
    assert one >= two >= three and one > three


def test_an_account_changes_between_its_angels(game, ada):
    assert "`quickstart <number> <name>`" in ada.says("quickstart 2")
    ada.type("quickstart 2 Wren")
    assert re.search("Ada hard .*Wren soft 0 nurse .playing.", ada.says("angels"))
    wren = ada.angel
    assert "You are Ada." in ada.says("play ada")
    assert wren.location is None


def test_logging_in_takes_the_angel_named_or_else_the_last_played(game, ada):
    ada.type("quickstart 2 Wren", "quickstart 3 Kit")
    for name, angel in (("Wren", "Wren"), ("Ada", "Wren"), ("Kit", "Kit"), ("Ada", "Kit")):
        ada.drop()
        ada = game.log_in(name)
        ada.read()
        assert ada.angel.key == angel


def test_nobody_takes_anothers_name_or_plays_their_angel(game, ada, bob):
    assert "taken" in bob.says("quickstart 1 ada")
    assert "Which of your Angels?" in bob.says("play Ada")
    assert "Which of your Angels?" in bob.says("retire Ada for good")
    bob.type("new", "name Wren", "suggest")
    ada.type("quickstart 1 Wren")
    assert "The name Wren is taken" in bob.says("done")
    assert "newest Street Angel" in bob.says("name Kit", "done")


def test_an_account_has_five_angels_until_it_retires_one(ada):
    ada.type("new", "name Late", "suggest", *(f"quickstart 1 Kit{n}" for n in range(4)))
    for lines in (["quickstart 1 Wren"], ["new", "done"]):
        assert "An account may have 5 Angels" in ada.says(*lines)
    assert "`retire Kit0 for good`" in ada.says("retire kit0")
    ada.type("retire kit0 for good", "done")
    assert names(ada) == ["Ada", "Kit1", "Kit2", "Kit3", "Late"]


def test_an_account_retires_one_angel_a_day_and_so_cannot_mint_money(game, ada):
    ada.type("quickstart nurse Kit", "quickstart 1 Wren", "retire Kit for good")
    game.reload()
    assert "Try again in 24 hours" in ada.says("retire Wren for good")
    game.clock.advance(24 * 3600)
    ada.type("retire Wren for good")
    assert names(ada) == ["Ada"]


def test_a_retired_angels_things_stay_in_the_world(game):
    nurse = game.angel("Nina", 2)
    count = ThingRecord.objects.count()
    assert "`quickstart <number>`" in nurse.says("retire Nina for good")
    assert (names(nurse), ThingRecord.objects.count()) == ([], count)


@pytest.mark.parametrize(
    "line", ["play Ada", "new", "new 1", "rebuild", "quickstart 1 Kit", "retire Wren for good"]
)
def test_there_is_no_switching_out_of_a_fight(game, ada, line):
    game.dice(HARMLESS)
    ada.type("quickstart 1 Wren")
    ada.go("alley")
    assert "Not in the middle of a fight" in ada.says("attack", line)
    assert (ada.angel.key, names(ada), draft(ada)) == ("Wren", ["Ada", "Wren"], None)


def test_logging_in_as_another_angel_is_no_way_out_of_a_fight(game, ada):
    game.dice(HARMLESS)
    ada.type("quickstart 1 Wren")
    ada.go("alley")
    ada.type("attack")
    ada.drop()
    assert "Welcome back, Wren" in game.log_in("Ada").read()


def test_an_angel_left_lying_beaten_is_neither_rebuilt_nor_retired(game, ada):
    game.dice(DEADLY, Wren=FRAIL)
    ada.type("quickstart 1 Kit", "quickstart 1 Wren", "rebuild", "play Wren")
    ada.go("office")
    ada.type(*["wait" if round else "attack" for round in range(4)])
    assert ada.angel.beaten
    ada.drop()
    again = game.log_in("Kit")
    for line in ("done", "quickstart 2", "retire Wren for good"):
        assert "First `play Wren`" in again.says("new", line)


@pytest.mark.parametrize("way", [["style soft", "done"], ["quickstart 2"]])
def test_a_rebuild_comes_once_and_neither_makes_nor_loses_anything(game, way):
    ada = game.angel("Ada", 8)
    body, count = ada.angel.body, ThingRecord.objects.count()
    body.change(replace(body.state, luck=7, cash=63).earning(30))
    ada.type("train martial arts", "train poisons", "teach me dodge", "pronouns she")
    assert "one rebuild" in ada.says("background Born here.", "rebuild")
    game.reload()
    assert "You are Ada, a new person" in ada.says(*way)
    body = ada.angel.body
    assert (body.sheet.style, body.sheet.skills["martial-arts"]) == ("soft", 8)
    assert (body.state.luck, body.state.cash, body.state.training.lessons) == (7, 58, ("dodge",))
    assert (body.state.training.experience, body.state.training.earned) == (30, 30)
    assert (body.profile.pronouns, body.profile.background) == ("she", "Born here.")
    assert (names(ada), kinds(ada), ThingRecord.objects.count()) == (["Ada"], ["lockpicks"], count)
    assert "only once" in ada.says("rebuild")


@pytest.mark.parametrize("number", range(1, len(ready_made()) + 1))
def test_a_rebuild_that_changes_nothing_gives_the_same_angel(game, number):
    ada = game.angel("Ada", number)
    before = ada.angel.body
    assert "a new person" in ada.says("rebuild", "done")
    assert (ada.angel.body.sheet, ada.angel.body.profile) == (before.sheet, before.profile)


def test_a_rebuild_buys_no_gear_and_draws_no_second_pay(ada):
    assert "keeps the things and the money" in ada.says("rebuild", "gear rope")
    ada.type("occupation engineer", "skills clear", "skills first aid", "suggest", "done")
    assert (kinds(ada), ada.angel.body.state.cash) == ([], 100)


def test_a_rebuild_can_be_put_aside_or_discarded_without_being_spent(ada):
    ada.type("rebuild", "style soft", "play", "rebuild")
    assert draft(ada).style == "soft"
    ada.type("discard draft", "play", "rebuild")
    assert draft(ada).style == "hard"


def test_only_real_work_stands_in_the_way_of_a_rebuild(ada):
    assert "`discard draft`" in ada.says("new", "age 50", "play", "rebuild")
    assert "one rebuild" in ada.says("new", "discard draft", "skills", "play", "rebuild")


def test_an_angel_made_by_hand_has_no_rebuild(mei):
    assert "Only a ready-made Angel" in mei.says("new 1", "done", "rebuild")


def test_a_rebuilt_angel_cannot_take_a_lookalike_name(game):
    kit = game.angel("Kit")
    assert "letters from A to Z" in kit.says("rebuild", "name \N{KELVIN SIGN}it")


def test_creation_commands_never_fire_for_someone_in_play(ada):
    ada.type("new", "name Wren", "suggest", "play")
    before, sheet = draft(ada), ada.angel.body.sheet
    ada.type("name Kit", "age 50", "stats roll", "stat 9 4 4 4", "traits clear", "skills clear")
    ada.type("style soft", "subskills sweep", "gear rope", "job cook", "tongue sign", "occ cook")
    ada.type("description Short.", "pronouns he", "background New.", "suggest", "done", "finish")
    ada.type("discard draft")
    assert (draft(ada), names(ada), ada.angel.body.sheet) == (before, ["Ada"], sheet)
    assert ada.angel.description == "Short."


def test_clear_empties_a_background_in_play_but_not_a_description(ada):
    assert ada.says("background Long.", "background clear") == "Background: none yet"
    assert "Others must see something" in ada.says("description clear")


def test_a_players_words_stay_as_they_were_typed(mei, ada):
    words = "|rRed|n {a} {0} $You() %s |lcquit|ltx|le <b>"
    assert words in mei.says(f"description {words}")
    assert words in mei.says("new")
    assert words in mei.says(f"background {words}", "suggest", "done", "background")
    assert words in ada.says("look mei")
