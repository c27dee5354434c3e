"""Every shipped situation and complication, played through by `hint`, well and badly."""

import re
from collections import Counter
from itertools import cycle
from random import Random

from game.character.sheet import Vitals
from game.rulebook import shipped
from tests.support.harness import HARMLESS
from tests.support.patrolling import PASSING, win
from world.city.incidents.catalogue import complications, situations
from world.city.incidents.composing import Composer
from world.city.incidents.incident import ActiveIncident
from world.city.incidents.memories import Memory
from world.city.incidents.squads import ladder

UNFILLED = re.compile(r"[{}]|\$[A-Za-z]|went wrong on our side")


def test_hint_leads_to_the_end_of_each_and_every_name_is_filled_in(game, ada):
    met, random, rules = Counter(), Random(1), shipped().patrol
    ada.go("bridge")
    body = ada.angel.body
    rolls = cycle((PASSING, {"test": 20}))
    for (key, kind), roll in zip(situations().items(), rolls, strict=False):
        hour = "night" if kind.hours == "night" else "day"
        composer = Composer(Memory(met), random, rules, 9, hour, complications())
        script = composer.script(key, kind, kind.venues, "magpies")
        met.update(script.met)
        squad = ladder(["magpies"], script.kind.criminals, 0)[0]
        incident = ActiveIncident.begin(game.thing("bridge"), script, squad, owner=ada.angel.id)
        body.change(body.up(Vitals.fresh(shipped(), body.sheet)))
        told = ada.says("look")
        for _ in range(20):
            if not (incident.is_open or incident.beat):
                break
            game.dice(HARMLESS, Ada=roll)
            command = re.search("`(.+?)`", ada.says("hint"))[1]
            told += f"\n> {command}\n" + (
                win(game, ada) if command == "attack" else ada.says(command)
            )
            game.wait(1)
        assert not (incident.is_open or incident.beat or UNFILLED.search(told)), (key, told)
        if incident.room.incident:
            incident.clear()
        game.wait(1)
        ada.go("bridge")
