"""The commands that an Angel in play always has. Those of a fight are in `orders`."""

from commands.career import CAREER
from commands.command import Command
from commands.company import COMPANY
from commands.fighter import FIGHTER
from commands.gear import GEAR
from commands.growth import GROWTH
from commands.looking import LOOKING
from commands.patrol import PATROL
from commands.policies import POLICIES
from commands.replays import REPLAYS
from commands.resting import RESTING
from commands.speaking import SPEAKING
from commands.tasks import TASKS
from commands.travel import TRAVEL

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
    *FIGHTER,
    *GEAR,
    *POLICIES,
    *REPLAYS,
)
