"""Commands about fights that are not orders. None of them costs a round."""

from commands.base import Command
from game.text.english import called, listed
from game.text.views import BLANK, Line, Table, Tone, View
from world.characters.online import names_of
from world.characters.pregens import loans
from world.combat import forecast
from world.combat import start as start_fight
from world.combat.cues import Cues
from world.combat.lesson_tips import lesson
from world.exploration import postures, triggers
from world.records.rulebooks import live_rules
from world.rings import prizefights, sparring

LONG_SHOT = 0.15
# From this share of wins up, what `consider` makes of a fight.
RATINGS = {
    0.95: ("An easy fight.", Tone.GOOD),
    0.75: ("The odds are with you.", Tone.GOOD),
    0.45: ("It could go either way.", Tone.PLAIN),
    LONG_SHOT: ("The odds are against you.", Tone.BAD),
    0.0: ("You would be taken apart.", Tone.BAD),
}


class FighterCommand(Command):
    """The base of the commands about fights that are not orders."""

    help_category = "Fighting"


class CmdConsider(FighterCommand):
    """Rate a fight before it starts.

    Usage:
      consider [<target>]

    It plays the fight out many times, from your present Hit Points and gear, as `attack` and then
    `auto`, keeping to your policies. It counts the whole gang, and any within call. If other Angels
    are here, it also rates the fight with their help. Name a player, or an opponent in one of
    the `rings`, to rate a friendly bout.
    """

    key = "consider"
    aliases = ["con"]

    async def run(self) -> None:
        kind, prospects = start_fight.prospects(self.caller, self.args)
        room = self.caller.location
        self.session.show([Line("You play it through in your head.", Tone.QUIET)])
        self.caller.ndb.has_considered = True
        for lineup in prospects:
            mine = lineup[self.caller]
            foes = listed(
                called(one.name)
                for one in lineup.values()
                if one.side != mine.side and one.role != "reserve"
            )
            wards = [who for who, one in lineup.items() if one.role == "ward"]
            others = (one for who, one in lineup.items() if who not in (self.caller, *wards))
            allies = listed(called(one.name) for one in others if one.side == mine.side)
            who = f"With {allies}" if allies else f"Alone against {foes}"
            cues = Cues.of(room, lineup, mine.name, triggers.ringing(room))
            more = len(cues.helpers) + sum(one.role == "reserve" for one in lineup.values())
            who += f", counting {more} more within call" * (kind.in_earnest and more > 0)
            who += f", and with {names_of(wards)} to `guard`" * bool(wards)
            rules = live_rules() if kind.in_earnest else self.caller.rules
            result = await forecast.forecast(
                rules,
                mine,
                list(lineup.values()),
                kind.opening_arena(room, lineup),
                kind.floor(room),
                cues=cues if kind.in_earnest else None,
            )
            verdict, tone = next(said for least, said in RATINGS.items() if result.wins >= least)
            text = f"{verdict} {who}, you would win {result.wins * 100:.0f} times in 100."
            if result.hp_lost is not None and result.wins >= LONG_SHOT:
                lost = f"some {hp} HP" if (hp := round(result.hp_lost)) else "hardly a scratch"
                cost = f", and a win costs {lost}" * kind.in_earnest
                text += f" It takes about {result.rounds:.0f} rounds{cost}."
            if result.met is not None:
                text += f" You would meet the objective {result.met * 100:.0f} times."
            self.session.show([Line(text, tone)])


class CmdSpar(FighterCommand):
    """Take a lesson, or offer a friendly bout.

    Usage:
      spar
      spar [<drill>] [as <Angel>] [with <trait>]
      spar <player or opponent>

    They begin at full health, and no wound or spent Luck outlasts them. A lesson is in the dojo, on
    a mat of your own, with no time limit: `drills` lists them, and the Angels whose sheets you may
    borrow for one. A bout is in the dojo or one of the `rings`, where `spar` by itself lists the
    opponents. An offer to a player stands for {timing.challenge} seconds.
    """

    key = "spar"
    aliases = ["challenge"]

    def run(self) -> View | None:
        return sparring.spar(self.caller, self.args)


