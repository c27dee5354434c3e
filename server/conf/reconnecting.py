"""Going on after PostgreSQL has been restarted. Django reconnects only between web requests."""

from typing import Any

import evennia
from django.db import InterfaceError, OperationalError, connection
from evennia.utils import logger
from twisted.application.internet import TimerService

SECONDS = 1


def start_plugin_services(server: Any) -> None:
    TimerService(SECONDS, Watch().look).setServiceParent(server)


class Watch:
    def __init__(self) -> None:
        self._lost = False

    def look(self) -> None:
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
        except (InterfaceError, OperationalError) as error:
            if not self._lost:
                logger.log_err(f"The database is gone, and the game is waiting for it: {error}")
            self._lost = True
            connection.close()
            return
        if self._lost:
            self._lost = False
            # A timer that failed meanwhile is not set again, and Evennia's caches ignore a
            # failed save. A new Server takes everything from the database.
            logger.log_info("The database is back. Reloading.")
            evennia.SESSION_HANDLER.portal_restart_server()
