"""All the commands for work in the city."""

from commands.city.arrests import ARRESTS
from commands.city.assault import ASSAULT
from commands.city.cases import CASES
from commands.city.contacts import CmdContact
from commands.city.funding import CmdFund
from commands.city.general import ADVICE
from commands.city.incidents import INCIDENTS
from commands.city.war import WAR

PATROL = (
    *ADVICE,
    *INCIDENTS,
    *ARRESTS,
    *CASES,
    CmdContact,
    CmdFund,
    *WAR,
    *ASSAULT,
)
