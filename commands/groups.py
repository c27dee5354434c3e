"""The commands that an Angel in play always has. Those of a fight are in `orders`."""

from commands.fighter import FIGHTER
from commands.gear import GEAR
from commands.growth import GROWTH
from commands.player import PLAYER
from commands.policies import POLICIES
from commands.replays import REPLAYS
from commands.tasks import TASKS

IN_PLAY = (*PLAYER, *GROWTH, *TASKS, *FIGHTER, *GEAR, *POLICIES, *REPLAYS)
