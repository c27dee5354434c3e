"""A builder at work on a small area, and the ways in which tests look at it."""

from world.records import areas as records
from world.records.models import AreaRecord, Placement

# yard (the entrance) - hall - office, from south to north.
THREE_ROOMS = (
    "build blank Depot",
    "describe A yard.",
    "dig north Hall",
    "describe A hall.",
    "dig north Office",
    "describe An office.",
    "goto hall",
)
TO_THE_DEPOT = ("south", "northwest")


def draft(key="depot"):
    return AreaRecord.objects.get(key=key).draft


def live(key, area="depot", instance=records.PUBLISHED):
    placed = records.placed_as(AreaRecord.objects.get(key=area).pk)
    found = Placement.objects.filter(area=placed, instance=instance, key=key).first()
    return found and found.thing


def publish(builder, *lines):
    for line in lines:
        assert "Nothing has changed" not in builder.says(line), line
    assert "is open to players" in (said := builder.says("area publish")), said
