import re

import pytest

from game.combat.registry import rule_set
from game.text.matching import spoken
from tests.support.fights import BOOK, RULES, angel, begin, text, thug


def pages(rules):
    views = (
        {verb.word: verb.help for verb in rules.help.verbs()}
        | rules.help.chapters()
        | rules.help.states()
    )
    return {topic: text(view) for topic, view in views.items()}


PAGES = pages(RULES)


def test_every_technique_condition_and_hold_has_a_page():
    for key in (*BOOK.techniques, *BOOK.conditions, *BOOK.holds, "prone"):
        assert len(PAGES[spoken(key)]) > 30, key


def test_no_two_orders_or_topics_share_a_word():
    words = [word for verb in RULES.help.verbs() for word in (verb.word, *verb.aliases)]
    words += [*RULES.help.chapters(), *RULES.help.states()]
    assert sorted(words) == sorted(set(words))


def test_help_points_only_to_topics_that_exist():
    topics = set(re.findall("`help (.+?)`", "\n".join(PAGES.values())))
    assert topics
    assert topics <= set(PAGES)


def test_no_page_shows_the_machinery():
    for topic, page in PAGES.items():
        assert not re.search(r"None\b(?!,)|[{}]|\(\)|\.\.| \.|  ", page), topic


@pytest.mark.parametrize("style", BOOK.styles)
def test_a_professional_has_the_verbs_of_their_own_eleven_subskills(style):
    words = {verb.word for verb in RULES.help.verbs(angel(style).sheet)}
    taught = {spoken(key): one.styles for key, one in BOOK.techniques.items() if one.styles}
    assert words & set(taught) == {word for word, styles in taught.items() if style in styles}
    assert len(words & set(taught)) == 11


def test_a_brawler_has_no_verb_that_must_be_learnt():
    verbs = RULES.help.verbs(thug().sheet)
    assert {"attack", "defend", "trip"} <= {verb.word for verb in verbs}
    assert not any(verb.learnt for verb in verbs)


def test_an_alias_in_the_help_is_one_that_the_parser_reads():
    fight = begin(angel(), thug())
    open_now = {move.word for move in RULES.legal_orders(fight, "Mei")}
    pairs = [
        (v.word, alias) for v in RULES.help.verbs() if v.word in open_now for alias in v.aliases
    ]
    assert len(pairs) > 8
    for word, alias in pairs:
        assert RULES.parse(fight, "Mei", alias) == RULES.parse(fight, "Mei", word)


@pytest.mark.parametrize(
    ("rule", "value", "topic", "words"),
    [
        ("techniques.spin-kick.skill", -7, "spin kick", "Martial Arts -7"),
        ("techniques.spin-kick.initiative", -9, "spin kick", "Initiative: -9"),
        ("conditions.jarred.initiative", -7, "hard block", "Initiative -7"),
        ("conditions.stunned.skill", -9, "nerve strike", "skills -9"),
        ("conditions.stunned.skill", -9, "stunned", "skills -9"),
        ("conditions.stunned.skill", -9, "conditions", "skills -9"),
        ("holds.choked.passes-out-after", 17, "chokes", "after 17 rounds"),
        ("holds.choked.escape", -9, "escape", "at -9"),
        ("holds.locked.contest", 7, "locked", "holder has +7"),
        ("melee.further-defence", -7, "defend", "at -7"),
        ("melee.disengaging", -9, "disengage", "at -9"),
        ("melee.places", [0, 3, 7], "attack", "+3 and +7"),
        ("melee.grappled", 9, "holds", "at +9"),
        ("ground.tangled", -9, "ground", "at -9"),
        ("ground.struck", -7, "stand", "at -7"),
        ("dice.test.sides", 12, "rolls", "24 always fails"),
        ("dice.initiative.sides", 6, "initiative", "1d6"),
        ("body.max-damage", {1: 77}, "damage", "77 from Strength 1"),
        ("shock.worn-share", 0.9, "system shock", "90%"),
        ("luck.least-spend", 7, "luck", "less than 7"),
    ],
)
def test_help_follows_a_changed_rule_book(rule, value, topic, words):
    assert words not in PAGES[topic]
    assert words in pages(rule_set(book=BOOK.changed({rule: value})))[topic]
