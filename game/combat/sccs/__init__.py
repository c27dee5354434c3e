"""Bouts under Leszek Karlik's close combat for Shadowrun. docs/players/sccs.md is their manual."""

from game.combat.sccs.rules import Sccs

__all__ = ["Sccs"]
