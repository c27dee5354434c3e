"""The Street Angels RuleSet: a thin front on the rest of this package.

Read next: `parsing/parser.py` makes an Order of a line, `phases/resolution.py` plays a round,
`ai/tactics.py` chooses for NPCs, and `narration/story.py` tells the events.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from game.character import healing
from game.character.gear import Thing
from game.character.policies import Policies
from game.character.sheet import looks
from game.combat.arena import OPEN_GROUND, Arena, FightObstacle
from game.combat.protocol import (
    Entrant,
    Event,
    FighterView,
    FightView,
    Intent,
    Move,
    PropView,
    Status,
    with_format,
)
from game.combat.street_angels.actions.injury import put_out
from game.combat.street_angels.actions.props import set_out
from game.combat.street_angels.ai import moves, tactics
from game.combat.street_angels.ai.challenge import challenge
from game.combat.street_angels.ai.coach import StreetAngelsCoach
from game.combat.street_angels.ai.commitment import bound, commit, released
from game.combat.street_angels.help.index import StreetAngelsHelp
from game.combat.street_angels.model import entrants as model_entrants
from game.combat.street_angels.model.intents import as_seen
from game.combat.street_angels.model.orders import Action, Order
from game.combat.street_angels.model.parts import FloorItem
from game.combat.street_angels.model.round import Round
from game.combat.street_angels.model.state import Fight, Fighter
from game.combat.street_angels.narration import intent_lines
from game.combat.street_angels.narration.roll_breakdown import TESTS
from game.combat.street_angels.narration.story import StreetAngelsNarration
from game.combat.street_angels.parsing import parser
from game.combat.street_angels.parsing.targets import find_foe
from game.combat.street_angels.phases import objectives, resolution
from game.dice import Dice
from game.documents.schema import Problem
from game.rulebook import RuleBook
from game.rulebook.fields import BANDS
from game.text.matching import spoken
from game.text.refusal import Refusal

FORMAT = 5

_STORED = TypeAdapter(Fight)

_EFFORTS = (
    *(Action.ATTACK, Action.COUNTER, Action.ESCAPE, Action.CHASE),
    *(Action.GUARD, Action.RESCUE, Action.AID, Action.OPERATE),
)


class StreetAngels:
    """The default rule set. `Rules`, in `game/combat/protocol.py`, says what each method does."""

    name = "street-angels"
    title = "Street Angels"

    def __init__(self, book: RuleBook) -> None:
        self.book = book
        self.narration = StreetAngelsNarration(book)
        self.help = StreetAngelsHelp(book)
        self.coach = StreetAngelsCoach(book) if book.house.intents else None

    def begin(
        self, entrants: Sequence[Entrant], arena: Arena = OPEN_GROUND, floor: Sequence[Thing] = ()
    ) -> Fight:
        book = self.book
        fight = Fight(1, model_entrants.line_up(book, entrants, arena), arena, _floor_items(floor))
        counts = book.house.objectives and arena.objective in book.objectives
        fight = fight.but(props=set_out(book, arena), objective=arena.objective if counts else None)
        return commit(book, fight)

    def move(self, fight: Fight, arena: Arena, floor: Sequence[Thing]) -> Fight:
        for name in fight.fighters:
            fight = fight.changed(name, sure_footed=False, obstacles=())
        fight = fight.but(arena=arena, floor=_floor_items(floor), props=set_out(self.book, arena))
        return commit(self.book, fight.but(heading=None))

    def set_policies(self, fight: Fight, name: str, policies: Policies) -> Fight:
        return fight.changed(name, policies=policies)

    def set_tactics(self, fight: Fight, name: str, tactics: str) -> Fight:
        fight = fight.changed(name, tactics=tactics)
        return commit(self.book, released(fight, name)) if fight[name].commits(self.book) else fight

    def direct(self, fight: Fight, name: str, text: str) -> Fight:
        if not fight[name].commits(self.book):
            return fight
        free = released(fight, name)
        directed = bound(self.book, free, name, self.parse(free, name, text))
        return fight if directed[name].intent == fight[name].intent else directed

    def heal(self, fight: Fight, name: str) -> Fight:
        fighter = fight[name]
        if not (fighter.active or fighter.senseless):
            return fight
        hp, well = fighter.sheet.max_hp(self.book), Status.FIGHTING
        fight = fight.changed(name, hp=hp, status=well, afflictions=())
        return commit(self.book, fight.changed(name, wounds=0, bleeding_since=None, dying=False))

    def set_luck(self, fight: Fight, name: str, luck: int) -> Fight:
        return fight.changed(name, luck=min(luck, self.book.luck.cap))

    def set_obstacles(self, fight: Fight, name: str, obstacles: Sequence[FightObstacle]) -> Fight:
        news = tuple(
            one for one in obstacles if not (one.overcome and one.exit in fight.arena.exits)
        )
        return fight if news == fight[name].obstacles else fight.changed(name, obstacles=news)

    def rest(self, fight: Fight, weeks: int) -> Fight:
        rates = self.book.healing
        rate = rates.hospital if fight.arena.clinic else rates.rest
        for name, fighter in fight.fighters.items():
            if fighter.status is not Status.DEAD:
                vitals = healing.rested(self.book, fighter.sheet, fighter.vitals, weeks, rate)
                fight = fight.changed(name, hp=vitals.hp, wounds=vitals.wounds)
        return fight

    def contenders(self, fight: Fight) -> Mapping[str, str]:
        return {fighter.name: fighter.side for fighter in fight.active}

    def admit(self, entrant: Entrant) -> None:
        model_entrants.admit(self.book, entrant)

    def join(self, fight: Fight, entrant: Entrant) -> tuple[Fight, list[Event]]:
        if any(fighter.name == entrant.name for fighter in fight.active):
            raise Problem(f"there is already a fighter called '{entrant.name}'", "name")
        before = fight.fighters.get(entrant.name)
        if before and before.status is Status.DISENGAGED and fight.round == before.out_in_round + 1:
            raise Refusal("You have only just broken away. Let one round go by, and then join.")
        joined = {
            **fight.fighters,
            entrant.name: model_entrants.newcomer(self.book, fight, entrant),
        }
        event = {"event": "joined", "round": fight.round, "who": entrant.name, "side": entrant.side}
        return commit(self.book, replace(fight, fighters=joined)), [event]

    def leave(self, fight: Fight, name: str) -> tuple[Fight, list[Event]]:
        """Take a fighter out. One who is out already stays so: leaving does not undo a beating."""
        if fight[name].status is Status.WAITING:
            return commit(self.book, fight.changed(name, status=Status.LEFT)), []
        if not fight[name].active:
            fight = fight.changed(name, gone=True) if fight[name].senseless else fight
            return commit(self.book, fight), []
        round = Round(self.book, Dice(0, fight.round), fight, {})
        put_out(round, name, Status.LEFT)
        objectives.keep_count(round, is_played=False)
        return commit(self.book, round.fight), round.events

    def parse(self, fight: Fight, name: str, text: str) -> Order:
        fight = as_seen(fight, name)
        return parser.parse(self.book, fight, fight[name], text)

    def is_effort(self, order: Order) -> bool:
        return order.action in _EFFORTS

    def standing_order(self, fight: Fight, name: str) -> Order:
        fight = as_seen(fight, name)
        return tactics.standing_order(self.book, fight, fight[name])

    def choose(self, fight: Fight, name: str, dice: Dice) -> Order:
        return tactics.choose(self.book, fight, fight[name], dice)

    def resolve(
        self, fight: Fight, orders: Mapping[str, Order], dice: Dice
    ) -> tuple[Fight, list[Event]]:
        round = Round(self.book, dice, fight, dict(orders))
        resolution.play(round)
        return commit(self.book, round.fight, dice), round.events

    def legal_orders(self, fight: Fight, name: str) -> list[Move]:
        fight = as_seen(fight, name)
        return list(moves.rated(self.book, fight, fight[name], find_foe(fight, fight[name], "")))

    def odds(self, fight: Fight, name: str, target: str = "") -> tuple[str, list[Move]]:
        fight = as_seen(fight, name)
        foe = find_foe(fight, fight[name], target)
        return foe.name, moves.tidied(moves.rated(self.book, fight, fight[name], foe))

    def intents(self, fight: Fight, reader: str | None) -> list[Intent]:
        return intent_lines.intents(self.book, fight, reader) if self.book.house.intents else []

    def view(self, fight: Fight) -> FightView:
        views = {name: self._view(fight, fighter) for name, fighter in fight.fighters.items()}
        floor, words = tuple(one.thing for one in fight.floor), self.book.prop_moves
        props = tuple(
            PropView(one.kind, one.name, spoken(words[one.kind]), one.uses)
            for one in fight.props
            if not self.book.props[one.kind].everywhere
        )
        objective = objectives.view(self.book, fight)
        return FightView(fight.round, views, floor, fight.heading, props, objective)

    def challenge(self, fight: Fight, name: str) -> float:
        return challenge(self.book, fight, fight[name])

    def report(self, fight: Fight) -> list[Event]:
        return [
            {
                "event": "fighter",
                "who": fighter.name,
                "hp": fighter.hp,
                "luck": fighter.luck,
                "conditions": list(fighter.conditions),
                "status": fighter.status.value,
                "wields": [thing.kind for thing in fighter.gear.hands],
                "carries": [thing.kind for thing in fighter.gear.pack],
            }
            for fighter in fight.fighters.values()
        ]

    def rolls(self) -> Mapping[str, range]:
        dice = self.book.dice
        # Shot that has spread rolls a single die for damage.
        others = {"initiative": dice.initiative.totals, "damage": range(1, dice.damage.totals.stop)}
        others["spell"] = range(1, dice.test.sides + 1)
        return others | dict.fromkeys((*TESTS, "mishap"), dice.test.totals)

    def dump(self, fight: Fight) -> str:
        return with_format(FORMAT, _STORED.dump_json(fight))

    def load(self, data: Mapping[str, Any]) -> Fight:
        if data["format"] > FORMAT:
            raise ValueError(f"this fight is in format {data['format']}, from a later release")
        return _STORED.validate_python(data)

    def _view(self, fight: Fight, fighter: Fighter) -> FighterView:
        sheet, vitals, active = fighter.sheet, fighter.vitals, fighter.active
        foe, full = fight.present_foe(fighter) if active else None, sheet.max_hp(self.book)
        distance = fighter.distance(foe) if foe else 0
        return FighterView(
            fighter.name,
            fighter.side,
            fighter.status,
            gauges=vitals.gauges(self.book, sheet),
            state=looks(self.book, fighter.hp, full),
            conditions=tuple(map(spoken, fighter.conditions)),
            foe=foe.name if foe else None,
            has_choice=active and not tactics.is_committed(self.book, fight, fighter),
            vitals=vitals,
            gear=fighter.gear,
            in_play=active or fighter.senseless or fighter.status is Status.WAITING,
            distance=f"{spoken(BANDS[distance])} range" if distance else "",
            way=fighter.way,
            max_hp=full,
        )


def _floor_items(things: Sequence[Thing]) -> tuple[FloorItem, ...]:
    return tuple(map(FloorItem, things))
