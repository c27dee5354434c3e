"""Reading and tuning the rule book."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import islice

from commands.base import VerbCommand
from commands.building.sets import EDITING
from commands.combat.general import CmdAuto
from commands.groups import IN_PLAY
from commands.staff.base import AdminCommand
from game.combat.registry import DEFAULT, RULE_SETS
from game.rulebook import RuleBook
from game.text.controls import stamp_of
from game.text.english import counted
from game.text.matching import fold, to_key
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone, View
from game.tuning import editing, fit_fighter, keys
from game.tuning.diff import Changes
from game.tuning.keys import Rule
from world.areas.compass import COMPASS
from world.combat import lessons
from world.records import rulebooks
from world.records.models import RuleEdition
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.staff import gm_players
from world.tuning import (
    drafts,
    import_export,
    matchups,
    preview_pool,
    preview_views,
    usage,
    usage_views,
)
from world.tuning import views as tuning_views
from world.tuning.drafts import RuleDraftEditor

HISTORY = 20
MOST_RERUNS = 8
LONGEST_REASON = 300
# In words, for a key that is typed with spaces.
LONGEST_KEY = 4


class CmdRules(AdminCommand, VerbCommand):
    """Read the rule book, draft changes to it, see what they would do, and make them live.

    Usage:
      rules [<key>] [all]
      rules search <words>
      rules show <key>
      rules set <key> <value>
      rules add <key> <row>
      rules remove <key> <row>
      rules new <kind> <name> [like <another>]
      rules retire <key>
      rules diff
      rules drop <key or all>
      rules keep <key>
      rules preview [recent [<how many>]]
      rules try [<drill>] [as <Angel>]
      rules apply <reason>
      rules history [<version>]
      rules revert <version> [<reason>]
      rules usage [<technique> or <rule set>]
      rules export [<name> or draft]
      rules import <file>
      rules files

    A key is dotted, as in `rules set techniques.spin-kick.skill -2`, and its section may be left
    off. The value `default` is the one that the game was shipped with.

    Nothing reaches players until `rules apply`. See `help tuning`, and for new techniques, weapons
    and traits, `help writing rules`.
    """

    key = "rules"
    aliases = ["rule"]
    bare = ("diff", "files")
    whole_verbs = True

    def at_pre_cmd(self) -> None:
        self.editor = RuleDraftEditor(self.account)

    @property
    def browser(self) -> tuning_views.Browser:
        return tuning_views.Browser(self.editor.live, self.editor.book)

    @property
    def commands(self) -> list[str]:
        """Every word that a technique's name would hide, or be hidden by."""
        every = (*self.cmdset.commands, *IN_PLAY, *EDITING, CmdAuto)
        names = (
            name for one in every if not hasattr(one, "attacks") for name in (one.key, *one.aliases)
        )
        return [*COMPASS, *(name.removeprefix("@") for name in names)]

    def otherwise(self) -> View:
        if not self.args:
            return self.browser.contents(rulebooks.latest().number, len(self.editor.draft.changes))
        self.rest = self.args
        try:
            return self.do_show()
        except Refusal:
            if "." in self.args or not keys.search(self.editor.book, self.args):
                raise
        return self.do_search()

    def do_show(self) -> View:
        typed = fold(self.wanted("a key")).removesuffix(" all")
        rule, rest = self._key_first(typed, new_row=False)
        if rest:
            rule = keys.find(self.editor.book, f"{rule.key}.{rest}")
        return self.browser.page(rule, everything=typed != fold(self.rest))

    def do_search(self) -> View:
        if not (found := keys.search(self.editor.book, self.wanted("some words"))):
            raise Refusal(f"No key or meaning has '{self.rest}' in it. `rules` lists the sections.")
        return self.browser.found(found)

    def do_set(self) -> View:
        return self._edit(editing.put)

    def do_add(self) -> View:
        return self._edit(editing.add)

    def do_remove(self) -> View:
        return self._edit(editing.remove)

    def do_new(self) -> View:
        typed, _, rest = fold(self.rest).partition(" ")
        kind, (name, _, like) = editing.kind_of(typed), rest.partition(" like ")
        edit = editing.new(self.editor.book, kind, name, like)
        told = self.editor.edit(edit, self.commands)
        (key,) = edit
        hint = (
            f"Now make it your own, as in `rules set {key}.about <words>`. See `help writing "
            "rules`."
        )
        page = self.browser.page(keys.find(self.editor.book, key))
        return [*page, *told, Line(hint, Tone.HINT)]

    def do_retire(self) -> View:
        typed = fold(self.wanted("a technique, a trait or a weapon"))
        kind, _, name = typed.partition(" ")
        # In `weapon parry`, the first word is part of the name.
        of_kind = keys.lookup(self.editor.book, f"{editing.WRITABLE.get(kind)}.{to_key(name)}")
        rule = of_kind or keys.find(self.editor.book, typed)
        return self.editor.edit(editing.retire(rule), self.commands)

    def do_diff(self) -> View:
        return self.editor.diff()

    def do_drop(self) -> View:
        if self.is_outdated(self.editor.stamp):
            return [_moved_on("Your draft has"), *self.editor.diff()]
        return self.editor.drop(fold(self.wanted("a key, or `all`,")))

    def do_keep(self) -> View:
        return self.editor.insist(fold(self.wanted("a key, or `all`,")))

    async def do_preview(self) -> View:
        if not (asked := re.fullmatch("(?:(recent|real)(?: ([0-9]{1,3}))?)?", fold(self.rest))):
            raise Refusal("Type `rules preview`, or `rules preview recent` for real line-ups.")
        self.editor.check_drafted()
        if not 1 <= (count := int(asked[2] or preview_pool.SHOWN)) <= MOST_RERUNS:
            raise Refusal(f"It can run from 1 to {MOST_RERUNS} line-ups again.")
        if not (reruns := usage.recent(count) if asked[1] else []) and asked[1]:
            raise Refusal("No real fight is on record yet. `rules preview` makes up its own.")
        made = self.editor.changes
        lineups = reruns or matchups.lineups(self.editor.live, self.editor.book, made)

        def progress(fights: int) -> None:
            self.session.reply([Line(f"{fights:,} fights so far...", Tone.QUIET)])

        self.session.reply([Line(f"Fighting out {counted(len(made), 'change')}...", Tone.QUIET)])
        results = await preview_pool.run(made, lineups, count, progress)
        return [*preview_views.preview(results), BLANK, *self.editor.diff()]

    def do_try(self) -> None:
        self.editor.check_drafted()
        subjects = fit_fighter.subjects(self.editor.changes)
        worn = [one for one in subjects if one.section not in ("conditions", "tactics")]
        ruleset = next(iter(matchups.rule_sets_in(self.editor.changes)), DEFAULT)
        lessons.try_out(
            gm_players.puppet_of(self.account), self.rest, self.editor.book, worn, ruleset
        )

    async def do_apply(self) -> View:
        self.editor.check_drafted()
        if self.is_outdated(self.editor.stamp):
            return [_moved_on("Your draft has"), *self.editor.diff()]
        if not self.rest:
            raise Refusal("Say why, for players to read in `news`: `rules apply <reason>`.")
        return await self.editor.apply(_reason(self.rest), self.commands)

    def do_history(self) -> View:
        if self.rest:
            edition = drafts.edition_numbered(self.rest)
            return [*tuning_views.edition(edition), BLANK, *self.editor.way_back(edition)]
        return tuning_views.history(RuleEdition.objects.defer("changes").reverse()[:HISTORY])

    async def do_revert(self) -> View:
        typed = self.wanted("the number of the version to go back to")
        number, _, reason = typed.removeprefix("to ").partition(" ")
        edition = drafts.edition_numbered(number)
        if self.is_outdated(drafts.live_stamp()):
            return [_moved_on("The live rules have"), *self.editor.way_back(edition)]
        return await self.editor.revert(edition, _reason(reason.strip()))

    async def do_usage(self) -> View:
        book, typed = live_rules().book, fold(self.rest).removeprefix("techniques.")
        ruleset, typed = (to_key(typed), "") if to_key(typed) in RULE_SETS else (DEFAULT, typed)
        counts = usage.Usage(ruleset)
        key = typed and keys.find(book, f"techniques.{typed}").key.split(".")[1]
        await clock.in_slices(counts.counting())
        if not counts.total:
            return [Line("No real fight is on record yet. Lessons and playtests do not count.")]
        if not key:
            return usage_views.usage(book, counts)
        numbers = defaultdict[int, list[str]](list)
        for number, book_id in RuleEdition.objects.values_list("number", "book_id"):
            numbers[book_id].append(str(number))
        names = {book_id: f"version {'/'.join(each)}" for book_id, each in numbers.items()}
        return usage_views.usage_of(key, counts, names)

    async def do_export(self) -> View:
        return await import_export.export(self.editor, self.rest)

    async def do_import(self) -> View:
        return await import_export.import_rules(
            self.editor, self.wanted("a file's name"), self.commands
        )

    def do_files(self) -> View:
        return import_export.FOLDER.listing()

    def _edit(self, how: Callable[[RuleBook, Rule, str], Changes]) -> View:
        rule, value = self._key_first(self.wanted("a key and a value"), new_row=True)
        if self.is_outdated(stamp_of(rule.value)):
            return [_moved_on(f"{rule.key} has"), *self.browser.page(rule, everything=False)]
        if not value:
            raise Refusal(
                f"That needs a value after the key. `rules show {rule.key}` says what it takes."
            )
        return self.editor.edit(how(self.editor.book, rule, value), self.commands)

    def _key_first(self, typed: str, new_row: bool) -> tuple[Rule, str]:
        """Spaces may stand for hyphens, or for dots where that names a group's key."""
        book, first = self.editor.book, None
        for word in islice(re.finditer(r"[^\s=]+", typed), LONGEST_KEY):
            try:
                rule = keys.find(book, " ".join(typed[: word.end()].split()), new_row)
            except Refusal as refusal:
                first = first or refusal
                continue
            rest = " ".join(typed[word.end() :].split()).removeprefix("=").strip()
            if rule.is_group and " " in rest and new_row:
                return self._key_first(f"{rule.key}.{rest}", new_row)
            return rule, rest
        raise first or Refusal("That needs a key. `rules` lists the sections.")


def _moved_on(what_has: str) -> Line:
    text = f"{what_has} changed since that was shown, so nothing was done. This is how it stands."
    return Line(text, Tone.REFUSAL)


def _reason(typed: str) -> str:
    if len(typed) > LONGEST_REASON:
        raise Refusal(f"Keep the reason to {LONGEST_REASON} characters. `announce` is for more.")
    return typed
