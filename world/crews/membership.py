"""Starting, joining and leaving a crew."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from django.db import transaction

from game.text.matching import match_names
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world import signals
from world.accounts import contact
from world.characters.body import saving
from world.characters.online import angel_in_play
from world.crews import headquarters
from world.crews import lookup as crews
from world.records.models import Crew, Invitation, Member
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character

LONGEST_NAME = 30

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9 '&.-]+")


def page(angel: Character) -> View:
    """Return what `crew` shows: the table of members, or else any invitations."""
    if not (mine := crews.find_membership(angel)):
        offers = [Line(_offer(one.crew), Tone.HINT) for one in invitations(angel)]
        text = "You are in no crew. `crew start <name>` begins one, and one Angel is enough."
        return [Line(text), *offers]
    members = list(mine.crew.members.all())
    rows = [
        (
            member.angel.key + " (leader)" * (member is members[0]),
            f"${member.stake:,}",
            member.follows.key if member.follows else "",
            member.angel.whereabouts if member.angel.location else "Away",
        )
        for member in members
    ]
    hint = "`crew invite <player>`, `crew say <words>` and `follow <angel>`. `hq plans` is a goal."
    return [
        Line(mine.crew.name, Tone.TITLE),
        Table(("Angel", "In the pot", "Follows", "Where"), rows),
        Line(hint, Tone.HINT),
    ]


def start(angel: Character, typed: str) -> str:
    """Create a crew with this Angel as its leader, and return the confirmation."""
    _check_unattached(angel)
    contact.check_unmuted(angel.account)
    name = " ".join(typed.split())
    if not (_NAME.fullmatch(name) and len(name) <= LONGEST_NAME):
        raise Refusal(
            f"A crew's name is 2 to {LONGEST_NAME} letters, digits and spaces, as in "
            "`crew start Night Shift`."
        )
    if Crew.objects.filter(name__iexact=name).exists():
        raise Refusal(f"There is a crew called {name} already. Choose another name.")
    with transaction.atomic():
        _enrol(angel, Crew.objects.create(name=name))
    return f"You have started {name}. `crew invite <player>` asks someone in."


def invite(angel: Character, typed: str) -> str:
    """Invite an online Angel to the crew, and return the confirmation."""
    crew, guest = crews.membership(angel).crew, angel_in_play(typed)
    if guest not in guest.account.angels:
        raise Refusal(f"{guest.key} is building. Ask again when they are an Angel.")
    if crews.find_membership(guest):
        raise Refusal(f"{guest.key} is in a crew already, and an Angel has only one.")
    _check_not_full(crew)
    if any(one.crew == crew for one in invitations(guest)):
        raise Refusal(f"{guest.key} has been asked already. Give them time to answer.")
    # An invitation carries the crew's name, which a player wrote.
    contact.speak(angel.account, f"crew invite {guest.key}", contact.named(guest))
    until = clock.now() + live_rules().book.crews.invitation
    Invitation.objects.filter(until__lte=clock.now()).delete()
    Invitation.objects.create(angel_id=guest.id, crew=crew, until=until)
    guest.show([Line(f"{angel.key} has a word with you. {_offer(crew)}", Tone.HINT)])
    return f"You ask {guest.key} to join {crew.name}."


def invitations(angel: Character) -> list[Invitation]:
    """Return an Angel's invitations that have not expired, the latest last."""
    return list(Invitation.objects.filter(angel=angel.id, until__gt=clock.now()).order_by("pk"))


def accept(angel: Character, typed: str) -> str:
    """Join the crew that `typed` names, or else that of the latest invitation."""
    _check_unattached(angel)
    offers = {one.crew.name: one.crew for one in invitations(angel)}
    if not (names := match_names(typed, offers) if typed else list(offers)):
        raise Refusal("No such invitation stands. Any member can `crew invite` you.")
    crew = offers[names[-1]]
    _check_not_full(crew)
    _enrol(angel, crew)
    crews.tell_crewmates(angel, f"{angel.key} has joined {crew.name}.")
    return f"You have joined {crew.name}. `crew` lists them, and `follow <angel>` keeps up."


def decline(angel: Character) -> str:
    """Turn down every invitation, and tell the crews that sent them."""
    if not (offers := invitations(angel)):
        raise Refusal("No crew has asked you in. `crew start <name>` begins one of your own.")
    Invitation.objects.filter(angel=angel.id).delete()
    members = (member for offer in offers for member in crews.members_of(offer.crew))
    for one in contact.audience(members, angel):
        one.show([Line(f"{angel.key} will not be joining the crew.", Tone.HINT)])
    return "You say thank you, but no."


def leave(angel: Character, typed: str) -> str:
    """Leave the crew, and return the confirmation.

    The last of a crew with a headquarters must type its name, since leaving ends them both.
    """
    mine = crews.membership(angel)
    crew, last = mine.crew, mine.crew.members.count() == 1
    if last and crew.owns and typed.lower() != crew.name.lower():
        raise Refusal(
            "You are the last of the crew, so its headquarters would go too, and what was spent on "
            f"it. If you mean that, type `crew leave {crew.name}`."
        )
    _check_can_go(angel)
    crews.tell_crewmates(angel, f"{angel.key} has left {crew.name}.")
    remove_member(angel)
    return f"You have left {crew.name}{', and that is the end of it' * last}.{_refund(mine)}"


def remove(leader: Character, typed: str) -> str:
    """Put a crewmate out of the crew, which only its leader may do."""
    crew, angel = crews.membership(leader).crew, crews.crewmate_called(leader, typed)
    if (first := crews.members_of(crew)[0]) is not leader:
        raise Refusal(f"That is for {first.key}, who leads the crew. You can `crew leave`.")
    _check_can_go(angel)
    news = f"{leader.key} has put you out of {crew.name}.{_refund(crews.membership(angel))}"
    remove_member(angel)
    angel.show([Line(news, Tone.BAD)])
    crews.tell_crewmates(leader, f"{leader.key} has put {angel.key} out of the crew.")
    return f"You have put {angel.key} out of {crew.name}."


def remove_member(angel: Character) -> None:
    """Take an Angel out of their crew, if any, and refund their stake. Delete an empty crew."""
    if not (member := crews.find_membership(angel)):
        return
    headquarters.evict(angel, crew := member.crew)
    with saving({angel: angel.body.state.gaining(cash=member.stake)}):
        member.delete()
        Member.objects.filter(follows=angel.id).update(follows=None)
        if not crew.members.exists():
            signals.crew_ended.send(crew.pk)
            headquarters.delete_area(crew)
            crew.delete()


def _enrol(angel: Character, crew: Crew) -> None:
    with transaction.atomic():
        Member.objects.create(angel_id=angel.id, crew=crew)
        Invitation.objects.filter(angel=angel.id).delete()


def _offer(crew: Crew) -> str:
    return f"There is a place for you in {crew.name}. Type `crew accept` or `crew decline`."


def _refund(member: Member) -> str:
    return f" You take your ${member.stake:,} out of the pot." * bool(member.stake)


def _check_unattached(angel: Character) -> None:
    if member := crews.find_membership(angel):
        raise Refusal(f"You are in {member.crew.name} already. First `crew leave`.")


def _check_not_full(crew: Crew) -> None:
    if crew.members.count() >= (size := live_rules().book.crews.size):
        raise Refusal(f"{crew.name} is full: a crew has {size} at most. Someone must leave first.")


def _check_can_go(angel: Character) -> None:
    if angel.combat:
        raise Refusal(f"{angel.key} is in a fight. It can wait until that is over.")
