"""The tables of players together: crews, talk, mail and the ladder."""

from django.db import models

from world.records.fields import OrderedJSONField
from world.records.models.core import ACCOUNT, THING, FightRecord


class Crew(models.Model):
    """A crew. It `owns` the keys of its improvements, and `sign` and `about` describe its room."""

    name = models.CharField(max_length=60)
    owns = OrderedJSONField(default=list)
    sign = models.CharField(max_length=60, default="")
    about = models.TextField(default="")


class Member(models.Model):
    """An Angel in a crew. The first leads it. `stake` is what they have paid in, still unspent."""

    angel = models.OneToOneField(THING, models.CASCADE, related_name="+")
    crew = models.ForeignKey(Crew, models.CASCADE, related_name="members")
    stake = models.IntegerField(default=0)
    follows = models.ForeignKey(THING, models.SET_NULL, null=True, related_name="+")
    # Where the way out of the headquarters takes them.
    came_from = models.ForeignKey(THING, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["id"]


class Invitation(models.Model):
    """An offer to an Angel to join a crew, which lapses at `until`."""

    angel = models.ForeignKey(THING, models.CASCADE, related_name="+")
    crew = models.ForeignKey(Crew, models.CASCADE, related_name="+")
    until = models.FloatField()


class PreferenceRecord(models.Model):
    """An account's channels and aliases, and whom it ignores."""

    account = models.OneToOneField(ACCOUNT, models.CASCADE, primary_key=True, related_name="+")
    format = models.PositiveSmallIntegerField(default=1)
    chosen = OrderedJSONField()


class Remark(models.Model):
    """A line of a channel's history. That of a crew's channel also has its `crew`."""

    channel = models.CharField(max_length=20)
    crew = models.ForeignKey(Crew, models.CASCADE, null=True, related_name="+")
    account = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+")
    talker = models.CharField(max_length=150)
    text = models.TextField()
    made = models.FloatField()


class Letter(models.Model):
    """A piece of mail in an account's box."""

    to = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+")
    sender = models.ForeignKey(ACCOUNT, models.SET_NULL, null=True, related_name="+")
    signed = models.CharField(max_length=150)
    text = models.TextField()
    made = models.FloatField()
    read = models.BooleanField(default=False)
    # In its box. It never changes, so deleting one letter cannot make a number mean another.
    number = models.IntegerField(default=0)

    class Meta:
        ordering = ["id"]


class Visit(models.Model):
    """When an Angel last came or went."""

    angel = models.OneToOneField(THING, models.CASCADE, primary_key=True, related_name="+")
    at = models.FloatField(db_index=True)


class Peg(models.Model):
    """An Angel's place on the ladder of one rule set."""

    angel = models.ForeignKey(THING, models.CASCADE, related_name="+")
    ruleset = models.CharField(max_length=40)
    rating = models.IntegerField()
    won = models.IntegerField(default=0)
    drawn = models.IntegerField(default=0)
    lost = models.IntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["ruleset", "angel"], name="one_peg_each")]
        indexes = [models.Index(fields=["ruleset", "-rating", "-won", "id"], name="highest_pegs")]


class LadderBout(models.Model):
    """A bout whose result the ladder has yet to take in. An NPC in it has a fixed `rating`."""

    fight = models.OneToOneField(FightRecord, models.CASCADE, primary_key=True, related_name="+")
    rating = models.IntegerField(null=True)


class Offer(models.Model):
    """A challenger's one offer of a friendly bout, which stands `until` then."""

    challenger = models.OneToOneField(THING, models.CASCADE, primary_key=True, related_name="+")
    rival = models.ForeignKey(THING, models.CASCADE, related_name="+")
    until = models.FloatField()
