"""The two kinds of database, as Django's settings and the backups need them."""

import os
import re

from click import ClickException

from server.databases.base import Database
from server.databases.sqlite import SQLite
from server.hosting.deployment import DATABASE_URL, Deployment


def chosen(deployment: Deployment) -> Database:
    """Return the game's Database: PostgreSQL if the environment has its URL, or else SQLite."""
    url = os.environ.get(DATABASE_URL)
    if not url:
        return SQLite(deployment.database)
    if not url.startswith(("postgresql://", "postgres://")):
        begins = re.match(r"""[\s"']*[\w+]+:(?=//)""", url)
        raise ClickException(
            f"{DATABASE_URL} must begin with postgresql://"
            + (f", and it begins with `{begins[0]}//`" if begins else "")
            + ". Unset it to use SQLite."
        )
    try:
        from server.databases.postgresql import PostgreSQL
    except ImportError as error:
        raise ClickException(
            f"{DATABASE_URL} asks for PostgreSQL, which needs psycopg. Install Street Angels "
            "with its extra, `street-angels[postgres]`, or `pip install 'psycopg[binary]'`."
        ) from error
    return PostgreSQL(url)
