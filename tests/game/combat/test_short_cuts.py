"""What the rules keep, or find by a shorter way, is what the long way gives."""

from game.combat.street_angels.model import figures as module
from game.combat.street_angels.model.figures import figures
from game.combat.street_angels.parsing.verbs import first_word, sure_word
from game.rulebook.builtin_keys import MARTIAL_ARTS
from tests.support.fights import BOOK, RULES
from tests.support.random_fights import played


def fighters():
    rounds = [one for seed in range(8) for one in played(seed)[:1]]
    return [fighter for one in rounds for fighter in one.before.fighters.values()]


def test_a_sheets_figures_are_those_of_the_sheet():
    for sheet in (one.sheet for one in fighters()):
        kept = figures(BOOK, sheet)
        best = max(BOOK.plain_blows, key=lambda blow: sheet.rating(BOOK, blow[1]))
        assert kept.plain_blows[0] == best[0]
        assert kept.martial_level == BOOK.levels[sheet.level(BOOK, MARTIAL_ARTS)]
        assert (kept.awareness, kept.max_damage) == (sheet.awareness(BOOK), sheet.max_damage(BOOK))
        assert all(kept.check(key).target == sheet.rating(BOOK, key) for key in BOOK.skills)


def test_another_sheet_or_book_has_its_own_figures_and_only_so_many_are_kept(monkeypatch):
    monkeypatch.setattr(module, "MOST_KEPT", 3)
    book, sheet = BOOK.changed({"luck.cap": BOOK.luck.cap + 1}), fighters()[0].sheet
    first = figures(book, sheet)
    assert first is figures(book, sheet) and first is not figures(BOOK, sheet)
    for bonus in range(10):
        other = sheet.but(skills={MARTIAL_ARTS: bonus})
        assert figures(book, other).check(MARTIAL_ARTS).base == other.rating(book, MARTIAL_ARTS)
    assert figures(book, sheet) is not first


def test_a_sure_word_means_what_matching_would_find():
    words = {word for verb in RULES.help.verbs() for word in (verb.word, *verb.aliases)}
    rests = {"", "thug", *(word.partition(" ")[2] for word in words)}
    for fighter in fighters()[:4]:
        assert sure_word(BOOK, fighter, "attack")
        for word in words:
            if meaning := sure_word(BOOK, fighter, word):
                for rest in rests:
                    assert first_word(BOOK, fighter, f"{word} {rest}") == (meaning, rest)
