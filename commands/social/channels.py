"""Channels, mail, ignoring and aliases. They are the account's, so they need no Angel."""

from commands.base import Result, VerbCommand, done
from commands.social.base import CompanyCommand
from game.text.matching import fold
from game.text.views import Line, View
from world.records.preferences import CHAT, NEWBIE
from world.social import aliases, channels, ignoring, mail


class CmdNewbie(CompanyCommand):
    """Ask or answer a question, on the channel that everyone is on from the start.

    Usage:
      newbie [<words>]

    By itself it shows what has been said lately. `channel leave newbie` turns it off.
    """

    key = NEWBIE
    absorbing = True

    def run(self) -> View:
        if not self.args:
            return channels.history(self.account, self.session.puppet, self.key)
        channels.speak(self.account, self.session.puppet, self.key, self.args)
        return []


class CmdChat(CmdNewbie):
    """Talk about anything, with every player who has joined the channel.

    Usage:
      chat [<words>]

    Speaking joins it. By itself it shows what has been said lately.
    """

    key = CHAT
    aliases = ["ooc", "gossip"]


class CmdChannel(CompanyCommand, VerbCommand):
    """List the channels, turn one on or off, or read what has been said on it.

    Usage:
      channel
      channel join <name>
      channel leave <name>
      channel history <name>

    Like `tell`, they are between players, whatever their Angels can hear, say or read.
    """

    key = "channel"
    aliases = ["channels"]
    bare = ("list",)

    def otherwise(self) -> Result:
        return super().otherwise() if self.args else self.do_list()

    def do_list(self) -> View:
        return channels.channels(self.account)

    def do_join(self) -> View:
        return done(channels.set_subscribed(self.account, self._channel(), on=True))

    def do_leave(self) -> View:
        return [Line(channels.set_subscribed(self.account, self._channel(), on=False))]

    def do_history(self) -> View:
        return channels.history(self.account, self.session.puppet, self._channel())

    def _channel(self) -> str:
        return channels.channel_called(self.wanted("a channel"))


class CmdReply(CompanyCommand):
    """Answer whoever last sent you a `tell`.

    Usage:
      reply <words>
    """

    key = "reply"
    absorbing = True

    def run(self) -> View:
        if not self.args:
            raise self.usage("Reply what?")
        return channels.reply(self.account, self.args)


class CmdMail(CompanyCommand, VerbCommand):
    """Write to a player, who need not be on, or read your own letters.

    Usage:
      mail
      mail [send] <player> <words>
      mail read [<number>]
      mail delete <number>
      mail delete read

    Give the whole name of their account, or of any of their Angels. You are told of new letters as
    you log in. `mail delete read` throws away all that you have read.
    """

    key = "mail"
    bare = ("list",)
    whole_verbs = True

    def otherwise(self) -> Result:
        self.rest = self.args
        if not self.args:
            return self.do_list()
        return self.do_read() if self.args.isdigit() else self.do_send()

    def do_list(self) -> View:
        return mail.listing(self.account)

    def do_send(self) -> View:
        name, _, words = self.rest.partition(" ")
        if not words:
            raise self.usage("Write what, and to whom?")
        return done(mail.send(self.account, name, words.strip()))

    def do_read(self) -> View:
        return mail.read(self.account, self.rest)

    def do_delete(self) -> View:
        return [Line(mail.delete(self.account, self.wanted("a number")))]


class CmdIgnore(CompanyCommand):
    """Hear no more from another player, or list those whom you ignore.

    Usage:
      ignore [<player>]

    Whichever Angel they play, you get none of their talk, and are not told what they do or when
    they come and go. They cannot give you anything, teach, follow or challenge you, or join your
    fights. `look` still shows if they are there. The staff cannot be ignored. `unignore` undoes it.
    """

    key = "ignore"

    def run(self) -> View:
        if not self.args:
            return [Line(ignoring.listing(self.account))]
        return [Line(ignoring.ignore(self.account, self.args))]


class CmdUnignore(CompanyCommand):
    """Hear from a player again.

    Usage:
      unignore <player>
    """

    key = "unignore"

    def run(self) -> View:
        if not self.args:
            raise self.usage("Hear from whom?")
        return [Line(ignoring.unignore(self.account, self.args))]


class CmdAlias(CompanyCommand):
    """Make a word of your own stand for a command, or list those that you have.

    Usage:
      alias [<word>]
      alias <word> <command>

    After `alias sk spin kick`, typing `sk thug` does `spin kick thug`. Whatever follows the word
    goes on the end, or in the place of `$*` if the command has that in it. An alias is one command,
    and cannot use another alias. `unalias` removes one.
    """

    key = "alias"
    aliases = ["aliases"]

    def run(self) -> View:
        word, _, line = self.args.partition(" ")
        if line:
            return done(aliases.define(self.account, fold(word), line.strip()))
        if word:
            return [Line(aliases.meaning(self.account, fold(word)))]
        return aliases.listing(self.account)


class CmdUnalias(CompanyCommand):
    """Remove one of your aliases.

    Usage:
      unalias <word>
    """

    key = "unalias"

    def run(self) -> View:
        if not self.args:
            raise self.usage("Remove which?")
        return [Line(aliases.remove(self.account, fold(self.args)))]
