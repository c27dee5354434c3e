"""Bouts under Solar Blades & Cosmic Spells. docs/players/solar-blades.md is their manual."""

from game.combat.solar_blades.rules import SolarBlades

__all__ = ["SolarBlades"]
