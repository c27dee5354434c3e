"""Taking a builder into a draft, as their avatar, and out again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.db import transaction
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from game.character.sheet import Sheet
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone
from world.building import editor_state
from world.characters.body import Body
from world.characters.pregens import ready_made
from world.records.models import AreaRecord
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession
    from typeclasses.accounts import Account
    from typeclasses.builders import BuilderAvatar


AVATAR = "typeclasses.builders.BuilderAvatar"


def is_avatar(puppet: ObjectDB | None) -> bool:
    return bool(puppet and puppet.is_typeclass(AVATAR))


def get_or_create(account: Account) -> BuilderAvatar:
    """Return an account's avatar, which is made when it is first needed."""
    if existing := account.avatar:
        return existing
    with transaction.atomic():
        avatar: BuilderAvatar = create_object(
            AVATAR, account.key, nohome=True, locks=f"puppet:pid({account.id})"
        )
        avatar.body = Body.create(avatar.id, plain_sheet())
        account.db.figure = avatar.id
    return avatar


def enter(account: Account, session: ServerSession, record: AreaRecord) -> None:
    """Take a session from its Angel or its lobby into a draft, as the account's avatar."""
    avatar, angel = get_or_create(account), session.puppet
    if angel is avatar:
        avatar.stop_testing()
    account.step_out(session)
    avatar.stop_testing()
    if avatar.db.area != record.pk:
        session.show(editor_state.set_aside(avatar))
        avatar.db.area = record.pk
        editor_state.resume(avatar)
    avatar.db.digs = False
    if angel is not avatar:
        avatar.db.angel = angel and angel.id
    if not avatar.entrance:
        raise Refusal(f"Its rooms are still being made. Try `area edit {record.key}` in a moment.")
    account.play(session, avatar)


def leave(avatar: BuilderAvatar) -> None:
    """End any playtest, and return the builder to the Angel they came from, or to the lobby."""
    avatar.stop_testing()
    account, sessions = avatar.account, avatar.sessions.all()
    avatar.show(editor_state.set_aside(avatar))
    for session in sessions:
        account.step_out(session)
        back = [one for one in account.angels if one.id == avatar.db.angel]
        if back:
            session.show([Line(f"You are {back[0].key} again.", Tone.GOOD), BLANK])
            account.play(session, back[0])
        else:
            session.show(account.lobby())
    avatar.db.area = None


def avatars_in(record: AreaRecord) -> list[BuilderAvatar]:
    """Return the avatars that are in an area's draft, logged in or not."""
    return [
        one for one in ObjectDB.objects.filter(db_typeclass_path=AVATAR) if one.db.area == record.pk
    ]


def eject(avatar: BuilderAvatar, why: str) -> None:
    """Tell a builder why they must leave their draft, and take them out of it."""
    avatar.show([Line(why, Tone.HINT), BLANK])
    leave(avatar)


def plain_sheet() -> Sheet:
    """Return the sheet that an avatar has outside a playtest: a ready-made one, less traits."""
    return ready_made()[0].sheet(live_rules().book).but(traits=(), focus={}, critical=())
