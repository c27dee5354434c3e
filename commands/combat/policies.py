"""Choices made beforehand, so that no round waits on a question. None of them costs a round."""

import re
from dataclasses import replace
from typing import Any, get_args

from commands.base import Command
from game.character.policies import LUCK_USES, LuckUse, Policies, Reaction
from game.rulebook.builtin_keys import MARTIAL_MOVEMENT
from game.text.english import choices, listed
from game.text.matching import fold, match_phrase, spoken
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.records import character_state
from world.records.character_state import CombatPreferences
from world.records.rulebooks import live_rules

REACTIONS = {
    "always": "any attack that comes before your turn",
    "hurt": "any such attack, once you have lost half of your Hit Points",
    "armed": "a weapon that comes at you before your turn",
    "announced": "an announced blow that comes before your turn",
}
_PERCENT = re.compile(r"(100|[0-9]{1,2}) ?%?")


class PolicyCommand(Command):
    """A command that shows a setting, and changes it first if it is given a value."""

    help_category = "Policies"

    @property
    def preferences(self) -> CombatPreferences:
        preferences: CombatPreferences = self.caller.body.preferences
        return preferences

    def run(self) -> View:
        if self.args and (preferences := self.changed(fold(self.args))) != self.preferences:
            if self.caller.combat:
                self.caller.combat.set_preferences(self.caller, preferences)
            else:
                character_state.save_preferences(self.caller.id, preferences)
            self.caller.body.preferences = preferences
        hint = Line(f"`help {self.key}` gives the choices.", Tone.QUIET)
        view = [*self.describe(self.preferences.policies), *[hint] * (not self.args)]
        if self.caller.location.place.ruleset:
            text = f"That is for the street. {self.caller.rules.title} has no Luck or policies."
            view.append(Line(text, Tone.HINT))
        return view

    def changed(self, typed: str) -> CombatPreferences:
        raise NotImplementedError

    def describe(self, policies: Policies) -> View:
        raise NotImplementedError

    def having(self, **changes: Any) -> CombatPreferences:
        return replace(
            self.preferences, policies=self.preferences.policies.model_copy(update=changes)
        )

    def percent(self, typed: str) -> int:
        if not (found := _PERCENT.fullmatch(typed.strip())):
            raise self.usage("Give a share of your Hit Points, from 0 to 100.")
        return int(found[1])


class CmdReact(PolicyCommand):
    """Say when you drop your plan for the round, to defend.

    Usage:
      react off
      react <when> [with <defence>]

    It works only until you have acted, and it costs you that round's action. <when> is `always`,
    `hurt` (once half of your Hit Points are gone), `armed` (against weapons) or `announced`
    (against a blow that was wound up). The defence is one such as `parry` or `dodge`; with none,
    you use your best.
    """

    key = "react"

    def changed(self, typed: str) -> CombatPreferences:
        when, _, defence = typed.partition(" ")
        when = {"on": "always", "never": "off"}.get(when, when)
        if when not in get_args(Reaction.__value__):
            raise self.usage(f"<when> is {choices(REACTIONS)}.")
        key = self._defence(defence.removeprefix("with ")) if defence else None
        return self.having(react=when, react_with=key)

    def _defence(self, typed: str) -> str:
        book, sheet = live_rules().book, self.caller.body.sheet
        known = {
            k: one for k, one in book.techniques.items() if one.defends and sheet.knows(book, k)
        }
        words = {
            word: key
            for key, one in reversed(known.items())
            for word in (one.name_for(key), *one.aliases)
        }
        found, rest = match_phrase(typed, words)
        if len(found) != 1 or rest:
            raise Refusal(
                f"'{typed}' is not a defence that you know. Try {choices(sorted(words))}."
            )
        return next(iter(found.values()))

    def describe(self, policies: Policies) -> View:
        if policies.react == "off":
            return [Line("You do not react: you keep to your order, whatever comes.")]
        key = policies.react_with
        means = f" with {live_rules().book.techniques[key].name_for(key)}" if key else ""
        return [
            Line(f"You give up your action to defend{means} against {REACTIONS[policies.react]}.")
        ]


