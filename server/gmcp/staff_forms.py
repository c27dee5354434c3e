"""The staff's tabs on the play page. They are only the staff's commands, laid out as forms."""

from typing import Any

from game.text.controls import Button, Controls, Entry, Upload
from game.text.views import View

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


def open_to(account: Any) -> dict[str, View]:
    desks = {"rules": (RULES, account.administers), "areas": (AREAS, account.builds)}
    return {name: view for name, (view, allowed) in desks.items() if allowed}
