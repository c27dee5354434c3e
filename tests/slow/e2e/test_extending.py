"""An owner's own code, exactly as the manual gives it, on a real server."""

import json
import re

import pytest
from websockets.sync.client import connect

from tests.support.live import CHECKOUT, PASSWORD, PATIENCE, Client, one_line, say, unpacked_wheel

MANUAL = (CHECKOUT / "docs/developers/extending.md").read_text()


def add_the_manuals_code(game):
    (game.data / "mygame").mkdir()
    for name, code in re.findall(r"```python\n# (mygame/\S+)\n(.*?)```", MANUAL, re.DOTALL):
        (game.data / name).write_text(code)


def test_an_owner_adds_to_an_installed_game(server, spare, tmp_path):
    spare.variables["PYTHONPATH"] = str(unpacked_wheel(tmp_path))
    spare.must("start", "--port", spare.port)
    ada = spare.angel("Ada")
    add_the_manuals_code(spare)
    spare.must("reload")
    ada.ask("chalk |rhello", r"You chalk up: \|rhello Ada: HP")
    ada.ask("dice 3d1", "Total result is 3")

    owner = Client(spare.port)
    owner.send(f"connect owner {server.owner_password}", "quickstart 2 Olive")
    owner.ask(re.search(r"^py .*", MANUAL, re.MULTILINE)[0], "first lesson.*>>> .*gong.*> ")
    ada.ask("look", "Also here: gong")
    with connect(spare.socket, proxy=None, subprotocols=["v1.evennia.com"]) as socket:
        for line in (f"create Bob {PASSWORD}", "quickstart 3", "bong"):
            say(socket, line)
        while "gong_struck" not in (message := socket.recv(PATIENCE)):
            pass
    assert json.loads(message) == ["gong_struck", [], {"by": "Bob"}]
    ada.until("The gong goes bong")
    assert b"\x1b[33mbong" in ada.received
    assert spare.errors() == []


@pytest.mark.parametrize("file", ["settings.py", "typeclasses.py"])
def test_a_fault_in_the_owners_code_stops_the_start_and_is_named(spare, file):
    add_the_manuals_code(spare)
    (spare.data / "mygame" / file).write_text("import no_such_module")
    assert "no_such_module" in one_line(spare.command("start", "--port", spare.port))
