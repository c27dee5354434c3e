"""The tables of rules, sheets, things, fights, areas and staff work."""

from django.db import models

from world.records.fields import OrderedJSONField

THING = "objects.ObjectDB"
ACCOUNT = "accounts.AccountDB"


class RuleBookVersion(models.Model):
    """A whole rule book, which never changes once it is stored."""

    digest = models.CharField(max_length=64, unique=True)
    book = OrderedJSONField()
    made = models.DateTimeField(auto_now_add=True)


class RuleEdition(models.Model):
    """A numbered version of the live rules. Its `changes` are all that differs from the shipped.

    `edits` are what it did to the version before, for people to read. One that an upgrade made is
    `by` nobody.
    """

    number = models.PositiveIntegerField(primary_key=True)
    format = models.PositiveSmallIntegerField(default=1)
    book = models.ForeignKey(RuleBookVersion, models.PROTECT, related_name="editions")
    changes = OrderedJSONField(default=dict)
    edits = OrderedJSONField(default=list)
    by = models.CharField(max_length=150, default="")
    reason = models.TextField()
    made = models.FloatField()

    class Meta:
        ordering = ["number"]


class RuleDraft(models.Model):
    """An admin's changes that are not yet live. See `game.tuning.drafts`."""

    account = models.OneToOneField(ACCOUNT, models.CASCADE, primary_key=True, related_name="+")
    format = models.PositiveSmallIntegerField(default=1)
    changes = OrderedJSONField()
    seen = OrderedJSONField()


class SheetRecord(models.Model):
    """A character's or an NPC's sheet, profile, combat preferences and `CharacterState`."""

    fighter = models.OneToOneField(THING, models.CASCADE, primary_key=True, related_name="+")
    format = models.PositiveSmallIntegerField(default=1)
    sheet = OrderedJSONField()
    hp = models.IntegerField()
    luck = models.IntegerField()
    resting_since = models.FloatField(null=True)
    healing = models.IntegerField(default=0)
    beaten = models.CharField(max_length=20, default="")
    back_at = models.FloatField(default=0)
    cash = models.IntegerField(default=0)
    wounds = models.IntegerField(default=0)
    bleeding_since = models.FloatField(null=True)
    dying = models.BooleanField(default=False)
    treated = models.BooleanField(default=False)
    studied = OrderedJSONField(default=list)
    policies = OrderedJSONField(default=dict)
    tactics = models.CharField(max_length=60, default="")
    profile = OrderedJSONField(default=dict)
    experience = models.IntegerField(default=0)
    earned = models.IntegerField(default=0)
    lessons = OrderedJSONField(default=list)
    ailments = OrderedJSONField(default=dict)
    waits = OrderedJSONField(default=dict)
    may_rebuild = models.BooleanField(default=False)
    standing = models.IntegerField(default=0)
    arrests = models.IntegerField(default=0)
    career = OrderedJSONField(default=dict)
    custody = OrderedJSONField(default=dict)

    class Meta:
        indexes = [models.Index(fields=["-arrests", "fighter"], name="most_arrests")]


class PlayerRecord(models.Model):
    """An account's one roll for stats, its unfinished character, and whom it was last playing."""

    account = models.OneToOneField(ACCOUNT, models.CASCADE, primary_key=True, related_name="+")
    format = models.PositiveSmallIntegerField(default=1)
    roll = models.IntegerField(null=True)
    retired_at = models.FloatField(null=True)
    draft = OrderedJSONField(null=True)
    rebuilding = models.ForeignKey(THING, models.SET_NULL, null=True, related_name="+")
    playing = models.ForeignKey(THING, models.SET_NULL, null=True, related_name="+")


class ObstacleRecord(models.Model):
    """A character's last try at an obstacle, which holds `until` then, or for good.

    One in a builder's area also has what it `paid`, and when.
    """

    character = models.ForeignKey(THING, models.CASCADE, related_name="+")
    key = models.CharField(max_length=200, db_index=True)
    passed = models.BooleanField()
    until = models.FloatField(null=True)
    paid = OrderedJSONField(default=dict)
    paid_at = models.FloatField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "key"], name="one_try_at_an_obstacle")
        ]


