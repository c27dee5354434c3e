"""The Portal's end of its link to the Server."""

import os

from server.hosting.deployment import SUPERVISED
from world.internals.amp import BatchingLink


class ServerLink(BatchingLink):
    def start_server(self, server_twistd_cmd: list[str]) -> None:
        """Start a Server, unless there is a supervisor, which starts one whenever the last ends."""
        if SUPERVISED not in os.environ:
            super().start_server(server_twistd_cmd)
