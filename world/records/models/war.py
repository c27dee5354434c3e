"""The tables of the gang war."""

from django.db import models

from world.records.fields import OrderedJSONField
from world.records.models.core import THING


class WarRecord(models.Model):
    """One piece of the war: its season, a block, a crew's claim or a past season's mark."""

    key = models.CharField(max_length=200, primary_key=True)
    format = models.PositiveSmallIntegerField(default=1)
    state = OrderedJSONField()


class Effort(models.Model):
    """The points of work that an Angel has put into a season, a block or an operation."""

    angel = models.ForeignKey(THING, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=200)
    points = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["angel", "key"], name="one_effort_each")]
        indexes = [models.Index(fields=["key", "-points"], name="greatest_efforts")]
