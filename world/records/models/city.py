"""The tables of what goes on in the city."""

from django.db import models

from world.records.fields import OrderedJSONField
from world.records.models.core import THING


class DistrictRecord(models.Model):
    """How safe an area was `at` a time. Its key is as a Placement has it."""

    area = models.CharField(max_length=60, primary_key=True)
    safety = models.FloatField()
    at = models.FloatField()


class Story(models.Model):
    """A line for the paper. One of an arrest has a row for each Angel who had a share in it."""

    made = models.FloatField(db_index=True)
    kind = models.CharField(max_length=10)
    text = models.TextField()
    angel = models.ForeignKey(THING, models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [models.Index(fields=["kind", "made"], name="latest_stories")]


class IncidentRecord(models.Model):
    """A crime in progress. `script` is its kind, with the place and the gang filled in."""

    format = models.PositiveSmallIntegerField(default=1)
    room = models.OneToOneField(THING, models.CASCADE, related_name="+")
    script = OrderedJSONField()
    gang = models.CharField(max_length=60)
    until = models.FloatField()
    outcome = models.CharField(max_length=10, default="")
    # A fight's objective has been failed, so the rescue pays less.
    failed = models.BooleanField(default=False)
    # Its owner, its beats and how far it has got: see world/city/incidents/script.py.
    progress = OrderedJSONField(default=dict)


class RaidRecord(models.Model):
    """One Angel's own copy of a hideout, for some `purpose` in `area`, and the room outside it."""

    format = models.PositiveSmallIntegerField(default=1)
    angel = models.ForeignKey(THING, models.SET_NULL, null=True, related_name="+")
    area = models.CharField(max_length=60)
    door = models.ForeignKey(THING, models.SET_NULL, null=True, related_name="+")
    document = OrderedJSONField()
    boss = models.CharField(max_length=60)
    purpose = models.CharField(max_length=100, default="case")
    gang = models.CharField(max_length=60, default="")
    intel = OrderedJSONField(default=dict)
    closed = models.BooleanField(default=False)


class Dealt(models.Model):
    """How often an Angel has met something, or been dealt a line from a deck."""

    angel = models.ForeignKey(THING, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=200)
    times = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["angel", "key"], name="one_count_of_a_deck")]


class GeneratedCase(models.Model):
    """The case that was generated for an Angel in an area, for as long as it is open."""

    angel = models.ForeignKey(THING, models.CASCADE, related_name="+", db_index=False)
    area = models.CharField(max_length=60)
    plan = OrderedJSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["angel", "area"], name="one_case_an_area")]
