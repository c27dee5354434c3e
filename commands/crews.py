"""Crews, their headquarters, and the ladder."""

import re

from commands.base import VerbCommand, done
from commands.social.base import CompanyCommand
from game.text.matching import NO, fold
from game.text.refusal import Refusal
from game.text.views import Line, View
from world.crews import following, headquarters, membership
from world.records.preferences import CREW
from world.rings import ladder
from world.social import channels

_DOLLARS = re.compile(r"\$?([0-9]{1,9})")


class CmdCrew(CompanyCommand, VerbCommand):
    """Start a crew, join one, or see how yours is doing.

    Usage:
      crew
      crew start <name>
      crew invite <player>
      crew accept [<crew>]
      crew decline
      crew say [<words>]
      crew leave
      crew remove <angel>

    A crew has from one to {crews.size} Angels, and lasts for as long as it has any. Its members can
    `follow` each other, have a channel of their own, and can save up for an `hq`.

    Anyone in it may invite. Whoever has been in it longest leads it, and only they may remove
    someone. `crew say` by itself shows what has been said lately.
    """

    key = "crew"
    aliases = ["group", "party"]
    bare = ("decline",)
    whole_verbs = True

    def otherwise(self) -> View:
        if self.args:
            raise self.no_such_verb("To talk to them, it is `crew say <words>`.")
        return membership.page(self.angel)

    def do_start(self) -> View:
        return done(membership.start(self.angel, self.wanted("a name")))

    def do_invite(self) -> View:
        return done(membership.invite(self.angel, self.wanted("a player")))

    def do_accept(self) -> View:
        return done(membership.accept(self.angel, self.rest))

    def do_decline(self) -> View:
        return [Line(membership.decline(self.angel))]

    def do_say(self) -> View:
        if not self.rest:
            return channels.history(self.account, self.angel, CREW)
        channels.speak(self.account, self.angel, CREW, self.rest)
        return []

    def do_leave(self) -> View:
        return [Line(membership.leave(self.angel, self.rest))]

    def do_remove(self) -> View:
        return [Line(membership.remove(self.angel, self.wanted("an Angel")))]


class CmdFollow(CompanyCommand):
    """Go wherever one of your crew walks.

    Usage:
      follow <angel>
      follow off

    You stay behind if you are resting or fighting, or if the way is one that you have not found or
    cannot pass, and then you are both told. If you are hiding, you stay hidden. It does not take
    you into a fight: `join` does that.
    """

    key = "follow"
    aliases = ["unfollow"]

    def run(self) -> View:
        if self.cmdstring == "unfollow" or fold(self.args) in (*NO, "me", "self"):
            return [Line(following.stop(self.angel))]
        if not self.args:
            raise self.usage("Follow whom?")
        return [Line(following.follow(self.angel, self.args))]


class CmdHeadquarters(CompanyCommand, VerbCommand):
    """Go to your crew's headquarters, or save up for it and fit it out.

    Usage:
      hq
      hq plans
      hq fund <dollars>
      hq withdraw <dollars>
      hq buy <what>
      hq name <name>
      hq describe [<words>]

    The lease is ${crews.prices.lease}, and `hq plans` lists what can be added. Any member may spend
    the pot. What you put in is yours to take back until it is spent. There is no rent. What
    a newcomer pays toward it counts as a gift to each of the others: see `help give`.

    `hq` goes there from the dojo or any other haven, and `down` takes you back. If the crew ends,
    whatever was left there goes back to whoever left it.
    """

    key = "hq"
    aliases = ["headquarters"]
    bare = ("plans",)

    def otherwise(self) -> None:
        if self.args:
            raise self.no_such_verb("`hq` by itself takes you there.")
        headquarters.go(self.angel)

    def do_plans(self) -> View:
        return headquarters.plans(self.angel)

    def do_fund(self) -> View:
        return done(headquarters.fund(self.angel, self._dollars()))

    def do_withdraw(self) -> View:
        return done(headquarters.withdraw(self.angel, self._dollars()))

    def do_buy(self) -> View:
        return done(headquarters.buy(self.angel, self.wanted("something from `hq plans`")))

    def do_name(self) -> View:
        return done(headquarters.rename(self.angel, self.wanted("a name")))

    def do_describe(self) -> View:
        return done(headquarters.describe(self.angel, self.rest))

    def _dollars(self) -> int:
        if not (found := _DOLLARS.fullmatch(self.rest.replace(",", ""))):
            raise Refusal("That takes a number of dollars, as in `hq fund 100`.")
        return int(found[1])


class CmdLadder(CompanyCommand):
    """See a ladder: the dojo's, or that of the ring that you are in.

    Usage:
      ladder [<rule set>]

    A friendly bout of one against one counts, unless someone joins it. You begin at
    {crews.rating}, and a bout moves up to {crews.swing} points from the loser to the winner: the
    more of an upset, the more. The opponents in the city's `rings` have ratings that never move.
    Being away costs nothing.

    A bout does not count if it is yielded unfought. You can win points from one player three times
    a day, and from Angels of under {patrol.newcomer} standing only until your rating is
    {crews.swing} above where it began.
    """

    key = "ladder"

    def run(self) -> View:
        return ladder.page(self.caller, self.args)
