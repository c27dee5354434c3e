"""The commands that an Angel in play always has. Those of a fight are in `orders`."""

from commands.base import Command
from commands.character.career import CAREER
from commands.character.haggling import CmdHaggle
from commands.character.healing import RESTING
from commands.character.inventory import GEAR
from commands.character.training import GROWTH
from commands.city.groups import PATROL
from commands.combat.general import FIGHTER
from commands.combat.odds import ODDS
from commands.combat.policies import POLICIES
from commands.combat.replays import REPLAYS
from commands.exploration.look import LOOKING
from commands.exploration.skill_tests import TASKS
from commands.exploration.travel import TRAVEL
from commands.social.groups import COMPANY
from commands.social.speech import SPEAKING

IN_PLAY: tuple[type[Command], ...] = (
    *LOOKING,
    *SPEAKING,
    *RESTING,
    *TRAVEL,
    *COMPANY,
    *GROWTH,
    *CAREER,
    *TASKS,
    *PATROL,
    *ODDS,
    *FIGHTER,
    *GEAR,
    CmdHaggle,
    *POLICIES,
    *REPLAYS,
)
