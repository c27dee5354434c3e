"""How long other players are held up while 200 rooms are published, on a real server.

Run by itself, it measures only this: `python -m tests.bench.publishing`.
"""

from tests.bench.holdups import new_game, rows
from world.areas import files
from world.areas.blueprints import schema as blueprints
from world.areas.blueprints.generator import BuildOptions, generate_area
from world.areas.schema import Area

ROOMS = 200


def district():
    """Large warehouses in a row, gangs and all. For the sake of the caps, it has no prizes."""
    blueprint, rooms, people, top = blueprints.read(blueprints.files()["warehouse"]), {}, {}, None
    for seed in range(ROOMS):
        one = generate_area(blueprint, BuildOptions("District", seed, "large", gang="dockers"))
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
    with new_game() as (server, timed):
        (server.data / "areas").mkdir()
        (server.data / "areas" / "district.yaml").write_text(files.to_yaml(district()))
        steps = {
            "Importing": ("area import district", "Building"),
            "Publishing": ("area publish", "is open to players"),
            "One edit": ("dig down Cellar", "Building cellar"),
            "Undoing it": ("undo", "Undid"),
            "Publishing again": ("area publish", "is open to players"),
            "Withdrawing": ("area withdraw", "a draft again"),
        }
        return timed(steps)


if __name__ == "__main__":
    for row in rows(measure()):
        print(*row, sep="\t")
