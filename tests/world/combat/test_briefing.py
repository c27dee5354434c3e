"""What a player is shown of intents and objectives, and that a round stays short."""

from dataclasses import replace

from game.character.sheet import Vitals
from game.combat.arena import Arena
from game.combat.protocol import Entrant
from game.combat.street_angels.model.state import Feint
from game.dice import Dice
from server.output.terminal import Terminal
from tests.support.fights import BOOK, RULES, SLIPS, angel, begin, play, thug
from tests.support.harness import DEADLY, HARMLESS, PASSWORD
from world.areas.npc_schema import roster
from world.characters import recaps
from world.characters.pregens import ready_made
from world.combat import briefing

SWING, GRAB = "Wen winds up a heavy blow at you!", "Wen reaches out to grab you!"


def wen(player):
    return player.angel.combat.seats["Wen"].fighter


def test_an_intent_is_told_once_as_the_last_word_before_an_order(ada):
    said = ada.says("spar")
    assert said.endswith(SWING) and said.count(SWING) == 1
    assert SWING not in ada.says("inventory")
    assert ada.says("look").count(SWING) == 1


def test_the_same_intent_is_told_again_in_the_next_round(game, ada):
    game.dice(HARMLESS)
    ada.type("spar")
    ada.angel.combat.amend({}, ada.angel.combat.fight.changed("Wen", habits=(), tactics="plain"))
    assert all("Wen means to hit you." in ada.says("wait") for _ in range(3))


def test_an_intent_that_is_changed_is_told_at_once(ada):
    ada.type("spar")
    ada.angel.combat.direct(wen(ada), "collar")
    assert ada.reads() == GRAB


def test_nobody_on_auto_is_told_until_they_take_over(game, ada):
    game.dice(HARMLESS)
    ada.type("spar", "auto")
    game.wait(BOOK.timing.pace * 2)
    said = ada.reads()
    (intent,) = ada.angel.combat.rules.intents(ada.angel.combat.fight, "Ada")
    assert "Round 2" in said and intent.text not in said
    assert ada.says("auto off").endswith(intent.text)


def test_someone_who_comes_back_is_told(game, ada):
    ada.type("spar")
    ada.drop()
    assert game.log_in("Ada").reads().count(SWING) == 1


def test_the_opening_intents_show_before_a_fight_and_to_whoever_joins(game, ada, bob):
    game.dice(HARMLESS)
    bob.go("alley")
    ada.go("alley")
    opening = ada.says("look").partition("If it comes to blows: ")[2].partition("!")[0]
    assert opening.startswith("Thug") and opening in ada.says("odds") and not game.fight
    ada.type("defend", "attack")
    said, combat = bob.says("join"), ada.angel.combat
    intents = combat.rules.intents(combat.fight, "Bob")
    assert len(intents) == 2 and all(one.text in said for one in intents)


def test_a_brawl_is_summed_up():
    foes = [thug(f"thug {n}", npc=True, tactics="plain") for n in range(1, 9)]
    fight = begin(angel(), *foes)
    lines = [one.text for one in briefing.situation(RULES, fight, "Mei", sums_up=True)]
    assert " ".join(lines).count("means to hit you") == briefing.MOST_TOLD
    assert lines[-1] == "5 other foes: 5 after you."


def test_an_objective_is_told_at_the_start_and_then_only_as_it_moves(game, ada):
    game.dice(HARMLESS, Ada=DEADLY)
    room = game.thing("alley")
    was = room.placement.entry
    place = was["place"] | {"objective": "get-out", "props": {"prize": "ledger"}}
    room.take_entry(was | {"place": place}, was)
    task = "Objective: `snatch` the ledger, and `flee` with it. So far: taken 0 of 1."
    ada.go("alley")
    said = ada.says("nerve strike")
    assert said.count(task) == 1 and said.index(task) < said.index("Round 1")
    assert "Objective" not in ada.says("defend")
    assert task in ada.says("look") and task in ada.says("odds")
    assert "Objective: taken 1 of 1." in ada.says("snatch")


def feint(player, seen_by):
    """Wen shows the swing that he had in mind, and means to grab."""
    combat = player.angel.combat
    shown = combat.fight["Wen"]
    fight = combat.rules.direct(combat.fight, "Wen", "collar")
    combat.amend({}, fight.changed("Wen", feint=Feint(shown.intent, shown.threat, seen_by)))


