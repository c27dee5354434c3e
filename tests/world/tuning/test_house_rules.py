"""The house rules in an admin's hands, and in a game that is upgraded to them."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.apps import apps

from game.rulebook import shipped
from game.rulebook.sections.house import SWITCHES
from game.text.matching import to_key
from game.tuning import diff, keys
from server.hosting.deployment import Deployment
from tests.support.building import THREE_ROOMS, TO_THE_DEPOT, publish
from tests.support.harness import HARMLESS
from tests.support.migrations import format_5, migrated_book
from world.records import rulebooks
from world.records.models import RuleBookVersion, RuleEdition
from world.records.rulebooks import live_rules
from world.tuning import editions

SECTIONS = "house", "threats", "props", "objectives", "combos"
DUMP = Path(__file__).parents[2] / "slow" / "e2e" / "released" / "format-4.sql.gz"


def last_released_edition():
    """The live book of a real database of the last release, and its admins' changes."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(gzip.decompress(DUMP.read_bytes()).decode())
        row = database.execute(
            "SELECT book, changes FROM records_ruleedition JOIN records_rulebookversion AS version "
            "ON version.id = book_id ORDER BY number DESC"
        ).fetchone()
    return map(json.loads, row)


def switches(book):
    return {getattr(book.house, one) for one in SWITCHES}


@pytest.mark.parametrize("section", SECTIONS)
def test_each_setting_has_a_meaning_of_its_own_and_can_be_shown(ann, section):
    group = keys.find(shipped(), section)
    entry = group if section == "house" else next(iter(group.parts.values()))
    assert ann.says(f"rules {entry.key}").startswith(entry.key)
    for rule in entry.settings():
        assert rule.meaning and rule.meaning not in (group.meaning, entry.meaning), rule.key
        assert rule.meaning in ann.says(f"rules show {rule.key}")


def test_they_can_be_found_changed_exported_and_imported(ann, settings, tmp_path):
    settings.DEPLOYMENT = Deployment(tmp_path)
    assert "house.feints = yes" in ann.says("rules search feint")
    ann.type("rules set threats.rushing.answers.1.skill 5", "rules set props.solid.uses 5")
    ann.type("rules add combos.anvil.by sweep", "rules set protect.allows.ward-hit 2")
    ann.type("rules add tactics.boss.habits {do: collar, feint: bull rush, every: 2}")
    ann.type("rules set house.shows.attack {a} {a:eye} {t}.")
    assert "Your draft has 6 changes" in ann.says("rules diff")
    ann.type("rules apply Ours.", "rules export ours")
    ours = live_rules().book
    ann.type("rules revert 1")
    assert live_rules().book == shipped()
    ann.type("rules import ours", "rules apply Ours again.")
    assert live_rules().book == ours


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rules add combos.anvil.by headbut", "unknown order word 'headbut'"),
        ("rules set protect.allows.wardhit 1", "did you mean 'ward-hit'?"),
        ("rules set props.solid.uses 0", "from 1 to 10"),
        ("rules set props.solid.everywhere wall", "It would break the area"),
        ("rules set slam.prop none", "one attack, and only one"),
        ("rules remove house.shows wait", "wait"),
        ("rules set sweep.aliases vault", "'vault' is a command, an order or a direction already"),
        ("rules new technique bull", "what players type for `bull rush`"),
        ("rules new technique habit", "'habit' is a command"),
        ("rules add tactics.boss.habits {do: dance}", "'dance' is not an order"),
    ],
)
def test_what_would_not_play_is_refused(ann, line, cause):
    assert cause.lower() in ann.says(line).lower()
    assert "draft is empty" in ann.says("rules diff")


@pytest.mark.parametrize("off", SWITCHES)
def test_a_switch_is_off_for_the_next_fight_and_on_for_one_that_has_begun(game, ann, ada, bob, off):
    bea = game.builder("Bea", *THREE_ROOMS)
    scene = "npc thug", "habit thug collar; feint bull rush", "npc bystander", "prop solid pillar"
    publish(bea, *scene, "set bystander role ward", "set objective protect")
    game.dice(HARMLESS)
    bob.go("underpass")
    bob.type("attack")
    ann.type(f"rules set house.{to_key(off)} no", "rules apply Too much.")
    ada.type(*TO_THE_DEPOT, "north", "attack thug", "odds", "attack thug", "look")
    combat = ada.angel.combat
    shown = [one.threat for one in combat.rules.intents(combat.fight, "Ada")]
    assert shown == {"intents": [], "feints": ["reaching"]}.get(off, ["rushing"])
    assert bool(combat.view.props) == (off != "props")
    assert bool(combat.view.objective) == (off != "objectives")
    assert [one for one in SWITCHES if not getattr(combat.rules.book.house, one)] == [off]
    assert switches(bob.angel.combat.rules.book) == {True}


def test_the_last_release_gets_them_for_new_fights_and_keeps_its_admins_changes(game):
    book, changes = last_released_edition()
    assert changes["techniques.spin-kick.skill"] == -2 and "house" not in book
    old = RuleBookVersion.objects.create(digest="released", book=book)
    RuleEdition.objects.filter(pk=rulebooks.latest().pk).update(book=old, changes=changes)
    format_5.upgrade_books(apps, None)
    rulebooks.live_version.discard()
    editions.upgrade()
    live, fought = live_rules().book, rulebooks.rules_of(live_rules().name, old.pk).book
    assert (switches(live), switches(fought)) == ({True}, {False})
    assert diff.between(shipped(), live).keys() == changes.keys()
    assert live.techniques["spin-kick"].skill == fought.techniques["spin-kick"].skill == -2
    assert rulebooks.latest().reason == editions.UPGRADE


def test_an_old_book_with_a_slam_of_its_own_still_opens():
    book, _ = last_released_edition()
    book["techniques"]["slam"] = book["techniques"]["spin-kick"] | {"aliases": []}
    assert migrated_book(book).techniques["slam"].kind == "kick"
