from itertools import product

import pytest

from game.text.english import Person, called, check_phrase, choices, listed, tell

PHRASE = "{a} {a:throw} {a:himself} at {t's} feet. {t} {t:help} {a:him} find {a:his} hat."


@pytest.mark.parametrize(
    ("actor", "target", "told"),
    [
        (
            Person("Mei", "she", is_reader=True),
            Person("lookout"),
            "You throw yourself at the lookout's feet. The lookout helps you find your hat.",
        ),
        (
            Person("Mei", "she"),
            Person("lookout", is_reader=True),
            "Mei throws herself at your feet. You help her find her hat.",
        ),
        (
            Person("thug 2"),
            Person("Mei"),
            "Thug 2 throws themself at Mei's feet. Mei helps them find their hat.",
        ),
    ],
)
def test_a_phrase_agrees_with_who_reads_it(actor, target, told):
    assert tell(PHRASE, actor, target) == told


def test_verbs_take_the_right_third_person():
    phrase = "{a:are} {a:have} {a:do} {a:go} {a:punch} {a:hiss} {a:try} {a:sway} {a:kick}"
    assert tell(phrase, Person("Mei")) == "Is has does goes punches hisses tries sways kicks"


def test_the_article_agrees_with_the_move():
    assert tell("try a {move}", Person("Mei"), move="indirect kick") == "Try an indirect kick"
    assert tell("try a {move}", Person("Mei"), move="kick") == "Try a kick"


def test_a_name_is_never_read_as_a_slot():
    assert tell("{a} {a:hit} {t}", Person("{t}"), Person(r"\1 {a}")) == r"{t} hits \1 {a}"


def test_only_an_unnumbered_common_noun_takes_the():
    assert list(map(called, ["thug", "thug 2", "Mei"])) == ["the thug", "thug 2", "Mei"]


def test_lists_read_as_english():
    assert [listed("abc"[:count]) for count in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert choices(["stand", "wait"]) == "`stand` or `wait`"


@pytest.mark.parametrize("phrase", ["{b} falls", "{a falls", "{a.name}", "{}"])
def test_an_unknown_slot_is_refused(phrase):
    with pytest.raises(ValueError, match="the slots of a phrase"):
        check_phrase(phrase)


def test_a_phrase_told_before_is_told_afresh_of_anyone_who_differs():
    phrase = "{a} {a:put} {a:his} {thing} to {t's} {move}"
    people = [Person(*one) for one in product(("Mei", "thug"), ("he", "she"), (True, False))]
    for words in [*product(people, [None, *people], ("arm", "leg"), ("club", "boot"))] * 2:
        assert tell(phrase, *words) == tell.__wrapped__(phrase, *words)
