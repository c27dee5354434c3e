"""A view as JSON, for programs and for the play page."""

from dataclasses import asdict
from typing import Any

from game.text import colour
from game.text.controls import Controls
from game.text.views import Block, Chart, File, Line, Picture, Table, Tone, View

type Json = dict[str, Any]

PROMISED = Line, Table, Picture


def as_json(view: View) -> list[Json]:
    """Return the blocks that docs/developers/interface.md promises to any client."""
    return [_drawn(block) for block in view if isinstance(block, PROMISED)]


def for_page(view: View) -> list[Json]:
    """Return the blocks with all that our own page also uses, such as controls and charts."""
    return [_drawn(block) | _more(block) for block in view]


def _drawn(block: Block) -> Json:
    match block:
        case Line():
            text = colour.plain(block.text)
            drawn: Json = {"text": text, "tone": str(block.tone)}
            if text != block.text:
                runs = colour.runs(block.text)
                drawn["spans"] = [{"text": run, "colour": paint} for run, paint in runs]
            return drawn | {"link": True} if block.is_link else drawn
        case Table():
            rows = [list(map(colour.plain, row)) for row in block.rows]
            return {"head": list(block.head), "rows": rows}
        case Picture():
            return {"text": block.instead, "tone": Tone.PLAIN.value, "picture": list(block.lines)}
    return {}


def _more(block: Block) -> Json:
    match block:
        case Line():
            if block.voice:
                return {"voice": {"channel": block.voice.channel, "talker": block.voice.talker}}
            return {"detail": as_json(block.detail)} if block.detail else {}
        case Table(links=links) if links:
            return {"links": list(links)}
        case Chart():
            return {"chart": block.title, "bars": list(map(asdict, block.bars))}
        case File():
            return {"file": block.name, "content": block.text}
        case Controls():
            items = [{"is": type(one).__name__.lower(), **vars(one)} for one in block.items]
            note = colour.plain(block.note)
            return {
                "controls": items,
                "title": block.title,
                "note": note,
                "look": block.look,
                "stamp": block.stamp,
            }
    return {}
