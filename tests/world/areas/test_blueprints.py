"""Every blueprint gives a sound place, and a different one for each seed."""

from itertools import cycle, product

import pytest

from game.rulebook import shipped
from server.cli.make_docs import DOCS
from world.areas import checks
from world.areas.blueprints import schema as blueprints
from world.areas.blueprints.generator import BuildOptions, generate_area
from world.areas.gangs import gangs
from world.areas.schema import Area
from world.areas.text import words_of

SEEDS = 1000
ALWAYS = {
    "alley": {"mouth", "bend", "dead-end", "fire-escape"},
    "warehouse": {"dock", "floor", "aisle", "office", "catwalk", "roof"},
    "street": set(),
    "rooftop": set(),
    "shop": set(),
}


def blueprint(name):
    return blueprints.read(blueprints.files()[name])


def build(name, seed, *options):
    return Area.model_validate(
        generate_area(blueprint(name), BuildOptions("A Place", seed, *options))
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ALWAYS)
@pytest.mark.slow
def test_a_thousand_seeds_pass_the_check_and_no_two_are_alike(name):
    book, seen = shipped(), set()
    options = cycle(product(blueprints.SIZES, gangs().difficulties))
    for seed, chosen in zip(range(SEEDS), options, strict=False):
        area = build(name, seed, *chosen)
        rooms = area.rooms.values()
        assert [
            *map(str, checks.mistakes(book, area)),
            *map(str, checks.faults(book, area)),
        ] == [], seed
        assert ALWAYS[name] <= set(area.rooms), seed
        assert len({room.name for room in rooms}) == len(rooms), seed
        assert all(room.details or room.writings for room in rooms), seed
        assert all(2 <= len(room.props) <= 4 for room in rooms), seed
        assert any(room.occupants for room in rooms), seed
        assert name != "street" or any(room.lots for room in rooms), seed
        seen.add(tuple(room.description for room in rooms))
    assert len(seen) == SEEDS


@pytest.mark.parametrize("name", ALWAYS)
def test_whichever_sentences_a_room_draws_they_mention_two_props(name):
    for key, part in blueprint(name).parts.items():
        always = [one.says for one in part.extras if one.chance == 1]
        nouns = [
            {words_of(one)[-1] for one in ([names] if isinstance(names, str) else names)}
            for names in part.props.values()
        ]
        for sentences in product(*part.description):
            words = words_of(" ".join((*sentences, *always)))
            assert sum(not one.isdisjoint(words) for one in nouns) >= 2, (key, sentences)


@pytest.mark.parametrize("name", ALWAYS)
def test_props_come_out_of_the_description_and_leave_the_rest_of_a_seed_alone(name):
    whole, options = blueprint(name), BuildOptions("A Place", 7, "large", "hard")
    parts = {key: part.model_copy(update={"props": {}}) for key, part in whole.parts.items()}
    furnished = generate_area(whole, options)
    for room in furnished["rooms"].values():
        props, room["props"] = room["props"], {}
        assert 2 <= len(props) <= 4
        assert all(words_of(one)[-1] in words_of(room["description"]) for one in props.values())
    assert furnished == generate_area(whole.model_copy(update={"parts": parts}), options)


def test_the_shipped_blueprints_are_those_that_are_tested():
    assert set(blueprints.files()) == set(ALWAYS)


@pytest.mark.parametrize("name", ALWAYS)
def test_size_adds_rooms_and_difficulty_adds_criminals(name):
    def total(count, *options):
        return sum(count(build(name, seed, *options)) for seed in range(5))

    def npcs(area):
        return sum(len(room.occupants) for room in area.rooms.values())

    rooms = [total(lambda area: len(area.rooms), size) for size in blueprints.SIZES]
    assert rooms == sorted(set(rooms))
    assert total(npcs, "medium", "easy") < total(npcs, "medium", "hard")


def test_only_a_harder_place_has_a_runner_to_stop_and_never_two():
    def runners(difficulty):
        areas = (build("warehouse", seed, "medium", difficulty) for seed in range(10))
        return {sum(one.objective == "stop-runner" for one in a.rooms.values()) for a in areas}

    assert (runners("normal"), max(runners("hard"))) == ({0}, 1)


def test_naming_a_gang_changes_who_is_there_and_not_the_map():
    one, other = (build("warehouse", 1, "large", "hard", gang) for gang in ("dockers", "herons"))
    assert list(one.exits()) == list(other.exits())
    assert not set(one.people) & set(other.people)


def test_the_example_in_the_manual_can_be_built(tmp_path):
    file = tmp_path / "garage.yaml"
    file.write_text(
        (DOCS / "builders/blueprints.md").read_text().split("```yaml\n")[1].split("```")[0]
    )
    area = Area.model_validate(
        generate_area(blueprints.read(file), BuildOptions("Garage", 1, "large"))
    )
    assert all(room.props for room in area.rooms.values())
    assert len(area.rooms) == 4 and not list(checks.faults(shipped(), area))
