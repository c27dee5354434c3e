"""The section of the rule book for bouts under SCCS."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated

from pydantic import Field

from game.documents.schema import Key, Schema
from game.rulebook.fields import ABOUT, Bonus, Count, SomePhrases, Steps, documented
from game.rulebook.sections.bouts import WORTH, Telling, Worth
from game.text.matching import to_key

Target = Annotated[int, Field(ge=2, le=20, strict=True)]
Several = Annotated[int, Field(ge=1, le=20, strict=True)]
Metres = Annotated[float, Field(ge=0.1, le=20)]
Level = Annotated[int, Field(ge=1, le=4, strict=True)]


class Extra(Schema):
    """An option."""

    about: str = documented(ABOUT)
    cost: Count = documented("Net successes that it takes.", 0)
    target: Bonus = documented("On the target number, whether or not it is paid for.", 0)
    worth: Worth = documented(WORTH, 0)


class Disarming(Extra):
    takes: Count = documented("With this many net successes, the weapon is yours.")


class Guard(Schema):
    """A defensive manoeuvre."""

    about: str = documented(ABOUT)
    target: Target = documented("Its target number.")

    @cached_property
    def extras(self) -> Mapping[str, Extra]:
        return {to_key(name): one for name, one in self if isinstance(one, Extra)}


class Offence(Guard):
    """An offensive manoeuvre."""

    cost: Count = documented("Net successes that it takes to work at all.", 0)
    worth: Worth = documented(WORTH, 0)
    starts: SomePhrases = documented("How it is told.")


class Attack(Offence):
    level: Level = documented("Its wound: 1 is Light, and 4 Deadly.")
    power_up: Count = documented("On the target number, for each point of Power added.")
    power_down: Several = documented("Power given up for each point off the target number.")
    least_counter: Count = documented("The least that a counterstrike can cost.")
    kick_reach: Bonus = documented("On a kick's Reach.")
    kick_counter: Bonus = documented("On the cost of a kick's counterstrike.")
    kick_disarm: Bonus = documented("On the cost of its disarm.")
    kicks: SomePhrases = documented("How a kick is told.")
    armed: SomePhrases = documented("And a blow with a weapon.")
    counterstrike: Extra
    get_inside: Extra
    disarm: Disarming
    kick: Extra
    running: Extra


class Grab(Offence):
    holding: Bonus = documented("On the holder's attacks against whoever they hold.")
    entangled: Bonus = documented("On the defences of both against anyone else.")
    counterstrike: Extra
    disarm: Disarming
    human_shield: Extra


class Throw(Offence):
    level: Level = documented("Its wound: 1 is Light, and 4 Deadly.")
    power: Bonus = documented("Added to the skill, for its Power.")
    metres: Metres = documented("For each success spent on distance.")
    sacrifice_level: Level = documented("The wound of a sacrifice throw.")
    sacrifice_power: Bonus = documented("Added to the skill, for its Power.")
    sacrifice_metres: Metres = documented("And its distance for each success.")
    ring: Metres = documented("A throw of this many metres wins a friendly bout.")
    sacrifice: Extra
    grab_and_throw: Extra
    disarm: Disarming
    takedown: Extra
    keep_subdue: Extra


class Subdue(Offence):
    level: Level = documented("Its wound: 1 is Light, and 4 Deadly.")
    most_power: Several = documented("Its Power is the skill, up to this.")
    chokes: SomePhrases = documented("How a called one is told.")
    change_hold: Extra
    disarm: Disarming
    human_shield: Extra


class Feint(Offence):
    """The foe's Intelligence is added to its target number."""

    each: Several = documented("Successes for each point off the next attack's target number.")
    most: Count = documented("The most successes that can be spent so.")
    get_inside: Extra


class Block(Guard):
    guards: tuple[Key, ...] = documented("The armour that has forearm guards.")
    guarded: Bonus = documented("On its target number, with those.")
    get_inside: Extra
    retreat: Extra
    block_and_grab: Extra


class Evade(Guard):
    get_inside: Extra
    retreat: Extra


class Escape(Guard):
    subdued: Target = documented("Its target number for someone who is subdued.")
    taken_down: Target = documented("And for someone who has been taken down.")
    reverse: Extra
    escape_and_attack: Extra


