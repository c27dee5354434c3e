from game.combat.registry import rule_set
from game.rulebook import shipped
from game.tuning import fit_fighter
from tests.support.harness import HARMLESS, PASSWORD
from tests.support.states import with_columns
from world.records.models import Remark
from world.social import aliases, channels, mail
from world.social.socials import socials


def give_trait(player, trait):
    body = player.angel.body
    body.sheet = fit_fighter.with_trait(shipped(), body.sheet, trait)


def test_everyone_is_on_newbie_even_before_they_have_an_angel(game):
    ada, cy = game.angel("Ada", GMCP=True), game.connect()
    assert cy.says(f"create Cy {PASSWORD}", "newbie |rhelp?") == "[newbie] Cy: |rhelp?"
    said = {"channel": "newbie", "talker": "Cy", "text": "[newbie] Cy: |rhelp?"}
    assert ada.latest("Comm.Channel.Text") == said
    ada.type("channel leave newbie")
    game.reload()
    cy.type("newbie anyone?")
    assert not ada.read()
    assert "Cy, just now: |rhelp? Cy, just now: anyone?" in ada.says("newbie")


def test_chat_is_joined_by_speaking_and_its_history_is_bounded(ada, bob, monkeypatch):
    monkeypatch.setattr(channels, "HISTORY_LINES", 2)
    ada.type("chat one", "chat two", "chat three")
    assert "chat" not in bob.read() and Remark.objects.count() == 2
    assert "one" not in bob.says("channel history chat")
    assert "500 characters" in ada.says("chat " + "a" * 501)
    assert "chat on" in ada.says("channels")


def test_the_crew_channel_is_the_crews_alone(game, ada, bob, crew):
    cy = game.angel("Cy")
    ada.type("crew say the wharf")
    assert "[crew] Ada: the wharf" in bob.reads() and not cy.read()
    assert "Nothing has been said" in cy.says("crew start Others", "crew say")


def test_a_mute_stops_it_all(game, ada, bob, crew):
    bob.type("tell ada hello")
    game.admin("Ann", "mute Ada 1h noise")
    for line in ("newbie a", "chat a", "crew say a", "reply a", "mail Bob a", "wave"):
        assert "You are muted" in ada.says(line), line


def test_reply_answers_the_last_tell(ada, bob):
    assert "no tell to answer" in bob.says("reply what")
    ada.type("tell bob hello")
    bob.type("reply hello yourself")
    assert ada.reads() == 'Bob tells you, "hello yourself"'
    ada.type("quit")
    assert "`mail Ada <words>`" in bob.says("reply wait")


def test_a_letter_waits_for_its_reader(game, ada, bob):
    bob.type("quit")
    assert "is sent" in ada.says("mail bob Meet me at the wharf.")
    assert "no account" in ada.says("mail nobody hello")
    bob = game.log_in("Bob")
    assert "You have 1 new letter." in bob.reads()
    assert "1 new Ada just now Meet me" in bob.says("mail")
    assert bob.says("mail read") == "From Ada, just now Meet me at the wharf."
    assert "no letter with that number" in bob.says("mail delete 2")
    assert "no letter with that number" in ada.says("mail 1")
    assert "no letters" in bob.says("mail delete 1", "mail")


def test_a_letter_keeps_its_number_when_another_is_deleted(ada, bob):
    ada.type("mail bob First.", "mail bob Second.", "mail bob Third.")
    bob.type("mail delete 1", "mail delete 2")
    assert "Third." in bob.says("mail read 3")


def test_mail_has_limits(game, ada, bob, monkeypatch):
    assert "1,500 characters" in ada.says("mail bob " + "a" * 1501)
    assert "still to read" in ada.says(*["mail send bob hello"] * 6)
    monkeypatch.setattr(mail, "MOST_IN_A_BOX", 5)
    bob.type("mail read")
    assert "box is full" in ada.says("mail bob hello")
    assert "is sent" in game.angel("Cy").says("mail bob nobody shuts me out")
    assert "1 letter" in bob.says("mail delete read")


def test_ignoring_stops_everything_from_that_player(game, ada, bob):
    bob.type("ignore ada")
    game.reload()
    ada.type("crew start Pests")
    bob.read()
    aimed = ("crew invite bob", "spar bob", "hug bob", "give 1 to bob", "contest bob knowledge a b")
    for line in ("tell bob a", "mail bob a", *aimed):
        assert "chosen not to hear" in ada.says(line), line
    ada.type("say a", "emote a", "write a", "wave", "newbie a")
    assert not bob.read() and "Nothing has been said" in bob.says("newbie")
    bob.type("unignore ada")
    game.wait(1)
    ada.type("say a")
    assert bob.read()


def test_the_staff_cannot_be_ignored(ada, bob):
    bob.type("ignore ada")
    ada.session.account.permissions.add("Admin")
    ada.type("tell bob listen")
    assert "listen" in bob.read() and "cannot be ignored" in bob.says("ignore ada")


def test_a_social_is_told_from_each_side(ada, bob):
    assert ada.says("wave") == "You wave."
    assert ada.says("nod to bob") == "You nod to Bob."
    assert bob.reads().endswith("Ada waves. Ada nods to you.")
    assert "You bow to Sensei" in ada.says("bow sensei")
    assert "Nobody called 'zed'" in ada.says("bow zed")
    assert "You ready a bow" in ada.says("wield bow")
    assert "Max Damage" in ada.says("help bow") and "wink" not in ada.says("help")


def test_the_blind_know_of_a_social_by_ear_or_by_touch(ada, bob):
    give_trait(bob, "blindness")
    bob.read()
    ada.type("wink bob", "laugh", "hug bob")
    assert bob.reads() == "You hear Ada move. Ada laughs. Ada hugs you, going easy on the ribs."


def test_no_social_is_an_order_so_all_work_in_a_fight(game, ada):
    assert not set(socials()) & {
        n for one in rule_set().help.verbs() for n in (one.word, *one.aliases)
    }
    game.dice(HARMLESS)
    assert ada.says("spar", "grin") == "You grin."


def test_an_alias_takes_arguments_and_is_expanded_once(game, ada):
    ada.type("alias hi say Hello, $*!", "alias say say well,", "alias loop loop")
    game.reload()
    assert ada.says("HI Bob") == 'You say, "Hello, Bob!"'
    assert ada.says("say now") == 'You say, "well, now"'
    assert "not a command" in ada.says("loop")
    assert ada.says("unalias say", "say now") == 'You say, "now"'


def test_aliases_have_limits(ada, monkeypatch):
    monkeypatch.setattr(aliases, "MOST_ALIASES", 1)
    assert "No alias can be called" in ada.says("alias unalias look")
    assert "200 characters" in ada.says("alias a " + "b" * 201)
    assert "makes room" in ada.says("alias a $*", "a", "alias b look")


def test_an_alias_leaves_the_editor_alone(game):
    bea = game.builder("Bea", "alias the look", "build blank Yard", "describe", "the old yard", ".")
    assert "the old yard" in bea.says("look")


def test_who_shows_arrests_titles_and_recent_visitors(game, ada, bob):
    key, title = next(iter(shipped().titles.items()))
    bob.angel.body.change(with_columns(bob.angel.body.state.gaining(title=key), arrests=12))
    assert f"The Dojo 12 {title.reads}" in ada.says("who")
    game.clock.advance(3600)
    bob.drop()
    game.clock.advance(120)
    assert ada.says("who").endswith(f"Bob 2 minutes ago 12 {title.reads}")
