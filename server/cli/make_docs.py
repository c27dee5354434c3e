"""`make docs`: writes the pages of the manual that are made from the rule book and schemas."""

import json
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from game.character import prerequisites
from game.creation import tables, views
from game.creation.draft import CreationStep
from game.help import characters
from game.help.traits import trait_effects, traits_of
from game.rulebook import RuleBook, shipped
from game.text.english import capital, listed
from game.text.matching import spoken, titled
from game.text.views import Block, Line, Table, View
from world.areas.json_schema import json_schema
from world.characters.pregens import ready_made

DOCS = Path(__file__).parents[2] / "docs"
WIDTH = 105
NOTICE = "<!-- Made from the rule book by `make docs`. Edit that or the help, and not this. -->"


def manual(book: RuleBook) -> dict[str, str]:
    """Return the text of each generated page, by its file name."""
    return {
        "players/characters.md": _page(_guide(book)),
        "players/reference.md": _page(_reference(book)),
        "area.schema.json": json.dumps(json_schema(), indent=1) + "\n",
    }


def _guide(book: RuleBook) -> Iterator[str]:
    creation, play = characters.creation_chapters(book), characters.play_chapters(book)
    yield "# Characters"
    yield from _markdown(creation.pop("creation"))
    yield "[The reference](reference.md) has every skill and trait."
    yield "## The ready-made Angels"
    yield from _markdown([_angels(book)])
    yield "## The steps"
    yield from _sections(creation, "###")
    del play[characters.FOCI]
    yield from _sections(play, "##")


def _reference(book: RuleBook) -> Iterator[str]:
    yield "# Skills and traits"
    yield "[Characters](characters.md) says how they are bought, tested and raised."
    groups = dict.fromkeys(filter(None, map(tables.group_of, book.skills.values())))
    sections: dict[str, View] = {f"{group} skills": [_skills(book, group)] for group in groups}
    sections["subskills"] = [_subskills(book)]
    sections["abilities"] = [_traits(book, hindering=False)]
    sections["disabilities"] = [_traits(book, hindering=True)]
    foci = characters.FOCI
    yield from _sections(sections | {foci: characters.play_chapters(book)[foci]}, "##")


def _angels(book: RuleBook) -> Table:
    rows = [
        (
            f"{number}. {angel.title}",
            str(angel.style),
            ", ".join(str(score) for _, score in angel.sheet(book).stats),
            traits_of(angel.sheet(book)),
            views.chosen(book, angel, CreationStep.SKILLS),
        )
        for number, angel in enumerate(ready_made(), 1)
    ]
    return Table(("Angel", "Style", "Str, Coo, Hea, Int", "Traits", "Skills"), rows)


def _skills(book: RuleBook, group: str) -> Table:
    rows = []
    for key, skill in book.skills.items():
        if tables.group_of(skill) == group:
            facts = dict(characters.skill_facts(book, skill))
            stat, untrained = facts.pop("Stat"), facts.pop("Untrained")
            notes = " ".join(f"{label}: {text}." for label, text in facts.items())
            rows.append((titled(key), stat, untrained, f"{skill.about} {notes}".strip()))
    return Table(("Skill", "Stat", "Untrained", "What it is"), rows)


def _subskills(book: RuleBook) -> Table:
    rows = []
    for key in prerequisites.subskills(book):
        one = book.techniques[key]
        taught = (
            titled(art) + " (basic)" * (art in book.styles and key in book.styles[art].basics)
            for art in (*one.styles, *one.packages)
        )
        needs = listed(map(titled, filter(None, (*one.needs, one.level))))
        rows.append((titled(key), ", ".join(taught), needs, one.about))
    return Table(("Subskill", "Taught in", "Needs", "What it is"), rows)


def _traits(book: RuleBook, hindering: bool) -> Table:
    rows = [
        (
            titled(key),
            str(abs(trait.cost)),
            ", ".join(map(spoken, book.foci_of(key))),
            " ".join(trait_effects(book, key)),
        )
        for key, trait in book.traits.items()
        if trait.hinders == hindering
    ]
    return Table(("Trait", "Points", "About", "What it does"), rows)


def _sections(views: Mapping[str, View], level: str) -> Iterator[str]:
    for title, view in views.items():
        yield f"{level} {capital(title)}"
        yield from _markdown(view)


def _markdown(view: Iterable[Block]) -> Iterator[str]:
    for block in view:
        if isinstance(block, Line):
            yield textwrap.fill(block.text, WIDTH, break_on_hyphens=False)
        elif not isinstance(block, Table):
            raise TypeError(f"the manual cannot show {block}")
        elif block.head:
            rule = "|---" * len(block.head) + "|"
            yield "\n".join((_row(block.head), rule, *map(_row, block.rows)))
        else:
            yield "\n".join(f"- **{label}:** {text}" for label, text in block.rows)


def _row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _page(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, (NOTICE, *blocks))) + "\n"


if __name__ == "__main__":
    for name, text in manual(shipped()).items():
        (DOCS / name).write_text(text, encoding="utf-8")
