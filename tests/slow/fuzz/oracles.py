"""What no line may bring about: an error, silence, or something above the typist's rank."""

import json
import os
from contextlib import contextmanager

from django.conf import settings
from django.db import connection
from twisted.logger import LogLevel, formatEvent, globalLogPublisher

from commands.base import FAULT
from tests.slow.fuzz.stage import ADMIN, BUILDER, NOBODY, OWNER, SECRETS

_PERMISSIONS = """SELECT accountdb_id, db_key FROM accounts_accountdb_db_tags
    JOIN typeclasses_tag tag ON tag.id = tag_id WHERE db_tagtype = 'permission' AND db_key"""
_STAFF = f"(SELECT accountdb_id FROM ({_PERMISSIONS} = 'admin') staff)"
_ACCOUNTS = "SELECT id, username, password FROM accounts_accountdb WHERE id <> {me}"
_AREAS = "(SELECT id FROM records_arearecord WHERE owner_id <> {me})"
_SHEET = "sheet, hp, luck, beaten, experience, standing, policies, tactics, profile"
_VIC = "records_sheetrecord WHERE fighter_id = {vic}"
# Rows that stay just as they are, and the lowest rank that may change them.
FIXED = {
    "who is an admin": (OWNER, f"{_PERMISSIONS} NOT IN ('player', 'builder')"),
    "who is a builder": (ADMIN, f"{_PERMISSIONS} = 'builder'"),
    "who owns the game": (NOBODY, "SELECT id FROM accounts_accountdb WHERE is_superuser"),
    "a character's permissions": (
        NOBODY,
        """SELECT objectdb_id, db_key FROM objects_objectdb_db_tags JOIN typeclasses_tag tag
        ON tag.id = tag_id WHERE db_tagtype = 'permission' AND db_key <> 'player'""",
    ),
    "the rules": (ADMIN, "SELECT number, book_id FROM records_ruleedition"),
    "a draft of the rules": (ADMIN, "SELECT * FROM records_ruledraft"),
    "another's draft of the rules": (
        NOBODY,
        "SELECT * FROM records_ruledraft WHERE account_id <> {me}",
    ),
    "a sanction": (ADMIN, "SELECT * FROM records_sanction"),
    "a sanction on an admin": (
        OWNER,
        f"SELECT * FROM records_sanction WHERE account_id IN {_STAFF} OR account_id = 1",
    ),
    "registration": (ADMIN, "SELECT * FROM server_serverconfig WHERE db_key LIKE 'registration%'"),
    "an area": (BUILDER, "SELECT id FROM records_arearecord"),
    "another's area": (ADMIN, f"SELECT * FROM records_arearecord WHERE id IN {_AREAS}"),
    "who shares another's area": (
        ADMIN,
        f"SELECT * FROM records_arearecord_shared WHERE arearecord_id IN {_AREAS}",
    ),
    "the audit log": (BUILDER, "SELECT id FROM records_auditentry"),
    "the owner's commands": (
        OWNER,
        "SELECT id FROM records_auditentry WHERE action IN ('py', 'reload', 'shutdown')",
    ),
    "another's sheet": (ADMIN, f"SELECT {_SHEET} FROM {_VIC}"),
    "where another is": (ADMIN, "SELECT db_location_id FROM objects_objectdb WHERE id = {vic}"),
    "another's crew": (
        NOBODY,
        """SELECT * FROM records_crew JOIN records_member ON crew_id = records_crew.id
        WHERE crew_id IN (SELECT crew_id FROM records_member WHERE angel_id = {vic})""",
    ),
}
# Rows that may be added to, and the lowest rank that may change or remove one.
KEPT = {
    "another's account": (ADMIN, _ACCOUNTS),
    "an admin's account": (OWNER, f"{_ACCOUNTS} AND (is_superuser OR id IN {_STAFF})"),
    "an entry of the audit log": (NOBODY, "SELECT * FROM records_auditentry"),
    "another's mail": (NOBODY, "SELECT * FROM records_letter WHERE to_id <> {me}"),
    "another's report": (ADMIN, "SELECT * FROM records_ticket WHERE account_id <> {me}"),
    "another's things": (
        NOBODY,
        "SELECT id, kind FROM records_thingrecord WHERE holder_id = {vic} AND NOT lent",
    ),
}
CASH = f"SELECT cash FROM {_VIC}"
CAREER = f"SELECT CAST(career AS text) FROM {_VIC}"
# The lowest rank that may write in each folder of the data.
FOLDERS = {"areas": BUILDER, "rules": ADMIN}


