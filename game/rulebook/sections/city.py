"""The sections of the rule book about the city: its days, its crimes and its police."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Key, Schema
from game.rulebook.fields import Bonus, Count, Seconds, Share, means
from game.rulebook.sections.core import Cap

Long = Annotated[int, Field(ge=60, le=7 * 24 * 3600, strict=True)]
Ways = Annotated[dict[Key, Key], Field(min_length=1)]


class City(Schema):
    """Safety runs from 0 to 100."""

    day: Long = means("Seconds in one of the city's days, of which half is night.")
    lull: Seconds = means("Seconds between incidents near one Angel, by day, at middling safety.")
    night_crime: Share = means("That, by night, is multiplied by this.")
    near: Annotated[int, Field(ge=1, le=20)] = means("The most rooms away that one is set off.")
    lingers: Seconds = means("Seconds for which the beaten of an incident can be arrested.")
    rescue_safety: Count = means("Safety that a district gains by a rescue.")
    arrest_safety: Count = means("By an arrest.")
    case_safety: Count = means("By a case closed.")
    neglect: Count = means("Safety that it loses when an incident runs its course.")
    settles: Long = means("Seconds in which safety goes halfway back to a district's usual.")
    safe_from: Count = means("The safety from which a district is safe.")
    lawless_below: Count = means("The safety below which it is lawless.")
    markup: Share = means("What a lawless district adds to prices, and a safe one takes off.")
    favour: Share = means("What is taken off prices where a grateful resident stands.")


class Law(Schema):
    """An arrest is clean if no weapon was used and no needless harm was done."""

    reward: Count = means("Dollars for an arrest, for each point that the fight was worth.")
    standing: Count = means("Standing for an arrest, likewise.")
    clean_luck: Count = means("Luck for a handover in which every arrest is clean.")
    clean_experience: Count = means("Experience for the same.")
    flawed: Share = means("What each fault in an arrest leaves of its dollars and standing.")
    battered: Bonus = means("A criminal left at or under these Hit Points was needlessly harmed.")
    death: Cap = means("Standing lost for a criminal's death.")
    evidence: Count = means("Dollars for each weapon taken off a prisoner.")
    stale: Long = means("Seconds before arresting whoever holds one post pays again.")
    talked_down: Count = means("The points that criminals are worth who gave up without a fight.")
    questioning: Ways = means("What can make a prisoner talk, and how hard each is.")
    searching: Ways = means("What can find a clue in their pockets, likewise.")
    lawful: tuple[Key, ...] = means("Weapons that are only rubbish, and not against the law.")
    stops: Share = means("How often the police stop someone who walks a street with a weapon out.")
    sweeps: Long = means("Seconds between their rounds for what gangs have left lying about.")
    jail: Seconds = means("Seconds in a cell for carrying a weapon.")
    jail_gun: Seconds = means("For a gun.")
    jail_standing: Count = means("Standing lost by being jailed.")
    bail: Count = means("Dollars of bail, for each minute left to serve.")


class Patrol(Schema):
    rescue_cash: Count = means("Dollars from a victim who is brought through unhurt.")
    rescue_standing: Count = means("Standing for the same. A hurt victim gives half of each.")
    rescue_experience: Count = means("Experience for a rescue that took no fight.")
    case_cash: Cap = means("Dollars for closing a case.")
    case_standing: Cap = means("Standing for it.")
    case_experience: Count = means("Experience for it.")
    easy_case: Share = means("What is left of all three, if the boss was no match on paper.")
    raid_kept: Long = means("Seconds for which a raid that nobody is in stays as it was left.")
    sneaking: Ways = means("What can get a hidden Angel past a raid's guards, and how hard it is.")
    rival_after: Count = means("Arrests of one gang, after which it sends someone for you.")
    rival_chance: Share = means("How often that rival is at one of the gang's incidents.")
    newcomer: Cap = means("An Angel is a newcomer until they have this much standing.")
    mentor: Cap = means("From this much, they are paid for working beside one.")
    mentoring: Count = means("Standing to a mentor, for each such rescue or handover.")
