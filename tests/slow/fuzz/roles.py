"""Who types the lines: each rank, in each state that changes what a command does."""

from collections.abc import Callable
from dataclasses import dataclass

from game.combat.protocol import Status
from tests.slow.fuzz.stage import ADMIN, BUILDER, OWNER, PLAYER, RINGS, refresh
from tests.support.building import THREE_ROOMS
from tests.support.harness import PASSWORD
from typeclasses.builders import BuilderAvatar
from world.city import police
from world.records import sanctions
from world.records.models import Member
from world.runtime import clock
from world.staff import moderation
from world.staff.roles import PERMISSIONS, RANKS

FURNISHED = ("npc thug", "thing knife", "door north", "detail crate = A crate.")


@dataclass(frozen=True)
class Role:
    """A line may take them out of it. Once it no longer `holds`, they `enter` it again."""

    name: str
    rank: int
    holds: Callable
    enter: Callable
    # Forms of their own, for what is no command.
    forms: tuple[str, ...] = ()
    # The chance, at each line, that they enter it afresh anyway.
    restlessness: float = 0


def log_in(stage, me, rank):
    if me.session.account:
        return
    if rank == OWNER:
        stage.game.owner(me)
        return
    me.type(f"create Zed{next(stage.numbers)} {PASSWORD}")
    if rank != PLAYER:
        me.session.account.permissions.add(PERMISSIONS[RANKS[rank]])


def is_angel(me):
    return bool(me.angel) and not isinstance(me.angel, BuilderAvatar)


def is_free(me):
    angel = me.angel
    return is_angel(me) and not (angel.combat or angel.beaten or police.time_left(angel))


def is_beside_vic(me):
    return is_free(me) and me.angel.location.find("Vic")


def is_fighting(me):
    return is_angel(me) and me.angel.combat and not me.angel.out_cold


def is_building(me):
    return isinstance(me.angel, BuilderAvatar) and me.angel.ghost and not me.angel.db.editor


def stand(stage, me, room):
    """As an Angel at peace, with Vic beside them unless there are criminals."""
    if isinstance(me.angel, BuilderAvatar):
        me.angel.db.editor = None
        me.angel.stop_testing()
        me.type("area leave")
    if not me.angel:
        me.type("discard draft", "play" + "".join(f" {one.key}" for one in angels(me)[:1]))
    if not me.angel:
        me.type(f"quickstart {stage.chance.randint(1, 8)}")
    if is_angel(me):
        refresh(me.angel)
        if not list(me.angel.gear):
            me.holds("first-aid-kit", "stick", "vest", place="pack")
        room = stage.game.thing(room) if isinstance(room, str) else room
        me.angel.move_to(room, quiet=True)
        if stage.vic.sessid in stage.game.sessions and not room.criminals:
            stage.vic.angel.move_to(room, quiet=True)


def angels(me):
    return me.session.account.angels


def at_peace(stage, me):
    stand(stage, me, stage.chance.choice(["dojo", "market", "clinic"]))


def anywhere(stage, me):
    stand(stage, me, stage.chance.choice(stage.rooms()))


def in_the_street(stage, me):
    room = stage.game.thing(stage.chance.choice(["alley", "warehouse", "underpass"]))
    for one in room.people:
        if not one.is_player:
            refresh(one)
    stand(stage, me, room)
    me.type("attack")


def bout(name):
    def enter(stage, me):
        rex = stage.partner()
        refresh(rex.angel)
        for one in stage.game.thing(RINGS[name]).people:
            if one.combat:
                one.combat.dismiss(one)
        stand(stage, me, RINGS[name])
        rex.angel.move_to(stage.game.thing(RINGS[name]), quiet=True)
        me.type("spar Rex")
        rex.type(f"accept {me.angel and me.angel.key}")

    def holds(me):
        return is_fighting(me) and me.angel.combat.rules.name == name

    return Role(f"in a bout of {name}", PLAYER, holds, enter)


