"""The Server's start and stop."""

import os
import sys
from typing import IO, Any

import evennia
from django.conf import settings
from django.utils.module_loading import import_string
from evennia.server.amp_client import AMPClientFactory
from evennia.server.service import EvenniaServerService
from evennia.utils import logger
from twisted.application.internet import UNIXClient
from twisted.internet import reactor

from server.hosting.deployment import LINK, PAGES, SERVER
from server.runtime import sockets
from world.internals import amp
from world.runtime import clock, transactions

_reactor: Any = reactor


class ServerService(EvenniaServerService):
    lock: IO[str] | None = None

    def register_amp(self) -> None:
        """Connect to the Portal by a socket file, in place of Evennia's port."""
        if fault := settings.DEPLOYMENT.link_fault():
            sys.exit(fault)
        self.info_dict["amp"] = f"amp: {settings.AMP_PORT}"
        portal = sockets.address(settings.DEPLOYMENT.socket(LINK))
        self.amp_service = UNIXClient(portal, AMPClientFactory(self))
        self.amp_service.setServiceParent(self)

    def register_webserver(self) -> None:
        """Serve Evennia's site on a socket file, whose lock also keeps out a second Server."""
        super().register_webserver()
        stock = self.getServiceNamed(f"EvenniaWebServer{settings.WEBSERVER_PORTS[0][1]}")
        stock.disownServiceParent()
        _, site = stock.args
        site.requestFactory = sockets.RelayedRequest
        sockets.Listener(PAGES, site).setServiceParent(self)
        _reactor.callWhenRunning(stock.pool.start)
        _reactor.addSystemEventTrigger("during", "shutdown", stock.pool.stop)

    def run_initial_setup(self) -> None:
        """Prepare the link. Evennia calls this as soon as it has reached the Portal.

        There is no first-start restart: `migrate` makes the owner, and every start the world.
        """
        amp.accept_split_messages(self.amp_protocol)

    def run_init_hooks(self, mode: str) -> None:
        """Forget the stored sessions, which a crash leaves stale. The Portal has the true ones."""
        # Evennia would go on after any fault in starting, with a Server that answers nobody.
        clock.source.callLater(0, self._end_unless_started)
        _load_named_classes()
        evennia.ObjectDB.objects.clear_all_sessids()
        super().run_init_hooks(mode)

    def _end_unless_started(self) -> None:
        if not self.lock:
            logger.log_err("A fault, which is logged above, stopped it half way.")
            os._exit(1)

    def at_post_portal_sync(self, mode: str) -> None:
        """Restore the world now that the sessions are back, and then claim the Server's lock."""
        # Typeclasses cannot be imported until Evennia has started, which makes this service.
        from server.conf import at_server_startstop
        from world.internals import garbage

        super().at_post_portal_sync(mode)
        with transactions.manager:
            try:
                at_server_startstop.restore_world()
            except Exception:
                # Half a world is worse than none. The cause is left as the log's last line.
                logger.log_trace()
                os._exit(1)
        garbage.start()
        for session in evennia.SESSION_HANDLER.values():
            session.greet()
            # For the prompt.
            session.show([])
        self.lock = settings.DEPLOYMENT.claim(SERVER)

    def shutdown(self, *args: Any, **kwargs: Any) -> Any:
        from server.conf import at_server_startstop

        at_server_startstop.suspend()
        transactions.manager.make_safe()
        return super().shutdown(*args, **kwargs)


def _load_named_classes() -> None:
    """End the Server if a typeclass or command set in the settings cannot be imported.

    An owner may have named their own. Evennia would store the path, and go on with a bare class.
    """
    kinds = "ACCOUNT", "CHARACTER", "ROOM", "EXIT", "OBJECT"
    names = *(f"BASE_{kind}_TYPECLASS" for kind in kinds), "CMDSET_ACCOUNT", "CMDSET_CHARACTER"
    try:
        for name in names:
            import_string(getattr(settings, name))
    except Exception:
        logger.log_trace()
        os._exit(1)