class ThingRecord(models.Model):
    """A weapon, a piece of armour or a kit, and the fighter or room that has it.

    `issue` names the place in an area's stock that it fills, and `origin` the area that it came
    from, whose doors are the only ones that a key can open. What is `lent` is from a rack.
    """

    holder = models.ForeignKey(THING, models.CASCADE, related_name="+")
    place = models.CharField(max_length=10)
    rank = models.IntegerField(default=0)
    kind = models.CharField(max_length=60)
    spent = models.IntegerField(default=0)
    broken = models.BooleanField(default=False)
    issue = models.CharField(max_length=40, default="", db_index=True)
    lent = models.BooleanField(default=False)
    label = models.CharField(max_length=60, default="")
    about = models.TextField(default="")
    origin = models.CharField(max_length=60, default="")
    # A criminal has lost it in a fight.
    seized = models.BooleanField(default=False)
    # The last player to have let go of it.
    keeper = models.ForeignKey(THING, models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [models.Index(fields=["origin"], name="things_by_origin")]


class FightRecord(models.Model):
    """A fight: who began it, and how it now stands. Its steps hold all that came between."""

    format = models.PositiveSmallIntegerField(default=1)
    ruleset = models.CharField(max_length=40)
    book = models.ForeignKey(RuleBookVersion, models.PROTECT, related_name="+")
    seed = models.BigIntegerField()
    # The key of its FightKind.
    stakes = models.CharField(max_length=20)
    room = models.ForeignKey(THING, models.SET_NULL, null=True, related_name="+")
    began = models.DateTimeField()
    # The room in which it began, as a scenario gives one.
    setting = OrderedJSONField(default=dict)
    fighters = OrderedJSONField()
    state = OrderedJSONField()
    seats = OrderedJSONField()
    over = models.BooleanField(default=False, db_index=True)
    # Once it is over, the clock time at which it ended, from which `timing.keep-days` is counted.
    kept_since = models.FloatField(db_index=True)
    paused_until = models.FloatField(default=0)

    class Meta:
        indexes = [
            # Django asks for `NOT over`, for which SQLite cannot use the column's own index.
            models.Index(fields=["room"], name="fights_going_on", condition=models.Q(over=False)),
            models.Index(fields=["ruleset", "-id"], name="latest_fights"),
        ]


class Participant(models.Model):
    """A player's character who was in a fight, and their name in it.

    Anyone who has the `token`, if they have made one, may watch the fight on the web.
    """

    fight = models.ForeignKey(FightRecord, models.CASCADE, related_name="participants")
    character = models.ForeignKey(THING, models.CASCADE, related_name="+")
    name = models.CharField(max_length=60)
    token = models.CharField(max_length=32, null=True, unique=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["character", "fight"], name="one_part_in_a_fight")
        ]


class FightStep(models.Model):
    """One entry of a scenario's `rounds`, and the events that came of it."""

    fight = models.ForeignKey(FightRecord, models.CASCADE, related_name="steps")
    inputs = OrderedJSONField()
    events = OrderedJSONField()

    class Meta:
        ordering = ["id"]


class WaitingOrder(models.Model):
    """An order that was given since its fight's `seats` were stored.

    It has a row of its own because writing the fight's row costs more the larger the fight is.
    """

    fighter_id = models.IntegerField(primary_key=True)
    # The table is emptied every round, so an index would cost more than it saved.
    fight = models.ForeignKey(FightRecord, models.CASCADE, db_index=False, related_name="waiting")
    text = models.TextField()


class Placement(models.Model):
    """Which entry of which area a live room, exit or NPC stands for, and that `entry` itself.

    A door is in `state`, and a room is not restocked, `until` then.
    """

    thing = models.OneToOneField(THING, models.CASCADE, primary_key=True, related_name="+")
    area = models.CharField(max_length=60)
    instance = models.CharField(max_length=60)
    key = models.CharField(max_length=200)
    entry = OrderedJSONField(null=True)
    state = models.CharField(max_length=10, default="")
    until = models.FloatField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["area", "instance", "key"], name="one_thing_to_a_place")
        ]


class AreaRecord(models.Model):
    """A builder's area: the document that they edit, and the one that players have, if any."""

    key = models.CharField(max_length=40, unique=True)
    owner = models.ForeignKey(ACCOUNT, models.SET_NULL, null=True, related_name="+")
    shared = models.ManyToManyField(ACCOUNT, related_name="+")
    draft = OrderedJSONField()
    published = OrderedJSONField(null=True)
    # Of a published area: see `world.areas.lots`.
    frontage = OrderedJSONField(null=True)
    lot = OrderedJSONField(null=True)


class AreaEdit(models.Model):
    """A line of an area's history. Its `changes` are as `world.building.edits.diff` has them."""

    class State(models.TextChoices):
        DONE = "done"
        # It can be redone, until its builder makes another edit and it is dropped.
        UNDONE = "undone"
        DROPPED = "dropped"
        # It changed nothing in the draft.
        NOTE = "note"

    area = models.ForeignKey(AreaRecord, models.CASCADE, related_name="edits")
    account = models.ForeignKey(ACCOUNT, models.SET_NULL, null=True, related_name="+")
    format = models.PositiveSmallIntegerField(default=1)
    made = models.FloatField()
    summary = models.TextField()
    changes = OrderedJSONField(default=list)
    state = models.CharField(max_length=10, choices=State.choices)

    class Meta:
        ordering = ["id"]


class AuditEntry(models.Model):
    """Something that one of the staff did. No command changes or removes one."""

    made = models.FloatField()
    by = models.CharField(max_length=150)
    action = models.CharField(max_length=20, db_index=True)
    text = models.TextField()


class Sanction(models.Model):
    """A mute or a ban, on an account or on a `network` of addresses. It may be `until` a time."""

    class Kind(models.TextChoices):
        MUTE = "mute"
        BAN = "ban"

    kind = models.CharField(max_length=10, choices=Kind.choices)
    account = models.ForeignKey(ACCOUNT, models.CASCADE, null=True, related_name="+")
    network = models.CharField(max_length=50, default="")
    until = models.FloatField(null=True)
    by = models.CharField(max_length=150)
    reason = models.TextField()


class Ticket(models.Model):
    """A player's report of someone, or of a bug. Its `answer` waits until they have been `told`."""

    account = models.ForeignKey(ACCOUNT, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10)
    text = models.TextField()
    context = models.TextField()
    made = models.FloatField()
    closed_by = models.CharField(max_length=150, default="")
    answer = models.TextField(default="")
    told = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
