"""A cached panel is drawn from its inputs alone, so it cannot go stale."""

import dataclasses
import json
from collections.abc import Mapping
from enum import Enum

import pytest
from pydantic import BaseModel

from server.gmcp.feed import PANELS, Feed
from server.gmcp.panels import Panel
from tests.support.harness import HARMLESS, PASSWORD
from world.areas import CITY
from world.areas.live import districts
from world.city.cases import progress as cases
from world.records import rulebooks

PURE = ("game.", "world.records.", "world.city.cases.")
CACHED = [one for one in PANELS if one.draw]


def live_objects(value):
    """Yield whatever in it could change while it stays equal to itself."""
    if isinstance(value, Mapping):
        parts = value.values()
    elif isinstance(value, list | tuple | set | frozenset):
        parts = value
    elif dataclasses.is_dataclass(value) and type(value).__module__.startswith(PURE):
        parts = [getattr(value, field.name) for field in dataclasses.fields(value)]
    else:
        parts = ()
        is_frozen = isinstance(value, BaseModel) and value.model_config.get("frozen")
        is_plain = isinstance(value, str | int | float | Enum | None)
        if not (
            is_plain or is_frozen or value in rulebooks.rule_sets(rulebooks.live_version()).values()
        ):
            yield value
    for part in parts:
        yield from live_objects(part)


def test_no_input_is_a_live_object_and_no_draw_reads_the_database(game, django_assert_num_queries):
    page, drawn = game.page(f"create Cy {PASSWORD}"), set()
    game.dice(HARMLESS)
    for lines in ([], ["new"], ["quickstart 1"], ["spar", "attack"]):
        page.type(*lines)
        if page.angel:
            cases.tip_off(page.angel, CITY, districts.gang_of(CITY))
        for panel in CACHED:
            if (inputs := panel.read(page.session)) is not None:
                assert list(live_objects(inputs)) == [], panel.name
                with django_assert_num_queries(0):
                    panel.draw(inputs)
                drawn.add(panel.name)
    assert drawn == {one.name for one in CACHED}
    assert list(live_objects((1, [page.angel], {"": page.angel.body}))) == [
        page.angel,
        page.angel.body,
    ]


def test_it_is_drawn_again_only_when_its_inputs_change(game):
    session, inputs, drawn = game.page().session, [1, 1, 2, 2, None, 2], []

    def draw(number):
        drawn.append(number)
        return {"number": number}

    feed, panel = Feed(session), Panel.cached("Page.Sheet", lambda _: inputs.pop(0), draw)
    sent = [data for _ in range(6) for _, data in feed.news([], [panel])]
    assert drawn == [1, 2, 2]
    assert sent == ['{"number":1}', '{"number":2}', "{}", '{"number":2}']


@pytest.mark.parametrize("lines", [[], ["spar"]], ids=["at ease", "in a fight"])
def test_a_change_that_no_command_of_theirs_made_reaches_every_panel(game, lines):
    page = game.page(f"create Cy {PASSWORD}", "quickstart 1", *lines)
    page.read()
    page.holds("knife", place="pack")
    page.angel.body.change(page.angel.body.state.gaining(cash=7))
    page.session.account.permissions.add("Builder")
    for way in page.angel.location.exits:
        way.destination.key = "Renamed"
    page.session.refresh()
    page.read()
    fresh = dict(Feed(page.session).news([], PANELS))
    assert {name: page.latest(name) for name in fresh} == {
        name: json.loads(data) for name, data in fresh.items()
    }
