"""Growing a game on SQLite in seconds, by copying rows that real play has left in it."""

import json
from contextlib import contextmanager
from itertools import count, cycle

from django.db import connection, transaction
from django.db.models import Max
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB
from evennia.typeclasses.attributes import Attribute
from evennia.utils.dbserialize import pack_dbobj
from evennia.utils.picklefield import dbsafe_encode

from typeclasses.rooms import Room
from world import areas
from world.areas import loading, lots
from world.areas.live import street_exits
from world.areas.lots import Frontage, Lot
from world.areas.plans import Kind, parts, plan
from world.records import areas as records
from world.records.models import (
    AreaRecord,
    FightRecord,
    FightStep,
    Letter,
    Member,
    ObstacleRecord,
    Participant,
    Peg,
    Placement,
    PlayerRecord,
    SheetRecord,
    Story,
    ThingRecord,
    Visit,
)

BOROUGHS = ("Alder", "Birch", "Cedar", "Elm", "Hazel", "Larch", "Maple", "Rowan", "Willow")
# What each copied Angel and their account are called, before a number.
NAME = "Citizen"
BLANK = {"format": 1, "rooms": {"yard": {"name": "A Yard"}}}


@contextmanager
def unlogged():
    """The log would have a gigabyte written to it, and then copied."""
    connection.cursor().execute("PRAGMA journal_mode=OFF")
    yield
    connection.close()


def copy(rows, times=1, **changed):
    """Each of `changed` is SQL for a column, in which `n` counts the copies from 1."""
    meta = rows.model._meta
    columns = [one.column for one in meta.concrete_fields if one.column != "id" or "id" in changed]
    values = (str(changed.get(name, f'"{name}"')) for name in columns)
    chosen, parameters = rows.order_by().values("pk").query.sql_with_params()
    with connection.cursor() as cursor:
        cursor.execute(
            f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION SELECT n + 1 FROM copies LIMIT {times}) "
            f'INSERT INTO {meta.db_table} ("{'", "'.join(columns)}") SELECT {", ".join(values)} '
            f"FROM copies CROSS JOIN {meta.db_table} WHERE {meta.pk.column} IN ({chosen})",
            parameters,
        )


def _update(model, column, values):
    meta = model._meta
    with connection.cursor() as cursor:
        sql = f"UPDATE {meta.db_table} SET {column} = %s WHERE {meta.pk.column} = %s"
        cursor.executemany(sql, [(value, pk) for pk, value in values.items()])


def _last(model):
    return model.objects.aggregate(last=Max("pk"))["last"]


@transaction.atomic
def city(copies):
    """Each copy is of every district there is, under other names, as builders' published areas."""
    for borough in BOROUGHS[:copies]:
        centre = _publish(areas.CITY, borough, lots.free_lots(*street_exits.stored_joins())[0])
        for key, (room, direction) in areas.DISTRICTS.items():
            _publish(key, borough, Lot(area=centre, room=room, direction=direction))


def _publish(key, borough, lot):
    document = areas.shipped(key).document()
    for named in (document, *document["rooms"].values()):
        named["name"] = f"{named['name']} in {borough}"
    area = loading.load_area(document)
    record = AreaRecord.objects.create(key=f"{key}-{borough.lower()}", draft=BLANK)
    records.publish(record.pk, document, Frontage.of(area).model_dump(), lot.model_dump())
    placed = records.placed_as(record.pk)
    places = Placement.objects.filter(area=key, instance="").exclude(
        key__in=(street_exits.IN, street_exits.OUT)
    )
    ids = dict(places.values_list("key", "pk"))
    old, shift = list(ids.values()), _last(ObjectDB) + 1 - min(ids.values())

    def moved(*columns):
        return {column: f"{column} + {shift}" for column in columns}

    copy(ObjectDB.objects.filter(pk__in=old), **moved("id", "db_location_id", "db_destination_id"))
    copy(ObjectDB.db_tags.through.objects.filter(objectdb__in=old), **moved("objectdb_id"))
    copy(places, area=f"'{placed}'", **moved("thing_id"))
    copy(SheetRecord.objects.filter(pk__in=old), **moved("fighter_id"))
    copy(
        ThingRecord.objects.filter(holder__in=old).exclude(issue=""),
        issue=f"(issue + {shift}) || substr(issue, instr(issue, '/'))",
        origin=f"'{placed}'",
        **moved("holder_id"),
    )
    entries = dict(plan(area.public))
    _update(Placement, "entry", {ids[at] + shift: json.dumps(one) for at, one in entries.items()})
    rooms = [at for at in entries if parts(at)[1] is Kind.ROOM]
    _update(ObjectDB, "db_key", {ids[at] + shift: area.rooms[at].title for at in rooms})
    posts = {ids[at] + shift: ids[parts(at)[0]] + shift for at in entries if at not in rooms}
    _update(ObjectDB, "db_location_id", posts)
    return placed