class Concentrate(Schema):
    about: str = documented(ABOUT)
    each: Count = documented("Off the next attack's target number, for each simple action.")
    most: Count = documented("The most that it can come to.")


class Abilities(Schema):
    prone_fighting: tuple[Key, ...] = documented("The subskills and skills that give it.")
    breakfall: tuple[Key, ...] = documented("Likewise.")
    kippup: tuple[Key, ...] = documented("Likewise.")


class Modifiers(Schema):
    called: Bonus = documented(
        "On the target number of a called shot, which adds a step to its wound."
    )
    prone: Bonus = documented("On an attack at someone who is prone.")
    superior: Bonus = documented("On a defence against someone who is prone.")
    friend: Bonus = documented("On an attack, for each friend who is fighting the same foe.")
    most_friends: Count = documented("The most friends who count.")
    distanced: Bonus = documented("On the next attack of someone who retreats, or is thrown away.")
    seasoned: Bonus = documented("On Evade and Escape, for someone with enough skill.")
    seasoned_from: Count = documented("That much skill.")
    breakfall: Bonus = documented("On Athletics in a fall, for someone who has Breakfall.")
    wounds: Steps[Count] = documented("From this many boxes on a track up, on every target number.")


class Targets(Schema):
    least: Target = documented("No target number is lower.")
    grip: Target = documented("Of a holder who is doing nothing else against an Escape.")
    fall: Target = documented("Of Athletics, to take Power off a throw.")
    footing: Target = documented("Of Athletics, to stay up in a retreat.")
    poor_footing: Target = documented("The same, on bad ground.")
    kippup: Target = documented("Of Reaction, to rise and still act.")


class Boxes(Schema):
    light: Several = documented("Boxes that a Light wound fills.")
    moderate: Several = documented("A Moderate one.")
    serious: Several = documented("A Serious one.")
    deadly: Several = documented("A Deadly one, and a whole track.")


class SccsTelling(Telling):
    short: SomePhrases = documented("How a manoeuvre ends that wins, but cannot pay its cost.")
    botch: SomePhrases = documented("How one ends on all ones.")
    gripped: SomePhrases = documented("How a grab that works ends.")
    flung: SomePhrases = documented("A throw.")
    wrenched: SomePhrases = documented("A Subdue.")
    fooled: SomePhrases = documented("A feint.")
    unmoved: SomePhrases = documented("A feint that fails.")
    evaded: SomePhrases = documented("One that an Evade stops.")
    slipped: SomePhrases = documented("One that an Escape stops.")
    countered: SomePhrases
    stopped: SomePhrases
    got_inside: SomePhrases
    restored: SomePhrases
    disarmed: SomePhrases
    took: SomePhrases
    held: SomePhrases
    called_hold: SomePhrases
    shielded: SomePhrases
    thrown: SomePhrases
    ring_out: SomePhrases
    followed: SomePhrases
    fell: SomePhrases
    retreated: SomePhrases
    escaped: SomePhrases
    struggled: SomePhrases
    struck_back: SomePhrases
    holding: SomePhrases
    released: SomePhrases
    guarded: SomePhrases
    concentrated: SomePhrases
    covered: SomePhrases
    kippup: SomePhrases


class SccsFigures(Schema):
    attribute: Annotated[float, Field(ge=0.1, le=2)] = documented(
        "An attribute is a stat times this."
    )
    skills: Annotated[tuple[Key, ...], Field(min_length=1)] = documented(
        "Unarmed Combat is the best of these."
    )
    athletics: Annotated[tuple[Key, ...], Field(min_length=1)] = documented(
        "And Athletics of these."
    )
    dice: Steps[Several] = documented("From this many levels of training up, the dice of a skill.")
    extra_action: Several = documented(
        "Each so much Initiative, past the first, gives another action."
    )
    staging: Several = documented("Successes for each step up or down in a wound.")
    boxes: Boxes = documented("The wounds.")
    targets: Targets = documented("The target numbers of tests that are not manoeuvres.")
    modifiers: Modifiers = documented("What changes a target number.")
    abilities: Abilities = documented("Who has each ability.")
    attack: Attack
    grab: Grab
    throw: Throw
    subdue: Subdue
    feint: Feint
    block: Block
    evade: Evade
    escape: Escape
    concentrate: Concentrate
    full_defense: Guard
    narration: SccsTelling = documented("How a bout is told.")