class CmdRings(FighterCommand):
    """List the city's rings, where bouts are fought under other rules.

    Each has its own dice and its own orders, and works out your figures from your one sheet. No
    harm carries over. Its three opponents each pay a purse, which comes round again, and the first
    win over each brings experience and standing. Each ring has a `ladder`, and there is a `title`
    for beating a champion. See `help solar blades`, `help sccs` and `help mystic earth`.
    """

    key = "rings"
    aliases = ["venues", "bouts"]

    def run(self) -> View:
        return prizefights.directory(self.caller)


class CmdDrills(FighterCommand):
    """List the dojo's lessons, and the Angels whose sheets you may borrow for one."""

    key = "drills"
    aliases = ["lessons"]

    def run(self) -> View:
        drills = [(f"`spar {key}`", drill.about) for key, drill in lesson().drills.items()]
        angels = [
            (f"`as {word}`", f"{one.title}. {one.about}")
            for word, one in loans(live_rules().book).items()
        ]
        hint = (
            "Put them together, as in `spar gun as 9`. Add one of `help traits`, as in "
            "`spar dark with blindness`. Or `wield` something from the rack first."
        )
        return [
            Table(("Lesson", "Teaches"), drills),
            BLANK,
            Table(("Borrow", "Who"), angels),
            Line(hint, Tone.HINT),
        ]


class CmdHide(FighterCommand):
    """Keep to the shadows, ready for an `ambush`.

    Usage:
      hide [off]

    Do it where no criminal can see you, and then walk in on them. Your first attack is an ambush,
    if your Stealth beats their Notice. Nobody who lurks will ambush you meanwhile.
    """

    key = "hide"
    aliases = ["sneak"]

    def run(self) -> View:
        if self.args.lower() not in ("", "on", "off"):
            raise self.usage("You need not say where.")
        if self.args.lower() == "off":
            self.caller.hidden = False
            return [Line("You step out into the open.")]
        postures.hide(self.caller)
        return [Line("You melt into the shadows, and will keep to them as you walk.")]


class CmdAccept(FighterCommand):
    """Take up the offer of a friendly bout.

    Usage:
      accept [<player>]
    """

    key = "accept"

    def run(self) -> None:
        sparring.accept(self.caller, self.args)


class CmdDecline(FighterCommand):
    """Turn down the offer of a friendly bout.

    Usage:
      decline [<player>]
    """

    key = "decline"

    def run(self) -> None:
        sparring.decline(self.caller, self.args)


class CmdJoin(FighterCommand):
    """Join a fight that has begun.

    Usage:
      join [<fighter>]

    You take the side of whoever you name. On the street that is always the Angels', and attacking
    one of the criminals does as well.
    """

    key = "join"

    def run(self) -> None:
        start_fight.join(self.caller, self.args)


class CmdAssist(CmdJoin):
    """Join a fight on a friend's side, as `join` does.

    Usage:
      assist [<fighter>]
    """

    # A command of its own, so that the order of the same name does not push `join` aside.
    key = "assist"


class CmdAuto(FighterCommand):
    """Let your training fight for you.

    Usage:
      auto [on or off]

    `tactics` says how. Nobody waits for you meanwhile. Any order takes control back, and so does
    `auto off`.
    """

    key = "auto"

    def run(self) -> None:
        if self.args.lower() not in ("", "on", "off"):
            raise self.usage("It is either on or off.")
        auto = self.args.lower() != "off"
        text = (
            "Your training takes over. Any order takes control back."
            if auto
            else "You have control."
        )
        self.session.show([Line(text)])
        if self.caller.combat:
            self.caller.combat.set_auto(self.caller, auto)


FIGHTER = (
    CmdConsider,
    CmdSpar,
    CmdRings,
    CmdDrills,
    CmdHide,
    CmdAccept,
    CmdDecline,
    CmdJoin,
    CmdAssist,
)
