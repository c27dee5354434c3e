"""Having one role type its lines, and noting what is wrong with what comes of each."""

import json
import re
import traceback
from functools import cache, partial

from commands.parser import by_name
from tests.slow.fuzz import oracles, roles
from tests.slow.fuzz.lines import Head, Writer

PANELS = ["Char 1", "Room 1", "Comm 1", "Angels.Fight 1"]
# The flags of each, and the GMCP that it asks for. The last is the play page.
CLIENTS = (
    ({}, []),
    ({"SCREENREADER": True}, []),
    ({"GMCP": True}, PANELS),
    ({"ANSI": True, "SCREENWIDTH": {0: 30}}, []),
    ({"protocol": "websocket"}, []),
    ({"protocol": "websocket"}, [*PANELS, "Page 1"]),
)
DESKS = ("door", "lobby", "rules", "areas")

_BUTTON = re.compile(r'"command\\?": \\?"([^"\\]+)')


class Typist:
    def __init__(self, stage, role, number):
        """Any `number` picks a client."""
        self.stage, self.role, self.game, self.chance = stage, role, stage.game, stage.chance
        self.client = CLIENTS[number % len(CLIENTS)]
        self.names = cache(lambda: stage.names(self.me))
        self.writer = Writer(self.chance, self.names)
        self.me = self.watch = None

    def run(self, lines, drift=0):
        """With `drift`, that is the chance that they go on from wherever a line has left them."""
        faults = []
        for line in lines:
            if not self.connected or self.chance.random() >= drift:
                self.take_the_role()
            self.names.cache_clear()
            faults += self.type(line())
        self.leave()
        return faults

    def lines(self, named):
        """For pairs of a head and one of its names. Each is written only as its turn comes."""
        own = [(Head(("",), "", (form,)), "") for form in self.role.forms * 3]
        lines = [partial(self.writer.line, head, name) for head, name in (*named, *own)]
        lines += [self.writer.follow_up] * (len(lines) // 6)
        return self.chance.sample(lines, len(lines))

    def words(self):
        """The names of the commands that they have."""
        session = self.me.session
        holders = filter(None, (session, session.account, session.puppet))
        commands = [one for holder in holders for one in holder.cmdset.current.commands]
        return set(by_name(commands, session.puppet or session.account or session, session))

    @property
    def connected(self):
        return bool(self.me) and self.me.sessid in self.game.sessions

    def take_the_role(self):
        """If they cannot get back into it, someone new takes it."""
        is_restless = self.chance.random() < self.role.restlessness
        if is_restless or not (self.connected and self.role.holds(self.me)):
            self.watch = None
            if self.connected:
                self.role.enter(self.stage, self.me)
            if not (self.connected and self.role.holds(self.me)):
                self.leave()
                self.arrive()
        rex = self.stage.rex
        combat = rex.sessid in self.game.sessions and rex.angel.combat
        mine = self.me.angel and self.me.angel.combat
        if combat and combat is mine and not combat.seats["Rex"].order:
            rex.type(f"attack {self.me.angel.key}")
            self.watch = None

    def arrive(self):
        self.stage.reopen()
        flags, packages = self.client
        self.me = self.game.connect(f"192.0.2.{next(self.stage.numbers) % 250}", **flags)
        if packages:
            self.me.request("Core.Supports.Set", packages)
        if self.role is not roles.GUEST:
            roles.log_in(self.stage, self.me, self.role.rank)
        # The first round of a fight may be its last.
        for _ in range(5):
            self.role.enter(self.stage, self.me)
            if self.role.holds(self.me):
                return
        raise AssertionError(f"Nobody could be {self.role.name}.")

    def leave(self):
        if self.connected:
            if self.me.angel and self.me.angel.combat:
                self.me.angel.combat.dismiss(self.me.angel)
            self.me.drop()

    def type(self, line):
        me, session = self.me, self.me.session
        self.game.wait(0)
        self.game.sent.clear()
        self.watch = self.watch or oracles.Watch(self.stage, self.role.rank, session.account)
        account, is_text = session.account, me.angel and me.angel.db.editor
        with oracles.logged_errors() as errors:
            try:
                answered = self.send(line)
                if self.chance.random() < 0.05:
                    self.game.wait(self.chance.choice([1, 3, 10]))
            except Exception:
                answered = errors.append(traceback.format_exc())
        sent = self.game.sent[me.sessid]
        heard = oracles.as_text(sent)
        faults = ["logged " + "\n".join(errors)] if errors else oracles.shown_faults(heard)
        if not (answered or errors or is_text or not has_words(line)):
            faults.append("had no answer")
        faults += self.watch.changes() + self.watch.leaks(me, line, heard)
        self.writer.hear(heard, _BUTTON.findall(heard))
        if session.account != account:
            self.watch = None
        return [f"{self.role.name}: {line[:200]!r} {fault}" for fault in faults]

    def send(self, line):
        """Whether any words came back. A question for a password is answered in its turn."""
        session = self.me.session
        if session.is_page and self.chance.random() < 0.3:
            # JSON with half a surrogate pair in it is no message at all.
            question = {"desk": self.chance.choice(DESKS), "line": re.sub("[\ud800]", "", line)}
            session.data_in(gmcp=[["Page.Ask", json.dumps(question)], {}])
        else:
            self.me.send(line)
        self.game.wait(0)
        # The Portal says goodbye.
        asked = session.is_hiding or not session.connected
        while session.is_hiding:
            self.me.send(self.writer.follow_up())
            self.game.wait(0)
        return not session.is_busy and (asked or any(map(says, self.game.sent[session.sessid])))


def has_words(line):
    return any(one.isprintable() and not one.isspace() for one in line)


def says(message):
    """Whether it has more than a prompt and panels."""
    answers = [body for name, body in message.get("gmcp", [[]])[0] if name == "Page.Answer"]
    drawn = message["drawn"][0][0] if "drawn" in message else ""
    return bool(
        any(json.loads(body)["blocks"] for body in answers)
        or ("view" in message and message["view"][1]["blocks"])
        or drawn.rpartition("\n")[0].strip()
    )
