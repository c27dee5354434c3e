"""The vocabulary of conditions, holds and traits: what weighs on a fighter."""

from typing import Annotated, Literal

from pydantic import Field

from game.documents.schema import Key, Keyed, Schema
from game.rulebook.fields import (
    ABOUT,
    RETIRED,
    Bonus,
    Count,
    Phrase,
    Phrases,
    Seconds,
    Share,
    documented,
)

Limbs = Annotated[int, Field(ge=0, le=2, strict=True)]
FocusKind = Annotated[Literal["dread", "allergen", "urge", "craving", "fame"], Keyed]
Restraint = Annotated[Literal["defend", "disengage", "hold", "aim"], Keyed]


class Influence(Schema):
    """What a condition and a trait can both do."""

    about: str = documented(ABOUT)
    initiative: Bonus = documented("On Initiative.", 0)
    skill: Bonus = documented("On every Skill Rating.", 0)
    combat: Bonus = documented("On attacks and defences.", 0)
    dodge: Bonus = documented("On Dodge.", 0)
    notice: Bonus = documented("On noticing an ambush.", 0)
    noticed: Bonus = documented("On the rolls of others to notice their ambush.", 0)
    darkness: Bonus = documented("On attacks and defences in the dark.", 0)
    chase: Bonus = documented("On the contest of a chase.", 0)
    shock: Bonus = documented("On every System Shock test.", 0)
    shock_health: Bonus = documented("On Health itself, for System Shock tests.", 0)
    staying_awake: Bonus = documented("On System Shock tests against unconsciousness.", 0)
    level_lost: tuple[Key, ...] = documented("These skills are one level lower.", ())
    weakened: bool = documented("Every skill is one level lower.", False)
    tests: dict[Key, Bonus] = documented("Outside a fight, on tests that call on these.", {})
    lacks: tuple[Key, ...] = documented("What they must do without, such as sight.", ())
    arms: Limbs = documented("Arms that are no use.", 0)
    legs: Limbs = documented("Legs that are no use.", 0)
    immobile: bool = documented("They cannot move from the spot.", False)
    slow: bool = documented("Each band of range takes two rounds.", False)
    blind: bool = documented("For them it is always dark.", False)
    only_moves: bool = documented("They can do nothing but move.", False)
    bars: tuple[Key, ...] = documented("Kinds of technique that they cannot use.", ())
    refuses: tuple[Restraint, ...] = documented("Orders that they will not carry out.", ())


class Opening(Schema):
    bonus: Bonus = documented("On attacks against the sufferer.")
    kinds: tuple[Key, ...] = documented("Only for these kinds of technique, if any are named.", ())
    if_faster: bool = documented("Only if the attacker won Initiative over the sufferer.", False)
    personal: bool = documented("Only for the foe who brought the condition about.", False)


class Condition(Influence):
    """A passing state. It lasts until the end of the round after the one that caused it."""

    at_once: bool = documented("It starts at once, and not with the next round.", False)
    fleeting: bool = documented("It ends early, once used or when the sufferer next acts.", False)
    lasting: bool = documented("It lasts for the rest of the fight.", False)
    shaken_off: Bonus | None = documented(
        "A lasting one ends on an Intellect test with this, tried each round.", None
    )
    escape: Bonus | None = documented("It is a bond, and ends on a test of Escape with this.", None)
    personal: bool = documented("Only the foe who brought it about can exploit it.", False)
    opening: Opening | None = documented("How it helps those who attack the sufferer.", None)
    spoilt_by: tuple[Key, ...] = documented(
        "A hit of these kinds costs the sufferer their turn.", ()
    )
    narrow: bool = documented("Only one foe a round can reach them, and none their ward.", False)
    perched: bool = documented("It ends if they are put on the ground.", False)
    twice: Key | None = documented("What it becomes if caused twice in a round.", None)
    then: Key | None = documented("What follows it for one more round.", None)
    dulls: FocusKind | None = documented("Traits about such a thing are met one step milder.", None)
    advice: str = documented("What to do about a foe who shows it.", "")
    phrases: Phrases = documented("How its coming on is told.", ())


class Hold(Schema):
    about: str = documented(ABOUT)
    escape_skills: Annotated[tuple[Key, ...], Field(min_length=1)] = documented(
        "An escape is rolled on the best of these skills."
    )
    escape: Bonus = documented("On that Skill Rating.", 0)
    contest: Bonus | None = documented(
        "Escape is a contest, either side may use Strength, and the holder gets this.", None
    )
    may_defend: bool = documented("The held fighter may Defend.", False)
    allows: tuple[Key, ...] = documented("What the holder can do to them without letting go.", ())
    passes_out_after: Count | None = documented("Rounds until they must test Strength.", None)
    weakening: Bonus = documented("On that test, for each further round.", 0)
    phrases: Phrases = documented("How keeping it up is told.", ())


type Moment = Literal["fight-begins", "struck", "foe-falls", "meets", "sets-out", "goes-without"]
Knowledge = Annotated[Literal["way-home", "time", "danger", "secrets"], Keyed]


