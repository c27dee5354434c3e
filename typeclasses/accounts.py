"""A player's account, and the making of its character."""

from typing import Any

from django.conf import settings
from django.db import transaction
from evennia.accounts.accounts import DefaultAccount
from evennia.utils.create import create_object

from game.views import BLANK, Line, Table, Tone, View
from typeclasses import areas
from typeclasses.body import Body
from typeclasses.naming import checked_name
from world.angels import Angel, ready_made
from world.records import things
from world.records.rulebooks import live_rules


class Account(DefaultAccount):
    @property
    def angel(self) -> Any:
        return next(iter(self.characters), None)

    def at_post_login(self, session: Any = None, **kwargs: Any) -> None:
        if angel := self.angel:
            session.show([Line(f"Welcome back, {angel.key}.", Tone.GOOD), BLANK])
            self.play(session, angel)
        else:
            session.show([Line(f"Welcome, {self.key}.", Tone.GOOD), BLANK, *angels_on_offer()])

    def at_disconnect(self, reason: str | None = None, **kwargs: Any) -> None:
        """There is no channel to tell."""

    def play(self, session: Any, character: Any) -> None:
        self.puppet_object(session, character)
        # The Portal must know the puppet, to hand it back to a Server that has crashed.
        session.sessionhandler.session_portal_sync(session)

    def make_angel(self, angel: Angel, name: str) -> Any:
        name = checked_name(name, self)
        with transaction.atomic():
            character = create_object(
                settings.BASE_CHARACTER_TYPECLASS,
                name,
                home=areas.dojo(),
                locks=f"puppet:pid({self.id})",
                attributes=[("desc", angel.description), ("creator_id", self.id)],
            )
            book = live_rules().book
            character.body = Body.create(character.id, angel.sheet(book), book.money.start)
            for thing in angel.gear(book):
                things.make(character.id, thing)
            self.characters.add(character)
        return character

    def bury(self, angel: Any) -> None:
        """Under permanent death, the account is left free to choose again."""
        sessions, name = angel.sessions.all(), angel.key
        self.unpuppet_object(sessions)
        self.characters.remove(angel)
        angel.delete()
        for session in sessions:
            session.sessionhandler.session_portal_sync(session)
            session.show([Line(f"{name} is dead, for good.", Tone.BAD), BLANK, *angels_on_offer()])


def angels_on_offer() -> View:
    book = live_rules().book
    rows = [
        (
            str(number),
            angel.title,
            angel.style or "",
            str(angel.sheet(book).max_hp(book)),
            angel.about,
        )
        for number, angel in enumerate(ready_made(), 1)
    ]
    hint = (
        "Type `quickstart <number>` to be that Angel, or `quickstart <number> <name>` to take a "
        "street name. The choice is for good, but `spar as <number>` lets you try any of them. "
        "Nobody starts with a weapon: they must be found, or taken."
    )
    return [
        Table(("No.", "Angel", "Style", "HP", "In a fight"), rows),
        BLANK,
        Line(hint, Tone.HINT),
    ]
