"""The game from an empty folder to the end of a fight, over real sockets."""

import json
import re

import pytest

import game
from tests.support.live import PASSWORD, Client

PROMPT = r"(?:Luck \d+[^>]*|Out cold )> "


def blows(story):
    """The damage of each round, which every viewpoint tells in the same figures."""
    rounds = re.split(r"Round (\d+)", story)[1:]
    return {
        number: re.findall(r"(\d+) damage", text)
        for number, text in zip(rounds[::2], rounds[1::2], strict=True)
    }


@pytest.mark.smoke
def test_two_players_fight_the_alley_through_a_reload_and_it_replays(server):
    ada, bob, cy = server.angel("Ada", 1), server.angel("Bob", 3), server.angel("Cy", 2)
    for player in (ada, bob, cy):
        player.send("south", "east")
        player.until("Cooper's Alley.*Exits: north, south, west, up.*?> ")

    # One round can neither finish two thugs nor take half of the Kickboxer's Hit Points.
    ada.ask("attack thug 1", f"Round 1.*?{PROMPT}")
    cy.until(f"Round 1.*?{PROMPT}")
    bob.ask("throw 2.thug", "Waiting for Ada")
    server.must("reload")
    for player in (ada, bob):
        player.until(f"The game is back.*{PROMPT}")

    # An order from someone who is out of the fight is refused, and does no harm.
    while "The fight is over" not in cy.text:
        ada.send("attack")
        cy.until(rf"Round {len(blows(cy.text[: cy.position])) + 1}\b.*?{PROMPT}")
        bob.send("attack")
    seen = blows(cy.text)
    assert any(seen.values())
    for player in (ada, bob):
        player.ask("who", "Angel Style Where")
        # Someone knocked out early is carried off, and may miss the end.
        assert blows(player.text).items() <= seen.items()
    assert seen in (blows(ada.text), blows(bob.text))

    scenario = server.folder / "alley.yaml"
    scenario.write_text(server.must("export-fight"))
    assert "Bob: simple throw thug 2" in scenario.read_text()
    replayed = list(map(json.loads, server.must("replay", scenario, "--json").splitlines()))
    assert [event for event in replayed if event["event"] != "fighter"] == server.events()
    story = server.must("replay", scenario).splitlines()
    told = [line for line in story if line and ": HP " not in line]
    assert len(told) > len(seen)
    assert [line for line in told if line not in cy.text] == []

    number = re.search(r"`replay (\d+)`", bob.ask("fights", "kept for"))[1]
    assert game.replay(server.download(bob, number)).events == replayed


def test_after_a_stop_and_a_start_everything_is_as_it_was(spare):
    spare.must("start", "--port", spare.port)
    eve = spare.angel("Eve", 4)
    eve.ask("south", "Canal Street.*?> ")
    spare.must("stop")
    eve.until("The game is shutting down")
    assert spare.command("status").returncode == 1
    assert not any(log.stat().st_size for log in spare.data.glob("*-wal"))

    assert "password" not in spare.must("start", "--port", spare.port)
    eve = Client(spare.port)
    assert "Canal Street" in eve.ask(f"connect eve {PASSWORD}", "Welcome back.*HP 29/29")
    assert spare.errors() == []


@pytest.mark.smoke
def test_a_newcomer_arms_in_the_dojo_and_tries_a_gun_drill(server):
    flo = server.angel("Flo", 8)
    flo.send("wield sai", "wear vest", "react hurt with parry")
    flo.ask("eq", "In hand a sai Armour a vest")
    flo.ask("spar gun", "Wen: unhurt, handgun, medium range")
    assert "in cover" in flo.ask("dive", f"Round 1.*?{PROMPT}")
    assert "gun +2" in flo.ask("why", f"roll by roll.*?{PROMPT}")
    flo.ask("yield", "The lesson is over")
    flo.ask("south", "You leave the dojo's sai and vest at the door")
    flo.send("south", "buy kit")
    flo.ask("inventory", r"first aid kit \(5 left\) Money \$75")
    number = re.search(r"`replay (\d+)`", flo.ask("fights", "kept for"))[1]
    saved = game.replay(server.download(flo, number))
    assert [one for one in saved.events if one["event"] != "fighter"] == server.events(number)


@pytest.mark.smoke
def test_a_bout_in_each_ring_leaves_no_mark_and_replays(server):
    bouts = {
        "Moonie": ("ninth moon", "pell", "grapple", r"Agility \d+, Difficulty 0"),
        "Docker": ("long odds", "sprat", "attack with kick then evade", r"\d+ success"),
        "Bellina": ("iron bell", "pim", "kick", r"Speed \+8"),
    }
    angels = {name: server.angel(name) for name in bouts}
    for name, angel in angels.items():
        angel.send(f"travel {bouts[name][0]}")
    for name, (_, opponent, order, dice) in bouts.items():
        angel = angels[name]
        angel.until("Bouts here are under.*You have arrived")
        angel.ask(f"spar {opponent}", "put up their hands")
        angel.ask(order, "Round 1.*?> ")
        angel.ask("why", f"roll by roll.*{dice}")
        while "you are now rated" not in angel.text:
            angel.ask("attack", r"Round \d+.*?> |you are now rated")
        angel.ask("ladder", rf"{name} \d+ (1 0 0|0 1 0|0 0 1)")
        angel.ask("sheet", "Hit Points 25 of 25")
        number = re.search(r"`replay (\d+)`", angel.ask("fights", "kept for"))[1]
        saved = game.replay(server.download(angel, number))
        assert [one for one in saved.events if one["event"] != "fighter"] == server.events(number)


def test_an_exception_ends_one_fight_and_logs_its_scenario_while_another_goes_on(spare, server):
    spare.must("start", "--port", spare.port)
    owner, ada, bob = Client(spare.port), spare.angel("Ada"), spare.angel("Bob")
    owner.ask(f"connect owner {server.owner_password}", "Welcome")
    for player in (ada, bob):
        player.send("spar")
        player.ask("defend", f"Round 1.*?{PROMPT}")
    owner.ask("py evennia.search_object('Ada')[0].combat._take = lambda step: 1 / 0", ">>>")
    ada.ask("spin kick", "A fault in the game has stopped this fight")
    assert "The Dojo" in ada.ask("look", "Exits: south")
    bob.ask("defend", "Round 2")

    (file,) = spare.data.glob("logs/fight-*.yaml")
    assert any(f"street-angels replay {file}" in line for line in spare.errors())
    events = game.replay(file).events
    assert any(one.get("technique") == "spin-kick" and one["round"] == 2 for one in events)
