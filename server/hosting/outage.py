"""Recovery from an outage of the database: tell the players, and wait until it takes a write.

The Server ends when its database fails. Whoever starts the next one waits here first: the
supervisor, or under Evennia's own launcher, the Portal.
"""

import os
import signal
import time
from collections.abc import Callable
from contextlib import suppress

from server import databases
from server.hosting.deployment import PORTAL, Deployment

# Between tries of a database that has failed.
PROBE_SECONDS = 1
SIGNAL = signal.SIGUSR1


def tell_portal(deployment: Deployment) -> None:
    """Have the Portal tell the players, and refuse their lines until there is a Server."""
    if portal := deployment.holder(PORTAL):
        with suppress(ProcessLookupError):
            os.kill(portal["pid"], SIGNAL)


def wait_for_database(
    deployment: Deployment,
    is_wanted: Callable[[], bool],
    on_outage: Callable[[str], None] = lambda news: None,
) -> None:
    """Block until the database works, or no Server is wanted. One without it would fill the log."""
    database = databases.chosen(deployment)
    if cause := database.probe():
        on_outage(f"The game is waiting until it can write to {database}: {cause}")
    while cause and is_wanted():
        time.sleep(PROBE_SECONDS)
        cause = database.probe()
