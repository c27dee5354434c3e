"""The game's systems, one package to a feature. docs/developers/design.md has their layers."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
