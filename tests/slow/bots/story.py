"""What counts as a sentence of the story, and when two are the same.

Every sentence on a screen is of one Kind. The story is all that is left when these are taken out:

- ROOM: a room as `look` shows it, and the walk there. What it shows of an incident is story.
- BLOW: the rounds of a fight.
- PROMPT: a refusal, a line in the tone of a hint, or a sentence that names a `command`. A call on
  the scanner is story, whatever its tone.
- ANSWER: what `hint`, `odds`, `journal`, `train` and `learn` reply, and a read-out of dice.
- TALLY: a sentence that only counts up dollars, standing, experience or seconds of rest.
"""

import re
from collections import Counter
from enum import Enum
from functools import cache

from world import areas
from world.areas.gangs import gangs
from world.areas.live import blocks
from world.city.cases.casebook import casebook
from world.city.incidents.cast import cast
from world.city.incidents.catalogue import kinds

Kind = Enum("Kind", "STORY ROOM BLOW PROMPT ANSWER TALLY")

ASKING = ("hint", "odds", "journal", "train", "learn")
DICE = r".*: needed -?\d+ or less, rolled"
TALLY = r"You gain |It costs you \$|That is \$\d|.* earns no experience|You sit down to rest"
WALKING = r"You set out for|You have arrived"
# In a room, the victim and the ringleader are shown as "Maureen the nurse".
IN_THE_CAST = r"\b(?!In\b|On\b)[A-Z]\w+ the [a-z]"
# A room adds this to the line of anybody who has gear.
WORN = r"(He has|She has|They have) .* (on|in hand)\."
FIGHT_BEGINS = r"Round \d+|You square up|You are set upon"
FIGHT_ENDS = r"The fight is over|You are beaten"
PRONOUNS = {"he", "she", "they", "him", "her", "them", "his", "their", "himself", "herself"}
MASK = "_"


def sentences(messages):
    """Yield the time, the Kind and the text of each sentence that was shown."""
    for message in messages:
        lines = [one for one in message.blocks if one.get("text")]
        for line, kind in zip(lines, _kinds(message.command, lines), strict=True):
            for text in re.split(r"""(?<=[.!?])["']?\s+(?=["'`A-Z])""", _unabridged(line["text"])):
                if re.fullmatch(WORN, text):
                    yield message.at, Kind.ROOM, text
                    continue
                is_prompt = "`" in text and kind is not Kind.ROOM
                yield message.at, Kind.PROMPT if is_prompt else kind, text


def _unabridged(text):
    return re.sub(r"\b(Mrs?|Dr|St|No)\. ", r"\1 ", text)


def _kinds(command, lines):
    in_a_room, in_a_fight = _rooms(lines), False
    for index, line in enumerate(lines):
        text, tone = line["text"], line["tone"]
        in_a_fight = in_a_fight or bool(re.match(FIGHT_BEGINS, text))
        is_a_step = tone == "quiet" and _words(text.partition(", past ")[0]) in _names()
        if in_a_fight:
            yield Kind.BLOW
        elif tone in ("hint", "refusal") and not text.startswith("Scanner:"):
            yield Kind.PROMPT
        elif index in in_a_room:
            is_prose = index - 1 in in_a_room and lines[index - 1]["tone"] == "title"
            is_told = tone in ("bad", "speech") or (re.match(IN_THE_CAST, text) and not is_prose)
            yield Kind.STORY if is_told else Kind.ROOM
        elif is_a_step or re.match(WALKING, text):
            yield Kind.ROOM
        elif command.partition(" ")[0] in ASKING or re.match(DICE, text):
            yield Kind.ANSWER
        else:
            yield Kind.TALLY if re.match(TALLY, text) else Kind.STORY
        in_a_fight = in_a_fight and not re.match(FIGHT_ENDS, text)


def _rooms(lines):
    """Return the indices of the lines from each room's title to its exits."""
    found, title = set(), None
    for index, line in enumerate(lines):
        if line["tone"] == "title":
            title = index
        elif line["text"].startswith("Exits:") and title is not None:
            found.update(range(title, index + 1))
    return found


def masked(text):
    """Return a text's words, with each run of names, places, numbers and pronouns as one mask."""
    written, names, kept, at = re.findall(r"[^\W_]+", text), _names(), [], 0
    words = [one.lower() for one in written]
    while at < len(words):
        length = next((n for n in range(8, 0, -1) if tuple(words[at : at + n]) in names), 0)
        is_proper = at and written[at][0].isupper() and words[at] != "i"
        if length or is_proper or words[at] in PRONOUNS or words[at][0].isdigit():
            while kept and kept[-1] in (MASK, "the", "and", "s"):
                kept.pop()
            kept.append(MASK)
        else:
            kept.append(words[at])
        at += length or 1
    return " ".join(kept)


def _words(text):
    return tuple(re.findall(r"[^\W_]+", text.lower()))


@cache
def _names():
    """Return the words of everybody's and everywhere's name. A common noun needs its article."""
    options, every = casebook().options, [areas.shipped(areas.CITY)]
    every += map(areas.shipped, areas.DISTRICTS)
    people = [*cast().people, *cast().crooks, *options.suspects]
    names = {*cast().animals, *(one.name for one in options.premises), *options.times}
    names |= {name for some in cast().extras.values() for name in some}
    names |= {name for one in people for name in (one.name, one.name.split()[0])}
    names |= {one.name for one in blocks.shipped().values()}
    for gang in gangs().gangs.values():
        names |= {
            gang.called,
            gang.mark,
            *(one.name for rank in gang.ranks.values() for one in rank),
        }
    for area in every:
        names |= {area.name, *(one.title for one in area.rooms.values())}
        names |= {one.name for one in area.everyone.values()}
        names |= {name for one in kinds(area).values() for name in (one.crook, one.victim.name)}
    common = {name for name in names if name and name.islower() and not name.startswith("the ")}
    proper = (name for name in names - common if name and name.lower() not in ("the", "a"))
    return {*map(_words, proper), *(_words(f"the {name}") for name in common)}


def repeats(messages, began, ended, counted):
    """Return how many sentences of the `counted` Kinds came between two times, and the stale ones.

    Those are the ones that had been read, as any Kind, before the first.
    """
    told = [(at, kind, masked(text)) for at, kind, text in sentences(messages) if at < ended]
    read = {text for at, _, text in told if at < began}
    late = [text for at, kind, text in told if at >= began and kind in counted and text]
    return len(late), Counter(text for text in late if text in read)