def all_that_shows(player):
    player.request("Core.Supports.Set", ["Char 1", "Angels.Fight 1"])
    said = [player.says(line) for line in ("odds", "moves", "look", "look wen", "why")]
    panels = ("Angels.Fight.State", "Angels.Fight.Moves", "Char.Status")
    return [*said, player.prompt, *map(player.latest, panels)]


def test_a_feint_looks_just_like_the_real_thing_to_whoever_is_fooled(ada):
    ada.type("spar")
    honest = all_that_shows(ada)
    feint(ada, seen_by=())
    assert ada.read() == ""
    assert all_that_shows(ada) == honest
    assert "it looked like winding up, and was reaching" in ada.says("defend", "why")


def test_whoever_sees_through_a_feint_is_shown_only_the_truth(ada):
    ada.type("spar")
    feint(ada, seen_by=("Ada",))
    assert ada.reads() == f"Behind the feint, {GRAB}"
    shown = str(all_that_shows(ada))
    assert "reaching" in ada.prompt and "winding up" not in shown and SWING not in shown


def test_gmcp_has_intents_props_and_what_each_move_answers(game):
    page = game.page(f"create Ada {PASSWORD}", "quickstart 1", "spar")
    state, moves = page.latest("Angels.Fight.State"), page.latest("Angels.Fight.Moves")["moves"]
    intents = {one["name"]: one["intent"] for one in state["fighters"]}
    answers = BOOK.threats["winding-up"].hint
    assert intents == {
        "Ada": None,
        "Wen": {"target": "Ada", "threat": "winding up", "text": SWING, "answers": answers},
    }
    assert state["props"] == [
        {"kind": "fragile", "name": "paper screen", "word": "smash", "uses": 1}
    ]
    assert state["objective"] is None
    attack = next(one for one in moves if one["word"] == "attack")
    assert moves[0]["answers"] == ["Wen"] and moves[0]["risk"] < attack["risk"]
    game.dice(HARMLESS)
    page.type("defend")
    assert "paper screen" in [one["prop"] for one in page.latest("Angels.Fight.Moves")["moves"]]


def test_a_stun_says_what_it_will_cost():
    rolls = {"Mei": {"attack": 2}}
    told = (
        line.text
        for seed in range(10)
        for line in RULES.narration.story(
            *play(begin(angel(), thug()), {"Mei": "nerve strike"}, rolls, seed)
        ).told("thug")
    )
    stun = BOOK.conditions["stunned"]
    assert f"(Initiative {stun.initiative:+}, skills {stun.skill:+} next round)" in " ".join(told)


GANGS = (("thug",) * 3, ("thug", "bruiser", "cutter"), ("lookout", "mugger", "thug"))
YARD = Arena(props={"solid": "brick wall", "stack": "crates", "hanging": "fire escape"})


def rounds_against_three(seed):
    """The text of each round that begins with three foes, at 80 columns."""
    sheet, keys = ready_made()[seed % len(ready_made())].sheet(BOOK), GANGS[seed % len(GANGS)]
    me = Entrant("Ada", "angels", sheet, Vitals.fresh(BOOK, sheet), "she")
    foes = [
        roster()[key].entrant(BOOK, f"{key} {n}" if keys.count(key) > 1 else key, "criminals")
        for n, key in enumerate(keys, 1)
    ]
    fight = RULES.begin([*foes, replace(me, tactics=("auto", "reckless")[seed % 2])], YARD)
    while len(names := RULES.contenders(fight)) == 4:
        dice = Dice(seed, fight.round)
        orders = {name: RULES.choose(fight, name, dice) for name in names}
        fight, events = RULES.resolve(fight, orders, dice)
        view = recaps.heading(events, True) + RULES.narration.story(fight, events).told("Ada")
        if "Ada" in RULES.contenders(fight):
            view += briefing.situation(RULES, fight, "Ada", sums_up=True)
        assert not SLIPS.search("\n".join(line.text for line in view))
        yield Terminal(width=79).draw(view)


def test_a_round_against_three_nearly_always_fits_a_dozen_lines():
    heights = [len(text.splitlines()) for seed in range(120) for text in rounds_against_three(seed)]
    assert len(heights) > 250
    assert sum(height <= 12 for height in heights) / len(heights) >= 0.97
