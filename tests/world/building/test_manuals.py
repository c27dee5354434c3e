"""The builders' manuals, typed as they are written, and what comes of that."""

import re
from pathlib import Path

import pytest

from game.text.views import Tone
from server.conf.serversession import ServerSession
from world.areas.live import districts
from world.city.incidents import incident as incidents
from world.records import newspaper

MANUALS = Path(__file__).parents[3] / "docs" / "builders"


def commands_in(manual):
    text = (MANUALS / f"{manual}.md").read_text()
    for language, block in re.findall(r"^```(\w*)\n(.*?)^```", text, re.M | re.S):
        yield from (line.partition("  ")[0] for line in block.splitlines() if not language)
    for names in re.findall(r"`delete` (?:then )?reach (.*?)\.\s", text, re.S):
        yield from (f"show {name}" for name in re.findall("`(.*?)`", names))


@pytest.mark.parametrize("manual", ["incidents", "cases", "blocks"])
def test_no_command_in_a_manual_is_refused(bea, manual, monkeypatch):
    shown, show = [], ServerSession.show

    def note(session, view, *more, **options):
        shown.extend(view)
        show(session, view, *more, **options)

    monkeypatch.setattr(ServerSession, "show", note)
    assert "no such" in bea.says("incident riot")
    assert Tone.REFUSAL in [getattr(one, "tone", None) for one in shown]
    shown.clear()
    for line in (lines := list(commands_in(manual))):
        said = bea.says(line)
        assert Tone.REFUSAL not in [getattr(one, "tone", None) for one in shown], (line, said)
    assert len(lines) > 8


def test_a_fault_of_a_case_is_listed_with_a_command_that_shows_it(bea):
    said = bea.says("case new", "option who Sal, Len", "area check")
    assert "Where Fault" in said and "`goto" not in said
    assert "Sal" in bea.says(re.findall("`(show [^`]+)`", said)[-1])


def test_an_incident_can_be_playtested_and_the_city_takes_no_note(game, bea, monkeypatch):
    assert "no gang" in bea.says("playtest here", "scanner")
    bea.type("incident accident", "beat accident clue", "complication victim = rain")
    assert "no incident called 'riot'" in bea.says("scanner riot")
    assert "would never put runner" in bea.says("complication runner", "scanner with runner")
    noted = []
    monkeypatch.setattr(newspaper, "add_story", lambda *story: noted.append(story))
    monkeypatch.setattr(districts, "shift", lambda *by: noted.append(by))
    monkeypatch.setattr("world.city.war.deeds._count_in", lambda *deed: noted.append(deed))
    game.dice({"test": 3})
    assert "`try weight`" in bea.says("scanner accident with rain")
    assert "`try scrap`" in bea.says("try weight")
    assert "`try kind word`" in bea.says("try scrap")
    assert "stacked too high" in bea.says("try kind word")
    assert "`attack`" in bea.says("scanner mugging")
    game.wait(1000)
    assert not incidents.active() and not noted
    bea.type("scanner")
    assert incidents.active()
    bea.type("playtest stop")
    assert not incidents.active()
