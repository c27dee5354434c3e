"""What the game says of itself to the crawlers of MUD lists."""

from importlib.metadata import version

import evennia
from django.conf import settings
from evennia.server.portal.portalsessionhandler import PortalSessionHandler

VARIABLE, VALUE = "\1", "\2"
CODEBASE = f"Evennia {version('evennia')}"
HAS = ("ANSI", "UTF-8", "XTERM 256 COLORS", "GMCP", "MCCP")
LACKS = ("MSDP", "MXP", "MSP", "XTERM TRUE COLORS", "PAY TO PLAY", "PAY FOR PERKS")


def report(sessions: PortalSessionHandler) -> bytes:
    """Return the MSSP variables, less those that the Portal cannot know, such as rooms."""
    deployment = settings.DEPLOYMENT
    facts = {
        "NAME": settings.SERVERNAME,
        "PLAYERS": sessions.count_loggedin(),
        "UPTIME": int(evennia.EVENNIA_PORTAL_SERVICE.start_time),
        "PORT": deployment.port,
        "CODEBASE": CODEBASE,
        "FAMILY": "Custom",
        "LANGUAGE": "English",
        "CHARSET": "UTF-8",
        "GENRE": "Modern",
        "GAMEPLAY": "Player versus Environment",
        "GAMESYSTEM": "Street Angels",
        **dict.fromkeys(HAS, 1),
        **dict.fromkeys(LACKS, 0),
    }
    if deployment.hosting.certificate:
        facts["SSL"] = deployment.listeners["TLS telnet"][1]
    if names := deployment.hosting.names:
        facts |= {"HOSTNAME": names[0], "WEBSITE": settings.PAGE_ADDRESS}
    return "".join(f"{VARIABLE}{name}{VALUE}{value}" for name, value in facts.items()).encode()
