"""The figures for weapons, range, surprise, special skills, chases and grave wounds."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.documents.schema import Key, Keyed, Schema
from game.rulebook.effects import Effect
from game.rulebook.fields import BANDS, Band, Bonus, Count, Cover, Steps, documented
from game.rulebook.sections.techniques import Use

Rounds = Annotated[int, Field(ge=1, le=1000, strict=True)]


class Errata(Schema):
    """Corrections that are no figure. Each is off in the book of a fight begun without it."""

    defence_skills: bool = documented(
        "Martial Arts defends only those who have it, and whoever is pinned cannot Dodge."
    )
    either_hand: bool = documented("The ambidextrous have no off hand in Twin Toss or Twin Weapon.")
    distraction: bool = documented(
        "Throwing one's only weapon out of a melee leaves an opening too."
    )


class Arms(Schema):
    plain: dict[Use, Key] = documented("What `attack` is, with each sort of weapon in hand.")
    initiative: Bonus = documented("On the Initiative of the Armed against the Unarmed.")
    gun_near: Bonus = documented("On a gun's Initiative against anything else, at Point Blank.")
    gun_far: Bonus = documented("The same at longer ranges.")
    attack: Bonus = documented("On an Armed fighter's melee attack at an Unarmed one.")
    outreached: Bonus = documented("On an Unarmed fighter's attack at an Armed one.")
    defence: Bonus = documented("On an Armed fighter's defence against an Unarmed one.")
    encumbered: Bonus = documented("On an empty-hand skill, with a weapon in hand.")
    heft: Bonus = documented("A melee weapon's Max Damage is at least that of the fist plus this.")
    twin: Bonus = documented("On both of a pair of weapons that are used apart.")

    @model_validator(mode="after")
    def _covers_every_use(self) -> Self:
        if set(self.plain) != set(Use):
            raise ValueError("plain needs melee, thrown and fired")
        return self


class Range(Schema):
    """One row of the tables for ranged attacks. No figure means that the attack cannot miss."""

    single: Bonus = documented("On one shot or throw.")
    burst: Bonus | None = documented("On a burst at one target.")
    spray: Bonus = documented("On a burst at several.")
    shotgun: Bonus | None = documented("On a shotgun.")
    times: Count = documented("A shotgun's damage is multiplied by this.", 1)
    one_die: bool = documented("A shotgun rolls one die for damage.", False)
    targets: Count = documented("The most that a shotgun can hit.")


class Ranged(Schema):
    bands: Annotated[dict[Band, Range], Keyed]
    unsure: Bonus = documented("On what could not have missed, when the line is not clear.")
    cover: dict[Cover, Bonus] = documented("Against a target behind each kind of cover.")
    prone_target: Bonus = documented("Against one who is prone, if that is worse than their cover.")
    diving: Bonus = documented("Against one who dives for cover at that very moment.")
    target_running: Bonus = documented("Against one who is running.")
    running: Bonus = documented("For shooting or throwing on the run.")
    steadied: Bonus = documented("For firing while prone.")
    aimed: Bonus = documented("For a round spent aiming.")
    from_melee: Bonus = documented("For shooting or throwing past someone who is fighting you.")
    distracted: Bonus = documented("On that someone's attack.")

    @model_validator(mode="after")
    def _covers_every_band(self) -> Self:
        if set(self.bands) != set(BANDS):
            raise ValueError("every range needs a row")
        return self


class Surprise(Schema):
    ambush: Bonus = documented("On an attack from hiding that is not noticed.")
    damage: Bonus = documented("On its damage roll.")
    blindside: Bonus = documented("On an attack at someone who is busy with another.")
    blindside_initiative: Bonus = documented("On the Initiative of that attack.")
    study_after: Rounds = documented(
        "Rounds against one foe before Combat Awareness can study them."
    )
    study_test: Bonus = documented("On that test.")
    studied: Bonus = documented("On attack and defence against a foe who has been studied.")


class Hindrance(Schema):
    darkness: Bonus = documented("On attack and defence in the dark.")
    footing: Bonus = documented("On melee attack and defence, where the footing is poor.")
    arms: tuple[Bonus, Bonus, Bonus] = documented("With none, one or both arms no use.")
    legs: tuple[Bonus, Bonus, Bonus] = documented("The same for legs.")
    limbs_most: Bonus = documented("The worst that arms and legs come to together.")
    immobile: Bonus = documented("Added to that, for someone who cannot move.")
    maims_from: Count = documented("An aimed blow of this much damage puts the limb out of use.")


class Counter(Schema):
    level: Key = documented("The least level of Martial Arts that can counterattack.")
    defence: Bonus = documented("On its defences.")
    attack: Bonus = documented("On its one attack.")


class Special(Schema):
    movement_facing: Bonus = documented("On Martial Movement against the foe being faced.")
    movement_blind: Bonus = documented("The same against any other.")
    second_hand: Bonus = documented("On the off hand, for each level of Second Hand.")
    critical_each: Count = documented("Techniques that Critical Damage covers, for each level.")
    lure_per_level: Bonus = documented(
        "On Martial Counter, for each level of the foe's Martial Arts."
    )
    lure_skill: Bonus = documented("On the attack that follows it.")
    lure_damage: Bonus = documented("On its damage, which is at least half of Max.")
    lure_effects: tuple[Effect, ...] = documented("What else that attack does.", ())


class Chase(Schema):
    wins: Rounds = documented("Contests won in a row that shake off a pursuit.")
    catchers: Rounds = documented("Pursuers who are there when the runner is caught.")
    stragglers: Annotated[int, Field(ge=0, le=4)] = documented(
        "Bands behind that the rest then are."
    )
    help_takes: Rounds = documented("Rounds from a call for help until it comes.")


class Injury(Schema):
    bleeds_above: Count = documented("More untended weapon damage than this bleeds.")
    bleeds_every: Annotated[int, Field(ge=1, le=3600)] = documented(
        "Game seconds to lose 1 HP by it."
    )
    long_fall: Count = documented("A fall of more feet than this counts as a weapon.")
    grave_at: Bonus = documented(
        "Weapons or bleeding that leave this few Hit Points call for surgery."
    )
    dies_at: Annotated[int, Field(ge=-100, le=0)] = documented(
        "Death comes at this many Hit Points."
    )
    revive_worn: Bonus = documented("On reviving someone who is worn down.")
    medicine: Bonus = documented("On reviving and treating with Medicine.")
    wakes_every: Annotated[int, Field(ge=1, le=3600)] = documented(
        "Game seconds between Health tests to come round."
    )
    surgeon: Key = documented("The least level of Medicine that can operate.")
    surgery: Steps[Bonus] = documented("From these Hit Points up, on the surgeon's test.")
    surgery_slip: Count = documented("Hit Points that a failed operation costs.")
    surgery_leaves: Bonus = documented("The Hit Points that a successful one leaves.")
