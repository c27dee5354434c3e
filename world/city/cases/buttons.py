"""The button that follows a lead, for the journal and for the play page's action bar."""

from game.text.controls import Button
from game.text.english import called
from world.areas.case_schema import Lead
from world.areas.gangs import gang_words
from world.city.cases.open_case import OpenCase


def for_lead(one: OpenCase, lead: Lead, is_there: bool) -> Button:
    """Return a button that goes to a lead, or takes it up if the Angel `is_there`.

    For what a prisoner knows, that is anywhere on the gang's ground.
    """
    if lead.source == "prisoner":
        label = f"one of {gang_words(str(one.area.district.gang))['gang']} to arrest"
        if is_there:
            return Button(f"Listen for {label}", "scanner")
        return Button(f"Go and find {label}", f"travel {one.area.name}")
    name = one.area.everyone[lead.person].name if lead.person else ""
    what = f"{called(name)} about {lead.name}" if name else lead.name
    if not is_there:
        verb = "ask" if name else "look into"
        return Button(f"Go and {verb} {what}", f"travel {one.area.rooms[lead.room].title}")
    if name:
        return Button(f"Ask {what}", f"ask {name} about {lead.name}")
    return Button(f"Look into {what}", f"{'look' if lead.tasks else 'try'} {lead.name}")
