"""Help on characters, with every number read from the rule book. The manual is made from it too."""

from collections.abc import Iterator

from game.character import experience
from game.character.skill_tests import difficulties
from game.character.skills import skill_title
from game.creation import CreationStep, tables
from game.creation.draft import LONGEST_BACKGROUND, LONGEST_DESCRIPTION
from game.creation.views import USAGE
from game.help.traits import describe_focus, trait_page
from game.rulebook import RuleBook
from game.rulebook.sections.skills import Skill
from game.text.english import capital, counted, listed
from game.text.matching import spoken, titled
from game.text.views import BLANK, Line, Table, Tone, View, prose

FOCI = "fears and urges"


def creation_chapters(book: RuleBook) -> dict[str, View]:
    """Return the help on making a character, and on each step, by topic."""
    steps = {
        step.value: [*page, BLANK, Line(USAGE[step], Tone.HINT)] for step, page in _steps(book)
    }
    return {"creation": _creation(book), **steps}


def play_chapters(book: RuleBook) -> dict[str, View]:
    """Return the help on tests, obstacles, experience and training, by topic."""
    foci = [(spoken(key), describe_focus(book, one)) for key, one in book.foci.items()]
    return {
        "checks": _checks(book),
        "obstacles": _obstacles(),
        "experience": _experience(book),
        "training": _training(book),
        FOCI: [Table(("A trait may be about", "What that means"), foci)],
    }


def entries(book: RuleBook) -> Iterator[tuple[str, View]]:
    """Yield a topic and a page for each skill, trait, stat, stage of life and occupation."""
    for key, skill in book.skills.items():
        yield spoken(key), [Line(skill.about), BLANK, Table((), list(skill_facts(book, skill)))]
    for key in book.traits:
        yield spoken(key), trait_page(book, key)
    for key, use in tables.STAT_USES.items():
        yield key, prose(f"{use} See `help stats`.")
    for key, stage in book.stages.items():
        yield spoken(key), [Line(stage.about), BLANK, tables.stages(book)]
    for key, one in book.occupations.items():
        skills = listed(map(skill_title, one.skills))
        yield (
            spoken(key),
            prose(f"{one.about} It starts you with ${one.pay}, and suggests {skills}."),
        )


def skill_facts(book: RuleBook, skill: Skill) -> Iterator[tuple[str, str]]:
    """Yield the rows of a skill's page."""
    specialties = ", ".join(map(spoken, skill.specialties)) + ", or one that you name"
    if skill.general is not None:
        specialties += f", or none; either kind does for the other at {skill.general:+}"
    stands_in = (titled(key) + f" at {n:+}" * bool(n) for key, n in skill.stands_in.items())
    facts = {
        "Stat": titled(skill.stat),
        "Untrained": "It cannot be tried" if skill.needs_training else "The bare stat",
        "Specialties": specialties * bool(skill.specialties),
        "Calls on": listed(book.aspects[key].about for key in skill.calls_on),
        "Can replace": listed(stands_in),
        "Contested by": titled(skill.opposed_by or ""),
        "Needs": f"{titled(book.training.advanced_from)} Martial Arts" * skill.advanced,
        "Sells for": counted(skill.sells_for, "skill point") * bool(skill.sells_for),
    }
    yield from ((label, capital(text)) for label, text in facts.items() if text)


def _creation(book: RuleBook) -> View:
    return prose(
        "`quickstart` gives you a ready-made Angel at once. `new` makes one of your own, and "
        "`new <number>` begins from a ready-made one.",
        f"There are {len(CreationStep)} steps, and each is a command. Take them in any order, and "
        "change "
        "them as often as you like. A step by itself shows its choices and what is left to spend. "
        "`explain` describes any choice, `suggest` fills in what you would rather not think about, "
        "and `<step> clear` empties one.",
        "A choice that breaks a rule is refused. One that upsets another step, as growing younger "
        "upsets your skills, is made with a warning, and must be put right before you are `done`.",
        "`review` shows the sheet, and `odds` plays it against one, two and three thugs. The draft "
        "is saved at every change, until it is `done` or you `discard` it.",
        f"Everyone starts with {book.luck.start} Luck. An account may have "
        f"{book.creation.characters} Angels: `angels` lists them, and `play` changes to another. "
        "A ready-made Angel may `rebuild` once.",
    )


