"""Ringing a contact."""

from commands.city.base import PatrolCommand
from game.text.matching import fold
from game.text.views import View
from world.city.cases import contacts


class CmdContact(PatrolCommand):
    """Ring the person whom you know through your occupation.

    Usage:
      contact
      contact lead [<case>]
      contact word [<case>]

    By itself it says who they are, and what they charge. They take one call in each of your cases.
    `contact lead` gets you one of its clues with no roll and no walk, even one that you had lost.
    `contact word` spends the call on finding out an operation: see `help war`. If they have nothing
    for you, it costs nothing.
    """

    key = "contact"
    aliases = ["contacts", "phone"]
    absorbing = True

    def run(self) -> View | None:
        match fold(self.args).partition(" "):
            case ("", _, _):
                return contacts.overview(self.caller)
            case ("lead", _, case):
                contacts.ring_for_a_lead(self.caller, case)
            case ("word", _, case):
                contacts.ring_for_word(self.caller, case)
            case _:
                raise self.usage("Ring for a lead, or for word? To reach a player, use `tell`.")
        return None
