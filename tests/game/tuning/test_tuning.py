"""The rule book by key: finding, reading and changing values, and files of changes."""

import re

import pytest

import game
from game.documents.schema import Problem
from game.text.refusal import Refusal
from game.tuning import diff, editing, files, keys, playability, values
from game.tuning.drafts import RuleChanges
from tests.support.fights import BOOK

SKILL = "techniques.spin-kick.skill"
SETTINGS = list(keys.whole(BOOK).settings())


def edited(how, key, typed, book=BOOK):
    return playability.validate_edit(book, how(book, keys.find(book, key, new_row=True), typed))


def test_every_value_has_a_meaning_of_its_own_and_bounds_in_words():
    assert len(SETTINGS) > 8000
    for rule in {(one.key.partition(".")[0], one.name): one for one in SETTINGS}.values():
        above = keys.lookup(BOOK, rule.key.rpartition(".")[0])
        shared = "narration" in rule.key.split(".")[:-1] or not above
        assert rule.meaning and (shared or rule.meaning != above.meaning), rule.key
        assert values.bounds(rule)


def test_every_value_can_be_typed_back_as_it_is_shown():
    for rule in {(one.name, str(one.value)): one for one in SETTINGS}.values():
        typed = values.written(rule)
        assert values.read(rule, typed) == rule.terse or _same(rule, typed), (rule.key, typed)


def _same(rule, typed):
    """YAML reads the keys of a table as numbers, where JSON has them as text."""
    return BOOK.changed({rule.key: values.read(rule, typed)}) == BOOK


@pytest.mark.parametrize(
    ("key", "typed", "changed", "value"),
    [
        ("Spin Kick.skill", "\N{MINUS SIGN}2", SKILL, -2),
        ("options.study", "OFF", "options.study", False),
        ("shock.round-share", ".4", "shock.round-share", 0.4),
        (
            "spin-kick.stances",
            "Standing, above",
            "techniques.spin-kick.stances",
            ["standing", "above"],
        ),
        ("spin-kick.level", "Expert", "techniques.spin-kick.level", "expert"),
        ("spin-kick.on-miss", "none", "techniques.spin-kick.on-miss", []),
        (
            "spin-kick.on-hit.1.damage.bonus",
            "+5",
            "techniques.spin-kick.on-hit",
            [{"damage": {"bonus": 5}}],
        ),
        (
            "spin-kick.on-use",
            "apply exposed to self",
            "techniques.spin-kick.on-use",
            [{"apply": "exposed", "to": "self"}],
        ),
        (
            "spin-kick.on-hit",
            "damage maximum yes, shock -2",
            "techniques.spin-kick.on-hit",
            [{"damage": {"maximum": True}}, {"shock": -2}],
        ),
        ("spin-kick.on-hit", "stun: health", "techniques.spin-kick.on-hit", [{"stun": "health"}]),
        (
            "spin-kick.phrases.hit",
            "it lands, hard",
            "techniques.spin-kick.phrases.hit",
            ["it lands, hard"],
        ),
        ("hindrance.arms.2", "-5", "hindrance.arms", [0, -5, BOOK.hindrance.arms[2]]),
        ("body.awareness.30", "5", "body.awareness", BOOK.plain["body"]["awareness"] | {"30": 5}),
    ],
)
def test_a_value_is_read_as_an_admin_would_type_it(key, typed, changed, value):
    assert diff.between(BOOK, edited(editing.put, key, typed)) == {changed: value}


def test_rows_are_added_and_removed_and_a_default_comes_back():
    book = edited(editing.add, "spin-kick.styles", "grappling")
    book = edited(editing.remove, "spin-kick.styles", "Soft", book)
    book = edited(editing.remove, "spin-kick.on-miss", "1", book)
    assert diff.between(BOOK, book) == {
        "techniques.spin-kick.styles": ["hard", "grappling"],
        "techniques.spin-kick.on-miss": [],
    }
    assert edited(editing.put, "spin-kick", "default", book) == BOOK


