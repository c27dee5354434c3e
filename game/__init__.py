"""The rules, with no server: this much is public, and docs/developers/interface.md describes it."""

from game.documents import DocumentError
from game.scenarios.replay import Replay, replay

__all__ = ["DocumentError", "Replay", "replay"]
