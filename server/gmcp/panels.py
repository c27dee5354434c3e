"""A panel: a GMCP message that says how something stands, and is sent again when that changes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession

type Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Panel:
    """`read` returns the panel's data for a session, or None if it has nothing to show.

    It is called whenever the session is sent more than talk, and the data goes out if it differs
    from the last. A panel that `clears` is sent as `{}` when it comes to have nothing. One that
    `can_wait` follows a play page's words when the Server is busy. Only `cached` sets `draw`.

    One that `shows_scene` is also read when others merely come, go or give an order nearby.
    """

    name: str
    read: Callable[[ServerSession], object]
    clears: bool = True
    can_wait: bool = False
    shows_scene: bool = False
    draw: Callable[[Any], Json] | None = None

    @classmethod
    def cached[Inputs](
        cls,
        name: str,
        read: Callable[[ServerSession], Inputs | None],
        draw: Callable[[Inputs], Json],
        shows_scene: bool = False,
    ) -> Panel:
        """Return a panel that is costly to draw, and so is drawn only when its inputs change.

        `read` gathers the inputs, which are plain values and never a live object. `draw` is given
        those and no session. So they are their own cache key, which cannot leave a field out.
        """
        return cls(name, read, can_wait=True, shows_scene=shows_scene, draw=draw)