@pytest.mark.parametrize(
    ("key", "typed", "cause"),
    [
        ("techniques.spin-kik.skill", "1", f"Did you mean `{SKILL}`"),
        ("spinkick.skill", "1", f"Did you mean `{SKILL}`"),
        ("luck.cap.high", "1", "has nothing under it"),
        ("format", "5", "There is no rule format"),
        ("luck", "5", "is a group"),
        (SKILL, "1.5", "takes a whole number from -20 to 20"),
        (SKILL, "21", "less than or equal to 20"),
        ("shock.round-share", "nan", "takes a number from 0 to 1"),
        ("options.study", "maybe", "takes yes or no"),
        ("spin-kick.on-hit", "[{damage: ", "As YAML, a value is missing between brackets"),
        ("spin-kick.on-hit", "apply sad", "unknown condition 'sad'"),
        ("spin-kick.on-hit", "explode", "an effect is one of"),
        ("spin-kick.on-hit", "[" * 30 + "]" * 30, "nested deeper"),
        ("spin-kick.needs", '[""]', "unknown technique"),
        ("spin-kick.about", "x" * 501, "500 characters"),
        ("spin-kick.phrases.hit", '["\\e[31m"]', "no control characters"),
        ("spin-kick.phrases.hit", "{a.__class__}", "the slots of a phrase"),
        ("spin-kick.on-hit", "damage, " * 41, "40 rows at most"),
        ("spin-kick.aliases", "flee", "an order or a direction already"),
        ("spin-kick.aliases", "whirl, whirl", "an order or a direction already"),
        ("spin-kick.shares", '[""]', "small letters"),
        ("luck.cap", "3", "cannot be below luck.start"),
        ("levels.capable.bonus", "9", "must rise"),
        ("simple-kick.retired", "yes", "cannot retire"),
    ],
)
def test_a_bad_change_is_refused_with_its_cause(key, typed, cause):
    with pytest.raises((Refusal, Problem), match=re.escape(cause)):
        edited(editing.put, key, typed)


def test_only_some_sections_take_new_entries():
    with pytest.raises(Problem, match="new entries can go only into"):
        playability.validate_edit(BOOK, {"styles.drunken": {"about": "Sways."}})


def test_an_edit_to_a_new_entry_stays_part_of_that_one_change():
    first = BOOK.changed(editing.new(BOOK, "weapon", "Tonfa", "stick"))
    second = first.changed({"weapons.tonfa.max": 12})
    draft = RuleChanges().towards(BOOK, BOOK, first).towards(BOOK, first, second)
    assert list(draft.changes) == ["weapons.tonfa"] and draft.book(BOOK) == second
    assert list(draft.conflicts(first)) == ["weapons.tonfa"]


def test_changes_that_no_longer_fit_are_left_out_and_the_rest_go_in_whatever_their_order():
    made = {
        "techniques.sweep.on-use": [{"apply": "dizzy"}],
        "luck.gone": 1,
        "conditions.dizzy": {"about": "The room turns."},
    }
    book, left = diff.carried_over(BOOK, made, lambda book, one: book.changed(one))
    assert left == ["luck.gone"] and book.techniques["sweep"].on_use[0].apply == "dizzy"


def test_a_file_may_be_dotted_or_nested_and_is_written_back_dotted(tmp_path):
    path = tmp_path / "rules.yaml"
    path.write_text("Luck: {cap: 40}\r\ntechniques:\r\n  Spin Kick:\r\n    skill: -2\r\n")
    made = files.RulesFile(path).to(BOOK)
    assert made == {"luck.cap": 40, SKILL: -2}
    path.write_text(files.written(made))
    assert files.RulesFile(path).over(BOOK) == BOOK.changed(made)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("luck.cap: 40\nluck.start: lots\n", "line 2: luck.start: should be a whole number"),
        ("luck:\n  cap: 40\n  capp: 3\n", "line 3: luck.capp: unknown rule 'capp'; did you mean"),
        ("- luck.cap\n", "line 1: it should be keys with values"),
    ],
)
def test_a_bad_file_is_refused_by_its_line(tmp_path, text, error):
    (tmp_path / "rules.yaml").write_text(text)
    with pytest.raises(game.DocumentError, match=error):
        files.RulesFile(tmp_path / "rules.yaml").over(BOOK)
