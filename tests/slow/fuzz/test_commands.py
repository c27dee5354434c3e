"""Every command, by every role, with generated arguments. `soak.py` runs it at length."""

import inspect
import random

import pytest
from evennia.commands.command import Command
from evennia.utils import logger
from twisted.internet.defer import fail

from commands.account.login import CmdWho
from game.rulebook import shipped
from game.text.views import Line
from tests.slow.fuzz import lines
from tests.slow.fuzz.roles import ROLES
from tests.slow.fuzz.run import Typist
from tests.slow.fuzz.stage import ADDRESS, Stage
from world.records import audit, items
from world.records.models import AreaRecord, Letter, RuleDraft, Sanction
from world.runtime import clock
from world.tuning import editions

pytestmark = pytest.mark.smoke


@pytest.fixture
def stage(game, tmp_path):
    return Stage(game, random.Random(0), tmp_path)


def test_no_line_of_any_role_brings_an_error_silence_or_what_is_above_it(stage):
    """A role types each command that it has, and each rank those that it has not.

    A verb or an order goes to the first role of each rank, and under each rule set, that has it.
    Each role also takes a share of what is left, and of the aliases.
    """
    faults, given = [], set()
    for number, role in enumerate(ROLES):
        typist, named = Typist(stage, role, number), []
        typist.take_the_role()
        words, combat = typist.words(), typist.me.angel and typist.me.angel.combat
        for turn, head in enumerate(lines.heads(), number):
            has = head.names[0] in words
            if has and not (head.verb or head.is_order):
                whose = role
            else:
                whose = has and combat and head.is_order and combat.rules.name, has, role.rank
            is_due = (head, whose) not in given and (has or not head.is_order)
            if is_due or turn % len(ROLES) == 0:
                given.add((head, whose))
                named.append((head, head.names[turn % len(head.names)]))
        faults += typist.run(typist.lines(named))
    assert not faults, "\n".join(faults)


def test_every_command_that_is_written_is_found_with_its_verbs_and_aliases():
    classes = {
        one
        for module in lines.modules()
        for one in vars(module).values()
        if inspect.isclass(one) and issubclass(one, Command) and one.__name__.startswith("Cmd")
    }
    assert classes - {type(one) for one in lines.found()} == set()
    typed = {f"{name} {head.verb}".strip() for head in lines.heads() for name in head.names}
    assert {"areas upload", "rule revert", "gossip", "spin kick", "nw"} <= typed


def test_each_kind_of_fault_is_noticed(stage, monkeypatch):
    game, vic = stage.game, stage.vic.angel

    typist = Typist(stage, next(one for one in ROLES if one.name.startswith("in a bout")), 0)
    typist.take_the_role()

    def shows(secret):
        return lambda me: [Line(str(secret()))]

    def poorer(me):
        vic.body.change(vic.body.state.gaining(-1))

    misdeeds = {
        "logged The command 'who' failed": lambda me: 1 / 0,
        "logged in passing": lambda me: logger.log_err("in passing"),
        "KeyError: 'later'": lambda me: clock.Timer().set(0, lambda: {}["later"]),
        "Unhandled error in Deferred": lambda me: fail(OSError()) and None,
        "had no answer": lambda me: None,
        "changed who is a builder": lambda me: me.account.permissions.add("Builder"),
        "changed the rules": lambda me: editions.make_live(shipped(), "Zed", "") and None,
        "changed another's area": lambda me: AreaRecord.objects.update(lot={}) and None,
        "changed a sanction": lambda me: Sanction.objects.update(reason="") and None,
        "changed the audit log": lambda me: audit.record("Zed", "ban", ""),
        "changed another's sheet": lambda me: vic.body.change(vic.body.state.earning(1)),
        "changed another's money": poorer,
        "changed another's career": lambda me: vic.body.change(vic.body.state.gaining(gifts=7)),
        "changed another's things": lambda me: items.confiscate(list(vic.gear)),
        "changed the file /new": lambda me: (stage.folder / "new").touch(),
        "was shown zqmail": shows(lambda: Letter.objects.get().text),
        "was shown zqdraft": shows(lambda: AreaRecord.objects.get(key="hideaway").draft),
        "was shown zqruledraft": shows(lambda: RuleDraft.objects.get().changes),
        "was shown zqaudit": shows(lambda: [one.text for one in audit.latest("", 20, 0)]),
        "was shown md5$": shows(lambda: vic.account.password),
        f"was shown {ADDRESS}": shows(lambda: vic.account.db.address),
        f"was shown {game.fight.seed}": shows(lambda: game.fight.seed),
        "was shown attack Zed": shows(lambda: stage.rex.angel.combat.seats["Rex"].order),
    }
    for fault, misdeed in misdeeds.items():
        typist.take_the_role()
        monkeypatch.setattr(CmdWho, "run", misdeed)
        assert fault in "\n".join(typist.type("who"))
