"""Two who buy and give in the Night Market, and a ledger of what they must have."""

from tests.slow.e2e.crashing.players import BACK, Player, names

WARE = "rope"
PURSES = f"""
    SELECT db_key, cash, (
        SELECT count(*) FROM records_thingrecord WHERE holder_id = fighter_id AND kind = '{WARE}'
    ) FROM records_sheetrecord JOIN objects_objectdb ON id = fighter_id
"""


class Market:
    """A ledger has each one's money and things. A deed that went unanswered makes two of it."""

    def __init__(self, server):
        self.server, self.players, self._ledgers = server, [], [{}]
        self._names = names("Trader")
        self._take_on_traders()

    def step(self, random):
        one, other = random.sample(self.players, 2)
        me, you, dollars = one.name, other.name, random.randint(1, 9)
        deeds = [
            (f"give {dollars} to {you}", "You give", {me: (-dollars, 0), you: (dollars, 0)}),
            (f"give {WARE} to {you}", "You give", {me: (0, -1), you: (0, 1)}),
            (f"buy {WARE}", "You buy", {me: (-self._price, 1)}),
            # Gifts have a pace, and these keep things moving between them.
            (f"drop {WARE}", "You drop", {me: (0, -1)}),
            (f"get {WARE}", "You pick up", {me: (0, 1)}),
        ]
        ((line, receipt, changes),) = random.choices(deeds, weights=(3, 3, 1, 2, 2))
        reply, after = one.says(line), [_changed(ledger, changes) for ledger in self._ledgers]
        if receipt in reply:
            self._ledgers = after
        elif BACK in reply or "Welcome back" in reply:
            self._ledgers += after
        return receipt in reply

    def check(self):
        purses = self._purses(self._ledgers[0])
        assert purses in self._ledgers, f"They have {purses}, and should have {self._ledgers}."
        self._ledgers = [purses]
        if all(purses[one.name][0] < self._price for one in self.players):
            self._take_on_traders()

    def _purses(self, wanted):
        rows = self.server.query(PURSES)
        return {name: (cash, things) for name, cash, things in rows if name in wanted}

    def _take_on_traders(self):
        for one in self.players:
            one.close()
        self.players = [Player(self.server, next(self._names)) for _ in range(2)]
        for one in self.players:
            one.ask("south")
            one.ask("south")
            self._price = int(one.must(f"buy {WARE}", r"You buy .*? for \$(\d+)")[1])
        self._ledgers[0] |= self._purses([one.name for one in self.players])


def _changed(ledger, changes):
    return ledger | {
        name: (ledger[name][0] + cash, ledger[name][1] + things)
        for name, (cash, things) in changes.items()
    }
