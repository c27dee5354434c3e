import pytest

from game.rulebook import shipped
from tests.support.harness import HARMLESS
from tests.support.states import with_columns
from world.crews import membership
from world.crews.headquarters_area import HEADQUARTERS, improvements
from world.records.models import Crew, Placement


def becomes(player, **changes):
    player.angel.body.change(with_columns(player.angel.body.state, **changes))


@pytest.fixture
def lease(ada, crew):
    becomes(ada, cash=40_000, standing=100)
    ada.type("hq fund $40,000", "hq buy lease")


def test_everything_has_a_price_and_offers_only_what_there_is():
    book = shipped()
    assert list(improvements()) == list(dict(book.crews.prices))
    for one in improvements().values():
        assert {*one.rack, *one.sells} <= set(book.cards)
        assert all(book.cards[kind].price for kind in one.sells)


def test_the_pot_is_shared_but_what_is_unspent_goes_back(ada, bob, crew):
    becomes(ada, cash=1500, standing=100)
    becomes(bob, cash=900, standing=100)
    assert "up to what you have" in ada.says("hq fund 1501")
    assert "number of dollars" in ada.says("hq fund -5")
    assert "the pot has $1,500" in ada.says("hq fund 1500", "hq buy lease")
    assert "First `hq buy lease`" in bob.says("hq fund 900", "hq buy rack")
    assert "only what is yours" in bob.says("hq withdraw 901")
    ada.type("hq buy lease")
    bob.type("hq withdraw 100")
    ada.type("crew remove bob")
    assert (ada.angel.body.state.cash, bob.angel.body.state.cash) == (0, 400)


def test_it_is_reached_from_a_haven_and_its_exit_leads_back(game, ada, bob, lease):
    bob.type("follow ada")
    assert "from the dojo" in ada.says("south", "hq")
    ada.go("clinic")
    bob.go("clinic")
    assert "Night Shift HQ" in ada.says("hq")
    assert bob.angel.location == ada.angel.location
    game.reload()
    ada.type("where", "look down", "exits", "down")
    assert ada.angel.location == bob.angel.location == game.thing("clinic")


def test_a_journey_from_it_goes_by_the_dojo(game, ada, lease):
    ada.go("clinic")
    ada.type("hq", "travel canal street")
    game.wait(10)
    assert "You have arrived at Canal Street" in ada.reads()


def test_it_can_be_named_and_described_in_plain_text(ada, lease):
    assert "no bar or backtick" in ada.says("hq describe Click `quit` now")
    assert "no bar or backtick" in ada.says("hq name |rRed")
    assert "needs a letter" in ada.says("hq name ...")
    ada.type("hq name The Attic", "hq describe It is {a} mess.")
    assert ada.says("hq").startswith("The Attic It is {a} mess.")


def test_each_improvement_does_something(game, ada, bob, lease):
    bob.type("hq")
    assert "for the dojo" in ada.says("hq", "spar bob")
    for key in ("rack", "trophies", "couch", "stores", "van"):
        assert "You spend" in ada.says(f"hq buy {key}")
    assert "There is $0 in the pot" in ada.says("hq plans")
    becomes(ada, hp=1, cash=500, arrests=7)
    becomes(bob, career={"closed": {"canal-street": 2}})
    wall = ada.says("down", "hq", "look trophy wall")
    assert "Ada: 7 arrests" in wall and "2 cases closed, in Canal Street" in wall
    assert "fit in 3 s" in ada.says("rest")
    assert "You buy" in ada.says("stand", "buy rope")
    assert "polearm" in ada.says("wield polearm")
    game.dice(HARMLESS)
    ada.type("spar bob")
    assert "put up their hands" in bob.says("accept")


def test_the_van_comes_to_a_quiet_street_and_no_loan_leaves_in_it(game, ada, lease):
    ada.type("hq buy van", "hq buy rack")
    ada.go("underpass")
    assert "The van stops only" in ada.says("hq")
    ada.type("east")
    street = ada.angel.location
    street.place.__dict__["venues"] = ("street",)
    assert "You leave the borrowed club" in ada.says("hq", "get club", "down")
    assert ada.angel.location == street


def test_whoever_is_put_out_while_away_comes_back_to_the_dojo(game, ada, bob, lease):
    bob.type("hq", "quit")
    ada.type("crew remove bob")
    assert game.log_in("Bob").angel.location.key == "The Dojo"


def test_nothing_left_there_is_lost_when_the_crew_ends(ada, bob, lease):
    bob.holds("rope", place="pack")
    bob.type("hq", "drop rope", "crew leave")
    assert bob.angel.location.key == "The Dojo"
    assert "`crew leave Night Shift`" in ada.says("hq", "crew leave")
    ada.type("crew leave night shift")
    assert "rope" in bob.says("inventory") and ada.angel.location.key == "The Dojo"
    assert not Placement.objects.filter(area=HEADQUARTERS).exists()


def test_retiring_the_last_member_ends_the_crew(ada, bob, lease):
    bob.type("crew leave")
    ada.type("hq")
    ada.session.account.retire(ada.session, ada.angel)
    assert not (Crew.objects.exists() or Placement.objects.filter(area=HEADQUARTERS).exists())


def test_someone_who_leaves_the_crew_while_resting_there_is_not_left_resting(ada, lease):
    becomes(ada, hp=1)
    ada.type("hq", "rest")
    assert ada.angel.body.resting and ada.angel.location.placement.area == HEADQUARTERS
    membership.remove_member(ada.angel)
    assert ada.angel.location.is_dojo and not ada.angel.body.resting
