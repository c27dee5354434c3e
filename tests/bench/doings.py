"""One pass through all that players do, for whoever would time it or count it.

Each generator gives a name and a deed, to be done with all its slices before it goes on. A deed
fails if it does not bring the words that it should, so that no refusal is measured by mistake.
"""

from functools import partial
from itertools import count

import evennia
from evennia.server.service import EvenniaServerService
from twisted.internet.defer import Deferred

from game.character.gear import Thing
from tests.support.harness import DEADLY, FRAIL, HARMLESS, PASSWORD
from tests.support.patrolling import win
from world import areas
from world.accounts import contact
from world.areas.live import districts, street_exits
from world.city import police
from world.city.cases import progress as cases
from world.city.incidents import dispatch
from world.city.incidents import incident as incidents
from world.city.raids import sites as raids
from world.combat.history import FIGHTS_TO_A_PAGE
from world.records import items, obstacles
from world.records.careers import CaseFile
from world.records.models import RaidRecord
from world.records.obstacles import Tried
from world.records.rulebooks import live_rules
from world.runtime import clock

DOJO, MUGGER = f"{areas.CITY}:dojo", f"{areas.CITY}:underpass/mugger"
READING = {
    "look": "Exits:",
    "say Hello.": "Hello.",
    "emote nods.": "nods",
    "inventory": "$",
    "sheet": "Luck",
    "who": "Here lately",
    "tell Bob Hello.": "You tell Bob",
    "chat Hello.": "[chat]",
    "channel history chat": "Lately",
    "mail": "no letters",
    "help attack": "attack",
    "where": "For a doctor",
    "where clinic": "Clinic",
    "where fong": "Auntie Fong",
    "where talow warf": "Did you mean",
    "travel": "Landmarks",
    "map": "Canal Street",
    "map city": "From here",
    "scan": "North",
    "hint": "`",
    "journal": "Alarm",
    "paper": "The Lantern",
    "board": "of all time",
    "ladder": "Rung",
    "titles": "So far",
    "career": "tanding",
    "crew": "Bob",
    "fights": "Outcome",
    "news": "",
}
STAFF = {
    "whois Bob": "Role",
    "whois Cy": "Role",
    "audit": "",
    "reports": "",
    "bans": "",
    "gm fights": "",
    "rules show timing.pace": "pace",
    "area list": "",
    "area streets": "Free",
}