class CmdLuck(PolicyCommand):
    """Say when Luck is spent without your asking.

    Usage:
      luck off
      luck <uses> [below <percent>]

    The uses are any of `attack`, `defence`, `damage`, `movement` and `tests`, or `all`. With
    `below`, it is kept until your Hit Points are down to that share, as in
    `luck defence damage below 50`.
    """

    key = "luck"

    def changed(self, typed: str) -> CombatPreferences:
        uses, limited, below = (
            typed.replace(",", " ").replace("defense", "defence").partition("below")
        )
        every, words = get_args(LuckUse.__value__), set(uses.split()) - {"and"}
        moves = self.caller.body.sheet.trained(MARTIAL_MOVEMENT) or self.caller.combat
        if words == {"all"}:
            words = set(every) - (set() if moves else {"movement"})
        if not words or not (words == {"off"} or words <= set(every)):
            raise self.usage(f"The uses are {choices((*every, 'all'))}.")
        if "movement" in words and not moves:
            raise Refusal("That needs the special skill Martial Movement. Try `luck damage`.")
        chosen = tuple(use for use in every if use in words)
        return self.having(luck=chosen, luck_below=self.percent(below) if limited else 100)

    def describe(self, policies: Policies) -> View:
        if not policies.luck:
            return [Line("You spend Luck only when an order or a command ends `with luck`.")]
        when = f", once you are down to {policies.luck_below}% of your Hit Points" * (
            policies.luck_below < 100
        )
        return [Line(f"You spend Luck {listed(LUCK_USES[use] for use in policies.luck)}{when}.")]


class CmdWimpy(PolicyCommand):
    """Say when you run, whatever your order.

    Usage:
      wimpy off
      wimpy <percent>

    Once your Hit Points are down to that share, each round goes on getting free, getting up and
    getting away. `wimpy off` works in mid-fight too.
    """

    key = "wimpy"

    def changed(self, typed: str) -> CombatPreferences:
        return self.having(wimpy=0 if typed == "off" else self.percent(typed))

    def describe(self, policies: Policies) -> View:
        if not policies.wimpy:
            return [Line("You run only when you say `flee`.")]
        hp = self.caller.body.full_hp * policies.wimpy // 100
        return [Line(f"You run once you are down to {policies.wimpy}% of your Hit Points: {hp}.")]


class CmdManoeuvre(PolicyCommand):
    """Say whether you keep a crowd in each other's way.

    Usage:
      manoeuvre on
      manoeuvre off

    When two or more are on you and there is room, you have a free contest each round, of
    Coordination or your fighting skill. If you win it, only one of them can reach you. You do not
    try it while striking at several.
    """

    key = "manoeuvre"
    aliases = ["maneuver"]

    def changed(self, typed: str) -> CombatPreferences:
        if typed not in ("on", "off"):
            raise self.usage("It is either on or off.")
        return self.having(manoeuvre=typed == "on")

    def describe(self, policies: Policies) -> View:
        text = "manoeuvre against a crowd" if policies.manoeuvre else "stand your ground in a crowd"
        return [Line(f"You {text}.")]


class CmdTactics(PolicyCommand):
    """Say how you fight on `auto`, or when you are away.

    Usage:
      tactics
      tactics <name>

    By itself it lists them.
    """

    key = "tactics"

    def changed(self, typed: str) -> CombatPreferences:
        offered = {
            spoken(key): key for key, one in live_rules().book.tactics.items() if one.offered
        }
        found, rest = match_phrase(spoken(typed), offered)
        if len(found) != 1 or rest:
            ways = choices(f"tactics {one}" for one in offered)
            raise Refusal(f"There are no tactics '{typed}'. Try {ways}.")
        return replace(self.preferences, tactics=next(iter(found.values())))

    def describe(self, policies: Policies) -> View:
        every, mine = live_rules().book.tactics, self.preferences.tactics
        rows = [(spoken(key), one.about) for key, one in every.items() if one.offered]
        chosen = Line(f"On `auto` your tactics are {spoken(mine)}. {every[mine].about}")
        return [chosen] if self.args else [Table(("Tactics", "How it fights"), rows), chosen]


POLICIES = (CmdReact, CmdLuck, CmdWimpy, CmdManoeuvre, CmdTactics)
