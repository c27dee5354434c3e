"""Two hundred newcomers turn on the scanner at once, and each has an incident of their own."""

from itertools import product
from time import process_time

from evennia.objects.models import ObjectDB

from game.rulebook import shipped
from world.areas.live import private_scenes
from world.city.incidents import incident as incidents
from world.city.incidents import ownership

CROWD = 200
# Seconds of CPU, for all of them.
LONGEST = 20


def test_each_has_their_own_and_nothing_is_left_behind(game, monkeypatch):
    monkeypatch.setattr("world.city.incidents.difficulty.forecast", None)
    names = ["".join(parts) for parts in product("BDFGHKLMNP", "aeiou", "lmnr", ["dan"])][:CROWD]
    crowd = [game.angel(name, address=f"192.0.2.{at + 1}") for at, name in enumerate(names)]
    before, spent = ObjectDB.objects.count(), {}

    def timed(what, action):
        began = process_time()
        action()
        game.wait(0)
        spent[what] = process_time() - began

    def ask():
        for player in crowd:
            player.send("scanner")

    def clear():
        for incident in incidents.active():
            incident.clear()
        game.wait(private_scenes.SWEEP + 1)

    timed("asking, with new scenes", ask)
    rooms = [call.room for player in crowd for call in ownership.open_calls(player.angel)]
    assert len(rooms) == len(set(rooms)) == CROWD
    assert 0 < sum(not room.is_private for room in rooms) < 10
    for player, room in zip(crowd, rooms, strict=True):
        assert player.reads().count("`travel") == 1
        assert f"`travel {room.key}`" in player.says("hint")
    most = ObjectDB.objects.count()
    timed("clearing the incidents", clear)
    timed("asking, with scenes reused", ask)
    assert ObjectDB.objects.count() == most
    clear()
    timed("deleting the scenes", lambda: game.wait(shipped().calls.scenes_kept + 10))
    print({what: f"{1000 * seconds / CROWD:.1f} ms each" for what, seconds in spent.items()})
    assert ObjectDB.objects.count() == before and max(spent.values()) < LONGEST
