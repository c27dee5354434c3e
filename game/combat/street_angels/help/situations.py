"""Help on weapons, range, places and grave wounds, with every number read from the rule book."""

from game.rulebook import RuleBook, builtin_keys
from game.rulebook.sections.situations import Range
from game.text.english import listed
from game.text.matching import spoken, titled
from game.text.views import BLANK, Line, Table, View, prose


def situation_pages(book: RuleBook) -> dict[str, View]:
    """Return the pages of this module, by topic."""
    return {
        **({} if book.house.intents else {"tells": _tells(book)}),
        "weapons": _weapons(book),
        "packages": _packages(book),
        "armour": _armour(book),
        "range": _range(book),
        "aimed blows": _aimed_blows(book),
        "places": _places(book),
        "special skills": _special_skills(book),
        "injuries": _injuries(book),
    }


def state_pages(book: RuleBook) -> dict[str, View]:
    """Return a page for each word of a prompt that is not a condition in the rule book."""
    return {
        builtin_keys.BLEEDING: _injuries(book),
        builtin_keys.DYING: _injuries(book),
        builtin_keys.HIDDEN: prose("Unseen so far. See `help ambush`."),
        spoken(builtin_keys.IN_COVER): prose(
            "Behind something, and harder to shoot. See `help dive`."
        ),
        builtin_keys.AIMING: prose(
            f"Lining up a shot, which will have {book.ranged.aimed:+} next round."
        ),
        builtin_keys.FLEEING: prose("Running, and not yet away. See `help chase`."),
    }


def _tells(book: RuleBook) -> View:
    rows = [(spoken(key), one.advice) for key, one in book.conditions.items() if one.advice]
    return [
        *prose(
            "Tough foes give away a heavy blow, a grab or a draw at the end of one round, and are "
            "bound to it in the next. Your prompt names it, and `odds` allows for it. They notice "
            "your habits too: repeat one move, or only defend, and they will find the answer."
        ),
        BLANK,
        Table(("The foe is", "The answer"), rows),
    ]


def _weapons(book: RuleBook) -> View:
    arms = book.arms
    rows = [
        (
            spoken(key),
            str(one.max),
            listed(map(titled, one.skills.values()), "or"),
        )
        for key, one in book.weapons.items()
    ]
    return [
        *prose(
            f"With a weapon for close fighting you are Armed. Against empty hands you have "
            f"{arms.initiative:+} on Initiative, {arms.attack:+} to hit and {arms.defence:+} to "
            f"defend, and they have {arms.outreached:+} to hit you. But your own punches and kicks "
            f"are at {arms.encumbered:+}, and the weapon is rolled on its own skill, which you may "
            "not have.",
            "A brick adds no reach and parries nothing, so it leaves you Unarmed. `attack` swings "
            "it when a foe is within reach, and otherwise throws it.",
            "Weapons draw blood, and can kill. To take one, `knock away`, `wrest` or `wrench`. "
            "See also `help packages`, `help range` and `help armour`.",
        ),
        BLANK,
        Table(("Weapon", "Max", "Skill"), rows),
    ]


def _packages(book: RuleBook) -> View:
    rows = [
        (
            titled(package),
            ", ".join(spoken(k) for k, one in book.techniques.items() if package in one.packages),
        )
        for package, skill in book.skills.items()
        if skill.package
    ]
    return [
        *prose(
            "A package is a weapon learnt as a martial art. With that weapon in hand, a name such "
            "as `parry` or `hard strike` means the weapon's own version, which has its own page, "
            "as in `help weapon parry`. In the dojo, `spar as master` lets you try them all. "
            "Nobody starts with a weapon, but the gym and the teahouse are full of them."
            + " They are switched off in this game."
            * (not book.options.weapon_packages)
        ),
        BLANK,
        Table(("Package", "Subskills"), rows),
    ]


