"""What the Server does for the play page. tests/slow/e2e/test_web.py has the page itself."""

import base64
import json
import re

import pytest

from server.hosting.deployment import Deployment
from tests.support.harness import DEADLY, FRAIL, HARMLESS, PASSWORD
from tests.support.page import ask, controls, refusals
from typeclasses.characters import GRACE
from world.accounts import resume_tokens


@pytest.fixture
def cy(game):
    return game.page(f"create Cy {PASSWORD}", "quickstart 1")


def resumed(game, token):
    page = game.page()
    page.request("Page.Resume", token)
    return page


def test_another_websocket_client_gets_only_the_blocks_that_were_promised(game):
    bot = game.connect(protocol="websocket")
    bot.type(
        f"create Bot {PASSWORD}", "quickstart 1", "spar", "attack", "yield", "replay 1", "fights"
    )
    assert bot.request("Page.Ask", {"desk": "lobby", "line": "look"}) == bot.messages == []
    assert {key for block in bot.blocks for key in block} == {"text", "tone", "head", "rows"}


def test_a_pass_logs_in_again_into_the_same_fight_which_has_waited(game, cy):
    cy.go("underpass")
    game.dice(HARMLESS)
    cy.type("attack")
    token = cy.latest("Page.Pass")["pass"]
    cy.drop()
    game.wait(GRACE - 1)
    assert resumed(game, token).latest("Angels.Fight.State")["round"] == 2


def test_a_fight_goes_on_without_a_page_that_stays_away(game, cy):
    cy.go("underpass")
    game.dice(HARMLESS)
    cy.type("attack")
    cy.drop()
    game.wait(GRACE + 1)
    assert len(game.rounds) == 2


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game, cy: cy.type("quit"),
        lambda game, cy: cy.type(f"password {PASSWORD} another-horse"),
        lambda game, cy: game.admin("Ann", "kick Cy"),
        lambda game, cy: game.admin("Ann", "ban Cy"),
        lambda game, cy: (cy.drop(), game.clock.advance(resume_tokens.HOURS * 3600 + 1)),
    ],
    ids=["quit", "password", "kick", "ban", "time"],
)
def test_a_pass_stops_working(game, cy, spoil):
    token = cy.latest("Page.Pass")["pass"]
    spoil(game, cy)
    page = resumed(game, token)
    assert page.latest("Page.Refused") and not page.session.account


def test_a_pass_cannot_be_made_up(game, cy):
    token = cy.latest("Page.Pass")["pass"]
    for forged in ("", "x:y", token[:-1], f"A{token}"):
        assert not resumed(game, forged).session.account


@pytest.mark.parametrize("password", ['a "b" c-horse', 'no"spaces"here', "two words here"])
def test_any_password_from_the_form_works_unseen_over_telnet(game, password):
    typed = f'"{password}"' if " " in password else password
    assert not refusals(ask(game.page(), f"create Di {typed}", "door"))
    assert "Welcome, Di" in game.connect().type("connect di", password)


def test_every_field_of_the_form_is_a_step_that_the_game_understands(game):
    page = game.page(f"create Di {PASSWORD}", "new", "style hard", "skills martial arts capable")
    account, draft = page.session.account, page.session.account.player.draft
    fields = [one for one in controls(page, "Page.Lobby") if one["is"] in ("choice", "tick")]
    page.request("Core.Supports.Set", [])
    assert len(fields) > 150
    for field in fields:
        words = field["options"][1][0] if field["is"] == "choice" else ""
        page.blocks.clear()
        page.type(f"{field['command']} {words}")
        # A rule may refuse it, but it must not be taken for another or for nothing.
        said = " ".join(refusals(page.blocks))
        assert not re.search("is not (a|one|among)|[Dd]o you mean|Did you mean", said), field
        assert said or account.player.draft != draft or words in ("capable", "2"), field
        account.update_player(draft=draft)


def test_the_form_follows_the_draft_and_the_answer_goes_to_the_desk(game):
    page = game.page(f"create Di {PASSWORD}", "new")
    page.blocks.clear()
    assert not refusals(ask(page, "stats health 6"))
    assert refusals(ask(page, "age 3"))
    assert {one["label"]: one.get("value") for one in controls(page, "Page.Lobby")}["Health"] == "6"
    assert page.blocks == []


@pytest.mark.parametrize("room", ["dojo", "market", "alley", "clinic"])
def test_what_is_offered_in_a_room_is_understood(game, cy, room):
    cy.angel.location = game.thing(room)
    cy.holds("knife", "vest", place="pack")
    cy.type("look")
    offered = [
        one for name in ("Here", "Things", "Actions") for one in controls(cy, f"Page.{name}")
    ]
    assert len(offered) > 8
    for command in (one["command"] for one in offered):
        if not command.startswith(("attack", "spar", "try", "consider", "fights")):
            cy.blocks.clear()
            cy.type(command)
            assert not [text for text in refusals(cy.blocks) if "$" not in text], command


def test_each_blow_carries_its_own_rolls(game, cy):
    game.dice(HARMLESS | {"attack": 19}, Cy=DEADLY | {"damage": 2})
    cy.go("underpass")
    cy.type("spin kick")
    mine, theirs = (json.dumps(block["detail"]) for block in cy.blocks if "detail" in block)
    assert "Your spin kick at the mugger" in mine and "Damage" in mine and "rolled 19" not in mine
    assert "rolled 19" in theirs and "Your spin kick" not in theirs


