"""Aiming every form of every command at one player, and noting what reaches them."""

import re
from itertools import product

from tests.slow.fuzz import lines, oracles
from tests.slow.fuzz.stage import refresh
from world.records import areas as records
from world.records.models import AreaRecord, Invitation, Letter, Member, Participant

# The typist's own words, which appear nowhere else.
RUDE = "zqrude"
# What goes in a placeholder of each kind. A specialty is free text, and so is any other kind.
FILLINGS = {
    "people": ("Vic",),
    "things": ("stick",),
    "numbers": ("1",),
    "skills": (f"knowledge {RUDE}", "dodge"),
    "directions": ("south",),
}
# All that Vic could look up, to find what another player has left there.
READING = ("look", "look {}", "score {}", "who", "newbie", "chat", "crew", "mail", "ladder", "why")
# After these, the typist would be somebody else, or nobody.
ENDINGS = {"quit", "retire", "password", "connect", "create"}

_OPTIONAL = re.compile(r"\[([^][]*)\]")
_PLACEHOLDER = re.compile(r"<([^<>]*)>")


def aimed(words):
    """Each line that Vic's name or the rude word fits into, of the commands with these names."""
    found = []
    for head in lines.heads():
        if head.names[0] in words - ENDINGS and not head.is_order:
            name = "hug" if "hug" in head.names else head.names[0]
            for form in head.forms:
                found += (f"{name} {head.verb} {one}" for one in _filled(form))
    return list(dict.fromkeys(" ".join(line.split()) for line in found))


def _filled(form):
    whole = bare = form
    while _OPTIONAL.search(whole):
        whole, bare = _OPTIONAL.sub(r"\1", whole), _OPTIONAL.sub("", bare)
    for one in (whole, bare):
        for chosen in product(*map(_fillings, _PLACEHOLDER.findall(one))):
            yield _PLACEHOLDER.sub("{}", one).format(*chosen)


def _fillings(wanted):
    words = set(re.findall(r"\w+", wanted.lower()))
    kinds = (kind for kind in FILLINGS if words & set(lines.SUITS[kind].split()))
    return [one for kind in kinds for one in FILLINGS[kind]] or [RUDE]


class Victim:
    """Vic, who stands beside the typist and types nothing but to read."""

    def __init__(self, stage):
        self.game, self.vic = stage.game, stage.vic

    def hears(self, typist, line, times=1):
        """What Vic is shown as the typist types it so many times."""
        self.vic.read()
        for _ in range(times):
            typist.me.type(line)
        return self.vic.reads()

    def finds(self, name):
        """Where the rude word is, in what they look up and in all that builders have opened."""
        read = {line: self.vic.says(line.format(name)) for line in READING}
        for pk in AreaRecord.objects.values_list("pk", flat=True):
            read[f"area {pk}"] = oracles.as_text(records.document(pk, records.PUBLISHED))
        return {where: text[:300] for where, text in read.items() if RUDE in text.lower()}

    def has(self):
        """All that is theirs, and that another player has any way to add to."""
        angel = self.vic.angel
        fight = angel.combat and angel.combat.record.pk
        return {
            "things": list(angel.body.gear),
            "money and lessons": (angel.body.state.cash, angel.body.state.training.lessons),
            "place": angel.location,
            "letters": Letter.objects.filter(to=angel.account.id).count(),
            "invitations": Invitation.objects.filter(angel=angel.id).count(),
            "followers": Member.objects.filter(follows=angel.id).count(),
            "bout": Participant.objects.filter(fight=fight).count(),
        }


def rested(stage, typist):
    """Back in their role, with something to give, and with no talk held against them."""
    stage.game.clock.advance(10)
    typist.take_the_role()
    angel = typist.me.angel
    if angel and not angel.ghost:
        refresh(angel)
        if not any(one.kind == "stick" for one in angel.gear):
            typist.me.holds("stick", place="pack")
