import re

import pytest

from commands.parser import by_name
from game.combat.registry import rule_set
from game.rulebook import shipped
from game.text.matching import spoken
from tests.support.harness import HARMLESS


def test_every_name_of_every_command_has_a_page(game, ada):
    game.dice(HARMLESS)
    ada.type("spar")
    sets = [*ada.angel.cmdset.all(), *ada.session.account.cmdset.all()]
    names = by_name([one for cmdset in sets for one in cmdset], ada.angel, ada.session)
    assert {"auto", "score", "flee", "spin kick", "quickstart", ":"} <= set(names)
    for name in names:
        title, *page = ada.type(f"help {name}").splitlines()
        assert page and title[0].isupper() and "help" not in title, name


def test_every_technique_condition_and_hold_has_a_page_even_before_login(game):
    visitor, book = game.connect(), shipped()
    for key, entry in (book.techniques | book.conditions | book.threats | book.holds).items():
        assert entry.about in visitor.says(f"help {spoken(key)}")


def test_every_topic_in_the_index_has_a_page_with_its_figures_filled_in(ada):
    index = re.sub(r"\n +", " ", ada.type("help").rpartition("\n\n")[0])
    topics = [topic for row in index.splitlines() for topic in re.split("  +", row)[1].split(", ")]
    assert len(topics) > 60
    for topic in topics:
        title, page = ada.type(f"help {topic}").split("\n", 1)
        assert title.lower() == topic and "{" not in page


def test_figures_come_from_the_rule_book(ada, monkeypatch):
    changes = {"timing.deadline": 77, "healing.rest": 9, "techniques.sweep.skill": -7}
    rules = rule_set(book=shipped().changed(changes))
    monkeypatch.setattr("commands.help.command.live_rules", lambda: rules)
    assert "you have 77 seconds" in ada.says("help rounds")
    assert "brings back 9" in ada.says("help rest")
    assert "Martial Arts -7" in ada.says("help sweep")


@pytest.mark.parametrize(
    ("typo", "topic"),
    [
        ("spni kick", "spin kick"),
        ("consdier", "consider"),
        ("swep", "sweep"),
        ("indirect", "indirect kick"),
    ],
)
def test_a_typo_gets_a_suggestion(ada, typo, topic):
    assert f"`help {topic}`" in ada.type(f"help {typo}")


def test_nonsense_is_sent_to_the_index(ada):
    assert ada.says("help zzzzqq") == "There is no help on 'zzzzqq'. `help` lists the topics."


@pytest.mark.parametrize(("word", "title"), [("darkness", "Places"), ("kit", "First Aid Kit")])
def test_a_synonym_finds_its_page(ada, word, title):
    assert ada.type(f"help {word}").startswith(title)
