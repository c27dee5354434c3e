"""What `show` prints. Read across, each row is the command that would make it so."""

from collections.abc import Iterator, Mapping

from game.character.gear import Gear
from game.rulebook import RuleBook
from game.text.english import capital
from game.text.matching import spoken, titled
from game.text.views import Block, Line, Table, Tone, View
from world.areas.compass import DIRECTIONS
from world.areas.npc_schema import DEEDS, MOMENTS, ROOM_DEEDS, ROOM_MOMENTS, Trigger
from world.areas.schema import Area
from world.building import fight_views
from world.building.edits import contents, settable, stories, targets
from world.building.edits.set_value import format_value, text_of
from world.building.edits.targets import Subject
from world.building.edits.workspace import Workspace

type Row = tuple[str, str]


def subject_page(workspace: Workspace, subject: Subject) -> View:
    """Return the page for `show`: a subject's settings, and what it holds."""
    known = settable.settings_of(workspace, subject)
    prose = {"description", "about", "name"}
    rows: list[Row] = []
    if subject.kind not in targets.NAMELESS:
        name = known["name"].value if "name" in known else subject.name
        rows.append((_command("name", subject, "="), name or "(none)"))
    if subject.kind not in (*targets.NAMELESS, "block", "incident", "case", "lead", "resort"):
        rows.append((_command("describe", subject, "="), text_of(workspace, subject) or "(none)"))
    unset = []
    for setting in (one for one in known.values() if one.name not in prose):
        command = f"{_command('set', subject)} {setting.name}"
        if isinstance(setting.value, dict) and setting.value:
            entries = setting.value.items()
            rows += [
                (f"{command} {spoken(key)} =", format_value(value, " / ")) for key, value in entries
            ]
        elif setting.value:
            rows.append((command, format_value(setting.value, setting.separator)))
        else:
            unset.append(setting.name)
    view: list[Block] = [Line(_heading(workspace, subject), Tone.TITLE), Table((), rows)]
    if unset:
        example = f"{_command('set', subject)} <which>"
        view.append(Line(f"Not set: {', '.join(unset)}. `{example}` explains any.", Tone.QUIET))
    if parts := list(_parts(workspace, subject)):
        view.append(Table((), parts))
    return [*view, Line(_hint(subject), Tone.HINT)]


def templates(area: Area, book: RuleBook) -> View:
    """Return the list of people that `npc` can start from."""
    rows = [
        (
            spoken(key),
            str(person.sheet(book).max_hp(book)),
            f"{titled(person.tactics)}; {_armed(person.gear(book))}"
            if person.criminal
            else "Honest",
        )
        for key, person in area.everyone.items()
    ]
    hint = "`npc <template>` puts one here, and `npc new <name>` starts from a plain sheet."
    return [Table(("Template", "HP", "In a fight"), rows), Line(hint, Tone.HINT)]


def things(book: RuleBook) -> View:
    """Return the list of kinds that `thing` can make."""
    sections: dict[str, Mapping[str, object]] = {
        "Weapons": book.weapons,
        "Armour": book.armour,
        "Others": {**book.kits, **book.items},
    }
    rows = [(title, ", ".join(map(spoken, cards))) for title, cards in sections.items()]
    hint = (
        "`thing club` puts one here, as does `thing club = crowbar`. `help club` has its figures."
    )
    return [Table((), rows), Line(hint, Tone.HINT)]


def obstacles() -> View:
    """Return the list of templates that `obstacle` can start from."""
    rows = [(key, one.about) for key, one in contents.obstacle_templates().items()]
    hint = "`obstacle safe` puts one here, and `obstacle climb up` bars an exit with one."
    return [Table((), rows), Line(hint, Tone.HINT)]


def incidents(workspace: Workspace) -> View:
    """Return the list of the area's incidents, and of the templates for more."""
    own = [one for one in targets.stories(workspace) if one.kind in ("incident", "complication")]
    rows = [(f"show {one.name}", _gist(one)) for one in own]
    for key, one in stories.templates().incidents.items():
        kind = "with" if any(one.criminals) else "without"
        rows.append((f"incident {key}", f"A template, {kind} criminals"))
    hint = "`incident robbery = a smash and grab` writes one. See also `help incident`."
    return [Table((), rows), Line(hint, Tone.HINT)]


def triggers() -> View:
    """Return the tables of when a trigger can go off, and what it can do."""

    def rows[K: str](words: Mapping[K, str], of_rooms: tuple[str, ...]) -> list[Row]:
        return [
            (word, text + " NPCs only." * (word not in of_rooms)) for word, text in words.items()
        ]

    hint = "As in `trigger lookout enter alarm`, or `trigger thug hurt say Enough!`"
    return [
        Table(("Moment", "It comes when"), rows(MOMENTS, ROOM_MOMENTS)),
        Line(""),
        Table(("Deed", "What happens"), rows(DEEDS, ROOM_DEEDS)),
        Line(hint, Tone.HINT),
    ]