def _armour(book: RuleBook) -> View:
    rows = [
        (
            spoken(key),
            str(one.points),
            str(one.points if one.bullets is None else one.bullets),
            "body" if one.partial else "all",
        )
        for key, one in book.armour.items()
    ]
    note = Line("Armour takes its points off each blow. You can `wear` one piece.")
    return [note, BLANK, Table(("Armour", "Blows", "Bullets", "Covers"), rows)]


def _range(book: RuleBook) -> View:
    ranged = book.ranged

    def figure(bonus: int | None) -> str:
        return "sure" if bonus is None else f"{bonus:+}"

    def shot(row: Range) -> str:
        damage = "one die" if row.one_die else f"x{row.times}"
        return f"{figure(row.shotgun)}, {damage}, hits {row.targets}"

    rows = [
        (titled(band), figure(row.single), figure(row.burst), figure(row.spray), shot(row))
        for band, row in ranged.bands.items()
    ]
    return [
        *prose(
            "Blows need Point Blank. `close` and `back off` change the range by a band a round. A "
            "burst at one foe multiplies its damage by the Burst Factor; one at several does not."
        ),
        BLANK,
        Table(("Range", "One shot", "Burst", "At several", "Shotgun"), rows),
        BLANK,
        *prose(
            f"A target who is running is {ranged.target_running:+}, and one who is prone "
            f"{ranged.prone_target:+}. Firing prone is {ranged.steadied:+}. See also `help aim` "
            "and `help dive`.",
            "You cannot throw at someone who is upon you, unless they are down. To shoot or throw "
            f"past them takes the Initiative, is at {ranged.from_melee:+}, and gives them "
            f"{ranged.distracted:+}.",
        ),
    ]


def _aimed_blows(book: RuleBook) -> View:
    rows = [(f"`to the {key}`", f"{aim.skill:+}", aim.about) for key, aim in book.aims.items()]
    note = (
        "End a blow or a shot with one of these, as in `kick thug to the leg`. A heavy hit is one "
        f"of {book.hindrance.maims_from} or more."
    )
    return [Line(note), BLANK, Table(("Aim", "Skill", "What it does"), rows)]


def _places(book: RuleBook) -> View:
    figures = book.hindrance
    rows = [
        ("Dark", f"Attack and defence {figures.darkness:+}, and no aiming."),
        ("Poor footing", f"Melee attack and defence {figures.footing:+}, but for Priest Feet."),
        ("A wall", "Nobody gets behind you, so there is room for one attacker fewer."),
        ("No room", "Nobody can manoeuvre."),
        ("Cover", "You can `dive` behind it."),
        ("A drop", "You can `shove` a foe over it, and be shoved."),
    ]
    return [Line("A room says what a fight there must reckon with."), BLANK, Table((), rows)]


def _special_skills(book: RuleBook) -> View:
    surprise = book.surprise
    rows = [(titled(key), skill.about) for key, skill in book.skills.items() if skill.special]
    study = (
        f"Combat Awareness is not one of them, but after {surprise.study_after} rounds against one "
        f"foe it has a test at {surprise.study_test:+} to find their weakness. That is worth "
        f"{surprise.studied:+} on attack and defence, until they change weapon. You remember it of "
        "foes who have names."
    )
    return [Table((), rows), *[BLANK, Line(study)] * book.options.study]


def _injuries(book: RuleBook) -> View:
    injury, money = book.injury, book.money
    death = (
        "An Angel who dies is gone for good."
        if book.options.permanent_death
        else f"An Angel who dies is revived at the clinic, for {money.death_cash:.0%} of their "
        f"money and {money.death_luck} Luck."
    )
    return prose(
        f"More than {injury.bleeds_above} points of weapon damage make you bleed, and so does a "
        f"fall of over {injury.long_fall} feet. You then lose 1 HP every {injury.bleeds_every} "
        "seconds until someone, even you, gives `aid`.",
        f"Whoever a weapon leaves on {injury.grave_at} HP or fewer is dying, and needs a surgeon. "
        f"Angels are carried to one. Death comes at {injury.dies_at}. Hands and feet stop at "
        f"{book.shock.fists_stop_at}, unless someone goes on hitting the unconscious.",
        death,
    )