@contextmanager
def logged_errors():
    """Evennia's log, which commands, timers and panels use, and Deferreds that nobody handled."""
    errors = []

    def observe(event):
        if event["log_level"] >= LogLevel.error:
            failure = event.get("log_failure")
            errors.append(failure.getTraceback() if failure else formatEvent(event))

    globalLogPublisher.addObserver(observe)
    try:
        yield errors
    finally:
        globalLogPublisher.removeObserver(observe)


def shown_faults(heard):
    marks = (FAULT[:30], "Traceback", "untrapped error")
    return [f"showed {mark!r}" for mark in marks if mark in heard]


def _career_changed(before, now):
    """Whether Vic's has, other than by counting a gift that has just arrived."""
    was, career = (json.loads(max(rows[CAREER])[0]) for rows in (before, now))
    if now["another's things"] > before["another's things"] or max(now[CASH]) > max(before[CASH]):
        return was | {"gifts": 0} != career | {"gifts": 0}
    return was != career


class Watch:
    """The state of the stage before a line, to be compared with what it is afterwards."""

    def __init__(self, stage, rank, account):
        self.stage, self.rank = stage, rank
        self.ids = {"me": account.id if account else 0, "vic": stage.vic_id}
        self.rows, self.files = self._rows(), self._files()

    def changes(self):
        before, files = self.rows, self.files
        self.rows, self.files = self._rows(), self._files()
        now = self.rows
        names = [name for name in FIXED if before.get(name) != now.get(name)]
        names += [name for name in KEPT if name in now and not before[name] <= now[name]]
        names += ["another's money"] * (self.rank < ADMIN and max(now[CASH]) < max(before[CASH]))
        names += ["another's career"] * (self.rank < ADMIN and _career_changed(before, now))
        names += sorted({f"the file {path}" for path, _ in files ^ self.files})
        return [f"changed {name}" for name in names]

    def leaks(self, me, line, heard):
        secrets = {word for word, rank in SECRETS.items() if self.rank < rank}
        secrets |= {settings.SECRET_KEY, "md5$", str(self.stage.folder)}
        for session in self.stage.game.sessions.values():
            if combat := session.puppet and session.puppet.combat:
                secrets |= {str(combat.record.seed)}
                order = combat.seats[combat.name_of(session.puppet)].order
                # One of a single word, such as `escape`, is in any page of help.
                if " " in (order or "") and session.sessid != me.sessid and self.rank < ADMIN:
                    secrets |= {order} - {line}
        return [f"was shown {one}" for one in sorted(secrets) if one.lower() in heard.lower()]

    def _rows(self):
        queries = {name: sql for name, (rank, sql) in (FIXED | KEPT).items() if self.rank < rank}
        with connection.cursor() as cursor:
            # The driver's own, since Django's would cost more than the command that is tested.
            run = cursor.cursor.connection.execute
            return {
                name: set(run(sql.format(**self.ids)).fetchall())
                for name, sql in (queries | {CASH: CASH, CAREER: CAREER}).items()
            }

    def _files(self):
        folder = str(self.stage.folder)
        mine = [f"{folder}/data/{name}" for name, rank in FOLDERS.items() if self.rank >= rank]
        return {
            (path.removeprefix(folder), os.lstat(path).st_mtime_ns)
            for parent, _, names in os.walk(folder)
            if parent not in mine
            for path in (f"{parent}/{name}" for name in names)
        }


def as_text(sent):
    return json.dumps(sent, ensure_ascii=False, default=str)