def _armed(gear: Gear) -> str:
    return ", ".join(thing.noun() for thing in gear) or "bare hands"


def _command(verb: str, subject: Subject, then: str = "") -> str:
    return f"{verb} {subject.name} {then}".strip() if subject.name else verb


def _heading(workspace: Workspace, subject: Subject) -> str:
    if subject.kind == "room":
        return f"{subject.title} (room {subject.path[1]})"
    if subject.kind == "npc":
        hp = (
            workspace.area.everyone[subject.model.person]
            .sheet(workspace.book)
            .max_hp(workspace.book)
        )
        return f"{capital(subject.name)} (NPC, {hp} HP)"
    if subject.kind == "step":
        return f"{capital(subject.name)} of the case ({subject.model.do})"
    if subject.kind in ("question", "fact", "beat", "complication"):
        return capital(subject.name)
    if subject.kind in targets.STORIES:
        return f"{capital(subject.model.name)} ({subject.name})"
    where = f" {DIRECTIONS[subject.direction].place}" if subject.direction else ""
    return (
        workspace.area.name
        if subject.kind == "area"
        else f"{capital(subject.name)} ({subject.kind}{where})"
    )


def _parts(workspace: Workspace, subject: Subject) -> Iterator[Row]:
    """Yield a row for each thing that a subject holds, with the command that shows it."""
    if subject.kind == "room" and subject.name:
        yield f"goto {subject.path[1]}", "There, `show` lists what is in it."
    elif subject.kind == "room":
        exits = (
            (way, workspace.place.exits[way]) for way in DIRECTIONS if way in workspace.place.exits
        )
        yield from ((f"link {way}", to) for way, to in exits)
    for one in targets.in_room(workspace, workspace.here):
        if one.of == subject.name and subject.kind in ("room", "npc"):
            yield f"show {one.name}", _gist(one)
    for one in targets.stories(workspace) if subject.kind in ("area", *targets.STORIES) else ():
        if (one.of or "area") == subject.name:
            yield f"show {one.name}", _gist(one)


def _gist(subject: Subject) -> str:
    model = subject.model
    if isinstance(model, Trigger):
        return f"On {model.when}, {model.do} {model.text or model.tactics or ''}".strip()
    if subject.kind == "habit":
        return fight_views.gist(model)
    notes = {
        "npc": lambda: [model.role, "lurks" * model.lurks, "patrols" * bool(model.patrol)],
        "door": lambda: [subject.direction, model.state],
        "thing": lambda: [spoken(model.kind) * bool(model.name)],
        "obstacle": lambda: [model.exit, "hidden" * model.hidden],
        "incident": lambda: [model.name],
        "approach": lambda: [model.how, model.name],
        "complication": lambda: [model.twist, model.beat and model.beat.stake],
        "beat": lambda: [model.when, model.stake],
        "block": lambda: [model.name],
        "case": lambda: [model.name],
        "step": lambda: [model.do, model.person, model.task and model.task.name, model.room],
        "question": lambda: [model.asks],
        "option": lambda: [model.name, *model.marks, model.room],
        "lead": lambda: [model.source, model.person, model.room, model.edge],
        "task": lambda: [model.name, *model.ways],
        "resort": lambda: [model.name],
        "fact": lambda: [f"{spoken(key)} {it}" for key, it in model.as_written().items()],
    }
    kind = "NPC" if subject.kind == "npc" else capital(subject.kind)
    return ", ".join(filter(None, (kind, *notes.get(subject.kind, list)())))


def _hint(subject: Subject) -> str:
    hints = {
        "area": "Add to it with `block`, `incident` or `case`. `area` deals with the whole.",
        "incident": f"`approach` and `beat` add to it, and `delete {subject.name}` removes it all.",
        "beat": f"`beat {subject.of} task` adds to it, and `delete {subject.name}` removes it all.",
        "case": "`step`, `option` and `lead` add to it, and `delete case` removes it all.",
        "question": f"`option` adds to it, and `delete {subject.name}` removes it all.",
        "lead": f"`way` and `fact` add to it, and `delete {subject.name}` removes it all.",
        "room": "Add to it with `dig`, `detail`, `prop`, `npc`, `thing`, `door`, `obstacle` or "
        "`trigger`.",
        "npc": f"Also `trigger {subject.name} ...` and `habit {subject.name} ...`, and `copy`, "
        "`move` or `delete` them.",
        "habit": f"`move {subject.name} to 1` puts it first, and `delete` removes it.",
        "thing": "You can also `copy`, `move` or `delete` it.",
    }
    return hints.get(subject.kind, f"`delete {subject.name}` removes it.")
