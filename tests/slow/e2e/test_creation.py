"""The book's example character, made over telnet."""

import json

from tests.support.live import PASSWORD, Client

ACCOUNT = "(SELECT id FROM accounts_accountdb WHERE username = 'Gaunt')"
DRAFTING = r"Left: [^>]*> "


def test_gaunt_is_made_through_a_disconnection_and_a_reload_with_the_books_numbers(server):
    gaunt = Client(server.port)
    gaunt.send(f"create Gaunt {PASSWORD}")
    gaunt.ask("new", f"Making an Angel.*{DRAFTING}")
    gaunt.ask("occupation private investigator", DRAFTING)
    gaunt.ask("pronouns he", DRAFTING)
    gaunt.ask("age adult", DRAFTING)
    traits = "absolute timing, alertness, reputation tough on crime, overconfident"
    assert "+1 on your skill points" in gaunt.ask(f"traits {traits}, obsession justice", DRAFTING)

    # The dice are the server's own, so his roll is put where an account keeps it.
    server.query(f"UPDATE records_playerrecord SET roll = 16 WHERE account_id = {ACCOUNT}")
    server.must("reload")
    gaunt.until("The game is back")
    assert "for 23" in gaunt.ask("stats roll", f"rolled 16.*{DRAFTING}")
    stats = gaunt.ask("stats strength 5, health 5, coordination 7, intellect 6", DRAFTING)
    assert "Left: 0 stat points, 17 skill points" in stats
    gaunt.ask("skills martial arts professional", DRAFTING)
    gaunt.close()

    gaunt = Client(server.port)
    assert "13 skill points" in gaunt.ask(f"connect Gaunt {PASSWORD}", DRAFTING)
    gaunt.ask("skills criminal investigation capable, dodge capable, streetwise capable", DRAFTING)
    familiar = "law, notice, research, stealth, lockpicking, first aid, automobile"
    assert "0 left of 17" in gaunt.ask(f"skills {familiar}", DRAFTING)
    assert "Skill points: that is 1 point more" in gaunt.ask("skills running", DRAFTING)
    gaunt.ask("style hard", DRAFTING)
    gaunt.ask("description Not a large man, but he has quick hands.", DRAFTING)
    assert "3 thugs" in gaunt.ask("review", f"All is in order.*{DRAFTING}")
    gaunt.ask("done", "You are Gaunt, the newest Street Angel.*HP 20/20, Luck 15 > ")

    page = gaunt.ask("sheet", "Luck 15 > ")
    for fact in (
        "Hit Points 20 of 20 Luck 15 Max Damage 6",
        "Strength 5, Coordination 7, Health 5, Intellect 6",
        "absolute timing, alertness, reputation (tough on crime), overconfident, "
        "obsession (justice)",
        "Martial Arts Professional 15",
        "Experience 0 XP",
    ):
        assert fact in page
    gaunt.close()
    ((stored,),) = server.query(
        "SELECT sheet FROM records_sheetrecord WHERE fighter_id = "
        f"(SELECT playing_id FROM records_playerrecord WHERE account_id = {ACCOUNT})",
    )
    sheet = json.loads(stored)
    assert sorted(sheet["skills"].values()) == [1] * 7 + [4] * 3 + [8]
    assert len(sheet["techniques"]) == 11
