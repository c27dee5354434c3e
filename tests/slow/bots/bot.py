"""A player who knows nothing but what is on the screen, and asks `hint` for the rest."""

import re

OVER = "You have arrived|You stop|You know of no way|cell is locked"


class Bot:
    """`line` has `ask(text)`, which returns the reply, `until(pattern)` and `wait(seconds)`."""

    def __init__(self, line):
        self.line, self.commands, self.seen = line, [], ""

    def type(self, command):
        self.commands.append(command)
        return self.note(self.line.ask(command))

    def note(self, told):
        self.seen += told
        return told

    def step(self):
        hint = self.type("hint")
        offered = re.findall("`(.*?)`", hint)
        command = offered[-1] if "To skip it" in hint else next(iter(offered), "")
        self.follow(command, hint)

    def follow(self, command, hint):
        if not command:
            self.note(self.line.wait(15))
            return
        told = self.type(command)
        if command.startswith(("travel", "recall")) and not re.search(OVER, told):
            self.note(self.line.until(OVER))
        elif re.search("All is quiet|try again in", told):
            self.note(self.line.wait(20))

    def play_until(self, pattern, most):
        while not re.search(pattern, self.seen):
            assert len(self.commands) < most, self.seen[-3000:]
            self.step()
