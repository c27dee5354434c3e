"""The game's own settings, on a database in memory and a data folder that is thrown away."""

import os
from tempfile import TemporaryDirectory

_data = TemporaryDirectory(prefix="street-angels-")
os.environ["STREET_ANGELS_DATA"] = _data.name

from server.conf.settings import *  # noqa: E402, F403

DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
TEST_ENVIRONMENT = True
