"""What a telnet client can do, going by the names that it gives itself."""

import re
from collections.abc import Sequence
from enum import IntFlag
from typing import Any

from game.text.matching import one_line

LONGEST_NAME = 40
COLOURLESS = {"DUMB", "UNKNOWN", "NETWORK", "VT52", "VT100", "VT102", "VT220"}


class Mtts(IntFlag):
    """The Mud Terminal Type Standard's bits, as far as they matter here."""

    ANSI = 1
    UTF8 = 4
    COLOURS_256 = 8
    SCREEN_READER = 64


def flags(names: Sequence[str]) -> dict[str, Any]:
    """Return Evennia's protocol flags for a client that gives these terminal types."""
    found = {"TTYPE": True, "CLIENTNAME": one_line(names[0])[:LONGEST_NAME]}
    if standard := re.fullmatch("MTTS ([0-9]{1,9})", names[-1].upper()):
        bits = Mtts(int(standard[1]))
        return found | {
            "ANSI": bool(bits & (Mtts.ANSI | Mtts.COLOURS_256)),
            "XTERM256": Mtts.COLOURS_256 in bits,
            "UTF-8": Mtts.UTF8 in bits,
            "SCREENREADER": Mtts.SCREEN_READER in bits,
        }
    terminal = names[-1].upper()
    many = terminal.endswith(("256COLOR", "TRUECOLOR"))
    return found | {"ANSI": terminal not in COLOURLESS, "XTERM256": many}
