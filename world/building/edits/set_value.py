"""`set`, `unset`, `name` and `describe`: changing one value of something."""

import re
from textwrap import shorten
from typing import Any

from game.character.gear import WrittenThing
from game.rulebook.builtin_keys import KEY, STATS
from game.text.english import capital, choices, listed
from game.text.matching import NO, NOTHING, YES, fold, match_phrase, nearest, spoken, to_key
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from world.areas.incident_schema import STAKED_WHEN
from world.areas.text import slug
from world.building.edits import settable, targets
from world.building.edits.settable import GEAR, Setting
from world.building.edits.targets import Subject
from world.building.edits.workspace import PERSON, EditResult, Workspace

LONGEST_QUOTED = 60
SHORT_STATS = {stat[:3]: stat for stat in STATS}
# What builders of other games will try.
SYNONYMS = {
    "light": ("dark",),
    "footing": ("poor footing",),
    "fall": ("height",),
    **dict.fromkeys(("hp", "level", "stats"), ("strength", "health")),
    **dict.fromkeys(("dex", "dexterity"), ("coordination",)),
}
WORDS_OR_NONE = (
    *("sound", "smell", "greeting", "parting", "declines", "sign", "tells", "key"),
    *("by-day", "by-night", "grateful", "yielding", "feint", "shows"),
)
# The settings that name an NPC, who must be in the builder's room.
NAMING = (PERSON, "teacher", "favour", "boss")
PROSE = ("description", "about", "text", "scene", "opening", "journal", "says")

_WHOLE_NUMBER = re.compile("-?[0-9]{1,9}")
_NUMBER = re.compile(r"-?[0-9]{0,9}\.?[0-9]{1,9}")


def parse_setting(workspace: Workspace, typed: str) -> tuple[Subject, Setting, str]:
    """Split what was typed into a subject, one of its settings, and the rest."""
    tried = list(targets.prefix_matches(workspace, typed.replace("=", " = ", 1).split()))
    for subject, words in tried:
        known = settable.settings_of(workspace, subject)
        for count in (3, 2, 1):
            name = spoken(fold(" ".join(words[:count])))
            if setting := known.get(SHORT_STATS.get(name, name)):
                return subject, setting, " ".join(words[count:]).removeprefix("=").strip()
    subject, words = tried[0]
    if not subject.name:
        # It says why, if the first word names several things.
        _check_not_ambiguous(workspace, words[0] if words else "")
    show = f"show {subject.name}".strip()
    if not words:
        raise Refusal(f"Which of its settings? `{show}` lists them.")
    word, known = fold(words[0]), settable.settings_of(workspace, subject)
    guesses = [*match_phrase(word, known)[0], *nearest(word, known)]
    guesses = [one for one in SYNONYMS.get(word, ()) if one in known] or guesses
    guess = f" Did you mean {choices(dict.fromkeys(guesses))}?" * bool(guesses)
    nobody = ", and nothing here is called that" * (not subject.name and not guess)
    raise Refusal(
        f"{capital(subject.title)} has no setting '{words[0]}'{nobody}.{guess} `{show}` lists "
        "what there is."
    )


def _check_not_ambiguous(workspace: Workspace, word: str) -> None:
    if (found := targets.matching(fold(word), targets.in_room(workspace, workspace.here)))[1:]:
        raise targets.which(found)


def explain(workspace: Workspace, subject: Subject, setting: Setting) -> View:
    """Return a setting's value, its meaning, its choices and how to change it."""
    command = " ".join(filter(None, ("set", subject.name, setting.name)))
    form = {
        "boolean": "<yes or no>",
        "integer": "<number>",
        "number": "<number>",
        "array": f"<one>{setting.separator}<another>",
        "object": "<which> = <what>",
    }
    words = ", ".join(map(spoken, setting.choices(workspace.book)))
    lines = [
        f"{capital(setting.name)}: {format_value(setting.value, setting.separator) or 'not set'}",
        setting.meaning,
        words and f"Choose from: {words}.",
    ]
    hint = f"{command} {form.get(setting.kind, '<words>')}"
    return [*map(Line, filter(None, lines)), Line(f"To change it: `{hint}`", Tone.HINT)]


def format_value(value: object, separator: str = ", ") -> str:
    """Return a value as a builder would type it."""
    if isinstance(value, bool):
        return YES[0] if value else NO[0]
    if isinstance(value, list):
        return separator.join(map(format_value, value))
    if isinstance(value, dict) and "kind" in value:
        return WrittenThing.model_validate(value).thing().noun()
    if isinstance(value, dict):
        return "; ".join(f"{key} = {item}" for key, item in value.items())
    return "" if value is None else str(value)