class Cast:
    """Ada is measured, Bob keeps her company, and Cy is what other characters are copied from."""

    def __init__(self, game):
        self.game, self.numbers = game, count(1)
        self.ada, self.bob, self.ann = game.angel("Ada"), game.angel("Bob"), game.admin("Ann")
        self.ada.type("crew start Night Shift", "crew invite Bob")
        self.bob.type("crew accept")
        cy = game.angel("Cy")
        cy.type("crew start Day Shift", "spar Bob")
        self.bob.type("accept", "attack")
        cy.type("attack")
        self.bob.type("yield", "mail Cy Well fought.")
        cy.type("attack")
        self._arrest(cy)
        items.make(cy.angel.id, Thing("knife"), origin=f"{items.PASSING}extras")
        for key in ("pumps/grating", "warehouse/safe", "subway/panel"):
            obstacles.save(cy.angel.id, f"{areas.CITY}/{key}", Tried(True, None))
        self.copied = cy.session.account.id
        cy.drop()
        self._arrest(self.ada)
        self.fight = game.fight
        for _ in range(FIGHTS_TO_A_PAGE):
            self.ada.type("spar", "yield")
        cases.tip_off(self.ada.angel, areas.CITY, districts.gang_of(areas.CITY))
        dee = game.connect()
        dee.type(f"create Dee {PASSWORD}", "quickstart 2 Sparrow")
        dee.drop()
        self.page = game.page(f"create Eve {PASSWORD}", "quickstart 1")

    def _arrest(self, player):
        player.go("underpass")
        win(self.game, player)
        player.type("cuff")
        _typing(player, "handover", "clean arrest")()
        player.go(DOJO)
        self.game.thing(MUGGER).renew()

    def everything(self):
        for some in (self.coming_in, self.walking, self.fighting, self.patrolling, self.raiding):
            yield from some()
            for player in (self.ada, self.bob, self.ann, self.page):
                player.read()

    def coming_in(self):
        for how, name in {"account": "dee", "Angel's name": "sparrow"}.items():
            dee = self.game.connect()
            yield f"log in by {how}", _typing(dee, f"connect {name} {PASSWORD}", "Welcome back")
            yield "log out", dee.drop
        name = f"New{next(self.numbers)}"
        new = self.game.connect(address=f"192.0.2.{next(self.numbers)}")
        yield "create", _typing(new, f"create {name} {PASSWORD}", "quickstart")
        yield "quickstart", _typing(new, "quickstart 1", "Dojo")
        yield "crew start", _typing(new, f"crew start {name}", name)
        yield "mail, to send", _typing(self.ada, f"mail {name} Hello.", "is sent")
        new.drop()

    def walking(self):
        ada = self.ada
        yield "a move", _typing(ada, "south", "Exits:")
        for line, words in READING.items():
            yield line, _typing(ada, line, words)
        far = [areas.shipped(key).name for key in areas.DISTRICTS][-1:]
        for place in ("clinic", *far):
            yield f"travel {place}", _typing(ada, f"travel {place}", "You set out")
            ada.type("stop")
        ada.go(DOJO)
        yield "a move on the play page", _typing(self.page, "south", "")
        yield "look on the play page", _typing(self.page, "look", "")
        self.page.type("north")
        for line, words in STAFF.items():
            yield line, _typing(self.ann, line, words)

    def fighting(self):
        game, ada, number = self.game, self.ada, self.fight.pk
        yield "replay", _typing(ada, f"replay {number}", "Round 1")
        yield "why", _typing(ada, "why 1", "roll by roll")
        game.dice(HARMLESS)
        yield "spar", _typing(ada, "spar", "Wen")
        yield "a round", _typing(ada, "attack", "Round 1")
        ada.type("yield")
        ada.go("underpass")
        mugger = game.thing(MUGGER)
        yield "a street fight's start", _typing(ada, "attack", "mugger")
        game.dice(FRAIL, Ada=DEADLY)
        game.wait(live_rules().book.timing.pace)
        yield "a street fight's round", _typing(ada, "attack", "Round 2")
        game.wait(live_rules().book.timing.pace)
        yield "a street fight's end", _typing(ada, "attack", "you have won")
        yield "cuff", _typing(ada, "cuff", "cuff")
        yield "handover", _typing(ada, "handover", "mugger")
        mugger.renew()
        ada.go(DOJO)

    def patrolling(self):
        self.ada.go("street")
        yield "an incident being set off", self._set_off
        assert incidents.active()
        yield "scanner", _typing(self.ada, "scanner", "you have")
        yield "hint, near an incident", _typing(self.ada, "hint", "`")
        for incident in incidents.active():
            yield "an incident being cleared", incident.clear
        self.game.wait(1)
        self.ada.go(DOJO)

    def _set_off(self):
        Deferred.fromCoroutine(dispatch.start_incident(self.ada.angel))

    def raiding(self):
        ada, angel = self.ada, self.ada.angel
        district = [areas.CITY, *areas.DISTRICTS][-1]
        state = angel.body.state
        solved = CaseFile(steps=99, carried=1)
        angel.body.change(state.gaining(cases=state.career.cases | {district: solved}))
        ada.go(f"{district}:{cases.open_case(angel, district).door}")
        yield "raid", _typing(ada, "raid", "Your evidence")
        yield "hint, in a raid", _typing(ada, "hint", "`")
        yield "journal, in a raid", _typing(ada, "journal", "Alarm")
        ada.go(DOJO)
        RaidRecord.objects.update(closed=True)
        yield "a raid being cleared", raids.sweep
        assert not RaidRecord.objects.exists()
        angel.body.change(state)

    def jobs(self):
        """Those that come round by the clock."""
        service = evennia.EVENNIA_SERVER_SERVICE
        yield "the dispatcher's tick", dispatch._tick
        yield "the police's sweep", police.clear_the_streets
        yield "Evennia's maintenance", partial(EvenniaServerService.server_maintenance, service)

    def long_jobs(self):
        """Those that go on in slices."""
        ann = self.ann
        ann.type(f"rules set travel.fare {live_rules().book.travel.fare + 1}")
        for line, words in {"rules apply To see.": "is live", "rules usage": "fights"}.items():
            yield " ".join(line.split()[:2]), partial(ann.send, line)
            assert words in (told := ann.reads()), told
        yield "joining areas to their streets", partial(clock.in_slices, street_exits.sync_steps())

    def in_a_crowd(self):
        """Those that go through everyone who is on."""
        for line in ("who", "tell Bob Hello.", "chat Hello.", "say Hello.", "look"):
            yield line, _typing(self.ada, line, READING[line][:4] * (line != "who"))
        yield "newbie Hello.", _typing(self.ada, "newbie Hello.", "[newbie]")
        dee = self.game.connect()
        yield "log in by account", _typing(dee, f"connect dee {PASSWORD}", "Welcome back")
        yield "log out", dee.drop
        yield from self.jobs()


def _typing(player, line, words):
    def deed():
        player.send(line)
        told = player.reads()
        assert words in told, (line, told)

    player.read()
    for ration in (contact.TALK, contact.CHANNEL, contact.PER_ADDRESS):
        ration.discard()
    return deed
