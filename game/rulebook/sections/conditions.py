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
    means,
)

Limbs = Annotated[int, Field(ge=0, le=2, strict=True)]
FocusKind = Annotated[Literal["dread", "allergen", "urge", "craving", "fame"], Keyed]
Restraint = Annotated[Literal["defend", "disengage", "hold", "aim"], Keyed]


class Influence(Schema):
    """What a condition and a trait can both do."""

    about: str = means(ABOUT)
    initiative: Bonus = means("On Initiative.", 0)
    skill: Bonus = means("On every Skill Rating.", 0)
    combat: Bonus = means("On attacks and defences.", 0)
    dodge: Bonus = means("On Dodge.", 0)
    notice: Bonus = means("On noticing an ambush.", 0)
    noticed: Bonus = means("On the rolls of others to notice their ambush.", 0)
    darkness: Bonus = means("On attacks and defences in the dark.", 0)
    chase: Bonus = means("On the contest of a chase.", 0)
    shock: Bonus = means("On every System Shock test.", 0)
    shock_health: Bonus = means("On Health itself, for System Shock tests.", 0)
    staying_awake: Bonus = means("On System Shock tests against unconsciousness.", 0)
    level_lost: tuple[Key, ...] = means("These skills are one level lower.", ())
    weakened: bool = means("Every skill is one level lower.", False)
    tests: dict[Key, Bonus] = means("Outside a fight, on tests that call on these.", {})
    lacks: tuple[Key, ...] = means("What they must do without, such as sight.", ())
    arms: Limbs = means("Arms that are no use.", 0)
    legs: Limbs = means("Legs that are no use.", 0)
    immobile: bool = means("They cannot move from the spot.", False)
    slow: bool = means("Each band of range takes two rounds.", False)
    blind: bool = means("For them it is always dark.", False)
    only_moves: bool = means("They can do nothing but move.", False)
    bars: tuple[Key, ...] = means("Kinds of technique that they cannot use.", ())
    refuses: tuple[Restraint, ...] = means("Orders that they will not carry out.", ())


class Opening(Schema):
    bonus: Bonus = means("On attacks against the sufferer.")
    kinds: tuple[Key, ...] = means("Only for these kinds of technique, if any are named.", ())
    if_faster: bool = means("Only if the attacker won Initiative over the sufferer.", False)
    personal: bool = means("Only for the foe who brought the condition about.", False)


class Condition(Influence):
    """A passing state. It lasts until the end of the round after the one that caused it."""

    at_once: bool = means("It starts at once, and not with the next round.", False)
    fleeting: bool = means("It ends early, once used or when the sufferer next acts.", False)
    lasting: bool = means("It lasts for the rest of the fight.", False)
    shaken_off: Bonus | None = means(
        "A lasting one ends on an Intellect test with this, tried each round.", None
    )
    escape: Bonus | None = means("It is a bond, and ends on a test of Escape with this.", None)
    personal: bool = means("Only the foe who brought it about can exploit it.", False)
    opening: Opening | None = means("How it helps those who attack the sufferer.", None)
    spoilt_by: tuple[Key, ...] = means("A hit of these kinds costs the sufferer their turn.", ())
    twice: Key | None = means("What it becomes if caused twice in a round.", None)
    then: Key | None = means("What follows it for one more round.", None)
    dulls: FocusKind | None = means("Traits about such a thing are met one step milder.", None)
    advice: str = means("What to do about a foe who shows it.", "")
    phrases: Phrases = means("How its coming on is told.", ())


class Hold(Schema):
    about: str = means(ABOUT)
    escape_skills: Annotated[tuple[Key, ...], Field(min_length=1)] = means(
        "An escape is rolled on the best of these skills."
    )
    escape: Bonus = means("On that Skill Rating.", 0)
    contest: Bonus | None = means(
        "Escape is a contest, either side may use Strength, and the holder gets this.", None
    )
    may_defend: bool = means("The held fighter may Defend.", False)
    allows: tuple[Key, ...] = means("What the holder can do to them without letting go.", ())
    passes_out_after: Count | None = means("Rounds until they must test Strength.", None)
    weakening: Bonus = means("On that test, for each further round.", 0)
    phrases: Phrases = means("How keeping it up is told.", ())


type Moment = Literal["fight-begins", "struck", "foe-falls", "meets", "sets-out", "goes-without"]
Knowledge = Annotated[Literal["way-home", "time", "danger", "secrets"], Keyed]


