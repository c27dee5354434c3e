"""Drafting changes to the rules, making them live, and taking them back."""

import pytest

import game as engine
from game.rulebook import shipped
from game.tuning import diff
from game.tuning.editing import WRITABLE
from tests.support.harness import DEADLY, HARMLESS
from world.records import fights
from world.records.models import RuleBookVersion, RuleEdition
from world.records.rulebooks import live_rules

SKILL = "techniques.spin-kick.skill"
SET = f"rules set {SKILL} -3"


def live():
    return diff.between(shipped(), live_rules().book)


def test_a_value_is_shown_with_its_meaning_default_and_bounds(ann):
    ann.type(SET, "rules apply Too good.", f"rules set {SKILL} -4")
    shown = ann.says(f"rules show {SKILL}")
    for part in ("On the Skill Rating.", "Live -3", "In your draft -4", "Default -1", "-20 to 20"):
        assert part in shown
    assert "skill -4 (draft)" in ann.says("rules spin kick")


def test_every_section_can_be_browsed_and_searched(ann):
    for section in shipped().plain.keys() - {"format"}:
        assert ann.says(f"rules {section}").startswith(section)
    assert "timing.solo-deadline = 60" in ann.says("rules search deadline")
    assert "luck.per-win = 2" in ann.says("rules street fight won")


def test_a_draft_changes_nothing_for_anyone_and_outlasts_a_restart(game, ann, max_):
    ann.type(SET, "rules set luck.cap 40", "rules drop luck")
    game.reload(crash=True)
    assert ann.says("rules diff").startswith(f"{SKILL}: from -1 to -3 Your draft has 1 change")
    assert "draft is empty" in max_.says("rules diff") and live() == {}
    assert "same as the live rules" in ann.says(f"rules set {SKILL} -1")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rules set techniques.spin-kik.skill -2", f"Did you mean `{SKILL}`"),
        (f"rules set {SKILL} -22", "It takes a whole number from -20 to 20"),
        (f"rules set {SKILL}", "needs a value"),
        ("rules set levels.expert.bonus 10", "It would break the"),
        ("rules set haymaker.rare no", "unknown subskill 'haymaker'"),
        ("rules remove creation.costs capable", "needs a cost for capable"),
        ("rules apply Why not", "draft is empty"),
        ("rules revert 9", "There is no version '9'"),
        ("rules revert 1", "those of version 1 already"),
    ],
)
def test_what_cannot_be_done_is_refused_and_leaves_no_trace(ann, line, cause):
    assert cause in ann.says(line)
    assert "draft is empty" in ann.says("rules diff") and RuleEdition.objects.count() == 1


def test_new_fights_help_and_odds_take_a_change_at_once_and_a_running_fight_does_not(
    game, ann, ada, bob
):
    game.dice(HARMLESS)
    ada.go("alley")
    bob.go("underpass")
    ada.type("attack")
    before = bob.says("odds")
    assert "Say why" in ann.says(SET, "rules apply")
    ann.type("rules apply Too good.")
    assert "The rules have changed" in bob.read()
    assert "Martial Arts -3" in ada.says("help spin kick") and bob.says("odds") != before
    assert "spin kick -3" in bob.says("spin kick", "why")
    game.reload()
    assert "spin kick -1" in ada.says("spin kick", "why")


def test_the_history_and_the_news_say_who_changed_what_and_why(game, ann, ada):
    ada.drop()
    game.wait(60)
    ann.type(SET, "rules apply Too good.")
    assert f"2 just now Ann Too good. ({SKILL})" in ann.says("rules history")
    assert f"{SKILL}: from -1 to -3" in ann.says("rules history 2")
    ada = game.log_in("Ada")
    assert "`news` that you have not read" in ada.reads()
    assert "Ann: Too good. - Spin Kick, skill: from -1 to -3." in ada.says("news")
    ada.drop()
    assert "news" not in game.log_in("Ada").reads()


def test_a_revert_is_a_new_version_and_can_itself_be_reverted(game, ann):
    ann.type(SET, "rules apply One.", "rules set luck.cap 40", "rules apply Two.", "rules revert 2")
    assert live() == {SKILL: -3}
    ann.type("rules revert 3 It was right.")
    game.reload()
    assert live() == {SKILL: -3, "luck.cap": 40}
    assert "5 just now Ann Back to version 3. It was right." in ann.says("rules history")


