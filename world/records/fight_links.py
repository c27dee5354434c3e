"""Links to a fight. The web port has no logins, so the link itself is the permission."""

import secrets

from django.conf import settings
from django.core import signing

from world.records.models import FightRecord, Participant
from world.runtime import clock

FOLDER, REPLAYS = "fights", "replays"
MINUTES = 60

_SALT = "fight-scenario"


def address(fight_id: int) -> str:
    """Return a signed link to the fight as a scenario file, good for `MINUTES`."""
    # Django's own TimestampSigner would not read the game's clock.
    until = int(clock.now()) + MINUTES * 60
    token = signing.Signer(salt=_SALT).sign(f"{fight_id}-{until}")
    # With an ending, a client that picks out links cannot take the last sign for punctuation.
    return f"{settings.PAGE_ADDRESS}/{FOLDER}/{token}.yaml"


def fight_of(token: str) -> int:
    """Return the id in a link. Raises BadSignature, or SignatureExpired if it was once good."""
    fight_id, until = map(int, signing.Signer(salt=_SALT).unsign(token).split("-"))
    if clock.now() > until:
        raise signing.SignatureExpired
    return fight_id


def share(fight_id: int, character_id: int) -> str:
    """Return the address of its replay, which is the same each time until it is unshared."""
    part = Participant.objects.get(fight_id=fight_id, character_id=character_id)
    part.token = part.token or secrets.token_hex(12)
    part.save(update_fields=["token"])
    return f"{settings.PAGE_ADDRESS}/{REPLAYS}/{part.token}/"


def unshare(fight_id: int, character_id: int) -> bool:
    """Stop a shared link from working, and return whether there was one."""
    parts = Participant.objects.filter(fight_id=fight_id, character_id=character_id)
    return bool(parts.exclude(token=None).update(token=None))


def shared(token: str) -> FightRecord | None:
    """Return the fight that has been shared under this token, if any."""
    record: FightRecord | None = FightRecord.objects.filter(participants__token=token).first()
    return record
