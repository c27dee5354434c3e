"""All that an admin can type."""

from commands.staff.gm import CmdGm
from commands.staff.moderation import PEOPLE
from commands.staff.tuning import CmdRules

ADMIN = (CmdRules, CmdGm, *PEOPLE)
