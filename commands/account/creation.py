"""The steps of making an Angel. They are commands only for someone who is playing nobody."""

from __future__ import annotations

from typing import TYPE_CHECKING

from commands.account.characters import AngelCommand
from game.character.experience import Student
from game.character.sheet import Vitals
from game.creation import CharacterDraft, CreationStep, faults, views
from game.creation.choices import new_faults
from game.help.sheet import sheet_page
from game.text.english import choices, counted
from game.text.matching import fold, match_names
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Table, Tone, View
from world.characters import creation
from world.combat.forecast import TRIALS, against_thugs
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession
    from typeclasses.accounts import Account

MOST_THUGS = 3
# The singular comes naturally, and so do the words of other games.
ALIASES = {
    CreationStep.STATS: ["stat"],
    CreationStep.TRAITS: ["trait", "abilities", "ability", "disabilities", "disability"],
    CreationStep.SKILLS: ["skill"],
    CreationStep.SUBSKILLS: ["subskill"],
    CreationStep.DESCRIPTION: ["describe", "desc"],
    CreationStep.OCCUPATION: ["job"],
    CreationStep.PRONOUNS: ["gender"],
    CreationStep.GEAR: ["buy"],
}


class DraftCommand(AngelCommand):
    """The base of the commands that work on an unfinished Angel."""

    help_category = "Creation"
    short_forms = True

    def access(
        self,
        srcobj: object,
        access_type: str = "cmd",
        default: bool = False,
        session: ServerSession | None = None,
    ) -> bool:
        return not (session and session.puppet)

    @property
    def draft(self) -> CharacterDraft:
        return creation.draft_of(self.account)

    async def odds(self) -> View:
        rows, draft = [], self.draft
        for count in range(1, MOST_THUGS + 1):
            result = await against_thugs(draft, count)
            rows.append((counted(count, "thug"), f"{result.wins:.0%}", f"{result.rounds:.0f}"))
        note = f"From {TRIALS} fights each, on `auto`, with no Luck spent. Good play does better."
        return [Table(("Against", "Wins", "Rounds"), rows), Line(note, Tone.QUIET)]


class StepCommand(DraftCommand):
    """The command for one step of creation. Its help is one of the chapters on creation."""

    auto_help = False

    def run(self) -> View:
        return take_step(self.account, CreationStep(self.key), self.args)


def take_step(account: Account, step: CreationStep, typed: str) -> View:
    """Apply what was typed to a step of creation. With nothing typed, show its choices."""
    book, before = live_rules().book, creation.draft_of(account)
    keeps = account.rebuilding and step in (CreationStep.OCCUPATION, CreationStep.GEAR)
    note = [Line(creation.KEEPS_THINGS, Tone.HINT)] * bool(keeps)
    if not typed:
        return [*views.step_page(book, before, step), *note]
    after = creation.choose(account, step, typed)
    upset = views.warnings(new_faults(book, before, after))
    return [*views.standing(book, after, step), *views.advice(book, before, after), *upset, *note]


class CmdSuggest(DraftCommand):
    """While making an Angel, have the rest filled in for you, or just one step.

    Usage:
      suggest [<step>]

    It keeps what you have chosen, unless that breaks a rule, and builds round it. For a fresh
    suggestion, empty the step first, as in `skills clear`.
    """

    key = "suggest"

    def run(self) -> View:
        book, before = live_rules().book, self.draft
        if not self.args:
            after = creation.suggest(self.account, None)
            hint = Line(
                "Change whatever you like. `review` shows the sheet, and `done` finishes.",
                Tone.HINT,
            )
            return [*views.overview(book, after)[:2], *views.warnings(faults(book, after)), hint]
        names = match_names(fold(self.args), [step.value for step in CreationStep])
        if len(names) != 1:
            raise Refusal(f"The steps are {choices(CreationStep)}.")
        step = CreationStep(names[0])
        after = creation.suggest(self.account, step)
        nothing = [Line("There is nothing to add to that.", Tone.QUIET)] * (after == before)
        return [
            *nothing,
            *views.standing(book, after, step),
            *views.warnings(new_faults(book, before, after)),
        ]


class CmdReview(DraftCommand):
    """While making an Angel, show the sheet so far, what is still to do, and its odds."""

    key = "review"
    aliases = ["sheet", "score"]

    async def run(self) -> View:
        book, draft = live_rules().book, self.draft
        sheet, rebuilding = draft.sheet(book), self.account.player.rebuilding
        more = [
            ("Money", f"${draft.cash(book)}"),
            ("Gear", views.chosen(book, draft, CreationStep.GEAR)),
        ]
        page = sheet_page(
            book,
            draft.name or self.account.key,
            draft.profile(book),
            Student(sheet, draft.experience(book)),
            Vitals.fresh(book, sheet),
            [] if rebuilding else more,
        )
        if found := faults(book, draft):
            return [*page, BLANK, *views.warnings(found)]
        self.session.reply([*page, BLANK])
        return [*await self.odds(), Line("All is in order. `done` finishes.", Tone.HINT)]


class CmdDraftOdds(DraftCommand):
    """While making an Angel, it plays the sheet so far against one, two and three thugs."""

    key = "odds"
    aliases = ["consider"]

    async def run(self) -> View:
        self.session.reply([Line("You play it through in your head.", Tone.QUIET)])
        return await self.odds()


class CmdDone(DraftCommand):
    """Finish making an Angel, and begin to play.

    Usage:
      done [anyway]

    It says what is still wrong or missing. `done anyway` gives up any stat points left unspent.
    """

    key = "done"
    aliases = ["finish"]
    short_forms = False

    def run(self) -> View:
        had = self.account.angels
        angel = creation.finish(self.account, anyway=fold(self.args) == "anyway")
        return self.welcome(angel, rebuilt=angel in had)


class CmdDiscard(DraftCommand):
    """Throw away the Angel that you are making.

    Usage:
      discard draft

    Your roll for stats is kept, and so is a rebuild that you have not finished.
    """

    key = "discard"
    short_forms = False

    def run(self) -> View:
        if not self.account.player.draft:
            raise Refusal("You are not making an Angel. `new` begins one.")
        if fold(self.args) != "draft":
            raise self.usage("That throws away every choice so far.")
        self.account.update_player(draft=None, rebuilding=None)
        return [Line("The draft is gone."), BLANK, *self.account.lobby()]


STEPS = tuple(
    type(
        f"Cmd{step.title()}Step",
        (StepCommand,),
        {"key": step.value, "aliases": ALIASES.get(step, [])},
    )
    for step in CreationStep
    # `style` is also how the game reads, and that command takes this step too.
    if step is not CreationStep.STYLE
)
CREATION = (CmdSuggest, CmdReview, CmdDraftOdds, CmdDone, CmdDiscard)
