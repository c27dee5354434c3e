"""Playing a case by what `hint` says of it."""

import re

from world.areas.live import districts
from world.city.cases import hints
from world.city.cases import progress as cases


def follow_hints(game, player, district):
    """Type each command up to the raid, but for the walking and the hunt for a prisoner.

    Returns all that was advised, which ends with the `raid` that is yet to be typed.
    """
    angel, area, typed = player.angel, districts.every()[district], []
    cases.tip_off(angel, district, area.district.gang)
    for _ in range(80):
        advice = hints.advice(angel, cases.open_case(angel, district))
        command = re.findall("`(.*?)`", advice)[0]
        if "`scanner`" in advice:
            assert cases.clue(angel, district, area.district.gang)
        elif command.startswith("travel "):
            rooms = area.public.rooms
            named = (key for key in rooms if command == f"travel {rooms[key].title}")
            angel.location = game.thing(f"{district}:{next(named, area.entrance)}")
        elif command.startswith("raid"):
            return [*typed, command]
        else:
            player.type(command)
            typed.append(command)
    raise AssertionError(f"The hints go round in a circle: {typed[-5:]}")


def _task(name, **ways):
    said = {"passed": "{a} {a:manage} it.", "failed": "{a} {a:muff} it."}
    return {"name": name, "sign": f"There is {name}.", "about": "Hard.", "ways": ways, **said}


def _lead(source, name, *facts, **more):
    said = {"journal": f"The {name} may matter.", "learns": f"So much for the {name}."}
    return {"source": source, "name": name, "facts": facts, **said, **more}


def _options(**every):
    return {
        key: {"name": name, "about": "One of them.", **more} for key, (name, more) in every.items()
    }


SHOUTING = {"name": "shouting", "sign": "There is shouting.", "says": "{a} {a:shout}.", "cash": 5}
# A case for the Rookery, with every sort of lead. It is Nan Pegler, in the attics, at dusk.
MYSTERY = {
    "name": "The Test Case",
    "opening": "Somebody has the keys.",
    "raid": "It is the attics.",
    "boss": "nan",
    "closing": "The keys go home.",
    "questions": {
        "who": {
            "asks": "Who has the keys?",
            "subject": "the keeper",
            "marks": {"left": ["is left-handed", "is right-handed"]},
            "options": _options(
                nan=("Nan Pegler", {"marks": ["left"]}),
                sid=("Sid Pegler", {"marks": ["left"], "wrong": "Sid weeps."}),
                moll=("Moll", {}),
            ),
            "answer": "nan",
        },
        "where": {
            "asks": "Where?",
            "subject": "the place",
            "options": _options(
                attics=("the attics", {"room": "ridge"}), cellar=("the cellar", {"room": "mangle"})
            ),
            "answer": "attics",
        },
        "when": {
            "asks": "When?",
            "subject": "the time",
            "options": _options(dusk=("dusk", {}), noon=("noon", {})),
            "answer": "dusk",
        },
    },
    "leads": {
        "hands": _lead("witness", "hands", {"fits": "left"}, room="mangle", person="philomena"),
        "sid": _lead(
            *("witness", "alibi", {"rules-out": "sid"}),
            **{"room": "pots", "person": "ezekiel", "last-resort": SHOUTING},
            tasks=[_task("charm", strength="easy")],
        ),
        "rota": _lead(
            *("record", "rota", {"rules-out": "sid"}),
            room="pegler",
            edge="guard",
            tasks=[_task("sums", intellect="easy")],
        ),
        "soot": _lead("scene", "soot", {"fits": "attics"}, room="pegler", after=["hands"]),
        "hour": _lead("prisoner", "hour", {"rules-out": "noon", "given": "attics"}),
    },
}