class Focus(Schema):
    """What a trait is about: the thing feared, craved or pursued. Rooms list theirs."""

    about: str = means(ABOUT)
    kind: FocusKind = means("The kind of trait that can be about it.")
    needs: Key | None = means("What it is perceived by. Those who lack that cannot take it.", None)
    roams: Share = means("The chance of meeting it anyway, on walking anywhere but a haven.", 0)
    in_fight: Annotated[Literal["armed-foe", "outnumbered"], Keyed] | None = means(
        "When it is met in a fight.", None
    )
    criminals: bool = means("It is met wherever they are, and indulging it starts a fight.", False)
    costs: Count = means("Dollars that indulging it takes.", 0)
    tests: dict[Key, Bonus] = means("Outside a fight, on tests that call on these.", {})
    met: Phrases = means("How meeting it is told.", ())
    hinted: Phrases = means("How a trace of it from next door is told.", ())
    swamped: Phrases = means("How a massive dose of it is told.", ())
    indulged: Phrases = means("How giving in to it is told.", ())
    inquired: Phrases = means("How giving in to a hint of it is told.", ())


class Trigger(Schema):
    when: Annotated[Moment, Keyed] = means("The moment at which it is rolled.")
    apply: Key = means("The condition that it brings on.")
    nerve: Bonus | None = means(
        "On the Intellect test that avoids it. With none, it comes on a roll within the damage.",
        None,
    )
    helping: Bonus | None = means("In place of that, with a friend's fight to join.", None)
    certain: bool = means("There is no roll.", False)
    boon: bool = means("It comes on a pass, and not on a failure.", False)
    lasts: Seconds | None = means("For how long; for `goes-without`, after how long.", None)
    die: Count = means("That time is multiplied by a roll of a die with these sides.", 0)
    bolts: bool = means("Outside a fight, they run back the way that they came.", False)
    indulges: Count = means("They give in to the focus, at this many times its cost.", 0)
    sickens: bool = means("For each point of a test roll, they test Health or lose 1 HP.", False)


class Pairing(Schema):
    trait: Key = means("The other trait.")
    skill: Key = means("The skill that the two help together.")
    bonus: Bonus = means("By how much.")


class Trait(Influence):
    """An ability or a disability."""

    cost: Annotated[int, Field(ge=-3, le=3)] = means("Its points; a disability's are negative.")
    disability: bool = means("It is a disability, though it is worth no points.", False)
    focus: FocusKind | None = means("The kind of thing that it must be about.", None)
    lesser: Key | None = means(
        "The trait one step milder, which stands for it when its focus is only next door.", None
    )
    overdose: Count = means(
        "A massive dose with no worse trait multiplies its time and harm by this, and divides "
        "Health.",
        1,
    )
    pursues: bool = means("Giving in to a hint of its focus takes them there.", False)
    excludes: tuple[Key, ...] = means("Traits that cannot be had with it.", ())
    fluent: tuple[Key, ...] = means("Languages that they have always had, such as sign.", ())
    ageless: bool = means("Age takes nothing off their stats.", False)
    resists: tuple[Key, ...] = means("From these, harm rolls one die and lasts half as long.", ())
    quick: tuple[Key, ...] = means("Obstacles that call on these keep them half as long.", ())
    pairs: Pairing | None = means("What it does together with another trait.", None)
    knows: tuple[Knowledge, ...] = means("What they can tell of a place that others cannot.", ())
    remembers_foes: bool = means("What they study of a nameless foe is kept too.", False)
    discount: Share = means("The share that shops take off.", 0)
    gait: str = means("The verb for their walking, as in 'limp'.", "")
    voice: str = means("How they speak, as in 'haltingly'.", "")
    shows: Phrase | None = means("What anyone who looks at them sees.", None)
    soak: Count = means("Taken off all damage.", 0)
    clots: bool = means("They never bleed.", False)
    dies_at: Annotated[int, Field(ge=-100, le=0)] | None = means("They die only here.", None)
    either_hand: bool = means("They have no off hand.", False)
    one_handed: Bonus | None = means(
        "They use one hand only, and have this on two-handed firearms.", None
    )
    senses_danger: bool = means("An Intellect test warns them of an ambush.", False)
    sees_sideways: bool = means("A Notice test warns them of a blindside.", False)
    heals_times: Count = means("A week of rest heals this many times as much.", 1)
    heals_least: Count = means("A week of rest heals at least this much.", 0)
    heals_after: Count = means("Hit Points regained when a fight or a mishap is over.", 0)
    triggers: tuple[Trigger, ...] = means("The moments that bring on a condition.", ())
    retired: bool = means(RETIRED, False)

    @property
    def hinders(self) -> bool:
        return self.disability or self.cost < 0