def assign(workspace: Workspace, subject: Subject, setting: Setting, typed: str) -> EditResult:
    """Set a setting to what was typed. For a mapping, set one entry of it."""
    key, name = setting.path[-1], setting.name
    if setting.kind == "object":
        entry, typed = _entry(setting, typed)
        value: object = int(typed) if key == "skills" and _WHOLE_NUMBER.fullmatch(typed) else typed
        value = _both_ways(typed) if key == "marks" else value
        whole, name = setting.value | {entry: value}, f"{name} {spoken(entry)}"
    else:
        whole = value = parse_value(workspace, setting, typed)
    # Reaching for it would give an NPC a person of their own, to no purpose.
    if whole != setting.value:
        workspace.node_at(setting.path[:-1])[key] = whole
        _update_dependants(workspace, subject, key, whole)
    text = shorten(
        format_value(value, setting.separator) or "none", LONGEST_QUOTED, placeholder="..."
    )
    return EditResult(f"Set {name} for {subject.title} to {text}{'.' * (text[-1] not in '.!?')}")


def _both_ways(typed: str) -> list[str]:
    if len(words := [one.strip() for one in typed.split("/")]) != 2 or not all(words):
        raise Refusal("A mark is said both ways, as in `limp = walks with a limp / walks evenly`.")
    return words


def _update_dependants(workspace: Workspace, subject: Subject, key: str | int, value: Any) -> None:
    """Change the values that are only valid together with the one that was set."""
    if subject.kind in ("step", "lead") and key == PERSON:
        workspace.node_at(subject.path)["room"] = workspace.here
    elif subject.kind == "beat" and key == "stake" and value in STAKED_WHEN:
        workspace.node_at(subject.path)["when"] = STAKED_WHEN[value]
    elif subject.kind == "incident" and key == "criminals":
        for one in workspace.node_at(subject.path)["approaches"]:
            if (one["how"] == "work") == any(value):
                one["how"] = "talk" if any(value) else "work"


def clear(workspace: Workspace, subject: Subject, setting: Setting, typed: str) -> EditResult:
    """Unset a setting, or with `typed` only that item of a list or a mapping."""
    node, key, value = workspace.node_at(setting.path[:-1]), setting.path[-1], setting.value
    if not (typed and isinstance(value, list | dict)):
        node.pop(key, None)
        return EditResult(f"Unset {setting.name} for {subject.title}.")
    parts = [one for one in value if to_key(format_value(one)) == to_key(typed)]
    if not parts:
        had = listed(map(format_value, value)) or "nothing"
        raise Refusal(f"There is no '{typed}' among {setting.name}, where there is {had}.")
    node[key] = value
    value.remove(parts[0]) if isinstance(value, list) else value.pop(parts[0])
    return EditResult(f"Took {format_value(parts[0])} out of {setting.name} for {subject.title}.")


def rename(workspace: Workspace, subject: Subject, name: str) -> EditResult:
    """Rename a subject. A detail or an obstacle is named by its key, so that changes."""
    done = EditResult(f"Renamed {subject.title} to {name}.")
    if subject.kind in ("complication", "beat"):
        raise Refusal(f"Players never read a {subject.kind}'s name, so it has none to change.")
    if subject.kind in targets.NUMBERED:
        lists = "case" if subject.kind in targets.STORIES else "show"
        label = "what it asks" if subject.kind == "question" else "its number"
        raise Refusal(f"A {subject.kind} has no name but {label}. `{lists}` lists them.")
    if subject.kind not in ("detail", "obstacle"):
        assign(workspace, subject, settable.settings_of(workspace, subject)["name"], name)
        return done
    among, old = workspace.node_at(subject.path[:-1]), subject.path[-1]
    new = fold(name) if subject.kind == "detail" else slug(name)
    if new != old and new in among:
        raise Refusal(f"Something here is called {spoken(new)} already. Choose another name.")
    among[new] = among.pop(old)
    for other in among.values() if subject.kind == "obstacle" else ():
        other |= {"after": new} if other.get("after") == old else {}
    return done


def text_of(workspace: Workspace, subject: Subject) -> str:
    """Return the text that `describe` would replace."""
    return str(subject.model if subject.kind == "detail" else prose(workspace, subject).value)


