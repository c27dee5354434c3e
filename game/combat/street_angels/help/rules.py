"""Help on the rules themselves, with every number read from the rule book."""

from game.combat.street_angels.help.glossary import Glossary
from game.combat.street_angels.help.house_rules import house_pages, threat_pages
from game.combat.street_angels.help.situations import situation_pages, state_pages
from game.help.traits import describe_condition
from game.rulebook import RuleBook
from game.text.english import capital, listed
from game.text.matching import spoken, titled
from game.text.views import BLANK, Line, Table, View, prose


def chapters(book: RuleBook) -> dict[str, View]:
    """Return the pages on the rules, by topic."""
    pages = {
        "rolls": _rolls(book),
        "initiative": _initiative(book),
        "damage": _damage(book),
        "system shock": _shock(book),
        "ground": _ground(book),
        "luck": _luck(book),
        "conditions": _conditions(book),
        "holds": _holds(book),
        "styles": _styles(book),
    }
    pages |= house_pages(book) | situation_pages(book)
    return pages | {f"{key} style": _style(book, key) for key in book.styles}


def states(book: RuleBook) -> dict[str, View]:
    """A page for each word that a prompt can show."""
    pages: dict[str, View] = {"prone": _ground(book), **state_pages(book)}
    for key, condition in book.conditions.items():
        effect = f"{condition.about} {capital(describe_condition(book, key))}."
        pages[spoken(key)] = prose(*filter(None, (effect, condition.advice)))
    for key, hold in book.holds.items():
        pages[spoken(key)] = prose(f"{hold.about} `escape` is {Glossary(book).escape(key)}.")
    house = house_pages(book)
    pages |= {
        "combos": house["teamwork"],
        **({"tells": house["intents"]} if book.house.intents else {}),
    }
    return pages | threat_pages(book)


def _rolls(book: RuleBook) -> View:
    dice = book.dice.test
    levels = [
        (titled(key), *(f"{n:+}" for n in (one.bonus, one.guard, one.defend, one.damage)))
        for key, one in book.levels.items()
    ]
    return [
        *prose(
            f"A test is {dice.count}d{dice.sides}, and passes at or under its target. "
            f"{dice.totals[0]} always passes and {dice.totals[-1]} always fails. A skill's target "
            "is its Skill Rating: a stat, plus the bonus of your level. A stat test needs "
            f"{book.body.stat_test} times the stat. In a contest the larger margin wins.",
            "A martial artist's level also counts against those who attack them, in their "
            "defence, and on their damage. `why` shows every roll of the last round.",
        ),
        BLANK,
        Table(("Level", "Bonus", "To be hit", "Defence", "Damage"), levels),
    ]


def _initiative(book: RuleBook) -> View:
    dice = book.dice.initiative
    steps = (f"{bonus:+} from {start}" for start, bonus in book.body.awareness.items() if bonus)
    return prose(
        f"Each round everyone rolls {dice.count}d{dice.sides}, and the highest acts first. Big "
        "moves are slow, and so is anyone stunned or off balance. Combat Awareness adds "
        f"{listed(steps)}. Rivals who tie settle it by Coordination.",
        f"The Armed have {book.arms.initiative:+} against the Unarmed. A gun has "
        f"{book.arms.gun_near:+} against either at Point Blank, and {book.arms.gun_far:+} further "
        "off. See also `help hold`.",
        "Whoever is knocked out or thrown before their turn loses it, or the move they chose.",
    )


def _damage(book: RuleBook) -> View:
    dice = book.dice.damage
    steps = (f"{most} from Strength {start}" for start, most in book.body.max_damage.items())
    return prose(
        f"A hit rolls {dice.count}d{dice.sides} and does that share of your Max Damage, out of "
        f"{dice.totals[-1]} and rounded up. The bonuses of the technique and of your level are "
        "added afterwards.",
        f"Max Damage is {listed(steps)}.",
    )


