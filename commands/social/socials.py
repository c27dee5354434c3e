"""One command, which answers to the name of every social."""

from commands.social.base import CompanyCommand
from game.text.matching import fold
from game.text.views import Line, Tone, View
from world.characters import namesakes
from world.social import speech
from world.social.socials import socials


class CmdSocials(CompanyCommand):
    """Make a common gesture, by yourself or at someone here.

    Usage:
      socials
      <social> [<person>]

    So `bow`, or `bow sensei`. For anything else there is `emote`.
    """

    key = "socials"
    aliases = list(socials())

    def run(self) -> View:
        if not (social := socials().get(self.cmdstring)):
            if self.args:
                raise self.usage("`socials` only lists them.")
            hint = (
                "Type one by itself, or with a name: `bow sensei`. For the rest there is `emote`."
            )
            return [Line(", ".join(socials())), Line(hint, Tone.HINT)]
        typed = fold(self.args).removeprefix("at ").removeprefix("to ")
        alone = typed in ("", "me", "self")
        speech.gesture(
            self.caller,
            social,
            None if alone else namesakes.find_first(self.caller.location, typed)[0],
        )
        return []
