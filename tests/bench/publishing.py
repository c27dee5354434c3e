"""How long other players are held up while 200 rooms are published, on a real server.

Run by itself, it measures only this: `python -m tests.bench.publishing`.
"""

import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from tests.e2e.live import Client, Server, owner_password
from world.areas import files
from world.areas.format import Area
from world.blueprints import format as blueprints
from world.blueprints.raising import Order, raise_area

ROOMS = 200
LONGEST_MS = 100
# Seconds between one reply and the next line, which keeps within the limit on lines a second.
BREATH = 0.015


@dataclass(frozen=True)
class Holdup:
    """The times are of another player's replies, one after another, for as long as it took."""

    doing: str
    seconds: float
    median_ms: float
    longest_ms: float


def district():
    """Large warehouses in a row, gangs and all. For the sake of the caps, it has no prizes."""
    blueprint, rooms, people, top = blueprints.read(blueprints.files()["warehouse"]), {}, {}, None
    for seed in range(ROOMS):
        one = raise_area(blueprint, Order("District", seed, "large"))
        if len(rooms) + len(one["rooms"]) > ROOMS:
            break
        people |= {f"{key}-{seed}": person for key, person in one["people"].items()}
        for key, room in one["rooms"].items():
            rooms[f"{key}-at-{seed}"] = _renamed(room, seed)
        if top:
            rooms[top]["exits"]["southwest"] = f"dock-at-{seed}"
            rooms[f"dock-at-{seed}"]["exits"]["northeast"] = top
        top = f"floor-at-{seed}"
    while len(rooms) < ROOMS:
        key = f"yard-{len(rooms)}"
        rooms[key] = {"name": "A Yard", "description": "Wet.", "exits": {"northeast": top}}
        rooms[top]["exits"]["southwest"], top = key, key
    return Area.model_validate({"format": 1, "name": "District", "rooms": rooms, "people": people})


def _renamed(room, seed):
    room["exits"] = {way: f"{to}-at-{seed}" for way, to in room["exits"].items()}
    room["things"] = room.get("things", [])[: seed % 2]
    for occupant in room.get("occupants", ()):
        occupant["person"] += f"-{seed}"
        occupant["patrol"] = [f"{stop}-at-{seed}" for stop in occupant.get("patrol", ())]
    for fixture in room.get("obstacles", {}).values():
        fixture["passed"] = {"says": fixture["passed"]["says"]}
    return room


def measure():
    with TemporaryDirectory() as folder:
        server = Server(Path(folder))
        password = owner_password(server.must("start", "--port", server.port))
        try:
            (server.data / "areas").mkdir()
            (server.data / "areas" / "district.yaml").write_text(files.written(district()))
            owner, other = Client(server.port), server.angel("Ada")
            owner.ask(f"connect owner {password}")
            steps = {
                "Importing": ("area import district", "Building"),
                "Publishing": ("area publish", "is open to players"),
                "One edit": ("dig down Cellar", "Building cellar"),
                "Undoing it": ("undo", "Undid"),
                "Publishing again": ("area publish", "is open to players"),
                "Withdrawing": ("area withdraw", "a draft again"),
            }
            return [_timed(doing, owner, other, *step) for doing, step in steps.items()]
        finally:
            server.must("stop")


def _timed(doing, owner, other, line, reply):
    began, waits = time.perf_counter(), []
    working = Thread(target=owner.ask, args=(line, reply))
    working.start()
    while working.is_alive() or not waits:
        # The client searches all that it has ever been sent, which would come to take time.
        other.received, other.position = b"", 0
        sent = time.perf_counter()
        other.ask("go", "> ")
        waits.append((time.perf_counter() - sent) * 1000)
        time.sleep(BREATH)
    assert reply in owner.text[: owner.position][-len(reply) :], owner.text[-2000:]
    return Holdup(doing, time.perf_counter() - began, median(waits), max(waits))


def rows(holdups):
    return [
        [one.doing, f"{one.seconds:.1f} s", f"{one.median_ms:.0f} ms", f"{one.longest_ms:.0f} ms"]
        for one in holdups
    ]


if __name__ == "__main__":
    for row in rows(measure()):
        print(*row, sep="\t")
