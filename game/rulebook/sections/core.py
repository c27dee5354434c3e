"""The sections of the rule book that are plain numbers and tables."""

from functools import cached_property
from typing import Annotated

from pydantic import Field

from game.documents.schema import Key, Schema
from game.rulebook.fields import Bonus, Count, Seconds, Share, Steps, documented

Cap = Annotated[int, Field(ge=0, le=100_000, strict=True)]


class Roll(Schema):
    count: Annotated[int, Field(ge=1, le=3)] = documented("Dice rolled.")
    sides: Annotated[int, Field(ge=2, le=20)] = documented("Sides on each.")

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"

    @cached_property
    def totals(self) -> range:
        return range(self.count, self.count * self.sides + 1)


class Rolls(Schema):
    test: Roll
    initiative: Roll
    damage: Roll


class Level(Schema):
    bonus: Count = documented("Added to the stat to make the Skill Rating.")
    guard: Bonus = documented("On attacks against a martial artist of this level.")
    defend: Bonus = documented("On the defence rolls of a martial artist of this level.")
    damage: Bonus = documented("On the damage of a martial artist of this level.")


class Body(Schema):
    stat_test: Annotated[int, Field(ge=1, le=4)] = documented(
        "A stat test needs the stat times this."
    )
    hit_points: Steps[Annotated[float, Field(ge=1, le=10)]] = documented(
        "From this Health up, Hit Points are Strength times this, plus Health."
    )
    max_damage: Steps[Annotated[int, Field(ge=1, le=100)]] = documented(
        "From this Strength up, the Max Damage of hands and feet."
    )
    awareness: Steps[Bonus] = documented("From this Combat Awareness rating up, on Initiative.")


class Melee(Schema):
    plain: Annotated[tuple[Key, ...], Field(min_length=1)] = documented(
        "`attack` is whichever of these has the best Skill Rating."
    )
    places: Annotated[tuple[Bonus, ...], Field(min_length=1)] = documented(
        "On the attacks of the first, second and later foes to close on one fighter."
    )
    grappled: Bonus = documented(
        "On attacks against someone whom another holds, in place of those."
    )
    further_defence: Bonus = documented("On a defence, for each one before it in the round.")
    disengaging: Bonus = documented("On a martial artist's defence while disengaging.")
    off_hand: Bonus = documented("On the off hand, though never below the bare stat.")


class Ground(Schema):
    blows: tuple[Key, ...] = documented("The kinds of technique that count as blows on the ground.")
    downed: Bonus = documented("On a standing fighter's attack at a downed one.")
    downed_kinds: tuple[Key, ...] = documented("The kinds of technique that get that bonus.")
    from_below: Bonus = documented("On a downed fighter's blow at a standing one.")
    from_below_damage: Share = documented("The share of its damage that such a blow does.")
    tangled: Bonus = documented("On skills when both are down, without Ground Fighting.")
    tangled_damage: Bonus = documented("On the damage roll of a blow when both are down.")
    struck: Bonus = documented("On Coordination to stand, for each hit taken first that round.")
    reversal: Count = documented("Winning an escape contest by this much reverses the hold.")


class Shock(Schema):
    heavy_blow: Count = documented("One blow of this much damage may stagger.")
    heavy_blow_test: Bonus = documented("On the Health test against that.")
    round_share: Share = documented("Losing this share of all Hit Points in a round may knock out.")
    round_test: Bonus = documented("On the Health test against that.")
    worn_share: Share = documented("With this share of Hit Points gone, every wound may knock out.")
    worn_test: Bonus = documented("On the Health test against that.")
    unconscious_at: Bonus = documented("At this many Hit Points or fewer, nobody stays conscious.")
    fists_stop_at: Bonus = documented("Hands and feet take Hit Points no lower than this.")


class Luck(Schema):
    start: Count = documented("A new character's Luck.")
    cap: Count = documented("The most Luck that anyone can hold.")
    least_spend: Count = documented("Changing a roll costs at least this much.")
    on_damage: Bonus = documented("On a damage roll, for the least that Luck can cost.")
    on_tests: bool = documented("In a fight, it turns other tests than attacks and defences.")
    per_win: Count = documented("Earned by each Angel still standing when a street fight is won.")


class Healing(Schema):
    week: Seconds = documented("Seconds of rest, or of being logged out, that count as a week.")
    rest: Annotated[int, Field(ge=1, le=100)] = documented("Hit Points regained in such a week.")
    tended: Annotated[int, Field(ge=1, le=100)] = documented(
        "The same in the dojo, and regained at once by the beaten who are carried there."
    )
    hospital: Annotated[int, Field(ge=1, le=100)] = documented(
        "The same in a clinic, and regained at once by those whom it treats."
    )
    first_aid: Count = documented("Regained from First Aid that is passed, once after each fight.")


