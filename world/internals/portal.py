"""Evennia's Portal service, with public names for the private hooks that ours needs."""

from django.conf import settings
from evennia.server.portal.service import EvenniaPortalService
from twisted.internet.defer import Deferred


class BasePortalService(EvenniaPortalService):
    def _get_backup_server_twistd_cmd(self) -> list[str]:
        """Return the command for `evennia ipstart`, with its pid file in the data folder."""
        *command, _ = super()._get_backup_server_twistd_cmd()
        return [*command, f"--pidfile={settings.DEPLOYMENT.data / 'server.pid'}"]

    def shutdown(self, _reactor_stopping: bool = False, _stop_server: bool = False) -> object:
        return self.at_signalled_stop() if _reactor_stopping else super().shutdown()

    def at_signalled_stop(self) -> Deferred[None]:
        """Called when a signal stops the Portal, which ends once the result has fired."""
        raise NotImplementedError
