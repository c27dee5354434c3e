"""Taking a builder into a draft, as their avatar, and out again."""

from typing import Any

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

AVATAR = "typeclasses.builders.BuilderAvatar"


def is_avatar(puppet: ObjectDB | None) -> bool:
    return bool(puppet and puppet.is_typeclass(AVATAR))


def of(account: Any) -> Any:
    """It is made when it is first needed."""
    if figure := account.figure:
        return figure
    with transaction.atomic():
        figure = create_object(AVATAR, account.key, nohome=True, locks=f"puppet:pid({account.id})")
        figure.body = Body.create(figure.id, plain_sheet())
        account.db.figure = figure.id
    return figure


def enter(account: Any, session: Any, record: AreaRecord) -> None:
    """From wherever they are, to the draft's entrance."""
    figure, angel = of(account), session.puppet
    if angel is figure:
        figure.stop_testing()
    account.step_out(session)
    figure.stop_testing()
    if figure.db.area != record.pk:
        session.show(editor_state.set_aside(figure))
        figure.db.area = record.pk
        editor_state.take_up(figure)
    figure.db.digs = False
    if angel is not figure:
        figure.db.angel = angel and angel.id
    if not figure.entrance:
        raise Refusal(f"Its rooms are still being made. Try `area edit {record.key}` in a moment.")
    account.play(session, figure)


def leave(figure: Any) -> None:
    """Back to the Angel that they came from, if any. It ends any playtest, fight and all."""
    figure.stop_testing()
    account, sessions = figure.account, figure.sessions.all()
    figure.show(editor_state.set_aside(figure))
    for session in sessions:
        account.step_out(session)
        back = [one for one in account.angels if one.id == figure.db.angel]
        if back:
            session.show([Line(f"You are {back[0].key} again.", Tone.GOOD), BLANK])
            account.play(session, back[0])
        else:
            session.show(account.lobby())
    figure.db.area = None


def inside(record: AreaRecord) -> list[Any]:
    """Those who are logged out too."""
    return [
        one for one in ObjectDB.objects.filter(db_typeclass_path=AVATAR) if one.db.area == record.pk
    ]


def put_out(figure: Any, why: str) -> None:
    figure.show([Line(why, Tone.HINT), BLANK])
    leave(figure)


def plain_sheet() -> Sheet:
    return ready_made()[0].sheet(live_rules().book).but(traits=(), focus={}, critical=())
