"""The figures for weapons, range, surprise, special skills, chases and grave wounds."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.documents.schema import Key, Keyed, Schema
from game.rulebook.fields import BANDS, Band, Bonus, Count, Cover, Steps, means
from game.rulebook.sections.techniques import Effect, Use

Rounds = Annotated[int, Field(ge=1, le=1000, strict=True)]


class Errata(Schema):
    """Corrections that are no figure. Each is off in the book of a fight begun without it."""

    defence_skills: bool = means(
        "Martial Arts defends only those who have it, and whoever is pinned cannot Dodge."
    )
    either_hand: bool = means("The ambidextrous have no off hand in Twin Toss or Twin Weapon.")
    distraction: bool = means("Throwing one's only weapon out of a melee leaves an opening too.")


class Arms(Schema):
    plain: dict[Use, Key] = means("What `attack` is, with each sort of weapon in hand.")
    initiative: Bonus = means("On the Initiative of the Armed against the Unarmed.")
    gun_near: Bonus = means("On a gun's Initiative against anything else, at Point Blank.")
    gun_far: Bonus = means("The same at longer ranges.")
    attack: Bonus = means("On an Armed fighter's melee attack at an Unarmed one.")
    outreached: Bonus = means("On an Unarmed fighter's attack at an Armed one.")
    defence: Bonus = means("On an Armed fighter's defence against an Unarmed one.")
    encumbered: Bonus = means("On an empty-hand skill, with a weapon in hand.")
    heft: Bonus = means("A melee weapon's Max Damage is at least that of the fist plus this.")
    twin: Bonus = means("On both of a pair of weapons that are used apart.")

    @model_validator(mode="after")
    def _covers_every_use(self) -> Self:
        if set(self.plain) != set(Use):
            raise ValueError("plain needs melee, thrown and fired")
        return self


class Range(Schema):
    """One row of the tables for ranged attacks. No figure means that the attack cannot miss."""

    single: Bonus = means("On one shot or throw.")
    burst: Bonus | None = means("On a burst at one target.")
    spray: Bonus = means("On a burst at several.")
    shotgun: Bonus | None = means("On a shotgun.")
    times: Count = means("A shotgun's damage is multiplied by this.", 1)
    one_die: bool = means("A shotgun rolls one die for damage.", False)
    targets: Count = means("The most that a shotgun can hit.")


class Ranged(Schema):
    bands: Annotated[dict[Band, Range], Keyed]
    unsure: Bonus = means("On what could not have missed, when the line is not clear.")
    cover: dict[Cover, Bonus] = means("Against a target behind each kind of cover.")
    prone_target: Bonus = means("Against one who is prone, if that is worse than their cover.")
    diving: Bonus = means("Against one who dives for cover at that very moment.")
    target_running: Bonus = means("Against one who is running.")
    running: Bonus = means("For shooting or throwing on the run.")
    steadied: Bonus = means("For firing while prone.")
    aimed: Bonus = means("For a round spent aiming.")
    from_melee: Bonus = means("For shooting or throwing past someone who is fighting you.")
    distracted: Bonus = means("On that someone's attack.")

    @model_validator(mode="after")
    def _covers_every_band(self) -> Self:
        if set(self.bands) != set(BANDS):
            raise ValueError("every range needs a row")
        return self


class Surprise(Schema):
    ambush: Bonus = means("On an attack from hiding that is not noticed.")
    damage: Bonus = means("On its damage roll.")
    blindside: Bonus = means("On an attack at someone who is busy with another.")
    blindside_initiative: Bonus = means("On the Initiative of that attack.")
    study_after: Rounds = means("Rounds against one foe before Combat Awareness can study them.")
    study_test: Bonus = means("On that test.")
    studied: Bonus = means("On attack and defence against a foe who has been studied.")


class Hindrance(Schema):
    darkness: Bonus = means("On attack and defence in the dark.")
    footing: Bonus = means("On melee attack and defence, where the footing is poor.")
    arms: tuple[Bonus, Bonus, Bonus] = means("With none, one or both arms no use.")
    legs: tuple[Bonus, Bonus, Bonus] = means("The same for legs.")
    limbs_most: Bonus = means("The worst that arms and legs come to together.")
    immobile: Bonus = means("Added to that, for someone who cannot move.")
    maims_from: Count = means("An aimed blow of this much damage puts the limb out of use.")


class Counter(Schema):
    level: Key = means("The least level of Martial Arts that can counterattack.")
    defence: Bonus = means("On its defences.")
    attack: Bonus = means("On its one attack.")


class Special(Schema):
    movement_facing: Bonus = means("On Martial Movement against the foe being faced.")
    movement_blind: Bonus = means("The same against any other.")
    second_hand: Bonus = means("On the off hand, for each level of Second Hand.")
    critical_each: Count = means("Techniques that Critical Damage covers, for each level.")
    lure_per_level: Bonus = means("On Martial Counter, for each level of the foe's Martial Arts.")
    lure_skill: Bonus = means("On the attack that follows it.")
    lure_damage: Bonus = means("On its damage, which is at least half of Max.")
    lure_effects: tuple[Effect, ...] = means("What else that attack does.", ())


class Chase(Schema):
    wins: Rounds = means("Contests won in a row that shake off a pursuit.")
    catchers: Rounds = means("Pursuers who are there when the runner is caught.")
    stragglers: Annotated[int, Field(ge=0, le=4)] = means("Bands behind that the rest then are.")
    help_takes: Rounds = means("Rounds from a call for help until it comes.")


class Injury(Schema):
    bleeds_above: Count = means("More untended weapon damage than this bleeds.")
    bleeds_every: Annotated[int, Field(ge=1, le=3600)] = means("Game seconds to lose 1 HP by it.")
    long_fall: Count = means("A fall of more feet than this counts as a weapon.")
    grave_at: Bonus = means("Weapons or bleeding that leave this few Hit Points call for surgery.")
    dies_at: Annotated[int, Field(ge=-100, le=0)] = means("Death comes at this many Hit Points.")
    revive_worn: Bonus = means("On reviving someone who is worn down.")
    medicine: Bonus = means("On reviving and treating with Medicine.")
    wakes_every: Annotated[int, Field(ge=1, le=3600)] = means(
        "Game seconds between Health tests to come round."
    )
    surgeon: Key = means("The least level of Medicine that can operate.")
    surgery: Steps[Bonus] = means("From these Hit Points up, on the surgeon's test.")
    surgery_slip: Count = means("Hit Points that a failed operation costs.")
    surgery_leaves: Bonus = means("The Hit Points that a successful one leaves.")