class Timing(Schema):
    deadline: Seconds = documented("Seconds to give an order when other players are in the fight.")
    solo_deadline: Seconds = documented(
        "Seconds to give an order when none is. Outside a ring, commands restart it."
    )
    missed_deadlines: Annotated[int, Field(ge=1, le=100)] = documented(
        "Deadlines missed in a row before tactics take over."
    )
    pace: Seconds = documented("Seconds between rounds when nobody is steering.")
    wake: Seconds = documented("Seconds until a beaten player comes round in the dojo.")
    respawn: Seconds = documented("Seconds until a beaten criminal is replaced.")
    bout_rounds: Annotated[int, Field(ge=1, le=100)] = documented("Rounds until a bout is decided.")
    round: Seconds = documented("Seconds of game time that one round stands for.")
    challenge: Seconds = documented("Seconds for which the offer of a friendly bout stands.")
    keep_days: Annotated[int, Field(ge=1, le=36_500, strict=True)] = documented(
        "Days for which a finished fight is kept.", 30
    )


class Options(Schema):
    """The rules that the book leaves to the Gamemaster."""

    counterattacks: bool = documented("A martial artist may `counter` while defending.")
    heavy_stun: bool = documented("Two stuns in one round make a heavy stun.")
    weapon_packages: bool = documented("The subskills of the weapon packages can be used.")
    study: bool = documented("Combat Awareness can find a foe's weakness.")
    waking: bool = documented("The unconscious may come round unaided.")
    permanent_death: bool = documented(
        "An Angel who dies is gone, and does not wake in the clinic."
    )


class Training(Schema):
    subskills: Steps[Count] = documented("From this Martial Arts bonus up, the subskills known.")
    weapon_subskills: Steps[Count] = documented("The same for a weapon package.")
    whole_style_from: Count = documented(
        "From this bonus up, they may know all of their style's.", 8
    )
    whole_package_from: Count = documented("The same for a weapon package.", 9)
    advanced_from: Key = documented(
        "The level of Martial Arts that packages and special skills need."
    )
    lag: Count = documented("A package's bonus stays this far below that of Martial Arts.")
    lag_until: Key = documented("The level of Martial Arts at which it need not.")


class Money(Schema):
    start: Annotated[int, Field(ge=0, le=100_000)] = documented("A week's pay, with no occupation.")
    bounty: Count = documented("Dollars to each Angel standing, for each criminal beaten.")
    objective: Count = documented("Dollars to each Angel, for meeting a fight's objective.", 0)
    death_cash: Share = documented("The share of their dollars that being brought back costs.")
    death_luck: Count = documented("The Luck that it costs.")
    carried: Annotated[int, Field(ge=2, le=100)] = documented(
        "The most things that anyone picks up."
    )
    haggling: Annotated[dict[Key, Key], Field(min_length=1)] = documented(
        "What can beat a price down, and how hard each is.", {"merchant": "easy"}
    )
    haggled_off: Share = documented("What a pass takes off that place's goods and lessons.", 0.25)
    haggled_on: Share = documented("What a failure adds to them.", 0.1)
    haggle_lasts: Seconds = documented("Seconds for which either holds, with no second try.", 1800)


class Building(Schema):
    """What one area may hand out, and the pace of what goes on in it."""

    experience: Cap = documented("The most experience that an area's obstacles may give in all.")
    luck: Cap = documented("The most Luck that they may give.")
    cash: Cap = documented("The most dollars that they may give.")
    one_prize: Cap = documented("The most experience, or Luck, from any one of them.")
    things: Cap = documented("The most things that may lie about, be carried or be won in an area.")
    valuables: Cap = documented(
        "The most of those that may be guns, or armour that nobody is wearing."
    )
    criminals: Cap = documented("The most criminals in an area, each of whom is worth a bounty.")
    crowd: Annotated[int, Field(ge=1, le=20)] = documented("The most people to be put in one room.")
    renews: Seconds = documented(
        "The least wait before an obstacle may pay again. In that time, all builders' areas "
        "together pay one Angel no more than one area may."
    )
    respawn: Seconds = documented("The least wait that may be set for a criminal to be replaced.")
    ailments: tuple[Key, ...] = documented("The conditions that an area's obstacles may cause.")
    ailing: Seconds = documented("The longest that one of those may last.")
    restock: Seconds = documented("Seconds until things come back to a room that has no criminals.")
    doors: Seconds = documented("Seconds until a door goes back to how its builder left it.")
    alarm: Seconds = documented("Seconds for which an alarm rings.")
    patrol: Seconds = documented("Seconds that a patrol stays in each room.")
