"""A player who knows nothing but what is on the screen, and asks `hint` for the rest."""

import re

OVER = "You have arrived|You stop|You know of no way|cell is locked"
SKILLS = (
    "martial arts",
    "dodge",
    "combat awareness",
    "convince",
    "streetwise",
    "notice",
    "stealth",
)

TOP_ROW = r"Risk\s+Also\s+([a-z' ]+?)\s+\d"
TRIAL_ROUNDS, TRIAL_OVER = 15, "You have won the|tries again"

FALLEN = "You are beaten|Your side has won, but"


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


class Regular(Bot):
    """It fights on `auto`, and a trial by the top row of `odds`. It trains, and takes help."""

    def __init__(self, line):
        super().__init__(line)
        self.skills, self.beatings = list(SKILLS), 0

    def follow(self, command, hint):
        if "`auto`" in hint:
            self.fight()
        elif command == "trial":
            self.take_a_trial()
        else:
            super().follow(command, hint)
        if "to `train` with" in hint and self.skills:
            self.train()

    def fight(self):
        told = self.type("auto") + self.note(self.line.until_at_peace())
        self.beatings = self.beatings + 1 if "You are beaten" in told else 0
        if re.search(FALLEN, told) and "You are resting" not in told:
            self.note(self.line.until("You are resting"))
        if self.beatings > 1:
            self.type("companion")

    def take_a_trial(self):
        super().follow("travel dojo", "")
        self.type("trial begin")
        for _ in range(TRIAL_ROUNDS):
            if not (top := re.search(TOP_ROW, self.type("odds"))):
                break
            if re.search(TRIAL_OVER, self.type(top[1])):
                return
        self.type("auto")
        self.note(self.line.until_at_peace())
        super().follow("", "")

    def train(self):
        told = self.type(f"train {self.skills[0]}")
        if not re.search(r"You work at|\bXP\b", told):
            self.skills.pop(0)
        for offer in re.findall("`(learn[^`<]*)`", told)[:1]:
            for subskill in re.findall("`(learn [^`<]+)`", self.type(offer))[:1]:
                self.type(subskill)


class AtTheTable:
    """A line to the game in this process, on its simulated clock."""

    def __init__(self, game, player):
        self.game, self.player = game, player

    def ask(self, text):
        self.player.send(text)
        return self.wait(2)

    def wait(self, seconds):
        self.game.clock.pump([0.5] * 2 * seconds)
        return f" {self.player.reads()}"

    def until(self, pattern):
        told = ""
        for _ in range(600):
            if re.search(pattern, told := told + self.wait(1)):
                return told
        raise AssertionError(f"Never saw {pattern!r} in: {told[-2000:]}")

    def until_at_peace(self):
        told = ""
        while " | " in self.player.prompt or (
            self.player.prompt == "Out cold" and not re.search(FALLEN, told)
        ):
            told += self.wait(3)
        return told
