"""The rule book's schema, and under `data/` the book that ships."""

from game.rulebook.book import RuleBook, shipped

__all__ = ["RuleBook", "shipped"]
