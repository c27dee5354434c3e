"""Too slow for `make test`, which does not collect it. It needs the server to itself."""

import re
import time

from game.rulebook import shipped
from tests.support.live import Client


def test_a_fight_keeps_its_pace_through_three_reloads_and_a_deleted_target(server):
    owner, ada = Client(server.port), server.angel("Ada")
    owner.send(f"connect owner {server.owner_password}", "quickstart 1 Boss", "south", "east")
    # So that the fight outlasts it all.
    for change in ("hit-points.4 10", "hit-points.7 10", "max-damage.5 1"):
        owner.send(f"rules set body.{change}")
    owner.ask("rules apply For a test.", "is live")
    ada.send("south", "east", "attack thug 2")
    ada.until("Round 1")
    owner.ask("gm pause", "paused")
    ada.ask("attack thug 1", "Your order is")
    owner.ask("py here.find('thug 1')[0].delete() and 6 * 7", "42")
    server.must("reload")
    owner.until("The game is back")
    owner.ask("gm resume", "Round 2")
    ada.send("auto")
    for _ in range(2):
        server.must("reload")
        owner.until("The game is back")

    # With a timer left over from a reload, these would come sooner. Load only makes them later.
    began = time.monotonic()
    owner.ask("who", "Arrests")
    for _ in range(3):
        owner.until(r"Round \d+")
    assert time.monotonic() - began >= 2 * shipped().timing.pace
    ada.ask("who", "Arrests")
    rounds = [int(one) for one in re.findall(r"Round (\d+)", ada.text)]
    assert rounds == list(range(1, len(rounds) + 1))
    assert "thug 1" not in {one.get("against") for one in server.events() if one["round"] > 1}
    assert server.errors() == []
