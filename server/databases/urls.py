"""Reading a PostgreSQL URL, and saying what is wrong with one without showing its password."""

import re

import psycopg
from click import ClickException
from psycopg.conninfo import conninfo_to_dict

from server.hosting.deployment import DATABASE_URL

FORM = "postgresql://user:password@host/name"
UNCLEAR = (
    f"must be like {FORM}. In a user's name or a password, write @ as %40, / as %2F, & as %26, "
    "% as %25 and a space as %20."
)
# As libpq parts it. The user and the password end at the first @, if that comes before any /.
PARTS = re.compile(r"\w+://(?P<login>[^@/]*@)?(?P<place>[^?]*)\??(?P<options>.*)", re.DOTALL)
PLAIN = re.compile(r"[A-Za-z_]+=")


def parameters(url: str) -> dict[str, str]:
    """Return a URL's connection parameters, or raise with what is wrong with it."""
    try:
        found = {key: str(value) for key, value in conninfo_to_dict(url).items()}
    except (psycopg.Error, UnicodeError):
        # The library's own words quote the URL, password and all.
        raise ClickException(f"{DATABASE_URL} {_why_unreadable(url)}") from None
    if fault := _why_unusable(found):
        raise ClickException(f"{DATABASE_URL} {fault}")
    return found


def _why_unusable(found: dict[str, str]) -> str:
    # An @ out of place means that part of a password was taken for something that messages show.
    if any("@" in found.get(key, "") for key in ("host", "port", "dbname")):
        return UNCLEAR
    if not re.fullmatch(r"[\d,]*", found.get("port", "")):
        return f"has a port, after the host and a colon, that is not a number. Write it as {FORM}."
    if not found.get("dbname"):
        return f"names no database. Put its name after the host, as in {FORM}."
    return ""


def _why_unreadable(url: str) -> str:
    login, place, query = PARTS.findall(url)[0]
    if "@" in place or not _is_readable(login):
        return UNCLEAR
    options = query.split("&")
    for number, option in enumerate(options):
        if not _is_readable(f"/?{option}"):
            # It may be a piece of a password that has a ? or an & in it.
            in_login = "@" in "".join(options[number:])
            in_query = "password=" in "".join(options[: number + 1]) and not PLAIN.match(option)
            return UNCLEAR if in_login or in_query else _why_refused(option)
    return (
        f"has a host or a database's name that cannot be read. Write it as {FORM}, with % as %25, "
        "a space as %20, and an IPv6 address in [brackets]."
    )


def _why_refused(option: str) -> str:
    name = option.partition("=")[0]
    if not _is_readable(f"/?{name}="):
        return f"has the option '{name}', which PostgreSQL does not know. Take it out."
    return (
        f"has no usable value for the option '{name}'. Write {name}=value, and in the value write "
        "= as %3D, % as %25 and a space as %20."
    )


def _is_readable(part: str) -> bool:
    try:
        conninfo_to_dict(f"postgresql://{part}")
    except (psycopg.Error, UnicodeError):
        return False
    return True
