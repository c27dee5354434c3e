"""The Gamemaster's tools, under one word, so that they take none from the players."""

import re

from commands.base import VerbCommand, done
from commands.staff.base import AdminCommand
from game.text.matching import fold, match_names
from game.text.refusal import Refusal
from game.text.views import Line, View
from typeclasses.combat.handler import CombatHandler
from world.accounts.names import account_called
from world.staff import gm_fights, gm_players

_AWARD = re.compile(r"(?P<before>[a-z]+|\$)? ?(?P<amount>[-+]?[0-9]{1,9}) ?(?P<after>[a-z]+)?")


class CmdGm(AdminCommand, VerbCommand):
    """Run a scene as its Gamemaster.

    Usage:
      gm fights
      gm watch [<fight> or off]
      gm pause [<fight>]
      gm step [<fight>]
      gm resume [<fight>]
      gm end [<fight>]
      gm add <player or template> [with <fighter>]
      gm remove <fighter>
      gm as <NPC> say <words>
      gm as <NPC> emote <deed>
      gm as <NPC> <order>
      gm heal <player or fighter>
      gm award <player> <amount> luck, xp or cash
      gm goto <player>
      gm summon <player>

    A fight is named by its number or by one of its players. Unnamed, it is the one that you are
    watching, or else the one in your room. An NPC whom you add is gone once the fight is over.

    Players are told of whatever is done to them, but not that they are watched. All of it goes
    into the `audit` log.
    """

    key = "gm"
    bare = ("fights",)

    @property
    def fight(self) -> CombatHandler:
        return gm_fights.fight_for(self.account, self.rest)

    def otherwise(self) -> View:
        if self.args:
            raise self.no_such_verb("See `help gm`.")
        return [*self.do_fights(), Line("`help gm` lists the Gamemaster's tools.")]

    def do_fights(self) -> View:
        return gm_fights.listing()

    def do_watch(self) -> View:
        if fold(self.rest) != "off":
            return gm_fights.watch(self.account, self.rest)
        gm_fights.stop_watching(self.account)
        return [Line("You are watching no fight.")]

    def do_pause(self) -> View:
        return done(gm_fights.pause(self.account, self.fight))

    def do_step(self) -> None:
        gm_fights.step(self.account, self.fight)

    def do_resume(self) -> View:
        return done(gm_fights.resume(self.account, self.fight))

    def do_end(self) -> View:
        return done(gm_fights.end(self.account, self.fight))

    def do_add(self) -> View:
        who = self.wanted("a player, or a template such as `thug`,")
        return done(gm_fights.add(self.account, gm_fights.fight_for(self.account), who))

    def do_remove(self) -> View:
        who = self.wanted("a fighter's name")
        playing = who if account_called(who) else ""
        return done(gm_fights.remove(self.account, gm_fights.fight_for(self.account, playing), who))

    def do_as(self) -> View:
        return done(gm_fights.act_as_npc(self.account, self.wanted("an NPC, and what they do,")))

    def do_heal(self) -> View:
        name, combat = self.wanted("a name"), gm_fights.current_fight(self.account)
        fighting = match_names(name, combat.seats) if combat and not account_called(name) else []
        if fold(name) == "me":
            fighter = gm_players.puppet_of(self.account)
        elif combat and len(fighting) == 1:
            fighter = combat.seats[fighting[0]].fighter
        else:
            fighter = gm_players.angel_named(name)
        return done(gm_players.heal(self.account, fighter))

    def do_award(self) -> View:
        name, _, rest = self.wanted("a player, and what they get,").partition(" ")
        found = _AWARD.fullmatch(fold(rest))
        prize = found and gm_players.prize_called(f"{found['before'] or ''}{found['after'] or ''}")
        if not (found and prize):
            raise Refusal(f"As in `gm award {name} 5 luck`, `3 xp` or `$50`.")
        return done(
            gm_players.award(
                self.account, gm_players.angel_named(name), prize, int(found["amount"])
            )
        )

    def do_goto(self) -> None:
        gm_players.go_to(self.account, self.wanted("a player's name"))

    def do_summon(self) -> View:
        return done(gm_players.summon(self.account, self.wanted("a player's name")))
