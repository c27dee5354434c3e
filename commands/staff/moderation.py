"""Looking after the players: roles, sanctions, reports, announcements and the log of it all."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from commands.base import done
from commands.staff.base import AdminCommand
from game.text.matching import fold
from game.text.refusal import Refusal
from game.text.views import Line, Table, Tone, View
from world.accounts import login, news
from world.accounts.names import account_called
from world.records import audit
from world.records.sanctions import Kind
from world.runtime import durations
from world.staff import moderation, roles, tickets

if TYPE_CHECKING:
    from server.conf.serversession import ServerSession

ENTRIES_TO_A_PAGE = 20


class CmdRole(AdminCommand):
    """Make someone a player, a builder or an admin.

    Usage:
      role <account> player
      role <account> builder
      role <account> admin

    A builder can make areas, and publish them within the caps of the rule book. An admin can also
    change the rules, see to any area, and act against players and builders. Only the owner can make
    or unmake an admin, or run Python.
    """

    key = "role"

    def run(self) -> View:
        name, _, role = fold(self.args.replace("=", " ")).partition(" ")
        if role not in roles.WELCOMES:
            raise self.usage("That takes an account and a role.")
        return done(roles.set_role(self.account, name, role))


class CmdWhois(AdminCommand):
    """Show an account's role, Angels and address, and any mute or ban on it.

    Usage:
      whois <account or Angel>
    """

    key = "whois"

    def run(self) -> View:
        return moderation.whois(self.name_and_rest("Who?")[0])


class CmdMute(AdminCommand):
    """Keep someone's words from other players. By itself, it lists those who are muted.

    Usage:
      mute <account> [<how long>] [<reason>]

    As in `mute Bob 30m Shouting`, with m, h or d. With no time, it holds until `unmute`. They can
    still play, and `report`. They are shown the reason.
    """

    key = "mute"

    def run(self) -> View:
        if not self.args:
            return moderation.listing(str(Kind.MUTE))
        return done(moderation.mute(self.account, *self.name_and_rest("Whom?")))


class CmdUnmute(AdminCommand):
    """Let someone be heard again.

    Usage:
      unmute <account>
    """

    key = "unmute"

    def run(self) -> View:
        return done(moderation.unmute(self.account, self.name_and_rest("Whom?")[0]))


class CmdBoot(AdminCommand):
    """Disconnect someone. They can come straight back, unless you `ban` them.

    Usage:
      kick <account> [<reason>]
      boot <account> [<reason>]

    While you are fighting, `kick` is the blow, and only `boot` does this.
    """

    key = "boot"

    def claims(self, line: str, session: ServerSession) -> bool:
        word, name, *_ = *line.split(), ""
        angel = session.puppet
        if fold(word) != "kick" or (angel and angel.combat):
            return False
        if not angel:
            return True
        if name and any(not one.is_player for one in angel.location.find(name)):
            return False
        return bool(not angel.location.criminals or (name and account_called(name)))

    def run(self) -> View:
        return done(moderation.boot(self.account, *self.name_and_rest("Whom?")))


class CmdBan(AdminCommand):
    """Keep out an account, an address or a range of them. By itself, it lists the bans.

    Usage:
      ban <account or address> [<how long>] [<reason>]

    As in `ban Bob 7d Harassment` or `ban 203.0.113.0/24`. With no time, it holds until `unban`.
    They are shown the reason, and lose nothing that they have. `whois` gives an account's address.
    A ban on an address does not keep out admins.
    """

    key = "ban"
    aliases = ["bans"]

    def run(self) -> View:
        if not self.args:
            return moderation.listing(str(Kind.BAN))
        return done(moderation.ban(self.account, *self.name_and_rest("Whom?")))


class CmdUnban(AdminCommand):
    """Lift a ban.

    Usage:
      unban <account or address>
    """

    key = "unban"

    def run(self) -> View:
        return done(moderation.unban(self.account, self.name_and_rest("Whom?")[0]))


class CmdReports(AdminCommand):
    """Work through what players have sent with `report` and `bug`.

    Usage:
      reports [closed]
      reports <number>
      reports close <number> [<answer>]

    Whoever sent it is told that it is closed, and reads the answer.
    """

    key = "reports"
    aliases = ["bugs"]

    def run(self) -> View:
        if fold(self.args) in ("", "closed"):
            return tickets.queue(closed=bool(self.args))
        found = re.fullmatch(r"(close +)?#?([0-9]{1,9})(?: +(.*))?", self.args, re.IGNORECASE)
        if not found or (found[3] and not found[1]):
            raise self.usage("That takes the number of a report.")
        if found[1]:
            return done(tickets.close(self.account, int(found[2]), found[3] or ""))
        return tickets.read(int(found[2]))


class CmdAnnounce(AdminCommand):
    """Tell everyone who is on. It stays in `news`, for those who are not.

    Usage:
      announce <words>
    """

    key = "announce"

    def run(self) -> None:
        if not self.args:
            raise self.usage("Announce what?")
        news.announce(self.account, self.args)


class CmdRegistration(AdminCommand):
    """Say whether new players may make accounts, or make one for somebody.

    Usage:
      registration [open or closed]
      registration add <name>
    """

    key = "registration"

    async def run(self) -> View:
        match self.args.split():
            case [word, name] if fold(word) == "add":
                return done(await moderation.invite(self.account, name))
            case [word] if fold(word) in ("open", "close", "closed"):
                moderation.set_registration(self.account, fold(word) == "open")
            case [_, *_]:
                raise self.usage("That is not one of its forms.")
        if login.is_registration_open():
            return [Line("Registration is open. `registration closed` turns new players away.")]
        return [Line("Registration is closed. `registration add <name>` makes someone an account.")]


class CmdAudit(AdminCommand):
    """Read what the staff have done, the latest first.

    Usage:
      audit [<words>] [page <number>]

    The words may be a name or a deed, as in `audit Bob` or `audit ban`.
    """

    key = "audit"

    def run(self) -> View:
        found = re.search(r"(?:^| )page ([1-9][0-9]{0,5})$", fold(self.args))
        words, page = (
            fold(self.args)[: found.start() if found else None],
            int(found[1]) if found else 1,
        )
        entries = audit.latest(words, ENTRIES_TO_A_PAGE + 1, (page - 1) * ENTRIES_TO_A_PAGE)
        if not entries:
            raise Refusal(
                "The log has nothing like that." if self.args else "The log is empty so far."
            )
        rows = [(durations.stamp(one.made), one.by, one.action, one.text) for one in entries]
        further = " ".join(filter(None, ("audit", words, f"page {page + 1}")))
        more = [Line(f"`{further}` goes further back.", Tone.HINT)] * bool(rows[ENTRIES_TO_A_PAGE:])
        return [Table(("When (UTC)", "Who", "Deed", "What"), rows[:ENTRIES_TO_A_PAGE]), *more]


PEOPLE = (
    *(CmdRole, CmdWhois, CmdMute, CmdUnmute, CmdBoot, CmdBan, CmdUnban),
    *(CmdReports, CmdAnnounce, CmdRegistration, CmdAudit),
)
