"""The game's own settings, on a database and a data folder that are thrown away."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from tests.support import postgres

# Whoever runs the tests may have a real game's variables set.
for _name in [name for name in os.environ if name.startswith(("STREET_ANGELS_", "DATABASE_URL"))]:
    del os.environ[_name]
_data = TemporaryDirectory(prefix="street-angels-")
os.environ["STREET_ANGELS_DATA"] = _data.name

from server.conf.settings import *  # noqa: E402, F403
from server.databases.postgresql import PostgreSQL  # noqa: E402
from server.databases.sqlite import SQLite  # noqa: E402

if postgres.WANTED:
    _url = postgres.shared().new_database()
    DATABASE = PostgreSQL(_url)
    DATABASES = {"default": DATABASE.settings()}
    # Evennia reads this as it is imported, before Django has made the tests' database. It
    # forgives a missing table only on SQLite.
    with psycopg.connect(_url) as _first:
        _first.execute("CREATE TABLE server_serverconfig (id int, db_key text, db_value text)")
else:
    DATABASE = SQLite(Path(":memory:"))
    # With room for every statement that the game makes, SQLite compiles each only once.
    DATABASES = {"default": DATABASE.settings() | {"OPTIONS": {"cached_statements": 2000}}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
TEST_ENVIRONMENT = True
