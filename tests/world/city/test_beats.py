"""The beats of an incident, what hangs on them, and who turns up again."""

import re

import pytest

from game.rulebook import shipped
from tests.support.harness import HARMLESS
from tests.support.patrolling import PASSING, way, win
from world import signals
from world.city.incidents import incident as incidents
from world.city.incidents import memories
from world.city.incidents.cast import cast
from world.city.incidents.catalogue import complications, situations
from world.city.incidents.incident import ActiveIncident
from world.city.incidents.script import Friend, Script
from world.city.incidents.squads import ladder
from world.exploration.challenges import name_of

RULES = shipped().patrol
FAILING = HARMLESS | {"test": 20}
MAUREEN, BERNADETTE, LENNY = *cast().people[:2], cast().crooks[0]


@pytest.fixture
def play(game, ada):
    """Begins one of Ada's incidents with a cast, and takes her there."""

    def play(key, complication=None, **more):
        kind = situations()[key] if isinstance(key, str) else key
        script = Script(kind, complications().get(complication), MAUREEN, LENNY, **more)
        squad = ladder(["magpies"], kind.criminals, 0)[0]
        incident = ActiveIncident.begin(game.thing("bridge"), script, squad, owner=ada.angel.id)
        game.dice(HARMLESS, Ada=PASSING)
        ada.go("bridge")
        return incident

    return play


def earned(player):
    return player.angel.body.state.cash - 100


def take_hint(player):
    return player.says(re.search("`(.+?)`", player.says("hint"))[1])


def test_hint_leads_through_three_beats_and_each_stake_is_paid_once(game, ada, play, monkeypatch):
    heard = []
    monkeypatch.setattr(signals.rescued, "receivers", [lambda *args: heard.append(args)])
    incident = play("mugging", "boy-on-watch")
    assert "Lenny the mugger" in ada.says("look") and "Maureen Platt" in ada.says("look nurse")
    assert "no 'reason' to try" in ada.says("try reason")
    assert "You are unseen" in take_hint(ada) and ada.angel.hidden
    assert incident.ringleader.entrant("x", "y").conditions == ("surprised",)
    assert "$8 for the surprise" in win(game, ada)
    paid = earned(ada)
    game.reload(crash=True)
    told = take_hint(ada)
    assert "for your care" in told and "eleven dollars" in told and "A new case" in told
    assert earned(ada) - paid == RULES.stake_cash
    assert [gang for _, _, gang in heard] == ["magpies"]
    assert list(memories.of(ada.angel.id).friends) == [MAUREEN.name]


def test_attacking_loses_the_beat_before_and_walking_off_the_beat_after(game, ada, play):
    incident = play("mugging", "boy-on-watch")
    assert not incident.is_off_guard
    ada.type("attack mugger")
    assert ada.angel.combat and not incident.beat
    win(game, ada)
    assert incident.beat.stake == "victim" and not incident.progress.won
    paid = earned(ada)
    ada.go("street")
    game.wait(200)
    assert earned(ada) == paid and ada.angel.body.state.career.cases
    assert not (incidents.active() or memories.of(ada.angel.id).friends)


def test_a_failed_way_is_shut_for_good_and_the_last_resort_pays_nothing(game, ada, play):
    old = situations()["fire"].model_copy(update={"last_resort": None, "beat": None})
    play(old)
    assert "no 'main force'" in ada.says("try main force")
    game.dice(FAILING)
    assert "`try main force`" in ada.says("try beam")
    game.wait(60)
    assert "no 'beam' to try" in ada.says("try beam")
    assert "A last resort earns no reward" in ada.says("try main force")
    assert earned(ada) == 0


def test_a_crook_who_is_let_go_comes_back_and_is_worth_more(game, ada, play):
    incident = play("carjacking")
    ada.type(f"try {way(incident, 'talk')}")
    assert incident.ringleader.offstage
    game.dice(FAILING)
    ada.type("try sprint", "try let go", "cuff", "handover")
    game.wait(1)
    (place,) = memories.of(ada.angel.id).at_large("magpies").values()
    incident = play("carjacking", grudge=place)
    assert place in incident.ringleader.occupant.greeting
    ada.type(f"try {way(incident, 'talk')}", "try sprint")
    assert f"${RULES.bounty} and" in ada.says("cuff", "handover")
    assert not memories.of(ada.angel.id).at_large("magpies")


@pytest.mark.parametrize("help", ["warning", "way", "clue"])
def test_someone_who_was_saved_helps(game, ada, play, help, monkeypatch):
    leads = []
    monkeypatch.setattr("world.city.cases.progress.give_lead", lambda *args: leads.append(args))
    memories.set_friend(ada.angel.id, BERNADETTE.name, "the Baths")
    incident = play("mugging", friend=Friend(BERNADETTE, "the Baths", help))
    assert "the Baths" in ada.says("look") and "the Baths" in ada.says("talk bernadette")
    assert incident.is_off_guard == (help == "warning")
    (reason,) = (one for one in incident.objectives(ada.angel) if name_of(one) == "reason")
    assert reason.obstacle.ways["intellect"] == ("very-easy" if help == "way" else "easy")
    ada.type("try reason", "try grating")
    assert len(leads) == (help == "clue")
    assert list(memories.of(ada.angel.id).friends) == [MAUREEN.name]


def test_orders_take_a_whole_name_a_first_name_or_a_part(game, ada, play):
    play("carjacking")
    game.dice(HARMLESS)
    for order in (
        "attack Lenny the car thief",
        "punch lenny",
        "attack thief",
        "guard Maureen the cab driver",
    ):
        assert "Round" in ada.says(order), order