class Focus(Schema):
    """What a trait is about: the thing feared, craved or pursued. Rooms list theirs."""

    about: str = documented(ABOUT)
    kind: FocusKind = documented("The kind of trait that can be about it.")
    needs: Key | None = documented(
        "What it is perceived by. Those who lack that cannot take it.", None
    )
    roams: Share = documented(
        "The chance of meeting it anyway, on walking anywhere but a haven.", 0
    )
    in_fight: Annotated[Literal["armed-foe", "outnumbered"], Keyed] | None = documented(
        "When it is met in a fight.", None
    )
    criminals: bool = documented(
        "It is met wherever they are, and indulging it starts a fight.", False
    )
    costs: Count = documented("Dollars that indulging it takes.", 0)
    tests: dict[Key, Bonus] = documented("Outside a fight, on tests that call on these.", {})
    met: Phrases = documented("How meeting it is told.", ())
    hinted: Phrases = documented("How a trace of it from next door is told.", ())
    swamped: Phrases = documented("How a massive dose of it is told.", ())
    indulged: Phrases = documented("How giving in to it is told.", ())
    inquired: Phrases = documented("How giving in to a hint of it is told.", ())


class Trigger(Schema):
    when: Annotated[Moment, Keyed] = documented("The moment at which it is rolled.")
    apply: Key = documented("The condition that it brings on.")
    nerve: Bonus | None = documented(
        "On the Intellect test that avoids it. With none, it comes on a roll within the damage.",
        None,
    )
    helping: Bonus | None = documented("In place of that, with a friend's fight to join.", None)
    certain: bool = documented("There is no roll.", False)
    boon: bool = documented("It comes on a pass, and not on a failure.", False)
    lasts: Seconds | None = documented("For how long; for `goes-without`, after how long.", None)
    die: Count = documented("That time is multiplied by a roll of a die with these sides.", 0)
    bolts: bool = documented("Outside a fight, they run back the way that they came.", False)
    indulges: Count = documented("They give in to the focus, at this many times its cost.", 0)
    sickens: bool = documented(
        "For each point of a test roll, they test Health or lose 1 HP.", False
    )


class Pairing(Schema):
    trait: Key = documented("The other trait.")
    skill: Key = documented("The skill that the two help together.")
    bonus: Bonus = documented("By how much.")


class Trait(Influence):
    """An ability or a disability."""

    cost: Annotated[int, Field(ge=-3, le=3)] = documented(
        "Its points; a disability's are negative."
    )
    disability: bool = documented("It is a disability, though it is worth no points.", False)
    focus: FocusKind | None = documented("The kind of thing that it must be about.", None)
    lesser: Key | None = documented(
        "The trait one step milder, which stands for it when its focus is only next door.", None
    )
    overdose: Count = documented(
        "A massive dose with no worse trait multiplies its time and harm by this, and divides "
        "Health.",
        1,
    )
    pursues: bool = documented("Giving in to a hint of its focus takes them there.", False)
    excludes: tuple[Key, ...] = documented("Traits that cannot be had with it.", ())
    fluent: tuple[Key, ...] = documented("Languages that they have always had, such as sign.", ())
    ageless: bool = documented("Age takes nothing off their stats.", False)
    resists: tuple[Key, ...] = documented(
        "From these, harm rolls one die and lasts half as long.", ()
    )
    quick: tuple[Key, ...] = documented("Obstacles that call on these keep them half as long.", ())
    pairs: Pairing | None = documented("What it does together with another trait.", None)
    knows: tuple[Knowledge, ...] = documented(
        "What they can tell of a place that others cannot.", ()
    )
    remembers_foes: bool = documented("What they study of a nameless foe is kept too.", False)
    discount: Share = documented("The share that shops take off.", 0)
    gait: str = documented("The verb for their walking, as in 'limp'.", "")
    voice: str = documented("How they speak, as in 'haltingly'.", "")
    shows: Phrase | None = documented("What anyone who looks at them sees.", None)
    soak: Count = documented("Taken off all damage.", 0)
    clots: bool = documented("They never bleed.", False)
    dies_at: Annotated[int, Field(ge=-100, le=0)] | None = documented("They die only here.", None)
    either_hand: bool = documented("They have no off hand.", False)
    one_handed: Bonus | None = documented(
        "They use one hand only, and have this on two-handed firearms.", None
    )
    senses_danger: bool = documented("An Intellect test warns them of an ambush.", False)
    sees_sideways: bool = documented("A Notice test warns them of a blindside.", False)
    heals_times: Count = documented("A week of rest heals this many times as much.", 1)
    heals_least: Count = documented("A week of rest heals at least this much.", 0)
    heals_after: Count = documented("Hit Points regained when a fight or a mishap is over.", 0)
    triggers: tuple[Trigger, ...] = documented("The moments that bring on a condition.", ())
    retired: bool = documented(RETIRED, False)

    @property
    def hinders(self) -> bool:
        return self.disability or self.cost < 0
