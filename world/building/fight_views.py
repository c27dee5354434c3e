"""What `prop` and `habit` print by themselves."""

from game.rulebook import RuleBook
from game.rulebook.sections.tactics import Habit
from game.text.english import capital, listed
from game.text.matching import spoken
from game.text.views import Line, Table, Tone, View
from world.building.edits import settable
from world.building.edits.habits import EXAMPLE
from world.building.edits.props import kinds
from world.building.edits.set_value import format_value
from world.building.edits.workspace import Workspace


def props(workspace: Workspace) -> View:
    """Return the table of the kinds of prop, and a line of this room's."""
    book, place = workspace.book, workspace.place
    rows = [(key, spoken(book.prop_moves[key]), book.props[key].about) for key in kinds(book)]
    own = listed(f"the {name} ({kind})" for kind, name in place.props.items())
    hint = "`prop solid dumpster` adds one, and `delete prop solid` removes it."
    return [
        Table(("Kind", "Order", "What it is"), rows),
        Line(f"{place.title} has {own or 'no props'}."),
        Line(hint, Tone.HINT),
    ]


def habits(book: RuleBook) -> View:
    """Return the table of a habit's settings, with the cues and the moves that are anyone's."""
    settings = {one.name: one for one in settable.of_habits()}
    common = (spoken(key) for key, one in book.techniques.items() if one.common)
    return [
        Table(("Setting", "Meaning"), [(name, one.meaning) for name, one in settings.items()]),
        Line(f"For when and unless: {', '.join(settings['when'].choices(book))}."),
        Line(
            "An order is typed as a player would type it, and is aimed at the foe of the moment, "
            "unless it names {other} foe, the {leader}, a {friend} or the {ward}. Besides their "
            f"own moves and the room's props, every NPC has {listed(common)}."
        ),
        Line(f"As in `{EXAMPLE}`.", Tone.HINT),
    ]


def gist(habit: Habit) -> str:
    """Return a habit in one line, as `habit` takes it, less its own words."""
    written = habit.as_written()
    order = written.pop("do", "") or f"announce {written.pop('announce')}"
    written.pop("shows", None)
    settings = (f"{spoken(key)} {format_value(value)}" for key, value in written.items())
    return "; ".join((capital(order), *settings))
