"""Laying a blueprint's rooms out on a grid, so that the map of them makes sense."""

from dataclasses import dataclass, field
from random import Random

from world.areas.blueprints.schema import Blueprint, Part, Size
from world.areas.compass import Spot, beside, opposite
from world.areas.text import free_key

LEVEL = ("north", "east", "south", "west")


@dataclass(slots=True, eq=False)
class Plot:
    """A room that has its place, and as yet no words. It was built `way` from its `parent`."""

    key: str
    kind: str
    part: Part
    spot: Spot = (0, 0, 0)
    parent: "Plot | None" = None
    way: str = ""
    exits: dict[str, str] = field(default_factory=dict)

    @property
    def lineage(self) -> list["Plot"]:
        """Itself, and each room on the way back to the entrance."""
        return [self, *self.parent.lineage] if self.parent else [self]

    def join(self, way: str, other: "Plot") -> None:
        """Make the exits between this plot and another, both ways."""
        self.exits[way], other.exits[opposite(way)] = other.key, self.key


def lay_out(blueprint: Blueprint, size: Size, random: Random) -> list[Plot]:
    """Return a Plot for each room, the entrance first. One that has no space is left out."""
    (kind, part), *others = blueprint.parts.items()
    plots = {(0, 0, 0): Plot(kind, kind, part)}
    for kind, part in others:
        for _ in range(random.randint(*part.count.get(size, (1, 1)))):
            sites = [
                (plot, way)
                for plot in plots.values()
                for way in part.ways
                if plot.kind in part.off and beside(plot.spot, way) not in plots
            ]
            if part.onward:
                furthest = max((len(plot.lineage) for plot, _ in sites), default=0)
                sites = [site for site in sites if len(site[0].lineage) == furthest]
            if sites:
                parent, way = random.choice(sites)
                key = free_key(kind, [plot.key for plot in plots.values()], "room")
                plot = Plot(key, kind, part, beside(parent.spot, way), parent, way)
                parent.join(way, plots.setdefault(plot.spot, plot))
    for plot in plots.values():
        for way in LEVEL:
            other = plots.get(beside(plot.spot, way))
            if other and other.kind in plot.part.meets:
                plot.join(way, other)
    return list(plots.values())
