"""Bouts under the martial arts of Mystic Earth. docs/players/mystic-earth.md is their manual."""

from game.combat.mystic_earth.rules import MysticEarth

__all__ = ["MysticEarth"]
