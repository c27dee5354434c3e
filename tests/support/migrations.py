"""The data migrations, whose modules no `import` statement can name."""

from importlib import import_module

from game.rulebook import RuleBook

format_5 = import_module("world.records.migrations.0012_format_5")


def migrated_book(stored):
    """Return an old rule book as the game reads it once it has been migrated."""
    return RuleBook.model_validate(format_5.upgraded_book(stored))