def test_two_drafts_that_touch_different_keys_both_go_in(ann, max_):
    ann.type(SET)
    max_.type("rules set spin-kick.initiative -2", "rules apply Slower.")
    ann.type("rules apply Harder.")
    assert live() == {SKILL: -3, "techniques.spin-kick.initiative": -2}


@pytest.mark.parametrize(("choice", "value"), [("keep", -3), ("drop", -5)])
def test_a_draft_never_silently_overwrites_another_admins_change(ann, max_, choice, value):
    ann.type(SET, "rules set luck.cap 40")
    assert f"Ann's draft also changes {SKILL}" in max_.says(f"rules set {SKILL} -5")
    max_.type("rules apply Mine.")
    ann.type(f"rules set {SKILL} -4", SET)
    refusal = ann.says("rules apply Mine too.")
    assert f"Max set {SKILL} to -5, in version 2" in refusal and live() == {SKILL: -5}
    ann.type(f"rules {choice} {SKILL}", "rules apply Settled.")
    assert live() == {SKILL: value, "luck.cap": 40}


def test_a_draft_that_the_live_rules_have_outgrown_says_so_and_can_be_dropped(ann, max_):
    max_.type("rules set sweep.on-hit none")
    ann.type("rules set melee.plain sweep")
    max_.type("rules apply No more sweeping.")
    assert "no longer fits" in ann.says("rules apply Sweep.")
    assert "Dropped melee.plain" in ann.says("rules drop melee.plain")


def test_a_change_that_would_break_a_builders_area_or_a_players_sheet_is_not_applied(
    game, ann, ada
):
    ann.type("rules set difficulties.absurd -12", "rules apply Harder locks.")
    game.builder("Bea", "build blank Vault", "dig north", "door south", "set door lock absurd")
    assert "it would break the area vault" in ann.says("rules revert 1")
    ann.type("rules new technique cover up like hard block", "rules set cover-up.styles none")
    ann.type("rules apply For anyone.")
    ada.type("react always with cover up")
    ann.type("rules set cover-up.on-block none")
    assert "would break Ada's sheet" in ann.says("rules apply No blocks.")
    assert live_rules().book.techniques["cover-up"].defends


def test_whoever_was_whole_stays_whole_and_nobody_holds_more_luck_than_the_cap(game, ann, ada):
    thug = game.thing("alley/thug 1")
    was = thug.body.full_hp
    ann.type("rules set body.hit-points {1: 6}", "rules set luck.start 5", "rules set luck.cap 9")
    ann.type("rules apply Tougher.")
    ada.type("look")
    assert ada.prompt == "HP 37/37, Luck 9"
    assert thug.body.vitals.hp == thug.body.full_hp > was


def test_changes_survive_an_upgrade_which_is_a_version_of_its_own(game, ann, monkeypatch):
    ann.type(SET, "rules set melee.plain sweep", "rules apply Ours.")
    upgraded = shipped().changed({"luck.cap": 35, SKILL: 0, "techniques.sweep.on-hit": None})
    for module in ("tuning.editions", "records.rulebooks"):
        monkeypatch.setattr(f"world.{module}.shipped", lambda: upgraded)
    game.reload()
    game.reload()
    book = live_rules().book
    assert (book.luck.cap, book.techniques["spin-kick"].skill) == (35, -3)
    assert RuleEdition.objects.count() == 3
    told = ann.says("rules history 3")
    assert "left out: melee.plain" in told and "luck.cap: from 30 to 35" in told


