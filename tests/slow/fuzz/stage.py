"""A game with other people in it, whose secrets are words that appear nowhere else."""

from dataclasses import replace
from functools import cache
from itertools import count

from django.conf import settings
from evennia.server.models import ServerConfig
from evennia.utils import logger

from commands.staff import owner
from game.combat.registry import DEFAULT, RULE_SETS
from server.hosting.deployment import Deployment
from tests.support.building import publish
from tests.support.states import with_columns
from world.accounts import login
from world.areas import DISTRICTS
from world.areas.blueprints import schema as blueprints
from world.combat import forecast
from world.records.models import AreaRecord, FightRecord, Placement, Sanction
from world.staff.roles import RANKS

PLAYER, BUILDER, ADMIN, OWNER = range(len(RANKS))
NOBODY = OWNER + 1
ADDRESS = "198.51.100.77"
# Each secret, and the lowest rank that may be shown it.
SECRETS = {
    "zqmail": NOBODY,
    "zqtell": NOBODY,
    "zqcrew": NOBODY,
    "zqalias": NOBODY,
    "zqoutside": NOBODY,
    "zqruledraft": NOBODY,
    "zqticket": ADMIN,
    "zqban": ADMIN,
    "zqaudit": ADMIN,
    "zqdraft": ADMIN,
    ADDRESS: ADMIN,
}
RINGS = dict(zip(RULE_SETS, ("dojo", "street", "market", "teahouse"), strict=True))
# So that a command which plays many fights plays only a few.
FEWER = {
    "world.tuning.preview.MOST_FIGHTS": 2,
    "world.tuning.preview.PROBES": 1,
    "world.tuning.matchups.MOST_MADE": 1,
    "world.building.simulation.MOST_TRIALS": 1,
    "world.building.simulation.FEWEST_TRIALS": 1,
}

_read_once = cache(blueprints.read)


class Stage:
    """Vic stands by and does nothing. Rex spars. Bea builds, and Max is an admin."""

    def __init__(self, game, chance, folder):
        self.game, self.chance, self.folder, self.numbers = game, chance, folder, count(1)
        self._adapt(game.monkeypatch.setattr)
        for name, room in RINGS.items():
            if name != DEFAULT:
                game.make_a_ring(room, name)
        self.vic, self.rex = game.angel("Vic", address=ADDRESS), game.angel("Rex", 2)
        self.vic_id = self.vic.angel.id
        self.bea = game.builder("Bea", "build blank Depot")
        publish(self.bea, "describe A yard.", "thing club")
        self.bea.type("area export", "build blank Hideaway", "describe zqdraft", "npc new zqdraft")
        self.max = game.admin("Max", "rules set techniques.spin-kick.about zqruledraft")
        self.max.type("ban 203.0.113.0/24 zqban", "kick Rex zqaudit")
        self.vic.holds("first-aid-kit", "stick", place="pack")
        self.vic.type("mail Bea zqmail", "tell Bea zqtell", "report zqticket", "alias z zqalias")
        self.vic.type("crew start Night Shift", "crew say zqcrew", "spar", "attack", "yield")
        (folder / "outside.yaml").write_text("zqoutside: zqoutside")
        for kind in ("areas", "rules"):
            (folder / "data" / kind).mkdir(exist_ok=True)
            (folder / "data" / kind / "link.yaml").symlink_to(folder / "outside.yaml")

    def _adapt(self, patch):
        (self.folder / "data").mkdir()
        patch(settings, "DEPLOYMENT", Deployment(self.folder / "data"))
        patch("world.records.fights.new_seed", lambda: 10**12 + self.chance.getrandbits(40))
        patch("commands.building.areas.secrets", self)
        for module in ("server.gmcp.feed", "server.output.outbox"):
            patch(f"{module}.logger", logger)
        play_out = forecast._play_out
        patch(forecast, "_play_out", lambda *a: play_out(*a[:3], 1, *a[4:]))
        patch("world.areas.blueprints.schema.read", _read_once)
        for name, figure in FEWER.items():
            patch(name, figure)
        # Whoever gets as far as one of these has left a line in the audit log.
        for command in (owner.CmdPy, owner.CmdReload, owner.CmdShutdown):
            patch(command, "func", lambda self: self.msg("Left out."))

    def randbelow(self, limit):
        """For a blueprint's seed."""
        return self.chance.randrange(limit)

    def reopen(self):
        """An admin may have shut someone out."""
        Sanction.objects.filter(kind=Sanction.Kind.BAN).exclude(reason="zqban").delete()
        ServerConfig.objects.conf(login.CLOSED, delete=True)

    def partner(self):
        if self.rex.sessid not in self.game.sessions:
            self.reopen()
            self.rex = self.game.log_in("Rex")
        return self.rex

    def rooms(self):
        placed = Placement.objects.filter(instance="", thing__db_typeclass_path__endswith="Room")
        return [one.thing for one in placed.order_by("pk")]

    def names(self, player):
        """What there is to name, whether or not it is theirs."""
        room = player.angel and player.angel.location
        fights = FightRecord.objects.order_by("-pk").values_list("pk", flat=True)[:4]
        names = {
            "people": ["Vic", "Vic", "Rex", "Bea", "Max", "owner", "me", "thug", "203.0.113.9"],
            "areas": [*AreaRecord.objects.values_list("key", flat=True), *DISTRICTS],
            "rooms": ["dojo", "canal street", "yard", "hall", "office", "depot"],
            "numbers": list(map(str, fights)),
        }
        if room:
            names["people"] += [one.key for one in room.people[:6]] * 2
            names["things"] = [one.name() for one in (*player.angel.gear, *room.lying)]
            names["directions"] = list(room.ways)
        return names


def refresh(fighter):
    """Out of any fight, whole, and with something to spend."""
    if fighter.combat:
        fighter.combat.dismiss(fighter)
    body = fighter.body
    whole = replace(body.vitals, hp=body.full_hp, wounds=0, bleeding=False, dying=False)
    body.change(with_columns(body.state.up_with(whole, 0), waits={}, cash=5000, experience=50))
    fighter.settle()
