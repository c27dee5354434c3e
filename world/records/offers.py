"""Storing offers of a friendly bout, so that a restart forgets none."""

from world.records import sql
from world.runtime import transactions

_SAVE = """INSERT INTO records_offer (challenger_id, rival_id, until) VALUES (%s, %s, %s)
    ON CONFLICT (challenger_id) DO UPDATE
    SET rival_id = excluded.rival_id, until = excluded.until"""


def save(challenger_id: int, rival_id: int, until: float) -> None:
    with transactions.manager.unsynced():
        sql.run(_SAVE, challenger_id, rival_id, until)


def withdraw(challenger_id: int) -> None:
    with transactions.manager.unsynced():
        sql.run("DELETE FROM records_offer WHERE challenger_id = %s", challenger_id)


def standing(now: float) -> list[tuple[int, int, float]]:
    """Return the challenger, the rival and the end of each offer that has not lapsed."""
    return sql.run("SELECT challenger_id, rival_id, until FROM records_offer WHERE until > %s", now)
