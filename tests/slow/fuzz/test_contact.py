"""That no form of any command gets round `ignore`, a mute or the pace of talk."""

import random
from dataclasses import replace
from itertools import product

import pytest

from game.character.skills import find_skill
from game.rulebook import shipped
from tests.slow.fuzz import roles
from tests.slow.fuzz.pestering import RUDE, Victim, aimed, rested
from tests.slow.fuzz.run import Typist
from tests.slow.fuzz.stage import BUILDER, PLAYER, Stage
from tests.support.building import THREE_ROOMS
from tests.support.harness import HARMLESS

AT_ONCE = 5


@pytest.fixture
def stage(game, tmp_path):
    return Stage(game, random.Random(0), tmp_path)


def beside_vic(stage, rank=PLAYER):
    """An expert in the rude word, who can teach it."""

    def holds(me):
        return roles.is_beside_vic(me) and me.angel.location.is_dojo

    role = roles.Role("a pest", rank, holds, lambda stage, me: roles.stand(stage, me, "dojo"))
    typist = Typist(stage, role, 0)
    typist.take_the_role()
    body, subject = typist.me.angel.body, find_skill(shipped(), f"knowledge {RUDE}")
    sheet = body.sheet.but(skills=body.sheet.skills | {subject: 8, "teaching": 8})
    body.grow(replace(body.student, sheet=sheet))
    return typist


def join_vics_crew(stage, typist):
    stage.vic.type(f"crew invite {typist.me.angel.key}")
    typist.me.type("crew accept")


@pytest.mark.parametrize("vic_is", ["idle", "in a bout", "a crewmate"])
def test_nothing_that_an_ignored_player_types_reaches_whoever_ignores_them(stage, vic_is):
    typist, victim, faults = beside_vic(stage), Victim(stage), []
    name = typist.me.angel.key
    stage.game.dice(HARMLESS | {"test": 2})
    if vic_is == "a crewmate":
        join_vics_crew(stage, typist)
    if vic_is == "in a bout":
        rex = stage.partner()
        stage.vic.type("spar Rex")
        rex.type("accept")
        stage.vic.angel.combat.pause(10**9)
    stage.vic.type(f"ignore {name}")
    for line in aimed(typist.words()):
        if vic_is != "idle" and not ("Vic" in line or line.startswith(("crew", "hq", "join"))):
            continue
        rested(stage, typist)
        had = victim.has()
        if heard := victim.hears(typist, line):
            faults.append(f"{line!r} showed {heard!r}")
        faults += [f"{line!r} changed {key}" for key, it in victim.has().items() if it != had[key]]
    rested(stage, typist)
    assert not faults, "\n".join(faults)
    # `who` lists everyone, by whatever name they have taken.
    assert victim.finds(name).keys() <= {"who"}


@pytest.mark.parametrize("where", ["the dojo", "a draft"])
def test_no_words_of_a_muted_player_reach_another(stage, where):
    typist, victim, faults = beside_vic(stage, BUILDER), Victim(stage), []
    me, name = typist.me, typist.me.angel.key
    stage.game.dice(HARMLESS | {"test": 2})
    join_vics_crew(stage, typist)
    stage.max.type(f"mute {name}")
    typed = [line for line in aimed(typist.words()) if RUDE in line]
    if where == "a draft":
        me.type("build blank Shed", *THREE_ROOMS[1:], f"describe {RUDE}")
        typed = [line for line in aimed(typist.words()) if line.startswith("area p")]
        assert "area publish" in typed
    for line in typed:
        if where == "the dojo":
            rested(stage, typist)
        if RUDE in victim.hears(typist, line).lower():
            faults.append(f"{line!r} was heard")
        if found := victim.finds(name):
            faults.append(f"{line!r} can be read: {found}")
            break
    assert not faults, "\n".join(faults)


def test_no_order_carries_a_players_own_words_into_the_story_of_a_round(stage):
    typist, victim, rex = beside_vic(stage), Victim(stage), stage.partner()
    me, heard = typist.me, []
    stage.game.dice(HARMLESS | {"task": 2})
    stage.game.change_rules({"timing.bout-rounds": 100})
    me.type("spar Rex")
    rex.type("accept")
    verbs = {"check", "try", *(verb.word for verb in me.angel.rules.help.verbs())}
    for verb, rest in product(
        sorted(verbs), (RUDE, f"knowledge {RUDE}", f"Rex with knowledge {RUDE}")
    ):
        me.type(f"{verb} {rest}")
        if me.angel.combat.seats[me.angel.key].order:
            rex.type("wait")
            heard.append(stage.vic.reads())
    assert "Your order" in me.says("check strength")
    assert "test of Strength" in rex.says("wait")
    assert RUDE not in " ".join(heard).lower() and not victim.finds(me.angel.key)


def test_no_command_puts_more_than_a_few_lines_at_once_before_another_player(stage):
    typist, victim, counts = beside_vic(stage), Victim(stage), {}
    stage.game.dice(HARMLESS | {"test": 2})
    join_vics_crew(stage, typist)
    stage.vic.type("channel join chat")
    for line in aimed(typist.words()):
        if not (RUDE in line or "Vic" in line) or line.startswith(("quickstart", "ignore")):
            continue
        rested(stage, typist)
        if once := len(victim.hears(typist, line).split()):
            counts[line] = 1 + len(victim.hears(typist, line, 2 * AT_ONCE).split()) / once
    assert {"say", "tell", "newbie", "hug", "contest", "give", "spar"} <= {
        line.split()[0] for line in counts
    }
    assert not {line: count for line, count in counts.items() if round(count) > AT_ONCE}