def beaten(stage, me):
    stand(stage, me, "street")
    if is_angel(me):
        me.angel.body.change(me.angel.body.state.down(Status.UNCONSCIOUS, clock.now() + 60))
        me.angel.settle()


def jailed(stage, me):
    stand(stage, me, "street")
    if is_angel(me):
        me.holds("handgun", place="pack")
        police.frisk(me.angel, "The police stop {a}")


def muted(stage, me):
    at_peace(stage, me)
    if not is_muted(me):
        moderation.mute(stage.max.session.account, me.session.account.key, "")


def is_muted(me):
    return bool(sanctions.on_account(sanctions.Kind.MUTE, me.session.account.id))


def in_a_crew(stage, me):
    at_peace(stage, me)
    rex = stage.partner()
    refresh(rex.angel)
    me.type(f"crew start Crew {next(stage.numbers)}")
    rex.type("crew leave")
    me.type("crew invite Rex")
    rex.type("crew accept")
    me.type("hq fund 3000", "hq buy room")


def is_in_a_crew(me):
    return is_free(me) and Member.objects.filter(angel=me.angel).exists()


def in_a_draft(stage, me):
    if isinstance(me.angel, BuilderAvatar):
        me.angel.db.editor = None
        me.angel.stop_testing()
        return
    if me.angel:
        refresh(me.angel)
    me.type(f"build blank Shed {next(stage.numbers)}", *THREE_ROOMS[1:], *FURNISHED)


def in_a_draft_typing(line):
    def enter(stage, me):
        in_a_draft(stage, me)
        me.type(line)

    return enter


def tuning(stage, me):
    """With a draft of the rules, and a fight to see to."""
    bout(stage.chance.choice(list(RINGS))).enter(stage, me)
    me.type("rules set luck.per-win 3")


def is_avatar(me):
    return isinstance(me.angel, BuilderAvatar)


EDITOR = (
    "<words>",
    "/edit <number> <words>",
    "/delete <number>",
    "/list",
    "/clear",
    "/<what>",
    ".",
)
GUEST = Role("not logged in", PLAYER, lambda me: not me.session.account, lambda stage, me: None)
# The lowest ranks come first, since the highest may do anything to the stage.
ROLES = (
    GUEST,
    Role(
        "with no Angel",
        PLAYER,
        lambda me: not (me.angel or me.session.account.player.draft),
        lambda stage, me: me.type("discard draft"),
        ("<number> [<name>]",),
    ),
    Role(
        "making an Angel",
        PLAYER,
        lambda me: not me.angel and me.session.account.player.draft,
        lambda stage, me: me.type("new"),
    ),
    Role("at peace", PLAYER, is_beside_vic, at_peace),
    Role("about the city", PLAYER, is_angel, anywhere, restlessness=0.1),
    Role(
        "in a street fight",
        PLAYER,
        lambda me: is_fighting(me) and me.angel.combat.kind.in_earnest,
        in_the_street,
    ),
    *map(bout, RINGS),
    Role("beaten", PLAYER, lambda me: is_angel(me) and me.angel.beaten, beaten),
    Role("jailed", PLAYER, lambda me: is_angel(me) and police.time_left(me.angel), jailed),
    Role("muted", PLAYER, lambda me: is_free(me) and is_muted(me), muted),
    Role("in a crew", PLAYER, is_in_a_crew, in_a_crew),
    Role("a builder", BUILDER, is_free, at_peace),
    Role("in a draft", BUILDER, is_building, in_a_draft),
    Role(
        "in the editor",
        BUILDER,
        lambda me: is_avatar(me) and me.angel.db.editor,
        in_a_draft_typing("describe"),
        EDITOR,
    ),
    Role(
        "in a playtest",
        BUILDER,
        lambda me: is_avatar(me) and not (me.angel.ghost or me.angel.db.editor),
        in_a_draft_typing("playtest here"),
    ),
    Role("an admin", ADMIN, is_free, at_peace),
    Role("an admin in a bout", ADMIN, is_fighting, tuning),
    Role("the owner", OWNER, is_free, at_peace),
)