def describe(workspace: Workspace, subject: Subject, text: str) -> EditResult:
    """Replace a subject's description."""
    if subject.kind == "detail":
        workspace.node_at(subject.path[:-1])[subject.path[-1]] = text
    else:
        assign(workspace, subject, prose(workspace, subject), text)
    return EditResult(f"Described {subject.title}.")


def prose(workspace: Workspace, subject: Subject) -> Setting:
    """Return the setting that holds a subject's description."""
    known = settable.settings_of(workspace, subject)
    if not (found := [known[name] for name in PROSE if name in known]):
        raise Refusal(f"That has no description. `show {subject.name}` lists what it has.")
    return found[0]


def _entry(setting: Setting, typed: str) -> tuple[str, str]:
    """Split what was typed into a mapping's key and value.

    Without an `=`, talk and props have a key of one word, and anything else a value of one.
    """
    is_prose = setting.path[-1] in ("talk", "writings")
    key, _, value = (
        typed.partition("=")
        if "=" in typed
        else typed.partition(" ")
        if is_prose or setting.path[-1] == "props"
        else typed.rpartition(" ")
    )
    if not (key.strip() and value.strip()):
        raise Refusal(f"That takes two parts, as in `{setting.name} <which> = <what>`.")
    return fold(key) if is_prose else to_key(key), value.strip()


def parse_value(workspace: Workspace, setting: Setting, typed: str) -> Any:
    """Return what was typed as a JSON value of the setting's type, or raise a Refusal."""
    word, key = fold(typed), setting.path[-1]
    if "prefixItems" in setting.json_schema:
        numbers = re.split(r"\s*(?:,|-|to| )\s*", word)
        if numbers[2:] or not all(map(_WHOLE_NUMBER.fullmatch, numbers)):
            raise Refusal(f"For {setting.name}, give two numbers. {setting.meaning}")
        return [int(numbers[0]), int(numbers[-1])]
    if setting.kind == "array":
        single_words = "enum" in setting.json_schema["items"]
        between = "[, ]" if single_words else setting.separator.replace(", ", ",")
        items = re.split(between, "" if word in NOTHING else typed)
        return [_item(workspace, setting, item.strip()) for item in items if item.strip()]
    if setting.may_be_none and (word in NOTHING or (word == "never" and key != "respawn")):
        return None
    if setting.kind == "boolean":
        if word not in (*YES, *NO):
            raise Refusal(f"For {setting.name}, say `yes` or `no`.")
        return word in YES
    if setting.kind == "integer":
        if not _WHOLE_NUMBER.fullmatch(word):
            raise Refusal(f"For {setting.name}, give a whole number. {setting.meaning}".strip())
        return int(word)
    if setting.kind == "number" and not _NUMBER.fullmatch(word):
        raise Refusal(f"For {setting.name}, give a number such as 0.5. {setting.meaning}".strip())
    if key in NAMING:
        return _person(workspace, typed)
    if word in NOTHING and key in WORDS_OR_NONE:
        return ""
    if key in ("doing", "shows"):
        return _doing(typed)
    return workspace.find_room(typed) if key in ("entrance", "room", "to") else typed


def _person(workspace: Workspace, typed: str) -> str:
    """Return the person's key for an NPC who is here, or for one of the area's people."""
    npcs = [one for one in targets.in_room(workspace, workspace.here) if one.kind == "npc"]
    found = targets.matching(fold(typed).removeprefix("the ").removeprefix("npc "), npcs)
    if found[1:]:
        raise targets.which(found)
    if not found and to_key(typed) not in workspace.area.everyone:
        raise Refusal(f"No NPC here is called '{typed}'. `goto` their room, and try again.")
    return str(found[0].model.person) if found else to_key(typed)


def _doing(typed: str) -> str:
    return typed if "{" in typed else f"{{a}} {typed}{'.' * typed[-1].isalnum()}"


def _item(workspace: Workspace, setting: Setting, typed: str) -> Any:
    """Return one item of a list setting, from what was typed.

    A thing that they have already keeps its name and its words, and a door's key is known.
    """
    if setting.path[-1] in ("patrol", "rooms"):
        return workspace.find_room(typed)
    if setting.path[-1] == "doing":
        return _doing(typed)
    if setting.path[-1] not in GEAR:
        return typed
    keys = (door.key for room in workspace.area.rooms.values() for door in room.doors.values())
    known = [*setting.value, *({"kind": KEY, "name": name} for name in keys if name)]
    return next((one for one in known if fold(format_value(one)) == fold(typed)), typed)
