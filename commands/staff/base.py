"""What the admins' commands share."""

from commands.base import Command


class AdminCommand(Command):
    """The base of the commands that only admins have."""

    help_category = "Admin"
    locks = "cmd:pperm(Admin)"
    short_forms = False

    def name_and_rest(self, problem: str) -> tuple[str, str]:
        if not self.args:
            raise self.usage(problem)
        name, _, rest = self.args.partition(" ")
        return name, rest.strip()
