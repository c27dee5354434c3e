"""Belts, titles and wages."""

from commands.command import Command

CAREER: tuple[type[Command], ...] = ()
