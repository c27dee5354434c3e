"""A builder and an admin at work, and what must be true of an area and of the rules."""

import json
import re
from copy import deepcopy
from itertools import count

from tests.slow.e2e.crashing.players import Player
from tests.support.live import eventually
from world.areas.plans import plan
from world.areas.schema import Area
from world.building.edits import diff

AREA = "SELECT id, draft, published FROM records_arearecord"
HISTORY = "SELECT summary, changes FROM records_areaedit ORDER BY id"
UNPLACED = """
    SELECT db_key FROM objects_objectdb WHERE id NOT IN (SELECT thing_id FROM records_placement)
    AND db_typeclass_path NOT LIKE '%Character' AND db_typeclass_path NOT LIKE '%BuilderAvatar'
"""
EDITIONS = "SELECT number, reason, changes FROM records_ruleedition ORDER BY number"
PUBLISHED, KEY = "Published it", "techniques.sweep.skill"


def _audited(server, action):
    return server.query(f"SELECT count(*) FROM records_auditentry WHERE action = '{action}'")[0][0]


class Building:
    """A room is dug, filled, published and deleted, over and over."""

    def __init__(self, server, owner):
        self.server, self.builder = server, Player(server, "Bea")
        self.players, self._told = [self.builder], []
        owner.must("role Bea builder", "now a builder")
        self.builder.must("build warehouse Pier Nine size small seed 7", "is a draft")
        self._first = json.loads(server.query(AREA)[0][1])
        self._numbers, self._script = count(), []

    def step(self, random):
        if not self._script:
            self.builder.ask("goto office")
            self._script = [
                "delete room vault",
                "dig north Vault",
                f"describe It has {next(self._numbers)} shelves.",
                "npc thug = guard",
                "area publish",
            ]
        line = self._script.pop(0)
        good = [one["text"] for one in self.builder.ask(line) if one.get("tone") == "good"]
        good = [text for text in good if not text.startswith("Welcome back")]
        if good:
            self._told.append(PUBLISHED if "is open to players" in good[0] else good[0])
        elif not line.startswith("delete"):
            self._script = []
        return bool(good)

    def check(self):
        """Both documents are made again from the history."""
        ((number, *stored),), history = self.server.snapshot(AREA, HISTORY)
        summaries = iter(summary for summary, _ in history)
        for told in self._told:
            assert any(one.startswith(told) for one in summaries), f"An edit is lost: {told}"
        draft, published = deepcopy(self._first), []
        for summary, steps in history:
            diff.apply(draft, json.loads(steps))
            if summary.startswith(PUBLISHED):
                published.append(deepcopy(draft))
        assert _audited(self.server, "publish") == len(published)
        made = {"draft": draft, "": published[-1] if published else None}
        for (instance, document), text in zip(made.items(), stored, strict=True):
            area = document and Area.model_validate(document)
            assert area == (text and Area.model_validate(json.loads(text)))
            self._check_live(f"#{number}", instance, area)
        assert self.server.query(UNPLACED) == []

    def _check_live(self, placed, instance, area):
        """A new Server lines areas up in slices, while players play."""
        query = f"""
            SELECT key, entry FROM records_placement
            WHERE area = '{placed}' AND instance = '{instance}' AND key NOT LIKE '+%'
        """
        wanted = json.loads(json.dumps(dict(plan(area)))) if area else {}
        eventually(
            lambda: {k: json.loads(entry) for k, entry in self.server.query(query)} == wanted
        )


class Tuning:
    """One figure goes up and down. Each version's reason says what it must be in that one."""

    def __init__(self, server, owner):
        self.server, self.admin, self.players = server, owner, [owner]
        self._told, self._values = {}, count()

    def step(self, random):
        value = -4 - next(self._values) % 5
        if "Your draft has" not in self.admin.says(f"rules set {KEY} {value}"):
            return False
        if live := re.search(r"Version (\d+) is live", self.admin.says(f"rules apply To {value}")):
            self._told[int(live[1])] = f"To {value}"
        return bool(live)

    def check(self):
        editions = self.server.query(EDITIONS)
        assert [number for number, *_ in editions] == list(range(1, len(editions) + 1))
        assert self._told.items() <= {number: reason for number, reason, _ in editions}.items()
        # The first is the shipped book, and the second makes a quick game.
        assert _audited(self.server, "apply") == len(editions) - 1
        for _, reason, made in editions[2:]:
            value = json.loads(made)[KEY]
            assert reason == f"To {value}"
        self.admin.must(f"rules show {KEY}", f"'Live', '{value}'")
