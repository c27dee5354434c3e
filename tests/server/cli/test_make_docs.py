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
        assert f"| {titled(key)} |" in PAGES["players/reference.md"]


def test_the_pages_follow_the_rule_book():
    changed = manual(shipped().changed({"creation.flat-points": 24, "traits.toughness.soak": 3}))
    assert "You have 24 points" in changed["players/characters.md"]
    assert "All damage taken -3" in changed["players/reference.md"]


def test_the_tests_that_the_manual_names_exist():
    named = set(re.findall(r"`(test_\w+)`", (DOCS / "developers/testing.md").read_text()))
    source = "".join(path.read_text() for path in (DOCS.parent / "tests").rglob("*.py"))
    assert named and named - set(re.findall(r"def (test_\w+)", source)) == set()


def pages():
    return [*DOCS.parent.glob("*.md"), *DOCS.rglob("*.md")]


def test_every_link_in_the_manual_leads_to_a_page_and_a_heading():
    def anchors(path):
        headings = re.findall("^#+ (.*)", path.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings}

    links = [
        (page, (page.parent / file if file else page), anchor)
        for page in pages()
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text())
    ]
    broken = [
        f"{page.name}: {to.name}#{anchor}"
        for page, to, anchor in links
        if not to.exists() or (anchor and anchor not in anchors(to))
    ]
    assert len(links) > 100 and broken == []


def test_every_path_that_the_manual_names_exists():
    floors = "commands|game|server|tests|typeclasses|world"
    named = {
        path
        for page in pages()
        for path in re.findall(rf"(?<![\w/])(?:{floors})/[\w/.-]*[\w/]", page.read_text())
    }
    assert (
        len(named) > 50 and sorted(one for one in named if not (DOCS.parent / one).exists()) == []
    )
