"""A page's connection, for a test to break."""

import re


class Cable:
    """It opens the play page. While it is cut nothing passes, and neither end is told so.

    It carries messages only during calls to Playwright. So wait for the page's answer before
    waiting on another client.
    """

    def __init__(self, page, server):
        self.is_cut, self.sockets = False, []
        page.route_web_socket(re.compile(".*"), self._carry)
        page.goto(server.page)

    def drop(self):
        """As when the browser itself learns that the connection has gone."""
        self.sockets[-1].close(code=4000)

    def _carry(self, near):
        self.sockets.append(near)
        if self.is_cut:
            near.close(code=4000)
            return
        far = near.connect_to_server()
        near.on_message(lambda message: self.is_cut or far.send(message))
        far.on_message(lambda message: self.is_cut or near.send(message))