def _steps(book: RuleBook) -> Iterator[tuple[CreationStep, View]]:
    rules, dice = book.creation, book.dice.test
    yield CreationStep.NAME, prose("A name is one word, and nobody else in the game may have it.")
    yield (
        CreationStep.PRONOUNS,
        prose("They are what others read of you in a fight. You can change them in play."),
    )
    pay = (
        "It decides your starting money, which is what is left of a week's pay, and guides "
        "`suggest`."
    )
    yield CreationStep.OCCUPATION, [Line(pay), BLANK, tables.occupations(book)]
    age = (
        "Age sets your skill points and the highest level that you can begin with. It also adds to "
        "your stat points or takes from them, but only for Strength, Coordination and Health. It "
        "puts no limit on what you can `train` afterwards."
    )
    yield CreationStep.AGE, [Line(age), BLANK, tables.stages(book)]
    times = listed(f"{n:g} from Health {start}" for start, n in book.body.hit_points.items())
    stats = prose(
        f"You have {rules.flat_points} points to share among four stats, or you can roll "
        f"{dice.count}d{dice.sides}, halve it rounding up, and add {rules.rolled_from}. An "
        "account rolls once, and keeps that roll for all its Angels. Each stat is from "
        f"{rules.least_stat} to {rules.most_stat}, though age can take one down to "
        f"{rules.least_aged}. They never change in play.",
        f"Hit Points are Health, plus Strength times {times}, rounded up.",
    )
    yield CreationStep.STATS, [*stats, BLANK, tables.stats()]
    traits = prose(
        f"You may have up to {rules.trait_points} points of abilities, and as many of "
        "disabilities. Each point of ability costs a skill point, and each point of disability "
        "gives one."
        + f" In this game, the first {rules.unbalanced} of abilities cost nothing."
        * bool(rules.unbalanced),
        f"Zero-point abilities: {rules.free_knacks} is free, and each further one costs a skill "
        "point unless a zero-point disability balances it. Some traits must be about something, "
        "as in `traits fear of rats`. Every one of them does something, and `help <trait>` says "
        "exactly what.",
    )
    yield CreationStep.TRAITS, [*traits, BLANK, tables.traits_by_points(book)]
    skills = prose(
        f"A Skill Rating is a stat, plus the bonus of a level. {tables.prices(book)} Each point "
        f"left over becomes {rules.credit} experience. `skills sell swimming` gives up even the "
        "bare stat, for one more.",
        "An Angel wants Martial Arts as high as age allows. The special skills and weapon "
        f"packages need it at {titled(book.training.advanced_from)}, and a package must stay "
        f"behind it until it is {titled(book.training.lag_until)}. `help <skill>` describes each.",
    )
    yield CreationStep.SKILLS, [*skills, BLANK, tables.skills_by_group(book)]
    style = (
        "Martial Arts is learnt in one style, for life. `help hard style` lists a style's "
        "subskills."
    )
    yield CreationStep.STYLE, [Line(style), BLANK, tables.styles(book)]
    places = listed(f"{n} at {bonus:+}" for bonus, n in book.training.subskills.items() if n)
    yield (
        CreationStep.SUBSKILLS,
        prose(
            f"Subskills are your moves. Your Martial Arts bonus gives you {places}. The first are "
            "your style's basics, and you pick the rest, now or with `learn`. Some need another "
            "first.",
            f"One from another style costs {counted(rules.cross_style, 'skill point')}, and takes "
            "none of those places. A weapon package has places of its own: see `help packages`.",
        ),
    )
    gear = (
        "It comes out of your starting money, and you keep the change. Nobody starts with a weapon."
    )
    yield CreationStep.GEAR, [Line(gear), BLANK, tables.gear(book)]
    looks = (
        f"What others see, in up to {LONGEST_DESCRIPTION} characters. You can change it in play."
    )
    yield CreationStep.DESCRIPTION, prose(looks)
    story = (
        f"Your story, in up to {LONGEST_BACKGROUND} characters. It is optional, and can be "
        "changed in play."
    )
    yield CreationStep.BACKGROUND, prose(story)
    yield (
        CreationStep.TONGUE,
        prose(
            f"You are fluent in your first language. If that is not {titled(rules.tongue)}, you "
            f"must buy {titled(rules.tongue)} as a skill, and have {rules.resident:+} on it for "
            "your years in the city."
        ),
    )