def _shock(book: RuleBook) -> View:
    shock = book.shock
    causes = (
        (f"One blow does {shock.heavy_blow} or more", shock.heavy_blow_test, "staggered"),
        (f"One round takes {shock.round_share:.0%} of all your HP", shock.round_test, "out cold"),
        (f"Any wound, with {shock.worn_share:.0%} of your HP gone", shock.worn_test, "out cold"),
    )
    return [
        Line("Bad wounds call for a Health test."),
        BLANK,
        Table(("When", "Test", "If you fail"), [(a, f"{b:+}", c) for a, b, c in causes]),
        BLANK,
        Line(f"At {shock.unconscious_at} HP nobody stays conscious. See `help injuries`."),
    ]


def _ground(book: RuleBook) -> View:
    ground = book.ground
    return prose(
        f"A sweep or a throw leaves its victim prone. From above, a "
        f"{listed(ground.downed_kinds, 'or')} has {ground.downed:+} against them.",
        f"From the ground you can `stand`, or hit back at {ground.from_below:+} for "
        f"{ground.from_below_damage:.0%} damage; a hit buys the room to get up.",
        f"When both are down, skills are at {ground.tangled:+} without Ground Fighting, and the "
        f"damage roll is at {ground.tangled_damage:+}.",
    )


def _luck(book: RuleBook) -> View:
    luck = book.luck
    limit = (
        f"Unasked, one roll takes at most {book.house.luck_share:.0%} of your Luck, or "
        f"{luck.least_spend} if that is more, and never the last of it. You are told when more "
        "would have done. End the line `with all luck` to stake the lot, for that round or that "
        "command."
    )
    return prose(
        "Add `with luck` to an attack or a defence, as in `attack with luck`. If the roll goes "
        "against you, and only then, Luck makes up the difference: a point for each that you "
        f"fell short, and never less than {luck.least_spend}. If you cannot pay, you pay nothing.",
        *[limit] * book.house.luck_limit,
        "It works on any other test of a skill too, and on a stat where that is your own try at "
        "something. In a fight, add it to `escape`, `stand`, `flee`, `chase`, `rescue`, `aid` or "
        "`operate`; on an attack it also covers the Stealth of an ambush, and a `lure`. Outside "
        "one, add it to `try`, `search`, `question`, `aid`, `teach`, `work`, `check` or "
        "`contest`. In a contest it buys a win by one.",
        "`luck tests` spends it on all of those unasked, but for `check` and `contest`. It also "
        "covers the tests that you never order, such as Breakfall, noticing an ambush, "
        "manoeuvring and bad air. Nothing buys off System Shock, a stun or a loss of nerve.",
        f"`luck damage` pays {luck.least_spend} before each damage roll against you, for "
        f"{luck.on_damage:+} on the dice. With Martial Movement, `luck movement` buys a miss "
        f"without your defending, if you pass its test: {book.special.movement_facing:+} against "
        f"the foe you face, and {book.special.movement_blind:+} against any other.",
        "Two fighters cannot both spend it on each other in one round. A defender's Luck comes "
        "first, and after that whoever pays first.",
        f"You begin with {luck.start} and can hold {luck.cap}. Rest does not bring it back. "
        f"Each street fight that you win on your feet earns {luck.per_win}.",
    )


def _conditions(book: RuleBook) -> View:
    threats = book.threats if book.house.intents else {}
    rows = [
        (spoken(key), describe_condition(book, key))
        for key in book.conditions
        if key not in threats
    ]
    return [
        Line("Most conditions last to the end of the round after the one that caused them."),
        BLANK,
        Table(("Condition", "Effect"), rows),
        BLANK,
        Line("See also `help intents`, `help ground` and `help holds`."),
    ]


def _holds(book: RuleBook) -> View:
    rows = [(spoken(key), Glossary(book).escape(key)) for key in book.holds]
    return [
        Line(
            "A hold lasts until its victim manages to `escape`, or the holder turns to something "
            f"else. Others attack a held fighter at {book.melee.grappled:+}. Small-time crooks "
            "give up when they cannot get free."
        ),
        BLANK,
        Table(("Hold", "Escape"), rows),
    ]


def _styles(book: RuleBook) -> View:
    return [Table((), [(f"`help {key} style`", one.about) for key, one in book.styles.items()])]


def _style(book: RuleBook, key: str) -> View:
    rows = [(spoken(word), one.about) for word, one in book.techniques.items() if key in one.styles]
    return [Line(book.styles[key].about), BLANK, Table(("Subskill", "What it is"), rows)]
