"""The character sheet, and adding to it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from commands.base import Command
from game.character import experience, prerequisites
from game.character.sheet import Sheet, Vitals
from game.character.skills import skill_title, skill_words
from game.combat.protocol import AnyRuleSet, Entrant
from game.creation import CreationStep
from game.creation.choices import edit_profile
from game.creation.draft import Profile
from game.help.sheet import sheet_page, trained_skills, unclaimed
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import MARTIAL_ARTS
from game.text.english import called, capital, choices
from game.text.matching import fold, spoken, titled
from game.text.refusal import Refusal
from game.text.views import BLANK, Block, Line, Table, Tone, View
from typeclasses.characters import Character
from world.accounts import contact
from world.career import achievements, master_techniques, training
from world.characters import dice as character_dice
from world.characters import namesakes, weapon_sources
from world.city.cases import contacts
from world.records.character_state import CharacterState
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.npcs import NPC


class GrowthCommand(Command):
    """The base of the commands that show the sheet and add to it."""

    help_category = "Character"
    short_forms = False


class CmdSheet(GrowthCommand):
    """Show your stats, skills and subskills, and how far each skill is from its next level."""

    key = "sheet"
    aliases = ["score", "stats", "hp", "xp", "traits"]
    instead = "For anyone or anything else, `look <name>`. For a skill or a trait, `help <name>`."
    short_forms = True

    def run(self) -> View:
        at_ease = not (self.caller.combat or self.caller.ghost)
        return [
            *sheet_view(sheet_facts(self.caller)),
            *(weapon_sources.reminders(self.caller) if at_ease else ()),
        ]


class SheetFacts(NamedTuple):
    """All that a character sheet shows, as plain values, so that the page's panel can be cached.

    A fight may lend them another sheet, which the `entrant` has, and has its own `fight_vitals`.
    """

    book: RuleBook
    rules: AnyRuleSet
    entrant: Entrant
    own_sheet: Sheet
    state: CharacterState
    profile: Profile
    ailments: tuple[str, ...]
    fight_vitals: Vitals | None


def sheet_facts(angel: Character) -> SheetFacts:
    body, combat = angel.body, angel.combat
    entrant = angel.entrant(angel.key, "")
    if combat:
        entrant = replace(entrant, sheet=combat.sheet_of(angel), gear=angel.gear)
    return SheetFacts(
        angel.book,
        angel.rules,
        entrant,
        body.sheet,
        body.state,
        body.profile,
        tuple(body.ailments),
        combat.view_of(angel).vitals if combat else None,
    )


def sheet_view(facts: SheetFacts) -> View:
    """Return the character sheet, and in a ring what its rules make of that."""
    book, entrant, state = facts.book, facts.entrant, facts.state
    converted = facts.rules.help.conversion(entrant)
    vitals = facts.fight_vitals if facts.fight_vitals and not converted else entrant.vitals
    student = experience.Student(entrant.sheet, state.training.experience, state.training.lessons)
    more = [
        ("Belt", titled(achievements.belt_worn(book, state) or "")),
        ("Money", f"${state.cash}"),
        ("Contact", f"{contacts.of_occupation(facts.profile.occupation).name}, by `contact`"),
        ("Ailments", ", ".join(map(spoken, facts.ailments))),
    ]
    page = [*sheet_page(book, entrant.name, facts.profile, student, vitals, more), *converted]
    return page if facts.fight_vitals else [*page, *unclaimed(book, entrant.sheet)]


class CmdTrain(GrowthCommand):
    """Spend experience to raise a skill by one point.

    Usage:
      train [<skill>]

    By itself it lists what each of yours would cost. Any skill in `help skills` can be begun.
    See `help training` and `help experience`.
    """

    key = "train"
    aliases = ["practise", "practice"]

    def run(self) -> View:
        if self.args:
            return training.train(self.caller, self.args)
        book, student = live_rules().book, self.caller.body.student
        begun = [key for key in student.lessons if key not in prerequisites.subskills(book)]
        rows = [
            (
                skill_title(key),
                str(student.sheet.rating(book, key)),
                f"{experience.next_cost(book, student, key)} XP"
                + ", after your lesson" * (key in begun),
            )
            for key in dict.fromkeys((*trained_skills(book, student.sheet), *begun))
            if experience.next_level(book, student, key)
        ]
        hint = (
            f"You have {student.experience} XP. `train <skill>` buys a point, and the first of a "
            f"new skill costs {experience.point_cost(book, 1)}. A lesson makes a point cheaper: "
            "see `teach`."
        )
        return [
            *[Table(("Skill", "Rating", "Next point"), rows)] * bool(rows),
            Line(hint, Tone.HINT),
        ]


class CmdLearn(GrowthCommand):
    """Pick a new subskill.

    Usage:
      learn [<subskill>]
      learn critical <attack>
      learn <style> style

    By itself it lists what is open to you. The second form puts Critical Damage into an attack,
    and the third is for someone who has yet to begin Martial Arts. See `help training`.
    """

    key = "learn"

    def run(self) -> View:
        if self.args:
            return training.learn(self.caller, fold(self.args))
        book, sheet = live_rules().book, self.caller.body.sheet
        if not sheet.trained(MARTIAL_ARTS):
            first = (
                ""
                if sheet.style
                else f"{choices(f'learn {one} style' for one in book.styles)}, and then "
            )
            return [Line(f"Subskills come of Martial Arts. Type {first}`train martial arts`.")]
        rows = [(spoken(key), book.techniques[key].about) for key in prerequisites.due(book, sheet)]
        view: list[Block] = [Table(("Free to `learn`", "What it is"), rows)]
        if not rows:
            view = [Line("You are due no subskill. More come as you `train` an art or a package.")]
        foreign = list(map(spoken, prerequisites.foreign(book, sheet)))
        others = (
            f"From other styles, for a lesson and {book.growth.cross_style} XP: "
            f"{', '.join(foreign)}."
        )
        return [*view, *[Line(others)] * bool(foreign), *([] if rows else unclaimed(book, sheet))]


class CmdTeach(GrowthCommand):
    """Give another Angel a lesson, or ask a master for one.

    Usage:
      teach
      teach me <skill or subskill>
      teach <player> <skill or subskill> [with luck]

    By itself it lists who teaches what here. A lesson makes the next point of a skill cheaper, and
    is the only way into a special skill, a weapon package or another style's subskill. It keeps
    until it is used. See `help training`. The masters also have techniques of their own, which
    take a belt: see `trial`. You can `haggle` over the fee for an ordinary lesson.
    """

    key = "teach"

    def run(self) -> View:
        typed, lucky = character_dice.split_luck(self.caller, fold(self.args))
        room = self.caller.location
        if not typed:
            return self._who_teaches()
        subject, to, name = typed.rpartition(" to ")
        first, _, rest = (typed := f"{name} {subject}" if to else typed).partition(" ")
        student, rest = (None, rest) if first == "me" else namesakes.find_first(room, typed)
        if not rest:
            raise self.usage("Teach what?")
        if student:
            training.teach(self.caller, student, rest, lucky)
        else:
            training.ask_for_lesson(self.caller, rest)
        return []

    def _who_teaches(self) -> View:
        book, sheet = live_rules().book, self.caller.body.sheet
        quoted = partial(training.quoted, self.caller)
        subskill = quoted(book.growth.fee * book.growth.cross_style)

        def lessons(master: NPC) -> str:
            skills = master.person.teaches
            priced = [
                f"{skill_words(key)} (${quoted(experience.fee(book, sheet, key))})"
                for key in skills
            ]
            style = f"any {master.body.sheet.style} subskill (${subskill})"
            return ", ".join((*priced, *[style] * (MARTIAL_ARTS in skills)))

        masters = training.masters(self.caller.location)
        rows = [(capital(called(one.key)), lessons(one)) for one in masters]
        if not rows:
            training.check_not_shut(self.caller.location)
            return [
                Line(
                    "Nobody here gives lessons. The masters are in the dojo, and some locals "
                    "teach their trades. Angels can `teach <player> <skill>` anywhere."
                )
            ]
        hint = (
            "`teach me <skill>` pays for a lesson, which makes your next point cheaper to `train`."
        )
        own = master_techniques.listing(self.caller)
        return [
            Table(("Teacher", "Teaches"), rows),
            *[BLANK] * bool(own),
            *own,
            Line(hint, Tone.HINT),
        ]


class RetellCommand(GrowthCommand):
    """Its help is one of the chapters on creation."""

    auto_help = False

    def run(self) -> View:
        body, step = self.caller.body, CreationStep(self.key)
        if self.args:
            contact.check_unmuted(self.account)
            after = edit_profile(
                body.profile.but(description=self.caller.description), step, self.args
            )
            if step is CreationStep.DESCRIPTION and not after.description:
                raise Refusal("Others must see something. Type `description` and then a new one.")
            body.save_profile(after)
        told = (
            self.caller.description
            if step is CreationStep.DESCRIPTION
            else getattr(body.profile, step)
        )
        return [Line(f"{titled(step)}: {told or 'none yet'}", Tone.SPEECH)]


class CmdPronouns(RetellCommand):
    key = CreationStep.PRONOUNS.value


class CmdDescription(RetellCommand):
    key = CreationStep.DESCRIPTION.value
    aliases = ["describe", "desc"]


class CmdBackground(RetellCommand):
    key = CreationStep.BACKGROUND.value


GROWTH = (CmdSheet, CmdTrain, CmdLearn, CmdTeach, CmdPronouns, CmdDescription, CmdBackground)