def _checks(book: RuleBook) -> View:
    dice = book.dice.test
    return prose(
        f"Outside a fight, a test is still {dice.count}d{dice.sides} at or under the Skill "
        f"Rating, or under {book.body.stat_test} times a stat. Traits, ailments and the tools "
        "that you carry all count, and the roll shows each. Most skills can be tried untrained, "
        "on the bare stat.",
        difficulties(book),
        "`check <skill or stat> [<difficulty>]` rolls in the open, for role-play. `contest "
        "<person> <skill or stat>` rolls for you both, and the larger margin wins. Neither "
        "changes anything, unless you end it `with luck` and so spend some.",
    )


def _obstacles() -> View:
    return prose(
        "Locks, climbs, computers, people who would rather not say and jobs that need doing are "
        "all obstacles. A room names those that are in plain sight, and `search` looks for the "
        "rest.",
        "`look` at one to see each way past it and your chance. `try <obstacle>` takes the best, "
        "and `try <obstacle> with <skill>` any other. Failing may hurt, and means a wait before "
        "the next try. Passing may open a way, tell you something, or earn experience. End with "
        "`with luck` to spend Luck on the roll, if it needs it.",
        "Each Angel meets them separately, so nobody can spoil one for you. With criminals in the "
        "room you must beat them first, or come in under `hide`. A few, such as bad air, try you.",
    )


def _experience(book: RuleBook) -> View:
    rules = book.growth
    rows = [(f"{start}%", str(points)) for start, points in rules.challenge.items() if points]
    return [
        *prose(
            "Experience (XP) comes from overcoming obstacles, and from street fights that test "
            "you. The foes whom your side beat are weighed against your side: how often and how "
            "hard each hits, and how much each can take. Foes who were already hurt count for "
            "less, and so does a fight that you saw only part of."
        ),
        BLANK,
        Table(("Their might, to yours", "XP"), rows),
        BLANK,
        *prose(
            "You earn it even if you are beaten in the end, but not if anyone is killed, and "
            "never in the dojo. The same gang has nothing more to teach you for "
            f"{rules.stale / 60:g} minutes."
        ),
    ]


def _training(book: RuleBook) -> View:
    rules, rows = book.growth, []
    for lower, level in zip(book.ladder, book.ladder[1:], strict=False):
        bonuses = range(book.levels[lower].bonus + 1, book.levels[level].bonus + 1)
        alone, taught = (
            sum(experience.point_cost(book, n, t) for n in bonuses) for t in (False, True)
        )
        rows.append((titled(level), f"{bonuses.stop - 1:+}", str(alone), str(taught)))
    return [
        *prose(
            "`train <skill>` raises its bonus by a point, and costs the new bonus in experience. "
            f"After a lesson, that point costs {rules.taught:.0%} as much, rounded up."
        ),
        BLANK,
        Table(("Level", "Bonus", "XP from the last", "With lessons"), rows),
        BLANK,
        *prose(
            "A teacher needs a higher level in the skill than the student. `teach <player> "
            f"<skill>` is a Teaching test at {rules.teaching:+}, and after a failure the teacher "
            f"must wait {rules.lesson_wait} seconds. The dojo's masters never fail, and charge "
            f"${rules.fee} for each point of the bonus: `teach` lists what they offer, and `teach "
            "me <skill>` asks.",
            "As Martial Arts or a weapon package rises, `learn` picks the subskills that you are "
            "due. One from another style takes a lesson from someone who knows it, and "
            f"{rules.cross_style} XP. The first point of a special skill or a weapon package "
            "takes a lesson too.",
        ),
    ]