def test_a_shared_fight_can_be_watched_until_it_is_unshared(game, cy, ada, client):
    game.dice(FRAIL, Cy=DEADLY)
    cy.go("alley")
    cy.type("attack")
    assert "still going on" in " ".join(refusals(ask(cy, "replay 1 share")))
    while cy.angel.combat:
        cy.type("attack")
    assert "only for those who were in it" in ada.says("replay 1 share")
    (link,) = (block["text"] for block in ask(cy, "replay 1 share") if block.get("link"))

    fight = client.get(link, HTTP_HOST="localhost").context["fight"]
    assert len(fight["frames"]) == len(game.rounds) + 1
    health = [sorted(one["health"] for one in frame["fighters"]) for frame in fight["frames"]]
    assert (health[0], health[-1]) == ([100] * 3, [45, 45, 100])
    assert [45, 100, 100] in health
    assert {one["status"] for one in fight["frames"][-1]["fighters"]} == {"fighting", "yielded"}

    cy.type("replay 1 unshare")
    assert client.get(link, HTTP_HOST="localhost").status_code == 404


def test_the_rule_reference_is_of_the_live_rules(game, client):
    def spin_kick():
        pages = client.get("/rules/", HTTP_HOST="localhost").context["pages"]
        return json.dumps(next(one for one in pages if one["name"] == "spin kick"))

    assert "Martial Arts -1" in spin_kick()
    game.change_rules({"techniques.spin-kick.skill": -4})
    assert "Martial Arts -4" in spin_kick()


def attach(player, name, content, size=None):
    piece = {"name": name, "size": size or len(content), "data": base64.b64encode(content).decode()}
    player.request("Page.Attach", piece | {"first": True})
    return ask(player, "area upload", "areas")


def test_desks_and_uploads_are_only_for_staff(cy):
    assert not cy.latest("Page.Desks")
    assert "for builders" in refusals(attach(cy, "a.yaml", b"format: 1"))[0]
    assert "for admins" in refusals(ask(cy, "rules", "rules"))[0]
    assert not cy.session.attachment


def test_an_area_goes_down_and_up_again_and_a_bad_file_changes_nothing(cy, settings, tmp_path):
    settings.DEPLOYMENT = Deployment(tmp_path)
    cy.session.account.permissions.add("Builder")
    cy.type("build blank Depot", "area leave")
    assert list(cy.latest("Page.Desks")) == ["areas"]
    (file,) = ask(cy, "area download depot", "areas")
    content = file["content"].encode()

    assert "Nothing differs" in attach(cy, "depot.yaml", content)[0]["text"]
    assert "new draft copy" in attach(cy, "../../Copy.yml", content)[0]["text"]
    assert "depot.yaml, line 1" in attach(cy, "depot.yaml", b"rooms: [")[0]["text"]
    assert "over the limit" in refusals(attach(cy, "depot.yaml", content, 10**7))[0]
    assert "Only part" in refusals(attach(cy, "depot.yaml", content, 10**5))[0]
    assert ask(cy, "area download depot", "areas") == [file]
    assert list(tmp_path.rglob("*.y*ml")) == []


@pytest.mark.parametrize(
    ("rules", "label"), [("sccs", "Stun"), ("solar-blades", "Vitality"), ("mystic-earth", "HP")]
)
def test_the_gauges_are_those_of_the_rules_that_are_fought_under(game, cy, ada, rules, label):
    assert cy.latest("Page.Gauges") == {"gauges": [["HP", "25/25"], ["Luck", "15"]]}
    game.make_a_ring("dojo", rules)
    cy.type("spar Ada")
    ada.type("accept")
    assert [name for name, _ in cy.latest("Page.Gauges")["gauges"]] == [label]
    assert list(cy.latest("Char.Vitals")) == ["hp", "maxhp", "luck"]


def test_in_a_crowd_the_panel_soon_shows_who_has_gone(game, ada, bob, cy, monkeypatch):
    monkeypatch.setattr("world.exploration.room_view.CROWD", 1)
    assert "Ada" in json.dumps(cy.latest("Page.Here"))
    ada.type("south")
    game.wait(3)
    assert "Ada" not in json.dumps(cy.latest("Page.Here"))


def test_the_sheet_follows_the_rules_of_the_room_and_an_ailment_that_passes(game, cy):
    cy.angel.body.change(cy.angel.body.state.ailing("dazed", game.clock.seconds(), 5))
    game.make_a_ring("street", "sccs")
    cy.type("look")
    assert "dazed" in str(cy.latest("Page.Sheet")) and "SCCS" not in str(cy.latest("Page.Sheet"))
    game.wait(6)
    cy.type("look")
    assert "dazed" not in str(cy.latest("Page.Sheet"))
    cy.type("south")
    assert "SCCS" in str(cy.latest("Page.Sheet"))


@pytest.mark.parametrize("spoil", ["quit", "kick", "login"])
def test_a_page_that_is_put_out_is_given_no_new_pass_as_it_goes(game, cy, spoil):
    if spoil == "login":
        game.log_in("Cy")
    else:
        cy.type("quit") if spoil == "quit" else game.admin("Ann", "kick Cy")
    assert resumed(game, cy.latest("Page.Pass")["pass"]).latest("Page.Refused")


def test_the_words_to_complete_follow_a_change_of_role(game):
    page = game.page("create Bea correct-horse", "quickstart 1")
    before = page.latest("Page.Words")["words"]
    assert "look" in before and "build" not in before and before == sorted(before)
    game.owner().type("role Bea builder")
    assert "build" in page.latest("Page.Words")["words"]
    game.owner().type("role Bea player")
    assert page.latest("Page.Words")["words"] == before
