import json
import unicodedata

import pytest

from game import DocumentError, replay
from game.dice import Dice
from game.scenarios.schema import written
from tests.support.fights import BOOK, RULES, angel, thug

DUEL = """\
fighters:
- name: Mei
  side: angels
  stats: {strength: 5, coordination: 7, health: 5, intellect: 5}
  skills: {martial arts: professional}
  style: hard
- name: Thug
  side: gang
  stats: {strength: 7, coordination: 5, health: 5, intellect: 4}
rounds:
- orders: {Mei: spin kick Thug}
  rolls:
    Mei: {attack: 9, damage: 11}
"""


@pytest.fixture
def run(tmp_path):
    def run(content):
        path = tmp_path / "fight.yaml"
        path.write_text(content, encoding="utf-8")
        return replay(path)

    return run


def test_the_story_has_the_rounds_and_how_everyone_ends(run):
    story = run(DUEL).story
    assert story[0] == "Round 1"
    assert "(7 damage)" in story[1]
    assert story[-2:] == ["Mei: HP 20/20, Luck 15", "Thug: HP 19/26, Luck 15"]


def test_an_unmet_expectation_is_named_with_its_line_and_the_nearest_event(run):
    [failure] = run(DUEL + "expect:\n- {who: Mei}\n- {event: damage, amount: 8}\n").failures
    assert 'line 16: expect {"event": "damage", "amount": 8} matched no event' in failure
    assert failure.endswith('the nearest has {"event": "damage", "amount": 7}')


def test_a_never_that_happens_is_named(run):
    [failure] = run(DUEL + "never:\n- {event: luck}\n- {event: damage}\n").failures
    assert failure.endswith('line 16: never {"event": "damage"} matched an event')


def test_conditions_match_as_a_subset(run):
    fight = DUEL.replace("side: gang", "side: gang\n  conditions: [prone, heavily stunned]")
    assert run(fight + "expect: [{who: thug, conditions: [Prone]}]").failures == []
    assert run(fight + "expect: [{who: thug, conditions: [prone, choked]}]").failures


def test_letter_case_does_not_matter(run):
    shouted = DUEL.upper().replace("NAME: MEI", "NAME: Mei").replace("NAME: THUG", "NAME: Thug")
    assert run(shouted).events == run(DUEL).events


@pytest.mark.parametrize("name", ["Zoë", "李小龍", "O'Neil", "Ann\u00a0Lee", "Mei 👩\u200d🚒"])
def test_a_name_may_be_in_any_script(run, name):
    assert run(DUEL.replace("Mei", name)).story[-2] == f"{name}: HP 20/20, Luck 15"


def test_an_accent_gives_the_same_dice_and_events_however_it_is_encoded(run):
    fight = DUEL.replace("Mei", "Zoë").partition("  rolls:")[0]
    assert run(unicodedata.normalize("NFD", fight)) == run(fight)


def test_the_seed_gives_the_rolls_that_are_not_listed(run):
    assert run(DUEL + "seed: 1").events == run(DUEL + "seed: 1").events
    assert run(DUEL + "seed: 1").events != run(DUEL + "seed: 2").events


