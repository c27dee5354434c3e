"""The coach's work on one fight, run in a subprocess since it takes seconds."""

import time
from collections.abc import Mapping
from dataclasses import asdict

from game.rulebook import RuleBook
from game.scenarios.replay import retraced
from game.text.refusal import Refusal

# Of the processor's time, so that a busy machine gives as good an answer, only later.
SECONDS = 8


def review(book: RuleBook, scenario: Mapping[str, object], name: str) -> dict[str, object]:
    """Return the Review of one fighter's part in a stored fight, as JSON."""
    rules, positions = retraced(scenario, book)
    if positions is None or not rules.coach:
        raise Refusal(
            "That fight no longer plays out as it did, since the game has changed, so the coach "
            "cannot judge it. `replay` still tells it, and `why` explains its rolls."
        )
    deadline = time.process_time() + SECONDS
    return asdict(rules.coach.review(positions, name, lambda: time.process_time() < deadline))
