"""What is cached for a sheet is shared by those that say the same, and by no other."""

from game.character import alike_sheets
from game.character.alike_sheets import first_alike
from game.character.sheet import Sheet, Stats
from game.help.sheet import unclaimed
from tests.support.fights import BOOK

STATS = Stats(strength=10, coordination=10, health=10, intellect=10)


def sheet(bonus):
    skills = {"martial-arts": bonus}
    return Sheet(stats=STATS, skills=skills, style=next(iter(BOOK.styles)), techniques=())


def test_it_changes_no_answer():
    answers = [unclaimed.__wrapped__(BOOK, sheet(bonus)) for bonus in range(12)]
    assert any(answers) and not all(answers)
    assert [unclaimed(BOOK, sheet(bonus)) for bonus in [*range(12)] * 2] == answers * 2


def test_only_sheets_that_are_alike_share():
    assert first_alike(BOOK, sheet(1)) is first_alike(BOOK, sheet(1))
    assert first_alike(BOOK, sheet(2)) == sheet(2)


def test_the_oldest_is_forgotten(monkeypatch):
    monkeypatch.setattr(alike_sheets, "MOST_KEPT", 2)
    worked = []

    @alike_sheets.once_for_alike
    def noted(book, one):
        worked.append(one.skills["martial-arts"])

    for bonus in (1, 2, 1, 3, 1):
        noted(BOOK, sheet(bonus))
    assert worked == [1, 2, 3, 1]
