"""Changes to the rules as files, in the data folder's `rules`."""

from collections.abc import Collection

from game.rulebook import shipped
from game.text.english import counted
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from game.tuning import diff
from world.areas.text import slug
from world.records import audit, rulebooks
from world.records.rulebooks import live_rules
from world.runtime import jobs as runtime_jobs
from world.runtime.yaml_folders import YamlFolder
from world.tuning import jobs
from world.tuning.drafts import RuleDraftEditor

FOLDER = YamlFolder("rules", "rules")
DRAFT = "draft"


async def export(editor: RuleDraftEditor, name: str) -> View:
    """Write all that differs from the shipped rules to a file; as `draft`, the draft too."""
    stem = slug(name.lower().removesuffix(".yaml")) or f"version-{rulebooks.latest().number}"
    if stem == DRAFT:
        editor.check_drafted()
    made = diff.between(shipped(), editor.book if stem == DRAFT else editor.live)
    if not made:
        raise Refusal("The live rules are as they were shipped. `rules export draft` writes yours.")
    stem += f"-{slug(editor.account.key)}" * (stem == DRAFT)
    wrote = FOLDER.write(stem, await runtime_jobs.run(jobs.write, live_rules().book, made=made))
    audit.record(editor.account.key, "export", f"Exported the rules as {stem}.yaml.")
    hint = (
        "`rules import` reads it, and so do `replay` and `simulate` on the command line, with "
        "--rules."
    )
    return [
        Line(f"{wrote} It has {counted(len(made), 'change')}.", Tone.GOOD),
        Line(hint, Tone.HINT),
    ]


async def import_rules(editor: RuleDraftEditor, typed: str, commands: Collection[str]) -> View:
    """Put the changes in a file into an admin's draft."""
    path = FOLDER.find(typed)
    drafted = dict(editor.draft.changes)
    made = await runtime_jobs.run(
        jobs.read, live_rules().book, path=str(path), drafted=drafted, commands=list(commands)
    )
    return RuleDraftEditor(editor.account).edit(made, commands)
