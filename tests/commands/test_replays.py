"""`fights`, `replay` and `why`, and the link that saves a fight."""

import re

import pytest

from game.combat.street_angels.narration.story import Story
from server.hosting.deployment import Deployment
from tests.support.harness import DEADLY, FRAIL, HARMLESS
from world.records import fights
from world.records.models import FightStep, Participant


@pytest.fixture
def won(game, ada):
    """The number of a fight in which Ada beat the mugger in two rounds."""
    game.dice(FRAIL, Ada=DEADLY)
    ada.go("underpass")
    ada.type("attack", "spin")
    assert game.fight.over
    return game.fight.pk


@pytest.fixture
def link(ada, won):
    (line,) = (line for line in ada.type(f"replay {won} save").splitlines() if "://" in line)
    return line


@pytest.fixture
def fetch(client):
    return lambda link: client.get(link, headers={"host": "localhost"})


def test_fights_says_when_where_against_whom_and_how_it_went(game, ada, bob, won):
    game.clock.advance(2 * 60 * 60)
    assert f"{won} 2 hours ago won 2 The Underpass, against the mugger" in ada.says("fights")
    assert "no fights on record" in bob.says("fights")


def test_fights_come_latest_first_and_ten_to_a_page(game, ada):
    for _ in range(11):
        ada.type("spar", "yield")
    last = game.fight.pk
    page = ada.type("fights")
    assert re.findall(r"^(\d+) .* lost", page, re.M) == [str(last - n) for n in range(10)]
    assert "`fights 2`" in page
    assert re.findall(r"^\d+", ada.type("fights 2"), re.M) == [str(last - 10)]
    assert "fill 2 pages" in ada.type("fights 3")


def test_someone_who_flees_and_comes_back_has_one_part(game, ada, bob):
    game.dice(HARMLESS)
    ada.go("alley")
    bob.go("alley")
    ada.type("attack", "auto")
    bob.type("join", "flee")
    assert "just now fled 2" in bob.says("fights")
    game.wait(6)
    assert "just now going on" in bob.says("east", "join", "fights")
    assert sorted(Participant.objects.values_list("name", flat=True)) == ["Ada", "Bob"]


def test_a_join_that_is_not_saved_leaves_no_part(game, ada, bob, monkeypatch):
    def fault(*args):
        raise ZeroDivisionError

    game.dice(HARMLESS)
    ada.go("alley")
    bob.go("alley")
    ada.type("attack")
    monkeypatch.setattr(fights, "_save_character_states", fault)
    bob.type("join")
    assert "no fights on record" in bob.says("fights")


def pages(player, number):
    command = f"replay {number}"
    while command:
        yield (page := player.says(command))
        command = next(iter(re.findall(r"`(replay \d+ \d+)` goes on", page)), None)


@pytest.mark.parametrize("seed", range(3))
def test_a_replay_tells_each_reader_what_they_read_at_the_time(game, ada, bob, monkeypatch, seed):
    monkeypatch.setattr(fights, "new_seed", lambda: seed)
    told, tell = {"Ada": [], "Bob": []}, Story.told

    def narrate(story, reader, mode):
        lines = tell(story, reader, mode)
        told.get(reader, []).extend(line.text for line in lines)
        return lines

    ada.go("warehouse")
    bob.go("warehouse")
    with monkeypatch.context() as patch:
        patch.setattr(Story, "told", narrate)
        ada.type("attack", "auto")
        bob.type("join", "auto")
        game.wait(200)
    game.reload()
    for player in (ada, bob):
        story, lines = " ".join(pages(player, game.fight.pk)), told[player.angel.key]
        assert len(lines) > 5
        assert re.search(".*?".join(re.escape(" ".join(line.split())) for line in lines), story)


def test_a_long_fight_comes_in_pages_with_each_round_once(game, ada):
    game.dice(HARMLESS)
    ada.type("spar", *["attack"] * 21)
    story = list(pages(ada, game.fight.pk))
    assert len(story) == 3 and "still going on" in story[-1]
    assert re.findall(r"Round (\d+)", " ".join(story)) == [str(n) for n in range(1, 22)]


def test_a_replay_reads_the_stored_events_and_plays_nothing(game, ada, won):
    step = FightStep.objects.filter(inputs__has_key="orders").first()
    step.events = [event | {"amount": 99} for event in step.events]
    step.save()
    story = ada.says(f"replay {won}")
    assert "(99 damage)" in story and "You won." in story


