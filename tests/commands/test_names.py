"""Names that other games' parsers and markup trip over."""

import re

import pytest

from tests.slow.fuzz.lines import ANY_FORMS, ORDER_FORMS, SUITS, heads
from tests.support.harness import HARMLESS

THINGS = ["AK-47", "2x4", "{crate}"]
PEOPLE = ["Jean-Luc", "O'Neil", "R2-D2"]


def forms_for_a_person():
    """Each form of each command, with `@` for its first person and nothing else optional."""
    person = rf"\[?<[^<>]*\b(?:{SUITS['people'].replace(' ', '|')})\b[^<>]*>\]?"
    for head in heads():
        for form in set(head.forms) - {*ANY_FORMS, *ORDER_FORMS}:
            form = re.sub(r"\[[^][@]*\]", "", re.sub(person, "@", form, count=1, flags=re.I))
            if "@" in form:
                form = form.replace("<thing>", "stick").replace("<dollars>", "1")
                form = re.sub("<skill[^>]*>", "strength", form.replace("<amount> luck,", "1"))
                yield " ".join([head.names[0], head.verb, *re.sub("<.*?>", "hi", form).split()])


def test_every_command_finds_a_person_with_an_awkward_name_as_it_finds_any_other(game):
    ann = game.admin("Ann")
    for name in ("Plain", *PEOPLE):
        game.angel(name)

    def finds(form, name):
        answers = [ann.says(form.replace("@", one)).lower() for one in ("Nemo", name)]
        return answers[0].replace("nemo", name.lower()) != answers[1]

    # These put the person out of reach, so they come last.
    forms = sorted(set(forms_for_a_person()), key=lambda form: (form[:3] in "ban boo", form))
    found = {form: [finds(form, name) for name in ("Plain", *PEOPLE)] for form in forms}
    assert [form for form, each in found.items() if each[0] and not all(each)] == []
    assert sum(each[0] for each in found.values()) >= 20


@pytest.mark.parametrize("name", THINGS)
def test_a_thing_with_an_awkward_name_is_found_and_shown_as_typed(game, name):
    bea = game.builder("Bea", "build blank Yard", "thing knife")
    for line in (f"thing club = {name}", f"show {name}", f"describe {name} = Heavy.", "look"):
        assert name in bea.says(line), line
    bea.type("dig north", "npc thug = Jean-Luc", "npc thug = O'Neil", "south", "playtest here")
    assert "Heavy." in bea.says(f"look {name}")
    for verb in ("get", "wield", "remove", "drop", "take"):
        assert re.match(rf"You \w+ .*{re.escape(name)}", bea.says(f"{verb} {name}")), verb
    assert name in bea.says("inventory")

    game.dice(HARMLESS)
    bea.type("north")
    for foe in ("Jean-Luc", "O'Neil"):
        assert bea.says(f"look {foe}").startswith(foe)
        assert f"Against {foe}" in bea.says(f"odds {foe}")
        bea.type(f"attack {foe}")
        assert game.rounds[-1]["Bea"] == f"attack {foe}"
    assert name in bea.says(f"wield {name}") and name in bea.prompt
    assert "Round 4" in bea.says(f"attack Jean-Luc with {name}")
    assert name in bea.says("replay 1")
