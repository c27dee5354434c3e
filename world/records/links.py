"""Links that download a fight. The web port has no logins, so the link itself is the permission."""

from django.conf import settings
from django.core import signing

from world import clock

FOLDER = "fights"
MINUTES = 60

_SALT = "fight-scenario"


def address(fight_id: int) -> str:
    # Django's own TimestampSigner would not read the game's clock.
    until = int(clock.now()) + MINUTES * 60
    token = signing.Signer(salt=_SALT).sign(f"{fight_id}-{until}")
    # With an ending, a client that picks out links cannot take the last sign for punctuation.
    return f"{settings.PAGE_ADDRESS}/{FOLDER}/{token}.yaml"


def fight_of(token: str) -> int:
    """Raises a BadSignature, which is a SignatureExpired if the link was once good."""
    fight_id, until = map(int, signing.Signer(salt=_SALT).unsign(token).split("-"))
    if clock.now() > until:
        raise signing.SignatureExpired
    return fight_id
