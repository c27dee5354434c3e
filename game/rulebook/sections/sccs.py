"""The section of the rule book for bouts under SCCS."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated

from pydantic import Field

from game.documents.schema import Key, Schema
from game.rulebook.fields import ABOUT, Bonus, Count, SomePhrases, Steps, means
from game.rulebook.sections.bouts import WORTH, Telling, Worth
from game.text.matching import to_key

Target = Annotated[int, Field(ge=2, le=20, strict=True)]
Several = Annotated[int, Field(ge=1, le=20, strict=True)]
Metres = Annotated[float, Field(ge=0.1, le=20)]
Level = Annotated[int, Field(ge=1, le=4, strict=True)]


class Extra(Schema):
    """An option."""

    about: str = means(ABOUT)
    cost: Count = means("Net successes that it takes.", 0)
    target: Bonus = means("On the target number, whether or not it is paid for.", 0)
    worth: Worth = means(WORTH, 0)


class Disarming(Extra):
    takes: Count = means("With this many net successes, the weapon is yours.")


class Guard(Schema):
    """A defensive manoeuvre."""

    about: str = means(ABOUT)
    target: Target = means("Its target number.")

    @cached_property
    def extras(self) -> Mapping[str, Extra]:
        return {to_key(name): one for name, one in self if isinstance(one, Extra)}


class Offence(Guard):
    """An offensive manoeuvre."""

    cost: Count = means("Net successes that it takes to work at all.", 0)
    worth: Worth = means(WORTH, 0)
    starts: SomePhrases = means("How it is told.")


class Attack(Offence):
    level: Level = means("Its wound: 1 is Light, and 4 Deadly.")
    power_up: Count = means("On the target number, for each point of Power added.")
    power_down: Several = means("Power given up for each point off the target number.")
    least_counter: Count = means("The least that a counterstrike can cost.")
    kick_reach: Bonus = means("On a kick's Reach.")
    kick_counter: Bonus = means("On the cost of a kick's counterstrike.")
    kick_disarm: Bonus = means("On the cost of its disarm.")
    kicks: SomePhrases = means("How a kick is told.")
    armed: SomePhrases = means("And a blow with a weapon.")
    counterstrike: Extra
    get_inside: Extra
    disarm: Disarming
    kick: Extra
    running: Extra


class Grab(Offence):
    holding: Bonus = means("On the holder's attacks against whoever they hold.")
    entangled: Bonus = means("On the defences of both against anyone else.")
    counterstrike: Extra
    disarm: Disarming
    human_shield: Extra


class Throw(Offence):
    level: Level = means("Its wound: 1 is Light, and 4 Deadly.")
    power: Bonus = means("Added to the skill, for its Power.")
    metres: Metres = means("For each success spent on distance.")
    sacrifice_level: Level = means("The wound of a sacrifice throw.")
    sacrifice_power: Bonus = means("Added to the skill, for its Power.")
    sacrifice_metres: Metres = means("And its distance for each success.")
    ring: Metres = means("A throw of this many metres wins a friendly bout.")
    sacrifice: Extra
    grab_and_throw: Extra
    disarm: Disarming
    takedown: Extra
    keep_subdue: Extra


class Subdue(Offence):
    level: Level = means("Its wound: 1 is Light, and 4 Deadly.")
    most_power: Several = means("Its Power is the skill, up to this.")
    chokes: SomePhrases = means("How a called one is told.")
    change_hold: Extra
    disarm: Disarming
    human_shield: Extra


class Feint(Offence):
    """The foe's Intelligence is added to its target number."""

    each: Several = means("Successes for each point off the next attack's target number.")
    most: Count = means("The most successes that can be spent so.")
    get_inside: Extra


class Block(Guard):
    guards: tuple[Key, ...] = means("The armour that has forearm guards.")
    guarded: Bonus = means("On its target number, with those.")
    get_inside: Extra
    retreat: Extra
    block_and_grab: Extra


class Evade(Guard):
    get_inside: Extra
    retreat: Extra


class Escape(Guard):
    subdued: Target = means("Its target number for someone who is subdued.")
    taken_down: Target = means("And for someone who has been taken down.")
    reverse: Extra
    escape_and_attack: Extra


class Concentrate(Schema):
    about: str = means(ABOUT)
    each: Count = means("Off the next attack's target number, for each simple action.")
    most: Count = means("The most that it can come to.")


class Abilities(Schema):
    prone_fighting: tuple[Key, ...] = means("The subskills and skills that give it.")
    breakfall: tuple[Key, ...] = means("Likewise.")
    kippup: tuple[Key, ...] = means("Likewise.")


class Modifiers(Schema):
    called: Bonus = means("On the target number of a called shot, which adds a step to its wound.")
    prone: Bonus = means("On an attack at someone who is prone.")
    superior: Bonus = means("On a defence against someone who is prone.")
    friend: Bonus = means("On an attack, for each friend who is fighting the same foe.")
    most_friends: Count = means("The most friends who count.")
    distanced: Bonus = means("On the next attack of someone who retreats, or is thrown away.")
    seasoned: Bonus = means("On Evade and Escape, for someone with enough skill.")
    seasoned_from: Count = means("That much skill.")
    breakfall: Bonus = means("On Athletics in a fall, for someone who has Breakfall.")
    wounds: Steps[Count] = means("From this many boxes on a track up, on every target number.")


class Targets(Schema):
    least: Target = means("No target number is lower.")
    grip: Target = means("Of a holder who is doing nothing else against an Escape.")
    fall: Target = means("Of Athletics, to take Power off a throw.")
    footing: Target = means("Of Athletics, to stay up in a retreat.")
    poor_footing: Target = means("The same, on bad ground.")
    kippup: Target = means("Of Reaction, to rise and still act.")


class Boxes(Schema):
    light: Several = means("Boxes that a Light wound fills.")
    moderate: Several = means("A Moderate one.")
    serious: Several = means("A Serious one.")
    deadly: Several = means("A Deadly one, and a whole track.")


class SccsTelling(Telling):
    short: SomePhrases = means("How a manoeuvre ends that wins, but cannot pay its cost.")
    botch: SomePhrases = means("How one ends on all ones.")
    gripped: SomePhrases = means("How a grab that works ends.")
    flung: SomePhrases = means("A throw.")
    wrenched: SomePhrases = means("A Subdue.")
    fooled: SomePhrases = means("A feint.")
    unmoved: SomePhrases = means("A feint that fails.")
    evaded: SomePhrases = means("One that an Evade stops.")
    slipped: SomePhrases = means("One that an Escape stops.")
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
    attribute: Annotated[float, Field(ge=0.1, le=2)] = means("An attribute is a stat times this.")
    skills: Annotated[tuple[Key, ...], Field(min_length=1)] = means(
        "Unarmed Combat is the best of these."
    )
    athletics: Annotated[tuple[Key, ...], Field(min_length=1)] = means("And Athletics of these.")
    dice: Steps[Several] = means("From this many levels of training up, the dice of a skill.")
    extra_action: Several = means("Each so much Initiative, past the first, gives another action.")
    staging: Several = means("Successes for each step up or down in a wound.")
    boxes: Boxes = means("The wounds.")
    targets: Targets = means("The target numbers of tests that are not manoeuvres.")
    modifiers: Modifiers = means("What changes a target number.")
    abilities: Abilities = means("Who has each ability.")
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
    narration: SccsTelling = means("How a bout is told.")