def test_keys_that_ask_for_nothing_change_nothing(run):
    bare = DUEL.replace("side: gang", "side: gang\n  traits: []\n  wields:") + "range: Point Blank"
    assert run(bare).events == run(DUEL).events


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("style: hard", "wields: clob", "line 6: unknown weapon 'clob'; did you mean 'club'?"),
        ("style: hard", "wields: [staff, knife]", "line 6: wields: that takes more than two hands"),
        ("style: hard", "Wears: knife", "line 6: unknown armour 'knife'"),
        ("style: hard", "wears: [vest, leather]", "line 6: wears: one piece of armour is all"),
        ("style: hard", "traits: [tuffness]", "line 6: unknown trait 'tuffness'"),
        ("rounds:", "range: far\nrounds:", "line 10: range"),
        ("rounds:", "ruleset: chess\nrounds:", "line 10: unknown rule set 'chess'"),
        ("rounds:", "rules: {luck.kap: 3}\nrounds:", "line 10: luck.kap: unknown rule 'kap'"),
        ("rounds:", "ronds:", "line 10: unknown key 'ronds'; did you mean 'rounds'?"),
        ("style: hard", "style: herd", "line 6: unknown style 'herd'; did you mean 'hard'?"),
        ("style: hard", "techniques: [spin kik]", "line 6: unknown subskill 'spin-kik'"),
        ("style: hard", "tactics: sneaky", "line 6: unknown tactics 'sneaky'"),
        ("style: hard", "conditions: [sad]", "line 6: unknown condition 'sad'"),
        ("style: hard", "hp: 21", "line 6: hp: should be from -9 to 20"),
        ("style: hard", "luck: 31", "line 6: luck: should be from 0 to 30"),
        (
            "style: hard",
            "pronouns: hee",
            "line 6: pronouns: unknown word 'hee'; did you mean 'he'?",
        ),
        ("style: hard", "pronouns: it", "line 6: pronouns: unknown word 'it'; choose from he, she"),
        ("side: gang", "side: true", "line 8: side: should be text; put quotes round it"),
        ("side: gang", "side:", "line 8: side: should be text; it has no value"),
        ("{Mei: spin", "{true: spin", "line 11: the key True: should be text"),
        (
            "{martial arts: professional}",
            "\n    a b: 1\n    a-b: 2",
            "line 7: 'a-b' is given twice",
        ),
        ("professional", "Expret", "line 5: unknown level 'expret'; did you mean 'expert'?"),
        ("professional", "master", "line 5: unknown level 'master'"),
        ("strength: 7", "strength: 0", "line 9: strength: should be greater than or equal to 1"),
        ("  side: gang\n", "", "line 7: 'side' is missing"),
        ("name: Thug", "name: MEI", "line 7: there is already a fighter called 'MEI'"),
        ("name: Thug", "name: A, B", "line 7: name: a name is one line of text"),
        ("name: Thug", 'name: "A\\nB"', "line 7: name: a name is one line of text"),
        ("{Mei: spin", "{May: spin", "line 11: unknown fighter 'may'"),
        ("spin kick Thug", "sweep Thug", "line 11: Mei's order: You have not learnt Sweep"),
        ("spin kick Thug", "wait, MEI: wait", 'line 11: duplicate key "MEI"'),
        ("attack: 9", "attack: 21", "line 13: attack: the dice can only show from 2 to 20"),
        ("attack: 9", "attack: '9'", "line 13: attack: should be a whole number"),
        ("attack: 9", "atack: 9", "line 13: unknown purpose 'atack'; did you mean 'attack'?"),
    ],
)
def test_an_unusable_scenario_is_refused_with_the_line_and_cause(run, old, new, message):
    with pytest.raises(DocumentError) as caught:
        run(DUEL.replace(old, new))
    assert f"fight.yaml, {message}" in str(caught.value)


def test_an_order_that_events_have_overtaken_is_refused_and_the_replay_goes_on(run):
    played = run(DUEL + "- orders: {Mei: stand}\n")
    assert {"event": "refused", "round": 2, "who": "Mei", "order": "stand"} in played.events
    assert any("already on your feet" in line for line in played.story)


@pytest.mark.parametrize("style", BOOK.styles)
def test_a_fight_written_down_replays_to_the_same_events(run, style):
    cast = [angel(style, tactics="partner"), thug(), thug("thug 2", tactics="underling")]
    fight, happened, rounds = RULES.begin(cast), [], []
    while not (view := RULES.view(fight)).over:
        dice = Dice(7, view.round)
        orders = {one.name: RULES.choose(fight, one.name, dice) for one in view.active}
        fight, events = RULES.resolve(fight, orders, dice)
        happened += events
        rounds.append({"orders": {name: str(order) for name, order in orders.items()}})
    scenario = {"seed": 7, "fighters": list(map(written, cast)), "rounds": rounds}
    assert run(json.dumps(scenario)).events == happened + RULES.report(fight)
