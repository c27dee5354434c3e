"""`moves` and `odds`: what a fighter can do, and how well. Neither costs a round."""

from collections.abc import Sequence

from commands.combat.general import FighterCommand
from game.combat.protocol import FightView, Move
from game.rulebook import RuleBook
from game.text.english import called, choices, listed
from game.text.views import Block, Line, Table, Tone, View
from world.combat import briefing, props
from world.combat import start as start_fight


class CmdMoves(FighterCommand):
    """List what you can do just now.

    In a fight, these are the orders that would work as things stand, with the answers to your
    foe's intent first; `odds` says how well. At other times, they are all the moves that you know.
    """

    key = "moves"
    aliases = ["skills"]
    instead = "`help <move>` explains one, and `odds <target>` rates them all."

    def run(self) -> View:
        combat = self.caller.combat
        if not combat:
            verbs = self.caller.rules.help.verbs(self.caller.body.sheet)
            in_a_ring = self.caller.location.place.ruleset
            rows = [(one.word, one.summary) for one in verbs if one.learnt or in_a_ring]
            start = "`spar` finds you a bout" if in_a_ring else "`attack` throws a plain blow"
            hint = f"`help <move>` gives the figures. {start}. `sheet` has skills."
            return [Table(("Move", "What it is"), rows), Line(hint, Tone.HINT)]
        self.caller.check_on_feet()
        name, view = combat.name_of(self.caller), combat.view
        moves = combat.rules.legal_orders(combat.fight, name)
        rows = [_what_it_is(alike, view, name) for alike in _grouped(moves)]
        return [Table(("Order", "What it is"), rows), *_idle_props(combat.rules.book, view, moves)]


class CmdOdds(FighterCommand):
    """Show what your foes intend, and each move's chance, damage and risk.

    Usage:
      odds [<target>]
      odds <order>

    The chance is exact for things as they stand, if each foe does as they show. For a defence it is
    the chance of not being hit. The damage is the mean when the blow lands, and the risk is what
    you can expect to lose this round, to all your foes. Answers come first, then props, and moves
    that come to the same thing show once. It works before a fight too. In a ring's bout, it also
    rates any one order with its options.
    """

    key = "odds"

    def run(self) -> View:
        at = start_fight.standpoint(self.caller, self.args)
        foe, moves = at.rules.odds(at.fight, at.name, self.args)
        fight, intents = at.rules.view(at.fight), at.rules.intents(at.fight, at.name)
        sums_up = self.caller.reading_mode.sums_up
        view: list[Block] = [
            Line(f"Against {called(foe)}", Tone.TITLE),
            *briefing.objective_lines(fight.objective),
            *briefing.intent_lines(intents, fight, at.name, sums_up, with_answers=True),
        ]
        rated = [move for move in moves if move.chance is not None or move.answers]
        if rated:
            view += [_table(rated, fight, at.name), *_idle_props(at.rules.book, fight, moves)]
            has_risk = any(move.risk is not None for move in rated)
            view.append(Line(WITH_RISK if has_risk else WITHOUT_RISK, Tone.QUIET))
        others = [move.word for move in moves if move.chance is None]
        if not any(move.damage for move in moves) and not (self.args and len(rated) == 1):
            view.append(
                Line(f"No blow is open to you yet. There is also {choices(others)}.", Tone.HINT)
            )
        return view


WITH_RISK = "Risk is the damage you can expect. A defence's chance is of not being hit."
WITHOUT_RISK = "For a defence, the chance is of not being hit. `help <word>` explains any of these."


def _table(moves: Sequence[Move], fight: FightView, name: str) -> Table:
    has_risk = any(move.risk is not None for move in moves)
    rows = [
        (
            move.word,
            "" if move.chance is None else f"{move.chance:.0%}",
            f"{move.damage:.1f}" if move.damage else "",
            *[f"{move.risk or 0:.1f}"] * has_risk,
            "; ".join(filter(None, (*_marks(move, fight, name), move.summary))),
        )
        for move in moves
    ]
    return Table(("Order", "Chance", "Damage", *["Risk"] * has_risk, "Also"), rows)


def _marks(move: Move, fight: FightView, name: str) -> list[str]:
    """Return whose threats a move answers, and the prop that it uses."""
    side = fight.fighters[name].side
    is_crowd = sum(one.side != side for one in fight.active) > 1
    whom = f"Answers {listed(move.answers)}" if is_crowd else "An answer"
    left = [f"{one.name}, {one.uses} left" for one in fight.props if one.word == move.word]
    return [whom] * bool(move.answers) + left


def _grouped(moves: Sequence[Move]) -> list[list[Move]]:
    """Return the moves, with those that come to the same thing together, and the fittest first."""
    groups: dict[str, list[Move]] = {}
    for move in moves:
        groups.setdefault(move.same_as or move.word, []).append(move)
    return sorted(groups.values(), key=lambda alike: alike[0].precedence)


def _what_it_is(alike: Sequence[Move], fight: FightView, name: str) -> tuple[str, str]:
    first, *others = alike
    marks = "".join(f"{mark[0].upper()}{mark[1:]}. " for mark in _marks(first, fight, name))
    same = f" Or {choices(one.word for one in others)}." * bool(others)
    return first.word, f"{marks}{first.about}{same}"


def _idle_props(book: RuleBook, fight: FightView, moves: Sequence[Move]) -> View:
    """Return a line for the props that wait on a set-up."""
    words = {move.word for move in moves}
    idle = [
        f"`{one.word}` ({one.name}, {one.uses} left)"
        for one in fight.props
        if one.uses and one.word not in words and props.set_ups(book, one)
    ]
    return [Line(f"After a set-up: {', '.join(idle)}.", Tone.QUIET)] * bool(idle)


ODDS = (CmdMoves, CmdOdds)
