"""A short pass of `tests/slow/fuzz`'s lines, through the Portal."""

import json
import random
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from tests.slow.fuzz.lines import Writer, heads
from tests.slow.fuzz.oracles import shown_faults
from tests.support.live import PASSWORD, PATIENCE, Client
from world.areas.compass import COMPASS

pytestmark = pytest.mark.smoke

# Other tests share the server, so nobody here goes into the streets, or speaks to all.
LEFT_OUT = {"quit", "create", "connect", "password", "new", "play", "retire", "quickstart"}
LEFT_OUT |= {"newbie", "chat", "crew", "alias", "ignore", "go", "travel", "follow", *COMPASS}
# For each connection, which keeps it under the limit of lines in a second.
LINES = 25
END = "endoftheanswer"


class Telnet:
    def __init__(self, server, stack):
        self.client = Client(server.port)
        stack.callback(self.client.close)

    def ask(self, line):
        # Half a surrogate pair comes as bytes that are not UTF-8.
        self.client.telnet.write(f"{line}\r\nhelp {END}\r\n".encode(errors="surrogatepass"))
        return self.client.until(END)


class Page:
    def __init__(self, server, stack):
        self.socket = stack.enter_context(connect(server.socket, subprotocols=["v1.evennia.com"]))
        self.send("Core.Supports.Set", ["Char 1", "Room 1", "Angels.Fight 1", "Page 1"])

    def send(self, name, data):
        self.socket.send(json.dumps(["gmcp", [name, data], {}]))

    def ask(self, line):
        self.send("Page.Ask", {"desk": "lobby", "line": line.replace("\ud800", "")})
        heard = ""
        while "Page.Done" not in heard:
            heard += self.socket.recv(PATIENCE)
        return heard


def test_generated_lines_bring_no_error_and_no_secret_over_real_sockets(server):
    keeper = server.angel("Keeper")
    keeper.send("mail Keeper zqsecret", "report zqsecret")
    keeper.ask(f"help {END}", END)
    chance, names = random.Random(0), {"people": ["Keeper", "me", "Wen"]}
    writer, before = Writer(chance, lambda: names), server.errors()
    some = [head for head in heads() if head.names[0] not in LEFT_OUT]
    roles = {"Nobody": (), "Lobby": (), "Maker": ("new",), "Pupil": ("quickstart 3", "spar")}
    with ExitStack() as stack:
        for kind in (Telnet, Page):
            for role, steps in roles.items():
                client, name = kind(server, stack), f"{role}{kind.__name__}"
                for line in [f"create {name} {PASSWORD}", *steps] * (role != "Nobody"):
                    client.ask(line)
                for head in chance.sample(some, LINES):
                    heard = client.ask(line := writer.line(head))
                    assert not shown_faults(heard) and "zqsecret" not in heard, (
                        name,
                        line,
                        heard,
                    )
    keeper.close()
    assert server.errors() == before
    assert (
        server.query(
            "SELECT * FROM records_auditentry WHERE \"by\" LIKE '%Telnet' OR \"by\" LIKE '%Page'"
        )
        == []
    )
