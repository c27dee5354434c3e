"""The GMCP messages that a client may send. Any other name, or malformed data, is ignored."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, Literal

from django.conf import settings
from evennia.utils import logger
from pydantic import Base64Bytes, BaseModel, Field, TypeAdapter, ValidationError
from twisted.internet.defer import Deferred

from game.text.controls import Press
from game.text.matching import one_line
from game.text.refusal import Refusal
from game.text.views import Line, Tone
from server.portal.telnet_clients import LONGEST_NAME
from world.accounts import login
from world.building.import_export import Attachment

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession

type Handler = Callable[[ServerSession, Any], None]
type Short = Annotated[str, Field(max_length=300)]

# These may hold more than a typed line can, and each has a limit of its own.
_LONG_FIELDS = ("description = ", "background = ")


def hear(session: ServerSession, name: str, data: str) -> None:
    """Check a client's message against its schema, and run its handler."""
    name = name.lower()
    if name not in _REQUESTS or (name.startswith("page.") and not session.is_page):
        return
    schema, handle = _REQUESTS[name]
    try:
        request = schema.validate_json(data or "null")
    except ValidationError:
        return
    try:
        handle(session, request)
    except Refusal as refusal:
        session.show([Line(str(refusal), Tone.REFUSAL)])


def _modules(listed: list[str]) -> list[str]:
    """Return the names of packages without their versions, as in `Char 1`: each has only one."""
    return [one.split()[0].lower() for one in listed if one.strip()]


def _hello(session: ServerSession, hello: dict[str, Any]) -> None:
    said = {key.lower(): value for key, value in hello.items()}
    name = one_line(f"{said.get('client', '')} {said.get('version', '')}")[:LONGEST_NAME]
    session.protocol_flags["CLIENTNAME"] = name


def _set(session: ServerSession, listed: list[str]) -> None:
    session.feed.support(_modules(listed))


def _add(session: ServerSession, listed: list[str]) -> None:
    session.feed.support([*session.feed.modules, *_modules(listed)])


def _remove(session: ServerSession, listed: list[str]) -> None:
    gone = set(_modules(listed))
    session.feed.support([one for one in session.feed.modules if one not in gone])


def _ping(session: ServerSession, _: object) -> None:
    session.feed.post("Core.Ping")
    session.outbox.answer()


def _target(session: ServerSession, name: str) -> None:
    session.feed.target = name
    session.refresh()


def _resume(session: ServerSession, token: str) -> None:
    if not (session.logged_in or session.is_busy):
        session.wait_for(Deferred.fromCoroutine(_come_back(session, token)))


async def _come_back(session: ServerSession, token: str) -> None:
    try:
        await login.resume(session, token)
    except Refusal as refusal:
        session.feed.post("Page.Refused", str(refusal))
    except Exception:
        # The session takes no more lines until this has ended well.
        logger.log_trace()


class _Seen(BaseModel):
    fight: int | None = None
    round: int = 0


def _seen(session: ServerSession, seen: _Seen) -> None:
    if session.puppet:
        session.puppet.bookmark.move_to(seen.fight, seen.round)


class _Question(BaseModel):
    # "door" is the login form. A page left open through an upgrade still sends that word.
    desk: Literal["story", "chat", "door", "lobby", "rules", "areas"]
    line: str
    number: int | None = None
    stamp: Short = ""


def _ask(session: ServerSession, question: _Question) -> None:
    line, press = question.line, Press(question.desk, question.number, question.stamp)
    if len(line) > settings.MAX_CHAR_LIMIT and not line.startswith(_LONG_FIELDS):
        session.answer(press, [Line(settings.MAX_CHAR_LIMIT_WARNING, Tone.REFUSAL)])
        session.feed.post("Page.Done", press.address)
    else:
        session.take(one_line(line), press)


class _Piece(BaseModel):
    name: Short
    size: int
    first: bool
    data: Base64Bytes


def _attach(session: ServerSession, piece: _Piece) -> None:
    if not (session.account and session.account.builds):
        raise Refusal("Only builders can upload areas. An admin can make you one.")
    if piece.first:
        session.attachment = Attachment(one_line(piece.name), piece.size)
    if session.attachment:
        session.attachment.extend(piece.data)


# Each request by its name in lower case, with the type of its data and its handler.
_REQUESTS: dict[str, tuple[TypeAdapter[Any], Handler]] = {
    "core.hello": (TypeAdapter(dict[str, Any]), _hello),
    "core.supports.set": (TypeAdapter(list[str]), _set),
    "core.supports.add": (TypeAdapter(list[str]), _add),
    "core.supports.remove": (TypeAdapter(list[str]), _remove),
    "core.ping": (TypeAdapter(Any), _ping),
    "angels.fight.target": (TypeAdapter(Short), _target),
    "page.resume": (TypeAdapter(Short), _resume),
    "page.seen": (TypeAdapter(_Seen), _seen),
    "page.ask": (TypeAdapter(_Question), _ask),
    "page.attach": (TypeAdapter(_Piece), _attach),
}
