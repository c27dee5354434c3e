"""All that an admin can type."""

from commands.admin.gm import CmdGm
from commands.admin.people import PEOPLE
from commands.admin.rules import CmdRules

ADMIN = (CmdRules, CmdGm, *PEOPLE)
