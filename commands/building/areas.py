"""Making an area, and all that is done with one as a whole."""

from __future__ import annotations

import re
import secrets
from typing import TYPE_CHECKING, Any

from django.conf import settings

from commands.base import Result, VerbCommand
from commands.building.base import BuilderCommand, with_name
from game.text.controls import Button, Controls
from game.text.english import choices, counted, listed
from game.text.matching import fold, match_names
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Table, Tone, View
from typeclasses.builders import BuilderAvatar
from world import areas
from world.areas import maps
from world.areas.blueprints import schema as blueprints
from world.areas.text import LONGEST_KEY, slug
from world.building import (
    avatar,
    drafts,
    import_export,
    jobs,
    publishing,
    reports,
    sharing,
    simulation,
)
from world.building.edits import rooms
from world.records.areas import State, placed_as
from world.records.models import AreaRecord
from world.records.rulebooks import live_rules
from world.runtime import durations
from world.runtime import jobs as runtime_jobs

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession

BLANK_AREA = "blank"
SEEDS = 100_000
HISTORY = 15

_OPTION = re.compile(r"(?:^|\s+)(?:--)?(size|gang|difficulty|seed)(?:\s*=\s*|\s+)(\S+)$", re.I)


class CmdBuild(BuilderCommand):
    """Make a draft area from a blueprint, and go into it.

    Usage:
      build <blueprint> <name> [<option> <value> ...]
      build blank <name>

    By itself it lists the blueprints and the options, which are `size`, `gang`, `difficulty` and
    `seed`: `build warehouse Pier Nine size small difficulty easy`. Each seed gives another place.
    See `help building`.
    """

    key = "build"

    async def run(self) -> View:
        folder = settings.DEPLOYMENT.data / "blueprints"
        if not self.args:
            return _catalogue(
                await runtime_jobs.run(jobs.catalogue, live_rules().book, folder=str(folder))
            )
        kind, _, name = self.args.partition(" ")
        kinds = [*blueprints.files(folder), BLANK_AREA]
        if len(found := match_names(kind, kinds)) != 1:
            raise Refusal(f"There is no blueprint called '{kind}'. There is {choices(kinds)}.")
        name, options = _options(name)
        if not name:
            raise Refusal(f"Give it a name too, as in `build {found[0]} Pier Nine`.")
        if len(name) > LONGEST_KEY:
            raise Refusal(
                f"Keep its name to {LONGEST_KEY} characters, so that its rooms can use it."
            )
        drafts.new_key(self.account, name)
        publishing.check_name(name, "", "Choose another name.")
        _check_can_enter(self.session)
        document = rooms.blank(name)
        if found[0] != BLANK_AREA:
            self.session.show([Line("Building...", Tone.QUIET)])
            order = {"folder": str(folder), "blueprint": found[0], "name": name, **options}
            document = await runtime_jobs.run(jobs.build, live_rules().book, **order)
            name = document["name"]
        record = await drafts.create(self.account, name, document, f"Built it from {found[0]}.")
        made = f"{name} is a draft of {counted(len(document['rooms']), 'room')}."
        self.session.show([Line(f"{made} {document.get('about', '')}".strip(), Tone.GOOD), BLANK])
        avatar.enter(self.account, self.session, record)
        hint = (
            "`map` draws it, and `show` lists what you can change. `area test` gives the odds, "
            "`playtest` lets you try them, and `area publish` opens it to players."
        )
        if found[0] == BLANK_AREA:
            hint = "`describe` this room, and `dig` the next. `show` lists what you can change."
        return [BLANK, Line(hint, Tone.HINT)]


def _options(typed: str) -> tuple[str, dict[str, Any]]:
    options: dict[str, Any] = {}
    while found := _OPTION.search(typed):
        options.setdefault(found[1].lower(), found[2])
        typed = typed[: found.start()]
    seed = options.get("seed", str(secrets.randbelow(SEEDS)))
    if not re.fullmatch("[0-9]{1,18}", seed):
        raise Refusal("A seed is a whole number, as in `seed 7`.")
    return typed.strip(" ,").strip('"'), options | {"seed": int(seed)}


def _check_can_enter(session: ServerSession) -> None:
    if session.puppet and not avatar.is_avatar(session.puppet):
        session.puppet.check_free()


