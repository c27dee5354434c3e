"""What the rule reference and a shared replay hold, as JSON for their scripts to draw."""

from dataclasses import replace
from functools import lru_cache

from commands.help import topics
from game.combat.protocol import AnyRuleSet, FighterView
from game.combat.registry import RULE_SETS, rule_set
from game.text.matching import titled
from game.text.reading_styles import ReadingMode
from game.text.views import Line
from server.gmcp.fights import as_seen
from server.output.json_blocks import Json, for_page
from world.combat.history import headline
from world.records.fight_history import StoredFight
from world.records.models import FightRecord

FOR_STAFF = ("Admin", "Building")
UNLISTED = "Skills, traits, things and states"


def reference(rules: AnyRuleSet) -> list[Json]:
    """Return the pages of the game's own help, but for those on commands."""
    before, after = topics.of_the_rules(rules)
    entries = [one for one in topics.merged([*before, *after]) if one.category not in FOR_STAFF]
    rings = [rule_set(name, rules.book) for name in RULE_SETS if name != rules.name]
    ring_of = {title: ring.name for ring in rings for title in ring.help.chapters()}
    pages = [_page(one, one.title, ring_of.get(one.title, "")) for one in entries]
    pages += [
        _page(replace(one, category=f"Under {ring.title}"), f"{ring.name}/{one.title}", ring.name)
        for ring in rings
        for one in sorted(topics.merged(topics.of_a_ring(ring)), key=lambda one: one.title)
    ]
    return sorted(pages, key=lambda page: page["category"] == UNLISTED)


def _page(entry: topics.Entry, name: str, ring: str) -> Json:
    """Return one page. On that of a `ring`, a word means what it does there: see `ring/word`."""
    within = name.removesuffix(entry.title)
    return {
        "name": name,
        "title": entry.heading or titled(entry.title),
        "aliases": [within + alias for alias in entry.aliases],
        "category": entry.category or UNLISTED,
        "ring": ring,
        "blocks": for_page(entry.page),
    }


@lru_cache(maxsize=16)
def replay(record: FightRecord, token: str) -> Json:
    """Return a fight round by round, as an onlooker would have seen it.

    Comings and goings are told with the round before.
    """
    kept = StoredFight(record, None)
    opening, *standings = kept.standings()
    frames = [_frame("The line-up", [Line("They square up.")], opening)]
    story = kept.story(1, kept.rounds, ReadingMode(with_rolls=True, sums_up=False))
    for (round, lines), fighters in zip(story, standings, strict=True):
        frame = _frame(f"Round {round}", lines, fighters)
        if round:
            frames.append(frame)
        else:
            frames[-1] |= {
                "blocks": frames[-1]["blocks"] + frame["blocks"],
                "fighters": frame["fighters"],
            }
    frames[-1]["fighters"] = list(
        map(as_seen, (kept.view.fighters[one.name] for one in standings[-1]))
    )
    return {"title": headline(kept), "frames": frames}


def _frame(title: str, lines: list[Line], fighters: list[FighterView]) -> Json:
    return {"title": title, "blocks": for_page(lines), "fighters": list(map(as_seen, fighters))}
