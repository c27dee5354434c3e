import pytest

from game.names import titled
from game.rulebook import shipped
from server.manual import DOCS, manual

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
