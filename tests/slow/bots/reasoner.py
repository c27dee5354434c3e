"""A bot that solves a case from `journal`. It knows nothing of the game's code, or of `hint`."""

import re
from collections import Counter
from itertools import product

from tests.slow.bots.players import WAYS, Player

QUESTIONS = ("Suspects", "Places", "Times")
OPTION = r"(.+?)(?: \((right|wrong)\))?(?: \[(.*?)\])?(?::.*)?"
LEAD = r"(.+?), at (.+?)(?: \(about (.+?)\))?: .*"
MOST_LEADS = 40


class Journal:
    """A page of `journal`, as a reader takes it in."""

    def __init__(self, text):
        self.text, sections, lines = text, {}, []
        for line in text.splitlines():
            if line.startswith("  "):
                lines.append(line.strip())
            else:
                lines = sections.setdefault(line.partition(":")[0], [])
        self.known = sections.get("Known", [])
        self.leads = [one for one in sections.get("Leads", []) if "You lack the skill" not in one]
        # For each question, what is said of each option that has not been tried and found wrong.
        self.options = {
            asked: {
                found[1].lower(): set((found[3] or "").lower().split("; "))
                for found in (re.fullmatch(OPTION, line) for line in sections[asked])
                if found[2] != "wrong"
            }
            for asked in QUESTIONS
            if asked in sections
        }

    @property
    def pay(self):
        return int(re.search(r"Pay: (\d+)%", self.text)[1]) / 100

    def solutions(self):
        """Return each choice of an option for every question that fits all that is known."""
        every = (
            dict(zip(self.options, one, strict=True)) for one in product(*self.options.values())
        )
        return [one for one in every if all(self._holds(fact, one) for fact in self.known)]

    def _holds(self, fact, solution):
        fact = fact.lower().removesuffix(".")
        if both := re.fullmatch(r"if (.+?), (the .+)", fact) or re.fullmatch(
            r"if (.+), (.+)", fact
        ):
            return not self._is_true(both[1], solution) or self._is_true(both[2], solution)
        return self._is_true(fact, solution)

    def _is_true(self, clause, solution):
        """Read a clause by the longest thing at its end that is said of an option."""
        readings = []
        for asked, options in self.options.items():
            chosen = solution[asked]
            for name, marks in options.items():
                readings += [(f"is {name}", name == chosen), (f"is not {name}", name != chosen)]
                readings += [(mark, mark in options[chosen]) for mark in marks if mark]
        fitting = [one for one in readings if clause.endswith(f" {one[0]}")]
        if fitting:
            return max(fitting, key=lambda one: len(one[0]))[1]
        # It is about an option that has been struck out.
        return " is not " in clause


class Reasoner(Player):
    def journal(self):
        return Journal(self.type("journal"))

    def investigate(self):
        """Follow leads until one solution is left, or no lead is. Return the likeliest."""
        tried = Counter()
        for _ in range(MOST_LEADS):
            page = self.journal()
            if not page.leads or (page.options and len(page.solutions()) == 1):
                break
            lead = min(page.leads, key=lambda one: tried[one] + one.startswith("Any of the gang"))
            tried[lead] += 1
            self.follow(lead, re.match(r".*\((.*)\)", page.text)[1])
        assert page.options and page.solutions(), self.screen.transcript(30)
        return page.solutions()[0]

    def follow(self, lead, district):
        if lead.startswith("Any of the gang"):
            self.type(f"travel {district}")
            self.answer_a_call()
            return
        what, room, topic = re.fullmatch(LEAD, lead).groups()
        self.type(f"travel {room}")
        told = self.type(f"ask {what} about {topic}" if topic else f"look {what}")
        if not (topic or re.search(f"{WAYS}|Noted, for", told)):
            told = self.type(f"try {what}")
        self.try_the_ways(told)
        if self.fight():
            self.arrest()
            self.type("rest")

    def accuse(self, name):
        return "and you are right" in self.type(f"accuse {name}")
