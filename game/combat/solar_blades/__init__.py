"""Bouts under Solar Blades & Cosmic Spells. docs/solar-blades.md is their manual."""

from game.combat.solar_blades.rules import SolarBlades

__all__ = ["SolarBlades"]
