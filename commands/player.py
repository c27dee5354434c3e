"""Looking, talking and resting."""

from commands.command import Command
from commands.parser import COMPASS
from game.healing import weekly
from game.names import fold, match_names, spoken, titled
from game.prose import listed
from game.refusal import Refusal
from game.views import BLANK, Line, Table, Tone, View
from typeclasses import care
from typeclasses.characters import playing
from world.records.rulebooks import live_rules


class CmdLook(Command):
    """Look at the room, or at someone or something in it.

    Usage:
      look [<person, thing or direction>]
    """

    key = "look"
    aliases = ["l", "examine", "x", "read"]
    help_category = "World"

    def run(self) -> View:
        room, typed = self.caller.location, fold(self.args).removeprefix("at ")
        if typed in ("me", "self"):
            typed = self.caller.key
        view: View = (
            room.look_at(COMPASS.get(typed, typed), self.caller)
            if typed
            else room.appearance(self.caller)
        )
        return view


class CmdGo(Command):
    """Walk to the next room, or list the ways out.

    Usage:
      go [<direction>]

    The direction alone will do, and so will its first letter: `south`, or `s`.
    """

    key = "go"
    aliases = ["exits"]
    help_category = "World"

    def run(self) -> View:
        room, typed = self.caller.location, fold(self.args)
        if way := room.ways.get(COMPASS.get(typed, "")):
            way.at_traverse(self.caller, way.destination)
            return []
        if typed:
            raise Refusal(f"You cannot go that way. {room.exits_line()}")
        rows = [(direction, way.destination.key) for direction, way in room.ways.items()]
        return [Table((), rows)] if rows else [Line(room.exits_line())]


class CmdSay(Command):
    """Speak to everyone in the room.

    Usage:
      say <words>
    """

    key = "say"
    aliases = ["'", '"']
    help_category = "World"

    def run(self) -> View:
        if not self.args:
            raise self.usage("Say what?")
        self.caller.check_conscious()
        heard = Line(f'{self.caller.key} says, "{self.args}"', Tone.SPEECH)
        self.caller.location.announce([heard], exclude=self.caller)
        return [Line(f'You say, "{self.args}"', Tone.SPEECH)]


class CmdEmote(Command):
    """Show everyone in the room what you are doing.

    Usage:
      emote <action>

    It is shown after your name, so `emote bows.` reads "Ada bows."
    """

    key = "emote"
    aliases = ["pose", ":"]
    help_category = "World"

    def run(self) -> None:
        if not self.args:
            raise self.usage("Do what?")
        self.caller.check_conscious()
        gap = "" if self.args.startswith(("'s ", ",")) else " "
        self.caller.location.announce([Line(f"{self.caller.key}{gap}{self.args}", Tone.SPEECH)])


class CmdTell(Command):
    """Speak to one player, wherever they are.

    Usage:
      tell <player> <words>
    """

    key = "tell"
    aliases = ["page"]
    help_category = "World"

    def run(self) -> View:
        typed, _, words = self.args.partition(" ")
        if not words:
            raise self.usage("Tell whom what?")
        angels = {angel.key: angel for angel in playing()}
        names = match_names(typed, angels)
        if not names:
            raise Refusal(f"Nobody called '{typed}' is playing. `who` lists those who are.")
        if len(names) > 1:
            raise Refusal(f"Whom do you mean: {listed(names, 'or')}?")
        angels[names[0]].show([Line(f'{self.caller.key} tells you, "{words}"', Tone.SPEECH)])
        return [Line(f'You tell {names[0]}, "{words}"', Tone.SPEECH)]


class CmdSheet(Command):
    """Show your stats, skills and subskills."""

    key = "sheet"
    aliases = ["score", "stats", "hp"]
    help_category = "Character"

    def run(self) -> View:
        angel, book = self.caller, live_rules().book
        sheet = angel.combat.sheet_of(angel) if angel.combat else angel.body.sheet
        vitals = angel.combat.view_of(angel).vitals if angel.combat else angel.body.vitals
        facts = [
            ("Style", titled(sheet.style or "none")),
            ("Hit Points", f"{vitals.hp} of {sheet.max_hp(book)}"),
            ("Luck", str(vitals.luck)),
            ("Max Damage", str(sheet.max_damage(book))),
            ("Stats", ", ".join(f"{titled(stat)} {score}" for stat, score in sheet.stats)),
            ("Subskills", ", ".join(map(spoken, sheet.techniques))),
            ("Traits", ", ".join(map(spoken, sheet.traits))),
            ("Critical", ", ".join(map(spoken, sheet.critical))),
        ]
        skills = [
            (titled(key), titled(sheet.level(book, key)), str(sheet.rating(book, key)))
            for key in book.skills
            if sheet.trained(key)
        ]
        title = Line(angel.key, Tone.TITLE)
        facts = [(label, text) for label, text in facts if text]
        note = Line("Any other skill is tried on its bare stat.", Tone.QUIET)
        return [title, Table((), facts), BLANK, Table(("Skill", "Level", "Rating"), skills), note]


class CmdRest(Command):
    """Sit down and get your Hit Points back.

    Every {healing.week} seconds brings back {healing.rest}, or {healing.tended} in the dojo. You
    can talk and look about meanwhile. Walking, fighting or `stand` ends it.
    """

    key = "rest"
    aliases = ["sit", "sleep"]
    help_category = "Character"

    def run(self) -> View:
        self.caller.rest()
        book = live_rules().book
        healing = weekly(book, self.caller.body.sheet, self.caller.location.healing)
        week = book.healing.week
        return [Line(f"You sit down to rest, and will regain {healing} HP every {week} seconds.")]


class CmdStand(Command):
    """Get up from resting."""

    key = "stand"
    aliases = ["stand up", "get up", "wake"]
    help_category = "Character"

    def run(self) -> View:
        self.caller.check_on_feet()
        if not self.caller.body.resting:
            raise Refusal("You are already on your feet.")
        self.caller.stop_resting()
        return [Line("You get to your feet.")]


class CmdAid(Command):
    """Tend to your own wounds, or to another Angel's.

    Usage:
      aid [<player>]

    With no name it means anyone who is down, or else yourself.
    """

    key = "aid"
    aliases = ["first aid", "bandage", "revive"]
    help_category = "Character"

    def run(self) -> None:
        care.aid(self.caller, fold(self.args))


class CmdTreat(Command):
    """Have the clinic's doctor see to you.

    It is free. It stops any bleeding and gives back {healing.hospital} Hit Points, unless you have
    had First Aid since you were last hurt.
    """

    key = "treat"
    aliases = ["heal"]
    help_category = "Character"

    def run(self) -> None:
        care.treat(self.caller)


PLAYER = (CmdLook, CmdGo, CmdSay, CmdEmote, CmdTell, CmdSheet, CmdRest, CmdStand, CmdAid, CmdTreat)