def test_why_explains_any_round_as_it_did_at_the_time(game, ada, won):
    rolls = ada.type("why").partition("\n")[2]
    title = f"Fight {won}, round 2, roll by roll\n"
    assert ada.type("why 2") == ada.type(f"why {won} round 2") == title + rolls
    assert "spin kick" not in ada.type("why 1")
    assert ada.type("why did I win") == f"Round 2, roll by roll\n{rolls}"


def test_a_round_alone_is_of_the_fight_at_hand(game, ada, won):
    game.dice(HARMLESS)
    ada.type("east", "north", "spar", "attack")
    lesson = game.fight.pk
    assert f"Fight {lesson}," in ada.type(f"replay {won}", "why 1")
    assert f"Fight {lesson}," in ada.type("yield", "why 1")
    assert f"Fight {won}," in ada.type(f"replay {won}", "why 1")


@pytest.mark.parametrize("line", ["replay {}", "replay {} save", "why {} 1"])
def test_a_fight_is_only_for_those_who_were_in_it(bob, won, line):
    assert "only for those who were in it" in bob.says(line.format(won))


def test_the_owner_reads_any_fight_as_an_onlooker(bob, won):
    bob.session.account.permissions.add("Developer")
    story = bob.says(f"replay {won}")
    assert "the mugger against Ada" in story and "Left standing: Ada." in story
    assert "Ada's spin kick" in bob.says("why 2")


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("replay", "Type `replay <number> [<round>]` or `replay <number> save`"),
        ("replay save", "Give a fight's number"),
        (f"replay {'9' * 30}", "Give a fight's number"),
        ("replay 999999", "There is no fight 999999"),
        ("replay {} 3", "has 2 rounds, and no round 3"),
        ("why 0", "has 2 rounds, and no round 0"),
        ("why 1 2 3", "Give a round, or a fight and a round"),
        ("fights all", "A page is a number"),
    ],
)
def test_a_line_that_cannot_work_is_refused(ada, won, line, refusal):
    assert refusal in ada.says(line.format(won))


def test_a_fight_with_no_round_yet_can_be_looked_at(game, ada):
    assert "has been played" in ada.says("spar", "why 1")
    assert ada.says(f"replay {game.fight.pk}").endswith("The fight is still going on.")


@pytest.mark.parametrize("word", ["fig", "figh", "fight"])
def test_what_is_short_for_fight_still_attacks(ada, word):
    ada.go("alley")
    assert "Round 1" in ada.type(word)


def test_a_fight_that_is_going_on_cannot_be_saved_even_by_one_who_has_left(game, ada, bob):
    game.dice(HARMLESS)
    ada.go("alley")
    bob.go("alley")
    ada.type("attack", "auto")
    bob.type("join", "flee")
    assert "still going on" in bob.says(f"replay {game.fight.pk} save")


def test_a_link_comes_on_one_line_and_downloads_the_scenario(game, link, fetch):
    response = fetch(link)
    assert response.text == fights.as_scenario(game.fight)
    assert response["Content-Disposition"] == f'attachment; filename="fight-{game.fight.pk}.yaml"'


def test_a_link_expires(game, link, fetch):
    game.clock.advance(60 * 60)
    assert fetch(link).status_code == 200
    game.clock.advance(1)
    assert (fetch(link).status_code, "expired" in fetch(link).text) == (410, True)


def test_a_link_that_was_changed_gives_nothing(won, link, fetch):
    assert fetch(link.replace(f"/{won}-", f"/{won + 1}-")).status_code == 404


def test_a_link_to_a_fight_that_is_gone_says_so(game, link, fetch):
    game.fight.delete()
    assert "no longer kept" in fetch(link).text


@pytest.mark.parametrize(
    ("bind", "hosts", "host"),
    [
        ("0.0.0.0", [], "127.0.0.1"),
        ("192.0.2.7", ["*"], "192.0.2.7"),
        ("0.0.0.0", [".example.org", "angels.example.org"], "angels.example.org"),
    ],
)
def test_a_link_names_a_host_that_players_can_reach(tmp_path, bind, hosts, host):
    assert Deployment(tmp_path, 4000, bind).page_address(hosts) == f"http://{host}:4001"