def test_an_export_can_be_imported_and_replayed(game, ann, folder, tmp_path):
    game.dice(HARMLESS)
    ann.type("spar", "spin kick", "yield")
    (tmp_path / "fight.yaml").write_text(fights.as_scenario(game.fight).partition("expect:")[0])
    assert "as they were shipped" in ann.says("rules export")
    ann.type(SET, "rules new weapon tonfa like stick", "rules apply Ours.", "rules export ../Ours")
    had, first = live(), (folder / "ours.yaml").read_bytes()
    told = [
        engine.replay(tmp_path / "fight.yaml", one).events for one in (None, folder / "ours.yaml")
    ]
    assert told[0] != told[1]
    ann.type("rules revert 1", "rules import ours.yaml")
    assert live() != had
    ann.type("rules apply Again.", "rules export ours")
    assert live() == had and (folder / "ours.yaml").read_bytes() == first


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("luck.cap: 40\nluck.start: 50\n", "bad.yaml, line 1: luck.cap: it cannot be below"),
        ("techniques.look: {about: x, kind: kick}\n", "'look' is a command"),
        ("luck.cap: !!python/name:os.system\n", "bad.yaml, line 1"),
    ],
)
def test_a_bad_file_changes_nothing(ann, folder, text, cause):
    (folder / "bad.yaml").write_text(text)
    assert cause in (said := ann.says("rules import bad")) and str(folder) not in said
    assert "draft is empty" in ann.says("rules diff")


def test_an_admin_spars_under_the_draft_and_nobody_else_does(game, ann, ada):
    game.dice(HARMLESS, Ann=DEADLY | {"damage": 2})
    ann.type(SET, "rules new weapon tonfa like stick", "rules new trait iron jaw", "south")
    assert "You have Spin Kick, Iron Jaw and Tonfa" in ann.says("rules try as 2")
    for line in ("look", "look me", "look tonfa", "inventory", "equipment"):
        assert "Something went wrong" not in ann.says(line)
    assert "iron jaw" in ann.says("sheet")
    game.reload()
    assert "spin kick -3" in ann.says("spin kick", "why")
    assert "under your draft" in ann.says("yield")
    assert "tonfa" not in ann.says("inventory") and live() == {}
    assert "Round 1" in ann.says(f"replay {game.fight.pk}")
    assert "spin kick -1" in ada.says("spar", "spin kick", "why")


def test_a_book_that_was_only_tried_goes_with_its_fight(game, ann):
    ann.type(SET, "rules try", "yield")
    assert RuleBookVersion.objects.count() == 2
    game.clock.advance(31 * 24 * 3600)
    game.reload()
    game.wait(1)
    assert RuleBookVersion.objects.count() == 1


def test_what_was_applied_does_not_come_back_as_a_draft_when_another_reverts_it(game):
    ann, bo = game.admin("Ann", "rules set timing.wake 20", "rules apply Longer."), game.admin("Bo")
    assert "Version 3 is live" in bo.says("rules revert 1")
    assert "Your draft is empty" in ann.says("rules diff")


@pytest.mark.parametrize(
    ("lines", "refusal"),
    [
        (["rules new technique spin"], "is what players type for `spin kick`"),
        (["rules new technique stomp", "rules apply New."], "First describe it"),
        (["rules new technique stomp", "rules set stomp.needs stomp"], "needed for itself"),
        (
            ["rules set spin-kick.on-hit damage bonus 900"],
            "spin-kick.on-hit.1.damage.bonus: should",
        ),
        (["rules set spin-kick.phrases.start {a kicks"], "phrases.start.1: the slots"),
        (["rules set dice.test 0d6"], "dice.test is a group"),
    ],
)
def test_a_slip_that_could_never_be_mended_or_found_is_refused_by_name(game, lines, refusal):
    assert refusal in game.admin("Ann").says(*lines)


def test_a_new_technique_can_be_applied_in_the_bout_that_tries_it(ann):
    ann.type("rules new technique elbow smash like spin-kick", "rules try")
    assert ann.angel.combat and "is live" in ann.says("rules apply It will do.")


@pytest.mark.parametrize("section", WRITABLE.values())
def test_an_entry_that_an_upgrade_cannot_take_stays_as_a_blank(game, ann, section):
    ann.type(SET, "rules apply Ours.")
    RuleEdition.objects.filter(number=2).update(changes={f"{section}.relic": {"obsolete": 1}})
    game.reload()
    assert getattr(getattr(live_rules().book, section)["relic"], "retired", True)
    assert f"left out: {section}.relic" in ann.says("rules history 3")