def _catalogue(known: dict[str, dict[str, str]]) -> View:
    kinds = [*known["blueprints"].items(), (BLANK_AREA, "One empty room, to dig from.")]
    options = [
        ("size", listed(blueprints.SIZES, "or")),
        ("difficulty", listed(known["difficulties"], "or")),
        *((f"gang {key}", about) for key, about in known["gangs"].items()),
        ("seed", "Any number. The same one gives the same place."),
    ]
    hint = "As in `build alley Crook Lane`, or `build shop Fong's size small`."
    return [
        Table(("Blueprint", "What it is"), kinds),
        BLANK,
        Table(("Option", "Values"), options),
        Line(hint, Tone.HINT),
    ]


class CmdArea(BuilderCommand, VerbCommand):
    """See to an area as a whole. By itself, it sums up the one that you are in.

    Usage:
      area list
      area edit <area>
      area leave
      area rooms
      area check [<file>]
      area test
      area publish [<street>] [<direction>]
      area withdraw
      area streets
      area history [<how many>]
      area export
      area import <file> [as <name>]
      area files
      area download [<area>]
      area upload
      area copy [<area>] = <name>
      area share <builder>
      area unshare <builder>
      area delete <area> for good

    `area check` finds whatever would keep it from being published, and `area test` gives the odds
    of each fight. `area publish` joins it to a street, and `area streets` lists those that have
    room. `area withdraw` closes it again. Neither harms anyone inside, or cuts a fight short.

    Files are YAML, in the `areas` folder of the game's data. Importing replaces the draft that has
    the file's name, which `undo` takes back, or else makes a new one. On the web page, the
    Areas tab downloads and uploads them instead. See `help building`.
    """

    key = "area"
    aliases = ["areas"]
    bare = ("list", "leave", "rooms", "test", "streets", "files", "upload")

    def otherwise(self) -> Result:
        if self.args:
            raise self.no_such_verb("To make an area, `build` it.")
        return self._sum_up() if self._inside and self.cmdstring == "area" else self.do_list()

    @property
    def _inside(self) -> bool:
        return avatar.is_avatar(self.session.puppet)

    @property
    def record(self) -> AreaRecord:
        if not isinstance(builder := self.session.puppet, BuilderAvatar):
            raise Refusal("First go into an area. `area edit <area>` does, and `build` makes one.")
        return builder.record

    @property
    def named(self) -> AreaRecord:
        """The area that the rest of the line names, or else the one that they are in."""
        return drafts.find_area(self.account, self.rest) if self.rest else self.record

    async def _sum_up(self) -> View:
        record = self.record
        area = await drafts.area_of(record)
        faults = len(await publishing.faults(area))
        rows = [
            ("Key", record.key),
            ("State", publishing.status_line(record)),
            (
                "Size",
                f"{counted(len(area.rooms), 'room')}, "
                f"{len(simulation.encounters(area))} with fights",
            ),
            ("Faults", f"{faults}, which `area check` lists" if faults else "None"),
            ("Builders", listed(one.key for one in (record.owner, *record.shared.all()) if one)),
        ]
        hint = "`help area` lists what you can do with it, and `show area` what you can change."
        return [Line(area.name, Tone.TITLE), Table((), rows), Line(hint, Tone.HINT)]

    def do_list(self) -> View:
        rows = [
            (one.key, one.owner.key if one.owner else "", "published" if one.frontage else "draft")
            for one in drafts.editable_by(self.account)
        ]
        if not rows:
            return [Line("You have no areas yet. `build` lists what you can make.")]
        hint = "`area edit <area>` goes into one."
        files = Controls([Button(f"Download {key}", f"area download {key}") for key, *_ in rows])
        return [Table(("Area", "Owner", "State"), rows), Line(hint, Tone.HINT), files]

    async def do_edit(self) -> None:
        mine = drafts.editable_by(self.account)
        typed = self.rest or (mine[0].key if len(mine) == 1 else self.wanted("an area's name"))
        record = drafts.find_area(self.account, typed)
        await drafts.area_of(record)
        avatar.enter(self.account, self.session, drafts.find_area(self.account, record.key))

    def do_leave(self) -> None:
        if not isinstance(builder := self.session.puppet, BuilderAvatar):
            raise Refusal("You are not in a draft. `area edit <area>` goes into one.")
        avatar.leave(builder)

    async def do_rooms(self) -> View:
        area = await drafts.area_of(self.record)
        return [maps.listing(area, area.rooms)]

    async def do_check(self) -> View:
        if self.rest:
            return await import_export.check(self.rest)
        area = await drafts.area_of(self.record)
        warnings = reports.warnings(area, await publishing.warnings(area))
        if found := await publishing.faults(area):
            return [*warnings, *reports.faults(area, found)]
        placed = placed_as(self.record.pk)
        publishing.check_name(area.name, placed, "First `name area = <name>`.")
        sound = f"{area.name} has no faults. `area publish` opens it to players."
        return [*warnings, Line(sound, Tone.GOOD)]

    async def do_test(self) -> View:
        area = await drafts.area_of(self.record)
        if not (fights := len(simulation.encounters(area))):
            raise Refusal("There are no criminals here to fight. `npc` lists some.")
        self.session.show(
            [Line(f"Playing {counted(fights, 'fight')} many times over...", Tone.QUIET)]
        )
        results = await runtime_jobs.run(jobs.simulate, live_rules().book, document=area.document())
        return reports.odds(area, (simulation.Odds(**one) for one in results))

    async def do_publish(self) -> View:
        return await publishing.publish(self.account, self.record, self.rest)

    async def do_withdraw(self) -> View:
        return await publishing.withdraw(self.account, self.named)

    def do_streets(self) -> View:
        return publishing.lots()

    def do_history(self) -> View:
        if not re.fullmatch("[0-9]{0,3}", self.rest):
            raise Refusal("Give a number up to 999, as in `area history 50`.")
        edits = self.record.edits.defer("changes").reverse()[: int(self.rest or HISTORY)]
        rows = [
            (
                durations.stamp(one.made),
                one.account.key if one.account else "",
                one.summary + " (Undone.)" * (one.state in (State.UNDONE, State.DROPPED)),
            )
            for one in reversed(edits)
        ]
        return [Table(("When (UTC)", "Who", "What"), rows)]

    async def do_export(self) -> View:
        return [Line(await import_export.export(self.named), Tone.GOOD)]

    async def do_import(self) -> View:
        typed = self.wanted("a file's name")
        renamed = not import_export.FOLDER.matches(typed) and re.fullmatch(
            "(.+) as (.+)", typed, re.I
        )
        file, name = renamed.groups() if renamed else (typed, "")
        _check_can_enter(self.session)
        record, view = await import_export.import_area(self.account, file, name)
        self.session.show(view)
        if record and not (self._inside and self.record == record):
            avatar.enter(self.account, self.session, record)
        return []

    async def do_download(self) -> View:
        if not self.session.is_page:
            raise Refusal("That is for the web page. Here, `area export` writes the file.")
        return [await import_export.as_file(self.named)]

    async def do_upload(self) -> View:
        file, self.session.attachment = self.session.attachment, None
        if not file:
            raise Refusal("Choose a file in the web page's Areas tab, or use `area import`.")
        record, view = await import_export.import_area(self.account, file, "")
        edit = [Line(f"`area edit {record.key}` goes into it.", Tone.HINT)] if record else []
        return [*view, *edit]

    def do_files(self) -> View:
        return import_export.FOLDER.listing()

    async def do_copy(self) -> None:
        source, name = with_name(f" {self.rest}")
        if not name:
            raise Refusal("Name the copy, as in `area copy = Pier Ten`.")
        _check_can_enter(self.session)
        if key := drafts.shipped_key(source):
            area = areas.shipped(key)
        else:
            area = await drafts.area_of(
                drafts.find_area(self.account, source) if slug(source) else self.record
            )
        summary = f"Copied it from {area.name}."
        record = await drafts.create(self.account, name, area.document() | {"name": name}, summary)
        self.session.show(
            [Line(f"{name} is a new draft, just like {area.name}.", Tone.GOOD), BLANK]
        )
        avatar.enter(self.account, self.session, record)

    def do_share(self) -> View:
        name = self.wanted("a builder's name").removeprefix("with ")
        return [Line(sharing.share(self.account, self.record, name), Tone.GOOD)]

    def do_unshare(self) -> View:
        name = self.wanted("a builder's name").removeprefix("with ")
        return [Line(sharing.unshare(self.account, self.record, name), Tone.GOOD)]

    async def do_delete(self) -> View:
        typed = fold(self.rest).removesuffix("for good").strip()
        record = drafts.find_area(self.account, typed) if typed else self.record
        drafts.check_owner(self.account, record)
        if record.frontage:
            raise Refusal(f"It is published. First `area withdraw {record.key}`.")
        if slug(typed) != record.key or typed == fold(self.rest):
            raise Refusal(
                f"That cannot be undone. If you mean it: `area delete {record.key} for good`"
            )
        wrote = await import_export.export(record)
        await drafts.delete(self.account, drafts.find_area(self.account, record.key))
        return [Line(f"{record.key} is deleted, but for a last copy. {wrote}")]


AREAS = (CmdBuild, CmdArea)
