import re

import pytest

from game.rulebook import shipped
from game.text.matching import titled
from server.cli.make_docs import DOCS, manual

PAGES = manual(shipped())


@pytest.mark.parametrize("name", PAGES)
def test_the_pages_in_docs_are_those_that_make_docs_writes(name):
    assert (DOCS / name).read_text(encoding="utf-8") == PAGES[name]


def test_the_reference_has_a_row_for_every_skill_and_trait():
    book = shipped()
    skills = [key for key, skill in book.skills.items() if not skill.specialty_of]
    for key in (*skills, *book.traits):
        assert f"| {titled(key)} |" in PAGES["reference.md"]


def test_the_pages_follow_the_rule_book():
    changed = manual(shipped().changed({"creation.flat-points": 24, "traits.toughness.soak": 3}))
    assert "You have 24 points" in changed["characters.md"]
    assert "All damage taken -3" in changed["reference.md"]


def test_the_tests_that_the_manual_names_exist():
    named = set(re.findall(r"`(test_\w+)`", (DOCS / "testing.md").read_text()))
    source = "".join(path.read_text() for path in (DOCS.parent / "tests").rglob("*.py"))
    assert named and named - set(re.findall(r"def (test_\w+)", source)) == set()