@transaction.atomic
def characters(account_id, times, called=NAME):
    """Copies of an account whose one Angel is out of play. Returns each pair of ids."""
    account = AccountDB.objects.get(pk=account_id)
    [angel], accounts, angels = account.angels, _last(AccountDB), _last(ObjectDB)
    theirs, them, name = f"{accounts} + n", f"{angels} + n", f"'{called}' || n"
    locks = f"replace(db_lock_storage, 'id({account.id})', 'id(' || ({theirs}) || ')')"
    copy(AccountDB.objects.filter(pk=account.id), times, id=theirs, username=name)
    copy(ObjectDB.objects.filter(pk=angel.id), times, id=them, db_key=name, db_lock_storage=locks)
    pairs = list(zip(range(accounts + 1, accounts + times + 1), count(angels + 1), strict=False))
    *packed, _ = pack_dbobj(angel)
    own = {
        "creator_id": [owner for owner, _ in pairs],
        "_playable_characters": [[(*packed, pk)] for _, pk in pairs],
    }
    for one, new in ((account, theirs), (angel, them)):
        holder = {f"{one.__dbclass__._meta.model_name}_id": new}
        copy(one.db_tags.through.objects.filter(**dict.fromkeys(holder, one.id)), times, **holder)
        for link in one.db_attributes.through.objects.filter(**dict.fromkeys(holder, one.id)):
            last = _last(Attribute)
            copy(Attribute.objects.filter(pk=link.attribute_id), times, id=f"{last} + n")
            copy(type(link).objects.filter(pk=link.pk), times, attribute_id=f"{last} + n", **holder)
            values = map(dbsafe_encode, own.get(link.attribute.db_key, ()))
            _update(Attribute, "db_value", dict(enumerate(values, last + 1)))
    copy(PlayerRecord.objects.filter(pk=account.id), times, account_id=theirs, playing_id=them)
    copy(Letter.objects.filter(to=account.id), times, to_id=theirs)
    copy(SheetRecord.objects.filter(pk=angel.id), times, fighter_id=them, arrests="n * 7 / 97")
    copy(ThingRecord.objects.filter(holder=angel.id), times, holder_id=them)
    copy(ObstacleRecord.objects.filter(character=angel.id), times, character_id=them)
    copy(Visit.objects.filter(pk=angel.id), times, angel_id=them, at="at - n")
    copy(Story.objects.filter(angel=angel.id), times, angel_id=them, made="made - n")
    copy(Peg.objects.filter(angel=angel.id), times, angel_id=them, rating="rating - 300 + n / 16")
    if not (member := Member.objects.filter(angel=angel.id).first()):
        return pairs
    crews, crew = _last(type(member.crew)), type(member.crew).objects.filter(pk=member.crew_id)
    copy(crew, times // 4 + 1, id=f"{crews} + n", name="'Crew ' || n")
    copy(Member.objects.filter(pk=member.pk), times, angel_id=them, crew_id=f"{crews + 1} + n / 4")
    return pairs


@transaction.atomic
def fights(record, times, angel_ids):
    """Copies of a fight of one Angel's. Theirs is one in twenty, and the rest go round."""
    last, first, how_many = _last(FightRecord), min(angel_ids), len(angel_ids)
    copy(FightRecord.objects.filter(pk=record.pk), times, id=f"{last} + n")
    copy(FightStep.objects.filter(fight=record), times, fight_id=f"{last} + n")
    whose = f"iif(mod(n, 20), {first} + mod(n, {how_many}), character_id)"
    parts = Participant.objects.filter(fight=record)
    copy(parts, times, fight_id=f"{last} + n", character_id=whose)


@transaction.atomic
def connect(game, pairs):
    """As a reload hands sessions back, which is quicker than logging in. They are spread about."""
    rooms = Room.objects.all().order_by("pk")
    for (account, angel), room in zip(pairs, cycle(rooms)):
        session = game.connect().session
        session.load_sync_data({"uid": account, "puid": angel, "logged_in": True})
        session.account = AccountDB.objects.get(pk=account)
        session.at_sync()
        session.puppet.location = room
        session.puppet.tags.add("puppeted", category="account")
