"""The sections of the rule book about the city: its days, its crimes and its police."""

from typing import Annotated

from pydantic import Field

from game.documents.schema import Key, Schema
from game.rulebook.fields import Bonus, Count, Seconds, Share, documented
from game.rulebook.sections.core import Cap

Long = Annotated[int, Field(ge=60, le=7 * 24 * 3600, strict=True)]
Ways = Annotated[dict[Key, Key], Field(min_length=1)]


class City(Schema):
    """Safety runs from 0 to 100."""

    day: Long = documented("Seconds in one of the city's days, of which half is night.")
    lull: Seconds = documented(
        "Seconds between calls for an Angel who ignores them, by day, at middling safety."
    )
    night_crime: Share = documented("By night, the wait for any call is multiplied by this.")
    near: Annotated[int, Field(ge=1, le=20)] = documented(
        "The most rooms away that one is set off."
    )
    lingers: Seconds = documented("Seconds for which the beaten of an incident can be arrested.")
    rescue_safety: Count = documented("Safety that a district gains by a rescue.")
    arrest_safety: Count = documented("By an arrest.")
    case_safety: Count = documented("By a case closed.")
    neglect: Count = documented("Safety that it loses when an incident runs its course.")
    trained_way: Count = documented("What training adds to a way through an incident or a lead.")
    long_shot: Share = documented("The chance below which such a way is called a long shot.")
    setback: Seconds = documented("The least seconds for which failing a street job closes it.")
    settles: Long = documented("Seconds in which safety goes halfway back to a district's usual.")
    safe_from: Count = documented("The safety from which a district is safe.")
    lawless_below: Count = documented("The safety below which it is lawless.")
    markup: Share = documented("What a lawless district adds to prices, and a safe one takes off.")
    favour: Share = documented("What is taken off prices where a grateful resident stands.")


class Law(Schema):
    """An arrest is clean if no weapon was used and no needless harm was done."""

    reward: Count = documented("Dollars for an arrest, for each point that the fight was worth.")
    standing: Count = documented("Standing for an arrest, likewise.")
    clean_luck: Count = documented("Luck for a handover in which every arrest is clean.")
    clean_experience: Count = documented("Experience for the same.")
    flawed: Share = documented("What each fault in an arrest leaves of its dollars and standing.")
    battered: Bonus = documented(
        "A criminal left at or under these Hit Points was needlessly harmed."
    )
    death: Cap = documented("Standing lost for a criminal's death.")
    evidence: Count = documented("Dollars for each weapon taken off a prisoner.")
    stale: Long = documented("Seconds before arresting whoever holds one post pays again.")
    vacant: Long = documented("Seconds for which a gang's post stays empty after an arrest.", 1200)
    sentence: Long = documented(
        "Seconds for which someone with a name is kept from whoever arrested them.",
        10800,
    )
    stonewalled: Share = documented("What is left of the dollars for one who would not talk.", 0.5)
    deal_every: Annotated[int, Field(ge=1, le=100, strict=True)] = documented(
        "One in so many prisoners with a clue offers it for their freedom.", 5
    )
    talked_down: Count = documented(
        "The points that criminals are worth who gave up without a fight."
    )
    questioning: Ways = documented("What can make a prisoner talk, and how hard each is.")
    searching: Ways = documented("What can find a clue in their pockets, likewise.")
    lawful: tuple[Key, ...] = documented("Weapons that are only rubbish, and not against the law.")
    stops: Share = documented(
        "How often the police stop someone who walks a street with a weapon out."
    )
    sweeps: Long = documented("Seconds between their rounds for what gangs have left lying about.")
    jail: Seconds = documented("Seconds in a cell for carrying a weapon.")
    jail_gun: Seconds = documented("For a gun.")
    jail_standing: Count = documented("Standing lost by being jailed.")
    bail: Count = documented("Dollars of bail, for each minute left to serve.")


class Patrol(Schema):
    rescue_cash: Count = documented("Dollars from a victim who is brought through unhurt.")
    rescue_standing: Count = documented("Standing for the same. A failed objective halves both.")
    rescue_experience: Count = documented("Experience for a rescue that took no fight.")
    danger_cash: Count = documented(
        "Dollars more for each point of danger: a lookout is 1, a soldier 2 and a heavy 3, and the "
        "first point is free.",
        4,
    )
    most_danger: Count = documented("The most points of danger that are paid for.", 12)
    twist_cash: Count = documented("Dollars more for a complication that changes the fight.", 6)
    stake_cash: Count = documented("Dollars more for each beat whose stake is won.", 8)
    bounty: Count = documented("Dollars for handing over a crook who had got away.", 25)
    extra_standing: Share = documented("Standing for each of those dollars.", 0.15)
    friend_chance: Share = documented("How often someone who was saved turns up to help.", 0.25)
    grudge_chance: Share = documented("How often a crook who got away leads an incident.", 0.35)
    case_cash: Cap = documented("Dollars for closing a case.")
    case_standing: Cap = documented("Standing for it.")
    case_experience: Count = documented("Experience for it.")
    easy_case: Share = documented("What is left of all three, if the boss was no match on paper.")
    raid_kept: Long = documented("Seconds for which a raid that nobody is in stays as it was left.")
    sneaking: Ways = documented(
        "What can get a hidden Angel past a raid's guards, and how hard it is."
    )
    rival_after: Count = documented("Arrests of one gang, after which it sends someone for you.")
    rival_chance: Share = documented("How often that rival is at one of the gang's incidents.")
    newcomer: Cap = documented("An Angel is a newcomer until they have this much standing.")
    mentor: Cap = documented("From this much, they are paid for working beside one.")
    mentoring: Count = documented("Standing to a mentor, for each such rescue or handover.")
    gentle_incidents: Count = documented("Until so many rescues, plain `attack` is enough.", 3)
    gentle_danger: Share = documented("The share of those fights that it may lose.", 0.02)
    patience: Seconds = documented(
        "Seconds for which a hideout's guards let an Angel stand there.", 40
    )
    last_warning: Seconds = documented("Seconds from their warning to their attack.", 20)
