"""Putting a mystery together from the casebook.

Each question has four options, and each mark is true of two, so that nothing but a clue tells the
answer from the rest. There are four social leads and four technical ones, and either four are
enough: two marks settle one question. A mark halves each of the others, and what settles it is a
link to the question before, so the answers have to be worked out in turn. The "if" of a link is
true half the time: any more often, or any less, and it would give the answer away.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from random import Random

from game.text.english import called
from world.areas.case_schema import Asked, Case, Edge, Fact, Lead, Option, Question
from world.areas.case_solver import answer, solutions, sure_leads
from world.areas.gangs import gang_words, gangs
from world.areas.npc_schema import Person
from world.areas.schema import Area
from world.areas.task_schema import LastResort
from world.areas.text import filled, slug, without_braces
from world.city.cases.casebook import APPROACHES, ASKED, Approach, StockLead, casebook
from world.city.cases.locations import Locations

OPTIONS = 4
# The ways to halve four options. Any two of them single one out.
HALVES = ({0, 1}, {0, 2}, {0, 3})
# For each of an approach's four leads, those of the four that open it.
SHAPES: Mapping[str, tuple[tuple[int, ...], ...]] = {
    "open": ((), (), (), ()),
    "trail": ((), (0,), (1,), (2,)),
    "fork": ((), (0,), (0,), (0,)),
    "pairs": ((), (0,), (), (2,)),
    "meeting": ((), (), (0, 1), (2,)),
}
# Prisoners give the fourth.
EDGES: tuple[Edge, ...] = ("guard", "back-way", "leverage")
# How many links and edges a case joins to its leads.
ASIDES = 7
# The witness of a lead, where no resident is left to be it.
STRANGER = "a passer-by"
# What a link calls an option of each question.
LINK_WORDS: Mapping[Asked, str] = {"who": "suspect", "where": "premises", "when": "night"}


class Mystery:
    """An Angel's generated case of that `number`, which counts theirs in all districts.

    Its boss is none of those who are `inside`, if the gang has another.
    """

    def __init__(
        self, area: Area, angel_id: int, number: int, inside: Collection[str] = ()
    ) -> None:
        self.angel_id, self.number = angel_id, number
        self.random = Random(f"{area.name}/{number}/{angel_id}")
        self.book, self.locations = casebook(), Locations(area, self.random)
        self.plot = self._card("plots", self.book.plots)
        self.gang = gang_words(str(area.district.gang))
        self.master = self._card("masters", self.book.clues.masters)
        names = [one.name for one in bosses(area)]
        self.boss = self.random.choice([one for one in names if one not in inside] or names)
        self.answers = {asked: self.random.randrange(OPTIONS) for asked in ASKED}
        self.options = {asked: self._options(asked) for asked in ASKED}
        self.halves = {asked: self.random.sample(HALVES, len(HALVES)) for asked in ASKED}
        # By question and key: its wording, and the options that it is true of.
        self.marks: dict[Asked, dict[str, tuple[tuple[str, str], set[int]]]] = {
            asked: {} for asked in ASKED
        }
        self.edges = self.random.sample(EDGES, len(EDGES))
        self.asides = count(number * ASIDES)

    def case(self) -> Case:
        """Return the case, once the solver has found that it has one answer. Call it once."""
        leads = [pair for approach in APPROACHES for pair in self._leads(approach)]
        self.random.shuffle(leads)
        case = Case.model_construct(
            name=self.plot.name,
            opening=f"{self.plot.opening} {self.master.opening}",
            raid=f"{self.plot.raid} {self.master.raid}",
            closing=self.plot.closing,
            boss="boss",
            questions={asked: self._question(asked) for asked in ASKED},
            leads=dict(leads) | {"prisoner": self._confession([one for _, one in leads])},
        )
        named = {asked: self.options[asked][self.answers[asked]].name for asked in ASKED}
        words = {"culprit": named["who"], "place": named["where"], "time": named["when"]}
        words["boss"] = called(self.boss)
        words |= {str(asked): one.subject for asked, one in self.plot.questions.items()}
        case = Case.model_validate(filled(case.as_written(), words | self.gang))
        if solutions(case, sure_leads(case)) != [answer(case)]:
            raise ValueError(f"case {self.number} of Angel {self.angel_id} has no one answer")
        return case

    def _card[T](self, deck: str, cards: Sequence[T], place: int | None = None) -> T:
        """Return a card of a deck, which each Angel has in an order of their own."""
        order = Random(f"{self.angel_id}/cases/{deck}").sample(cards, len(cards))
        return order[(self.number if place is None else place) % len(cards)]

    def _hand[T](self, deck: str, cards: Sequence[T]) -> list[T]:
        """Return this case's four cards of a deck."""
        order = Random(f"{self.angel_id}/cases/{deck}").sample(cards, len(cards))
        return [order[(self.number * OPTIONS + index) % len(cards)] for index in range(OPTIONS)]

    def _options(self, asked: Asked) -> list[Option]:
        stock = self.book.options
        if asked == "who":
            ties = self.random.sample(self.plot.ties, OPTIONS)
            found = [
                Option(name=one.name, about=f"{one.about} {tie}")
                for one, tie in zip(self._hand("suspects", stock.suspects), ties, strict=True)
            ]
        elif asked == "where":
            rooms = self.locations.area.rooms
            found = [
                Option(name=one.name, about=f"Reached from {rooms[door].title}.", room=door)
                for one, door in zip(
                    self._hand("premises", stock.premises), self.locations.doors, strict=False
                )
            ]
        else:
            days = sorted(self.random.sample(stock.times, OPTIONS), key=stock.times.index)
            found = [Option(name=name, about="") for name in days]
        # Few wrong guesses are made in a case, so the deck moves on by one card and not by four.
        deck, step = stock.wrong[asked], len(stock.wrong[asked]) // OPTIONS
        lines = [self._card(f"wrong/{asked}", deck, self.number + n * step) for n in range(OPTIONS)]
        return [
            one.model_copy(update={"wrong": filled(line, {"option": one.name})})
            for one, line in zip(found, lines, strict=True)
        ]

    def _question(self, asked: Asked) -> Question:
        marks = dict(sorted(self.marks[asked].items()))
        options = {
            _option_key(asked, index): one.model_copy(
                update={"marks": tuple(key for key, (_, of) in marks.items() if index in of)}
            )
            for index, one in enumerate(self.options[asked])
        }
        solved = f"{self.master.fetched} {self.plot.solved} {self.master.names}"
        return Question(
            **dict(self.plot.questions[asked]),
            marks={key: wording for key, (wording, _) in marks.items()},
            options=options,
            answer=_option_key(asked, self.answers[asked]),
            solved=solved if asked == "who" else "",
        )

    def _times_doubled(self, asked: Asked) -> int:
        """Return how many earlier cases settled this question by two marks."""
        return len(range(ASKED.index(asked), self.number, len(ASKED)))

    def _leads(self, approach: Approach) -> Iterator[tuple[str, Lead]]:
        """Yield the four leads of an approach, under their keys."""
        doubled = ASKED[self.number % len(ASKED)]
        leads: list[Lead] = []
        left: dict[Asked, int] = {}
        for asked in (*ASKED, doubled):
            is_second = len(leads) == len(ASKED)
            stock = self._stock(asked, approach, is_second)
            half = self.halves[asked][2 if is_second else APPROACHES.index(approach)]
            lead, left[asked] = self._marking(asked, stock, half)
            resort = self._resort(stock, approach, len(leads))
            leads.append(self._placed(lead.model_copy(update={"last_resort": resort})))
        # Two leads carry a link, and the others an edge. A tie can settle the last question
        # outright, so its own lead has the other link, and is still needed.
        middle, last = (ASKED[(self.number + step) % len(ASKED)] for step in (1, 2))
        linked = {ASKED.index(last): middle, len(ASKED): last}
        for index in range(len(leads)):
            if index in linked:
                leads[index] = self._linking(leads[index], approach, linked[index], left)
            elif self.edges:
                leads[index] = self._with_edge(leads[index], self.edges.pop())
        self.random.shuffle(leads)
        shape = self._card("shapes", tuple(SHAPES.values()))
        for lead, openers in zip(leads, shape, strict=True):
            after = tuple(slug(leads[index].name) for index in openers)
            yield slug(lead.name), lead.model_copy(update={"after": after})

    def _resort(self, stock: StockLead, approach: Approach, index: int) -> LastResort:
        """Return the last resort of an approach's lead. Only social leads have witnesses."""
        if stock.source == "witness":
            return self._hand("pressing", self.book.clues.pressing)[index]
        # The approaches start half the deck apart, so that one who keeps to either sees all of it.
        cards = self.book.clues.forcing
        start = APPROACHES.index(approach) * len(cards) // len(APPROACHES)
        return self._card("forcing", cards, start + self.number * OPTIONS + index)

    def _stock(self, asked: Asked, approach: Approach, is_second: bool) -> StockLead:
        cards = self.book.leads[asked, approach]
        place = self.number + self._times_doubled(asked) + is_second
        # One deck skips a card each time round, so that the same leads do not come back together.
        place += place // len(cards) * APPROACHES.index(approach)
        return self._card(f"{asked}/{approach}", cards, place)

    def _marking(self, asked: Asked, stock: StockLead, half: set[int]) -> tuple[Lead, int]:
        """Give half the options a lead's mark. Return the lead, and the wrong one left."""
        rest = set(range(OPTIONS)) - half
        marked, unmarked = self.random.sample((half, rest), 2)
        key, fits = f"mark-{slug(stock.name)}", self.answers[asked] in marked
        self.marks[asked][key] = (stock.mark, marked)
        (left,) = (marked if fits else unmarked) - {self.answers[asked]}
        lead = Lead.model_construct(
            source=stock.source,
            name=stock.name,
            journal=stock.journal,
            tasks=stock.tasks,
            learns=stock.learns[not fits],
            facts=(Fact.model_validate({"fits" if fits else "rules-out": key}),),
        )
        return lead, left

    def _placed(self, lead: Lead) -> Lead:
        """Return a lead with its room, and its witness if it needs one."""
        if lead.source != "witness":
            return lead.model_copy(update={"room": next(self.locations.scenes)})
        if resident := self.locations.resident():
            name, where = resident.name, {"room": resident.room, "person": resident.person}
        else:
            name, where = STRANGER, {"room": next(self.locations.scenes), "source": "scene"}
            where["learns"] = f'"{lead.learns}"'
        words = {"witness": without_braces(name)}
        return Lead.model_validate(filled(lead.as_written() | where, words))

    def _linking(
        self, lead: Lead, approach: Approach, asked: Asked, left: Mapping[Asked, int]
    ) -> Lead:
        """Add what rules out a question's option `left`, once an earlier one is answered."""
        links, before = self.book.clues.links[asked], ASKED[ASKED.index(asked) - 1]
        cards = [(line, line in links.tied) for line in (*links.apart, *links.tied)]
        start = APPROACHES.index(approach) * len(cards) // len(APPROACHES)
        place = start + self.number - self._times_doubled(asked)
        line, is_tied = self._card(f"links/{asked}", cards, place)
        pair = {asked: left[asked], before: left[before] if is_tied else self.answers[before]}
        doubled = ASKED[self.number % len(ASKED)]
        if is_tied and before != doubled:
            # The last question can be tied to the first, which makes the "if" a true one.
            ties = self.book.clues.links[doubled].tied
            place = self.number // len(ASKED) + APPROACHES.index(approach) * len(ties) // 2
            line = self._card(f"ties/{doubled}", ties, place)
            pair = {doubled: self.answers[doubled], asked: self.answers[asked]}
        keys = [_option_key(*one) for one in pair.items()]
        given, then = keys if is_tied else self.random.sample(keys, len(keys))
        fact = Fact.model_validate({"given": given, "fits" if is_tied else "rules-out": then})
        words = {LINK_WORDS[one]: self.options[one][index].name for one, index in pair.items()}
        learns = f"{lead.learns} {filled(self._aside(line), words)}"
        return lead.model_copy(update={"learns": learns, "facts": (*lead.facts, fact)})

    def _with_edge(self, lead: Lead, edge: Edge) -> Lead:
        line = self._aside(self._card(edge, self.book.clues.edges[edge]))
        return lead.model_copy(update={"learns": f"{lead.learns} {line}", "edge": edge})

    def _aside(self, line: str) -> str:
        """Return a line as hearsay, which can follow the clue of any lead."""
        joint = self._card("asides", self.book.clues.asides, next(self.asides))
        return f"{joint}: {line[:2].lower()}{line[2:]}"

    def _confession(self, leads: Sequence[Lead]) -> Lead:
        """Return the prisoner's lead. It clears nobody on whom the "if" of a link hangs."""
        stock = self._card("confessions", self.book.clues.confessions)
        given = {fact.given for lead in leads for fact in lead.facts}
        wrong = [n for n in range(OPTIONS) if n != self.answers["who"]]
        cleared = self.random.choice([n for n in wrong if _option_key("who", n) not in given])
        return Lead(
            source="prisoner",
            name="prisoner",
            journal=stock.journal,
            learns=filled(stock.learns, {"option": self.options["who"][cleared].name}),
            facts=(_ruling_out("who", cleared),),
            edge="signature",
        )


def bosses(area: Area) -> Sequence[Person]:
    """Return those who can be the boss of a case in an area."""
    return gangs().gangs[str(area.district.gang)].ranks["boss"]


def _option_key(asked: Asked, index: int) -> str:
    return f"{asked}-{index + 1}"


def _ruling_out(asked: Asked, index: int) -> Fact:
    return Fact.model_validate({"rules-out": _option_key(asked, index)})
