"""The staff's tabs on the play page. They are only the staff's commands, laid out as forms."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.text.controls import Button, Controls, Entry, Upload
from game.text.views import View

if TYPE_CHECKING:
    from typeclasses.accounts import Account

RULES = (
    Controls(
        [
            Button("Browse", "rules"),
            Button("My draft", "rules diff"),
            Button("Preview", "rules preview"),
            Button("Preview real fights", "rules preview recent"),
            Button("Usage", "rules usage"),
            Button("History", "rules history"),
        ]
    ),
    Controls([Entry("Search the rules", "rules search", button="Search")]),
)
AREAS = (Controls([Button("My areas", "area list"), Upload("Upload an area", "area upload")]),)


def open_to(account: Account) -> dict[str, View]:
    """Return the tabs that this account may use, by name."""
    tabs = {"rules": (RULES, account.administers), "areas": (AREAS, account.builds)}
    return {name: view for name, (view, allowed) in tabs.items() if allowed}
