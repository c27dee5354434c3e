"""Playing one of the fights that ship, with its triggers."""

from game.combat.protocol import ANGELS, Entrant, FightView
from tests.bench.players import RULES, Player
from tests.bench.sites import NAME, Site
from world.building.simulation import _Raid


class _Played(_Raid):
    def _order(self, name, dice):
        return self.player(self.fight, dice) if name == NAME else super()._order(name, dice)

    def _play(self):
        self.end = super()._play()
        return self.end


def fight(site: Site, angel: Entrant, player: Player, seed: int) -> FightView:
    area = site.area
    wards = [
        area.everyone[one.person]
        .model_copy(update={"tactics": "victim"})
        .entrant(RULES.book, name, ANGELS, "ward")
        for name, one in area.cast(site.room).items()
        if one.role == "ward"
    ]
    raid = _Played(RULES, area, [angel, *wards], seed)
    raid.player = player
    if site.kind == "trial":
        raid._standing = lambda room: [(room, name) for name in area.cast(room)]
    raid.run([site.room])
    return raid.end
