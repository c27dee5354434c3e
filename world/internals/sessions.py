"""Finding an object's sessions, which is done for every line that anyone is shown."""

import evennia
from evennia.objects.objects import ObjectSessionHandler
from evennia.server.serversession import ServerSession


class Sessions(ObjectSessionHandler):
    """Looks each session up once. Evennia makes five calls for it, and one more for the list."""

    def all(self) -> list[ServerSession]:
        try:
            return [dict.__getitem__(evennia.SESSION_HANDLER, one) for one in self._sessid_cache]
        except KeyError:
            # Evennia's own way also forgets the one that has gone.
            return list(self.get())
